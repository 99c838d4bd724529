package layout

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Cards stand in order, in rows, on a grid of equal columns. A card spans as many
// columns as it needs, and a page tries several grids to find the largest cells:
//
//	| 1       | 2       |      | 1            | 2    |
//	| 3       | 4       |      | 3     | 4           |
//	   two columns                 twenty columns
//
// One zoom sizes all the cards of a page, each in proportion to its own needs.

// The zooms at which every cell is just writable, is comfortable, and is as large as is useful.
const (
	writableZoom = 0.5
	easyZoom     = 1.0
	fullZoom     = 6.0
)

// The gaps between cards.
const (
	columnGap = 18
	rowGap    = 16
)

// cellAt returns a card's cell at a zoom. Generous cells shrink first, so
// that no puzzle becomes unwritable while another has room to spare.
func (k card) cellAt(zoom float64) float64 {
	comfortable, limit := k.Cells()
	writable := min(comfortable, WritableCell)
	switch {
	case zoom < writableZoom:
		return writable * zoom / writableZoom
	case zoom < easyZoom:
		return writable + (comfortable-writable)*(zoom-writableZoom)/(easyZoom-writableZoom)
	}
	return min(comfortable*zoom, limit)
}

// spot is a card's place in a row.
type spot struct {
	card
	x, width float64
	cell     float64
}

func (s spot) height() float64 {
	_, height := s.Size(s.cell)
	return height + s.margin()
}

type row []spot

func (r row) height() (height float64) {
	for _, s := range r {
		height = max(height, s.height())
	}
	return height
}

// air returns the room kept clear under a row. Cells that are more than comfortable pay for it.
func (r row) air() float64 {
	air := 12.0
	for _, s := range r {
		air = min(air, 5*max(s.cell-s.cellAt(easyZoom), 0))
	}
	return air
}

// draw sets the figures a distance below their labels. Grids under clues are level as far as the row's height allows.
func (r row) draw(c canvas.Canvas, at canvas.Point, drop float64) {
	height, rise := r.height(), 0.0
	for _, s := range r {
		rise = max(rise, s.Rise(s.cell))
	}
	for _, s := range r {
		level := 0.0
		if own := s.Rise(s.cell); own > 0 {
			level = min(rise-own, height-s.height())
		}
		s.draw(c, at.Plus(s.x, 0).At(s.width, height), drop+level, s.cell)
	}
}

// shelve breaks cards into rows on a grid of columns, or returns nil if one is too wide.
func shelve(cards []card, cell func(card) float64, width float64, columns int) []row {
	pitch := (width + columnGap) / float64(columns)
	var rows []row
	used := columns
	for _, k := range cards {
		s := spot{card: k, cell: cell(k)}
		own, _ := k.Size(s.cell)
		span := int(math.Ceil((max(own, k.least)+columnGap)/pitch - 1e-9))
		if span > columns {
			return nil
		}
		if used+span > columns {
			rows, used = append(rows, nil), 0
		}
		s.x, s.width = float64(used)*pitch, float64(span)*pitch-columnGap
		rows[len(rows)-1], used = append(rows[len(rows)-1], s), used+span
	}
	return rows
}

// justify widens a row's spots until they fill a width.
func (r row) justify(width float64) {
	last := r[len(r)-1]
	share := (width - last.x - last.width) / float64(len(r))
	for i := range r {
		r[i].x, r[i].width = r[i].x+float64(i)*share, r[i].width+share
	}
}

// spread is the cards of one page.
type spread []row

func (s spread) height() float64 {
	height := -float64(rowGap)
	for _, r := range s {
		height += r.height() + r.air() + rowGap
	}
	return height
}

func (s spread) each(visit func(*spot)) {
	for _, r := range s {
		for i := range r {
			visit(&r[i])
		}
	}
}

// draw shares the spare height among the rows, under the figures, which stay close to their labels.
func (s spread) draw(c canvas.Canvas, room canvas.Box) {
	spare, farthest := (room.H-s.height())/float64(len(s)), 8.0
	if len(s) == 1 && (s.height() > room.H/2 || s[0][0].ownPage) {
		farthest = room.H // a page's one row stands nearer the middle
	}
	at := room.Corner()
	for _, r := range s {
		r.draw(c, at, min((spare+r.air())/3, farthest))
		at.Y += r.height() + r.air() + rowGap + min(spare, r.height()/2)
	}
}

