package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCollectionIsSampledPastBrokenFiles(t *testing.T) {
	good, dir := &fstest.MapFile{Data: []byte("width 1\nheight 1\nrows\n1\ncolumns\n1\n")}, t.TempDir()
	files := fstest.MapFS{"a/1.non": good, "a/2.non": {Data: []byte("width x")}, "b/3.non": good, "b/4.non": good, "b/c/5.non": good}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	trials, err := loadSet(t.Context(), "collection:2:"+dir)
	if err != nil || len(trials) != 2 || !strings.HasPrefix(trials[1].name, filepath.Join(dir, "b", "c")) {
		t.Errorf("got %v, %v", trials, err)
	}
}
