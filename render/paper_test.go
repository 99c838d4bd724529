package render

import (
	"strings"
	"testing"
)

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]string{
		"A4": "210x297mm", "a5": "148x210mm", " Letter ": "8.5x11in", "legal": "8.5x14in", "a3-landscape": "420x297mm", "A4 landscape": "297x210mm",
		"8.5x11in": "8.5x11in", `8.5" × 11"`: "8.5x11in", "6 x 9 inches": "6x9in", "7.5x9.25": "7.5x9.25in", "8.27x11.69": "8.27x11.69in",
		"148x210mm": "148x210mm", "148mm x 210mm": "148x210mm", "21x29,7cm": "210x297mm", "612x792pt": "8.5x11in",
	} {
		if paper, err := ParsePaper(text); err != nil || paper.String() != want {
			t.Errorf("%q is %v (%v), not %s", text, paper, err, want)
		}
	}
	for text, message := range map[string]string{
		"": "not a paper", "a44": "not a paper", "8inx200mm": "not a paper", "-6x9": "not a paper", "NaNxNaNin": "not a paper",
		"148x210": "needs a unit", "0x0in": "each side", "10x10mm": "each side", "210x297in": "each side", strings.Repeat("9", 400) + "x9in": "each side",
	} {
		if _, err := ParsePaper(text); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: wanted %q, got %v", text, message, err)
		}
	}
}

func TestFormatForPath(t *testing.T) {
	for path, want := range map[string]Format{"a.png": PNG, "b.v2/OUT.PDF": PDF, "c.svg": SVG, "d.gif": GIF, "e.jpg": "", "png": ""} {
		if got, err := FormatForPath(path); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
	}
}
