package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/repair"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// RepairMode says how to make an unfair picture fair. The zero value is [RepairPixels].
type RepairMode string

// The ways to repair.
const (
	// RepairPixels changes few cells, where they show least, and adds no givens.
	RepairPixels RepairMode = "pixels"
	// RepairGivens keeps the picture, and prints a few cells in advance.
	RepairGivens RepairMode = "givens"
	// RepairNone changes nothing: an unfair picture gives an [*UnfairError].
	RepairNone RepairMode = "none"
)

func (m RepairMode) validate() error {
	switch m {
	case "", RepairPixels, RepairGivens, RepairNone:
		return nil
	}
	return fmt.Errorf("%q is not a way to repair: use pixels, givens or none", string(m))
}

// RepairOptions steer [Repair]. The zero value changes pixels.
type RepairOptions struct {
	Mode RepairMode
	// Seed picks among repairs that are about as good.
	Seed uint64
	// Lock is a grid of the puzzle's size with ink on each cell that must not change. It may be nil.
	Lock *puzzle.Grid
	// Difficulty may be [puzzle.Expert], which lets the result need lookahead, and so often changes less.
	Difficulty puzzle.Difficulty
}

// prepare returns a copy of p that stores the picture to repair, and how to repair it.
func (o RepairOptions) prepare(ctx context.Context, p *puzzle.Nonogram) (*puzzle.Nonogram, repair.Options, error) {
	how := repair.Options{Lookahead: o.Difficulty == puzzle.Expert, Thorough: true}
	if err := cmp.Or(p.Validate(), o.Mode.validate()); err != nil {
		return nil, how, err
	}
	if o.Difficulty != puzzle.Ungraded && !how.Lookahead {
		return nil, how, fmt.Errorf("repair does not steer towards %s: the only difficulty that it takes is expert, which allows lookahead", o.Difficulty)
	}
	if width, height := p.Size(); o.Lock != nil {
		if o.Lock.Width != width || o.Lock.Height != height || len(o.Lock.Cells) != width*height {
			return nil, how, fmt.Errorf("the lock is %dx%d, but the puzzle is %dx%d", o.Lock.Width, o.Lock.Height, width, height)
		}
		for _, cell := range o.Lock.Cells {
			how.Locked = append(how.Locked, cell != puzzle.Paper && cell != puzzle.Unknown)
		}
	}
	drawn := *p
	if p.Check(p.Answer()) != nil {
		found, err := solve.Find(ctx, p, solve.Options{})
		if err != nil {
			return nil, how, err
		}
		if len(found.Solutions) == 0 {
			return nil, how, &NoSolutionError{Reason: found.Reason}
		}
		drawn.Solution = found.Solutions[0].(*puzzle.Grid)
	}
	return &drawn, how, nil
}

// LockedError says that the locked cells leave no repair.
type LockedError struct {
	Reason string // in plain words; the wording may change between releases
}

func (e *LockedError) Error() string { return "the locks leave no repair: " + e.Reason }

// explainLocks turns the error of a repair that its locks defeated into a [*LockedError], and passes on any other.
func explainLocks(ctx context.Context, p *puzzle.Nonogram, how repair.Options, err error) error {
	if !errors.Is(err, repair.ErrImpossible) && !errors.Is(err, repair.ErrNotFound) {
		return err
	}
	reached, stallErr := grade.Stall(ctx, p)
	if stallErr != nil {
		return stallErr
	}
	open, locked := 0, 0
	for cell, value := range reached.Cells {
		if value == puzzle.Unknown {
			if open++; how.Locked != nil && how.Locked[cell] {
				locked++
			}
		}
	}
	reason := words.New("locks.not-found")
	if errors.Is(err, repair.ErrImpossible) {
		reason = words.New("locks.impossible")
	}
	return &LockedError{Reason: words.New("locks.reason").Int("open", open).Int("locked", locked).With("outcome", reason).String()}
}

// UnfairError reports a picture that needs repair, under [RepairNone].
type UnfairError struct {
	// Puzzle has the picture's clues, and stores the picture as its solution.
	Puzzle *puzzle.Nonogram
	// Reached is as far as logic gets, with [puzzle.Unknown] in the Undecided cells.
	Reached   *puzzle.Grid
	Undecided int
}

