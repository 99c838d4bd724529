package search

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/plain"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// randomPuzzle is sparse enough to need search. Some have givens, and some are spoilt.
func randomPuzzle(random *rand.Rand, width, height int, density float64) *puzzle.Nonogram {
	inks := []int{1, 1, 1, 1, 2, 2, 3, 7}[random.IntN(8)]
	p := fixture.RandomNonogram(random, width, height, inks, density)
	if random.IntN(4) == 0 {
		p.Givens = puzzle.NewGrid(width, height, puzzle.Unknown)
		for range 1 + random.IntN(3) {
			cell := random.IntN(width * height)
			p.Givens.Cells[cell] = p.Solution.Cells[cell]
		}
		p.Givens.Cells[random.IntN(width*height)] = puzzle.Cell(random.IntN(2))
	}
	for range random.IntN(2) * random.IntN(3) {
		slices.Reverse(p.Rows[random.IntN(height)])
	}
	return p
}

// strategy is a way to run the search.
type strategy struct {
	name string
	plan plan
	jobs int
}

// strategies lists the standard plan, each engine alone, and all of them in slices so short that small puzzles see many.
func strategies() []strategy {
	tiny := cdcl.Limits{Decay: 0.8, RestartGap: 1, RestartMargin: 0.5, ReduceGap: 1, GoodLBD: 3, VivifyShare: 10}
	alone := func(a activity, limits cdcl.Limits, formulaSize int) plan {
		p := plan{limits: limits, formulaSize: formulaSize, shortestSlice: 30}
		p.shares[a] = 1
		return p
	}
	mixed := plan{shares: [activities]float64{seek: 0.5, refute: 1, argue: 1, branch: 1}, limits: tiny, formulaSize: maxFormulaSize, swaps: true, around: 1, shortestSlice: 10}
	huge := mixed
	huge.formulaSize = 60
	arguing := alone(branch, tiny, 0)
	arguing.shares[argue] = 1000
	return []strategy{
		{"standard", standardPlan(), 1},
		{"branching", alone(branch, tiny, 0), 1},
		{"refuting", alone(refute, cdcl.Standard(), maxFormulaSize), 1},
		{"refuting with tiny limits", alone(refute, tiny, maxFormulaSize), 1},
		{"seeking", alone(seek, tiny, maxFormulaSize), 1},
		{"arguing the first solution", arguing, 1},
		{"short slices", mixed, 1},
		{"formula too large at first", huge, 1},
		{"portfolio", mixed, 4},
		{"portfolio that only refutes", alone(refute, tiny, maxFormulaSize), 3},
		{"portfolio without a formula at first", huge, 2},
	}
}

// spell returns the solutions as sorted strings, having checked each.
func spell(t *testing.T, p *puzzle.Nonogram, solutions []*puzzle.Grid) []string {
	t.Helper()
	var words []string
	for _, solution := range solutions {
		if err := p.Check(solution); err != nil {
			t.Fatalf("a wrong solution: %v", err)
		}
		words = append(words, strings.Join(p.Lines(solution), "/"))
	}
	slices.Sort(words)
	if len(slices.Compact(slices.Clone(words))) != len(words) {
		t.Fatalf("a solution comes twice in %v", words)
	}
	return words
}

// checkStrategies holds every strategy to the given solutions: all there are, or limit of them.
func checkStrategies(t *testing.T, name string, p *puzzle.Nonogram, options Options, want []*puzzle.Grid, list []strategy) {
	t.Helper()
	all, words := len(want) < options.Limit, spell(t, p, want)
	for _, s := range list {
		options.Jobs = s.jobs
		got := find(t.Context(), p, options, s.plan)
		gotWords := spell(t, p, got.Solutions)
		if len(gotWords) != len(want) || all && !(got.Complete && slices.Equal(gotWords, words)) {
			t.Fatalf("%s, %s: got %v (complete %v), want %v", name, s.name, gotWords, got.Complete, words)
		}
		if got.Reason.IsZero() == (len(want) == 0) {
			t.Fatalf("%s, %s: %d solutions with the reason %q", name, s.name, len(want), got.Reason)
		}
		if !all && got.Complete {
			if more, _, _ := plain.Find(t.Context(), p, options.Limit+1); len(more) > len(want) {
				t.Fatalf("%s, %s: complete at the limit, though there are more", name, s.name)
			}
		}
	}
	if all {
		if count, err := countRegions(t.Context(), p); err != nil || count.Int64() != int64(len(want)) {
			t.Fatalf("%s: counted %v, %v; want %d", name, count, err, len(want))
		}
	}
}

