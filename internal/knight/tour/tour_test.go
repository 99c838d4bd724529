package tour

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/count"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape/shapetest"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// hasTour returns Find's answer, having checked the tour. Undecided fails the test.
func hasTour(t *testing.T, k *puzzle.Knight, random *rand.Rand) bool {
	t.Helper()
	tour, err := Find(t.Context(), k.Board, Options{Closed: k.Closed, Random: random})
	if _, none := errors.AsType[*NoneError](err); none {
		return false
	}
	if err == nil {
		err = k.Check(tour)
	}
	if err != nil {
		t.Fatalf("%s\n%v", fixture.Show(k), err)
	}
	return true
}

// expect tries both the default tour and a random one.
func expect(t *testing.T, k *puzzle.Knight, want bool) {
	t.Helper()
	for _, random := range []*rand.Rand{nil, rng.New(uint64(k.Board.Squares()))} {
		if got := hasTour(t, k, random); got != want {
			t.Fatalf("%s\nrandom: %v; found a tour: %v, want %v", fixture.Show(k), random != nil, got, want)
		}
	}
}

// counted says by another method whether there is a tour.
func counted(t *testing.T, k *puzzle.Knight) bool {
	t.Helper()
	tours, err := count.Tours(t.Context(), k.Board, k.Closed)
	if err != nil {
		t.Fatal(err)
	}
	return tours.Sign() > 0
}

// rectangle returns an open board with the first and then the last step on the squares given.
func rectangle(width, height int, ends ...int) *puzzle.Knight {
	board := puzzle.NewBoard(width, height)
	for i, square := range ends {
		board.Steps[square] = int32(1 + i*(width*height-1))
	}
	return &puzzle.Knight{Board: board}
}

// scatter cuts as many light squares as dark out of a rectangle, at random.
func scatter(random *rand.Rand, width, height, holes int) *puzzle.Knight {
	k := rectangle(width, height)
	for holes > 0 {
		if row, col := random.IntN(height), random.IntN(width); (row+col+holes)%2 == 0 && k.Board.At(row, col) == puzzle.Empty {
			k.Board.Set(row, col, puzzle.Hole)
			holes--
		}
	}
	return k
}

// windows returns a square with rows of 2x2 holes.
func windows(side int) *puzzle.Knight {
	k := rectangle(side, side)
	for square := range k.Board.Steps {
		if square/side%10/2 == 2 && square%side%10/2 == 2 {
			k.Board.Steps[square] = puzzle.Hole
		}
	}
	return k
}

func TestSmallShapesAgreeWithTheCount(t *testing.T) {
	random := rng.New(3)
	for range fixture.Rounds(3000) {
		k := shapetest.Random(random)
		expect(t, k, counted(t, k))
	}
}

// Joining nearly always succeeds first, so the complete search is tested on its own.
func TestBranchingAgreesWithTheCount(t *testing.T) {
	random := rng.New(4)
	outcomes := map[outcome]int{}
	for range fixture.Rounds(1500) {
		width, height := 5+random.IntN(5), 3+random.IntN(3)
		k := scatter(random, width, height, width*height/5-random.IntN(3))
		for _, step := range []int{1, k.Board.Squares()} {
			if square := random.IntN(width * height); random.IntN(2) == 0 && k.Board.Steps[square] == puzzle.Empty {
				k.Board.Steps[square] = int32(step)
			}
		}
		k.Closed = random.IntN(4) == 0
		if !theorem.Obstacle(k.Board, k.Closed).IsZero() {
			continue
		}
		s := shape.Of(k.Board)
		searched, cycle := s.Circuit(k.Closed)
		f := newTwoFactor(t.Context(), searched, cycle, random)
		if !f.complete() {
			continue
		}
		f.shuffle()
		result := f.searchAll(math.MaxInt32)
		outcomes[result]++
		if result == undecided || (result == joined) != counted(t, k) {
			t.Fatalf("%s\nwrong outcome %d", fixture.Show(k), result)
		}
		if result == joined {
			if err := k.Check(f.number(s.First, s.Last)); err != nil {
				t.Fatal(err)
			}
		}
	}
	if outcomes[joined] == 0 || outcomes[impossible] == 0 {
		t.Errorf("outcomes %v: both must occur", outcomes)
	}
}

