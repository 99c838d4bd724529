package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

// mapping reads the keys of a puzzle, a recipe or a section. It keeps the first
// error, so that a caller can read every key and check once.
//
// Values are read from their text, because yaml.v3 would turn 1.5 into 1 and
// 010 into 8. parseYAML has already bounded what aliases can stand for.
type mapping struct {
	line   int
	lines  map[string]int
	values map[string]*yaml.Node
	err    error
	out    *sink // takes a puzzle's warnings
}

// readMapping refuses a key that is not known or is given twice. A key whose value is null counts as absent.
func readMapping(node *yaml.Node, what string, known []string) *mapping {
	node = resolve(node)
	m := &mapping{line: node.Line, lines: map[string]int{}, values: map[string]*yaml.Node{}}
	if node.Kind != yaml.MappingNode {
		m.err = errorAt(node.Line, "%s must be a set of keys, each with a colon and a value, such as `title: Cats`", what)
		return m
	}
	for pair := range slices.Chunk(node.Content, 2) {
		key, line := keyName(pair[0]), pair[0].Line
		switch {
		case !slices.Contains(known, key) && pair[1].Anchor != "": // it is there to be referred to
		case !slices.Contains(known, key):
			m.fail(locate(line, unknownKey(resolve(pair[0]).Value, known)))
		case m.lines[key] != 0:
			m.fail(errorAt(line, "the key %s is given twice, first on line %d: remove one, or start a new entry", key, m.lines[key]))
		case !isNull(pair[1]):
			m.values[key] = resolve(pair[1])
		}
		m.lines[key] = line
	}
	return m
}

type entry struct{ key, value *yaml.Node }

func entriesOf(mapping *yaml.Node) (entries []entry) {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		entries = append(entries, entry{resolve(mapping.Content[i]), resolve(mapping.Content[i+1])})
	}
	return entries
}

func scalar(text string, line int) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text, Line: line}
}

func keyName(key *yaml.Node) string { return strings.ToLower(strings.TrimSpace(resolve(key).Value)) }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return resolve(node).Tag == "!!null" }

func (m *mapping) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

// failAt records an error, which may be nil, on the line of a key.
func (m *mapping) failAt(key string, err error) {
	if err != nil {
		keyed := asError(err)
		keyed.Key = key
		m.fail(locate(m.lines[key], keyed))
	}
}

func (m *mapping) has(key string) bool { return m.values[key] != nil }

// firstOf returns the first of keys that is present, or "".
func (m *mapping) firstOf(keys ...string) string {
	if i := slices.IndexFunc(keys, m.has); i >= 0 {
		return keys[i]
	}
	return ""
}

func (m *mapping) text(key string) string {
	node := m.values[key]
	if node == nil {
		return ""
	}
	if node.Kind != yaml.ScalarNode {
		m.failAt(key, fmt.Errorf("%s must be one value, not a list: put quotes around it if it is text", key))
	}
	return node.Value
}

// word returns a value in lower case, without white space around it.
func (m *mapping) word(key string) string { return strings.ToLower(strings.TrimSpace(m.text(key))) }

// choice returns one of the choices, or "" if the key is absent.
func (m *mapping) choice(key string, choices ...string) string {
	word := m.word(key)
	if m.has(key) && !slices.Contains(choices, word) {
		m.failAt(key, fmt.Errorf("%s is %s, but it must be %s", key, quote(m.text(key)), words.OneOf(choices)))
	}
	return word
}

func (m *mapping) flag(key string) bool {
	switch m.word(key) {
	case "true", "yes", "on", "y", "1":
		return true
	case "false", "no", "off", "n", "0":
		return false
	}
	m.choice(key, "true", "false")
	return false
}

// number returns a whole number from 1 to most, or 0 if the key is absent.
func (m *mapping) number(key string, most int) int {
	number, ok := wholeNumber(strings.TrimSuffix(m.word(key), ".0"))
	if m.has(key) && (!ok || number < 1 || number > most) {
		m.failAt(key, fmt.Errorf("%s is %s, but it must be a whole number from 1 to %d", key, quote(m.text(key)), most))
	}
	return number
}

// checkVersion comes before any other check, since a newer file may have keys that are new too.
func checkVersion(node *yaml.Node) error {
	for _, e := range entriesOf(node) {
		if keyName(e.key) != "version" || isNull(e.value) {
			continue
		}
		text, line := e.value.Value, e.key.Line
		switch version, rest, _ := cutNumber(strings.TrimSpace(text)); {
		case version > Version:
			return errorAt(line, "the file is version %s, but this release reads only version %d: use a newer Puzzlepress", quote(text), Version)
		case version < 1 || rest != "" && rest != ".0":
			return errorAt(line, "the version is %s, but it must be %d", quote(text), Version)
		}
	}
	return nil
}

func unknownKey(key string, known []string) error {
	if key == "sections" {
		return errors.New("this looks like a book recipe, not a puzzle: it has sections")
	}
	word := strings.ToLower(key[:min(len(key), longestWorthComparing)])
	nearest := nearestKey(word, known)
	if editDistance(word, nearest) <= max(len(nearest)/2, 2) {
		return fmt.Errorf("unknown key %s: did you mean %s?", quote(key), nearest)
	}
	return fmt.Errorf("unknown key %s: use %s", quote(key), words.OneOf(known))
}

const longestWorthComparing = 40

func nearestKey(word string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int { return editDistance(word, a) - editDistance(word, b) })
}

// isNearMiss reports whether a word is a slip of the fingers from a known key, and so hardly a key of its own.
func isNearMiss(word string, known []string) bool {
	if len(word) > longestWorthComparing || slices.Contains(known, word) {
		return false
	}
	return slices.ContainsFunc(known, func(key string) bool {
		most := 1 + len(key)/7
		return len(key) > 2 && max(len(key)-len(word), len(word)-len(key)) <= most && editDistance(word, key) <= most
	})
}

// editDistance counts the letters to add, remove or change, and the pairs to swap, to turn a into b.
func editDistance(a, b string) int {
	width := len(b) + 1
	d := make([]int, (len(a)+1)*width)
	for at := range d {
		i, j := at/width, at%width
		if i == 0 || j == 0 {
			d[at] = i + j
			continue
		}
		d[at] = 1 + min(d[at-1], d[at-width], d[at-width-1])
		if a[i-1] == b[j-1] {
			d[at] = d[at-width-1]
		} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
			d[at] = min(d[at], 1+d[at-2*width-2])
		}
	}
	return d[len(d)-1]
}
