package format

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A game ID of Simon Tatham's Pattern is "WxH:", the column clues and the row
// clues joined by '/', and perhaps a comma and the givens: 3x2:1/2/1/1/3,aB
// A square may give its side once: 2:2/1/2/1

// isGameID recognises the size and what must follow it, so that a title such as "5x5: Cat" is not one.
func isGameID(text string) bool {
	end := strings.IndexAny(text, ":#")
	if end < 0 || end+1 == len(text) || !isDigit(text[end+1]) && text[end+1] != '/' {
		return false
	}
	width, height, hasBoth := strings.Cut(strings.ToLower(text[:end]), "x")
	if clues, _, _ := strings.Cut(text[end+1:], ","); !hasBoth && strings.Contains(clues, "/") && strings.Trim(clues, "0123456789./") == "" {
		height = width
	}
	_, widthOK := wholeNumber(width)
	_, heightOK := wholeNumber(height)
	return widthOK && heightOK
}

func readGameIDs(text io.Reader, out *sink) {
	readLinks(text, out, "a game ID, which looks like 2x2:1/2/2/1", isGameID, parseGameID)
}

func parseGameID(text string) (*puzzle.Nonogram, error) {
	size, description, isDescribed := strings.Cut(text, ":")
	if !isDescribed || strings.Contains(size, "#") {
		return nil, errors.New("this is a random seed, which holds no clues: copy the game ID from Game > Specific, which has a colon")
	}
	sides := strings.SplitN(strings.ToLower(size), "x", 2)
	width, height, err := readSides(sides[0], sides[len(sides)-1])
	if err != nil {
		return nil, err
	}
	clueText, givenText, hasGivens := strings.Cut(description, ",")
	if found := strings.Count(clueText, "/") + 1; found != width+height {
		return nil, fmt.Errorf("%s, but %dx%d needs %d: is the game ID cut off?", words.Count(found, "clue"), width, height, width+height)
	}
	var reader clueReader
	var all []puzzle.Clue
	for field := range strings.SplitSeq(clueText, "/") {
		if strings.HasSuffix(field, ".") {
			return nil, fmt.Errorf("the clue %s ends in a dot: is the game ID cut off?", quote(field))
		}
		clue, err := reader.read(strings.ReplaceAll(field, ".", " "))
		if err != nil {
			return nil, err
		}
		all = append(all, clue)
	}
	n := &puzzle.Nonogram{Columns: all[:width:width], Rows: all[width:]}
	if !totalsAgree(n.Rows, n.Columns) && isSound(all[:height], all[height:]) {
		return nil, swappedSize(0, width, height)
	}
	if hasGivens {
		n.Givens, err = parseGivens(givenText, width, height)
	}
	return n, err
}

// longestSkip is what 'z' skips. The other letters skip from 0 to 24 cells, and
// then give one: filled in upper case, and empty in lower.
const longestSkip = 25

func parseGivens(text string, width, height int) (*puzzle.Grid, error) {
	grid := puzzle.NewGrid(width, height, puzzle.Unknown)
	next := 0
	for i, letter := range text {
		skip := int(unicode.ToLower(letter) - 'a')
		if letter > 'z' || skip < 0 || skip > longestSkip {
			return nil, fmt.Errorf("the givens after the comma have %q, but they must be letters", letter)
		}
		next += skip
		// Only the last letter may land on the end, where it gives nothing.
		if next > len(grid.Cells) || next == len(grid.Cells) && i+1 < len(text) {
			return nil, fmt.Errorf("the givens after the comma cover more than %dx%d cells: check the size", width, height)
		}
		if skip < longestSkip && next < len(grid.Cells) {
			grid.Cells[next] = puzzle.Paper
			if unicode.IsUpper(letter) {
				grid.Cells[next] = puzzle.Black
			}
			next++
		}
	}
	if next != len(grid.Cells) {
		return nil, fmt.Errorf("the givens after the comma cover %s, but %dx%d has %d: copy the whole game ID", words.Count(next, "cell"), width, height, len(grid.Cells))
	}
	return someGivens(grid), nil
}

func writeGameID(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	w.text = fmt.Appendf(w.text, "%dx%d:", len(n.Columns), len(n.Rows))
	for _, clues := range [][]puzzle.Clue{n.Columns, n.Rows} {
		for _, clue := range clues {
			w.text = append(clueStyle{gap: "."}.append(w.text, clue, n.Palette), '/')
		}
	}
	w.text = w.text[:len(w.text)-1]
	if givens := someGivens(n.Givens); givens != nil {
		w.text = appendGivens(append(w.text, ','), givens)
	}
	w.add("\n")
}

func appendGivens(text []byte, givens *puzzle.Grid) []byte {
	var skip byte
	for _, cell := range givens.Cells {
		switch cell {
		case puzzle.Unknown:
			skip++
			if skip == longestSkip {
				text, skip = append(text, 'z'), 0
			}
		case puzzle.Paper:
			text, skip = append(text, 'a'+skip), 0
		default:
			text, skip = append(text, 'A'+skip), 0
		}
	}
	if skip > 0 {
		text = append(text, 'a'+skip)
	}
	return text
}
