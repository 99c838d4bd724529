package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/outfile"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// outputError is a failure to write, after which a command cannot go on.
type outputError struct{ error }

func (e outputError) Unwrap() error { return e.error }

func asOutputError(err error) error {
	if err == nil {
		return nil
	}
	return outputError{err}
}

// output says where puzzles go, and in what form.
type output struct {
	path    string
	format  format.Format
	picture render.Options // used if the path has a picture's ending
}

func (o *output) flags() []cli.Flag {
	return []cli.Flag{
		outputFlag("write to `FILE`, whose ending picks the format (.png, .pdf or .svg for a picture)", &o.path),
		choiceFlag("format", "write `FORMAT`, whatever the ending", &o.format, format.All()...),
	}
}

func isStdout(path string) bool { return path == "" || path == "-" }

// destination is standard output, or the files named after one path.
type destination struct {
	stdout *bufio.Writer
	series *outfile.Series
}

func (p *program) openDestination(path string) (*destination, error) {
	if isStdout(path) {
		p.stdoutIsData = true
		return &destination{stdout: bufio.NewWriterSize(p.stdout, 1<<16)}, nil
	}
	series, err := p.files.Series(path)
	// Opening /dev/stdout afresh would not share the shell's place in the file.
	if err == nil && outfile.IsDescriptorOf(path, p.stdout) {
		return p.openDestination("-")
	}
	return &destination{series: series}, err
}

// next returns a writer for the next file.
func (d *destination) next() (io.Writer, error) {
	if d.series == nil {
		return d.stdout, nil
	}
	w, err := d.series.Next()
	return w, asOutputError(err)
}

// flush shows a person, or the next program in a pipe, what has been written so far.
func (d *destination) flush() error {
	if d.series != nil {
		return nil
	}
	return asOutputError(d.stdout.Flush())
}

// draw adds a file that holds a picture. A picture that fails leaves no file.
func (d *destination) draw(picture func(io.Writer) error) error {
	w, err := d.next()
	if err != nil {
		return err
	}
	if err = picture(outputWriter{w}); err != nil && d.series != nil {
		d.series.Drop()
	}
	return err
}

// outputWriter tells a failure to write from a failure to draw.
type outputWriter struct{ io.Writer }

func (w outputWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	return n, asOutputError(err)
}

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

// chooseFormat leaves both formats empty for .txt, where the kind of puzzle decides.
func (o *output) chooseFormat(usual format.Format) error {
	ending := strings.ToLower(filepath.Ext(o.path))
	if o.format != "" || ending == ".txt" {
		return nil
	}
	if picture, err := render.FormatForPath(o.path); err == nil {
		o.picture.Format = picture
		return nil
	}
	if named, known := format.ForPath(o.path); known {
		usual = named
	} else if ending != "" {
		return fmt.Errorf("%s: no format has the ending %s: use one such as .yaml, .non or .png, or add --format", o.path, ending)
	}
	o.format = usual
	return nil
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
		s.warn(words.New("warn.dropped").Text("format", string(f)).Text("features", strings.Join(lost, ", ")).String())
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
