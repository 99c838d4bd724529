package press

import (
	"context"
	"io"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
)

// Hint is the answer of hint --json, which has exactly one of its keys.
type Hint struct {
	Mistakes []Place `json:"mistakes,omitempty"`
	Step     *Step   `json:"step,omitempty"`
	Solved   bool    `json:"solved,omitempty"`

	Sentences []string        `json:"-"` // all of it, for a person
	State     puzzle.Solution `json:"-"` // the player's marks or, if there are none, the givens
	Squares   []puzzle.Square `json:"-"` // the mistakes, or what the step decides
}

// Hint returns a player's mistakes or the next step, as [solve.Hint] does, in a language.
func (p Press) Hint(ctx context.Context, subject puzzle.Puzzle, state puzzle.Solution, language *render.Language) (Hint, error) {
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	advice, err := solve.Hint(ctx, subject, state)
	if err != nil {
		return Hint{}, err
	}
	if advice.Ambiguous {
		p.Warn(words.New("warn.ambiguous-hint").String())
	}
	hint := Hint{Mistakes: placesOf(advice.Mistakes), Solved: advice.Solved, Squares: advice.Mistakes, State: state}
	if state == nil {
		hint.State = puzzle.Start(subject)
	}
	say := func(m words.Message) {
		hint.Sentences = append(hint.Sentences, language.Sentence(words.Step("", "", m)))
	}
	for _, square := range advice.Mistakes {
		say(words.New("hint.mistake").With("square", words.Square(square)))
	}
	if advice.Solved {
		say(words.New("hint.solved"))
	}
	if advice.Step != nil {
		steps := NewSteps(subject, append(advice.Groundwork, *advice.Step), language)
		for _, step := range steps {
			hint.Sentences = append(hint.Sentences, step.Text)
		}
		for _, placed := range advice.Step.Placed {
			hint.Squares = append(hint.Squares, placed.Square)
		}
		hint.Step = &steps[len(steps)-1]
		hint.Step.Groundwork = steps[:len(steps)-1]
	}
	return hint, nil
}

// ReadState returns a player's marks on a puzzle from a file, or nil if path is empty.
func (p Press) ReadState(path string, subject puzzle.Puzzle) (puzzle.Solution, error) {
	if path == "" {
		return nil, nil
	}
	return folder.Read(p.Files, path, func(file io.Reader, path string) (puzzle.Solution, error) {
		return format.ReadState(file, path, subject)
	})
}
