package format

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// keyEntry gives a symbol of a picture its colour, as the line "r = #cc0000" does.
type keyEntry struct {
	cell  int32
	shade color.RGBA
}

// readKey returns the entries of a line such as "r = red, b = #00c", or nil if it is anything else.
func readKey(text string) (key []keyEntry) {
	if !strings.ContainsAny(text, "=:") {
		return nil
	}
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		name, value, _ := strings.Cut(strings.Replace(entry, ":", "=", 1), "=")
		name, value = strings.TrimSpace(name), unquote(strings.TrimSpace(value))
		symbol, size := utf8.DecodeLastRuneInString(name)
		shade, isColor := plainColor(value)
		cell, isCell := cellOfWord(string(symbol))
		if !isColor || !isCell || strings.Trim(name[:len(name)-size], "# ") != "" {
			return nil
		}
		key = append(key, keyEntry{cell, shade})
	}
	return key
}

func (g *bareGrid) isKeyed(cell int32) bool {
	return slices.ContainsFunc(g.key, func(entry keyEntry) bool { return entry.cell == cell })
}

func (g *bareGrid) usesKey() bool { return g.key != nil && slices.ContainsFunc(g.cells, g.isKeyed) }

func usualInkOf(cell int32) *usualInk {
	for i, ink := range usualInks {
		if cell < 0 && (-cell == ink.square || unicode.ToLower(-cell) == rune(ink.letter)) {
			return &usualInks[i]
		}
	}
	return nil
}

// nonogram reads the grid as a picture. Each symbol keeps a meaning of its own: one is paper, and the others are inks.
func (g *bareGrid) nonogram() (puzzle.Puzzle, error) {
	if err := checkPictureSize(g.width, g.height); err != nil {
		return nil, err
	}
	if g.largest > puzzle.MaxInks {
		return nil, fmt.Errorf("the picture has the number %d: use X and . for its cells, or 1 and 0", g.largest)
	}
	used, err := g.mergeSynonyms(g.symbolsUsed())
	if err != nil {
		return nil, err
	}
	paper, err := g.paperAmong(used)
	if err != nil {
		return nil, err
	}
	inks, err := g.inksOf(slices.DeleteFunc(used, func(cell int32) bool { return cell == paper }), paper)
	if err != nil {
		return nil, err
	}
	picture := puzzle.NewGrid(g.width, g.height, puzzle.Paper)
	for i, cell := range g.cells {
		if i > 0 && cell == g.cells[i-1] {
			picture.Cells[i] = picture.Cells[i-1]
		} else {
			picture.Cells[i] = inks.byName[spell(cell)]
		}
	}
	g.warnOfStack()
	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	n.Meta = g.meta
	return n, inks.paint(n)
}

// symbolsUsed lists the symbols and numbers in the order met. It turns x into X, unless the key tells them apart.
func (g *bareGrid) symbolsUsed() (used []int32) {
	for i, cell := range g.cells {
		if cell == -'x' && !g.isKeyed(cell) {
			g.cells[i] = -'X'
		}
		if cell != blank && !slices.Contains(used, g.cells[i]) {
			used = append(used, g.cells[i])
		}
	}
	return used
}

// mergeSynonyms leaves a picture in black and white one symbol for each, and returns the symbols that remain.
// It leaves alone what would come out in one tone, and a cross beside a block, which is how a player marks an empty cell.
func (g *bareGrid) mergeSynonyms(used []int32) ([]int32, error) {
	papers, blacks := filter(used, isEmpty), filter(used, isBlack)
	hasBothTones := len(blacks) > 0 && len(papers)+g.blanks > 0
	if g.key != nil || len(papers)+len(blacks) < len(used) || !hasBothTones || g.find(used, crossSymbols) >= 0 && g.find(used, solidSymbols) >= 0 {
		return used, nil
	}
	if err := cmp.Or(g.allowSynonyms(papers), g.allowSynonyms(blacks)); err != nil {
		return nil, err
	}
	for i, cell := range g.cells {
		if slices.Contains(blacks, cell) {
			g.cells[i] = blacks[0]
		} else {
			g.cells[i] = -'.'
		}
	}
	return []int32{-'.', blacks[0]}, nil
}

// find returns the index of the first cell that is one of the symbols and is not in the key, or -1.
func (g *bareGrid) find(cells []int32, symbols string) int {
	return slices.IndexFunc(cells, func(cell int32) bool { return isAmong(cell, symbols) && !g.isKeyed(cell) })
}

// paperAmong returns the symbol that stands for paper, as blank always does.
func (g *bareGrid) paperAmong(used []int32) (int32, error) {
	papers := filter(used, func(cell int32) bool {
		return isAmong(cell, emptySymbols) || cell == 0 && (g.dots == 0 || !g.isKeyed(0))
	})
	switch cross, whiteInk := g.find(used, crossSymbols), g.find(used, "wW"); {
	case len(papers) > 1:
		return 0, locate(g.lineOf(papers[1]), mergedSymbols(spell(papers[0]), spell(papers[1])))
	case len(papers) == 1:
		return papers[0], nil
	case g.blanks > 0:
	case whiteInk >= 0:
		return used[whiteInk], nil
	case len(used) == 2 && cross >= 0 && g.find(used, solidSymbols) >= 0:
		g.out.warn(g.lineOf(used[cross]), "%s was read as an empty cell, as a player marks one: write . to be certain", spell(used[cross]))
		return used[cross], nil
	case len(used) == 2 && g.key == nil:
		g.out.warn(g.rows[0].line, "%s and %s were both read as inks: if one is the paper, write . in its place", spell(used[0]), spell(used[1]))
	}
	return -'.', nil
}

