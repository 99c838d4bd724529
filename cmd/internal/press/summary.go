package press

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Summary counts a collection's verdicts and grades, and finds its duplicates.
type Summary struct {
	Total  int
	counts map[string]int // by verdict, difficulty or fault
	// A file may hold millions of puzzles, so each is remembered in few bytes, and not by name.
	files      []section.Entry // the first entry of each
	first      map[[16]byte]origin
	duplicates [][2]origin // each with the one that it repeats
}

type origin struct{ file, index int32 }

func (s *Summary) name(at origin) string {
	e := s.files[at.file]
	e.Index = int(at.index)
	return e.Name()
}

const (
	unreadable  = "unreadable"
	wrongStored = "with a wrong stored solution"
)

// Add counts one puzzle.
func (s *Summary) Add(j section.Judged) {
	if s.Total++; s.Total == 1 {
		s.counts, s.first = map[string]int{}, map[[16]byte]origin{}
	}
	if j.Err != nil {
		s.counts[unreadable]++
		return
	}
	s.counts[string(j.Report.Verdict)]++
	s.counts[j.Report.Grade.Difficulty.String()]++
	if j.Report.Stored == verify.StoredWrong {
		s.counts[wrongStored]++
	}
	if last := len(s.files) - 1; last < 0 || s.files[last].File != j.File {
		s.files = append(s.files, section.Entry{File: j.File, Alone: j.Alone})
	}
	fingerprint, at := j.Puzzle.Fingerprint(), origin{int32(len(s.files) - 1), int32(j.Index)}
	if first, seen := s.first[[16]byte(fingerprint[:])]; seen {
		s.duplicates = append(s.duplicates, [2]origin{at, first})
	} else {
		s.first[[16]byte(fingerprint[:])] = at
	}
}

// Lines names the duplicates, and then gives the counts.
func (s *Summary) Lines(yield func(string) bool) {
	for _, pair := range s.duplicates {
		if !yield(fmt.Sprintf("duplicate: %s repeats %s, or its mirror image", s.name(pair[0]), s.name(pair[1]))) {
			return
		}
	}
	verdicts := s.list(string(verify.Unique), string(verify.Multiple), string(verify.None), string(verify.Undecided), unreadable, wrongStored)
	if s.Total == 0 || !yield(words.Count(s.Total, "puzzle")+": "+verdicts) {
		return
	}
	var difficulties []string
	for d := puzzle.Easy; d <= puzzle.Extreme; d++ {
		difficulties = append(difficulties, d.String())
	}
	if grades := s.list(difficulties...); grades != "" {
		yield("grades: " + grades)
	}
}

// list writes "3 unique, 1 none", leaving out what was never counted.
func (s *Summary) list(names ...string) string {
	var parts []string
	for _, name := range names {
		if count := s.counts[name]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, name))
		}
	}
	return strings.Join(parts, ", ")
}
