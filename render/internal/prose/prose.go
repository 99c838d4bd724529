// Package prose reads Markdown into the flat list of parts that a book's own pages
// are set from. It is the home of goldmark. What cannot be set is refused, never dropped.
package prose

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes of Markdown, which is about fifty pages.
const MaxSize = 200_000

// maxDepth is the most lists and quotations inside one another that leave room for text.
const maxDepth = 6

// Part is a heading, a paragraph, a picture or a rule.
type Part struct {
	Lines   [][]Span // parted by the writer's own breaks
	Heading int      // its level, or 0
	Depth   int      // of the lists and quotations around it
	Marker  string   // the bullet or number of a list's item
	Tight   bool     // follows an item of the same list
	Rule    bool

	Picture image.Image
	Path    string // of the picture
}

// Span is text in one style.
type Span struct {
	Text         string
	Bold, Italic bool
}

// Text returns a part's words without their styles.
func (p Part) Text() string {
	var text strings.Builder
	for _, line := range p.Lines {
		for _, span := range line {
			text.WriteString(span.Text)
		}
		text.WriteByte(' ')
	}
	return strings.TrimSpace(text.String())
}

var (
	frontMatter = regexp.MustCompile(`\A---\n(?:[\w-]+:.*\n(?:[ \t-].*\n)*?)+?---\n`)
	gluedMarker = regexp.MustCompile(`(?m)^( *(?:#+|[-*+>]|\d+[.)]))\x{a0}`) // as a Mac types it after #
	comments    = regexp.MustCompile(`(?s)\A(\s*<!--.*?-->)*\s*\z`)
	tableRule   = regexp.MustCompile(`(?m)\n[ \t:-]*(\|[ \t:]*-|-[ \t:]*\|)[ \t|:-]*$`)
	lineBreak   = regexp.MustCompile(`(?i)\A<br\s*/?>\z`)
)

// Parse reads Markdown, and asks open for each picture. An error starts with its line.
func Parse(source []byte, open func(path string) (image.Image, error)) ([]Part, error) {
	if len(source) > MaxSize {
		return nil, fmt.Errorf("the file is larger than %d kB: split it", MaxSize/1000)
	}
	source, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), source)
	if err != nil || !utf8.Valid(source) || bytes.IndexByte(source, 0) >= 0 {
		return nil, errors.New("this is not text in UTF-8: save it so, as Markdown")
	}
	source = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(source)))
	// What editors keep at the top is blanked, so that the lines keep their numbers.
	source = frontMatter.ReplaceAllFunc(source, func(matter []byte) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(matter, []byte("\n"))) })
	source = gluedMarker.ReplaceAll(source, []byte("$1 "))
	r := &reader{source: source, open: open}
	r.blocks(newParser().Parse(text.NewReader(source)), 0, Span{})
	if r.err == nil && len(r.parts) == 0 {
		return nil, errors.New("the file is empty")
	}
	return r.parts, r.err
}

// newParser leaves out goldmark's own constructor and its extensions, which would link an HTML renderer and slow every start of the program.
func newParser() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...), parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))
}

type reader struct {
	source []byte
	open   func(path string) (image.Image, error)
	parts  []Part
	part   Part // being read
	err    error
}

func (r *reader) fail(node ast.Node, err error) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %w", 1+bytes.Count(r.source[:max(node.Pos(), 0)], []byte("\n")), err)
	}
}

// finish ends the part being read. An item's marker waits for its first text.
func (r *reader) finish() {
	if r.part.Text() != "" {
		r.parts, r.part = append(r.parts, r.part), Part{Depth: r.part.Depth}
	}
	r.part.Lines, r.part.Heading = nil, 0
}

