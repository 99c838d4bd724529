package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// decode turns bytes into UTF-8. What it cannot decode becomes U+FFFD.
func decode(r io.Reader) io.Reader { return decodeAs(r, encoding.UTF8.NewDecoder()) }

// decodeAs is for a file that declares its encoding. A byte-order mark overrules that.
func decodeAs(r io.Reader, declared transform.Transformer) io.Reader {
	return transform.NewReader(r, encoding.BOMOverride(declared))
}

// undecoded stands for bytes that are not UTF-8. Our own files may not have any.
// Foreign ones may, since many old ones have a name in Latin-1 and are otherwise sound.
const undecoded = "\uFFFD"

func notUTF8(line int) error {
	return errorAt(line, "some characters are in an unknown encoding: save the file as UTF-8")
}

var errNotText = errors.New("this is not text, since it has a zero byte: save a puzzle as UTF-8, a spreadsheet as CSV, or a picture as PBM")

// lineScanner reads lines that end in LF, CRLF or CR.
type lineScanner struct {
	scanner  *bufio.Scanner
	number   int // of the line last read
	searched int // bytes of an unfinished line that hold no line end
	binary   bool
}

// newLineScanner starts with buffer, which may be nil.
func newLineScanner(text io.Reader, buffer []byte) *lineScanner {
	s := &lineScanner{scanner: bufio.NewScanner(text)}
	s.scanner.Buffer(buffer, MaxLineBytes)
	s.scanner.Split(s.split)
	return s
}

func (s *lineScanner) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := s.searched
	for ; end < len(data); end++ {
		if b := data[end]; b <= '\r' && (b == '\n' || b == '\r' || b == 0) {
			break
		}
	}
	switch {
	case end < len(data) && data[end] == 0:
		s.binary = true
		return 0, nil, errNotText
	case end+1 < len(data) && data[end] == '\r' && data[end+1] == '\n':
		advance = end + 2
	case end+1 < len(data), end < len(data) && (atEOF || data[end] == '\n'):
		advance = end + 1
	case atEOF && end > 0:
		advance = end
	default:
		s.searched = end
		return 0, nil, nil
	}
	s.searched = 0
	return advance, data[:end], nil
}

// next returns a line that is good until the next call.
func (s *lineScanner) next() ([]byte, bool) {
	if s.binary || !s.scanner.Scan() || s.scanner.Err() != nil {
		return nil, false
	}
	s.number++
	// Files that were joined bring their byte-order marks along.
	return bytes.TrimPrefix(s.scanner.Bytes(), []byte("\uFEFF")), true
}

func (s *lineScanner) err() error {
	if errors.Is(s.scanner.Err(), bufio.ErrTooLong) {
		return tooLarge(s.number+1, "the line", MaxLineBytes)
	}
	if s.binary {
		return locate(s.number+1, errNotText)
	}
	return s.scanner.Err()
}

// passage is the text of one puzzle. Each of its lines ends in LF.
type passage struct {
	text      string
	firstLine int
	isLast    bool
}

// line is a line of a file, without the white space around it.
type line struct {
	number int
	text   string
}

func (p passage) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		number := p.firstLine
		for text := range strings.Lines(p.text) {
			if !yield(line{number, strings.TrimSpace(text)}) {
				return
			}
			number++
		}
	}
}

// scratch spares a folder of small files most of its allocation.
var scratch = sync.Pool{New: func() any { return new([2][8192]byte) }}

// passages cuts text before each line for which starts, which may be nil, is true. An error ends the sequence.
func passages(text io.Reader, starts func(line []byte) bool) iter.Seq2[passage, error] {
	return func(yield func(passage, error) bool) {
		buffers := scratch.Get().(*[2][8192]byte)
		defer scratch.Put(buffers)
		scanner := newLineScanner(text, buffers[0][:])
		gathered, firstLine := buffers[1][:0], 1
		for line, ok := scanner.next(); ok; line, ok = scanner.next() {
			if starts != nil && starts(line) {
				if !yield(passage{text: string(gathered), firstLine: firstLine}, nil) {
					return
				}
				gathered, firstLine = gathered[:0], scanner.number
			}
			if len(gathered)+len(line) >= MaxPuzzleBytes {
				yield(passage{}, tooLarge(firstLine, "the text that starts here", MaxPuzzleBytes))
				return
			}
			if !isFence(line) {
				gathered = append(gathered, line...)
			}
			gathered = append(gathered, '\n')
		}
		yield(passage{text: string(gathered), firstLine: firstLine, isLast: true}, scanner.err())
	}
}

// isFence recognises the line that comes along with text copied from Markdown.
func isFence(line []byte) bool { return bytes.HasPrefix(line, []byte("```")) }

// isCaption tells a title or a comment from a row of a puzzle, even one with a
// slip in it: a caption has more letters than it has numbers and grid symbols, and
// not one letter over and over, which would be a symbol of the writer's own.
func isCaption(text string) bool {
	letters, symbols := 0, 0
	previous, lastLetter, isVaried := ' ', ' ', false
	for _, r := range text {
		switch {
		case r == '.' || r == '#' || r == 'x' || r == 'X' || unicode.IsDigit(r) && !unicode.IsDigit(previous):
			symbols++
		case unicode.IsLetter(r) || r == utf8.RuneError:
			isVaried = isVaried || letters > 0 && r != lastLetter
			letters, lastLetter = letters+1, r
		}
		previous = r
	}
	return letters > symbols && (isVaried || symbols == 0)
}

// cutWord returns the first word of a list written with spaces, commas or semicolons, and what follows it.
func cutWord(text string) (word, rest string) {
	start := -1
	for i, r := range text {
		isGap := r == ',' || r == ';' || r <= ' ' || r >= utf8.RuneSelf && unicode.IsSpace(r)
		if isGap && start >= 0 {
			return text[start:i], text[i:]
		}
		if !isGap && start < 0 {
			start = i
		}
	}
	if start < 0 {
		return "", ""
	}
	return text[start:], ""
}

// compose joins letters to their accents, which some systems save apart, so that they count and print as one.
func compose(text string) string { return norm.NFC.String(text) }

func hasNoWord(text string) bool {
	word, _ := cutWord(text)
	return word == ""
}

// tooBig is past every limit, and far from overflow.
const tooBig = 1 << 27

// cutNumber returns the decimal number that text starts with, or tooBig if it is larger, and what follows it.
func cutNumber(text string) (number int, rest string, ok bool) {
	end := 0
	for ; end < len(text) && isDigit(text[end]); end++ {
		number = min(number*10+int(text[end]-'0'), tooBig)
	}
	return number, text[end:], end > 0
}

// wholeNumber reads a word that is nothing but decimal digits.
func wholeNumber(word string) (int, bool) {
	number, rest, ok := cutNumber(word)
	return number, ok && rest == ""
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }
