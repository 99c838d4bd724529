// Package verify says whether a puzzle has exactly one solution, and how hard it is.
//
// [Unique] means that a complete search found one solution and no other, and
// that the solution passed [puzzle.Puzzle.Check]. A search that its context cuts
// short is [Undecided], never Unique. A verdict, once decided, does not depend on
// the options; the two solutions shown for [Multiple] may.
//
// The package keeps no state and does not change the puzzle: any number of
// goroutines may call it at once, on the same puzzle too.
package verify

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// Verdict says how many solutions a puzzle has.
type Verdict string

// The verdicts.
const (
	Unique    Verdict = "unique"
	Multiple  Verdict = "multiple"
	None      Verdict = "none"
	Undecided Verdict = "undecided" // the context ended first
)

// Stored says whether a puzzle's own solution fits its clues. It is "" if there is none.
type Stored string

// What a stored solution can be.
const (
	StoredRight Stored = "right"
	StoredWrong Stored = "wrong"
)

// Options steer [Puzzle]. The zero value uses the fast engine on one core, and grades.
type Options struct {
	Engine solve.Engine
	// Jobs above 1 lets that many workers share the search of a hard nonogram.
	Jobs int
	// NoGrade leaves out the grade, which can cost more than the verdict, and [Report.Open].
	NoGrade bool
	// Map asks for [Report.Map], which may take a search for each ambiguous square.
	Map bool
}

// Report is what [Puzzle] found out.
type Report struct {
	Verdict Verdict
	// Solutions holds one solution for [Unique], two for [Multiple], and otherwise none.
	// If the stored solution is right, it is the first.
	Solutions []puzzle.Solution
	// Reason says why the verdict is [None]. Its wording may change between releases.
	Reason string
	// Grade is set for [Unique], unless it was not wanted or the context ended during grading.
	Grade puzzle.Grade
	// Open is the number of squares that direct logic leaves undecided: 0 in a fair
	// puzzle. It is nil if the grade was not wanted, or if that logic did not finish.
	Open *int
	// Map is set if it was wanted, unless the verdict is [None]. If the context
	// ends first, it has [puzzle.MarkUnsettled] on the squares that were not reached.
	Map *puzzle.Map
	// Tour describes a knight puzzle that is a finished tour, and is otherwise nil.
	Tour   *puzzle.Tour
	Stored Stored
	// StoredFault names a rule that a wrong stored solution breaks.
	StoredFault string
	Effort      solve.Effort
}

// Sound reports whether the puzzle is fit to print: it has one solution, and stores no other.
func (r Report) Sound() bool { return r.Verdict == Unique && r.Stored != StoredWrong }

// String sums up the report in one line for a person, starting with the verdict.
// Of a finished tour, which leaves nothing to solve, it says what kind it is instead.
func (r Report) String() string {
	text := string(r.Verdict)
	switch {
	case r.Tour != nil:
		text = describeTour(*r.Tour)
	case r.Verdict == Multiple && len(r.Solutions) == 2:
		differences := puzzle.Differences(r.Solutions[0], r.Solutions[1])
		text += fmt.Sprintf(": two solutions differ on %d squares", len(differences))
	case r.Verdict == None:
		text += ": " + r.Reason
	case r.Verdict == Undecided:
		text += ": the time ran out"
	case r.Grade.Logic != "":
		text += fmt.Sprintf(", %s (%s logic)", r.Grade.Difficulty, r.Grade.Logic)
		if minutes := int(math.Round(r.Grade.Minutes)); minutes > 0 {
			text += ", about " + words.Count(minutes, "minute")
		}
	}
	if r.Open != nil && *r.Open > 0 && r.Verdict != None {
		text += fmt.Sprintf("; direct logic leaves %d open", *r.Open)
	}
	if r.Stored == StoredWrong {
		text += "; the stored solution is wrong: " + r.StoredFault
	}
	return text
}

// Puzzle decides how many solutions p has. If ctx ends first, the verdict is
// [Undecided] and the error is nil. An error means that p or options is not valid,
// or that p is past a limit of package solve.
func Puzzle(ctx context.Context, p puzzle.Puzzle, options Options) (Report, error) {
	ctx = deadline.Heed(ctx)
	result, err := solve.Find(ctx, p, solve.Options{Limit: 2, Engine: options.Engine, Jobs: options.Jobs})
	if err != nil && !outOfTime(err) {
		return Report{}, err
	}
	report := judge(result)
	if err := report.checkStored(p); err != nil {
		return Report{}, err
	}
	if report.Verdict == Unique {
		report.Tour = finishedTour(p)
	}
	if report.Verdict == Unique && !options.NoGrade {
		if report.Grade, err = gradeOf(ctx, p); err != nil && !outOfTime(err) {
			return Report{}, err
		}
	}
	if err := report.addMap(ctx, p, options); err != nil && !outOfTime(err) {
		return Report{}, err
	}
	return report, nil
}

func outOfTime(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

func judge(result solve.Result) Report {
	report := Report{Verdict: Undecided, Effort: result.Effort}
	switch found := len(result.Solutions); {
	case found > 1:
		report.Verdict, report.Solutions = Multiple, result.Solutions
	case found == 1 && result.Complete:
		report.Verdict, report.Solutions = Unique, result.Solutions
	case result.Complete:
		report.Verdict, report.Reason = None, result.Reason
	}
	return report
}

// checkStored judges the puzzle's own solution. A right one is also a free
// check on the engine, which must not have missed it.
func (r *Report) checkStored(p puzzle.Puzzle) error {
	stored := p.Answer()
	if stored == nil {
		return nil
	}
	if fault := p.Check(stored); fault != nil {
		r.Stored, r.StoredFault = StoredWrong, fault.Error()
		return nil
	}
	r.Stored = StoredRight
	if r.Verdict == Multiple {
		r.Solutions = []puzzle.Solution{stored, nearestRival(stored, r.Solutions)}
	}
	if r.Verdict == None || r.Verdict == Unique && puzzle.Differences(stored, r.Solutions[0]) != nil {
		return errors.New("internal error: the solver missed the stored solution")
	}
	return nil
}

// nearestRival returns whichever of two different solutions is closer to stored without being it.
func nearestRival(stored puzzle.Solution, two []puzzle.Solution) puzzle.Solution {
	first, second := len(puzzle.Differences(stored, two[0])), len(puzzle.Differences(stored, two[1]))
	if first == 0 || second > 0 && second < first {
		return two[1]
	}
	return two[0]
}

// UnsoundError stands for a report that is not [Report.Sound], where a sound puzzle was needed.
type UnsoundError struct{ Report Report }

func (e *UnsoundError) Error() string { return e.Report.String() }
