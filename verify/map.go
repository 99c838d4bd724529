package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	knightrival "github.com/puzzlepress/puzzlepress/internal/knight/rival"
	nonogramrival "github.com/puzzlepress/puzzlepress/internal/nonogram/rival"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// addMap adds Open and the map, as far as the options want them.
func (r *Report) addMap(ctx context.Context, p puzzle.Puzzle, options Options) error {
	switch {
	case options.Map:
	case options.NoGrade:
		return nil
	case r.Grade.Logic == puzzle.Direct:
		r.Open = new(0)
		return nil
	}
	reached := directly(ctx, p)
	m := directMap(p, reached)
	if reached != nil && !options.NoGrade {
		r.Open = new(m.Count(puzzle.MarkUnsettled))
	}
	if !options.Map || r.Verdict == None {
		return nil
	}
	r.Map = m
	return r.completeMap(ctx, p, reached != nil)
}

// directly returns what direct logic decides, or nil if it cannot finish. It is
// nearly always quick, so it gets a moment more even if the search has used up the time.
func directly(ctx context.Context, p puzzle.Puzzle) puzzle.Solution {
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = deadline.After(context.WithoutCancel(ctx), 100*time.Millisecond)
		defer cancel()
	}
	reached, _ := solve.Directly(ctx, p)
	return reached
}

// directMap marks the squares that direct logic has reached, and leaves the rest
// unsettled. If reached is nil, only the givens count.
func directMap(p puzzle.Puzzle, reached puzzle.Solution) *puzzle.Map {
	width, height := p.Size()
	m := &puzzle.Map{Width: width, Height: height, Marks: slices.Repeat([]puzzle.Mark{puzzle.MarkUnsettled}, width*height)}
	if reached == nil {
		reached = puzzle.Start(p)
	}
	switch reached := reached.(type) {
	case *puzzle.Grid:
		for i, cell := range reached.Cells {
			if cell != puzzle.Unknown {
				m.Marks[i] = puzzle.MarkDirect
			}
		}
	case *puzzle.Board:
		for i, step := range reached.Steps {
			if step == puzzle.Hole {
				m.Marks[i] = puzzle.MarkHole
			} else if step != puzzle.Empty {
				m.Marks[i] = puzzle.MarkDirect
			}
		}
	}
	return m
}

// rivalFinder returns a solution that differs from a known one on a square, or nil if there is none.
type rivalFinder interface {
	Find(ctx context.Context, square int) (puzzle.Solution, error)
}

func rivalsOf(ctx context.Context, p puzzle.Puzzle, known puzzle.Solution) (rivalFinder, error) {
	switch p := p.(type) {
	case *puzzle.Nonogram:
		return nonogramrival.New(ctx, p, known.(*puzzle.Grid))
	case *puzzle.Knight:
		return knightrival.New(p, known.(*puzzle.Board))
	}
	return nil, fmt.Errorf("a %s puzzle has no map", p.Kind())
}

// settle completes a direct map, as far as time allows, given one solution. The squares
// that are the same in every solution are what SAT solving calls the backbone.
//
// It asks of each unsettled square whether any solution differs there from the
// known one. Each that does settles all the squares on which it differs. A hard
// question must not hold up the easy ones, so each gets a slice of time, which
// grows whenever it runs out. The clock thus orders the work, but has no say in a finished map.
func settle(ctx context.Context, p puzzle.Puzzle, m *puzzle.Map, known puzzle.Solution) error {
	markSwaps(ctx, p, m, known)
	rivals, err := rivalsOf(ctx, p, known)
	if err != nil {
		return err
	}
	for slice := 25 * time.Millisecond; slices.Contains(m.Marks, puzzle.MarkUnsettled); {
		for square := range m.Marks {
			if m.Marks[square] != puzzle.MarkUnsettled {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			switch rival, err := findWithin(ctx, slice, rivals, square); {
			case outOfTime(err):
				slice += slice / 8
			case err != nil:
				return err
			case rival == nil:
				m.Marks[square] = puzzle.MarkFixed
			case p.Check(rival) != nil:
				return errors.New("internal error: the solver's answer is wrong")
			default:
				markDifferences(m, known, rival)
				markSwaps(ctx, p, m, rival)
			}
		}
	}
	return nil
}

func findWithin(ctx context.Context, slice time.Duration, rivals rivalFinder, square int) (puzzle.Solution, error) {
	ctx, cancel := deadline.After(ctx, slice)
	defer cancel()
	return rivals.Find(ctx, square)
}

// markSwaps marks the unsettled cells that four-cell swaps in a nonogram's solution show to vary.
func markSwaps(ctx context.Context, p puzzle.Puzzle, m *puzzle.Map, solution puzzle.Solution) {
	n, isNonogram := p.(*puzzle.Nonogram)
	if !isNonogram {
		return
	}
	var unsettled []int32
	for cell, mark := range m.Marks {
		if mark == puzzle.MarkUnsettled {
			unsettled = append(unsettled, int32(cell))
		}
	}
	for other := range search.Swaps(n, solution.(*puzzle.Grid), unsettled) {
		if markDifferences(m, solution, other); ctx.Err() != nil {
			return
		}
	}
}

func markDifferences(m *puzzle.Map, a, b puzzle.Solution) {
	for _, square := range puzzle.Differences(a, b) {
		m.Marks[square.Row*m.Width+square.Col] = puzzle.MarkVaries
	}
}

// completeMap settles what the report's verdict allows of its direct map. Unless direct
// logic has finished, no square can be said to lie beyond it.
func (r Report) completeMap(ctx context.Context, p puzzle.Puzzle, finished bool) error {
	m := r.Map
	if r.Verdict == Multiple {
		markDifferences(m, r.Solutions[0], r.Solutions[1])
	}
	switch {
	case !finished || !slices.Contains(m.Marks, puzzle.MarkUnsettled):
	case r.Verdict == Multiple:
		return settle(ctx, p, m, r.Solutions[0])
	case r.Verdict == Unique:
		for square, mark := range m.Marks {
			if mark == puzzle.MarkUnsettled {
				m.Marks[square] = puzzle.MarkFixed
			}
		}
	}
	return nil
}
