package picture_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestEveryCharacterLooksDifferent(t *testing.T) {
	for _, height := range []int{8, 10, 30} { // small, bold and traced letters, with room for accents
		seen := map[string]rune{}
		for _, r := range `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'":-+=/()♥ÀÁÂÃÄÅÇŠŻĐĂẢẠƠ` {
			drawn := text(mustDraw(t, picture.Text("É"+string(r)), picture.Options{Width: 100, Height: height + 2*strings.Count("ÇẠẢ", string(r))}))
			if other, found := seen[drawn]; found {
				t.Errorf("at height %d, %c and %c are both\n%s", height, other, r, drawn)
			}
			seen[drawn] = r
		}
	}
}

func TestTextWrapsBetweenWords(t *testing.T) {
	want := text(mustDraw(t, picture.Text("HI\nTO"), picture.Options{Width: 40, Height: 11}))
	d := mustDraw(t, picture.Text("  hi \t to\r\n"), side(11))
	if text(d) != want || d.Grid.Height != 11 || islands(d.Grid, puzzle.Black, true) != 4 {
		t.Errorf("got\n%s\nwant four letters on two lines:\n%s", text(d), want)
	}
}

func TestTextGrowsWithTheGrid(t *testing.T) {
	if d := mustDraw(t, picture.Text("Go"), side(60)); d.Grid.Width < 54 {
		t.Errorf("the text is %d cells wide in 60", d.Grid.Width)
	}
}

func TestTextAsTyped(t *testing.T) {
	for typed, clean := range map[string]string{"Zoe\u0308": "ZOË", "it’s ❤️": "IT'S ♥", "мир": "МИР", "Fuß": "FUSS"} {
		if got, want := mustDraw(t, picture.Text(typed), inColor(0, 3)), mustDraw(t, picture.Text(clean), inColor(0, 3)); text(got) != text(want) {
			t.Errorf("%q gives\n%s\nwant\n%s", typed, text(got), text(want))
		}
	}
}

func TestSuggestedSizeFits(t *testing.T) {
	for _, message := range []string{"Happy birthday Anna", "Żółw", strings.Repeat("many words ", 18)} {
		_, err := picture.Text(message).Draw(t.Context(), side(10))
		if err == nil {
			t.Fatalf("%q fits in 10x10", message)
		}
		var options picture.Options
		_, size, _ := strings.Cut(err.Error(), "such as ")
		if _, scanErr := fmt.Sscanf(size, "%dx%d", &options.Width, &options.Height); scanErr != nil {
			t.Fatalf("%q names no size", err)
		}
		mustDraw(t, picture.Text(message), options)
	}
}

func TestTextRefusals(t *testing.T) {
	for message, words := range map[string]string{
		" \n": "empty", "a猫": "'猫' (U+732B)", "a\x1b": "U+001B", strings.Repeat("a ", 101): "limit is 200", strings.Repeat("W\n", 100): "too long",
	} {
		_, err := picture.Text(message).Draw(t.Context(), picture.Options{})
		wantError(t, err, words)
	}
}

func TestTextIsCutOnlyWhenItMustBe(t *testing.T) {
	for typed, lines := range map[string]string{"Mohammed": "MOHA\nMMED", "Anne-Marie": "ANNE-\nMARIE", "Well done": "WELL\nDONE"} {
		if got, want := mustDraw(t, picture.Text(typed), picture.Options{}), mustDraw(t, picture.Text(lines), picture.Options{}); text(got) != text(want) {
			t.Errorf("%q gives\n%s\nwant\n%s", typed, text(got), text(want))
		}
	}
	if d := mustDraw(t, picture.Text("Olivia"), picture.Options{}); d.Grid.Height != 5 {
		t.Errorf("a name that fits one line in small letters gives\n%s", text(d))
	}
	if d := mustDraw(t, picture.TextOnPage("Mohammed", 80, 40), picture.Options{}); d.Grid.Height != 7 {
		t.Errorf("a name that fits one line of a wide page gives\n%s", text(d))
	}
	if d := mustDraw(t, picture.Text("Mohammed"), side(20)); d.Grid.Height != 11 {
		t.Errorf("at size 20, got\n%s\nwant two lines of small letters", text(d))
	}
}
