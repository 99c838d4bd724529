package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// credits names a puzzle on its way out, since a bare drawing has no place for that.
type credits struct{ title, author string }

func (c *credits) flags() []cli.Flag {
	return []cli.Flag{
		textFlag("title", "give each puzzle this `TITLE`", &c.title),
		textFlag("author", "give each puzzle this author's `NAME`", &c.author),
	}
}

func (c credits) apply(p puzzle.Puzzle) puzzle.Puzzle {
	meta := p.Metadata()
	meta.Title, meta.Author = cmp.Or(c.title, meta.Title), cmp.Or(c.author, meta.Author)
	return p.WithMetadata(meta)
}
