package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

type hintCommand struct {
	*program
	in      section.Reading
	state   string
	index   int
	json    bool
	wording format.Recipe // only its Language and Words
}

func (p *program) hintCommand() *cli.Command {
	h := &hintCommand{program: p}
	return &cli.Command{
		Name:      "hint",
		Usage:     "name a player's mistakes, or else the simplest next step",
		ArgsUsage: "PUZZLE",
		Description: describe(`For a nonogram the state is a grid of X or colour letters, . for a cell known to be empty, and ? for no mark.
For a knight puzzle it is the board, with . for no number. Exits 1 only if there is no hint that is sure to be right.`,
			"hint examples/puzzles/teapot.yaml", "hint examples/puzzles/knight.txt --state examples/puzzles/knight.txt --json"),
		Flags: slices.Concat([]cli.Flag{
			textFlag("state", "the player's marks are in `FILE` (default: none yet)", &h.state),
			numberFlag("index", "take puzzle `N` of a pack, counted from 1", &h.index, 1, math.MaxInt32),
			switchFlag("json", "write the answer as one JSON object", &h.json),
			languageFlag(&h.wording), wordsFlag(&h.wording), p.timeoutFlag(),
		}, readingFlags(&h.in)),
		Action: h.run,
	}
}

func (h *hintCommand) run(c *cli.Context) error {
	language, err := h.press.ReadLanguage(&h.wording)
	if err != nil {
		return err
	}
	if h.state == "-" && slices.Contains(c.Args().Slice(), "-") {
		return errors.New("the puzzle and the state cannot both come from standard input")
	}
	all, err := h.gather(c, h.in)
	if err != nil {
		return err
	}
	wanted, count := max(h.index, 1), 0
	for e := range all.Entries() {
		switch count++; {
		case e.Err != nil && (count == wanted || e.Only):
			return e.Err
		case h.index == 0 && !e.Only:
			return errors.New("a hint is for one puzzle: choose it with --index")
		case count == wanted:
			return h.tolerate(e, h.hint(c.Context, e, language))
		}
	}
	return fmt.Errorf("there is no puzzle %d: the last is %d", wanted, count)
}

func (h *hintCommand) hint(ctx context.Context, e section.Entry, language *render.Language) error {
	state, err := h.press.ReadState(h.state, e.Puzzle)
	if err != nil {
		return outputError{err} // it names its own file
	}
	hint, err := h.press.Hint(ctx, e.Puzzle, state, language)
	if err != nil {
		return err
	}
	if h.json {
		return asOutputError(terminal.WriteJSON(h.stdout, hint))
	}
	lines := hint.Sentences
	if !hint.Solved {
		lines = slices.Concat(terminal.Numbered(e.Puzzle, hint.State, hint.Squares), []string{""}, lines)
	}
	for _, line := range lines {
		if _, err := fmt.Fprintln(h.stdout, terminal.Safe(line)); err != nil {
			return outputError{err}
		}
	}
	return nil
}
