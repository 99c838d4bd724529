package figure

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

type nonogramArtist struct {
	*puzzle.Nonogram
	family typeface.Family
	key    *inkKey
}

func newNonogramArtist(n *puzzle.Nonogram, family typeface.Family) nonogramArtist {
	return nonogramArtist{n, family, newInkKey(n, family)}
}

func (a nonogramArtist) Name() string {
	if a.Palette.Colored() {
		return "Colour nonogram"
	}
	return "Nonogram"
}

func (a nonogramArtist) Secret() string { return "" }

func (a nonogramArtist) Pixels() int {
	return min(max(2400/max(len(a.Rows), len(a.Columns)), 16), 56)
}

func (a nonogramArtist) Rules() []Rule {
	rules := []Rule{{
		Name:  "Nonogram",
		Brief: "The numbers give the runs of filled squares in each row and column, in order. Leave at least one empty square between runs.",
		Full: "A picture is hidden in the grid. The numbers beside each row and above each column give the lengths of its runs of filled squares, in order. " +
			"Between two runs there is at least one empty square, and 0 means that the whole line is empty. Cross out the squares that you know to be empty: they tell you as much as the filled ones.",
	}}
	if a.Palette.Colored() {
		rules = append(rules, Rule{
			Name:  "In colour",
			Brief: "Each run has the colour, or the symbol, of its number. Runs of different colours may touch.",
			Full: "Each run has the colour of its number. Two runs of one colour need an empty square between them, but runs of different colours may touch. " +
				"Colours that could be confused carry a symbol, and the key under the grid names them all.",
		})
	}
	if a.Givens != nil && slices.ContainsFunc(a.Givens.Cells, func(c puzzle.Cell) bool { return c != puzzle.Unknown }) {
		const text = "Some squares are done for you. A cross marks one that stays empty."
		rules = append(rules, Rule{Name: "A head start", Brief: text, Full: text})
	}
	return rules
}

func (a nonogramArtist) figure(shown *puzzle.Grid) *nonogram {
	return &nonogram{nonogramArtist: a, lanes: newLanes(a), shown: shown, focus: nowhere, marked: nowhere, faded: nowhere}
}

func (a nonogramArtist) Blank() Figure { return a.figure(a.Givens) }

func (a nonogramArtist) Solved(Style) Figure {
	f := a.figure(a.Solution)
	f.finished = true
	return f
}

func (a nonogramArtist) Answer() Figure {
	f := a.figure(a.Solution)
	f.finished, f.lanes = true, nil
	return f
}

func (a nonogramArtist) Marked(s puzzle.Solution, marked []puzzle.Square) Figure {
	grid, listed := s.(*puzzle.Grid), regionOf(marked)
	f := a.figure(grid)
	f.finished = !slices.Contains(grid.Cells, puzzle.Unknown)
	f.marked = func(row, col int) bool { return grid.At(row, col) == puzzle.Unknown || listed(row, col) }
	return f
}

func (a nonogramArtist) Stage(steps []puzzle.Step) Figure {
	grid := a.Givens.Clone()
	if grid == nil {
		grid = puzzle.NewGrid(len(a.Columns), len(a.Rows), puzzle.Unknown)
	}
	var before *puzzle.Grid
	for _, step := range steps {
		before = grid.Clone()
		for _, placed := range step.Placed {
			grid.Set(placed.Square.Row, placed.Square.Col, placed.Cell)
		}
	}
	f := a.figure(grid)
	f.focus = regionOf(steps[len(steps)-1].Focus)
	f.faded = func(row, col int) bool { return before.At(row, col) != puzzle.Unknown }
	return f
}

// nonogram is a grid, with its clues and its key to the colours unless it is an answer.
type nonogram struct {
	nonogramArtist
	lanes    *lanes       // nil for an answer
	shown    *puzzle.Grid // may be nil
	finished bool         // paper is painted, not crossed out
	focus    region
	marked   region
	faded    region // done in an earlier step
}

