package grade

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// mostListed is the longest list of possible numbers that a sentence spells out.
const mostListed = 4

// stepOf makes a step. The names of its rules are promised to programs.
func stepOf(level puzzle.Logic, rule string, focus []puzzle.Square, m words.Message) puzzle.Step {
	step := words.Step(level, rule, m)
	step.Focus = focus
	return step
}

func noSolution(level puzzle.Logic, reason words.Message, focus []puzzle.Square) puzzle.Step {
	return stepOf(level, "contradiction", focus, words.New("tour.no-solution").With("reason", reason))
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
func (t *tutor) name(square int) words.Message {
	if step := t.known.Numbers()[square]; step != 0 {
		return words.New("tour.numbered").Int("number", int(step))
	}
	return words.Square(t.known.Place(square))
}

// placing makes a step of direct logic that writes a number on a square.
func (t *tutor) placing(f find, rule string, focus []puzzle.Square, m words.Message) puzzle.Step {
	return stepOf(puzzle.Direct, rule, focus, m.Int("number", f.step).With("square", t.name(f.square)))
}

func (t *tutor) sayNeighbour(f find) puzzle.Step {
	before, after := t.known.Beside(f.step, -1), t.known.Beside(f.step, 1)
	m := words.New("tour.neighbours").Int("before", before).Int("after", after)
	switch {
	case t.chain.Square(before) < 0:
		m = words.New("tour.neighbour").Int("from", after)
	case t.chain.Square(after) < 0:
		m = words.New("tour.neighbour").Int("from", before)
	}
	return t.placing(f, "neighbour", t.focus(f.square, before, after), m)
}

func (t *tutor) sayRoute(f find) puzzle.Step {
	g := t.chain.Gap(f.step)
	focus := t.focus(f.square, g.From, g.To)
	route := words.New("tour.route.between").Int("count", g.Length+1).Int("from", g.From).Int("to", g.To)
	switch {
	case g.From == 0 && g.To == 0:
		return t.placing(f, "route", focus, words.New("tour.one-square"))
	case g.From == 0:
		route = words.New("tour.route.back").Int("from", g.To)
	case g.To == 0:
		route = words.New("tour.route.on").Int("from", g.From).Int("to", t.known.Squares)
	}
	if f.onlyStep {
		return t.placing(f, "must-visit", focus, words.New("tour.must-visit").With("route", route))
	}
	return t.placing(f, "route", focus, words.New("tour.route").With("route", route))
}

// sayNarrowed explains a number that counting moves alone would leave open.
func (t *tutor) sayNarrowed(f find) puzzle.Step {
	for move := range t.known.Drawn(f.square).All() {
		number := int(t.known.Numbers()[t.known.Target(f.square, move)])
		if number != 0 && (t.isSettled(number, -1) || t.isSettled(number, 1)) {
			return t.placing(f, "linked", t.focus(f.square, number), words.New("tour.linked").Int("from", number))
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
		return t.placing(f, "one-number-left", focus, words.New("tour.one-number-left").With("numbers", listSteps(steps)).With("condition", t.condition(rivals)))
	}
	for _, home := range t.plain.SquaresFor(nil, f.step) {
		if rivals = append(rivals, find{square: home, step: f.step}); home != f.square {
			focus = append(focus, t.known.Place(home))
		}
	}
	return t.placing(f, "one-square-left", focus, words.New("tour.one-square-left").Int("count", len(rivals)).With("condition", t.condition(rivals)))
}

// isSettled reports whether the step before (by -1) or after (by 1) is written, or does not exist.
func (t *tutor) isSettled(step, by int) bool {
	next := t.known.Beside(step, by)
	return next == 0 || t.chain.Square(next) >= 0
}

// condition names what tells one placement from the rivals that counting moves allows.
func (t *tutor) condition(rivals []find) words.Message {
	if len(slices.DeleteFunc(slices.Clone(rivals), func(f find) bool { return !t.known.Allows(f.square, f.step) })) == 1 {
		return words.New("tour.condition.open")
	}
	condition := words.New("tour.condition.route")
	for square, number := range t.known.Numbers() {
		if number == 0 && t.known.Drawn(square) != 0 {
			condition = words.New("tour.condition.links")
		}
	}
	if slices.ContainsFunc(t.refuted, func(r refutation) bool { return t.plain.Allows(r.square, r.step) }) {
		return words.New("tour.condition.given").With("condition", condition)
	}
	return condition
}

// sayLinks explains why a square uses all the links that it has left.
func (t *tutor) sayLinks(square int) puzzle.Step {
	open := t.work.Open(square)
	key := [...]string{"tour.link", "tour.links"}[open.Len()-1]
	m := words.New(key)
	if closed := t.known.Moves(square) &^ open; closed != 0 {
		m = words.New(key+".left").With("why", t.whyClosed(square, closed))
	}
	focus := t.focus(square)
	for i, move := range slices.Collect(open.All()) {
		other := t.known.Target(square, move)
		m, focus = m.With([...]string{"first", "second"}[i], t.name(other)), append(focus, t.known.Place(other))
	}
	return stepOf(puzzle.Direct, "links", focus, m.With("square", t.name(square)))
}

func (t *tutor) whyClosed(square int, closed shape.Moves) words.Message {
	var full, unfit bool
	for move := range closed.All() {
		if t.isFull(t.known.Target(square, move)) {
			full = true
		} else {
			unfit = true
		}
	}
	switch {
	case full && unfit:
		return words.New("tour.others.both")
	case full:
		return words.New("tour.others.linked")
	}
	return words.New("tour.others.unfit")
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
	var steps, places []words.Message
	for i, r := range refuted {
		if i == 0 || r.step != refuted[i-1].step {
			steps = append(steps, words.Number(r.step))
		}
		if i == 0 || r.square != refuted[i-1].square {
			focus, places = append(focus, t.known.Place(r.square)), append(places, words.New("tour.try.on").With("square", t.name(r.square)))
		}
	}
	m := words.New("tour.try")
	if len(refuted) > 1 {
		m = words.New("tour.try-each")
	}
	m = m.With("numbers", words.List("list.and", steps...)).With("squares", words.List("list.and", places...))
	return stepOf(puzzle.Lookahead, "lookahead", focus, m.With("fault", refuted[0].why))
}

func (t *tutor) sayStalled() puzzle.Step {
	var empty []puzzle.Square
	for square, number := range t.known.Numbers() {
		if number == 0 {
			empty = append(empty, t.known.Place(square))
		}
	}
	return stepOf(puzzle.Search, "stalled", empty, words.New("tour.stalled").Int("count", len(empty)))
}

func listSteps(steps []int) words.Message {
	if len(steps) > mostListed {
		return words.New("tour.many-numbers").Int("count", len(steps))
	}
	var numbers []words.Message
	for _, step := range steps {
		numbers = append(numbers, words.Number(step))
	}
	return words.List("list.or", numbers...)
}
