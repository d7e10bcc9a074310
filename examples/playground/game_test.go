package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// followHint asks for a hint, and clicks the move that it offers.
func (b *tab) followHint() {
	b.t.Helper()
	b.click("#hint")
	b.click("#offer .move")
	if message := b.text("#message"); message != "" {
		b.t.Fatalf("following a hint: %s", message)
	}
}

const positionScript = `["prompt", "felt", "hands", "moves", "log"].map((id) => document.getElementById(id).innerHTML).join("\n")`

// position is all that the page shows of a game.
func (b *tab) position() string {
	b.t.Helper()
	return eval[string](b, positionScript)
}

func (b *tab) newGame(variant string) {
	b.t.Helper()
	b.set("#variant", variant)
	b.settle()
}

// joust is a short fight in which the person has two seats.
const joust = `{"name": "The joust", "field": {"width": 9, "depth": 3}, "sides": [
	{"name": "the Watch", "figures": [
		{"name": "Ida", "at": {"x": 0, "y": 0}, "played_by": "Pat", "mounted": true, "speed": 6, "wounds": 2},
		{"name": "Jory", "at": {"x": 0, "y": 2}, "played_by": "Sam", "wounds": 2}]},
	{"name": "the Outlaws", "figures": [{"name": "Moss", "at": {"x": 8, "y": 1}, "mounted": true, "speed": 6, "wounds": 3}]}]}`

func TestEachGameIsPlayedToItsEndByClicking(t *testing.T) {
	for _, game := range []struct{ name, variant string }{
		{"blackjack", "With a pair bet"},
		{"klondike", "Texas Klondike"},
		{"ashlock", "The usual rules"},
		{"skirmish", "The duel"},
		{"septimus", "joust.json"},
		{"cards", "As Wren"},
	} {
		t.Run(game.name, func(t *testing.T) {
			b := openTab(t, "#"+game.name+"?seed=2")
			if game.name == "septimus" { // the lair takes hundreds of clicks
				b.upload(game.variant, joust)
				b.awaitText("#variant", game.variant)
			} else {
				b.newGame(game.variant)
			}
			b.followHint()
			// A card or the first button will do. Without either, the hint has the move.
			const firstMove = ".pick[data-move], #moves > .buttons > .move"
			for moves := 0; !b.has(".outcome"); moves++ {
				if moves > 1000 {
					t.Fatalf("no end after %d moves: %s", moves, b.text("#prompt"))
				}
				if b.has(firstMove) {
					b.click(firstMove)
				} else {
					b.followHint()
				}
			}
			want := map[string]string{"You win": "1 won", "A draw": "1 drawn", "You lose": "1 lost"}[b.text(".outcome")]
			b.click("#again")
			b.wantText("#tally", want)
			if want == "" || b.has(".outcome") || b.text("#message") != "" {
				t.Errorf("after playing again, the page says: %s", b.text("main"))
			}
		})
	}
}

func TestAGameSurvivesAReloadAndStillUndoes(t *testing.T) {
	b := openTab(t, "#ashlock") // with no seed, so that a new deal could not pass for the old
	b.click("#felt .pick")
	before := b.position()
	b.click("#felt .pick") // selects a second card
	b.wantText("#moves", "Add "+eval[string](b, `document.querySelector("[aria-pressed=true] .card").ariaLabel`))
	b.click("#moves .move")
	b.wantText("#log", "Blue deploys 2 cards")
	after := b.position()

	b.reload()
	if got := b.position(); got != after {
		t.Errorf("after a reload the game is\n%s\nwant\n%s", got, after)
	}
	b.click("#undo")
	if got := b.position(); got != before {
		t.Errorf("after undo the game is\n%s\nwant\n%s", got, before)
	}
}

func TestAGameIsPlayedByKeyboard(t *testing.T) {
	b := openTab(t, "#klondike?seed=2")
	b.do(chromedp.Focus(chromedp.CSS("#prompt")))
	for presses := 0; !b.has(".outcome"); presses++ {
		if presses > 100 {
			t.Fatalf("no end after %d keys: %s", presses, b.text("#prompt"))
		}
		key := kb.Tab
		if b.has("#moves .move:focus") {
			key = kb.Enter
		}
		b.do(chromedp.KeyEvent(key))
		b.settle()
	}
	if !b.has("#prompt:focus") {
		t.Error("the focus is not on the result")
	}
}

