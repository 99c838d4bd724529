package line

// pass is what the forward pass knows of one block.
type pass struct {
	reach  uint64    // boundaries that the blocks before it can lead to
	starts [1]uint64 // those at which the block also fits; the backward pass keeps the usable ones
}

// solveShort solves a line of at most 63 cells. may holds a mask per colour;
// result gets the part of it that some placement of the blocks uses.
//
// Bit i stands for cell i, and for the boundary on its left. The forward pass
// finds where each block can start, given those before it. The backward pass
// keeps the starts from which the rest can be placed too, and paints them.
// For the clue 2 1, with # ink and . paper:
//
//	cells            ? ? ? . ? ?
//	2: reach         x x x x x x x    everything left of the block is paper
//	2: starts        x x     x        and it fits
//	1: reach               x x x x    one gap on, then any paper
//	1: starts                x x
//	2: starts kept   x x              only these lead to a start of the 1
//	result           ? # ? . ? ?
func solveShort(blocks []block, length int, may, result []uint64, passes []pass) bool {
	paper := may[0]
	passes = passes[:len(blocks)]
	reach := slideUp(1, paper)
	for j := range blocks {
		b := &blocks[j]
		fits := may[b.ink]
		fits &= fits >> (b.steps[0] & 63)
		fits &= fits >> (b.steps[1] & 63)
		fits &= fits >> (b.steps[2] & 63)
		for have := uint16(8); have < b.length; have *= 2 {
			fits &= fits >> (min(have, b.length-have) & 63)
		}
		starts := reach & fits
		passes[j] = pass{reach, [1]uint64{starts}}
		ends := starts << (b.length & 63)
		if b.gap {
			ends = (ends & paper) << 1
		}
		reach = slideUp(ends, paper)
	}
	end := uint64(1) << (length & 63)
	if reach&end == 0 {
		return false
	}

	for colour := range result {
		result[colour] = 0
	}
	paper2 := paper & (paper >> 1)
	paper4 := paper2 & (paper2 >> 2)
	paper8 := paper4 & (paper4 >> 4)
	var blank uint64
	goal := end // boundaries from which the rest of the line can be finished
	for j := len(blocks) - 1; ; j-- {
		goal |= goal >> 1 & paper
		goal |= goal >> 2 & paper2
		goal |= goal >> 4 & paper4
		for more := goal >> 8 & paper8 &^ goal; more != 0; more = more >> 8 & paper8 {
			goal |= more
		}
		blank |= reach & (goal >> 1)
		if j < 0 {
			break
		}
		b := &blocks[j]
		if b.gap {
			goal = goal >> 1 & paper & (passes[j].starts[0] << (b.length & 63))
			blank |= goal
		}
		goal = goal >> (b.length & 63) & passes[j].starts[0]
		reach, passes[j].starts[0] = passes[j].reach, goal
		inked := goal
		inked |= inked << (b.steps[0] & 63)
		inked |= inked << (b.steps[1] & 63)
		inked |= inked << (b.steps[2] & 63)
		for have := uint16(8); have < b.length; have *= 2 {
			inked |= inked << (min(have, b.length-have) & 63)
		}
		result[b.ink] |= inked
	}
	result[0] = blank & paper
	return true
}

// slideUp adds the boundaries that lie beyond those in from with only paper
// between. The carry of an addition runs through each stretch of paper at once.
func slideUp(from, paper uint64) uint64 { return (from&paper + paper) ^ paper | from }
