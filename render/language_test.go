package render

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/pagetest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
	"github.com/puzzlepress/puzzlepress/solve"
)

// wordless returns puzzles with every feature and real steps, but with no text of their own in Latin letters.
func wordless(t *testing.T) (entries []Entry, lessons []Lesson) {
	titled, given := heart(), heart()
	titled.Meta = puzzle.Meta{Title: "Christmas tree", Picture: "noto:1f384", Author: "Ψ", Source: "Ω", License: "Λ"}
	given.Givens = fixture.Grid(".X???", "?????", "?????", "?????", "?????")
	for i, p := range []puzzle.Puzzle{
		titled, knightOf(t, generate.TourOptions{Width: 5, Height: 5}), given,
		fixture.RandomNonogram(rng.New(1), 8, 8, 6, 0.8), knightOf(t, generate.TourOptions{Board: cornerless(), Closed: true}),
	} {
		steps := must(solve.Deduce(t.Context(), p)).Steps
		entries = append(entries, Entry{Puzzle: p, Difficulty: puzzle.Difficulty(i + 1), Hints: steps[:min(len(steps), 8)]})
		if i < 2 {
			lessons = append(lessons, Lesson{Puzzle: p, Steps: steps[:4]})
		}
	}
	return entries, lessons
}

var pseudoLanguage = sync.OnceValue(func() *Language { return must(ReadWords(strings.NewReader(pagetest.PseudoWords()), "")) })

func TestEveryLanguageFitsItsPages(t *testing.T) {
	entries, lessons := wordless(t)
	children := []Entry{{Puzzle: heart(), Pupil: "Ζωή", Difficulty: puzzle.Easy}, {Puzzle: heart(), Pupil: "Ян"}}
	mural := []Entry{{Puzzle: heart(), Tile: Tile{0, 0, 2, 1}}, {Puzzle: heart(), Tile: Tile{1, 0, 2, 1}}}
	languages := map[string]*Language{"pseudo": pseudoLanguage()}
	for _, tag := range Languages() {
		languages[tag] = must(ParseLanguage(tag))
	}
	for tag, language := range languages {
		for _, size := range []string{"a4", "5x8", "large"} {
			t.Run(tag+"/"+size, func(t *testing.T) {
				paper, large := must(ParsePaper(strings.Replace(size, "large", "letter", 1))), size == "large"
				check := func(d *Document, gutter float64) {
					if gutter > 0 {
						checkPages(t, d, gutter)
					}
					for i, text := range pageTexts(d) {
						if english := pagetest.Latin.FindString(text); tag == "pseudo" && english != "" {
							t.Errorf("page %d says %q", i+1, english)
						}
						if cut := strings.Index(text, "…"); cut >= 0 {
							t.Errorf("page %d cuts its text short: %q", i+1, text[max(cut-60, 0):cut])
						}
					}
				}
				book := Book{Author: "Ψ", Seed: new(uint64(1)), Sections: []Section{{Entries: entries[:4]}, {Entries: entries[4:]}}, Lessons: lessons, Paper: paper, LargePrint: large, Language: language}
				check(must(NewBook(t.Context(), book)), 0.575)
				check(must(NewCover(t.Context(), book, Cover{Pages: 100})), 0)
				for _, entries := range [][]Entry{entries, entries[1:2], children, mural} {
					check(must(NewSheet(t.Context(), Sheet{Entries: entries, Paper: paper, LargePrint: large, Language: language})), 0.375)
				}
			})
		}
	}
}

func TestPicturesHaveNoEnglishOfTheirOwn(t *testing.T) {
	p, opts := heart(), Options{Format: SVG, Language: pseudoLanguage()}
	for _, draw := range []func(io.Writer) error{
		func(w io.Writer) error { return Preview(t.Context(), w, nil, p, opts) },
		func(w io.Writer) error {
			return Explain(t.Context(), w, p, Explanation{Solutions: []puzzle.Solution{p.Solution, p.Solution}}, opts)
		},
	} {
		if text := strings.Join(svgTexts(t, written(t, draw)), " "); pagetest.Latin.MatchString(text) {
			t.Errorf("a picture says %q", text)
		}
	}
}

func TestClueOrderNeverFlips(t *testing.T) {
	const file = "step.line = {line}: {reason} {findings}\nline.row = الصف {number}\nline.column = العمود {number}"
	p := fixture.Nonogram("X.XX.XXX", "XXX.XX.X")
	steps := must(solve.Deduce(t.Context(), p)).Steps
	steps = slices.DeleteFunc(steps, func(s puzzle.Step) bool { return s.Line.Column })
	if len(steps) == 0 {
		t.Fatal("no step is about the row")
	}
	d := must(NewBook(t.Context(), Book{
		Sections: []Section{{Entries: []Entry{{Puzzle: p, Hints: steps[:1]}}}},
		Font:     must(ParseFont(arabic.TTF)), Language: must(ReadWords(strings.NewReader(file), "ar")),
	}))
	for _, page := range d.pages {
		texts := marksOf(page).texts
		if at := slices.IndexFunc(texts, func(text canvas.Text) bool { return strings.Contains(text.String, "الصف") }); at >= 0 {
			line := texts[at].Type.Shape(texts[at].String)
			if seen := fromTheLeft(line); !strings.Contains(seen, "1 2 3") || !line.RightToLeft || texts[at].Align != canvas.Right {
				t.Errorf("from the left, the hint reads %+q, aligned %v", seen, texts[at].Align)
			}
			return
		}
	}
	t.Error("the hint is not printed")
}

func fromTheLeft(line *typeface.Shaped) string {
	var text strings.Builder
	for _, cluster := range line.Clusters {
		text.WriteString(strings.Trim(cluster.Text, "\u200e"))
	}
	return text.String()
}

func TestAProgramsOwnStepTextIsKept(t *testing.T) {
	german, step := must(ParseLanguage("de")), must(solve.Deduce(t.Context(), heart())).Steps[0]
	if got := german.Sentence(step); !strings.Contains(got, "Also:") {
		t.Errorf("got %q", got)
	}
	if step.Text = "Look again."; german.Sentence(step) != step.Text {
		t.Errorf("got %q", german.Sentence(step))
	}
}

func TestWordsAsWindowsSavesThem(t *testing.T) {
	const text = "sheet.name = Schüler\r\n"
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text)))
	for _, data := range [][]byte{[]byte("\ufeff" + text), utf16} {
		if got := must(ReadWords(bytes.NewReader(data), "de")).words().Word("sheet.name"); got != "Schüler" {
			t.Errorf("got %q", got)
		}
	}
}
