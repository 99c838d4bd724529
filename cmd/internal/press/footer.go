package press

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// recordCommand puts in the footer how to make the sheet again: only under the answers,
// if that would give one away. Where no page can have it, a warning keeps a new seed from being lost.
func (p Press) recordCommand(r SheetRequest, sheet *render.Sheet, puzzles []section.Proved, seedIsNew bool) {
	text, secret := command(r), namesAnAnswer(r.Section, puzzles)
	switch {
	case r.Footer != nil, secret && r.NoAnswers, sheet.Font.Check(r.Format, text) != nil:
		if seedIsNew {
			p.Warn(words.New("footer.seed").Text("command", text).String())
		}
	case secret:
		sheet.AnswersFooter = text
	default:
		sheet.Footer = text
	}
}

func namesAnAnswer(s format.Section, puzzles []section.Proved) bool {
	themes := strings.Split(s.Theme, ",")
	return s.Image+s.Text != "" || slices.ContainsFunc(puzzles, func(each section.Proved) bool {
		title := each.Puzzle.Metadata().Title
		return title != "" && slices.ContainsFunc(themes, func(theme string) bool {
			theme = strings.TrimSpace(theme)
			return strings.EqualFold(theme, title) || strings.EqualFold("little "+theme, title) || theme == each.Puzzle.Metadata().Picture
		})
	})
}

// command is the command that makes the same sheet again, but for its title.
func command(r SheetRequest) string {
	s, line := r.settled(), commandLine{"puzzlepress", "sheet"}
	unasked := r
	unasked.Section.Kind, unasked.Section.Count = "", 0
	usual := unasked.settled()

	line.add(true, "--seed", fmt.Sprint(*r.Seed))
	line.add(s.Kind != usual.Kind, "--kind", string(s.Kind))
	line.add(s.Count != usual.Count, "--count", fmt.Sprint(s.Count))
	line.add(s.Width > 0, "--size", sizeOf(s))
	line.add(s.Difficulty != puzzle.Ungraded, "--difficulty", s.Difficulty.String())
	line.add(hasOwnTheme(s), "--theme", s.Theme)
	line.add(s.Image != "", "--image", s.Image)
	line.add(s.Text != "", "--text", s.Text)
	line.add(s.Names != "", "--names", s.Names)
	line.add(s.Mural != format.Mural{}, "--mural", fmt.Sprintf("%dx%d", s.Mural.Columns, s.Mural.Rows))
	line.add(s.Colors > 0, "--colors", fmt.Sprint(s.Colors))
	line.add(s.Look != "", "--look", s.Look)
	line.add(s.Density > 0, "--density", fmt.Sprintf("%g", s.Density))
	line.add(!s.Crop.Empty(), "--crop", fmt.Sprintf("%d,%d,%d,%d", s.Crop.Min.X, s.Crop.Min.Y, s.Crop.Dx(), s.Crop.Dy()))
	line.add(s.Background.A > 0, "--background", fmt.Sprintf("%02x%02x%02x", s.Background.R, s.Background.G, s.Background.B))
	line.add(s.Closed, "--closed")
	for _, path := range s.Avoid {
		line.add(true, "--avoid", path)
	}
	line.add(r.Language != "", "--language", r.Language)
	line.add(r.Words != "", "--words", r.Words)
	line.add(r.Font != "", "--font", r.Font)
	line.add(r.Paper != "", "--paper", r.Paper)
	line.add(r.PerPage > 0, "--per-page", fmt.Sprint(r.PerPage))
	line.add(r.LargePrint, "--large-print")
	line.add(r.NoAnswers, "--no-answers")
	return strings.Join(line, " ")
}

func hasOwnTheme(s format.Section) bool { return s.Theme != "" && s.Theme != section.UsualTheme }

func sizeOf(s format.Section) string {
	switch {
	case s.Largest > 0:
		return fmt.Sprintf("%d-%d", s.Width, s.Largest)
	case s.OneNumber:
		return fmt.Sprint(s.Width)
	}
	return fmt.Sprintf("%dx%d", s.Width, cmp.Or(s.Height, s.Width))
}

// commandLine holds words as a shell must be given them.
type commandLine []string

func (c *commandLine) add(given bool, words ...string) {
	if given {
		for _, word := range words {
			*c = append(*c, quoted(word))
		}
	}
}

// quoted prefers double quotes, which the shells of Windows know too.
func quoted(word string) string {
	needs := func(characters string) bool { return regexp.MustCompile(characters).MatchString(word) }
	switch {
	case !needs(`[^\pL\pN_.,:/+-]`):
		return word
	case needs(`\pC|\s\s`): // which a page would show as one space
		return "$'" + strings.NewReplacer(`\`, `\\`, "'", `\'`, "\n", `\n`, "\t", `\t`, "  ", ` \x20`).Replace(word) + "'"
	case needs("[\"$`!]|\\\\(\\\\|$)"):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return `"` + word + `"`
}
