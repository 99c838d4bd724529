package section

import (
	"cmp"

	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
)

// shapeSide is about the side at which a picture has as many squares as a knight puzzle may.
const shapeSide = 15

// planShapes finds the pictures, if any, that shape a section's knight puzzles.
func (p *Plan) planShapes(env Env) (err error) {
	o := p.knights
	switch {
	case p.Image != "":
		if o.Pictures, err = env.Pictures(p.Section); err != nil {
			return err
		}
		if !p.counted {
			p.Count, o.Count = len(o.Pictures), len(o.Pictures)
		}
	case p.Theme != "" && p.Theme != AbstractTheme:
		side := min(cmp.Or(p.Width, shapeSide), shapeSide)
		suited, others, err := library.Suited(p.Theme, picture.Options{Width: side, Height: side})
		if err != nil {
			return p.ErrorAt("theme", err)
		}
		seen := map[string]bool{}
		suited, others = onceEach(suited, seen), onceEach(others, seen)
		if o.Pictures, o.Shuffle = suited, true; len(suited) < p.Count {
			o.Pictures = append(suited, others...)
		}
	}
	return nil
}
