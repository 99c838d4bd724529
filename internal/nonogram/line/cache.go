package line

import "slices"

// cachedPair is a line of two words that was solved before. A result of zeros is a contradiction.
type cachedPair struct {
	serial      uint64
	may, result [2]uint64
}

// cachedWide is a line of more words, in colour or long, that has a placement.
type cachedWide struct {
	serial      uint64
	may, result [maxCachedWords]uint64
}

// The caches stay within a core's own memory, beyond which a look-up costs as much as solving the line.
const (
	pairCacheBits  = 14
	wideCacheBits  = 12
	maxCachedWords = 8
)

// Remember makes the grid keep recent lines and their results from now on. It
// takes about 600 KB, and pays when the same lines come up again and again, as in probing.
func (g *Grid) Remember() {
	g.remembering = true
	if g.twoWords() && g.pairCache == nil {
		g.pairCache = new([1 << pairCacheBits]cachedPair)
	}
	if !g.twoWords() && g.wideCache == nil {
		g.wideCache = new([1 << wideCacheBits]cachedWide)
	}
}

// Forget undoes [Grid.Remember], but keeps the memory for next time.
func (g *Grid) Forget() { g.remembering = false }

// peekOrRecall is [Grid.Peek] for a caller that needs only g.result.
func (g *Grid) peekOrRecall(line int) bool {
	may, serial := g.lineMasks(line), g.clues[line].serial
	if !g.remembering || len(may) > maxCachedWords {
		return g.Peek(line)
	}
	hash := serial << 40
	for _, word := range may {
		hash = (hash ^ word) * 0x9e3779b97f4a7c15
	}
	entry := &g.wideCache[hash>>(64-wideCacheBits)]
	if entry.serial == serial && slices.Equal(entry.may[:len(may)], may) {
		g.Solved++
		copy(g.result, entry.result[:])
		return true
	}
	if !g.Peek(line) {
		return false
	}
	entry.serial = serial
	copy(entry.may[:], may)
	copy(entry.result[:], g.result)
	return true
}
