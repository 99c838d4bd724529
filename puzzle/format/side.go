package format

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// side is what a heading or a key says that its list holds.
type side struct {
	key     string // "rows", "columns", or "" for neither
	inDoubt bool   // programs differ: "horizontal" clues may be those of the rows, or those that stand in a row at the top
}

// sideName has a group for each of sides. Words such as "clues" may stand around the name, as in rowHints or "clues for the columns".
var sideName = sync.OnceValue(func() *regexp.Regexp {
	const (
		rows        = `(rows?|lefts?|sides?|lines?|zeilen|lignes?|filas?|riga|righe|linhas?|rij|rijen|wiersze|строки|行)`
		columns     = `(columns?|cols?|tops?|upper|spalten|colonnes?|columnas?|colonna|colunas?|kolom|kolommen|kolumny|столбцы|列)`
		horizontals = `(horizontals?|horiz|hor|h|across|y)`
		verticals   = `(verticals?|verts?|vers?|v|downs?|x)`
		filler      = `(?:(?:clue|hint|constraint|number|num|rule|run|block|group|segment|count|value|header|data|list|key|sum)s?|forthe|for|of)*`
	)
	return regexp.MustCompile(`^` + filler + `(?:` + rows + `|` + columns + `|` + horizontals + `|` + verticals + `)` + filler + `$`)
})

var sides = []side{{"rows", false}, {"columns", false}, {"rows", true}, {"columns", true}}

// sideOf reads a name in any spelling: colClues, col_clues and "Column hints" are alike.
func sideOf(name string) side {
	const longest = 40
	name = bareName(name)
	if len(name) < longest {
		if match := sideName().FindStringSubmatch(name); match != nil {
			return sides[slices.IndexFunc(match[1:], func(group string) bool { return group != "" })]
		}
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
