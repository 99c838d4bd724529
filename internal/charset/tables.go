//go:build !puzzlepress_lazy

package charset

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"
)

// Decoder returns the decoder for a label of the WHATWG Encoding Standard, or nil.
func Decoder(label string) transform.Transformer {
	named, err := htmlindex.Get(label)
	if err != nil {
		return nil
	}
	return named.NewDecoder()
}
