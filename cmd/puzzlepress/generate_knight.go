package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func (p *program) knightCommand() *cli.Command {
	k := &generator{program: p, request: format.Section{Kind: puzzle.KindKnight}}
	o := &k.request
	return &cli.Command{
		Name:  "knight",
		Usage: "make knight's tours with some of the steps given",
		Description: describe("The puzzles need no guessing, unless they are expert or minimal.",
			"generate knight --size 6 --difficulty easy", "generate knight --closed --symmetric --count 5 -o knights.yaml",
			`generate knight --message "Look before you leap, Sam" -o saying.png`),
		Flags: slices.Concat([]cli.Flag{
			sizesFlag("the board's `WIDTHxHEIGHT`, or the side of a square, up to 12 (default: 8); or the room for a picture (16)", o),
			boardFlag(&o.Board), fromFlag(&k.reading), transposeFlag(&k.reading), difficultyFlag(&o.Difficulty),
			textFlag("image", "give the board the shape of the picture in `FILE`, or of each in a folder", &o.Image),
			textFlag("theme", "give each board the shape of a built-in picture of a `THEME`, tag or title", &o.Theme),
			switchFlag("closed", "the last square is a move from the first", &o.Closed),
			switchFlag("minimal", "remove every given that uniqueness allows, whatever the grade becomes", &o.Minimal),
			switchFlag("symmetric", "give steps in a symmetric pattern", &o.Symmetric),
			textFlag("message", "spell `TEXT` along the tour, a letter to a square, or a syllable if split with |", &o.Message),
		}, k.flags()),
		Before: noOperands,
		Action: k.run,
	}
}
