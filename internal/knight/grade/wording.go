package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	noGivens     = "No step is given, so reasoning cannot start: any tour could also be numbered backwards."
	wrongColours = "a knight changes colour with every move, and the board has the wrong number of squares of each colour"
	// mostListed is the longest list of numbers or reasons that a sentence spells out.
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
		if number != 0 && (t.chain.Square(t.known.Beside(number, -1)) >= 0 || t.chain.Square(t.known.Beside(number, 1)) >= 0 || t.isEnd(number)) {
			return direct(t.focus(f.square, number), "%d is linked to %s, and lacks only %d beside it, so %d goes there.", number, place, f.step, f.step)
		}
	}
	g := t.chain.Gap(f.step)
	focus := t.focus(f.square, g.From, g.To)
	if f.onlyStep {
		steps := slices.Collect(t.plain.Steps(f.square))
		return direct(focus, "Counting moves allows %s on %s, but only %d %s.", listSteps(steps, "or"), place, f.step, t.condition())
	}
	homes := t.plain.Homes(nil, f.step)
	for _, home := range homes {
		if home != f.square {
			focus = append(focus, t.known.Place(home))
		}
	}
	return direct(focus, "Counting moves allows %d squares for %d, but only %s %s.", len(homes), f.step, place, t.condition())
}

func (t *tutor) isEnd(step int) bool {
	return t.known.Beside(step, -1) == 0 || t.known.Beside(step, 1) == 0
}

// condition names what the rules of links add to counting moves.
func (t *tutor) condition() string {
	condition := "lies on a route that never doubles back"
	for square, number := range t.known.Numbers() {
		if number == 0 && t.known.Drawn(square) != 0 {
			condition = "fits the links drawn without doubling back"
		}
	}
	if t.tried {
		condition += " and avoids what has been ruled out"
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

func (t *tutor) whyClosed(square int, closed logic.Links) string {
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
	if t.known.Drawn(square).Count() == 2 {
		return true
	}
	step := int(t.known.Numbers()[square])
	isSettled := func(by int) bool { next := t.known.Beside(step, by); return next == 0 || t.chain.Square(next) >= 0 }
	return step != 0 && isSettled(-1) && isSettled(1)
}

func (t *tutor) sayRefuted(square int, refuted []refutation) puzzle.Step {
	var steps []int
	var reasons []string
	for _, r := range refuted {
		steps, reasons = append(steps, r.step), append(reasons, fmt.Sprintf("with %d, %s", r.step, r.why))
	}
	outcome := strings.Join(reasons, "; ")
	switch {
	case len(refuted) == 1:
		outcome = refuted[0].why
	case len(refuted) > mostListed:
		outcome = "each ends in a contradiction (" + reasons[0] + ")"
	}
	text := fmt.Sprintf("Try %s on %s and follow the forced moves: %s. So rule %s out there.",
		list(steps, "and"), t.name(square), outcome, [...]string{"it", "them"}[min(len(steps)-1, 1)])
	return puzzle.Step{Logic: puzzle.Lookahead, Text: text, Focus: t.focus(square)}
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

func listSteps(steps []int, conjunction string) string {
	if len(steps) > mostListed {
		return fmt.Sprintf("%d different numbers", len(steps))
	}
	return list(steps, conjunction)
}

// list writes "1", "1 or 2" or "1, 2 or 3".
func list(numbers []int, conjunction string) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
