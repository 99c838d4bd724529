package count

import "context"

// batchSize is how many frontiers are continued before the results are looked up together.
const batchSize = 64

// A sweep holds the number of partial tours for each frontier, before and after a stage.
type sweep struct {
	before, after *table
	stage         *stage

	// The batch: frontiers that the stage leads to, and the entry of before that each comes from.
	reached  []frontier
	sources  []int
	patterns []frontier
}

// take carries out one stage. Unless viable is nil, it keeps only the frontiers with those degree patterns.
func (s *sweep) take(ctx context.Context, t *stage, viable *table) error {
	s.stage = t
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
	t := s.stage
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
	t := s.stage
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

// keep drops from the batch what has no viable degree pattern.
func (s *sweep) keep(viable *table) {
	s.patterns = s.patterns[:0]
	for _, f := range s.reached {
		s.patterns = append(s.patterns, f.degrees())
	}
	viable.fetch(s.patterns)
	kept := 0
	for i, pattern := range s.patterns {
		if viable.has(pattern) {
			s.reached[kept], s.sources[kept] = s.reached[i], s.sources[i]
			kept++
		}
	}
	s.reached, s.sources = s.reached[:kept], s.sources[:kept]
}
