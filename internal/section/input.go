package section

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Reading says how to take the puzzles of a file.
type Reading struct {
	From   format.Format // if empty, each file's ending or content decides
	Closed bool          // marks every knight's board as closed

	Transpose bool // swaps rows and columns
}

// Entry is one puzzle of the input, or the error that stands in its place.
type Entry struct {
	File   string
	Index  int  // within the file, from 1
	Alone  bool // in its file
	Only   bool // in the whole input
	Puzzle puzzle.Puzzle
	Err    *format.Error
}

// Name tells a person which puzzle is meant.
func (e Entry) Name() string {
	if e.Alone {
		return e.File
	}
	return fmt.Sprintf("%s #%d", e.File, e.Index)
}

// Blame names the entry in an error about its puzzle.
func (e Entry) Blame(err error) error { return fmt.Errorf("%s: %w", e.Name(), err) }

// Input is everything that a job was given to read.
type Input struct {
	HasFolder bool

	env     Env
	reading Reading
	sources []source
}

// source is a file to read, or the error met in looking for it.
type source struct {
	name string
	err  error
}

// Gather lists what the names stand for: files, folders of them, game IDs and URLs.
func (env Env) Gather(names []string, reading Reading) *Input {
	in := &Input{env: env, reading: reading}
	for _, name := range names {
		if _, isPuzzle := format.ForArgument(name); isPuzzle {
			in.sources = append(in.sources, source{name: name})
			continue
		}
		paths, err := env.Find(name, "puzzle files", func(path string) bool {
			if reading.From == format.Pixels {
				return isPNG(path)
			}
			return format.IsPuzzlePath(path)
		})
		if reading.From == "" && err == nil && picture.IsPicturePath(name) && !format.IsPuzzlePath(name) && !isPNG(name) {
			paths, err = nil, errors.New("this is a picture, not a puzzle: make one of it with generate nonogram --image")
		}
		if err != nil {
			in.sources = append(in.sources, source{name: env.Files.Path(name), err: err})
		}
		for _, path := range paths {
			in.sources = append(in.sources, source{name: path})
			in.HasFolder = in.HasFolder || path != env.Files.Path(name)
		}
	}
	return in
}

func isPNG(path string) bool { return strings.EqualFold(filepath.Ext(path), format.Pixels.Ending()) }

// Find is [folder.Root.Find], with a warning that names the other files of a folder.
func (env Env) Find(typed, what string, wanted func(path string) bool) ([]string, error) {
	const mostNamed = 10
	var others []string
	paths, err := env.Files.Find(typed, what, func(name string) bool {
		isWanted := wanted(name)
		if !isWanted {
			others = append(others, name)
		}
		return isWanted
	})
	if count := len(others); count > 0 && err == nil {
		if count > mostNamed {
			others = append(others[:mostNamed], "...")
		}
		env.Warn(words.New("warn.passed-over").Text("folder", env.Files.Path(typed)).Int("count", count).Text("what", what).Text("names", strings.Join(others, ", ")).String())
	}
	return paths, err
}

// WarnOfReading passes on what was doubtful in a file.
func (env Env) WarnOfReading(warnings []format.Warning) {
	for _, warning := range warnings {
		env.Warn(warning.String())
	}
}

// Entries reads the files one puzzle at a time.
func (in *Input) Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, source := range in.sources {
			// Each entry waits for the next, so that it can say whether it is alone.
			var held Entry
			var warnings []format.Warning
			for read, err := range in.read(source, &warnings) {
				if held.Index > 0 && !yield(held) {
					return
				}
				in.env.WarnOfReading(warnings)
				warnings = nil
				held = in.newEntry(source.name, held.Index+1, read, err)
			}
			held.Alone = held.Index == 1
			held.Only = held.Alone && len(in.sources) == 1
			if !yield(held) {
				return
			}
		}
	}
}

func (in *Input) newEntry(file string, index int, read puzzle.Puzzle, err error) Entry {
	if k, isKnight := read.(*puzzle.Knight); isKnight && in.reading.Closed {
		k.Closed = true
	} else if in.reading.Closed && err == nil && len(in.sources) == 1 && index == 1 {
		in.env.Warn(words.New("warn.closed-nonogram").Text("file", file).String())
	}
	e := Entry{File: file, Index: index, Puzzle: read}
	if err != nil && !errors.As(err, &e.Err) {
		e.Err = &format.Error{Name: file, Message: folder.Cause(err).Error(), Err: err}
	}
	return e
}

func (in *Input) read(s source, warnings *[]format.Warning) iter.Seq2[puzzle.Puzzle, error] {
	options := format.ReadOptions{Name: s.name, Format: in.reading.From, Transpose: in.reading.Transpose, Warnings: warnings}
	if typed, isPuzzle := format.ForArgument(s.name); isPuzzle {
		options.Format = typed
		return format.Read(strings.NewReader(s.name), options)
	}
	if in.env.Files.IsStdin(s.name) {
		return format.Read(in.env.Files.Stdin, options)
	}
	return func(yield func(puzzle.Puzzle, error) bool) {
		if s.err != nil {
			yield(nil, s.err)
			return
		}
		file, err := in.env.Files.Open(s.name)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close()
		format.Read(file, options)(yield)
	}
}

// ReadBoard reads a file that holds one knight's board.
func (env Env) ReadBoard(path string, reading Reading) (*puzzle.Knight, error) {
	return folder.Read(env.Files, path, func(file io.Reader, path string) (*puzzle.Knight, error) {
		var warnings []format.Warning
		puzzles, err := format.ReadAll(file, format.ReadOptions{Name: path, Format: reading.From, Board: true, Transpose: reading.Transpose, Warnings: &warnings})
		if err != nil {
			return nil, err
		}
		k, isKnight := puzzles[0].(*puzzle.Knight)
		switch {
		case !isKnight && reading.From != "":
			return nil, fmt.Errorf("%s: as %s, this is not one knight's board: leave out --from", path, reading.From)
		case !isKnight:
			return nil, fmt.Errorf("%s: this is a nonogram, not a board: type a grid with . for a square and x for a hole", path)
		case len(puzzles) > 1:
			return nil, fmt.Errorf("%s: there are several boards: keep only one in the file", path)
		}
		env.WarnOfReading(warnings)
		return k, nil
	})
}
