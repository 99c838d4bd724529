// Package library holds the built-in pictures: emoji from Noto Color Emoji, chosen
// because they can still be named as a grid of cells, and small pictures of our own.
//
// Each picture has a unique title, a lasting id, one theme and other tags. Pictures
// may be added or withdrawn between releases, but an id never passes to another.
// Everything here may be used from any number of goroutines. Importing the package
// adds the 10 MB font to a program, but it is parsed only when an emoji is drawn.
package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const anyTheme, grownUpTag = "any", "grown-up"

// Entry describes a picture of the library.
type Entry struct {
	ID    string   `json:"id"` // also the Picture of its metadata
	Title string   `json:"title"`
	Tags  []string `json:"tags"` // the first is its theme
}

// Entries lists the library, always in the same order.
func Entries() []Entry {
	var entries []Entry
	for _, e := range catalogue() {
		entries = append(entries, Entry{e.ID, e.Title, slices.Clone(e.Tags)})
	}
	return entries
}

// Themes lists the themes. The last, "any", holds the pictures of all the others.
func Themes() []string {
	return []string{"animals", "food", "plants", "vehicles", "objects", "sports", "holidays", "places", "people", "symbols", anyTheme}
}

// Tags lists the [Themes] and then, in alphabetical order, the tags that cut across them.
func Tags() []string {
	var others []string
	for _, e := range catalogue() {
		others = append(others, e.Tags[1:]...)
	}
	slices.Sort(others)
	others = slices.DeleteFunc(slices.Compact(others), func(tag string) bool { return slices.Contains(Themes(), tag) })
	return append(Themes(), others...)
}

// Pictures returns all the pictures of a theme, always in the same order. The theme
// may also be a tag, a title or an id, in any letter case, or several with commas between.
func Pictures(theme string) ([]picture.Source, error) {
	entries, err := chosen(theme)
	var sources []picture.Source
	for _, e := range entries {
		sources = append(sources, e.source())
	}
	return sources, err
}

// Suited divides the [Pictures] of a theme into those that read well at the size and
// in the colours of options, and the others. Of those, the nearest to that size come first.
// A picture tagged grown-up, such as a glass of beer, comes last of all unless the theme names that tag or the picture.
func Suited(theme string, options picture.Options) (suited, others []picture.Source, err error) {
	entries, err := chosen(theme)
	names := namesIn(theme)
	misfit := func(e *entry) int {
		if e.has(grownUpTag) && !slices.Contains(names, grownUpTag) && !slices.ContainsFunc(names, e.isCalled) {
			return puzzle.MaxNonogramSide
		}
		return e.misfit(options)
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return misfit(a) - misfit(b) })
	for _, e := range entries {
		if misfit(e) == 0 {
			suited = append(suited, e.source())
		} else {
			others = append(others, e.source())
		}
	}
	return suited, others, err
}

// namesIn returns the names between a theme's commas, in lower case. There is at least one.
func namesIn(theme string) (names []string) {
	for name := range strings.SplitSeq(strings.ToLower(theme), ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	if names == nil {
		return []string{theme}
	}
	return names
}

func chosen(theme string) ([]*entry, error) {
	names := namesIn(theme)
	for _, name := range names {
		if !slices.ContainsFunc(catalogue(), func(e *entry) bool { return e.goesBy(name) }) {
			return nil, fmt.Errorf("there is no theme %q: choose a picture's title, or from %s", name, strings.Join(Tags(), ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(catalogue()), func(e *entry) bool { return !slices.ContainsFunc(names, e.goesBy) }), nil
}

func (e *entry) goesBy(name string) bool { return name == anyTheme || e.has(name) || e.isCalled(name) }

// isCalled takes an id or a title. "cat" is also the "Little cat", so that a title works at every size.
func (e *entry) isCalled(name string) bool {
	title := strings.ToLower(e.Title)
	return name == e.ID || name == title || "little "+name == title
}

func (e *entry) has(tag string) bool { return slices.Contains(e.Tags, tag) }

// room returns the width and height that the options allow.
func room(options picture.Options) (width, height int) {
	return cmp.Or(options.Width, options.Height, picture.DefaultSide), cmp.Or(options.Height, options.Width, picture.DefaultSide)
}

// misfit is 0 if the picture suits the options, and otherwise about how many cells their size is from one that it suits.
func (e *entry) misfit(options picture.Options) int {
	width, height := room(options)
	side := min(width, height)
	switch {
	case e.rows == nil && options.Colors >= 3 && side >= 10:
		return max(0, e.smallest-side-5) // colour says as much as five more cells would
	case e.rows == nil:
		return max(0, e.smallest-side)
	case len(e.rows[0]) > width || len(e.rows) > height:
		return e.smallest // it would lose cells
	}
	return max(0, side-(8*e.smallest-10)/5) // it must nearly fill the room: 5 suits up to 6, 7 up to 9, and 10 up to 14
}