func agreeWithPlain(t *testing.T, from, to int) {
	var verdicts [3]int
	for seed := from; seed < to; seed++ {
		random := rng.New(1, seed)
		p := randomPuzzle(random, 2+random.IntN(8), 2+random.IntN(8), 0.25+0.25*random.Float64())
		options := Options{Limit: []int{1, 2, 2, 30, 30, 200}[random.IntN(6)]}
		if random.IntN(4) == 0 {
			options.Near = p.Solution // wrong, if the puzzle was spoilt
		}
		want, _, _ := plain.Find(t.Context(), p, options.Limit)
		checkStrategies(t, fmt.Sprint("seed ", seed), p, options, want, strategies())
		verdicts[min(len(want), 2)]++
	}
	if t.Log("puzzles with no, one and more solutions:", verdicts); slices.Min(verdicts[:]) < (to-from)/10 {
		t.Error("the puzzles are too much alike")
	}
}

// share returns n, or a fifth of it in a short run.
func share(n int) int {
	if testing.Short() {
		return n / 5
	}
	return n
}

func TestEnginesAgreeWithPlain(t *testing.T) { agreeWithPlain(t, 0, share(1000)) }

func TestEnginesAgreeWithPlainAtLength(t *testing.T) {
	fixture.Long(t)
	for part := range 10 {
		t.Run(fmt.Sprint(part), func(t *testing.T) { agreeWithPlain(t, part*10_000, (part+1)*10_000) })
	}
}

// agreeOnMedium takes puzzles beyond the plain search, where clauses are really learnt and dropped.
func agreeOnMedium(t *testing.T, count int) {
	list, conflicts := strategies(), int64(0)
	for seed := range count {
		random := rng.New(2, seed)
		width, height := 16+random.IntN(7), 16+random.IntN(7)
		if seed%5 == 0 {
			width, height = 62+random.IntN(10), 5
		}
		p := randomPuzzle(random, width, height, 0.44+0.06*random.Float64()).Turned(puzzle.Symmetry(random.IntN(8)))
		want := find(t.Context(), p, Options{Limit: 40}, list[2].plan)
		if conflicts += want.Effort.Conflicts; want.Complete {
			checkStrategies(t, fmt.Sprint("seed ", seed), p, Options{Limit: 41}, want.Solutions, list)
			continue
		}
		// Counting a loose puzzle can take any time, so it is cut short.
		found := len(spell(t, p, want.Solutions))
		if count, err := countRegions(newFuse(t, 20_000), p); found != 40 || err == nil && count.Cmp(big.NewInt(40)) < 0 {
			t.Fatalf("seed %d: found %d solutions of 40, and counted %v", seed, found, count)
		}
	}
	if conflicts < int64(count) {
		t.Errorf("only %d conflicts", conflicts)
	}
}

func TestEnginesAgreeOnMediumPuzzles(t *testing.T) { agreeOnMedium(t, share(50)) }

func TestEnginesAgreeOnMediumPuzzlesAtLength(t *testing.T) {
	fixture.Long(t)
	agreeOnMedium(t, 1000)
}

func TestOneJobIsRepeatable(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(3), 25, 25, 1, 0.36)
	first := Find(t.Context(), p, Options{Limit: 2})
	Find(t.Context(), fixture.RandomNonogram(rng.New(4), 20, 30, 2, 0.3), Options{Limit: 2}) // leaves a used worker
	again := Find(t.Context(), p, Options{Limit: 2})
	if first.Effort != again.Effort || !slices.Equal(spell(t, p, first.Solutions), spell(t, p, again.Solutions)) || first.Effort.Guesses == 0 {
		t.Errorf("first %+v, then %+v", first.Effort, again.Effort)
	}
}

func TestStoredPictureSavesTheSearch(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(5), 60, 60, 1, 0.3)
	got := Find(t.Context(), p, Options{Limit: 2, Near: p.Solution})
	if len(spell(t, p, got.Solutions)) != 2 || got.Effort.Probes+got.Effort.Guesses > 0 {
		t.Errorf("%d solutions after %+v", len(got.Solutions), got.Effort)
	}
}

