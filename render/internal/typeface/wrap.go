package typeface

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// stop is the end of a cluster, in the order of reading.
type stop struct {
	offset   int     // in bytes
	x        float64 // the width so far, in ems
	space    bool    // the cluster is a space, which takes no room at the end of a line
	mayBreak bool    // by the Unicode line-breaking algorithm
}

// stopsOf returns the start of a text, and then the end of each cluster.
func stopsOf(text string, line *Shaped) []stop {
	var breaker segmenter.Segmenter
	breaker.InitWithString(text)
	breaks := map[int]bool{}
	for parts := breaker.LineIterator(); parts.Next(); {
		part := parts.Line()
		end := part.OffsetInBytes + part.LengthInBytes
		breaks[end] = !endsInFlag(text[:end])
	}
	stops := make([]stop, 1, len(line.Clusters)+1)
	for _, c := range slices.SortedFunc(slices.Values(line.Clusters), func(a, b Cluster) int { return cmp.Compare(a.start, b.start) }) {
		last := stops[len(stops)-1]
		end := last.offset + len(c.Text)
		stops = append(stops, stop{end, last.x + c.advance, c.Text == " ", breaks[end] || end == len(text)})
	}
	if len(stops) == 1 { // the font is damaged
		stops = append(stops, stop{offset: len(text), mayBreak: true})
	}
	return stops
}

// endsInFlag reports whether text stops within a command's flag, which stays whole.
func endsInFlag(text string) bool {
	const longest = 24
	text = text[max(len(text)-longest, 0):]
	return strings.HasPrefix(text[strings.LastIndexByte(text, ' ')+1:], "--")
}

// Wrap cleans text and breaks it into lines no wider than width: where its script
// allows if it can, and within a word where it must.
func (t Type) Wrap(text string, width float64) []string {
	lines, _ := t.wrap(Clean(text), width, -1)
	return lines
}

// wrap stops after limit lines, unless that is negative. It reports whether all the text is there, with no word broken.
func (t Type) wrap(text string, width float64, limit int) (lines []string, whole bool) {
	if text == "" {
		return nil, true
	}
	const longestLine = 4096 // in bytes, and far wider than any page
	if reach := (limit + 1) * longestLine; limit >= 0 && len(text) > reach {
		text = strings.ToValidUTF8(text[:reach], "")
	}
	paragraph, whole := t.Shape(text), true
	stops := paragraph.stops()
	for len(stops) > 1 && len(lines) != limit {
		end, line := t.fill(text, stops, width, func(s stop) bool { return s.mayBreak })
		if end == 0 {
			end, line = t.fill(text, stops, width, func(stop) bool { return true })
			whole = false
		}
		if end == 0 {
			end, line = 1, text[stops[0].offset:stops[1].offset]
		}
		lines = append(lines, t.directed(line, paragraph.RightToLeft))
		for stops = stops[end:]; len(stops) > 1 && stops[1].space; {
			stops = stops[1:]
		}
	}
	return lines, whole && len(stops) == 1
}

// fill returns the longest line from the first stop to one that is allowed, and that stop's index, or 0 if none fits.
func (t Type) fill(text string, stops []stop, width float64, allowed func(stop) bool) (end int, line string) {
	const slack = 0.25 // ems by which kerning and joining may differ once a line stands alone
	for end+1 < len(stops) && (stops[end+1].space || stops[end+1].x-stops[0].x <= width/t.Size+slack) {
		end++
	}
	for ; end > 0; end-- {
		if line = strings.TrimRight(text[stops[0].offset:stops[end].offset], " "); allowed(stops[end]) && t.Width(line) <= width+1e-6 {
			return end, line
		}
	}
	return 0, ""
}

// directed gives a line its paragraph's direction, by an invisible mark if its first letter has the other.
func (t Type) directed(line string, rightToLeft bool) string {
	switch {
	case t.Shape(line).RightToLeft == rightToLeft:
		return line
	case rightToLeft:
		return "\u200f" + line
	}
	return "\u200e" + line
}

// Clip is like Wrap, but ends with an ellipsis after at most limit lines.
func (t Type) Clip(text string, width float64, limit int) []string {
	const ellipsis = "…"
	lines, _ := t.wrap(Clean(text), width, limit+1)
	if len(lines) <= limit {
		return lines
	}
	last := lines[limit-1]
	_, last = t.fill(last, t.Shape(last).stops(), width-t.Width(ellipsis), func(stop) bool { return true })
	return append(lines[:limit-1], strings.TrimRight(last, " ,;:")+ellipsis)
}

// Line cleans text and clips it to one line.
func (t Type) Line(text string, width float64) string {
	return strings.Join(t.Clip(text, width, 1), "")
}

// Headline shrinks the type, but not below least, until text takes at most limit
// lines without a broken word. It then evens out the lines.
func (t Type) Headline(text string, width, least float64, limit int) (Type, []string) {
	text = Clean(text)
	fits := func(width float64, limit int) bool {
		_, whole := t.wrap(text, width, limit)
		return whole
	}
	for t.Size > least && !fits(width, limit) {
		t.Size = max(t.Size*0.95, least)
	}
	lines, _ := t.wrap(text, width, limit)
	for len(lines) > 1 && fits(width*0.97, len(lines)) {
		width *= 0.97
	}
	return t, t.Clip(text, width, limit)
}
