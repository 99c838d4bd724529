//go:build puzzlepress_lazy && js

package charset

import (
	"syscall/js"

	"golang.org/x/text/transform"
)

// Decoder uses the browser's decoders for the studio's static site, where Go's tables would be a tenth of the download.
func Decoder(label string) transform.Transformer {
	decoder := js.Global().Call("decoderFor", label)
	if decoder.IsUndefined() {
		return nil
	}
	return browserDecoder{decoder: decoder}
}

type browserDecoder struct {
	transform.NopResetter
	decoder js.Value
}

func (b browserDecoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const growth, pending = 3, 4 // UTF-8 bytes for one byte, and bytes that the decoder may be holding
	if read = min(len(src), len(dst)/growth-pending); read < len(src) {
		if err = transform.ErrShortDst; read <= 0 {
			return 0, 0, err
		}
	}
	bytes := js.Global().Get("Uint8Array").New(read)
	js.CopyBytesToJS(bytes, src)
	return copy(dst, b.decoder.Invoke(bytes, atEOF && err == nil).String()), read, err
}
