package grade

import (
	"cmp"
	"context"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// tally is the work of all the sweeps.
type tally struct {
	points       int // the score, in hundredths
	moves        int // visits to a line that decided a cell
	span         int // summed over the visits that gave anything: the cells from the first undecided one to the last
	afterOpening int // cells undecided after one look at every line
}

// sweepAll loads p into g, and sweeps it until line logic ends.
//
// A person starts on the side whose clues give more away. Where nothing tells
// the sides apart, the easier start counts, so transposing changes nothing.
func sweepAll(ctx context.Context, g *line.Grid, p *puzzle.Nonogram) (tally, error) {
	rows, columns := invitation(p.Rows, len(p.Columns)), invitation(p.Columns, len(p.Rows))
	g.Load(p)
	work, err := sweepFrom(ctx, g, columns > rows)
	if err != nil || rows != columns {
		return work, err
	}
	g.Load(p)
	other, err := sweepFrom(ctx, g, true)
	if cmp.Or(other.points-work.points, other.span-work.span, other.moves-work.moves, other.afterOpening-work.afterOpening) < 0 {
		work = other
	}
	return work, err
}

// invitation orders the sides by the cells that overlap fills at once, and then by their blocks.
func invitation(clues []puzzle.Clue, length int) int64 {
	var overlap, blocks int64
	for _, clue := range clues {
		slack := length - clue.MinLength()
		for _, block := range clue {
			overlap += int64(max(block.Length-slack, 0))
		}
		blocks += int64(len(clue))
	}
	return overlap<<20 + blocks
}

// sweepFrom sweeps the sides in turn until the grid is done, or neither offers a move.
func sweepFrom(ctx context.Context, g *line.Grid, columns bool) (work tally, err error) {
	for count := 0; ; count++ {
		if err := ctx.Err(); err != nil {
			return tally{}, err
		}
		s, ok := sweepSide(g, columns, count == 0)
		if !ok {
			return tally{}, ErrNoSolution
		}
		if count == 1 {
			work.afterOpening = g.Undecided()
		}
		if s.moves == 0 && count > 0 {
			return work, nil
		}
		work.points, work.moves, work.span = work.points+s.points(), work.moves+s.decisive, work.span+s.span
		columns = !columns
	}
}

// sweep counts the lines of one pass over all rows or all columns.
type sweep struct {
	open   int // not finished before it
	moves  int // of those, the ones that gave something
	subtle int // of those, the ones that gave something only in their middle

	decisive, span int // as the moves and the span of a [tally]
}

// points is 100 for any sweep that makes progress, up to 100 more for looking
// at lines in vain, and up to 100 more for moves that are hard to see.
func (s sweep) points() int {
	if s.moves == 0 {
		return 0
	}
	return 100 + 100*(s.open-s.moves)/s.open + 100*s.subtle/s.moves
}

// sweepSide solves every row or every column. It reports false on a contradiction.
//
// A move is plain if it is the overlap of the first sweep, or if it carries on
// from a finished end of the line. Elsewhere one must first work out which block is which:
//
//	plain    3 2    # ? ? ? ? ? ? ? ? ?    gives    # # # . ? ? ? ? ? ?
//	subtle   2 2    ? ? ? ? # # ? ? ? ?    gives    ? ? ? . # # . ? ? ?
func sweepSide(g *line.Grid, columns, opening bool) (s sweep, ok bool) {
	_, height := g.Size()
	from, to := 0, height
	if columns {
		from, to = height, g.Lines()
	}
	for l := from; l < to; l++ {
		first, last, open := openEnds(g, l)
		if open {
			s.open++
		}
		if !g.Pending(l) {
			continue
		}
		mark, undecided := g.Mark(), g.Undecided()
		if !g.Solve(l) {
			return s, false
		}
		if g.Mark() == mark {
			continue
		}
		_, stride, _ := g.Span(l)
		s.moves, s.span = s.moves+1, s.span+(last-first)/stride+1
		if g.Undecided() < undecided {
			s.decisive++
		}
		if !opening && !g.Candidates(first).Decided() && !g.Candidates(last).Decided() {
			s.subtle++
		}
	}
	return s, true
}

// openEnds returns the first and last undecided cells of a line, if it has any.
func openEnds(g *line.Grid, l int) (first, last int, open bool) {
	first, stride, length := g.Span(l)
	last = first + (length-1)*stride
	for first <= last && g.Candidates(first).Decided() {
		first += stride
	}
	for last > first && g.Candidates(last).Decided() {
		last -= stride
	}
	return first, last, first <= last
}
