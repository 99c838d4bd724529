// Package words keeps what the program says as data. A [Message] is a key with
// named arguments, and a [Catalogue] words it in one language:
//
//	words.New("step.columns").Int("count", 2).With("list", numbers)
//
// The wording is in the folder text, with a file for each area. What can reach
// paper is in a folder for each language. What only a terminal shows is in
// text/terminal, in English. docs/languages.md describes the files.
package words

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Message is something to be said, in no language yet. It never changes, so it
// may be shared. The zero Message says nothing.
type Message struct {
	key      string
	verbatim bool // key is the text itself
	args     []argument
}

type argument struct {
	name  string
	value Message
}

// countName is the argument that chooses among a message's plural forms.
const countName = "count"

// New returns the message that has a key in the catalogue, as yet without arguments.
func New(key string) Message { return Message{key: key} }

// Verbatim returns text that is the same in every language, such as a user's own.
func Verbatim(text string) Message { return Message{key: text, verbatim: true} }

// Number returns a whole number as a message.
func Number(n int) Message { return Verbatim(strconv.Itoa(n)) }

// With returns the message with one more argument.
func (m Message) With(name string, value Message) Message {
	m.args = append(slices.Clip(m.args), argument{name, value})
	return m
}

// Int is With for a number. The one named "count" chooses the plural form.
func (m Message) Int(name string, n int) Message { return m.With(name, Number(n)) }

// Text is With for verbatim text.
func (m Message) Text(name, text string) Message { return m.With(name, Verbatim(text)) }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.key == "" }

// Key returns the message's key, or "" if it is verbatim.
func (m Message) Key() string {
	if m.verbatim {
		return ""
	}
	return m.key
}

// Arg returns an argument, or the zero Message.
func (m Message) Arg(name string) Message {
	for _, arg := range m.args {
		if arg.name == name {
			return arg.value
		}
	}
	return Message{}
}

// Rewrite passes each argument, innermost first, and then the message itself through change.
func (m Message) Rewrite(change func(Message) Message) Message {
	m.args = slices.Clone(m.args)
	for i, arg := range m.args {
		m.args[i].value = arg.value.Rewrite(change)
	}
	return change(m)
}

// String returns the message in British English.
func (m Message) String() string { return English.Say(m) }

// Join puts items in a row by the wording of a key that has {first} and {second}.
func Join(key string, items ...Message) Message {
	if len(items) == 0 {
		return Message{}
	}
	joined := items[0]
	for _, item := range items[1:] {
		joined = New(key).With("first", joined).With("second", item)
	}
	return joined
}

// List is Join with commas between all but the last two: "list.and" gives "a, b and c".
func List(key string, items ...Message) Message {
	if last := len(items) - 1; last > 1 {
		return Join(key, Join("list.comma", items[:last]...), items[last])
	}
	return Join(key, items...)
}

// Square names a square: "row 3, column 7".
func Square(s puzzle.Square) Message {
	return New("square").Int("row", s.Row+1).Int("column", s.Col+1)
}

// Line names a line of a nonogram: "row 3".
func Line(l puzzle.Line) Message {
	if l.Column {
		return New("line.column").Int("number", l.Index+1)
	}
	return New("line.row").Int("number", l.Index+1)
}

// OneOf lists choices as "a, b or c", for the terminal.
func OneOf[Word ~string](words []Word) string {
	var text strings.Builder
	for i, word := range words {
		switch i {
		case 0:
		case len(words) - 1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(string(word))
	}
	return text.String()
}

// Count writes "1 row" or "2 rows", for the terminal and for a noun whose plural is regular.
func Count(n int, noun string) string {
	return New("counted").Int(countName, n).Text("noun", noun).String()
}

// Numbered gives a key rising numbers as {numbers}, and how many differ as {count}.
// Each run of them is joined by the key span, which has {first} and {last}: "pages 4–6, 9".
func Numbered(key, span string, numbers []int) Message {
	numbers = slices.Compact(slices.Clone(numbers))
	return New(key).Int(countName, len(numbers)).With("numbers", Join("list.comma", Runs(span, numbers, 2)...))
}

// Runs lists rising numbers, joining each run of at least so many by a key that has {first} and {last}.
func Runs(span string, numbers []int, least int) []Message {
	var runs []Message
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length < least {
			runs, numbers = append(runs, Number(numbers[0])), numbers[1:]
		} else {
			runs, numbers = append(runs, New(span).Int("first", numbers[0]).Int("last", numbers[length-1])), numbers[length:]
		}
	}
	return runs
}

// Step returns a step that has a message, both as data and as English text.
func Step(logic puzzle.Logic, rule string, m Message) puzzle.Step {
	return puzzle.Step{Logic: logic, Rule: rule, Message: m, Text: m.String()}
}

// Sentences joins the messages of some steps into a paragraph.
func Sentences(steps []puzzle.Step) Message {
	sentences := make([]Message, len(steps))
	for i, step := range steps {
		sentences[i] = OfStep(step)
	}
	return Join("list.sentences", sentences...)
}

// OfStep returns a step's message or, if a program has put its own text in the step, that text.
func OfStep(step puzzle.Step) Message {
	if m, ok := step.Message.(Message); ok && m.String() == step.Text {
		return m
	}
	return Verbatim(step.Text)
}
