package main

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"
)

// expanded replaces wildcards on Windows, whose shells leave that to each program.
func expanded(operands []string) (all []string) {
	if runtime.GOOS != "windows" {
		return operands
	}
	for _, operand := range operands {
		all = append(all, matches(operand)...)
	}
	return all
}

// matches returns the files that fit an operand with * or ?, or else the operand, which may be a URL.
// As on Windows, letter case does not count and a bracket is only a bracket.
func matches(operand string) []string {
	volume := filepath.VolumeName(operand)
	first := strings.IndexAny(operand[len(volume):], "*?")
	if first < 0 {
		return []string{operand}
	}
	var pattern strings.Builder
	nameStart := strings.LastIndexAny(operand[:len(volume)+first], `/\:`) + 1
	for i, r := range operand {
		if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); r == '[' || lower != upper && i >= nameStart {
			pattern.WriteString("[" + string(lower) + string(upper) + "]")
		} else {
			pattern.WriteRune(r)
		}
	}
	found, _ := filepath.Glob(pattern.String()) // the pattern is well formed
	found = slices.DeleteFunc(found, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
	if len(found) == 0 {
		return []string{operand}
	}
	return found
}
