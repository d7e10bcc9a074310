package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "write a picture of every screen to this `directory`")

func TestEveryScreenFitsItsWindow(t *testing.T) {
	b := openTab(t, "#dice")
	for _, screen := range []struct {
		name, page string
		hints      int // how many to follow first
	}{
		{"dice", "#dice?e=4d6kh3&e=3d6&e=1d8!%2B1d10", 0},
		{"blackjack", "#blackjack?seed=2", 0},
		{"klondike", "#klondike?seed=2", 2},
		{"ashlock", "#ashlock?seed=2", 6},
		{"skirmish", "#skirmish?seed=2", 4},
		{"septimus", "#septimus?seed=2", 4},
		{"cards", "#cards?seed=2", 2},
		{"pacing", "#pacing", 0},
	} {
		b.visit(screen.page)
		for range screen.hints {
			b.followHint()
		}
		if screen.name == "dice" {
			b.click("#roll")
			b.await(`document.querySelector(".roll")`)
		}
		for _, width := range []int64{360, 1280} {
			b.do(chromedp.EmulateViewport(width, 900))
			b.nextFrame()
			b.settle()
			if got := eval[int64](b, `document.documentElement.scrollWidth`); got > width {
				t.Errorf("%s is %d pixels wide in a window of %d", screen.name, got, width)
			}
			b.photograph(fmt.Sprint(screen.name, "-", width))
		}
	}
}

// photograph writes a light and a dark picture of the page, if -screenshots asks for them.
func (b *tab) photograph(name string) {
	if *screenshots == "" {
		return
	}
	check(b.t, os.MkdirAll(*screenshots, 0o755))
	for _, scheme := range []string{"dark", "light"} {
		b.prefer(scheme)
		png, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		check(b.t, err)
		check(b.t, os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), png, 0o644))
	}
}
