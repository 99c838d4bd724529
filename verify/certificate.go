package verify

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/certificate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrNoCertificate is the error, with its reason, for a knight puzzle, an
// undecided one, and a nonogram too large to have a certificate.
var ErrNoCertificate = errors.New("no certificate")

// Certify writes the evidence for a report of [Puzzle] on a nonogram, which an
// outside checker such as drat-trim can confirm without trusting this module.
//
// The formula, in DIMACS, has one model for each solution. For [Unique], its
// last clause then forbids the one solution. The proof, in DRAT, shows that no
// model is left. It comes from a search of its own, and is streamed as it is
// found. For [Multiple] there is only the formula, and proof may be nil.
//
// If ctx ends first, the error is ctx's. After any error, discard what was written.
func Certify(ctx context.Context, p puzzle.Puzzle, report Report, formula, proof io.Writer) error {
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
		return nil, fmt.Errorf("%w: only nonograms have one, and knight puzzles do not", ErrNoCertificate)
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
		return nil, fmt.Errorf("%w: the puzzle is undecided", ErrNoCertificate)
	}
	f, err := certificate.New(n, forbidden)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoCertificate, err)
	}
	return f, nil
}
