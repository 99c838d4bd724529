package grade

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Steps lists the deductions of any puzzle, simplest first, and returns the grid
// that they reach. If that is not a solution, the last step places nothing and
// says whether the clues contradict each other or the logic has run out.
// Steps about one line share their Focus.
func Steps(ctx context.Context, p *puzzle.Nonogram) (steps []puzzle.Step, reached *puzzle.Grid, err error) {
	t := newTutor(p)
	for more := true; more; {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		if more, err = t.advance(ctx); err != nil {
			return nil, nil, err
		}
	}
	return t.steps, t.grid.Picture(), nil
}

// tutor solves a puzzle aloud.
type tutor struct {
	puzzle *puzzle.Nonogram
	grid   *line.Grid
	prober *prober // made at the first stall
	steps  []puzzle.Step
	played []link // the steps of direct logic, as data
	moves  []move // the simplest of each line, unless stale
	stale  []bool
	focus  [][]puzzle.Square
	// Where the eye rests: the latest line, and a cell that it changed.
	lastLine, lastCell int
}

func newTutor(p *puzzle.Nonogram) *tutor {
	g := line.New(p)
	t := &tutor{puzzle: p, grid: g, moves: make([]move, g.Lines()), stale: make([]bool, g.Lines()), focus: make([][]puzzle.Square, g.Lines())}
	for l := range t.stale {
		t.stale[l] = true
	}
	return t
}

// advance adds a step, and reports whether another may follow.
func (t *tutor) advance(ctx context.Context) (more bool, err error) {
	best, bestRank := 0, 0
	for l := range t.moves {
		if t.stale[l] {
			t.moves[l], t.stale[l] = t.simplestMove(l), false
		}
		if rank := t.rank(l); l == 0 || rank < bestRank {
			best, bestRank = l, rank
		}
	}
	switch m := t.moves[best]; {
	case m.rule == impossible:
		t.steps = append(t.steps, t.explain(best, m))
		return false, nil
	case m.rule != noMove:
		t.play(best, m)
		return true, nil
	case t.grid.Undecided() == 0:
		return false, nil
	}
	return t.lookAhead(ctx)
}

// rank orders lines by the simplicity of their moves, and then by how far the eye must travel.
func (t *tutor) rank(l int) int {
	height, at := len(t.puzzle.Rows), t.square(t.lastCell)
	distance := max(l-at.Row, at.Row-l)
	if l >= height {
		distance = max(l-height-at.Col, at.Col-(l-height))
	}
	if l != t.lastLine {
		distance++
	}
	return int(t.moves[l].rule)*(puzzle.MaxNonogramSide+1) + distance
}

// play writes a line's move into the grid.
func (t *tutor) play(l int, m move) {
	step, mark := t.explain(l, m), t.grid.Mark()
	t.apply(l, m.deductions)
	t.played = append(t.played, link{l, m.deductions})
	t.lastLine, step.Placed = l, t.note(mark)
	t.steps = append(t.steps, step)
}

// note takes in the changes since a mark, and returns the cells that they decided.
func (t *tutor) note(mark int) (placed []puzzle.Placement) {
	for _, change := range t.grid.Changes(mark) {
		t.lastCell = t.grid.Cell(change)
		t.stale[change.Row], t.stale[len(t.puzzle.Rows)+int(change.Col)] = true, true
		if value := t.grid.Value(t.lastCell); value != puzzle.Unknown {
			placed = append(placed, puzzle.Placement{Square: t.square(t.lastCell), Cell: value})
		}
	}
	return placed
}

// lookAhead rules out one value by assuming it, or says that none can be.
func (t *tutor) lookAhead(ctx context.Context) (more bool, err error) {
	r, found, err := t.shortRefutation(ctx)
	if err != nil {
		return false, err
	}
	if !found {
		t.steps = append(t.steps, words.Step(puzzle.Search, "stalled", words.New("step.stalled").Int("count", t.grid.Undecided())))
		return false, nil
	}
	chain, mark := t.explainChain(r), t.grid.Mark()
	t.grid.Restrict(r.cell, ^line.Only(r.value))
	outcome := words.New("step.value.not").With("value", t.valueName(r.value))
	if value := t.grid.Value(r.cell); value != puzzle.Unknown {
		outcome = t.valueName(value)
	}
	step := words.Step(puzzle.Lookahead, "lookahead", words.New("step.lookahead").With("square", words.Square(t.square(r.cell))).
		With("value", t.valueName(r.value)).With("chain", words.Sentences(chain)).With("outcome", outcome))
	step.Focus, step.Line, step.Chain, step.Placed = []puzzle.Square{t.square(r.cell)}, new(t.lineAt(r.failed)), chain, t.note(mark)
	t.steps = append(t.steps, step)
	return true, nil
}

// proof is a refutation with its chain.
type proof struct {
	refutation
	links  []link
	failed int // the line whose clue can no longer be met
}

// shortRefutation returns the shortest of the first few refutations after the latest cell.
func (t *tutor) shortRefutation(ctx context.Context) (best proof, found bool, err error) {
	const choices = 16
	if t.prober == nil {
		t.prober = newProber(t.grid, nil)
	}
	t.prober.forget()
	cells := len(t.prober.harmless)
	for choice, passed := 0, 0; choice < choices; choice++ {
		r, ok, err := t.prober.next(ctx, t.lastCell+passed, cells-passed)
		if !ok {
			return best, found, err
		}
		if links, failed := t.chain(r); !found || len(links) < len(best.links) {
			best, found = proof{r, links, failed}, true
		}
		passed = (r.cell-t.lastCell+cells)%cells + 1
	}
	return best, found, nil
}

func (t *tutor) square(cell int) puzzle.Square {
	width := len(t.puzzle.Columns)
	return puzzle.Square{Row: cell / width, Col: cell % width}
}

func (t *tutor) squares(l int) []puzzle.Square {
	if t.focus[l] == nil {
		first, stride, length := t.grid.Span(l)
		t.focus[l] = make([]puzzle.Square, length)
		for i := range length {
			t.focus[l][i] = t.square(first + i*stride)
		}
	}
	return t.focus[l]
}

func (t *tutor) clue(l int) puzzle.Clue {
	if height := len(t.puzzle.Rows); l >= height {
		return t.puzzle.Columns[l-height]
	}
	return t.puzzle.Rows[l]
}
