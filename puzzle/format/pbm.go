package format

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// readPBM reads pictures that follow one another.
func readPBM(data io.Reader, out *sink) {
	limited := &io.LimitedReader{R: data, N: MaxPuzzleBytes}
	in := bufio.NewReader(limited)
	for first := true; ; first = false {
		rest, err := peekPastSpace(in)
		switch {
		case limited.N == 0:
			out.emit(nil, tooLarge(0, "the picture", MaxPuzzleBytes))
			return
		case len(rest) == 0 && err != io.EOF:
			out.emit(nil, err)
			return
		case len(rest) > 0 && !first && (rest[0] == '0' || rest[0] == '1' || rest[0] > '~' || rest[0] < ' '):
			out.emit(nil, errors.New("the PBM picture has more pixels than its header says: correct the width and height"))
			return
		case len(rest) == 0 || !first && !pbm.Matches(rest): // the standard allows text after a picture
			return
		}
		limited.N = MaxPuzzleBytes
		if n, err := readBitmap(in); !out.emit(n, err) || err != nil {
			return
		}
	}
}

func peekPastSpace(in *bufio.Reader) ([]byte, error) {
	for {
		rest, err := in.Peek(3)
		if len(rest) == 0 || rest[0] > ' ' || !unicode.IsSpace(rune(rest[0])) {
			return rest, err
		}
		in.Discard(1) // it cannot fail after the peek
	}
}

func readBitmap(in *bufio.Reader) (*puzzle.Nonogram, error) {
	header, err := pbm.ReadHeader(in)
	if err != nil {
		return nil, err
	}
	if err := checkPictureSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	pixels, err := header.ReadPixels(in)
	if err != nil {
		return nil, err
	}
	picture := puzzle.NewGrid(header.Width, header.Height, puzzle.Paper)
	for i, shade := range pixels.Pix {
		if shade == 0 {
			picture.Cells[i] = puzzle.Black
		}
	}
	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	for _, comment := range header.Comments {
		readNote(&n.Meta, strings.ToValidUTF8(comment, undecoded))
	}
	return n, nil
}

// writePBM writes the plain kind, which is text.
func writePBM(w *Writer, p puzzle.Puzzle) {
	const longestLine = 70 // in the standard
	n := p.(*puzzle.Nonogram)
	w.add("P1\n")
	writeNotes(w, "# ", n.Meta)
	w.text = fmt.Appendf(w.text, "%d %d\n", len(n.Columns), len(n.Rows))
	for row := range slices.Chunk(n.Solution.Cells, n.Solution.Width) {
		for part := range slices.Chunk(row, longestLine/2) {
			w.text = appendBits(w.text, part, ' ')
		}
	}
}
