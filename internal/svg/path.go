package svg

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

// pathData returns the outline of a shape, in the language of paths.
func (p *painter) pathData(e *element) (data string, err error) {
	read := func(name string, whole float64) float64 {
		value, fault := length(e.values[name], whole)
		err = cmp.Or(err, fault)
		return value
	}
	x := func(name string) float64 { return read(name, p.page.width) }
	y := func(name string) float64 { return read(name, p.page.height) }
	switch e.XMLName.Local {
	case "path":
		data = e.values["d"]
	case "line":
		data = fmt.Sprint("M", x("x1"), y("y1"), x("x2"), y("y2"))
	case "polyline":
		data = "M" + e.values["points"]
	case "polygon":
		data = "M" + e.values["points"] + "Z"
	case "circle", "ellipse":
		rx, ry := cmp.Or(x("r"), x("rx")), cmp.Or(x("r"), y("ry"))
		data = roundedBox(rectangle{x("cx") - rx, y("cy") - ry, 2 * rx, 2 * ry}, rx, ry)
	case "rect":
		data = roundedBox(rectangle{x("x"), y("y"), x("width"), y("height")}, cmp.Or(x("rx"), y("ry")), cmp.Or(y("ry"), x("rx")))
	}
	return data, err
}

func roundedBox(r rectangle, rx, ry float64) string {
	if r.width <= 0 || r.height <= 0 {
		return ""
	}
	rx, ry = min(rx, r.width/2), min(ry, r.height/2)
	corner := func(dx, dy float64) string { return fmt.Sprint("a", rx, ry, 0, 0, 1, dx*rx, dy*ry) }
	across, down := r.width-2*rx, r.height-2*ry
	return fmt.Sprint("M", r.x+rx, r.y, "h", across, corner(1, 1), "v", down, corner(-1, 1), "h", -across, corner(-1, -1), "v", -down, corner(1, -1), "z")
}

// compile parses a path, enlarged by a factor, since rasterx keeps coordinates only to a 64th.
func compile(data string, factor float64) (rasterx.Path, error) {
	t := tracer{factor: factor}
	var command byte
	for rest := strings.TrimLeft(data, separators); rest != ""; rest = strings.TrimLeft(rest, separators) {
		if letter := rest[0]; letter >= 'A' {
			command, rest = letter, strings.TrimLeft(rest[1:], separators)
			if letter|0x20 != 'z' && (rest == "" || rest[0] >= 'A') {
				continue // a polygon without points
			}
		} else if command|0x20 == 'm' {
			command-- // further points are lines
		} else if command|0x20 == 'z' {
			return nil, errBadPath
		}
		var v []float64
		if v, rest = arguments(command, rest); v == nil {
			return nil, errBadPath
		}
		t.trace(command, v)
	}
	return t.path, nil
}

const (
	separators = ", \t\r\n"
	errBadPath = unsupported("a malformed path")
)

// arguments reads the numbers of one command. They are nil if it has too few, or is no command.
func arguments(command byte, text string) (v []float64, rest string) {
	kind := strings.IndexByte("zhvmltsqca", command|0x20)
	if kind < 0 {
		return nil, ""
	}
	v = make([]float64, [...]int{0, 1, 1, 2, 2, 2, 4, 4, 6, 7}[kind])
	for i := range v {
		text = strings.TrimLeft(text, separators)
		span := numberPattern().FindStringIndex(text[:min(len(text), 64)])
		if span == nil || span[0] > 0 {
			return nil, ""
		}
		if isFlag := len(v) == 7 && (i == 3 || i == 4); isFlag {
			span[1] = 1
		}
		v[i], _ = strconv.ParseFloat(text[:span[1]], 64)
		text = text[span[1]:]
	}
	return v, text
}
