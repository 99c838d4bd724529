package grade

import (
	"maps"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// Counting moves from the written numbers leaves each number a few squares, and a
// person can see which. The links and the trials rule out more of them, but
// [logic.State] does not remember why. A docket works that out again, slowly, so
// that a step can say why each rival of its number fails.

// placement is a step on a square.
type placement struct{ square, step int }

// flaw is the way in which a placement fails.
type flaw int

const (
	tried     flaw = iota // lookahead has refuted it
	notAnEnd              // it would end the tour, on a square with two links
	badLink               // a square linked to its own can hold neither number beside it
	stranded              // no square in reach can hold one of the numbers beside it
	oneSquare             // both numbers beside it would need the same square
)

// objection says why a placement fails.
type objection struct {
	flaw   flaw
	square int         // for badLink and oneSquare
	step   int         // for stranded
	full   []int       // squares that would serve, but that the links drawn cut off
	rests  []placement // placements that would serve, but have objections of their own
	weight int         // of the whole argument, counting shared parts again each time
}

// docket holds an objection to each placement that counting moves allows and the links or trials do not.
type docket struct {
	plain, known *logic.State
	objections   map[placement]objection
}

// newDocket finds the objections in rounds, each resting only on those before it, so that they are short.
func (t *tutor) newDocket() *docket {
	d := &docket{plain: t.plain, known: t.known, objections: map[placement]objection{}}
	var pending []placement
	for square := range t.known.Squares {
		for step := range t.plain.Steps(square) {
			if !t.work.Allows(square, step) {
				pending = append(pending, placement{square, step})
			}
		}
	}
	for {
		found := map[placement]objection{}
		pending = slices.DeleteFunc(pending, func(p placement) bool {
			o, ok := d.object(p)
			if ok {
				found[p] = o
			}
			return ok
		})
		if len(found) == 0 {
			return d
		}
		maps.Copy(d.objections, found)
	}
}

// object returns the lightest objection to a placement that the docket supports so far.
func (d *docket) object(p placement) (best objection, found bool) {
	consider := func(o objection, holds bool) {
		if !holds {
			return
		}
		o.weight = 1
		for _, earlier := range o.rests {
			o.weight += d.objections[earlier].weight
		}
		if o.weight = min(o.weight, 1<<20); !found || o.weight < best.weight {
			best, found = o, true
		}
	}
	drawn := d.known.Drawn(p.square)
	beside := slices.DeleteFunc([]int{d.known.Beside(p.step, -1), d.known.Beside(p.step, 1)}, func(step int) bool { return step == 0 })
	consider(objection{flaw: tried}, !d.known.Allows(p.square, p.step))
	consider(objection{flaw: notAnEnd}, drawn.Len() == 2 && len(beside) < 2)
	for move := range drawn.All() {
		o := objection{flaw: badLink, square: d.known.Target(p.square, move)}
		holds := d.hosts(&o, p.square, 1<<move, beside...) == 0
		consider(o, holds)
	}
	moves := d.known.Moves(p.square)
	for _, step := range beside {
		o := objection{flaw: stranded, step: step}
		holds := d.hosts(&o, p.square, moves, step) == 0
		consider(o, holds)
	}
	o := objection{flaw: oneSquare}
	if hosts := d.hosts(&o, p.square, moves, beside...); len(beside) == 2 && hosts.Len() == 1 {
		o.square = d.known.Target(p.square, hosts.Index())
		consider(o, true)
	}
	return best, found
}

// hosts returns those of a square's moves that lead to a place for any of some steps.
// It notes in an objection why the others do not, where counting moves does not show it.
func (d *docket) hosts(o *objection, square int, moves shape.Moves, steps ...int) (hosts shape.Moves) {
	for move := range moves.All() {
		other := d.known.Target(square, move)
		for _, step := range steps {
			switch _, fails := d.objections[placement{other, step}]; {
			case !d.plain.Allows(other, step):
			case d.isCut(square, move):
				if !slices.Contains(o.full, other) {
					o.full = append(o.full, other)
				}
			case fails:
				o.rests = append(o.rests, placement{other, step})
			default:
				hosts |= 1 << move
			}
		}
	}
	return hosts
}

// isCut reports whether a move is closed because one of its ends has both its links.
func (d *docket) isCut(square, move int) bool {
	drawn := d.known.Drawn(square)
	return drawn&(1<<move) == 0 && (drawn.Len() == 2 || d.known.Drawn(d.known.Target(square, move)).Len() == 2)
}

// argument lists some placements and all that their objections rest on, each after its own premises.
func (d *docket) argument(placements []placement) (ordered []placement) {
	seen := map[placement]bool{}
	var visit func(placements []placement)
	visit = func(placements []placement) {
		for _, p := range placements {
			if !seen[p] {
				seen[p] = true
				visit(d.objections[p].rests)
				ordered = append(ordered, p)
			}
		}
	}
	visit(placements)
	return ordered
}

// rivals lists the placements that counting moves allows in place of a find.
func (d *docket) rivals(f find) (rivals []placement) {
	if f.onlyStep {
		for step := range d.plain.Steps(f.square) {
			rivals = append(rivals, placement{f.square, step})
		}
	} else {
		for _, square := range d.plain.SquaresFor(nil, f.step) {
			rivals = append(rivals, placement{square, f.step})
		}
	}
	return slices.DeleteFunc(rivals, func(p placement) bool { return p == f.placement })
}

// againstLink lists placements whose failure closes a move: of each pair of
// consecutive steps that counting moves allows at its ends, the one that fails more plainly.
func (d *docket) againstLink(square, move int) (failing []placement) {
	other := d.known.Target(square, move)
	for step := range d.plain.Steps(square) {
		for _, by := range [2]int{-1, 1} {
			here, there := placement{square, step}, placement{other, d.known.Beside(step, by)}
			if there.step == 0 || !d.plain.Allows(other, there.step) || slices.Contains(failing, here) || slices.Contains(failing, there) {
				continue
			}
			a, hereFails := d.objections[here]
			if b, thereFails := d.objections[there]; !hereFails || thereFails && b.weight < a.weight {
				here = there
			}
			failing = append(failing, here)
		}
	}
	return failing
}
