package belief

import (
	"math"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// slowInkShares lists every placement of the first row, and returns the share
// of their weight that gives each cell each ink, laid out as the marginals are.
func slowInkShares(g *Graph, p *puzzle.Nonogram) []float64 {
	width := len(p.Columns)
	row, shares, total := puzzle.NewGrid(width, 1, puzzle.Paper), make([]float64, width*g.inks), 0.0
	var extend func(at int, weight float64)
	extend = func(at int, weight float64) {
		if at < width {
			for values := g.grid.Candidates(at); values != 0; values &= values - 1 {
				factor := 1.0
				if row.Cells[at] = values.First(); row.Cells[at] != puzzle.Paper {
					factor = float64(g.marginals[g.at(at, values.First())].messages[1])
				}
				extend(at+1, weight*factor)
			}
		} else if puzzle.NewNonogram(row, p.Palette).Rows[0].Text(p.Palette) == p.Rows[0].Text(p.Palette) {
			total += weight
			for cell, ink := range row.Cells {
				if ink != puzzle.Paper {
					shares[g.at(cell, ink)] += weight
				}
			}
		}
	}
	extend(0, 1)
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

func TestLineWeighsEveryPlacement(t *testing.T) {
	var g Graph
	for seed := range 100 {
		random := rng.New(1, seed)
		p := fixture.RandomNonogram(random, 7, 1, 1+seed%2, 0.4)
		grid := line.New(p)
		known := random.IntN(7)
		grid.Set(known, p.Solution.Cells[known])
		g.Reset(p, grid)
		for i := range g.marginals {
			g.marginals[i].messages[1] = 0.1 + 5*random.Float32()
		}
		if !g.weigh(0) {
			t.Fatalf("seed %d: the row cannot be weighed", seed)
		}
		g.send(0)
		for i, want := range slowInkShares(&g, p) {
			if got := g.inked[i%g.inks*8+i/g.inks] / g.total; math.Abs(got-want) > 1e-9 {
				t.Fatalf("seed %d, marginal %d: got %v, want %v", seed, i, got, want)
			}
		}
	}
}

func TestLongLineStaysInRange(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(2), puzzle.MaxNonogramSide, 1, 1, 0.5)
	var g Graph
	g.Reset(p, line.New(p))
	for cell, value := range p.Solution.Cells {
		g.marginals[cell].messages[1] = []float32{1e-3, 1e3}[value]
	}
	if !g.weigh(0) {
		t.Errorf("the weights total %v", g.total)
	}
}
