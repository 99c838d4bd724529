package format_test

import (
	"io"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

const aliasNest = `a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1]
b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a]
c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b]
d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c]
e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d]
f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e]
g: &g [*f, *f, *f, *f, *f, *f, *f, *f, *f]
rows: [*g, *g, *g]
`

func TestBadFilesGetOneMessage(t *testing.T) {
	const nonStart = "width 2\nheight 2\nrows\n"
	const xmlStart = "<puzzleset><puzzle><clues type=\"rows\">\n<line>"
	const xmlEnd = "</line></clues></puzzle></puzzleset>"
	for _, c := range []struct {
		format     format.Format
		text, want string
	}{
		{format.YAML, "rows: [[1.5]]\ncolumns: [[1]]\n", `line 1: "1.5" is not the length of a block`},
		{format.YAML, "rows: [[1]]\ncolumns: [[-1]]\n", `line 2: "-1" is not the length`},
		{format.YAML, "rows: [[0x1]]\ncolumns: [[1]]\n", `"0x1" is not the length`},
		{format.YAML, "rows: [[1, null]]\ncolumns: [[1]]\n", "a value is missing"},
		{format.YAML, "rows: [[1, 0]]\ncolumns: [[1], [], [1]]\n", "0 stands alone"},
		{format.YAML, "rows: [[2000000000]]\ncolumns: [[1]]\n", "too long"},
		{format.YAML, "rows: [[1]]\ncolums: [[1]]\n", `line 2: unknown key "colums": did you mean columns?`},
		{format.YAML, "rows: [[1]]\nrows: [[1]]\n", "line 2: the key rows is given twice"},
		{format.YAML, "shiny: true\nversion: 2\n", `line 2: the file is version "2"`},
		{format.YAML, "version: 1.5\nsolution: [X]\n", "must be 1"},
		{format.YAML, "rows: [[1]]\n", "both rows and columns"},
		{format.YAML, "title: a\n", "there is no puzzle"},
		{format.YAML, "rows: [[1]]\ncolumns: [[1\n", "not valid YAML"},
		{format.YAML, "rows:\n\t- [1]\n", "spaces, not tabs"},
		{format.YAML, aliasNest, "aliases"},
		{format.YAML, "rows: &a [*a]\ncolumns: *a\n", "aliases"},
		{format.YAML, "rows: [[[1]]]\ncolumns: [1]\n", "nested too deeply"},
		{format.YAML, "solution:\n  - X.\n  - #.\n", "line 3: a value is missing"},
		{format.YAML, "rows: [1]\ncolumns: [1]\nsolution:\n  #\n", "solution has no rows"},
		{format.YAML, "solution:\n  X.\n  .X\n", "would run together"},
		{format.YAML, "solution: |\n  X.\n  .\n", "line 3: the grid is ragged"},
		{format.YAML, "solution: |\n  X?\n", "finished picture"},
		{format.YAML, "rows: [1]\ncolumns: [1]\nsolution: [X, X]\n", "the solution is 1x2, but the puzzle is 1x1"},
		{format.YAML, "kind: nonogram\nboard: [1 .]\n", "line 2: board is for knight puzzles"},
		{format.YAML, "kind: sudoku\n", "nonogram or knight"},
		{format.YAML, "board: [1 .]\nclosed: maybe\n", "true or false"},
		{format.YAML, "board: [1 .]\nletters: [A B C]\n", "letters must fill"},
		{format.YAML, "colors: {x: red}\nsolution: [x]\n", "but not x"},
		{format.YAML, "colors: {r: red, b: blue}\nrows: [1]\ncolumns: [1r]\n", "line 2: a block has no colour"},
		{format.YAML, "colors:\n  r: #cc0000\nsolution: [r]\n", `line 2: "" is not a colour`},
		{format.YAML, "solution: [X]\nseed: -1\n", "line 2: the seed"},
		{format.YAML, "solution: [X]\ntitle: Caf\xe9\n", "line 2: some characters are in an unknown encoding"},
		{format.YAML, "title: Book\nsections: []\n", "book recipe"},
		{format.JSON, "[\n{\"solution\": [\"X\"]", "line 2: the JSON ends too early"},
		{format.JSON, "[{\"solution\": [\"X\"]}", "ends too early"},
		{format.JSON, "{\"rows\": [[1.5]], \"columns\": [[1]]}", `"1.5" is not the length`},
		{format.JSON, "{\n\"rows\": [1,]}", "line 2: this is not valid JSON"},
		{format.JSON, "{\"title\": \"Caf\xe9\"}", "unknown encoding"},
		{format.JSON, "{\"rows\": " + strings.Repeat("[", 99), "levels deep"},
		{format.JSON, "1", "must hold grids, or objects"},

		{format.Non, "width 2\nheight 15\nrows\n1\n1\ncolumns\n1\n1\n", "line 3: 2 row clues, but the height is 15"},
		{format.Non, nonStart + "1\n\ncolumns\n1\n1\n", "line 3: 1 row clue, but the height is 2"},
		{format.Non, nonStart + "1\n1\ncolumns\n1\n1\n1\n", "line 6: 3 column clues, but the width is 2"},
		{format.Non, "width 1\nheight 2\nrows\n2\ncolumns\n1\n1\n", "swap the two numbers"},
		{format.Non, "width 1\nheight 3\nrows\n0\n1\n\ncolumns\n1\n", "2 row clues, but the height is 3"},
		{format.Non, "width 2000000000\n", `line 1: the width is "2000000000"`},
		{format.Non, nonStart + "1.5\n1\ncolumns\n1\n1\n", `line 4: "1.5" is not the length`},
		{format.Non, nonStart + "-1\n1\ncolumns\n1\n1\n", `line 4: "-1" is not the length`},
		{format.Non, nonStart + "?\n1\ncolumns\n1\n1\n", "blotted"},
		{format.Non, nonStart + "1O\n1\ncolumns\n1\n1\n", "the letter o, which is not a colour"},
		{format.Non, nonStart + "1\nl\n1\ncolumns\n1\n1\n", "line 6: this clue is outside"},
		{format.Non, nonStart + "1\n1\n", "there is no line `columns`"},
		{format.Non, nonStart + "1\n1\ncolumns\n1\n1\ngoal \"100\"\n", "line 9: the goal has 3 cells"},
		{format.Non, nonStart + "1\n1\ncolumns\n1\n1\nrows\n", "===="},
		{format.Non, "rows\n1\n\n1\ncolumns\n1 1\n", "the height is missing"},
		{format.Non, "title \"Only\"\n", "there are no clues"},
		{format.XML, "<puzzleset><puzzle type=\"triddler\"/></puzzleset>", "triangular"},
		{format.XML, xmlStart + "<count>0</count>" + xmlEnd, "line 2: the count \"0\" is not a whole number from 1: blotted"},
		{format.XML, xmlStart + "<count>1.5</count>" + xmlEnd, `"1.5"`},
		{format.XML, xmlStart + "<count color=\"mine\">1</count>" + xmlEnd, "has no <color>"},
		{format.XML, xmlStart + "1 2" + xmlEnd, "only <count>s"},
		{format.XML, xmlStart + "<count>1</count>" + xmlEnd, "both rows and columns"},
		{format.XML, xmlStart + "<count>1", "cut off"},
		{format.XML, strings.Repeat("<a>", 99), "levels deep"},
		{format.XML, "<html></html>", "no <puzzle>"},
		{format.Olsak, "#t\n: a\n1\n: b\n1\n:\n", "line 1: triangular"},
		{format.Olsak, "#d\n a:>  white/black\n:\n1a\n:\n1a\n:\n", "line 2: triangle cells"},
		{format.Olsak, "#d\n a:a  red\n:\n1\n:\n1a\n:\n", "line 4: a block has the colour"},
		{format.Olsak, ":\n2\n:\n1\n", "cut off"},
		{format.Olsak, ":\n1\n:\n1\n\n", "line 5: blank lines at the end"},
		{format.Nin, "3 4\n2 1\n0\n3\n1\n1 1\n1\n1 1\n", "swap the two numbers"},
		{format.Nin, "4 3\n2 1\n0\n3\n1\n", "4 clues, but 4x3 needs 7"},
		{format.Nin, "2 2\n1\n1\n1\n\n\n", "3 clues, but 2x2 needs 4"},
		{format.Nin, "2000000000 2000000000\n1\n", "from 1 to 500"},
		{format.Nin, "1 1\n1r\n1r\n", `"1r" is not the length`},
		{format.MK, "4 3\n2 1\n0\n3\n#\n1\n1 1\n1\n1 1\n", "swap the two numbers"},
		{format.MK, "1 1\n1\n", "no line #"},
		{format.CWD, "4\n3\n2 1\n0\n3\n\n1\n1 1\n1\n1 1\n", "swap the two numbers"},
		{format.CWD, "4\n", "missing"},
		{format.GameID, "5x5#1234", "random seed"},
		{format.GameID, "2x2:1/1/1", "3 clues, but 2x2 needs 4"},
		{format.GameID, "3x4:1/1.1/1/1.1/2.1//3", "swap the two numbers"},
		{format.GameID, "2x2:1/1/1/1,A", "cover 1 cell"},
		{format.GameID, "2x2:1/1/1/1,AAAAAA", "givens"},
		{format.GameID, "2000000000x2:1", "from 1 to 500"},
		{format.URL, "https://puzz.link/p?nonogram/4/3/1g111g11", "cut off"},
		{format.URL, "https://puzz.link/p?nonogram/1/1/111", "more clues"},
		{format.URL, "https://puzz.link/p?nonogram/1/1/.1", "blotted"},
		{format.URL, "https://puzz.link/p?slither/5/5/abc", `"slither"`},
		{format.Tournament, "$1\n3\n3\n3\n3\n", "cut off"},
		{format.Tournament, "1\n1\n", "$1"},
		{format.PBM, "P1 2000000000 1 1", "width and a height"},
		{format.PBM, "P4 640 400\n", "640x400, but the limit"},
		{format.PBM, "P4 8 2\n\xff", "cut off in row 2"},
		{format.PBM, "P1 1 1 1 0", "more pixels"},
		{format.PBM, "P2 1 1 255 0", "P1 or P4"},

		{format.Board, "1 . .\n. .\n", "line 2: the grid is ragged"},
		{format.Board, "1 . o\n. . .\n", `line 1: "o" is not a cell`},
		{format.Board, "1 . .\n. -2 .\n", `line 2: "-2" is not a cell`},
		{format.Board, "1 1.5\n", `"1.5" is not a cell`},
		{format.Board, "1 2000000000\n", "past the end"},
		{format.Board, "[[1, 2]\n[3, 4]\n", "cut off"},
		{format.Board, "1 . 2\n\n1 . 2\n", "line 3: a second board"},
		{format.Board, "x,x\n", "only holes"},
		{format.Picture, "X  X\n XX\n", "spaces stand for them"},
		{format.Picture, "XXX X\nX XXX\n", "spaces in this row are uneven"},
		{format.Board, strings.Repeat(". ", 6000), "5000x5000"},
		{format.Board, strings.Repeat(".\n", 6000), "5000x5000"},
		{format.Picture, "0 26\n", "the number 26"},
		{format.Picture, strings.Repeat("X", 501), "501x1"},
		{format.CSV, "Cat,,\n,,\nX,,X\n", "line 2: this empty row"},
		{"", `"`, "there is no grid"},
		{"", "4 3\n2 1\n0\n", "read as nin"},
		{"", "\x89PNG\r\n\x1a\n\x00", "the PNG is cut off"},
		{"", "a\x00b\x00", "UTF-8"},
	} {
		var errs []error
		for _, err := range format.Read(strings.NewReader(c.text), format.ReadOptions{Name: "in", Format: c.format}) {
			if err != nil {
				checkTidy(t, err)
				errs = append(errs, err)
			}
		}
		if len(errs) != 1 || !strings.Contains(errs[0].Error(), c.want) {
			t.Errorf("%s %.80q\n got %v\nwant %s", c.format, c.text, errs, c.want)
		}
	}
}

func TestEmptyFiles(t *testing.T) {
	for _, f := range append(format.All(), "") {
		for _, text := range []string{"", "\n \n", "\uFEFF"} {
			if _, err := read(text, f); err == nil || !strings.Contains(err.Error(), "in: the file is empty") {
				t.Errorf("%q as %q: %v", text, f, err)
			}
		}
	}
}

// A file cut anywhere may lose its last puzzles, or what follows its clues. It must never
// pass for another puzzle that could be solved. Bare grids have nothing to check a cut against.
func TestCutFilesAreNotMisread(t *testing.T) {
	for _, s := range samples() {
		if s.format == format.Picture || s.format == format.CSV || s.format == format.Board || s.format == format.YAML {
			continue
		}
		for end := range len(s.text) {
			puzzles, _ := read(s.text[:end], s.format)
			for _, p := range puzzles {
				if isSolvable(p) && !strings.Contains(s.want, task(p)) {
					t.Errorf("%q gave %s", s.text[:end], task(p))
				}
			}
		}
	}
}

func TestEndlessFilesAreRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("reads many megabytes")
	}
	spaces := strings.Repeat(" ", 4000) + "\n"
	for _, c := range []struct {
		format              format.Format
		start, repeat, want string
	}{
		{format.Non, "", "1111111111111111", "the line is larger"},
		{format.YAML, "", spaces, "larger than the limit of 20 MB"},
		{format.JSON, `{"rows": [`, "[],", "more than 600000 values"},
		{format.JSON, `{"title": "`, "aaaaaaaaaaaaaaaa", "larger than the limit"},
		{format.XML, "<puzzle ", `a="" `, "larger than the limit"},
		{format.Board, "", spaces, "too large"},
	} {
		endless := io.MultiReader(strings.NewReader(c.start), &repeater{text: c.repeat})
		if _, err := format.ReadAll(endless, format.ReadOptions{Format: c.format}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %.20q: %v", c.format, c.repeat, err)
		}
	}
	if _, err := read("board: |\n"+strings.Repeat(" "+strings.Repeat(". ", 1001)+"\n", 1000), format.YAML); err == nil || !strings.Contains(err.Error(), "squares") {
		t.Errorf("a large board: %v", err)
	}
	if _, err := read("rows: ["+strings.Repeat("1,", format.MaxValues)+"]", format.YAML); err == nil || !strings.Contains(err.Error(), "values") {
		t.Errorf("many values: %v", err)
	}
}
