package count

import "context"

// batchSize is how many frontiers are continued before the results are looked up together.
const batchSize = 64

// A sweep holds the number of partial tours for each frontier, before and after a turn.
type sweep struct {
	before, after *table
	turn          *turn

	// The batch: frontiers that the turn leads to, and the entry of before that each comes from.
	reached  []frontier
	sources  []int
	outlines []frontier
}

// take plays one turn. Unless viable is nil, it keeps only the frontiers with those outlines.
func (s *sweep) take(ctx context.Context, t *turn, viable *table) error {
	s.turn = t
	s.after.reset(s.before)
	for first := 0; first < s.before.len(); first += batchSize {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.reached, s.sources = s.reached[:0], s.sources[:0]
		for source := first; source < min(first+batchSize, s.before.len()); source++ {
			s.continueFrom(source)
		}
		if viable != nil {
			s.keep(viable)
		}
		s.after.fetch(s.reached)
		for i, f := range s.reached {
			_, ways := s.before.entry(s.sources[i])
			s.after.add(f, ways)
		}
		if s.after.overflowed {
			return ErrUnsuited
		}
	}
	s.before, s.after = s.after, s.before
	return nil
}

func (s *sweep) continueFrom(source int) {
	t := s.turn
	f, _ := s.before.entry(source)
	for _, end := range t.newEnds {
		f = f.link(end, outside)
	}
	s.choose(f, 0, 0)
	if f.freeEnds(t.colour) > 0 && f.at(t.slot) != full && !f.isFinished() {
		s.choose(f.withoutFreeEnd(t.colour).link(t.slot, outside), 0, 0)
	}
	for len(s.sources) < len(s.reached) {
		s.sources = append(s.sources, source)
	}
}

// choose tries each way of completing the square's links with the neighbours from
// next on. Those before next will stay short of links, and need that many free ends.
func (s *sweep) choose(f frontier, next, short int) {
	t := s.turn
	needs := f.needs(t.slot)
	for i, n := range t.ahead[next:] {
		if needs > 0 && f.at(n.slot) != full && !f.isFinished() {
			linked := f.link(t.slot, n.slot)
			s.choose(linked, next+i+1, short+max(0, linked.needs(n.slot)-n.movesLeft))
		}
		short += max(0, f.needs(n.slot)-n.movesLeft)
		if short > f.freeEnds(1-t.colour) {
			return
		}
	}
	if needs == 0 && (t.mayFinish || !f.isFinished()) {
		s.reached = append(s.reached, f.with(t.slot, untouched))
	}
}

// keep drops from the batch what has no viable outline.
func (s *sweep) keep(viable *table) {
	s.outlines = s.outlines[:0]
	for _, f := range s.reached {
		s.outlines = append(s.outlines, f.outline())
	}
	viable.fetch(s.outlines)
	kept := 0
	for i, outline := range s.outlines {
		if viable.has(outline) {
			s.reached[kept], s.sources[kept] = s.reached[i], s.sources[i]
			kept++
		}
	}
	s.reached, s.sources = s.reached[:kept], s.sources[:kept]
}
