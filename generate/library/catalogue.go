package library

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate/picture"
)

// entry is an emoji, or a small picture.
type entry struct {
	Entry
	smallest int // the least side at which it reads in black and white

	character rune
	weight    float64 // at which an emoji looks best in black and white

	rows []string // of a small picture
}

func (e *entry) source() picture.Source {
	if e.rows != nil {
		return small{e}
	}
	return &emoji{entry: e}
}

// The tests check the form of both lists.
var (
	//go:embed catalogue.txt
	emojiText string
	//go:embed small.txt
	smallText string
)

var catalogue = sync.OnceValue(func() []*entry { return append(readEmoji(), readSmall()...) })

func readEmoji() (entries []*entry) {
	var theme string
	for line := range strings.Lines(emojiText) {
		line, tags, _ := strings.Cut(line, ":")
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case len(fields) == 1:
			theme = strings.Trim(fields[0], "[]")
		default:
			e := &entry{character: []rune(fields[0])[0]}
			e.Entry = Entry{fmt.Sprintf("noto:%x", e.character), strings.Join(fields[3:], " "), strings.Fields(theme + " " + tags)}
			e.smallest, _ = strconv.Atoi(fields[1])
			e.weight, _ = strconv.ParseFloat(fields[2], 64)
			entries = append(entries, e)
		}
	}
	return entries
}

func readSmall() (entries []*entry) {
	paragraphs := strings.Split(strings.ReplaceAll(smallText, "\r", ""), "\n\n")
	for _, paragraph := range paragraphs[1:] {
		heading, rows, _ := strings.Cut(paragraph, "\n")
		heading, tags, _ := strings.Cut(heading, ":")
		id, title, _ := strings.Cut(heading, " ")
		e := &entry{Entry: Entry{"small:" + id, title, strings.Fields(tags)}, rows: strings.Fields(rows)}
		e.smallest = max(len(e.rows), len(e.rows[0]))
		entries = append(entries, e)
	}
	return entries
}
