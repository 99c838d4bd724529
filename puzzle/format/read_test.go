package format_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func checkReads(t *testing.T, text string, f format.Format, want string) {
	t.Helper()
	for _, from := range []format.Format{f, ""} {
		if puzzles, err := read(text, from); err != nil || tasks(puzzles) != want {
			t.Errorf("reading %q as %q\n got %s, %v\nwant %s", text, from, tasks(puzzles), err, want)
		}
	}
}

func TestSamples(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name, func(t *testing.T) {
			checkReads(t, s.text, s.format, s.want)
			slow := iotest.OneByteReader(strings.NewReader(s.text))
			if puzzles, err := format.ReadAll(slow, format.ReadOptions{Format: s.format}); err != nil || tasks(puzzles) != s.want {
				t.Errorf("byte by byte: got %s, %v", tasks(puzzles), err)
			}
		})
	}
}

func inUTF16(text string, high, low int) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		data = append(data, byte(unit>>high), byte(unit>>low))
	}
	return string(data)
}

// resaving is a way in which an editor or a person changes a file without meaning anything by it.
type resaving struct {
	name   string
	change func(string) string
	except []format.Format
}

func resavings() []resaving {
	replace := func(old, with string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, with) }
	}
	return []resaving{
		{name: "CRLF", change: replace("\n", "\r\n")},
		{name: "CR", change: replace("\n", "\r")},
		{name: "BOM", change: func(text string) string { return "\uFEFF" + text }},
		{name: "UTF-16LE", change: func(text string) string { return inUTF16(strings.ReplaceAll(text, "\n", "\r\n"), 0, 8) }},
		{name: "UTF-16BE", change: func(text string) string { return inUTF16(text, 8, 0) }},
		{name: "no last newline", change: func(text string) string { return strings.TrimSuffix(text, "\n") }},
		{name: "trailing spaces", change: replace("\n", "  \n")},
		{name: "blank lines below", change: func(text string) string { return text + "\n\n" }},
		{name: "blank lines above", change: func(text string) string { return "\n\n" + text }},
		{name: "title", change: func(text string) string { return "Puzzle 12 for Monday\n\n" + text }, except: []format.Format{format.JSON, format.PBM}},
		{name: "comment", change: func(text string) string { return "# from my notebook\n" + text }, except: []format.Format{format.JSON, format.PBM}},
		{name: "fence", change: func(text string) string { return "```text\n" + text + "```\n" }, except: []format.Format{format.JSON, format.PBM}},
		{name: "upper case", change: strings.ToUpper, except: []format.Format{format.JSON, format.XML, format.GameID}},
	}
}

func TestSamplesSavedAgain(t *testing.T) {
	for _, way := range resavings() {
		for _, s := range samples() {
			if s.name != "raw pbm" && !slices.Contains(way.except, s.format) {
				t.Run(way.name+"/"+s.name, func(t *testing.T) { checkReads(t, way.change(s.text), s.format, s.want) })
			}
		}
	}
}

func TestOtherSeparatorsAndEmptyRows(t *testing.T) {
	files := map[format.Format][2]string{
		format.Non:     {"width 4\nheight 3\nrows\n2~1\n0\n3\ncolumns\n1\n1~1\n1\n1~1\n", flag},
		format.Nin:     {"4~3\n2~1\n0\n3\n1\n1~1\n1\n1~1\n", flag},
		format.MK:      {"3~4\n2~1\n0\n3\n#\n1\n1~1\n1\n1~1\n", flag},
		format.CWD:     {"3\n4\n2~1\n0\n3\n\n1\n1~1\n1\n1~1\n", flag},
		format.CSV:     {"1~1~0~1\n0~0~0~0\n0~1~1~1\n", flag},
		format.Picture: {"X~X~.~X\n.~.~.~.\n.~X~X~X\n", flag},
		format.Board:   {"1~.~.~x\n.~.~.~.\n.~.~.~11\n", corner},

		format.Tournament: {"$1\n1~1\n1\n2\n3\n1\n1\n", "3,1,1 | 1 1,1,2"},
	}
	for f, file := range files {
		for _, separator := range []string{" ", "   ", ",", ", ", ";", "\t", "\u00a0"} {
			text := strings.ReplaceAll(file[0], "~", separator)
			checkReads(t, text, f, file[1])
			checkReads(t, strings.ReplaceAll(text, "\n", "\n\n"), f, file[1])
			checkReads(t, strings.ReplaceAll(text, "\n", separator+"\n"), f, file[1])
			for i := range len(text) {
				if text[i] == '\n' {
					checkReads(t, text[:i]+"\n"+text[i:], f, file[1])
				}
			}
		}
	}
}

