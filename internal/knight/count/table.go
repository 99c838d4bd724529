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
	index   []uint32 // open addressing: 0, or an entry's number from 1
	entries int

	maxBytes   int
	overflowed bool   // an entry was refused
	topBits    uint64 // the highest words of all counts, or-ed together
}

const (
	keyWords = 2
	// headroom is kept free in the highest word of each count at the start of a turn.
	// One turn leads to a frontier from far fewer than 2^headroom others, so no sum overflows.
	headroom = 16
	minIndex = 16
)

func newTable(maxBytes int) *table {
	return &table{stride: keyWords + 1, index: make([]uint32, minIndex), maxBytes: maxBytes}
}

// reset empties the table, ready for sums of the counts in another.
func (t *table) reset(source *table) {
	t.records, t.entries, t.topBits = t.records[:0], 0, 0
	t.stride = source.stride
	if bits.LeadingZeros64(source.topBits) < headroom {
		t.stride++
	}
	t.reindex(max(minIndex, 2*source.entries))
}

func (t *table) len() int { return t.entries }

func (t *table) entry(i int) (frontier, []uint64) {
	record := t.records[i*t.stride:][:t.stride]
	return frontier{record[0], record[1]}, record[keyWords:]
}

// find returns the place in the index where a frontier is, or belongs.
func (t *table) find(f frontier) *uint32 {
	place, _ := bits.Mul64(f.hash(), uint64(len(t.index)))
	for {
		number := &t.index[place]
		if *number == 0 {
			return number
		}
		if at := int(*number-1) * t.stride; t.records[at] == f.low && t.records[at+1] == f.high {
			return number
		}
		if place++; place == uint64(len(t.index)) {
			place = 0
		}
	}
}

func (t *table) add(f frontier, ways []uint64) {
	number := t.find(f)
	if *number == 0 {
		if !t.appendEntry(f) {
			t.overflowed = true
			return
		}
		*number = uint32(t.entries)
	}
	_, sum := t.entry(int(*number - 1))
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
	const wordBytes = 8
	at, limit := len(t.records), t.maxBytes/wordBytes
	if at+t.stride > limit {
		return false
	}
	if at+t.stride > cap(t.records) {
		t.records = append(make([]uint64, 0, min(limit, 4*(at+t.stride))), t.records...)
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
		*t.find(f) = uint32(i + 1)
	}
}

// count returns what the table holds for a frontier.
func (t *table) count(f frontier) *big.Int {
	total := new(big.Int)
	if number := *t.find(f); number != 0 {
		_, words := t.entry(int(number - 1))
		for _, word := range slices.Backward(words) {
			total.Lsh(total, 64).Or(total, new(big.Int).SetUint64(word))
		}
	}
	return total
}
