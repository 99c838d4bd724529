// Package admm looks for a solution of a nonogram by the alternating direction
// method of multipliers, in the form known as divide and concur.
//
// The rows keep one picture and the columns another, and each picture meets its
// own clues. In an iteration every line moves to its best placement, where a cell
// scores for having the ink that the two pictures gave it last time. Where they
// disagree, a Lagrange multiplier grows until one side gives way:
//
//	score for the row    = (row's ink + column's ink - 1) / 2 + multiplier
//	score for the column = (row's ink + column's ink - 1) / 2 - multiplier
//	multiplier          += step * (column's ink - row's ink)
//
// So the search cannot rest in a near miss. When the
// pictures agree they are a solution. It never shows that there is none.
package admm

import (
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Scores are in fixed point.
const (
	half = 1 << 10
	// forced outweighs any multiplier, for a value that the grid has decided.
	forced = 1 << 24
	// Each step varies by up to jitter, or the search could fall into a cycle.
	step, jitter = half * 11 / 10, half / 4
	// Multipliers fade, which keeps the search near the better pictures. Doing that
	// seldom lets most lines skip the iterations in between. The rate, in 256ths,
	// falls to 0 and starts again, since a trap may take large multipliers to leave.
	fadeInterval, fastestFade = 16, 80
)

// Settings vary a run.
type Settings struct {
	Random *rand.Rand
	// Smoothing is what a cell scores, as a share of what it gets from its own
	// ink, for each diagonal neighbour with the same. That is a prior for drawings.
	// Rows and columns need none, as the clues fix how often their neighbours match.
	Smoothing float64
	// Slowness, if above 1, divides the steps and the fading of the multipliers.
	Slowness int32
	// Near is a picture to favour, or nil.
	Near *puzzle.Grid
}

// Search is the state of the method. Call [Search.Reset] first.
type Search struct {
	// Work counts the cells and the places of blocks scored so far.
	Work int64
	// Pictures are those of the rows and of the columns.
	Pictures [2][]puzzle.Cell

	grid       *line.Grid
	clues      []puzzle.Clue
	inks       int
	iterations int
	settings   Settings
	smoothing  int32
	scores     []score   // by ink and then cell
	lines      [][]block // parts of blocks
	blocks     []block
	dirty      []bool  // by line: a score has changed since it was placed
	moves      []move  // of this iteration
	disputed   []int32 // the cells on which the pictures disagree
	listed     []bool  // by cell: it is in disputed

	sums   []int64       // scratch, by ink and boundary: the scores of the cells before it
	best   []int64       // scratch, by block and start: the best score up to that block, if it starts there or earlier
	placed []puzzle.Cell // scratch
}

// score is what a line gains by giving a cell an ink: common for either line, plus or minus the multiplier.
type score struct{ common, multiplier int32 }

// move is a change to a cell of one picture.
type move struct {
	cell  int32
	side  uint8
	value puzzle.Cell
}

// block is a block of a clue. Line logic lets it start from first to last.
type block struct {
	start               int // in the line's picture, or -1 until it is placed
	first, last, length int
	ink                 puzzle.Cell
	spacing             int // the least distance from the start of the block before
	best                int // where its first start is in Search.best
}

// Reset starts from blank pictures and small random multipliers, on a grid that it reads from now on.
func (s *Search) Reset(p *puzzle.Nonogram, grid *line.Grid, settings Settings) {
	width, height := p.Size()
	s.grid, s.inks, s.iterations = grid, p.Palette.InkCount(), 0
	settings.Slowness = max(settings.Slowness, 1)
	s.settings, s.smoothing = settings, int32(settings.Smoothing*half)
	s.clues = append(append(s.clues[:0], p.Rows...), p.Columns...)
	s.scores, s.disputed = zeroed(s.scores, width*height*s.inks), s.disputed[:0]
	for i := range s.scores {
		s.scores[i].multiplier = settings.Random.Int32N(half/4) - half/8
	}
	s.Pictures = [2][]puzzle.Cell{zeroed(s.Pictures[0], width*height), zeroed(s.Pictures[1], width*height)}
	s.listed = zeroed(s.listed, width*height)
	s.dirty, s.placed = zeroed(s.dirty, width+height), zeroed(s.placed, max(width, height))
	s.sums = zeroed(s.sums, s.inks*(len(s.placed)+1))
	s.Narrow()
}

func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }

func (s *Search) score(cell int, ink puzzle.Cell) *score {
	return &s.scores[int(ink-1)*len(s.Pictures[0])+cell]
}

// add changes the score of a cell's value, unless that is paper.
func (s *Search) add(cell int, value puzzle.Cell, common, multiplier int32) {
	if value != puzzle.Paper {
		score := s.score(cell, value)
		score.common, score.multiplier = score.common+common, score.multiplier+multiplier
	}
}

// paint scores a cell's value in one of the pictures or, with the sign -1, takes that back.
func (s *Search) paint(cell int, value puzzle.Cell, sign int32) {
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
func (s *Search) Narrow() {
	for cell := range s.Pictures[0] {
		candidates := s.grid.Candidates(cell)
		for ink := puzzle.Cell(1); int(ink) <= s.inks; ink++ {
			switch score := s.score(cell, ink); {
			case !candidates.Has(ink):
				score.common = -forced
			case !candidates.Has(puzzle.Paper):
				score.common = forced
			default:
				score.common = -half
			}
		}
	}
	for cell := range s.Pictures[0] {
		s.paint(cell, s.Pictures[0][cell], 1)
		s.paint(cell, s.Pictures[1][cell], 1)
		if near := s.settings.Near; near != nil {
			s.add(cell, near.Cells[cell], 2*half, 0)
		}
	}
	s.lines, s.blocks = s.lines[:0], s.blocks[:0]
	for index, clue := range s.clues {
		s.grid.Peek(index)
		before, places := len(s.blocks), 0
		for j, b := range clue {
			first, last := s.grid.PeekedStarts(j).Bounds()
			s.blocks = append(s.blocks, block{-1, first, last, b.Length, b.Ink, clue[max(j-1, 0):j+1].MinLength() - b.Length, places})
			places += last - first + 1
		}
		s.lines, s.dirty[index] = append(s.lines, s.blocks[before:]), true
		if places > len(s.best) {
			s.best = make([]int64, places)
		}
	}
	s.Work += 4 * int64(len(s.scores))
}

// Iterate does one iteration, and returns the number of cells on which the pictures disagree.
func (s *Search) Iterate() int {
	s.iterations++
	fading, fade := s.iterations%fadeInterval == 0, int32(fastestFade-s.iterations/fadeInterval%fastestFade)/s.settings.Slowness
	for i := 0; fading && i < len(s.scores); i++ {
		s.scores[i].multiplier -= s.scores[i].multiplier * fade / 256
	}
	s.moves = s.moves[:0]
	for index, dirty := range s.dirty {
		if dirty || fading {
			s.place(index)
		}
	}
	clear(s.dirty)
	s.concur()
	return len(s.disputed)
}

// concur makes the moves, and raises the multipliers where the pictures then disagree.
func (s *Search) concur() {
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
			rise := step/s.settings.Slowness + s.settings.Random.Int32N(jitter) - jitter/2
			s.add(int(cell), columns[cell], 0, rise)
			s.add(int(cell), rows[cell], 0, -rise)
			kept = append(kept, cell)
		}
	}
	s.disputed = kept
	s.Work += int64(len(s.dirty) + 8*len(s.moves))
}
