package batch

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

func TestResultsKeepTheirOrder(t *testing.T) {
	want := slices.Collect(Count(1000))
	for _, jobs := range []int{1, 2, 7} {
		got := slices.Collect(Map(t.Context(), jobs, Count(1000), func(_ context.Context, i int) int {
			for range i % 5 {
				runtime.Gosched()
			}
			return i
		}))
		if !slices.Equal(got, want) {
			t.Errorf("%d jobs gave %v", jobs, got)
		}
	}
}

func TestStoppingEarlyEndsTheWork(t *testing.T) {
	var started, running atomic.Int32
	for range Map(t.Context(), 2, Count(1_000_000), func(ctx context.Context, i int) int {
		started.Add(1)
		running.Add(1)
		defer running.Add(-1)
		if i > 0 {
			<-ctx.Done()
		}
		return i
	}) {
		break
	}
	if running.Load() != 0 || started.Load() > 2*lookahead {
		t.Errorf("%d jobs started and %d still run", started.Load(), running.Load())
	}
}

func TestLargeInputsAreReadOneAtATime(t *testing.T) {
	read := 0
	inputs := func(yield func(int) bool) {
		for read < 20 {
			if read++; !yield(read) {
				return
			}
		}
	}
	slowly := func(_ context.Context, i int) int { time.Sleep(time.Millisecond); return i }
	for i := range MapWithin(t.Context(), 4, inputs, func(int) float64 { return 1 }, slowly) {
		if read != i {
			t.Fatalf("%d inputs had been read when result %d came", read, i)
		}
	}
}
