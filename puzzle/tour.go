package puzzle

import "slices"

// TourSymmetry is a symmetry of a tour's drawn path, whatever its numbering.
type TourSymmetry string

// The symmetries, of which a tour is said to have the last that applies.
const (
	NoSymmetry  TourSymmetry = "none"
	MirrorImage TourSymmetry = "mirror" // in a row, a column or a diagonal
	HalfTurn    TourSymmetry = "half"
	QuarterTurn TourSymmetry = "quarter"
)

// Magic says which sums of a tour's step numbers agree. A hole counts as 0.
type Magic string

// The degrees of magic.
const (
	NoMagic   Magic = "none"
	SemiMagic Magic = "semi" // all rows have one sum, and all columns have one sum
	FullMagic Magic = "full" // and the two long diagonals of a square board share it
)

// Tour describes a finished knight's tour.
type Tour struct {
	// Closed says that the last square is a move from the first. That move is then part of the path.
	Closed   bool         `json:"closed"`
	Symmetry TourSymmetry `json:"symmetry"`
	Magic    Magic        `json:"magic"`

	// Period, unless 0, is the fewest steps after which the path repeats itself, turned or mirrored.
	Period int `json:"-"`
	// Fold, unless 0, says that steps i and Fold-i are images of each other, counting round a closed tour.
	Fold int `json:"-"`
}

// Tour describes a board that has passed [Knight.Check]. Rows and columns of
// holes around the squares are no part of it. It shares no code with the engines.
func (b *Board) Tour() Tour {
	t := Tour{Symmetry: NoSymmetry, Magic: NoMagic}
	b = b.Cropped()
	last := b.Squares()
	if last < 2 {
		return t
	}
	at := func(step int) Square { return squareAt(slices.Index(b.Steps, int32(step)), b.Width) }
	first, second := at(1), at(2)
	t.Closed, t.Magic = isKnightMove(first, at(last)), b.magic()
	for _, s := range [...]Symmetry{Mirror, Flip, Transpose, Transpose | Mirror | Flip, Mirror | Flip, Transpose | Mirror} {
		if s&Transpose != 0 && b.Width != b.Height {
			continue
		}
		// A symmetry keeps neighbours on the path together, so the images of two steps fix those of all.
		start, by := b.imageStep(first, s), 1
		if b.imageStep(second, s) != start%last+1 || last == 2 {
			by = -1
		}
		if start == Hole || !t.Closed && (start != last || by != -1) || !b.renumbers(s, start, by, last) {
			continue
		}
		if t.Symmetry = s.ofTour(); by == 1 {
			t.Period = min(start-1, last-start+1)
		} else {
			t.Fold = start + 1
		}
	}
	return t
}

func (s Symmetry) ofTour() TourSymmetry {
	switch s {
	case Mirror | Flip:
		return HalfTurn
	case Transpose | Mirror:
		return QuarterTurn
	}
	return MirrorImage
}

// imageStep returns what stands on the image of a square.
func (b *Board) imageStep(at Square, s Symmetry) int {
	if s&Transpose != 0 {
		at.Row, at.Col = at.Col, at.Row
	}
	if s&Mirror != 0 {
		at.Col = b.Width - 1 - at.Col
	}
	if s&Flip != 0 {
		at.Row = b.Height - 1 - at.Row
	}
	return b.At(at.Row, at.Col)
}

// renumbers reports whether the images of steps 1, 2, ... hold start, start+by, ..., counting round from last to 1.
func (b *Board) renumbers(s Symmetry, start, by, last int) bool {
	for row := range b.Height {
		for col, step := range b.Steps[row*b.Width:][:b.Width] {
			if step == Hole {
				continue
			}
			image := b.imageStep(Square{Row: row, Col: col}, s)
			if off := image - start - by*int(step-1); image == Hole || off != 0 && off != last && off != -last {
				return false
			}
		}
	}
	return true
}

func (b *Board) magic() Magic {
	sum := func(first, stride, count int) (total int64) {
		for i := range count {
			total += int64(max(b.Steps[first+i*stride], 0))
		}
		return total
	}
	across, down := sum(0, 1, b.Width), sum(0, b.Width, b.Height)
	for i := 1; i < max(b.Width, b.Height); i++ {
		if i < b.Height && sum(i*b.Width, 1, b.Width) != across || i < b.Width && sum(i, b.Width, b.Height) != down {
			return NoMagic
		}
	}
	if side := b.Width; side == b.Height && sum(0, side+1, side) == across && sum(side-1, side-1, side) == across {
		return FullMagic
	}
	return SemiMagic
}

// Cropped returns a valid board without the rows and columns of holes around its
// squares. If there are none, that is b itself.
func (b *Board) Cropped() *Board {
	if !slices.Contains(b.Steps, Hole) {
		return b
	}
	top, left, bottom, right := b.Height, b.Width, 0, 0
	for i, step := range b.Steps {
		if at := squareAt(i, b.Width); step != Hole {
			top, left, bottom, right = min(top, at.Row), min(left, at.Col), max(bottom, at.Row+1), max(right, at.Col+1)
		}
	}
	if right-left == b.Width && bottom-top == b.Height {
		return b
	}
	cropped := NewBoard(right-left, bottom-top)
	for row := range cropped.Height {
		copy(cropped.Steps[row*cropped.Width:], b.Steps[(top+row)*b.Width:][left:right])
	}
	return cropped
}
