package grade

import (
	"context"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// fit is what people's puzzles and times say of one kind of nonogram.
// "puzzlebench people" makes these numbers, and docs/grades.md gives the method.
type fit struct {
	// weights, times [Terms], add up to the logarithm of the minutes.
	weights [len(Terms{})]float64
	// medium and hard are the lowest scores of those grades. They cut people's puzzles of each size into thirds.
	medium, hard curve
}

var (
	blackAndWhite = fit{
		weights: [...]float64{-4.9372, 0.0516, 0.6102, 0.0394, -0.7965, 0.3061, 0.8509, 0.2754},
		medium:  curve{0.4314, 1.0782}, hard: curve{0.4475, 1.2946},
	}
	inColour = fit{
		weights: [...]float64{-4.5731, -0.4066, 1.0536, -0.2123, 0.2237, 1.0300, -0.2531, 0.0278},
		medium:  curve{0.4410, 0.8705}, hard: curve{0.5370, 0.9843},
	}
)

// curve is a score that grows with a puzzle's [Side].
type curve struct{ scale, power float64 }

func (c curve) at(side float64) float64 { return c.scale * math.Pow(side, c.power) }

func fitFor(p *puzzle.Nonogram) *fit {
	if p.Palette.InkCount() > 1 {
		return &inColour
	}
	return &blackAndWhite
}

// Side is the size that a puzzle is graded at: the side of a square of its area,
// kept within bounds. Few people draw larger puzzles, and in smaller ones two
// looks at a line would count as hard.
func Side(p *puzzle.Nonogram) float64 {
	return min(max(math.Sqrt(float64(len(p.Rows)*len(p.Columns))), 7), 50)
}

// Difficulty places the score of a direct puzzle among those of people's puzzles of a side, usually its own.
func Difficulty(p *puzzle.Nonogram, score, side float64) puzzle.Difficulty {
	switch f := fitFor(p); {
	case score >= f.hard.at(side):
		return puzzle.Hard
	case score >= f.medium.at(side):
		return puzzle.Medium
	}
	return puzzle.Easy
}

// Terms are the logarithms of what a solving time depends on, after a constant 1. See termsOf.
type Terms [8]float64

// TermsOf returns the terms of a puzzle that line logic solves.
func TermsOf(ctx context.Context, p *puzzle.Nonogram) (Terms, error) {
	work, err := sweepAll(ctx, new(line.Grid), p)
	return termsOf(p, work), err
}

func termsOf(p *puzzle.Nonogram, work tally) Terms {
	cells := len(p.Rows) * len(p.Columns)
	var numbers, ones, play int
	for _, side := range [2][]puzzle.Clue{p.Rows, p.Columns} {
		for _, clue := range side {
			numbers += len(clue)
			play += len(clue) * (cells/len(side) - clue.MinLength())
			for _, block := range clue {
				if block.Length == 1 {
					ones++
				}
			}
		}
	}
	terms := Terms{1}
	for i, count := range [...]int{
		cells,
		numbers,      // in the clues
		ones,         // of those
		play + cells, // how far each block could slide in a bare line, summed
		work.moves,
		work.span,
		work.afterOpening + len(p.Rows) + len(p.Columns),
	} {
		terms[i+1] = math.Log(float64(1 + count))
	}
	return terms
}

// minutes estimates a person's time, to three digits. Open is the number of cells
// that direct logic leaves, and deep the number that lookahead leaves.
func minutes(p *puzzle.Nonogram, work tally, open, deep int) float64 {
	// No times were to be had for such puzzles, so this part is a guess: the open cells
	// cost a usual number of moves, and the time then grows by the share that each logic leaves.
	work.moves += open / 2
	work.span += open * (len(p.Rows) + len(p.Columns)) / 8
	sum := math.Log1p(float64(open+deep) / float64(len(p.Rows)*len(p.Columns)))
	for i, term := range termsOf(p, work) {
		sum += float64(fitFor(p).weights[i] * term) // the conversion keeps processors from fusing the two
	}
	unit := math.Pow(10, min(max(2-math.Floor(sum/math.Ln10), 0), 2))
	return max(math.Round(math.Exp(sum)*unit)/unit, 0.01)
}
