package press

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

const (
	tourInks = 5
	// Letters of this size have strokes wide enough for a knight to run both ways along them.
	letterHeight, letterWidth = 32, 26
)

// pictureBoard returns the board of the picture that a request names, or nil if it names none.
func (p Press) pictureBoard(ctx context.Context, r TourRequest) (*generate.PictureBoard, error) {
	options := picture.Options{Width: r.Width, Height: r.Height, Colors: cmp.Or(r.Colors, tourInks), Crop: r.Crop, Look: r.Drawing}
	options.Exact = r.Width > 0 && !r.OneNumber || r.Symmetry == puzzle.QuarterTurn
	var sources []picture.Source
	var err error
	switch {
	case r.Image != "":
		sources, err = p.Pictures(format.Section{Image: r.Image, Theme: r.Theme})
	case r.Text != "":
		sources, options.Colors = []picture.Source{picture.Text(r.Text)}, r.Colors
		if r.Width == 0 {
			options.Width, options.Height = roomForText(r.Text)
		}
	case r.Theme != "":
		var others []picture.Source
		if sources, others, err = library.Suited(r.Theme, options); sources == nil {
			sources = others
		}
	}
	if sources == nil || err != nil {
		return nil, err
	}
	source := choosePicture(sources, r)
	board, err := generate.NewPictureBoard(ctx, source, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name(), err)
	}
	if board.Warning != "" {
		p.Warn(source.Name() + ": " + board.Warning)
	}
	return board, nil
}

// choosePicture returns the picture whose title is the theme, or else the one that the seed picks.
func choosePicture(sources []picture.Source, r TourRequest) picture.Source {
	isNamed := func(s picture.Source) bool { return r.Theme != "" && strings.EqualFold(s.Metadata().Title, r.Theme) }
	if i := slices.IndexFunc(sources, isNamed); i >= 0 {
		return sources[i]
	}
	return sources[rng.New(*cmp.Or(r.Seed, new(uint64))).IntN(len(sources))]
}

// roomForText returns a size at which a message has large letters, on lines of a dozen or so.
func roomForText(text string) (width, height int) {
	letters := 12
	for word := range strings.FieldsSeq(text) {
		letters = max(letters, utf8.RuneCountInString(word))
	}
	lines := 0
	for line := range strings.Lines(text) {
		lines += 1 + (utf8.RuneCountInString(strings.TrimSpace(line))-1)/letters
	}
	return min(letters*letterWidth, puzzle.MaxNonogramSide), min(lines*letterHeight, puzzle.MaxNonogramSide)
}
