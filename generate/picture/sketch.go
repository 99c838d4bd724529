package picture

import (
	"image"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// sketch is a drawing in progress.
type sketch struct {
	frame
	cells []puzzle.Cell
	sure  []float64 // how clearly each cell is what it is, from 0 to 1
	inks  []lab     // none in black and white
}

func newSketch(f frame, filled []bool, sure []float64) *sketch {
	s := &sketch{frame: f, cells: make([]puzzle.Cell, f.size()), sure: sure}
	for i := range filled {
		if filled[i] {
			s.cells[i] = puzzle.Black
		}
	}
	return s
}

func (s *sketch) inked() []bool {
	filled := make([]bool, len(s.cells))
	for i, cell := range s.cells {
		filled[i] = cell != puzzle.Paper
	}
	return filled
}

// fill returns the share of cells that are not paper.
func (s *sketch) fill() float64 {
	filled := 0
	for _, cell := range s.cells {
		filled += min(int(cell), 1)
	}
	return float64(filled) / float64(len(s.cells))
}

// within returns a sketch of another size that has this one at an offset, and paper around it.
func (s *sketch) within(f frame, offset image.Point) *sketch {
	out := newSketch(f, nil, slices.Repeat([]float64{1}, f.size()))
	out.inks = s.inks
	for i := range out.cells {
		if x, y := i%f.width-offset.X, i/f.width-offset.Y; x >= 0 && y >= 0 && x < s.width && y < s.height {
			out.cells[i], out.sure[i] = s.cells[y*s.width+x], s.sure[y*s.width+x]
		}
	}
	return out
}

// trimmed returns the sketch without empty lines at its edges.
func (s *sketch) trimmed() *sketch {
	box := boundsOf(s.frame, s.inked())
	return s.within(frame{box.Dx(), box.Dy()}, box.Min.Mul(-1))
}

// filling inks the chosen cells, and returns the sketch.
func (s *sketch) filling(chosen func(x, y int) bool) *sketch {
	for i := range s.cells {
		if chosen(i%s.width, i/s.width) {
			s.cells[i] = puzzle.Black
		}
	}
	return s
}

// invert swaps ink and paper, in black and white.
func (s *sketch) invert() {
	for i, cell := range s.cells {
		s.cells[i] = puzzle.Black - cell
	}
}

func (s *sketch) grid() *puzzle.Grid {
	return &puzzle.Grid{Width: s.width, Height: s.height, Cells: slices.Clone(s.cells)}
}

// cost says how much changing a cell would show.
func (s *sketch) cost(i int) uint8 {
	cell, around := s.cells[i], s.neighbours(i)
	sides, corners := count(s.cells, around, cell), count(s.cells, s.corners(i), cell)
	var least, most float64
	switch {
	case cell != puzzle.Paper && pieces(s.frame, i, func(j int) bool { return at(s.cells, j) != puzzle.Paper }) > 1: // a line would break
		least, most = 240, 255
	case sides+corners == 0 || sides == 1 && corners == 0: // an eye or a spot would go
		least, most = 160, 255
	case pieces(s.frame, i, func(j int) bool { return at(s.cells, j) == cell }) > 1: // a gap would close
		least, most = 70, 160
	case sides == 4: // a speck would appear
		least, most = 110, 150
	case cell != puzzle.Paper && sides+corners <= 4: // a line would fray
		least, most = 70, 130
	case sides == 3: // a straight edge would get a bump
		least, most = 15, 50
	default: // a corner would move
		least, most = 1, 35
	}
	return uint8(least + (most-least)*clamp(s.sure[i], 0, 1))
}

// drawing finishes the sketch, leaving out any ink that no cell has.
func (s *sketch) drawing() *Drawing {
	d := &Drawing{Grid: s.grid(), Cost: make([]uint8, s.size())}
	for i := range d.Cost {
		d.Cost[i] = s.cost(i)
	}
	if s.inks == nil {
		return d
	}
	var used []lab
	var renamed [puzzle.MaxInks + 1]puzzle.Cell
	for i, cell := range s.cells {
		if cell != puzzle.Paper && renamed[cell] == puzzle.Paper {
			used = append(used, s.inks[cell-1])
			renamed[cell] = puzzle.Cell(len(used))
		}
		d.Grid.Cells[i] = renamed[cell]
	}
	d.Palette = lettered(used)
	return d
}
