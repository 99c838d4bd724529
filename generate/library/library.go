// Package library holds the built-in pictures: titled emoji from Noto Color
// Emoji, chosen because they can still be named as a grid of cells.
//
// Titles are unique, and each picture belongs to one theme. Pictures may be
// added or withdrawn between releases. Everything here may be used from any
// number of goroutines. Importing the package adds the 10 MB font to a program,
// but it is parsed only when a picture is drawn.
package library

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate/picture"
)

const anyTheme = "any"

// Themes lists the themes. The last, "any", holds the pictures of all the others.
func Themes() []string {
	return []string{"animals", "food", "plants", "vehicles", "objects", "sports", "holidays", anyTheme}
}

// Pictures returns all the pictures of a theme, always in the same order.
func Pictures(theme string) ([]picture.Source, error) {
	all, _, err := Suited(theme, picture.Options{})
	return all, err
}

// Suited divides a theme into the pictures that read well at the size and in the
// colours of options, and the others. From size 25 up all are suited. Below size
// 10 the answer is the same as at 10: the plainest shapes.
func Suited(theme string, options picture.Options) (suited, others []picture.Source, err error) {
	if !slices.Contains(Themes(), theme) {
		return nil, nil, fmt.Errorf("there is no theme %q: choose from %s", theme, strings.Join(Themes(), ", "))
	}
	for _, e := range catalogue() {
		switch {
		case theme != anyTheme && theme != e.theme:
		case e.suits(options):
			suited = append(suited, &emoji{entry: e})
		default:
			others = append(others, &emoji{entry: e})
		}
	}
	return suited, others, nil
}

// entry is one line of the catalogue.
type entry struct {
	theme, title string
	character    rune
	smallest     int     // the least side at which it reads in black and white
	weight       float64 // at which it looks best in black and white
}

func (e entry) suits(options picture.Options) bool {
	side := min(options.Width, options.Height)
	if side == 0 {
		side = max(options.Width, options.Height)
	}
	if side == 0 {
		side = picture.DefaultSide
	}
	if options.Colors >= 3 {
		side += 5 // colour says as much as five more cells would
	}
	return max(side, 10) >= e.smallest
}

//go:embed catalogue.txt
var catalogueText string

// catalogue reads the embedded list, whose form the tests check.
var catalogue = sync.OnceValue(func() []entry {
	var entries []entry
	var theme string
	for line := range strings.Lines(catalogueText) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case len(fields) == 1:
			theme = strings.Trim(fields[0], "[]")
		default:
			e := entry{theme: theme, character: []rune(fields[0])[0], title: strings.Join(fields[3:], " ")}
			e.smallest, _ = strconv.Atoi(fields[1])
			e.weight, _ = strconv.ParseFloat(fields[2], 64)
			entries = append(entries, e)
		}
	}
	return entries
})
