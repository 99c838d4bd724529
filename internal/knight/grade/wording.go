package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	noGivens     = "No step is given, so reasoning cannot start: any tour could also be numbered backwards."
	wrongColours = "a knight changes colour with every move, and the board has the wrong number of squares of each colour"
	// mostListed is the longest list of possible numbers that a sentence spells out.
	mostListed = 4
)

func direct(focus []puzzle.Square, format string, args ...any) puzzle.Step {
	return puzzle.Step{Logic: puzzle.Direct, Text: fmt.Sprintf(format, args...), Focus: focus}
}

func noSolution(level puzzle.Logic, reason string, focus []puzzle.Square) puzzle.Step {
	return puzzle.Step{Logic: level, Text: "There is no solution: " + reason + ".", Focus: focus}
}

func faultFocus(state *logic.State) []puzzle.Square {
	if state.Fault.Step != 0 {
		return nil
	}
	return []puzzle.Square{state.Place(state.Fault.Square)}
}

// focus returns a square, and those on which some steps are written.
func (t *tutor) focus(square int, steps ...int) []puzzle.Square {
	places := []puzzle.Square{t.known.Place(square)}
	for _, step := range slices.Compact(steps) {
		if other := t.chain.Square(step); other >= 0 {
			places = append(places, t.known.Place(other))
		}
	}
	return places
}

// name calls a square by its number if it has one, and otherwise by its place.
func (t *tutor) name(square int) string {
	if step := t.known.Numbers()[square]; step != 0 {
		return fmt.Sprintf("the %d", step)
	}
	return t.known.Place(square).String()
}

func (t *tutor) sayNeighbour(f find) puzzle.Step {
	before, after := t.known.Beside(f.step, -1), t.known.Beside(f.step, 1)
	var from string
	switch {
	case t.chain.Square(before) < 0:
		from = strconv.Itoa(after)
	case t.chain.Square(after) < 0:
		from = strconv.Itoa(before)
	default:
		from = fmt.Sprintf("both %d and %d", before, after)
	}
	return direct(t.focus(f.square, before, after),
		"Only one empty square is a knight's move from %s, so %d goes on %s.", from, f.step, t.name(f.square))
}

func (t *tutor) sayRoute(f find) puzzle.Step {
	g := t.chain.Gap(f.step)
	focus, place := t.focus(f.square, g.From, g.To), t.name(f.square)
	moves := g.Length + 1
	route := fmt.Sprintf("route of %d moves from %d to %d", moves, g.From, g.To)
	switch {
	case g.From == 0 && g.To == 0:
		return direct(focus, "The board has one square, so 1 goes on it.")
	case g.From == 0:
		route = fmt.Sprintf("route back from %d to 1", g.To)
	case g.To == 0:
		route = fmt.Sprintf("route on from %d to %d", g.From, t.known.Squares)
	}
	if f.onlyStep {
		return direct(focus, "The tour must visit %s, and only a %s can reach it, as step %d.", place, route, f.step)
	}
	return direct(focus, "Every %s over empty squares has %d on %s.", route, f.step, place)
}

// sayNarrowed explains a number that counting moves alone would leave open.
func (t *tutor) sayNarrowed(f find) puzzle.Step {
	place := t.name(f.square)
	for move := range t.known.Drawn(f.square).All() {
		number := int(t.known.Numbers()[t.known.Target(f.square, move)])
		if number != 0 && (t.isSettled(number, -1) || t.isSettled(number, 1)) {
			return direct(t.focus(f.square, number), "%d is linked to %s, and lacks only %d beside it, so %d goes there.", number, place, f.step, f.step)
		}
	}
	g := t.chain.Gap(f.step)
	focus := t.focus(f.square, g.From, g.To)
	var rivals []find
	if f.onlyStep {
		steps := slices.Collect(t.plain.Steps(f.square))
		for _, step := range steps {
			rivals = append(rivals, find{square: f.square, step: step})
		}
		return direct(focus, "Counting moves allows %s on %s, but only %d %s.", listSteps(steps), place, f.step, t.condition(rivals))
	}
	for _, home := range t.plain.SquaresFor(nil, f.step) {
		if rivals = append(rivals, find{square: home, step: f.step}); home != f.square {
			focus = append(focus, t.known.Place(home))
		}
	}
	return direct(focus, "Counting moves allows %d squares for %d, but only %s %s.", len(rivals), f.step, place, t.condition(rivals))
}

