package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *tab) doubleClick(x, y float64) {
	b.t.Helper()
	for clicks := 1; clicks <= 2; clicks++ {
		before := b.position()
		b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(clicks)))
		if clicks == 1 { // the second click must land on what the first one brought up
			b.await(positionScript+` !== %s`, before)
		}
		b.settle()
	}
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	b := openTab(t, "#blackjack?seed=57")
	b.doubleClick(b.place(`[data-move="hit"]`, 0.2, 0.2))
	b.wantText("#prompt", "You lose")

	b.visit("#skirmish?seed=2")
	b.click(`#moves [data-move="activate 1"]`)
	b.doubleClick(b.place("#map [data-table]", 0.3, 0.3))
	b.click("#hint") // its answer comes after that of any second move
	b.wantText("#prompt", "1 action left")
}

func TestAClickOnAFoeOrInTheListOfPiecesOnlyOffers(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	offers := func(selector string) {
		t.Helper()
		before := b.position()
		b.click(selector)
		b.await(`document.querySelector("#offer .move")`)
		if b.position() != before {
			t.Errorf("a click on %s made a move", selector)
		}
	}
	offers(`#sides [data-figure="1"]`)
	b.click("#offer .move")
	offers(`#map [data-model="7"] circle`)
	b.visit("#septimus?seed=1")
	offers(`#map [data-figure="6"]`)
}

func TestNothingMovesFromUnderThePointer(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	for range 4 { // until a route to a foe ends on its name plate
		b.followHint()
	}
	const places = `[...document.querySelectorAll("#map [data-model] rect, #sides .piece")]
		.map((e) => e.getBoundingClientRect()).filter(({width}) => width > 0)
		.map(({x, y}) => Math.round(x) + "," + Math.round(y + scrollY)).join(" ")`
	want := eval[string](b, places)
	for id := 1; id <= 10; id++ {
		piece := fmt.Sprintf(`#sides [data-figure="%d"]`, id)
		x, y := b.place(piece, 0.5, 0.5)
		b.do(chromedp.MouseEvent("mouseMoved", x, y))
		b.awaitText("#caption", eval[string](b, `document.querySelector(%s).firstChild.data`, piece+" span")+":")
		if got := eval[string](b, places); got != want {
			t.Fatalf("pointing at model %d moves the names from\n%s to\n%s", id, want, got)
		}
	}
}

func TestTheListOfVariantsNamesTheGameInPlay(t *testing.T) {
	b := openTab(t, "#klondike?seed=2")
	b.click(`[data-move="bet"]`)
	texas := b.position()
	b.newGame("Quick Klondike")
	if dice := b.count("#felt .die"); dice != 10 {
		t.Errorf("the list names the quick game, and the table has %d dice", dice)
	}
	b.click("#undo")
	if named := eval[string](b, `document.querySelector("#variant").value`); named != "Texas Klondike" || b.position() != texas {
		t.Errorf("after undo the list names %q, and the game is %s", named, b.text("#felt"))
	}
}
