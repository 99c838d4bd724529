package picture

// shadeOf returns how much darker each sample is than the tone that best divides the subject, with its edges sharpened.
func shadeOf(sub *subject) []float64 {
	darkness, inside := make([]float64, len(sub.color)), []float64{}
	for i, color := range sub.color {
		darkness[i] = color.darkness() * sub.alpha[i]
	}
	for i, cell := range sub.colors {
		if sub.shape[i] {
			inside = append(inside, cell.color.darkness())
		}
	}
	middle := clamp(quantile(inside, 1-darkShare(inside)), 30, 60)
	radius := 1.2 * float64(sub.scale)
	around, weight := blurred(sub.samples, darkness, radius), blurred(sub.samples, sub.alpha, radius)
	for i, color := range sub.color {
		darkness[i] = color.darkness() - middle + 1.5*(color.darkness()-around[i]/max(weight[i], 1e-9))
	}
	return darkness
}

// drawShaded inks what is dark, which suits a picture with too many parts to give each a tone.
func (t *toner) drawShaded(st style) *sketch {
	cover := t.average(func(i int) float64 {
		ink := clamp(0.5+(t.shade[i]+20*st.weight)/50, 0, 1)
		if st.negative {
			return 1 - ink
		}
		return ink
	})
	line, gap := 0.4, 0.5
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
	s.smooth()
	s.removeCrumbs(t)
	s.embolden(t.inner)
	return t.finish(s)
}
