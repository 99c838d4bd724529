package format

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The moves format is a tour as its squares in order. These are all the same:
//
//	a3 b1 c3        1. Na3-b1 2. Nb1-c3        (0,0)->(2,1)->(0,2)        1 1, 3 2, 1 3
//
// The board is the smallest rectangle that holds them, so it does not matter whether numbers count from 0 or 1.

// route is the squares of such a file.
type route struct {
	squares []puzzle.Square
	lines   []int32 // of each square
	isChess bool
	title   string
	size    []int // if stated
	first   side  // what the first number of a pair is, if a heading says so

	numbers, numberLines []int32 // outside chess notation
}

func parseRoute(text passage) (*route, error) {
	var r route
	for l := range text.lines() {
		if err := r.addLine(l); err != nil {
			return nil, locate(l.number, err)
		}
	}
	r.isChess = len(r.squares) > 0
	if !r.isChess {
		return &r, r.pairOff()
	} else if !countsEvery(r.numbers, 1) {
		return nil, errorAt(int(r.numberLines[0]), "the numbers beside the squares do not count the moves: remove them")
	}
	return &r, nil
}

func (r *route) addLine(l line) error {
	if isComment(l) && (isCaption(l.text) || strings.HasPrefix(l.text, "# ")) {
		return nil
	}
	body := l.text
	if end := strings.IndexAny(body, ":=0123456789"); end > 1 && !isDigit(body[end]) {
		body = body[end:] // after "Tour:" or "path ="
	}
	before := *r
	var strays []string
	for word := range strings.FieldsFuncSeq(body, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if number, ok := wholeNumber(word); ok {
			r.numbers, r.numberLines = append(r.numbers, int32(number)), append(r.numberLines, int32(l.number))
		} else if !r.addChessSquares(word, l.number) && !slices.Contains([]string{"step", "move", "to", "n"}, strings.ToLower(word)) {
			strays = append(strays[:min(len(strays), 2)], word)
		}
	}
	if strays == nil {
		return nil
	}
	// Other words may stand only above the moves.
	isAtTop, squares, numbers := len(before.squares)+len(before.numbers) == 0, len(r.squares), len(r.numbers)
	*r = before
	switch {
	case isAtTop && isSize(l.text):
		r.size = statedSize(l.text)
	case !isAtTop || squares > 1 || numbers > 3 || squares+numbers > 0 && !isCaption(l.text):
		return fmt.Errorf("%s is not a square: write one as c3, or as a row and a column such as (6, 3)", quote(strays[0]))
	case len(strays) == 2 && sideOf(strays[0]).key != "" && sideOf(strays[1]).key != "":
		r.first = sideOf(strays[0])
	default:
		r.title = cmp.Or(r.title, titleOf(l.text))
	}
	return nil
}

// pairOff makes squares of the numbers, of which every third may count the moves.
func (r *route) pairOff() error {
	numbers, stride := r.numbers, 2
	if len(numbers)%3 == 0 && len(numbers) > 3 && r.numberLines[0] == r.numberLines[2] && countsEvery(numbers, 3) {
		stride = 3
	}
	for i := stride; i <= len(numbers); i += stride {
		square := puzzle.Square{Row: int(numbers[i-2]), Col: int(numbers[i-1])}
		if r.first.key == "columns" {
			square.Row, square.Col = square.Col, square.Row
		}
		r.squares, r.lines = append(r.squares, square), append(r.lines, r.numberLines[i-1])
	}
	if len(numbers)%stride != 0 {
		return errors.New("the numbers do not pair off as a row and a column for each square: is one missing?")
	}
	return nil
}

// countsEvery reports whether every so many numbers count the moves, from 0 or 1.
func countsEvery(numbers []int32, stride int) bool {
	for i := 0; i < len(numbers); i += stride {
		if numbers[0] > 1 || numbers[i] != numbers[0]+int32(i/stride) {
			return false
		}
	}
	return true
}

// addChessSquares reads c3, Nc3 or b1c3. A move that starts where the last one ended does not visit that square again.
func (r *route) addChessSquares(word string, line int) bool {
	word = strings.ToLower(word)
	if len(word) > 2 && strings.ContainsRune("nsk", rune(word[0])) && !isDigit(word[1]) {
		word = word[1:]
	}
	for word != "" {
		rank, rest, ok := cutNumber(word[1:])
		if !ok || word[0] < 'a' || word[0] > 'z' {
			return false
		}
		if square := (puzzle.Square{Row: -rank, Col: int(word[0] - 'a')}); len(r.squares) == 0 || square != r.squares[len(r.squares)-1] {
			r.squares, r.lines = append(r.squares, square), append(r.lines, int32(line))
		}
		word = rest
	}
	return true
}

// looksLikeMoves reports whether nearly every square of a text is new, and a knight's move from the one before.
func looksLikeMoves(sample string, isWhole bool) bool {
	if !isWhole {
		const enough = 4096
		sample = sample[:strings.LastIndexAny(sample[:enough], " \n")+1]
	}
	r, _ := parseRoute(passage{text: sample})
	if r == nil || len(r.squares) < 4 && !r.isChess || len(r.squares) < 2 {
		return false
	}
	moves, seen := 0, map[puzzle.Square]bool{r.squares[0]: true}
	const enough = 1000
	later := r.squares[1:min(len(r.squares), enough+1)]
	for i, square := range later {
		if !seen[square] && isKnightMove(square.Row-r.squares[i].Row, square.Col-r.squares[i].Col) {
			moves++
		}
		seen[square] = true
	}
	if r.isChess {
		return moves > 0 || len(seen) > 3
	}
	return 4*moves >= 3*len(later) && moves >= 3
}

