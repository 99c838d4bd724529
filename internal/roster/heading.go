package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The headings of name columns in the built-in languages, as [headingKey] spells them.
var (
	firstNames = strings.Fields("first firstname firstnames givenname forename forenames preferredname preferredfirstname nickname vorname vornamen rufname prenom prenoms nombre nombres")
	lastNames  = strings.Fields("last lastname surname familyname nachname familienname nomdefamille apellido apellidos primerapellido")
	wholeNames = strings.Fields("name names fullname displayname student students pupil pupils learner learners namen schuler schulerin nom noms nomcomplet nomprenom eleve eleves alumno alumnos alumna estudiante nombrecompleto nombreyapellidos")
	// A heading may start with whose name it is.
	owners = strings.Fields("student pupil child learner legal s")
)

// headingKey makes "firstname" of "Student's First_Name:", and "prenom" of "Prénom".
func headingKey(cell string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(cell))
	parts := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for len(parts) > 1 && slices.Contains(owners, parts[0]) {
		parts = parts[1:]
	}
	return strings.Join(parts, "")
}

// headed returns the columns that a row is the heading of, or nil if it is none.
func headed(row row) *columns {
	find := func(keys []string) []int {
		if i := slices.IndexFunc(row.cells, func(cell string) bool { return slices.Contains(keys, headingKey(cell)) }); i >= 0 {
			return []int{i}
		}
		return nil
	}
	c := &columns{first: find(firstNames), last: find(lastNames), whole: find(wholeNames)}
	if c.first == nil && c.whole == nil {
		return nil
	}
	if c.first == nil && c.last != nil { // beside Surname, Name is the first name
		c.first, c.whole = c.whole, nil
	}
	return c
}

// cutHeading returns the columns that the heading names, or nil, and the rows below it.
func cutHeading(rows []row) (where *columns, rest []row) {
	const deepest = 10 // under a title and the like
	var heading row
	rest = rows
	for i, row := range rows[:min(len(rows), deepest)] {
		if c := headed(row); c != nil && len(row.filled()) > len(heading.filled()) {
			where, heading, rest = c, row, rows[i+1:]
		}
	}
	// Lists that were joined repeat their heading.
	rest = slices.DeleteFunc(rest, func(row row) bool { return slices.Equal(row.cells, heading.cells) })
	if len(heading.cells) == 1 && widthOf(rest) > 1 {
		return nil, rest // it stands over the whole table, and names no column
	}
	return where, rest
}
