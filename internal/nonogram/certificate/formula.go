// Package certificate states a nonogram as a formula in DIMACS, and refutes
// that formula in DRAT, for an outside checker.
//
// The formula is all that an outsider must trust, so it is built from the clues
// alone, with no line logic, and shares nothing with that of package search.
// docs/certificates.md describes it in full: change the two together.
package certificate

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxVariables keeps the solver's memory under 1 GB.
const MaxVariables = 2_000_000

// Formula has one model for each solution of a puzzle, but for the one that it may forbid.
type Formula struct {
	variables, cellVariables int

	width, height, inks int
	lines               []gridLine
	givens, forbidden   *puzzle.Grid
}

// literal is a variable's number, or minus that for its negation.
type literal int32

// always is a literal that holds. It is never written.
const always literal = math.MaxInt32

// gridLine is a row or column. Its cells are first, first+stride, and so on.
type gridLine struct {
	first, stride, length int
	clue                  puzzle.Clue
	slack                 int // how far each block can move; negative if the clue is too long
	firstVariable         int
}

// New returns the formula of a valid puzzle. Its last clause rules out forbidden, unless that is nil.
func New(p *puzzle.Nonogram, forbidden *puzzle.Grid) (*Formula, error) {
	f := &Formula{inks: p.Palette.InkCount(), givens: p.Givens, forbidden: forbidden}
	f.width, f.height = p.Size()
	f.cellVariables = f.width * f.height * f.inks
	f.variables = f.cellVariables
	blocks := 0
	add := func(first, stride, length int, clue puzzle.Clue) {
		slack := length - clue.MinLength()
		f.lines = append(f.lines, gridLine{first, stride, length, clue, slack, f.variables + 1})
		f.variables, blocks = f.variables+len(clue)*max(slack, 0), blocks+len(clue)
	}
	for row, clue := range p.Rows {
		add(row*f.width, 1, f.width, clue)
	}
	for col, clue := range p.Columns {
		add(col, f.width, f.height, clue)
	}
	if size := max(f.variables, f.cellVariables+blocks); size > MaxVariables {
		return nil, fmt.Errorf("its formula would have %d variables, and the limit is %d", size, MaxVariables)
	}
	return f, nil
}

// has returns the literal for "the cell has this ink".
func (f *Formula) has(cell int, ink puzzle.Cell) literal {
	return literal((int(ink)-1)*f.width*f.height + cell + 1)
}

// is returns the value that a picture gives to has(cell, ink), as a true literal.
func (f *Formula) is(picture *puzzle.Grid, cell int, ink puzzle.Cell) literal {
	if picture.Cells[cell] == ink {
		return f.has(cell, ink)
	}
	return -f.has(cell, ink)
}

// clauses calls emit with each clause in order. The slice is good only during the call.
func (f *Formula) clauses(emit func([]literal)) {
	var clause []literal
	add := func(lits ...literal) {
		if !slices.Contains(lits, always) {
			clause = slices.DeleteFunc(append(clause[:0], lits...), func(l literal) bool { return l == -always })
			emit(clause)
		}
	}
	for _, line := range f.lines {
		f.addLine(line, add)
	}
	for ink := puzzle.Cell(1); int(ink) <= f.inks && f.givens != nil; ink++ {
		for cell, given := range f.givens.Cells {
			if given != puzzle.Unknown {
				add(f.is(f.givens, cell, ink))
			}
		}
	}
	if f.forbidden != nil {
		add(f.differs()...)
	}
}

// differs returns the clause that rules out f.forbidden.
func (f *Formula) differs() (clause []literal) {
	for ink := puzzle.Cell(1); int(ink) <= f.inks; ink++ {
		for cell := range f.forbidden.Cells {
			clause = append(clause, -f.is(f.forbidden, cell, ink))
		}
	}
	return clause
}

// earliest returns the first cell at which block j can start.
func (l gridLine) earliest(j int) int { return l.clue[:j+1].MinLength() - l.clue[j].Length }

// started returns the literal for "block j starts at cell i of the line or earlier".
func (l gridLine) started(j, earliest, i int) literal {
	switch {
	case i < earliest:
		return -always
	case i >= earliest+l.slack:
		return always
	}
	return literal(l.firstVariable + j*l.slack + i - earliest)
}

func (f *Formula) addLine(l gridLine, add func(...literal)) {
	if l.slack < 0 {
		add()
		return
	}
	earliest := make([]int, len(l.clue))
	started := func(j, i int) literal { return l.started(j, earliest[j], i) }
	ended := func(j, i int) literal { return started(j, i-l.clue[j].Length) }
	for j := range l.clue {
		earliest[j] = l.earliest(j)
		for i := earliest[j]; i < earliest[j]+l.slack; i++ {
			add(-started(j, i), started(j, i+1))
			if j > 0 {
				add(-started(j, i), started(j-1, i-(earliest[j]-earliest[j-1])))
			}
		}
	}
	for ink := puzzle.Cell(1); int(ink) <= f.inks; ink++ {
		for i := range l.length {
			has, previousEnded := f.has(l.first+i*l.stride, ink), always
			for j, block := range l.clue {
				if block.Ink == ink {
					add(-previousEnded, started(j, i), -has)
					add(-started(j, i), ended(j, i), has)
					previousEnded = ended(j, i)
				}
			}
			add(-previousEnded, -has)
		}
	}
}

// Write writes the formula as DIMACS.
func (f *Formula) Write(w io.Writer) error {
	count := 0
	f.clauses(func([]literal) { count++ })
	text := clauseWriter{bufio.NewWriter(w)}
	fmt.Fprintf(text, "p cnf %d %d\n", f.variables, count)
	f.clauses(text.add)
	return text.Flush()
}

// clauseWriter writes clauses as DIMACS and DRAT do. Its first error comes back from every later write.
type clauseWriter struct{ *bufio.Writer }

func (w clauseWriter) add(clause []literal) {
	line := w.AvailableBuffer()
	for _, l := range clause {
		line = append(strconv.AppendInt(line, int64(l), 10), ' ')
	}
	w.Write(append(line, "0\n"...))
}
