package render

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"eliasnaur.com/font/noto/sans/jp/regular"
)

// poppler runs one of poppler's programs, or qpdf, beside a file called in.pdf.
func poppler(t *testing.T, pdf []byte, program string, arguments ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", program)
	}
	var complaints bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Dir, command.Stderr = t.TempDir(), &complaints
	if err := os.WriteFile(filepath.Join(command.Dir, "in.pdf"), pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := command.Output()
	if err != nil || strings.Contains(complaints.String(), "Syntax") {
		t.Fatalf("%s: %v\n%s%s", program, err, out, &complaints)
	}
	return string(out)
}

func popplerPage(t *testing.T, pdf []byte, index, dpi int) image.Image {
	number := strconv.Itoa(index + 1)
	return must(png.Decode(strings.NewReader(poppler(t, pdf, "pdftoppm", "-png", "-r", strconv.Itoa(dpi), "-f", number, "-l", number, "in.pdf"))))
}

// darkness returns the mean ink of an area, from 0 to 1.
func darkness(img image.Image, area image.Rectangle) float64 {
	sum := 0.0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			_, green, _, _ := img.At(x, y).RGBA()
			sum += 1 - float64(green)/0xffff
		}
	}
	return sum / float64(area.Dx()*area.Dy())
}

func TestBookPassesAPrintersChecks(t *testing.T) {
	book := sampleBook(t)
	book.Paper = must(ParsePaper("6x9"))
	d, calls := must(NewBook(t.Context(), book)), 0
	write := func(w io.Writer) error {
		return d.WritePDF(t.Context(), w, func(done, total int) { calls += done / total })
	}
	pdf := written(t, write)
	if !bytes.Equal(pdf, written(t, write)) || calls != 2 {
		t.Errorf("the bytes vary, or progress ended %d times in two runs", calls)
	}
	for _, banned := range []string{"/Annots", "/Outlines", "/Transparency", "/ExtGState", "/SMask", "/Subtype /Image"} {
		if bytes.Contains(pdf, []byte(banned)) {
			t.Errorf("the PDF has %s", banned)
		}
	}
	poppler(t, pdf, "qpdf", "--check", "in.pdf")
	info := strings.Join(strings.Fields(poppler(t, pdf, "pdfinfo", "in.pdf")), " ")
	for _, fact := range []string{"Title: " + awkwardTitle, "Page size: 432 x 648 pts", "Pages: " + strconv.Itoa(d.Pages())} {
		if !strings.Contains(info, fact) {
			t.Errorf("%q is not in %s", fact, info)
		}
	}
	fonts := strings.Split(strings.TrimSpace(poppler(t, pdf, "pdffonts", "in.pdf")), "\n")[2:]
	for _, line := range fonts {
		if fields := strings.Fields(line); fields[len(fields)-5] != "yes" || len(fonts) != 3 {
			t.Errorf("not one of three embedded fonts: %s", line)
		}
	}
	if text := poppler(t, pdf, "pdftotext", "-l", "1", "in.pdf", "-"); !strings.Contains(text, awkwardTitle) {
		t.Errorf("the title page reads %q", text)
	}
	for i := range d.Pages() {
		const dpi, margin = 40, 15 // 0.375 inches
		page := popplerPage(t, pdf, i, dpi)
		all, inner := page.Bounds(), page.Bounds().Inset(margin)
		ink := func(area image.Rectangle) float64 { return darkness(page, area) * float64(area.Dx()*area.Dy()) }
		if ink(all)-ink(inner) > 0.001 || ink(inner) == 0 && i < d.Pages()-1 {
			t.Errorf("page %d has ink in its margins, or none at all", i+1)
		}
	}
}

// Poppler shares no code with gg, so agreement shows that both devices follow the drawing.
func TestPDFAndPNGAgree(t *testing.T) {
	book := sampleBook(t)
	for name, sheet := range map[string]Sheet{
		"built-in":            {Title: awkwardTitle, Entries: append(book.Sections[0].Entries, book.Sections[1].Entries...)},
		"PostScript outlines": {Title: "お絵かきロジック", Entries: hearts(1), Font: must(ParseFont(regular.TTF))},
	} {
		const dpi, tile = 96, 30
		d := must(NewSheet(t.Context(), sheet))
		theirs := popplerPage(t, written(t, func(w io.Writer) error { return d.WritePDF(t.Context(), w, nil) }), 0, dpi)
		ours := must(png.Decode(bytes.NewReader(written(t, func(w io.Writer) error { return d.WritePage(t.Context(), w, 0, PageOptions{DPI: dpi}) }))))
		for y := 0; y+tile <= ours.Bounds().Dy(); y += tile {
			for x := 0; x+tile <= ours.Bounds().Dx(); x += tile {
				area := image.Rect(x, y, x+tile, y+tile)
				if a, b := darkness(ours, area), darkness(theirs, area); max(a, b)-min(a, b) > 0.14 {
					t.Fatalf("%s: %v is %.2f dark in the PNG and %.2f in the PDF", name, area, a, b)
				}
			}
		}
	}
}
