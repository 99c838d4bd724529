package cdcl

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/drattest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
)

func tinyLimits() Limits {
	return Limits{Decay: 0.8, RestartGap: 1, RestartMargin: 0.5, ReduceGap: 2, GoodLBD: 4, VivifyShare: 10}
}

// randomFormula has clauses of one to five literals, mostly three, and about as many as leave a few models.
func randomFormula(random *rand.Rand, variables int) (clauses [][]Lit) {
	for range variables*4 + random.IntN(variables) {
		size := []int{3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 2}[random.IntN(12)]
		if random.IntN(500) == 0 {
			size = 1
		}
		var clause []Lit
		for _, v := range random.Perm(variables)[:size] {
			clause = append(clause, Variable(v+1).AtLeast(1)^negation*Lit(random.IntN(2)))
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

// slowModels tries both values of each variable, and checks each clause once
// its last variable has one. Bit v of a model is variable v.
func slowModels(clauses [][]Lit, variables int) (models []uint64) {
	byLast := make([][][2]uint64, variables+1)
	for _, clause := range clauses {
		var signs [2]uint64
		for _, l := range clause {
			signs[l.side()&1] |= 1 << (l.side() / 2)
		}
		last := bits.Len64(signs[0]|signs[1]) - 1
		byLast[last] = append(byLast[last], signs)
	}
	var extend func(model uint64, v int)
	extend = func(model uint64, v int) {
		switch {
		case slices.ContainsFunc(byLast[v], func(signs [2]uint64) bool { return model&signs[0]|signs[1]&^model == 0 }):
		case v == variables:
			models = append(models, model)
		default:
			extend(model, v+1)
			extend(model|2<<v, v+1)
		}
	}
	extend(0, 0)
	slices.Sort(models)
	return models
}

func load(s *Solver, limits Limits, clauses [][]Lit, variables int, proof Proof) {
	s.Reset(limits)
	s.Proof = proof
	for range variables {
		s.NewBool()
	}
	s.Seal()
	for _, c := range clauses {
		s.Add(c...)
	}
}

func modelOf(s *Solver, variables int) (model uint64) {
	for v := 1; v <= variables; v++ {
		if s.Holds(Variable(v).AtLeast(1)) {
			model |= 1 << v
		}
	}
	return model
}

// allModels works in short runs of either mode.
func allModels(s *Solver, random *rand.Rand, variables int) (models []uint64) {
	for {
		s.SetTarget(Variable(random.IntN(variables+1)), random.IntN(2))
		switch s.Run(Mode(random.IntN(2)), s.Ticks+1+random.Int64N(200)) {
		case NoModel:
			slices.Sort(models)
			return models
		case Model:
			models = append(models, modelOf(s, variables))
			s.Exclude()
		}
	}
}

// proofText writes a proof, or a formula, as text.
type proofText struct{ strings.Builder }

func (p *proofText) Add(clause []Lit) {
	for _, l := range clause {
		fmt.Fprint(p, int(l.side()/2)*(1-2*int(l.side()&1)), " ")
	}
	p.WriteString("0\n")
}

func (p *proofText) Delete(clause []Lit) {
	p.WriteString("d ")
	p.Add(clause)
}

func TestEveryStepOfARefutationFollows(t *testing.T) {
	const variables = 70
	var s Solver
	var deletions int
	for seed := range fixture.Rounds(40) {
		random := rng.New(3, seed)
		clauses := append(randomFormula(random, variables), randomFormula(random, variables)[:variables/2]...)
		var formula, proof proofText
		fmt.Fprintln(&formula, "p cnf", variables, len(clauses))
		for _, clause := range clauses {
			formula.Add(clause)
		}
		load(&s, tinyLimits(), clauses, variables, &proof)
		if s.Run(Mode(seed%2), math.MaxInt64) == Model {
			continue
		}
		proof.Add(nil)
		parsed, err := drattest.Parse(formula.String())
		if err := errors.Join(err, parsed.Check(proof.String())); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		deletions += strings.Count(proof.String(), "d")
	}
	if deletions < 50 {
		t.Errorf("only %d deletions", deletions)
	}
}

func TestFindsEveryModel(t *testing.T) {
	var s Solver
	var restarts, reductions, shortened, without int64
	count := 400
	if testing.Short() {
		count = 150
	}
	for seed := range count {
		random := rng.New(1, seed)
		variables := 8 + random.IntN(26)
		clauses := randomFormula(random, variables)
		load(&s, []Limits{Standard(), tinyLimits(), tinyLimits()}[seed%3], clauses, variables, nil)
		got, want := allModels(&s, random, variables), slowModels(clauses, variables)
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: %d models, want %d", seed, len(got), len(want))
		}
		restarts, reductions, shortened = restarts+s.Restarts, reductions+s.Reductions, shortened+s.Shortened
		if len(want) == 0 {
			without++
		}
	}
	if min(restarts, reductions, shortened, without) < 20 {
		t.Errorf("too few of something: %d restarts, %d reductions, %d clauses shortened, %d formulas without a model", restarts, reductions, shortened, without)
	}
}

// Solvers that share their clauses take turns, and each rules out the models that it finds.
func TestForksFindEveryModelBetweenThem(t *testing.T) {
	var imported int64
	for seed := range fixture.Rounds(120) {
		random := rng.New(4, seed)
		variables, solvers := 20+random.IntN(12), make([]Solver, 3)
		clauses := randomFormula(random, variables)[variables/4:]
		load(&solvers[0], tinyLimits(), clauses, variables, nil)
		found := map[uint64]bool{}
		for turn, result := 0, Paused; result != NoModel; turn++ {
			s := &solvers[0]
			if turn == 5 {
				solvers[1].Fork(s, tinyLimits())
				solvers[2].Fork(s, Standard())
			} else if turn > 5 {
				s = &solvers[random.IntN(3)]
			}
			if result = s.Run(Refute, s.Ticks+1+random.Int64N(200)); result == Model {
				found[modelOf(s, variables)] = true
				s.Exclude()
			}
		}
		if want := slowModels(clauses, variables); !slices.Equal(slices.Sorted(maps.Keys(found)), want) {
			t.Fatalf("seed %d: %d models, want %d", seed, len(found), len(want))
		}
		imported += min(solvers[0].Imported, solvers[1].Imported)
	}
	if imported < int64(fixture.Rounds(120)) {
		t.Errorf("only %d clauses were shared", imported)
	}
}

// Small formulas have short clauses and few levels. On larger ones, every clause
// learnt must at least hold in a model that was planted.
func TestLearntClausesKeepAPlantedModel(t *testing.T) {
	const variables = 150
	var s Solver
	var conflicts int64
	for seed := range 20 {
		random := rng.New(2, seed)
		clauses := randomFormula(random, variables)
		clauses = append(clauses, randomFormula(random, variables)[:variables]...)
		planted := func(l Lit) bool { return l.side()&1 == uint32(rng.Derive(3, seed, int(l.side()/2))&1) }
		// Its opposite is planted too, or the signs would give it away.
		clauses = slices.DeleteFunc(clauses, func(c []Lit) bool {
			return !slices.ContainsFunc(c, planted) || !slices.ContainsFunc(c, func(l Lit) bool { return !planted(l) }) && len(c) > 1
		})
		load(&s, tinyLimits(), clauses, variables, nil)
		for result := Paused; result == Paused; {
			if result = s.Run(Refute, s.Ticks+1000); result == NoModel {
				t.Fatalf("seed %d: no model", seed)
			}
			for p := ref(1); int(p) < len(s.arena); p = s.next(p) {
				if !slices.ContainsFunc(s.literals(p), planted) {
					t.Fatalf("seed %d: the clause %v is false in a model", seed, s.literals(p))
				}
			}
		}
		conflicts += s.Conflicts
	}
	if conflicts < 500 {
		t.Errorf("only %d conflicts", conflicts)
	}
}
