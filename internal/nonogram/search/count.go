package search

import (
	"context"
	"encoding/binary"
	"math/big"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Count returns the number of solutions of a valid puzzle, or ctx's error.
//
// It splits the undecided cells into regions that cannot affect each other and
// multiplies their counts. Within a region it branches and splits again, and
// it remembers regions that it has counted, so it never lists the solutions.
func Count(ctx context.Context, p *puzzle.Nonogram) (*big.Int, error) {
	// Find is far better at the hard puzzles that have few solutions.
	const few = 16
	if outcome := Find(ctx, p, Options{Limit: few}); outcome.Complete {
		return big.NewInt(int64(len(outcome.Solutions))), nil
	}
	return countRegions(ctx, p)
}

func countRegions(ctx context.Context, p *puzzle.Nonogram) (*big.Int, error) {
	grid := line.New(p)
	grid.Stop = ctx.Done()
	total := new(big.Int)
	if grid.Propagate() {
		c := counter{ctx: ctx, known: map[string]*big.Int{}}
		c.prober.reset(p, grid)
		c.splitter.reset(p, grid)
		total = c.count(appendUndecided(nil, grid))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return total, nil
}

type counter struct {
	ctx        context.Context
	prober     prober
	splitter   splitter
	known      map[string]*big.Int // by region key; the numbers are never changed
	knownBytes int
}

const (
	maxKnownBytes  = 128 << 20
	entryBytes     = 128  // what a remembered region costs beside its key
	maxKeyedRegion = 2000 // cells; larger regions hardly ever come up twice
)

// count returns the number of ways to fill some cells that no others can
// affect. It may leave the grid narrowed. Once ctx ends the number means nothing.
func (c *counter) count(cells []int32) *big.Int {
	r := round{cells: cells}
	state := paused
	for state == paused && c.ctx.Err() == nil {
		state = c.prober.settle(&r, c.prober.ticks()+ticksPerPoll)
	}
	if state != settled {
		return new(big.Int)
	}
	product := big.NewInt(1)
	regions := c.splitter.split(cells)
	for i := 0; i < len(regions) && product.Sign() != 0; i++ {
		product.Mul(product, c.countRegion(&regions[i]))
	}
	return product
}

func (c *counter) countRegion(r *region) *big.Int {
	key := ""
	if len(r.cells) <= maxKeyedRegion {
		key = c.key(r)
	}
	if count, ok := c.known[key]; ok {
		return count
	}
	grid, sum := c.prober.grid, new(big.Int)
	cell, mark := c.pick(r.cells), grid.Mark()
	r.stretches = nil // of no more use, and the recursion can be deep
	for values := grid.Candidates(cell); values != 0 && c.ctx.Err() == nil; values &= values - 1 {
		if c.prober.restrict(cell, line.Only(values.First())) {
			sum.Add(sum, c.count(r.cells))
		}
		c.prober.undo(mark)
	}
	if key != "" {
		c.remember(key, sum)
	}
	return sum
}

// pick returns the cell to branch on. Keeping to reading order leaves the same
// regions again and again, which is worth more than a slightly better probe.
func (c *counter) pick(cells []int32) int {
	first, best := int(cells[0]), c.prober.bestCell(cells)
	if c.prober.trials[best].score > 3*c.prober.trials[first].score {
		return best
	}
	return first
}

func (c *counter) remember(key string, count *big.Int) {
	if c.knownBytes += len(key) + entryBytes; c.knownBytes > maxKnownBytes {
		clear(c.known)
		c.knownBytes = 0
	}
	c.known[key] = count
}

// key spells out all that the count of a region depends on: the blocks of each
// stretch, where it lies, and the candidates of its cells.
func (c *counter) key(r *region) string {
	var key []byte
	for _, s := range r.stretches {
		for _, n := range [...]int{s.line, s.firstBlock, s.lastBlock, s.from, s.to} {
			key = binary.AppendUvarint(key, uint64(n))
		}
		first, stride, _ := c.prober.grid.Span(s.line)
		for at := s.from; at < s.to; at++ {
			key = binary.AppendUvarint(key, uint64(c.prober.grid.Candidates(first+at*stride)))
		}
	}
	return string(key)
}
