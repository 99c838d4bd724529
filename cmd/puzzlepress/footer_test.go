//go:build unix

package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/puzzlepress/puzzlepress/internal/pagetest"
)

// sheetsToRemake must between them use every flag that changes a sheet.
var sheetsToRemake = []string{
	`--count 4 --per-page 2 --no-answers --size 6 --large-print`,
	`--kind knight --closed --count 1 --difficulty easy --paper 148.25x210mm --font go.ttf`,
	`--kind nonogram --count 2 --size 10-12 --theme food --colors 2 --avoid old.yaml --language de --words 'my words.txt'`,
	`--text 'Sam'\''s "$5"' --size 36x20`,
	`--text $'Go\nJo'`,
	`--names "Miss Lee's.txt"`,
	`--image fish.png --mural 2x1 --size 8`,
	`--image fish.png --look solid --density 0.45 --crop 0,0,100,90 --background "#ffffff" --size 12`,
}

// notInFooter are the flags that change no page, or that stand on the page themselves.
var notInFooter = []string{"output", "dpi", "jobs", "timeout", "seed", "title", "footer", "from", "transpose"}

func TestTheFootersCommandMakesTheSameSheet(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	for _, flag := range newProgram().sheetCommand().Flags {
		name := flag.Names()[0]
		if !slices.Contains(notInFooter, name) && !slices.Contains(strings.Fields(strings.Join(sheetsToRemake, " ")), "--"+name) {
			t.Errorf("--%s is not among the sheets to remake", name)
		}
	}
	fish, _ := os.ReadFile(filepath.Join(repository, "examples", "pictures", "fish.png"))
	t.Chdir(t.TempDir())
	for name, data := range map[string]string{
		"go.ttf": string(goregular.TTF), "fish.png": string(fish), "Miss Lee's.txt": "Al\nBo", "my words.txt": "sheet.date = Tag",
		"old.yaml": "solution: |\n  XX\n  X.",
	} {
		if err := os.WriteFile(name, []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, flags := range sheetsToRemake {
		pages := sheetPages(t, "puzzlepress sheet "+flags)
		command := footerOf(t, pages[slices.Max(slices.Collect(maps.Keys(pages)))])
		if command == "" { // it would give an answer away
			command = footerOf(t, pages[slices.Min(slices.Collect(maps.Keys(pages)))])
		}
		if again := sheetPages(t, command); !maps.EqualFunc(pages, again, bytes.Equal) {
			t.Errorf("the footer of %s makes another sheet: %s", flags, command)
		}
	}
}

// sheetPages runs a command in a shell, and returns its pages by name.
func sheetPages(t *testing.T, command string) map[string][]byte {
	t.Helper()
	dir, pages := t.TempDir(), map[string][]byte{}
	if output, err := exec.CommandContext(t.Context(), "bash", "-c", command+` -o "$0/s.svg"`, dir).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		pages[file.Name()], _ = os.ReadFile(filepath.Join(dir, file.Name()))
	}
	return pages
}

// footerOf joins the lines of the command on a page.
func footerOf(t *testing.T, svg []byte) string {
	var lines []string
	for _, text := range pagetest.Read(t, svg).Texts {
		if (lines != nil || strings.HasPrefix(text.String, "puzzlepress ")) && text.Anchor == "" {
			lines = append(lines, text.String)
		}
	}
	return strings.Join(lines, " ")
}
