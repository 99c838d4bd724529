package tour

import (
	"math"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// rosetteGrain is the most changes of direction across a board. On a larger one, blocks of squares share theirs.
const rosetteGrain = 256

// A rosette is a field of directions that has every rotation of the board: a whirl, in
// bands that run across each other and have scalloped edges. Angles are in radians.
type rosette struct {
	slant, curl     float64 // between a link and the radius: in the middle, and added by the edge
	bands           float64 // from the middle to the edge
	petals, scallop float64
}

// direction returns the move from 0 to 3, which stands for its reverse too, for a point of the square from -1 to 1.
func (r rosette) direction(x, y float64) uint8 {
	radius, bearing := math.Hypot(x, y), math.Atan2(x, y)
	heading := bearing + r.slant + r.curl*radius
	if int(r.bands*radius*(1+r.scallop*math.Cos(r.petals*bearing)))%2 == 1 {
		heading += math.Pi / 2
	}
	return uint8(int(math.Floor(heading/(math.Pi/4))) & 3)
}

// rosetteCost combs the links along a random rosette. Without it, a large symmetric tour looks like noise.
func rosetteCost(s *shape.Shape, random *rand.Rand) linkCost {
	r := rosette{
		slant: math.Pi * (0.25 + 0.5*random.Float64()), curl: random.Float64() - 0.5,
		bands:  0.5 + random.Float64()*min(4, float64(min(s.Width, s.Height))/20),
		petals: float64(4 + 4*random.IntN(2)), scallop: 0.2 * random.Float64(),
	}
	block, wanted := 1+max(s.Width, s.Height)/rosetteGrain, make([]uint8, len(s.Moves))
	for row := range s.Height {
		for col := range s.Width {
			switch square := row*s.Width + col; {
			case row%block != 0:
				wanted[square] = wanted[square-s.Width]
			case col%block != 0:
				wanted[square] = wanted[square-1]
			default:
				wanted[square] = r.direction(float64(2*col+1-s.Width)/float64(s.Width), float64(s.Height-1-2*row)/float64(s.Height))
			}
		}
	}
	return func(square int, move shape.Moves) int {
		byTurn, m := [4]int{0, 3, 4, 3}, uint8(move.Index())
		return byTurn[(m-wanted[square])&3] + byTurn[(m-wanted[s.To(square, move)])&3]
	}
}
