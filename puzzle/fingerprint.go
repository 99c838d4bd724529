package puzzle

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
)

// Fingerprint is equal for two puzzles that set the same task, even if one is
// turned, mirrored or recoloured. Metadata, letters and stored solutions do
// not count. Fingerprints may change between releases: compare them, but do not store them.
type Fingerprint [sha256.Size]byte

// fingerprint hashes the least of a puzzle's eight spellings.
func fingerprint(spell func(text []byte, s Symmetry) []byte) Fingerprint {
	var least, text []byte
	for s := range Symmetries {
		text = spell(text[:0], s)
		if s == 0 || bytes.Compare(text, least) < 0 {
			least, text = text, least
		}
	}
	return sha256.Sum256(least)
}

// Fingerprint identifies the clues and givens up to turning, mirroring and recolouring.
func (n *Nonogram) Fingerprint() Fingerprint { return fingerprint(n.spell) }

// spell appends what n.Turned(s) would hold, without building it.
func (n *Nonogram) spell(text []byte, s Symmetry) []byte {
	rows, columns := n.Rows, n.Columns
	if s&Transpose != 0 {
		rows, columns = columns, rows
	}
	var inks inkNames
	text = append(text, KindNonogram...)
	text = spellClues(text, rows, s&Flip != 0, s&Mirror != 0, &inks)
	text = spellClues(text, columns, s&Mirror != 0, s&Flip != 0, &inks)
	if n.Givens != nil {
		for i, cell := range n.Givens.Turned(s).Cells {
			if cell != Unknown {
				text = append(binary.AppendUvarint(text, uint64(i)), inks.name(cell))
			}
		}
	}
	return text
}

func spellClues(text []byte, clues []Clue, reverseLines, reverseBlocks bool, inks *inkNames) []byte {
	text = binary.AppendUvarint(text, uint64(len(clues)))
	for i := range clues {
		clue := clues[fromEitherEnd(i, len(clues), reverseLines)]
		for j := range clue {
			block := clue[fromEitherEnd(j, len(clue), reverseBlocks)]
			text = append(binary.AppendUvarint(text, uint64(block.Length)), inks.name(block.Ink))
		}
		text = append(text, 0)
	}
	return text
}

func fromEitherEnd(i, length int, reversed bool) int {
	if reversed {
		return length - 1 - i
	}
	return i
}

// inkNames numbers inks as they are first met, so that the palette's order does not count.
type inkNames struct {
	names [256]byte
	count byte
}

func (inks *inkNames) name(c Cell) byte {
	if c != Paper && inks.names[c] == 0 {
		inks.count++
		inks.names[c] = inks.count
	}
	return inks.names[c]
}

// Fingerprint identifies the holes and given steps up to turning and mirroring.
func (k *Knight) Fingerprint() Fingerprint {
	return fingerprint(func(text []byte, s Symmetry) []byte {
		text = append(text, KindKnight...)
		if k.Closed {
			text = append(text, " closed"...)
		}
		board := k.Board.Turned(s)
		text = binary.AppendUvarint(append(text, 0), uint64(board.Width))
		for _, step := range board.Steps {
			text = binary.AppendVarint(text, int64(step))
		}
		return text
	})
}
