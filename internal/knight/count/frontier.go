package count

// A frontier gives a mark to each slot. A square has a slot from the first move
// that reaches it until its own stage is over. Each word holds twelve marks of
// five bits. Above them the first word holds the free ends left for each colour,
// and the second whether the tour is finished.
type frontier struct{ low, high uint64 }

type (
	slot uint8
	mark uint8
)

const (
	slotsPerWord = 12
	maxSlots     = 2 * slotsPerWord
	markBits     = 5
	markMask     = 1<<markBits - 1
	flagShift    = slotsPerWord * markBits
)

// outside is the slot of a square beside the board, linked to both ends of a
// path. It makes every tour a cycle, and spares telling the outer paths from the rest.
const outside slot = 0

const (
	untouched mark = iota // the square has no link yet
	full                  // it has all its links
	firstMate             // from here up: it ends a path whose other end is in slot mark-firstMate
)

func mateIn(s slot) mark { return firstMate + mark(s) }

func (f frontier) at(s slot) mark {
	if s < slotsPerWord {
		return mark(f.low >> (s * markBits & 63) & markMask)
	}
	return mark(f.high >> ((s - slotsPerWord) * markBits & 63) & markMask)
}

func (f frontier) with(s slot, m mark) frontier {
	if s < slotsPerWord {
		shift := s * markBits & 63
		f.low = f.low&^(markMask<<shift) | uint64(m)<<shift
	} else {
		shift := (s - slotsPerWord) * markBits & 63
		f.high = f.high&^(markMask<<shift) | uint64(m)<<shift
	}
	return f
}

func (f frontier) withFreeEnd(colour uint8) frontier {
	f.low += 1 << (flagShift + 2*colour)
	return f
}

func (f frontier) freeEnds(colour uint8) int { return int(f.low >> (flagShift + 2*colour) & 3) }

func (f frontier) withoutFreeEnd(colour uint8) frontier {
	f.low -= 1 << (flagShift + 2*colour)
	return f
}

func (f frontier) finished() frontier {
	f.high |= 1 << flagShift
	return f
}

func (f frontier) isFinished() bool { return f.high>>flagShift != 0 }

// needs returns how many links the square in a slot lacks.
func (f frontier) needs(s slot) int {
	switch f.at(s) {
	case untouched:
		return 2
	case full:
		return 0
	}
	return 1
}

// extend gives a slot one more link, and returns the other end of its path.
func (f frontier) extend(s slot) (frontier, slot) {
	if far := f.at(s); far != untouched {
		return f.with(s, full), slot(far - firstMate)
	}
	return f, s
}

// link joins two slots that are not full. If that closes a cycle, the tour is finished.
func (f frontier) link(a, b slot) frontier {
	f, farA := f.extend(a)
	f, farB := f.extend(b)
	if farA == b {
		return f.finished()
	}
	return f.with(farA, mateIn(farB)).with(farB, mateIn(farA))
}

// degrees keeps only the free ends and how many links each square has: every path ends in firstMate.
func (f frontier) degrees() frontier {
	const marks = 1<<flagShift - 1
	return frontier{degreesOf(f.low)&^markMask | f.low&^marks, degreesOf(f.high)}
}

// degreesOf treats the twelve marks of a word at once.
func degreesOf(word uint64) uint64 {
	const ones = (1<<flagShift - 1) / markMask         // the lowest bit of each mark
	mates := (word>>1&(15*ones) + 15*ones) >> 4 & ones // adding 15 carries if any higher bit is set
	return mates*uint64(firstMate) | word&ones&^mates
}

// withoutLink takes a link from a square of a degree pattern.
func (f frontier) withoutLink(s slot) frontier {
	if f.at(s) == full {
		return f.with(s, firstMate)
	}
	return f.with(s, untouched)
}

func (f frontier) hash() uint64 {
	h := (f.low ^ f.high*0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	return (h ^ h>>32) * 0x94d049bb133111eb
}
