package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// input says how to read the puzzles named on the command line.
type input struct {
	from   format.Format
	closed bool
}

func (in *input) flags() []cli.Flag {
	return []cli.Flag{in.fromFlag(), switchFlag("closed", "a knight's last square is a move from the first", &in.closed)}
}

func (in *input) fromFlag() cli.Flag {
	return choiceFlag("from", "read every input as `FORMAT`", &in.from, format.All()...)
}

// entry is one puzzle of the input, or the error that stands in its place.
type entry struct {
	file   string
	index  int  // within the file, from 1
	alone  bool // in its file
	puzzle puzzle.Puzzle
	err    *format.Error
}

// name tells a person which puzzle is meant.
func (e entry) name() string {
	if e.alone {
		return e.file
	}
	return fmt.Sprintf("%s #%d", e.file, e.index)
}

// blame names the entry in an error about its puzzle.
func (e entry) blame(err error) error { return fmt.Errorf("%s: %w", e.name(), err) }

// source is a file to read, or the error met in looking for it.
type source struct {
	name string
	err  error
}

// puzzles is everything that a command was given to read.
type puzzles struct {
	input
	sources   []source
	stdin     io.Reader
	warn      func(string)
	hasFolder bool
}

// gather lists the files that the operands stand for, and protects them from being overwritten.
func (p *program) gather(c *cli.Context, in input) (*puzzles, error) {
	if !c.Args().Present() {
		return nil, fmt.Errorf("name a puzzle file, a folder, or - for standard input: see %q", c.Command.HelpName+" --help")
	}
	all := &puzzles{input: in, stdin: p.stdin, warn: p.warn}
	for _, operand := range c.Args().Slice() {
		if _, isPuzzle := format.ForArgument(operand); isPuzzle || operand == "-" {
			all.sources = append(all.sources, source{name: operand})
			continue
		}
		paths, err := folder.Files(operand, "puzzle files", format.IsPuzzlePath)
		if in.from == "" && err == nil && picture.IsPicturePath(operand) && !format.IsPuzzlePath(operand) {
			paths, err = nil, errors.New("this is a picture, not a puzzle: make one of it with generate nonogram --image")
		}
		if err != nil {
			all.sources = append(all.sources, source{name: operand, err: err})
		}
		for _, path := range paths {
			all.sources = append(all.sources, source{name: path})
			all.hasFolder = all.hasFolder || path != operand
		}
		p.files.Protect(paths...)
	}
	return all, nil
}

// entries reads the files one puzzle at a time.
func (all *puzzles) entries() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for _, source := range all.sources {
			// Each entry waits for the next, so that it can say whether it is alone.
			var held entry
			for read, err := range all.read(source) {
				if held.index > 0 && !yield(held) {
					return
				}
				held = all.newEntry(source.name, held.index+1, read, err)
			}
			held.alone = held.index == 1
			if !yield(held) {
				return
			}
		}
	}
}

func (all *puzzles) newEntry(file string, index int, read puzzle.Puzzle, err error) entry {
	if k, isKnight := read.(*puzzle.Knight); isKnight && all.closed {
		k.Closed = true
	} else if all.closed && err == nil && len(all.sources) == 1 && index == 1 {
		all.warn(file + " is read as a nonogram, which --closed does not concern: for a knight's board, add --from board")
	}
	e := entry{file: file, index: index, puzzle: read}
	if err != nil && !errors.As(err, &e.err) {
		e.err = &format.Error{Name: file, Message: folder.Cause(err).Error(), Err: err}
	}
	return e
}

func (all *puzzles) read(s source) iter.Seq2[puzzle.Puzzle, error] {
	options := format.ReadOptions{Name: s.name, Format: all.from}
	if typed, isPuzzle := format.ForArgument(s.name); isPuzzle {
		options.Format = typed
		return format.Read(strings.NewReader(s.name), options)
	}
	if s.name == "-" {
		return format.Read(all.stdin, options)
	}
	return func(yield func(puzzle.Puzzle, error) bool) {
		if s.err != nil {
			yield(nil, s.err)
			return
		}
		file, err := os.Open(s.name)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close()
		format.Read(file, options)(yield)
	}
}

// forEach does the work on every puzzle. A failure is reported under the
// puzzle's name, and stops the rest only if the output is what failed.
func (p *program) forEach(all *puzzles, work func(entry) error) error {
	for e := range all.entries() {
		if e.err != nil {
			p.fail(e.err)
			continue
		}
		if err := p.tolerate(e, work(e)); err != nil {
			return err
		}
	}
	return nil
}

// tolerate reports an error that concerns one puzzle, and returns one that concerns the output.
func (p *program) tolerate(e entry, err error) error {
	if err == nil || is[outputError](err) {
		return err
	}
	p.fail(e.blame(err))
	return nil
}

// readFile hands read one input that is not a puzzle, or standard input for "-".
func (p *program) readFile(path string, read func(io.Reader) error) error {
	if path == "-" {
		return read(p.stdin)
	}
	p.files.Protect(path)
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, folder.Cause(err))
	}
	defer file.Close()
	return read(file)
}
