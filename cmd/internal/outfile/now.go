package outfile

import (
	"io"
	"slices"
)

// WriteNow writes files that stand or fall together, apart from the rest of the
// set: it gives them their names as soon as write succeeds, and otherwise removes them.
func (s *Set) WriteNow(paths []string, write func([]io.Writer) error) error {
	var group []*Series
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		discard(group)
		s.series = slices.DeleteFunc(s.series, func(series *Series) bool { return slices.Contains(group, series) })
	}()
	writers := make([]io.Writer, len(paths))
	for i, path := range paths {
		series, err := s.Series(path)
		if err != nil {
			return err
		}
		group = append(group, series)
		if writers[i], err = series.Next(); err != nil {
			return err
		}
	}
	failure := write(writers)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, series := range group {
		if err := series.finish(); err != nil {
			return err
		}
	}
	if failure != nil {
		return failure
	}
	_, err := s.commit(group)
	return err
}
