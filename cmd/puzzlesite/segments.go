package main

import (
	"encoding/binary"
	"slices"
)

// withOneDataSegment joins the data segments of a module that Go has linked. The linker cuts the
// data at each run of zeros, into 100,000 pieces whose headers compress far worse than the zeros.
//
//	module:   8 bytes, then sections        section:  id, length, content
//	data:     count, then segments          segment:  0, i32.const, address, end, length, bytes
func withOneDataSegment(module []byte) []byte {
	const header, dataSection = 8, 11
	joined := slices.Clone(module[:header])
	for rest := module[header:]; len(rest) > 0; {
		id := rest[0]
		length, size := binary.Uvarint(rest[1:])
		content := rest[1+size:][:length]
		rest = rest[1+size+int(length):]
		if id == dataSection {
			memory := memoryOf(content)
			content = append(binary.AppendUvarint([]byte{1, 0, 0x41, 0, 0x0b}, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(content))), content...)
	}
	return joined
}

// memoryOf returns what the segments of a data section put in memory, from address 0.
func memoryOf(section []byte) (memory []byte) {
	next := func(skip int) int { // a positive signed number reads the same unsigned
		value, size := binary.Uvarint(section[skip:])
		section = section[skip+size:]
		return int(value)
	}
	for range next(0) {
		address := next(2)
		length := next(1)
		memory = append(memory, make([]byte, max(0, address+length-len(memory)))...)
		section = section[copy(memory[address:], section[:length]):]
	}
	return memory
}
