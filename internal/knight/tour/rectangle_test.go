package tour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape/shapetest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
)

// sweep runs a quick and a long version of a test.
func sweep[Size any](t *testing.T, quick, long Size, test func(*testing.T, Size)) {
	t.Run("quick", func(t *testing.T) { test(t, quick) })
	t.Run("long", func(t *testing.T) {
		fixture.Long(t)
		test(t, long)
	})
}

func colour(width, square int) int { return (square/width + square%width) % 2 }

// legalStart holds for rectangles that have a tour, apart from 3x4, 3x7 and 3x8.
func legalStart(width, height, square int) bool {
	switch {
	case height == 4:
		return square/width%3 == 0
	case width == 4:
		return square%width%3 == 0
	}
	return width*height%2 == 0 || colour(width, square) == 0
}

func legalEnds(width, height, first, last int) bool {
	return legalStart(width, height, first) && legalStart(width, height, last) &&
		(colour(width, first) == colour(width, last)) == (width*height%2 == 1)
}

func TestRectanglesFollowTheTheorems(t *testing.T) {
	sweep(t, 18, 64, func(t *testing.T, maxSide int) {
		for width := 1; width <= maxSide; width++ {
			for height := 1; height <= maxSide; height++ {
				m, n := min(width, height), max(width, height)
				open := n == 1 || m > 2 && !slices.Contains([][2]int{{3, 3}, {3, 5}, {3, 6}, {4, 4}}, [2]int{m, n})
				closed := m*n%2 == 0 && (m > 4 || m == 3 && n >= 10)
				k := rectangle(width, height)
				expect(t, k, open)
				k.Closed = true
				expect(t, k, closed)
			}
		}
	})
}

func TestPublishedStarts(t *testing.T) {
	for _, row := range shapetest.Table(t, "starts.tsv") {
		height, _ := strconv.Atoi(row[0])
		width, _ := strconv.Atoi(row[1])
		for square, mark := range strings.ReplaceAll(row[2], "/", "") {
			expect(t, rectangle(width, height, square), mark == '1')
			expect(t, rectangle(height, width, square%width*height+square/width), mark == '1')
		}
	}
}

// expectStart tries the default tour, and from one square in seven a random one, which takes longer.
func expectStart(t *testing.T, width, height, square int) {
	t.Helper()
	k, want := rectangle(width, height, square), legalStart(width, height, square)
	if square%7 == 0 {
		expect(t, k, want)
	} else if hasTour(t, k, nil) != want {
		t.Fatalf("%s\nwant a tour: %v", fixture.Show(k), want)
	}
}

func TestEveryStartOnSquares(t *testing.T) {
	long := []int{41, 52, 59, 60, 66, 74}
	for side := 5; side <= 20; side++ {
		long = append(long, side)
	}
	sweep(t, []int{5, 6, 7, 15}, long, func(t *testing.T, sides []int) {
		for _, side := range sides {
			for square := range side * side {
				expectStart(t, side, side, square)
			}
		}
	})
}

func TestEveryStartAndEnd(t *testing.T) {
	sweep(t, [][2]int{{6, 6}}, [][2]int{{7, 6}, {7, 7}, {8, 6}, {8, 7}, {8, 8}, {15, 7}, {16, 6}, {14, 14}}, func(t *testing.T, sizes [][2]int) {
		for _, size := range sizes {
			eachPair(size, func(first, last int) {
				expect(t, rectangle(size[0], size[1], first, last), legalEnds(size[0], size[1], first, last))
			})
		}
	})
}

// Narrow boards have pairs of ends that fail for no simple reason.
func TestEveryStartAndEndOnNarrowBoards(t *testing.T) {
	sweep(t, [][2]int{{8, 3}, {4, 5}}, [][2]int{{13, 3}, {3, 14}, {8, 4}, {5, 5}, {6, 5}, {5, 7}}, func(t *testing.T, sizes [][2]int) {
		for _, size := range sizes {
			eachPair(size, func(first, last int) {
				k := rectangle(size[0], size[1], first, last)
				expect(t, k, counted(t, k))
			})
		}
	})
}

func eachPair(size [2]int, visit func(first, last int)) {
	for first := range size[0] * size[1] {
		for last := range size[0] * size[1] {
			if first != last {
				visit(first, last)
			}
		}
	}
}

func TestLargeAndThinRectangles(t *testing.T) {
	type sample struct{ width, height, trials int }
	quick := []sample{{1000, 3, 3}, {4, 1001, 3}, {1000, 5, 3}, {59, 74, 3}, {41, 41, 6}}
	long := []sample{{428, 428, 12}, {1001, 1001, 4}, {5000, 6, 20}, {7, 4999, 20}}
	for _, size := range [][2]int{{1000, 3}, {1001, 3}, {1001, 4}, {1000, 5}, {1001, 5}, {5000, 3}} {
		long = append(long, sample{size[0], size[1], 100}, sample{size[1], size[0], 100})
	}
	sweep(t, quick, long, func(t *testing.T, samples []sample) {
		for _, s := range samples {
			t.Run(fmt.Sprintf("%dx%d", s.width, s.height), func(t *testing.T) {
				random := rng.New(7)
				for range s.trials {
					first, last := random.IntN(s.width*s.height), random.IntN(s.width*s.height)
					expect(t, rectangle(s.width, s.height, first), legalStart(s.width, s.height, first))
					// Ends that are close together on a thin board may have no tour.
					if apart := max(first/s.width-last/s.width, first%s.width-last%s.width); apart > 10 {
						expect(t, rectangle(s.width, s.height, first, last), legalEnds(s.width, s.height, first, last))
					}
				}
			})
		}
	})
}

func TestEveryStartOnThinBoards(t *testing.T) {
	fixture.Long(t)
	for _, size := range [][2]int{{1000, 3}, {1001, 4}, {1000, 5}} {
		width, height := size[0], size[1]
		for square := range width * height {
			expectStart(t, width, height, square)
		}
	}
}

func TestTheLargestBoard(t *testing.T) {
	fixture.Long(t)
	closed := rectangle(5000, 5000)
	closed.Closed = true
	if !hasTour(t, closed, nil) || !hasTour(t, rectangle(4999, 4999, 4999*2500+2500), nil) {
		t.Error("no tour")
	}
}
