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
// of their weight that gives each cell each ink, laid out as the views are.
func slowInkShares(f *Field, p *puzzle.Nonogram) []float64 {
	width := len(p.Columns)
	row, shares, total := puzzle.NewGrid(width, 1, puzzle.Paper), make([]float64, width*f.inks), 0.0
	var extend func(at int, weight float64)
	extend = func(at int, weight float64) {
		if at < width {
			for values := f.grid.Candidates(at); values != 0; values &= values - 1 {
				factor := 1.0
				if row.Cells[at] = values.First(); row.Cells[at] != puzzle.Paper {
					factor = float64(f.views[f.at(at, values.First())].said[1])
				}
				extend(at+1, weight*factor)
			}
		} else if puzzle.NewNonogram(row, p.Palette).Rows[0].Text(p.Palette) == p.Rows[0].Text(p.Palette) {
			total += weight
			for cell, ink := range row.Cells {
				if ink != puzzle.Paper {
					shares[f.at(cell, ink)] += weight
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
	var f Field
	for seed := range 100 {
		random := rng.New(1, seed)
		p := fixture.RandomNonogram(random, 7, 1, 1+seed%2, 0.4)
		grid := line.New(p)
		known := random.IntN(7)
		grid.Set(known, p.Solution.Cells[known])
		f.Reset(p, grid)
		for i := range f.views {
			f.views[i].said[1] = 0.1 + 5*random.Float32()
		}
		if !f.weigh(0) {
			t.Fatalf("seed %d: the row has no opinion", seed)
		}
		f.speak(0)
		for i, want := range slowInkShares(&f, p) {
			if got := f.inked[i%f.inks*8+i/f.inks] / f.total; math.Abs(got-want) > 1e-9 {
				t.Fatalf("seed %d, view %d: got %v, want %v", seed, i, got, want)
			}
		}
	}
}

func TestLongLineStaysInRange(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(2), puzzle.MaxNonogramSide, 1, 1, 0.5)
	var f Field
	f.Reset(p, line.New(p))
	for cell, value := range p.Solution.Cells {
		f.views[cell].said[1] = []float32{1e-3, 1e3}[value]
	}
	if !f.weigh(0) {
		t.Errorf("the weights total %v", f.total)
	}
}
