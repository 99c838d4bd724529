// Package grade measures and explains the reasoning that a nonogram needs.
//
// It solves as a person does. First come sweeps of line logic, which sweeps.go
// scores. If they stall, lookahead.go assumes one cell at a time. What that
// cannot finish needs search. steps.go takes the same road one deduction at a
// time, and moves.go puts each into words.
//
// Both kinds of logic reach the same grid in whatever order they work, and the
// score depends on no order within a sweep. So a turned or mirrored puzzle has
// exactly the same grade. Scores are summed as integers, to be equal on every machine.
//
// All functions expect a valid puzzle, and may be called from any number of goroutines.
package grade

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The lowest scores of a medium and of a hard puzzle.
const (
	MediumScore = 10
	HardScore   = 17
)

// ErrNoSolution is the error of a puzzle whose clues contradict each other.
var ErrNoSolution = errors.New("the puzzle has no solution")

// grids spares a generator, which grades thousands of puzzles a second, from allocating.
var grids = sync.Pool{New: func() any { return new(line.Grid) }}

// Grade grades a puzzle that is known to have one solution.
func Grade(ctx context.Context, p *puzzle.Nonogram) (puzzle.Grade, error) {
	g := grids.Get().(*line.Grid)
	defer grids.Put(g)
	grade, err := Direct(ctx, g, p)
	if err != nil || grade.Logic == puzzle.Direct {
		return grade, err
	}
	var solution *puzzle.Grid
	if p.Check(p.Answer()) == nil {
		solution = p.Solution
	}
	return Deeper(ctx, g, solution, grade)
}

// Direct loads p into g and grades it by line logic. If that stalls, g is left
// there, and the grade holds only the score so far.
func Direct(ctx context.Context, g *line.Grid, p *puzzle.Nonogram) (puzzle.Grade, error) {
	points, err := sweepPoints(ctx, g, p)
	grade := puzzle.Grade{Score: float64(points/10) / 10}
	if err != nil || g.Undecided() > 0 {
		return grade, err
	}
	grade.Logic, grade.Difficulty = puzzle.Direct, puzzle.Easy
	if grade.Score >= HardScore {
		grade.Difficulty = puzzle.Hard
	} else if grade.Score >= MediumScore {
		grade.Difficulty = puzzle.Medium
	}
	return grade, nil
}

// Deeper finishes the grade of a puzzle on which [Direct] stalled, and leaves g
// where lookahead ends. The solution may be nil; it only saves time.
func Deeper(ctx context.Context, g *line.Grid, solution *puzzle.Grid, stalled puzzle.Grade) (puzzle.Grade, error) {
	grade := puzzle.Grade{Logic: puzzle.Lookahead, Difficulty: puzzle.Expert}
	left := g.Undecided()
	if err := Lookahead(ctx, g, solution); err != nil {
		return puzzle.Grade{}, err
	}
	if g.Undecided() > 0 {
		grade.Logic, grade.Difficulty = puzzle.Search, puzzle.Extreme
		left += g.Undecided()
	}
	// A point for each per cent of the grid that each weaker logic left undecided.
	width, height := g.Size()
	grade.Score = float64(int(math.Round(stalled.Score*10))+1000*left/(width*height)) / 10
	return grade, nil
}

// Stall returns what line logic alone decides, with [puzzle.Unknown] elsewhere.
// If the clues contradict each other, it is what was decided until that showed.
func Stall(ctx context.Context, p *puzzle.Nonogram) (*puzzle.Grid, error) {
	g := line.New(p)
	if err := Propagate(ctx, g); err != nil && !errors.Is(err, ErrNoSolution) {
		return nil, err
	}
	return g.Picture(), nil
}

// Propagate runs line logic on g, and tells a contradiction from the end of ctx.
func Propagate(ctx context.Context, g *line.Grid) error {
	g.Stop = ctx.Done()
	if !g.Propagate() {
		return cmp.Or(ctx.Err(), ErrNoSolution)
	}
	return ctx.Err()
}
