package cdcl

// vsids ranks the upward literals by activity (exponential VSIDS): each conflict adds to those that took
// part in it, and later conflicts add more.
type vsids struct {
	activity  []float64 // by slot
	heap      []ranked  // holds at least the open literals, the most active first
	index     []int32   // by slot: where it is in heap, or absent
	popped    []popped  // those that are not in heap
	increment float64
}

// popped is a literal, and the level of the search when it left the heap.
type popped struct {
	slot  uint32
	level int32
}

// ranked repeats a literal's activity, so that comparing needs no second look-up.
type ranked struct {
	activity float64
	slot     uint32
}

const (
	absent      = -1
	maxActivity = 1e150
)

func (o *vsids) reset(literalAt []Lit) {
	o.activity, o.index, o.heap = zeroed(o.activity, len(literalAt)), zeroed(o.index, len(literalAt)), o.heap[:0]
	for slot := len(literalAt) - 1; slot >= 0; slot-- {
		if l := literalAt[slot]; l == l.upward() {
			o.index[slot], o.heap = int32(len(o.heap)), append(o.heap, ranked{0, uint32(slot)})
		}
	}
	o.popped, o.increment = o.popped[:0], 1
}

func (s *Solver) activity(l Lit) float64 { return s.order.activity[s.slot(l.upward())] }

func (o *vsids) bump(v uint32, weight float64) {
	o.activity[v] += o.increment * weight
	if i := o.index[v]; i != absent {
		o.up(int(i), v)
	}
}

func (o *vsids) decay(factor float64) {
	if o.increment /= factor; o.increment < maxActivity {
		return
	}
	o.increment /= maxActivity
	for v := range o.activity {
		// Tiny numbers go to 0 at once, since arithmetic on them is slow.
		if o.activity[v] /= maxActivity; o.activity[v] < 1/maxActivity {
			o.activity[v] = 0
		}
	}
	for i := range o.heap {
		o.heap[i].activity = o.activity[o.heap[i].slot]
	}
}

// restore puts back the literals that were popped above a level. Those still set will be popped again.
func (o *vsids) restore(level int32) {
	for ; len(o.popped) > 0 && o.popped[len(o.popped)-1].level > level; o.popped = o.popped[:len(o.popped)-1] {
		o.heap = append(o.heap, ranked{})
		o.up(len(o.heap)-1, o.popped[len(o.popped)-1].slot)
	}
}

// up puts v at i or above.
func (o *vsids) up(i int, v uint32) {
	heap, activity := o.heap, o.activity[v]
	for i > 0 && heap[(i-1)/2].activity < activity {
		heap[i] = heap[(i-1)/2]
		o.index[heap[i].slot] = int32(i)
		i = (i - 1) / 2
	}
	heap[i], o.index[v] = ranked{activity, v}, int32(i)
}

// pop removes the most active variable.
func (o *vsids) pop() {
	top, last := o.heap[0], o.heap[len(o.heap)-1]
	heap := o.heap[:len(o.heap)-1]
	i := 0
	for child := 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && heap[child+1].activity > heap[child].activity {
			child++
		}
		if heap[child].activity <= last.activity {
			break
		}
		heap[i] = heap[child]
		o.index[heap[i].slot] = int32(i)
		i = child
	}
	o.heap[i], o.index[last.slot] = last, int32(i)
	o.heap, o.index[top.slot] = heap, absent
}

// mostActive returns the open literal to decide next, or True if there is none.
func (s *Solver) mostActive() Lit {
	for len(s.order.heap) > 0 {
		slot := s.order.heap[0].slot
		if l := s.literalAt[slot]; !s.Holds(l) && !s.isFalse(l) {
			return l
		}
		s.order.pop()
		s.order.popped = append(s.order.popped, popped{slot, s.level()})
		s.Ticks += 4
	}
	return True
}
