// Package grade measures and explains the reasoning that a nonogram needs.
//
// It solves as a person does. First come sweeps of line logic, which sweeps.go
// scores. If they stall, lookahead.go assumes one cell at a time. What that
// cannot finish needs search. steps.go takes the same road one deduction at a
// time, moves.go names the rule of each, and chain.go finds what an assumption's
// contradiction rests on. hint.go stops at the first cell. people.go turns the
// sweeps into a difficulty and a solving time.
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
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrNoSolution is the error of a puzzle whose clues contradict each other.
var ErrNoSolution = errors.New("the puzzle has no solution")

// grids spares a generator, which grades thousands of puzzles a second, from allocating.
var grids = sync.Pool{New: func() any { return new(line.Grid) }}

// Grade grades a puzzle that is known to have one solution.
func Grade(ctx context.Context, p *puzzle.Nonogram) (puzzle.Grade, error) {
	g := grids.Get().(*line.Grid)
	defer grids.Put(g)
	return UpTo(ctx, g, p, true)
}

// UpTo loads p into g, grades it, and leaves g where the logic ends. Without
// lookahead, a puzzle on which line logic stalls gets the zero grade.
func UpTo(ctx context.Context, g *line.Grid, p *puzzle.Nonogram, lookahead bool) (puzzle.Grade, error) {
	work, err := sweepAll(ctx, g, p)
	stalled := g.Undecided()
	switch {
	case err == nil && stalled == 0:
		score := score(work.points)
		return puzzle.Grade{Logic: puzzle.Direct, Difficulty: Difficulty(p, score, Side(p)), Score: score, Minutes: minutes(p, work, 0, 0)}, nil
	case err != nil || !lookahead:
		return puzzle.Grade{}, err
	}
	if err := Lookahead(ctx, g, storedIfRight(p)); err != nil {
		return puzzle.Grade{}, err
	}
	// A point for each per cent of the grid that each logic left undecided.
	points := work.points + 100*100*(stalled+g.Undecided())/(len(p.Rows)*len(p.Columns))
	grade := puzzle.Grade{Logic: puzzle.Lookahead, Difficulty: puzzle.Expert, Score: score(points), Minutes: minutes(p, work, stalled, g.Undecided())}
	if g.Undecided() > 0 {
		grade.Logic, grade.Difficulty = puzzle.Search, puzzle.Extreme
	}
	return grade, nil
}

// score turns hundredths into a number with one decimal place.
func score(points int) float64 { return float64(points/10) / 10 }

// Stall returns what line logic alone decides, with [puzzle.Unknown] elsewhere.
// If the clues contradict each other, it is what was decided until that showed.
func Stall(ctx context.Context, p *puzzle.Nonogram) (*puzzle.Grid, error) {
	g := grids.Get().(*line.Grid)
	defer grids.Put(g)
	g.Load(p)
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
