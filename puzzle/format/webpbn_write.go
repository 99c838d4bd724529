package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	webpbnOpen  = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n"
	webpbnClose = "</puzzleset>\n"
)

func writeWebpbn(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	names := webpbnNames(n.Palette)
	w.add(`<puzzle type="grid" defaultcolor="`, names[puzzle.Black], `" backgroundcolor="`, names[puzzle.Paper], "\">\n")
	notes := ""
	for _, key := range webpbnElements {
		if text := *metaText(&n.Meta, key); text != "" {
			w.add("<", key, ">", escapeXML(text), "</", key, ">\n")
		}
	}
	for key, value := range metaValues(n.Meta) {
		if !slices.Contains(webpbnElements, key) {
			notes += key + ": " + escapeXML(quoteMeta(key, value)) + "\n"
		}
	}
	for i, name := range names {
		cell := puzzle.Cell(i)
		w.add(`<color name="`, name, `" char="`, string(n.Palette.Symbol(cell)), `">`, hexDigits(n.Palette.Color(cell)), "</color>\n")
	}
	writeWebpbnClues(w, "columns", n.Columns, names)
	writeWebpbnClues(w, "rows", n.Rows, names)
	writeWebpbnImage(w, `type="goal"`, n.Lines(n.Solution))
	writeWebpbnImage(w, `type="saved" id="givens-`+strconv.Itoa(countGivens(n))+`"`, n.Lines(someGivens(n.Givens)))
	if notes != "" {
		w.add("<note>\n", notes, "</note>\n")
	}
	w.add("</puzzle>\n")
}

// webpbnNames names each cell's colour, from the paper on.
func webpbnNames(palette puzzle.Palette) []string {
	names := []string{"white"}
	if hasBackground(palette) {
		names[puzzle.Paper] = "background"
	}
	if !palette.Colored() {
		return append(names, "black")
	}
	for _, ink := range palette.Inks {
		names = append(names, string(ink.Letter))
	}
	return names
}

func writeWebpbnClues(w *Writer, kind string, clues []puzzle.Clue, names []string) {
	w.add(`<clues type="`, kind, "\">\n")
	for _, clue := range clues {
		w.add("<line>")
		for _, block := range clue {
			w.add("<count")
			if len(names) > 2 {
				w.add(` color="`, names[block.Ink], `"`)
			}
			w.text = appendNumber(append(w.text, '>'), block.Length)
			w.add("</count>")
		}
		w.add("</line>\n")
	}
	w.add("</clues>\n")
}

func writeWebpbnImage(w *Writer, attributes string, rows []string) {
	if rows != nil {
		w.add("<solution ", attributes, ">\n<image>\n|", strings.Join(rows, "|\n|"), "|\n</image>\n</solution>\n")
	}
}
