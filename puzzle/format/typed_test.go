package format_test

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// typed is a file as a person or another program writes it, with ~ for a line end.
type typed struct {
	ending string // "" for .txt
	text   string
	want   string // its tasks, or "" if it is refused
	says   string // part of the warning or the refusal; "" for no warning at all
}

func (c typed) file() string { return strings.ReplaceAll(c.text, "~", "\n") + "\n" }

const (
	ring       = "knight 1 4 7 / 6 x 2 / 3 8 5"
	flagLists  = `[[2,1],[],[3]]`
	flagOthers = `[[1],[1,1],[1],[1,1]]`
)

func typedFiles() []typed {
	return slices.Concat(typedGrids(), typedLists(), typedDocuments(), typedDialects())
}

func typedGrids() []typed {
	return []typed{
		// No two symbols are merged in silence.
		{"", "■■X■~XXXX~X■■■", flag, "X was read as an empty cell"},
		{"", "■X.~■■.", "", `"■" and "X" mean the same`},
		{"", "X-X~X.X", "1 1,1 1 | 2,0,2", `line 2: the symbols "-" and "."`},
		{"", "X.#~#.X", "1 1,1 1 | 2,0,2", `"X" and "#"`},
		{"", "#*#~*#*", "", `"#" and "*"`},
		{"", "□░~░□", "", `"□" and "░"`},
		{"", "1 0 .~0 0 .~0 0 0", "knight 1 . . / . . . / . . .", `"0" and "."`},
		{"", "1 . *~. # .~. . .", "knight 1 . x / . x . / . . .", `"*" and "#"`},
		{"", "1 0 0~0 -1 0~0 0 5", "", `"0" and "-1"`},
		{"", "XXOX~OOOO", "", `"O" beside "X"`},
		{"", "rR.~.Rr", "", `"R" beside "r"`},
		{"", "🟥🟦🟦", "", "unless it is a picture"},
		{"", "🟥🟦~🟦🟦", "1r 1b,2b | 1r 1b,2b", "both read as inks"},
		{"", "xX.x~....~.XxX", flag, ""},

		// No row is lost.
		{"csv", "1,0,1,,my drawing~1,1,1,,", "", "line 1: this line has both cells and words"},
		{"csv", "note,x,,~,x,x,x", "", "both cells and words"},
		{"", "X.X.  top row~X..X", "", "both cells and words"},
		{"csv", ",,o,,~,x,x,x,", "", `"o" beside "X"`},
		{"csv", ",,,~o,,o,", "0,1 1 | 1,0,1,0", ""},
		{"", "oooo~o..o", "4,1 1 | 2,1,1,2", ""},
		{"", "XXXX~----~XXXX", "", "these dashes"},
		{"", "flag~XX.X~....~.XXX", flag, ""},
		{"", "Flag~rr.r~....~.rrr", "2r 1r,0,3r | 1r,1r 1r,1r,1r 1r", ""},
		{"", "flag~~oo.o~....~.ooo", flag, ""},
		{"", "ad~..~.r", "1a 1d,0,1r | 1a,1d 1r", `"ad" was read as the top row`},
		{"", "5x5~XX.X~....~.XXX", flag, "the grid is 4x3"},
		{"", "X.~X.~X.~~.X~.X~.X", "1,1,1,1,1,1 | 3,3", "2 parts"},

		// Numbers are steps only if they look like it.
		{"", "0 1 1 0~1 2 2 1", "2k,1k 2r 1k | 1k,1k 1r,1k 1r,1k", "read as the colours"},
		{"", "0110~1221", "2k,1k 2r 1k | 1k,1k 1r,1k 1r,1k", "read as the colours"},
		{"", "11.1~....~.111", flag, ""},
		{"", "1 2 1~2 1 1~1 1 3", "", "headings rows and columns"},
		{"", "255 0 255~0 255 0", "", "too many of these numbers"},
		{"csv", ",3,2,1~3,,,~2,,,~1,,,", "", "headings rows and columns"},
		{"", ". . .~. K .", "0,1 | 0,1,0", "a knight's first square"},
		{"", "0 5 6 1 8 3 2 7", "", "as board, moves or picture"},
		{"", "X X . 2~. . X 1~X X X 3", "", "too many of these numbers"},
		{"", "1 4 7~6 x 2~3 8 4", "knight 1 4 7 / 6 x 2 / 3 8 4", ""},
		{"", "b: blue~1 4 7~6 x 2~3 8 5", ring, ""},
		{"", "1 2 3~4 5 6~7 8 9", "knight 1 2 3 / 4 5 6 / 7 8 9", ""},
		{"", "0 -1 -1 x~-1 -1 -1 -1~-1 -1 -1 10", corner, ""},
		{"", "1 4 7~6 -1 2~3 8 5", "knight 1 4 7 / 6 . 2 / 3 8 5", "if it is a hole"},
		{"", "1 4 7~6 0 2~3 8 5", "knight 2 5 8 / 7 1 3 / 4 9 6", "the one 0"},
		{"board", "1..12~.....", "", "digits of this row run together"},

		// What stands around a grid.
		{"", "4 3~1101~0000~0111", flag, ""},
		{"", "3~4~XX.X~....~.XXX", flag, ""},
		{"", "3~1 4 7~6 x 2~3 8 5", ring, ""},
		{"csv", "2,,~,,~,,7", "knight 2 . . / . . . / . . 7", ""},
		{"", "╔════╗~║██░█║~║░░░░║~║░███║~╚════╝", flag, ""},
		{"", "  a b c~3 1 4 7 3~2 6 x 2 2~1 3 8 5 1~  a b c", ring, ""},
		{"", "3| 1 4 7 |~2| 6 x 2 |~1| 3 8 5 |", ring, ""},
		{"", "1 XX.X~2 ....~3 .XXX", flag, ""},
		{"", "|a|b|c|~|-|-|-|~|1|4|7|~|6|x|2|~|3|8|5|", ring, ""},
		{"", "|X|X|~|-|-|~|X|X|", "2,0,2 | 1 1,1 1", ""},
		{"", "| | |~|---|---|~|X| |", "0,1 | 1,0", "empty heading"},
		{"", "| | |~|-|-|~|X| |", "0,1 | 1,0", "empty heading"},
		{"csv", "0,1,2,3~1,1,0,1~0,0,0,0~0,1,1,1", flag, ""},
		{"csv", "TRUE,TRUE~TRUE,FALSE", twoByTwo, ""},
		{"", "grid = np.array([[1., 1.],~ [1., 0.]])", twoByTwo, ""},
		{"", "['XX.X',~ '....',~ '.XXX']", flag, ""},
		{"", "SAVEFILE:4:Some~VERSION :1:1~GAME    :5:Other", "", "not a puzzle in any known format"},
	}
}

