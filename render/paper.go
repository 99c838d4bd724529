package render

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Paper is the size of a page in points, of which there are 72 to the inch.
// The zero Paper is A4 for a sheet and 8.5x11 inches for a book.
type Paper struct{ Width, Height float64 }

// The limits on a side of a [Paper], in points: 3 and 60 inches.
const (
	MinPaperSide = 216
	MaxPaperSide = 4320
)

var (
	a4     = Paper{210 * canvas.MM, 297 * canvas.MM}
	letter = Paper{8.5 * canvas.Inch, 11 * canvas.Inch}
)

var paperNames = [...][2]string{
	{"a2", "420x594mm"}, {"a3", "297x420mm"}, {"a4", "210x297mm"}, {"a5", "148x210mm"}, {"a6", "105x148mm"},
	{"b4", "250x353mm"}, {"b5", "176x250mm"},
	{"letter", "8.5x11in"}, {"legal", "8.5x14in"}, {"tabloid", "11x17in"}, {"executive", "7.25x10.5in"},
	{"pocket", "5x8in"}, {"digest", "5.5x8.5in"}, {"trade", "6x9in"},
}

// ParsePaper reads a name (a2 to a6, b4, b5, letter, legal, tabloid, executive,
// pocket, digest or trade), or a width and height such as "8.5x11in", "148x210mm",
// "21x29.7cm" or "612x792pt". Without a unit, sides up to 20 are inches, as trim
// sizes are written: "6x9". "-landscape" after either turns the paper on its side.
func ParsePaper(text string) (Paper, error) {
	size := strings.NewReplacer(" ", "", "×", "x", ",", ".", `"`, "in", "inches", "in", "inch", "in").Replace(strings.ToLower(text))
	size, landscape := strings.CutSuffix(size, "landscape")
	size = strings.TrimSuffix(size, "-")
	for _, known := range paperNames {
		if size == known[0] {
			size = known[1]
		}
	}
	match := regexp.MustCompile(`^(\d+\.?\d*)(in|mm|cm|pt)?x(\d+\.?\d*)(in|mm|cm|pt)?$`).FindStringSubmatch(size)
	if match == nil || match[2] != "" && match[2] != match[4] {
		return Paper{}, fmt.Errorf("%q is not a paper: use a name such as a4, a5, a3, letter or legal, or a size such as 8.5x11in or 148x210mm", text)
	}
	// A number too long to parse comes back infinite, and is refused below.
	width, _ := strconv.ParseFloat(match[1], 64)
	height, _ := strconv.ParseFloat(match[3], 64)
	if match[4] == "" && max(width, height) > 20 {
		return Paper{}, fmt.Errorf("the paper %q needs a unit: end it with mm, cm or in", text)
	}
	if landscape {
		width, height = max(width, height), min(width, height)
	}
	unit := map[string]float64{"": canvas.Inch, "in": canvas.Inch, "mm": canvas.MM, "cm": 10 * canvas.MM, "pt": 1}[match[4]]
	paper := Paper{width * unit, height * unit}
	if err := paper.validate(); err != nil {
		return Paper{}, err
	}
	return paper, nil
}

// String returns the size as [ParsePaper] reads it: in inches if they come out
// in hundredths, and otherwise in millimetres.
func (p Paper) String() string {
	const hundredth = canvas.Inch / 100
	unit, name := canvas.MM, "mm"
	if math.Abs(math.Remainder(p.Width, hundredth))+math.Abs(math.Remainder(p.Height, hundredth)) < 1e-6 {
		unit, name = canvas.Inch, "in"
	}
	return fmt.Sprintf("%.5gx%.5g%s", p.Width/unit, p.Height/unit, name)
}

func (p Paper) validate() error {
	if !(min(p.Width, p.Height) >= MinPaperSide && max(p.Width, p.Height) <= MaxPaperSide) {
		return fmt.Errorf("the paper is %v, but each side must be from 3 to 60 inches (77 to 1524 mm)", p)
	}
	return nil
}
