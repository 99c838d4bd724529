package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A puzz.link URL ends in nonogram/W/H/DATA. DATA is one run of slots: half the
// height, rounded up, for each column, and then half the width for each row. A
// line's slots start next to the grid, so its clue is backwards.
//
//	1 to f: a block      -10 to -ff: a longer block      g to z: 1 to 20 empty slots

const (
	longestURLBlock = 0xff
	longestURLGap   = 20
)

func isURL(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "?nonogram") || strings.Contains(text, "puzz.link/p")
}

func readURLs(text io.Reader, out *sink) {
	readLinks(text, out, "a puzz.link URL, which looks like https://puzz.link/p?nonogram/2/2/1221", isURL, parseURL)
}

func slotsFor(lineLength int) int { return (lineLength + 1) / 2 }

func parseURL(text string) (*puzzle.Nonogram, error) {
	_, query, _ := strings.Cut(strings.ToLower(text), "?")
	genre, rest, _ := strings.Cut(strings.TrimRight(query, "/"), "/")
	genre = strings.TrimSuffix(strings.TrimSuffix(genre, "_edit"), "_play")
	if genre != "nonogram" {
		return nil, fmt.Errorf("this link is to a puzzle of the type %s, not to a nonogram", quote(genre))
	}
	if strings.HasPrefix(rest, "v:") { // the editor's mark for variant rules, which changes no clue
		_, rest, _ = strings.Cut(rest, "/")
	}
	parts := strings.SplitN(rest, "/", 3)
	if len(parts) < 3 {
		return nil, errors.New("the link has no clues: is it cut off?")
	}
	width, height, err := readSides(parts[0], parts[1])
	if err != nil {
		return nil, err
	}
	columnSlots := width * slotsFor(height)
	slots := make([]uint8, columnSlots+height*slotsFor(width))
	filled, err := fillSlots(slots, parts[2])
	if err != nil {
		return nil, err
	}
	n := &puzzle.Nonogram{Columns: cluesOfSlots(slots[:columnSlots], height), Rows: cluesOfSlots(slots[columnSlots:], width)}
	if filled < len(slots) && !totalsAgree(n.Rows, n.Columns) {
		return nil, errors.New("the link ends early, and its rows do not add up to its columns: is it cut off?")
	}
	return n, nil
}

// fillSlots returns how many slots the data covers.
func fillSlots(slots []uint8, data string) (int, error) {
	next := 0
	for ; data != ""; data = data[1:] {
		digits := data[:1]
		switch {
		case next >= len(slots):
			return 0, errors.New("the link has more clues than its size allows: check its width and height")
		case 'g' <= data[0] && data[0] <= 'z':
			next += int(data[0]-'g') + 1
			continue
		case data[0] == '.':
			return 0, errBlotted
		case data[0] == '-' && len(data) > 2:
			digits, data = data[1:3], data[2:]
		}
		length, err := strconv.ParseUint(digits, 16, 8)
		if err != nil {
			return 0, fmt.Errorf("the link has %s among its clues: copy it again, whole and alone", quote(digits))
		}
		slots[next] = uint8(length)
		next++
	}
	return next, nil
}

func cluesOfSlots(slots []uint8, lineLength int) []puzzle.Clue {
	var clues []puzzle.Clue
	for line := range slices.Chunk(slots, slotsFor(lineLength)) {
		var clue puzzle.Clue
		for _, length := range slices.Backward(line) {
			if length > 0 {
				clue = append(clue, puzzle.Block{Length: int(length), Ink: puzzle.Black})
			}
		}
		clues = append(clues, clue)
	}
	return clues
}

// slotsOf returns nil if a clue does not fit into slots.
func slotsOf(n *puzzle.Nonogram) []uint8 {
	var slots []uint8
	for i, clue := range slices.Concat(n.Columns, n.Rows) {
		room := slotsFor(len(n.Columns))
		if i < len(n.Columns) {
			room = slotsFor(len(n.Rows))
		}
		for _, block := range slices.Backward(clue) {
			room--
			if room < 0 || block.Length > longestURLBlock {
				return nil
			}
			slots = append(slots, uint8(block.Length))
		}
		slots = append(slots, make([]uint8, room)...)
	}
	return slots
}

func tooLongForURL(p puzzle.Puzzle) error {
	if slotsOf(p.(*puzzle.Nonogram)) == nil {
		return fmt.Errorf("cannot hold a block longer than %d, or more blocks than fit in a line", longestURLBlock)
	}
	return nil
}

func writeURL(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	w.text = fmt.Appendf(w.text, "https://puzz.link/p?nonogram/%d/%d/", len(n.Columns), len(n.Rows))
	gap := 0
	for _, length := range slotsOf(n) {
		switch {
		case length > 0xf:
			w.text, gap = fmt.Appendf(w.text, "-%x", length), 0
		case length > 0:
			w.text, gap = strconv.AppendUint(w.text, uint64(length), 16), 0
		case gap%longestURLGap == 0:
			w.text, gap = append(w.text, 'g'), 1
		default:
			w.text[len(w.text)-1]++
			gap++
		}
	}
	w.add("\n")
}
