package svg_test

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/svg"
)

func document(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 3">` + body + `</svg>`)
}

// read names the colour in the middle of each square of ten pixels: r, g, b, X for black, or a dot.
func read(img image.Image) string {
	var rows []string
	for y := 5; y < img.Bounds().Dy(); y += 10 {
		row := ""
		for x := 5; x < img.Bounds().Dx(); x += 10 {
			switch r, g, b, a := img.At(x, y).RGBA(); {
			case a < 0x8000:
				row += "."
			case max(r, g, b) < 0x4000:
				row += "X"
			default:
				row += map[uint32]string{r: "r", g: "g", b: "b"}[max(r, g, b)]
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

var faithful = []struct{ name, body, want string }{
	{"even-odd", `<path fill-rule="evenodd" d="M0 0h5v3H0zM1 1h3v1H1z"/>`, "XXXXX X...X XXXXX"},
	{"nonzero", `<path d="M0 0h5v3H0zM1 1h3v1H1z"/>`, "XXXXX XXXXX XXXXX"},
	{"scaled stroke", `<path transform="scale(.1)" fill="none" stroke="red" stroke-width="10" d="M5 5h40v20H5z"/>`, "rrrrr r...r rrrrr"},
	{"dashes", `<line y1="1.5" x2="5" y2="1.5" stroke="currentColor" stroke-dasharray="1"/>`, "..... X.X.X ....."},
	{"arc flags run together", `<path d="M1.3 1.5a1.2 1.2 0 102.4 0 1.2 1.2 0 10-2.4 0Z"/>`, "..X.. .XXX. ..X.."},
	{"smooth curves", `<path fill="rgb(0%, 0%, 100%)" d="M0 1.5Q1.25-1.5 2.5 1.5T5 1.5V3H0z"/>`, "bb... bb... bbb.b"},
	{"use", `<use href="#a" x="4" fill="blue"/><defs><rect id="a" width="1" height="2"/></defs>`, "....b ....b ....."},
	{"clip", `<clipPath id="c"><circle cx="2.5" cy="1.5" r=".6"/></clipPath><g clip-path="url(#c)"><rect width="100%" height="3"/></g>`, "..... ..X.. ....."},
	{"style sheet", `<style>#i{fill:blue}.k,p{fill:red}rect{fill:lime}</style><rect class="k" id="i" width="1" height="1"/>` +
		`<rect class="k" x="1" width="1" height="1"/><rect fill="red" x="2" width="1" height="1"/><rect class="k" style="fill:#000" x="3" width="1" height="1"/>`, "brgX. ..... ....."},
	{"gradient", `<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>` +
		`<linearGradient id="b" href="#a" x1="1" x2="0"/><rect width="4" height="1" fill="url(#b)"/>`, "bbrr. ..... ....."},
	{"translucent group", `<g opacity=".4"><rect width="2" height="1"/><rect width="2" height="1"/></g>` +
		`<g opacity=".55"><rect y="1" width="2" height="1" fill="red"/><rect y="1" width="1" height="1" fill="blue"/></g>`, "..... br... ....."},
	{"hidden", `<text display="none">x</text><metadata><a/></metadata><rect width="5" height="3" opacity="0"/><polygon points="0,0 1,0 1,3 0,3"/>`, "X.... X.... X...."},
}

func TestDrawsWhatABrowserWould(t *testing.T) {
	for _, c := range faithful {
		if img, err := svg.Draw(document(c.body), 50, image.Rectangle{}); err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := read(img); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestCropIsInThePixelsOfThePage(t *testing.T) {
	data := []byte(`<svg width="500" height="300" viewBox="10 0 5 3"><rect x="13" y="1" width="1" height="1"/></svg>`)
	if img, err := svg.Draw(data, 20, image.Rect(300, 100, 500, 300)); err != nil || read(img) != "X. .." {
		t.Errorf("got %v and %v", img, err)
	}
}

func TestAWideStrokeKeepsItsCorners(t *testing.T) {
	img, err := svg.Draw(document(`<path fill="none" stroke="red" d="M.5 .5h4v2h-4z"/>`), 1000, image.Rectangle{})
	if err != nil {
		t.Fatal(err)
	}
	if rows := strings.Fields(read(img)); strings.Contains(rows[0]+rows[len(rows)-1], ".") {
		t.Errorf("the top is %s", rows[0])
	}
}

func TestViewBoxIsFittedAsAsked(t *testing.T) {
	for fit, want := range map[string]string{"": ".X.", "xMinYMin": "X..", "xMaxYMid meet": "..X", "none": "XXX", "xMidYMin slice": "XXX", "xMidYMax slice": "..."} {
		data := []byte(`<svg width="3" height="1" viewBox="0 0 10 10" preserveAspectRatio="` + fit + `"><rect width="10" height="7"/></svg>`)
		if img, err := svg.Draw(data, 30, image.Rectangle{}); err != nil || read(img) != want {
			t.Errorf("%q: got %v and %v", fit, img, err)
		}
	}
}

func TestRefusesTheRest(t *testing.T) {
	doubling := `<defs><g id="0"/>`
	for i := range 40 {
		doubling += fmt.Sprintf(`<g id="%d"><use href="#%d"/><use href="#%[2]d"/></g>`, i+1, i)
	}
	for body, want := range map[string]string{
		`<text>Hi</text>`: "text",
		`<path stroke="red" stroke-dasharray="5%" d="M0 0h5"/>`:        "dashes",
		`<image href="cat.png"/>`:                                      "bitmap",
		`<use href="other.svg#a"/>`:                                    "outside",
		`<g style="filter:url(#f)"/>`:                                  "filter",
		`<path mask="url(#m)"/>`:                                       "mask",
		`<path><animate/></path>`:                                      "animation",
		`<style>g path{fill:red}</style>`:                              "style sheet",
		`<path d="M0 0L1"/>`:                                           "malformed path",
		`<path d="M0 0L1e30 1"/>`:                                      "far larger",
		`<path fill="rgb(,,)" d="M0 0z"/>`:                             "the colour",
		`<g id="a"><use href="#a"/></g>`:                               "too many",
		doubling + `</defs><use href="#40"/>`:                          "too many",
		`<pattern id="p"/><rect width="1" height="1" fill="url(#p)"/>`: "pattern",
	} {
		_, err := svg.Draw(document(body), 50, image.Rectangle{})
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "PNG") {
			t.Errorf("%.40s: got %v, want %q", body, err, want)
		}
	}
}

func FuzzDraw(f *testing.F) {
	for _, c := range faithful {
		f.Add(document(c.body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := svg.Draw(data, 20, image.Rectangle{}); err == nil && max(img.Bounds().Dx(), img.Bounds().Dy()) != 20 {
			t.Errorf("the picture is %v", img.Bounds())
		}
	})
}
