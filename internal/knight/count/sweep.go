package count

import "context"

const pollEvery = 1 << 12

// A sweep holds the number of partial tours for each frontier, before and after a turn.
type sweep struct {
	before, after *table

	turn *turn
	ways []uint64 // of reaching the frontier that is being continued
}

func (s *sweep) take(ctx context.Context, t *turn) error {
	s.turn = t
	s.after.reset(s.before)
	for i := range s.before.len() {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		var f frontier
		f, s.ways = s.before.entry(i)
		for _, end := range t.newEnds {
			f = f.link(end, outside)
		}
		s.choose(f, 0, 0)
		if f.freeEnds(t.colour) > 0 && f.at(t.slot) != full && !f.isFinished() {
			s.choose(f.withoutFreeEnd(t.colour).link(t.slot, outside), 0, 0)
		}
		if s.after.overflowed {
			return ErrUnsuited
		}
	}
	s.before, s.after = s.after, s.before
	return nil
}

// choose tries each way of completing the square's links with the neighbours from
// next on. Of those before, stranded can no longer get two links, and must be ends.
func (s *sweep) choose(f frontier, next, stranded int) {
	t := s.turn
	needs := f.needs(t.slot)
	for i, n := range t.ahead[next:] {
		if needs > 0 && f.at(n.slot) != full && !f.isFinished() {
			linked := f.link(t.slot, n.slot)
			s.choose(linked, next+i+1, stranded+max(0, linked.needs(n.slot)-n.movesLeft))
		}
		stranded += max(0, f.needs(n.slot)-n.movesLeft)
		if stranded > f.freeEnds(1-t.colour) {
			return
		}
	}
	if needs == 0 && (t.mayFinish || !f.isFinished()) {
		s.after.add(f.with(t.slot, untouched), s.ways)
	}
}
