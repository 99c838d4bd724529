package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file turns a document of our own, parsed from YAML or from JSON, into a puzzle.

var (
	nonogramKeys = []string{"rows", "columns", "givens", "colors", "background"}
	knightKeys   = []string{"board", "closed", "letters"}
)

var documentKeys = slices.Concat([]string{"version", "kind", "solution"}, nonogramKeys, knightKeys, metaKeys)

// errIncomplete is wrapped by the error for a puzzle that lacks a key.
var errIncomplete = errors.New("the puzzle is incomplete")

func incomplete(message string) error { return &Error{Message: message, Err: errIncomplete} }

func readMeta(m *mapping) (meta puzzle.Meta) {
	for _, key := range metaKeys {
		if m.has(key) {
			m.failAt(key, setMeta(&meta, key, m.text(key)))
		}
	}
	return meta
}

func readDocument(m *mapping) (puzzle.Puzzle, error) {
	meta := readMeta(m)
	solution := gridLines(m, "solution")
	kind := readKind(m, nonogramKeys, knightKeys)
	if m.err != nil {
		return nil, m.err
	}
	var p puzzle.Puzzle
	if kind == puzzle.KindKnight || kind == "" && holdsSteps(solution) {
		p = readKnight(m, meta, solution)
	} else {
		p = readNonogram(m, meta, solution)
	}
	if m.err == nil {
		m.fail(p.Validate())
	}
	return p, locate(m.line, m.err)
}

// readKind returns the kind that is stated, or else the one whose keys are used, or "".
func readKind(m *mapping, nonogramKeys, knightKeys []string) puzzle.Kind {
	kind := puzzle.Kind(m.choice("kind", string(puzzle.KindNonogram), string(puzzle.KindKnight)))
	nonogramKey, knightKey := m.firstOf(nonogramKeys...), m.firstOf(knightKeys...)
	switch {
	case kind == "" && nonogramKey != "":
		kind = puzzle.KindNonogram
	case kind == "" && knightKey != "":
		kind = puzzle.KindKnight
	}
	switch {
	case kind == puzzle.KindNonogram && knightKey != "":
		m.failAt(knightKey, fmt.Errorf("%s is for knight puzzles, not nonograms: remove it, or change the kind", knightKey))
	case kind == puzzle.KindKnight && nonogramKey != "":
		m.failAt(nonogramKey, fmt.Errorf("%s is for nonograms, not knight puzzles: remove it, or change the kind", nonogramKey))
	}
	return kind
}

// gridLines returns the rows of a grid that is written as a block, or as a list of strings or of lists.
func gridLines(m *mapping, key string) []line {
	node := m.values[key]
	if node == nil {
		return nil
	}
	var lines []line
	for row := range (passage{text: node.Value, firstLine: node.Line}).lines() {
		if node.Style == yaml.LiteralStyle {
			row.number++
		} else {
			row.number = node.Line
		}
		if row.text != "" && len(lines) <= puzzle.MaxBoardSide {
			lines = append(lines, row)
		}
	}
	for i := 0; node.Kind == yaml.SequenceNode && i < len(node.Content) && m.err == nil; i++ {
		text, err := joinValues(node.Content[i])
		m.fail(err)
		lines = append(lines, line{node.Content[i].Line, text})
	}
	switch {
	case len(lines) == 0:
		m.failAt(key, fmt.Errorf("%s has no rows: write `%[1]s: |` and then the rows, indented", key))
	case len(lines) == 1 && node.Style&^yaml.FoldedStyle == 0 && node.Kind == yaml.ScalarNode:
		m.failAt(key, fmt.Errorf("the rows of %s would run together: write `%[1]s: |` and then the rows, indented", key))
	}
	return lines
}

// joinValues returns the text of a value, or of a list of values with spaces between them.
func joinValues(node *yaml.Node) (string, error) {
	items := []*yaml.Node{node}
	if resolve(node).Kind == yaml.SequenceNode {
		items = resolve(node).Content
	}
	var text strings.Builder
	for _, item := range items {
		switch value := resolve(item); {
		case value.Kind != yaml.ScalarNode:
			return "", errorAt(item.Line, "this is nested too deeply: a clue or a row is one flat list")
		case isNull(value) || strings.TrimSpace(value.Value) == "" && item != node:
			return "", errorAt(item.Line, "a value is missing: write [] for an empty clue, and put quotes around a row that starts with #")
		default:
			text.WriteString(value.Value)
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String()), nil
}
