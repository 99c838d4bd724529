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
	drawn := ties.drawn.Count()
	if drawn > 2 {
		return false
	}
	usable := ties.open
	if drawn == 2 {
		usable = ties.drawn
	}
	side := s.sideOf(square)
	isEmpty := s.numbers[square] == 0

	var used Links
	var changes, ends uint64
	count, someStep := 0, 0
	for w := range s.planes[side] {
		slot := &s.steps[w*s.Squares+square]
		steps := *slot
		if steps == 0 {
			continue
		}
		p := &s.planes[side][w]
		if isEmpty {
			steps &^= s.taken[2*w+side]
		}
		if drawn == 2 {
			steps &^= p.noSame | p.noShifted
		}
		steps, links := s.fit(square, w, p, steps, usable, rules)
		used |= links
		changes |= *slot ^ steps
		*slot = steps
		if steps != 0 {
			ends |= steps & (p.noSame | p.noShifted)
			count += bits.OnesCount64(steps)
			someStep = stepAt(side, w, bits.TrailingZeros64(steps))
		}
	}
	if count == 0 {
		return false
	}
	if count == 1 && isEmpty && rules&Singles != 0 {
		s.write(square, someStep)
	}
	if used != ties.open {
		s.cut(square, ties.open&^used)
	}
	if used != ties.drawn && rules&Drawing != 0 && usesAll(used, ends != 0) {
		s.draw(square, used&^ties.drawn)
	}
	if changes != 0 {
		s.touchLinked(square)
	}
	return true
}

// fit returns which of a square's steps in word w its links support, and the links that do so.
func (s *State) fit(square, w int, p *plane, steps uint64, links Links, rules Rules) (uint64, Links) {
	targets := &s.targets[square]
	sameSets, upSets, downSets := s.steps[w*s.Squares:], s.steps[p.upFrom*s.Squares:], s.steps[p.downFrom*s.Squares:]
	var same, shifted [8]uint64
	var anySame, anyShifted, twice uint64
	for rest := links; rest != 0; rest &= rest - 1 {
		move := rest.First()
		other := targets[move]
		a, b := sameSets[other], upSets[other]<<(p.up&63)|downSets[other]>>(p.down&63)
		same[move], shifted[move] = a, b
		twice |= (anySame | anyShifted) & (a | b)
		anySame |= a
		anyShifted |= b
	}
	steps &= (anySame | p.noSame) & (anyShifted | p.noShifted)
	if rules&Linking == 0 {
		return steps, links
	}

	steps &= twice | p.noSame | p.noShifted
	drawn := s.ties[square].drawn
	for rest := drawn; rest != 0; rest &= rest - 1 {
		steps &= same[rest.First()] | shifted[rest.First()]
	}
	viaSame, viaShifted := steps, steps
	if drawn != 0 && rules&Pairing != 0 {
		viaSame &= shifted[drawn.First()]
		viaShifted &= same[drawn.First()]
	}
	used := drawn
	for rest := links &^ drawn; rest != 0; rest &= rest - 1 {
		move := rest.First()
		support := same[move]&viaSame | shifted[move]&viaShifted
		used |= Links((support|-support)>>63) << move
	}
	return steps, used
}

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