func typedLists() []typed {
	return []typed{
		{"", "Rows: 2 1, 0, 3~Columns: 1, 1 1, 1, 1 1", flag, ""},
		{"", "Rows: 2,1 0 3~Cols: 1 1,1 1 1,1", flag, ""},
		{"", "rows: 2 1 / / 3~columns: 1 / 1 1 / 1 / 1 1", flag, ""},
		{"", "col_clues = [~[1], [1, 1],~[1], [1, 1]]~row_clues = " + flagLists, flag, ""},
		{"", "Row 1: 2 1~Row 2:~Row 3: 3~C1: 1~C2: 1-1~C3: 1~C4: 1-1", flag, ""},
		{"", "4 3~# columns~1~1 1~1~1 1~# rows~2 1~-~3", flag, ""},
		{"", "Top~1~1 1~1~1 1~Left~2 1~0~3~Second~Top~2~1~Left~2~1", flag + " ; " + twoByTwo, ""},
		{"", "Across~2~1~Down~2~1", twoByTwo, "--transpose"},
		{"", "[About]~2026-01-02~[More]~[Row clues]~2~1~[Column clues]~2~1", twoByTwo, "passed over"},
		{"", "Rows:~2 1~~3~Columns:~1~1 1~1~1 1", "", "write 0 there"},
		{"", "Rows:~1. 2~3. 1~Columns:~2~1", "", "out of turn"},
		{"", "Rows:~2~l~Columns:~2~1", "", `line 3: "l" is not a clue`},
		{"", "Rows (bottom to top):~1~2~Columns:~2~1", "", "from the top"},
		{"", "Columns~1   1~1 2 1~Rows~1 1~1~3", "1 1,1,3 | 1 1,1 2 1", "3 rows and 2 columns"},
		{"", "Rows:~2 1, 0,~3~Columns:~1, 1 1,~1, 1 1", flag, ""},
		{"", "Rows:~2 1, 0~3~Columns:~1~1 1~1~1 1", "", "several clues"},
		{"", "Rows: 2,1; 0; 3~Columns: 1; 1,1; 1; 1,1", flag, ""},
		{"", "Rows: 2 1~Columns: 2 1", twoByTwo, ""},
		{"", "R1: 2~R2: 1~C1: 2~C2: 1", twoByTwo, ""},
		{"", "Rows (3):~2~1~Columns (2):~2~1", "", "the height is 3"},
		{"", "rows = [[2], [1]~columns = [[2], [1]]", "", "never closed"},
		{"", "5x5~Rows:~2~1~Columns:~2~1", "", "looks like a size"},
		{"", "Rows:~2~1~Cols:~2~1~saved \"1???\"", "", "saved"},
		{"", "2 1~0~3~~1~1 1~1~1 1", flag, "3 rows and then 4 columns: if rows and columns are the other way round, use --transpose"},
		{"", "3 4~2 1~~3~1~1 1~1~1 1", flag, "--transpose"},
		{"", "4x3~2 1~0~3~1~1 1~1~1 1", flag, "--transpose"},
		{"csv", "2,1~0,0~0,3~,~0,1~1,1~0,1~1,1", flag, "--transpose"},
		{"", "2 1~0~3~1~1 1~1~1 1", "", "put the headings rows and columns"},
		{"nin", "4 3~2 1~0~3~1~1 1~1~1 1", flag, ""},

		{"", "Tour: a3 c2 a1~b3 c1 a2 c3 b1", ring, "read as holes"},
		{"", "1. Na3-c2 2. Nc2-a1 3. a1b3 4. c1 5. a2 6. c3 7. b1 8. a3", ring, "read as holes"},
		{"csv", "step,col,row~1,1,1~2,3,2~3,1,3~4,2,1~5,3,3~6,1,2~7,3,1~8,2,3", ring, "holes"},
		{"", "path = [(0,0),(1,2),(2,0),~(0,1),(2,2),(1,0),(0,2),(2,1)]", ring, "--transpose"},
		{"", "a1 b3 c1~a2 b3", "", "line 2: steps 2 and 5 are on the same square"},
		{"", "8x8~a1 b3 c1 a2", "", "cut off"},
		{"moves", "My tour a1 b3 c1~a2 c3", "", `"My" is not a square`},
		{"moves", "0,0 1,2 2", "", "pair off"},
	}
}

