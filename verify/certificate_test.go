package verify_test

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/drattest"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

func certify(t *testing.T, p puzzle.Puzzle) (report verify.Report, formula, proof string) {
	t.Helper()
	var texts [2]strings.Builder
	report, err := verify.Puzzle(t.Context(), p, verify.Options{NoGrade: true})
	if err := errors.Join(err, verify.Certify(t.Context(), p, report, &texts[0], &texts[1])); err != nil {
		t.Fatal(err)
	}
	return report, texts[0].String(), texts[1].String()
}

func TestCertifyVouchesOnlyForTheTruth(t *testing.T) {
	unique, multiple := fixture.Nonogram("XX.", "XXX"), fixture.Nonogram("X..", ".X.")
	_, formula, proof := certify(t, unique)
	parsed, err := drattest.Parse(formula)
	if err := errors.Join(err, parsed.Check(proof)); err != nil {
		t.Error(err)
	}
	for name, claim := range map[string]struct {
		p       puzzle.Puzzle
		verdict verify.Verdict
		answer  puzzle.Solution
	}{
		"one of two":       {multiple, verify.Unique, multiple.Solution},
		"another's answer": {unique, verify.Unique, multiple.Solution},
		"none":             {unique, verify.None, nil},
		"undecided":        {unique, verify.Undecided, nil},
		"knight":           {&puzzle.Knight{Board: fixture.Board(". .")}, verify.None, nil},
	} {
		report := verify.Report{Verdict: claim.verdict, Solutions: []puzzle.Solution{claim.answer}}
		if verify.Certify(t.Context(), claim.p, report, io.Discard, io.Discard) == nil {
			t.Errorf("%s was certified", name)
		}
	}
}

func TestDratTrimAcceptsTheCorpus(t *testing.T) {
	checker, dir := os.Getenv("PUZZLEPRESS_DRAT_TRIM"), t.TempDir()
	if checker == "" {
		t.Skip("PUZZLEPRESS_DRAT_TRIM is not set")
	}
	accepts := func(formula, proof string) bool {
		paths := []string{filepath.Join(dir, "formula"), filepath.Join(dir, "proof")}
		if err := errors.Join(os.WriteFile(paths[0], []byte(formula), 0o666), os.WriteFile(paths[1], []byte(proof), 0o666)); err != nil {
			t.Fatal(err)
		}
		output, _ := exec.Command(checker, paths...).Output()
		return strings.Contains(string(output), "s VERIFIED")
	}
	for path := range knownVerdicts(t, "proofs/", "domino/", "colour/") {
		puzzles, err := format.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		report, formula, proof := certify(t, puzzles[0])
		if !accepts(formula, proof) {
			t.Errorf("%s: the proof is rejected", path)
		}
		if report.Verdict != verify.Unique {
			continue
		}
		// With one cell of the answer changed, the clues still have a solution, so nothing refutes them.
		picture := report.Solutions[0].(*puzzle.Grid).Clone()
		picture.Cells[0] = 1 - min(picture.Cells[0], 1)
		var changed strings.Builder
		other := puzzle.NewNonogram(picture, puzzles[0].(*puzzle.Nonogram).Palette)
		if err := verify.Certify(t.Context(), other, verify.Report{Verdict: verify.Multiple}, &changed, nil); err != nil {
			t.Fatal(err)
		}
		if accepts(changed.String(), proof) {
			t.Errorf("%s: the proof is accepted with a clue changed", path)
		}
	}
}