func (n *nonogram) Cells() (comfortable, largest float64) {
	side := math.Sqrt(float64(len(n.Rows) * len(n.Columns)))
	if n.lanes == nil {
		comfortable = min(max(32/side, 1), 4) * canvas.MM
		return comfortable, min(comfortable*2.4, 8*canvas.MM)
	}
	// Small puzzles go to young solvers, who want large cells.
	return min(max(19.5/math.Sqrt(side), 5), 8) * canvas.MM, min(max(90/side, 9), 12) * canvas.MM
}

// extent returns the size without the key.
func (n *nonogram) extent(cell float64) (width, height float64) {
	_, heavy := weights(cell)
	left, top := n.lanes.depths(cell)
	return left + float64(len(n.Columns))*cell + heavy, top + float64(len(n.Rows))*cell + heavy
}

func (n *nonogram) Size(cell float64) (width, height float64) {
	width, height = n.extent(cell)
	if n.lanes != nil {
		keyWidth, keyHeight := n.key.size(cell, width)
		return max(width, keyWidth), height + keyHeight
	}
	return width, height
}

func (n *nonogram) Rise(cell float64) float64 {
	_, top := n.lanes.depths(cell)
	return top
}

func (n *nonogram) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	_, heavy := weights(cell)
	left, top := n.lanes.depths(cell)
	grid := lattice{at.Plus(left+heavy/2, top+heavy/2), cell, len(n.Columns), len(n.Rows)}
	n.drawCells(c, grid)
	if n.lanes != nil {
		n.lanes.draw(c, grid, n.focus)
		width, height := n.extent(cell)
		n.key.draw(c, at.Plus(0, height), cell, width)
	}
	n.drawLines(c, grid)
	grid.outline(c, n.marked, heavy, markInk)
}

func (n *nonogram) drawCells(c canvas.Canvas, grid lattice) {
	if paper := n.key.inks[puzzle.Paper].color; n.finished && paper != canvas.White {
		c.Fill(grid.bounds(), paper)
	}
	grid.fill(c, n.focus, canvas.Tint)
	grid.fill(c, n.marked, markWash)
	if n.shown == nil {
		return
	}
	thin, _ := weights(grid.cell)
	for row := range grid.height {
		for col := range grid.width {
			box := grid.box(row, col)
			switch held := n.shown.At(row, col); {
			case held == puzzle.Unknown, held == puzzle.Paper && n.finished:
			case held == puzzle.Paper:
				cross, paint := box.Inset(grid.cell*0.3), canvas.Black
				if n.faded(row, col) {
					paint = canvas.Mid
				}
				c.Stroke([]canvas.Point{cross.Corner(), {X: cross.Right(), Y: cross.Bottom()}}, thin*1.4, paint)
				c.Stroke([]canvas.Point{{X: cross.Right(), Y: cross.Y}, {X: cross.X, Y: cross.Bottom()}}, thin*1.4, paint)
			default:
				n.inkAt(row, col).draw(c, box)
			}
		}
	}
}

// inkAt returns the ink of a filled cell. Black alone can be recoloured without changing its meaning.
func (n *nonogram) inkAt(row, col int) ink {
	switch {
	case n.Palette.Colored():
	case n.marked(row, col):
		return ink{color: markInk}
	case n.faded(row, col):
		return ink{color: canvas.Mid}
	}
	return n.key.inks[n.shown.At(row, col)]
}

func (n *nonogram) drawLines(c canvas.Canvas, grid lattice) {
	thin, heavy := weights(grid.cell)
	left, top := n.lanes.depths(grid.cell)
	if n.lanes == nil {
		// An answer is looked at, so its lines give way to the picture.
		if grid.cell >= ruledFrom {
			grid.rule(c, 1, 0, 0, thin, canvas.Mid)
		}
		grid.rule(c, 5, 0, 0, thin, canvas.Dark)
		canvas.Frame(c, grid.bounds(), heavy, canvas.Black)
		return
	}
	if grid.cell >= ruledFrom {
		grid.rule(c, 1, left, top, thin, canvas.Dark)
	}
	grid.rule(c, 5, left, top, heavy, canvas.Black)
	box := grid.bounds()
	canvas.Frame(c, canvas.Box{X: box.X - left, Y: box.Y, W: box.W + left, H: box.H}, heavy, canvas.Black)
	canvas.Frame(c, canvas.Box{X: box.X, Y: box.Y - top, W: box.W, H: box.H + top}, heavy, canvas.Black)
}
