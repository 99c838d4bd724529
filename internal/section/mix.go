package section

import (
	"cmp"
	"context"
	"iter"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// The usual page: two rows of a nonogram and a knight puzzle, which fill A4 or Letter.
const (
	UsualTheme        = "any"
	usualNonogramSide = 15
	usualKnightSide   = 6
)

// Parts returns a section for each kind that s asks for, with the usual size and
// theme of a page filled in. The kinds of a mixed section share its count.
func Parts(s format.Section) []format.Section {
	if s.Kind != format.Mixed {
		return []format.Section{withUsualValues(s)}
	}
	count := max(s.Count, 1)
	parts := make([]format.Section, min(count, len(puzzle.Kinds())))
	for i := range parts {
		part := s
		part.Kind, part.Count = puzzle.Kinds()[i], (count-i+len(parts)-1)/len(parts)
		if part.Kind == puzzle.KindKnight && !(suitsKnights(s.Width, s.Height) && (s.Largest == 0 || suitsKnights(s.Largest, s.Largest))) {
			part.Width, part.Largest = 0, 0
		}
		if part.Kind == puzzle.KindKnight {
			part.Theme, part.Image, part.Text = "", "", "" // in a mix, pictures are for the nonograms
		}
		parts[i] = withUsualValues(part)
	}
	return parts
}

func suitsKnights(width, height int) bool {
	const smallestSide = 5 // below it, many boards have no tour
	return min(width, height) >= smallestSide && width*height <= generate.MaxKnightSquares
}

func withUsualValues(s format.Section) format.Section {
	side := usualKnightSide
	switch {
	case s.Kind == puzzle.KindKnight && s.Board+s.Image+s.Theme != "", s.Kind == puzzle.KindNonogram && s.Image+s.Text+s.Names != "":
		return s
	case s.Kind == puzzle.KindNonogram:
		side, s.Theme = usualNonogramSide, cmp.Or(s.Theme, UsualTheme)
	}
	if s.Width == 0 {
		s.Width, s.Height, s.OneNumber = side, side, true
	}
	return s
}

func (p *Plan) planMix(env Env, reading Reading) error {
	p.Count = max(p.Count, 1)
	for _, part := range Parts(p.Section) {
		plan, err := env.Plan(part, reading)
		if err != nil {
			return err
		}
		p.kinds = append(p.kinds, plan)
	}
	return nil
}

// generateMix yields a puzzle of each kind in turn.
func (env Env) generateMix(ctx context.Context, p *Plan, seed uint64, used *Used) iter.Seq2[generate.Made, error] {
	return func(yield func(generate.Made, error) bool) {
		var kinds []func() (generate.Made, error, bool)
		for _, plan := range p.kinds {
			next, stop := iter.Pull2(env.Generate(ctx, plan, seed, used))
			defer stop()
			kinds = append(kinds, next)
		}
		for i := range p.Count {
			if made, err, ok := kinds[i%len(kinds)](); !ok || !yield(made, err) {
				return
			}
		}
	}
}
