package section

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path/filepath"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// NonogramOptions returns what a section says of its nonograms, apart from their pictures and their batch.
func NonogramOptions(s format.Section) generate.NonogramOptions {
	return generate.NonogramOptions{
		Width: s.Width, Height: s.Height, Exact: s.Width > 0 && !s.OneNumber,
		Difficulty: s.Difficulty, Density: s.Density, Colors: s.Colors, Repair: generate.RepairMode(s.Repair),
		Look: picture.Look(s.Look), Crop: s.Crop, Background: s.Background,
	}
}

func (p *Plan) planNonograms(env Env) (err error) {
	o := NonogramOptions(p.Section)
	switch {
	case p.Image != "":
		if o.Pictures, err = env.Pictures(p.Section); err != nil {
			return err
		}
		// Nobody wants just the first few of a pack, in the order of the alphabet.
		o.Shuffle = env.packAt(p.Image) != "" && (p.counted || ForClass(p.Section))
		p.Count = cmp.Or(p.Count, len(o.Pictures))
	case p.Crop != image.Rectangle{}:
		return p.ErrorAt("crop", errors.New("a crop is a part of your own picture: add an image"))
	case p.Background.A > 0:
		return p.ErrorAt("background", errors.New("a background is a colour of your own picture: add an image"))
	case p.Text != "":
		o.Pictures = []picture.Source{env.Room.text(p.Text)}
	case p.Theme != "" && p.Theme != AbstractTheme:
		o.Shuffle = true
		room := picture.Options{Width: p.Width * max(p.Mural.Columns, 1), Height: p.Height * max(p.Mural.Rows, 1), Colors: p.Colors}
		if o.Pictures, o.Reserve, err = library.Suited(p.Theme, room); err != nil {
			return p.ErrorAt("theme", err)
		}
		seen := map[string]bool{}
		o.Pictures, o.Reserve = onceEach(o.Pictures, seen), onceEach(o.Reserve, seen)
	}
	if isAuto := cmp.Or(o.Look, picture.LookAuto) == picture.LookAuto; !isAuto && (p.Colors > 1 || p.Image == "" && !o.Shuffle) {
		env.WarnAt(p.Section, "look", words.New("picture.look").String())
	}
	p.Count = max(p.Count, 1)
	o.Count, p.nonograms = p.Count, &o
	return p.blame(o.Validate())
}

// warnOfTheme says how many puzzles must take a picture that does not suit their size, and at which size none would.
func (env Env) warnOfTheme(p *Plan, o generate.NonogramOptions, used *Used) {
	lack := p.Count - len(o.Pictures)
	if lack <= 0 || lack > len(o.Reserve) { // too few in all is an error, and not a warning
		return
	}
	warning, asked, least := words.New("warn.few-pictures"), cmp.Or(p.Width, picture.DefaultSide), math.MaxInt
	for _, side := range []int{5, 7, 10, 15, 20, 25, 30, 35, 40, 45} {
		suited, _, _ := library.Suited(p.Theme, picture.Options{Width: side, Colors: p.Colors})
		if apart := max(side-asked, asked-side); apart <= least && len(used.leaveOut(suited, false)) >= p.Count {
			warning, least = words.New("warn.other-size").Int("side", side), apart
		}
	}
	env.WarnAt(p.Section, "count", warning.Int("count", lack).String())
}

// Pictures returns the section's image: one picture, or those of a folder or a pack, among which its theme chooses.
func (env Env) Pictures(s format.Section) ([]picture.Source, error) {
	sources, err := env.readPictures(s)
	if err != nil {
		return nil, s.ErrorAt("image", fmt.Errorf("%s: %w", env.Files.Path(s.Image), err))
	}
	if s.Theme != "" {
		if sources, err = picture.Choose(sources, s.Theme); err != nil {
			return nil, s.ErrorAt("theme", fmt.Errorf("%s: %w", env.Files.Path(s.Image), err))
		}
	}
	return sources, nil
}

func (env Env) readPictures(s format.Section) ([]picture.Source, error) {
	if env.Files.IsStdin(s.Image) {
		source, err := picture.Read(s.Image, env.Files.Stdin)
		return []picture.Source{source}, err
	}
	pack := env.packAt(s.Image)
	paths, err := env.Find(cmp.Or(pack, s.Image), "pictures", picture.IsPicturePath)
	if err != nil {
		return nil, err
	}
	if pack != "" {
		icons, err := picture.Pack(env.Files, paths[0])
		if err == nil && icons[0].Metadata().License == "" {
			env.WarnAt(s, "image", words.New("picture.no-licence").Text("file", paths[0]).String())
		}
		return icons, err
	}
	sources := make([]picture.Source, len(paths))
	for i, path := range paths {
		sources[i] = picture.FileIn(env.Files, path)
	}
	return sources, nil
}

// packAt returns the Iconify pack that a typed path stands for, or "". A pack from npm is a folder.
func (env Env) packAt(typed string) string {
	if strings.EqualFold(filepath.Ext(typed), ".json") {
		return typed
	}
	within := filepath.Join(typed, "icons.json")
	if _, err := fs.Stat(env.Files, env.Files.Path(within)); err == nil {
		return within
	}
	return ""
}
