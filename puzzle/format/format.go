// Package format reads and writes puzzle files, and reads book recipes.
//
// [Read] yields only valid puzzles, and never solves one: clues that cannot be
// met and a wrong stored solution are read as they stand. A file that could
// be in two formats is an error, and any other guess is a [Warning].
// Text is UTF-8, or UTF-16 with a byte-order mark, with any kind of line end.
//
// A [Writer] refuses a puzzle whose format would lose what makes it that
// puzzle. [Format.Drops] names the lesser things that a format leaves out.
//
// Both stream: time is linear in the file, and memory in its largest puzzle.
// Version 1 of the YAML and JSON files and of the recipe stays readable in every later release.
//
// Functions may be called from any number of goroutines. A Writer, or a
// sequence from Read, belongs to one at a time.
package format

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Limits on what is read, beside those of package puzzle. A file may hold any number of puzzles.
const (
	MaxPuzzleBytes     = 20 << 20  // the text of one puzzle or recipe
	MaxGridBytes       = 300 << 20 // in its place, for a bare grid: the board, picture and csv formats
	MaxLineBytes       = 4 << 20   // one line, in any format but JSON, XML and PBM
	MaxValues          = 600_000   // numbers, strings and lists in one puzzle or recipe in YAML, JSON or XML
	MaxDocumentSquares = 1_000_000 // of a knight's board in YAML or JSON
	MaxNesting         = 32        // levels of lists and objects in JSON, or of elements in XML
)

// Version is the version of our own files that is written, and the newest that is read.
const Version = 1

// Format names a kind of puzzle file.
type Format string

// The formats.
const (
	YAML       Format = "yaml"       // our own file
	JSON       Format = "json"       // the same keys in JSON
	Non        Format = "non"        // Steve Simpson's format and its dialects
	XML        Format = "xml"        // webpbn
	Olsak      Format = "g"          // the Olšák solver
	Nin        Format = "nin"        // width, height and clues
	MK         Format = "mk"         // height, width and clues, with '#' before the columns
	CWD        Format = "cwd"        // height, width and clues, with a blank line before the columns
	GameID     Format = "id"         // Simon Tatham's Pattern
	URL        Format = "url"        // puzz.link
	Tournament Format = "tournament" // the TAAI, TCGA and ICGA question sets
	PBM        Format = "pbm"        // a Netpbm picture
	Picture    Format = "picture"    // a nonogram's picture typed as text
	CSV        Format = "csv"        // a picture or a knight's board, saved from a spreadsheet
	Board      Format = "board"      // a knight's board typed as text
	Clues      Format = "clues"      // lists of clues under the headings rows and columns
	Moves      Format = "moves"      // a tour as its squares in order: in chess notation, if the board is narrow enough
	Pairs      Format = "pairs"      // the same, always written as a row and a column for each square
	Pixels     Format = "pixels"     // a PNG with one pixel to a cell
)

// codec is all that the package knows about one format.
type codec struct {
	format  Format
	endings []string // the usual one first
	keeps   feature
	read    func(text io.Reader, out *sink)
	write   func(w *Writer, p puzzle.Puzzle)
	// cannotHold, if set, names a limit of the format's own that p breaks.
	cannotHold func(p puzzle.Puzzle) error
	// open, between and close stand before, between and after the puzzles.
	open, between, close string
}

// codecs is filled by init, because some readers try other formats, which a declaration may not do.
var codecs []codec

