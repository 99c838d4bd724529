package logic

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// Rules selects what [State.Deduce] applies beside the rule of routes. The package comment describes them.
type Rules uint8

// The rules, and the usual combinations.
const (
	Singles Rules = 1 << iota
	Linking
	Drawing
	// Pairing cuts a link that cannot be the partner of a square's one drawn link.
	// It speeds up a search, but is no part of direct logic.
	Pairing

	Routes Rules = 0
	Direct       = Singles | Linking | Drawing
)

// Deduce applies the rules until nothing changes. It returns false on a contradiction.
func (s *State) Deduce(rules Rules) bool {
	for {
		for w := range s.pending {
			for batch := s.pending[w]; batch != 0; batch &= batch - 1 {
				position := bits.TrailingZeros64(batch)
				s.pending[w] &^= 1 << position
				if square := 64*w + position; !s.revise(square, rules) {
					s.Fault = Fault{Square: square}
					return false
				}
			}
		}
		if !s.checkSteps(0, rules) || !s.checkSteps(1, rules) {
			return false
		}
		if s.isSettled() {
			return true
		}
	}
}

func (s *State) isSettled() bool {
	for _, squares := range s.pending {
		if squares != 0 {
			return false
		}
	}
	return true
}

// revise narrows one square by what its neighbours allow, and reports whether any step is left.
func (s *State) revise(square int, rules Rules) bool {
	edges := s.edges[square]
	if edges.drawn.Len() >= 2 && edges.open != edges.drawn {
		s.cut(square, edges.open&^edges.drawn)
		edges.open = edges.drawn
	}
	side := s.sideOf(square)
	var used shape.Moves
	var ends uint64
	count := 0
	for w := range s.planes[side] {
		slot := &s.steps[w*s.Squares+square]
		if *slot == 0 {
			continue
		}
		p := &s.planes[side][w]
		steps := *slot
		if s.numbers[square] == 0 {
			steps &^= s.taken[2*w+side]
		}
		if edges.drawn.Len() == 2 {
			steps &^= p.noSame | p.noShifted
		}
		used |= s.fit(square, w, p, steps, rules)
		ends |= *slot & (p.noSame | p.noShifted)
		count += bits.OnesCount64(*slot)
	}
	if count == 0 || edges.drawn.Len() > 2 {
		return false
	}
	if count == 1 && s.numbers[square] == 0 && rules&Singles != 0 {
		s.write(square, s.FirstStep(square))
	}
	if used != edges.open && rules&Linking != 0 {
		s.cut(square, edges.open&^used)
	}
	if used != edges.drawn && rules&Drawing != 0 && usesAll(used, ends != 0) {
		s.draw(square, used&^edges.drawn)
	}
	return true
}

// fit narrows word w of a square's set to those of steps that its links support,
// and returns the links that support any.
func (s *State) fit(square, w int, p *plane, steps uint64, rules Rules) (used shape.Moves) {
	edges, targets := s.edges[square], &s.targets[square]
	sets, sameAt, upAt, downAt := s.steps, w*s.Squares, p.upFrom*s.Squares, p.downFrom*s.Squares
	var same, shifted [8]uint64
	var anySame, anyShifted, twice uint64
	for rest := edges.open; rest != 0; rest &= rest - 1 {
		move := rest.Index()
		other := int(targets[move])
		a, b := sets[sameAt+other], sets[upAt+other]<<(p.up&63)|sets[downAt+other]>>(p.down&63)
		same[move], shifted[move] = a, b
		twice |= (anySame | anyShifted) & (a | b)
		anySame |= a
		anyShifted |= b
	}
	steps &= (anySame | p.noSame) & (anyShifted | p.noShifted)
	if rules&Linking != 0 {
		steps &= twice | p.noSame | p.noShifted
		for rest := edges.drawn; rest != 0; rest &= rest - 1 {
			steps &= same[rest.Index()] | shifted[rest.Index()]
		}
	}
	lost := sets[sameAt+square] &^ steps
	sets[sameAt+square] = steps

	viaSame, viaShifted := steps, steps
	if edges.drawn != 0 && rules&Pairing != 0 {
		viaSame &= shifted[edges.drawn.Index()]
		viaShifted &= same[edges.drawn.Index()]
	}
	for rest := edges.open; rest != 0; rest &= rest - 1 {
		move := rest.Index()
		used |= shape.Moves(isAny(same[move]&viaSame|shifted[move]&viaShifted)) << move
		// A neighbour needs another look only if it could have stood next to a lost step.
		other := targets[move]
		s.pending[other/64] |= isAny((same[move]|shifted[move])&lost) << (other % 64)
	}
	return used | edges.drawn
}

// isAny returns 1 if a set is not empty, and otherwise 0, without a branch to mispredict.
func isAny(set uint64) uint64 { return (set | -set) >> 63 }

// checkSteps looks at one side step by step: a step written down is ruled out
// elsewhere, every other needs a square, and one with a single square goes there.
func (s *State) checkSteps(side int, rules Rules) bool {
	from, to := s.span(side)
	numbers := s.numbers[from:to]
	for w := range s.words {
		sets := s.steps[w*s.Squares+from:][:len(numbers)]
		taken := s.taken[2*w+side]
		var once, twice uint64
		for _, steps := range sets {
			twice |= once & steps
			once |= steps
		}
		if unplaced := s.planes[side][w].all &^ once; unplaced != 0 {
			s.Fault = Fault{Square: -1, Step: stepAt(side, w, bits.TrailingZeros64(unplaced))}
			return false
		}
		var single uint64
		if rules&Singles != 0 {
			single = once &^ twice &^ taken
		}
		changed := single | taken&twice
		if changed == 0 {
			continue
		}
		for i, steps := range sets {
			if steps&changed == 0 || numbers[i] != 0 {
				continue
			}
			if steps&single != 0 {
				// A second such step is found to have no square in the next round.
				s.Put(from+i, stepAt(side, w, bits.TrailingZeros64(steps&single)))
			} else {
				s.touch(from + i)
			}
		}
	}
	return true
}

// Needed returns the links of a square that the rule of drawing would add.
func (s *State) Needed(square int) shape.Moves {
	edges := s.edges[square]
	canEnd := !s.Closed && (s.Allows(square, 1) || s.Allows(square, s.Squares))
	if !usesAll(edges.open, canEnd) {
		return 0
	}
	return edges.open &^ edges.drawn
}

func usesAll(open shape.Moves, canEnd bool) bool {
	return open.Len() == 1 || open.Len() == 2 && !canEnd
}
