package render

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// ISBN is a book's number as it is printed, with its hyphens. [ParseISBN] checks it.
type ISBN string

// ParseISBN reads an ISBN of thirteen digits, with or without hyphens and the
// word ISBN. The error for a wrong check digit does not give the right one, since any digit may be the mistake.
func ParseISBN(text string) (ISBN, error) {
	parts := regexp.MustCompile(`(?i)^\s*(?:ISBN(?:-13)?:?)?\s*([\dX][\dX\s\pZ\p{Pd}]*)$`).FindStringSubmatch(text)
	if parts == nil {
		return "", fmt.Errorf("%q is not an ISBN: write its 13 digits, as in 979-8-12345-678-1", text)
	}
	isbn := ISBN(strings.Join(regexp.MustCompile(`[\dXx]+`).FindAllString(parts[1], -1), "-"))
	digits, sum := isbn.digits(), 0
	if len(digits) == 10 {
		return "", fmt.Errorf("%s is an ISBN of the old kind, with 10 digits: use the one of 13 that starts with 978", isbn)
	}
	if !regexp.MustCompile(`^97[89]\d{10}$`).MatchString(digits) {
		return "", fmt.Errorf("%s is not an ISBN, which has 13 digits and starts with 978 or 979", isbn)
	}
	for i, digit := range digits {
		sum += int(digit-'0') * (1 + 2*(i%2))
	}
	if sum%10 != 0 {
		return "", fmt.Errorf("the check digit of ISBN %s is wrong, so a digit is mistyped: copy the number again", isbn)
	}
	return isbn, nil
}

func (i ISBN) validate() error {
	if parsed, err := ParseISBN(string(i)); i != "" && parsed != i {
		return cmp.Or(err, fmt.Errorf("write the ISBN as %s", parsed))
	}
	return nil
}

func (i ISBN) digits() string { return strings.ReplaceAll(string(i), "-", "") }
