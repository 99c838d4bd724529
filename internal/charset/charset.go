// Package charset decodes the encoding that an XML file declares.
package charset

import (
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// NewReader is a CharsetReader for package xml.
func NewReader(label string, r io.Reader) (io.Reader, error) {
	decoder := Decoder(label)
	if decoder == nil {
		return nil, fmt.Errorf("the encoding %q is unknown: save the file as UTF-8", label)
	}
	return transform.NewReader(r, decoder), nil
}