// tabulate sets full rows in common columns, as nearly equal as their cards allow. It reports whether they fit.
func (s spread) tabulate(width float64) bool {
	needs := make([]float64, len(s[0]))
	for _, r := range s {
		if len(r) != len(needs) {
			return false
		}
		for i, at := range r {
			own, _ := at.Size(at.cell)
			needs[i] = max(needs[i], own, at.least)
		}
	}
	fits := func(least float64) bool {
		total := -float64(columnGap)
		for _, need := range needs {
			total += max(need, least) + columnGap
		}
		return total <= width
	}
	if !fits(0) {
		return false
	}
	least := largest(width, fits)
	for _, r := range s {
		x := 0.0
		for i, need := range needs {
			r[i].x, r[i].width = x, max(need, least)
			x += r[i].width + columnGap
		}
	}
	return true
}

// widen gives the spots all of a width.
func (s spread) widen(width float64, columns int) {
	if s.tabulate(width) {
		return
	}
	for i, r := range s {
		// A short last row keeps to the columns above it, if they are plain to see.
		if inColumns := i == len(s)-1 && i > 0 && len(s[i-1]) == columns; !inColumns {
			r.justify(width)
		}
	}
}

// grids lists the numbers of columns to try, the tidiest first.
var grids = [...]int{1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 60}

// spreadAt returns the cards on a grid at a zoom, or nil if they overflow the room.
func spreadAt(cards []card, room canvas.Box, columns int, zoom float64) spread {
	s := spread(shelve(cards, func(k card) float64 { return k.cellAt(zoom) }, room.W, columns))
	if s == nil || s.height() > room.H {
		return nil
	}
	return s
}

func comfortable(cards []card, room canvas.Box) bool {
	for _, columns := range grids {
		if spreadAt(cards, room, columns, easyZoom) != nil {
			return true
		}
	}
	return false
}

// arrange returns the best spread of cards in a room, or nil if not even their labels fit.
func arrange(cards []card, room canvas.Box) spread {
	var best spread
	bestScore := 0.0
	for _, columns := range grids {
		zoom := largest(fullZoom, func(zoom float64) bool { return spreadAt(cards, room, columns, zoom) != nil })
		if zoom < easyZoom && spreadAt(cards, room, columns, easyZoom) != nil {
			zoom = easyZoom
		}
		s := spreadAt(cards, room, columns, zoom)
		if s == nil || zoom == 0 {
			continue
		}
		s.widen(room.W, columns)
		s.grow(room, func(row) float64 { return room.H })
		s.grow(room, row.height) // a short card may still grow beside one that cannot
		// A less tidy grid must earn its place with clearly larger cells.
		if score := s.score(room); score > bestScore*1.04 {
			best, bestScore = s, score
		}
		if len(cards) == 1 {
			break
		}
	}
	return best
}

// score is the geometric mean of the cells, in which a grid of many counts for more.
// It falls for a cell that is uncomfortable or unwritable, for rows whose cards
// do not line up, and for a spread that leaves half of the room bare.
func (s spread) score(room canvas.Box) float64 {
	sum, weights := 0.0, 0.0
	edges := map[float64]bool{}
	s.each(func(at *spot) {
		worth := math.Log(at.cell)
		for _, zoom := range [...]float64{writableZoom, easyZoom} {
			if wanted := at.cellAt(zoom); at.cell < wanted {
				worth += 4*math.Log(at.cell/wanted) - 0.3
			}
		}
		width, height := at.Puzzle.Size()
		weight := float64(max(width, height))
		sum, weights, edges[math.Round(at.x)] = sum+weight*worth, weights+weight, true
	})
	score := math.Exp(sum / weights)
	if longest := slices.MaxFunc(s, func(a, b row) int { return len(a) - len(b) }); len(edges) > len(longest) {
		score *= 0.88
	}
	if s.height() < room.H*0.55 {
		score *= 0.8
	}
	return score
}

// grow lets cards use the room that the tightest one left, keeping like puzzles alike.
// None grows taller than is allowed for its row.
func (s spread) grow(room canvas.Box, allowed func(row) float64) {
	floor, ceiling := map[int]float64{}, map[float64]float64{}
	for _, r := range s {
		height := allowed(r)
		for _, at := range r {
			alike, limit := at.Cells()
			if known, ok := ceiling[alike]; ok {
				limit = min(limit, known)
			}
			floor[at.Index], ceiling[alike] = at.cell, cellWithin(at.Figure, at.width, height-at.margin(), limit)
		}
	}
	resize := func(zoom float64) bool {
		s.each(func(at *spot) {
			alike, _ := at.Cells()
			at.cell = max(floor[at.Index], min(at.cellAt(zoom), ceiling[alike]))
			if width, _ := at.Size(at.cell); width > at.width {
				at.cell = floor[at.Index] // a legend can widen by a column
			}
		})
		return s.height() <= room.H
	}
	resize(largest(fullZoom, resize))
}
