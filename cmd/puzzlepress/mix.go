package main

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
)

const bothKinds puzzle.Kind = "mixed"

// The usual sheet: two rows of a nonogram and a knight puzzle, which fill a page of A4 or Letter.
const (
	usualCount        = 4
	usualNonogramSide = 15
	usualKnightSide   = 6
	usualTheme        = "any"
)

// mix describes the new puzzles of a sheet.
type mix struct {
	kind       puzzle.Kind
	seed       *uint64
	count      int
	size       size
	difficulty puzzle.Difficulty
	theme      string
	colors     int
	closed     bool
	jobs       int
}

func (m *mix) flags() []cli.Flag {
	m.kind = bothKinds
	return []cli.Flag{
		choiceFlag("kind", "the `KIND` of new puzzles", &m.kind, append(puzzle.Kinds(), bothKinds)...),
		numberFlag("count", "make `N` puzzles (default: 4, or --per-page)", &m.count, 1, book.MaxPuzzles),
		sizeFlag("their `WIDTHxHEIGHT` (default: nonograms 15, knights 6); in a mix, knights take it only from 5 to 12", &m.size),
		difficultyFlag(&m.difficulty), themeFlag(usualTheme, &m.theme), colorsFlag(&m.colors),
		seedFlag("the same `N` and flags give the same sheet (default: a new one, printed in the footer)", &m.seed),
	}
}

// generate returns the puzzles, with the kinds taking turns.
func (m *mix) generate(ctx context.Context, p *program, sheet render.Sheet) ([]render.Entry, error) {
	m.seed, m.count = new(seedOrNew(m.seed)), cmp.Or(m.count, sheet.PerPage, usualCount)
	if m.kind == puzzle.KindKnight && (m.theme != usualTheme || m.colors > 0) || m.kind == puzzle.KindNonogram && m.closed {
		p.warn("--theme and --colors concern only nonograms, and --closed only knight puzzles")
	}
	kinds := []puzzle.Kind{m.kind}
	if m.kind == bothKinds {
		kinds = puzzle.Kinds()[:min(m.count, len(puzzle.Kinds()))]
	}
	entries, count := make([]render.Entry, m.count), 0
	for turn, kind := range kinds {
		share := (m.count - turn + len(kinds) - 1) / len(kinds)
		puzzles, err := m.batchOf(ctx, p, kind, generate.Batch{Seed: *m.seed, Count: share, Jobs: m.jobs}, sheet.Paper)
		if err != nil {
			return nil, err
		}
		place := turn
		for made, err := range puzzles {
			if err != nil {
				return nil, err
			}
			p.warnOfShortfall(made)
			entries[place] = render.Entry{Puzzle: made.Puzzle, Difficulty: made.Grade.Difficulty}
			place, count = place+len(kinds), count+1
			p.showProgress("generating", count, m.count)
		}
	}
	return entries, nil
}

func (m *mix) batchOf(ctx context.Context, p *program, kind puzzle.Kind, b generate.Batch, paper render.Paper) (iter.Seq2[generate.Made, error], error) {
	s := m.sizeOf(kind)
	if err := render.CheckSize(kind, s.width, s.height, paper); err != nil {
		return nil, err
	}
	if kind == puzzle.KindKnight {
		return generate.Knights(ctx, generate.KnightOptions{Batch: b, Width: s.width, Height: s.height, Difficulty: m.difficulty, Closed: m.closed}), nil
	}
	options := generate.NonogramOptions{Batch: b, Difficulty: m.difficulty, Colors: m.colors}
	err := p.applyTheme(&options, s, m.theme)
	return generate.Nonograms(ctx, options), err
}

func (m *mix) sizeOf(kind puzzle.Kind) size {
	if kind == puzzle.KindNonogram {
		return cmp.Or(m.size, size{usualNonogramSide, usualNonogramSide, true})
	}
	const smallestSide = 5 // below it, many boards have no tour
	suitsKnights := min(m.size.width, m.size.height) >= smallestSide && m.size.width*m.size.height <= generate.MaxKnightSquares
	if suitsKnights || m.kind == puzzle.KindKnight && m.size.width > 0 {
		return m.size
	}
	return size{usualKnightSide, usualKnightSide, true}
}

// footer is the command that makes the same sheet again, but for its title.
func (m *mix) footer(sheet render.Sheet) string {
	words := []string{"puzzlepress sheet", fmt.Sprint("--seed ", *m.seed)}
	add := func(given bool, flag string) {
		if given {
			words = append(words, flag)
		}
	}
	add(m.kind != bothKinds, "--kind "+string(m.kind))
	add(m.count != usualCount, fmt.Sprint("--count ", m.count))
	add(m.size.oneNumber, fmt.Sprint("--size ", m.size.width))
	add(m.size.width > 0 && !m.size.oneNumber, fmt.Sprintf("--size %dx%d", m.size.width, m.size.height))
	add(m.difficulty != puzzle.Ungraded, "--difficulty "+m.difficulty.String())
	add(m.theme != usualTheme, "--theme "+m.theme)
	add(m.colors > 0, fmt.Sprint("--colors ", m.colors))
	add(m.closed, "--closed")
	add(sheet.Paper != render.Paper{}, "--paper "+sheet.Paper.String())
	add(sheet.PerPage > 0, fmt.Sprint("--per-page ", sheet.PerPage))
	return strings.Join(words, " ")
}
