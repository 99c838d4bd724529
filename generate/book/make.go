package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// maker fills a book, and remembers what must not come again.
type maker struct {
	*Plan
	env   section.Env
	book  Book
	used  section.Used
	stale map[puzzle.Puzzle]bool // holds every kept puzzle: true if it is now to be avoided
	done  int
}

func (m *maker) advance() {
	if m.done++; m.options.Progress != nil {
		m.options.Progress(min(m.done, m.total), m.total)
	}
}

// proveFiles comes before generating, since it is what can still fail, and names every unfair puzzle.
func (m *maker) proveFiles(ctx context.Context) error {
	var faults []error
	for i, s := range m.sections {
		if s.kept != nil {
			continue
		}
		entries := &m.book.Sections[i].Entries
		for p, err := range m.env.Prove(ctx, slices.Values(s.read)) {
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err != nil:
				faults = append(faults, s.ErrorAt("files", err))
			case m.used.Repeats(p.Puzzle):
				m.env.WarnAt(s.Section, "files", words.New("warn.repeat").Text("name", p.Name).String())
			default:
				m.used.Avoid(p.Puzzle)
				*entries = append(*entries, Entry{Puzzle: p.Puzzle, Grade: p.Grade})
			}
			m.advance()
		}
		slices.SortStableFunc(*entries, easierFirst)
	}
	return errors.Join(faults...)
}

// generateSections makes what each section still lacks.
func (m *maker) generateSections(ctx context.Context) error {
	for i, s := range m.sections {
		entries, request := &m.book.Sections[i].Entries, s.asked
		if s.kept != nil {
			request.Count -= len(*entries)
		}
		if s.plan == nil || s.kept != nil && request.Count <= 0 {
			continue
		}
		seed := rng.Derive(m.seed, i)
		if s.Seed != nil {
			seed = *s.Seed
		}
		made, err := m.generate(ctx, i, request, seed)
		if err != nil {
			return err
		}
		if !section.ForClass(request) {
			made = rising(made, s.Kind == format.Mixed)
		}
		*entries = merged(*entries, made)
	}
	return nil
}

// generate makes new puzzles for section i. If Check refuses a few that nobody chose, others take their place.
func (m *maker) generate(ctx context.Context, i int, request format.Section, seed uint64) (entries []Entry, err error) {
	s, wanted := m.sections[i], request.Count
	used := &section.Used{Parent: s.avoided.Over(&m.used)}
	if s.Image != "" { // which other sections may share, but which this one must not draw twice
		for _, entry := range m.book.Sections[i].Entries {
			used.Avoid(entry.Puzzle)
		}
	}
	var refusals []error
	for round := 0; round == 0 || len(entries) < wanted; round++ {
		plan := s.plan
		if request.Count = max(wanted-len(entries), 0); round > 0 || len(m.book.Sections[i].Entries) > 0 {
			if plan, err = m.env.Plan(request, section.Reading{}); err != nil {
				return nil, err
			}
		}
		for made, err := range m.env.Generate(ctx, plan, seed, used) {
			if err != nil {
				return nil, err
			}
			used.Avoid(made.Puzzle)
			if err := m.check(made.Puzzle); err != nil {
				refusals = append(refusals, s.ErrorAt("size", fmt.Errorf("%s%w", section.About(made, ""), err)))
				if s.Image+s.Text != "" || wanted == 0 || len(refusals) > max(wanted/2, 4) {
					return nil, refusals[0]
				}
				continue
			}
			m.used.Add(made.Puzzle)
			entries = append(entries, Entry{Puzzle: made.Puzzle, Grade: made.Grade})
			m.advance()
		}
		seed = rng.Derive(seed, round)
	}
	if refusals != nil {
		m.env.WarnAt(s.Section, "size", words.New("book.warn.refused").Int("count", len(refusals)).String())
	}
	return entries, nil
}

func easierFirst(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Grade.Difficulty, b.Grade.Difficulty), cmp.Compare(a.Grade.Score, b.Grade.Score))
}

// rising sorts entries by difficulty. In a mix, each kind rises on its own and keeps its turns.
func rising(entries []Entry, mixed bool) []Entry {
	sorted := slices.SortedStableFunc(slices.Values(entries), easierFirst)
	if !mixed {
		return sorted
	}
	ofKind := map[puzzle.Kind][]Entry{}
	for _, entry := range sorted {
		ofKind[entry.Puzzle.Kind()] = append(ofKind[entry.Puzzle.Kind()], entry)
	}
	for i, entry := range entries {
		kind := entry.Puzzle.Kind()
		sorted[i], ofKind[kind] = ofKind[kind][0], ofKind[kind][1:]
	}
	return sorted
}

// merged puts each new entry before the first kept one that is harder, and keeps the order of both.
func merged(kept, made []Entry) (all []Entry) {
	for _, entry := range kept {
		for len(made) > 0 && made[0].Grade.Difficulty < entry.Grade.Difficulty {
			all, made = append(all, made[0]), made[1:]
		}
		all = append(all, entry)
	}
	return append(all, made...)
}
