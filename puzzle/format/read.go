package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A file goes through these steps:
//
//	choose, detect     its format, by name, ending or content
//	codec.read         cuts it into puzzles and parses each
//	sink.emit          validates a puzzle, and yields it after its warnings
//
// Three readers serve several formats each:
//
//	clue.go, clue_list.go     clues as numbers; clues*.go builds the clues format on them
//	grid*.go                  bare grids: grid_parse reads the cells, grid_shape and grid_caption
//	                          drop what stands around them, and grid_board or grid_picture interprets them
//	document*.go              our keys, in YAML or JSON; foreign*.go first translates other programs' keys into them
//
// The rules for files as people type them are easiest to learn from the examples in typed_test.go.

// ReadOptions say what is being read. The zero value chooses the format by content.
type ReadOptions struct {
	Name   string // for messages, and for its ending
	Format Format // if empty, it is chosen by the ending of Name, and failing that by content

	// Board takes a bare grid for a knight's board even if it has no step, unless Format is set.
	Board bool
	// Transpose swaps the rows and the columns of every puzzle.
	Transpose bool
	// Warnings, unless nil, has the warnings about a puzzle appended just before that puzzle
	// is yielded. A file gives the same message only once. The caller may empty it at any time.
	Warnings *[]Warning
}

// Read yields the puzzles of a file in order, reading as it goes, so the
// sequence can be used only once. In the place of a puzzle that cannot be read
// it yields an [*Error], and goes on if the start of the next one is certain.
// It always yields something: a file without a puzzle is an error.
func Read(r io.Reader, options ReadOptions) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		out := &sink{ReadOptions: options, yield: yield}
		if format, text, err := choose(r, out); err != nil {
			out.emit(nil, err)
		} else {
			format.codec().read(text, out)
		}
		if !out.emitted {
			out.emit(nil, errEmpty)
		}
	}
}

var errEmpty = errors.New("the file is empty: it holds no puzzle")

// choose returns the format, and what its reader should be given.
func choose(r io.Reader, out *sink) (Format, io.Reader, error) {
	format := out.Format
	if format == "" {
		format, _ = ForPath(out.Name)
	} else if format.codec().format == "" {
		return "", nil, unknownFormat(format)
	}
	var start []byte
	if format == "" || format == PBM || format == Pixels || format == XML {
		const longestDeclaration = 100 // of an XML file
		buffered := bufio.NewReaderSize(r, longestDeclaration)
		var err error
		if start, err = buffered.Peek(longestDeclaration); err != nil && err != io.EOF {
			return "", nil, err
		}
		r = buffered
	}
	switch {
	case format != XML && pbm.Matches(start):
		return PBM, r, nil
	case format != XML && bytes.HasPrefix(start, []byte(pngMark)):
		return Pixels, r, nil
	}
	text := decodeAs(r, declaredEncoding(start))
	if out.Format == "" && (format == "" || format == CSV) { // a spreadsheet may hold anything
		out.guessed = true
		format, text, err := detect(text, format)
		if out.Board && (format == CSV || err != nil && text != nil) {
			return Board, text, nil
		}
		return format, text, err
	}
	if out.Board && out.Format == "" && format == Picture {
		format = Board
	}
	return format, text, nil
}

// ReadAll returns every puzzle of a file, or the first error.
func ReadAll(r io.Reader, options ReadOptions) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	for p, err := range Read(r, options) {
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// ReadFile returns every puzzle of the file at path, or the first error.
func ReadFile(path string) ([]puzzle.Puzzle, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file, ReadOptions{Name: path})
}

// ReadBoard reads a file that must hold one knight's board. A bare grid is
// taken for a board even if it has no step, when [Read] would see a picture in it.
// name is for messages, and for its ending. The error is an [*Error].
func ReadBoard(r io.Reader, name string) (*puzzle.Knight, error) {
	var board *puzzle.Knight
	for p, err := range Read(r, ReadOptions{Name: name, Board: true}) {
		knight, isKnight := p.(*puzzle.Knight)
		switch {
		case err != nil:
			return nil, err
		case !isKnight:
			return nil, &Error{Name: name, Message: "this is a nonogram, not a board: type a grid with . for a square and x for a hole"}
		case board != nil:
			return nil, &Error{Name: name, Message: "there are several boards: keep only one in the file"}
		}
		board = knight
	}
	return board, nil
}

// readPack parses each passage of a file as a puzzle. A line for which
// startsPuzzle is true opens a new passage. Blank passages are passed over, and so is one for which parse returns nil, nil.
func readPack(text io.Reader, out *sink, startsPuzzle func(line []byte) bool, parse func(passage) (puzzle.Puzzle, error)) {
	for passage, err := range passages(text, startsPuzzle) {
		var p puzzle.Puzzle
		if err == nil && strings.TrimSpace(passage.text) != "" {
			p, err = parse(passage)
		}
		if (p != nil || err != nil) && !out.emit(p, err) {
			return
		}
	}
}
