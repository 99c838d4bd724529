package picture

import "image"

// frame is a rectangle of cells or samples, numbered in reading order.
type frame struct{ width, height int }

// outside stands for a neighbour beyond the frame, and for the region of a transparent sample.
const outside = -1

func (f frame) size() int { return f.width * f.height }

// step returns the place dx to the right of i and dy below it.
func (f frame) step(i, dx, dy int) int {
	x, y := i%f.width+dx, i/f.width+dy
	if x < 0 || y < 0 || x >= f.width || y >= f.height {
		return outside
	}
	return y*f.width + x
}

// neighbours returns left, right, up and down, so that side^1 is the opposite side.
func (f frame) neighbours(i int) [4]int {
	around := [4]int{i - 1, i + 1, i - f.width, i + f.width}
	x := i % f.width
	for side, beyond := range [4]bool{x == 0, x == f.width-1, i < f.width, i+f.width >= f.size()} {
		if beyond {
			around[side] = outside
		}
	}
	return around
}

// ahead returns the neighbours to the right and below, so that a walk meets each pair once.
func (f frame) ahead(i int) [2]int {
	around := f.neighbours(i)
	return [2]int{around[1], around[3]}
}

// corners returns the diagonal neighbours, in opposite pairs.
func (f frame) corners(i int) [4]int {
	all := f.around(i)
	return [4]int(all[4:])
}

func (f frame) mirror(i int) int { return i + f.width - 1 - 2*(i%f.width) }
func (f frame) flip(i int) int   { return i + f.width*(f.height-1-2*(i/f.width)) }

// at returns values[i], or the zero value outside.
func at[T any](values []T, i int) T {
	if i == outside {
		var zero T
		return zero
	}
	return values[i]
}

// count says how many of four places hold value, taking the zero value outside.
func count[T comparable](values []T, places [4]int, value T) int {
	n := 0
	for _, i := range places {
		if at(values, i) == value {
			n++
		}
	}
	return n
}

// pieces counts the separate groups of marked cells among the eight around i.
// If there are several, cell i is what joins them.
func pieces(f frame, i int, marked func(j int) bool) int {
	var ring [8]bool // clockwise from the top, so that even places are sides
	for k, way := range [8][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}} {
		ring[k] = marked(f.step(i, way[0], way[1]))
	}
	n := 0
	for side := 0; side < 8; side += 2 {
		if !ring[side] && (ring[side+1] || ring[(side+2)%8]) {
			n++
		}
	}
	return n
}

// runOf counts the marked cells in a row beyond i, towards one of its neighbours.
func (f frame) runOf(marked []bool, i, side int) int {
	n := 0
	for i = f.neighbours(i)[side]; at(marked, i); i = f.neighbours(i)[side] {
		n++
	}
	return n
}

// boundsOf returns the smallest rectangle around the marked places.
func boundsOf(f frame, marked []bool) (box image.Rectangle) {
	for i, isMarked := range marked {
		if x, y := i%f.width, i/f.width; isMarked {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// around returns all eight neighbours, sides first.
func (f frame) around(i int) (places [8]int) {
	sides := f.neighbours(i)
	copy(places[:], sides[:])
	for k, pair := range [4][2]int{{0, 2}, {1, 3}, {1, 2}, {0, 3}} {
		places[4+k] = outside
		if a, b := sides[pair[0]], sides[pair[1]]; a != outside && b != outside {
			places[4+k] = a + b - i
		}
	}
	return places
}

// reachable marks the open places that can be reached from beyond the frame, by steps across and down.
func reachable(f frame, open func(i int) bool) []bool {
	reached := make([]bool, f.size())
	for queue := rimOf(f.width, f.height); len(queue) > 0; queue = queue[1:] {
		if i := queue[0]; i != outside && !reached[i] && open(i) {
			around := f.neighbours(i)
			reached[i], queue = true, append(queue, around[:]...)
		}
	}
	return reached
}
