// Puzzlepress generates nonograms and knight's-tour puzzles, proves that each
// has exactly one solution, and draws them for print.
//
// Run "puzzlepress help" for the commands, or see docs/commands.md.
package main

import (
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// memoryGoal makes the collector work harder as a job nears the gigabyte that docs/limits.md
// promises, where it would otherwise let the heap double. A job that needs more still gets it.
const memoryGoal = 640 << 20

// tuneCollector leaves alone what the user has set.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryGoal)
	}
	if os.Getenv("GOGC") == "" {
		// The first collection waits for 12 MB in place of 4, so that a short run needs none. The cleanup runs after it.
		usual := debug.SetGCPercent(300)
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

func main() {
	tuneCollector()
	p := newProgram()
	// A closed pipe must be an error and not a sudden death, or temporary files would stay.
	signal.Ignore(syscall.SIGPIPE)
	interrupts := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup, or in a script's background
			signal.Notify(interrupts, s)
		}
	}

	done := make(chan int)
	go func() { done <- p.run(os.Args) }()
	select {
	case code := <-done:
		p.files.Discard()
		os.Exit(code)
	case s := <-interrupts:
		// Not waiting for the work to notice makes even a blocked read stop at once.
		p.files.Discard()
		dieOf(s)
	}
}

// dieOf ends the program by a signal. Only then does a shell stop its loop or script too:
// it takes any exit code to mean that the program has dealt with the signal.
func dieOf(s os.Signal) {
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second) // for it to arrive
	}
	os.Exit(signalCode(s))
}

// signalCode is the exit code that a shell gives a program killed by the signal.
func signalCode(s os.Signal) int {
	number, _ := s.(syscall.Signal)
	return 128 + int(number)
}
