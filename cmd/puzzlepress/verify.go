package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

type verifyCommand struct {
	*program
	judge
	explainer
	in   input
	path string
	json bool
}

func (p *program) verifyCommand() *cli.Command {
	v := &verifyCommand{program: p}
	return &cli.Command{
		Name:      "verify",
		Usage:     "say whether each puzzle has exactly one solution, and grade it",
		ArgsUsage: "FILE...",
		Description: describe(`The verdict is unique, multiple (two solutions are shown, with * where they differ), none, or undecided.
It also checks a stored solution, and a finished tour. Exits 0 only if every puzzle is unique.
To mend an ambiguous drawing, use repair.`,
			"verify examples/puzzles/teapot.yaml", "verify examples/puzzles --json", "verify examples/drawing.txt --explain why.png  # exits 1"),
		Flags: slices.Concat([]cli.Flag{
			switchFlag("json", "write one JSON object for each puzzle", &v.json),
			textFlag("explain", "draw the ambiguous squares, or where direct logic stalls, in the picture `OUT`", &v.explainer.path),
			switchFlag("no-grade", "leave out the grade", &v.options.NoGrade),
			timeoutFlag(&v.timeout), jobsFlag(&v.jobs), engineFlag(&v.options.Engine),
			outputFlag("write the verdicts to `FILE`, as JSON if it ends in .json", &v.path),
		}, v.in.flags()),
		Action: v.run,
	}
}

func (v *verifyCommand) run(c *cli.Context) error {
	all, err := v.gather(c, v.in)
	if err != nil {
		return err
	}
	if _, err := render.FormatForPath(v.path); err == nil {
		return fmt.Errorf("%s: -o takes the verdicts, as text or .json: for a picture use --explain", v.path)
	}
	if named, _ := format.ForPath(v.path); named == format.JSON || strings.HasSuffix(v.path, ".jsonl") {
		v.json = true
	}
	to, err := v.openDestination(v.path)
	if err != nil {
		return err
	}
	if err := v.explainer.open(v.program); err != nil {
		return err
	}
	w, err := to.next()
	if err != nil {
		return err
	}
	var tally summary
	for j := range v.judgeAll(c.Context, all) {
		if err := v.report(c.Context, w, j); err != nil {
			return err
		}
		if err := to.flush(); err != nil {
			return err
		}
		if !j.only || all.hasFolder {
			tally.add(j)
			v.showProgress("verifying", tally.total, 0)
		}
	}
	v.stopProgress()
	for _, line := range tally.lines() {
		v.note(line)
	}
	return nil
}

func (v *verifyCommand) report(ctx context.Context, w io.Writer, j judged) error {
	if v.json {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(newJSONReport(j)); err != nil {
			return err
		}
	}
	if j.err != nil {
		v.fail(j.err)
		return nil
	}
	v.worsen(statusOfReport(j.report))
	if !v.json {
		writeVerdict(w, j)
	}
	ctx, cancel := v.timeout.start(ctx)
	defer cancel()
	return v.tolerate(j.entry, v.explainer.draw(ctx, j))
}

func writeVerdict(w io.Writer, j judged) {
	fmt.Fprintln(w, terminal.Safe(j.name()+": "+j.report.String()))
	if j.report.Verdict == verify.Multiple {
		for _, line := range terminal.Compare(j.puzzle, j.report.Solutions[0], j.report.Solutions[1]) {
			fmt.Fprintln(w, "  "+line)
		}
	}
}

// jsonReport is one line of verify --json. Scripts depend on its keys.
type jsonReport struct {
	File       string            `json:"file"`
	Index      int               `json:"index,omitempty"`
	Error      string            `json:"error,omitempty"`
	Kind       puzzle.Kind       `json:"kind,omitempty"`
	Verdict    verify.Verdict    `json:"verdict,omitempty"`
	Reason     string            `json:"reason,omitempty"`
	Logic      puzzle.Logic      `json:"logic,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	Score      *float64          `json:"score,omitempty"`
	Stored     verify.Stored     `json:"stored,omitempty"`
	Solutions  [][]string        `json:"solutions,omitempty"`
	Effort     solve.Effort      `json:"effort,omitzero"`
}

func newJSONReport(j judged) jsonReport {
	if j.err != nil {
		failure := jsonReport{File: j.file, Error: j.err.Detail() + remedy(j.err)}
		if !j.alone {
			failure.Index = j.index
		}
		return failure
	}
	r := j.report
	report := jsonReport{
		File: j.file, Index: j.index, Kind: j.puzzle.Kind(), Verdict: r.Verdict, Reason: r.Reason,
		Logic: r.Grade.Logic, Difficulty: r.Grade.Difficulty, Stored: r.Stored, Effort: r.Effort,
	}
	if r.Grade.Logic != "" {
		report.Score = &r.Grade.Score
	}
	for _, solution := range r.Solutions {
		report.Solutions = append(report.Solutions, j.puzzle.Lines(solution))
	}
	return report
}
