package press

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Inspect tells all that an editor shows after a stroke: the verdict, the grade,
// the minutes, the open cells and, if asked, the map. If time runs out, the map is partial.
func (p Press) Inspect(ctx context.Context, subject puzzle.Puzzle, withMap bool) (Report, error) {
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	report, err := verify.Puzzle(ctx, subject, verify.Options{Map: withMap})
	if err != nil {
		return Report{}, err
	}
	return NewReport(section.Judged{Entry: section.Entry{Puzzle: subject}, Report: report}), nil
}

// Explain chooses what a picture of a verdict shows. The report must have been made with its map.
func Explain(report verify.Report) render.Explanation {
	caption := words.New("explained."+string(report.Verdict)).Text("reason", report.Reason)
	if report.Verdict == verify.Unique {
		caption = words.New("explained.direct")
		if report.Map.Count(puzzle.MarkFixed)+report.Map.Count(puzzle.MarkUnsettled) > 0 {
			caption = words.New("explained.stalls")
		}
	}
	return render.Explanation{Caption: caption.String(), Solutions: report.Solutions, Map: report.Map}
}

// Legend says what each mark of a map means, and how many squares have it.
func Legend(m *puzzle.Map) (lines []string) {
	keys := map[puzzle.Mark]string{puzzle.MarkVaries: "map.varies", puzzle.MarkFixed: "map.fixed", puzzle.MarkUnsettled: "map.unsettled"}
	for _, mark := range slices.Sorted(maps.Keys(keys)) {
		if count := m.Count(mark); count > 0 {
			lines = append(lines, fmt.Sprintf("(%c) %v", mark, words.New(keys[mark]).Int("count", count)))
		}
	}
	return lines
}
