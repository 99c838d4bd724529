// Package render draws puzzles: one as a cropped picture ([Picture], [Preview],
// [Explain]), or many as printable pages ([NewSheet], [NewBook]).
//
// It never solves. Solutions, grades and steps are handed to it, and whether a
// puzzle has one solution is the caller's business. It writes to an [io.Writer]
// and never to a file; after an error, discard what was written.
//
// PNG, PDF and SVG come from one layout, and the same input gives the same bytes.
// PNG records its resolution, PDF is vector with its fonts embedded, and text in
// SVG stays text. Pages keep to the rules of print-on-demand presses: lines of
// 0.75 pt, greys of 10%, no transparency, and text of 7 pt or else a warning.
//
// A picture or page has at most [MaxPixels] pixels. Text is set from left to
// right, a glyph for each character, so scripts that join or reorder their
// letters are not set correctly. The look of a page may be refined between releases.
//
// A [Font] and a [Document] may be shared between goroutines. A Document reads
// its puzzles as it is written, so they must not change until then.
package render
