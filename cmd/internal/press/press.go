// Package press is the application layer under every front end. A request and
// an fs.FS go in; puzzles, documents, reports and warnings come out.
//
// Each job has one request type, which a front end fills from flags, from a recipe
// or from JSON, and which is checked here or below. The package touches no disk,
// terminal or signal, and builds for js/wasm.
package press

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// Press carries out jobs on one set of files.
type Press struct {
	section.Env
	// Progress, if set, is told how far a stage has come. A total of 0 is unknown.
	Progress func(stage string, done, total int)
}

func (p Press) progress(stage string, done, total int) {
	if p.Progress != nil {
		p.Progress(stage, done, total)
	}
}

// Refusal is an error that answers the user's question with no.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// SeedOrNew returns the seed given, or else a new one that JSON's numbers hold exactly.
func SeedOrNew(seed *uint64) uint64 {
	if seed != nil {
		return *seed
	}
	return rand.Uint64N(1 << 53)
}

// Dropped is the warning that a format loses some of what [format.Format.Drops] lists.
func Dropped(f format.Format, lost []string) string {
	return words.New("warn.dropped").Text("format", string(f)).Text("features", strings.Join(lost, ", ")).String()
}

// maxFontBytes has room for a collection of Chinese, Japanese and Korean fonts in every weight.
const maxFontBytes = 200 << 20

// ReadFont returns the font at path, or nil, which is the built-in font, if path is empty.
func (p Press) ReadFont(path string) (*render.Font, error) {
	if path == "" {
		return nil, nil
	}
	return readWhole(p.Files, path, maxFontBytes, render.ParseFont)
}

// readWhole parses a file of at most limit bytes, and names it in any error.
func readWhole[T any](files folder.Root, typed string, limit int64, parse func([]byte) (T, error)) (T, error) {
	return folder.Read(files, typed, func(file io.Reader, path string) (result T, err error) {
		data, err := folder.ReadAll(file, limit)
		if err == nil {
			result, err = parse(data)
		}
		if err != nil {
			return result, fmt.Errorf("%s: %w", path, folder.Cause(err))
		}
		return result, nil
	})
}
