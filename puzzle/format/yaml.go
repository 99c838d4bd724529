package format

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// readYAML cuts the file into documents itself, so that each has a limit on its size and a bad one does not stop the rest.
func readYAML(text io.Reader, out *sink) {
	for text, err := range passages(text, isDocumentMarker) {
		var node *yaml.Node
		if err == nil {
			node, err = parseYAML(text, documentKeys)
		}
		if err != nil && !out.emit(nil, err) {
			return
		}
		if node == nil {
			continue
		}
		out.pending = append(out.pending, lostEndings(node, out.Name)...)
		if !readDocuments(node, wrapping{}, out) {
			return
		}
	}
}

// lostEndings warns of text such as `title: Book #2`, whose end YAML takes for a comment. A real one starts "# " and a word.
func lostEndings(node *yaml.Node, name string) (warnings []Warning) {
	textKeys := []string{"subtitle", "name", "text", "message", "blurb", "footer"}
	for i, child := range node.Content {
		warnings = append(warnings, lostEndings(child, name)...)
		if node.Kind != yaml.MappingNode || i%2 == 0 || child.Kind != yaml.ScalarNode || child.Style != 0 {
			continue
		}
		key, comment := keyName(node.Content[i-1]), cmp.Or(child.LineComment, node.Content[i-1].LineComment)
		if rest, ok := strings.CutPrefix(comment, "# "); (isMetaText(key) || slices.Contains(textKeys, key)) && len(comment) > 1 && (!ok || startsWithDigit(rest)) {
			warnings = append(warnings, Warning{Name: name, Line: child.Line,
				Message: fmt.Sprintf("the %s is only %s, because YAML takes %s for a comment: put quotes around the whole", key, quote(child.Value), quote(comment))})
		}
	}
	return warnings
}

// merge writes out the keys that "<<" brings into a mapping. Its own keys win, and then the earlier.
func merge(node *yaml.Node) {
	for _, child := range node.Content {
		merge(child) // an anchor comes before its aliases, so it is done by the time that they are met
	}
	if node.Kind != yaml.MappingNode {
		return
	}
	var own, merged []*yaml.Node
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		sources := pair[1:]
		if pair[1].Kind == yaml.SequenceNode {
			sources = pair[1].Content
		}
		if pair[0].Tag != "!!merge" || !every(sources, isMapping) {
			own, seen[keyName(pair[0])] = append(own, pair...), true
			continue
		}
		for _, source := range sources {
			merged = append(merged, resolve(source).Content...)
		}
	}
	for pair := range slices.Chunk(merged, 2) {
		if key := keyName(pair[0]); !seen[key] {
			own, seen[key] = append(own, pair...), true
		}
	}
	node.Content = own
}

func isMapping(node *yaml.Node) bool { return resolve(node).Kind == yaml.MappingNode }

func isDocumentMarker(line []byte) bool {
	isMarker := bytes.HasPrefix(line, []byte("---")) || bytes.HasPrefix(line, []byte("..."))
	return isMarker && (len(line) == 3 || line[3] == ' ' || line[3] == '\t')
}

// parseYAML returns the one document of a passage, with the file's line numbers, or nil if it is empty.
func parseYAML(text passage, keys []string) (*yaml.Node, error) {
	text = skipHeading(text, keys)
	if before, _, found := strings.Cut(text.text, undecoded); found {
		return nil, notUTF8(text.firstLine + strings.Count(before, "\n"))
	}
	if estimateNodes(text.text) > MaxValues {
		return nil, tooManyValues(text.firstLine)
	}
	var document, surplus yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text.text))
	err := decoder.Decode(&document)
	if err == nil {
		err = decoder.Decode(&surplus)
	}
	switch {
	case err == nil:
		return nil, errorAt(text.firstLine+surplus.Line-1, "a second document starts here: put --- on a line of its own above it")
	case err != io.EOF:
		return nil, syntaxError(err, text)
	case len(document.Content) == 0 || isNull(document.Content[0]):
		return nil, nil
	}
	settle(&document, text.firstLine-1)
	if expandedSize(&document, map[*yaml.Node]int{}) > mostExpanded {
		return nil, errorAt(text.firstLine, "the aliases (*name) stand for more than the limit of %d MB: write the values out", mostExpanded>>20)
	}
	merge(&document)
	return document.Content[0], nil
}

// estimateNodes counts nodes before they are made, since each takes a hundred times the room of its text.
func estimateNodes(text string) int {
	nodes, perComma := 0, 1
	for i := range len(text) - 1 {
		switch next := text[i+1]; text[i] {
		case '{':
			nodes, perComma = nodes+2, 2 // a key and a value
		case '[':
			nodes, perComma = nodes+1, 1
		case ',':
			nodes += perComma
		case ':', '?', '-':
			if next <= ' ' && text[i] == '-' {
				nodes++
			} else if next <= ' ' {
				nodes += 2
			}
		}
	}
	return nodes
}

// skipHeading passes over markers and directives, and over a title typed at the top of the file.
func skipHeading(text passage, keys []string) passage {
	atTop := text.firstLine == 1
	for {
		first, rest, _ := strings.Cut(text.text, "\n")
		first = strings.TrimSpace(first)
		word, _ := cutKeyword(first)
		isTitle := atTop && word != "" && !strings.Contains(first, ":") && !slices.Contains(keys, word)
		isFiller := first == "" || first == "---" || first == "..." || first[0] == '#' || first[0] == '%'
		if rest == "" && !isFiller || text.text == "" || !isTitle && !isFiller {
			return text
		}
		text.text = rest
		text.firstLine++
	}
}

