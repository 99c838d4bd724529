package line

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// slowLine tries each block at each place, and returns the candidates that
// some whole placement uses, or nil if there is none.
func slowLine(clue puzzle.Clue, cells []Set) []Set {
	used := make([]Set, len(cells))
	known := map[[2]int]bool{}
	var place func(j, at int) bool
	try := func(at, next int, values []puzzle.Cell) bool {
		for i, value := range values {
			if at+i >= len(cells) || !cells[at+i].Has(value) {
				return false
			}
		}
		if !place(next, at+len(values)) {
			return false
		}
		for i, value := range values {
			used[at+i] |= Only(value)
		}
		return true
	}
	place = func(j, at int) bool {
		ok, seen := known[[2]int{j, at}]
		if seen {
			return ok
		}
		ok = try(at, j, []puzzle.Cell{puzzle.Paper}) || j == len(clue) && at == len(cells)
		if j < len(clue) {
			values := slices.Repeat([]puzzle.Cell{clue[j].Ink}, clue[j].Length)
			if j+1 < len(clue) && clue[j+1].Ink == clue[j].Ink {
				values = append(values, puzzle.Paper)
			}
			ok = try(at, j+1, values) || ok
		}
		known[[2]int{j, at}] = ok
		return ok
	}
	if !place(0, 0) {
		return nil
	}
	return used
}

// streakyPicture has runs of very different lengths.
func streakyPicture(random *rand.Rand, width, height, inks int) *puzzle.Nonogram {
	picture := puzzle.NewGrid(width, height, puzzle.Paper)
	change, value := []float64{1, 0.5, 0.1, 0.01}[random.IntN(4)], puzzle.Paper
	for i := range picture.Cells {
		if i == 0 || random.Float64() < change {
			value = puzzle.Cell(random.IntN(2) * (1 + random.IntN(inks)))
		}
		picture.Cells[i] = value
	}
	return puzzle.NewNonogram(picture, fixture.Palette(inks))
}

// narrowAtRandom removes some candidates, and now and then the right one.
func narrowAtRandom(random *rand.Rand, g *Grid, picture *puzzle.Grid) {
	share := random.Float64() * random.Float64()
	for cell, value := range picture.Cells {
		if random.Float64() < share {
			g.Restrict(cell, Set(random.Uint32())|Only(value))
		}
	}
	for range random.IntN(3) {
		g.Restrict(random.IntN(len(picture.Cells)), Set(random.Uint32()))
	}
}

func TestSolveIsExact(t *testing.T) {
	var g Grid
	failures := 0
	for seed := range 2500 {
		random := rng.New(1, seed)
		length := []int{1 + random.IntN(12), 1 + random.IntN(63), 62 + random.IntN(4), 126 + random.IntN(4)}[seed%4]
		if seed%100 == 0 {
			length = 500 - random.IntN(300)*random.IntN(2)
		}
		p := streakyPicture(random, length, 1, []int{1, 1, 3, 25}[random.IntN(4)])
		g.Load(p)
		narrowAtRandom(random, &g, p.Solution)
		want := slowLine(p.Rows[0], g.cells)
		if ok := g.Solve(0); ok != (want != nil) || ok && !slices.Equal(g.cells, want) {
			t.Fatalf("seed %d, clue %v: got %v %v, want %v", seed, p.Rows[0], ok, g.cells, want)
		}
		if want == nil {
			failures++
		}
	}
	if failures < 100 {
		t.Errorf("only %d lines had no placement", failures)
	}
}

// slowFixpoint applies slowLine to every line until nothing changes.
func slowFixpoint(g *Grid, p *puzzle.Nonogram) []Set {
	cells := slices.Clone(g.cells)
	for changed := true; changed; {
		changed = false
		for line, clue := range slices.Concat(p.Rows, p.Columns) {
			first, stride, length := g.Span(line)
			before := make([]Set, length)
			for i := range before {
				before[i] = cells[first+i*stride]
			}
			after := slowLine(clue, before)
			if after == nil {
				return nil
			}
			changed = changed || !slices.Equal(before, after)
			for i, set := range after {
				cells[first+i*stride] = set
			}
		}
	}
	return cells
}

func TestPropagateAndUndo(t *testing.T) {
	var g Grid
	for seed := range 300 {
		if seed == 100 {
			g.Remember()
		}
		random := rng.New(2, seed)
		width, height := 1+random.IntN(12), 1+random.IntN(12)
		if seed%10 == 0 {
			width, height = 60+random.IntN(10), 3
		}
		p := streakyPicture(random, width, height, 1+seed%3/2*2).Turned(puzzle.Symmetry(random.IntN(8)))
		g.Load(p)
		if !g.Propagate() {
			t.Fatalf("seed %d: a picture's own clues are refused", seed)
		}
		mark, cells, masks := g.Mark(), slices.Clone(g.cells), slices.Clone(g.masks)
		for range 3 {
			narrowAtRandom(random, &g, p.Solution)
			want := slowFixpoint(&g, p)
			if ok := g.Propagate(); ok != (want != nil) || ok && !slices.Equal(g.cells, want) {
				t.Fatalf("seed %d: got %v %v, want %v", seed, ok, g.cells, want)
			}
			checkUndecided(t, &g)
			g.Undo(mark)
			checkUndecided(t, &g)
			if !slices.Equal(g.cells, cells) || !slices.Equal(g.masks, masks) {
				t.Fatalf("seed %d: Undo did not restore the grid", seed)
			}
		}
	}
}

func checkUndecided(t *testing.T, g *Grid) {
	t.Helper()
	want := 0
	for _, value := range g.Picture().Cells {
		if value == puzzle.Unknown {
			want++
		}
	}
	if g.Undecided() != want {
		t.Fatalf("Undecided is %d, but %d cells are unknown", g.Undecided(), want)
	}
}

func TestClueTooLong(t *testing.T) {
	for _, width := range []int{5, 70} {
		g := New(puzzle.NewNonogram(puzzle.NewGrid(width, 2, puzzle.Black), puzzle.Palette{}))
		g.SetClue(1, puzzle.Clue{{Length: width + 64, Ink: puzzle.Black}})
		if g.Propagate() || g.Failed() != 1 {
			t.Errorf("width %d: failed at line %d, want 1", width, g.Failed())
		}
	}
}

func TestStopEndsPropagationOnALargeGrid(t *testing.T) {
	g := New(fixture.RandomNonogram(rng.New(4), 70, 70, 1, 0.7))
	stop := make(chan struct{})
	close(stop)
	if g.Stop = stop; g.Propagate() {
		t.Error("it went on to the end")
	}
}

func TestReuseDoesNotAllocate(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(3), 70, 20, 2, 0.7)
	var g Grid
	if count := testing.AllocsPerRun(3, func() { g.Load(p); g.Propagate() }); count != 0 {
		t.Errorf("%v allocations", count)
	}
}
