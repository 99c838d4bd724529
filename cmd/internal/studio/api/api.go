// Package api is the studio's requests and answers, over package press. It keeps
// no state and touches no file, so it runs both behind the server and as WebAssembly.
//
// A request is a multipart form whose parts are files, named by their fields. One
// of them, request.json, holds the job's options. The answer is lines of JSON: any
// progress and warnings as they come, and then a result or an error.
//
// Only the studio's own pages use this, and it may change with them.
package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/url"
	"strings"
	"sync"
	"testing/fstest"
	"time"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// MaxBytes is the most that one request may carry.
const MaxBytes = 64 << 20

// Limits on time. The first is for what follows each stroke of a pen.
const (
	quickPuzzle = 3 * time.Second
	slowPuzzle  = 20 * time.Second
	// MaxTime is the most that any request is given.
	MaxTime = 5 * time.Minute
)

// job decodes its own options, and encodes its own result.
type job func(ctx context.Context, p press.Press, options []byte) (json.RawMessage, error)

func newJob[Options, Result any](timeout time.Duration, do func(context.Context, press.Press, Options) (Result, error)) job {
	return func(ctx context.Context, p press.Press, encoded []byte) (json.RawMessage, error) {
		var options Options
		if err := json.Unmarshal(encoded, &options); err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
		p.Timeout = timeout
		result, err := do(ctx, p, options)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}
}

// jobs are those of web/lib/api.js, but for the ones in later.go.
var jobs = map[string]job{
	"choices":  newJob(quickPuzzle, choices),
	"check":    newJob(quickPuzzle, check),
	"suggest":  newJob(quickPuzzle, suggest),
	"hint":     newJob(slowPuzzle, hint),
	"repair":   newJob(slowPuzzle, repair),
	"open":     newJob(slowPuzzle, open),
	"save":     newJob(slowPuzzle, save),
	"generate": newJob(slowPuzzle, generateOne),
	"puzzles":  newJob(slowPuzzle, makePuzzles),
	"sheet":    newJob(slowPuzzle, sheet),
}

// line is one line of an answer. It has one of its keys.
type line struct {
	Progress *progress       `json:"progress,omitempty"`
	Warning  string          `json:"warning,omitempty"`
	Result   json.RawMessage `json:"result,omitempty"`
	Error    *fault          `json:"error,omitempty"`
}

type progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// fault is an error, with the key and line of the recipe that caused it, so that a page can show it beside that control.
type fault struct {
	Message string `json:"message"`
	Key     string `json:"key,omitempty"`
	Line    int    `json:"line,omitempty"`
}

// Files is what a request carries.
type Files = fstest.MapFS

// Read reads the body of a request.
func Read(contentType string, body io.Reader) (Files, error) {
	_, parameters, _ := mime.ParseMediaType(contentType)
	limited := &io.LimitedReader{R: body, N: MaxBytes + 1}
	files, form := Files{}, multipart.NewReader(limited, parameters["boundary"])
	for {
		part, err := form.NextRawPart()
		if err == io.EOF {
			return files, nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if limited.N == 0 {
			return nil, ErrTooLarge
		} else if err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
		name, _ := url.PathUnescape(part.FormName())
		files[name] = &fstest.MapFile{Data: data}
	}
}

// ErrTooLarge is the error for a request past [MaxBytes].
var ErrTooLarge = fmt.Errorf("the files come to more than %d MB: use a smaller picture or font", MaxBytes>>20)

// Answer does a job, and writes each line of the answer with one call of Write.
func Answer(ctx context.Context, w io.Writer, name string, files Files) {
	var writing sync.Mutex
	send := func(l line) {
		writing.Lock()
		defer writing.Unlock()
		json.NewEncoder(w).Encode(l) // a reader that has gone also ends ctx
	}
	p := press.Press{
		Env:      section.Env{Files: folder.Root{FS: files}, Warn: func(text string) { send(line{Warning: withoutPlace(text)}) }},
		Progress: func(_ string, done, total int) { send(line{Progress: &progress{done, total}}) },
	}
	do, known := jobs[name]
	options, err := fs.ReadFile(files, requestName)
	if !known || err != nil {
		Refuse(w, errors.New("the request is not one of the studio's: reload the page"))
		return
	}
	ctx, cancel := context.WithTimeout(ctx, MaxTime)
	defer cancel()
	if result, err := do(ctx, p, options); err != nil {
		send(line{Error: faultOf(err)})
	} else {
		send(line{Result: result})
	}
}

// Refuse writes an answer that is only an error.
func Refuse(w io.Writer, err error) { json.NewEncoder(w).Encode(line{Error: faultOf(err)}) }

func faultOf(err error) *fault {
	f := &fault{Message: withoutPlace(err.Error())}
	if located, ok := errors.AsType[*format.Error](err); ok && (located.Name == recipeName || located.Name == "") {
		f.Key, f.Line = located.Key, located.Line
	}
	if _, ok := errors.AsType[*render.GlyphError](err); ok {
		f.Key, f.Message = cmp.Or(f.Key, "font"), f.Message+": remove it, or choose a font that has it"
	}
	f.Message = strings.Replace(f.Message, context.DeadlineExceeded.Error(), "this is taking too long: try something smaller or easier", 1)
	return f
}
