package tour

import (
	"math"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

const (
	tileSide = 8
	// minTileSide is the least side at which colours alone say what tours a rectangle has.
	minTileSide = 6
)

// suitsTiles reports whether a shape is a rectangle of more than one tile.
func suitsTiles(s *shape.Shape) bool {
	return s.IsRectangle() && min(s.Width, s.Height) >= minTileSide && max(s.Width, s.Height) >= tileSide+minTileSide
}

// A span is the rows or the columns of a tile.
type span struct{ start, length int }

func (s span) holds(at int) bool { return at >= s.start && at < s.start+s.length }

// spans cuts a side into lengths of tileSide, and one that takes up the rest and holds anchor.
func spans(side, anchor int) []span {
	before, after := anchor/tileSide, (side-1-anchor)/tileSide
	if side-(before+after)*tileSide < minTileSide {
		if before > 0 {
			before--
		} else {
			after--
		}
	}
	var cut []span
	for start := 0; start < side; start += cut[len(cut)-1].length {
		next := span{start, tileSide}
		if len(cut) == before {
			next.length = side - (before+after)*tileSide
		}
		cut = append(cut, next)
	}
	return cut
}

// A tileKind is all that a tile's own tour depends on.
type tileKind struct {
	width, height int
	start         int // where its path starts, or [shape.Anywhere] for a cycle
}

// tile covers a rectangle with copies of a few small tours, and joins each to
// those already laid. It reports whether that made a tour.
//
// Only the tile that holds an end can have two odd sides. For a path, that tile
// has a path from the end, and every other tile has a cycle. A second fixed end
// is left to complete.
func (f *twoFactor) tile() bool {
	anchor := max(f.First, f.Last, 0)
	place := f.Place(anchor)
	columns := spans(f.Width, place.Col)
	tours := map[tileKind]*twoFactor{}
	components := 0
	var kind tileKind
	var tour *twoFactor
	for _, rows := range spans(f.Height, place.Row) {
		for _, cols := range columns {
			next := tileKind{cols.length, rows.length, shape.Anywhere}
			if !f.cycle && rows.holds(place.Row) && cols.holds(place.Col) {
				next.start = (place.Row-rows.start)*cols.length + place.Col - cols.start
			}
			if next != kind {
				kind, tour = next, f.tileTour(next, tours)
			}
			if !f.spend(tour.Squares) {
				return false
			}
			if !f.lay(tour, rows.start*f.Width+cols.start) {
				components++
			}
		}
	}
	if other := min(f.First, f.Last); other != shape.Anywhere && f.spare(other) < 0 {
		f.toggle(other, f.links[other].First())
		return false
	}
	return components == 1
}

// tileTour returns the tour for a kind of tile, which it finds once and keeps in known.
func (f *twoFactor) tileTour(kind tileKind, known map[tileKind]*twoFactor) *twoFactor {
	if known[kind] == nil {
		s := shape.Rectangle(kind.width, kind.height)
		s.First = kind.start
		tour := newTwoFactor(f.ctx, s, kind.start == shape.Anywhere, f.random)
		tour.complete()
		tour.shuffle()
		tour.join(math.MaxInt32) // it has a tour, and takes a round or two
		known[kind], f.err = tour, tour.err
	}
	return known[kind]
}

// lay copies a tile's tour to the board with its top left square at origin, and
// reports whether a swap joined it to a tile that was there before.
func (f *twoFactor) lay(tour *twoFactor, origin int) bool {
	for row := range tour.Height {
		copy(f.links[origin+row*f.Width:], tour.links[row*tour.Width:][:tour.Width])
	}
	for row := range tour.Height {
		for col := range tour.Width {
			square := origin + row*f.Width + col
			for out := f.Moves[square] &^ tour.Moves[row*tour.Width+col]; out != 0; out = out.Rest() {
				if f.swapAcross(edge{square, out.First()}) {
					return true
				}
			}
		}
	}
	return false
}
