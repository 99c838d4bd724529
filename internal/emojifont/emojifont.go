// Package emojifont supplies Noto Color Emoji, from which most built-in pictures are drawn.
//
// The font is 10 MB. A build with the tag puzzlepress_lazy leaves it out, and
// sets [Load] to fetch it when it is first wanted.
package emojifont

import "errors"

// Load returns the font file. Set it before any picture is drawn. After an error it is called again.
var Load = func() ([]byte, error) { return nil, errors.New("this build has no emoji font") }