func (e *UnfairError) Error() string {
	return fmt.Sprintf("the picture is not a fair puzzle: %d of its %d cells cannot be decided without guessing", e.Undecided, len(e.Reached.Cells))
}

// NoSolutionError says that a puzzle cannot be repaired, because no picture fits its clues.
type NoSolutionError struct {
	Reason string // in plain words; the wording may change between releases
}

func (e *NoSolutionError) Error() string {
	return "there is no picture to repair, because the clues have no solution: " + e.Reason
}

// Repair returns a puzzle that line logic solves, and whose picture is close to that
// of p. It keeps the metadata, palette and givens, and states the new grade.
// A puzzle that line logic already solves comes back with no changes. Where it can,
// repair keeps a mirror symmetry, and leaves eyes and other small separate marks alone.
// If the locks leave no repair, the error is a [*LockedError].
//
// The picture is the stored solution. If there is none that fits the clues,
// Repair searches for one until ctx ends, and says so in [Made.Warning] unless
// there was no doubt. If the clues have no solution, the error is a [*NoSolutionError].
func Repair(ctx context.Context, p *puzzle.Nonogram, options RepairOptions) (Made, error) {
	ctx = deadline.Heed(ctx)
	drawn, how, err := options.prepare(ctx, p)
	if err != nil {
		return Made{}, err
	}
	made, err := mend(ctx, drawn, options.Mode, options.Seed, how)
	if err == nil {
		err = prove(ctx, made.Puzzle)
	}
	if err != nil {
		return Made{}, explainLocks(ctx, drawn, how, err)
	}
	fair := made.Puzzle.(*puzzle.Nonogram)
	fair.Difficulty, fair.Score, fair.Minutes = made.Grade.Difficulty, made.Grade.Score, made.Grade.Minutes
	if doubt := doubtAbout(p, len(made.Changes) > 0); !doubt.IsZero() {
		made.warn(doubt)
	}
	return made, nil
}

// doubtAbout warns that the picture taken for p may not be the one meant, if so.
func doubtAbout(p *puzzle.Nonogram, unfair bool) words.Message {
	switch fault := p.Check(p.Answer()); {
	case fault != nil && p.Solution != nil:
		return words.New("warn.wrong-solution").Text("fault", fault.Error())
	case fault != nil && unfair:
		return words.New("warn.no-solution")
	}
	return words.Message{}
}

// mend makes a fair puzzle from one whose stored solution fits it.
func mend(ctx context.Context, p *puzzle.Nonogram, mode RepairMode, seed uint64, how repair.Options) (Made, error) {
	if mode == RepairNone {
		return unmended(ctx, p, how.Lookahead)
	}
	how.Givens = mode == RepairGivens
	fair, grade, err := repair.Fair(ctx, p, rng.New(seed), how)
	if err != nil {
		return Made{}, err
	}
	made := Made{Puzzle: fair, Grade: grade, Original: p.Solution.Clone(), Changes: changes(p, fair)}
	if redrawn, ink := len(made.Changes), inked(p.Solution); !how.Givens && redrawn > max(ink/4, 4) {
		made.warn(words.New("warn.redrawn").Int("count", redrawn).Int("filled", ink))
	}
	return made, nil
}

// unmended returns p itself with its grade, or an [*UnfairError].
func unmended(ctx context.Context, p *puzzle.Nonogram, lookahead bool) (Made, error) {
	var g line.Grid
	graded, err := grade.UpTo(ctx, &g, p, lookahead)
	if err != nil {
		return Made{}, err
	}
	if g.Undecided() > 0 {
		return Made{}, &UnfairError{Puzzle: p, Reached: g.Picture(), Undecided: g.Undecided()}
	}
	return Made{Puzzle: p, Grade: graded, Original: p.Solution.Clone()}, nil
}

func changes(before, after *puzzle.Nonogram) (list []Change) {
	given := func(p *puzzle.Nonogram, cell int) bool {
		return p.Givens != nil && p.Givens.Cells[cell] != puzzle.Unknown
	}
	width := before.Solution.Width
	for cell, from := range before.Solution.Cells {
		change := Change{
			Square: puzzle.Square{Row: cell / width, Col: cell % width},
			From:   from, To: after.Solution.Cells[cell], Given: given(after, cell) && !given(before, cell),
		}
		if change.Given || change.From != change.To {
			list = append(list, change)
		}
	}
	return list
}