func TestDoubleSpacingWhereBlankLinesAreClues(t *testing.T) {
	for _, s := range samples() {
		if s.format == format.Olsak || s.format == format.Tournament {
			checkReads(t, strings.ReplaceAll(s.text, "\n", "\n\n"), s.format, s.want)
		}
	}
	checkReads(t, ":\n\n1\n\n:\n\n1\n\n:\n", format.Olsak, "0,1,0 | 0,1,0")
}

func TestEndingChoosesFormat(t *testing.T) {
	for path, want := range map[string]format.Format{
		"a.YML": format.YAML, "b.pbn": format.XML, "dir.non/c.NonPack": format.Non, "d.g": format.Olsak, "e.txt": "", "f": "", "g.png": "",
	} {
		if got, ok := format.ForPath(path); got != want || ok != (want != "") {
			t.Errorf("ForPath(%q) = %q, %v", path, got, ok)
		}
		if got := format.IsPuzzlePath(path); got != (want != "" || path == "e.txt") {
			t.Errorf("IsPuzzlePath(%q) = %v", path, got)
		}
	}
	for _, f := range format.All() {
		if got, err := format.Parse(strings.ToUpper(string(f))); got != f || err != nil {
			t.Errorf("Parse(%q) = %q, %v", f, got, err)
		}
		if got, ok := format.ForPath("a" + f.Ending()); got != f && (ok || f.Ending() != ".txt" && f.Ending() != ".png") {
			t.Errorf("the ending of %s names %q", f, got)
		}
	}
	if _, err := format.Parse("doc"); err == nil {
		t.Error("doc is a format")
	}
}

func TestForArgument(t *testing.T) {
	for argument, want := range map[string]format.Format{
		"2x2:2/1/2/1": format.GameID, "5x5#123": format.GameID, "1x1:/": format.GameID, "https://puzz.link/p?nonogram/2/2/2121": format.URL,
		"10x10.non": "", "5x5: cat.txt": "", `C:\2x2\a.non`: "", "nonogram/5/5/a.url": "", "-": "",
	} {
		if got, ok := format.ForArgument(argument); got != want || ok != (want != "") {
			t.Errorf("ForArgument(%q) = %q, %v", argument, got, ok)
		}
	}
}

func TestGridsAreBoardsOrPictures(t *testing.T) {
	for _, c := range []struct{ text, byContent, asBoard string }{
		{"1 .\n. .\n", "knight 1 . / . .", "knight 1 . / . ."},
		{"1 0\n0 0\n", "1,0 | 1,0", "knight 1 . / . ."},
		{"X.\n..\n", "1,0 | 1,0", "knight x . / . ."},
		{"0 .\n. 2\n", "knight 1 . / . 3", "knight 1 . / . 3"},
		{"1 1 .\n", "knight 1 1 .", "knight 1 1 ."},
		{"1,,.\n,,\n.,,5\n", "knight 1 . . / . . . / . . 5", "knight 1 . . / . . . / . . 5"},
		{",,\n,,\n,1,.\n", "knight . . . / . . . / . 1 .", "knight . . . / . . . / . 1 ."},
		{".,,\n,,\n,,5\n", "knight . . . / . . . / . . 5", "knight . . . / . . . / . . 5"},
	} {
		if got := task(readOne(t, c.text, "")); got != c.byContent {
			t.Errorf("%q by content: %s", c.text, got)
		}
		if got := task(readOne(t, c.text, format.Board)); got != c.asBoard {
			t.Errorf("%q as a board: %s", c.text, got)
		}
	}
}

