package count

import (
	"math/big"
	"math/bits"
	"slices"
)

// A table maps frontiers to counts. A Go map of big.Int would take several times the memory.
type table struct {
	records []uint64 // for each entry: the two words of the frontier, then the count, lowest word first
	stride  int      // words in a record
	index   []uint32 // open addressing: 0, or an entry's number from 1 below a tag from its hash
	entries int
	fetched []uint32 // what fetch read, kept so that the reads are not optimised away

	overflowed bool   // an entry was refused
	topBits    uint64 // the highest words of all counts, or-ed together
}

const (
	keyWords = 2
	// headroom is kept free in the highest word of each count at the start of a stage.
	// One stage leads to a frontier from far fewer than 2^headroom others, so no sum overflows.
	headroom   = 16
	minIndex   = 16
	numberMask = 1<<24 - 1

	// maxWords bounds the records of one table to 96 MB, and so its entries to what numberMask can hold.
	maxWords = 12 << 20
)

func newTable() *table {
	return &table{stride: keyWords + 1, index: make([]uint32, minIndex)}
}

// reset empties the table, ready for sums of the counts in another.
func (t *table) reset(source *table) {
	t.records, t.entries, t.topBits = t.records[:0], 0, 0
	t.stride = source.stride
	if bits.LeadingZeros64(source.topBits) < headroom {
		t.stride++
	}
	t.reindex(max(minIndex, 3*source.entries))
}

func (t *table) len() int { return t.entries }

func (t *table) entry(i int) (frontier, []uint64) {
	record := t.records[i*t.stride:][:t.stride]
	return frontier{record[0], record[1]}, record[keyWords:]
}

// home returns where the search for a frontier starts in the index, and its tag.
func (t *table) home(f frontier) (place int, tag uint32) {
	hash := f.hash()
	scaled, _ := bits.Mul64(hash, uint64(len(t.index)))
	return int(scaled), uint32(hash) &^ numberMask
}

// find returns the place in the index where a frontier is, or belongs, and its tag.
func (t *table) find(f frontier) (cell *uint32, tag uint32) {
	place, tag := t.home(f)
	for {
		cell = &t.index[place]
		if *cell == 0 {
			return cell, tag
		}
		if at := entryIn(*cell) * t.stride; *cell&^numberMask == tag && t.records[at] == f.low && t.records[at+1] == f.high {
			return cell, tag
		}
		if place++; place == len(t.index) {
			place = 0
		}
	}
}

func entryIn(cell uint32) int { return int(cell&numberMask) - 1 }

// fetch reads the memory that finding some frontiers will need. A large table is slow
// only because each look waits for memory, and these reads can all wait at once.
func (t *table) fetch(frontiers []frontier) {
	t.fetched = t.fetched[:0]
	for _, f := range frontiers {
		place, _ := t.home(f)
		t.fetched = append(t.fetched, t.index[place])
	}
	if t.entries > 0 {
		for i, cell := range t.fetched {
			t.fetched[i] = uint32(t.records[max(0, entryIn(cell))*t.stride])
		}
	}
}

func (t *table) has(f frontier) bool {
	cell, _ := t.find(f)
	return *cell != 0
}

func (t *table) add(f frontier, ways []uint64) {
	cell, tag := t.find(f)
	if *cell == 0 {
		if !t.appendEntry(f) {
			t.overflowed = true
			return
		}
		*cell = tag | uint32(t.entries)
	}
	_, sum := t.entry(entryIn(*cell))
	var carry uint64
	for i, word := range ways {
		sum[i], carry = bits.Add64(sum[i], word, carry)
	}
	sum[len(sum)-1] += carry
	t.topBits |= sum[len(sum)-1]
	if 3*t.entries > 2*len(t.index) {
		t.reindex(3 * t.entries)
	}
}

// appendEntry adds a record with a count of 0, if the limit allows.
func (t *table) appendEntry(f frontier) bool {
	at := len(t.records)
	if at+t.stride > maxWords {
		return false
	}
	if at+t.stride > cap(t.records) {
		t.records = append(make([]uint64, 0, min(maxWords, 2*(at+t.stride))), t.records...)
	}
	t.records = t.records[:at+t.stride]
	clear(t.records[at:])
	t.records[at], t.records[at+1] = f.low, f.high
	t.entries++
	return true
}

func (t *table) reindex(size int) {
	t.index = slices.Grow(t.index[:0], size)[:size]
	clear(t.index)
	for i := range t.entries {
		f, _ := t.entry(i)
		cell, tag := t.find(f)
		*cell = tag | uint32(i+1)
	}
}

// count returns what the table holds for a frontier.
func (t *table) count(f frontier) *big.Int {
	total := new(big.Int)
	if cell, _ := t.find(f); *cell != 0 {
		_, words := t.entry(entryIn(*cell))
		for _, word := range slices.Backward(words) {
			total.Lsh(total, 64).Or(total, new(big.Int).SetUint64(word))
		}
	}
	return total
}
