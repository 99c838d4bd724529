package generate

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const syllableBreak = '|'

// knightMessage is a saying cut up for the squares of a tour. The zero value is no message.
type knightMessage struct {
	saying string // as typed, on one line and without the syllable breaks
	pieces []string
	unit   string // "letter" or "syllable"
}

func readKnightMessage(text string) (knightMessage, error) {
	if !utf8.ValidString(text) {
		return knightMessage{}, errors.New("the message is not UTF-8 text")
	}
	text = norm.NFC.String(text)
	m := knightMessage{unit: "letter", saying: strings.Join(strings.Fields(strings.ReplaceAll(text, string(syllableBreak), "")), " ")}
	bySyllable := strings.ContainsRune(text, syllableBreak)
	if bySyllable {
		m.unit = "syllable"
	}
	isBreak := func(r rune) bool { return r == syllableBreak || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(text, isBreak) {
		letters := lettersOf(word)
		if bySyllable && len(letters) > 0 {
			letters = []string{strings.Join(letters, "")}
		}
		m.pieces = append(m.pieces, letters...)
	}
	if text != "" && len(m.pieces) == 0 {
		return knightMessage{}, errors.New("the message has no letters, only spaces and punctuation")
	}
	return m, nil
}

// lettersOf drops a word's punctuation and invisible characters, and keeps each accent with its letter.
func lettersOf(word string) []string {
	var letters []string
	for _, r := range word {
		switch {
		case unicode.IsMark(r) && len(letters) > 0:
			letters[len(letters)-1] += string(r)
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol):
			letters = append(letters, string(r))
		}
	}
	return letters
}

func (m knightMessage) describe() string {
	unit := m.unit
	if len(m.pieces) != 1 {
		unit += "s"
	}
	return fmt.Sprintf("the message has %d %s (spaces and punctuation do not count)", len(m.pieces), unit)
}

func (m knightMessage) checkFills(board *puzzle.Board) error {
	missing := board.Squares() - len(m.pieces)
	if m.pieces == nil || missing == 0 {
		return nil
	}
	remedy := fmt.Sprintf("add %d", missing)
	if missing < 0 {
		remedy = fmt.Sprintf("remove %d", -missing)
	}
	return fmt.Errorf("%s, but the board needs %d, one for each square: %s, or choose another board", m.describe(), board.Squares(), remedy)
}

// board returns the squarest rectangle with a tour that the message fills.
func (m knightMessage) board(closed bool) (*puzzle.Board, error) {
	if board := rectangleWithTour(len(m.pieces), closed); board != nil {
		return board, nil
	}
	var nearest []string
	for _, by := range []int{-1, 1} {
		for squares := min(len(m.pieces), MaxKnightSquares+1) + by; squares > 0 && squares <= MaxKnightSquares; squares += by {
			if board := rectangleWithTour(squares, closed); board != nil {
				nearest = append(nearest, fmt.Sprintf("%d (%dx%d)", squares, board.Width, board.Height))
				break
			}
		}
	}
	return nil, fmt.Errorf("%s, but no rectangle of that many squares makes a puzzle: it needs a length such as %s, or a board with holes",
		m.describe(), strings.Join(nearest, " or "))
}

// rectangleWithTour returns the squarest rectangle of an area that can be a puzzle, or nil.
func rectangleWithTour(squares int, closed bool) *puzzle.Board {
	var best *puzzle.Board
	for height := 3; height*height <= squares && squares <= MaxKnightSquares; height++ {
		if squares%height != 0 {
			continue
		}
		if board := puzzle.NewBoard(squares/height, height); theorem.Obstacle(board, closed).IsZero() {
			best = board
		}
	}
	return best
}

// along returns the piece for each square of a tour in reading order, or nil for no message.
func (m knightMessage) along(tour *puzzle.Board) []string {
	if m.pieces == nil {
		return nil
	}
	letters := make([]string, len(tour.Steps))
	for cell, step := range tour.Steps {
		if step != puzzle.Hole {
			letters[cell] = m.pieces[step-1]
		}
	}
	return letters
}
