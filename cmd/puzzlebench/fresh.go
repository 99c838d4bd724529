package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// freshSet makes puzzles that no engine was tuned on, from KIND:COUNT:SIDE:INKS:DENSITY:SEED.
// The kind "random" is plain noise, and "proofs" is noise inked until it is unique.
func freshSet(ctx context.Context, operand string) ([]trial, error) {
	var count, side, inks int
	var density float64
	var seed uint64
	kind, numbers, _ := strings.Cut(operand, ":")
	_, err := fmt.Sscanf(numbers, "%d:%d:%d:%g:%d", &count, &side, &inks, &density, &seed)
	if err != nil || count < 1 || side < 1 || side > puzzle.MaxNonogramSide || inks < 1 || inks > puzzle.MaxInks {
		return nil, fmt.Errorf("%s: write %s:COUNT:SIDE:INKS:DENSITY:SEED, such as %[2]s:100:30:1:0.5:7", operand, kind)
	}
	var palette puzzle.Palette
	if inks > 1 {
		palette = picture.Inks(inks)
	}
	trials := make([]trial, count)
	for i := range trials {
		random, grid := rng.New(seed, i), puzzle.NewGrid(side, side, puzzle.Paper)
		for cell := range grid.Cells {
			if random.Float64() < density {
				grid.Cells[cell] = puzzle.Cell(1 + random.IntN(inks))
			}
		}
		if kind == "proofs" {
			if err := inkUntilUnique(ctx, grid, palette, random); err != nil {
				return nil, err
			}
		}
		trials[i] = trial{name: fmt.Sprintf("%s #%d", operand, i+1), puzzle: cluesOf(puzzle.NewNonogram(grid, palette))}
	}
	return trials, nil
}

// inkUntilUnique inks one cell after another, each where two solutions differ.
func inkUntilUnique(ctx context.Context, grid *puzzle.Grid, palette puzzle.Palette, random *rand.Rand) error {
	for {
		result, err := solve.Find(ctx, puzzle.NewNonogram(grid, palette), solve.Options{Limit: 2, Jobs: 1})
		if err != nil || len(result.Solutions) < 2 {
			return err
		}
		differences := puzzle.Differences(result.Solutions[0], result.Solutions[1])
		at := differences[random.IntN(len(differences))]
		grid.Set(at.Row, at.Col, puzzle.Cell(1+random.IntN(palette.InkCount())))
	}
}
