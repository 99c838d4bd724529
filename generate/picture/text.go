package picture

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxTextLength is the most characters in a [Text].
const MaxTextLength = 200

var errTextTooLong = errors.New("the text is too long for any grid: use shorter words or fewer lines")

// Text returns a message in capital letters, as large as fits. It wraps between
// words and at each newline, and within a word only if nothing else will do. With
// no size given, it takes a shape that A4 and Letter paper hold in cells of 5 mm.
// It has the Latin, Greek and Cyrillic alphabets, digits, punctuation and ♥.
func Text(message string) Source { return TextOnPage(message, 37, 40) }

// TextOnPage is [Text] for a page with room for so many cells across and down, clues included.
func TextOnPage(message string, across, down int) Source {
	return textSource{norm.NFC.String(message), frame{width: max(across, 1), height: max(down, 1)}}
}

type textSource struct {
	message string
	page    frame
}

func (t textSource) Name() string { return fmt.Sprintf("%.30q", t.message) }

func (t textSource) Metadata() puzzle.Meta {
	return puzzle.Meta{Title: strings.Join(strings.Fields(t.message), " ")}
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
		if block := fitPage(faces, message, t.page); block.longerSide() <= puzzle.MaxNonogramSide {
			return block.draw(options.Colors), nil
		}
		return nil, errTextTooLong
	}
	for face, cutWords := range settings(faces, message) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if block := face.wrap(message, options.Width, cutWords); block.width <= options.Width && block.height <= options.Height {
			return block.draw(options.Colors).framed(options), nil
		}
	}
	needed := faces[len(faces)-1](message).best(message, false, textBlock.longerSide)
	if needed.longerSide() > puzzle.MaxNonogramSide {
		needed = fitPage(faces[len(faces)-1:], message, t.page)
	}
	if needed.longerSide() > puzzle.MaxNonogramSide {
		return nil, errTextTooLong
	}
	return nil, fmt.Errorf("the text does not fit in %dx%d: it needs a size such as %dx%d, or fewer letters",
		options.Width, options.Height, needed.width, needed.height)
}

// settings yields the ways to set a message, best first: every face with its words whole, and then with long words cut.
func settings(faces []func(string) typeface, message string) iter.Seq2[typeface, bool] {
	return func(yield func(typeface, bool) bool) {
		for _, cutWords := range []bool{false, true} {
			for _, makeFace := range faces {
				if !yield(makeFace(message), cutWords) {
					return
				}
			}
		}
	}
}

// fitPage returns the first setting that a page holds, as square as it can be, or else the one that overflows least.
func fitPage(faces []func(string) typeface, message string, page frame) (block textBlock) {
	for face, cutWords := range settings(faces, message) {
		// A word is cut no more often than it must be, so then the fewest lines are best.
		shape := textBlock.longerSide
		if cutWords {
			shape = func(b textBlock) float64 { return float64(len(b.lines)) }
		}
		block = face.best(message, cutWords, func(b textBlock) float64 {
			if over := b.crowding(page); over > 1 {
				return over * 1e6 // more than any shape
			}
			return shape(b)
		})
		if block.crowding(page) <= 1 {
			break
		}
	}
	return block
}

// capitals returns the message as it is lettered, or says why it cannot be.
func (t textSource) capitals() (string, error) {
	if length := len([]rune(t.message)); length > MaxTextLength {
		return "", fmt.Errorf("the text has %d characters, but the limit is %d", length, MaxTextLength)
	}
	plain := strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "…", "...",
		"ß", "SS", "❤", "♥", "\ufe0f", "").Replace(t.message)
	if strings.TrimSpace(plain) == "" {
		return "", errors.New("the text is empty")
	}
	return strings.Map(unicode.ToUpper, plain), nil
}
