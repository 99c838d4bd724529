package picture

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxTextLength is the most characters in a [Text].
const MaxTextLength = 200

var errTextTooLong = errors.New("the text is too long for any grid: use shorter words or fewer lines")

// Text returns a message in capital letters, as large as fits, wrapped between
// words and at each newline. With no size given, its grid is as large as it needs.
// It has the Latin, Greek and Cyrillic alphabets, digits, punctuation and ♥.
func Text(message string) Source { return textSource(norm.NFC.String(message)) }

type textSource string

func (t textSource) Name() string { return fmt.Sprintf("%.30q", string(t)) }

func (t textSource) Metadata() puzzle.Meta {
	return puzzle.Meta{Title: strings.Join(strings.Fields(string(t)), " ")}
}

func (t textSource) Draw(ctx context.Context, options Options) (*Drawing, error) {
	options, err := options.checked()
	if err != nil {
		return nil, err
	}
	message, err := t.capitals()
	if err != nil {
		return nil, err
	}
	faces, err := facesFor(message, options.Height)
	if err != nil {
		return nil, err
	}
	if options.Width == 0 {
		if block := faces[0](message).compact(message); max(block.width, block.height) <= puzzle.MaxNonogramSide {
			return block.draw(options.Colors), nil
		}
		return nil, errTextTooLong
	}
	var smallest typeface
	for _, makeFace := range faces {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		smallest = makeFace(message)
		if block := smallest.wrap(message, options.Width); block.width <= options.Width && block.height <= options.Height {
			return block.draw(options.Colors).framed(options), nil
		}
	}
	needed := smallest.compact(message)
	if max(needed.width, needed.height) > puzzle.MaxNonogramSide {
		return nil, errTextTooLong
	}
	return nil, fmt.Errorf("the text does not fit in %dx%d: it needs a size such as %dx%d, or fewer letters",
		options.Width, options.Height, needed.width, needed.height)
}

// capitals returns the message as it is lettered, or says why it cannot be.
func (t textSource) capitals() (string, error) {
	if length := len([]rune(t)); length > MaxTextLength {
		return "", fmt.Errorf("the text has %d characters, but the limit is %d", length, MaxTextLength)
	}
	plain := strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "…", "...",
		"ß", "SS", "❤", "♥", "\ufe0f", "").Replace(string(t))
	if strings.TrimSpace(plain) == "" {
		return "", errors.New("the text is empty")
	}
	return strings.Map(unicode.ToUpper, plain), nil
}

// textBlock is lettering set in centred lines.
type textBlock struct {
	face  typeface
	lines [][]rune
	frame
}

// wrap fills lines up to a width. A word is never broken, so the block may be wider.
func (face typeface) wrap(message string, width int) textBlock {
	block := textBlock{face: face}
	for paragraph := range strings.Lines(message) {
		var line []rune
		for _, word := range strings.Fields(paragraph) {
			longer := slices.Concat(line, []rune(" "+word))
			if line != nil && face.width(longer) <= width {
				line = longer
				continue
			}
			block.add(line)
			line = []rune(word)
		}
		block.add(line)
	}
	return block
}

func (b *textBlock) add(line []rune) {
	if line == nil {
		return
	}
	if len(b.lines) > 0 {
		b.height += b.face.gap
	}
	top, bottom := b.face.extent(line)
	b.lines, b.width, b.height = append(b.lines, line), max(b.width, b.face.width(line)), b.height+bottom-top
}

// compact returns the wrapping whose longer side is least.
func (face typeface) compact(message string) textBlock {
	best := face.wrap(message, 0)
	for width := best.width; width < max(best.width, best.height); width++ {
		if block := face.wrap(message, width); max(block.width, block.height) < max(best.width, best.height) {
			best = block
		}
	}
	return best
}

// draw letters the block. In colour, the letters take the inks in turn.
func (b textBlock) draw(colors int) *Drawing {
	s := newSketch(b.frame, nil, slices.Repeat([]float64{1}, b.size()))
	y, letters := 0, 0
	for _, line := range b.lines {
		top, bottom := b.face.extent(line)
		x := (b.width - b.face.width(line)) / 2
		for _, r := range line {
			g := b.face.glyphs[r]
			for _, dot := range g.dots {
				s.cells[(y+dot.Y-top)*b.width+x+dot.X] = puzzle.Cell(1 + letters%max(colors, 1))
			}
			x += g.width + b.face.gap
			if r != ' ' {
				letters++
			}
		}
		y += bottom - top + b.face.gap
	}
	d := s.drawing()
	d.Palette = Inks(min(colors, letters))
	return d
}
