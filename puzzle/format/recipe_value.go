package format

import (
	"fmt"
	"strings"
	"time"
)

// Values that a recipe and a command line spell alike.

// MaxMuralSide is the most tiles across a mural, where each column has a letter, or down it.
const MaxMuralSide = 26

// Mural is the number of tiles that one picture is cut into. The zero value is no mural.
type Mural struct{ Columns, Rows int }

// ParseMural reads "7x4" as columns x rows.
func ParseMural(text string) (Mural, error) {
	columns, rows, oneNumber, err := ParseSize(text)
	if err != nil || oneNumber || max(columns, rows) > MaxMuralSide {
		return Mural{}, fmt.Errorf("%s is not a mural: write columns x rows, such as 7x4, with at most %d of each", quote(text), MaxMuralSide)
	}
	return Mural{columns, rows}, nil
}

// ParseTimeout reads a time such as "30s". "0" is no limit.
func ParseTimeout(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, fmt.Errorf("%s is not a time such as 500ms, 30s or 10m", quote(text))
	}
	return duration, nil
}

// ParseFooter returns the value of [Recipe.Footer] for a text. The word "none"
// stands for an empty one, which some shells cannot pass.
func ParseFooter(text string) *string {
	if text = strings.TrimSpace(text); strings.EqualFold(text, "none") {
		text = ""
	}
	return &text
}
