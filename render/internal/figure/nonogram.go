package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

type nonogramArtist struct {
	*puzzle.Nonogram
	family typeface.Family
	say    *words.Catalogue
	key    *inkKey
}

func newNonogramArtist(n *puzzle.Nonogram, family typeface.Family, say *words.Catalogue) nonogramArtist {
	return nonogramArtist{n, family, say, newInkKey(n, family, say)}
}

func (a nonogramArtist) Name() string {
	if a.Palette.Colored() {
		return a.say.Word("kind.nonogram.colour")
	}
	return a.say.Word("kind.nonogram")
}

func (a nonogramArtist) Secret() string { return "" }

// Sentence names inks as the legend does, since a reader never sees their
// letters: "2b" becomes "2 blue", and "colour b" becomes "blue".
func (a nonogramArtist) Sentence(step puzzle.Step) string {
	return curlApostrophes(a.say.Say(words.OfStep(step).Rewrite(func(m words.Message) words.Message {
		switch m.Key() {
		case "step.colour":
			return a.inkName(m.Arg("letter"))
		case "clue.block":
			return words.New("step.block.coloured").With("length", m.Arg("length")).With("colour", a.inkName(m.Arg("letter")))
		case "clue":
			if a.Palette.Colored() { // it is now prose, and runs the way of its sentence
				return m.Arg("blocks")
			}
		case "clue.blocks": // which need commas once each is two words
			return words.Join("list.comma", m.Arg("first"), m.Arg("second"))
		}
		return m
	})))
}

func (a nonogramArtist) inkName(letter words.Message) words.Message {
	at := slices.IndexFunc(a.Palette.Inks, func(i puzzle.Ink) bool { return string(i.Letter) == letter.String() })
	if at < 0 {
		return letter
	}
	return words.Verbatim(a.key.inks[at+1].name)
}

func (a nonogramArtist) Pixels() int {
	return min(max(2400/max(len(a.Rows), len(a.Columns)), 12), 56)
}

func (a nonogramArtist) Rules() []Rule {
	rules := []Rule{firstRuleOf(a.say, "rule.nonogram", 8, newSolvedRow(a.family), nil)}
	if a.Palette.Colored() {
		rules = append(rules, ruleOf(a.say, "rule.colour"))
	}
	if a.Givens != nil && slices.ContainsFunc(a.Givens.Cells, func(c puzzle.Cell) bool { return c != puzzle.Unknown }) {
		rules = append(rules, ruleOf(a.say, "rule.givens"))
	}
	if a.Givens != nil && slices.Contains(a.Givens.Cells, puzzle.Paper) {
		rules = append(rules, ruleOf(a.say, "rule.crosses"))
	}
	return rules
}

func (a nonogramArtist) figure(shown *puzzle.Grid) *nonogram {
	return &nonogram{nonogramArtist: a, lanes: newLanes(a), shown: shown, focus: nowhere, marked: nowhere, faded: nowhere}
}

// withoutLegend is for a worked example, whose small pictures have no room for one.
func (a nonogramArtist) withoutLegend() nonogramArtist {
	a.key = &inkKey{inks: a.key.inks}
	return a
}

func (a nonogramArtist) Blank() Figure { return a.figure(a.Givens) }

func (a nonogramArtist) Numbered() Figure { return a.numbered(a.Givens) }

func (a nonogramArtist) numbered(shown *puzzle.Grid) *nonogram {
	f := a.figure(shown)
	f.ruler = ruler{a.family, len(a.Columns), len(a.Rows)}
	return f
}

func (a nonogramArtist) Solved(style Style) Figure {
	if style.Book {
		a = a.withoutLegend()
	}
	f := a.figure(a.Solution)
	f.finished = true
	return f
}

func (a nonogramArtist) Answer() Figure { return picture{a.Solution, a.key.inks} }

