package section

import (
	"context"
	"errors"
	"iter"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Generate yields the section's puzzles, and warns where they fall short. After a
// [*generate.PictureError], which concerns one of several pictures, the caller may go on.
func (env Env) Generate(ctx context.Context, p *Plan, seed uint64, used *Used) iter.Seq2[generate.Made, error] {
	used = p.avoided.Over(used)
	count, err := p.countLeft(used)
	switch {
	case err != nil:
		return failed(err)
	case p.kinds != nil:
		return env.generateMix(ctx, p, seed, used)
	case p.sides != nil:
		return env.generateRange(ctx, p, count, seed, used)
	}
	return func(yield func(generate.Made, error) bool) {
		for made, err := range env.generator(ctx, p, generate.Batch{Seed: seed, Count: count, Jobs: env.Jobs, Avoid: used.Has, Timeout: p.Timeout}, used) {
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

func failed(err error) iter.Seq2[generate.Made, error] {
	return func(yield func(generate.Made, error) bool) { yield(generate.Made{}, err) }
}

// countLeft returns the section's count or, if that is just one for each picture, how many are not avoided.
func (p *Plan) countLeft(used *Used) (int, error) {
	if p.nonograms == nil || ForClass(p.Section) || p.nonograms.Shuffle || len(p.nonograms.Pictures) == 0 {
		return p.Count, nil
	}
	left := len(used.leaveOut(p.nonograms.Pictures, true))
	if left == 0 || p.counted && left < p.Count {
		return 0, p.blame(&generate.TooFewPicturesError{Pictures: left, Wanted: p.Count})
	}
	return min(left, p.Count), nil
}

func (env Env) generator(ctx context.Context, p *Plan, b generate.Batch, used *Used) iter.Seq2[generate.Made, error] {
	if p.knights != nil {
		options := *p.knights
		options.Batch = b
		// Boards may share a shape once all have been used, but never take one that is avoided.
		if options.Pictures = used.leaveOut(options.Pictures, true); len(options.Pictures) == 0 && len(p.knights.Pictures) > 0 {
			return failed(&generate.TooFewPicturesError{Wanted: b.Count})
		}
		if unused := used.leaveOut(options.Pictures, false); options.Shuffle && len(unused) > 0 {
			options.Pictures = unused
		}
		return generate.Knights(ctx, options)
	}
	options := *p.nonograms
	options.Batch = b
	options.Pictures, options.Reserve = used.leaveOut(options.Pictures, !options.Shuffle), used.leaveOut(options.Reserve, false)
	switch {
	case p.Names != "":
		return env.generateNames(ctx, p, options)
	case ForClass(p.Section):
		return generate.Mural(ctx, p.muralOptions(options))
	case options.Shuffle:
		env.warnOfTheme(p, options, used)
	}
	return generate.Nonograms(ctx, options)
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
	if s.Image != "" && s.Repair == "" {
		return "image"
	}
	return "repair"
}
