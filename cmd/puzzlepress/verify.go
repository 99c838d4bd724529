package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

type verifyCommand struct {
	*program
	explainer
	options      verify.Options
	in           section.Reading
	path         string
	json         bool
	showMap      bool
	certificates press.Certificates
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
			"verify examples/puzzles/teapot.yaml", "verify examples/puzzles --json", "verify examples/drawing.txt --map --explain why.png  # exits 1"),
		Flags: slices.Concat([]cli.Flag{
			switchFlag("json", "write one JSON object for each puzzle", &v.json),
			switchFlag("map", "mark every square that differs between solutions (*), or is beyond direct logic (+)", &v.showMap),
			textFlag("explain", "draw that map in the picture `OUT`", &v.explainer.path),
			textFlag("certificate", "write each nonogram's formula and proof, for an outside checker, into the folder `DIR`; knight puzzles have none", &v.certificates.Folder),
			switchFlag("no-grade", "leave out the grade, and the count of open squares", &v.options.NoGrade),
			p.timeoutFlag(), p.jobsFlag(), engineFlag(&v.options.Engine),
			outputFlag("write the verdicts to `FILE`, as JSON if it ends in .json", &v.path),
		}, readingFlags(&v.in)),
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
	if isJSONPath(v.path) {
		v.json = true
	}
	to, err := v.openDestination(v.path)
	if err != nil {
		return err
	}
	if err := v.explainer.open(v.program); err != nil {
		return err
	}
	if err := v.openCertificates(); err != nil {
		return err
	}
	w, err := to.next()
	if err != nil {
		return err
	}
	v.options.Map = v.showMap || v.explainer.path != ""
	var tally press.Summary
	for j := range v.press.Judge(c.Context, all.Entries(), v.options) {
		if err := v.report(c.Context, w, j); err != nil {
			return err
		}
		if err := to.flush(); err != nil {
			return err
		}
		if !j.Only || all.HasFolder {
			tally.Add(j)
			v.showProgress("verifying", tally.Total, 0)
		}
	}
	v.stopProgress()
	for line := range tally.Lines {
		v.note(line)
	}
	return nil
}

func (v *verifyCommand) report(ctx context.Context, w io.Writer, j section.Judged) error {
	certificate, explained := v.certify(ctx, j), j
	if !v.showMap {
		j.Report.Map = nil
	}
	if v.json {
		report := press.NewReport(j)
		report.Certificate = certificate
		if j.Err != nil {
			report.Error += remedy(j.Err)
		}
		if err := writeReport(w, report); err != nil {
			return err
		}
	}
	if j.Err != nil {
		v.fail(j.Err)
		return nil
	}
	v.worsen(statusOfReport(j.Report))
	if !v.json {
		writeVerdict(w, j)
		writeCertificate(w, certificate)
	}
	return v.tolerate(j.Entry, v.explainer.draw(ctx, explained))
}

// writeReport writes the solutions a row at a time, since package json would hold several copies of a large tour.
func writeReport(w io.Writer, report press.Report) error {
	solutions := report.Solutions
	if len(solutions) == 0 {
		return terminal.WriteJSON(w, report)
	}
	const key = `"solutions":[`
	var rest strings.Builder
	report.Solutions = [][]string{{}}
	if err := terminal.WriteJSON(&rest, report); err != nil {
		return err
	}
	text, end, _ := strings.Cut(rest.String(), key+"[]")
	text += key
	var line []byte
	for _, rows := range solutions {
		text += "["
		for _, row := range rows {
			line = append(append(append(append(line[:0], text...), '"'), row...), '"') // a row has only letters, digits, dots and spaces
			w.Write(line)
			text = ","
		}
		text = "],"
	}
	_, err := io.WriteString(w, "]"+end) // the writer is a buffer, which keeps its first error
	return err
}

func writeVerdict(w io.Writer, j section.Judged) {
	fmt.Fprintln(w, terminal.Safe(j.Name()+": "+j.Report.String()))
	if m := j.Report.Map; m != nil {
		for _, line := range append(m.Lines(), press.Legend(m)...) {
			fmt.Fprintln(w, "  "+line)
		}
	} else if j.Report.Verdict == verify.Multiple {
		for line := range terminal.Compare(j.Puzzle, j.Report.Solutions[0], j.Report.Solutions[1]) {
			fmt.Fprintln(w, "  "+line)
		}
	}
}
