package grade

import (
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ruleNames are promised to programs, and are also the keys of the reasons.
var ruleNames = [...]string{
	impossible: "contradiction", emptyClue: "empty-line", exactFit: "exact-fit", complete: "complete", overlap: "overlap", pinned: "pinned",
	oneWay: "one-way", confined: "confined", outOfReach: "out-of-reach", allAgree: "all-agree", narrowing: "narrowing",
}

// explain makes a step of a move, before it is played.
func (t *tutor) explain(l int, m move) puzzle.Step {
	var reach *puzzle.Reach
	reason := words.New("step." + ruleNames[m.rule])
	if m.rule == overlap || m.rule == pinned || m.rule == confined {
		reach = &puzzle.Reach{Index: m.block, First: m.from, Last: m.to}
		covered := 2*t.clue(l)[m.block].Length - (m.to - m.from + 1)
		reason = reason.With("block", t.blockName(l, m.block)).With("places", t.stretch(l, m)).
			With("middle", words.New("step.middle").Int("count", covered))
	}
	message := reason.With("line", t.lineName(l))
	if m.rule != impossible {
		message = words.New("step.line").With("line", t.lineName(l)).With("reason", reason).With("findings", t.findings(l, m))
	}
	step := words.Step(puzzle.Direct, ruleNames[m.rule], message)
	step.Focus, step.Line, step.Block = t.squares(l), new(t.lineAt(l)), reach
	return step
}

// explainChain makes a step of each link of a proof, and one of its contradiction.
func (t *tutor) explainChain(p proof) (chain []puzzle.Step) {
	defer t.grid.Undo(t.grid.Mark())
	t.grid.Set(p.cell, p.value)
	add := func(l int, rule string, m words.Message, decided []deduction) {
		step := words.Step(puzzle.Direct, rule, m.With("line", t.lineName(l)))
		step.Focus, step.Line = t.squares(l), new(t.lineAt(l))
		for _, d := range decided {
			step.Placed = append(step.Placed, puzzle.Placement{Square: step.Focus[d.at], Cell: d.values.First()})
		}
		chain = append(chain, step)
	}
	for _, l := range p.links {
		decided := selected(l.deductions, func(d deduction) bool { return d.values.Decided() })
		narrowed := selected(l.deductions, func(d deduction) bool { return !d.values.Decided() })
		found := slices.DeleteFunc([]words.Message{
			t.findings(l.line, move{rule: allAgree, deductions: decided}), t.findings(l.line, move{rule: narrowing, deductions: narrowed}),
		}, words.Message.IsZero)
		add(l.line, "forced", words.New("step.chain.forced").With("findings", words.Join("step.found.and", found...)), decided)
		t.apply(l.line, l.deductions)
	}
	add(p.failed, "contradiction", words.New("step.chain.fails"), nil)
	return chain
}

// findings says what a move finds: "columns 2 to 4 are filled, and column 5 is empty".
func (t *tutor) findings(l int, m move) words.Message {
	var foreign, parts []words.Message
	values := puzzle.Cell(t.puzzle.Palette.InkCount() + 1)
	for i := range values {
		value := (i + 1) % values // paper last
		places := t.placesOf(l, m, value)
		inClue := slices.ContainsFunc(t.clue(l), func(b puzzle.Block) bool { return b.Ink == value })
		switch {
		case len(places) == 0:
		case value != puzzle.Paper && !inClue:
			foreign = []words.Message{words.New("step.found.no-other-colour")}
		default:
			key := "step.found."
			if m.rule == narrowing {
				key += "not-"
			}
			parts = append(parts, t.valued(key, value).Int("count", len(places)).With("places", t.placeNames(l, places)))
		}
	}
	return words.List("step.found.and", append(foreign, parts...)...)
}

// placesOf lists the cells to which a move gives a value or, if it only narrows, from which it takes it.
func (t *tutor) placesOf(l int, m move, value puzzle.Cell) (places []int) {
	first, stride, _ := t.grid.Span(l)
	for _, d := range m.deductions {
		lost := t.grid.Candidates(first+d.at*stride) &^ d.values
		if d.values == line.Only(value) || m.rule == narrowing && lost.Has(value) {
			places = append(places, d.at+1)
		}
	}
	return places
}

// stretch names the cells within which a move's block lies.
func (t *tutor) stretch(l int, m move) words.Message {
	var places []int
	for at := m.from; at <= m.to; at++ {
		places = append(places, at+1)
	}
	return t.placeNames(l, places)
}

// placeNames names rising places in a line, counted from 1: "columns 1, 2 and 5 to 9".
func (t *tutor) placeNames(l int, places []int) words.Message {
	key := "step.columns"
	if t.lineAt(l).Column {
		key = "step.rows"
	}
	return words.New(key).Int("count", len(places)).With("numbers", words.List("list.and", words.Runs("step.range", places, 3)...))
}

func (t *tutor) lineAt(l int) puzzle.Line {
	if height := len(t.puzzle.Rows); l >= height {
		return puzzle.Line{Column: true, Index: l - height}
	}
	return puzzle.Line{Index: l}
}

// lineName names a line and, unless that would swamp the sentence, its clue: "row 3 (4 2)".
func (t *tutor) lineName(l int) words.Message {
	const mostBlocksQuoted = 12
	name := words.Line(t.lineAt(l))
	if clue := t.clue(l); len(clue) <= mostBlocksQuoted {
		return words.New("step.clued").With("line", name).With("clue", words.New("clue").With("blocks", t.quote(clue)))
	}
	return name
}

// quote keeps a clue's colours as arguments, so that a page can name them.
func (t *tutor) quote(clue puzzle.Clue) words.Message {
	if !t.puzzle.Palette.Colored() || len(clue) == 0 {
		return words.Verbatim(clue.Text(t.puzzle.Palette))
	}
	blocks := make([]words.Message, len(clue))
	for i, block := range clue {
		blocks[i] = words.New("clue.block").Int("length", block.Length).With("letter", t.letter(block.Ink))
	}
	return words.Join("clue.blocks", blocks...)
}

func (t *tutor) letter(ink puzzle.Cell) words.Message {
	return words.Verbatim(string(t.puzzle.Palette.Symbol(ink)))
}

// blockName is "the 4" or, where the clue has several, "the second 4".
func (t *tutor) blockName(l, block int) words.Message {
	const ordinals = 5
	clue, before := t.clue(l), 0
	for _, other := range clue[:block] {
		if other == clue[block] {
			before++
		}
	}
	name := words.New("step.block.later").Int("number", block+1)
	switch {
	case before == 0 && !slices.Contains(clue[block+1:], clue[block]):
		name = words.New("step.block")
	case before < ordinals:
		name = words.New("step.block." + strconv.Itoa(before+1))
	}
	return name.With("block", t.quote(clue[block:block+1]))
}

// valued returns the one for a value, of three keys that end in "empty", "filled" and "colour".
func (t *tutor) valued(key string, value puzzle.Cell) words.Message {
	switch {
	case value == puzzle.Paper:
		return words.New(key + "empty")
	case t.puzzle.Palette.Colored():
		return words.New(key+"colour").With("colour", words.New("step.colour").With("letter", t.letter(value)))
	}
	return words.New(key + "filled")
}

func (t *tutor) valueName(value puzzle.Cell) words.Message { return t.valued("step.value.", value) }
