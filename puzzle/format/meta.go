package format

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// metaKeys are the keys of our file that describe a puzzle, in the order in which they are written.
var metaKeys = []string{"title", "description", "author", "copyright", "license", "source", "id", "picture", "seed", "index", "difficulty", "score", "minutes", "section", "replaces"}

// creditKeys are those that a collection states for all of its puzzles.
var creditKeys = []string{"author", "copyright", "license", "source"}

func inheritCredits(m *puzzle.Meta, from puzzle.Meta) {
	for _, key := range creditKeys {
		*metaText(m, key) = cmp.Or(*metaText(m, key), *metaText(&from, key))
	}
}

// metaText returns the field of m that a key names, or nil if that is not free text.
func metaText(m *puzzle.Meta, key string) *string {
	switch key {
	case "title":
		return &m.Title
	case "description":
		return &m.Description
	case "author":
		return &m.Author
	case "copyright":
		return &m.Copyright
	case "license":
		return &m.License
	case "source":
		return &m.Source
	case "id":
		return &m.ID
	case "picture":
		return &m.Picture
	case "section":
		return &m.Section
	case "replaces":
		return &m.Replaces
	}
	return nil
}

// metaDecimal returns the field of m that a key names, or nil if that is not a decimal number.
func metaDecimal(m *puzzle.Meta, key string) *float64 {
	switch key {
	case "score":
		return &m.Score
	case "minutes":
		return &m.Minutes
	}
	return nil
}

func isAmount(number float64) bool { return number >= 0 && number <= math.MaxFloat64 }

func isMetaText(key string) bool { return metaText(&puzzle.Meta{}, key) != nil }

// metaValues yields each key that has a value.
func metaValues(m puzzle.Meta) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for _, key := range metaKeys {
			value := ""
			switch text, decimal := metaText(&m, key), metaDecimal(&m, key); {
			case text != nil:
				value = *text
			case decimal != nil && *decimal != 0 && isAmount(*decimal):
				value = strconv.FormatFloat(*decimal, 'f', -1, 64)
			case key == "seed" && m.Seed != nil:
				value = strconv.FormatUint(*m.Seed, 10)
			case key == "index" && m.Index > 0:
				value = strconv.Itoa(m.Index)
			case key == "difficulty":
				value = m.Difficulty.String()
			}
			if value != "" && !yield(key, value) {
				return
			}
		}
	}
}

// setMeta stores the value of one of metaKeys, and ignores any other key.
func setMeta(m *puzzle.Meta, key, value string) (err error) {
	switch text, decimal := metaText(m, key), metaDecimal(m, key); {
	case text != nil:
		*text = strings.Clone(compose(value)) // so as not to hold on to the file
	case decimal != nil:
		number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
		if err != nil || !isAmount(number) {
			return fmt.Errorf("%s is %s, but it must be a number such as 12.5", key, quote(value))
		}
		*decimal = number
	case key == "seed":
		m.Seed, err = readSeed(value)
	case key == "index":
		index, ok := wholeNumber(value)
		if !ok || index == tooBig {
			return fmt.Errorf("the index is %s, but it must be a whole number", quote(value))
		}
		m.Index = index
	case key == "difficulty":
		m.Difficulty, err = readDifficulty(value)
	}
	return err
}

func readSeed(text string) (*uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the seed is %s, but it must be a whole number from 0 to 2^64-1", quote(text))
	}
	return &seed, nil
}

func readDifficulty(text string) (difficulty puzzle.Difficulty, err error) {
	if difficulty.UnmarshalText([]byte(strings.TrimSpace(text))) != nil {
		err = fmt.Errorf("%s is not a difficulty: use easy, medium, hard, expert or extreme", quote(text))
	}
	return difficulty, err
}

// A note is a line such as `license: "CC0"`. It keeps metadata in the comments of a format that has no place for it.

func writeNotes(w *Writer, prefix string, m puzzle.Meta) {
	for key, value := range metaValues(m) {
		w.add(prefix, key, ": ", quoteMeta(key, value), "\n")
	}
}

func quoteMeta(key, value string) string {
	if isMetaText(key) {
		return `"` + escapeEntities(value) + `"`
	}
	return value
}

func readNote(m *puzzle.Meta, text string) {
	if key, value, ok := strings.Cut(text, ":"); ok {
		setForeignMeta(m, strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
	}
}

// setForeignMeta takes a strange value for no error, since another program may mean something else by the key.
func setForeignMeta(m *puzzle.Meta, key, value string) {
	_ = setMeta(m, key, unescapeEntities(unquote(value)))
}
