package format_test

import "github.com/puzzlepress/puzzlepress/puzzle/format"

// sample is a file written by hand from its format's description, and the tasks that it holds.
type sample struct {
	name   string
	format format.Format
	text   string
	want   string
}

// Most samples are this picture, which is not square and has an empty row:
//
//	XX.X
//	....
//	.XXX
const (
	flag     = "2 1,0,3 | 1,1 1,1,1 1"
	twoInks  = "1r 2b | 1r,1b,1b"
	twoByTwo = "2,1 | 2,1"
	corner   = "knight 1 . . x / . . . . / . . . 11"
)

func samples() []sample {
	return []sample{
		{"yaml", format.YAML, "version: 1\nkind: nonogram\nrows: [[2, 1], [], [3]]\ncolumns:\n  - [1]\n  - [1, 1]\n  - [1]\n  - [1, 1]\n", flag},
		{"yaml with loose clues", format.YAML, "rows: [2 1, [0], 03]\ncolumns:\n- 1\n- &pair [1, 1]\n- \"1\"\n- *pair\n", flag},
		{"yaml picture", format.YAML, "solution: |\n  ##.#\n  ....\n  .###\n", flag},
		{"yaml picture as lists", format.YAML, "solution: [[1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 1]]\n", flag},
		{"yaml colour", format.YAML, "colors: {r: \"#c00\", b: blue}\nrows: [[1r, 2b]]\ncolumns: [[1r], [1b], [1b]]\nsolution: |\n  rbb\n", twoInks},
		{"yaml black ink", format.YAML, "colors: {k: \"#000000\"}\nsolution: [kk, k.]\n", twoByTwo},
		{"yaml givens", format.YAML, "rows: [2, 1]\ncolumns: [2, 1]\ngivens: [\"X?\", \"?.\"]\n", twoByTwo + " | X?/?."},
		{"yaml knight", format.YAML, "kind: knight\nclosed: no\nboard: |\n  1 . . #\n  . . . .\n  . . . 11\nletters: |\n  ABCx\n  DEFG\n  HIJK\n", corner},
		{"yaml tour as a list", format.YAML, "solution:\n- 1 4 7\n- 6 x 2\n- 3 8 5\n", "knight 1 4 7 / 6 x 2 / 3 8 5"},
		{"yaml tour", format.YAML, "solution: |\n  1 4 7\n  6 x 2\n  3 8 5\n", "knight 1 4 7 / 6 x 2 / 3 8 5"},
		{"yaml documents", format.YAML, "%YAML 1.1\n---\nsolution: [XX, X.]\n...\n--- {solution: [XX, X.]}\n---\n", twoByTwo + " ; " + twoByTwo},
		{"json array", format.JSON, "[\n{\"rows\": [[2, 1], [], [3]],\n\"columns\": [[1], [1, 1], [1], [1, 1]], \"solution\": null}\n]\n", flag},
		{"json object", format.JSON, "{\"colors\": {\"r\": \"#cc0000\", \"b\": \"#0000cc\"},\n\"rows\": [[\"1r\", \"2b\"]], \"columns\": [[\"1r\"], [\"1b\"], [\"1b\"]]}\n", twoInks},
		{"json lines", format.JSON, "{\"solution\": [\"XX\", \"X.\"]}\n{\"board\": [\"1 . . x\", \". . . .\", \". . . 11\"], \"closed\": true}\n", twoByTwo + " ; " + corner},

		{"non", format.Non, "title \"Flag\"\nwidth 4\nheight 3\n\nrows\n2,1\n0\n3\n\ncolumns\n1\n1,1\n1\n1,1\n\ngoal \"110100000111\"\n", flag},
		{"non by Simpson", format.Non, "maxrule 2\nrows 3\ncolumns 4\nby A. Name\ncolumns\n1\n\n1,1\n1\n1,1\nrows\n\n2,1\n0\n3\n", flag},
		{"non by pbnsolve", format.Non, "rows 3\n2 1\n\n3\n\ncolumns 4\n1\n1 1\n1\n1 1\ngoal\n1101\n0000\n0111\nsaved '1???\n????\n???1'\n", flag + " | X???/????/???X"},
		{"non without sizes", format.Non, "rows\n2,1\n0\n3\n\ncolumns\n1\n1,1\n1\n1,1\n", flag},
		{"non below a title", format.Non, "Goal keeper\nColour test\nrows\n2\n1\ncolumns\n2\n1\n", twoByTwo},
		{"non goal alone", format.Non, "width 4\nheight 3\ngoal \"110100000111\"\n", flag},
		{"non colour", format.Non, "width 3\nheight 1\ncolor r #cc0000\ncolor b #0000cc\nrows\n1r,2b\ncolumns\n1r\n1b\n1b\ngoal \"rbb\"\n", twoInks},
		{"non undeclared colours", format.Non, "width 3\nheight 1\nrows\n1r,2b\ncolumns\n1r\n1b\n1b\n", twoInks},
		{"non colour x", format.Non, "width 2\nheight 1\ncolor x #cc0000\ncolor a #0000cc\nrows\n1x,1a\ncolumns\n1x\n1a\n", "1b 1a | 1b,1a"},
		{"non by Nonny", format.Non, "width 4\nheight 1\ncolor black 000000 X\ncolor red FF0000 #\nrows\nred 1 1 black 1\ncolumns\nred 1\n0\nred 1\n1\n", "1r 1r 1b | 1r,0,1r,1b"},
		{"non pack", format.Non, "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n====\nwidth 1\nheight 1\nrows\n0\ncolumns\n0\n====\n", twoByTwo + " ; 0 | 0"},

		{"xml", format.XML, `<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><author>Ann</author>
<puzzle><copyright>&copy; Ann & Bo</copyright>
<color name="red" char="*">f00</color><color name="black" char="X">000</color>
<clues type="rows"><line><count>2</count><count>1</count></line><line/><line><count>3</count></line></clues>
<clues type="columns"><line><count>1</count></line><line><count>1</count><count>1</count></line>
<line><count>1</count></line><line><count>1</count><count>1</count></line></clues>
<solution type="saved"><image>|X?[.X]?||????||????|</image></solution>
</puzzle></puzzleset>
`, flag + " | X???/????/????"},
		{"xml goal alone", format.XML, `<puzzleset><puzzle defaultcolor="white">
<color name="red" char="*">f00</color><color name="white" char=" ">fff</color><color name="blue" char="@">00f</color>
<solution><image>
|*@@ |
</image></solution></puzzle></puzzleset>
`, twoInks + ",0"},
		{"g", format.Olsak, "A flag\n: rows\n2 1\n\n3\n: columns\n  1\n  1 1\n  1\n  1 1\n: end\nmore words\n", flag},
		{"g colour", format.Olsak, "#D\n  0:   white\n  r:*  red  warm\n  1:@  #0000cc\n: rows\n1r 2\n: columns\n1r\n1\n1\n:\n", "1r 2a | 1r,1a,1a"},
		{"nin", format.Nin, "4 3\n2 1\n0\n3\n1\n1 1\n1\n1 1\n", flag},
		{"nin with a blank clue", format.Nin, "4 3\n2 1\n\n3\n1\n1 1\n1\n1 1\n", flag},
		{"mk", format.MK, "3 4\n2 1\n0\n3\n#\n1\n1 1\n1\n1 1\n", flag},
		{"cwd", format.CWD, "3\n4\n2 1\n0\n3\n\n1\n1 1\n1\n1 1\n", flag},
		{"cwd with a blank clue", format.CWD, "3\n4\n2 1\n\n3\n\n1\n1 1\n1\n1 1\n", flag},
		{"id", format.GameID, "4x3:1/1.1/1/1.1/2.1//3\n", flag},
		{"id with givens", format.GameID, "4x3:1/1.1/1/1.1/2.1//3,Abj\n2x2:2/1/2/1\n", flag + " | X?.?/????/???? ; " + twoByTwo},
		{"url", format.URL, "https://puzz.link/p?nonogram/4/3/1g111g1112h3g\n", flag},
		{"url that ends early", format.URL, "http://pzv.jp/p.html?nonogram/4/3/1g111g1112h3\n", flag},
		{"tournament", format.Tournament, "$1\n1\t1\n1\n1\n3\n\n1\n$2\n2\n1\n2\n1\n", "3,0,1 | 1 1,1,1 ; " + twoByTwo},
		{"pbm", format.PBM, "P1\n# a comment\n4 3\n1101 0000\n0 1 1 1\n", flag},
		{"raw pbm", format.PBM, "P4 4 3\n\xdf\x0f\x70P4 2 2\n\xc0\x80", flag + " ; " + twoByTwo},

		{"picture", format.Picture, "XX.X\n....\n.XXX\n", flag},
		{"picture with hashes", format.Picture, "# # . #\n. . . .\n. # # #\n", flag},
		{"picture of bits", format.Picture, "1101\n0000\n0111\n", flag},
		{"csv of bits", format.CSV, "1,1,0,1\n0,0,0,0\n0,1,1,1\n", flag},
		{"csv with blanks", format.CSV, "x,x,,x\n,,,\n,x,x,x\n", flag},
		{"csv with padding", format.CSV, "Flag;;;;\n;;;;\n;1;1;0;1\n;0;0;0;0\n;0;1;1;1\n;;;;\n", flag},
		{"csv with an index", format.CSV, ",0,1,2,3\n0,1,1,0,1\n1,0,0,0,0\n2,0,1,1,1\n", flag},
		{"csv below headings", format.CSV, "Flags,,,\n,,,\nBy Ann,,,\nx,x,,x\n,,,\n,x,x,x\n", flag},
		{"csv board", format.CSV, "\"1\",\"\",\"\",\"x\"\n,,,\n,,,11.0\n", corner},
		{"board", format.Board, " 1  .  .  x\n .  .  .  .\n .  .  . 11\n", corner},
		{"board from 0", format.Board, "0 . . #\n. . . .\n. . . 10\n", corner},
		{"board with zeros", format.Board, "[[1, 0, 0, x],\n [0, 0, 0, 0],\n [0, 0, 0, 11]]\n", corner},
		{"board on one line", format.Board, "[[1,0,0,x],[0,0,0,0],[0,0,0,11]]\n", corner},
		{"board of bracketed cells", format.Board, "[ 1][ .][ .][ x]\n[ .][ .][ .][ .]\n[ .][ .][ .][11]\n", corner},
		{"board with rules", format.Board, "+--+--+--+--+\n| 1|  |  | x|\n+--+--+--+--+\n|  |  |  |  |\n|  |  |  |11|\n+--+--+--+--+\n", corner},
		{"board with labels", format.Board, "  a b c d\n3 1 . . x\n2 . . . .\n1 . . . 11\n", corner},
		{"printed tour", format.Board, "Solution:\n1 4 7\n6 x 2\n3 8 5\n", "knight 1 4 7 / 6 x 2 / 3 8 5"},
		{"board without gaps", format.Board, "1..x\n....\n", "knight 1 . . x / . . . ."},
	}
}
