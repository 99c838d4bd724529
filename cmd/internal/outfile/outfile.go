// Package outfile writes a command's files whole or not at all, and never over one of its inputs.
//
// Each file is written under a temporary name beside its target. [Set.Commit]
// renames them all at the end, when it is also known how many there are:
//
//	one file:   out.png
//	several:    out-01.png, out-02.png, ...
package outfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/folder"
)

// Set holds the files of one command. The zero Set is ready. [Set.Discard] may
// be called from any goroutine at any time, so that a signal can clean up.
type Set struct {
	mu        sync.Mutex
	inputs    []string
	series    []*Series
	discarded bool
}

// Series is the files that share one name given by the user.
type Series struct {
	set         *Set
	path        string
	temporaries []string
	file        *os.File // the one being written
	buffer      *bufio.Writer
}

var errDiscarded = errors.New("the output was discarded")

// Protect marks paths as inputs, which no output may replace.
func (s *Set) Protect(paths ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inputs = append(s.inputs, paths...)
}

// Series starts the files named after path. It refuses a path that could never
// be written, so that no work is wasted on it.
func (s *Set) Series(path string) (*Series, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if parent, err := os.Stat(filepath.Dir(path)); err != nil || !parent.IsDir() {
		return nil, fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	if err := s.checkTarget(path); err != nil {
		return nil, err
	}
	for _, other := range s.series {
		if filepath.Clean(other.path) == filepath.Clean(path) {
			return nil, fmt.Errorf("%s is named for two outputs: give each its own", path)
		}
	}
	series := &Series{set: s, path: path}
	s.series = append(s.series, series)
	return series, nil
}

func (s *Set) checkTarget(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil
	}
	if target.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder; name a file in it", path)
	}
	for _, input := range s.inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
			return fmt.Errorf("will not overwrite %s, which is an input: name another output", path)
		}
	}
	return nil
}

// Next finishes the series' current file, and returns a writer for the next.
func (s *Series) Next() (io.Writer, error) {
	s.set.mu.Lock()
	defer s.set.mu.Unlock()
	if s.set.discarded {
		return nil, errDiscarded
	}
	if err := s.finish(); err != nil {
		return nil, err
	}
	file, err := s.create()
	if err != nil {
		return nil, cannotWrite(s.path, err)
	}
	s.file, s.buffer = file, bufio.NewWriterSize(file, 1<<16)
	return s.buffer, nil
}

func (s *Series) create() (*os.File, error) {
	// A device or a pipe, such as /dev/null, must be written to and not replaced.
	if info, err := os.Stat(s.path); err == nil && !info.Mode().IsRegular() {
		return os.OpenFile(s.path, os.O_WRONLY, 0)
	}
	name := filepath.Join(filepath.Dir(followLinks(s.path)), ".puzzlepress-"+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		s.temporaries = append(s.temporaries, name)
	}
	return file, err
}

func (s *Series) finish() error {
	if s.file == nil {
		return nil
	}
	err := s.buffer.Flush()
	if closeErr := s.file.Close(); err == nil {
		err = closeErr
	}
	s.file = nil
	return cannotWrite(s.path, err)
}

// target returns the name of the series' file i, counted from 0.
func (s *Series) target(i int) string {
	if len(s.temporaries) == 1 {
		return s.path
	}
	return s.numbered(i)
}

func (s *Series) numbered(i int) string {
	digits := max(2, len(strconv.Itoa(len(s.temporaries))))
	return WithSuffix(s.path, fmt.Sprintf("-%0*d", digits, i+1))
}

// Leftovers lists, for each series, an older file that could be taken for the next of it.
func (s *Set) Leftovers() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var paths []string
	for _, series := range s.series {
		count := len(series.temporaries)
		if _, err := os.Stat(series.numbered(count)); err == nil && count > 1 {
			paths = append(paths, series.numbered(count))
		}
	}
	return paths
}

// WithSuffix inserts a suffix before a path's ending.
func WithSuffix(path, suffix string) string {
	ending := filepath.Ext(path)
	return strings.TrimSuffix(path, ending) + suffix + ending
}

// Commit gives every file its name, and returns the names. It checks them all
// before it renames any.
func (s *Set) Commit() ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	targets, err := s.commit(s.series)
	if err == nil {
		s.series = nil
	}
	return targets, err
}

func (s *Set) commit(group []*Series) ([]string, error) {
	if s.discarded {
		return nil, errDiscarded
	}
	var temporaries, targets []string
	for _, series := range group {
		if err := series.finish(); err != nil {
			return nil, err
		}
		for i, temporary := range series.temporaries {
			target := series.target(i)
			if err := s.checkTarget(target); err != nil {
				return nil, err
			}
			temporaries, targets = append(temporaries, temporary), append(targets, target)
		}
	}
	for i, target := range targets {
		if err := replace(target, temporaries[i]); err != nil {
			return targets[:i], cannotWrite(target, err)
		}
	}
	return targets, nil
}

// replace keeps the permissions of an older file, and any link to it.
func replace(target, temporary string) error {
	if older, err := os.Stat(target); err == nil {
		if err := os.Chmod(temporary, older.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(temporary, followLinks(target))
}

// Discard removes whatever has not been committed, and refuses further files.
func (s *Set) Discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.discarded = true
	discard(s.series)
	s.series = nil
}

func discard(group []*Series) {
	for _, series := range group {
		if series.file != nil {
			series.file.Close()
		}
		for _, temporary := range series.temporaries {
			os.Remove(temporary)
		}
	}
}

func followLinks(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}

// cannotWrite names the user's path in place of the temporary one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, folder.Cause(err))
}
