package cdcl

// vsids ranks the variables by activity (exponential VSIDS): each conflict adds to those that took
// part in it, and later conflicts add more.
type vsids struct {
	activity  []float64 // by variable
	heap      []ranked  // holds at least the unset variables, the most active first
	index     []int32   // by variable: where it is in heap, or absent
	popped    []popped  // the variables that are not in heap
	increment float64
}

// popped is a variable, and the level of the search when it left the heap.
type popped struct {
	variable uint32
	level    int32
}

// ranked repeats a variable's activity, so that comparing needs no second look-up.
type ranked struct {
	activity float64
	variable uint32
}

const (
	absent      = -1
	maxActivity = 1e150
)

func (o *vsids) reset(variables int) {
	o.activity, o.index, o.heap = zeroed(o.activity, variables), zeroed(o.index, variables), zeroed(o.heap, variables)
	for v := range o.heap {
		o.heap[variables-1-v].variable, o.index[v] = uint32(v), int32(variables-1-v)
	}
	o.popped, o.increment = o.popped[:0], 1
}

func (o *vsids) bump(v uint32, weight float32) {
	o.activity[v] += o.increment * float64(weight)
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
		o.heap[i].activity = o.activity[o.heap[i].variable]
	}
}

// restore puts back the variables that were popped above a level. Those still set will be popped again.
func (o *vsids) restore(level int32) {
	for ; len(o.popped) > 0 && o.popped[len(o.popped)-1].level > level; o.popped = o.popped[:len(o.popped)-1] {
		o.heap = append(o.heap, ranked{})
		o.up(len(o.heap)-1, o.popped[len(o.popped)-1].variable)
	}
}

// up puts v at i or above.
func (o *vsids) up(i int, v uint32) {
	heap, activity := o.heap, o.activity[v]
	for i > 0 && heap[(i-1)/2].activity < activity {
		heap[i] = heap[(i-1)/2]
		o.index[heap[i].variable] = int32(i)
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
		o.index[heap[i].variable] = int32(i)
		i = child
	}
	o.heap[i], o.index[last.variable] = last, int32(i)
	o.heap, o.index[top.variable] = heap, absent
}

// mostActive returns the unset variable to decide next. There must be one.
func (s *Solver) mostActive() uint32 {
	for {
		v := s.order.heap[0].variable
		if s.values[2*v] == unset {
			return v
		}
		if s.order.pop(); s.assignments[v].level > 0 {
			s.order.popped = append(s.order.popped, popped{v, s.level()})
		}
		s.Ticks += 4
	}
}
