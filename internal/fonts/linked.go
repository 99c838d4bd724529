//go:build !puzzlepress_lazy

package fonts

import (
	noto "eliasnaur.com/font/noto/emoji/color"
	"eliasnaur.com/font/roboto/robotobolditalic"
	"eliasnaur.com/font/roboto/robotoitalic"
	"golang.org/x/image/font/gofont/gobold"
)

// Emoji returns Noto Color Emoji, 10 MB, from which most built-in pictures are drawn.
func Emoji() []byte { return noto.TTF }

// Italic returns the pages' italic.
func Italic() []byte { return robotoitalic.TTF }

// BoldItalic returns the pages' bold italic.
func BoldItalic() []byte { return robotobolditalic.TTF }

// Lettering returns Go Bold, for the larger letters of a hidden word.
func Lettering() []byte { return gobold.TTF }
