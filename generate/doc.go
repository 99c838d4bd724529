// Package generate makes nonograms, knight puzzles and knight's tours, and
// repairs ambiguous nonograms.
//
// # Guarantees
//
// Every puzzle is proved to have exactly one solution before it is handed over,
// and it carries that solution. No batch repeats a puzzle, even turned or mirrored.
//
// The same release, seed and options give the same puzzles on any machine and
// with any number of workers. Puzzle i of a batch depends only on the seed, on i
// and on the earlier puzzles that it must not repeat, so a longer batch starts
// with the puzzles of a shorter one. Another release may give other puzzles.
//
// # Batches
//
// A batch is an iterator. It works a little ahead of its reader, so memory does
// not grow with the puzzles themselves, and it stops its workers when the loop
// ends. When the context ends, the batch yields the context's error and stops.
//
// To save puzzles as JSON, YAML or another format, use NewWriter in package
// puzzle/format. Package encoding/json does not write the puzzle file format.
//
// # Limits
//
// A batch has at most [MaxCount] puzzles, and a new knight puzzle at most
// [MaxKnightSquares]. Nonograms and tours may be as large as package puzzle allows.
//
// All functions may be called from any number of goroutines, and none changes
// what it is given.
package generate
