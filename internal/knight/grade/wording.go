package grade

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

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

// linkedTo returns a written step that is linked to a find's square, and lacks only its number, or 0.
func (t *tutor) linkedTo(f find) int {
	for move := range t.known.Drawn(f.square).All() {
		number := int(t.known.Numbers()[t.known.Target(f.square, move)])
		if number != 0 && (t.isSettled(number, -1) || t.isSettled(number, 1)) {
			return number
		}
	}
	return 0
}

func (t *tutor) sayLinked(f find) puzzle.Step {
	from := t.linkedTo(f)
	return t.placing(f, "linked", t.focus(f.square, from), words.New("tour.linked").Int("from", from))
}

// sayEliminated explains a number that counting moves alone would leave open: it names the rivals, and why each fails.
func (t *tutor) sayEliminated(d *docket, f find) puzzle.Step {
	g, rivals := t.chain.Gap(f.step), d.rivals(f)
	focus, chain := t.focus(f.square, g.From, g.To), t.sayArgument(d, rivals)
	var names []words.Message
	rule := "one-square-left"
	for _, rival := range rivals {
		if f.onlyStep {
			rule, names = "one-number-left", append(names, words.Number(rival.step))
		} else {
			focus, names = append(focus, t.known.Place(rival.square)), append(names, t.name(rival.square))
		}
	}
	step := t.placing(f, rule, focus, words.New("tour."+rule).With("rivals", t.list(f.onlyStep, "or", names)).With("chain", words.Sentences(chain)))
	step.Chain = chain
	return step
}

// list joins numbers or squares with "and" or "or". A square's name has a comma of its own.
func (t *tutor) list(numbers bool, conjunction string, names []words.Message) words.Message {
	if numbers {
		return words.List("list."+conjunction, names...)
	}
	return words.Join("list."+conjunction, names...)
}

func (t *tutor) names(conjunction string, squares []int) words.Message {
	var names []words.Message
	for _, square := range squares {
		names = append(names, t.name(square))
	}
	return t.list(false, conjunction, names)
}

// sayArgument says why each of some placements fails, after what that rests on.
func (t *tutor) sayArgument(d *docket, placements []placement) (chain []puzzle.Step) {
	for _, p := range d.argument(placements) {
		m := words.New("tour.not-on").Int("number", p.step).With("square", t.name(p.square)).With("why", t.sayObjection(p, d.objections[p]))
		chain = append(chain, stepOf(puzzle.Direct, "ruled-out", t.focus(p.square), m))
	}
	return chain
}

func (t *tutor) sayObjection(p placement, o objection) words.Message {
	before, after := t.known.Beside(p.step, -1), t.known.Beside(p.step, 1)
	var why words.Message
	switch {
	case o.flaw == tried:
		return words.New("tour.why.tried")
	case o.flaw == notAnEnd:
		return words.New("tour.why.end")
	case o.flaw == badLink && (before == 0 || after == 0):
		return words.New("tour.why.link-end").With("other", t.name(o.square)).Int("beside", before+after)
	case o.flaw == badLink:
		return words.New("tour.why.link").With("other", t.name(o.square)).Int("before", before).Int("after", after)
	case o.flaw == stranded:
		why = words.New("tour.why.stranded").Int("beside", o.step)
	default:
		why = words.New("tour.why.one-square").With("other", t.name(o.square)).Int("before", before).Int("after", after)
	}
	if len(o.full) > 0 {
		return words.New("tour.why.cut").With("why", why).With("squares", t.names("and", o.full))
	}
	return why
}

// isSettled reports whether the step before (by -1) or after (by 1) is written, or does not exist.
func (t *tutor) isSettled(step, by int) bool {
	next := t.known.Beside(step, by)
	return next == 0 || t.chain.Square(next) >= 0
}

// sayLinks explains why a square uses all the links that it has left.
func (t *tutor) sayLinks(square int) puzzle.Step {
	open, d := t.work.Open(square), t.newDocket()
	var full, unfit []int
	var failing []placement
	for move := range (t.known.Moves(square) &^ open).All() {
		if other := t.known.Target(square, move); t.isFull(other) {
			full = append(full, other)
		} else {
			unfit, failing = append(unfit, other), append(failing, d.againstLink(square, move)...)
		}
	}
	// With two moves left, it needs both only if the tour cannot end there.
	for _, end := range [2]int{1, t.known.Squares} {
		if open.Len() == 2 && !t.known.Closed && t.plain.Allows(square, end) {
			failing = append(failing, placement{square, end})
		}
	}
	key, why := [...]string{"tour.link", "tour.links"}[open.Len()-1], t.whyClosed(full, unfit)
	if !why.IsZero() {
		key += ".left"
	}
	m, focus := t.withLinks(words.New(key).With("why", why), square, open)
	chain := t.sayArgument(d, failing)
	if chain != nil {
		m = words.Join("list.sentences", words.Sentences(chain), m)
	}
	step := stepOf(puzzle.Direct, "links", focus, m)
	step.Chain = chain
	return step
}

// withLinks names a square and the ends of one or two of its links in a message, and returns their places.
func (t *tutor) withLinks(m words.Message, square int, links shape.Moves) (words.Message, []puzzle.Square) {
	focus := t.focus(square)
	for i, move := range slices.Collect(links.All()) {
		other := t.known.Target(square, move)
		m, focus = m.With([...]string{"first", "second"}[i], t.name(other)), append(focus, t.known.Place(other))
	}
	return m.With("square", t.name(square)), focus
}

func (t *tutor) whyClosed(full, unfit []int) words.Message {
	var reasons []words.Message
	if full != nil {
		reasons = append(reasons, words.New("tour.others.linked").Int("count", len(full)).With("squares", t.names("and", full)))
	}
	if unfit != nil {
		reasons = append(reasons, words.New("tour.others.unfit").Int("count", len(unfit)).With("squares", t.names("and", unfit)))
	}
	return words.Join("tour.others.both", reasons...)
}

// isFull reports whether a square's links are all drawn, or implied by the numbers on either side of its own.
func (t *tutor) isFull(square int) bool {
	if t.known.Drawn(square).Len() == 2 {
		return true
	}
	step := int(t.known.Numbers()[square])
	return step != 0 && t.isSettled(step, -1) && t.isSettled(step, 1)
}

// sayForced tells of one move in a chain: a number or, if its step is 0, some links.
func (t *tutor) sayForced(p placement, links shape.Moves) puzzle.Step {
	if p.step == 0 {
		m, focus := t.withLinks(words.New([...]string{"tour.chain.link", "tour.chain.links"}[links.Len()-1]), p.square, links)
		return stepOf(puzzle.Direct, "links", focus, m)
	}
	step := t.placing(find{placement: p}, "forced", t.focus(p.square), words.New("tour.chain.forced"))
	step.Placed = []puzzle.Placement{{Square: t.known.Place(p.square), Number: p.step}}
	return step
}

func (t *tutor) sayRefuted(p placement, chain []puzzle.Step) puzzle.Step {
	m := words.New("tour.try").Int("number", p.step).With("square", t.name(p.square)).With("chain", words.Sentences(chain))
	step := stepOf(puzzle.Lookahead, "lookahead", t.focus(p.square), m)
	step.Chain = chain
	return step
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
