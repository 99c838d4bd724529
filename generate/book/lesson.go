package book

import (
	"context"
	"errors"
	"image/color"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

func (m *maker) addLessons(ctx context.Context) error {
	nonogram := nonogramLesson()
	if m.mostlyInColor() {
		nonogram = colorLesson()
	}
	for _, lesson := range []puzzle.Puzzle{nonogram, knightLesson()} {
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

func (m *maker) mostlyInColor() bool {
	lead := 0
	for _, p := range m.book.Puzzles() {
		if n, ok := p.(*puzzle.Nonogram); ok && n.Palette.Colored() {
			lead++
		} else if ok {
			lead--
		}
	}
	return lead > 0
}

// nonogramLesson is a heart, whose first steps show an exact fit, a finished line and an overlap.
func nonogramLesson() puzzle.Puzzle {
	return puzzle.NewNonogram(&puzzle.Grid{Width: 5, Height: 5, Cells: []puzzle.Cell{
		0, 1, 0, 1, 0,
		1, 1, 1, 1, 1,
		1, 1, 1, 1, 1,
		0, 1, 1, 1, 0,
		0, 0, 1, 0, 0,
	}}, puzzle.Palette{})
}

// colorLesson is a house with a red roof, which touches the walls with no gap.
func colorLesson() puzzle.Puzzle {
	inks := []puzzle.Ink{{Letter: 'r', Color: color.RGBA{0xc6, 0x28, 0x28, 0xff}}, {Letter: 'y', Color: color.RGBA{0xf5, 0xb8, 0x2e, 0xff}}}
	return puzzle.NewNonogram(&puzzle.Grid{Width: 5, Height: 5, Cells: []puzzle.Cell{
		0, 0, 1, 0, 0,
		0, 1, 1, 1, 0,
		1, 1, 1, 1, 1,
		0, 2, 2, 2, 0,
		0, 2, 0, 2, 0,
	}}, puzzle.Palette{Inks: inks})
}

// knightLesson is small enough for every move to be seen at a glance. Its third step bridges a longer gap.
func knightLesson() puzzle.Puzzle {
	return &puzzle.Knight{Board: &puzzle.Board{Width: 5, Height: 4, Steps: []int32{
		14, 0, 0, 0, 0,
		0, 0, 0, 0, 0,
		0, 0, 8, 0, 0,
		9, 20, 5, 0, 1,
	}}}
}
