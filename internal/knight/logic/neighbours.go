package logic

// Chain is a board's written steps, for the simplest rule of all: a missing step
// next to a written one goes on the only empty square that is a knight's move
// from it, and from the step on its other side if that is written too.
type Chain struct {
	graph   *Graph
	numbers Numbers
	squares []int16 // by step: its square, or -1
}

// NewChain returns a chain to be filled by [Chain.Reset].
func (g *Graph) NewChain() *Chain {
	return &Chain{graph: g, numbers: make(Numbers, g.Squares), squares: make([]int16, g.Squares+1)}
}

// Reset forgets everything but the givens, which must not repeat a step.
func (c *Chain) Reset(givens Numbers) {
	copy(c.numbers, givens)
	for step := range c.squares {
		c.squares[step] = -1
	}
	for square, step := range givens {
		c.squares[step] = int16(square)
	}
	c.squares[0] = -1
}

// Square returns the square on which a step is written, or -1. Step 0 is never written.
func (c *Chain) Square(step int) int { return int(c.squares[step]) }

// Gap is a run of missing steps between two written ones. From or To is 0 at a free end of the tour.
type Gap struct{ From, To, Length int }

// Gap returns the run that a missing step is in.
func (c *Chain) Gap(step int) Gap {
	gap := Gap{Length: 1}
	bound := func(by int) int {
		next := c.graph.Beside(step, by)
		for ; next != 0 && c.Square(next) < 0 && gap.Length < c.graph.Squares; next = c.graph.Beside(next, by) {
			gap.Length++
		}
		return next
	}
	gap.From, gap.To = bound(-1), bound(1)
	return gap
}

// Only returns the square that the rule gives to a missing step, or -1.
func (c *Chain) Only(step int) int {
	g := c.graph
	from, other := c.Square(g.Beside(step, -1)), c.Square(g.Beside(step, 1))
	if from < 0 {
		from, other = other, from
	}
	if from < 0 || c.Square(step) >= 0 {
		return -1
	}
	only := -1
	for move := range g.links[from].All() {
		square := g.Target(from, move)
		if c.numbers[square] != 0 || other >= 0 && !g.areLinked(square, other) {
			continue
		}
		if only >= 0 {
			return -1
		}
		only = square
	}
	return only
}

// Fill applies the rule until it stalls, and returns the number of squares left empty.
func (c *Chain) Fill() (empty int) {
	for progress := true; progress; {
		progress, empty = false, 0
		for step := 1; step < len(c.squares); step++ {
			if c.squares[step] >= 0 {
				continue
			}
			if square := c.Only(step); square >= 0 {
				c.numbers[square], c.squares[step] = int16(step), int16(square)
				progress = true
			} else {
				empty++
			}
		}
	}
	return empty
}

func (g *Graph) areLinked(a, b int) bool {
	for move := range g.links[a].All() {
		if g.Target(a, move) == b {
			return true
		}
	}
	return false
}
