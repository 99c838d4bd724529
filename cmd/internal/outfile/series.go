package outfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Series is the files that share one name given by the user.
type Series struct {
	set         *Set
	path        string
	temporaries []string
	direct      bool     // path is a device or a pipe, and has been written to
	file        *os.File // the one being written
	buffer      *bufio.Writer
}

// Next finishes the series' current file, and returns a writer for the next.
func (s *Series) Next() (io.Writer, error) {
	if isStream(s.path) {
		return s.nextInStream()
	}
	s.set.mu.Lock()
	defer s.set.mu.Unlock()
	if s.set.discarded {
		return nil, errDiscarded
	}
	if err := s.finish(); err != nil {
		return nil, err
	}
	name := filepath.Join(filepath.Dir(followLinks(s.path)), ".puzzlepress-"+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, cannotWrite(s.path, err)
	}
	s.temporaries = append(s.temporaries, name)
	return s.start(file), nil
}

// nextInStream goes on writing to what cannot be replaced. Opening a pipe waits
// for its reader, so it must not hold the lock that [Set.Discard] needs.
func (s *Series) nextInStream() (io.Writer, error) {
	if s.direct {
		return writer{s.buffer, s.path}, nil
	}
	file, err := os.OpenFile(s.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, cannotWrite(s.path, err)
	}
	s.set.mu.Lock()
	defer s.set.mu.Unlock()
	s.direct = true
	return s.start(file), s.set.checkTarget(s.path)
}

func (s *Series) start(file *os.File) io.Writer {
	s.file, s.buffer = file, bufio.NewWriterSize(file, 1<<16)
	return writer{s.buffer, s.path}
}

// writer names the user's path in its errors.
type writer struct {
	buffer *bufio.Writer
	path   string
}

func (w writer) Write(data []byte) (int, error) {
	n, err := w.buffer.Write(data)
	return n, cannotWrite(w.path, err)
}

// Drop takes back the file that [Series.Next] last started, unless that is a device or a pipe.
func (s *Series) Drop() {
	s.set.mu.Lock()
	defer s.set.mu.Unlock()
	if last := len(s.temporaries) - 1; last >= 0 && s.file != nil {
		s.close()
		os.Remove(s.temporaries[last])
		s.temporaries = s.temporaries[:last]
	}
}

func (s *Series) finish() error {
	if s.file == nil {
		return nil
	}
	err := s.buffer.Flush()
	return cannotWrite(s.path, cmp.Or(err, s.close()))
}

func (s *Series) close() error {
	file := s.file
	if s.file = nil; file == nil {
		return nil
	}
	return file.Close()
}

// target returns the name of the series' file i, counted from 0.
func (s *Series) target(i int) string {
	if len(s.temporaries) == 1 {
		return s.path
	}
	return s.numbered(i+1, s.digits())
}

func (s *Series) digits() int { return max(2, len(strconv.Itoa(len(s.temporaries)))) }

func (s *Series) numbered(number, digits int) string {
	return WithSuffix(s.path, fmt.Sprintf("-%0*d", digits, number))
}

// neighbours lists the names that a run with another number of files would have started with, or gone on to.
func (s *Series) neighbours() (paths []string) {
	const mostDigits = 8
	count := len(s.temporaries)
	if count != 1 && !isStream(s.path) {
		paths = append(paths, s.path)
	}
	for digits := 2; digits <= mostDigits; digits++ {
		first := 1
		if count > 1 && digits == s.digits() {
			first = count + 1
		}
		paths = append(paths, s.numbered(first, digits))
	}
	return paths
}

// WithSuffix inserts a suffix before a path's ending.
func WithSuffix(path, suffix string) string {
	ending := filepath.Ext(path)
	return strings.TrimSuffix(path, ending) + suffix + ending
}
