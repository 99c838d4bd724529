package tour

import (
	"container/heap"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// An augmenting path passes a missing link from square to square. That of a fitter
// has two more kinds of step, which cost a change to the picture:
//
//	rotate   u . . . p ===== v    ->    u ===== p . . . v
//	add      u . . . (v)          ->    u ===== v
//	remove   u ===== v            ->    (u)     v
//
// In each, u lacks a link before and v lacks one after. The last two pass it to the
// other colour, so they balance the colours as well as thicken what is too thin.

// A hop is one such step, in the tree of Dijkstra's search.
type hop struct {
	parent        int32       // index in the tree, or -1 at the root
	square, pivot int32       // v and p above, or [shape.Anywhere]. Without v, the path ends.
	linked        shape.Moves // from u; none if u is removed
	released      shape.Moves // from p, or from a removed u
	price         int32       // from the root
}

// mendSearch is the memory of mend, and a priority queue of the hops in tree.
type mendSearch struct {
	tree      []hop
	queue     []int32
	settled   []bool
	surcharge int32  // on each step that releases a link
	made      []edge // the links of the last path
}

func (s *mendSearch) Len() int           { return len(s.queue) }
func (s *mendSearch) Less(i, j int) bool { return s.tree[s.queue[i]].price < s.tree[s.queue[j]].price }
func (s *mendSearch) Swap(i, j int)      { s.queue[i], s.queue[j] = s.queue[j], s.queue[i] }
func (s *mendSearch) Push(any)           { s.queue = append(s.queue, int32(len(s.tree)-1)) }
func (s *mendSearch) Pop() any           { s.queue = s.queue[:len(s.queue)-1]; return nil }

func (s *mendSearch) add(h hop) {
	if h.released != 0 {
		h.price += s.surcharge
	}
	if h.square == shape.Anywhere || !s.settled[h.square] {
		s.tree = append(s.tree, h)
		heap.Push(s, nil)
	}
}

func (f *fitter) hasRoom(square int) bool { return f.spare(square) > 0 }

// mend passes the missing link of a square along the cheapest path, which ends by
// linking to a goal or by removing one that has no link left.
func (f *fitter) mend(from int, isGoal func(square int) bool) bool {
	s := &f.search
	if s.settled == nil {
		s.settled = make([]bool, len(f.links))
	}
	s.tree, s.queue, s.made = s.tree[:0], s.queue[:0], nil
	s.add(hop{parent: -1, square: int32(from), pivot: shape.Anywhere})
	found := false
	for s.Len() > 0 && !found && f.spend(4) {
		i := s.queue[0]
		heap.Pop(s)
		switch h := s.tree[i]; {
		case h.square != shape.Anywhere && s.settled[h.square], f.crossesItself(h):
		case h.square == shape.Anywhere:
			f.follow(h)
			found = true
		default:
			s.settled[h.square] = true
			f.expand(i, isGoal)
		}
	}
	for _, h := range s.tree {
		if h.square != shape.Anywhere {
			s.settled[h.square] = false
		}
	}
	return found
}

// crossesItself reports whether a hop meets an orbit that is on its path already.
func (f *fitter) crossesItself(h hop) bool {
	same := func(a, b int32) bool {
		return a >= 0 && b >= 0 && (a == b || f.rotation != 0 && f.Orbit(f.rotation, int(a)) == f.Orbit(f.rotation, int(b)))
	}
	for i := h.parent; i >= 0; i = f.search.tree[i].parent {
		if old := &f.search.tree[i]; same(old.square, h.square) || same(old.square, h.pivot) || same(old.pivot, h.square) || same(old.pivot, h.pivot) {
			return true
		}
	}
	return false
}

// changePrice is that of adding or removing a square now. Going back to the picture is nearly free.
func (f *fitter) changePrice(square int) int32 {
	if f.isChanged(square) {
		return 1
	}
	return int32(f.prices[square])
}

// expand adds the hops that can follow one in the tree.
func (f *fitter) expand(i int32, isGoal func(square int) bool) {
	s := &f.search
	h := s.tree[i]
	u := int(h.square)
	for m := f.frame[u] &^ f.links[u]; m != 0; m = m.Rest() {
		p := f.To(u, m)
		next := hop{parent: i, square: shape.Anywhere, pivot: int32(p), linked: m.First()}
		next.price = h.price + 1 + int32(f.cost(u, m.First())/4+f.random.IntN(2))
		switch {
		case f.IsHole(p):
			next.square, next.pivot, next.price = int32(p), shape.Anywhere, next.price+f.changePrice(p)
			s.add(next)
		case isGoal(p):
			s.add(next)
		default:
			for released := f.links[p] & f.Moves[p]; released != 0; released = released.Rest() {
				next.square, next.released = int32(f.To(p, released)), released.First()
				s.add(next)
			}
		}
	}
	left := f.links[u] &^ h.released.Reversed()
	if f.IsHole(u) || f.isGiven(u) || left&^f.Moves[u] != 0 {
		return
	}
	removal := hop{parent: i, square: shape.Anywhere, pivot: shape.Anywhere, released: left, price: h.price + f.changePrice(u)}
	if left != 0 {
		removal.square = int32(f.To(u, left))
	}
	if left != 0 || isGoal(u) {
		s.add(removal)
	}
}

// follow carries out the path that leads to a hop.
func (f *fitter) follow(h hop) {
	if h.parent < 0 {
		return
	}
	parent := f.search.tree[h.parent]
	f.follow(parent)
	u := int(parent.square)
	if h.linked == 0 {
		if h.released != 0 {
			f.toggle(u, h.released)
		}
		f.setHole(u, true)
		return
	}
	f.setHole(f.To(u, h.linked), false)
	if pivot := f.toggle(u, h.linked); h.released != 0 {
		f.toggle(pivot, h.released)
	}
	f.search.made = append(f.search.made, edge{u, h.linked})
}
