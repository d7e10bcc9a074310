package main

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// repository is the library's root, from the playground's directory.
const repository = "../.."

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

var manualPage = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Title}} · houserules</title>
<link rel="icon" href="{{.Root}}icon.svg">
<link rel="stylesheet" href="{{.Root}}css/base.css">
<link rel="stylesheet" href="{{.Root}}css/manual.css">
<main class="manual">
<a class="brand" href="{{.Root}}index.html"><img src="{{.Root}}icon.svg" alt="" width="28" height="28">houserules</a>
{{.Body}}</main>
</html>
`))

// A manual is the library's docs. In the site, each file keeps the
// path that it has in the repository, so relative links hold.
type manual struct {
	dir   string   // of the site
	pages []string // Markdown files, by their paths in the repository
}

// writeManual writes the docs as HTML, so that the rules can be read with no network.
func writeManual(dir string) error {
	m := manual{dir: dir}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		pages, _ := fs.Glob(os.DirFS(repository), pattern) // only a bad pattern is an error
		m.pages = append(m.pages, pages...)
	}
	for _, page := range m.pages {
		if err := m.writePage(page); err != nil {
			return fmt.Errorf("converting %s: %w", page, err)
		}
	}
	return nil
}

func (m manual) writePage(page string) error {
	source, err := os.ReadFile(filepath.Join(repository, page))
	if err != nil {
		return err
	}
	doc := markdown.Parser().Parse(text.NewReader(source))
	if err := m.relink(page, doc); err != nil {
		return err
	}
	var body, whole bytes.Buffer
	if err := markdown.Renderer().Render(&body, source, doc); err != nil {
		return err
	}
	err = manualPage.Execute(&whole, struct {
		Title, Root string
		Body        template.HTML // goldmark has escaped the text in it
	}{strings.TrimSuffix(path.Base(page), ".md"), strings.Repeat("../", strings.Count(page, "/")), template.HTML(body.String())})
	if err != nil {
		return err
	}
	return writeFile(filepath.Join(m.dir, asHTML(page)), whole.Bytes())
}

// relink points a page's links at the site's files. A link to anything else becomes plain text.
func (m manual) relink(page string, parent ast.Node) error {
	var next ast.Node // noted first, since a link may be removed
	for node := parent.FirstChild(); node != nil; node = next {
		next = node.NextSibling()
		var err error
		switch n := node.(type) {
		case *ast.Image:
			_, err = m.include(page, string(n.Destination))
		case *ast.Link:
			var address string
			address, err = m.include(page, string(n.Destination))
			if n.Destination = []byte(address); address == "" {
				for n.HasChildren() {
					parent.InsertBefore(parent, n, n.FirstChild())
				}
				parent.RemoveChild(parent, n)
			}
		default:
			err = m.relink(page, node)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// include returns a link's address in the site, or "" if it has none. It copies in a scenario or a
// picture that the link leads to.
func (m manual) include(page, link string) (string, error) {
	u, err := url.Parse(link)
	if err != nil || u.IsAbs() || u.Path == "" {
		return link, err
	}
	switch target := path.Join(path.Dir(page), u.Path); {
	case slices.Contains(m.pages, target):
		u.Path = asHTML(u.Path)
		return u.String(), nil
	case path.Ext(target) == ".json", path.Ext(target) == ".svg":
		return link, copyFile(filepath.Join(m.dir, target), filepath.Join(repository, target))
	}
	return "", nil
}

func asHTML(page string) string { return strings.TrimSuffix(page, ".md") + ".html" }
