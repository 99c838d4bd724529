package verify_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

// knownVerdicts returns the verdict of each nonogram in the corpus whose name has one of the prefixes.
func knownVerdicts(t *testing.T, prefixes ...string) map[string]verify.Verdict {
	table, err := os.ReadFile(fixture.Corpus(t, "nonograms", "verdicts.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	verdicts := map[string]verify.Verdict{}
	for line := range strings.Lines(string(table)) {
		fields := strings.Fields(line)
		for _, prefix := range prefixes {
			path := fixture.Corpus(t, "nonograms", fields[0])
			// The table also lists survey puzzles that may not be passed on.
			if _, err := os.Stat(path); err == nil && strings.HasPrefix(fields[0], prefix) {
				verdicts[path] = verify.Verdict(fields[1])
			}
		}
	}
	return verdicts
}

func checkVerdicts(t *testing.T, verdicts map[string]verify.Verdict) {
	if len(verdicts) == 0 {
		t.Fatal("the corpus holds none of the puzzles")
	}
	for path, want := range verdicts {
		puzzles, err := format.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		report, err := verify.Puzzle(t.Context(), puzzles[0].WithAnswer(nil), verify.Options{NoGrade: true})
		if err != nil || report.Verdict != want {
			t.Errorf("%s: got %s, %v; want %s", path, report.Verdict, err, want)
		}
	}
}

func TestCorpus(t *testing.T) {
	verdicts := knownVerdicts(t, "survey/webpbn", "random30/r0", "proofs/p00", "proofs/p39", "domino/dom_0")
	for pattern, verdict := range map[string]verify.Verdict{
		"nonograms/colour/*": verify.Unique, "knights/minimal/*": verify.Unique, "knights/published/tour-*": verify.Unique,
		"knights/published/rosetta-*": verify.Multiple, "cases/knight-*": verify.None, "cases/totals-*": verify.None,
		"cases/clue-too-long.non": verify.None, "cases/colour-*": verify.Unique, "cases/word-boundary.non": verify.Unique,
	} {
		paths, _ := filepath.Glob(fixture.Corpus(t, pattern))
		if len(paths) == 0 {
			t.Errorf("no file matches %s", pattern)
		}
		for _, path := range paths {
			verdicts[path] = verdict
		}
	}
	checkVerdicts(t, verdicts)
}

func TestWholeCorpus(t *testing.T) {
	fixture.Long(t)
	checkVerdicts(t, knownVerdicts(t, "survey/webpbn", "survey/knotty", "random", "proofs", "tournament", "domino"))
}
