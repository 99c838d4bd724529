package grade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// explain puts a move into words, before it is played.
func (t *tutor) explain(l int, m move) string {
	return fmt.Sprintf("%s: %s, so %s.", capital(t.lineName(l)), t.reason(l, m), t.conclusion(l, m))
}

func (t *tutor) reason(l int, m move) string {
	switch m.rule {
	case emptyClue:
		return "there are no blocks"
	case exactFit:
		return "the clue needs the whole line"
	case complete:
		return "every block is in place"
	case overlap:
		return fmt.Sprintf("%s lies somewhere in %s and always covers %s", t.blockName(l, m.block), t.stretch(l, m), t.middle(l, m))
	case pinned:
		return fmt.Sprintf("%s fits only in %s", t.blockName(l, m.block), t.stretch(l, m))
	case oneWay:
		return "the clue fits the marks in only one way"
	case confined:
		return fmt.Sprintf("the marks keep %s within %s, where it always covers %s", t.blockName(l, m.block), t.stretch(l, m), t.middle(l, m))
	case outOfReach:
		return "the blocks can reach only part of the line"
	case narrowing:
		return "each colour can go only where its blocks fit"
	}
	return "all ways of fitting the clue to the marks have something in common"
}

// conclusion says what a move finds: "columns 2 to 4 are filled and column 5 is empty".
func (t *tutor) conclusion(l int, m move) string {
	const noOtherColour = "no cell can have a colour that the clue lacks"
	var parts []string
	values := puzzle.Cell(t.puzzle.Palette.InkCount() + 1)
	for i := range values {
		value := (i + 1) % values // paper last
		places, verb := t.placesOf(l, m, value), "are"
		inClue := slices.ContainsFunc(t.clue(l), func(b puzzle.Block) bool { return b.Ink == value })
		switch {
		case len(places) == 0:
			continue
		case value != puzzle.Paper && !inClue:
			if !slices.Contains(parts, noOtherColour) {
				parts = slices.Insert(parts, 0, noOtherColour)
			}
			continue
		case m.rule == narrowing:
			verb = "cannot be"
		case len(places) == 1:
			verb = "is"
		}
		parts = append(parts, fmt.Sprintf("%s %s %s", t.placeNames(l, places), verb, t.valueName(value)))
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return strings.Join(parts, ", ")
}

// placesOf lists the cells to which a move gives a value or, if it only narrows, from which it takes it.
func (t *tutor) placesOf(l int, m move, value puzzle.Cell) (places []int) {
	first, stride, _ := t.grid.Span(l)
	for _, d := range m.deductions {
		lost := t.grid.Candidates(first+d.at*stride) &^ d.values
		if d.values == line.Only(value) || m.rule == narrowing && lost.Has(value) {
			places = append(places, d.at)
		}
	}
	return places
}

// middle names the part of its stretch that a move's block covers wherever it lies.
func (t *tutor) middle(l int, m move) string {
	if count := 2*t.clue(l)[m.block].Length - (m.to - m.from + 1); count > 1 {
		return fmt.Sprintf("the middle %d cells", count)
	}
	return "the middle cell"
}

// stretch names the cells within which a move's block lies.
func (t *tutor) stretch(l int, m move) string {
	var places []int
	for at := m.from; at <= m.to; at++ {
		places = append(places, at)
	}
	return t.placeNames(l, places)
}

// placeNames names rising places in a line: "columns 1, 2 and 5 to 9".
func (t *tutor) placeNames(l int, places []int) string {
	noun := "column"
	if l >= len(t.puzzle.Rows) {
		noun = "row"
	}
	if len(places) > 1 {
		noun += "s"
	}
	var runs []string
	for len(places) > 0 {
		length := 1
		for length < len(places) && places[length] == places[0]+length {
			length++
		}
		if length > 2 {
			runs, places = append(runs, fmt.Sprintf("%d to %d", places[0]+1, places[0]+length)), places[length:]
		} else {
			runs, places = append(runs, fmt.Sprint(places[0]+1)), places[1:]
		}
	}
	if last := len(runs) - 1; last > 0 {
		return fmt.Sprintf("%s %s and %s", noun, strings.Join(runs[:last], ", "), runs[last])
	}
	return noun + " " + runs[0]
}

// lineName names a line and, unless that would swamp the sentence, its clue: "row 3 (4 2)".
func (t *tutor) lineName(l int) string {
	const mostBlocksQuoted = 12
	name := fmt.Sprintf("row %d", l+1)
	if height := len(t.puzzle.Rows); l >= height {
		name = fmt.Sprintf("column %d", l-height+1)
	}
	if clue := t.clue(l); len(clue) <= mostBlocksQuoted {
		return fmt.Sprintf("%s (%s)", name, clue.Text(t.puzzle.Palette))
	}
	return name
}

// blockName is "the 4" or, where the clue has several, "the second 4".
func (t *tutor) blockName(l, block int) string {
	clue := t.clue(l)
	text, before := clue[block:block+1].Text(t.puzzle.Palette), 0
	for _, other := range clue[:block] {
		if other == clue[block] {
			before++
		}
	}
	ordinals := [...]string{"first", "second", "third", "fourth", "fifth"}
	switch {
	case before == 0 && !slices.Contains(clue[block+1:], clue[block]):
		return "the " + text
	case before < len(ordinals):
		return fmt.Sprintf("the %s %s", ordinals[before], text)
	}
	return fmt.Sprintf("the %s that is block %d", text, block+1)
}

func (t *tutor) valueName(value puzzle.Cell) string {
	switch {
	case value == puzzle.Paper:
		return "empty"
	case t.puzzle.Palette.Colored():
		return fmt.Sprintf("colour %c", t.puzzle.Palette.Symbol(value))
	}
	return "filled"
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
