package solve

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// heldSquares bounds the squares of all the solutions that [Each] holds at once.
var heldSquares = 24 << 20

// Each is [Find] for more solutions than memory holds. It hands each to visit, and
// keeps only a hash of it, so the result has no Solutions. An error from visit ends the search.
func Each(ctx context.Context, p puzzle.Puzzle, options Options, visit func(puzzle.Solution) error) (Result, error) {
	ctx = deadline.Heed(ctx)
	whole, err := familyOf(p)
	if err != nil {
		return Result{}, err
	}
	const overhead = 64 // of a solution, in squares
	width, height := p.Size()
	l := lister{puzzle: p, options: options, visit: visit, wanted: max(options.Limit, 1), seen: map[[16]byte]struct{}{}}
	l.options.Limit = min(l.wanted, max(heldSquares/(width*height+overhead), 2))
	l.result.Complete, err = l.list(ctx, whole)
	if len(l.seen) > 0 {
		l.result.Reason = "" // it concerns only a part
	}
	return l.result, err
}

// lister finds solutions a batch at a time. Where a full batch leaves more to find,
// it divides the puzzle into parts by giving one more square each value in turn.
type lister struct {
	puzzle  puzzle.Puzzle
	options Options // for one batch
	visit   func(puzzle.Solution) error
	wanted  int
	seen    map[[16]byte]struct{} // a part finds again some of what the whole found
	result  Result
}

// list reports whether it has visited all the solutions of a part.
func (l *lister) list(ctx context.Context, part family) (complete bool, err error) {
	parts, err := l.batch(ctx, part)
	for _, smaller := range parts {
		if err != nil || len(l.seen) == l.wanted {
			return false, err
		}
		if complete, err := l.list(ctx, smaller); !complete {
			return false, err
		}
	}
	return err == nil && (parts != nil || l.result.Complete), err
}

// batch visits some solutions of a part, and returns smaller parts that hold all the rest.
func (l *lister) batch(ctx context.Context, part family) ([]family, error) {
	found, err := find(ctx, l.puzzle, part, l.options)
	l.result.Complete, l.result.Reason = found.Complete, found.Reason
	(*effort.Counts)(&l.result.Effort).Add(effort.Counts(found.Effort))
	for _, solution := range found.Solutions {
		hash := hashOf(solution)
		if _, repeat := l.seen[hash]; repeat {
			continue
		}
		if len(l.seen) == l.wanted {
			l.result.Complete = false
			break
		}
		l.seen[hash] = struct{}{}
		if err := l.visit(solution); err != nil {
			return nil, err
		}
	}
	if err != nil || found.Complete || len(l.seen) == l.wanted {
		return nil, err
	}
	first, last := found.Solutions[0], found.Solutions[len(found.Solutions)-1]
	return part.divide(puzzle.Differences(first, last)[0], last), nil
}

func hashOf(solution puzzle.Solution) [16]byte {
	hash := sha256.New()
	switch s := solution.(type) {
	case *puzzle.Grid:
		cells := make([]byte, len(s.Cells))
		for i, cell := range s.Cells {
			cells[i] = byte(cell)
		}
		hash.Write(cells)
	case *puzzle.Board:
		for steps := range slices.Chunk(s.Steps, 1<<16) {
			binary.Write(hash, binary.LittleEndian, steps)
		}
	}
	return [16]byte(hash.Sum(nil))
}

func (n nonogram) divide(at puzzle.Square, likely puzzle.Solution) (parts []family) {
	values := max(len(n.Palette.Inks), 1) + 1
	for i := range values {
		part := *n.Nonogram
		part.Givens = puzzle.Start(n.Nonogram).(*puzzle.Grid)
		part.Givens.Set(at.Row, at.Col, puzzle.Cell((int(likely.(*puzzle.Grid).At(at.Row, at.Col))+i)%values))
		parts = append(parts, nonogram{&part})
	}
	return parts
}

func (k knight) divide(at puzzle.Square, likely puzzle.Solution) (parts []family) {
	if logic.CheckSize(k.Board) != nil {
		// A board too large to search has random tours without end, so the one part is the whole, drawn afresh.
		return []family{knight{k.Knight, k.round + 1}}
	}
	steps := k.Board.Squares()
	for i := range steps {
		step := (likely.(*puzzle.Board).At(at.Row, at.Col)-1+i)%steps + 1
		if !slices.Contains(k.Board.Steps, int32(step)) {
			part := *k.Knight
			part.Board = k.Board.Clone()
			part.Board.Set(at.Row, at.Col, step)
			parts = append(parts, knight{Knight: &part})
		}
	}
	return parts
}