func init() {
	codecs = []codec{
		{format: YAML, endings: []string{".yaml", ".yml"}, keeps: everything, read: readYAML, write: writeYAML,
			cannotHold: tooLargeForDocument, between: "---\n"},
		{format: JSON, endings: []string{".json", ".jsonl", ".ndjson"}, keeps: everything, read: readJSON, write: writeJSON,
			cannotHold: tooLargeForDocument, open: "[\n", between: ",\n", close: "\n]\n"},
		{format: Non, endings: []string{".non", ".nonpack"}, keeps: wholeNonograms, read: readNon, write: writeNon, between: "====\n"},
		{format: XML, endings: []string{".xml", ".pbn"}, keeps: wholeNonograms, read: readXML, write: writeWebpbn,
			open: webpbnOpen, close: webpbnClose},
		{format: Olsak, endings: []string{".g"}, keeps: clues | colours | background | metadata, read: readOlsak, write: writeOlsak},
		{format: Nin, endings: []string{".nin"}, keeps: clues, read: readNin, write: writeNin},
		{format: MK, endings: []string{".mk"}, keeps: clues, read: readMK, write: writeMK},
		{format: CWD, endings: []string{".cwd"}, keeps: clues, read: readCWD, write: writeCWD},
		{format: GameID, endings: []string{".id"}, keeps: clues | givens | several, read: readGameIDs, write: writeGameID},
		{format: URL, endings: []string{".url"}, keeps: clues | several, read: readURLs, write: writeURL, cannotHold: tooLongForURL},
		{format: Tournament, endings: []string{".txt", ".tournament"}, keeps: clues | several, read: readTournament, write: writeTournament,
			cannotHold: notSquare},
		{format: PBM, endings: []string{".pbm"}, keeps: pictures | metadata, read: readPBM, write: writePBM},
		{format: Picture, endings: []string{".txt", ".picture"}, keeps: pictures | colours | background, read: readPicture, write: writePicture},
		{format: CSV, endings: []string{".csv"}, keeps: pictures | knights, read: readGrid, write: writeCSV,
			cannotHold: boardLooksLikePicture},
		{format: Board, endings: []string{".txt", ".board"}, keeps: knights, read: readBoard, write: writeBoard},
		{format: Clues, endings: []string{".txt", ".clues"}, keeps: clues, read: readClueLists, write: writeClueLists},
		{format: Moves, endings: []string{".txt", ".moves"}, keeps: knights, read: readMoves, write: writeMoves, cannotHold: notATour},
		{format: Pairs, endings: []string{".txt", ".pairs"}, keeps: knights, read: readMoves, write: writePairs, cannotHold: notATour},
		{format: Pixels, endings: []string{anyImage}, keeps: pictures | colours | background | metadata, read: readPixels, write: writePixels,
			cannotHold: sameShadeTwice},
	}
}

// These endings say nothing about the format.
const (
	anyText  = ".txt"
	anyImage = ".png"
)

// All lists every format.
func All() []Format {
	all := make([]Format, len(codecs))
	for i, c := range codecs {
		all[i] = c.format
	}
	return all
}

// Parse returns the format with a name, in any letter case.
func Parse(name string) (Format, error) {
	if f := Format(strings.ToLower(name)); f.codec().format != "" {
		return f, nil
	}
	return "", unknownFormat(Format(name))
}

func unknownFormat(f Format) error {
	return fmt.Errorf("%s is not a format: use %s", quote(string(f)), words.OneOf(All()))
}

// ForPath returns the format that a path's ending names, in any letter case.
// It returns false for .txt, which could be any of them, and for .png, which is
// more often a drawing than [Pixels].
func ForPath(path string) (Format, bool) {
	ending := strings.ToLower(filepath.Ext(path))
	for i := range codecs {
		if ending != anyText && ending != anyImage && slices.Contains(codecs[i].endings, ending) {
			return codecs[i].format, true
		}
	}
	return "", false
}

// IsPuzzlePath reports whether a path has the ending of a puzzle file, .txt included.
func IsPuzzlePath(path string) bool {
	_, ok := ForPath(path)
	return ok || strings.EqualFold(filepath.Ext(path), anyText)
}

// ForArgument reports whether a command-line argument is itself a puzzle, as a
// [GameID] or a [URL], and not the name of a file. Pass its text to [Read].
func ForArgument(argument string) (Format, bool) {
	switch argument = strings.TrimSpace(argument); {
	case isGameID(argument):
		return GameID, true
	case isURL(argument):
		return URL, true
	}
	return "", false
}

// Ending returns the usual ending of the format's files, with its dot.
func (f Format) Ending() string {
	if endings := f.codec().endings; endings != nil {
		return endings[0]
	}
	return ""
}

// HoldsSeveral reports whether one file can hold more than one puzzle.
func (f Format) HoldsSeveral() bool { return f.codec().keeps&several != 0 }

// codec returns the zero codec for a format that does not exist.
func (f Format) codec() *codec {
	for i := range codecs {
		if codecs[i].format == f {
			return &codecs[i]
		}
	}
	return &codec{}
}
