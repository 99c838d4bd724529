package main

import (
	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
)

func boardFlag(into *string) cli.Flag {
	return textFlag("board", "a `FILE` with the board's shape: . for a square and x for a hole", into)
}

func endsFlags(into *press.Ends) []cli.Flag {
	return []cli.Flag{
		textFlag("start", "the first `SQUARE`: a1 (as in chess, bottom left) or ROW,COL (from 1, top left)", &into.Start),
		textFlag("end", "the last `SQUARE`", &into.End),
	}
}
