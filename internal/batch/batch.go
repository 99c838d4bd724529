// Package batch spreads independent jobs over the cores and returns their results in order.
package batch

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// lookahead is how many jobs each worker may be ahead of the reader. It lets
// the others pass a slow job while bounding the results held in memory.
const lookahead = 32

// Workers returns jobs if it is positive, and otherwise the number of cores.
// More workers than a few for each core would only use memory.
func Workers(jobs int) int {
	cores := runtime.GOMAXPROCS(0)
	if jobs <= 0 {
		return cores
	}
	return min(jobs, 4*cores)
}

// Count yields 0, 1, ... n-1.
func Count(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

// Map yields work(input) for every input, in order, using [Workers](jobs) goroutines.
// Work must heed its context, which also ends when the reader stops early.
// No work is still running when the loop ends.
func Map[In, Out any](ctx context.Context, jobs int, inputs iter.Seq[In], work func(context.Context, In) Out) iter.Seq[Out] {
	return MapWithin(ctx, jobs, inputs, func(In) float64 { return 0 }, work)
}

// MapWithin is [Map] for inputs that may be large. Each takes a share of the memory
// allowed, and no more are read while those in hand add up to 1.
func MapWithin[In, Out any](ctx context.Context, jobs int, inputs iter.Seq[In], share func(In) float64, work func(context.Context, In) Out) iter.Seq[Out] {
	workers := Workers(jobs)
	return func(yield func(Out) bool) {
		if workers > 1 {
			mapInParallel(ctx, workers, inputs, share, work, yield)
			return
		}
		for input := range inputs {
			if !yield(work(ctx, input)) {
				return
			}
		}
	}
}

func mapInParallel[In, Out any](ctx context.Context, workers int, inputs iter.Seq[In], share func(In) float64, work func(context.Context, In) Out, yield func(Out) bool) {
	type job struct {
		input  In
		result chan Out
	}
	ctx, cancel := context.WithCancel(ctx)
	queue := make(chan job, workers*lookahead)
	var running sync.WaitGroup
	defer running.Wait()
	defer close(queue)
	defer cancel()
	for range workers {
		running.Go(func() {
			for j := range queue {
				j.result <- work(ctx, j.input)
			}
		})
	}

	var pending []chan Out
	var shares []float64 // of each that is pending
	held := 0.0
	for input := range inputs {
		result := make(chan Out, 1)
		queue <- job{input, result}
		pending, shares = append(pending, result), append(shares, share(input))
		held += shares[len(shares)-1]
		// Hand over what is ready, and wait only when too far ahead.
		for len(pending) > 0 && (len(pending[0]) > 0 || len(pending) == cap(queue) || held >= 1) {
			if !yield(<-pending[0]) {
				return
			}
			pending, shares, held = pending[1:], shares[1:], held-shares[0]
		}
	}
	for _, result := range pending {
		if !yield(<-result) {
			return
		}
	}
}
