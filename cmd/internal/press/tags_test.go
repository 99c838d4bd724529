package press_test

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/library"
)

func TestTagsMatchTheLibrary(t *testing.T) {
	if !slices.Equal(press.Tags(), library.Tags()) {
		t.Errorf("Tags lists %q, but the library has %q", press.Tags(), library.Tags())
	}
}
