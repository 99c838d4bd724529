package figure

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

type knightArtist struct {
	*puzzle.Knight
	family typeface.Family
	say    *words.Catalogue
}

func (a knightArtist) Name() string { return a.say.Word("kind.knight") }

func (a knightArtist) Rules() []Rule {
	rules := []Rule{firstRuleOf(a.say, "rule.knight", 5, newLeap(a.family), newMoves())}
	if slices.Contains(a.Board.Steps, puzzle.Hole) {
		rules = append(rules, ruleOf(a.say, "rule.holes"))
	}
	if a.Closed {
		rules = append(rules, ruleOf(a.say, "rule.closed"))
	}
	if a.Letters != nil {
		rules = append(rules, ruleOf(a.say, "rule.letters"))
	}
	return rules
}

func (a knightArtist) Secret() string {
	if a.Letters == nil || a.Check(a.Solution) != nil {
		return ""
	}
	var message strings.Builder
	for _, square := range pathOf(a.Solution) {
		message.WriteString(a.Letters[square])
	}
	secret := typeface.Clean(message.String())
	for _, text := range []string{typeface.Clean(a.Description), typeface.Clean(a.Title)} {
		if spells(text, secret) {
			return text
		}
	}
	return secret
}

// spells reports whether text holds the letters of a secret in order, and so says it with its spaces.
func spells(text, secret string) bool {
	rest := []rune(strings.ToLower(secret))
	for _, char := range strings.ToLower(text) {
		if len(rest) > 0 && char == rest[0] {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

func (a knightArtist) Sentence(step puzzle.Step) string {
	return curlApostrophes(a.say.Say(words.OfStep(step)))
}

// Pixels keeps a picture near 2400 pixels across. Past that it holds on to the
// 4 that a path needs, for as long as the picture stays under 26 million pixels.
func (a knightArtist) Pixels() int {
	side := math.Sqrt(float64(len(a.Board.Steps)))
	longest := float64(max(a.Board.Width, a.Board.Height))
	wanted := max(min(2400/side, 12000/longest, 112), 4)
	return int(min(wanted, 5100/side))
}

func (a knightArtist) figure(shown *puzzle.Board) *board {
	last := a.Board.Squares()
	digits := a.family.Type(typeface.Bold, 1).Width(strconv.Itoa(last))
	return &board{knightArtist: a, shown: shown, last: last, digits: digits, focus: nowhere, fresh: nowhere, marked: nowhere}
}

// stated adds that the tour is closed, which a board without its path does not show.
func (a knightArtist) stated(f Figure) Figure { return a.statedOn(color.RGBA{}, f) }

func (a knightArtist) statedOn(paper color.RGBA, f Figure) Figure {
	if !a.Closed {
		return f
	}
	return noted{f, a.family, a.say.Say(words.New("rule.closed.note").Int("last", a.Board.Squares())), paper}
}

func (a knightArtist) Blank() Figure { return a.stated(a.figure(a.Board)) }

func (a knightArtist) Numbered() Figure { return a.stated(a.numbered(a.Board)) }

func (a knightArtist) numbered(shown *puzzle.Board) *board {
	f := a.figure(shown)
	f.ruler = ruler{a.family, a.Board.Width, a.Board.Height}
	return f
}

func (a knightArtist) Solved(style Style) Figure {
	if a.Check(a.Solution) != nil {
		return a.stated(a.figure(a.Solution)) // not a tour, so there is no path to draw
	}
	var f Figure = newTour(a, style)
	if secret := a.Secret(); secret != "" && !style.Line {
		f = noted{f, a.family, secret, style.Background}
	}
	if !style.Path {
		return a.statedOn(style.Background, f)
	}
	return f
}

func (a knightArtist) Answer() Figure {
	f := a.figure(a.Solution)
	f.compact = true
	return f
}

func (a knightArtist) Marked(s puzzle.Solution, marked []puzzle.Square) Figure {
	shown, listed := s.(*puzzle.Board), regionOf(marked)
	f := a.figure(shown)
	f.marked = func(row, col int) bool { return shown.At(row, col) == puzzle.Empty || listed(row, col) }
	return a.stated(f)
}

func (a knightArtist) Stage(steps []puzzle.Step) Figure {
	f := a.numbered(a.Board.Clone())
	var fresh []puzzle.Square
	for _, step := range steps {
		fresh = fresh[:0]
		for _, placed := range step.Placed {
			f.shown.Set(placed.Square.Row, placed.Square.Col, placed.Number)
			fresh = append(fresh, placed.Square)
		}
	}
	f.unchecked, f.focus, f.fresh = true, regionOf(steps[len(steps)-1].Focus), regionOf(fresh)
	return f
}

func (a knightArtist) StageKey() string { return a.say.Word("lesson.key.knight") }

// board is a knight's board with numbers and no path. Given steps are bold.
type board struct {
	knightArtist
	shown     *puzzle.Board
	ruler     ruler
	last      int
	digits    float64 // width of the last step, at a size of 1
	compact   bool    // an answer: small squares, and no letters
	unchecked bool    // no chequering, so that shading stands out
	focus     region
	fresh     region // written in this step
	marked    region
}

// answerNumber is the size of the numbers in an answer, at which four chessboards go across a page.
const answerNumber = 8.3

func (b *board) Cells() (comfortable, largest float64) {
	switch {
	case b.compact:
		comfortable = b.digits*max(answerNumber, b.family.Least) + 4.6
		side := float64(max(b.Board.Width, b.Board.Height, 6))
		return max(comfortable, 12), max(comfortable*1.2, answerSide/side)
	case b.Letters != nil:
		return max(10.5*canvas.MM, b.family.Least*(b.digits+1.6)), 22 * canvas.MM
	}
	return max(9*canvas.MM, b.family.Least*(b.digits+0.65)), 22 * canvas.MM
}

func (b *board) Size(cell float64) (width, height float64) {
	width, height = framedSize(b.Board.Width, b.Board.Height, cell)
	right, below := b.ruler.room(cell)
	return width + right, height + below
}

func (b *board) Rise(float64) float64 { return 0 }

func (a knightArtist) isHole(row, col int) bool { return a.Board.At(row, col) == puzzle.Hole }

// isDark follows chess, in which the bottom left square is dark.
func (a knightArtist) isDark(row, col int) bool {
	return (a.Board.Height-row+col)%2 == 1 && !a.isHole(row, col)
}

func (b *board) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid := framed(at, b.Board.Width, b.Board.Height, cell)
	if !b.unchecked {
		grid.fill(c, b.isDark, canvas.Tint)
	}
	grid.fill(c, b.focus, canvas.Shade)
	grid.fill(c, b.fresh, canvas.Black)
	grid.fill(c, b.marked, markWash)
	drawFrame := b.drawGrid(c, grid)
	if cell >= ruledFrom {
		for row := range grid.height {
			for col := range grid.width {
				b.drawSquare(c, grid, row, col)
			}
		}
	}
	drawFrame()
	grid.outline(c, b.marked, markInk)
	b.ruler.draw(c, grid)
}

func (b *board) drawSquare(c canvas.Canvas, grid lattice, row, col int) {
	box, step := grid.box(row, col), b.shown.At(row, col)
	if b.Letters != nil && !b.compact {
		b.drawLetter(c, grid, row, col)
		box = box.Corner().Plus(box.W*0.26, box.H*0.26).At(box.W*0.74, box.H*0.74)
	}
	if step <= puzzle.Empty {
		return
	}
	number := strconv.Itoa(step)
	pen := canvas.Pen{Type: b.family.Type(typeface.Regular, max(box.W*0.46, min(box.W*0.6, answerNumber), canvas.SmallestText)), Paint: canvas.Black}
	pen.Size = min(pen.Size, max(box.W*0.66/b.digits, canvas.SmallestText), box.W*0.86/b.digits)
	if b.Board.At(row, col) == step {
		pen.Weight = typeface.Bold
	}
	pen.Size = max(pen.Within(number, box.W*0.9).Size, b.family.Least)
	switch end := step == 1 || step == b.last; {
	case b.fresh(row, col):
		pen.Weight, pen.Paint = typeface.Bold, canvas.White
	case end && b.compact: // a ring would crowd the number
		drawEnd(c, box.Center(), box.W*0.47, step == 1, canvas.Black)
		pen.Weight, pen.Paint = typeface.Bold, canvas.White
	case end:
		thin, _ := weights(grid.cell)
		drawEnd(c, box.Center(), box.W*0.44, step == 1, canvas.Black)
		drawEnd(c, box.Center(), box.W*0.44-max(thin*1.15, box.W*0.04), step == 1, canvas.White)
	}
	pen.Middle(c, number, box.Center())
}

// drawEnd marks the first step with a disc and the last with a square that looks as large.
func drawEnd(c canvas.Canvas, center canvas.Point, radius float64, first bool, paint color.RGBA) {
	if first {
		c.Disc(center, radius, paint)
	} else {
		shape(-1, -1, 1, -1, 1, 1, -1, 1).draw(c, center, radius*0.9, paint, paint)
	}
}

// drawLetter writes a square's letter in its corner, leaving room for a number.
func (b *board) drawLetter(c canvas.Canvas, grid lattice, row, col int) {
	letter := typeface.Clean(b.Letters[row*grid.width+col])
	size := max(min(max(grid.cell*0.26, canvas.SmallestText), grid.cell*0.42), b.family.Least)
	pen := canvas.Pen{Type: b.family.Type(typeface.Medium, size).Within(letter, grid.cell*0.84), Paint: canvas.Black}
	pen.Write(c, letter, grid.point(row, col).Plus(grid.cell*0.08, grid.cell*0.09+size*typeface.CapHeight), canvas.Left)
}
