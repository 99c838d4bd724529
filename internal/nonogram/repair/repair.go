// Package repair changes a nonogram until logic solves it, and steers its grade.
//
// Both repairs run the logic until it stalls, and then look among the undecided
// cells for the change that lets it decide most: pixels.go redraws cells, and
// givens.go prints them in advance. Afterwards they take back the changes that
// later ones made needless. steer.go moves a fair puzzle towards a difficulty.
//
// A real picture keeps its mirror symmetry and its small separate marks wherever
// some repair allows that (limits.go). Where such limits or the caller's locks rule out
// the usual changes, localsearch.go looks further. suggest.go offers a repair one edit at a time.
//
// Without locks, repair always ends with a fair puzzle. Optional work is bounded by a count of
// lines solved, never by the clock, so a seed always gives the same result.
// The puzzle given is never changed.
package repair

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options say what to repair for, and how.
type Options struct {
	// Lookahead lets a fair puzzle need lookahead. Otherwise line logic must solve it.
	Lookahead bool
	// Target is the difficulty to steer towards, if any.
	Target puzzle.Difficulty
	// Givens keeps the picture, and adds givens in place of redrawing cells.
	Givens bool
	// Abstract says that the picture shows nothing, so that the first change that
	// helps will do, and steering may redraw as much as it needs, even with Givens.
	Abstract bool
	// Cost says how much a change to each cell would show. It may be nil.
	Cost []uint8
	// Locked says which cells must not be redrawn. It may be nil. If the locks leave
	// no repair, the error is [ErrImpossible] or [ErrNotFound].
	Locked []bool
	// Thorough looks four times as long for a repair that shows less.
	Thorough bool
}

// Fair returns a fair puzzle whose picture is close to that of p, and its grade,
// which may miss the target. The puzzle has p's metadata, palette and givens.
// The clues of p are not read, and may be missing.
func Fair(ctx context.Context, p *puzzle.Nonogram, random *rand.Rand, options Options) (*puzzle.Nonogram, puzzle.Grade, error) {
	w := newWorkshop(p, random, options)
	defer workshops.Put(w)
	mend := func(ctx context.Context) error { return w.redrawWithin(ctx, w.limitsToTry()) }
	if options.Givens {
		mend = w.reveal
	}
	if err := mend(ctx); err != nil {
		return nil, puzzle.Grade{}, err
	}
	err := w.steer(ctx)
	return w.puzzle, w.grade, err
}

var workshops = sync.Pool{New: func() any { return new(workshop) }}

// newWorkshop starts on a puzzle. The caller puts the workshop back in its pool.
func newWorkshop(p *puzzle.Nonogram, random *rand.Rand, options Options) *workshop {
	w := workshops.Get().(*workshop)
	w.Options, w.limits, w.original, w.random = options, limits{fixed: options.Locked}, p, random
	w.begin(p.Solution)
	w.grid.Solved, w.lineCost = 0, lineCost(w.puzzle)
	w.budget, w.marks = budget{rounds: 24, work: 400_000}, nil
	if options.Thorough {
		w.budget = budget{rounds: 96, work: 1_600_000}
	}
	if !options.Abstract {
		w.marks = smallMarks(p.Solution)
	}
	return w
}

// budget bounds the search for a better repair.
type budget struct {
	rounds int
	work   int64
}

// workshop holds one puzzle under repair.
type workshop struct {
	Options
	limits
	random   *rand.Rand
	original *puzzle.Nonogram
	puzzle   *puzzle.Nonogram // its clues always fit its solution, and are loaded in grid
	grade    puzzle.Grade     // as of the latest call of solve
	grid     line.Grid
	lineCost int64
	budget   budget
	marks    []bool // by cell, the original's [smallMarks]; may be nil

	open    []int  // holds every undecided cell, and some that no longer are
	redrawn []bool // by cell
	stroke  []edit // scratch
}

// begin starts on a copy of the original puzzle with another picture, which it copies and edits.
func (w *workshop) begin(picture *puzzle.Grid, edits ...edit) {
	picture = picture.Clone()
	for _, e := range edits {
		picture.Cells[e.cell] = e.value
	}
	w.puzzle = puzzle.NewNonogram(picture, w.original.Palette)
	w.puzzle.Meta, w.puzzle.Givens = w.original.Meta, w.original.Givens.Clone()
}

// looksAhead reports whether to go on by lookahead where line logic has stalled.
// Over a large area that takes too long, for the program as for a person.
func (w *workshop) looksAhead() bool {
	const mostUndecided = 2500
	return w.Lookahead && w.grid.Undecided() > 0 && w.grid.Undecided() <= mostUndecided
}

// solve grades the puzzle from its clues, and reports whether the logic finished it.
func (w *workshop) solve(ctx context.Context) (fair bool, err error) {
	w.grade, err = grade.UpTo(ctx, &w.grid, w.puzzle, false)
	if err == nil && w.looksAhead() {
		w.grade, err = grade.UpTo(ctx, &w.grid, w.puzzle, true)
	}
	return err == nil && w.grid.Undecided() == 0, err
}

// carryOn takes the logic as far as it goes from the present state of the grid.
func (w *workshop) carryOn(ctx context.Context) error {
	if err := grade.Propagate(ctx, &w.grid); err != nil || !w.looksAhead() {
		return err
	}
	return grade.Lookahead(ctx, &w.grid, w.puzzle.Solution)
}

// work returns the lines solved so far, each counted by what it costs.
func (w *workshop) work() int64 { return w.grid.Solved * w.lineCost }

// lineCost is 1 for the lines of a usual puzzle, and more for long lines with many blocks.
func lineCost(p *puzzle.Nonogram) int64 {
	blocks := 0
	for _, clue := range p.Rows {
		blocks += len(clue)
	}
	width, height := p.Size()
	return int64(1 + blocks*(1+max(width, height)/32)/(8*height))
}

// haste is 0 for nearly all puzzles. It rises by one each time that the work
// doubles beyond what is usual, and makes repair coarser, so that it ends in good time.
func (w *workshop) haste() int {
	const usualWork = 2_000_000
	return bits.Len64(uint64(w.work() / usualWork))
}

// stride returns the fewest cells to change at once: 1, unless in great haste.
func (w *workshop) stride() int { return 1 << (2 * min(max(w.haste()-1, 0), 8)) }

// listOpen lists the cells that the logic has left undecided.
func (w *workshop) listOpen() {
	w.open = w.open[:0]
	for cell := range w.puzzle.Solution.Cells {
		if !w.grid.Candidates(cell).Decided() {
			w.open = append(w.open, cell)
		}
	}
}

// sample yields the undecided cells in a random order, and drops decided ones from the list.
func (w *workshop) sample(yield func(cell int) bool) {
	for i := 0; i < len(w.open); {
		j, last := i+w.random.IntN(len(w.open)-i), len(w.open)-1
		cell := w.open[j]
		if w.grid.Candidates(cell).Decided() {
			w.open[j], w.open = w.open[last], w.open[:last]
			continue
		}
		w.open[i], w.open[j] = cell, w.open[i]
		if i++; !yield(cell) {
			return
		}
	}
}

// choices returns how many helpful changes to compare before making one.
func (w *workshop) choices() int {
	if w.Abstract {
		return 2
	}
	unhurried := min(max(200_000/len(w.puzzle.Solution.Cells), 16), 256)
	return max(unhurried>>(2*w.haste()), 1)
}
