package count

import "context"

// Near the end of a sweep few moves are left, and most frontiers need links that
// those cannot supply. Prospects work backwards from the end to find the outlines
// that can still be completed. They ignore which strand is which, so they are
// far fewer than the frontiers that they rule out.
type prospects struct {
	turns    []turn
	outlines []*table // outlines[i] is what may be left with i turns to go
	room     int      // for more outlines
}

const (
	// frontiersPerOutline says when one more step back is worth its cost.
	frontiersPerOutline = 2
	maxOutlines         = 1 << 21
)

func newProspects(turns []turn) *prospects {
	end := newTable()
	end.add(frontier{}, nil)
	return &prospects{turns: turns, outlines: []*table{end}, room: maxOutlines}
}

// after returns the outlines that turn i may leave, or nil if they are not known.
// It works further back while that is cheap beside a turn with so many frontiers.
func (p *prospects) after(ctx context.Context, i, frontiers int) *table {
	toGo := len(p.turns) - 1 - i
	for len(p.outlines) <= toGo {
		later := p.outlines[len(p.outlines)-1]
		if later.len()*frontiersPerOutline > frontiers || p.room <= 0 {
			return nil
		}
		earlier := newTable()
		for entry := range later.len() {
			outline, _ := later.entry(entry)
			p.turns[len(p.turns)-len(p.outlines)].undo(outline, earlier)
			if earlier.len() > p.room || ctx.Err() != nil {
				p.room = 0 // a part of the outlines would rule out too much
				return nil
			}
		}
		p.outlines = append(p.outlines, earlier)
		p.room -= earlier.len()
	}
	return p.outlines[toGo]
}

// undo adds to earlier the outlines from which the turn can lead to f.
func (t *turn) undo(f frontier, earlier *table) {
	f = f.with(t.slot, full)
	t.unlink(f, 0, earlier)
	if f.freeEnds(t.colour) < 2 {
		t.unlink(f.withFreeEnd(t.colour).withoutLink(t.slot), 0, earlier)
	}
}

// unlink tries each way of taking back links to the neighbours from next on.
func (t *turn) unlink(f frontier, next int, earlier *table) {
	for i, n := range t.ahead[next:] {
		if f.at(t.slot) != untouched && f.at(n.slot) != untouched {
			t.unlink(f.withoutLink(t.slot).withoutLink(n.slot), next+i+1, earlier)
		}
	}
	for _, end := range t.newEnds {
		if f.at(end) == untouched {
			return
		}
		f = f.withoutLink(end)
	}
	for _, s := range t.newSlots {
		if f.at(s) != untouched {
			return
		}
	}
	for _, n := range t.ahead {
		if 2-f.needs(n.slot) > n.linksBefore {
			return
		}
	}
	if 2-f.needs(t.slot) <= t.linksBefore {
		earlier.add(f, nil)
	}
}
