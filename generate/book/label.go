package book

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// label is the section key of a kept puzzle. It lets the puzzle find its section
// again when the recipe's sections have been renamed, moved or added to.
type label struct {
	number   int // tells apart sections that are otherwise alike
	title    string
	count    int    // as the recipe states it
	settings string // a digest of all else that decides the puzzles
}

func (l label) String() string {
	return fmt.Sprintf("%d. %s (count %d, settings %s)", l.number, l.title, l.count, l.settings)
}

func parseLabel(text string) (l label, err error) {
	parts := regexp.MustCompile(`^(\d{1,9})\. (.*) \(count (\d{1,9}), settings (\w+)\)$`).FindStringSubmatch(text)
	if parts == nil {
		return l, fmt.Errorf("the section is %q, which is not as the book wrote it: copy that line from the puzzle before, or remove it", text)
	}
	l.number, _ = strconv.Atoi(parts[1])
	l.count, _ = strconv.Atoi(parts[3])
	l.title, l.settings = parts[2], parts[4]
	return l, nil
}

// newLabel digests the fields of a section that are set, and what its files hold. The
// fields' names are promised, and a new one starts unset, so the digest outlasts the release.
func newLabel(number int, s format.Section, files folder.Root, inputs []string) (label, error) {
	ignored := []string{"Title", "Count", "PerPage", "Timeout", "Files", "Image", "Board", "Names"}
	fields := map[string]any{}
	for field, value := range reflect.ValueOf(s).Fields() {
		if field.IsExported() && !value.IsZero() && !slices.Contains(ignored, field.Name) {
			fields[field.Name] = value.Interface()
		}
	}
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode(fields); err != nil {
		return label{}, err
	}
	for _, name := range s.Files {
		if _, isPuzzle := format.ForArgument(name); isPuzzle { // a game ID or a URL is its own content
			fmt.Fprintln(digest, name)
		}
	}
	for _, path := range inputs {
		data, err := fs.ReadFile(files.FS, filepath.ToSlash(path))
		if err != nil {
			return label{}, err
		}
		digest.Write(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))) // which git may change
	}
	return label{number, strings.Join(strings.Fields(s.Title), " "), s.Count, fmt.Sprintf("%.4x", digest.Sum(nil))}, nil
}

// label writes in each puzzle what a later run needs to know of it.
func (m *maker) label() {
	if m.recipe.Keep == "" {
		return
	}
	for i, s := range m.book.Sections {
		for j, entry := range s.Entries {
			meta := entry.Puzzle.Metadata()
			meta.Section = m.sections[i].label.String()
			s.Entries[j].Puzzle = section.WithGrade(entry.Puzzle.WithMetadata(meta), entry.Grade)
		}
	}
}
