package picture

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// In black and white each region is ink or paper. A threshold would lose a red
// spot on a green leaf, so tones are chosen for the whole picture at once: dark
// regions lean to ink and light ones to paper, but neighbours that contrast
// want different tones. The outline is always ink, and a border that still has
// one tone on both sides is drawn as a line of the other.

// toner holds what all the styles of one subject share.
type toner struct {
	*subject
	inner, hidden    []bool // hidden is under the outline, or beyond it
	regions          *regions
	borders          []border
	owner            []int // the region that covers most of each cell
	shade            []float64
	spots            []spot
	strokes, creases []bool
}

func newToner(ctx context.Context, sub *subject) (*toner, error) {
	t := &toner{subject: sub, inner: inset(sub.cells, sub.shape), hidden: make([]bool, len(sub.shape))}
	contrast := 18.0 // pixel art shades in coarse steps
	if t.scale > 1 {
		// A hairline around a large grid looks weak, and leaves a solver no foothold.
		for range max(t.cells.width, t.cells.height) / 45 {
			t.inner = inset(t.cells, t.inner)
		}
		t.shade = shadeOf(sub)
		t.strokes, t.creases = liftCreases(t.canvas)
		t.sharpen()
		contrast = 9
	}
	for i, isInner := range t.inner {
		t.hidden[i] = !isInner
	}
	var err error
	if t.regions, err = findRegions(ctx, t.canvas, contrast); err != nil {
		return nil, err
	}
	t.borders, t.owner = t.regions.borders(t.canvas, t.hidden), t.regions.dominant(t.canvas)
	t.spots = findSpots(t.canvas, t.regions, t.hidden)
	return t, nil
}

// draw gives the subject its tones in one style.
func (t *toner) draw(st style) *sketch {
	if st.shaded && t.scale > 1 {
		return t.drawShaded(st)
	}
	inked := newToneChoice(t, st).best()
	cover := t.regions.cover(t.canvas, func(region int) bool { return inked[region] })
	line, gap := 0.36, 0.45 // a thin dark line matters more than a thin light one
	if st.negative {
		line, gap = gap, line
	}
	filled, sure := trace(t.cells, t.symmetric(cover), line, gap)
	for i, isHidden := range t.hidden {
		if isHidden {
			filled[i], sure[i] = t.shape[i], t.sure[i]
		}
	}
	s := newSketch(t.cells, filled, sure)
	if t.scale > 1 {
		s.removeCrumbs(t)
	}
	contrast := 20 + 10*min(st.weight, 0.4)
	if st.detailed {
		contrast = 11
	}
	s.drawBorders(t, inked, contrast)
	if st.detailed {
		s.drawLines(t.creases, t.hidden)
	} else {
		s.drawLines(t.strokes, t.hidden)
	}
	if t.scale > 1 {
		s.embolden(t.inner)
	}
	for _, eye := range t.spots {
		if s.isPlain(eye.cell) {
			s.cells[eye.cell] = puzzle.Black - s.cells[eye.cell]
		}
		s.sure[eye.cell] = 1
	}
	return t.finish(s)
}

// toneChoice scores the ways to give each region a tone.
type toneChoice struct {
	darkness      []float64
	lean          []float64 // what each region gains by being ink
	links         [][]link
	smallestFirst []int // details yield before the areas that they lie on
}

// link holds what a border gains when its far region has the other tone.
type link struct {
	region         int
	asInk, asPaper float64 // by the tone of the near region
}

func newToneChoice(from *toner, st style) *toneChoice {
	c, r, hidden, weight := from.canvas, from.regions, from.hidden, st.weight
	n := len(r.patches)
	t := &toneChoice{darkness: make([]float64, n), lean: make([]float64, n), links: make([][]link, n)}
	for region, patch := range r.patches {
		t.darkness[region] = patch.color.darkness()
		if st.negative {
			t.darkness[region] = 100 - t.darkness[region]
		}
	}
	t.smallestFirst = identity(n)
	slices.SortStableFunc(t.smallestFirst, func(a, b int) int { return cmp.Compare(r.patches[a].weight, r.patches[b].weight) })
	// The darkness above which a region leans to ink. It is low, since solid shapes make better puzzles than outlines.
	midTone := 20 - 18*weight - 22*min(weight, 0)
	// Areas grow faster with the grid than borders do, yet a picture should keep its tones at any size.
	area := c.sampleArea() * 25 / float64(max(c.cells.width, c.cells.height))
	for i, region := range r.of {
		switch {
		case region == outside:
		case hidden[c.cellOf(i)]: // ink runs into the outline without a seam
			t.lean[region] += 0.3 * (1 + weight) * c.sampleArea()
		default:
			pull := 0.3
			if r.patches[region].weight > float64(c.cells.size())/40 { // the weight moves areas, and spares details
				pull += 0.3*weight*weight + 1.4*max(0, weight*weight*weight)
			}
			t.lean[region] += pull * clamp((t.darkness[region]-midTone)/25, -1, 1) * area
		}
	}
	for _, e := range from.borders {
		worth := e.length * r.worth(e)
		// Ink belongs on the darker side, and the more so the darker it is.
		darker := clamp((t.darkness[e.a]-t.darkness[e.b])/30, -1, 1)
		aInk, bInk := worth*(0.65+0.35*darker), worth*(0.65-0.35*darker)
		t.links[e.a] = append(t.links[e.a], link{e.b, aInk, bInk})
		t.links[e.b] = append(t.links[e.b], link{e.a, bInk, aInk})
	}
	return t
}

// best starts from several thresholds, improves each, and keeps the highest score.
func (t *toneChoice) best() []bool {
	var best []bool
	bestScore := math.Inf(-1)
	for threshold := 0.0; threshold < 100; threshold += 8 {
		inked := make([]bool, len(t.lean))
		for region := range inked {
			inked[region] = t.darkness[region] >= threshold
		}
		for changed := true; changed; {
			changed = false
			for _, region := range t.smallestFirst {
				if t.worth(inked, region, !inked[region], 1) > t.worth(inked, region, inked[region], 1)+1e-9 {
					inked[region], changed = !inked[region], true
				}
			}
		}
		score := 0.0
		for region := range inked {
			score += t.worth(inked, region, inked[region], 0.5)
		}
		if score > bestScore {
			best, bestScore = inked, score
		}
	}
	return best
}

// worth is what a region would gain from a tone, with a share of its borders.
func (t *toneChoice) worth(inked []bool, region int, ink bool, borderShare float64) float64 {
	total := 0.0
	if ink {
		total = t.lean[region]
	}
	for _, l := range t.links[region] {
		switch {
		case ink == inked[l.region]:
		case ink:
			total += borderShare * l.asInk
		default:
			total += borderShare * l.asPaper
		}
	}
	return total
}
