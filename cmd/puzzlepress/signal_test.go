//go:build unix

package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestInterruptKeepsTheOlderOutputAndNothingElse(t *testing.T) {
	if signal.Ignored(os.Interrupt) {
		// The program would inherit that, and rightly keep to it. A handler is not inherited.
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("out.yaml", []byte("older"), 0o666); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "puzzlepress", "generate", "nonogram", "--count", "5000000", "-o", "out.yaml")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	files := func() []string { names, _ := filepath.Glob("*"); return names }
	for tries := 0; len(files()) < 2; tries++ {
		if tries == 6000 {
			t.Fatal("the program never started to write")
		}
		time.Sleep(10 * time.Millisecond)
	}
	command.Process.Signal(os.Interrupt)
	wantDeathBy(t, command, syscall.SIGINT)
	if older, _ := os.ReadFile("out.yaml"); string(older) != "older" || len(files()) != 1 {
		t.Errorf("the files are %q, and out.yaml holds %.20q", files(), older)
	}
}

// wantDeathBy wants more than the exit code: only a death by the signal stops a shell's loop.
func wantDeathBy(t *testing.T, command *exec.Cmd, want syscall.Signal) {
	t.Helper()
	stuck := time.AfterFunc(time.Minute, func() { command.Process.Kill() })
	defer stuck.Stop()
	err := command.Wait()
	if status := command.ProcessState.Sys().(syscall.WaitStatus); !status.Signaled() || status.Signal() != want {
		t.Errorf("the program ended with %v, want the signal %v", err, want)
	}
}

// startReading starts a shell's command line, and returns once puzzlepress has opened the pipe "in".
func startReading(t *testing.T, line string) (*exec.Cmd, *os.File) {
	t.Chdir(t.TempDir())
	command := exec.CommandContext(t.Context(), "sh", "-c", line)
	if err := cmp.Or(syscall.Mkfifo("in", 0o600), syscall.Mkfifo("out", 0o600), command.Start()); err != nil {
		t.Fatal(err)
	}
	in, err := os.OpenFile("in", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	return command, in
}

func TestASignalEndsTheWaitForAPipesReader(t *testing.T) {
	command, in := startReading(t, "exec puzzlepress convert in --from picture -o out")
	in.WriteString("X.\nXX\n")
	in.Close()
	time.Sleep(200 * time.Millisecond) // nothing shows that it has begun to wait
	command.Process.Signal(syscall.SIGTERM)
	wantDeathBy(t, command, syscall.SIGTERM)
}

func TestAHangUpIsIgnoredUnderNohup(t *testing.T) {
	command, in := startReading(t, "trap '' HUP; exec puzzlepress convert in --from picture -o a.yaml")
	command.Process.Signal(syscall.SIGHUP)
	time.Sleep(50 * time.Millisecond)
	in.WriteString("X.\nXX\n")
	in.Close()
	if err := command.Wait(); err != nil {
		t.Errorf("the program ended with %v", err)
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	for _, args := range [][]string{
		{"generate", "nonogram", "--count", "5000000"}, {"tour"}, {"count", "--size", "5"},
		{"verify", filepath.Join(repository, "examples", "puzzles")}, {"solve", filepath.Join(repository, "examples", "puzzles")},
	} {
		var complaints bytes.Buffer
		command := exec.CommandContext(t.Context(), "puzzlepress", args...)
		command.Stdout, command.Stderr = writer, &complaints
		if code := exitCode(command.Run()); code != 141 || complaints.Len() > 0 {
			t.Errorf("%s: exit code %d, and on standard error %q", args[0], code, &complaints)
		}
	}
}
