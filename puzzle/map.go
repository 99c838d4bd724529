package puzzle

// Mark says how far the clues settle one square. It is the character that a map shows there.
type Mark byte

// The marks of a [Map].
const (
	MarkDirect    Mark = '.' // direct logic decides it
	MarkFixed     Mark = '+' // the same in every solution, but beyond direct logic
	MarkVaries    Mark = '*' // differs between solutions
	MarkUnsettled Mark = '?' // the time ran out
	MarkHole      Mark = 'x' // a hole in a knight's board
)

// Map shows where a puzzle is ambiguous, and where it is beyond direct logic.
type Map struct {
	Width, Height int
	Marks         []Mark // in reading order
}

// At returns the mark at a row and column, counted from 0.
func (m *Map) At(row, col int) Mark { return m.Marks[row*m.Width+col] }

// Count returns the number of squares that have a mark.
func (m *Map) Count(mark Mark) (count int) {
	for _, other := range m.Marks {
		if other == mark {
			count++
		}
	}
	return count
}

// Lines returns a string for each row, with a character for each square.
func (m *Map) Lines() []string {
	lines := make([]string, m.Height)
	for row := range lines {
		lines[row] = string(m.Marks[row*m.Width:][:m.Width])
	}
	return lines
}
