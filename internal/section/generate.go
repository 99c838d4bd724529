package section

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// smallestPictureSide is the least at which even the library's plainest pictures can be named.
const smallestPictureSide = 10

// Used holds the puzzles and pictures that must not come again. The zero value is empty, and so is nil.
type Used struct {
	puzzles  map[puzzle.Fingerprint]bool
	pictures map[string]bool // by name, since at another size a picture has another fingerprint
}

// Add records a puzzle, and the picture that it was drawn from unless that is nil.
func (u *Used) Add(p puzzle.Puzzle, source picture.Source) {
	if u.puzzles == nil {
		u.puzzles, u.pictures = map[puzzle.Fingerprint]bool{}, map[string]bool{}
	}
	u.puzzles[p.Fingerprint()] = true
	if source != nil {
		u.pictures[source.Name()] = true
	}
}

// Has reports whether a puzzle, or its mirror image, has been added.
func (u *Used) Has(f puzzle.Fingerprint) bool { return u != nil && u.puzzles[f] }

func (u *Used) leaveOut(pictures []picture.Source) []picture.Source {
	return slices.DeleteFunc(slices.Clone(pictures), func(p picture.Source) bool { return u != nil && u.pictures[p.Name()] })
}

// Generate yields the section's puzzles, and warns where they fall short. After a
// [*generate.PictureError], which concerns one of several pictures, the caller may go on.
func (env Env) Generate(ctx context.Context, p *Plan, seed uint64, used *Used) iter.Seq2[generate.Made, error] {
	if p.kinds != nil {
		return env.alternate(ctx, p, seed, used)
	}
	return func(yield func(generate.Made, error) bool) {
		for made, err := range env.generator(ctx, p, generate.Batch{Seed: seed, Count: p.Count, Jobs: env.Jobs, Avoid: used.Has}, used) {
			if errors.Is(err, generate.ErrRepeat) && !p.counted {
				// With no count promised, a copy in a folder is no fault.
				env.WarnAt(p.Section, "image", words.New("warn.left-out").Text("fault", err.Error()).String())
				continue
			}
			if made.Warning != "" {
				env.WarnAt(p.Section, keyOfWarning(p.Section, made), About(made, made.Warning))
			}
			if !yield(made, p.blame(err)) {
				return
			}
		}
	}
}

func (env Env) generator(ctx context.Context, p *Plan, b generate.Batch, used *Used) iter.Seq2[generate.Made, error] {
	if p.knights != nil {
		options := *p.knights
		options.Batch = b
		return generate.Knights(ctx, options)
	}
	options := *p.nonograms
	options.Batch = b
	if options.Shuffle {
		options.Pictures, options.Reserve = used.leaveOut(options.Pictures), used.leaveOut(options.Reserve)
		env.warnOfTheme(p, len(options.Pictures))
	}
	return generate.Nonograms(ctx, options)
}

func (env Env) warnOfTheme(p *Plan, suited int) {
	if suited < p.Count {
		env.WarnAt(p.Section, "count", words.New("warn.few-pictures").Int("count", suited).Int("wanted", p.Count).String())
	} else if side := max(p.Width, p.Height); side > 0 && side < smallestPictureSide {
		env.WarnAt(p.Section, "size", words.New("warn.small-pictures").Int("size", smallestPictureSide).String())
	}
}

// About puts the name of a new puzzle's picture, if it has one, before a remark.
func About(made generate.Made, remark string) string {
	if made.Picture == nil {
		return remark
	}
	return made.Picture.Name() + ": " + remark
}

// keyOfWarning returns the key that a new puzzle's warning concerns: it has
// either missed the difficulty, or lost some likeness in repair.
func keyOfWarning(s format.Section, made generate.Made) string {
	if s.Difficulty != puzzle.Ungraded && s.Difficulty != made.Grade.Difficulty {
		return "difficulty"
	}
	return "repair"
}
