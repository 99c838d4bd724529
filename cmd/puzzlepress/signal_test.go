//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestInterruptKeepsTheOlderOutputAndNothingElse(t *testing.T) {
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
	code := exitCode(command.Wait())
	if older, _ := os.ReadFile("out.yaml"); code != 130 || string(older) != "older" || len(files()) != 1 {
		t.Errorf("exit code %d, files %q, and out.yaml holds %.20q", code, files(), older)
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
