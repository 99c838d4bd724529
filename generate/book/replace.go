package book

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// replacePuzzles swaps those that the options name, and the kept ones that are now to be avoided.
func (m *maker) replacePuzzles(ctx context.Context) error {
	named, total := map[int]bool{}, len(m.book.Puzzles())
	for _, number := range m.options.Replace {
		if named[number] = true; number < 1 || number > total {
			return fmt.Errorf("there is no puzzle %d to replace: the book has %s", number, words.Count(total, "puzzle"))
		}
	}
	if len(named) > 0 && m.recipe.Keep == "" {
		m.env.Warn(words.New("book.warn.not-kept").String())
	}
	number := 0
	for i, s := range m.book.Sections {
		for j, old := range s.Entries {
			if number++; !named[number] && !m.stale[old.Puzzle] {
				continue
			}
			var err error
			if s.Entries[j], err = m.replacement(ctx, i, old); err != nil {
				return fmt.Errorf("puzzle %d cannot be replaced: %w", number, err)
			}
			if _, kept := m.stale[old.Puzzle]; kept {
				m.book.Kept--
			}
		}
	}
	return nil
}

// replacement returns a new puzzle that is as like an old one as section i allows, so that the pages stay as they are.
func (m *maker) replacement(ctx context.Context, i int, old Entry) (Entry, error) {
	request := m.sections[i].asked
	if len(request.Files) > 0 {
		return Entry{}, request.ErrorAt("files", errors.New("it comes from the section's files: change those"))
	}
	if section.ForClass(request) {
		return Entry{}, request.ErrorAt("", errors.New("it is one of the section's names or tiles: change the list or the picture"))
	}
	for _, part := range section.Parts(request) {
		if request.Kind == format.Mixed && part.Kind == old.Puzzle.Kind() {
			request = part
		}
	}
	if width, height := old.Puzzle.Size(); request.Largest > 0 {
		request = section.AtSize(request, min(max(width, height, request.Width), request.Largest))
	}
	if request.Count = 1; request.Difficulty == puzzle.Ungraded && !request.Minimal && request.Image == "" {
		request.Difficulty = min(old.Grade.Difficulty, puzzle.Expert)
	}
	// The seed follows from the old puzzle, so that replacing twice does not lead back to it.
	fingerprint := old.Puzzle.Fingerprint()
	made, err := m.generate(ctx, i, request, rng.Derive(m.seed^binary.LittleEndian.Uint64(fingerprint[:])))
	if err != nil {
		return Entry{}, err
	}
	meta, before := made[0].Puzzle.Metadata(), old.Puzzle.Metadata()
	meta.Replaces = strings.TrimSpace(before.Replaces + " " + before.Picture)
	made[0].Puzzle = made[0].Puzzle.WithMetadata(meta)
	return made[0], nil
}
