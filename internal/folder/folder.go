// Package folder lets a folder stand for the files in it.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Files returns path itself if it is a file. If it is a folder, it returns the
// wanted files directly in it, by name; what names them for the error when
// there are none. Errors do not repeat the path.
func Files(path, what string, wanted func(path string) bool) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, Cause(err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, Cause(err)
	}
	var paths []string
	for _, entry := range entries {
		// Hidden files are an editor's or a file manager's, whatever their ending.
		if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && wanted(name) {
			paths = append(paths, filepath.Join(path, name))
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("the folder holds no %s (folders within it are not searched)", what)
	}
	return paths, nil
}

// Cause strips the operation and the path from an error of package os.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Disk is the operating system's files. Unlike [os.DirFS] it takes any path that a user can type.
type Disk struct{}

func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat does not open the file, which for a named pipe would wait for its writer.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
