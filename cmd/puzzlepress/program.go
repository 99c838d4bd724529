package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
	"time"

	"github.com/puzzlepress/puzzlepress/cmd/internal/outfile"
	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// program is one run: its streams, the files it is writing, and how it has fared so far.
type program struct {
	press          press.Press
	stdout, stderr *os.File
	watched        bool // standard error is a terminal
	stdoutWatched  bool
	files          outfile.Set
	status         status
	progress       *progress // while a bar is on the screen
	stdoutIsData   bool      // standard output holds results, so paths written go to standard error
}

func newProgram() *program {
	p := &program{stdout: os.Stdout, stderr: os.Stderr, watched: terminal.Is(os.Stderr), stdoutWatched: terminal.Is(os.Stdout)}
	p.files.ProtectOpen(os.Stdin)
	files := folder.Root{FS: folder.Disk{}, Stdin: os.Stdin, Found: p.files.Protect}
	p.press = press.Press{Env: section.Env{Files: files, Timeout: time.Minute, Warn: p.warn}, Progress: p.showProgress}
	return p
}

// run carries out a command line, and returns the exit code.
func (p *program) run(args []string) int {
	app := p.app()
	if len(args) > 1 && args[1] == completeCommand {
		complete(p.stdout, app, args[2:])
		return 0
	}
	err := app.Run(flagsFirst(app, args))
	p.stopProgress()
	if err == nil {
		err = p.commit()
	}
	if errors.Is(err, syscall.EPIPE) {
		return signalCode(syscall.SIGPIPE)
	}
	if err != nil {
		p.fail(err)
	}
	return p.status.code()
}

// commit puts the finished files in place, and lists them.
func (p *program) commit() error {
	for _, path := range p.files.Leftovers() {
		p.warn(words.New("warn.left-over").Text("path", path).String())
	}
	paths, err := p.files.Commit()
	list := p.stdout
	if p.stdoutIsData {
		list = p.stderr
	}
	for _, path := range paths {
		fmt.Fprintln(list, terminal.Safe(path))
	}
	return err
}

// fail reports an error, and lets the command go on with its other puzzles.
func (p *program) fail(err error) {
	if several, joined := err.(interface{ Unwrap() []error }); joined {
		for _, err := range several.Unwrap() {
			p.fail(err)
		}
	} else {
		p.worsen(statusOf(err))
		p.note("puzzlepress: " + explain(err))
		for _, line := range evidence(err) {
			p.note("  " + line)
		}
	}
}

func (p *program) worsen(s status) { p.status = max(p.status, s) }

func (p *program) warn(text string) { p.note("warning: " + text) }

// note writes one line to standard error.
func (p *program) note(text string) {
	var w io.Writer = p.stderr
	if p.progress != nil {
		w = p.progress.screen
	}
	fmt.Fprintln(w, terminal.Safe(text))
}
