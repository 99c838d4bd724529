package format

import (
	"bytes"
	"io"
)

// meter feeds a parser that does not work by lines. It holds each puzzle to
// [MaxPuzzleBytes], and turns the parser's offsets into line numbers.
type meter struct {
	text       io.Reader
	puzzleSize int
	unreached  []byte // what the parser has been handed beyond offset
	offset     int64
	linesAbove int  // line ends before offset
	undecoded  bool // some bytes before offset were not UTF-8
}

func (m *meter) startPuzzle() { m.puzzleSize = 0 }

func (m *meter) Read(p []byte) (int, error) {
	if m.puzzleSize > MaxPuzzleBytes {
		return 0, tooLarge(0, "the puzzle", MaxPuzzleBytes)
	}
	if len(m.unreached) > MaxLineBytes {
		return 0, tooLarge(0, "one value or tag", MaxLineBytes)
	}
	// Fill p, since a parser may look at all that it holds after every read.
	n, err := io.ReadFull(m.text, p)
	if err == io.ErrUnexpectedEOF {
		err = nil
	}
	m.puzzleSize += n
	m.unreached = append(m.unreached, p[:n]...)
	return n, err
}

// lineAt takes offsets that never go back.
func (m *meter) lineAt(offset int64) int {
	passed := m.unreached[:offset-m.offset]
	m.unreached, m.offset = m.unreached[len(passed):], offset
	m.linesAbove += bytes.Count(passed, []byte("\n"))
	m.undecoded = m.undecoded || bytes.Contains(passed, []byte(undecoded))
	return m.linesAbove + 1
}

func tooDeep(line int) error {
	return errorAt(line, "the file is nested more than %d levels deep, which no puzzle needs", MaxNesting)
}
