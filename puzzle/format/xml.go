package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/puzzlepress/puzzlepress/internal/charset"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// element is a piece of an XML file, with its names in lower case.
type element struct {
	name       string
	line       int
	attributes []xml.Attr
	text       []byte
	children   []*element
}

func (e *element) attribute(name, fallback string) string {
	for _, attribute := range e.attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return fallback
}

// word returns an attribute in lower case.
func (e *element) word(name, fallback string) string {
	return strings.ToLower(strings.TrimSpace(e.attribute(name, fallback)))
}

func (e *element) content() string { return strings.TrimSpace(string(e.text)) }

type xmlReader struct {
	meter   meter
	decoder *xml.Decoder
	values  int
}

// declaredEncoding returns a decoder for the encoding that an XML file names at its start, or else for UTF-8.
func declaredEncoding(start []byte) transform.Transformer {
	declaration, _, _ := strings.Cut(strings.ToLower(string(start)), ">")
	if _, rest, ok := strings.Cut(declaration, "encoding"); ok && strings.HasPrefix(strings.TrimSpace(declaration), "<?xml") {
		label, _ := cutWord(strings.NewReplacer("=", " ", `"`, " ", "'", " ").Replace(rest))
		// A declaration that could be read thus far is not in UTF-16, whatever it says.
		if named := charset.Decoder(label); named != nil && !strings.HasPrefix(label, "utf") && !strings.Contains(label, "ascii") {
			return named
		}
	}
	return unicode.UTF8.NewDecoder()
}

// puzzleSet holds puzzles back until their set ends, since its credits may come last.
type puzzleSet struct {
	credits      puzzle.Meta
	held         []heldPuzzle
	values       int  // that the held puzzles were made of
	emittedEarly bool // some had to go before the end
}

type heldPuzzle struct {
	nonogram *puzzle.Nonogram
	line     int
	givens   int // as stated
	err      error
}

func (s *puzzleSet) emit(out *sink) bool {
	for _, h := range s.held {
		if h.err == nil {
			inheritCredits(&h.nonogram.Meta, s.credits)
			out.warnOfSaved(h.line, h.nonogram, h.givens)
		}
		if !out.emit(h.nonogram, locate(h.line, h.err)) {
			return false
		}
	}
	s.held, s.values = nil, 0
	return true
}

// add takes a child of the set, and reports whether more are wanted.
func (s *puzzleSet) add(e *element, values int, out *sink) bool {
	if slices.Contains(creditKeys, e.name) {
		readMetaElement(&s.credits, e)
		if s.emittedEarly {
			out.warn(e.line, "the set is too long for this <%s> to reach its first puzzles: move it above them", e.name)
		}
	}
	if e.name != "puzzle" {
		return true
	}
	if s.values > MaxValues {
		s.emittedEarly = true
		if !s.emit(out) {
			return false
		}
	}
	n, err := readWebpbn(e, s.credits)
	s.held, s.values = append(s.held, heldPuzzle{n, e.line, statedGivens(e), err}), s.values+values
	return true
}

// readXML parses one child of the puzzle set at a time. It fetches no DTD, and expands no entity but HTML's.
func readXML(text io.Reader, out *sink) {
	r := xmlReader{meter: meter{text: text}}
	r.decoder = xml.NewDecoder(&r.meter)
	r.decoder.Strict = false // some programs write a bare & in titles
	r.decoder.Entity = xml.HTMLEntity
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var set puzzleSet
	isEmpty, depth := true, 0
	for {
		token, line, err := r.next()
		if text, isText := token.(xml.CharData); token != nil && (!isText || len(bytes.TrimSpace(text)) > 0) {
			isEmpty = false
		}
		var e *element
		if start, ok := token.(xml.StartElement); ok && strings.EqualFold(start.Name.Local, "puzzleset") && depth == 0 {
			set.credits, set.emittedEarly, depth = puzzle.Meta{}, false, 1
		} else if ok {
			e, err = r.element(start, line, depth+1)
		} else if _, ok := token.(xml.EndElement); ok {
			depth = 0
		}
		const bytesPerValue = 16 // so that long text counts too
		if e != nil && !set.add(e, r.values+r.meter.puzzleSize/bytesPerValue, out) {
			return
		}
		if hasEnded := depth == 0 || err != nil; hasEnded && !set.emit(out) {
			return
		}
		switch {
		case err == io.EOF && !out.emitted && !isEmpty:
			out.emit(nil, errors.New("there is no <puzzle> in a <puzzleset>: this is not webpbn's XML"))
			return
		case err == io.EOF:
			return
		case err != nil:
			out.emit(nil, explainXML(err, line))
			return
		case e != nil && e.name == "puzzle":
			r.meter.startPuzzle()
			r.values = 0
		}
	}
}

func (r *xmlReader) next() (token xml.Token, line int, err error) {
	token, err = r.decoder.Token()
	return token, r.meter.lineAt(r.decoder.InputOffset()), err
}

func (r *xmlReader) element(start xml.StartElement, line, depth int) (*element, error) {
	r.values += 1 + len(start.Attr)/2
	if r.values > MaxValues {
		return nil, tooManyValues(line)
	} else if depth > MaxNesting {
		return nil, tooDeep(line)
	}
	e := &element{name: strings.ToLower(start.Name.Local), line: line, attributes: start.Attr}
	for {
		token, line, err := r.next()
		switch token := token.(type) {
		case nil:
			return nil, explainXML(err, line)
		case xml.EndElement:
			return e, nil
		case xml.CharData:
			e.text = append(e.text, token...)
		case xml.StartElement:
			child, err := r.element(token, line, depth+1)
			if err != nil {
				return nil, err
			}
			e.children = append(e.children, child)
		}
	}
}

func explainXML(err error, line int) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case ok && strings.Contains(syntax.Msg, "unexpected EOF"):
		return errorAt(line, "the XML ends too early: is the file cut off?")
	case ok:
		return errorAt(line, "this is not valid XML (%s): check its tags, and write < in text as &lt;", quote(syntax.Msg))
	}
	return locate(line, err)
}
