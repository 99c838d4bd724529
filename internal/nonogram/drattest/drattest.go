// Package drattest checks certificates for tests. It reads only their text, and shares no code with the solver.
package drattest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Formula is a list of clauses, numbered as in DIMACS.
type Formula struct {
	Variables int
	Clauses   [][]int
}

// Parse reads DIMACS with one clause on a line, and holds it to its header.
func Parse(text string) (f Formula, err error) {
	header, body, _ := strings.Cut(text, "\n")
	var count int
	if _, err := fmt.Sscanf(header, "p cnf %d %d", &f.Variables, &count); err != nil {
		return f, err
	}
	for line := range strings.Lines(body) {
		clause, err := parseClause(line, f.Variables)
		if err != nil {
			return f, err
		}
		f.Clauses = append(f.Clauses, clause)
	}
	if len(f.Clauses) != count {
		return f, fmt.Errorf("%d clauses under %q", len(f.Clauses), header)
	}
	return f, nil
}

func parseClause(line string, variables int) (clause []int, err error) {
	fields := strings.Fields(line)
	for i, field := range fields {
		l, err := strconv.Atoi(field)
		if err != nil || max(l, -l) > variables || (l == 0) != (i == len(fields)-1) {
			break
		}
		if l == 0 {
			return clause, nil
		}
		clause = append(clause, l)
	}
	return nil, fmt.Errorf("%q is no clause", line)
}

// Check accepts a proof whose every clause follows by reverse unit propagation
// (RUP), and whose last is empty. It is stricter than DRAT: it allows no RAT
// step, and obeys every deletion, which must name a clause that is there.
func (f Formula) Check(proof string) error {
	db := newDatabase(f)
	for line := range strings.Lines(proof) {
		text, deletion := strings.CutPrefix(line, "d ")
		clause, err := parseClause(text, f.Variables)
		switch {
		case err != nil:
			return err
		case deletion:
			if !db.remove(clause) {
				return fmt.Errorf("%q deletes nothing", line)
			}
		case !db.implies(clause):
			return fmt.Errorf("%q does not follow", line)
		case len(clause) == 0:
			return nil
		default:
			db.add(clause)
		}
	}
	return errors.New("the proof does not reach the empty clause")
}

// Models lists every model, as its true variables.
func (f Formula) Models() (models [][]int) {
	db := newDatabase(f)
	var extend func(assumed []int)
	extend = func(assumed []int) {
		if !db.propagate(assumed) {
			return
		}
		var model []int
		for v := 1; v <= f.Variables; v++ {
			if db.holds[index(v)] {
				model = append(model, v)
			} else if !db.holds[index(-v)] {
				extend(append(assumed, v))
				extend(append(assumed, -v))
				return
			}
		}
		models = append(models, model)
	}
	extend(nil)
	return models
}

// database propagates from scratch for each question, with plain occurrence lists.
type database struct {
	containing [][][]int // by literal: the clauses, each sorted
	short      [][]int   // those of fewer than two literals
	holds      []bool    // by literal
	trail      []int
}

func index(l int) int { return max(2*l, 1-2*l) }

func newDatabase(f Formula) *database {
	db := &database{containing: make([][][]int, 2*f.Variables+2), holds: make([]bool, 2*f.Variables+2)}
	for _, clause := range f.Clauses {
		db.add(clause)
	}
	return db
}

// lists returns the lists that a clause belongs in.
func (db *database) lists(clause []int) (lists []*[][]int) {
	if len(clause) < 2 {
		lists = append(lists, &db.short)
	}
	for _, l := range clause {
		lists = append(lists, &db.containing[index(l)])
	}
	return lists
}

func (db *database) add(clause []int) {
	clause = slices.Sorted(slices.Values(clause))
	for _, list := range db.lists(clause) {
		*list = append(*list, clause)
	}
}

func (db *database) remove(clause []int) bool {
	slices.Sort(clause)
	for _, list := range db.lists(clause) {
		i := slices.IndexFunc(*list, func(other []int) bool { return slices.Equal(other, clause) })
		if i < 0 {
			return false
		}
		*list = slices.Delete(*list, i, i+1)
	}
	return true
}

func (db *database) implies(clause []int) bool {
	var opposite []int
	for _, l := range clause {
		opposite = append(opposite, -l)
	}
	return !db.propagate(opposite)
}

// propagate reports whether unit propagation from some literals meets no conflict.
func (db *database) propagate(assumed []int) bool {
	clear(db.holds)
	db.trail = db.trail[:0]
	if slices.ContainsFunc(assumed, func(l int) bool { return db.fails([]int{l}) }) || slices.ContainsFunc(db.short, db.fails) {
		return false
	}
	for i := 0; i < len(db.trail); i++ {
		if slices.ContainsFunc(db.containing[index(-db.trail[i])], db.fails) {
			return false
		}
	}
	return true
}

// fails reports whether a clause is false. If one literal alone can still hold, it asserts that.
func (db *database) fails(clause []int) bool {
	open := 0
	for _, l := range clause {
		if db.holds[index(l)] || !db.holds[index(-l)] && open != 0 {
			return false
		}
		if !db.holds[index(-l)] {
			open = l
		}
	}
	if open != 0 {
		db.holds[index(open)], db.trail = true, append(db.trail, open)
	}
	return open == 0
}
