package press

import (
	"cmp"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// roomOn returns how many comfortable cells a sheet holds inside its margins and under its rules.
func roomOn(paper render.Paper, largePrint bool) section.Room {
	const mm = 25.4 / 72
	width, height := cmp.Or(paper.Width*mm, 210), cmp.Or(paper.Height*mm, 297)
	cell, heading := 5.0, 80.0
	if largePrint {
		cell, heading = 7.2, 110
	}
	return section.Room{Across: max(int((width-22)/cell), 1), Down: max(int((height-heading)/cell), 1)}
}

// checkSize refuses a section whose size cannot fit the paper, before any puzzle is made.
func checkSize(s format.Section, paper render.Paper) error {
	parts := []format.Section{s}
	if s.Kind == format.Mixed {
		parts = section.Parts(s)
	}
	for _, part := range parts {
		if part.Largest > 0 {
			part = section.AtSize(part, part.Largest)
		}
		width := part.Width
		if part.OneNumber && part.Image+part.Text+part.Names != "" && part.Mural == (format.Mural{}) {
			width = 1 // the shorter side is not known yet
		}
		if err := render.CheckSize(part.Kind, width, part.Height, paper); width > 0 && err != nil {
			return s.ErrorAt("size", err)
		}
	}
	return nil
}
