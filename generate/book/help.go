package book

import (
	"context"
	"errors"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// hintSteps is enough to get a reader started, and too few to give the puzzle away.
const hintSteps = 3

func (m *maker) addHints(ctx context.Context) error {
	if !m.hints {
		return nil
	}
	for _, section := range m.book.Sections {
		hint := func(ctx context.Context, i int) error {
			entry := &section.Entries[i]
			deduction, err := solve.Deduce(ctx, entry.Puzzle)
			// Nobody needs to be told that a line with no blocks is empty.
			steps := deduction.Steps[max(0, slices.IndexFunc(deduction.Steps, writesSomething)):]
			entry.Steps = slices.Clone(steps[:min(hintSteps, len(steps))])
			return err
		}
		for err := range batch.Map(ctx, m.options.Jobs, batch.Count(len(section.Entries)), hint) {
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// writesSomething is false for a step that only marks cells of a nonogram as empty.
func writesSomething(step puzzle.Step) bool {
	return len(step.Placed) == 0 || slices.ContainsFunc(step.Placed, func(p puzzle.Placement) bool { return p.Cell != puzzle.Paper || p.Number > 0 })
}

func (m *maker) addLessons(ctx context.Context) error {
	for _, lesson := range []puzzle.Puzzle{nonogramLesson(), knightLesson()} {
		deduction, err := solve.Deduce(ctx, lesson)
		if err != nil {
			return err
		}
		if !deduction.Solved {
			return errors.New("internal error: a lesson cannot be worked through")
		}
		grade := puzzle.Grade{Logic: puzzle.Direct, Difficulty: puzzle.Easy}
		m.book.Lessons = append(m.book.Lessons, Entry{Puzzle: lesson.WithAnswer(deduction.Reached), Grade: grade, Steps: deduction.Steps})
	}
	return nil
}

// nonogramLesson is a house, whose clues show a full line, an exact fit and an overlap.
func nonogramLesson() puzzle.Puzzle {
	return puzzle.NewNonogram(&puzzle.Grid{Width: 5, Height: 5, Cells: []puzzle.Cell{
		0, 0, 1, 0, 0,
		0, 1, 1, 1, 0,
		1, 1, 1, 1, 1,
		1, 1, 0, 1, 1,
		1, 1, 0, 1, 1,
	}}, puzzle.Palette{})
}

// knightLesson is small enough for every move to be seen at a glance.
func knightLesson() puzzle.Puzzle {
	return &puzzle.Knight{Board: &puzzle.Board{Width: 5, Height: 4, Steps: []int32{
		0, 5, 0, 1, 20,
		13, 0, 19, 0, 15,
		0, 17, 0, 0, 0,
		9, 12, 3, 0, 7,
	}}}
}
