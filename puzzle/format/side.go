package format

import (
	"strings"
	"unicode"
)

// side is what a heading or a key says that its list holds.
type side struct {
	key     string // "rows", "columns", or "" for neither
	inDoubt bool   // programs differ: "horizontal" clues may be those of the rows, or those that stand in a row at the top
}

var sideNames = []struct {
	side
	names string
}{
	{side{key: "rows"}, " row left side line zeilen ligne fila riga righe linha rij rijen wiersze строки 行 "},
	{side{key: "columns"}, " column col top upper spalten colonne columna colonna coluna kolom kolommen kolumny столбцы 列 "},
	{side{"rows", true}, " horizontal hor horiz h across y "},
	{side{"columns", true}, " vertical ver vert v down x "},
}

// clueWords may stand before or after the name of a side, as in rowHints or "clues for the columns".
var clueWords = []string{"clue", "hint", "constraint", "number", "num", "rule", "run", "block", "group", "segment", "count", "value", "header", "data", "list", "key", "sum", "forthe", "for", "of"}

// sideOf reads a name in any spelling: colClues, col_clues and "Column hints" are alike.
func sideOf(name string) side {
	name = bareName(name)
	for trimmed := true; trimmed && len(name) < 40; {
		for _, s := range sideNames {
			if strings.Contains(s.names, " "+name+" ") || len(name) > 3 && strings.Contains(s.names, " "+strings.TrimSuffix(name, "s")+" ") {
				return s.side
			}
		}
		before := name
		for _, word := range clueWords {
			if name == before {
				name = strings.TrimPrefix(strings.TrimSuffix(strings.TrimSuffix(name, word+"s"), word), word+"s")
			}
			if name == before {
				name = strings.TrimPrefix(name, word)
			}
		}
		trimmed = name != before
	}
	return side{}
}

// bareName keeps only the letters and digits, in lower case.
func bareName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
