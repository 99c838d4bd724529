package typeface

import (
	"slices"
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	body := Family{}.Type(Regular, 10)
	width := body.Width("000 000")
	for text, want := range map[string][]string{
		"":                nil,
		"111 222 333":     {"111 222", "333"},
		" 111\n\n222 ":    {"111 222"},
		"1 22222222 3":    {"1", "222222", "22 3"},
		"1111111111111 2": {"111111", "111111", "1 2"},
	} {
		if got := body.Wrap(text, width); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, not %q", text, got, want)
		}
	}
	if got := body.Line("111 222 333", width); got != "111 2…" {
		t.Errorf("clipped to %q", got)
	}
	if got := body.Wrap("ab", 0); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("with no room, %q", got)
	}
}

func TestHeadlineShrinksThenBalances(t *testing.T) {
	const text = "The Rainy Day Book of Picture Logic"
	set, lines := Family{}.Type(Bold, 60).Headline(text, 400, 10, 2)
	if set.Size >= 60 || set.Size < 35 || !slices.Equal(lines, []string{"The Rainy Day Book", "of Picture Logic"}) {
		t.Errorf("set at %.0f as %q", set.Size, lines)
	}
	if _, lines := (Family{}).Type(Bold, 60).Headline(strings.Repeat(text, 50), 400, 10, 2); len(lines) != 2 || !strings.HasSuffix(lines[1], "…") {
		t.Errorf("an endless title is set as %q", lines)
	}
}

func TestLargeTypeIsKerned(t *testing.T) {
	large := Family{}.Type(Bold, 40)
	if pair, apart := large.Width("To"), large.Width("T")+large.Width("o"); pair > apart-1 {
		t.Errorf("the pair is %.1f wide, and its letters %.1f", pair, apart)
	}
}
