package generate

import (
	"cmp"
	"context"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// candidate is a proved puzzle that may yet turn out to be a repeat, or the reason that there is none.
type candidate struct {
	Made
	err       error
	attempt   int
	shortfall float64 // of a shuffled picture
	// The picture counts too, since two repairs of one picture are different puzzles.
	puzzle, picture puzzle.Fingerprint
}

// newCandidate proves and fingerprints a puzzle, unless making it has failed.
func newCandidate(ctx context.Context, made Made, err error) candidate {
	if err == nil {
		err = prove(ctx, made.Puzzle)
	}
	if err != nil {
		return candidate{err: err}
	}
	c := candidate{Made: made, puzzle: made.Puzzle.Fingerprint()}
	c.picture = c.puzzle
	if n, ok := made.Puzzle.(*puzzle.Nonogram); ok && (n.Givens != nil || len(made.Changes) > 0) {
		c.picture = puzzle.NewNonogram(cmp.Or(made.Original, n.Solution), n.Palette).Fingerprint()
	}
	return c
}

// prove confirms that the stored solution is the only one.
func prove(ctx context.Context, p puzzle.Puzzle) error {
	report, err := verify.Puzzle(ctx, p, verify.Options{NoGrade: true})
	if err != nil || report.Verdict == verify.Unique && report.Stored == verify.StoredRight {
		return err
	}
	return cmp.Or(ctx.Err(), fmt.Errorf("internal error: a new puzzle failed its proof: %v", report))
}

// ledger remembers the puzzles of a batch. Only the reader's goroutine uses it.
type ledger struct {
	seen  map[shortPrint]struct{}
	avoid func(puzzle.Fingerprint) bool
}

// shortPrint is enough of a fingerprint to tell [MaxCount] puzzles apart, in a third of the memory.
type shortPrint [12]byte

func (b Batch) newLedger() ledger {
	return ledger{seen: map[shortPrint]struct{}{}, avoid: b.Avoid}
}

// admit reports whether the candidate is new, and if so remembers it.
func (l ledger) admit(c candidate) bool {
	_, samePuzzle := l.seen[shortPrint(c.puzzle[:])]
	_, samePicture := l.seen[shortPrint(c.picture[:])]
	if samePuzzle || samePicture || l.avoid != nil && l.avoid(c.puzzle) {
		return false
	}
	l.seen[shortPrint(c.puzzle[:])], l.seen[shortPrint(c.picture[:])] = struct{}{}, struct{}{}
	return true
}
