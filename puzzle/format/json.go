package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// readJSON reads any run of values, which covers one array, one object, and one
// object on each line. Of an array of objects it holds only one at a time.
func readJSON(text io.Reader, out *sink) {
	r := jsonReader{meter: meter{text: text}, out: out}
	r.decoder = json.NewDecoder(&r.meter)
	r.decoder.UseNumber()
	inArray, isFirst := false, false
	for {
		r.meter.startPuzzle()
		r.values = 0
		token, err := r.decoder.Token()
		if err == io.EOF && !inArray {
			return
		}
		if token == json.Delim('[') && !inArray || token == json.Delim(']') {
			inArray, isFirst = !inArray, !inArray
			continue
		}
		var node *yaml.Node
		if err == nil {
			node, err = r.node(token, 1)
		}
		if err == nil && isFirst && node.Kind != yaml.MappingNode {
			node, inArray = &yaml.Node{Kind: yaml.SequenceNode, Line: node.Line, Content: []*yaml.Node{node}}, false
			err = r.fill(node, 1)
		}
		isFirst = false
		if err == nil && node.Kind == yaml.ScalarNode {
			err = errors.New("a JSON puzzle file must hold grids, or objects with keys such as rows and columns")
		}
		if err != nil {
			if err != errEnough {
				out.emit(nil, r.explain(err))
			}
			return
		}
		if !readDocuments(node, wrapping{}, out) {
			return
		}
	}
}

// jsonReader builds the nodes that YAML would, so that one reader serves both.
type jsonReader struct {
	meter   meter
	decoder *json.Decoder
	values  int
	root    *yaml.Node // the outermost value that is being read
	out     *sink
}

func (r *jsonReader) line() int { return r.meter.lineAt(r.decoder.InputOffset()) }

// node reads the value that starts with a token.
func (r *jsonReader) node(token json.Token, depth int) (*yaml.Node, error) {
	node := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Line: r.line()}
	r.values++
	if r.values > MaxValues {
		return nil, tooManyValues(node.Line)
	}
	if r.meter.undecoded {
		return nil, notUTF8(node.Line)
	}
	switch token := token.(type) {
	case nil:
		node.Tag = "!!null"
	case json.Delim:
		node.Kind = yaml.SequenceNode
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		if depth == 1 {
			r.root = node
		}
		return node, r.fill(node, depth)
	case json.Number:
		node.Value = string(token)
	default:
		node.Value = fmt.Sprint(token)
	}
	return node, nil
}

// fill reads the members of an array or an object, and its closing bracket.
func (r *jsonReader) fill(parent *yaml.Node, depth int) error {
	if depth > MaxNesting {
		return tooDeep(parent.Line)
	}
	for {
		token, err := r.decoder.Token()
		if err != nil || token == json.Delim(']') || token == json.Delim('}') {
			return err
		}
		child, err := r.node(token, depth+1)
		if err != nil {
			return err
		}
		if depth == 2 && parent.Kind == yaml.SequenceNode && r.isHalfFull() && !r.emitEarly(parent, child) {
			return errEnough
		}
		parent.Content = append(parent.Content, child)
	}
}

var errEnough = errors.New("no more puzzles are wanted")

func (r *jsonReader) isHalfFull() bool {
	return r.values > MaxValues/2 || r.meter.puzzleSize > MaxPuzzleBytes/2
}

// emitEarly lets {"puzzles": [...]} hold any number. If a list's next item is a puzzle, it emits
// and forgets those read so far. It reports whether more are wanted.
func (r *jsonReader) emitEarly(list, next *yaml.Node) bool {
	if r.root.Kind != yaml.MappingNode || next.Kind != yaml.MappingNode || len(list.Content) == 0 || !holdsPuzzle(next, 1) {
		return true
	}
	sofar := &yaml.Node{Kind: yaml.MappingNode, Line: r.root.Line, Content: append(slices.Clip(r.root.Content), list)}
	wanted := readDocuments(sofar, wrapping{}, r.out)
	r.root.Content, list.Content = nil, nil
	for _, e := range entriesOf(sofar) {
		if e.value == list {
			r.root.Content = append(r.root.Content, e.key)
		} else if slices.Contains(creditKeys, keyName(e.key)) {
			r.root.Content = append(r.root.Content, e.key, e.value)
		}
	}
	r.values = 0
	r.meter.startPuzzle()
	return wanted
}

func (r *jsonReader) explain(err error) error {
	if err == io.EOF || errors.Is(err, io.ErrUnexpectedEOF) {
		return errorAt(r.line(), "the JSON ends too early: is the file cut off?")
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return errorAt(r.line(), "this is not valid JSON (%v): check the commas, brackets and quotes", err)
	}
	return locate(r.line(), err)
}

func writeJSON(w *Writer, p puzzle.Puzzle) {
	member := func(key string) { w.add(",\n    \"", key, `": `) }
	grid := func(key string, rows []string) {
		if rows != nil {
			member(key)
			writeJSONList(w, len(rows), func(i int) { w.add(quoteString(rows[i])) })
		}
	}
	w.add("  {\n    \"version\": ", strconv.Itoa(Version))
	member("kind")
	w.add(quoteString(string(p.Kind())))
	for key, value := range metaValues(p.Metadata()) {
		if isMetaText(key) || key == "difficulty" {
			value = quoteString(value)
		}
		member(key)
		w.add(value)
	}
	switch p := p.(type) {
	case *puzzle.Nonogram:
		writeJSONPalette(w, p.Palette, member)
		member("rows")
		writeJSONClues(w, p.Rows, p.Palette)
		member("columns")
		writeJSONClues(w, p.Columns, p.Palette)
		grid("solution", p.Lines(p.Solution))
		grid("givens", p.Lines(someGivens(p.Givens)))
	case *puzzle.Knight:
		member("closed")
		w.add(strconv.FormatBool(p.Closed))
		grid("board", p.Lines(p.Board))
		grid("solution", p.Lines(p.Solution))
		grid("letters", letterRows(p))
	}
	w.add("\n  }")
}

func writeJSONPalette(w *Writer, palette puzzle.Palette, member func(key string)) {
	if palette.Colored() {
		member("colors")
		before := "{"
		for _, ink := range palette.Inks {
			w.add(before, `"`, string(ink.Letter), `": "#`, hexDigits(ink.Color), `"`)
			before = ", "
		}
		w.add("}")
	}
	if hasBackground(palette) {
		member("background")
		w.add(`"#`, hexDigits(palette.Background), `"`)
	}
}

func writeJSONClues(w *Writer, clues []puzzle.Clue, palette puzzle.Palette) {
	writeJSONList(w, len(clues), func(i int) {
		w.text = clueStyle{gap: ", ", quote: `"`}.append(append(w.text, '['), clues[i], palette)
		w.add("]")
	})
}

// writeJSONList writes an array of at least one item, with each on its own line.
func writeJSONList(w *Writer, length int, item func(i int)) {
	before := "[\n      "
	for i := range length {
		w.add(before)
		item(i)
		before = ",\n      "
	}
	w.add("\n    ]")
}
