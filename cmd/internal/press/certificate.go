package press

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Certificate names the files that let an outsider check a verdict.
type Certificate struct {
	Formula string `json:"formula"`
	Proof   string `json:"proof,omitempty"`
}

// Certificates is a folder of them, each named after its puzzle.
type Certificates struct {
	Folder string
	// Store calls write with a writer for each path, and keeps the files only if that succeeds.
	Store func(paths []string, write func([]io.Writer) error) error

	taken map[string]bool
}

// Certify stores the certificate of a judged puzzle, within a time limit of its own.
// It returns nil for an undecided puzzle, and with a warning for a knight puzzle.
func (p Press) Certify(ctx context.Context, j section.Judged, into *Certificates) (*Certificate, error) {
	if j.Err != nil || j.Report.Verdict == verify.Undecided {
		return nil, nil
	}
	if _, isNonogram := j.Puzzle.(*puzzle.Nonogram); !isNonogram {
		p.Warn(j.Name() + ": " + words.New("certificate.knight").String())
		return nil, nil
	}
	name := into.name(j.Entry)
	c, paths := &Certificate{Formula: name + ".cnf"}, []string{name + ".cnf"}
	if j.Report.Verdict != verify.Multiple {
		c.Proof, paths = name+".drat", append(paths, name+".drat")
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	err := into.Store(paths, func(files []io.Writer) error {
		return verify.Certify(ctx, j.Puzzle, j.Report, files[0], append(files, nil)[1])
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, proofTimeout{}
	} else if err != nil {
		return nil, fmt.Errorf("no certificate: %w", err)
	}
	return c, nil
}

// proofTimeout is a deadline that, unlike others, leaves the puzzle decided.
type proofTimeout struct{}

func (proofTimeout) Error() string { return "no certificate: the time ran out during its proof" }
func (proofTimeout) Unwrap() error { return context.DeadlineExceeded }

// name returns a path without an ending that no other puzzle of this run has, even where letter case is ignored.
func (c *Certificates) name(e section.Entry) string {
	// An entry may also be a game ID or a URL, of any length.
	base := filepath.Base(e.File)
	base = fmt.Sprintf("%.50s", strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune("._-", r) {
			return r
		}
		return '_'
	}, strings.TrimSuffix(base, filepath.Ext(base))))
	if !e.Alone {
		base += fmt.Sprint("-", e.Index)
	}
	name := base
	for n := 2; c.taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(base, "_", n)
	}
	if c.taken == nil {
		c.taken = map[string]bool{}
	}
	c.taken[strings.ToLower(name)] = true
	return filepath.Join(c.Folder, name)
}
