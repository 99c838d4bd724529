package format

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ReadOptions say what is being read. The zero value chooses the format by content.
type ReadOptions struct {
	Name   string // for messages, and for its ending
	Format Format // if empty, it is chosen by the ending of Name, and failing that by content
}

// Read yields the puzzles of a file in order, reading as it goes, so the
// sequence can be used only once. In the place of a puzzle that cannot be read
// it yields an [*Error], and goes on if the start of the next one is certain.
// It always yields something: a file without a puzzle is an error.
func Read(r io.Reader, options ReadOptions) iter.Seq2[puzzle.Puzzle, error] {
	return read(r, options, choose)
}

func read(r io.Reader, options ReadOptions, choose func(io.Reader, ReadOptions) (Format, io.Reader, error)) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		empty := true
		emit := func(p puzzle.Puzzle, err error) bool {
			empty = false
			if err == nil {
				err = p.Validate()
			}
			if err != nil {
				return yield(nil, inFile(options.Name, err))
			}
			return yield(p, nil)
		}
		if format, text, err := choose(r, options); err != nil {
			emit(nil, err)
		} else {
			format.codec().read(text, emit)
		}
		if empty {
			emit(nil, errEmpty)
		}
	}
}

var errEmpty = errors.New("the file is empty: it holds no puzzle")

// choose returns the format, and what its reader should be given.
func choose(r io.Reader, options ReadOptions) (Format, io.Reader, error) {
	format := options.Format
	if format == "" {
		format, _ = ForPath(options.Name)
	} else if format.codec().format == "" {
		return "", nil, unknownFormat(format)
	}
	if format == "" || format == PBM {
		// A raw PBM is the one file that is not text.
		buffered := bufio.NewReader(r)
		start, err := buffered.Peek(3)
		if pbm.Matches(start) {
			return PBM, buffered, nil
		} else if err != nil && err != io.EOF {
			return "", nil, err
		}
		r = buffered
	}
	if format == "" {
		return detect(decode(r))
	}
	return format, decode(r), nil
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
	for p, err := range read(r, ReadOptions{Name: name}, chooseForBoard) {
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

// chooseForBoard takes whatever is a bare grid, or has no format that can be told, for a board.
func chooseForBoard(r io.Reader, options ReadOptions) (Format, io.Reader, error) {
	format, text, err := choose(r, options)
	if format == CSV || format == Picture || errors.Is(err, ErrAmbiguous) || errors.Is(err, ErrUnrecognized) {
		return Board, text, nil
	}
	return format, text, err
}

// readPack parses each passage of a file as a puzzle. A line for which
// startsPuzzle is true opens a new passage. parse returns nil, nil for one that holds nothing.
func readPack(text io.Reader, emit emit, startsPuzzle func(line []byte) bool, parse func(passage) (puzzle.Puzzle, error)) {
	for passage, err := range passages(text, startsPuzzle) {
		var p puzzle.Puzzle
		if err == nil {
			p, err = parse(passage)
		}
		if (p != nil || err != nil) && !emit(p, err) {
			return
		}
	}
}
