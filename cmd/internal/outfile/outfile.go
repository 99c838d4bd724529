// Package outfile writes a command's files whole or not at all, and never over one of its inputs.
//
// Each file is written under a temporary name beside its target. [Set.Commit]
// renames them all at the end, when it is also known how many there are:
//
//	one file:   out.png
//	several:    out-01.png, out-02.png, ...
package outfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/folder"
)

// Set holds the files of one command. The zero Set is ready. [Set.Discard] may
// be called from any goroutine at any time, so that a signal can clean up.
type Set struct {
	mu        sync.Mutex
	inputs    inputs
	series    []*Series
	discarded bool
}

var errDiscarded = errors.New("the output was discarded")

// Protect marks paths as inputs, which no output may replace.
func (s *Set) Protect(paths ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inputs.paths = append(s.inputs.paths, paths...)
}

// ProtectOpen is Protect for a file whose name is not known, such as standard input.
func (s *Set) ProtectOpen(file *os.File) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inputs.add(file.Stat())
}

// Leftovers lists older files that could be taken for part of this command's output.
// Of a numbered run it gives only the first.
func (s *Set) Leftovers() (paths []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, series := range s.series {
		for _, path := range series.neighbours() {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !s.inputs.has(info) {
				paths = append(paths, path)
			}
		}
	}
	return paths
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
			return nil, namedTwice(path)
		}
	}
	series := &Series{set: s, path: path}
	s.series = append(s.series, series)
	return series, nil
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
	taken := map[string]bool{}
	for _, series := range group {
		if err := series.finish(); err != nil {
			return nil, err
		}
		for i, temporary := range series.temporaries {
			target := series.target(i)
			if err := s.checkTarget(target); err != nil {
				return nil, err
			}
			real := followLinks(target)
			if taken[real] {
				return nil, namedTwice(target)
			}
			taken[real] = true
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
		if !series.direct { // closing a pipe could wait for a write that is blocked
			series.close()
		}
		for _, temporary := range series.temporaries {
			os.Remove(temporary)
		}
	}
}

// cannotWrite names the user's path in place of the temporary one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if rename, ok := errors.AsType[*os.LinkError](err); ok {
		err = rename.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, folder.Cause(err))
}

func namedTwice(path string) error {
	return fmt.Errorf("%s is named for two outputs: give each its own", path)
}
