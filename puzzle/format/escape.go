package format

import (
	"fmt"
	"html"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unquote removes the quotes around a value. Those inside it stay, as webpbn exports them unescaped.
func unquote(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return text[1:last]
	}
	return text
}

// escapeEntities makes text fit between double quotes on one line.
func escapeEntities(text string) string {
	var escaped strings.Builder
	for i, r := range text {
		switch {
		case r == '"':
			escaped.WriteString("&quot;")
		case r == '&' && entityLength(text[i:]) > 0:
			escaped.WriteString("&amp;")
		case 0 < r && r < ' ':
			escaped.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		default:
			escaped.WriteRune(printable(r))
		}
	}
	return escaped.String()
}

// printable puts a space in the place of a character that has no spelling in the foreign formats.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
		return ' '
	}
	return r
}

// unescapeEntities replaces only whole entities, whereas HTML would also find one in "Tom&notes".
func unescapeEntities(text string) string {
	var plain strings.Builder
	for {
		start := strings.IndexByte(text, '&')
		if start < 0 && plain.Len() == 0 {
			return text
		} else if start < 0 {
			return plain.String() + text
		}
		end := start + max(entityLength(text[start:]), 1)
		plain.WriteString(text[:start])
		plain.WriteString(html.UnescapeString(text[start:end]))
		text = text[end:]
	}
}

// entityLength returns the length of the "&name;" that text starts with, or 0.
func entityLength(text string) int {
	const longest = 32
	end := strings.IndexAny(text[1:min(len(text), longest)], "; &") + 1
	if end < 2 || text[end] != ';' {
		return 0
	}
	return end + 1
}

// quoteString writes a string that is both JSON and YAML. It escapes what a
// terminal would act on, and U+FFFD, which we would take for a file in another encoding.
func quoteString(text string) string {
	quoted := append(make([]byte, 0, len(text)+2), '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case needsEscape(r):
			quoted = fmt.Appendf(quoted, `\u%04x`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, '"'))
}

func needsEscape(r rune) bool { return r == utf8.RuneError || r <= 0xFFFF && !unicode.IsPrint(r) }

// escapeXML makes text fit between tags.
func escapeXML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#13;").Replace(strings.Map(printable, text))
}
