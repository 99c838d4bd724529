// Package grade measures and explains the reasoning that a nonogram needs.
//
// It solves as a person does. First come sweeps of line logic, which sweeps.go
// scores. If they stall, lookahead.go assumes one cell at a time. What that
// cannot finish needs search. steps.go takes the same road one deduction at a
// time, moves.go names the rule of each, and chain.go finds what an assumption's
// contradiction rests on. hint.go stops at the first cell.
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

// The lowest scores of a medium and of a hard puzzle.
const (
	MediumScore = 9
	HardScore   = 18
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
	points, err := sweepPoints(ctx, g, p)
	stalled := g.Undecided()
	switch {
	case err == nil && stalled == 0:
		return directGrade(score(points)), nil
	case err != nil || !lookahead:
		return puzzle.Grade{}, err
	}
	if err := Lookahead(ctx, g, storedIfRight(p)); err != nil {
		return puzzle.Grade{}, err
	}
	// A point for each per cent of the grid that each logic left undecided.
	points += 100 * 100 * (stalled + g.Undecided()) / (len(p.Rows) * len(p.Columns))
	if g.Undecided() > 0 {
		return puzzle.Grade{Logic: puzzle.Search, Difficulty: puzzle.Extreme, Score: score(points)}, nil
	}
	return puzzle.Grade{Logic: puzzle.Lookahead, Difficulty: puzzle.Expert, Score: score(points)}, nil
}

// score turns hundredths into a number with one decimal place.
func score(points int) float64 { return float64(points/10) / 10 }

func directGrade(score float64) puzzle.Grade {
	grade := puzzle.Grade{Logic: puzzle.Direct, Difficulty: puzzle.Easy, Score: score}
	if score >= HardScore {
		grade.Difficulty = puzzle.Hard
	} else if score >= MediumScore {
		grade.Difficulty = puzzle.Medium
	}
	return grade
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
