// Package effort counts the work of a search in units that do not depend on the machine.
package effort

// Counts is the work of one search. An engine leaves at 0 what it does not do.
type Counts struct {
	Lines     int64 // rows and columns solved
	Probes    int64 // assumptions tried and taken back
	Guesses   int64 // branches of the search
	Conflicts int64 // dead ends
}

// Add adds the work of another search.
func (c *Counts) Add(other Counts) {
	c.Lines += other.Lines
	c.Probes += other.Probes
	c.Guesses += other.Guesses
	c.Conflicts += other.Conflicts
}
