package press

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// command is the command that makes the same sheet again, but for its title.
func command(r SheetRequest, paper render.Paper) string {
	s := r.settled()
	words := []string{"puzzlepress sheet", fmt.Sprint("--seed ", *r.Seed)}
	add := func(given bool, flag string) {
		if given {
			words = append(words, flag)
		}
	}
	add(s.Kind != format.Mixed, "--kind "+string(s.Kind))
	add(s.Count != usualCount, fmt.Sprint("--count ", s.Count))
	add(s.Largest > 0, fmt.Sprintf("--size %d-%d", s.Width, s.Largest))
	add(s.OneNumber && s.Largest == 0, fmt.Sprint("--size ", s.Width))
	add(s.Width > 0 && !s.OneNumber, fmt.Sprintf("--size %dx%d", s.Width, s.Height))
	add(s.Difficulty != puzzle.Ungraded, "--difficulty "+s.Difficulty.String())
	add(hasOwnTheme(s), "--theme "+s.Theme)
	add(s.Colors > 0, fmt.Sprint("--colors ", s.Colors))
	add(s.Closed, "--closed")
	add(len(s.Avoid) > 0, "--avoid "+strings.Join(s.Avoid, " --avoid "))
	add(r.Language != "", "--language "+r.Language)
	add(paper != render.Paper{}, "--paper "+paper.String())
	add(r.PerPage > 0, fmt.Sprint("--per-page ", r.PerPage))
	return strings.Join(words, " ")
}
