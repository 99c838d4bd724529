package generate

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/repair"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/shapes"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// fromShapes is one attempt at a puzzle of random shapes.
//
// Coarse shapes are easier than fine ones, and need less repair, which keeps
// their density. So it draws several times, moving the grain the way it must go.
// Only if no drawing has the difficulty is the nearest steered cell by cell.
func (o NonogramOptions) fromShapes(ctx context.Context, index, attempt int) (Made, error) {
	const draws = 24
	random := rng.New(o.Seed, int(o.Difficulty), index, attempt)
	sketch := o.sketch(random)
	if o.Difficulty != puzzle.Ungraded && attempt > 10+10_000/(sketch.Width*sketch.Height) {
		return Made{}, errMissed // steering is slow, and has failed often enough
	}
	palette := picture.Inks(min(o.Colors, sketch.Inks))
	how := repair.Options{Abstract: true, Givens: o.Repair == RepairGivens, Lookahead: o.Difficulty == puzzle.Expert}
	// Any finer is static, and any coarser is one straight edge.
	finest, coarsest := max(sketch.Grain*3/4, shapes.Cell), max(sketch.Width, sketch.Height)*shapes.Cell
	var nearest Made
	for range draws {
		drawn := &puzzle.Nonogram{Solution: shapes.Draw(random, sketch), Palette: palette}
		p, grade, err := repair.Fair(ctx, drawn, random, how)
		if err != nil {
			return Made{}, err
		}
		dense := o.keepsDensity(p.Solution, sketch.Filled, attempt)
		if dense && (nearest.Puzzle == nil || repair.Distance(grade, o.Difficulty) < repair.Distance(nearest.Grade, o.Difficulty)) {
			nearest = Made{Puzzle: p, Grade: grade}
		}
		switch {
		case dense && repair.Distance(grade, o.Difficulty) == 0:
			return nearest, nil
		case dense && grade.Difficulty < o.Difficulty:
			sketch.Grain = max(sketch.Grain*7/8, finest)
		default:
			sketch.Grain = min(sketch.Grain*5/4, coarsest)
		}
	}
	if nearest.Puzzle == nil {
		return Made{}, errMissed
	}
	how.Target = o.Difficulty
	p, grade, err := repair.Fair(ctx, nearest.Puzzle.(*puzzle.Nonogram), random, how)
	made := Made{Puzzle: p, Grade: grade}
	if err == nil && !(o.keepsDensity(p.Solution, sketch.Filled, attempt) && o.willDo(&made, attempt)) {
		err = errMissed
	}
	return made, err
}

// willDo reports whether a puzzle has the difficulty asked for. Thresholds rise with size, and
// large, dense shapes may never reach theirs: after some attempts, the score that
// would earn the grade at the usual size is enough, with a warning.
func (o NonogramOptions) willDo(made *Made, attempt int) bool {
	const attempts, usualSide = 4, 15
	got := made.Grade.Difficulty
	if got >= o.Difficulty || attempt < attempts || grade.Difficulty(made.Puzzle.(*puzzle.Nonogram), made.Grade.Score, usualSide) < o.Difficulty {
		return got == o.Difficulty
	}
	made.warn(words.New("warn.shapes-grade").Text("grade", got.String()).Text("wanted", o.Difficulty.String()))
	return true
}

// sketch picks the amount of ink and the first grain.
func (o NonogramOptions) sketch(random *rand.Rand) shapes.Options {
	width, height := sides(o.Width, o.Height, DefaultNonogramSide)
	cells := width * height
	filled := int(math.Round(o.Density * float64(cells)))
	if o.Density == 0 {
		// Tiny grids vary more, or they would have few puzzles.
		spread := cells/16 + 3
		filled = cells*53/100 - spread + random.IntN(2*spread+1)
	}
	filled = min(max(filled, 1), cells-1)
	grain := shapes.Cell*5/8 + min(width, height)*11/8
	return shapes.Options{
		Width: width, Height: height, Filled: filled, Inks: min(max(o.Colors, 1), filled),
		Grain: max(grain*(80+random.IntN(50))/100, shapes.Cell),
	}
}

// keepsDensity reports whether repair has left about as many cells filled as were
// asked for: the rarer of ink and paper may be off by a twentieth and a cell.
// Each attempt allows a little more, so that a batch never fails for its density.
func (o NonogramOptions) keepsDensity(grid *puzzle.Grid, wanted, attempt int) bool {
	filled := inked(grid)
	if filled == 0 || filled == len(grid.Cells) {
		return false
	}
	tolerance := 1 + min(wanted, len(grid.Cells)-wanted)*(5+attempt)/100
	return o.Density == 0 || max(filled-wanted, wanted-filled) <= tolerance
}

func inked(grid *puzzle.Grid) (count int) {
	for _, cell := range grid.Cells {
		if cell != puzzle.Paper {
			count++
		}
	}
	return count
}
