package planar

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
)

// extract returns the file of one component.
func (f *File) extract(component []byte) (io.Reader, error) {
	parts := []io.Reader{bytes.NewReader([]byte{0xFF, 0xD8})}
	d := deinterleaver{blocks: (f.config.Width + 7) / 8 * ((f.config.Height + 7) / 8)}
	for _, s := range f.segments {
		switch s.marker {
		case progressiveFrame:
			s.body = slices.Concat(f.frame[:5], []byte{1}, component)
		case huffmanTables:
			d.define(s.body)
		case restartInterval:
			d.interval = int(binary.BigEndian.Uint16(append(slices.Clip(s.body), 0, 0)))
		case startOfScan: // a count, an id and tables for each component, and three bytes that say which bits it holds
			if len(s.body) < 6 || len(s.body) != 4+2*int(s.body[0]) {
				return nil, errDamaged
			}
			members, bits := slices.Collect(slices.Chunk(s.body[1:len(s.body)-3], 2)), s.body[len(s.body)-3:]
			wanted := slices.IndexFunc(members, func(member []byte) bool { return member[0] == component[0] })
			if wanted < 0 {
				continue
			}
			if s.body = slices.Concat([]byte{1}, members[wanted], bits); len(members) > 1 {
				var err error
				if s.coded, err = d.pick(s.coded, members, wanted, bits[2]>>4 != 0); err != nil {
					return nil, err
				}
			}
		}
		head := binary.BigEndian.AppendUint16([]byte{0xFF, s.marker}, uint16(len(s.body)+2))
		parts = append(parts, bytes.NewReader(append(head, s.body...)), bytes.NewReader(s.coded))
	}
	return io.MultiReader(parts...), nil
}

// deinterleaver takes one component's bits out of a scan of DC coefficients. Each is coded
// as a difference from the last of the same component, so its bits can be copied as they are.
type deinterleaver struct {
	blocks   int        // of one component
	interval int        // blocks between restart markers, or 0
	tables   [16][]byte // of DC codes: how many have each length from 1 to 16, and then their values
}

func (d *deinterleaver) define(tables []byte) {
	for len(tables) > 16 {
		end := 17
		for _, count := range tables[1:17] {
			end += int(count)
		}
		if end > len(tables) {
			return
		}
		if isDC := tables[0]>>4 == 0; isDC {
			d.tables[tables[0]] = tables[1:end]
		}
		tables = tables[end:]
	}
}

// pick returns the coded data of one member of a scan. A refining scan has one bit for each block.
func (d *deinterleaver) pick(coded []byte, members [][]byte, wanted int, refining bool) ([]byte, error) {
	c := copier{in: coded}
	for block := range d.blocks {
		if d.interval > 0 && block > 0 && block%d.interval == 0 {
			c.restart()
		}
		for i, member := range members {
			if c.copying = i == wanted; refining {
				c.bit()
			} else {
				c.difference(d.tables[member[1]>>4])
			}
		}
		if c.failed {
			return nil, errDamaged
		}
	}
	c.pad()
	return c.out, nil
}

// copier reads bits and, while it is copying, writes them too. In both streams a 0 follows each byte of 0xFF.
type copier struct {
	in, out         []byte
	copying, failed bool
	read, written   byte // the bytes in hand
	unread, pending int  // bits of them
}

func (c *copier) bit() int {
	if c.unread == 0 {
		if c.failed = c.failed || len(c.in) == 0; c.failed {
			return 0
		}
		if c.read, c.in, c.unread = c.in[0], c.in[1:], 8; c.read == 0xFF && len(c.in) > 0 {
			c.in = c.in[1:]
		}
	}
	c.unread--
	bit := c.read >> c.unread & 1
	if c.copying {
		c.write(bit)
	}
	return int(bit)
}

func (c *copier) write(bit byte) {
	if c.written, c.pending = c.written<<1|bit, (c.pending+1)%8; c.pending == 0 {
		if c.out = append(c.out, c.written); c.written == 0xFF {
			c.out = append(c.out, 0)
		}
	}
}

func (c *copier) pad() {
	for c.pending > 0 {
		c.write(1)
	}
}

// restart copies the marker that ends an interval.
func (c *copier) restart() {
	c.pad()
	if c.failed = c.failed || len(c.in) < 2 || !isRestart(c.in[1]); !c.failed {
		c.out, c.in, c.unread = append(c.out, c.in[:2]...), c.in[2:], 0
	}
}

// difference passes over a canonical Huffman code, and then as many bits as its value says.
func (c *copier) difference(table []byte) {
	code, first := 0, 16 // code counts from the first of its length, whose value is at table[first]
	for _, count := range table[:min(len(table), 16)] {
		if code = code<<1 | c.bit(); code < int(count) {
			for range table[first+code] {
				c.bit()
			}
			return
		}
		code, first = code-int(count), first+int(count)
	}
	c.failed = true
}
