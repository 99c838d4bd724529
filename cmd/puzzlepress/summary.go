package main

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// summary counts a collection's verdicts and grades, and finds its duplicates.
type summary struct {
	total      int
	counts     map[string]int // by verdict, difficulty or fault
	first      map[puzzle.Fingerprint]string
	duplicates []string
}

const (
	unreadable  = "unreadable"
	wrongStored = "with a wrong stored solution"
)

func (s *summary) add(j judged) {
	if s.total++; s.total == 1 {
		s.counts, s.first = map[string]int{}, map[puzzle.Fingerprint]string{}
	}
	if j.err != nil {
		s.counts[unreadable]++
		return
	}
	s.counts[string(j.report.Verdict)]++
	s.counts[j.report.Grade.Difficulty.String()]++
	if j.report.Stored == verify.StoredWrong {
		s.counts[wrongStored]++
	}
	fingerprint := j.puzzle.Fingerprint()
	if first, seen := s.first[fingerprint]; seen {
		s.duplicates = append(s.duplicates, fmt.Sprintf("duplicate: %s repeats %s, or its mirror image", j.name(), first))
	} else {
		s.first[fingerprint] = j.name()
	}
}

func (s *summary) lines() []string {
	if s.total == 0 {
		return nil
	}
	verdicts := s.list(string(verify.Unique), string(verify.Multiple), string(verify.None), string(verify.Undecided), unreadable, wrongStored)
	lines := append(s.duplicates, plural(s.total, "puzzle")+": "+verdicts)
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
func (s *summary) list(names ...string) string {
	var parts []string
	for _, name := range names {
		if count := s.counts[name]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, name))
		}
	}
	return strings.Join(parts, ", ")
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
