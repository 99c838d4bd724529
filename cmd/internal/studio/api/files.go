package api

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// The files that the pages make for a request, beside the user's own.
const (
	requestName = "request.json"
	recipeName  = "recipe.yaml"
	puzzlesName = "puzzles.json"
	lockName    = "lock.txt"
	stateName   = "state.txt"
)

// withoutPlace drops the names and lines of those files from a message, since the user never sees them.
func withoutPlace(text string) string {
	text = regexp.MustCompile(`recipe\.yaml: (line \d+: )?|(puzzles|drawing|link)\.json: (line \d+: )?`).ReplaceAllString(text, "")
	return strings.ReplaceAll(text, puzzlesName+" #", "puzzle ")
}

// document is a file to show or to download.
type document struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Data []byte `json:"data"`
}

func newDocument(name string, write func(io.Writer) error) (document, error) {
	types := map[string]string{".svg": "image/svg+xml", ".png": "image/png", ".gif": "image/gif", ".pdf": "application/pdf"}
	var data bytes.Buffer
	err := write(&data)
	return document{Name: name, Type: cmp.Or(types[path.Ext(name)], "application/octet-stream"), Data: data.Bytes()}, err
}

// fileName makes "evening-puzzles" of "Evening Puzzles!".
func fileName(title, otherwise string) string {
	kept := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	name := []rune(strings.Join(kept, "-"))
	return cmp.Or(string(name[:min(len(name), 60)]), otherwise)
}

// zipped returns several documents as one, since a browser balks at many downloads at once.
func zipped(name string, documents []document) ([]document, error) {
	if len(documents) == 1 {
		return documents, nil
	}
	all, err := newDocument(name+".zip", func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, d := range documents {
			if file, err := archive.Create(d.Name); err != nil {
				return err
			} else if _, err := file.Write(d.Data); err != nil {
				return err
			}
		}
		return archive.Close()
	})
	return []document{all}, err
}

// readPuzzles returns the entries of one file, which is an error if any is.
func readPuzzles(p press.Press, name string) (entries []section.Entry, err error) {
	const most = 2000
	for e := range p.Gather([]string{name}, section.Reading{}).Entries() {
		if e.Err != nil {
			return nil, e.Err
		}
		if entries = append(entries, e); len(entries) > most {
			return nil, fmt.Errorf("%s holds more than %d puzzles, which is too many for the studio: split it", name, most)
		}
	}
	return entries, nil
}

func puzzlesOf(entries []section.Entry) []puzzle.Puzzle {
	puzzles := make([]puzzle.Puzzle, len(entries))
	for i, e := range entries {
		puzzles[i] = e.Puzzle
	}
	return puzzles
}

func readPuzzle(p press.Press) (section.Entry, error) {
	entries, err := readPuzzles(p, puzzlesName)
	if err != nil {
		return section.Entry{}, err
	}
	return entries[0], nil
}

func writePuzzles(w io.Writer, f format.Format, puzzles ...puzzle.Puzzle) error {
	writer := format.NewWriter(w, f)
	for _, each := range puzzles {
		if err := writer.Write(each); err != nil {
			return err
		}
	}
	return writer.Close()
}

// asJSON returns a puzzle file for the pages. Its seeds are strings, since JavaScript would round them.
func asJSON(puzzles ...puzzle.Puzzle) (json.RawMessage, error) {
	var file bytes.Buffer
	err := writePuzzles(&file, format.JSON, puzzles...)
	return regexp.MustCompile(`(?m)^( *"seed": )(\d+)`).ReplaceAll(file.Bytes(), []byte(`$1"$2"`)), err
}

type openOptions struct {
	Name   string
	Solved bool // a nonogram must come with a picture
}

func open(ctx context.Context, p press.Press, o openOptions) (json.RawMessage, error) {
	entries, err := readPuzzles(p, o.Name)
	if err != nil {
		return nil, err
	}
	puzzles := puzzlesOf(entries)
	for i, e := range entries {
		if o.Solved && e.Puzzle.Kind() == puzzle.KindNonogram {
			if puzzles[i], err = p.Solved(ctx, e); err != nil {
				return nil, e.Blame(err)
			}
		}
	}
	return asJSON(puzzles...)
}

type saveOptions struct {
	Name   string // a title
	Format string // of a puzzle file or of a picture; or zip, for all the files of the request
}

func save(ctx context.Context, p press.Press, o saveOptions) ([]document, error) {
	name := fileName(o.Name, "puzzle")
	if o.Format == "zip" {
		return zipAll(p.Files.FS, name)
	}
	entries, err := readPuzzles(p, puzzlesName)
	if err != nil {
		return nil, err
	}
	if picture, err := render.FormatForPath("." + o.Format); err == nil {
		drawn, err := newDocument(name+"."+o.Format, func(w io.Writer) error {
			return render.Picture(ctx, w, entries[0].Puzzle, render.Options{Format: picture})
		})
		return []document{drawn}, err
	}
	f, err := format.Parse(o.Format)
	if err != nil {
		return nil, err
	}
	puzzles := puzzlesOf(entries)
	written, err := newDocument(name+f.Ending(), func(w io.Writer) error { return writePuzzles(w, f, puzzles...) })
	if lost := f.Drops(puzzles[0]); err == nil && lost != nil {
		p.Warn(press.Dropped(f, lost))
	}
	return []document{written}, err
}

func zipAll(files fs.FS, name string) ([]document, error) {
	entries, err := fs.ReadDir(files, ".")
	var documents []document
	for _, entry := range entries {
		if data, err := fs.ReadFile(files, entry.Name()); err == nil && entry.Name() != requestName {
			documents = append(documents, document{Name: entry.Name(), Data: data})
		}
	}
	if err != nil {
		return nil, err
	}
	return zipped(name, documents)
}
