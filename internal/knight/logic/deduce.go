package logic

import "math/bits"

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
		if !s.survey(0, rules) || !s.survey(1, rules) {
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
	ties := s.ties[square]
	if ties.drawn.Count() >= 2 && ties.open != ties.drawn {
		s.cut(square, ties.open&^ties.drawn)
		ties.open = ties.drawn
	}
	side := s.sideOf(square)
	var used Links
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
		if ties.drawn.Count() == 2 {
			steps &^= p.noSame | p.noShifted
		}
		used |= s.fit(square, w, p, steps, rules)
		ends |= *slot & (p.noSame | p.noShifted)
		count += bits.OnesCount64(*slot)
	}
	if count == 0 || ties.drawn.Count() > 2 {
		return false
	}
	if count == 1 && s.numbers[square] == 0 && rules&Singles != 0 {
		s.write(square, s.FirstStep(square))
	}
	if used != ties.open && rules&Linking != 0 {
		s.cut(square, ties.open&^used)
	}
	if used != ties.drawn && rules&Drawing != 0 && usesAll(used, ends != 0) {
		s.draw(square, used&^ties.drawn)
	}
	return true
}

// fit narrows word w of a square's set to those of steps that its links support,
// and returns the links that support any.
func (s *State) fit(square, w int, p *plane, steps uint64, rules Rules) (used Links) {
	ties, targets := s.ties[square], &s.targets[square]
	sets, sameAt, upAt, downAt := s.steps, w*s.Squares, p.upFrom*s.Squares, p.downFrom*s.Squares
	var same, shifted [8]uint64
	var anySame, anyShifted, twice uint64
	for rest := ties.open; rest != 0; rest &= rest - 1 {
		move := rest.First()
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
		for rest := ties.drawn; rest != 0; rest &= rest - 1 {
			steps &= same[rest.First()] | shifted[rest.First()]
		}
	}
	lost := sets[sameAt+square] &^ steps
	sets[sameAt+square] = steps

	viaSame, viaShifted := steps, steps
	if ties.drawn != 0 && rules&Pairing != 0 {
		viaSame &= shifted[ties.drawn.First()]
		viaShifted &= same[ties.drawn.First()]
	}
	for rest := ties.open; rest != 0; rest &= rest - 1 {
		move := rest.First()
		used |= Links(isAny(same[move]&viaSame|shifted[move]&viaShifted)) << move
		// A neighbour needs another look only if it could have stood next to a lost step.
		other := targets[move]
		s.pending[other/64] |= isAny((same[move]|shifted[move])&lost) << (other % 64)
	}
	return used | ties.drawn
}

// isAny returns 1 if a set is not empty, and otherwise 0, without a branch to mispredict.
func isAny(set uint64) uint64 { return (set | -set) >> 63 }

// survey looks at one side step by step: a step written down is ruled out
// elsewhere, every other needs a square, and one with a single square goes there.
func (s *State) survey(side int, rules Rules) bool {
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
		if homeless := s.planes[side][w].all &^ once; homeless != 0 {
			s.Fault = Fault{Square: -1, Step: stepAt(side, w, bits.TrailingZeros64(homeless))}
			return false
		}
		var single uint64
		if rules&Singles != 0 {
			single = once &^ twice &^ taken
		}
		news := single | taken&twice
		if news == 0 {
			continue
		}
		for i, steps := range sets {
			if steps&news == 0 || numbers[i] != 0 {
				continue
			}
			if steps&single != 0 {
				// A second such step is found homeless in the next round.
				s.Put(from+i, stepAt(side, w, bits.TrailingZeros64(steps&single)))
			} else {
				s.touch(from + i)
			}
		}
	}
	return true
}

// Needed returns the links of a square that the rule of drawing would add.
func (s *State) Needed(square int) Links {
	ties := s.ties[square]
	canEnd := !s.Closed && (s.Allows(square, 1) || s.Allows(square, s.Squares))
	if !usesAll(ties.open, canEnd) {
		return 0
	}
	return ties.open &^ ties.drawn
}

func usesAll(open Links, canEnd bool) bool { return open.Count() == 1 || open.Count() == 2 && !canEnd }