func readMoves(text io.Reader, out *sink) {
	readPack(text, out, nil, func(text passage) (puzzle.Puzzle, error) { return parseMoves(text, out, out.guessed) })
}

func parseMoves(text passage, out *sink, isGuess bool) (puzzle.Puzzle, error) {
	r, err := parseRoute(text)
	if err != nil {
		return nil, err
	} else if len(r.squares) == 0 {
		return nil, errors.New("there are no squares: write them in order, as in a1 b3 c5")
	}
	k := &puzzle.Knight{Meta: puzzle.Meta{Title: r.title}}
	if last := len(r.squares) - 1; last > 1 && r.squares[0] == r.squares[last] {
		k.Closed, r.squares = true, r.squares[:last]
	}
	if k.Board, err = r.board(); err != nil {
		return nil, err
	}
	if holes := len(k.Board.Steps) - len(r.squares); holes > 0 {
		out.warn(0, "the moves leave out %s of a %dx%d board, which were read as holes: if the tour is unfinished, type it as a grid with . there",
			words.Count(holes, "square"), k.Board.Width, k.Board.Height)
	}
	if isGuess && !r.isChess && r.first.key == "" {
		out.warnOfOrder(int(r.lines[0]), "this was read as a tour, with each pair of numbers a row and then a column")
	}
	return k, nil
}

// board numbers the squares within the smallest rectangle around them.
func (r *route) board() (*puzzle.Board, error) {
	var span image.Rectangle
	for _, s := range r.squares {
		span = span.Union(image.Rect(s.Col, s.Row, s.Col+1, s.Row+1))
	}
	width, height := span.Dx(), span.Dy()
	if max(width, height) > puzzle.MaxBoardSide || width*height > MaxDocumentSquares {
		return nil, fmt.Errorf("the squares span %dx%d, but the limit for a list of moves is %d squares: use the board format", width, height, MaxDocumentSquares)
	}
	if r.size != nil && !sizeIs(r.size, width, height) {
		return nil, fmt.Errorf("the squares span %dx%d, which is not the size given above them: is the file cut off?", width, height)
	}
	board := &puzzle.Board{Width: width, Height: height, Steps: slices.Repeat([]int32{puzzle.Hole}, width*height)}
	for i, s := range r.squares {
		row, col := s.Row-span.Min.Y, s.Col-span.Min.X
		if earlier := board.At(row, col); earlier != puzzle.Hole {
			return nil, errorAt(int(r.lines[i]), "steps %d and %d are on the same square, %s, which a tour visits once: correct one", earlier, i+1, r.asTyped(s))
		}
		board.Set(row, col, i+1)
	}
	return board, nil
}

func (r *route) asTyped(s puzzle.Square) string {
	if r.isChess {
		return fmt.Sprintf("%c%d", 'a'+s.Col, -s.Row)
	} else if r.first.key == "columns" {
		s.Row, s.Col = s.Col, s.Row
	}
	return fmt.Sprintf("(%d, %d)", s.Row, s.Col)
}

// routeOf returns the index of each step's square, or nil unless the board has every step once.
func routeOf(board *puzzle.Board) []int32 {
	squares := slices.Repeat([]int32{-1}, board.Squares())
	for i, step := range board.Steps {
		if step == puzzle.Empty || int(step) > len(squares) || step > 0 && squares[step-1] >= 0 {
			return nil
		} else if step > 0 {
			squares[step-1] = int32(i)
		}
	}
	return squares
}

func notATour(p puzzle.Puzzle) error {
	switch board := p.(*puzzle.Knight).Board; {
	case len(board.Steps) > MaxDocumentSquares:
		return fmt.Errorf("cannot hold a board as large as %dx%d", board.Width, board.Height)
	case routeOf(board) == nil:
		return errors.New("holds only a finished tour, with every step once")
	}
	return nil
}

// hasEdgeOfHoles reports whether the board is larger than the rectangle around its squares.
func hasEdgeOfHoles(board *puzzle.Board) bool {
	var top, bottom, left, right bool
	for i, step := range board.Steps {
		if row, col := i/board.Width, i%board.Width; step != puzzle.Hole {
			top, bottom, left, right = top || row == 0, bottom || row == board.Height-1, left || col == 0, right || col == board.Width-1
		}
	}
	return !top || !bottom || !left || !right
}

// writeMoves has a1 at the bottom left, as on a chessboard.
func writeMoves(w *Writer, p puzzle.Puzzle) {
	board := p.(*puzzle.Knight).Board
	if board.Width > 'z'-'a'+1 {
		writePairs(w, p)
		return
	}
	const perLine = 16
	for line := range slices.Chunk(routeOf(board), perLine) {
		for _, i := range line {
			w.text = append(appendNumber(append(w.text, byte('a'+int(i)%board.Width)), board.Height-int(i)/board.Width), ' ')
		}
		w.text = w.text[:len(w.text)-1]
		w.endRow()
	}
}

func writePairs(w *Writer, p puzzle.Puzzle) {
	board := p.(*puzzle.Knight).Board
	for _, i := range routeOf(board) {
		w.text = appendNumber(append(appendNumber(w.text, int(i)/board.Width+1), ','), int(i)%board.Width+1)
		w.endRow()
	}
}
