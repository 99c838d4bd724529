package verify

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/certificate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Certify writes the evidence for a report of [Puzzle] on a nonogram, which an
// outside checker such as drat-trim can confirm without trusting this module.
//
// The formula, in DIMACS, has one model for each solution. For [Unique], its
// last clause then forbids the one solution. The proof, in DRAT, shows that no
// model is left. It comes from a search of its own, and is streamed as it is
// found. For [Multiple] there is only the formula, and proof may be nil.
//
// A knight puzzle is an error, as is a formula of over 2,000,000 variables.
// If ctx ends first, the error is ctx's. After any error, discard what was written.
func Certify(ctx context.Context, p puzzle.Puzzle, report Report, formula, proof io.Writer) error {
	ctx = deadline.Heed(ctx)
	f, err := formulaOf(p, report)
	if err != nil {
		return err
	}
	if report.Verdict != Multiple {
		if err := f.Refute(ctx, proof); errors.Is(err, certificate.ErrSatisfiable) {
			return fmt.Errorf("the verdict %s is wrong for this puzzle: %w", report.Verdict, err)
		} else if err != nil {
			return err
		}
	}
	return f.Write(formula)
}

func formulaOf(p puzzle.Puzzle, report Report) (*certificate.Formula, error) {
	n, isNonogram := p.(*puzzle.Nonogram)
	if !isNonogram || n == nil {
		return nil, errors.New("knight puzzles have no certificate; only nonograms do")
	}
	if err := n.Validate(); err != nil {
		return nil, err
	}
	var forbidden *puzzle.Grid
	switch report.Verdict {
	case Unique:
		if len(report.Solutions) != 1 || n.Check(report.Solutions[0]) != nil {
			return nil, errors.New("the report does not hold this puzzle's solution")
		}
		forbidden, _ = report.Solutions[0].(*puzzle.Grid)
	case None, Multiple:
	default:
		return nil, errors.New("an undecided puzzle has no certificate")
	}
	return certificate.New(n, forbidden)
}