// settle makes line numbers count from the top of the file. It also keeps a
// value that starts with '#', which YAML takes for a comment, from passing as a deliberate null.
func settle(node *yaml.Node, linesAbove int) {
	node.Line += linesAbove
	for i, child := range node.Content {
		settle(child, linesAbove)
		if node.Kind != yaml.MappingNode || i%2 == 0 || child.Tag != "!!null" || child.Value != "" {
			continue
		}
		if slices.Contains([]string{"solution", "givens", "board", "letters", "background"}, keyName(node.Content[i-1])) {
			child.Tag = "!!str"
		}
	}
}

// mostExpanded is more than any document within the limits comes to without aliases.
const mostExpanded = 30 << 20

const nodeSize = 4

// expandedSize measures a node with its aliases written out, in time linear in the node itself.
func expandedSize(node *yaml.Node, anchors map[*yaml.Node]int) int {
	if node.Kind == yaml.AliasNode {
		return anchors[node.Alias]
	}
	if node.Anchor != "" {
		anchors[node] = mostExpanded // what an alias within the node itself stands for
	}
	size := nodeSize + len(node.Value)
	for _, child := range node.Content {
		size = min(size+expandedSize(child, anchors), 2*mostExpanded)
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size
}

func syntaxError(err error, text passage) error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), text.firstLine
	if after, ok := strings.CutPrefix(message, "line "); ok {
		number, rest, _ := cutNumber(after)
		message, line = strings.TrimPrefix(rest, ": "), line+number-1
	}
	remedy := "check the indents, brackets and quotes here and just below"
	switch {
	case strings.Contains(text.text, "\n\t"):
		remedy = "indent with spaces, not tabs"
	case strings.Contains(text.text, ":\u00a0") || strings.Contains(text.text, "\n\u00a0"):
		remedy = "replace the no-break spaces with ordinary ones"
	case strings.Contains(message, "mapping values"):
		remedy = "put quotes around text that has a colon, and check the indents"
	}
	return errorAt(line, "this is not valid YAML (%s): %s", message[:min(len(message), 100)], remedy)
}

// writeYAML spells the file itself, since yaml.v3's encoder takes longer than making a puzzle does.
func writeYAML(w *Writer, p puzzle.Puzzle) {
	w.add("version: ", strconv.Itoa(Version), "\nkind: ", string(p.Kind()), "\n")
	for key, value := range metaValues(p.Metadata()) {
		if isMetaText(key) && !isPlainYAML(value) {
			value = quoteString(value)
		}
		w.add(key, ": ", value, "\n")
	}
	switch p := p.(type) {
	case *puzzle.Nonogram:
		writeYAMLPalette(w, p.Palette)
		writeYAMLClues(w, "rows", p.Rows, p.Palette)
		writeYAMLClues(w, "columns", p.Columns, p.Palette)
		writeYAMLGrid(w, "solution", p.Lines(p.Solution))
		writeYAMLGrid(w, "givens", p.Lines(someGivens(p.Givens)))
	case *puzzle.Knight:
		w.add("closed: ", strconv.FormatBool(p.Closed), "\n")
		writeYAMLBoard(w, "board", p.Board)
		writeYAMLBoard(w, "solution", p.Solution)
		writeYAMLGrid(w, "letters", letterRows(p))
	}
}

// isPlainYAML reports whether every YAML reader takes text without quotes for that very text.
func isPlainYAML(text string) bool {
	for i, r := range text {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && !strings.ContainsRune(" -.,'()/!&", r)) {
			return false
		}
	}
	reserved := []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
	return !strings.HasSuffix(text, " ") && !slices.Contains(reserved, strings.ToLower(text))
}

func writeYAMLPalette(w *Writer, palette puzzle.Palette) {
	before := "colors: {"
	for _, ink := range palette.Inks {
		letter := string(ink.Letter)
		if !isPlainYAML(letter) {
			letter = `"` + letter + `"`
		}
		w.add(before, letter, `: "#`, hexDigits(ink.Color), `"`)
		before = ", "
	}
	if palette.Colored() {
		w.add("}\n")
	}
	if hasBackground(palette) {
		w.add(`background: "#`, hexDigits(palette.Background), "\"\n")
	}
}

func writeYAMLClues(w *Writer, key string, clues []puzzle.Clue, palette puzzle.Palette) {
	w.add(key, ":\n")
	for _, clue := range clues {
		w.text = clueStyle{gap: ", "}.append(append(w.text, "  - ["...), clue, palette)
		w.add("]\n")
	}
}

func writeYAMLGrid(w *Writer, key string, rows []string) {
	if rows == nil {
		return
	}
	if slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsFunc(row, needsEscape) }) {
		w.add(key, ":\n")
		for _, row := range rows {
			w.add("  - ", quoteString(row), "\n")
		}
		return
	}
	w.add(key, ": |\n")
	for _, row := range rows {
		w.add("  ", row, "\n")
	}
}

// writeYAMLBoard aligns to the left, because YAML takes spaces before the first row for the indent of them all.
func writeYAMLBoard(w *Writer, key string, board *puzzle.Board) {
	if board != nil {
		w.add(key, ": |\n")
		boardStyle{indent: "  ", gap: ' ', width: stepDigits(board), alignLeft: true}.write(w, board)
	}
}
