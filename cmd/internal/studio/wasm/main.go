//go:build js && wasm

// Wasm is the studio's Go code for the static site, where web/worker.js runs it.
package main

import (
	"bytes"
	"context"
	"syscall/js"

	"github.com/puzzlepress/puzzlepress/cmd/internal/studio/api"
)

func main() {
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(args[0].String(), args[1].String(), bytesOf(args[2])) // a callback must not block
		return nil
	}))
	select {}
}

func serve(job, contentType string, body []byte) {
	var page poster
	if files, err := api.Read(contentType, bytes.NewReader(body)); err != nil {
		api.Refuse(page, err)
	} else {
		api.Answer(context.Background(), page, job, files)
	}
	page.Write(nil)
}

// poster sends each line to the page. An empty one ends the answer.
type poster struct{}

func (poster) Write(line []byte) (int, error) {
	js.Global().Call("postMessage", string(line))
	return len(line), nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
