// Package figure draws each kind of puzzle at any size of cell. A new kind
// needs an [Artist], and a case in [Of] and in [Least]; page layout needs no change.
package figure

import (
	"image/color"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Figure is a puzzle in one state. Lengths are in points.
type Figure interface {
	// Size returns the room that the figure's ink takes. It is quick.
	Size(cell float64) (width, height float64)
	// Rise returns how far the figure reaches above its grid.
	Rise(cell float64) float64
	// Draw puts the figure's top left corner at a point.
	Draw(c canvas.Canvas, at canvas.Point, cell float64)
	// Cells returns the least cell that is comfortable on a page, and the largest worth having.
	Cells() (comfortable, largest float64)
}

// answerSide is as large as an answer of any kind need be. More only costs toner.
const answerSide = 66 * canvas.MM

// Artist makes the figures of one valid puzzle.
type Artist interface {
	// Name is what readers call the puzzle.
	Name() string
	// Rules returns what a reader must be told.
	Rules() []Rule
	// Secret returns what the stored solution spells, or "".
	Secret() string
	// Sentence words a step as it is printed.
	Sentence(step puzzle.Step) string
	// Pixels returns the side of a cell that suits a picture of this puzzle alone.
	Pixels() int

	// Blank is the puzzle to be solved.
	Blank() Figure
	// Numbered is Blank with the numbers of its rows and columns, for a puzzle that hints refer to.
	Numbered() Figure
	// Solved shows the stored solution in full.
	Solved(style Style) Figure
	// Answer shows the stored solution in little room.
	Answer() Figure
	// Marked shows a solution, which may be unfinished, and marks the given squares and the open ones.
	Marked(s puzzle.Solution, marked []puzzle.Square) Figure
	// Stage shows the last of some steps being taken.
	Stage(steps []puzzle.Step) Figure
	// StageKey says how to read a stage.
	StageKey() string

	// Appeal ranks puzzles by how well they would look on a cover.
	Appeal() float64
	// Begun shows the puzzle half solved, in a paint unless it has colours of its own.
	Begun(paint color.RGBA) Figure
	// Motif shows the solution as flat art, and returns the ground that it needs.
	Motif(paint, ground color.RGBA) (Figure, color.RGBA)
}

// Rule is a sentence or two under a short heading.
type Rule struct {
	Name    string
	Brief   string // for the top of a sheet
	More    string // follows Brief where the sheet has room
	Example Figure // two lines high, beside More; may be nil
	Full    string // for a book
	Diagram Figure // beside the full text; may be nil
	// The first rule of a kind also has titles: for a sheet of several such puzzles, and for the lesson.
	Several, Lesson string
	// It also has a text for children, in place of Brief on a sheet of puzzles with no side over ShortUpTo.
	Short     string
	ShortUpTo int
}

// ruleOf words the rule whose keys start with a prefix.
func ruleOf(say *words.Catalogue, key string) Rule {
	return Rule{Name: say.Word(key + ".name"), Brief: say.Word(key + ".brief"), Full: say.Word(key + ".full")}
}

// firstRuleOf words the first rule of a kind.
func firstRuleOf(say *words.Catalogue, key string, shortUpTo int, example, diagram Figure) Rule {
	rule := ruleOf(say, key)
	rule.More, rule.Several, rule.Lesson = say.Word(key+".more"), say.Word(key+".several"), say.Word(key+".lesson")
	rule.Short, rule.ShortUpTo = say.Word(key+".short"), shortUpTo
	rule.Example, rule.Diagram = example, diagram
	return rule
}

// Style says how a tour is drawn.
type Style struct {
	Numbers, Path bool
	Book          bool // in grey, and with numbers it is a plain board
	Line          bool // the path alone, in one colour unless there are Colors

	Colors, Squares []color.RGBA // along the path, or else on each square
	Background      color.RGBA   // transparent for white paper
	Bare, NoEnds    bool         // without the board; without the end marks
}

// Of returns the artist for a valid puzzle.
func Of(p puzzle.Puzzle, family typeface.Family, say *words.Catalogue) Artist {
	switch p := p.(type) {
	case *puzzle.Nonogram:
		return newNonogramArtist(p, family, say)
	case *puzzle.Knight:
		return knightArtist{p, family, say}
	}
	panic("figure: no artist for " + p.Kind())
}

// Least returns the puzzle of a kind and size that takes the least room, or nil for an unknown kind.
func Least(kind puzzle.Kind, width, height int) puzzle.Puzzle {
	switch kind {
	case puzzle.KindNonogram:
		return &puzzle.Nonogram{Rows: make([]puzzle.Clue, height), Columns: make([]puzzle.Clue, width)}
	case puzzle.KindKnight:
		return &puzzle.Knight{Board: puzzle.NewBoard(width, height)}
	}
	return nil
}

func curlApostrophes(text string) string { return strings.ReplaceAll(text, "'", "’") }

// noted is a figure with a note centred under it.
type noted struct {
	Figure
	family typeface.Family
	note   string
	paper  color.RGBA // transparent for white
}

func (n noted) lay(cell float64) (pen canvas.Pen, lines []string, width, top float64) {
	pen = canvas.Pen{Type: n.family.Type(typeface.Medium, max(8, cell*0.22, n.family.Least)), Paint: canvas.Black}
	if n.paper.A != 0 {
		pen.Paint = ink{color: n.paper}.contrast()
	}
	width, top = n.Figure.Size(cell)
	width = max(width, min(pen.Width(n.note), 12*pen.Size))
	return pen, pen.Wrap(n.note, width), width, top + pen.Size/2
}

func (n noted) Size(cell float64) (width, height float64) {
	pen, lines, width, top := n.lay(cell)
	return width, top + pen.Height(lines)
}

func (n noted) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	pen, lines, width, top := n.lay(cell)
	inner, _ := n.Figure.Size(cell)
	n.Figure.Draw(c, at.Plus((width-inner)/2, 0), cell)
	pen.Paragraph(c, lines, at.Plus(width/2, top), canvas.Center)
}
