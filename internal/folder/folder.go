// Package folder finds and opens the files that a user names, on a disk or in memory.
package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Disk is the operating system's files. Unlike [os.DirFS] it takes any path that a user can type.
type Disk struct{}

func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat does not open the file, which for a named pipe would wait for its writer.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// Root is where typed paths are looked up. Every input of a job comes through it.
type Root struct {
	FS    fs.FS
	Dir   string                // that relative paths start from, such as a recipe's folder
	Stdin io.Reader             // if set, the file named "-"
	Found func(paths ...string) // if set, is told of each input, so that no output replaces it
}

// Beside returns the root of the paths that the file at path names.
func (r Root) Beside(path string) Root {
	return Root{FS: r.FS, Dir: filepath.Dir(r.Path(path)), Found: r.Found}
}

// Path returns the path that a typed one stands for.
func (r Root) Path(typed string) string {
	if r.Dir == "" || filepath.IsAbs(typed) {
		return typed
	}
	return filepath.Join(r.Dir, typed)
}

// IsStdin reports whether a path stands for standard input.
func (r Root) IsStdin(path string) bool { return path == "-" && r.Stdin != nil }

// Open opens a path that [Root.Path] or [Root.Find] returned.
func (r Root) Open(path string) (fs.File, error) { return r.FS.Open(filepath.ToSlash(path)) }

// Find returns the path of a file, or those of the wanted files directly in a
// folder, by name; what names them for the error when there are none. Errors
// do not repeat the path.
func (r Root) Find(typed, what string, wanted func(path string) bool) ([]string, error) {
	if r.IsStdin(typed) {
		return []string{typed}, nil
	}
	paths, err := r.list(r.Path(typed), wanted)
	switch {
	case err != nil:
		return nil, r.cause(err)
	case len(paths) == 0:
		return nil, fmt.Errorf("the folder holds no %s (folders within it are not searched)", what)
	}
	r.Note(paths...)
	return paths, nil
}

func (r Root) list(path string, wanted func(string) bool) (paths []string, err error) {
	info, err := fs.Stat(r.FS, filepath.ToSlash(path))
	if err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := fs.ReadDir(r.FS, filepath.ToSlash(path))
	for _, entry := range entries {
		// Hidden files are an editor's or a file manager's, whatever their ending.
		if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && wanted(name) {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	return paths, err
}

// Read returns what parse makes of one file. parse is given the file's path for its messages.
func Read[T any](r Root, typed string, parse func(file io.Reader, path string) (T, error)) (result T, err error) {
	if r.IsStdin(typed) {
		return parse(r.Stdin, typed)
	}
	path := r.Path(typed)
	r.Note(path)
	file, err := r.Open(path)
	if err != nil {
		return result, fmt.Errorf("%s: %w", path, r.cause(err))
	}
	defer file.Close()
	return parse(file, path)
}

// ErrTooLarge is wrapped by the error of [ReadAll] for a file past its limit.
var ErrTooLarge = errors.New("the file is larger than the limit")

// ReadAll is [io.ReadAll] up to a limit. A file that knows its size is refused unread, or read without regrowing.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	var data bytes.Buffer
	tooLarge := fmt.Errorf("%w of %d MB", ErrTooLarge, limit>>20)
	if file, isFile := r.(fs.File); isFile {
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return nil, tooLarge
		} else if err == nil && info.Mode().IsRegular() {
			data.Grow(int(info.Size()) + bytes.MinRead)
			_, err := data.ReadFrom(io.LimitReader(r, limit))
			return data.Bytes(), err
		}
	}
	all, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(all)) > limit {
		return nil, tooLarge
	}
	return all, err
}

// Note tells [Root.Found] of inputs.
func (r Root) Note(paths ...string) {
	if r.Found != nil {
		r.Found(paths...)
	}
}

func (r Root) cause(err error) error {
	if r.Dir != "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; paths are relative to the recipe", Cause(err))
	}
	return Cause(err)
}

// Cause strips the operation and the path from an error of package os.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
