package count

import "context"

// Near the end of a sweep few moves are left, and most frontiers need links that
// those cannot supply. Backward reachability finds, from the end, the degree patterns
// that can still be completed. They ignore which path is which, so they are
// far fewer than the frontiers that they rule out.
type backward struct {
	stages   []stage
	patterns []*table // patterns[i] is what may be left with i stages to go
	room     int      // for more patterns
}

const (
	// frontiersPerPattern says when one more step back is worth its cost.
	frontiersPerPattern = 2
	maxPatterns         = 1 << 21
)

func newBackward(stages []stage) *backward {
	end := newTable()
	end.add(frontier{}, nil)
	return &backward{stages: stages, patterns: []*table{end}, room: maxPatterns}
}

// after returns the patterns that stage i may leave, or nil if they are not known.
// It works further back while that is cheap beside a stage with so many frontiers.
func (b *backward) after(ctx context.Context, i, frontiers int) *table {
	toGo := len(b.stages) - 1 - i
	for len(b.patterns) <= toGo {
		later := b.patterns[len(b.patterns)-1]
		if later.len()*frontiersPerPattern > frontiers || b.room <= 0 {
			return nil
		}
		earlier := newTable()
		for entry := range later.len() {
			pattern, _ := later.entry(entry)
			b.stages[len(b.stages)-len(b.patterns)].undo(pattern, earlier)
			if earlier.len() > b.room || ctx.Err() != nil {
				b.room = 0 // a part of the patterns would rule out too much
				return nil
			}
		}
		b.patterns = append(b.patterns, earlier)
		b.room -= earlier.len()
	}
	return b.patterns[toGo]
}

// undo adds to earlier the patterns from which the stage can lead to f.
func (t *stage) undo(f frontier, earlier *table) {
	f = f.with(t.slot, full)
	t.unlink(f, 0, earlier)
	if f.freeEnds(t.colour) < 2 {
		t.unlink(f.withFreeEnd(t.colour).withoutLink(t.slot), 0, earlier)
	}
}

// unlink tries each way of taking back links to the neighbours from next on.
func (t *stage) unlink(f frontier, next int, earlier *table) {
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