func typedDocuments() []typed {
	return []typed{
		{"json", `{"rowHints": ` + flagLists + `, "column_hints": ` + flagOthers + `, "width": 4}`, flag, ""},
		{"json", `{"ok": 1, "puzzle": {"clues": {"Left": ` + flagLists + `, "TOP": ` + flagOthers + `}}}`, flag, `passed over 1 key: "ok"`},
		{"json", `{"x": ` + flagOthers + `, "y": ` + flagLists + `}`, flag, "--transpose"},
		{"json", `{"horizontal": ` + flagOthers + `, "vertical": ` + flagLists + `, "solution": ["XX.X", "....", ".XXX"]}`, flag, `"vertical" was read as the rows`},
		{"json", `[` + flagLists + `,` + flagOthers + `]`, flag, "--transpose"},
		{"json", `{"rows": [[2,1],[0,0],[3,0]], "cols": [[0,1],[1,1],[0,1],[1,1]]}`, flag, ""},
		{"json", `{"rows": [[2.0], [1.0]], "cols": [2, 1]}`, twoByTwo, ""},
		{"json", `{"rows": [[1,0,1]], "cols": [[1],[0],[1]]}`, "", "0 stands alone"},
		{"json", `{"puzzles": [{"grid": [[1,1],[1,0]]}, {"matrix": ["##", "# "]}]}`, twoByTwo + " ; " + twoByTwo, ""},
		{"json", `[[[1,1],[1,0]], [[true,true],[true,false]]]`, twoByTwo + " ; " + twoByTwo, ""},
		{"json", `{"a": ["XX.X", "....", ".XXX"]}`, flag, ""},
		{"json", `{"rows": ["XX.X", "....", ".XXX"]}`, flag, ""},
		{"json", `{"width": 4, "solution": "110100000111"}`, flag, ""},
		{"json", `{"width": 3, "height": 4, "grid": ["XX.X", "....", ".XXX"]}`, flag, "--transpose"},
		{"json", `{"height": 2, "cells": ["black", "#000", "black", "white"]}`, twoByTwo, ""},
		{"json", `{"grid": ["..", ".."], "answer": ["XX", "X."]}`, twoByTwo, `1 key: "grid"`},
		{"json", `{"rows": [2, 1], "cols": [2, 1], "image": [[1, 2], [2, 0]], "palette": ["white", "red", "blue"]}`, twoByTwo, ""},
		{"json", `{"size": 2, "solution": [1, 1, 1, 0]}`, twoByTwo, ""},
		{"json", `{"rows": 2, "cols": 2, "board": [[1,1],[1,0]]}`, twoByTwo, ""},
		{"json", `{"solution": ["■■", "■X"]}`, twoByTwo, "X was read as an empty cell"},
		{"json", `{"solution": ["X#", "X."]}`, twoByTwo, "mean the same"},
		{"json", `{"cells": [[0, 1, 1], [null, null, null]], "palette": ["#c00", "#00c"]}`, "1r 2b,0 | 1r,1b,1b", ""},
		{"json", `{"solution": [[1, 2, 2]], "colors": ["#fff", "#c00", "#00c"]}`, twoInks, ""},
		{"json", `{"grid": [["#c00", "blue", "blue"]]}`, "1a 2b | 1a,1b,1b", ""},
		{"json", `{"rows": [[{"count": 1, "color": "red"}, {"count": 1, "color": 2}]], "cols": [[{"n": 1, "c": "red"}], [{"n": 1, "c": 2}]]}`, "1a 1b | 1a,1b", ""},
		{"json", `{"rows": [2, 1], "cols": [2, 1], "grid": [[0,0],[0,0]], "difficulty": 7}`, twoByTwo, `2 keys: "difficulty", "grid"`},
		{"json", `{"tour": ["a3", "c2", "a1", "b3", "c1", "a2", "c3", "b1"]}`, ring, "holes"},
		{"json", `{"version": "2.1", "rowClues": [2, 1], "colClues": [2, 1]}`, twoByTwo, `"version"`},
		{"json", `{"version": 1, "solution": ["XX", "X."], "rating": 5}`, twoByTwo, `"rating"`},
		{"json", `{"solution": ["XX", "X."], "givns": ["X?", "??"]}`, twoByTwo, "did you mean givens?"},
		{"json", `{"kind": "nonogram", "solution": ["XX", "X."], "givns": ["X?", "??"]}`, "", "did you mean givens?"},
		{"json", `{"version": 1, "solution": ["X"], "titel": "A"}`, "", "did you mean title?"},
		{"json", `{"rows": [[1]], "others": [[1]]}`, "", `unknown key "others"`},
		{"json", `{"width": 3, "height": 3, "grid": [[1,1],[1,0]]}`, "", "the size is given as 3x3"},
		{"", "{'rows': [2, 1], 'cols': [2, 1]}", twoByTwo, ""},
		{"", "name: A~grid:~ - [1, 1]~ - [1, 0]", twoByTwo, ""},
		{"yaml", "- &a {rows: [2, 1], columns: [2, 1]}~- <<: [*a, {rows: [9]}]~  columns: [1, 2]", twoByTwo + " ; 2,1 | 1,2", ""},
		{"yaml", "title: Book #2~solution: [XX, X.]", twoByTwo, `line 1: the title is only "Book"`},
		{"yaml", "title: #1 Dad~solution: [XX, X.]", twoByTwo, `"#1 Dad" for a comment`},
		{"yaml", "title: Cats # on the cover~solution: [XX, X.]", twoByTwo, ""},
	}
}

