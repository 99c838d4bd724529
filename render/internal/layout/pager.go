package layout

import (
	"cmp"
	"context"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// pager deals cards onto pages.
type pager struct {
	cards   []card
	perPage int // 0 for as many as are comfortable
	most    int // on a page, when perPage is 0
	// room returns the space for cards[from:to] if they share a page.
	room func(from, to int) canvas.Box
}

// breaks returns where each page ends.
func (p pager) breaks(ctx context.Context, most int) ([]int, error) {
	var ends []int
	for from := 0; from < len(p.cards); from = ends[len(ends)-1] {
		to := from + min(max(p.perPage, 1), len(p.cards)-from)
		for p.perPage == 0 && to < min(from+most, len(p.cards)) && comfortable(p.cards[from:to+1], p.room(from, to+1)) {
			to++
		}
		ends = append(ends, to)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return ends, nil
}

// deal calls page with the cards of each page. If the last would hold
// a single card, it evens the pages out, where that costs no extra page.
func (p pager) deal(ctx context.Context, page func(s spread, from, to int) error) error {
	ends, err := p.breaks(ctx, p.most)
	if err != nil || len(ends) == 0 {
		return err
	}
	if pages := len(ends); pages > 1 && ends[pages-1]-ends[pages-2] == 1 {
		if even, err := p.breaks(ctx, (len(p.cards)+pages-1)/pages); err == nil && len(even) == pages {
			ends = even
		}
	}
	from := 0
	for _, to := range ends {
		s := arrange(p.cards[from:to], p.room(from, to))
		if s == nil {
			return &TooSmall{Index: p.cards[from].Index, Crowded: to > from+1}
		}
		if err := cmp.Or(ctx.Err(), page(s, from, to)); err != nil {
			return err
		}
		from = to
	}
	return nil
}

// record notes the cells of a page of puzzles, and refuses any that is too small.
// It blames one that fits no page before one that is merely crowded.
func (r *Result) record(s spread, room canvas.Box) error {
	var refusal *TooSmall
	s.each(func(at *spot) {
		if r.Cells[at.Index] = at.cell; at.cell >= SmallestCell {
			return
		}
		if alone := at.alone(room); alone < SmallestCell && (refusal == nil || refusal.Crowded) {
			refusal = &TooSmall{Index: at.Index, Cell: alone}
		} else if refusal == nil {
			refusal = &TooSmall{Index: at.Index, Cell: at.cell, Crowded: true}
		}
	})
	if refusal != nil {
		return refusal
	}
	return nil
}

// alone returns the largest cell that a card could have in a room.
func (k card) alone(room canvas.Box) float64 {
	_, limit := k.Cells()
	return cellWithin(k.Figure, room.W, room.H-k.margin(), limit)
}

// puzzlesAtMost is six on a page the size of A4: more would look like a wall of work.
func puzzlesAtMost(room canvas.Box) int { return max(6, int(room.W*room.H/62000)) }
