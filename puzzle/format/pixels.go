package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The pixels format is a PNG with one pixel to a cell. What pixels cannot say goes into a text chunk:
// the notes of the metadata, and a key as in a typed picture. An editor may drop that, so it is never needed.

const (
	pngMark      = "\x89PNG\r\n\x1a\n"
	pngHeaderEnd = len(pngMark) + 25
	pngNotes     = "iTXtPuzzlepress\x00\x00\x00\x00\x00" // the chunk's type and keyword, with no compression or language
)

var transparent = color.RGBA{}

func readPixels(file io.Reader, out *sink) {
	data, err := io.ReadAll(io.LimitReader(file, MaxPuzzleBytes+1))
	if err != nil {
		out.emit(nil, err)
	} else if len(bytes.TrimSpace(data)) > 0 {
		out.emit(parsePixels(data, out))
	}
}

func parsePixels(data []byte, out *sink) (puzzle.Puzzle, error) {
	img, err := decodePNG(data)
	if err != nil {
		return nil, err
	}
	picture := puzzle.NewGrid(img.Bounds().Dx(), img.Bounds().Dy(), puzzle.Paper)
	var shades []color.RGBA
	for i := range picture.Cells {
		shade := onWhite(img.At(i%picture.Width, i/picture.Width))
		if !slices.Contains(shades, shade) {
			shades = append(shades, shade)
			if len(shades) > puzzle.MaxInks+1 {
				return nil, errTooManyShades
			}
		}
		picture.Cells[i] = puzzle.Cell(slices.Index(shades, shade))
	}
	meta, key := readPNGNotes(data)
	inks, cells, err := inksOfShades(shades, key, out)
	if err != nil {
		return nil, err
	}
	for i, shade := range picture.Cells {
		picture.Cells[i] = cells[shade]
	}
	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	n.Meta = meta
	if key == nil && meta == (puzzle.Meta{}) {
		warnOfEnlargement(n, out)
	}
	return n, inks.paint(n)
}

// decodePNG refuses a large picture before it decodes the pixels.
func decodePNG(data []byte) (image.Image, error) {
	if !bytes.HasPrefix(data, []byte(pngMark)) {
		return nil, errors.New("this is not a PNG: export the design as one, with one pixel to a cell")
	}
	config, _ := png.DecodeConfig(bytes.NewReader(data)) // Decode meets the same error
	if err := checkPictureSize(config.Width, config.Height); err != nil {
		return nil, errors.New(err.Error() + drawnPuzzle)
	}
	if len(data) > MaxPuzzleBytes {
		return nil, tooLarge(0, "the picture", MaxPuzzleBytes)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is cut off or damaged (%s): save it again", quote(err.Error()))
	}
	return img, nil
}

// drawnPuzzle is for a PNG that may be our own drawing of a puzzle.
const drawnPuzzle = ". A drawn puzzle cannot be read back: write it with --format pixels"

var errTooManyShades = fmt.Errorf("this is a picture of more than %d colours, not a design with one pixel to a cell: make a puzzle of it with generate nonogram --image"+drawnPuzzle, puzzle.MaxInks)

// onWhite returns the colour that a pixel shows on white paper, unless it is wholly transparent.
func onWhite(pixel color.Color) color.RGBA {
	r, g, b, a := pixel.RGBA()
	if a == 0 {
		return transparent
	}
	return color.RGBA{R: uint8((r + 0xffff - a) >> 8), G: uint8((g + 0xffff - a) >> 8), B: uint8((b + 0xffff - a) >> 8), A: 255}
}

func readPNGNotes(data []byte) (meta puzzle.Meta, key []keyEntry) {
	if start := bytes.Index(data, []byte(pngNotes)); start >= 4 {
		end := min(start+4+int(min(binary.BigEndian.Uint32(data[start-4:]), MaxPuzzleBytes)), len(data))
		for text := range strings.Lines(strings.ToValidUTF8(string(data[min(start+len(pngNotes), end):end]), undecoded)) {
			readNote(&meta, text)
			if len(key) <= puzzle.MaxInks {
				key = append(key, readKey(text)...)
			}
		}
	}
	return meta, key
}

