package repair

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Suggestion is a new value for one cell.
type Suggestion struct {
	Cell  int
	Value puzzle.Cell
	Open  int // the cells that line logic would leave undecided
}

// Suggest returns up to count single edits, best first, or none if p is fair.
// It heeds the options' locks, costs and Lookahead.
//
// Edits that leave nothing open come first. Otherwise the count of open cells is a
// poor guide: a thin outline may need twenty edits before any of them shows in it.
// So next come the edits of several quick, whole repairs, those that most of them
// agree on first. These repairs only add ink, if the locks allow. That is why
// taking the first suggestion again and again must end: the ink cannot grow for ever.
func Suggest(ctx context.Context, p *puzzle.Nonogram, random *rand.Rand, count int, options Options) ([]Suggestion, error) {
	w := newWorkshop(p, random, options)
	defer workshops.Put(w)
	if fair, err := w.solve(ctx); fair || err != nil {
		return nil, err
	}
	w.limits, w.Lookahead = limits{fixed: w.Locked}, false
	open, err := w.openAfter(ctx, nil)
	if err != nil {
		return nil, err
	}
	rated, err := w.rateSingleEdits(ctx)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(rated, func(r rating) bool { return r.open == 0 }) {
		if rated, err = w.vote(ctx, rated, options.Lookahead); err != nil {
			return nil, err
		}
	}
	merit := func(r rating) float64 { return float64(max(open-r.open, 0)+1) / float64(r.visibility) }
	slices.SortStableFunc(rated, func(a, b rating) int {
		return cmp.Or(min(a.open, 1)-min(b.open, 1), cmp.Compare(b.votes, a.votes), cmp.Compare(merit(b), merit(a)), a.open-b.open)
	})
	var best []Suggestion
	for _, r := range rated[:min(count, len(rated))] {
		best = append(best, Suggestion{r.cell, r.value, r.open})
	}
	return best, nil
}

// rating is what is known of a single edit.
type rating struct {
	edit
	open, visibility int
	votes            float64 // from the whole repairs that make it
}

// rate solves the puzzle as an edit would leave it.
func (w *workshop) rate(ctx context.Context, e edit) (rating, error) {
	open, err := w.openAfter(ctx, []edit{e})
	return rating{edit: e, open: open, visibility: w.visibility(e)}, err
}

// rateSingleEdits tries every single edit or, on a large grid, the likeliest.
func (w *workshop) rateSingleEdits(ctx context.Context) (rated []rating, err error) {
	const workForEdits = 6_000_000
	limit := w.work() + workForEdits
	for _, e := range w.singleEdits(w.freeCells()) {
		if w.work() > limit {
			break
		}
		r, err := w.rate(ctx, e)
		if err != nil {
			return nil, err
		}
		rated = append(rated, r)
	}
	return rated, nil
}

// vote makes some whole repairs, and counts their edits in the ratings.
func (w *workshop) vote(ctx context.Context, rated []rating, lookahead bool) ([]rating, error) {
	const repairs, workForRepairs = 5, 1_000_000
	const mostCounted = 256 // enough to choose from, however long a repair
	w.budget.work = workForRepairs / (repairs + 2)
	for made, work := 0, int64(0); made < repairs && work < workForRepairs; made++ {
		edits, err := w.plan(ctx, lookahead)
		if isBlocked(err) && made > 0 {
			break
		} else if err != nil {
			return nil, err
		}
		work += w.work()
		// A repair that shows a fifth less counts over twice as much.
		shows := float64(w.visibility(edits...))
		weight := 1 / (shows * shows * shows * shows)
		for _, e := range edits[:min(len(edits), mostCounted)] {
			at := slices.IndexFunc(rated, func(r rating) bool { return r.edit == e })
			if at < 0 {
				r, err := w.rate(ctx, e)
				if err != nil {
					return nil, err
				}
				at, rated = len(rated), append(rated, r)
			}
			rated[at].votes += weight
		}
	}
	return rated, nil
}

// plan returns the edits of a whole repair, and leaves the picture as it was.
func (w *workshop) plan(ctx context.Context, lookahead bool) ([]edit, error) {
	var monotone, either []limits
	for _, l := range w.limitsToTry() {
		// After one edit the picture would no longer be symmetric, and the next plan would not know.
		if l.mirror == (axes{}) {
			monotone, either = append(monotone, limits{fixed: l.fixed, monotone: true}), append(either, l)
		}
	}
	w.grid.Solved, w.Lookahead = 0, lookahead
	err := w.redrawWithin(ctx, append(monotone, either...))
	edits := w.changes()
	w.Lookahead = false
	w.begin(w.original.Solution)
	w.grid.Load(w.puzzle)
	return edits, err
}
