package prose

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"
)

func open(path string) (image.Image, error) {
	if path != "my cat.png" {
		return nil, errors.New(path + " is missing")
	}
	return image.NewGray(image.Rect(0, 0, 1, 1)), nil
}

// show writes each part on a line, with ** and _ round bold and italic spans.
func show(parts []Part) string {
	var text strings.Builder
	for _, p := range parts {
		fmt.Fprint(&text, strings.Repeat("#", p.Heading), strings.Repeat(">", p.Depth), p.Marker, p.Path)
		if p.Rule {
			text.WriteString("---")
		}
		for i, line := range p.Lines {
			text.WriteString(strings.Repeat("|", min(i, 1)))
			for _, span := range line {
				mark := map[bool]string{true: "**"}[span.Bold] + map[bool]string{true: "_"}[span.Italic]
				text.WriteString(mark + strings.TrimSuffix(span.Text, "\n") + mark)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

var samples = map[string]string{
	"#\u00a0One\n\n-\u00a0a":                                        "#One\n>•a\n",
	"# One\n\nSome *light* and\n**heavy** words.\n\nTwo\n---":       "#One\nSome _light_ and **heavy** words.\n##Two\n",
	"\ufeff# One\r\n\r\nfirst  \r\nsecond<br>third":                 "#One\nfirst|second|third\n",
	"\xff\xfe#\x00 \x00\xe9\x00":                                    "#é\n",
	"---\ntitle: Mine\ntags:\n- a\n---\n# One":                      "#One\n",
	"- a\n  - b\n\n3. c\n4. d\n\n   e\n\n***\n> f":                  ">•a\n>>•b\n>3.c\n>4.d\n>e\n---\n>_f_\n",
	"a ![x](my%20cat.png) b":                                        "a \nmy cat.png\n b\n",
	"[us](http://a.example) <http://b.example> 1 \\* 2 &amp; `\\*`": "us (http://a.example) http://b.example 1 * 2 & \\*\n",
	"<!-- note -->\n\na <!-- b -->[c][1]\n\n[1]: d\n\n    e\n    f": "a c (d)\n>e|f\n",
}

func TestMarkdownAsPeopleSaveIt(t *testing.T) {
	for source, want := range samples {
		if parts, err := Parse([]byte(source), open); err != nil || show(parts) != want {
			t.Errorf("%q gave %q, %v; want %q", source, show(parts), err, want)
		}
	}
}

func TestWhatCannotBeSetIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		"":                               "empty",
		"caf\xe9":                        "UTF-8",
		"a\n\n![](dog.png)":              "line 3: dog.png is missing",
		"![](https://a.example/cat.png)": "is not fetched",
		"b | c\n:-: | -\nd | e":          "line 1: a table",
		"- b | c\n  --|--":               "line 1: a table",
		"a\n\n| b |\n|---|\n| c |":       "line 3: a table",
		"a\n\n<div>b</div>":              "line 3: HTML",
		"a\nb <i>c</i>":                  "line 2: HTML",
		strings.Repeat(">", 9) + "a":     "deep",
		strings.Repeat("a", MaxSize+1):   "larger",
	} {
		if _, err := Parse([]byte(source), open); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", source, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for source := range samples {
		f.Add([]byte(source))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		if parts, err := Parse(source, open); err == nil && len(parts) == 0 {
			t.Error("there is neither a part nor an error")
		}
	})
}
