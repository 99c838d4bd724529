package format

import (
	"bytes"
	"io"
	"strings"
)

// detect chooses a format by the start of the text, and returns the whole text again.
func detect(text io.Reader) (Format, io.Reader, error) {
	start, err := io.ReadAll(io.LimitReader(text, 1<<20))
	text = io.MultiReader(bytes.NewReader(start), text)
	s := strings.TrimSpace(string(start))
	switch {
	case strings.HasPrefix(strings.TrimLeft(s, "[ \r\n"), "{"):
		return JSON, text, err
	case strings.Contains(s, ": "):
		return YAML, text, err
	case strings.Contains(s, "rows"):
		return Non, text, err
	}
	return CSV, text, err
}

// isGameID recognises "5x5:" and the "5x5#" of a seed, with no spaces after them.
func isGameID(text string) bool {
	_, rest, hasWidth := cutNumber(text)
	rest, hasX := strings.CutPrefix(strings.ToLower(rest), "x")
	_, rest, hasHeight := cutNumber(rest)
	return hasWidth && hasX && hasHeight && len(rest) > 1 && (rest[0] == '#' || rest[0] == ':') && (isDigit(rest[1]) || rest[1] == '/')
}

func isURL(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "?nonogram") || strings.Contains(text, "puzz.link/p?")
}
