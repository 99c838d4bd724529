package press

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// KeptFile is what the front end must store, so that the next run makes the same book.
type KeptFile struct {
	Path    string
	Data    []byte
	Changed bool // Data differs from what is at Path
	Reused  int  // puzzles that came from it
}

// keptFile leaves a file that holds the same puzzles as it is, with any comments that its owner has added.
func (p Press) keptFile(typed string, made *book.Book) (*KeptFile, error) {
	if typed == "" {
		return nil, nil
	}
	data, err := puzzleFile(made.Puzzles())
	kept := &KeptFile{Path: p.Files.Path(typed), Data: data, Changed: true, Reused: made.Kept}
	// A file that is not there yet gives no puzzles, and so counts as changed.
	old, _ := fs.ReadFile(p.Files.FS, filepath.ToSlash(kept.Path))
	puzzles, _ := format.ReadAll(bytes.NewReader(old), format.ReadOptions{Format: format.YAML})
	if rewritten, _ := puzzleFile(puzzles); bytes.Equal(rewritten, data) {
		kept.Data, kept.Changed = old, false
	}
	return kept, err
}

// puzzleFile writes puzzles as YAML, each under a comment that gives its number in the book.
func puzzleFile(puzzles []puzzle.Puzzle) ([]byte, error) {
	var file bytes.Buffer
	for i, p := range puzzles {
		if i > 0 {
			file.WriteString("---\n")
		}
		fmt.Fprintf(&file, "# Puzzle %d\n", i+1)
		w := format.NewWriter(&file, format.YAML)
		if err := cmp.Or(w.Write(p), w.Close()); err != nil {
			return nil, err
		}
	}
	return file.Bytes(), nil
}
