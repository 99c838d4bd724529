package layout

import (
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// addLesson explains a kind's rules, then works its example if there is one.
func (n *binder) addLesson(ch *chapter, rules []figure.Rule) error {
	size := n.legible(10.5 * n.scale)
	blocks := n.illustrated(rules[0], n.plain(size))
	indent := 0.0
	for _, rule := range rules[1:] {
		indent = max(indent, n.bold(size).Width(rule.Name)+size)
	}
	for _, rule := range rules[1:] {
		blocks = append(blocks, hanging(n.bold(size), rule.Name, indent, n.plain(size), rule.Full, n.body.W).after(size/2))
	}
	at := slices.IndexFunc(n.Lessons, func(lesson Item) bool { return lesson.Artist.Rules()[0] == rules[0] })
	if at < 0 {
		n.flow(ch, blocks, 1)
		return nil
	}
	title := paragraph(n.headings.bold(size*1.25), n.say.Word("lesson.title"), n.body.W, 0)
	heading := stack(append(title, paragraph(n.quiet(size*0.9), n.Lessons[at].Artist.StageKey(), n.body.W, 0)...)...).after(size * 1.2)
	heading.sticky = true
	blocks = append(blocks, heading)

	n.flow(ch, n.withStages(blocks, n.Lessons[at], n.body.H-n.opening(ch).height), 1)
	return nil
}

// illustrated sets a rule with any diagram on its right or, on a narrow page, below.
func (n *binder) illustrated(rule figure.Rule, pen canvas.Pen) []block {
	if rule.Diagram == nil {
		return paragraph(pen, rule.Full, n.body.W, 0)
	}
	least, most := rule.Diagram.Cells()
	cell := min(max(15*n.scale, least), most)
	width, _ := rule.Diagram.Size(cell)
	diagram := flushRight(rule.Diagram, cell, n.body.W)
	if n.body.W < 3*width {
		return append(paragraph(pen, rule.Full, n.body.W, 0), diagram.after(pen.Size))
	}
	text := stack(paragraph(pen, rule.Full, n.body.W-width-columnGap, 0)...)
	return []block{beside(0, text, diagram)}
}

// withStages adds as many rows of stages as keep the lesson within a height, with
// their pictures as large as that allows. If two rows do not, it takes a second page.
func (n *binder) withStages(text []block, lesson Item, height float64) []block {
	const smallest, usual = 72, 110 // heights of a picture
	for rows := 3; rows >= 2 && !n.large(); rows-- {
		blocks := func(tall float64) []block { return slices.Concat(text, n.stageRows(lesson, rows, tall)) }
		if tall := largest(1.25*usual*n.scale, func(tall float64) bool { return stack(blocks(tall)...).height <= height }); tall >= smallest {
			return blocks(tall)
		}
	}
	rows := 4
	if n.large() {
		rows = 3 // which keeps to two pages
	}
	return slices.Concat(text, n.stageRows(lesson, rows, min(usual*n.scale, n.body.H*0.35)))
}

// stage is a picture of an example, and what it shows.
type stage struct {
	figure.Figure
	text string
}

// stagesOf returns at most limit stages: the first steps, then the solution.
func (n *binder) stagesOf(lesson Item, limit int) []stage {
	var stages []stage
	for i, step := range lesson.Hints[:min(len(lesson.Hints), limit-1)] {
		stages = append(stages, stage{lesson.Artist.Stage(lesson.Hints[:i+1]), lesson.Artist.Sentence(step)})
	}
	last := stage{lesson.Artist.Solved(figure.Style{Numbers: true, Book: true}), n.say.Word("lesson.solved")}
	if len(stages) < len(lesson.Hints) {
		last.text = n.say.Word("lesson.carry-on")
	}
	return append(stages, last)
}

func (n *binder) stageRows(lesson Item, rows int, tallest float64) []block {
	columns := min(max(int(n.body.W/(150*n.zoom())), 1), 3)
	width := n.columnWidth(columns)
	stages := n.stagesOf(lesson, rows*columns)
	number, pen := n.bold(max(9*n.scale, 8)), n.plain(max(8.5*n.scale, 8))
	indent := number.Width("00") + 2
	cell := cellWithin(stages[0].Figure, width-indent, tallest, 30)
	if n.large() {
		least, _ := stages[0].Cells()
		cell = max(least, cellWithin(stages[0].Figure, width-indent, n.body.H*0.27, 30))
	}
	var blocks []block
	for first := 0; first < len(stages); first += columns {
		var parts []block
		for i, s := range stages[first:min(first+columns, len(stages))] {
			_, tall := s.Size(cell)
			picture := block{height: tall, draw: func(c canvas.Canvas, at canvas.Point) { s.Draw(c, at.Plus(indent, 0), cell) }}
			parts = append(parts, stack(picture, hanging(number, strconv.Itoa(first+i+1), indent, pen, s.text, width).after(6)))
		}
		blocks = append(blocks, beside(width+columnGap, parts...).after(12*n.scale))
	}
	return blocks
}
