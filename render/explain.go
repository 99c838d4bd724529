package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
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
	return opts.compare(ctx, w, artist.Pixels()*3/4, "", []layout.Panel{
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
	// Map, if not nil, is drawn over the first solution or, if there is none, over the stored
	// one or the givens. Two solutions follow it, unless a side is longer than 50.
	Map *puzzle.Map
	// Pins, if there is no Map, are numbered on that same picture, and listed below it.
	Pins []Pin
}

// Pin is a remark about one square.
type Pin struct {
	Square puzzle.Square
	Text   string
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
	pixels := artist.Pixels() * 3 / 4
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
	if e.Map != nil || e.Pins != nil {
		annotated, err := e.annotated(p, artist, say)
		if err != nil {
			return err
		}
		// A large picture takes seconds to draw, and comes after a search that may have used up its time.
		const longestCompared, mostPixels = 50, 1600
		if width, height := p.Size(); len(panels) == 2 && max(width, height) <= longestCompared {
			panels = slices.Insert(panels, 0, layout.Panel{Title: say.Word("map.title"), Figure: annotated})
		} else {
			panels, pixels = []layout.Panel{{Figure: annotated}}, max(min(pixels, mostPixels/max(width, height)), 1)
		}
	}
	return opts.compare(ctx, w, pixels, e.Caption, panels)
}

// annotated returns the figure of the explanation's map, or else of its pins.
func (e Explanation) annotated(p puzzle.Puzzle, artist figure.Artist, say *words.Catalogue) (figure.Figure, error) {
	width, height := p.Size()
	shown := p.Answer()
	switch {
	case len(e.Solutions) > 0:
		shown = e.Solutions[0]
	case p.Check(shown) != nil:
		shown = puzzle.Start(p)
	}
	if m := e.Map; m != nil {
		if m.Width != width || m.Height != height || len(m.Marks) != width*height {
			return nil, fmt.Errorf("the map is %dx%d, but the puzzle is %dx%d", m.Width, m.Height, width, height)
		}
		return figure.Mapped(artist, shown, m, say), nil
	}
	var squares []puzzle.Square
	var texts []string
	for _, pin := range e.Pins {
		squares, texts = append(squares, pin.Square), append(texts, typeface.Clean(pin.Text))
	}
	return figure.Pinned(artist, shown, squares, texts), nil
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

func (o Options) compare(ctx context.Context, w io.Writer, pixels int, caption string, panels []layout.Panel) error {
	cell, dpi := o.scale(pixels)
	return write(ctx, w, layout.SideBySide(o.Font.family(), panels, caption, max(cell, 1)), o.Format, dpi)
}
