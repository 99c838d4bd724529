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
	Total      int
	counts     map[string]int // by verdict, difficulty or fault
	first      map[puzzle.Fingerprint]string
	duplicates []string
}

const (
	unreadable  = "unreadable"
	wrongStored = "with a wrong stored solution"
)

// Add counts one puzzle.
func (s *Summary) Add(j section.Judged) {
	if s.Total++; s.Total == 1 {
		s.counts, s.first = map[string]int{}, map[puzzle.Fingerprint]string{}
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
	fingerprint := j.Puzzle.Fingerprint()
	if first, seen := s.first[fingerprint]; seen {
		s.duplicates = append(s.duplicates, fmt.Sprintf("duplicate: %s repeats %s, or its mirror image", j.Name(), first))
	} else {
		s.first[fingerprint] = j.Name()
	}
}

// Lines names the duplicates, and then gives the counts.
func (s *Summary) Lines() []string {
	if s.Total == 0 {
		return nil
	}
	verdicts := s.list(string(verify.Unique), string(verify.Multiple), string(verify.None), string(verify.Undecided), unreadable, wrongStored)
	lines := append(s.duplicates, words.Count(s.Total, "puzzle")+": "+verdicts)
	var difficulties []string
	for d := puzzle.Easy; d <= puzzle.Extreme; d++ {
		difficulties = append(difficulties, d.String())
	}
	if grades := s.list(difficulties...); grades != "" {
		lines = append(lines, "grades: "+grades)
	}
	return lines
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
