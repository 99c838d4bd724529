package section

import (
	"context"
	"iter"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// AtSize returns a section of a range as one of a single size.
func AtSize(s format.Section, side int) format.Section {
	s.Width, s.Height, s.Largest = side, side, 0
	return s
}

// sidesOf lists the sizes of a section's range.
func sidesOf(s format.Section) (sides []int) {
	for side := s.Width; side <= s.Largest; side++ {
		// A closed tour needs as many dark squares as light ones.
		if s.Kind != puzzle.KindKnight || !s.Closed || side%2 == 0 || s.Width == s.Largest {
			sides = append(sides, side)
		}
	}
	return sides
}

// planRange checks the ends of a range, and plans as if every puzzle had the smallest size.
func (env Env) planRange(s format.Section, reading Reading) (*Plan, error) {
	sides := sidesOf(s)
	if _, err := env.Plan(AtSize(s, sides[len(sides)-1]), reading); err != nil {
		return nil, err
	}
	p, err := env.Plan(AtSize(s, sides[0]), reading)
	if err == nil {
		p.Largest, p.sides = s.Largest, sides
	}
	return p, err
}

// generateRange shares a count evenly among the sizes of a range, and yields the smallest first,
// since fewest pictures suit them.
func (env Env) generateRange(ctx context.Context, p *Plan, count int, seed uint64, used *Used) iter.Seq2[generate.Made, error] {
	counts := make([]int, len(p.sides))
	for i := range count {
		if count < len(counts) {
			counts[i*(len(counts)-1)/max(count-1, 1)]++ // reaches both ends
		} else {
			counts[i*len(counts)/count]++
		}
	}
	return func(yield func(generate.Made, error) bool) {
		used, index := &Used{Parent: used}, 0
		for i, side := range p.sides {
			part := AtSize(p.Section, side)
			if part.Count = counts[i]; part.Count == 0 {
				continue
			}
			plan, err := env.Plan(part, Reading{})
			if err != nil {
				yield(generate.Made{}, err)
				return
			}
			plan.counted = p.counted
			for made, err := range env.Generate(ctx, plan, rng.Derive(seed, side), used) {
				if err == nil {
					used.Avoid(made.Puzzle)
					index++
					meta := made.Puzzle.Metadata()
					meta.Seed, meta.Index = new(seed), index // which, unlike this size's own, make the batch again
					made.Puzzle = made.Puzzle.WithMetadata(meta)
				}
				if !yield(made, err) {
					return
				}
			}
		}
	}
}