// inksOf gives each symbol its colour. Those that the key leaves out must be of one sort, or one of them is a slip.
func (g *bareGrid) inksOf(symbols []int32, paper int32) (*inkTable, error) {
	inks := &inkTable{}
	for _, entry := range g.key {
		if entry.cell == paper || isAmong(entry.cell, emptySymbols) {
			inks.background = entry.shade
		} else if _, err := inks.add(spell(entry.cell), letterOf(entry.cell, entry.shade), entry.shade); err != nil {
			return nil, err
		}
	}
	symbols = slices.DeleteFunc(symbols, g.isKeyed)
	for i, cell := range symbols {
		for _, other := range symbols[:i] {
			if err := checkInksDiffer(other, cell); err != nil {
				return nil, locate(g.lineOf(cell), err)
			}
		}
		shade := spareColor(i + 1)
		switch usual := usualInkOf(cell); {
		case isBlack(cell), len(symbols) == 1 && g.key == nil && (usual == nil || usual.letter == 'o' && isLetter(cell)):
			shade = black
		case usual != nil && isLetter(cell):
			shade = usual.letterShade
		case usual != nil:
			shade = usual.squareShade
		case cell > 1 && int(cell) < len(usualInks):
			shade = usualInks[cell-1].letterShade
		}
		if _, err := inks.add(spell(cell), letterOf(cell, shade), shade); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(symbols, func(cell int32) bool { return cell > 1 }); i >= 0 {
		g.out.warn(g.lineOf(symbols[i]), "the numbers were read as the colours of a picture: give each its own with a line such as `%d = red`, "+
			"or use --from board for a knight's steps", symbols[i])
	}
	return inks, nil
}

func letterOf(cell int32, shade color.RGBA) byte {
	switch {
	case isLetter(cell):
		return byte(unicode.ToLower(-cell))
	case isColoredSquare(cell):
		return usualInkOf(cell).letter
	}
	return nearestLetter(shade)
}

func checkInksDiffer(a, b int32) error {
	isSquare := func(cell int32) bool { return isColoredSquare(cell) || cell == -'⬛' }
	switch {
	case isBlack(a) && isBlack(b):
		return mergedSymbols(spell(a), spell(b))
	case a > 0 && b > 0, isSquare(a) && isSquare(b), isLetter(a) && isLetter(b) && !strings.EqualFold(spell(a), spell(b)):
		return nil
	}
	if isBlack(b) {
		a, b = b, a
	}
	return fmt.Errorf("%s beside %s may be a slip or another colour: correct it, or add a line such as `%s = red`", quote(spell(b)), quote(spell(a)), spell(b))
}

// warnOfStack notices blank lines that cut the grid into equal parts, each of which could be a picture.
func (g *bareGrid) warnOfStack() {
	const lowestPicture = 3
	part := 1 + slices.IndexFunc(g.rows[1:], func(row gridRow) bool { return row.afterGap })
	if part < lowestPicture || g.height%part != 0 {
		return
	}
	for i := part; i < g.height; i++ {
		if g.rows[i].afterGap != (i%part == 0) {
			return
		}
	}
	g.out.warn(g.rows[part].line, "the %d parts were read as one picture of %dx%d: if they are several, give each a file of its own", g.height/part, g.width, g.height)
}

func checkPictureSize(width, height int) error {
	if max(width, height) > puzzle.MaxNonogramSide {
		return fmt.Errorf("the picture is %dx%d, but the limit for a nonogram is %dx%[3]d: scale it down, or make a puzzle of it with generate nonogram --image",
			width, height, puzzle.MaxNonogramSide)
	}
	return nil
}

// writePicture leaves out the key if the squares or the letters alone are read back as the same colours.
func writePicture(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	letters := strings.Join(n.Lines(n.Solution), "\n") + "\n"
	if !n.Palette.Colored() && !hasBackground(n.Palette) {
		w.add(letters)
		return
	}
	squares := strings.Map(func(r rune) rune {
		if r == '.' {
			return '⬜'
		} else if usual := usualInkOf(-r); usual != nil && usual.square != 0 {
			return usual.square
		}
		return r
	}, letters)
	for _, text := range []string{letters, squares} {
		read, warnings, err := try(CSV, []byte(text))
		if again, ok := read.(*puzzle.Nonogram); ok && err == nil && warnings == nil && !hasBackground(n.Palette) &&
			slices.Equal(again.Palette.Inks, n.Palette.Inks) && slices.Equal(again.Solution.Cells, n.Solution.Cells) {
			w.add(text)
			return
		}
	}
	writeKey(w, n.Palette)
	w.add("\n", letters)
}

func writeKey(w *Writer, palette puzzle.Palette) {
	for _, ink := range palette.Inks {
		w.add(string(ink.Letter), " = #", hexDigits(ink.Color), "\n")
	}
	if hasBackground(palette) {
		w.add(". = #", hexDigits(palette.Background), "\n")
	}
}
