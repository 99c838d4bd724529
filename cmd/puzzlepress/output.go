package main

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/outfile"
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

// isJSONPath reports whether a file's ending asks for lines of JSON in place of text.
func isJSONPath(path string) bool {
	named, _ := format.ForPath(path)
	return named == format.JSON || strings.HasSuffix(path, ".jsonl")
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

// write adds a file that holds data.
func (d *destination) write(data []byte) error {
	return d.draw(func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// outputWriter tells a failure to write from a failure to draw.
type outputWriter struct{ io.Writer }

func (w outputWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	return n, asOutputError(err)
}
