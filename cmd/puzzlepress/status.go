package main

import (
	"context"
	"errors"
	"strings"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// status is how a command has fared. When several apply, the greatest wins.
type status int

const (
	done status = iota
	undecided
	answerIsNo
	unusable // wrong usage, or input that cannot be read
)

func (s status) code() int {
	return [...]int{done: 0, answerIsNo: 1, unusable: 2, undecided: 3}[s]
}

func statusOfReport(r verify.Report) status {
	switch {
	case r.Sound():
		return done
	case r.Verdict == verify.Undecided && r.Stored != verify.StoredWrong:
		return undecided
	}
	return answerIsNo
}

func statusOf(err error) status {
	if unsound, ok := errors.AsType[*verify.UnsoundError](err); ok {
		return statusOfReport(unsound.Report)
	}
	switch {
	case is[press.Refusal](err), is[*generate.NoTourError](err), is[*generate.UnfairError](err), is[*generate.NoSolutionError](err),
		is[*generate.LockedError](err), is[*solve.NoHintError](err):
		return answerIsNo
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, generate.ErrTourUndecided):
		return undecided
	}
	return unusable
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// explain words an error for the command line.
func explain(err error) string {
	text := strings.Replace(err.Error(), context.DeadlineExceeded.Error(), "undecided: the time ran out", 1)
	return text + remedy(err)
}

// remedy names the flag that would help, which a library's error cannot know.
func remedy(err error) string {
	switch {
	case errors.Is(err, format.ErrAmbiguous):
		return " (use --from)"
	case is[*render.GlyphError](err):
		return " (use --font)"
	case errors.Is(err, render.ErrPictureSize):
		return " (use a smaller --cell or --dpi)"
	case is[*generate.UnfairError](err):
		return " (use --repair pixels or --repair givens)"
	case errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, solve.ErrOutOfReach):
		return " (use a longer --timeout)"
	}
	return ""
}

// evidence draws how far logic gets on an unfair picture, with ? where it stalls.
func evidence(err error) []string {
	if unfair, ok := errors.AsType[*generate.UnfairError](err); ok {
		return unfair.Puzzle.Lines(unfair.Reached)
	}
	return nil
}
