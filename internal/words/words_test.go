package words

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestMessagesNest(t *testing.T) {
	one, two, square := Number(1), Number(2), Square(puzzle.Square{Row: 2, Col: 6})
	for want, m := range map[string]Message{
		"":                         List("list.and"),
		"1":                        List("list.and", one),
		"1 or 2":                   List("list.or", one, two),
		"1, 2 and row 3, column 7": List("list.and", one, two, square),
		"{row} and 1":              List("list.and", Verbatim("{row}"), one),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCount(t *testing.T) {
	for n, want := range []string{"0 rows", "1 row", "2 rows"} {
		if got := Count(n, "row"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
