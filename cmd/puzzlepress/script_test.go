package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the PATH of every test.
func TestMain(m *testing.M) {
	// The race detector would otherwise sleep for a second as each command ends.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"puzzlepress": main})
}

// repository is the folder that holds README.md.
var repository, _ = filepath.Abs("../..")

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", filepath.Join(repository, "examples"))
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return nil
		},
	})
}

// exits is the script command "exits CODE ARG...", which runs puzzlepress and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	if got := exitCode(ts.Exec("puzzlepress", args[1:]...)); got != want {
		ts.Fatalf("the exit code is %d, want %d", got, want)
	}
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}
