package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// mostSuggestions is a change to every cell of the largest grid.
const mostSuggestions = 250_000

// suggestAll is repair --suggest. A picture goes to its file, and the list to standard output all the same.
func (r *repairCommand) suggestAll(c *cli.Context) error {
	picture, err := render.FormatForPath(r.out.path)
	_, isPuzzleFile := format.ForPath(r.out.path)
	if isJSONPath(r.out.path) {
		r.json = true
	} else if r.out.format != "" || isPuzzleFile && !strings.HasSuffix(r.out.path, ".txt") {
		return errors.New("--suggest writes no puzzle: give -o a picture, a .json or a .txt file, and no --format")
	}
	if err != nil {
		picture = ""
	}
	all, err := r.gather(c, r.in)
	if err != nil {
		return err
	}
	to, err := r.openDestination(r.out.path)
	if err != nil {
		return err
	}
	return r.forOnly(all, "--suggest", func(e section.Entry) error { return r.suggestFor(c.Context, e, to, picture) })
}

func (r *repairCommand) suggestFor(ctx context.Context, e section.Entry, to *destination, picture render.Format) error {
	if err := r.readLock(e.Puzzle); err != nil {
		return err
	}
	found, err := r.press.Suggest(ctx, e.Puzzle, r.suggest, r.options)
	if err != nil {
		return err
	}
	if found.Edits == nil {
		r.note(e.Name() + ": already fair, so there is nothing to suggest")
	}
	if found.Advice != "" {
		defer r.note(found.Advice) // under the list
	}
	list := func(w io.Writer) error { return r.list(w, found.Edits) }
	if picture == "" {
		if err := to.draw(list); err != nil {
			return err
		}
		return to.flush()
	}
	if err := list(r.stdout); err != nil {
		return outputError{err}
	}
	return to.draw(func(w io.Writer) error {
		return render.Explain(ctx, w, found.Drawing, found.Picture, render.Options{Format: picture})
	})
}

func (r *repairCommand) list(w io.Writer, edits []press.Suggestion) (err error) {
	for i := 0; i < len(edits) && err == nil; i++ {
		if r.json {
			err = terminal.WriteJSON(w, edits[i])
		} else {
			_, err = fmt.Fprintf(w, "%d. %s\n", i+1, edits[i].Text)
		}
	}
	return err
}
