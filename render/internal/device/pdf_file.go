package device

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"fmt"
	"unicode/utf16"
)

// pdfFile writes the objects of a PDF as they come, so that a document is never held in memory.
type pdfFile struct {
	out     *bufio.Writer // keeps its first error for Flush
	length  int
	offsets []int // of each object, from number 1

	packed bytes.Buffer
	packer *zlib.Writer
}

// reference is an object's number.
type reference int

func (r reference) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

func (f *pdfFile) printf(format string, arguments ...any) {
	n, _ := fmt.Fprintf(f.out, format, arguments...)
	f.length += n
}

// reserve numbers an object that is written later.
func (f *pdfFile) reserve() reference {
	f.offsets = append(f.offsets, 0)
	return reference(len(f.offsets))
}

func (f *pdfFile) put(r reference, format string, arguments ...any) reference {
	f.offsets[r-1] = f.length
	f.printf("%d 0 obj\n", int(r))
	f.printf(format+"\nendobj\n", arguments...)
	return r
}

func (f *pdfFile) add(format string, arguments ...any) reference {
	return f.put(f.reserve(), format, arguments...)
}

// stream adds data as it stands, with more entries for its dictionary.
func (f *pdfFile) stream(entries string, data []byte) reference {
	return f.add("<<%s /Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// deflated is stream with compression.
func (f *pdfFile) deflated(entries string, data []byte) reference {
	if f.packed.Reset(); f.packer == nil {
		f.packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	}
	f.packer.Reset(&f.packed)
	f.packer.Write(data) // a buffer does not fail
	f.packer.Close()
	return f.stream(entries+" /Filter /FlateDecode", f.packed.Bytes())
}

// finish writes the table by which a reader finds each object.
func (f *pdfFile) finish(catalog, info reference) error {
	table := f.length
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d /Root %v /Info %v>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, info, table)
	return f.out.Flush()
}

// utf16Hex spells text in hexadecimal, in which nothing needs escaping.
func utf16Hex(text string) (digits []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return digits
}
