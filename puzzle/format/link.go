package format

import (
	"io"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// readLinks reads a file that has a game ID or a URL on each line, perhaps below a title.
// A stray line ends the reading, so that a file of something else gets only one message.
func readLinks(text io.Reader, out *sink, example string, isLink func(string) bool, parse func(string) (*puzzle.Nonogram, error)) {
	scanner := newLineScanner(text, nil)
	var title line
	started := false
	for next, ok := scanner.next(); ok; next, ok = scanner.next() {
		l := line{scanner.number, unquote(strings.Trim(string(next), " \t\u00a0,;"))}
		switch {
		case l.text == "" || isComment(l) || isFence(next):
		case isLink(l.text):
			started = true
			n, err := parse(l.text)
			if !out.emit(n, locate(l.number, err)) {
				return
			}
		case !started && isCaption(l.text):
			title = l
		default:
			out.emit(nil, errorAt(l.number, "%s is not %s", quote(l.text), example))
			return
		}
	}
	if err := scanner.err(); err != nil {
		out.emit(nil, err)
	} else if !started && title.number != 0 {
		out.emit(nil, errorAt(title.number, "%s is not %s", quote(title.text), example))
	}
}
