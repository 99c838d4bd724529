package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// answer is one line of puzzlepress verify --json.
type answer struct {
	File      string
	Error     string
	Verdict   verify.Verdict
	Logic     puzzle.Logic
	Solutions [][]string
	Effort    solve.Effort
}

func parseAnswers(output string, want int) ([]answer, error) {
	var answers []answer
	for line := range strings.Lines(output) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			return nil, err
		}
		if a.Error != "" {
			return nil, fmt.Errorf("%s: %s", a.File, a.Error)
		}
		answers = append(answers, a)
	}
	if len(answers) != want {
		return nil, fmt.Errorf("puzzlepress gave %d answers to %d puzzles", len(answers), want)
	}
	return answers, nil
}

// checkWitnesses holds the solutions shown against the clues in the answer's file.
func (a answer) checkWitnesses() error {
	want := map[verify.Verdict]int{verify.Unique: 1, verify.Multiple: 2}[a.Verdict]
	if len(a.Solutions) != want || want == 2 && slices.Equal(a.Solutions[0], a.Solutions[1]) {
		return fmt.Errorf("%s needs %d different solutions", a.Verdict, want)
	}
	puzzles, err := format.ReadFile(a.File)
	if err != nil {
		return err
	}
	n, isNonogram := puzzles[0].(*puzzle.Nonogram)
	if !isNonogram {
		return errors.New("the file holds no nonogram")
	}
	var symbols []byte
	for cell := range n.Palette.InkCount() + 1 {
		symbols = append(symbols, n.Palette.Symbol(puzzle.Cell(cell)))
	}
	for _, rows := range a.Solutions {
		grid := &puzzle.Grid{Width: len(n.Columns), Height: len(rows)}
		for _, symbol := range []byte(strings.Join(rows, "")) {
			grid.Cells = append(grid.Cells, puzzle.Cell(bytes.IndexByte(symbols, symbol)))
		}
		if err := n.Check(grid); err != nil {
			return err
		}
	}
	return nil
}

// peerVerdict reads the last line of nonsat, or of pbnsolve -u -b.
func peerVerdict(t timing) (verify.Verdict, error) {
	output := strings.TrimSpace(t.output)
	switch last := output[strings.LastIndexByte(output, '\n')+1:]; {
	case t.capped || strings.Contains(last, "timeout") || strings.Contains(last, "stalled"):
		return verify.Undecided, nil
	case strings.HasPrefix(last, "unique"):
		return verify.Unique, nil
	case strings.HasPrefix(last, "multiple"):
		return verify.Multiple, nil
	case last == "none" || strings.HasPrefix(last, "contradiction"):
		return verify.None, nil
	}
	return "", fmt.Errorf("the peer said %q, which is no verdict", output)
}

// verdicts holds what is known of each puzzle: from a table, from a peer, or from another turn.
type verdicts map[string]verify.Verdict

// readVerdicts reads lines of a puzzle's name, as FOLDER/FILE, and its verdict.
func readVerdicts(path string) (verdicts, error) {
	known := verdicts{}
	if path == "" {
		return known, nil
	}
	table, err := os.ReadFile(path)
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 1 {
			known[fields[0]] = verify.Verdict(fields[1])
		}
	}
	return known, err
}

// agree records a verdict on a puzzle, unless it contradicts an earlier one.
func (known verdicts) agree(name, who string, verdict verify.Verdict) error {
	if verdict == verify.Undecided {
		return nil
	}
	if earlier, ok := known[name]; ok && earlier != verdict {
		return fmt.Errorf("%s says %s, but it was %s", who, verdict, earlier)
	}
	known[name] = verdict
	return nil
}