func typedDialects() []typed {
	return []typed{
		{"non", "width 2~width-mm 50~height 2~rows~2~1~columns~2~1", twoByTwo, ""},
		{"non", "color white FFFFFF .~color red FF0000 *~rows~black 1 red 1~columns~black 1~red 1", "1k 1r | 1k,1r", ""},
		{"non", "rows~2~1~columns~2~1~saved \"1??0\"", twoByTwo + " | X?/?.", "line 7: a verdict on this puzzle rests on 2 saved cells"},
		{"non", "rows~2~1~columns~2~1~saved \"1??0\"~givens 1", twoByTwo + " | X?/?.", "2 saved cells"},
		{"non", "width 3~height 1~goal \"10.\"", "1 | 1,0,0", "mean the same"},
		{"non", "width 2~height 1~goal \"12\"", "", "mean the same"},
		{"xml", "<puzzle><solution><image>|[X]X||X[.]|</image></solution></puzzle>", twoByTwo, ""},
		{"", "2:2/1/2/1", twoByTwo, ""},
		{"", "https://puzz.link/p?nonogram_play/4/3/1g111g1112h3g", flag, ""},
		{"", "https://puzz.link/p?nonogram/v:/4/3/1g111g1112h3g", flag, ""},
	}
}

func TestTypedFiles(t *testing.T) {
	for _, c := range typedFiles() {
		for _, text := range []string{c.file(), "\uFEFF" + strings.ReplaceAll(c.file(), "\n", "\r\n")} {
			puzzles, said, err := readNamed(text, "in."+cmp.Or(c.ending, "txt"))
			if err != nil {
				said = err.Error()
			}
			if tasks(puzzles) != c.want || !strings.Contains(said, c.says) || c.says == "" && said != "" {
				t.Errorf("%s\n got %q, saying %s\nwant %q, saying %s", c.text, tasks(puzzles), said, c.want, c.says)
				break
			}
		}
	}
}

