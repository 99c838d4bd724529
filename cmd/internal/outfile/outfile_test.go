package outfile

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// write starts a series in the current folder, with a file for each text.
func write(t *testing.T, set *Set, path string, texts ...string) {
	t.Helper()
	series, err := set.Series(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		w, err := series.Next()
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(w, text)
	}
}

func startWith(t *testing.T, name, text string) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	names, _ := filepath.Glob("*")
	for _, name := range names {
		text, _ := os.ReadFile(name)
		got[name] = string(text)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestCommitNumbersSeveralFiles(t *testing.T) {
	startWith(t, "one.txt", "old")
	var set Set
	write(t, &set, "one.txt", "new")
	write(t, &set, "two.txt", "a", "b")
	if _, err := set.Commit(); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, map[string]string{"one.txt": "new", "two-01.txt": "a", "two-02.txt": "b"})
}

func TestNumbersHaveEqualWidth(t *testing.T) {
	t.Chdir(t.TempDir())
	var set Set
	write(t, &set, "p.png", make([]string, 100)...)
	names, err := set.Commit()
	if err != nil || names[0] != "p-001.png" || names[99] != "p-100.png" {
		t.Errorf("got %v, %v", names, err)
	}
}

func TestDiscardLeavesTheOlderFile(t *testing.T) {
	startWith(t, "out.txt", "old")
	var set Set
	write(t, &set, "out.txt", "new", "newer")
	set.Discard()
	if _, err := set.Commit(); err == nil {
		t.Error("a discarded set was committed")
	}
	wantFiles(t, map[string]string{"out.txt": "old"})
}

func TestANumberedNameCannotReplaceAnInput(t *testing.T) {
	startWith(t, "out-02.txt", "input")
	var set Set
	set.Protect("./out-02.txt")
	write(t, &set, "out.txt", "a", "b")
	if _, err := set.Commit(); err == nil || !strings.Contains(err.Error(), "is an input") {
		t.Errorf("got error %v", err)
	}
	set.Discard()
	wantFiles(t, map[string]string{"out-02.txt": "input"})
}
