package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

func TestWrongWitnessesAreCaught(t *testing.T) {
	paths, err := writeTurned(filepath.Join(t.TempDir(), "set"), []trial{{puzzle: cluesOf(fixture.Nonogram("X.", ".X"))}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	down, up, wrong := []string{"X.", ".X"}, []string{".X", "X."}, []string{"X.", "X."}
	for name, c := range map[string]struct {
		solutions [][]string
		right     bool
	}{
		"both": {[][]string{down, up}, true}, "one": {[][]string{down}, false},
		"twice": {[][]string{down, down}, false}, "broken": {[][]string{down, wrong}, false},
	} {
		if err := (answer{File: paths[0], Verdict: verify.Multiple, Solutions: c.solutions}).checkWitnesses(); (err == nil) != c.right {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestOnlyDecidedVerdictsMustAgree(t *testing.T) {
	known := verdicts{"a": verify.Unique}
	if known.agree("a", "peer", verify.Undecided) != nil || known.agree("a", "peer", verify.Unique) != nil || known.agree("a", "peer", verify.None) == nil {
		t.Error("verdicts are compared wrongly")
	}
}

func TestPeersVerdicts(t *testing.T) {
	for output, want := range map[string]verify.Verdict{
		"none\n": verify.None, "multiple\n": verify.Multiple, "A title\nunique logical\n": verify.Unique, "crashed": "",
	} {
		if got, _ := peerVerdict(timing{output: output}); got != want {
			t.Errorf("%q is read as %q, want %q", output, got, want)
		}
	}
}

func TestSetsAreWrittenTurnedAndWithoutSolutions(t *testing.T) {
	trials, err := loadSet(t.Context(), "random:3:6:2:0.5:1")
	if err != nil {
		t.Fatal(err)
	}
	paths, err := writeTurned(filepath.Join(t.TempDir(), "set"), trials, puzzle.Transpose)
	if err != nil || len(paths) != 3 || !strings.HasSuffix(paths[0], ".xml") {
		t.Fatalf("got %v, %v", paths, err)
	}
	read, err := format.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	n, original := read[0].(*puzzle.Nonogram), trials[0].puzzle
	if n.Solution != nil || n.Fingerprint() != original.Fingerprint() || n.Rows[0].MinLength() != original.Columns[0].MinLength() {
		t.Errorf("wrote %+v for %+v", n, original)
	}
}

func TestFreshProofsAreUnique(t *testing.T) {
	for _, operand := range []string{"proofs:10:10:1:0.3:1", "proofs:10:10:2:0.3:1"} {
		trials, err := loadSet(t.Context(), operand)
		if err != nil || len(trials) != 10 {
			t.Fatalf("%s: got %d puzzles, %v", operand, len(trials), err)
		}
		for _, trial := range trials {
			if report, err := verify.Puzzle(t.Context(), trial.puzzle, verify.Options{NoGrade: true}); err != nil || report.Verdict != verify.Unique {
				t.Errorf("%s is %s: %v", trial.name, report.Verdict, err)
			}
		}
	}
}
