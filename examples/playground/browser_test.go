package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// patience is how long a test waits for a condition. It is reached only by a failure.
const patience = time.Minute

// The tests share one build of the site and one browser.
var (
	siteDir     string
	site        *httptest.Server
	buildSite   = sync.OnceValue(func() error { return build(context.Background(), siteDir) })
	stopBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if siteDir, err = os.MkdirTemp("", "playground"); err != nil {
		panic(err)
	}
	site = httptest.NewServer(siteHandler())
	m.Run()
	stopBrowser()
	site.Close()
	_ = os.RemoveAll(siteDir)
}

// findBrowser returns the browser that $CHROMIUM names, or else one on the path, or "".
func findBrowser() string {
	if path := os.Getenv("CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

var startBrowser = sync.OnceValues(func() (context.Context, error) {
	// The defaults stop background networking, and chromedp adds --no-sandbox only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser()), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// The address bar's pop-ups are pages too, and would take a good part of the time.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	stopBrowser = func() {
		_ = chromedp.Cancel(browser)
		stop()
	}
	return browser, chromedp.Do(browser)
})

// A tab is the playground in a browser. Tests take turns with one, since a new one is slow to open.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// openTab opens a page such as "#dice", with nothing stored. The test fails if the page throws
// an exception or logs an error, as it would for a missing file or a request to another host.
func openTab(t testing.TB, page string) *tab {
	t.Helper()
	if findBrowser() == "" {
		t.Skip("no browser: install Chromium, or name one in $CHROMIUM")
	}
	check(t, buildSite())
	browser, err := startBrowser()
	check(t, err)

	b := &tab{t, browser}
	b.do(chromedp.Navigate("about:blank"), chromedp.EmulateViewport(1280, 900))
	b.prefer("light")
	_, err = chromedp.Call(browser, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{
		Origin: site.URL, StorageTypes: "indexeddb,local_storage",
	})
	check(t, err)

	watching, stopWatching := context.WithCancel(browser)
	console := chromedp.Console(watching)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for message, err := range console {
			if err == nil && (message.Type == chromedp.ConsoleException || message.Type == "error") {
				t.Errorf("the page logged: %s", message.Text)
			}
		}
	})
	t.Cleanup(func() {
		stopWatching()
		watcher.Wait()
	})
	b.do(chromedp.Navigate(site.URL + "/" + page))
	b.settle()
	return b
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

// prefer sets the colour scheme. It also turns off motion, so that nothing moves under the mouse.
func (b *tab) prefer(scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme},
			{Name: "prefers-reduced-motion", Value: "reduce"},
		},
	})
	check(b.t, err)
}

// eval returns the value of a script, in which each %s is one of the strings, quoted.
func eval[T any](b *tab, script string, texts ...string) T {
	b.t.Helper()
	quoted := make([]any, len(texts))
	for i, text := range texts {
		quoted[i], _ = json.Marshal(text)
	}
	script = fmt.Sprintf(script, quoted...)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// await waits until a condition, written as for eval, is true.
func (b *tab) await(condition string, texts ...string) {
	b.t.Helper()
	for start := time.Now(); !eval[bool](b, "Boolean("+condition+")", texts...); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			b.t.Fatalf("waited in vain for %s %q; the page says:\n%s", condition, texts, eval[string](b, `document.body.innerText`))
		}
	}
}

// settle waits until the page has no work in hand.
func (b *tab) settle() {
	b.t.Helper()
	b.await(`document.querySelector(".page[aria-busy=false]")`)
}

// nextFrame waits until the page has been laid out and drawn.
func (b *tab) nextFrame() {
	b.t.Helper()
	eval[bool](b, `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))))`)
}

func (b *tab) awaitText(selector, want string) {
	b.t.Helper()
	b.await(`document.querySelector(%s)?.textContent.includes(%s)`, selector, want)
	b.settle()
}

// visit follows a link to another page.
func (b *tab) visit(page string) {
	b.t.Helper()
	eval[bool](b, `new Promise((resolve) => {
		addEventListener("hashchange", () => resolve(true));
		location.hash = %s;
	})`, page)
	b.settle()
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.settle()
}

func (b *tab) has(selector string) bool {
	b.t.Helper()
	return eval[bool](b, `document.querySelector(%s) !== null`, selector)
}

func (b *tab) count(selector string) int {
	b.t.Helper()
	return eval[int](b, `document.querySelectorAll(%s).length`, selector)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, `document.querySelector(%s).textContent`, selector)
}

func (b *tab) wantText(selector, want string) {
	b.t.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.t.Errorf("%s says %q, want %q in it", selector, got, want)
	}
}

// place scrolls to an element, and returns the point so far across it and down it, from 0 to 1.
func (b *tab) place(selector string, across, down float64) (x, y float64) {
	b.t.Helper()
	box := eval[struct{ X, Y, Width, Height float64 }](b, `(() => {
		const element = document.querySelector(%s);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const {x, y, width, height} = element.getBoundingClientRect();
		return {X: x, Y: y, Width: width, Height: height};
	})()`, selector)
	return box.X + across*box.Width, box.Y + down*box.Height
}

// click clicks the middle of an element with the mouse.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.place(selector, 0.5, 0.5)))
	b.settle()
}

// typeIn replaces the text of a field, key by key. It does not wait for what follows.
func (b *tab) typeIn(selector, keys string) {
	b.t.Helper()
	eval[bool](b, `(() => { const field = document.querySelector(%s); field.focus(); field.select(); return true })()`, selector)
	b.do(chromedp.KeyEvent(keys))
}

// set gives a field or a list a value at once, as pasting or choosing does.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	eval[bool](b, `(() => {
		const field = document.querySelector(%s);
		field.value = %s;
		return ["input", "change"].every((type) => field.dispatchEvent(new Event(type, {bubbles: true})));
	})()`, selector, value)
}

// upload chooses a file with these contents. It does not wait for what follows.
func (b *tab) upload(name, contents string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	check(b.t, os.WriteFile(path, []byte(contents), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// hostile is a name that would add an element to the page, were it taken for HTML or SVG.
const hostile = `<b class=injected>&amp;</b>`

// wantHostileAsText checks that each of the elements shows that name letter for letter.
func (b *tab) wantHostileAsText(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.wantText(selector, hostile)
	}
	if b.has(".injected") {
		b.t.Error("a name became an element")
	}
}
