package api

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// reopened is a book's files as the Books screen keeps them.
type reopened struct {
	Recipe map[string]any `json:"recipe"` // whatever keys it has, to fill the form
	Files  []document     `json:"files"`
}

// openRecipe finds the recipe among the files of the request, or in its one zip file.
func openRecipe(_ context.Context, p press.Press, _ struct{}) (book reopened, err error) {
	if book.Files, err = unzipped(p.Files.FS); err != nil {
		return book, err
	}
	for _, file := range book.Files {
		if ending := path.Ext(file.Name); (ending == ".yaml" || ending == ".yml") && bytes.Contains(file.Data, []byte("sections:")) {
			book.Recipe, err = keysOf(file)
			return book, err
		}
	}
	return book, errors.New("there is no recipe among these files: choose the zip file of a book, or its recipe together with the files that it names")
}

// keysOf returns a recipe's keys. Seeds become strings, which JavaScript does not round, and each section states its kind.
func keysOf(file document) (keys map[string]any, err error) {
	recipe, err := format.ReadRecipe(bytes.NewReader(file.Data), file.Name)
	var root yaml.Node
	if err == nil {
		err = yaml.Unmarshal(file.Data, &root)
	}
	if err == nil {
		keepAsTyped(&root)
		err = root.Decode(&keys)
	}
	if err != nil {
		return nil, err
	}
	setSeed := func(keys map[string]any, seed *uint64) {
		if seed != nil {
			keys["seed"] = strconv.FormatUint(*seed, 10)
		}
	}
	keys = inLowerCase(keys)
	setSeed(keys, recipe.Seed)
	sections, _ := keys["sections"].([]any)
	for i, section := range sections {
		stated, _ := section.(map[string]any)
		stated = inLowerCase(stated)
		stated["kind"], sections[i] = recipe.Sections[i].Kind, stated
		setSeed(stated, recipe.Sections[i].Seed)
	}
	return keys, nil
}

// keepAsTyped makes text of what JSON would respell: a date, or a title such as 007.
func keepAsTyped(node *yaml.Node) {
	switch node.ShortTag() {
	case "!!int", "!!float", "!!timestamp":
		if number, err := strconv.ParseInt(node.Value, 10, 32); err != nil || strconv.FormatInt(number, 10) != node.Value {
			node.Tag = "!!str"
		}
	}
	for _, within := range node.Content {
		keepAsTyped(within)
	}
}

func inLowerCase(keys map[string]any) map[string]any {
	lower := map[string]any{}
	for key, value := range keys {
		lower[strings.ToLower(key)] = value
	}
	return lower
}

func unzipped(files fs.FS) (documents []document, err error) {
	if archives, _ := fs.Glob(files, "*.zip"); len(archives) == 1 {
		data, _ := fs.ReadFile(files, archives[0])
		if files, err = zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil {
			return nil, fmt.Errorf("%s: %w", archives[0], err)
		}
	}
	room := int64(MaxBytes)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == requestName {
			return err
		}
		data, err := folder.Read(folder.Root{FS: files}, name, func(r io.Reader, _ string) ([]byte, error) { return io.ReadAll(io.LimitReader(r, room)) })
		if room -= int64(len(data)); room <= 0 {
			return ErrTooLarge
		}
		documents = append(documents, document{Name: name, Data: data})
		return err
	})
	return documents, err
}
