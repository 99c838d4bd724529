package press

import (
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Report is one line of verify --json. Scripts depend on its keys.
type Report struct {
	File       string            `json:"file"`
	Index      int               `json:"index,omitempty"`
	Error      string            `json:"error,omitempty"`
	Kind       puzzle.Kind       `json:"kind,omitempty"`
	Verdict    verify.Verdict    `json:"verdict,omitempty"`
	Reason     string            `json:"reason,omitempty"`
	Logic      puzzle.Logic      `json:"logic,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	Score      *float64          `json:"score,omitempty"`
	Minutes    float64           `json:"minutes,omitempty"`
	Open       *int              `json:"open,omitempty"`
	Stored     verify.Stored     `json:"stored,omitempty"`
	Solutions  [][]string        `json:"solutions,omitempty"`
	Map        []string          `json:"map,omitempty"`
	Effort     solve.Effort      `json:"effort,omitzero"`

	Tour        *puzzle.Tour `json:"tour,omitempty"`
	Certificate *Certificate `json:"certificate,omitempty"` // see [Press.Certify]
}

// NewReport returns the report of one puzzle, or of the error in its place.
func NewReport(j section.Judged) Report {
	if j.Err != nil {
		failure := Report{File: j.File, Error: j.Err.Detail()}
		if !j.Alone {
			failure.Index = j.Index
		}
		return failure
	}
	r := j.Report
	report := Report{
		File: j.File, Index: j.Index, Kind: j.Puzzle.Kind(), Verdict: r.Verdict, Reason: r.Reason,
		Logic: r.Grade.Logic, Difficulty: r.Grade.Difficulty, Stored: r.Stored, Effort: r.Effort, Tour: r.Tour,
		Minutes: r.Grade.Minutes, Open: r.Open,
	}
	if r.Map != nil {
		report.Map = r.Map.Lines()
	}
	if r.Grade.Logic != "" {
		report.Score = &r.Grade.Score
	}
	for _, solution := range r.Solutions {
		report.Solutions = append(report.Solutions, j.Puzzle.Lines(solution))
	}
	return report
}
