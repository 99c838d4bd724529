package section

import (
	"errors"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/roster"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// AbstractTheme is the theme that takes no pictures from the library.
const AbstractTheme = "random"

// Plan is a section of new puzzles whose files have been found and whose options have been checked.
type Plan struct {
	format.Section // with its Count settled

	Pupils []roster.Pupil // of its class list

	counted   bool // the request states the count
	nonograms *generate.NonogramOptions
	knights   *generate.KnightOptions
	kinds     []*Plan // of a mixed section
	sides     []int   // of a range of sizes
	avoided   *Used
}

// Plan does every check that is quick, so that a fault shows before the long work.
func (env Env) Plan(s format.Section, reading Reading) (*Plan, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	avoided, err := env.ReadAvoided(s.Avoid)
	if err != nil {
		return nil, s.ErrorAt("avoid", err)
	}
	s.Avoid = nil // so that its parts do not read the files again
	p, err := env.plan(s, reading)
	if err == nil {
		p.avoided = avoided
	}
	return p, err
}

func (env Env) plan(s format.Section, reading Reading) (*Plan, error) {
	if ForClass(s) {
		return env.planClass(s)
	}
	if s.Largest > 0 && s.Kind != format.Mixed {
		return env.planRange(s, reading)
	}
	p := &Plan{Section: s, counted: s.Count > 0}
	switch s.Kind {
	case puzzle.KindNonogram:
		return p, p.planNonograms(env)
	case puzzle.KindKnight:
		return p, p.planKnights(env, reading)
	case format.Mixed:
		return p, p.planMix(env, reading)
	}
	return nil, s.ErrorAt("kind", errors.New("a section needs files, or a kind: nonogram, knight or mixed"))
}

func (p *Plan) planKnights(env Env, reading Reading) error {
	p.Count = max(p.Count, 1)
	p.knights = &generate.KnightOptions{
		Batch: generate.Batch{Count: p.Count}, Width: p.Width, Height: p.Height, Difficulty: p.Difficulty,
		Closed: p.Closed, Minimal: p.Minimal, Symmetric: p.Symmetric, Message: p.Message,
	}
	if err := p.planShapes(env); err != nil {
		return err
	}
	if p.Board != "" {
		reading.Transpose = reading.Transpose || p.Transpose
		shape, err := env.ReadBoard(p.Board, reading)
		if err != nil {
			return p.ErrorAt("board", err)
		}
		p.knights.Board, p.knights.Closed = shape.Board, p.Closed || shape.Closed
	}
	return p.blame(p.knights.Validate())
}

// blame points at the count if that is at fault, and otherwise at the section's start. It returns nil for nil.
func (p *Plan) blame(err error) error {
	if err == nil {
		return nil
	}
	if _, tooMany := errors.AsType[*generate.TooFewPicturesError](err); tooMany {
		return p.ErrorAt("count", err)
	}
	return p.ErrorAt("", err)
}

// IsAbstract reports whether the section is of nonograms that show no picture.
func (p *Plan) IsAbstract() bool {
	return p.nonograms != nil && p.Names == "" && !p.nonograms.Shuffle && len(p.nonograms.Pictures) == 0
}
