// Package fonts supplies the built-in fonts that most jobs do without. A program links
// only those that it can reach. The studio's static site is built with the tag
// puzzlepress_lazy, links none, and fetches each when it is first wanted.
package fonts

// The fonts' file names on the static site.
const (
	emojiFile      = "pictures.ttf"
	italicFile     = "italic.ttf"
	boldItalicFile = "bold-italic.ttf"
	letteringFile  = "lettering.ttf"
)

// Files returns every font by its file name.
func Files() map[string][]byte {
	return map[string][]byte{emojiFile: Emoji(), italicFile: Italic(), boldItalicFile: BoldItalic(), letteringFile: Lettering()}
}
