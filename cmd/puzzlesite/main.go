// Puzzlesite builds the studio as a static site, with the Go code as WebAssembly.
// Run it in a clone of this repository, and copy the folder to any web host:
//
//	go run ./cmd/puzzlesite FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/puzzlepress/puzzlepress/cmd/internal/studio"
	"github.com/puzzlepress/puzzlepress/internal/fonts"
)

const module = "github.com/puzzlepress/puzzlepress/"

func main() {
	err := errors.New("usage: go run ./cmd/puzzlesite FOLDER")
	if len(os.Args) == 2 && !strings.HasPrefix(os.Args[1], "-") {
		err = build(os.Args[1])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlesite:", err)
		os.Exit(2)
	}
	fmt.Println(filepath.Join(os.Args[1], "index.html"))
}

// build fills a folder beside the site's, and renames it when it is whole.
func build(site string) error {
	if entries, _ := os.ReadDir(site); len(entries) > 0 {
		return fmt.Errorf("%s is not empty: remove it, or name a new folder", site)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(filepath.Clean(site)), ".puzzlesite-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	whole := filepath.Join(scratch, "site")
	if err := os.CopyFS(whole, studio.Pages()); err != nil {
		return err
	}
	for name, content := range map[string]func() ([]byte, error){
		"first.bin":    func() ([]byte, error) { return compile(scratch, "puzzlepress_lazy,puzzlepress_first") },
		"whole.bin":    func() ([]byte, error) { return compile(scratch, "puzzlepress_lazy") },
		"wasm_exec.js": func() ([]byte, error) { return fileFrom("lib/wasm/wasm_exec.js", "env", "GOROOT") },
		"NOTICE.md":    func() ([]byte, error) { return fileFrom("NOTICE.md", "list", "-m", "-f", "{{.Dir}}") },
		"pictures-licence.txt": func() ([]byte, error) {
			return fileFrom("OFL.txt", "list", "-f", "{{.Dir}}", "eliasnaur.com/font/noto/emoji/color")
		},
		"lib/site.js": func() ([]byte, error) { return []byte("export const inWorker = true;\n"), nil },
	} {
		data, err := content()
		if err == nil {
			err = os.WriteFile(filepath.Join(whole, name), data, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for name, font := range fonts.Files() {
		if err := os.WriteFile(filepath.Join(whole, name), font, 0o666); err != nil {
			return err
		}
	}
	os.Remove(site) // an empty folder of that name
	return os.Rename(whole, site)
}

// compile returns the module gzipped, since not every host compresses WebAssembly. It is
// built without inlining, but for line logic, which makes it an eighth smaller.
func compile(scratch, tags string) ([]byte, error) {
	path := filepath.Join(scratch, "module.wasm")
	command := exec.Command("go", "build", "-trimpath", "-tags="+tags, "-gcflags=all=-l", "-gcflags="+module+"internal/nonogram/line=", "-ldflags=-s -w", "-o", path, module+"cmd/internal/studio/wasm")
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	packer.Write(withOneDataSegment(code)) // to memory, which cannot fail
	packer.Close()
	return packed.Bytes(), nil
}

// fileFrom reads a file in the folder that a go command prints.
func fileFrom(name string, goArgs ...string) ([]byte, error) {
	dir, err := exec.Command("go", goArgs...).Output()
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(os.DirFS(strings.TrimSpace(string(dir))), name)
}