// isSettled reports whether the step before (by -1) or after (by 1) is written, or does not exist.
func (t *tutor) isSettled(step, by int) bool {
	next := t.known.Beside(step, by)
	return next == 0 || t.chain.Square(next) >= 0
}

// condition names what tells one placement from the rivals that counting moves allows.
func (t *tutor) condition(rivals []find) string {
	if len(slices.DeleteFunc(slices.Clone(rivals), func(f find) bool { return !t.known.Allows(f.square, f.step) })) == 1 {
		return "has not been ruled out"
	}
	condition := "lies on a route that never doubles back"
	for square, number := range t.known.Numbers() {
		if number == 0 && t.known.Drawn(square) != 0 {
			condition = "fits the links drawn without doubling back"
		}
	}
	if slices.ContainsFunc(t.refuted, func(r refutation) bool { return t.plain.Allows(r.square, r.step) }) {
		condition += ", given what has been ruled out"
	}
	return condition
}

// sayLinks explains why a square uses all the links that it has left.
func (t *tutor) sayLinks(square int) puzzle.Step {
	open := t.work.Open(square)
	focus := t.focus(square)
	var names []string
	for move := range open.All() {
		other := t.known.Target(square, move)
		names, focus = append(names, t.name(other)), append(focus, t.known.Place(other))
	}
	subject := t.name(square)
	subject = strings.ToUpper(subject[:1]) + subject[1:]
	closed := t.known.Moves(square) &^ open
	has := [...]string{"only one move", "only two moves"}[len(names)-1]
	if closed != 0 {
		has += " left (" + t.whyClosed(square, closed) + ")"
	}
	return direct(focus, "%s has %s, so draw a link to %s.", subject, has, strings.Join(names, " and one to "))
}

func (t *tutor) whyClosed(square int, closed shape.Moves) string {
	var full, unfit bool
	for move := range closed.All() {
		if t.isFull(t.known.Target(square, move)) {
			full = true
		} else {
			unfit = true
		}
	}
	var reasons []string
	if full {
		reasons = append(reasons, "already fully linked")
	}
	if unfit {
		reasons = append(reasons, "unable to hold a number next to its own")
	}
	return "the other squares in reach are " + strings.Join(reasons, ", or ")
}

// isFull reports whether a square's links are all drawn, or implied by the numbers on either side of its own.
func (t *tutor) isFull(square int) bool {
	if t.known.Drawn(square).Len() == 2 {
		return true
	}
	step := int(t.known.Numbers()[square])
	return step != 0 && t.isSettled(step, -1) && t.isSettled(step, 1)
}

// sayRefuted tells of placements that share a step or a square.
func (t *tutor) sayRefuted(refuted []refutation) puzzle.Step {
	var focus []puzzle.Square
	var steps, places []string
	for _, r := range refuted {
		focus = append(focus, t.known.Place(r.square))
		steps, places = append(steps, strconv.Itoa(r.step)), append(places, "on "+t.name(r.square))
	}
	outcome := fmt.Sprintf("%s. So rule it out", refuted[0].why)
	if len(refuted) > 1 {
		outcome = fmt.Sprintf("each ends in a contradiction (for the first, %s). So rule them out", refuted[0].why)
	}
	text := fmt.Sprintf("Try %s %s, and follow the forced moves: %s.", list(slices.Compact(steps), "and"), list(slices.Compact(places), "and"), outcome)
	return puzzle.Step{Logic: puzzle.Lookahead, Text: text, Focus: slices.Compact(focus)}
}

func (t *tutor) sayStalled() puzzle.Step {
	var empty []puzzle.Square
	for square, number := range t.known.Numbers() {
		if number == 0 {
			empty = append(empty, t.known.Place(square))
		}
	}
	text := fmt.Sprintf("Reasoning stalls with %d squares empty: trying one number at a time settles none of them. "+
		"The puzzle needs a deeper search, or does not have exactly one solution.", len(empty))
	return puzzle.Step{Logic: puzzle.Search, Text: text, Focus: empty}
}

func listSteps(steps []int) string {
	if len(steps) > mostListed {
		return fmt.Sprintf("%d different numbers", len(steps))
	}
	var words []string
	for _, step := range steps {
		words = append(words, strconv.Itoa(step))
	}
	return list(words, "or")
}

// list writes "a", "a or b" or "a, b or c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