func TestTitleAboveAGrid(t *testing.T) {
	for text, want := range map[string]string{
		"My cat\nby Ann\n\nXX\nX.\n": "My cat", "\"Cats, dogs\",,\n1,0,1\n": "Cats, dogs", "8x8\nMonday\n1 . 2\n": "Monday",
		"# a note\nXX\nX.\n": "", "Solution:\n1 . 2\n": "", "A,B,C\n1,0,1\n": "",
	} {
		if got := readOne(t, text, "").Metadata().Title; got != want {
			t.Errorf("%q has the title %q", text, got)
		}
	}
}

func TestAmbiguousFilesNameTheirReadings(t *testing.T) {
	for text, want := range map[string]string{
		"4\n6\n4\n2\n": "as board, moves or picture",
		"1,,\n,,\n":    "board or picture",
	} {
		if _, err := read(text, ""); !errors.Is(err, format.ErrAmbiguous) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := read("Dear Ann,\nhello\n", ""); !errors.Is(err, format.ErrUnrecognized) {
		t.Errorf("a letter: %v", err)
	}
}

func TestImpossiblePuzzlesAreReadAsTheyStand(t *testing.T) {
	checkReads(t, "width 2\nheight 1\nrows\n9\ncolumns\n1\n1\n", format.Non, "9 | 1,1")
	checkReads(t, "2 2\n2\n1\n1\n1\n", format.Nin, "2,1 | 1,1")
	checkReads(t, "$1\n1\n1\n2\n1\n", format.Tournament, "2,1 | 1,1")
	checkReads(t, "1 2 2\n. . 99\n", format.Board, "knight 1 2 2 / . . 99")
	if p := readOne(t, "rows: [2, 1]\ncolumns: [2, 1]\nsolution: [XX, XX]\n", format.YAML); p.Answer() == nil || p.Check(p.Answer()) == nil {
		t.Errorf("the wrong solution was not kept: %s", whole(p))
	}
}

func TestForeignMetadata(t *testing.T) {
	non := "catalogue \"site #1\"\ntitle \"\"Tom&notes\" &amp; co\"\nby 'Ren\xe9'\ncopyright \"&copy; 2004\"\nlicense CC0-1.0\ndifficulty 7\nwidth 1\nheight 1\ngoal 1\n"
	p := readOne(t, non, format.Non)
	want := puzzle.Meta{ID: "site #1", Title: `"Tom&notes" & co`, Author: "Ren\uFFFD", Copyright: "© 2004", License: "CC0-1.0"}
	if p.Metadata() != want {
		t.Errorf("got %+v", p.Metadata())
	}
	for _, f := range []format.Format{format.YAML, format.JSON} {
		if got := readOne(t, write(t, f, p), f).Metadata(); got != want || len(f.Drops(p)) != 1 {
			t.Errorf("through %s: %+v, dropping %q", f, got, f.Drops(p))
		}
	}
	if got := readOne(t, "title: Cafe\u0301\nsolution: [X]", format.YAML).Metadata().Title; got != "Caf\u00e9" {
		t.Errorf("the accent is not joined: %+q", got)
	}
	xml := "<puzzleset><title>Set</title><author>Ann</author><puzzle><title>\n A &lt;b&gt; \n</title><solution><image>|X|</image></solution></puzzle></puzzleset>"
	if got := readOne(t, xml, format.XML).Metadata(); got != (puzzle.Meta{Title: "A <b>", Author: "Ann"}) {
		t.Errorf("got %+v", got)
	}
}

func TestABadPuzzleDoesNotStopThePack(t *testing.T) {
	for f, c := range map[format.Format]struct {
		text string
		line int
	}{
		format.YAML:       {"solution: [X]\n---\ntitle: a\nrows: [[1.5]]\ncolumns: [1]\n---\nsolution: [X]\n", 4},
		format.JSON:       {"[{\"solution\": [\"X\"]},\n\n{\"row\": 1},\n{\"solution\": [\"X\"]}]", 3},
		format.Non:        {"rows\n1\ncolumns\n1\n====\nrows\n-1\ncolumns\n1\n====\nrows\n1\ncolumns\n1\n", 7},
		format.GameID:     {"1x1:1/1\n1x1:1\n1x1:1/1\n", 2},
		format.URL:        {"puzz.link/p?nonogram/1/1/11\npuzz.link/p?sudoku/1/1/1\npuzz.link/p?nonogram/1/1/11\n", 2},
		format.Tournament: {"$1\n1\n1\n$2\n1\n$3\n1\n1\n", 4},
		format.XML: {"<puzzleset><puzzle><solution><image>|X|</image></solution></puzzle>\n<puzzle type=\"triddler\"/>\n" +
			"<puzzle><solution><image>|X|</image></solution></puzzle></puzzleset>", 2},
	} {
		var lines []int
		for _, err := range format.Read(strings.NewReader(c.text), format.ReadOptions{Format: f}) {
			line := 0
			if e, ok := errors.AsType[*format.Error](err); ok {
				line = e.Line
			}
			lines = append(lines, line)
		}
		if want := []int{0, c.line, 0}; !slices.Equal(lines, want) {
			t.Errorf("%s: errors on lines %v, want %v", f, lines, want)
		}
	}
}

// repeater is a file without end.
type repeater struct {
	text string
	read int
}

func (r *repeater) Read(p []byte) (int, error) {
	for n := 0; n < len(p); {
		copied := copy(p[n:], r.text[r.read%len(r.text):])
		n, r.read = n+copied, r.read+copied
	}
	return len(p), nil
}

func TestPacksAreStreamed(t *testing.T) {
	p := readOne(t, "XX\nX.\n", format.Picture)
	for _, f := range format.All() {
		if !f.HoldsSeveral() {
			continue
		}
		between := map[format.Format]string{format.YAML: "---\n", format.Non: "====\n"}[f]
		endless := &repeater{text: write(t, f, p) + between}
		seen := 0
		for _, err := range format.Read(endless, format.ReadOptions{Format: f}) {
			if seen++; err != nil {
				t.Fatalf("%s: %v", f, err)
			} else if seen == 500 {
				break
			}
		}
		if ahead := endless.read - seen*len(endless.text); seen != 500 || ahead > 32<<10 {
			t.Errorf("%s: read %d bytes ahead of puzzle %d", f, ahead, seen)
		}
	}
}

func TestReadErrorsAreReported(t *testing.T) {
	broken := errors.New("the disk is broken")
	for _, s := range samples() {
		for _, from := range []format.Format{s.format, ""} {
			r := io.MultiReader(strings.NewReader(s.text[:len(s.text)-3]), iotest.ErrReader(broken))
			if _, err := format.ReadAll(r, format.ReadOptions{Format: from}); !errors.Is(err, broken) {
				t.Errorf("%s as %q: %v", s.name, from, err)
			}
		}
	}
}

func TestReadBoard(t *testing.T) {
	for name, text := range map[string]string{
		"a.txt": "#.\n..\n", "b.csv": "x,\n,\n", "c": "x 0\n0 0\n", "d.yaml": "board: [x ., . .]\n", "e": `{"board": ["x .", ". ."]}`,
	} {
		if k, err := format.ReadBoard(strings.NewReader(text), name); err != nil || task(k) != "knight x . / . ." {
			t.Errorf("%s: %v, %v", name, k, err)
		}
	}
	for text, want := range map[string]string{
		"": "empty", "1 .\n.\n": "ragged", "1x1:1/1": "a nonogram", "board: [1 .]\n---\nboard: [1 .]\n": "several",
	} {
		if _, err := format.ReadBoard(strings.NewReader(text), "in"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
