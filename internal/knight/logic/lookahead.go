package logic

import "context"

// Refutes reports whether direct logic meets a contradiction once a step is put
// on an empty square. It leaves what followed in trial.
func (s *State) Refutes(trial *State, square, step int) bool {
	trial.Copy(s)
	trial.Put(square, step)
	return !trial.Deduce(Direct)
}

// LookAhead rules out each placement that [State.Refutes], until none is left
// or the context ends. It returns false on a contradiction. Direct logic must
// have stalled on s. It uses trial for scratch.
func (s *State) LookAhead(ctx context.Context, trial *State) (bool, error) {
	// A placement that followed from an unrefuted one cannot be refuted either,
	// until more is known. Those are safe, by the position of their bit in s.steps.
	safe := make([]uint64, len(s.steps))
	// Trying the narrowest squares first shrinks the others before their turn.
	for most := 2; s.empty > 0; most = min(2*most, s.Squares) {
		progress := false
		for square := range s.Squares {
			if s.numbers[square] != 0 || s.StepCount(square) > most {
				continue
			}
			if err := ctx.Err(); err != nil {
				return false, err
			}
			if s.trySquare(trial, square, safe) {
				progress = true
				if !s.Deduce(Direct) {
					return false, nil
				}
			}
		}
		if progress {
			clear(safe)
		} else if most == s.Squares {
			break
		}
	}
	return true, nil
}

// trySquare tries each step of a square, and reports whether it ruled any out.
func (s *State) trySquare(trial *State, square int, safe []uint64) (progress bool) {
	for step := range s.Steps(square) {
		_, w, bit := locate(step)
		if safe[w*s.Squares+square]&bit != 0 {
			continue
		}
		if s.Refutes(trial, square, step) {
			s.Forbid(square, step)
			progress = true
			continue
		}
		for other, number := range trial.numbers {
			if number != 0 {
				_, w, bit := locate(int(number))
				safe[w*s.Squares+other] |= bit
			}
		}
	}
	return progress
}
