package tour

import (
	"math"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// rosetteGrain is the most different directions across a board. A larger board shares each among several squares.
const rosetteGrain = 256

// rosette returns a cost that combs the links into a random whirl or flower, which
// has every rotation of the board. Without it, a large symmetric tour looks like noise.
func rosette(s *shape.Shape, random *rand.Rand) linkCost {
	var (
		slant   = math.Pi * (0.15 + 0.7*random.Float64()) // between a link and the radius
		curl    = random.Float64() - 0.5                  // the change of slant from the middle to the edge
		bands   = 1 + random.Float64()*min(4, float64(min(s.Width, s.Height))/16)
		petals  = float64(4 + 4*random.IntN(2))
		scallop = 0.2 * random.Float64()
	)
	block := 1 + max(s.Width, s.Height)/rosetteGrain
	wanted := make([]uint8, len(s.Moves)) // by square: a move from 0 to 3, which stands for its reverse too
	for square := range wanted {
		place := s.Place(square)
		if place.Row%block != 0 {
			wanted[square] = wanted[square-s.Width]
			continue
		}
		if place.Col%block != 0 {
			wanted[square] = wanted[square-1]
			continue
		}
		x, y := float64(2*place.Col+1-s.Width)/float64(s.Width), float64(s.Height-1-2*place.Row)/float64(s.Height)
		radius, bearing := math.Hypot(x, y), math.Atan2(x, y)
		turn := slant + curl*radius
		if int(bands*radius*(1+scallop*math.Cos(petals*bearing)))%2 == 1 {
			turn += math.Pi / 2
		}
		wanted[square] = uint8(int(math.Floor((bearing+turn)/(math.Pi/4))) & 3)
	}
	return func(square int, move shape.Moves) int {
		costs, m := [4]int{0, 3, 4, 3}, uint8(move.Index())
		return costs[(m-wanted[square])&3] + costs[(m-wanted[s.To(square, move)])&3]
	}
}
