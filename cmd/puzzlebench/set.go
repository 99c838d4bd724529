package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// trial is one puzzle of a set, as its clues alone.
type trial struct {
	name   string
	puzzle *puzzle.Nonogram
}

// loadSet reads a file, a folder or a collection, or makes a fresh set.
func loadSet(ctx context.Context, operand string) ([]trial, error) {
	if strings.HasPrefix(operand, "random:") || strings.HasPrefix(operand, "proofs:") {
		return freshSet(ctx, operand)
	}
	if strings.HasPrefix(operand, "collection:") {
		return collectionSet(operand)
	}
	paths, err := folder.Root{FS: folder.Disk{}}.Find(operand, "puzzle files", format.IsPuzzlePath)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", operand, err)
	}
	var trials []trial
	for _, path := range paths {
		puzzles, err := format.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for i, p := range puzzles {
			n, isNonogram := p.(*puzzle.Nonogram)
			if !isNonogram || n.Givens != nil {
				return nil, fmt.Errorf("%s: the peers take only nonograms without givens", path)
			}
			name := filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
			if len(puzzles) > 1 {
				name += fmt.Sprintf(" #%d", i+1)
			}
			trials = append(trials, trial{name: name, puzzle: cluesOf(n)})
		}
	}
	return trials, nil
}

// cluesOf drops the stored solution, which would give us a start that the peers lack.
func cluesOf(n *puzzle.Nonogram) *puzzle.Nonogram {
	return &puzzle.Nonogram{Rows: n.Rows, Columns: n.Columns, Palette: n.Palette}
}

// writeTurned writes each puzzle, turned, to a file of its own in a new folder, and returns the paths.
func writeTurned(dir string, trials []trial, turn puzzle.Symmetry) ([]string, error) {
	if err := os.RemoveAll(dir); err != nil {
		return nil, err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return nil, err
	}
	paths := make([]string, len(trials))
	for i, t := range trials {
		f := format.Non
		if t.puzzle.Palette.Colored() {
			f = format.XML
		}
		var text bytes.Buffer
		w := format.NewWriter(&text, f)
		if err := errors.Join(w.Write(t.puzzle.Turned(turn)), w.Close()); err != nil {
			return nil, err
		}
		paths[i] = filepath.Join(dir, fmt.Sprintf("%08d%s", i, f.Ending()))
		if err := os.WriteFile(paths[i], text.Bytes(), 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
