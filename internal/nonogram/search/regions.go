package search

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// stretch is a part of a line whose blocks move without regard to the rest.
// Here the 3 is pinned, so the two 1s lie in stretches of their own:
//
//	1 3 1    ? ? . # # # . ? ?
//	         ---           ---
type stretch struct {
	line                  int
	firstBlock, lastBlock int
	from, to              int // its cells along the line; to is one past the last
	anchor                int32
}

// region is a set of undecided cells that stretches tie together, and to nothing else.
type region struct {
	cells     []int32
	stretches []stretch
}

// splitter finds the regions of a grid on which line logic has done all it can.
type splitter struct {
	puzzle *puzzle.Nonogram
	grid   *line.Grid
	parent []int32 // by cell: a forest with a tree for each region, or outside
	number []int32 // by the root of a tree: its place among the regions, from 1
}

// outside is the parent of a cell that is not being split.
const outside = -1

func (s *splitter) reset(p *puzzle.Nonogram, grid *line.Grid) {
	cells := len(p.Rows) * len(p.Columns)
	*s = splitter{puzzle: p, grid: grid, parent: slices.Repeat([]int32{outside}, cells), number: make([]int32, cells)}
}

func (s *splitter) root(cell int32) int32 {
	for s.parent[cell] != cell {
		s.parent[cell] = s.parent[s.parent[cell]]
		cell = s.parent[cell]
	}
	return cell
}

// split returns the regions of the undecided ones among some cells, smallest
// first. The cells must be tied to no others. It rearranges them, and each
// region's cells are a part of that slice, so deep recursion takes no more room.
func (s *splitter) split(cells []int32) []region {
	width, height := s.grid.Size()
	crossed := make([]bool, width+height)
	open := cells[:0]
	for i, cell := range cells {
		if !s.grid.Candidates(int(cell)).Decided() {
			cells[i] = cells[len(open)]
			open = append(open, cell)
			s.parent[cell], s.number[cell] = cell, 0
			crossed[int(cell)/width], crossed[height+int(cell)%width] = true, true
		}
	}
	var stretches []stretch
	for index := range crossed {
		if crossed[index] {
			stretches = s.tieLine(stretches, index)
		}
	}
	regions := s.gather(open, stretches)
	for _, cell := range open {
		s.parent[cell] = outside
	}
	slices.SortStableFunc(regions, func(a, b region) int { return len(a.cells) - len(b.cells) })
	return regions
}

// tieLine ties together the cells of each stretch of a line, and appends the stretches that have any.
func (s *splitter) tieLine(stretches []stretch, index int) []stretch {
	s.grid.Peek(index)
	clue := clueOf(s.puzzle, index)
	for j := 0; j < len(clue); j++ {
		from, last := s.grid.PeekedStarts(j).Bounds()
		st := stretch{line: index, firstBlock: j, from: from, to: last + clue[j].Length}
		for ; j+1 < len(clue); j++ {
			first, last := s.grid.PeekedStarts(j + 1).Bounds()
			if first >= st.to+clue[j:j+2].MinLength()-clue[j].Length-clue[j+1].Length {
				break
			}
			st.to = last + clue[j+1].Length
		}
		st.lastBlock = j
		if st.anchor = s.tie(st); st.anchor != outside {
			stretches = append(stretches, st)
		}
	}
	return stretches
}

// tie joins the trees of a stretch's cells, and returns one of those cells.
func (s *splitter) tie(st stretch) int32 {
	first, stride, _ := s.grid.Span(st.line)
	anchor := int32(outside)
	for at := st.from; at < st.to; at++ {
		switch cell := int32(first + at*stride); {
		case s.parent[cell] == outside:
		case anchor == outside:
			anchor = s.root(cell)
		default:
			s.parent[s.root(cell)] = anchor
		}
	}
	return anchor
}

// gather sorts cells and stretches into their regions.
func (s *splitter) gather(cells []int32, stretches []stretch) []region {
	var regions []region
	regionOf := func(cell int32) *region {
		root := s.root(cell)
		if s.number[root] == 0 {
			regions = append(regions, region{})
			s.number[root] = int32(len(regions))
		}
		return &regions[s.number[root]-1]
	}
	// Rows come first, so this lists each region's cells in reading order.
	_, height := s.grid.Size()
	for _, st := range stretches {
		r := regionOf(st.anchor)
		r.stretches = append(r.stretches, st)
		first, _, _ := s.grid.Span(st.line)
		for cell := first + st.from; st.line < height && cell < first+st.to; cell++ {
			if s.parent[cell] != outside {
				r.cells = append(r.cells, int32(cell))
			}
		}
	}
	for i := range regions {
		size := copy(cells, regions[i].cells)
		regions[i].cells, cells = cells[:size], cells[size:]
	}
	return regions
}
