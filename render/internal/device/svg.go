package device

import (
	"bufio"
	"context"
	"fmt"
	"image/color"
	"io"
	"strings"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// standIns are the built-in font, then common fonts whose widths are close to its own.
const standIns = "Roboto, Helvetica, Arial, 'Liberation Sans', sans-serif"

// SVG writes a drawing whose text stays text. Each line is anchored as it is
// aligned, and a long one states its width, so another font may stand in.
func SVG(ctx context.Context, w io.Writer, d canvas.Drawing) error {
	s := &svg{watch: watch{ctx: ctx}, out: bufio.NewWriter(w), plot: d.Plot}
	paper := ""
	if d.Plot {
		paper = ` style="background:#fff"`
	}
	s.printf(`<?xml version="1.0" encoding="UTF-8"?>`)
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" font-family="%s" stroke-linecap="round" stroke-linejoin="round"%s>`,
		numbers(d.Width), numbers(d.Height), standIns, paper)
	if !d.Plot {
		s.Fill(canvas.Box{W: d.Width, H: d.Height}, canvas.White)
	}
	d.Draw(s)
	s.printf(`</svg>`)
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.out.Flush()
}

type svg struct {
	watch
	out  *bufio.Writer // keeps its first error for Flush
	plot bool
}

func (s *svg) printf(format string, arguments ...any) {
	if !s.stopped() {
		fmt.Fprintf(s.out, format+"\n", arguments...)
	}
}

func numbers(values ...float64) string {
	return strings.TrimSuffix(string(appendNumbers(nil, values...)), " ")
}

func pointList(points []canvas.Point) string {
	values := make([]float64, 0, 2*len(points))
	for _, p := range points {
		values = append(values, p.X, p.Y)
	}
	return numbers(values...)
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svg) Fill(b canvas.Box, paint color.RGBA) {
	s.printf(`<rect x="%s" y="%s" width="%s" height="%s" fill="%s" shape-rendering="crispEdges"/>`,
		numbers(b.X), numbers(b.Y), numbers(b.W), numbers(b.H), hex(paint))
}

func (s *svg) Rule(from, to canvas.Point, width float64, paint color.RGBA) {
	s.printf(`<path d="M%sL%s" stroke="%s" stroke-width="%s" stroke-linecap="square"/>`,
		numbers(from.X, from.Y), numbers(to.X, to.Y), hex(paint), numbers(width))
}

func (s *svg) Polygon(points []canvas.Point, paint color.RGBA) {
	s.printf(`<polygon points="%s" fill="%s"/>`, pointList(points), hex(paint))
}

func (s *svg) Stroke(points []canvas.Point, width float64, paint color.RGBA) {
	element := `polyline points="`
	if s.plot {
		element = `path d="M`
	}
	s.printf(`<%s%s" fill="none" stroke="%s" stroke-width="%s"/>`, element, pointList(points), hex(paint), numbers(width))
}

func (s *svg) Disc(center canvas.Point, radius float64, paint color.RGBA) {
	s.printf(`<circle cx="%s" cy="%s" r="%s" fill="%s"/>`, numbers(center.X), numbers(center.Y), numbers(radius), hex(paint))
}
