// Package book turns a recipe into the puzzles of a book, ready for package render.
//
// [Prepare] does every check that is quick, so that a fault in the recipe shows
// before the long work, and [Plan.Make] does that work. Every puzzle in a [Book]
// is proved unique and holds its solution. No puzzle, mirror image or library
// picture comes twice, and each section rises in difficulty. The same release,
// recipe, files and seed give the same book at any number of jobs, and a kept
// file gives the same puzzles in any release.
//
// Errors name the recipe's line. Importing this package links the picture
// library. A Plan may be used by several goroutines at once.
package book

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxPuzzles is the most puzzles in one book.
const MaxPuzzles = 20_000

// Options say where and how a recipe is made. The zero value reads paths from
// the current folder and uses every core.
type Options struct {
	// FS holds the files that the recipe names. If it is nil, they are on the disk.
	FS fs.FS
	// Dir is the folder that the recipe's paths are relative to.
	Dir string
	// Seed is used if the recipe has none.
	Seed uint64
	// Replace lists puzzles by their numbers in the book, from 1. A new one takes the place of each.
	Replace []int
	// Jobs is the number of workers, or 0 for one on each core.
	Jobs int
	// Timeout, unless it is 0, limits the proof of each puzzle that is read from a file.
	Timeout time.Duration
	// Check, if set, may refuse a puzzle, such as one too large for the paper.
	// It sees each puzzle as soon as that is read or made. Where another can be
	// made in its place, a few refusals are only a warning.
	Check func(puzzle.Puzzle) error
	// Progress, if set, is called after each puzzle, on the goroutine that called Make.
	Progress func(done, total int)
}

// Book holds the puzzles that a recipe asked for.
type Book struct {
	Seed     uint64
	Sections []Section // one for each of the recipe's
	Kept     int       // how many of the puzzles come from the recipe's kept file
	// Lessons holds a small puzzle of each kind, with every step of its solution.
	Lessons []Entry
	// Warnings says where the book falls short of the recipe.
	Warnings []string
}

// Puzzles lists the puzzles in the book's order. If the recipe has a keep key,
// they are what to write to that file, which [Prepare] reads and never writes.
func (b *Book) Puzzles() []puzzle.Puzzle {
	var puzzles []puzzle.Puzzle
	for _, section := range b.Sections {
		for _, entry := range section.Entries {
			puzzles = append(puzzles, entry.Puzzle)
		}
	}
	return puzzles
}

// Section is a titled run of puzzles: easiest first, unless a kept file orders them otherwise.
type Section struct {
	Title   string
	Entries []Entry
}

// Entry is a puzzle with one solution, which it stores.
type Entry struct {
	Puzzle puzzle.Puzzle
	Grade  puzzle.Grade
	// Steps holds a few deductions at which a solver may get stuck, if the recipe asks for hints.
	Steps []puzzle.Step
}

// Make proves the puzzles that were read, and generates the others. If some
// that were read are not unique, the error joins a *verify.UnsoundError for each.
func (p *Plan) Make(ctx context.Context) (*Book, error) {
	m := &maker{Plan: p, used: section.Used{Parent: p.avoided}}
	m.book = Book{Seed: p.seed, Sections: make([]Section, len(p.sections)), Warnings: slices.Clone(p.warnings)}
	m.env = p.env(&m.book.Warnings)
	for i, s := range p.sections {
		m.book.Sections[i].Title = s.Title
	}
	for _, stage := range []func(context.Context) error{m.proveKept, m.proveFiles, m.generateSections, m.replacePuzzles, m.addHints, m.addLessons} {
		if err := stage(ctx); err != nil {
			return nil, err
		}
	}
	m.label()
	return &m.book, nil
}
