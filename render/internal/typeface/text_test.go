package typeface

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"
	jp "eliasnaur.com/font/noto/sans/jp/regular"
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

func TestLinesBreakByTheirScriptsRules(t *testing.T) {
	latin, japanese := Family{}.Type(Regular, 10), Family{Own: parse(jp.TTF)}.Type(Regular, 10)
	for _, c := range []struct {
		set        Type
		text, room string
		want       []string
	}{
		{latin, "un deux\u00a0: trois", "un deux ", []string{"un", "deux\u00a0:", "trois"}},
		{latin, "a blacked-out one", "a blacked-o", []string{"a blacked-", "out one"}},
		{latin, "sheet --per-page 2", "sheet --per-pa", []string{"sheet", "--per-page 2"}},
		{latin, "one\u200btwo\u200bsix", "onetwos", []string{"one\u200btwo\u200b", "six"}},
		// No line starts with a full stop or ends with an opening bracket.
		{japanese, "これは絵。「猫」です", "これは絵", []string{"これは", "絵。", "「猫」で", "す"}},
	} {
		if got := c.set.Wrap(c.text, c.set.Width(c.room)); !slices.Equal(got, c.want) {
			t.Errorf("%q wraps as %q, not %q", c.text, got, c.want)
		}
	}
}

func fromTheLeft(line *Shaped) (text string) {
	for _, cluster := range line.Clusters {
		text += cluster.Text
	}
	return strings.NewReplacer("\u200e", "", "\u200f", "").Replace(text)
}

func TestMixedDirections(t *testing.T) {
	set := Family{}.Type(Regular, 10) // which lacks the letters, but orders them all the same
	for text, want := range map[string]string{
		"אב גד":             "דג בא",
		"אב 12 גד":          "דג 12 בא",
		"אב one two גד!":    "!דג one two בא",
		"one אב 12 גד two.": "one דג 12 בא two.",
	} {
		if got := fromTheLeft(set.Shape(text)); got != want {
			t.Errorf("%+q runs %+q, not %+q", text, got, want)
		}
	}
	if lines := set.Wrap("אבגדה one אב.", set.Width("one אב.")); len(lines) != 2 || fromTheLeft(set.Shape(lines[1])) != ".בא one" {
		t.Errorf("the second line does not keep its paragraph's direction: %+q", lines)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	set := Family{Own: parse(arabic.TTF)}.Type(Regular, 10)
	forms := map[*Form]bool{}
	for _, cluster := range set.Shape(Clean("ههه\u200cه")).Clusters {
		if strings.HasPrefix(cluster.Text, "ه") {
			forms[cluster.Glyphs[0].Form] = true
		}
	}
	if len(forms) != 4 {
		t.Errorf("the letter has %d forms, and not one each for first, middle, last and alone", len(forms))
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("A line, אב 12 (ג) and é\u0301 --flag", 40)
	f.Fuzz(func(t *testing.T, text string, width int) {
		set, ignored := Family{}.Type(Regular, 10), strings.NewReplacer(" ", "", "\u200e", "", "\u200f", "")
		if lines := set.Wrap(text, float64(width)); ignored.Replace(strings.Join(lines, "")) != ignored.Replace(Clean(text)) {
			t.Errorf("%+q wraps as %+q", text, lines)
		}
		set.Clip(text, float64(width), 1)
	})
}

func FuzzParse(f *testing.F) {
	f.Add(arabic.TTF)
	f.Fuzz(func(t *testing.T, data []byte) {
		if face, err := Parse(data); err == nil {
			Family{Own: face}.Type(Regular, 10).Clip("ألغاز الصف 12, office", 30, 2)
		}
	})
}

func TestATableLongerThanItsFileIsRefused(t *testing.T) {
	data := bytes.Clone(arabic.TTF)
	data[bytes.Index(data, []byte("GSUB"))+12] = 1 // 16 MB more, in a table that a font may do without
	if _, err := Parse(data); err == nil {
		t.Error("the font was read")
	}
}
