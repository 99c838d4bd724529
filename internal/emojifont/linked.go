//go:build !puzzlepress_lazy

package emojifont

import noto "eliasnaur.com/font/noto/emoji/color"

func init() { Load = func() ([]byte, error) { return noto.TTF, nil } }
