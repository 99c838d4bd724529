package typeface

import (
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Shaped is a line of text as glyphs, measured in ems. It never changes.
type Shaped struct {
	Clusters    []Cluster // from left to right
	Width       float64
	RightToLeft bool // the direction of the line as a whole
	Missing     rune // the first character that no face can draw, or 0
	Foreign     bool // the built-in font, set from left to right, could not stand in

	stops func() []stop
}

// Uses reports whether any glyph comes from a face.
func (s *Shaped) Uses(face *Face) bool {
	return slices.ContainsFunc(s.Clusters, func(c Cluster) bool { return len(c.Glyphs) > 0 && c.Glyphs[0].Face == face && c.Text != " " })
}

// Cluster is the fewest characters that have glyphs of their own: a letter with its marks, a ligature, or a syllable.
type Cluster struct {
	Text        string
	Glyphs      []Glyph
	RightToLeft bool

	start   int // among the line's characters
	advance float64
}

// Glyph is a form at a place, which is measured from the left end of the baseline, with Y upwards.
type Glyph struct {
	*Form
	X, Y float64
}

// shaper sets text in a user's face, if there is one, and a built-in one.
// It remembers its lines, since layout measures the same few again and again.
type shaper struct {
	sync.Mutex
	faces   []*Face
	readers []*font.Face // one for each face; these and the library's types below hold state
	forms   map[formKey]*Form
	lines   map[string]*Shaped
	held    int // bytes of text in lines

	bidi     bidi.Paragraph
	splitter shaping.Segmenter
	harfbuzz shaping.HarfbuzzShaper
}

type formKey struct {
	reader *font.Face
	id     font.GID
}

// mostHeld bounds the text that a shaper remembers. Each byte of it takes about a hundred.
const mostHeld = 1 << 17

// Shape sets a line.
func (t Type) Shape(text string) *Shaped {
	first := t.Family.Own
	if first == nil {
		first = builtIn[t.Weight]()
	}
	s := &first.shapers[t.Weight]
	s.Lock()
	defer s.Unlock()
	if line, known := s.lines[text]; known {
		return line
	}
	if s.faces == nil {
		s.faces, s.forms = slices.Compact([]*Face{first, builtIn[t.Weight]()}), map[formKey]*Form{}
		for _, face := range s.faces {
			s.readers = append(s.readers, font.NewFace(face.font))
		}
	}
	if s.held += len(text); s.lines == nil || s.held > mostHeld {
		s.lines, s.held = map[string]*Shaped{}, len(text)
	}
	line := s.shape([]rune(text))
	line.stops = sync.OnceValue(func() []stop { return stopsOf(text, line) })
	s.lines[text] = line
	return line
}

// ResolveFace returns the first face that can draw a character.
func (s *shaper) ResolveFace(char rune) *font.Face {
	for _, reader := range s.readers {
		if id, ok := reader.NominalGlyph(char); ok && s.form(reader, id) != nil {
			return reader
		}
	}
	return s.readers[0]
}

func (s *shaper) form(reader *font.Face, id font.GID) *Form {
	key := formKey{reader, id}
	form, known := s.forms[key]
	if !known && id != 0 {
		form = s.faces[slices.Index(s.readers, reader)].formOf(reader, id)
		s.forms[key] = form
	}
	return form
}

func (s *shaper) shape(text []rune) *Shaped {
	if len(text) == 0 {
		return &Shaped{}
	}
	shaped := &Shaped{Missing: text[0]} // if the font is damaged
	survive(func() {
		line := &Shaped{}
		for _, run := range s.visualRuns(text, line) {
			s.add(line, run)
		}
		shaped = line
	})
	return shaped
}

// run is a stretch of one face, script and direction.
type run struct {
	shaping.Input
	level bidi.Level // odd from right to left
}

// visualRuns splits a line into runs, from left to right, and notes its direction, which is that of its first letter.
func (s *shaper) visualRuns(text []rune, line *Shaped) []run {
	levels, all := make([]bidi.Level, len(text)), s.bidi.Segment(text, bidi.Neutral)
	for i := range all.NumRuns() {
		part := all.Run(i)
		for at := part.Start; at < part.End; at++ {
			levels[at] = part.Level
		}
	}
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(shapingSize)}
	if line.RightToLeft = slices.Min(levels)%2 == 1; line.RightToLeft {
		whole.Direction = di.DirectionRTL
	}
	var runs []run
	for _, part := range s.splitter.Split(whole, s) {
		runs = append(runs, run{part, levels[part.RunStart]})
	}
	// Rule L2 of UAX #9: from the highest level down, reverse each sequence at that level or above.
	for level := slices.Max(levels); level > 0; level-- {
		for from := 0; from < len(runs); from++ {
			to := from
			for to < len(runs) && runs[to].level >= level {
				to++
			}
			slices.Reverse(runs[from:to])
			from = to
		}
	}
	return runs
}

// shapingSize is large enough for rounding not to matter.
const shapingSize = 2048

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }

// add shapes a run, and puts it at the right end of a line.
func (s *shaper) add(line *Shaped, r run) {
	backwards := r.level%2 == 1
	for i, g := range s.harfbuzz.ShapeNoExtents(r.Input).Glyphs {
		start := g.TextIndex()
		chars := r.Text[start : start+g.RunesCount()]
		if i == 0 || line.Clusters[len(line.Clusters)-1].start != start {
			line.Clusters = append(line.Clusters, Cluster{Text: string(chars), RightToLeft: backwards, start: start})
		}
		cluster, advance := &line.Clusters[len(line.Clusters)-1], ems(g.Advance)
		if cluster.Text == "-" && start+1 < len(r.Text) && r.Text[start+1] == '-' {
			advance += 0.095 // or the two of a command's flag would pass for a dash
		}
		if form := s.form(r.Face, g.GlyphID); form != nil {
			cluster.Glyphs = append(cluster.Glyphs, Glyph{form, line.Width + ems(g.XOffset), ems(g.YOffset)})
		} else if line.Missing == 0 {
			line.Missing = s.firstMissing(chars)
		}
		cluster.advance += advance
		line.Width += advance
	}
	lacks := func(char rune) bool {
		_, ok := s.readers[len(s.readers)-1].NominalGlyph(char)
		return !ok && isVisible(char)
	}
	line.Foreign = line.Foreign || backwards || slices.ContainsFunc(r.Text[r.RunStart:r.RunEnd], lacks)
}

// firstMissing blames a character of a cluster that cannot be drawn, or returns 0 if there is nothing to see.
func (s *shaper) firstMissing(chars []rune) rune {
	blamed := rune(0)
	for _, char := range slices.Backward(chars) {
		if _, ok := s.ResolveFace(char).NominalGlyph(char); isVisible(char) && (!ok || blamed == 0) {
			blamed = char
		}
	}
	return blamed
}

func isVisible(char rune) bool {
	return !unicode.In(char, unicode.Zs, unicode.Cf, unicode.Variation_Selector)
}
