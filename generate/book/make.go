package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

// maker fills a book, and remembers what must not come again.
type maker struct {
	*Plan
	book     Book
	seen     map[puzzle.Fingerprint]bool
	pictures map[string]bool // by name
	done     int
}

func (m *maker) add(section int, entry Entry) {
	m.seen[entry.Puzzle.Fingerprint()] = true
	m.book.Sections[section].Entries = append(m.book.Sections[section].Entries, entry)
}

func (m *maker) advance() {
	if m.done++; m.options.Progress != nil {
		m.options.Progress(m.done, m.total)
	}
}

func (m *maker) warn(s format.Section, key, text string) {
	m.book.Warnings = append(m.book.Warnings, s.ErrorAt(key, errors.New(text)).Error())
}

// proveFiles comes before generating, since it is what can still fail, and names every unfair puzzle.
func (m *maker) proveFiles(ctx context.Context) error {
	var faults []error
	for i, section := range m.sections {
		for p := range batch.Map(ctx, m.options.Jobs, slices.Values(section.read), m.prove) {
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case p.err != nil:
				faults = append(faults, section.ErrorAt("files", fmt.Errorf("%s: %w", p.name, p.err)))
			case m.seen[p.Puzzle.Fingerprint()]:
				m.warn(section.Section, "files", p.name+" repeats an earlier puzzle or its mirror image, and is left out")
			default:
				m.add(i, p.Entry)
			}
			m.advance()
		}
	}
	return errors.Join(faults...)
}

type proof struct {
	Entry
	name string
	err  error
}

func (m *maker) prove(ctx context.Context, read namedPuzzle) proof {
	if m.options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, m.options.Timeout)
		defer cancel()
	}
	report, err := verify.Puzzle(ctx, read.puzzle, verify.Options{})
	if err == nil && !report.Sound() {
		err = &verify.UnsoundError{Report: report}
	}
	if err != nil {
		return proof{name: read.name, err: err}
	}
	// Only a very hard puzzle outlasts its time in grading, so it goes with the hardest.
	report.Grade.Difficulty = cmp.Or(report.Grade.Difficulty, puzzle.Extreme)
	return proof{name: read.name, Entry: Entry{Puzzle: read.puzzle.WithAnswer(report.Solutions[0]), Grade: report.Grade}}
}

func (m *maker) generateSections(ctx context.Context) error {
	for i, section := range m.sections {
		for made, err := range m.generator(ctx, i) {
			switch {
			case err == nil:
				err = m.addMade(i, made)
			case errors.Is(err, generate.ErrRepeat) && !section.counted:
				m.warn(section.Section, "image", err.Error()+", and is left out")
				err = nil
			default:
				err = blameOptions(section.Section, err)
			}
			if err != nil {
				return err
			}
			m.advance()
		}
	}
	return nil
}

func (m *maker) addMade(i int, made generate.Made) error {
	section, name := m.sections[i].Section, ""
	if made.Picture != nil {
		m.pictures[made.Picture.Name()] = true
		name = made.Picture.Name() + ": "
	}
	if err := m.check(made.Puzzle); err != nil {
		return section.ErrorAt("size", fmt.Errorf("%s%w", name, err))
	}
	if made.Warning != "" {
		m.warn(section, keyOfWarning(section, made), name+made.Warning)
	}
	m.add(i, Entry{Puzzle: made.Puzzle, Grade: made.Grade})
	return nil
}

// keyOfWarning returns the key that a new puzzle's warning concerns: it has
// either missed the difficulty, or lost some likeness in repair.
func keyOfWarning(s format.Section, made generate.Made) string {
	if s.Difficulty != puzzle.Ungraded && s.Difficulty != made.Grade.Difficulty {
		return "difficulty"
	}
	return "repair"
}

// generator returns the puzzles of section i, which are none if it lists files.
func (m *maker) generator(ctx context.Context, i int) iter.Seq2[generate.Made, error] {
	section := m.sections[i]
	b := generate.Batch{
		Seed: rng.Derive(m.seed, i), Count: section.Count, Jobs: m.options.Jobs,
		Avoid: func(f puzzle.Fingerprint) bool { return m.seen[f] },
	}
	if section.Seed != nil {
		b.Seed = *section.Seed
	}
	switch {
	case section.knights != nil:
		options := *section.knights
		options.Batch = b
		return generate.Knights(ctx, options)
	case section.nonograms != nil:
		options := *section.nonograms
		options.Batch = b
		if options.Shuffle {
			options.Pictures, options.Reserve = m.unused(options.Pictures), m.unused(options.Reserve)
			if suited := len(options.Pictures); suited < section.Count {
				m.warn(section.Section, "count", fmt.Sprintf("only %d unused pictures of the theme are easy to name at this size: use a larger size, or theme any", suited))
			}
		}
		return generate.Nonograms(ctx, options)
	}
	return func(func(generate.Made, error) bool) {}
}

// unused leaves out the pictures of earlier sections, which at another size would have another fingerprint.
func (m *maker) unused(pictures []picture.Source) []picture.Source {
	return slices.DeleteFunc(slices.Clone(pictures), func(p picture.Source) bool { return m.pictures[p.Name()] })
}
