package render

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
)

// Preview shows what became of a picture: the grid that it gave, the puzzle, and
// the puzzle's solution with the changed cells marked. Source has the puzzle's size
// and inks; if it is nil, nothing was changed. Solution and Style are not used.
func Preview(ctx context.Context, w io.Writer, source *puzzle.Grid, p *puzzle.Nonogram, opts Options) error {
	if err := opts.validate(p); err != nil {
		return err
	}
	if p.Solution == nil {
		return errors.New("a preview needs the puzzle's solution")
	}
	if source == nil {
		source = p.Solution
	}
	original := p.WithAnswer(source)
	if err := original.Validate(); err != nil {
		return fmt.Errorf("the picture does not match the puzzle: %w", err)
	}
	say := opts.Language.words()
	artist, changed := opts.artist(p), puzzle.Differences(source, p.Solution)
	title := say.Word("preview.unchanged")
	if len(changed) > 0 {
		title = say.Say(words.New("preview.changed").Int("count", len(changed)))
	}
	return opts.compare(ctx, w, artist, "", []layout.Panel{
		{Title: say.Word("preview.picture"), Figure: opts.artist(original).Answer()},
		{Title: say.Word("preview.puzzle"), Figure: artist.Blank()},
		{Title: title, Figure: artist.Marked(p.Solution, changed)},
	})
}

// Explanation is the evidence for a verdict.
type Explanation struct {
	Caption string
	// Solutions holds two, whose differing squares are marked; or one, whose
	// squares are marked where it is unfinished; or none, to show the bare puzzle.
	Solutions []puzzle.Solution
}

// Explain draws an explanation. Solution and Style in the options are not used.
func Explain(ctx context.Context, w io.Writer, p puzzle.Puzzle, e Explanation, opts Options) error {
	if err := opts.validate(p); err != nil {
		return err
	}
	for _, s := range e.Solutions {
		if err := validatePartial(p, s); err != nil {
			return err
		}
	}
	artist, say := opts.artist(p), opts.Language.words()
	var panels []layout.Panel
	switch s := e.Solutions; len(s) {
	case 0:
		panels = []layout.Panel{{Figure: artist.Blank()}}
	case 1:
		panels = []layout.Panel{{Figure: artist.Marked(s[0], nil)}}
	case 2:
		differing := puzzle.Differences(s[0], s[1])
		panels = []layout.Panel{
			{Title: say.Word("explain.one"), Figure: artist.Marked(s[0], differing)},
			{Title: say.Word("explain.another"), Figure: artist.Marked(s[1], differing)},
		}
	default:
		return fmt.Errorf("an explanation shows at most two solutions, not %d", len(s))
	}
	return opts.compare(ctx, w, artist, e.Caption, panels)
}

// validatePartial checks that s has the kind, size and inks of p. It may be unfinished.
func validatePartial(p puzzle.Puzzle, s puzzle.Solution) error {
	if grid, ok := s.(*puzzle.Grid); ok && grid != nil {
		grid = grid.Clone()
		for i, cell := range grid.Cells {
			if cell == puzzle.Unknown {
				grid.Cells[i] = puzzle.Paper
			}
		}
		s = grid
	}
	if p = p.WithAnswer(s); p.Answer() == nil {
		return fmt.Errorf("a solution is missing, or is not that of a %s puzzle", p.Kind())
	}
	return p.Validate()
}

func (o Options) compare(ctx context.Context, w io.Writer, artist figure.Artist, caption string, panels []layout.Panel) error {
	cell, dpi := o.scale(artist.Pixels() * 3 / 4)
	return write(ctx, w, layout.SideBySide(o.Font.family(), panels, caption, max(cell, 1)), o.Format, dpi, o.Font)
}
