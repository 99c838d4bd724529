package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// addCopyrightPage sets the small print at the foot of the title's back, and onwards if it is long.
func (n *binder) addCopyrightPage() {
	pen := n.plain(9)
	width, gap := min(n.body.W, 42*pen.Size), pen.Leading()*0.8
	blocks := slices.Concat(paragraph(n.bold(pen.Size), n.Title, width, 0), paragraph(pen, n.Subtitle, width, 0))
	for _, text := range n.smallPrint() {
		blocks = append(blocks, typedLines(pen, text, width, gap)...)
	}
	for len(blocks) > 0 {
		count := max(fitting(blocks, n.body.H), 1)
		text := stack(blocks[:count]...)
		n.leaves = append(n.leaves, leaf{bare: true, draw: func(c canvas.Canvas, body canvas.Box) {
			text.draw(c, canvas.Pt(body.X, body.Bottom()-text.height))
		}})
		blocks = blocks[count:]
	}
}

// smallPrint returns the paragraphs of the copyright page.
func (n *binder) smallPrint() []string {
	texts := []string{n.Copyright}
	if strings.TrimSpace(n.Copyright) == "" && n.Author != "" {
		texts[0] = n.say.Say(words.New("book.copyright").Text("author", n.Author))
	}
	if n.ISBN != "" {
		texts = append(texts, n.say.Say(words.New("book.isbn").Text("number", n.ISBN)))
	}
	texts = append(texts, n.credits(n.items)...)
	last := []words.Message{words.New("book.unique")}
	switch {
	case n.NoColophon:
	case n.Seed != nil:
		last = append(last, words.New("book.colophon.seed").Text("seed", strconv.FormatUint(*n.Seed, 10)))
	default:
		last = append(last, words.New("book.colophon"))
	}
	return append(texts, n.say.Say(words.Join("list.sentences", last...)))
}

// credits returns a sentence for each credit, naming the puzzles that share it by number.
func (p pens) credits(items []Item) []string {
	var order, fonts []string
	numbers := map[string][]int{}
	for _, item := range items {
		meta := item.Puzzle.Metadata()
		// A font's copyright does not reach what is drawn with it, so only the source is named.
		if strings.HasPrefix(meta.License, "OFL") && meta.Source != "" {
			if credit := p.say.Say(words.New("credit.font").Text("text", typeface.Clean(meta.Source))); !slices.Contains(fonts, credit) {
				fonts = append(fonts, credit)
			}
			continue
		}
		credit := p.say.Say(creditOf(meta))
		if numbers[credit] == nil && credit != "" {
			order = append(order, credit)
		}
		numbers[credit] = append(numbers[credit], item.Index+1)
	}
	for i, credit := range order {
		order[i] = p.say.Say(words.New("credit.line").With("puzzles", numbered("page.puzzle-numbers", numbers[credit])).Text("credit", credit))
	}
	return append(order, fonts...)
}

func creditOf(meta puzzle.Meta) words.Message {
	// A source such as "cat.png" would give away the puzzle called "Cat", but CC BY demands its address.
	licence := wordsOf(meta.License)
	attributed := strings.Contains(licence, " by ") || strings.Contains(licence, " attribution ")
	if title := wordsOf(meta.Title); title != "" && !attributed && strings.Contains(wordsOf(meta.Source), title) {
		meta.Source = ""
	}
	if strings.Contains(meta.Copyright, meta.Author) {
		meta.Author = ""
	}
	var parts []words.Message
	for _, part := range [...][2]string{{"credit.author", meta.Author}, {"credit.copyright", meta.Copyright}, {"credit.source", meta.Source}, {"credit.licence", meta.License}} {
		if text := strings.TrimSuffix(typeface.Clean(part[1]), "."); text != "" {
			parts = append(parts, words.New(part[0]).Text("text", text))
		}
	}
	return words.Join("list.sentences", parts...)
}

// wordsOf returns the words of a text in lower case, each between spaces.
func wordsOf(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
	if len(fields) == 0 {
		return ""
	}
	return " " + strings.Join(fields, " ") + " "
}
