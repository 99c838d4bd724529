package main

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// collectionSet reads every Nth puzzle of a file, or of a folder and those below it, from
// collection:N:PATH. A real collection has broken files, and those are left out.
func collectionSet(operand string) (trials []trial, err error) {
	number, root, _ := strings.Cut(strings.TrimPrefix(operand, "collection:"), ":")
	every, err := strconv.Atoi(number)
	if err != nil || every < 1 {
		return nil, fmt.Errorf("%s: write collection:N:PATH, such as collection:20:puzzles for every 20th", operand)
	}
	seen := 0
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !format.IsPuzzlePath(path) {
			return err
		}
		puzzles, _ := format.ReadFile(path)
		for i, p := range puzzles {
			if n, isNonogram := p.(*puzzle.Nonogram); isNonogram && n.Givens == nil {
				if seen++; seen%every != 0 {
					continue
				}
				if n = cluesOf(n); n.Palette.InkCount() == 1 {
					n.Palette = puzzle.Palette{} // one ink of any colour suits the peer for black and white
				}
				trials = append(trials, trial{name: fmt.Sprintf("%s #%d", path, i+1), puzzle: n})
			}
		}
		return nil
	})
	if err == nil && len(trials) == 0 {
		err = fmt.Errorf("%s holds no nonogram", operand)
	}
	return trials, err
}
