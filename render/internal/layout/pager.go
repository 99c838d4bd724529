package layout

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// pager deals cards onto pages.
type pager struct {
	cards   []card
	perPage int  // 0 for as many as are comfortable
	most    int  // on a page, when perPage is 0
	series  bool // the pages should look alike
	// room returns the space for cards[from:to] if they share a page.
	room func(from, to int) canvas.Box
}

// breaks returns where each page ends, with at most so many cards on it. If
// paired, a page that could take three or five takes one fewer, unless it is the last.
func (p pager) breaks(ctx context.Context, most int, paired bool) ([]int, error) {
	var ends []int
	for from := 0; from < len(p.cards); from = ends[len(ends)-1] {
		to := from + min(max(p.perPage, 1), len(p.cards)-from)
		for p.perPage == 0 && to < min(from+most, len(p.cards)) && !p.cards[from].ownPage && !p.cards[to].ownPage && comfortable(p.cards[from:to+1], p.room(from, to+1)) {
			to++
		}
		if paired && to-from > 1 && to < len(p.cards) {
			to -= (to - from) % 2
		}
		ends = append(ends, to)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return ends, nil
}

// evenBreaks is breaks with a steady rhythm. A series keeps to a number that most
// of its pages can hold. Other cards are evened out if the last would be alone,
// where that costs no extra page.
func (p pager) evenBreaks(ctx context.Context) ([]int, error) {
	ends, err := p.breaks(ctx, p.most, false)
	pages := len(ends)
	switch {
	case pages < 2 || p.perPage > 0:
	case p.series:
		return p.breaks(ctx, usualCount(ends), true)
	case ends[pages-1]-ends[pages-2] == 1:
		if even, err := p.breaks(ctx, (len(p.cards)+pages-1)/pages, false); err != nil || len(even) == pages {
			return even, err
		}
	}
	return ends, err
}

// usualCount returns the number of cards that two in three full pages reach.
func usualCount(ends []int) int {
	counts := slices.Clone(ends[:len(ends)-1])
	for i := 1; i < len(counts); i++ {
		counts[i] -= ends[i-1]
	}
	slices.Sort(counts)
	return counts[len(counts)/3]
}

// deal calls page with the cards of each page.
func (p pager) deal(ctx context.Context, page func(s spread, from, to int) error) error {
	ends, err := p.evenBreaks(ctx)
	if err != nil {
		return err
	}
	spreads, starts := make([]spread, len(ends)), append([]int{0}, ends...)
	for i, to := range ends {
		spreads[i] = arrange(p.cards[starts[i]:to], p.room(starts[i], to))
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if p.series {
		evenCells(spreads)
	}
	oneScale(spreads)
	for i, s := range spreads {
		from, to := starts[i], ends[i]
		if s == nil {
			return &TooSmall{Index: p.cards[from].Index, Needed: p.cards[from].smallest, Crowded: to > from+1}
		}
		if err := page(s, from, to); err != nil {
			return err
		}
	}
	return nil
}

// isSeries reports whether the items of each kind are of much the same size, so
// that a reader expects their pages to look alike.
func isSeries(items []Item) bool {
	sides := map[puzzle.Kind][]int{}
	for _, item := range items {
		kind := item.Puzzle.Kind()
		width, height := item.Puzzle.Size()
		sides[kind] = append(sides[kind], max(width, height))
	}
	for _, of := range sides {
		if 4*slices.Max(of) > 5*slices.Min(of) {
			return false
		}
	}
	return true
}

// evenCells keeps the cells of a page with room to spare near the usual size for their kind.
func evenCells(pages []spread) {
	const leeway = 1.2
	all := slices.Concat(pages...)
	cells := map[puzzle.Kind][]float64{}
	all.each(func(at *spot) { cells[at.Puzzle.Kind()] = append(cells[at.Puzzle.Kind()], at.cell) })
	for _, of := range cells {
		slices.Sort(of)
	}
	all.each(func(at *spot) {
		of := cells[at.Puzzle.Kind()]
		cell := min(at.cell, max(of[len(of)/2]*leeway, at.cellAt(easyZoom)))
		// A legend that needs another row could make a figure of smaller cells taller.
		if smaller := (spot{card: at.card, cell: cell}); smaller.height() <= at.height() {
			at.cell = cell
		}
	})
}

// record notes the cells of a page of puzzles, and refuses any that is too small.
// It blames one that fits no page before one that is merely crowded.
func (r *Result) record(s spread, room canvas.Box) error {
	var refusal *TooSmall
	s.each(func(at *spot) {
		if r.Cells[at.Index] = at.cell; at.cell >= at.smallest-1e-9 {
			return
		}
		if alone := at.alone(room); alone < at.smallest && (refusal == nil || refusal.Crowded) {
			refusal = &TooSmall{Index: at.Index, Cell: alone, Needed: at.smallest}
		} else if refusal == nil {
			refusal = &TooSmall{Index: at.Index, Cell: at.cell, Needed: at.smallest, Crowded: true}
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
