package rules

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var extend = flag.Bool("extend", false, "add what is newly exported to "+promisedAPI)

const promisedAPI = "testdata/v1/api.txt"

// Lines are only ever added to the list, so that nothing promised can change unnoticed.
func TestThePromisedAPIIsKept(t *testing.T) {
	text, err := os.ReadFile(promisedAPI)
	must(t, err)
	promised, exported := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), exportedAPI(t)
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	if *extend && !t.Failed() {
		must(t, os.WriteFile(promisedAPI, []byte(strings.Join(exported, "\n")+"\n"), 0o666))
		return
	}
	for _, line := range exported {
		if !slices.Contains(promised, line) {
			t.Errorf("not yet promised (if it is meant, run this test with -extend): %s", line)
		}
	}
}

func TestAProgramForVersion1StillWorks(t *testing.T) {
	want, err := os.ReadFile("testdata/v1/program/output.txt")
	must(t, err)
	if got := goTool(t, "run", "./internal/rules/testdata/v1/program"); !slices.Equal(got, regexp.MustCompile(`\r?\n`).Split(strings.TrimSpace(string(want)), -1)) {
		t.Errorf("the program printed:\n%s", strings.Join(got, "\n"))
	}
}

// exportedAPI returns a line for each exported name, field and method of the public packages.
func exportedAPI(t *testing.T) []string {
	compiled := map[string]string{}
	for _, line := range goTool(t, "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}",
		"./generate/...", "./puzzle/...", "./render/...", "./solve/...", "./verify/...") {
		path, file, _ := strings.Cut(line, " ")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var lines []string
	for path := range maps.Keys(compiled) {
		if !strings.HasPrefix(path, module) || strings.Contains(path, "/internal/") {
			continue
		}
		p, err := packages.Import(path)
		must(t, err)
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func describe(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.TypeName:
		return describeType(name, object.Type())
	case *types.Const:
		// A plain number is a limit, which may be raised. Other values are names that programs store.
		if _, named := object.Type().(*types.Named); named {
			return []string{fmt.Sprintf("%s %s = %s", name, spell(object.Type()), object.Val())}
		}
	}
	return []string{name + " " + spell(object.Type())}
}

func describeType(name string, t types.Type) []string {
	var lines []string
	receiver := types.Type(types.NewPointer(t))
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		lines = append(lines, name+" struct")
		for field := range shape.Fields() {
			if field.Exported() {
				lines = append(lines, name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	case *types.Interface:
		lines, receiver = append(lines, name+" interface"), t
	default:
		lines = append(lines, name+" "+spell(shape))
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+spell(method.Type()))
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which are no part of the promise.
func spell(t types.Type) string {
	return regexp.MustCompile(`([(]|, )[a-z]\w* `).ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}
