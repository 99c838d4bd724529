package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// group is the kept puzzles that have one label.
type group struct {
	label
	entries []section.Entry
}

// readKept gives each section its kept puzzles, if the file exists.
func (p *Plan) readKept(env section.Env, typed string) error {
	path := env.Files.Path(typed)
	if ending := strings.ToLower(filepath.Ext(path)); ending != ".yaml" && ending != ".yml" {
		return fmt.Errorf("%s must end in .yaml, since only that format keeps everything", typed)
	}
	if slices.Contains(p.inputs, path) {
		return fmt.Errorf("%s is also among the files or those to avoid: give each book a kept file of its own", typed)
	}
	if _, err := fs.Stat(env.Files.FS, filepath.ToSlash(path)); errors.Is(err, fs.ErrNotExist) {
		if _, err := fs.Stat(env.Files.FS, filepath.ToSlash(filepath.Dir(path))); err != nil {
			return fmt.Errorf("there is no folder %s for the kept file", filepath.Dir(path))
		}
		return nil
	}
	env.Files.Found = nil // it is written back
	var groups []*group
	for e := range env.Gather([]string{typed}, section.Reading{}).Entries() {
		if e.Err != nil {
			return fmt.Errorf("%w; the kept file is left as it is", e.Err)
		}
		var err error
		if groups, err = addToGroup(groups, e); err != nil {
			return e.Blame(err)
		}
	}
	if groups[0].label == (label{}) {
		return p.dealInOrder(groups[0].entries, typed)
	}
	return p.match(env, groups, typed)
}

// addToGroup takes a puzzle without a label, which has been pasted in, to belong with its neighbour.
func addToGroup(groups []*group, e section.Entry) ([]*group, error) {
	if groups == nil {
		groups = []*group{{}}
	}
	to := groups[len(groups)-1]
	if text := e.Puzzle.Metadata().Section; text != "" && text != to.String() {
		l, err := parseLabel(text)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(groups, func(g *group) bool { return g.label == l }); i >= 0 {
			to = groups[i]
		} else if to.label != (label{}) {
			to = &group{}
			groups = append(groups, to)
		}
		to.label = l
	}
	to.entries = append(to.entries, e)
	return groups, nil
}

func (p *Plan) warnOfKept(env section.Env, warning words.Message) {
	env.Warn(p.recipe.ErrorAt("keep", errors.New(warning.String())).Error())
}

// dealInOrder shares out a file that no book wrote.
func (p *Plan) dealInOrder(entries []section.Entry, typed string) error {
	if len(entries) > p.total {
		return fmt.Errorf("%s holds %d puzzles, but the sections ask for %d: raise their counts, or name another file", typed, len(entries), p.total)
	}
	for i := 0; len(entries) > 0; i++ {
		s := &p.sections[i]
		count := min(s.Count, len(entries))
		s.kept, entries = entries[:count], entries[count:]
	}
	return nil
}

// match pairs groups with sections of the same settings, first where the titles agree too.
func (p *Plan) match(env section.Env, groups []*group, typed string) error {
	all := len(groups)
	for _, byTitle := range []bool{true, false} {
		for i := range p.sections {
			s := &p.sections[i]
			at := slices.IndexFunc(groups, func(g *group) bool { return g.settings == s.label.settings && (!byTitle || g.title == s.label.title) })
			if s.kept == nil && at >= 0 {
				s.take(env, groups[at])
				groups = slices.Delete(groups, at, at+1)
			}
		}
	}
	stillTitled := func(g *group) bool {
		return slices.ContainsFunc(p.sections, func(s plannedSection) bool { return s.label.title == g.title })
	}
	if len(groups) == all && !slices.ContainsFunc(groups, stillTitled) {
		return fmt.Errorf("%s has none of this recipe's sections, so it may be another book's: name a new file, or delete it to start afresh", typed)
	}
	for _, g := range groups {
		name := cmp.Or(g.title, strconv.Itoa(g.number))
		p.warnOfKept(env, words.New("book.warn.changed").Text("section", name).Int("count", len(g.entries)))
	}
	return nil
}

// take keeps puzzles that were pasted in beyond the count, unless the count itself has been lowered.
func (s *plannedSection) take(env section.Env, g *group) {
	s.kept = g.entries
	switch count := s.asked.Count; {
	case count > 0 && count < len(s.kept) && count < cmp.Or(g.count, len(s.kept)):
		env.WarnAt(s.Section, "count", words.New("book.warn.fewer").Int("count", len(s.kept)-count).String())
		s.kept = s.kept[:count]
	case count > len(s.kept) && count == g.count:
		env.WarnAt(s.Section, "count", words.New("book.warn.missing").Int("count", count-len(s.kept)).String())
	}
}

// proveKept proves the kept puzzles again, since the file may have been edited.
func (m *maker) proveKept(ctx context.Context) error {
	var faults []error
	var regraded []int
	m.stale = map[puzzle.Puzzle]bool{}
	for i, s := range m.sections {
		if section.ForClass(s.asked) && s.kept != nil && len(s.kept) != s.Count {
			return m.recipe.ErrorAt("keep", fmt.Errorf("section %d has %d names or tiles, but %d kept puzzles: remove them all to make them again", i+1, s.Count, len(s.kept)))
		}
		for p, err := range m.env.Prove(ctx, slices.Values(s.kept)) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if m.advance(); err == nil {
				if err = m.check(p.Puzzle); err != nil {
					err = fmt.Errorf("%s: %w", p.Name, err)
				}
			}
			if err != nil {
				faults = append(faults, m.recipe.ErrorAt("keep", err))
				continue
			}
			// The grade that was printed stands, since a later release may grade otherwise.
			stated := cmp.Or(p.Puzzle.Metadata().Difficulty, p.Grade.Difficulty)
			if stated != cmp.Or(p.Grade.Difficulty, stated) {
				regraded = append(regraded, m.book.Kept+1)
			}
			p.Grade.Difficulty = stated
			m.restore(i, p)
		}
	}
	if regraded != nil {
		numbers := words.List("list.and", words.Runs("step.range", regraded, 3)...)
		m.warnOfKept(m.env, words.New("book.warn.regraded").Int("count", len(regraded)).With("numbers", numbers))
	}
	return errors.Join(faults...)
}

// restore puts a kept puzzle back in section i, unless it now repeats another.
func (m *maker) restore(i int, p section.Proved) {
	s := m.sections[i]
	// Two pupils may share a name, and two tiles may be alike.
	stale := !section.ForClass(s.asked) && (s.avoided.Over(m.avoided).Repeats(p.Puzzle) || m.used.Has(p.Puzzle.Fingerprint()))
	if stale && (s.plan == nil || s.asked.Count == 0 && s.Image != "") { // nothing can take its place
		m.warnOfKept(m.env, words.New("warn.repeat").Text("name", p.Name))
		return
	}
	if m.stale[p.Puzzle] = stale; stale {
		m.warnOfKept(m.env, words.New("book.warn.stale").Text("name", p.Name))
	}
	if s.plan == nil {
		m.used.Avoid(p.Puzzle)
	} else {
		m.used.Add(p.Puzzle)
	}
	m.book.Sections[i].Entries = append(m.book.Sections[i].Entries, Entry{Puzzle: p.Puzzle, Grade: p.Grade})
	m.book.Kept++
}
