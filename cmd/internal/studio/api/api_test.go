package api

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
)

// resultOf does a job, given the names and contents of its files in turn.
func resultOf[Result any](t *testing.T, job, request string, named ...string) (result Result) {
	t.Helper()
	files := Files{"request.json": {Data: []byte(request)}}
	for pair := range slices.Chunk(named, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	var answer bytes.Buffer
	Answer(t.Context(), &answer, job, files)
	lines := bytes.Split(bytes.TrimSpace(answer.Bytes()), []byte("\n"))
	last := struct{ Result *Result }{&result}
	if err := json.Unmarshal(lines[len(lines)-1], &last); err != nil || bytes.Contains(answer.Bytes(), []byte(`{"error":`)) {
		t.Fatalf("%s: got %.300s, %v", job, &answer, err)
	}
	return result
}

func TestRepairAndAdviceLeaveLockedCellsAlone(t *testing.T) {
	drawing := []string{"X.", ".X"}
	for locked, lock := range []string{"XX\n..", "..\nXX"} {
		files := []string{puzzlesName, `{"solution": ["X.", ".X"]}`, lockName, lock}
		repaired := resultOf[[]struct{ Solution []string }](t, "repair", "{}", files...)[0].Solution
		if repaired[locked] != drawing[locked] || slices.Equal(repaired, drawing) {
			t.Errorf("with row %d locked, repair gives %q", locked+1, repaired)
		}
		advice := resultOf[[]press.Suggestion](t, "suggest", `{"count": 4}`, files...)
		if len(advice) == 0 || slices.ContainsFunc(advice, func(s press.Suggestion) bool { return s.Row == locked+1 }) {
			t.Errorf("with row %d locked, the advice is %+v", locked+1, advice)
		}
	}
}

func TestASheetHasAnswersOnlyIfTheyAreWanted(t *testing.T) {
	files := []string{recipeName, "sections: [{kind: nonogram}]", puzzlesName, `{"solution": ["XX", "X."]}`}
	with := resultOf[printed](t, "sheet", `{"format": "svg", "first": 1, "count": 5}`, files...)
	if with.Pages != 2 || len(with.Documents) != 1 || !bytes.Contains(with.Documents[0].Data, []byte("Answers")) {
		t.Errorf("%d pages, and %d from the second on, want 2 and the answers", with.Pages, len(with.Documents))
	}
	if without := resultOf[printed](t, "sheet", `{"format": "pdf", "no_answers": true}`, files...); without.Pages != 1 {
		t.Errorf("%d pages without answers, want 1", without.Pages)
	}
}

func TestAMissingGlyphIsBlamedOnTheFieldThatHoldsIt(t *testing.T) {
	var answer bytes.Buffer
	Answer(t.Context(), &answer, "sheet", Files{
		"request.json": {Data: []byte(`{"format": "svg"}`)},
		recipeName:     {Data: []byte("title: 猫\nsections: [{kind: nonogram}]")},
		puzzlesName:    {Data: []byte(`{"solution": ["XX", "X."]}`)},
	})
	if !bytes.Contains(answer.Bytes(), []byte(`"key":"title"`)) || !bytes.Contains(answer.Bytes(), []byte("remove it, or choose a font")) {
		t.Errorf("got %s", &answer)
	}
}

func TestASeedSurvivesThePages(t *testing.T) {
	const recipe, seed = "seed: 18446744073709551615\nsections: [{kind: knight, size: 5}]", "18446744073709551615"
	made := resultOf[json.RawMessage](t, "generate", "{}", recipeName, recipe)
	saved := resultOf[[]document](t, "save", `{"format": "yaml"}`, puzzlesName, string(made))[0].Data
	if !bytes.Contains(made, []byte(`"`+seed+`"`)) || !bytes.Contains(saved, []byte("seed: "+seed)) {
		t.Errorf("the pages get %s, and save\n%s", made, saved)
	}
}

func TestAReopenedRecipeKeepsItsValuesAsTyped(t *testing.T) {
	const recipe = "title: 007\nsubtitle: 2027-01-31\nseed: 18446744073709551557\nhints: true\nsections: [{kind: nonogram, count: 3}]"
	got := resultOf[json.RawMessage](t, "recipe", "{}", recipeName, recipe)
	for _, want := range []string{`"title":"007"`, `"subtitle":"2027-01-31"`, `"seed":"18446744073709551557"`, `"hints":true`, `"count":3`} {
		if !bytes.Contains(got, []byte(want)) {
			t.Errorf("there is no %s in %s", want, got)
		}
	}
}
