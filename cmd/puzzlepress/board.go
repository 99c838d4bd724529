package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func boardFlag(into *string) cli.Flag {
	return textFlag("board", "a `FILE` with the board's shape: . for a square and x for a hole", into)
}

// readBoard reads the file of a --board flag, which is nil if there is none.
func (p *program) readBoard(path string, from format.Format) (shape *puzzle.Knight, err error) {
	if path == "" {
		return nil, nil
	}
	err = p.readFile(path, func(r io.Reader) (err error) {
		if from == "" {
			shape, err = format.ReadBoard(r, path)
		} else {
			shape, err = readOneKnight(r, format.ReadOptions{Name: path, Format: from})
		}
		return err
	})
	return shape, err
}

func readOneKnight(r io.Reader, options format.ReadOptions) (*puzzle.Knight, error) {
	puzzles, err := format.ReadAll(r, options)
	if err != nil {
		return nil, err
	}
	if k, isKnight := puzzles[0].(*puzzle.Knight); isKnight && len(puzzles) == 1 {
		return k, nil
	}
	return nil, fmt.Errorf("%s: as %s, this is not one knight's board: leave out --from", options.Name, options.Format)
}
