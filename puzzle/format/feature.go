package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// feature is a set of things that a format can keep, or that a puzzle has.
type feature uint

const (
	clues    feature = 1 << iota // a nonogram as its clues
	pictures                     // a nonogram as its picture
	knights
	colours
	givens
	solutions
	background
	closedness
	letters
	metadata
	several

	everything     = several<<1 - 1
	wholeNonograms = clues | colours | givens | solutions | background | metadata | several
)

// Check returns nil if the format can hold p. It refuses an invalid puzzle, and
// one that would become another puzzle: by losing its colours or givens, or by
// being written as a picture that it does not have. The error names formats that would do.
func (f Format) Check(p puzzle.Puzzle) error {
	c := f.codec()
	if c.format == "" {
		return unknownFormat(f)
	}
	if p == nil {
		return errors.New("there is no puzzle")
	}
	if err := p.Validate(); err != nil {
		return err
	}
	refusal := c.refuse(p)
	if refusal == nil {
		return nil
	}
	var others []Format
	for i := range codecs {
		if codecs[i].refuse(p) == nil {
			others = append(others, codecs[i].format)
		}
	}
	return fmt.Errorf("the %s format %w: use %s", f, refusal, words.OneOf(others))
}

// refuse returns the rest of a sentence that starts "the ... format", or nil.
func (c *codec) refuse(p puzzle.Puzzle) error {
	switch p := p.(type) {
	case *puzzle.Knight:
		if c.keeps&knights == 0 {
			return errors.New("cannot hold a knight puzzle")
		}
	case *puzzle.Nonogram:
		switch {
		case c.keeps&(clues|pictures) == 0:
			return errors.New("cannot hold a nonogram")
		case c.keeps&colours == 0 && p.Palette.Colored():
			return errors.New("would lose the colours")
		case c.keeps&givens == 0 && someGivens(p.Givens) != nil:
			return errors.New("would lose the givens")
		case c.keeps&clues == 0 && p.Solution == nil:
			return errors.New("holds only the picture, and this puzzle has not been solved")
		case c.keeps&clues == 0 && p.Check(p.Solution) != nil:
			return errors.New("holds only the picture, and the stored one does not fit the clues")
		}
	}
	if c.cannotHold != nil {
		return c.cannotHold(p)
	}
	return nil
}

// Drops names what p has and the format would leave out, for a warning: any of
// "solution", "background colour", "closedness", "letters", "holes along the edge", "title",
// "description", "author", "copyright" and "license", or those of their
// characters that could not be decoded. The source, id, picture, seed,
// index and grade go wherever the title does, and are not named.
func (f Format) Drops(p puzzle.Puzzle) []string {
	keeps := f.codec().keeps
	var dropped []string
	drop := func(name string, has bool, keptBy feature) {
		if has && keeps&keptBy == 0 {
			dropped = append(dropped, name)
		}
	}
	switch p := p.(type) {
	case *puzzle.Nonogram:
		drop("solution", p.Solution != nil, solutions|pictures)
		drop("background colour", hasBackground(p.Palette), background)
	case *puzzle.Knight:
		drop("solution", p.Solution != nil && !slices.Equal(p.Board.Steps, p.Solution.Steps), solutions)
		drop("holes along the edge", (f == Moves || f == Pairs) && hasEdgeOfHoles(p.Board), 0)
		drop("closedness", p.Closed, closedness)
		drop("letters", p.Letters != nil, letters)
	default:
		return nil
	}
	meta := p.Metadata()
	for _, key := range []string{"title", "description", "author", "copyright", "license"} {
		text := *metaText(&meta, key)
		drop(key, text != "", metadata)
		if keeps&metadata != 0 && strings.Contains(text, undecoded) {
			dropped = append(dropped, "characters of the "+key+" that were not UTF-8")
		}
	}
	return dropped
}
