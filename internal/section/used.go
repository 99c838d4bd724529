package section

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Used holds the puzzles and pictures that must not come again. The zero value is empty, and so is nil.
type Used struct {
	Parent *Used // holds more of them

	puzzles map[puzzle.Fingerprint]bool
	// pictures is by [pictureKey], since at another size a picture has another fingerprint. The
	// library draws none of them. The user's own are left out only if true here, so
	// that two sections may name one folder.
	pictures map[string]bool
}

// Add records a puzzle that has just been made.
func (u *Used) Add(p puzzle.Puzzle) { u.add(p, false) }

// Avoid records a puzzle whose picture must not come again, even if it is named.
func (u *Used) Avoid(p puzzle.Puzzle) { u.add(p, true) }

func (u *Used) add(p puzzle.Puzzle, always bool) {
	if u.puzzles == nil {
		u.puzzles, u.pictures = map[puzzle.Fingerprint]bool{}, map[string]bool{}
	}
	u.puzzles[p.Fingerprint()] = true
	meta := p.Metadata()
	for _, id := range append(strings.Fields(meta.Replaces), meta.Picture, standInID(meta)) {
		key := pictureKey(id)
		u.pictures[key] = always || u.pictures[key]
	}
	delete(u.pictures, "")
}

// pictureKey is the title of a library picture, in which "Little snail" counts as "Snail", and the id of any other.
func pictureKey(id string) string {
	if id == "" {
		return ""
	}
	return strings.TrimPrefix(strings.ToLower(cmp.Or(libraryTitles()[id], id)), "little ")
}

var libraryTitles = sync.OnceValue(func() map[string]string {
	titles := map[string]string{}
	for _, e := range library.Entries() {
		titles[e.ID] = e.Title
	}
	return titles
})

// onceEach returns the first library picture of each key that is not in seen, and adds it to seen.
func onceEach(pictures []picture.Source, seen map[string]bool) []picture.Source {
	var first []picture.Source
	for _, p := range pictures {
		if key := pictureKey(p.Metadata().Picture); !seen[key] {
			first, seen[key] = append(first, p), true
		}
	}
	return first
}

// standInID identifies a library picture in a file from before there were ids. For any other it is "".
func standInID(meta puzzle.Meta) string {
	if meta.Source != "Noto Color Emoji" {
		return ""
	}
	return meta.Title
}

// Has reports whether a puzzle, or its mirror image, has been recorded.
func (u *Used) Has(f puzzle.Fingerprint) bool { return u != nil && (u.puzzles[f] || u.Parent.Has(f)) }

// Repeats reports whether a puzzle, or the picture that it was made from, has been recorded.
func (u *Used) Repeats(p puzzle.Puzzle) bool {
	return u.Has(p.Fingerprint()) || u.hasPicture(p.Metadata(), false)
}

func (u *Used) hasPicture(meta puzzle.Meta, named bool) bool {
	if u == nil {
		return false
	}
	for _, id := range [...]string{meta.Picture, standInID(meta)} {
		if always, known := u.pictures[pictureKey(id)]; always || known && !named {
			return true
		}
	}
	return u.Parent.hasPicture(meta, named)
}

// leaveOut returns the pictures that may still be drawn. They are named if the user chose each.
func (u *Used) leaveOut(pictures []picture.Source, named bool) []picture.Source {
	if u == nil {
		return pictures
	}
	return slices.DeleteFunc(slices.Clone(pictures), func(p picture.Source) bool { return u.hasPicture(p.Metadata(), named) })
}

// Over returns what u holds, and parent too. Neither is copied.
func (u *Used) Over(parent *Used) *Used {
	if u == nil {
		return parent
	}
	return &Used{Parent: parent, puzzles: u.puzzles, pictures: u.pictures}
}

// ReadAvoided reads the files that an avoid key names. It returns nil if there are none.
func (env Env) ReadAvoided(paths []string) (*Used, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	avoided := &Used{}
	for e := range env.Gather(paths, Reading{}).Entries() {
		if e.Err != nil {
			return nil, e.Err
		}
		avoided.Avoid(e.Puzzle)
	}
	return avoided, nil
}
