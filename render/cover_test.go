package render

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// wrapper holds the printer's formula for a cover, in points.
type wrapper struct {
	trim  Paper
	spine float64
}

func (w wrapper) size() (width, height float64) {
	return 2*w.trim.Width + w.spine + 18, w.trim.Height + 18
}

func (w wrapper) barcode() canvas.Box {
	return canvas.Box{X: 9 + w.trim.Width - 18 - 144, Y: 9 + w.trim.Height - 18 - 86.4, W: 144, H: 86.4}
}

// panelOf names the panel that holds a word well clear of the bleed and the folds, or returns "".
func (w wrapper) panelOf(word canvas.Box) string {
	back := canvas.Box{X: 9, Y: 9, W: w.trim.Width, H: w.trim.Height}
	for name, safe := range map[string]canvas.Box{
		"back":  back.Inset(18),
		"spine": {X: back.Right() + 4.5, Y: 27, W: w.spine - 9, H: back.H - 36},
		"front": back.Corner().Plus(back.W+w.spine, 0).At(back.W, back.H).Inset(18),
	} {
		if word.X >= safe.X && word.Y >= safe.Y && word.Right() <= safe.Right() && word.Bottom() <= safe.Bottom() {
			return name
		}
	}
	return ""
}

func TestCoversKeepTheirTextClear(t *testing.T) {
	thickness := map[Stock]float64{"": 0.002252, StockCream: 0.0025, StockColor: 0.002252, StockPremiumColor: 0.002347}
	stocks := []Stock{"", StockCream, StockColor, StockPremiumColor}
	entries := provedEntries(t)
	for i, paper := range []string{"letter", "6x9", "4x6", "8.25x6", "8.5x8.5", "a4", "5x8", "8x10"} {
		for j, pages := range []int{78, 130, 600} {
			book := bookOf(entries[:1+(i+3*j)%len(entries)]...)
			book.Paper, book.Stock, book.LargePrint = must(ParsePaper(paper)), stocks[(i+j)%4], j == 1
			book.Title, book.Subtitle, book.Author = strings.Repeat("Évening Puzzles ", 1+2*j), strings.Repeat("Volume two ", 4*j), strings.Repeat("Ann Setter ", 1+j*j)
			cover := Cover{Pages: pages, Blurb: strings.Repeat("Find them all. ", 9*j)}
			if i%3 == 2 {
				cover.Image = gray(30, 20, 0)
			}
			d := must(NewCover(t.Context(), book, cover))
			w, page := wrapper{book.Paper, float64(pages) * thickness[book.Stock] * 72}, d.pages[0]
			if width, height := w.size(); d.Pages() != 1 || math.Abs(page.Width-width)+math.Abs(page.Height-height) > rounding {
				t.Errorf("%s, %d pages: the cover is %.2fx%.2f, want %.2fx%.2f", paper, pages, page.Width, page.Height, width, height)
			}
			panels := map[string]bool{}
			for _, text := range marksOf(page).texts {
				if panels[w.panelOf(text.Box())] = true; panels[""] || overlap(text.Box(), w.barcode()) {
					t.Fatalf("%s, %d pages: %q is at %.1f", paper, pages, text.String, text.Box())
				}
			}
			if panels["spine"] != (pages > 80) || !panels["front"] || !panels["back"] {
				t.Errorf("%s, %d pages: there is text on %v", paper, pages, panels)
			}
			if clear := marksOf(page).ink; cover.Image == nil && !slices.ContainsFunc(clear, func(b canvas.Box) bool { return fmt.Sprintf("%.2f", b) == fmt.Sprintf("%.2f", w.barcode()) }) {
				t.Errorf("%s: the barcode's box is missing", paper)
			}
		}
	}
}

func TestCoverWarnings(t *testing.T) {
	book := bookOf(hearts(1)...)
	book.Paper = must(ParsePaper("4x6"))
	for want, cover := range map[string]Cover{
		"":                            {Image: gray(1238, 1875, 0)},
		"has 150 dots to the inch":    {Image: gray(3000, 938, 0)},
		"at least 1238x1875 pixels":   {Image: gray(1200, 1875, 0)},
		"too long for the back cover": {Blurb: strings.Repeat("More words. ", 300)},
	} {
		cover.Pages = 100
		if got := strings.Join(must(NewCover(t.Context(), book, cover)).Warnings(), "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// TestOthersReadTheCover gives the PDF to poppler and zbar.
func TestOthersReadTheCover(t *testing.T) {
	for _, tool := range []string{"pdftotext", "pdftoppm", "zbarimg"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
	book := bookOf(provedEntries(t)...)
	book.Title, book.Author, book.Paper, book.Stock, book.ISBN = "Evening Puzzles", "Ann Setter", must(ParsePaper("6x9")), StockCream, "979-8-12345-678-1"
	path := filepath.Join(t.TempDir(), "cover.pdf")
	file := must(os.Create(path))
	defer file.Close()
	if err := must(NewCover(t.Context(), book, Cover{Pages: 120, Blurb: "Find them all."})).WritePDF(t.Context(), file, nil); err != nil {
		t.Fatal(err)
	}
	var read struct {
		Page struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Words  []struct {
				Text   string  `xml:",chardata"`
				Left   float64 `xml:"xMin,attr"`
				Top    float64 `xml:"yMin,attr"`
				Right  float64 `xml:"xMax,attr"`
				Bottom float64 `xml:"yMax,attr"`
			} `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal(must(exec.Command("pdftotext", "-bbox", path, "-").Output()), &read); err != nil {
		t.Fatal(err)
	}
	w, panels := wrapper{book.Paper, 120 * 0.0025 * 72}, map[string]string{}
	if width, height := w.size(); math.Abs(read.Page.Width-width)+math.Abs(read.Page.Height-height) > 0.02 {
		t.Errorf("the cover is %vx%v, want %vx%v", read.Page.Width, read.Page.Height, width, height)
	}
	for _, word := range read.Page.Words {
		panels[w.panelOf(canvas.Box{X: word.Left, Y: word.Top, W: word.Right - word.Left, H: word.Bottom - word.Top})] += word.Text + " "
	}
	if panels[""] != "" || !strings.Contains(panels["spine"], "Evening") || !strings.Contains(panels["front"], "Evening") || !strings.Contains(panels["back"], "Find") {
		t.Errorf("by panel, the words are %q", panels)
	}
	// Only the barcode's box is drawn, so a barcode anywhere else is not found.
	box := w.barcode()
	dots := func(points float64) string { return fmt.Sprintf("%.0f", points/72*300) }
	must(exec.Command("pdftoppm", "-r", "300", "-x", dots(box.X), "-y", dots(box.Y), "-W", dots(box.W), "-H", dots(box.H), "-png", "-singlefile", path, path).Output())
	if got, _ := exec.Command("zbarimg", "--quiet", "--nodbus", path+".png").Output(); string(got) != "EAN-13:9798123456781\n" {
		t.Errorf("zbarimg reads %q", got)
	}
}
