package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// timing is one finished process.
type timing struct {
	output    string
	cpu, wall time.Duration // cpu is user and system time, over all threads
	capped    bool          // it was stopped at its time limit
}

// errGaveUp marks a program that failed without printing anything.
var errGaveUp = errors.New("gave up")

// measure runs a program, for at most limit unless that is 0. An exit code is
// no error, since some stand for verdicts: callers check the output.
func measure(ctx context.Context, limit time.Duration, program string, args ...string) (timing, error) {
	limited := ctx
	if limit > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	var output, complaints bytes.Buffer
	command := exec.CommandContext(limited, program, args...)
	command.Stdout, command.Stderr = &output, &complaints
	start := time.Now()
	err := command.Run()
	wall := time.Since(start)
	if ctx.Err() != nil || command.ProcessState == nil {
		return timing{}, errors.Join(ctx.Err(), err)
	}
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	t := timing{output: output.String(), cpu: cpu, wall: wall, capped: err != nil && limited.Err() != nil}
	if err != nil && !t.capped && output.Len() == 0 {
		return t, fmt.Errorf("%s %s %w: %w: %s", program, strings.Join(args, " "), errGaveUp, err, complaints.String())
	}
	return t, nil
}

// runner runs several programs in turn, and keeps the first error, after which it runs nothing.
type runner struct {
	ctx context.Context
	err error
}

func (r *runner) run(program string, args ...string) (t timing) {
	if r.err == nil {
		t, r.err = measure(r.ctx, 0, program, args...)
	}
	return t
}

// fail keeps err, unless it is nil or comes second.
func (r *runner) fail(err error) { r.err = cmp.Or(r.err, err) }