func TestNearlyRightPictureGuidesTheSearch(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(5), 60, 60, 1, 0.42)
	near := p.Solution.Clone()
	for cell := 0; cell < len(near.Cells); cell += 97 {
		near.Cells[cell] ^= 1
	}
	got := Find(newFuse(t, 20_000), p, Options{Limit: 1, Near: near})
	if len(spell(t, p, got.Solutions)) != 1 || len(puzzle.Differences(got.Solutions[0], p.Solution)) > 200 {
		t.Errorf("%d solutions after %+v", len(got.Solutions), got.Effort)
	}
}

func TestOnlyDrawingsAreSmoothed(t *testing.T) {
	for seed := range 20 {
		if looksDrawn(fixture.RandomNonogram(rng.New(8, seed), 25, 25, 1+seed%3, 0.3+0.02*float64(seed))) {
			t.Errorf("seed %d: noise looks drawn", seed)
		}
	}
	if !looksDrawn(fixture.Nonogram("..XX..", ".XXXX.", "XXXXXX", "..XX..", "..XX..")) {
		t.Error("an arrow looks like noise")
	}
}

// fuse is a context that ends when it has been asked so many times.
type fuse struct {
	context.Context
	cancel func()
	left   atomic.Int64
}

func newFuse(t *testing.T, length int) *fuse {
	f := new(fuse)
	f.Context, f.cancel = context.WithCancel(t.Context())
	f.left.Store(int64(length))
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func TestInterruptedSearchIsNeverComplete(t *testing.T) {
	// Lines of two words, since those can be interrupted within line logic.
	p := fixture.RandomNonogram(rng.New(6), 66, 8, 1, 0.3)
	for _, s := range strategies() {
		for length := 0; length < share(150); length += 1 + length/2 {
			got := find(newFuse(t, length), p, Options{Limit: 1 << 30}, s.plan)
			if spell(t, p, got.Solutions); got.Complete || !got.Reason.IsZero() {
				t.Fatalf("%s, stopped after %d: complete, %q", s.name, length, got.Reason)
			}
		}
	}
	if count, err := Count(newFuse(t, 100), p); err == nil {
		t.Errorf("an interrupted count gave %v", count)
	}
}

func TestInterruptedPortfolioIsNeverComplete(t *testing.T) {
	p := fixture.RandomNonogram(rng.New(7), 90, 70, 1, 0.3)
	eager := standardPlan()
	eager.probing, eager.branching, eager.portfolioAfter = 0, 0, 0
	eager.shares = [activities]float64{branch: 1} // nearly always within line logic
	eager.formulaSize, eager.around = 0, 0
	for moment := range share(60) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(moment)*200*time.Microsecond)
		got := find(ctx, p, Options{Limit: 1 << 30, Jobs: 1 + moment%3}, eager)
		if cancel(); got.Complete {
			t.Fatalf("complete when stopped at moment %d", moment)
		}
	}
}

func TestReasons(t *testing.T) {
	ink := func(length int, ink puzzle.Cell) puzzle.Clue { return puzzle.Clue{{Length: length, Ink: ink}} }
	for want, change := range map[string]func(p *puzzle.Nonogram){
		"the clue of column 2 (3b) is too long: it needs 3 cells, but the line has 2": func(p *puzzle.Nonogram) { p.Columns[1] = ink(3, 2) },
		"in colour a the row clues total 3, but the column clues total 2":             func(p *puzzle.Nonogram) { p.Rows[0] = ink(3, 1) },
		"the clue of row 1 (2a) cannot be met with the cells given in that line":      func(p *puzzle.Nonogram) { p.Givens = fixture.Grid("?.?", "???") },
		"the clue of column 2 (1a 1b) cannot be met along with what the other lines force": func(p *puzzle.Nonogram) {
			p.Rows[0], p.Rows[1] = p.Rows[1], p.Rows[0]
		},
	} {
		p := fixture.Nonogram("aa.", ".bb")
		change(p)
		if got := Find(t.Context(), p, Options{Limit: 2}); !got.Complete || got.Reason.String() != want {
			t.Errorf("got %q (complete %v), want %q", got.Reason, got.Complete, want)
		}
	}
}
