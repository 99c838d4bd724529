//go:build puzzlepress_lazy && js

package fonts

import "syscall/js"

func Emoji() []byte      { return fetch(emojiFile) }
func Italic() []byte     { return fetch(italicFile) }
func BoldItalic() []byte { return fetch(boldItalicFile) }
func Lettering() []byte  { return fetch(letteringFile) }

// fetch calls the studio's worker.js. If that fails the worker ends, and the page says so and starts another.
func fetch(name string) []byte {
	array := js.Global().Call("fetchNow", name)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