func TestMetadataOfOtherPrograms(t *testing.T) {
	const image = "<solution><image>|X|</image></solution>"
	for text, want := range map[string]puzzle.Meta{
		"title \"Real\"\ntitle-fr \"Vrai\"\ntitle2 \"Two\"\nby-email \"a@b\"\nrows\n1\ncolumns\n1\n":                    {Title: "Real"},
		"<?xml version='1.0' encoding='ISO-8859-2'?><puzzle><title>\xaf\xf3\xb3w</title>" + image + "</puzzle>":         {Title: "Żółw"},
		"<?xml version='1.0' encoding='UTF-16'?><puzzle><title>Żółw</title>" + image + "</puzzle>":                      {Title: "Żółw"},
		"<puzzleset><puzzle><source>A</source>" + image + "</puzzle><author>Ann</author><source>B</source></puzzleset>": {Author: "Ann", Source: "A"},
		`{"author": "Ann", "title": "All", "levels": {"cat": {"grid": [[1, 0]]}}}`:                                      {Author: "Ann", Title: "cat"},
		`{"Name": "Cat", "meta": {"licence": "CC0"}, "grid": [[1, 0]]}`:                                                 {Title: "Cat", License: "CC0"},
	} {
		if got := readOne(t, text, "").Metadata(); got != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestOurOwnGivensBringNoWarning(t *testing.T) {
	p := readOne(t, "solution: [XX, X.]\ngivens: ['X?', '?.']\n", format.YAML)
	for _, f := range []format.Format{format.Non, format.XML} {
		if puzzles, said, err := readNamed(write(t, f, p), "in"); tasks(puzzles) != task(p) || said != "" {
			t.Errorf("%s: got %s, saying %s%v", f, tasks(puzzles), said, err)
		}
	}
}

func TestOneCellKeepsItsClues(t *testing.T) {
	checkSurvives(t, readOne(t, "rows: [[2]]\ncolumns: [[1, 1]]\n", format.YAML), format.Clues)
}

func TestX11Colors(t *testing.T) {
	for name, want := range map[string]color.RGBA{
		"gray50": {127, 127, 127, 255}, "Grey7": {18, 18, 18, 255}, "red3": {205, 0, 0, 255}, "tan1": {255, 165, 79, 255}, "dark green": {0, 100, 0, 255},
	} {
		if got := readOne(t, "#d\n a:a "+name+"\n:\n1a\n:\n1a\n:\n", format.Olsak).(*puzzle.Nonogram).Palette.Color(1); got != want {
			t.Errorf("%s is %v", name, got)
		}
	}
}

func TestTransposeSettlesAGuess(t *testing.T) {
	for text, want := range map[string]string{"3 4\n1\n1 1\n1\n1 1\n2 1\n0\n3\n": flag, "1 . .\n. . .\n. . .\nx . 11\n": corner} {
		var warnings []format.Warning
		puzzles, err := format.ReadAll(strings.NewReader(text), format.ReadOptions{Transpose: true, Warnings: &warnings})
		if tasks(puzzles) != want || warnings != nil {
			t.Errorf("got %s, %v, %v", tasks(puzzles), warnings, err)
		}
	}
}

func TestAPackWarnsOnceAndOnlyOfWhatIsRead(t *testing.T) {
	var warnings []format.Warning
	var counts []int
	pack := `{"solution": ["X"]} {"rows": [1], "a": 1} {"solution": ["X"], "b": 1} {"solution": ["X"], "b": 2}`
	for range format.Read(strings.NewReader(pack), format.ReadOptions{Warnings: &warnings}) {
		counts = append(counts, len(warnings))
	}
	if !slices.Equal(counts, []int{0, 0, 1, 1}) {
		t.Errorf("after each puzzle there were %v warnings: %v", counts, warnings)
	}
}

func TestRecipeMergesAndWarns(t *testing.T) {
	recipe, err := format.ReadRecipe(strings.NewReader("title: Book #2\nusual: &u {kind: knight, count: 3}\nsections:\n- {<<: *u, count: 5}\n"), "in")
	if err != nil {
		t.Fatal(err)
	}
	if s := recipe.Sections[0]; s.Kind != puzzle.KindKnight || s.Count != 5 || len(recipe.Warnings) != 1 || recipe.Warnings[0].Line != 1 {
		t.Errorf("got %+v", recipe)
	}
}

func TestAWrappedPackMayBeLong(t *testing.T) {
	item := `{"grid": ["XX", "X."], "rest": [` + strings.Repeat("0,", 999) + `0]},`
	const count = format.MaxValues/1000 + 50
	puzzles, err := read(`{"author": "Ann", "first": [{"grid": ["X."]}], "levels": [`+strings.Repeat(item, count)+`{"grid": [".X"]}]}`, format.JSON)
	if err != nil || len(puzzles) != count+2 || task(puzzles[count+1]) != "1 | 0,1" || puzzles[count+1].Metadata().Author != "Ann" {
		t.Errorf("got %d puzzles, %v", len(puzzles), err)
	}
}
