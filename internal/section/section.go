// Package section is the one route from a request to puzzles. The request is a
// [format.Section], filled from a recipe, from flags or from JSON. Its puzzles
// are either read from files and proved, or generated.
//
// It stands above generate and verify, and below both generate/book and the
// application layer, so that a book, a sheet and a batch cannot drift apart.
package section

import (
	"context"
	"errors"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Env is what a job runs with.
type Env struct {
	Files   folder.Root
	Jobs    int           // workers, or 0 for one on each core
	Timeout time.Duration // for each puzzle, or 0 for no limit
	Room    Room          // of the page that text must fit
	// Warn is told where the result falls short of the request. It must be set,
	// and may be called from any goroutine.
	Warn func(text string)
}

// Limit starts the clock for one puzzle.
func (env Env) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	return deadline.After(ctx, env.Timeout)
}

// WarnAt gives a warning the line of a section's key, if the section has lines.
func (env Env) WarnAt(s format.Section, key, text string) {
	env.Warn(s.ErrorAt(key, errors.New(text)).Error())
}
