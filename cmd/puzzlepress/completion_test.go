//go:build unix

package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// typist is a zsh script that starts a shell on a pseudo-terminal, loads the completion, and then for each
// line types it, Tab and Enter. The command at the head of the line is by then one that records its words.
const typist = `
zmodload zsh/zpty
zpty shell $1
await() { repeat 1200 { [[ -e $1 ]] && return; while zpty -rt shell _; do :; done; sleep 0.025 }; exit 1 }
zpty -w shell "$2; touch ready"
await ready
for line in $@[3,-1]; do
  zpty -w shell "puzzlepress $line"$'\t'
  await typed; cat typed; rm typed
done
zpty -w shell exit
while zpty -r shell _; do :; done # until it has written its history
`

// recorder stands in for the program, and passes on only the requests for completion.
const recorder = `#!/bin/sh
case $1 in __complete|completion) exec "$PROGRAM" "$@";; esac
echo "$*" > typing && mv typing typed
`

func TestTabInRealShells(t *testing.T) {
	finished := map[string]string{
		"gen":                            "generate",
		"generate kn":                    "generate knight",
		"sheet --pap":                    "sheet --paper",
		"verify a.non --no-g":            "verify a.non --no-grade",
		"sheet --kind kn":                "sheet --kind knight",
		"sheet --kind=kn":                "sheet --kind=knight",
		"generate nonogram --image pho":  "generate nonogram --image photo.png",
		"generate knight --board my":     "generate knight --board my board.txt",
		"sheet --no-answers --font=phot": "sheet --no-answers --font=photo.png",
		"verify pho":                     "verify photo.png",
		"help conv":                      "help convert",
	}
	for shell, start := range map[string][2]string{
		"bash": {"bash --norc -i", "source <(puzzlepress completion bash)"},
		"zsh":  {"zsh -f -i", "source <(puzzlepress completion zsh)"},
		"fish": {"fish --no-config -i", "puzzlepress completion fish | source"},
	} {
		t.Run(shell, func(t *testing.T) {
			for _, tool := range []string{"zsh", shell} {
				if _, err := exec.LookPath(tool); err != nil {
					t.Skip(err)
				}
			}
			dir := t.TempDir()
			for name, text := range map[string]string{"puzzlepress": recorder, "photo.png": "", "my board.txt": ""} {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o755); err != nil {
					t.Fatal(err)
				}
			}
			lines := slices.Sorted(maps.Keys(finished))
			program, _ := exec.LookPath("puzzlepress")
			command := exec.CommandContext(t.Context(), "zsh", append([]string{"-fc", typist, "typist", start[0], start[1]}, lines...)...)
			command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir, "TERM=dumb", "PROGRAM="+program, "PATH="+dir+":"+os.Getenv("PATH"))
			output, err := command.CombinedOutput()
			got := strings.Split(strings.TrimSpace(string(output)), "\n")
			if err != nil || len(got) != len(lines) {
				t.Fatalf("the shell ended with %v after %q", err, output)
			}
			for i, line := range lines {
				if got[i] != finished[line] {
					t.Errorf("%q and Tab give %q, want %q", line, got[i], finished[line])
				}
			}
		})
	}
}

func TestWildcardsAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	os.Mkdir("set [1]", 0o777)
	for _, name := range []string{"a.non", "B.NON", ".hidden.non", "c.yaml", "set [1]/d.non"} {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const url = "https://puzz.link/p?nonogram/2/2/1111"
	for operand, want := range map[string]string{
		"*.non": "B.NON,a.non", "?.yaml": "c.yaml", "set [1]/*": "set [1]/d.non", "S*/*.non": "set [1]/d.non", "*.xml": "*.xml", url: url,
	} {
		if got := strings.Join(matches(operand), ","); got != want {
			t.Errorf("%s stands for %s, want %s", operand, got, want)
		}
	}
}