func TestTheSkirmishMapShowsARouteAndTakesClicks(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	b.newGame("The duel")
	b.click(`#map [data-model="1"]`)
	b.awaitText("#prompt", "2 actions left")

	x, y := b.place(`#map [data-objective="A"] path`, 0.5, 0.5)
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
	b.awaitText("#caption", "The way takes")
	b.wantText("#map", "route, by activation")

	b.do(chromedp.MouseClickXY(b.place("#map [data-table]", 0.25, 0.25)))
	b.awaitText("#prompt", "1 action left")
	b.typeIn("#move", "fly away"+kb.Enter)
	b.awaitText("#message", "fly")
	b.wantText("#prompt", "1 action left")
}

func TestTheSeptimusMapShowsARouteAndTakesClicks(t *testing.T) {
	b := openTab(t, "#septimus?seed=2")
	move := eval[string](b, `document.querySelector("#moves [data-move^=move]").dataset.move`)
	hex := strings.TrimPrefix(move, "move ")
	x, y := b.place(fmt.Sprintf(`#map path[data-hex="%s"]`, hex), 0.5, 0.5)
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
	b.await(`document.querySelector("#map .route")`)
	b.do(chromedp.MouseClickXY(x, y))
	b.await(`document.querySelector(%s)`, fmt.Sprintf(`#map [data-figure][data-hex="%s"]`, hex))
}

func TestATapOnTheMapAsksBeforeItMoves(t *testing.T) {
	b := openTab(t, "#skirmish?seed=2")
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	before := b.position()
	b.do(chromedp.TapXY(b.place(`#map [data-model="1"] circle`, 0.5, 0.5)))
	b.await(`document.querySelector("#offer [data-move='activate 1']")`)
	if b.position() != before {
		t.Error("one tap made a move")
	}
	b.do(chromedp.TapXY(b.place("#offer .move", 0.5, 0.5)))
	b.awaitText("#prompt", "Warrior has 2 actions left")
}

func TestAScenarioFileKeepsItsNamesAsTextAndABadOneLosesNothing(t *testing.T) {
	for _, game := range []struct{ name, file, replace string }{
		{"skirmish", "../../skirmish/scenarios/ruin.json", "Warrior"},
		{"septimus", "../../septimus/scenarios/lair.json", "Brand"},
	} {
		t.Run(game.name, func(t *testing.T) {
			scenario, err := os.ReadFile(game.file)
			check(t, err)
			b := openTab(t, "#"+game.name+"?seed=2")
			b.upload("mine.json", strings.ReplaceAll(string(scenario), game.replace, hostile))
			b.awaitText("#variant", "mine.json")
			for !strings.Contains(b.text("#log"), "injected") {
				b.followHint()
			}
			b.wantHostileAsText("#map", "#log")

			before := b.position()
			b.upload("bad.json", "{\n\"name\": 3}")
			b.awaitText("#message", "bad.json was not opened")
			b.wantText("#message", "line 2")
			b.reload()
			if got := b.position(); got != before {
				t.Errorf("after a bad file the game is\n%s\nwant\n%s", got, before)
			}
		})
	}
}

func TestADamagedGameIsReportedAndKept(t *testing.T) {
	b := openTab(t, "#klondike")
	const damaged = `{"version":1,"moves":["bet"`
	eval[bool](b, `import("./js/store.js").then((store) => store.save("klondike", %s)).then(() => true)`, damaged)
	b.reload()
	b.wantText("#message", "the stored game cannot be opened")
	if got := eval[string](b, `import("./js/store.js").then((store) => store.load("klondike"))`); got != damaged {
		t.Errorf("the stored game became %q", got)
	}
	b.click("#new")
	if b.text("#message") != "" || b.count("#felt .die") < 4 {
		t.Errorf("after New game, the page says: %s", b.text("main"))
	}
}
