package lagrange

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Scores are in fixed point.
const (
	half = 1 << 10
	// Each step varies by up to jitter, or the search could fall into a cycle.
	step, jitter = half * 11 / 10, half / 4
	// Multipliers fade, which keeps the search near the better pictures. Doing that
	// seldom lets most lines skip the iterations in between. The rate, in 256ths,
	// falls to 0 and starts again, since a trap may take large multipliers to leave.
	fadeInterval, fastestFade = 16, 80
)

// Settings vary a run of [ADMM].
type Settings struct {
	Random *rand.Rand
	// Smoothing is what a cell scores, as a share of what it gets from its own
	// ink, for each diagonal neighbour with the same. That is a prior for drawings.
	// Rows and columns need none, as the clues fix how often their neighbours match.
	Smoothing float64
	// Sweeps is how much belief propagation comes first. What that believes is a
	// prior too, for BeliefLasts iterations or, if that is 0, for the whole run.
	Sweeps, BeliefLasts int
	// Near is a picture to favour, or nil.
	Near *puzzle.Grid
}

// ADMM looks for a solution by the alternating direction method of multipliers, in the form
// known as divide and concur. Call [ADMM.Reset] first.
//
// The rows keep one picture and the columns another, and each picture meets its
// own clues. In an iteration every line moves to its best placement, where a cell
// scores for having the ink that the two pictures gave it last time. Where they
// disagree, the multiplier grows until one side gives way:
//
//	common      = (row's ink + column's ink - 1) / 2 + prior
//	multiplier += step * (column's ink - row's ink)
//
// So the search cannot rest in a near miss. When the
// pictures agree they are a solution. It never shows that there is none.
type ADMM struct {
	lines
	// Pictures are those of the rows and of the columns.
	Pictures [2][]puzzle.Cell

	iterations int
	settings   Settings
	smoothing  int32
	beliefs    beliefs
	priors     []int32 // as the scores
	dirty      []bool  // by line: a score has changed since it was placed
	moves      []move  // of this iteration
	disputed   []int32 // the cells on which the pictures disagree
	listed     []bool  // by cell: it is in disputed
}

// move is a change to a cell of one picture.
type move struct {
	cell  int32
	side  uint8
	value puzzle.Cell
}

// Reset starts from blank pictures, on a grid that it reads from now on. It does less if ctx ends.
func (s *ADMM) Reset(ctx context.Context, p *puzzle.Nonogram, grid *line.Grid, settings Settings) {
	s.reset(p, grid)
	s.settings, s.smoothing, s.iterations = settings, int32(settings.Smoothing*half), 0
	s.priors, s.disputed = zeroed(s.priors, len(s.scores)), s.disputed[:0]
	if settings.Sweeps > 0 {
		s.believe(ctx)
	}
	for i := range s.scores {
		s.scores[i].multiplier = settings.Random.Int32N(half/4) - half/8
	}
	s.Pictures = [2][]puzzle.Cell{zeroed(s.Pictures[0], s.cells), zeroed(s.Pictures[1], s.cells)}
	s.listed, s.dirty = zeroed(s.listed, s.cells), zeroed(s.dirty, len(s.clues))
	s.Narrow()
}

// believe sets the priors by belief propagation.
func (s *ADMM) believe(ctx context.Context) {
	const sure, trust = 6 * doubling, half / 4 // such odds give such a prior, and no odds give more
	s.narrow()
	s.beliefs.propagate(ctx, &s.lines, s.settings.Sweeps, s.settings.Random)
	for i, v := range s.beliefs.views {
		s.priors[i] = bounded(v.odds(), sure) * trust / sure
	}
}

// paint scores a cell's value in one of the pictures or, with the sign -1, takes that back.
func (s *ADMM) paint(cell int, value puzzle.Cell, sign int32) {
	if s.add(cell, value, sign*half, 0); s.smoothing == 0 || value == puzzle.Paper {
		return
	}
	width, height := s.grid.Size()
	for _, row := range [...]int{cell/width - 1, cell/width + 1} {
		for _, col := range [...]int{cell%width - 1, cell%width + 1} {
			if 0 <= row && row < height && 0 <= col && col < width {
				s.add(row*width+col, value, sign*s.smoothing, 0)
				s.dirty[row], s.dirty[height+col] = true, true
			}
		}
	}
	s.Work += 16
}

// Narrow takes up what the grid has decided. Line logic must have done all it can.
func (s *ADMM) Narrow() {
	s.narrow()
	for i, prior := range s.priors {
		s.scores[i].common += prior - half
	}
	for cell := range s.cells {
		s.paint(cell, s.Pictures[0][cell], 1)
		s.paint(cell, s.Pictures[1][cell], 1)
		if near := s.settings.Near; near != nil {
			s.add(cell, near.Cells[cell], 2*half, 0)
		}
	}
	for index := range s.dirty {
		s.dirty[index] = true
	}
}

// Iterate does one iteration, and returns the number of cells on which the pictures disagree.
func (s *ADMM) Iterate() int {
	s.iterations++
	fading, fade := s.iterations%fadeInterval == 0, int32(fastestFade-s.iterations/fadeInterval%fastestFade)
	for i := 0; fading && i < len(s.scores); i++ {
		s.scores[i].multiplier -= s.scores[i].multiplier * fade / 256
	}
	if s.iterations == s.settings.BeliefLasts {
		clear(s.priors)
		s.Narrow()
	}
	s.moves = s.moves[:0]
	for index, dirty := range s.dirty {
		if (dirty || fading) && s.place(index) {
			s.listMoves(index)
		}
	}
	clear(s.dirty)
	s.concur()
	return len(s.disputed)
}

// listMoves lists what takes a line of its picture to its new placement.
func (s *ADMM) listMoves(index int) {
	cell, stride, _ := s.grid.Span(index)
	side := s.side(index)
	picture := s.Pictures[side]
	for _, value := range s.placement(index) {
		if value != picture[cell] {
			s.moves = append(s.moves, move{int32(cell), uint8(side), value})
		}
		cell += stride
	}
}

// concur makes the moves, and raises the multipliers where the pictures then disagree.
func (s *ADMM) concur() {
	rows, columns := s.Pictures[0], s.Pictures[1]
	for _, m := range s.moves {
		s.paint(int(m.cell), s.Pictures[m.side][m.cell], -1)
		s.paint(int(m.cell), m.value, 1)
		s.Pictures[m.side][m.cell] = m.value
		if !s.listed[m.cell] {
			s.listed[m.cell], s.disputed = true, append(s.disputed, m.cell)
		}
	}
	width, height := s.grid.Size()
	kept := s.disputed[:0]
	for _, cell := range s.disputed {
		s.dirty[uint32(cell)/uint32(width)], s.dirty[height+int(uint32(cell)%uint32(width))] = true, true
		if s.listed[cell] = rows[cell] != columns[cell]; s.listed[cell] {
			rise := step + s.settings.Random.Int32N(jitter) - jitter/2
			s.add(int(cell), columns[cell], 0, rise)
			s.add(int(cell), rows[cell], 0, -rise)
			kept = append(kept, cell)
		}
	}
	s.disputed = kept
	s.Work += int64(len(s.dirty) + 8*len(s.moves))
}
