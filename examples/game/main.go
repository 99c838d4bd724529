//go:build js && wasm

// Game gives a web page one function, hint(puzzle, marks). Both are text: a puzzle
// file in any format, and the player's grid. It returns a line of JSON.
package main

import (
	"context"
	"encoding/json"
	"strings"
	"syscall/js"
	"time"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/solve"
)

// answer counts rows and columns from 0, as the library does.
type answer struct {
	Mistakes []puzzle.Square    `json:"mistakes,omitempty"`
	Text     string             `json:"text,omitempty"`
	Placed   []puzzle.Placement `json:"placed,omitempty"`
	Solved   bool               `json:"solved,omitempty"`
	Error    string             `json:"error,omitempty"`
}

func main() {
	js.Global().Set("hint", js.FuncOf(func(_ js.Value, args []js.Value) any {
		a, err := hint(args[0].String(), args[1].String())
		if err != nil {
			a.Error = err.Error()
		}
		text, _ := json.Marshal(a)
		return string(text)
	}))
	select {}
}

func hint(file, marks string) (answer, error) {
	puzzles, err := format.ReadAll(strings.NewReader(file), format.ReadOptions{})
	if err != nil {
		return answer{}, err
	}
	state, err := format.ReadState(strings.NewReader(marks), "marks", puzzles[0])
	if err != nil {
		return answer{}, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	advice, err := solve.Hint(ctx, puzzles[0], state)
	a := answer{Mistakes: advice.Mistakes, Solved: advice.Solved}
	if advice.Step != nil {
		a.Text, a.Placed = advice.Step.Text, advice.Step.Placed
	}
	return a, err
}
