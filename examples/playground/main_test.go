package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/playground/games"
)

func TestTheDownloadIsUnder4MBGzipped(t *testing.T) {
	check(t, buildSite())
	var zipped bytes.Buffer
	check(t, filepath.WalkDir(siteDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		check(t, err)
		w := gzip.NewWriter(&zipped)
		_, err = w.Write(data)
		check(t, err)
		return w.Close()
	}))
	t.Logf("the site is %.2f MB gzipped", float64(zipped.Len())/1e6)
	if zipped.Len() >= 4e6 {
		t.Error("that is too much")
	}
}

func TestEveryLinkToTheRulesLeadsToAPageOfTheSite(t *testing.T) {
	check(t, buildSite())
	links := map[string]string{} // by target, the page that has the link
	for _, name := range games.Names() {
		about, err := games.Describe(name)
		check(t, err)
		links[about.Rules] = about.Title
	}
	pages, err := fs.Glob(os.DirFS(siteDir), "docs/*/*.html")
	check(t, err)
	for _, page := range append(pages, "index.html", "docs/glossary.html") {
		data, err := os.ReadFile(filepath.Join(siteDir, page))
		check(t, err)
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#][^":]*)"`).FindAllSubmatch(data, -1) {
			links[path.Join(path.Dir(page), string(link[1]))] = page
		}
	}
	for link, page := range links {
		file, heading, _ := strings.Cut(link, "#")
		data, err := os.ReadFile(filepath.Join(siteDir, file))
		if err != nil || heading != "" && !bytes.Contains(data, []byte(`id="`+heading+`"`)) {
			t.Errorf("%s links to %q, which is not in the site", page, link)
		}
	}
}

func TestServePrintsItsAddressAndStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, w := io.Pipe()
	done := make(chan error, 1)
	go func() {
		err := serve(ctx, w, 0)
		w.CloseWithError(err)
		done <- err
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	check(t, err)
	response, err := http.Head(regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line) + engineFile)
	check(t, err)
	check(t, response.Body.Close())
	if got := response.Header.Get("Content-Type"); got != "application/wasm" {
		t.Errorf("%s is served as %q, with status %s", engineFile, got, response.Status)
	}
	stop()
	check(t, <-done)
}

func TestExportReplacesOnlyAnEarlierBuild(t *testing.T) {
	dir := t.TempDir()
	index := filepath.Join(dir, "index.html")
	check(t, os.WriteFile(index, []byte("my own page"), 0o600))
	if err := export(t.Context(), io.Discard, dir); err == nil || !strings.Contains(err.Error(), "holds other files") {
		t.Errorf("exporting over another site: %v", err)
	}

	check(t, os.WriteFile(filepath.Join(dir, engineFile), nil, 0o600))
	check(t, export(t.Context(), io.Discard, dir))
	page, err := os.ReadFile(index)
	check(t, err)
	if !bytes.Contains(page, []byte("houserules playground")) {
		t.Errorf("after exporting over an earlier build, the page is %.40q", page)
	}
}
