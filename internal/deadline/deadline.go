// Package deadline makes a context's deadline work under WebAssembly too. There
// nothing interrupts a busy goroutine, so the context's timer would never run.
package deadline

import (
	"context"
	"runtime"
	"time"
)

// After is [context.WithTimeout], with no limit at 0.
func After(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	return Heed(ctx), cancel
}

// Heed returns a context whose Err notices the deadline in time.
func Heed(ctx context.Context) context.Context {
	if at, limited := ctx.Deadline(); limited && runtime.GOARCH == "wasm" {
		return watched{ctx, at}
	}
	return ctx
}

type watched struct {
	context.Context
	at time.Time
}

func (w watched) Err() error {
	for time.Until(w.at) <= 0 && w.Context.Err() == nil {
		runtime.Gosched() // lets the timer run
	}
	return w.Context.Err()
}
