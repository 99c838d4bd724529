package certificate

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
)

// ErrSatisfiable says that there is nothing to prove.
var ErrSatisfiable = errors.New("the formula has a model")

// ticksPerPoll is the work between looks at the context and the writer.
const ticksPerPoll = 200_000

// Refute streams a DRAT proof that the formula has no model. After an error,
// which is ctx's if that ends first, what was written proves nothing.
func (f *Formula) Refute(ctx context.Context, w io.Writer) error {
	proof := clauseWriter{bufio.NewWriterSize(w, 1<<16)}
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

func (f *Formula) load(solver *cdcl.Solver, proof cdcl.Proof) {
	solver.Reset(cdcl.Standard())
	solver.Proof = proof
	for range f.cellVariables {
		solver.NewVariable(0)
	}
	for range f.variables - f.cellVariables {
		solver.NewVariable(1)
	}
	var long []cdcl.Lit // only the clause that forbids a picture can be
	f.clauses(func(clause []cdcl.Lit) {
		if len(clause) > 3 {
			long = slices.Clone(clause)
			return
		}
		short := [3]cdcl.Lit{cdcl.False, cdcl.False, cdcl.False}
		copy(short[:], clause)
		solver.AddShort(short[0], short[1], short[2])
	})
	if solver.Seal(); long != nil {
		solver.Add(long...)
	}
}
