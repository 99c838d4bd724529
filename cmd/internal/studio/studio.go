// Package studio serves the browser studio: static pages, and package api behind them.
//
// Any web page can send requests to a local port. So the server answers only to its
// own address and its own pages, and caps the size, the time and the number of requests.
package studio

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/puzzlepress/puzzlepress/cmd/internal/studio/api"
)

//go:embed web
var embedded embed.FS

// Pages returns the static pages.
func Pages() fs.FS {
	pages, _ := fs.Sub(embedded, "web") // fails only for an invalid path
	return pages
}

const (
	policy = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	// patience is how long a request waits for its turn, and how long its body may take to arrive.
	patience = 5 * time.Second
)

var errBusy = errors.New("the studio is busy with other work: try again in a moment")

// NewServer returns the studio's server. A request that is dropped stops its work.
func NewServer() *http.Server {
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(Pages()))
	mux.Handle("POST /api/{job}", make(turns, runtime.GOMAXPROCS(0)+2))
	return &http.Server{
		Handler:           ownHostOnly(http.NewCrossOriginProtection().Handler(mux)),
		ReadHeaderTimeout: patience,
		WriteTimeout:      api.MaxTime + time.Minute,
	}
}

// ownHostOnly refuses other names for this address, by which another site could pass for our own (DNS rebinding).
func ownHostOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host, _, err := net.SplitHostPort(r.Host); err != nil && r.Host != "127.0.0.1" || err == nil && host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "The studio answers only at the address that it printed.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// turns holds a token for each job that is under way.
type turns chan struct{}

func (t turns) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	refuse := func(status int, err error) {
		w.WriteHeader(status)
		api.Refuse(w, err)
	}
	if r.ContentLength > api.MaxBytes {
		refuse(http.StatusRequestEntityTooLarge, api.ErrTooLarge)
		return
	}
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
	case <-time.After(patience):
		refuse(http.StatusServiceUnavailable, errBusy)
		return
	}
	control := http.NewResponseController(w)
	control.SetReadDeadline(time.Now().Add(patience))
	files, err := api.Read(r.Header.Get("Content-Type"), r.Body)
	if err != nil {
		refuse(http.StatusBadRequest, err)
		return
	}
	// The server notices a dropped request only once the body has been read to its end.
	io.CopyN(io.Discard, r.Body, 1<<10)
	control.SetReadDeadline(time.Time{})
	api.Answer(r.Context(), flushing{w, control}, r.PathValue("job"), files)
}

// flushing sends each line of progress as it comes.
type flushing struct {
	io.Writer
	control *http.ResponseController
}

func (f flushing) Write(line []byte) (int, error) {
	defer f.control.Flush()
	return f.Writer.Write(line)
}
