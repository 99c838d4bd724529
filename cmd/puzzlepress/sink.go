package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// sink writes puzzles as text or as pictures.
type sink struct {
	*destination
	output
	warn    func(string)
	dropped map[string]bool // what has been warned about
	writer  *format.Writer  // of the current file
}

// openSink settles the format, which is usual unless the flags or the ending name another.
func (p *program) openSink(o output, usual format.Format) (*sink, error) {
	if err := o.chooseFormat(usual); err != nil {
		return nil, err
	}
	if o.format == format.Pixels && isStdout(o.path) && p.stdoutWatched {
		return nil, errors.New("the pixels format is a PNG, which a terminal cannot show: add -o FILE")
	}
	to, err := p.openDestination(o.path)
	return &sink{destination: to, output: o, warn: p.warn, dropped: map[string]bool{}}, err
}

func (s *sink) drawsPictures() bool { return s.picture.Format != "" }

func (s *sink) formatFor(p puzzle.Puzzle) format.Format {
	switch {
	case s.format != "":
		return s.format
	case p.Kind() == puzzle.KindKnight:
		return format.Board
	}
	return format.Picture
}

// put writes one puzzle. Where a file holds only one, each goes to a numbered file.
func (s *sink) put(ctx context.Context, p puzzle.Puzzle) error {
	if s.drawsPictures() {
		return s.draw(func(w io.Writer) error { return render.Picture(ctx, w, p, s.picture) })
	}
	f := s.formatFor(p)
	if err := f.Check(p); err != nil {
		return err
	}
	if s.writer == nil || !f.HoldsSeveral() {
		if err := s.startFile(f); err != nil {
			return err
		}
	}
	s.warnOfLosses(f, p)
	return asOutputError(s.writer.Write(p))
}

func (s *sink) startFile(f format.Format) error {
	if s.writer != nil && s.series == nil {
		return holdsOne(f)
	}
	if err := s.close(); err != nil {
		return err
	}
	w, err := s.next()
	s.writer = format.NewWriter(w, f)
	return err
}

func holdsOne(f format.Format) error {
	return outputError{fmt.Errorf("the %s format holds one puzzle: add -o to write a numbered file for each", f)}
}

// quietAbout withholds the warning that a format drops something.
func (s *sink) quietAbout(thing string) { s.dropped[thing] = true }

func (s *sink) warnOfLosses(f format.Format, p puzzle.Puzzle) {
	var lost []string
	for _, thing := range f.Drops(p) {
		if !s.dropped[thing] {
			lost, s.dropped[thing] = append(lost, thing), true
		}
	}
	if lost != nil {
		s.warn(press.Dropped(f, lost))
	}
}

// close ends the current file.
func (s *sink) close() error {
	if s.writer != nil {
		if err := s.writer.Close(); err != nil {
			return outputError{err}
		}
	}
	return s.flush()
}

// writeEach runs a command that turns each puzzle of its input into output.
func (p *program) writeEach(c *cli.Context, in section.Reading, o output, work func(section.Entry, *sink) error) error {
	all, err := p.gather(c, in)
	if err != nil {
		return err
	}
	to, err := p.openSink(o, format.YAML)
	if err != nil {
		return err
	}
	if err := p.forEach(all, func(e section.Entry) error { return work(e, to) }); err != nil {
		return err
	}
	return to.close()
}

// putMade writes a new puzzle or, for a picture, its preview.
func (s *sink) putMade(ctx context.Context, made generate.Made) error {
	if n, isNonogram := made.Puzzle.(*puzzle.Nonogram); isNonogram && made.Original != nil && s.drawsPictures() {
		return s.draw(func(w io.Writer) error { return render.Preview(ctx, w, made.Original, n, s.picture) })
	}
	return s.put(ctx, made.Puzzle)
}
