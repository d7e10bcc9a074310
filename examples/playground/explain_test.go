package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// windows are a laptop's and a phone's.
var windows = map[string]chromedp.Action[chromedp.Void]{
	"wide":  chromedp.EmulateViewport(1280, 800),
	"phone": chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile, chromedp.EmulateTouch),
}

// wantInView checks that the start of each element is in the window, with nothing over it.
func (b *tab) wantInView(when string, selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		if !eval[bool](b, `(() => {
			const element = document.querySelector(%s), {x, y, width, height} = element.getBoundingClientRect();
			const top = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 10));
			return element.contains(top) || element.closest("g")?.contains(top) === true;
		})()`, selector) {
			b.t.Errorf("%s, %s is out of sight", when, selector)
		}
	}
}

func TestWhatJustHappenedIsInViewBesideThePrompt(t *testing.T) {
	for name, window := range windows {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, "#septimus?seed=1")
			b.do(window)
			for move := range 8 {
				b.followHint()
				if b.has("#log .recent") {
					b.wantInView(fmt.Sprint("after move ", move+1), "#log .recent", "#prompt")
				}
			}
		})
	}
}

func TestATappedModelIsInViewWithWhatItsTapSays(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	b.do(windows["phone"])
	b.click(`#moves [data-move="activate 4"]`)
	const foe = `#map [data-model="9"] circle`
	b.do(chromedp.TapXY(b.place(foe, 0.5, 0.5)))
	b.awaitText("#offer", "Cannot shoot")
	b.wantInView("after a tap", foe, "#offer p", "#offer .move")
}

func TestAModelsNameCanBeReadOnAPhone(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	b.do(windows["phone"])
	heights := eval[[]float64](b, `[...document.querySelectorAll('#map [data-labels] [data-model="4"] text')]
		.map((text) => text.getBoundingClientRect().height).filter((height) => height > 0)`)
	if len(heights) != 1 || heights[0] < 9 {
		t.Errorf("the heights of the words on its label are %v pixels, want one of 9 or more", heights)
	}
}

func TestAnEnlargedMapShowsTheFigureThatIsToMove(t *testing.T) {
	b := openTab(t, "#septimus?seed=1")
	b.do(windows["phone"])
	b.click("#zoom")
	for move := range 3 {
		b.followHint()
		id := eval[string](b, `document.querySelector("#sides .active").dataset.figure`)
		b.wantInView(fmt.Sprint("after move ", move+1), fmt.Sprintf(`#map [data-figure="%s"][data-hex] circle`, id))
	}
}

func TestAshlockWarnsOfALossAndGivesItsReason(t *testing.T) {
	b := openTab(t, "#ashlock?seed=5")
	b.wantText("#felt .tag", "costs 2")
	b.wantText("#felt .card-key", "joins your army")
	for _, step := range []struct {
		move  string
		risky bool
	}{
		{"deploy siege 9", false}, {"add cavalry 8, cavalry 7", false}, {"claim three scouts", true},
		{"commit 3", true}, {"pass", false}, {"pass", false}, {"stand", true},
	} {
		button := fmt.Sprintf(".move[data-move=%q]", step.move)
		if b.has("details " + button) {
			b.click("#moves summary")
			b.nextFrame() // in which the group scrolls into view
		}
		if marked := b.has(button + ".risky"); marked != step.risky {
			t.Errorf("%q has a warning mark: %v", step.move, marked)
		}
		b.click(button)
	}
	b.wantText("#prompt", "You lose")
	b.wantText("#remark", "paid too little")
}

func TestATermIsExplainedWhereItAppears(t *testing.T) {
	b := openTab(t, "#ashlock?seed=5")
	b.click(`#moves [data-move="deploy siege 9"]`)
	b.click(`#moves [data-move="add nothing"]`)
	b.click(`#moves > .buttons .move`)
	b.click("#prompt .word")
	b.wantText("#meaning:popover-open", "What both players stake")
	b.wantInView("after a click on a term", "#meaning")
}
