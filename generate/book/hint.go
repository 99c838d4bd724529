package book

import (
	"cmp"
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// A solver gets stuck where much is still open and the way on is hard to see. So
// the puzzle is worked through, and each step that writes something is rated:
//
//	squares still open x effort of the reasoning / lines that offer any move
//
// The hints are the steps that rate highest. Each says only what to write, since
// its reason would lean on marks that the reader, who came another way, may lack.

func (m *maker) addHints(ctx context.Context) error {
	if !m.recipe.Hints {
		return nil
	}
	for _, section := range m.book.Sections {
		hint := func(ctx context.Context, i int) error {
			entry := &section.Entries[i]
			deduction, err := solve.Deduce(ctx, entry.Puzzle)
			entry.Steps = hintsFor(*entry, deduction.Steps)
			return err
		}
		for err := range batch.Map(ctx, m.options.Jobs, batch.Count(len(section.Entries)), hint) {
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// ratedStep is a step that writes something.
type ratedStep struct {
	puzzle.Step
	open   int // squares, before it is taken
	rating float64
}

// hintsFor returns two hints or, for a hard puzzle, three, in the order that they are needed.
func hintsFor(e Entry, steps []puzzle.Step) (hints []puzzle.Step) {
	rated, most := rate(e.Puzzle, steps), 2
	if len(rated) == 0 {
		return nil
	}
	if e.Grade.Difficulty >= puzzle.Hard {
		most = 3
	}
	apart := rated[0].open / 8 // or two hints would help at one place
	slices.SortStableFunc(rated, func(a, b ratedStep) int { return cmp.Compare(b.rating, a.rating) })
	var chosen []ratedStep
	for _, step := range rated {
		near := func(other ratedStep) bool { return max(other.open-step.open, step.open-other.open) <= apart }
		if len(chosen) < most && !slices.ContainsFunc(chosen, near) {
			chosen = append(chosen, step)
		}
	}
	slices.SortFunc(chosen, func(a, b ratedStep) int { return b.open - a.open })
	for _, step := range chosen {
		hints = append(hints, brief(e.Puzzle, step.Step))
	}
	return hints
}

func rate(p puzzle.Puzzle, steps []puzzle.Step) (rated []ratedStep) {
	open, choices := 0, func([]puzzle.Placement) int { return 1 }
	switch p := p.(type) {
	case *puzzle.Nonogram:
		lines := newOffers(p)
		open, choices = lines.grid.Undecided(), lines.before
	case *puzzle.Knight:
		open = p.Board.Squares() - p.Board.Given()
	}
	effort := 0.0
	for _, step := range steps {
		// A step that only rules something out is part of the way to the next.
		if effort += effortOf(step); len(step.Placed) > 0 {
			rated = append(rated, ratedStep{step, open, float64(open) * effort / float64(max(choices(step.Placed), 1))})
			open, effort = open-len(step.Placed), 0
		}
	}
	return rated
}

func effortOf(step puzzle.Step) float64 {
	switch {
	case step.Logic != puzzle.Direct:
		return 20
	case slices.Contains([]string{"empty-line", "exact-fit", "complete", "neighbour"}, step.Rule):
		return 0.01 // nobody needs to be told
	case step.Rule == "overlap":
		return 0.2
	}
	return 1
}

// brief cuts a step down to one thing to write: a number, or a run of cells.
func brief(p puzzle.Puzzle, step puzzle.Step) puzzle.Step {
	placed := step.Placed[:1]
	message := words.New("hint.knight").Int("number", placed[0].Number).With("square", words.Square(placed[0].Square))
	if n, ok := p.(*puzzle.Nonogram); ok {
		placed = bestRun(step.Placed)
		message = runMessage(n.Palette, placed, step.Line != nil && step.Line.Column)
	}
	step.Placed, step.Message, step.Text = placed, message, message.String()
	return step
}

// bestRun returns the longest run of one ink or, if only paper is placed, of that.
func bestRun(placed []puzzle.Placement) (best []puzzle.Placement) {
	placed = slices.SortedFunc(slices.Values(placed), func(a, b puzzle.Placement) int {
		return cmp.Or(a.Square.Row-b.Square.Row, a.Square.Col-b.Square.Col)
	})
	if slices.ContainsFunc(placed, func(p puzzle.Placement) bool { return p.Cell != puzzle.Paper }) {
		placed = slices.DeleteFunc(placed, func(p puzzle.Placement) bool { return p.Cell == puzzle.Paper })
	}
	start := 0
	for i, p := range placed {
		if first := placed[start]; p.Cell != first.Cell || p.Square.Row+p.Square.Col-first.Square.Row-first.Square.Col != i-start {
			start = i
		}
		if i+1-start > len(best) {
			best = placed[start : i+1]
		}
	}
	return best
}

// runMessage says "In row 4, fill squares 3–6."
func runMessage(palette puzzle.Palette, run []puzzle.Placement, inColumn bool) words.Message {
	first, last := run[0].Square, run[len(run)-1].Square
	along, key, from, to := puzzle.Line{Index: first.Row}, "step.columns", first.Col+1, last.Col+1
	if inColumn {
		along, key, from, to = puzzle.Line{Column: true, Index: first.Col}, "step.rows", first.Row+1, last.Row+1
	}
	numbers := words.Number(from)
	if to > from {
		numbers = words.New("page.range").Int("first", from).Int("last", to)
	}
	message := words.New("hint.filled")
	if cell := run[0].Cell; cell == puzzle.Paper {
		message = words.New("hint.empty")
	} else if palette.Colored() {
		message = words.New("hint.colour").With("colour", words.New("step.colour").Text("letter", string(palette.Symbol(cell))))
	}
	return message.With("line", words.Line(along)).With("places", words.New(key).Int("count", len(run)).With("numbers", numbers))
}
