package format

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

var (
	// ErrAmbiguous is wrapped by the [Error] for a file that could be in more
	// than one format. Naming one in [ReadOptions] settles it.
	ErrAmbiguous = errors.New("the format is ambiguous")
	// ErrUnrecognized is wrapped by the [Error] for a file whose content fits no format.
	ErrUnrecognized = errors.New("the format is not recognised")
	// ErrOnePuzzle is wrapped by the error for a second puzzle in a format that holds one.
	ErrOnePuzzle = errors.New("a file holds only one puzzle")
)

// Error says why a file, or one puzzle in it, cannot be read.
type Error struct {
	Name    string // of the file; may be empty
	Line    int    // counted from 1, or 0 if no one line is at fault
	Key     string // of a recipe, if one is at fault
	Message string // the cause and the remedy; its wording may change between releases
	Err     error  // a sentinel or the reader's own error; may be nil
}

// Error returns "name: line 9: message", without the parts that are not known.
func (e *Error) Error() string {
	if e.Name == "" {
		return e.Detail()
	}
	return e.Name + ": " + e.Detail()
}

// Detail returns the text of the error without the file's name.
func (e *Error) Detail() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Unwrap returns e.Err.
func (e *Error) Unwrap() error { return e.Err }

// Warning says that a file was read in a way that its author may not have meant.
type Warning struct {
	Name    string // of the file; may be empty
	Line    int    // counted from 1, or 0 if it concerns no one line
	Message string // how it was read, and the remedy; its wording may change between releases
}

// String returns "name: line 9: message", without the parts that are not known.
func (w Warning) String() string {
	return (&Error{Name: w.Name, Line: w.Line, Message: w.Message}).Error()
}

func errorAt(line int, format string, args ...any) error {
	return &Error{Line: line, Message: fmt.Sprintf(format, args...)}
}

// locate returns err as an [*Error], on the given line unless it names its own.
func locate(line int, err error) error {
	if err == nil {
		return nil
	}
	located := asError(err)
	if located.Line == 0 {
		located.Line = line
	}
	return located
}

func inFile(name string, err error) error {
	named := asError(err)
	named.Name = name
	return named
}

func asError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Message: err.Error(), Err: err}
}

func ambiguous(formats ...Format) error {
	return &Error{Message: "this could be read as " + words.OneOf(formats) + ": say which format it is", Err: ErrAmbiguous}
}

func tooLarge(line int, what string, limit int) error {
	return errorAt(line, "%s is larger than the limit of %d MB", what, limit>>20)
}

func tooManyValues(line int) error {
	return errorAt(line, "there are more than %d values, which no puzzle or recipe needs", MaxValues)
}

// quote makes a piece of a file safe and short enough for a message.
func quote(text string) string {
	const longest = 40
	if len(text) > longest {
		return strconv.Quote(strings.ToValidUTF8(text[:longest], "") + "...")
	}
	return strconv.Quote(text)
}
