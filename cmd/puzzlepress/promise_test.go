package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A later release may add keys, and refine scores, counters and wording. Everything else in a report stays.
func TestVersion1ReportsKeepTheirKeys(t *testing.T) {
	mayChange := []string{"score", "difficulty", "reason", "error", "effort"}
	command := exec.Command("puzzlepress", "verify", "--json", "puzzles.yaml", "broken.non")
	command.Dir = "testdata/v1"
	output, _ := command.Output()
	got, want := slices.Collect(strings.Lines(string(output))), slices.Collect(strings.Lines(readPage(t, "testdata/v1/reports.jsonl")))
	if len(got) != len(want) {
		t.Fatalf("got %d reports, want %d", len(got), len(want))
	}
	for i := range want {
		var now, promised map[string]json.RawMessage
		if json.Unmarshal([]byte(got[i]), &now) != nil || json.Unmarshal([]byte(want[i]), &promised) != nil {
			t.Fatalf("report %d is not a JSON object: %s", i+1, got[i])
		}
		for key, value := range promised {
			if now[key] == nil || !slices.Contains(mayChange, key) && string(now[key]) != string(value) {
				t.Errorf("report %d: %s is %s, want %s", i+1, key, now[key], value)
			}
		}
	}
}

func TestVersion1FlagsStay(t *testing.T) {
	commands := newProgram().app().Commands
	for line := range strings.Lines(readPage(t, "testdata/v1/flags.txt")) {
		words := strings.Fields(line)
		command, depth := findCommand(commands, words)
		if command == nil {
			t.Errorf("the command of %q is gone", line)
			continue
		}
		for _, flag := range words[depth:] {
			if !slices.Contains(flagNames(command), strings.TrimLeft(flag, "-")) {
				t.Errorf("%s has lost %s", command.Name, flag)
			}
		}
	}
}

// The folder has a recipe with a publisher's keys, its kept puzzles, and a words file with every key but the titles.
func TestAKeptBookIsPrintedAgain(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1/book")); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("puzzlepress", "book", "recipe.yaml", "-o", "book.pdf")
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "6 kept in kept.yaml, and 0 new") {
		t.Errorf("got %v:\n%s", err, output)
	}
}
