package count_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/count"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape/shapetest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func tours(t *testing.T, board *puzzle.Board, closed bool) *big.Int {
	t.Helper()
	got, err := count.Tours(t.Context(), board, closed)
	if err != nil {
		t.Fatalf("%dx%d, closed %v: %v", board.Width, board.Height, closed, err)
	}
	return got
}

func expect(t *testing.T, board *puzzle.Board, closed bool, want string) {
	t.Helper()
	if got := tours(t, board, closed); got.String() != want {
		t.Errorf("%s\nhas %s tours, but got %v", fixture.Show(&puzzle.Knight{Board: board, Closed: closed}), want, got)
	}
}

func TestAgreesWithListingEveryTour(t *testing.T) {
	random := rng.New(2)
	trials, withTours := fixture.Rounds(1500), 0
	for range trials {
		k := shapetest.Random(random)
		listed, _, _ := plain.Find(t.Context(), k, math.MaxInt, nil)
		want := len(listed)
		if want > 0 {
			withTours++
		}
		if squares := k.Board.Squares(); k.Closed && k.Board.Given() == 0 {
			want /= squares * min(2, max(1, squares-1)) // a cycle of two squares has one direction
		}
		expect(t, k.Board, k.Closed, strconv.Itoa(want))
	}
	if withTours < trials/20 {
		t.Errorf("only %d of %d boards have a tour", withTours, trials)
	}
}

func TestKnownCounts(t *testing.T) {
	expect(t, puzzle.NewBoard(5, 5), false, "1728")
	expect(t, puzzle.NewBoard(4, 12), false, "72972656")
	expect(t, puzzle.NewBoard(20, 3), true, "1448416")
	board := puzzle.NewBoard(6, 6)
	expect(t, board, true, "9862")
	board.Set(2, 3, 36)
	expect(t, board, true, "19724")
}

// The tours from each start must add up to all of them.
func TestCountsPastOneWord(t *testing.T) {
	board := puzzle.NewBoard(46, 3)
	all, byStart := tours(t, board, false), new(big.Int)
	if all.BitLen() <= 64 {
		t.Fatalf("%v fits in one word", all)
	}
	for square := range len(board.Steps) / 2 { // the other half is this one turned round
		board.Steps[square] = 1
		byStart.Add(byStart, tours(t, board, false))
		board.Steps[square] = puzzle.Empty
	}
	if byStart.Lsh(byStart, 1).Cmp(all) != 0 {
		t.Errorf("%v tours in all, but %v by their starts", all, byStart)
	}
}

func TestUnsuitedBoards(t *testing.T) {
	middleStep := puzzle.NewBoard(5, 5)
	middleStep.Set(2, 2, 7)
	for _, board := range []*puzzle.Board{middleStep, puzzle.NewBoard(20, 20), puzzle.NewBoard(1000, 1000)} {
		if got, err := count.Tours(t.Context(), board, false); !errors.Is(err, count.ErrUnsuited) {
			t.Errorf("%dx%d: got %v, %v", board.Width, board.Height, got, err)
		}
	}
	if got, err := count.Undirected(t.Context(), shape.Rectangle(6, 6), true, 1000); !errors.Is(err, count.ErrUnsuited) {
		t.Errorf("with too little work: got %v, %v", got, err)
	}
}

func TestACountCutShortIsNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := count.Tours(ctx, puzzle.NewBoard(6, 6), false); got != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestPublishedCounts(t *testing.T) {
	for _, row := range shapetest.Table(t, "counts.tsv") {
		height, _ := strconv.Atoi(row[0])
		width, _ := strconv.Atoi(row[1])
		closed := row[2] == "closed"
		t.Run(row[1]+"x"+row[0]+" "+row[2], func(t *testing.T) {
			switch squares := width * height; {
			case height > 6 || height == 6 && !closed && width > 8:
				t.Skip("too wide for a sweep")
			case height > 4 && squares > 30 && !(closed && squares <= 40):
				fixture.Long(t)
			}
			expect(t, puzzle.NewBoard(width, height), closed, row[3])
		})
	}
}

func TestPublishedBoardsWithHoles(t *testing.T) {
	for name, want := range map[string]string{"rosetta-holy-8x8.txt": "48422", "rosetta-holy-13x13.txt": "147448"} {
		text, err := os.ReadFile(fixture.Corpus(t, "knights", "published", name))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, fixture.Board(strings.Split(strings.TrimSpace(string(text)), "\n")...), false, want)
	}
}