// inksOfShades returns the cell for each shade. Paper is what is transparent, or else what the key says, or white, or a shade close to white.
func inksOfShades(shades []color.RGBA, key []keyEntry, out *sink) (inks *inkTable, cells []puzzle.Cell, err error) {
	inks = &inkTable{background: white}
	for _, entry := range key {
		if !isLetter(entry.cell) {
			inks.background = entry.shade
		} else if _, err := inks.add(hexDigits(entry.shade), byte(-entry.cell), entry.shade); err != nil {
			return nil, nil, err
		}
	}
	paper := inks.background
	darkest := func(shade color.RGBA) int { return int(min(shade.R, shade.G, shade.B)) }
	palest := slices.MaxFunc(shades, func(a, b color.RGBA) int { return darkest(a) - darkest(b) })
	switch {
	case slices.Contains(shades, transparent), inks.byName[hexDigits(paper)] != puzzle.Paper:
		paper = transparent
	case key != nil || slices.Contains(shades, white) || len(shades) == 1:
	case darkest(palest) >= 200:
		paper, inks.background = palest, palest
		out.warn(0, "#%s was read as the paper: if it is an ink, make it darker, or leave some cell transparent", hexDigits(paper))
	default:
		out.warn(0, "no pixel is white or transparent, so every colour was read as an ink: make the background one of those if it is paper")
	}
	for _, shade := range shades {
		cell := inks.byName[hexDigits(shade)]
		if shade == paper {
			cell = puzzle.Paper
		} else if cell == puzzle.Paper {
			cell, _ = inks.add(hexDigits(shade), nearestLetter(shade), shade) // it is new, and there are few
		}
		cells = append(cells, cell)
	}
	return inks, cells, nil
}

// warnOfEnlargement notices a design that was exported with several pixels to a cell.
func warnOfEnlargement(n *puzzle.Nonogram, out *sink) {
	width, height := n.Size()
	scale, blocks := 0, slices.Concat(slices.Concat(n.Rows, n.Columns)...)
	for _, block := range append(blocks, puzzle.Block{Length: width}, puzzle.Block{Length: height}) {
		for length := block.Length; length > 0; {
			scale, length = length, scale%length
		}
	}
	if scale > 1 && min(width, height) > 2*scale {
		out.warn(0, "this was read as %dx%d, with one pixel to a cell: if it is a %dx%d design enlarged, export it at that size", width, height, width/scale, height/scale)
	}
}

func sameShadeTwice(p puzzle.Puzzle) error {
	inks := p.(*puzzle.Nonogram).Palette.Inks
	for i, ink := range inks {
		if slices.ContainsFunc(inks[:i], func(other puzzle.Ink) bool { return hexDigits(other.Color) == hexDigits(ink.Color) }) {
			return errors.New("could not tell two inks of the same colour apart")
		}
	}
	return nil
}

func writePixels(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	img := image.NewPaletted(image.Rect(0, 0, n.Solution.Width, n.Solution.Height), nil)
	for cell := range n.Palette.InkCount() + 1 {
		shade := n.Palette.Color(puzzle.Cell(cell))
		shade.A = 255
		img.Palette = append(img.Palette, shade)
		if cell > 0 && img.Palette[0] == shade {
			img.Palette[0] = transparent
		}
	}
	for i, cell := range n.Solution.Cells {
		img.Pix[i] = uint8(cell)
	}
	var file bytes.Buffer
	if w.err = png.Encode(&file, img); w.err != nil {
		return
	}
	notes := Writer{text: []byte(pngNotes)}
	writeNotes(&notes, "", n.Meta)
	writeKey(&notes, n.Palette)
	w.text = append(w.text, file.Next(pngHeaderEnd)...)
	w.text = append(binary.BigEndian.AppendUint32(w.text, uint32(len(notes.text)-4)), notes.text...)
	w.text = append(binary.BigEndian.AppendUint32(w.text, crc32.ChecksumIEEE(notes.text)), file.Bytes()...)
}
