package cdcl

// Limits tunes the search. Tests make the intervals tiny, to reach every part of it on small formulas.
type Limits struct {
	Decay         float64 // of activities, per conflict
	RestartGap    int64   // the fewest conflicts between restarts
	RestartMargin float64 // how much worse than usual recent LBD must be for a restart
	ReduceGap     int64   // conflicts before the first reduction; later gaps grow
	GoodLBD       int     // clauses with no more LBD are vivified and shared
	VivifyShare   float64 // of the ticks
}

// Standard returns the limits that suit nonograms.
func Standard() Limits {
	return Limits{Decay: 0.82, RestartGap: 4, RestartMargin: 1.03, ReduceGap: 450, GoodLBD: 8, VivifyShare: 0.05}
}

// Mode is what the search expects, which decides the value that it tries first.
type Mode uint8

const (
	// Seek expects a model. It keeps to the values given by [Solver.SetTarget].
	Seek Mode = iota
	// Refute expects none. It gives each literal the opposite of its last
	// value, which runs into conflicts sooner.
	Refute
)

// Result is how a run ended.
type Result uint8

// The results of [Solver.Run].
const (
	Paused Result = iota // the ticks are used up
	Model                // every variable has a value: see [Solver.Holds]
	NoModel
)

// schedule decides when to restart and to reduce the clause database.
type schedule struct {
	Restarts, Reductions, Shortened int64

	mode             Mode
	fastLBD, slowLBD float64 // running averages
	depth            float64 // and that of the level at conflicts while refuting
	refutations      int64
	lastRestart      int64 // in conflicts
	nextReduction    int64
	lastVivify       int64 // in ticks
}

// Run searches until it has an answer or Ticks reaches a total.
func (s *Solver) Run(mode Mode, until int64) Result {
	s.mode = mode
	for !s.failed {
		switch {
		case !s.propagate():
			s.onConflict()
		case s.mostActive() == True:
			return Model
		case s.Ticks >= until:
			return Paused
		case s.Conflicts >= s.nextReduction:
			s.reduce()
		case s.pool != nil && s.Conflicts > s.lastExchange:
			s.exchange()
		case s.restartDue():
			s.restart()
		default:
			s.decide()
		}
	}
	return NoModel
}

// Depth returns how many decisions it has lately taken [Refute] to reach a
// conflict, or 0 before any. The deeper that is, the further off is a proof.
func (s *Solver) Depth() float64 { return s.depth }

func (s *Solver) decide() {
	s.Decisions++
	l := s.mostActive()
	if s.mode == Seek && l > s.targets[l.side()] || s.mode == Refute && l <= s.phases[l.side()] {
		l = l.Not()
	}
	s.assume(l)
}

func (s *Solver) onConflict() {
	s.Conflicts++
	if s.level() == 0 {
		s.failed = true
		return
	}
	if s.mode == Refute {
		s.refutations++
		s.depth += (float64(s.level()) - s.depth) / float64(min(s.refutations, 1024))
	}
	lbd := float64(s.learn())
	s.fastLBD += (lbd - s.fastLBD) / float64(min(s.Conflicts, 32))
	s.slowLBD += (lbd - s.slowLBD) / float64(min(s.Conflicts, 4096))
}

// restartDue reports whether recent clauses have been worse than usual.
func (s *Solver) restartDue() bool {
	return s.Conflicts >= s.lastRestart+s.limits.RestartGap && s.fastLBD > s.limits.RestartMargin*s.slowLBD
}

// restart goes back to the top, except for the decisions that would be made again first.
func (s *Solver) restart() {
	s.Restarts++
	s.lastRestart = s.Conflicts
	next, level := s.activity(s.mostActive()), int32(0)
	for level < s.level() && s.activity(s.trail[s.levelStarts[level]].lit) > next {
		level++
	}
	s.backtrack(level)
}

// Rewind takes back every decision, so that new targets count at once.
func (s *Solver) Rewind() { s.backtrack(0) }

// SetTarget makes [Seek] try first to keep to a value of a variable.
func (s *Solver) SetTarget(v Variable, value int) { s.targets[2*v] = v.AtLeast(value) }
