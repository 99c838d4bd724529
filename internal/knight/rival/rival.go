// Package rival finds solutions of a knight puzzle that differ from a known one
// on a chosen square, or proves that there are none.
package rival

import (
	"context"
	"errors"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Finder keeps what it has proved from one call to the next. It is for one goroutine.
type Finder struct {
	puzzle *puzzle.Knight
	known  *puzzle.Board
	state  *logic.State // what holds in every solution that has its odd steps on the known one's colour
}

// New returns a finder for a valid puzzle and one of its solutions.
func New(k *puzzle.Knight, known *puzzle.Board) (*Finder, error) {
	if err := logic.CheckSize(k.Board); err != nil {
		return nil, err
	}
	graph := logic.NewGraph(k.Board, k.Closed, logic.OddColours(known)[0])
	state := graph.NewState()
	if !state.Reset(graph.Read(k.Board)) || !state.Deduce(logic.Direct) {
		return nil, errors.New("internal error: direct logic rules out a solution")
	}
	return &Finder{puzzle: k, known: known, state: state}, nil
}

// Find returns a solution that differs from the known one on a square, given by
// its index in the board, or nil if there is none.
func (f *Finder) Find(ctx context.Context, cell int) (puzzle.Solution, error) {
	// Only a board without givens has solutions on both colours, and there this settles all of them.
	if back := reversed(f.known); f.puzzle.Board.Given() == 0 && back.Steps[cell] != f.known.Steps[cell] {
		return back, nil
	}
	square := 0
	for f.state.Place(square) != (puzzle.Square{Row: cell / f.known.Width, Col: cell % f.known.Width}) {
		square++
	}
	for _, step := range slices.Collect(f.state.Steps(square)) {
		if step == int(f.known.Steps[cell]) || !f.state.Allows(square, step) {
			continue
		}
		narrowed := &puzzle.Knight{Closed: f.puzzle.Closed, Board: f.state.Board(f.state.Numbers())}
		narrowed.Board.Steps[cell] = int32(step)
		switch found, err := search.Find(ctx, narrowed, search.Options{}); {
		case err != nil:
			return nil, err
		case len(found.Solutions) > 0:
			return found.Solutions[0], nil
		case !found.Complete:
			return nil, context.DeadlineExceeded
		}
		f.state.Forbid(square, step)
		f.state.Deduce(logic.Direct)
	}
	return nil, nil
}

// reversed returns a tour numbered from its other end.
func reversed(tour *puzzle.Board) *puzzle.Board {
	back, last := tour.Clone(), int32(tour.Squares())
	for cell, step := range tour.Steps {
		if step != puzzle.Hole {
			back.Steps[cell] = last + 1 - step
		}
	}
	return back
}
