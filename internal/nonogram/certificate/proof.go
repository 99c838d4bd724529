package certificate

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrSatisfiable says that there is nothing to prove.
var ErrSatisfiable = errors.New("the formula has a model")

// ticksPerPoll is the work between looks at the context and the writer.
const ticksPerPoll = 200_000

// Refute streams a DRAT proof that the formula has no model. After an error,
// which is ctx's if that ends first, what was written proves nothing.
func (f *Formula) Refute(ctx context.Context, w io.Writer) error {
	proof := &proofWriter{clauseWriter: clauseWriter{bufio.NewWriterSize(w, 1<<16)}}
	var solver cdcl.Solver
	f.load(&solver, proof)
	for {
		if _, err := proof.Write(nil); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		switch solver.Run(cdcl.Refute, solver.Ticks+ticksPerPoll) {
		case cdcl.Model:
			return ErrSatisfiable
		case cdcl.NoModel:
			proof.Add(nil)
			return proof.Flush()
		}
	}
}

const _ = uint(cdcl.MaxVariables - MaxVariables)

// load gives the solver the same puzzle in its own terms. Its rules for a line
// draw what unit propagation does from the formula, so all that it learns follows from that.
func (f *Formula) load(solver *cdcl.Solver, proof *proofWriter) {
	solver.Reset(cdcl.Standard())
	solver.Proof, proof.cells = proof, f.cellVariables
	lits := make([]cdcl.Lit, 1, f.variables+1) // by variable of the formula
	for range f.cellVariables {
		lits = append(lits, solver.NewBool())
	}
	for i, l := range f.lines {
		if l.slack < 0 {
			continue
		}
		blocks := make([]cdcl.Block, len(l.clue))
		for j, block := range l.clue {
			blocks[j] = cdcl.Block{Ink: int(block.Ink), Length: block.Length, First: l.earliest(j), Last: l.earliest(j) + l.slack}
		}
		has := func(at, ink int) cdcl.Lit { return lits[f.has(l.first+at*l.stride, puzzle.Cell(ink))] }
		first := solver.AddLine(cdcl.Line{Axis: min(i/f.height, 1), Length: l.length, Blocks: blocks, Has: has})
		for j, block := range blocks {
			proof.starts = append(proof.starts, len(lits)-block.First-1)
			for at := block.First; at < block.Last; at++ {
				lits = append(lits, (first + cdcl.Variable(j)).AtLeast(at+1).Not())
			}
		}
	}
	solver.Seal()
	add := func(clause []literal) {
		translated := make([]cdcl.Lit, len(clause))
		for i, l := range clause {
			if translated[i] = lits[max(l, -l)]; l < 0 {
				translated[i] = translated[i].Not()
			}
		}
		solver.Add(translated...)
	}
	f.clauses(func(clause []literal) {
		if len(clause) < 2 {
			add(clause)
		}
	})
	if f.forbidden != nil {
		add(f.differs())
	}
}

// proofWriter writes the solver's clauses with the formula's variables.
type proofWriter struct {
	clauseWriter
	cells  int   // the variables that are numbered alike in both
	starts []int // by block: plus i, the variable for "it starts before cell i"
	clause []literal
}

func (w *proofWriter) Add(clause []cdcl.Lit) {
	w.clause = w.clause[:0]
	for _, lit := range clause {
		v, value, negated := lit.Split()
		l := literal(v)
		if int(v) > w.cells {
			l = -literal(w.starts[int(v)-w.cells-1] + value)
		}
		if negated {
			l = -l
		}
		w.clause = append(w.clause, l)
	}
	w.add(w.clause)
}

func (w *proofWriter) Delete(clause []cdcl.Lit) {
	w.WriteString("d ")
	w.Add(clause)
}
