package book

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// maker fills a book, and remembers what must not come again.
type maker struct {
	*Plan
	env  section.Env
	book Book
	used section.Used
	done int
}

func (m *maker) add(i int, entry Entry) {
	m.used.Add(entry.Puzzle)
	m.book.Sections[i].Entries = append(m.book.Sections[i].Entries, entry)
}

func (m *maker) advance() {
	if m.done++; m.options.Progress != nil {
		m.options.Progress(m.done, m.total)
	}
}

// proveFiles comes before generating, since it is what can still fail, and names every unfair puzzle.
func (m *maker) proveFiles(ctx context.Context) error {
	var faults []error
	for i, s := range m.sections {
		for p, err := range m.env.Prove(ctx, slices.Values(s.read)) {
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err != nil:
				faults = append(faults, s.ErrorAt("files", err))
			case m.used.Has(p.Puzzle.Fingerprint()):
				m.env.WarnAt(s.Section, "files", words.New("warn.repeat").Text("name", p.Name).String())
			default:
				m.add(i, Entry{Puzzle: p.Puzzle, Grade: p.Grade})
			}
			m.advance()
		}
	}
	return errors.Join(faults...)
}

func (m *maker) generateSections(ctx context.Context) error {
	for i, s := range m.sections {
		if s.plan == nil {
			continue
		}
		seed := rng.Derive(m.seed, i)
		if s.Seed != nil {
			seed = *s.Seed
		}
		for made, err := range m.env.Generate(ctx, s.plan, seed, &m.used) {
			if err != nil {
				return err
			}
			if err := m.check(made.Puzzle); err != nil {
				return s.ErrorAt("size", fmt.Errorf("%s%w", section.About(made, ""), err))
			}
			m.add(i, Entry{Puzzle: made.Puzzle, Grade: made.Grade})
			m.advance()
		}
	}
	return nil
}