func (a nonogramArtist) Marked(s puzzle.Solution, marked []puzzle.Square) Figure {
	grid, listed := s.(*puzzle.Grid), regionOf(marked)
	f := a.figure(grid)
	f.finished = !slices.Contains(grid.Cells, puzzle.Unknown)
	f.marked = func(row, col int) bool { return grid.At(row, col) == puzzle.Unknown || listed(row, col) }
	f.faded = func(row, col int) bool {
		// Among colours, a mark stands out only if the rest stands back.
		return !f.marked(row, col) && (grid.At(row, col) == puzzle.Paper || a.Palette.Colored() && len(marked) > 0)
	}
	return f
}

func (a nonogramArtist) Stage(steps []puzzle.Step) Figure {
	grid := puzzle.Start(a.Nonogram).(*puzzle.Grid)
	var before *puzzle.Grid
	for _, step := range steps {
		before = grid.Clone()
		for _, placed := range step.Placed {
			grid.Set(placed.Square.Row, placed.Square.Col, placed.Cell)
		}
	}
	f := a.withoutLegend().numbered(grid)
	f.focus = regionOf(steps[len(steps)-1].Focus)
	f.faded = func(row, col int) bool { return before.At(row, col) != puzzle.Unknown }
	return f
}

func (a nonogramArtist) StageKey() string {
	if a.Palette.Colored() {
		return a.say.Word("lesson.key.colour")
	}
	return a.say.Word("lesson.key")
}

// nonogram is a grid, with its clues and its key to the colours.
type nonogram struct {
	nonogramArtist
	lanes    *lanes
	ruler    ruler
	shown    *puzzle.Grid // may be nil
	finished bool         // paper is painted, not crossed out
	focus    region
	marked   region
	faded    region // of less interest, such as the work of earlier steps
}

func (n *nonogram) Cells() (comfortable, largest float64) {
	// The longer side decides, so that pictures made to one size share a cell whatever their shape.
	side := float64(max(len(n.Rows), len(n.Columns)))
	// Small puzzles go to young solvers, who want large cells.
	return max(min(max(19.5/math.Sqrt(side), 5), 8)*canvas.MM, n.lanes.legibleCell()), min(max(140/side, 12), 18) * canvas.MM
}

// extent returns the size without the key.
func (n *nonogram) extent(cell float64) (width, height float64) {
	_, heavy := weights(cell)
	left, top := n.lanes.depths(cell)
	right, below := n.ruler.room(cell)
	return left + float64(len(n.Columns))*cell + heavy + right, top + float64(len(n.Rows))*cell + heavy + below
}

func (n *nonogram) Size(cell float64) (width, height float64) {
	width, height = n.extent(cell)
	keyWidth, keyHeight := n.key.size(cell, width)
	return max(width, keyWidth), height + keyHeight
}

func (n *nonogram) Rise(cell float64) float64 {
	_, top := n.lanes.depths(cell)
	return top
}

func (n *nonogram) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	thin, heavy := weights(cell)
	left, top := n.lanes.depths(cell)
	grid := lattice{at.Plus(left+heavy/2, top+heavy/2), cell, len(n.Columns), len(n.Rows)}
	n.drawCells(c, grid)
	dark := n.lanes.draw(c, grid, n.focus)
	if cell >= ruledFrom {
		grid.rule(c, 1, left, top, thin, canvas.Dark)
		for _, clue := range dark {
			canvas.Frame(c, clue.box, thin, clue.ground.toned(0.65))
		}
	}
	grid.rule(c, 5, left, top, heavy, canvas.Black)
	box := grid.bounds()
	canvas.Frame(c, box.Corner().Plus(-left, 0).At(box.W+left, box.H), heavy, canvas.Black)
	canvas.Frame(c, box.Corner().Plus(0, -top).At(box.W, box.H+top), heavy, canvas.Black)
	grid.highlight(c, n.marked)
	n.ruler.draw(c, grid)
	width, height := n.extent(cell)
	n.key.draw(c, at.Plus(0, height), cell, width)
}

