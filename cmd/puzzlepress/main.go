// Puzzlepress generates nonograms and knight's-tour puzzles, proves that each
// has exactly one solution, and draws them for print.
//
// Run "puzzlepress help" for the commands, or see docs/commands.md.
package main

import (
	"os"
	"os/signal"
	"syscall"
)

func main() {
	p := newProgram()
	// A closed pipe must be an error and not a sudden death, or temporary files would stay.
	signal.Ignore(syscall.SIGPIPE)
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)

	done := make(chan int)
	go func() { done <- p.run(os.Args) }()
	var code int
	select {
	case code = <-done:
	case s := <-interrupts:
		// Not waiting for the work to notice makes even a blocked read stop at once.
		code = signalCode(s)
	}
	p.files.Discard()
	os.Exit(code)
}

// signalCode is the exit code that a shell gives a program killed by the signal.
func signalCode(s os.Signal) int {
	number, _ := s.(syscall.Signal)
	return 128 + int(number)
}
