package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	statedExit = regexp.MustCompile(`# exits (\d)`)
	// notRun matches the commands that install, test, benchmark or serve.
	notRun = regexp.MustCompile(`^ *((puzzlepress|go run \./cmd/puzzlepress) studio|go run \./cmd/puzzlesite|git clone|cd puzzlepress|go (install|build|test)|bash \.ci/run|\./puzzlebench|PUZZLEPRESS_\w+=)`)
)

// runAsShown runs commands in order, in a scratch folder that holds a copy of examples/.
func runAsShown(t *testing.T, lines []string) {
	if _, err := exec.LookPath("sh"); err != nil || testing.Short() {
		t.Skip("this needs a shell, and some seconds")
	}
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(repository, "examples"))); err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if line == "" || notRun.MatchString(line) {
			continue
		}
		want := 0
		if stated := statedExit.FindStringSubmatch(line); stated != nil {
			want, _ = strconv.Atoi(stated[1])
		}
		command := exec.Command("sh", "-c", strings.Replace(line, "go run ./cmd/puzzlepress", "puzzlepress", 1))
		command.Dir = dir
		if strings.HasPrefix(line, "go run ./examples") {
			command.Dir = repository
		}
		if output, err := command.CombinedOutput(); exitCode(err) != want {
			t.Errorf("%s\nexit code %d, want %d:\n%.2000s", line, exitCode(err), want, output)
		}
	}
}

func manualPages() []string {
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	return append(pages, filepath.Join(repository, "README.md"))
}

func readPage(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestCommandsInTheManual(t *testing.T) {
	for _, page := range manualPages() {
		t.Run(filepath.Base(page), func(t *testing.T) {
			var lines []string
			for _, block := range shellBlock.FindAllStringSubmatch(readPage(t, page), -1) {
				lines = append(lines, strings.Split(strings.ReplaceAll(block[1], "\\\n", ""), "\n")...)
			}
			runAsShown(t, lines)
		})
	}
}

func TestLinksInTheManual(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|<img src=")([^):#"]*)(?:#([^)]*))?[)"]`)
	for _, page := range append(manualPages(), filepath.Join(repository, "NOTICE.md")) {
		for _, found := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page))), found[2]
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", filepath.Base(page), err)
			} else if anchor != "" && !slices.Contains(anchorsOf(readPage(t, target)), anchor) {
				t.Errorf("%s: %s has no heading for #%s", filepath.Base(page), filepath.Base(target), anchor)
			}
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	code, punctuation := regexp.MustCompile("(?s)```.*?```"), regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(code.ReplaceAllString(page, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func allCommands(commands []*cli.Command) (all []*cli.Command) {
	for _, command := range commands {
		all = append(append(all, command), allCommands(command.Subcommands)...)
	}
	return all
}

func TestExamplesInTheHelp(t *testing.T) {
	for _, command := range allCommands(newProgram().app().Commands) {
		t.Run(command.Name, func(t *testing.T) {
			_, examples, found := strings.Cut(command.Description, "Examples:\n")
			if !found {
				t.Fatal("the help has no example")
			}
			runAsShown(t, strings.Split(examples, "\n"))
		})
	}
}

func TestTheManualNamesEveryFlag(t *testing.T) {
	page := readPage(t, filepath.Join(repository, "docs", "commands.md"))
	for _, command := range allCommands(newProgram().app().Commands) {
		for _, flag := range command.Flags {
			if name := dashed(flag.Names()[0]); !strings.Contains(page, "`"+name) {
				t.Errorf("docs/commands.md does not name %s of %s", name, command.Name)
			}
		}
	}
}

func TestThePicturesCanBeRemade(t *testing.T) {
	runAsShown(t, []string{"sh '" + filepath.Join(repository, "docs", "pictures", "remake.sh") + "' . && test -s sheet-answers.png"})
}
