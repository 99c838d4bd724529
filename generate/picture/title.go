package picture

import (
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Cameras, editors and download sites add these to a name. They are matched once its words are apart.
var clutter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` +
		`^(img|dsc[nf]?|pxl|p|image|photo|screen ?shot|whatsapp image|untitled) ?\d{3}.*|` + // says nothing
		`^(0\d+|\d+px|icons8) |` +
		`( (\(\d+\)|copy( \d+)?|final|scaled|edited|clipart|svgrepo com|unsplash|v\d+|@\dx|\d{2,}x\d{2,}|\d+px|0\d+|\d{5,}( \d+)?))+$`)
})

// titleOf makes "Red fox" of "photos/red_fox_01.png". A name that says nothing, such as IMG_2041.jpg, gives no title.
func titleOf(name string) string {
	isFile := IsPicturePath(name)
	for ; IsPicturePath(name); name = strings.TrimSuffix(name, filepath.Ext(name)) {
		name = filepath.Base(name)
	}
	if !isFile {
		return sentence(name)
	}
	if plain, err := url.PathUnescape(name); err == nil && !strings.ContainsFunc(plain, unicode.IsControl) {
		name = strings.ToValidUTF8(plain, "")
	}
	name = strings.NewReplacer("@", " @", "(", " (").Replace(name)
	if isOneWord := !strings.ContainsAny(name, " _-"); isOneWord {
		name = splitCamelCase(name)
	}
	name = clutter().ReplaceAllString(sentence(name), "")
	if len(name) > 4 && name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	return sentence(name)
}

// splitCamelCase makes "red fox" of "redFox", but leaves "iPod" and "McCoy" alone.
func splitCamelCase(name string) string {
	var words []rune
	run := 0
	for _, r := range name {
		if unicode.IsUpper(r) && run >= 3 && unicode.IsLower(words[len(words)-1]) {
			words, r, run = append(words, ' '), unicode.ToLower(r), 0
		}
		words, run = append(words, r), run+1
	}
	return string(words)
}

// sentence puts spaces between the words of a name, and a capital at its start.
func sentence(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) })
	title := []rune(strings.Join(words, " "))
	if len(title) > 0 {
		title[0] = unicode.ToTitle(title[0])
	}
	return string(title)
}
