package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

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

// readXML holds one child of the puzzle set at a time. It fetches no DTD, and expands no entity but HTML's.
func readXML(text io.Reader, emit emit) {
	r := xmlReader{meter: meter{text: text}}
	r.decoder = xml.NewDecoder(&r.meter)
	r.decoder.Strict = false // some programs write a bare & in titles
	r.decoder.Entity = xml.HTMLEntity
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var shared puzzle.Meta
	found, isEmpty, depth := false, true, 0
	for {
		token, line, err := r.next()
		if text, isText := token.(xml.CharData); token != nil && (!isText || len(bytes.TrimSpace(text)) > 0) {
			isEmpty = false
		}
		var e *element
		if start, ok := token.(xml.StartElement); ok && strings.EqualFold(start.Name.Local, "puzzleset") && depth == 0 {
			shared, depth = puzzle.Meta{}, 1
		} else if ok {
			e, err = r.element(start, line, depth+1)
		} else if _, ok := token.(xml.EndElement); ok {
			depth = 0
		}
		switch {
		case err == io.EOF && !found && !isEmpty:
			emit(nil, errors.New("there is no <puzzle> in a <puzzleset>: this is not webpbn's XML"))
			return
		case err == io.EOF:
			return
		case err != nil:
			emit(nil, explainXML(err, line))
			return
		case e != nil && e.name == "puzzle":
			found = true
			n, err := readWebpbn(e, shared)
			if !emit(n, locate(e.line, err)) {
				return
			}
			r.meter.startPuzzle()
			r.values = 0
		case e != nil && (e.name == "author" || e.name == "copyright" || e.name == "source"):
			readMetaElement(&shared, e)
		}
	}
}

func (r *xmlReader) next() (token xml.Token, line int, err error) {
	token, err = r.decoder.Token()
	return token, r.meter.lineAt(r.decoder.InputOffset()), err
}

func (r *xmlReader) element(start xml.StartElement, line, depth int) (*element, error) {
	if r.values += 1 + len(start.Attr)/2; r.values > MaxValues {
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