func (r *reader) blocks(parent ast.Node, depth int, style Span) {
	if depth > maxDepth {
		r.fail(parent, fmt.Errorf("lists and quotations go more than %d deep: flatten them", maxDepth))
	}
	for node := parent.FirstChild(); node != nil && r.err == nil; node = node.NextSibling() {
		r.part.Depth = depth
		switch node := node.(type) {
		case *ast.Heading:
			r.part.Heading = node.Level
			r.inlines(node, style)
		case *ast.Paragraph, *ast.TextBlock:
			if tableRule.Match(node.Lines().Value(r.source)) {
				r.fail(node, errors.New("a table cannot be set: use a list, or a picture of it"))
			}
			r.inlines(node, style)
		case *ast.List:
			r.list(node, depth+1, style)
		case *ast.Blockquote:
			r.blocks(node, depth+1, Span{Italic: true})
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			r.part.Depth++
			for line := range strings.Lines(string(node.Lines().Value(r.source))) {
				r.part.Lines = append(r.part.Lines, []Span{{Text: line}})
			}
		case *ast.ThematicBreak:
			r.parts = append(r.parts, Part{Rule: true})
		case *ast.LinkReferenceDefinition:
		case *ast.HTMLBlock:
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				r.fail(node, errHTML)
			}
		default:
			r.fail(node, fmt.Errorf("a %s cannot be set", node.Kind()))
		}
		r.finish()
	}
}

var errHTML = errors.New(`HTML cannot be set: use Markdown, or write \< for the sign itself`)

func (r *reader) list(list *ast.List, depth int, style Span) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		r.part.Marker, r.part.Tight = "•", list.IsTight && (item != list.FirstChild() || depth > 1)
		if list.IsOrdered() {
			r.part.Marker = strconv.Itoa(number) + string(list.Marker)
		}
		r.blocks(item, depth, style)
		r.part, number = Part{}, number+1
	}
}

func (r *reader) add(text string, style Span) {
	if r.part.Lines == nil {
		r.breakLine()
	}
	style.Text = text
	last := &r.part.Lines[len(r.part.Lines)-1]
	*last = append(*last, style)
}

func (r *reader) breakLine() { r.part.Lines = append(r.part.Lines, nil) }

func (r *reader) inlines(parent ast.Node, style Span) {
	for node := parent.FirstChild(); node != nil && r.err == nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			r.text(node, style)
		case *ast.Emphasis:
			r.inlines(node, Span{Bold: style.Bold || node.Level == 2, Italic: style.Italic != (node.Level == 1)})
		case *ast.AutoLink:
			r.add(string(node.Label(r.source)), style)
		case *ast.Link: // paper cannot be clicked
			r.inlines(node, style)
			if address := plain(node.Destination); !strings.HasSuffix(r.part.Text(), strings.TrimPrefix(address, "mailto:")) && !strings.HasPrefix(address, "#") {
				r.add(" ("+address+")", style)
			}
		case *ast.Image:
			r.picture(node)
		case *ast.RawHTML:
			if tag := node.Segments.Value(r.source); lineBreak.Match(tag) {
				r.breakLine()
			} else if !comments.Match(tag) {
				r.fail(node, errHTML)
			}
		default:
			r.inlines(node, style)
		}
	}
}

func (r *reader) text(node *ast.Text, style Span) {
	if value := node.Value(r.source); node.IsRaw() {
		r.add(string(value), style)
	} else {
		r.add(plain(value), style)
	}
	if node.HardLineBreak() {
		r.breakLine()
	} else if node.SoftLineBreak() {
		r.add(" ", style)
	}
}

// plain resolves escapes and entities.
func plain(text []byte) string {
	return string(util.UnescapePunctuations(util.ResolveNumericReferences(util.ResolveEntityNames(text))))
}

// picture stands on its own, so it ends the paragraph so far.
func (r *reader) picture(node *ast.Image) {
	path := plain(node.Destination)
	if unescaped, err := url.PathUnescape(path); err == nil {
		path = unescaped
	}
	if strings.Contains(path, "://") {
		r.fail(node, fmt.Errorf("%s is not fetched: save the picture beside the text, and name the file", path))
		return
	}
	picture, err := r.open(path)
	if err != nil {
		r.fail(node, err)
		return
	}
	r.finish()
	r.parts = append(r.parts, Part{Picture: picture, Path: path})
}
