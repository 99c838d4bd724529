package cdcl

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// addSlowLine adds a line to the solver, and returns its rules as clauses.
func addSlowLine(s *Solver, line Line, clue puzzle.Clue, inks int) (clauses [][]Lit) {
	for j, b := range clue {
		first := clue[:j+1].MinLength() - b.Length
		line.Blocks = append(line.Blocks, Block{int(b.Ink), b.Length, first, first + line.Length - clue.MinLength()})
	}
	first := s.AddLine(line)
	after := func(j, i int) Lit { return (first + Variable(j)).AtLeast(i + 1) }
	for i := range line.Length {
		for j := 1; j < len(clue); j++ {
			clauses = append(clauses, []Lit{after(j-1, i).Not(), after(j, i+line.Blocks[j].First-line.Blocks[j-1].First)})
		}
		for ink := 1; ink <= inks; ink++ {
			has, notEnded := line.Has(i, ink), False
			for j, b := range line.Blocks {
				if b.Ink == ink {
					clauses = append(clauses, []Lit{notEnded, after(j, i).Not(), has.Not()})
					notEnded = after(j, i-b.Length)
					clauses = append(clauses, []Lit{after(j, i), notEnded.Not(), has})
				}
			}
			clauses = append(clauses, []Lit{notEnded, has.Not()})
		}
	}
	return clauses
}

func loadNonogram(s *Solver, p *puzzle.Nonogram) (clauses [][]Lit) {
	width, height := p.Size()
	inks := p.Palette.InkCount()
	s.Reset(Standard())
	cells := make([]Lit, width*height*inks)
	for i := range cells {
		cells[i] = s.NewBool()
	}
	for row, clue := range p.Rows {
		has := func(at, ink int) Lit { return cells[(row*width+at)*inks+ink-1] }
		clauses = append(clauses, addSlowLine(s, Line{Length: width, Has: has}, clue, inks)...)
	}
	for col, clue := range p.Columns {
		has := func(at, ink int) Lit { return cells[(at*width+col)*inks+ink-1] }
		clauses = append(clauses, addSlowLine(s, Line{Axis: 1, Length: height, Has: has}, clue, inks)...)
	}
	s.Seal()
	return clauses
}

// slowPropagate raises bounds by unit propagation, and reports whether no clause turns false.
func slowPropagate(bounds []Lit, clauses [][]Lit) bool {
	for changed := true; changed; {
		changed = false
		for _, clause := range clauses {
			open := slices.DeleteFunc(slices.Clone(clause), func(l Lit) bool { return l.Not() <= bounds[l.Not().side()] })
			if len(open) == 0 {
				return false
			}
			if l := open[0]; len(open) == 1 && l > bounds[l.side()] {
				bounds[l.side()], changed = l, true
			}
		}
	}
	return true
}

func openLiteral(s *Solver, random *rand.Rand) (l Lit, ok bool) {
	open := slices.DeleteFunc(slices.Clone(s.literalAt), func(l Lit) bool { return s.Holds(l) || s.isFalse(l) })
	if len(open) == 0 {
		return True, false
	}
	return open[random.IntN(len(open))], true
}

func TestLinesDrawWhatUnitPropagationDoes(t *testing.T) {
	var decisions, conflicts int
	for seed := range fixture.Rounds(300) {
		random := rng.New(5, seed)
		var original, s Solver
		clauses := loadNonogram(&original, fixture.RandomNonogram(random, 3+random.IntN(10), 3+random.IntN(10), 1+seed%3, 0.35))
		want := slices.Clone(original.bounds)
		for _, clause := range clauses {
			if open := slices.DeleteFunc(slices.Clone(clause), func(l Lit) bool { return l.Not() <= want[l.Not().side()] }); len(open) == 1 {
				original.Add(open...)
			}
		}
		s.Fork(&original, Standard()) // with those facts still to propagate
		for {
			ok := s.propagate()
			if ok != slowPropagate(want, clauses) || ok && !slices.Equal(s.bounds, want) {
				t.Fatalf("seed %d, level %d: propagation gave %v and the bounds %v, want %v", seed, s.level(), ok, s.bounds, want)
			}
			if !ok {
				conflicts++
				break
			}
			l, ok := openLiteral(&s, random)
			if !ok {
				break
			}
			decisions++
			s.assume(l)
			want[l.side()] = l
		}
	}
	if conflicts < 10 || decisions < 2*conflicts {
		t.Errorf("only %d decisions and %d conflicts", decisions, conflicts)
	}
}
