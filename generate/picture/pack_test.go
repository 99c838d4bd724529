package picture_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const icons = `{"prefix": "toy", "width": 4, "height": 2, "icons": {
	"red-fox": {"body": "<path d='M0 0h4v1H1v1H0z'/>"},
	"foxglove": {"body": "<path d='M0 0h4v1H1v1H0z'/>", "rotate": 1},
	"owl": {"body": "<path d='M0 0h4v1H1v1H0z'/>", "hFlip": true},
	"old": {"body": "", "hidden": true}}}`

func toyPack(t *testing.T) []picture.Source {
	t.Helper()
	sources, err := picture.Pack(fstest.MapFS{
		"p/icons.json":    {Data: []byte("\ufeff" + icons)},
		"p/info.json":     {Data: []byte(`{"name": "Toys", "author": {"name": "A Maker"}, "license": {"title": "CC BY 4.0", "spdx": "CC-BY-4.0"}}`)},
		"p/metadata.json": {Data: []byte(`{"categories": {"Animal / Wild": ["owl", "red-fox"]}}`)},
	}, "p/icons.json")
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func TestPackGivesCreditAndTurnsItsIcons(t *testing.T) {
	sources := toyPack(t)
	if want := (puzzle.Meta{Title: "Red fox", Picture: "toy:red-fox", Source: "Toys", Author: "A Maker", License: "CC-BY-4.0"}); len(sources) != 3 || sources[2].Metadata() != want {
		t.Fatalf("got %d icons, the last %+v", len(sources), sources[len(sources)-1].Metadata())
	}
	for i, want := range []string{"XX\n.X\n.X\n.X", "XXXX\n...X", "XXXX\nX..."} {
		if got := text(mustDraw(t, sources[i], side(4))); got != want {
			t.Errorf("%s is\n%s", sources[i].Name(), got)
		}
	}
}

func TestChooseGoesByWholeWords(t *testing.T) {
	sources := append(toyPack(t), picture.File("absent/arctic_fox_01.png"))
	for theme, want := range map[string]string{
		"fox": "toy:red-fox absent/arctic_fox_01.png", "Animals": "toy:owl toy:red-fox", "foxglove, red fox": "toy:foxglove toy:red-fox", "fo": "Animal / Wild",
	} {
		chosen, err := picture.Choose(sources, theme)
		var names []string
		for _, source := range chosen {
			names = append(names, source.Name())
		}
		if strings.Join(names, " ") != want && (err == nil || !strings.HasSuffix(err.Error(), want)) {
			t.Errorf("%s: got %v and %v", theme, names, err)
		}
	}
}

func TestTitlesAreTidy(t *testing.T) {
	for name, want := range map[string]string{
		"photos/red_fox_01.png": "Red fox", "redFox.svg.png": "Red fox", "RED FOX (2).JPG": "Red fox", "03-red%20fox copy.png": "Red fox",
		"red-fox-512x512@2x.png": "Red fox", "red-fox-svgrepo-com.svg": "Red fox", "apollo-11.png": "Apollo 11", "UFO.png": "UFO",
		"iPod.png": "IPod", "IMG_2041.jpg": "", "Screenshot 2026-01-05 at 10.00.png": "", "paris-1900.jpg": "Paris 1900",
	} {
		if got := picture.Bytes(name, nil).Metadata().Title; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAFileIsKnownByItsContent(t *testing.T) {
	id := func(name, data string) string { return picture.Bytes(name, []byte(data)).Metadata().Picture }
	if id("a.png", "one") != "sha256:7692c3ad3540bb80" || id("b.png", "one") != id("a.png", "one") || id("a.png", "two") == id("a.png", "one") {
		t.Errorf("got %s", id("a.png", "one"))
	}
}

func FuzzPack(f *testing.F) {
	f.Add([]byte(icons))
	f.Fuzz(func(t *testing.T, data []byte) {
		if sources, err := picture.Pack(fstest.MapFS{"p.json": {Data: data}}, "p.json"); err == nil {
			if d, err := sources[0].Draw(t.Context(), side(8)); err == nil {
				checkPromises(t, d, side(8))
			}
		}
	})
}
