package format

import (
	"errors"
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Writer writes puzzles to one file. It hands each puzzle on before Write
// returns, so give it a buffered destination when there are many.
type Writer struct {
	out     io.Writer
	codec   *codec
	text    []byte // not yet handed to out
	written int
	err     error // once set, nothing more is written
}

// NewWriter returns a Writer for a format. Call Close after the last puzzle.
func NewWriter(w io.Writer, format Format) *Writer {
	writer := &Writer{out: w, codec: format.codec()}
	if writer.codec.format == "" {
		writer.err = unknownFormat(format)
	}
	return writer
}

// Write adds a puzzle. If [Format.Check] refuses it, or it is a second puzzle
// where a file holds one ([ErrOnePuzzle]), nothing is written and the Writer can still be used.
func (w *Writer) Write(p puzzle.Puzzle) error {
	if w.err != nil {
		return w.err
	}
	if err := w.codec.format.Check(p); err != nil {
		return err
	}
	switch {
	case w.written == 0:
		w.add(w.codec.open)
	case w.codec.keeps&several == 0:
		return fmt.Errorf("in the %s format, %w", w.codec.format, ErrOnePuzzle)
	default:
		w.add(w.codec.between)
	}
	w.written++
	w.codec.write(w, p)
	w.flush()
	return w.err
}

var errClosed = errors.New("the writer is closed")

// Close ends the file, but does not close the destination. If no puzzle was written, neither is anything else.
func (w *Writer) Close() error {
	if w.err == errClosed {
		return nil
	}
	if w.written > 0 {
		w.add(w.codec.close)
		w.flush()
	}
	err := w.err
	if err == nil {
		w.err = errClosed
	}
	return err
}

func (w *Writer) add(pieces ...string) {
	for _, piece := range pieces {
		w.text = append(w.text, piece...)
	}
}

// endRow ends a line of a board, which may be too large to gather whole.
func (w *Writer) endRow() {
	w.text = append(w.text, '\n')
	if len(w.text) > 64<<10 {
		w.flush()
	}
}

func (w *Writer) flush() {
	if w.err == nil && len(w.text) > 0 {
		_, w.err = w.out.Write(w.text)
	}
	w.text = w.text[:0]
}