func TestLongBoardsWithHolesAreDecided(t *testing.T) {
	random := rng.New(5)
	for range fixture.Rounds(15) {
		k := scatter(random, 40+random.IntN(10), 3+random.IntN(2), random.IntN(5))
		k.Closed = random.IntN(2) == 0
		expect(t, k, counted(t, k))
	}
}

func TestLargeShapes(t *testing.T) {
	const side = 120
	frame := rectangle(side, side)
	for square := range frame.Board.Steps {
		if r := math.Hypot(float64(square/side)-(side-1)/2.0, float64(square%side)-(side-1)/2.0); r > side/2 || r < side/3 {
			frame.Board.Steps[square] = puzzle.Hole
		}
	}
	for _, k := range []*puzzle.Knight{frame, windows(side)} {
		expect(t, k, true)
		k.Closed = true
		expect(t, k, true)
	}
}

func TestOtherGivensAreRefused(t *testing.T) {
	board := fixture.Board("1 . . .", ". . 2 .", ". . . .")
	if _, err := Find(t.Context(), board, Options{}); !errors.Is(err, ErrGivens) {
		t.Errorf("got %v", err)
	}
}

// endsLater is a context that ends after it has been asked a number of times.
type endsLater struct {
	context.Context
	polls int
}

func (f *endsLater) Err() error {
	if f.polls--; f.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppingAtAnyStageProvesNothing(t *testing.T) {
	for _, k := range []*puzzle.Knight{rectangle(150, 150, 0, 150*149), windows(120)} {
		for polls := 0; ; polls++ {
			tour, err := Find(&endsLater{t.Context(), polls}, k.Board, Options{Random: rng.New(1)})
			if err == nil && polls > 0 && k.Check(tour) == nil {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("stopped at poll %d: got %v", polls, err)
			}
		}
	}
}

func TestTheDefaultTourIsFixed(t *testing.T) {
	board := puzzle.NewBoard(30, 21)
	first, _ := Find(t.Context(), board, Options{})
	again, _ := Find(t.Context(), board, Options{})
	if !slices.Equal(first.Steps, again.Steps) {
		t.Error("two default tours differ")
	}
}

// Hardly a move of a tiled tour crosses from one tile to the next, and a shuffled one must not show that.
func TestNoTilingShowsInARandomTour(t *testing.T) {
	const side = 25 * tileSide
	seamShare := func(random *rand.Rand) float64 {
		tour, err := Find(t.Context(), puzzle.NewBoard(side, side), Options{Random: random})
		if err != nil {
			t.Fatal(err)
		}
		columns := make([]int, side*side)
		for square, step := range tour.Steps {
			columns[step-1] = square % side
		}
		var crossings [tileSide]float64 // of the line to the left of each column of a tile
		for i := 1; i < len(columns); i++ {
			for col := min(columns[i-1], columns[i]); col < max(columns[i-1], columns[i]); col++ {
				if col >= tileSide && col < side-tileSide {
					crossings[(col+1)%tileSide]++
				}
			}
		}
		return crossings[0] / crossings[tileSide/2]
	}
	if tiled, shuffled := seamShare(nil), seamShare(rng.New(1)); tiled > 0.5 || math.Abs(shuffled-1) > 0.05 {
		t.Errorf("seams are crossed %.2f times as often as the middles of tiles, and %.2f times when shuffled", tiled, shuffled)
	}
}

func TestMemoryForEachSquare(t *testing.T) {
	const side, maxBytes = 400, 8 // with 4 for the board and 4 to check the tour, that makes 16
	board := rectangle(side, side, 0, side-1).Board
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Find(t.Context(), board, Options{Random: rng.New(1)})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > maxBytes*side*side {
		t.Errorf("%d bytes for %d squares, error %v", used, side*side, err)
	}
}
