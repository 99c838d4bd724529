package grade

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Steps returns deductions that a person could follow on any valid puzzle, always
// by the simplest rule that applies, and the board that they reach. If they do not
// fill it, the last step says why: a contradiction, or lookahead has stalled.
//
// If the context ends, it returns the steps so far with the context's error.
func Steps(ctx context.Context, k *puzzle.Knight) (steps []puzzle.Step, reached *puzzle.Board, err error) {
	return stepsFor(ctx, k, len(k.Board.Steps))
}

// Next returns the simplest step that writes a number in a puzzle that has a solution, after
// the links and trials that it rests on. It returns nil if logic finds none.
func Next(ctx context.Context, k *puzzle.Knight) ([]puzzle.Step, error) {
	steps, _, err := stepsFor(ctx, k, 1)
	if err != nil || len(steps) == 0 || steps[len(steps)-1].Placed == nil {
		return nil, err
	}
	return steps, nil
}

// Reveal returns a step that gives away a number of the one solution, where no logic finds any.
func Reveal(square puzzle.Square, number int) puzzle.Step {
	step := stepOf(puzzle.Search, "reveal", []puzzle.Square{square}, words.New("tour.reveal").Int("number", number).With("square", words.Square(square)))
	step.Placed = []puzzle.Placement{{Square: square, Number: number}}
	return step
}

// stepsFor is [Steps], but stops once it has written the numbers wanted.
func stepsFor(ctx context.Context, k *puzzle.Knight, wanted int) (steps []puzzle.Step, reached *puzzle.Board, err error) {
	if reason := search.Obstacle(k); !reason.IsZero() {
		return []puzzle.Step{noSolution(puzzle.Direct, reason, nil)}, k.Board.Clone(), nil
	}
	if logic.IsFinished(k.Board) {
		return nil, k.Board.Clone(), nil
	}
	if k.Board.Given() == 0 && k.Board.Squares() > 1 {
		return []puzzle.Step{words.Step(puzzle.Search, "no-givens", words.New("tour.no-givens"))}, k.Board.Clone(), nil
	}
	state, ok, err := logic.Load(k)
	if err != nil {
		return nil, nil, err
	}
	if !ok {
		return []puzzle.Step{noSolution(puzzle.Direct, words.New("no-tour.colours"), nil)}, k.Board.Clone(), nil
	}
	t := newTutor(state)
	for empty := state.Empty(); t.known.Empty() > max(empty-wanted, 0) && ctx.Err() == nil && t.advance(ctx); {
	}
	if t.known.Empty() > 0 {
		err = ctx.Err()
	}
	return t.steps, t.known.Board(t.known.Numbers()), err
}

// tutor works through a puzzle as a person would.
type tutor struct {
	known       *logic.State // the numbers, drawn links and refuted placements that the steps have stated
	work        *logic.State // known, and what follows from it without writing or drawing
	plain       *logic.State // what follows from the numbers alone, by counting moves
	trial       *logic.State
	chain       *logic.Chain
	steps       []puzzle.Step
	last        int // the number written last, near which the next is sought first
	lookedAhead bool
}

func newTutor(state *logic.State) *tutor {
	return &tutor{known: state, work: state.NewState(), plain: state.NewState(), trial: state.NewState(), chain: state.NewChain(), last: 1}
}

// advance adds at least one step, and reports whether more may follow.
func (t *tutor) advance(ctx context.Context) bool {
	t.chain.Reset(t.known.Numbers())
	if t.byNeighbours() {
		return true
	}
	t.plain.Reset(t.known.Numbers())
	if !t.plain.Deduce(logic.Routes) {
		return t.contradict(t.plain)
	}
	if finds := t.singles(t.plain); len(finds) > 0 {
		t.write(t.sayRoute(finds[0]), finds[0])
		return true
	}
	if !t.refresh() {
		return t.contradict(t.work)
	}
	if finds := t.singles(t.work); len(finds) > 0 {
		t.byElimination(finds)
		return true
	}
	if t.byLinks(ctx) || t.byTrials(ctx) {
		return true
	}
	if ctx.Err() == nil {
		t.steps = append(t.steps, t.sayStalled())
	}
	return false
}

// refresh works out what follows from the known, and reports whether that is free of contradiction.
func (t *tutor) refresh() bool {
	t.work.Copy(t.known)
	return t.work.Deduce(logic.Linking)
}

func (t *tutor) contradict(state *logic.State) bool {
	level := puzzle.Direct
	if t.lookedAhead {
		level = puzzle.Lookahead
	}
	t.steps = append(t.steps, noSolution(level, state.Contradiction(), faultFocus(state)))
	return false
}

// find is a number on a square.
type find struct {
	placement
	onlyStep bool // the square has no other step, whereas usually the step has no other square
}

func (t *tutor) write(step puzzle.Step, f find) {
	step.Placed = []puzzle.Placement{{Square: t.known.Place(f.square), Number: f.step}}
	t.steps = append(t.steps, step)
	t.last = f.step
	t.known.Put(f.square, f.step)
}

// missing returns the steps not yet written, those nearest the last one written first.
func (t *tutor) missing() []int {
	var steps []int
	for distance := range t.known.Squares {
		for _, step := range slices.Compact([]int{t.last + distance, t.last - distance}) {
			if step >= 1 && step <= t.known.Squares && t.chain.Square(step) < 0 {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func (t *tutor) byNeighbours() bool {
	for _, step := range t.missing() {
		if square := t.chain.Only(step); square >= 0 {
			f := find{placement: placement{square, step}}
			t.write(t.sayNeighbour(f), f)
			return true
		}
	}
	return false
}

// byElimination writes the one of some numbers whose rivals are the quickest to dismiss.
func (t *tutor) byElimination(finds []find) {
	if at := slices.IndexFunc(finds, func(f find) bool { return t.linkedTo(f) != 0 }); at >= 0 {
		t.write(t.sayLinked(finds[at]), finds[at])
		return
	}
	d := t.newDocket()
	f := slices.MinFunc(finds, func(a, b find) int { return len(d.argument(d.rivals(a))) - len(d.argument(d.rivals(b))) })
	t.write(t.sayEliminated(d, f), f)
}

// singles lists the numbers that a settled state forces, simplest first: those that
// have one square before squares that have one number, and then by the length of their gap.
func (t *tutor) singles(state *logic.State) []find {
	var oneSquare, oneStep []find
	var squares []int
	for _, step := range t.missing() {
		if squares = state.SquaresFor(squares[:0], step); len(squares) == 1 && state.Numbers()[squares[0]] == 0 {
			oneSquare = append(oneSquare, find{placement: placement{squares[0], step}})
		}
	}
	for square, number := range state.Numbers() {
		if number == 0 && state.StepCount(square) == 1 {
			oneStep = append(oneStep, find{placement{square, state.FirstStep(square)}, true})
		}
	}
	for _, finds := range [][]find{oneSquare, oneStep} {
		slices.SortStableFunc(finds, func(a, b find) int { return t.chain.Gap(a.step).Length - t.chain.Gap(b.step).Length })
	}
	return append(oneSquare, oneStep...)
}
