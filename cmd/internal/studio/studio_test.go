package studio_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/puzzlepress/puzzlepress/cmd/internal/studio"
	"github.com/puzzlepress/puzzlepress/cmd/internal/studio/api"
)

func start(t *testing.T) *httptest.Server {
	server := httptest.NewUnstartedServer(nil)
	server.Config = studio.NewServer()
	server.Start()
	t.Cleanup(server.Close)
	return server
}

// request returns a job's request, given the names and contents of its files in turn.
func request(ctx context.Context, server *httptest.Server, job string, files ...string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		form.WriteField(files[i], files[i+1])
	}
	form.Close()
	r, _ := http.NewRequestWithContext(ctx, "POST", server.URL+"/api/"+job, &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

func checkRequest(t *testing.T, server *httptest.Server) *http.Request {
	return request(t.Context(), server, "check", "request.json", `{"map": true}`, "puzzles.json", `{"solution": ["X.", ".X"]}`)
}

func expect(t *testing.T, r *http.Request, status int, text string) {
	t.Helper()
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != status || !strings.Contains(string(body), text) {
		t.Errorf("%s: got %d %.300s, want %d with %s", r.URL.Path, response.StatusCode, body, status, text)
	}
}

func TestOnlyOurOwnPagesAreAnswered(t *testing.T) {
	server := start(t)
	for _, change := range []func(*http.Request){
		func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "same-site") }, // another port of this machine
		func(r *http.Request) { r.Header.Set("Origin", "https://other.example") },
		func(r *http.Request) { r.Host = "other.example:7464" },
		func(r *http.Request) { r.Host = "127.0.0.1.other.example" },
	} {
		r := checkRequest(t, server)
		change(r)
		expect(t, r, http.StatusForbidden, "")
	}
	expect(t, checkRequest(t, server), http.StatusOK, `"map":["**","**"]`)
	page, err := http.Get(server.URL)
	if err != nil || !strings.Contains(page.Header.Get("Content-Security-Policy"), "default-src 'self'") {
		t.Fatalf("the page has no policy (error %v)", err)
	}
	page.Body.Close()
}

func TestAnOversizedBodyIsRefused(t *testing.T) {
	server := start(t)
	huge := strings.Repeat("X", api.MaxBytes)
	expect(t, request(t.Context(), server, "check", "puzzles.json", huge), http.StatusRequestEntityTooLarge, "64 MB")
	unannounced := request(t.Context(), server, "check", "puzzles.json", huge)
	unannounced.ContentLength = -1
	expect(t, unannounced, http.StatusBadRequest, "64 MB")
	expect(t, checkRequest(t, server), http.StatusOK, `"verdict":"multiple"`)
}

func TestAFloodIsRefusedAndDroppedWorkStops(t *testing.T) {
	t.Parallel()
	server := start(t)
	flood, drop := context.WithCancel(t.Context())
	defer drop()
	for range runtime.GOMAXPROCS(0) + 2 {
		endless := "sections: [{kind: knight, size: 6, difficulty: expert, count: 10000}]"
		response, err := http.DefaultClient.Do(request(flood, server, "puzzles", "request.json", "{}", "recipe.yaml", endless))
		if err != nil {
			t.Fatal(err)
		}
		if first, _ := bufio.NewReader(response.Body).ReadString('\n'); !strings.Contains(first, "progress") {
			t.Fatalf("got %s, want progress", first)
		}
	}
	expect(t, checkRequest(t, server), http.StatusServiceUnavailable, "busy")
	drop()
	expect(t, checkRequest(t, server), http.StatusOK, `"verdict":"multiple"`)
}

func TestARequestReachesNoFileButItsOwn(t *testing.T) {
	server := start(t)
	onDisk := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(onDisk, []byte("XX\nX.\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	recipe := fmt.Sprintf("title: T\nsections: [{title: S, files: [%q]}]", onDisk)
	expect(t, request(t.Context(), server, "book", "request.json", "{}", "recipe.yaml", recipe), http.StatusOK, "does not exist")
	expect(t, request(t.Context(), server, "open", "request.json", fmt.Sprintf(`{"name": %q}`, onDisk)), http.StatusOK, "does not exist")
}

func TestAnErrorNamesItsKey(t *testing.T) {
	r := request(t.Context(), start(t), "puzzles", "request.json", "{}", "recipe.yaml", "sections:\n- {kind: nonogram, size: big}")
	expect(t, r, http.StatusOK, `"key":"size","line":2`)
}

// inBrowser runs a script of testdata under Node, with the program and the static site built afresh.
// It needs PUZZLEPRESS_BROWSER, the path of Chromium, and "npm install" in .ci.
func inBrowser(tb testing.TB, nodeArgs ...string) {
	if os.Getenv("PUZZLEPRESS_BROWSER") == "" {
		tb.Skip("PUZZLEPRESS_BROWSER is not set")
	}
	program, site := filepath.Join(tb.TempDir(), "puzzlepress"), filepath.Join(tb.TempDir(), "site")
	for _, line := range [][]string{
		{"go", "build", "-o", program, "../../puzzlepress"},
		{"go", "run", "../../puzzlesite", site},
		append([]string{"node"}, nodeArgs...),
	} {
		command := exec.CommandContext(tb.Context(), line[0], line[1:]...)
		command.Env = append(os.Environ(), "PUZZLEPRESS="+program, "PUZZLEPRESS_SITE="+site)
		command.Stdout, command.Stderr, command.WaitDelay = os.Stdout, os.Stderr, time.Second
		if err := command.Run(); err != nil {
			tb.Fatalf("%s: %v", line, err)
		}
	}
}

func TestInABrowser(t *testing.T) {
	inBrowser(t, "--test", "--test-reporter=spec", "testdata/modules.test.js", "testdata/studio.test.js")
}

// BenchmarkInABrowser prints its own table. Run it with -benchtime 1x.
func BenchmarkInABrowser(b *testing.B) { inBrowser(b, "testdata/benchmark.js") }
