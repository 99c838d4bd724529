package outfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// inputs knows files by their identity, so that no link or other spelling of a path hides one.
type inputs struct {
	paths  []string                // not yet looked at, since most outputs are new and need no check
	bySize map[int64][]fs.FileInfo // so that thousands of outputs are not each compared with thousands of inputs
}

func (in *inputs) add(info fs.FileInfo, err error) {
	if in.bySize == nil {
		in.bySize = map[int64][]fs.FileInfo{}
	}
	if err == nil && info.Mode().IsRegular() {
		in.bySize[info.Size()] = append(in.bySize[info.Size()], info)
	}
}

func (in *inputs) has(file fs.FileInfo) bool {
	for _, path := range in.paths {
		in.add(os.Stat(path))
	}
	in.paths = nil
	return slices.ContainsFunc(in.bySize[file.Size()], func(input fs.FileInfo) bool { return os.SameFile(input, file) })
}

// checkTarget says why what is already at a path may not be written over.
func (s *Set) checkTarget(path string) error {
	older, err := os.Stat(path)
	switch {
	case err != nil:
		return nil
	case older.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder; name a file in it", path)
	case s.inputs.has(older):
		return fmt.Errorf("will not overwrite %s, which is an input: name another output", path)
	case !isStream(path) && !isWritable(path, older):
		return fmt.Errorf("will not overwrite %s, which is read-only: name another output", path)
	}
	return nil
}

// isWritable asks what renaming does not. The mode counts too, since the superuser may open anything.
func isWritable(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return !os.IsPermission(err) && info.Mode().Perm()&0o222 != 0
}

// isStream reports whether a path must be written to and not replaced: a device, a pipe or an open descriptor.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() || isDescriptor(followLinks(path))
}

func isDescriptor(resolved string) bool {
	folder := filepath.Dir(resolved)
	return folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") && filepath.Base(folder) == "fd"
}

// IsDescriptorOf reports whether a path such as /dev/stdout stands for an open file.
func IsDescriptorOf(path string, file *os.File) bool {
	named, err := os.Stat(path)
	open, openErr := file.Stat()
	return err == nil && openErr == nil && os.SameFile(named, open) && isDescriptor(followLinks(path))
}

// followLinks returns the path that writing to path would reach. It need not
// exist. A descriptor is not followed to its file, which the shell has opened.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		next, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			break
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
	return path
}
