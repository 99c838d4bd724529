package line

import "math/bits"

// solveLong is [solveShort] for masks of several words. It leaves its result in g.result.
func (g *Grid) solveLong(blocks []block, length int, may []uint64) bool {
	words := length/64 + 1
	g.wide = resized(g.wide, (2*len(blocks)+3)*words)
	g.wideWords = words
	reach := func(j int) bitRow { return g.wideRow(2 + 2*j) }
	starts := func(j int) bitRow { return g.wideRow(3 + 2*j) }
	paper := bitRow(may[:words])

	clear(reach(0))
	reach(0)[0] = 1
	reach(0).slideUp(paper)
	for j, b := range blocks {
		fits, next := starts(j), reach(j+1)
		copy(fits, may[int(b.ink)*g.words:])
		fits.keepRuns(int(b.length))
		fits.and(reach(j))
		next.shiftUp(fits, int(b.length))
		if b.gap {
			next.and(paper)
			next.shiftUp(next, 1)
		}
		next.slideUp(paper)
	}
	if reach(len(blocks))[length>>6]>>(length&63)&1 == 0 {
		return false
	}

	clear(g.result)
	blank, goal, painted := bitRow(g.result[:words]), g.wideRow(0), g.wideRow(1)
	clear(goal)
	goal[length>>6] = 1 << (length & 63)
	for j := len(blocks) - 1; ; j-- {
		goal.slideDown(paper)
		painted.shiftDown(goal, 1)
		painted.and(reach(j + 1))
		blank.or(painted)
		if j < 0 {
			break
		}
		b := blocks[j]
		if b.gap {
			goal.shiftDown(goal, 1)
			goal.and(paper)
		}
		goal.shiftDown(goal, int(b.length))
		goal.and(starts(j))
		copy(starts(j), goal)
		if b.gap {
			painted.shiftUp(goal, int(b.length))
			blank.or(painted)
		}
		copy(painted, goal)
		painted.growRuns(int(b.length))
		bitRow(g.result[int(b.ink)*g.words:][:words]).or(painted)
	}
	blank.and(paper)
	return true
}

// wideRow returns a row of scratch: two for working, then a reach and a starts for each block.
func (g *Grid) wideRow(i int) bitRow { return g.wide[i*g.wideWords:][:g.wideWords] }

// bitRow is a mask of several words, lowest first.
type bitRow []uint64

func (r bitRow) and(other bitRow) {
	for w := range r {
		r[w] &= other[w]
	}
}

func (r bitRow) or(other bitRow) {
	for w := range r {
		r[w] |= other[w]
	}
}

// word returns word w, or 0 beyond either end.
func (r bitRow) word(w int) uint64 {
	if uint(w) < uint(len(r)) {
		return r[w]
	}
	return 0
}

// up returns word w of r shifted up by n bits.
func (r bitRow) up(w, n int) uint64 {
	w -= n >> 6
	return r.word(w)<<(n&63) | r.word(w-1)>>1>>(^n&63)
}

// down returns word w of r shifted down by n bits.
func (r bitRow) down(w, n int) uint64 {
	w += n >> 6
	return r.word(w)>>(n&63) | r.word(w+1)<<1<<(^n&63)
}

// shiftUp sets r to from shifted up. They may be the same row.
func (r bitRow) shiftUp(from bitRow, n int) {
	for w := len(r) - 1; w >= 0; w-- {
		r[w] = from.up(w, n)
	}
}

// shiftDown sets r to from shifted down. They may be the same row.
func (r bitRow) shiftDown(from bitRow, n int) {
	for w := range r {
		r[w] = from.down(w, n)
	}
}

// keepRuns keeps the bits at which a run of the given length starts.
func (r bitRow) keepRuns(length int) {
	for have := 1; have < length; have *= 2 {
		for w := range r {
			r[w] &= r.down(w, min(have, length-have))
		}
	}
}

// growRuns makes each bit the start of a run of the given length.
func (r bitRow) growRuns(length int) {
	for have := 1; have < length; have *= 2 {
		for w := len(r) - 1; w >= 0; w-- {
			r[w] |= r.up(w, min(have, length-have))
		}
	}
}

// slideUp is the function of that name, with the carry passed from word to word.
func (r bitRow) slideUp(paper bitRow) {
	var sum, carry uint64
	for w := range r {
		sum, carry = bits.Add64(r[w]&paper[w], paper[w], carry)
		r[w] |= sum ^ paper[w]
	}
}

// slideDown adds the boundaries that lie before those in r with only paper between.
func (r bitRow) slideDown(paper bitRow) {
	var carry uint64
	for w := len(r) - 1; w >= 0; w-- {
		from, through := r[w]|carry<<63&paper[w], paper[w]
		for n := 1; n < 64 && from != 0 && through != 0; n *= 2 {
			from |= from >> (n & 63) & through
			through &= through >> (n & 63)
		}
		r[w], carry = from, from&1
	}
}