func (n *nonogram) drawCells(c canvas.Canvas, grid lattice) {
	if paper := n.key.inks[puzzle.Paper].color; n.finished && paper != canvas.White {
		c.Fill(grid.bounds(), paper)
	}
	grid.fill(c, n.focus, canvas.Tint)
	if !n.finished || !n.Palette.Colored() { // where it cannot pass for an ink
		grid.fill(c, n.marked, markWash)
	}
	if n.shown == nil {
		return
	}
	for row := range grid.height {
		for col := range grid.width {
			switch box, held := grid.box(row, col), n.shown.At(row, col); {
			case held == puzzle.Unknown && n.marked(row, col):
				canvas.Pen{Type: n.family.Type(typeface.Bold, box.W*0.56), Paint: markInk}.Middle(c, "?", box.Center())
			case held == puzzle.Unknown, held == puzzle.Paper && n.finished:
			case held == puzzle.Paper && n.faded(row, col):
				drawCross(c, box, canvas.Gray(0x78))
			case held == puzzle.Paper:
				drawCross(c, box, canvas.Black)
			default:
				ink := n.inkAt(row, col)
				c.Fill(box, ink.color)
				ink.mark(c, box, n.finished)
			}
		}
	}
}

func drawCross(c canvas.Canvas, cell canvas.Box, paint color.RGBA) {
	thin, _ := weights(cell.W)
	box := cell.Inset(cell.W * 0.3)
	c.Stroke([]canvas.Point{box.Corner(), {X: box.Right(), Y: box.Bottom()}}, thin*1.4, paint)
	c.Stroke([]canvas.Point{{X: box.Right(), Y: box.Y}, {X: box.X, Y: box.Bottom()}}, thin*1.4, paint)
}

// inkAt returns the ink of a filled cell. Black alone can be recoloured without changing its meaning.
func (n *nonogram) inkAt(row, col int) ink {
	own := n.key.inks[n.shown.At(row, col)]
	switch {
	case n.Palette.Colored() && n.faded(row, col):
		own.color = canvas.Mix(own.color, canvas.White, 0.55)
	case n.Palette.Colored():
	case n.marked(row, col):
		own.color = markInk
	case n.faded(row, col):
		own.color = canvas.Mid
	case !n.finished:
		own.color = canvas.Black // the paper's colour does not show yet
	}
	return own
}

// picture is a nonogram's solution without its clues. It is only looked at, so
// its lines give way: each takes a tone of the colour that it crosses.
type picture struct {
	*puzzle.Grid
	inks []ink
}

func (p picture) Cells() (comfortable, largest float64) {
	side := float64(max(p.Width, p.Height))
	return max(min(30/side, 6)*canvas.MM, ruledFrom), min(max(answerSide/side, 3*canvas.MM), 8*canvas.MM)
}

func (p picture) Size(cell float64) (width, height float64) {
	return framedSize(p.Width, p.Height, cell)
}

func (p picture) Rise(float64) float64 { return 0 }

func (p picture) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid, paper := framed(at, p.Width, p.Height, cell), p.inks[puzzle.Paper]
	thin, heavy := weights(cell)
	if paper.color != canvas.White {
		c.Fill(grid.bounds(), paper.color)
	}
	grid.rule(c, 1, 0, 0, thin, paper.toned(0.28))
	grid.rule(c, 5, 0, 0, thin, paper.toned(0.5))
	for held := 1; held < len(p.inks); held++ {
		inked := func(row, col int) bool { return p.At(row, col) == puzzle.Cell(held) }
		grid.fill(c, inked, p.inks[held].color)
		grid.edges(c, inked, func(a, b bool) bool { return a && b }, thin, p.inks[held].toned(0.34))
	}
	for i, held := range p.Grid.Cells {
		p.inks[held].mark(c, grid.box(i/p.Width, i%p.Width), true)
	}
	canvas.Frame(c, grid.bounds(), heavy, canvas.Black)
}
