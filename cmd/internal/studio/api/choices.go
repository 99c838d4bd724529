package api

import (
	"context"
	"strings"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

type choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// labels name the choices that do not name themselves.
var labels = map[string]string{
	section.UsualTheme: "Anything", section.AbstractTheme: "Abstract shapes", "small": "Small, simple things", "children": "Things for children",
	"en-GB": "English (UK)", "en-US": "English (US)", "de": "Deutsch", "fr": "Français", "es": "Español",
	"letter": "US Letter", "legal": "US Legal",
	"yaml": "Puzzlepress (.yaml)", "json": "JSON (.json)", "xml": "webpbn (.xml)", "g": "Olšák (.g)", "id": "Tatham game ID", "url": "puzz.link address",
	"non": ".non", "nin": ".nin", "mk": ".mk", "cwd": ".cwd", "pbm": "Netpbm (.pbm)", "csv": "Spreadsheet (.csv)",
	"picture": "Picture as text", "board": "Knight's board as text", "clues": "Clues as text", "moves": "Knight's moves as text",
	"pixels": "PNG, a pixel to a cell", "png": "Empty grid to print (.png)", "svg": "Empty grid to print (.svg)", "pdf": "Empty grid to print (.pdf)",
}

func labelled[Value ~string](values ...Value) (choices []choice) {
	for _, value := range values {
		label, known := labels[string(value)]
		if !known {
			label = strings.ToUpper(string(value[:1])) + string(value[1:])
		}
		choices = append(choices, choice{string(value), label})
	}
	return choices
}

// choices returns what the pages' lists offer.
func choices(context.Context, press.Press, struct{}) (map[string][]choice, error) {
	themes := []string{section.UsualTheme}
	for _, tag := range library.Tags() {
		if tag != section.UsualTheme {
			themes = append(themes, tag)
		}
	}
	var pictures, trims []choice
	for _, entry := range library.Entries() {
		pictures = append(pictures, choice{Value: entry.Title})
	}
	for _, trim := range []string{"8.5x11", "8x10", "8.27x11.69", "8.5x8.5", "7.5x9.25", "7x10", "6x9", "5.5x8.5", "5x8"} {
		trims = append(trims, choice{trim + "in", strings.Replace(trim, "x", " × ", 1) + " in"})
	}
	return map[string][]choice{
		"themes": labelled(append(themes, section.AbstractTheme)...), "pictures": pictures, "trims": trims,
		"languages": labelled(render.Languages()...), "papers": labelled("a4", "letter", "a5", "a3", "legal"),
		"formats": append(labelled(format.All()...), labelled(render.PNG, render.SVG, render.PDF)...),
	}, nil
}
