package main

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// refusal makes the page and the worker act as they do when a site's data is blocked.
const refusal = `for (const name of ["indexedDB", "localStorage"]) {
	Object.defineProperty(globalThis, name, {get() { throw new DOMException("denied", "SecurityError") }});
}
`

// slowEngine is locked to hold back the engine under /slow/.
var slowEngine sync.Mutex

// siteHandler serves the site, and copies of it under /refused/ and /slow/.
func siteHandler() http.Handler {
	files, mux := http.FileServer(http.Dir(siteDir)), http.NewServeMux()
	mux.Handle("/", files)
	mux.Handle("/refused/", http.StripPrefix("/refused", files))
	mux.HandleFunc("/refused/js/store.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, refusal+`export * from "/js/store.js";`)
	})
	mux.Handle("/slow/", http.StripPrefix("/slow", files))
	mux.HandleFunc("/slow/"+engineFile, func(w http.ResponseWriter, r *http.Request) {
		slowEngine.Lock()
		defer slowEngine.Unlock()
		http.StripPrefix("/slow", files).ServeHTTP(w, r)
	})
	return mux
}

func (b *tab) adventure() string {
	b.t.Helper()
	return eval[string](b, `document.querySelector("#adventure").value`)
}

// wantPlayWithoutStorage plays and edits on, and checks that each page gives the cause.
func (b *tab) wantPlayWithoutStorage(cause string) {
	b.t.Helper()
	b.visit("#klondike?seed=2")
	first := b.position()
	b.click(`[data-move="bet"]`)
	b.wantText("#message", cause)
	b.wantText("#log", "bets")
	b.click("#undo")
	if got := b.position(); got != first {
		b.t.Errorf("after undo the game is\n%s\nwant\n%s", got, first)
	}

	b.visit("#pacing")
	b.set("#adventure", strings.ReplaceAll(b.adventure(), "Brand", "Hild"))
	b.wantText("#unsaved", cause)
	b.visit("#dice")
	b.visit("#pacing")
	b.awaitText("#result", "Hild")
}

func TestRefusedStorageIsNamedAndPlayGoesOn(t *testing.T) {
	openTab(t, "refused/").wantPlayWithoutStorage("refuses")
}

func TestFullStorageIsNamedAndPlayGoesOn(t *testing.T) {
	b := openTab(t, "")
	// The browser remembers how much room an origin had, so this needs one that has stored nothing.
	origin := strings.Replace(site.URL, "127.0.0.1", "localhost", 1)
	_, err := chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
	check(t, err)
	b.do(chromedp.Navigate(origin))
	eval[bool](b, `(() => {
		for (let size = 1 << 23; size >= 1; size /= 2) try { localStorage[size] = "x".repeat(size) } catch {}
		return true;
	})()`)
	b.wantPlayWithoutStorage("is full")
}

func TestTheBrowserIsAskedToKeepTheStorageOnceThereIsSomethingToLose(t *testing.T) {
	for _, page := range []string{"#klondike?seed=2", "#pacing"} {
		b := openTab(t, page)
		eval[int](b, `(navigator.storage.persist = async () => ++window.asked, window.asked = 0)`)
		for range 2 {
			if page == "#pacing" {
				b.set("#adventure", b.adventure()+" ")
			} else {
				b.click(`[data-move="bet"]`)
			}
		}
		if asked := eval[int](b, `window.asked`); asked != 1 {
			t.Errorf("%s asks %d times in two changes, want once", page, asked)
		}
	}
}

func TestAnEditInAnotherTabIsNotOverwritten(t *testing.T) {
	b := openTab(t, "#pacing")
	ctx, closeTab := chromedp.NewContext(b.ctx)
	defer closeTab()
	other := &tab{t, ctx}
	other.do(chromedp.Navigate(site.URL + "/#pacing"))
	other.settle()
	other.set("#adventure", strings.ReplaceAll(other.adventure(), "Brand", "Hild"))
	b.await(`document.querySelector("#adventure").value.includes("Hild")`)
}

func TestTextTypedWhileThePageLoadsIsKept(t *testing.T) {
	b := openTab(t, "")
	slowEngine.Lock()
	release := sync.OnceFunc(slowEngine.Unlock)
	defer release()
	b.do(chromedp.Navigate(site.URL + "/slow/#pacing"))
	b.typeIn("#adventure", "{mine")
	release()
	b.settle()
	if got := b.adventure(); got != "{mine" {
		t.Errorf("the editor holds %.40q", got)
	}
}
