package picture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/svg"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// pack is an icon set in Iconify's JSON.
type pack struct {
	icon       // what each icon has unless it says otherwise
	Prefix     string
	Icons      map[string]icon
	Categories map[string][]string
	Info       struct {
		Prefix, Name string
		Author       struct{ Name string }
		License      struct{ Title, SPDX string }
	}
}

type icon struct {
	Body                     string
	Left, Top, Width, Height *float64
	Rotate                   int // quarter turns
	HFlip, VFlip, Hidden     bool
}

// Pack returns the icons of an Iconify pack, in the order of their names. Each has the id
// PREFIX:NAME, and the pack's name, author and licence as its credit. A pack from npm keeps
// those in info.json and its categories in metadata.json, which are read if they lie beside it.
func Pack(files fs.FS, path string) ([]Source, error) {
	var p pack
	if err := readJSON(files, path, &p); err != nil {
		return nil, err
	}
	if len(p.Icons) == 0 {
		return nil, errors.New(`the file is not an Iconify pack, since it has no "icons": in a pack from npm, name icons.json`)
	}
	if err := p.readBeside(files, filepath.Dir(path)); err != nil {
		return nil, err
	}
	tags := map[string][]string{}
	for category, names := range p.Categories {
		for _, name := range names {
			tags[name] = append(tags[name], category)
		}
	}
	prefix := cmp.Or(p.Prefix, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	var sources []Source
	for _, name := range slices.Sorted(maps.Keys(p.Icons)) {
		if p.Icons[name].Hidden { // withdrawn by its maker
			continue
		}
		meta := puzzle.Meta{
			Title: sentence(name), Picture: prefix + ":" + name,
			Source: cmp.Or(p.Info.Name, prefix), Author: p.Info.Author.Name, License: cmp.Or(p.Info.License.SPDX, p.Info.License.Title),
		}
		sources = append(sources, &imageSource{
			name: meta.Picture, tags: tags[name], isIcon: true, meta: func() puzzle.Meta { return meta },
			load: func(crop image.Rectangle) (image.Image, error) {
				return svg.Draw(p.document(p.Icons[name]), svgSide, crop)
			},
		})
	}
	if len(sources) == 0 {
		return nil, errors.New("every icon of the pack is hidden")
	}
	return sources, nil
}

// readBeside fills in what the pack lacks from the files in its folder, if they are about the same pack.
func (p *pack) readBeside(files fs.FS, dir string) error {
	if p.Info.Name != "" {
		return nil
	}
	read := func(name string, into any) error {
		if err := readJSON(files, filepath.ToSlash(filepath.Join(dir, name)), into); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	var beside pack
	if err := cmp.Or(read("info.json", &beside.Info), read("metadata.json", &beside)); err != nil {
		return err
	}
	if cmp.Or(beside.Info.Prefix, p.Prefix) == p.Prefix {
		p.Info = cmp.Or(beside.Info, p.Info)
		if p.Categories == nil {
			p.Categories = beside.Categories
		}
	}
	return nil
}

func readJSON(files fs.FS, path string, into any) error {
	data, err := readFile(files, path)
	if err != nil {
		return folder.Cause(err)
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), into); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("%q cannot be of the type %s", wrong.Field, wrong.Value)
		}
		return fmt.Errorf("the file is not an Iconify pack (%w): download it again", err)
	}
	return nil
}

// document returns an icon as an SVG file.
func (p *pack) document(i icon) []byte {
	left, top := *cmp.Or(i.Left, p.Left, new(0.0)), *cmp.Or(i.Top, p.Top, new(0.0))
	width, height := *cmp.Or(i.Width, p.Width, new(16.0)), *cmp.Or(i.Height, p.Height, new(16.0))
	sense := map[bool]int{false: 1, true: -1}
	turn := fmt.Sprintf("rotate(%d) scale(%d %d) translate(%g %g)", 90*(i.Rotate%4), sense[i.HFlip], sense[i.VFlip], -left-width/2, -top-height/2)
	if i.Rotate%2 != 0 {
		width, height = height, width
	}
	return fmt.Appendf(nil, `<svg viewBox="%g %g %g %g"><g transform="%s">%s</g></svg>`, -width/2, -height/2, width, height, turn, i.Body)
}

// Choose returns the pictures that a theme names, or several themes with commas between. A theme
// is a word or a phrase of their titles, or of their categories in a [Pack].
func Choose(pictures []Source, theme string) ([]Source, error) {
	chosen := make([]bool, len(pictures))
	for name := range strings.SplitSeq(theme, ",") {
		wanted, found := keywords(name), strings.TrimSpace(name) == ""
		for i, source := range pictures {
			if name == "any" || slices.ContainsFunc(labelsOf(source), func(label string) bool { return label != "" && strings.Contains(keywords(label), wanted) }) {
				chosen[i], found = true, true
			}
		}
		if !found {
			return nil, noSuchTheme(pictures, strings.TrimSpace(name))
		}
	}
	var kept []Source
	for i, source := range pictures {
		if chosen[i] {
			kept = append(kept, source)
		}
	}
	if kept == nil {
		return nil, noSuchTheme(pictures, theme)
	}
	return kept, nil
}

// labelsOf returns a picture's title and then its categories, without opening its file.
func labelsOf(source Source) []string {
	if s, isImage := source.(*imageSource); isImage {
		if s.isIcon {
			return append([]string{s.meta().Title}, s.tags...)
		}
		return []string{titleOf(s.name)}
	}
	return []string{source.Metadata().Title}
}

// keywords returns the words of a label in lower case and without a plural's s, with a space on either side of each.
func keywords(label string) string {
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return strings.ReplaceAll(" "+strings.Join(words, " ")+" ", "s ", " ")
}

func noSuchTheme(pictures []Source, name string) error {
	var categories []string
	for _, source := range pictures {
		categories = append(categories, labelsOf(source)[1:]...)
	}
	if slices.Sort(categories); len(categories) > 0 {
		return fmt.Errorf("no picture has %q in its title or category: use a word of a title, or one of %s", name, strings.Join(slices.Compact(categories), ", "))
	}
	return fmt.Errorf("no picture has %q in its title: use a word of a file's or an icon's name", name)
}
