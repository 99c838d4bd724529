package api

import (
	"context"
	"encoding/json"
	"io/fs"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func check(ctx context.Context, p press.Press, o struct{ Map bool }) (press.Report, error) {
	e, err := readPuzzle(p)
	if err != nil {
		return press.Report{}, err
	}
	return p.Inspect(ctx, e.Puzzle, o.Map)
}

// readDrawing returns the puzzle, and the options that hold its locks.
func readDrawing(p press.Press) (drawing puzzle.Puzzle, options generate.RepairOptions, err error) {
	e, err := readPuzzle(p)
	if _, missing := fs.Stat(p.Files.FS, lockName); err == nil && missing == nil {
		options.Lock, err = p.ReadLock(lockName, e.Puzzle)
	}
	return e.Puzzle, options, err
}

func suggest(ctx context.Context, p press.Press, o struct{ Count int }) ([]press.Suggestion, error) {
	drawing, options, err := readDrawing(p)
	if err != nil {
		return nil, err
	}
	found, err := p.Suggest(ctx, drawing, o.Count, options)
	if ctx.Err() == nil && err != nil {
		err = nil // nobody asked for them, so none is as good as an error
	}
	return append([]press.Suggestion{}, found.Edits...), err
}

// repair changes a nonogram's cells, and gives more of a knight's steps.
func repair(ctx context.Context, p press.Press, o struct{ Mode generate.RepairMode }) (json.RawMessage, error) {
	drawing, options, err := readDrawing(p)
	if err != nil {
		return nil, err
	}
	if drawing.Kind() == puzzle.KindKnight {
		return firstOf(ctx, p, format.Section{Kind: puzzle.KindKnight, Board: puzzlesName}, nil)
	}
	options.Mode = o.Mode
	made, err := p.Repair(ctx, drawing, options)
	if err != nil {
		return nil, err
	}
	return asJSON(made.Puzzle)
}

// generateOne returns a puzzle for the screen, which unlike a sheet's need not fit any paper.
func generateOne(ctx context.Context, p press.Press, _ struct{}) (json.RawMessage, error) {
	request, err := readSheet(p)
	if err != nil {
		return nil, err
	}
	return firstOf(ctx, p, request.Section, request.Seed)
}

func firstOf(ctx context.Context, p press.Press, s format.Section, seed *uint64) (json.RawMessage, error) {
	s.Count = 1
	plan, err := p.Plan(s, section.Reading{})
	if err != nil {
		return nil, err
	}
	for made, err := range p.Generate(ctx, plan, press.SeedOrNew(seed), nil) {
		if err != nil {
			return nil, err
		}
		return asJSON(made.Puzzle)
	}
	return nil, ctx.Err()
}

func hint(ctx context.Context, p press.Press, _ struct{}) (press.Hint, error) {
	e, err := readPuzzle(p)
	if err != nil {
		return press.Hint{}, err
	}
	state, err := p.ReadState(stateName, e.Puzzle)
	if err != nil {
		return press.Hint{}, err
	}
	return p.Hint(ctx, e.Puzzle, state, nil)
}
