package theorem

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// A Form is a way in which a rotation can map a tour onto itself. A symmetry of
// a path reverses it, and one of a cycle either reverses it or moves it along.
type Form int

// The forms. Jelliss calls the last two Eulerian and Bergholtian.
const (
	ReversedPath  Form = iota // the middle of an open tour is the middle of the board
	ShiftedCycle              // each turn moves a closed tour on by an equal share of its steps
	ReversedCycle             // two moves of a closed tour cross in the middle of the board
)

// SymmetricForms returns the forms that no quick proof rules out for a tour of
// at least two squares, which fill their bounding box. If there is none, it says
// why. Without closed, the tour may be open or closed.
func SymmetricForms(s *shape.Shape, r shape.Rotation, closed bool) (forms []Form, reason words.Message) {
	if reason := asymmetry(s, r); !reason.IsZero() {
		return nil, reason
	}
	if reason := ShapeObstacle(s, closed); !reason.IsZero() {
		return nil, reason
	}
	if r == shape.Quarter {
		if reason := quarterObstacle(s); !reason.IsZero() {
			return nil, reason
		}
		return []Form{ShiftedCycle}, words.Message{}
	}
	notOpen := openObstacle(s)
	if !closed && notOpen.IsZero() {
		forms = append(forms, ReversedPath)
	}
	notClosed := ShapeObstacle(s, true)
	if notClosed.IsZero() {
		if shiftFitsColours(s, r) {
			forms = append(forms, ShiftedCycle)
		}
		if len(s.CentralMoves()) == 2 || s.Squares == 2 {
			forms = append(forms, ReversedCycle)
		}
		notClosed = words.New("symmetry.half.colours").Int("half", s.Squares/2)
	}
	switch {
	case forms != nil:
		return forms, words.Message{}
	case closed:
		return nil, notClosed
	}
	return nil, words.New("symmetry.neither").With("open", notOpen).With("closed", notClosed)
}

// Turn names a rotation.
func Turn(r shape.Rotation) words.Message {
	if r == shape.Half {
		return words.New("symmetry.half")
	}
	return words.New("symmetry.quarter")
}

// asymmetry looks for a square whose image is a hole.
func asymmetry(s *shape.Shape, r shape.Rotation) words.Message {
	if r == shape.Quarter && s.Width != s.Height {
		return words.New("symmetry.oblong").Int("width", s.Width).Int("height", s.Height)
	}
	for square := 0; square < len(s.Moves) && !s.IsRectangle(); square++ {
		if image, _ := s.Turn(r, square, 0); !s.IsHole(square) && s.IsHole(image) {
			return words.New("symmetry.hole").With("turn", Turn(r)).
				With("square", words.Square(s.Place(square))).With("hole", words.Square(s.Place(image)))
		}
	}
	return words.Message{}
}

// shiftFitsColours compares two ways to a square's image: the knight changes
// colour with each step of the shift, and the turn changes it or not.
func shiftFitsColours(s *shape.Shape, r shape.Rotation) bool {
	image, _ := s.Turn(r, 0, 0)
	return s.Squares%int(r) == 0 && s.Squares/int(r)%2 == s.Colour(image)
}

// quarterObstacle is Dejter's theorem, which holds for any shape. A turn of order 4 cannot reverse a tour.
func quarterObstacle(s *shape.Shape) words.Message {
	var why words.Message
	switch {
	case s.Centre() != shape.Anywhere:
		why = words.New("symmetry.quarter.centre")
	case !shiftFitsColours(s, shape.Quarter):
		why = words.New("symmetry.quarter.colours").Int("quarter", s.Squares/4)
	default:
		if reason := ShapeObstacle(s, true); !reason.IsZero() {
			return words.New("symmetry.quarter.closed").With("reason", reason)
		}
		return words.Message{}
	}
	if s.IsRectangle() {
		why = words.New("symmetry.dejter").With("reason", why)
	}
	return why
}

// openObstacle says why a half turn cannot reverse an open tour.
func openObstacle(s *shape.Shape) words.Message {
	if s.Centre() == shape.Anywhere && s.CentralMoves() == nil {
		return words.New("symmetry.open.middle")
	}
	ends := s.Ends()
	for _, end := range ends {
		if image, _ := s.Turn(shape.Half, end, 0); image == end || len(ends) == 2 && !s.IsEnd(image) {
			return words.New("symmetry.open.ends").With("square", words.Square(s.Place(end))).With("image", words.Square(s.Place(image)))
		}
	}
	return words.Message{}
}
