package tour

import "github.com/puzzlepress/puzzlepress/internal/knight/shape"

// shufflePasses is how often each square is offered a swap. About one offer in
// four is taken and replaces two links, so each link is replaced some six times.
const shufflePasses = 12

// shuffle makes a complete 2-factor random, without regard to how many components it has.
func (f *twoFactor) shuffle() {
	for _, end := range f.freeEndSquares() {
		// On open ground a random walk needs as many steps as there are squares to cross it.
		f.rotate(end, f.Squares)
	}
	for range shufflePasses {
		for row := 0; row < f.Height && f.spend(f.Width); row++ {
			f.shuffleRow(row)
		}
	}
}

func (f *twoFactor) shuffleRow(row int) {
	var randomBits uint64 // four bits for each square
	for col := range f.Width {
		if randomBits >>= 4; col%16 == 0 {
			randomBits = f.random.Uint64()
		}
		square := row*f.Width + col
		across := shape.Moves(1) << (randomBits & 7) & f.Moves[square] &^ f.links[square]
		if across == 0 {
			continue
		}
		along := f.links[square] & f.links[f.To(square, across)]
		if along == 0 {
			continue
		}
		if along.Rest() != 0 && randomBits&8 != 0 {
			along = along.Rest()
		}
		if f.links[f.To(square, along)]&across == 0 {
			f.swap(square, along.First(), across)
		}
	}
}

// rotate moves a free end by Pósa rotations: the end links to a neighbour, which
// lets go of another square, and that square is the new end.
func (f *twoFactor) rotate(end, steps int) {
	for ; steps > 0 && f.spend(1); steps-- {
		unused := f.Moves[end] &^ f.links[end]
		if unused == 0 || f.spare(end) == 0 { // an end also moves with its image
			return
		}
		move := f.pick(unused)
		if pivot := f.To(end, move); f.spare(pivot) == 0 && f.links[pivot]&f.Moves[pivot] != 0 {
			released := f.pick(f.links[pivot] & f.Moves[pivot])
			f.toggle(end, move)
			end = f.toggle(pivot, released)
		}
	}
}
