package rules

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/puzzlepress/puzzlepress/"

// goTool runs the go command at the root of the module, and returns the lines that it prints.
func goTool(t *testing.T, args ...string) []string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = "../..", &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

// importsOf maps each package, without the module's prefix, to one of the lists that go list knows.
func importsOf(t *testing.T, list string) map[string][]string {
	imports := map[string][]string{}
	for _, line := range goTool(t, "list", "-f", `{{.ImportPath}} {{join .`+list+` " "}}`, "./...") {
		fields := strings.Fields(line)
		imports[strings.TrimPrefix(fields[0], module)] = fields[1:]
	}
	return imports
}

func within(path, tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") }

func forTests(path string) bool { return path == "internal/fixture" || strings.HasSuffix(path, "test") }

func TestImportsRunOneWay(t *testing.T) {
	mayImport := map[string][]string{
		"cmd":      {"generate", "verify", "solve", "render", "internal", "puzzle"},
		"examples": {"generate", "verify", "solve", "render", "puzzle"},
		"generate": {"verify", "solve", "internal", "puzzle"},
		"verify":   {"solve", "internal", "puzzle"},
		"solve":    {"internal", "puzzle"},
		"internal": {"puzzle"},
		"render":   {"internal/words", "internal/fonts", "puzzle"},
		"puzzle":   {"internal/pbm", "internal/charset", "internal/setting", "internal/words"}, // for puzzle/format

		"internal/section": {"generate", "verify"},
	}
	for name, imports := range importsOf(t, "Imports") {
		top, _, _ := strings.Cut(name, "/")
		allowed, known := mayImport[top]
		allowed = slices.Concat(allowed, mayImport[name])
		if !known {
			t.Errorf("%s is in no known folder", name)
		}
		for _, imported := range imports {
			imported, ours := strings.CutPrefix(imported, module)
			permits := func(tree string) bool { return within(imported, tree) }
			if ours && (forTests(imported) && !forTests(name) || !permits(top) && !slices.ContainsFunc(allowed, permits)) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

// The application layer runs in a browser too, and knows nothing of the front ends above it.
func TestPressStandsUnderEveryFrontEnd(t *testing.T) {
	imports := importsOf(t, "Imports")
	for _, name := range []string{"cmd/internal/press", "internal/section"} {
		for _, imported := range imports[name] {
			if within(imported, "os") || within(imported, "net") || imported == "syscall" || within(imported, module+"cmd") || strings.Contains(imported, "urfave") {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
	for name, imported := range imports {
		if slices.Contains(imported, module+"internal/section") && !within(name, "cmd") && name != "generate/book" {
			t.Errorf("%s imports internal/section, which stands above it", name)
		}
	}
}

func TestEachLibraryHasOneHome(t *testing.T) {
	homes := map[string]string{
		"github.com/urfave/cli": "cmd", "github.com/vbauerster/mpb": "cmd", "gopkg.in/yaml.v3": "puzzle/format cmd/internal/studio/api",
		"github.com/srwiley": "internal/svg", "github.com/fogleman/gg": "render/internal internal/svg",
		"github.com/disintegration/imaging": "generate/picture", "eliasnaur.com/font/noto": "internal/fonts",
		"github.com/yuin/goldmark": "render/internal/prose", "github.com/boombuler/barcode": "render/internal/layout",
		"github.com/go-text/typesetting": "render/internal/typeface render/internal/device generate/library",
	}
	for name, imports := range importsOf(t, "Imports") {
		for _, imported := range imports {
			for library, home := range homes {
				if within(imported, library) && !slices.ContainsFunc(strings.Fields(home), func(home string) bool { return within(name, home) }) {
					t.Errorf("%s imports %s, whose home is %s", name, imported, home)
				}
			}
		}
	}
}

func TestImportersLinkOnlyWhatTheyUse(t *testing.T) {
	linked := importsOf(t, "Deps")
	for _, name := range []string{"puzzle", "solve", "verify"} {
		for _, dependency := range linked[name] {
			plurals := name != "puzzle" && within(dependency, "golang.org/x/text")
			if host, _, _ := strings.Cut(dependency, "/"); strings.Contains(host, ".") && !strings.HasPrefix(dependency, module) && !plurals {
				t.Errorf("%s links %s", name, dependency)
			}
		}
	}
	if slices.Contains(linked["generate"], module+"generate/library") {
		t.Error("generate links the picture library")
	}
	for name, dependencies := range linked {
		if slices.Contains(dependencies, "net/http") && !slices.Contains(append(dependencies, module+name), module+"cmd/internal/studio") {
			t.Errorf("%s links HTTP, which only the studio's server needs", name)
		}
	}
}

func TestEveryLinkedModuleHasANotice(t *testing.T) {
	notices, err := os.ReadFile("../../NOTICE.md")
	must(t, err)
	for _, linked := range goTool(t, "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", "./cmd/puzzlepress") {
		if linked+"/" != module && !strings.Contains(string(notices), "`"+linked+"`") {
			t.Errorf("NOTICE.md does not name %s", linked)
		}
	}
}
