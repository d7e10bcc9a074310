package main

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// tableRow returns the text of the cells in the row for a result.
func (b *tab) tableRow(result string) []string {
	b.t.Helper()
	return eval[[]string](b, `[...[...document.querySelectorAll("#table tbody tr")]
		.find((row) => row.cells[0].textContent === %s).querySelectorAll("td")].map((cell) => cell.textContent)`, result)
}

func TestTheChartHasTheRightFiguresAndALinkSharesIt(t *testing.T) {
	b := openTab(t, "#dice?e=&e=3d6")
	b.typeIn("#expression-0", "4d6kh3")
	b.awaitText("#chart", "mean 12.24, SD 2.85") // the mean is 15869/1296
	b.wantText("#chart", "mean 10.5, SD 2.96")
	b.wantText("#summary-0", "mean 12.24 SD 2.85 range 3 to 18")
	// 21 of the 1,296 rolls of four dice have three sixes or more.
	if got, want := b.tableRow("18"), []string{"1.62% 7/432", "0.46% 1/216"}; !slices.Equal(got, want) {
		t.Errorf("the chances of 18 are %q, want %q", got, want)
	}

	b.click("#at-least + span")
	b.await(`location.hash.includes("at-least")`)
	b.reload()
	if got, want := b.tableRow("17"), []string{"5.79% 25/432", "1.85% 1/54"}; !slices.Equal(got, want) {
		t.Errorf("from the link, the chances of at least 17 are %q, want %q", got, want)
	}
}

func TestTheDialectChangesTheOdds(t *testing.T) {
	b := openTab(t, "#dice?e=3d6>4&e=2d6+3")
	b.wantText("#summary-0", "mean 1 ")
	b.wantText("#summary-1", "mean 10 ") // the plus sign of a typed link is not a space
	b.set("#dialect", "roll20")          // which counts fours too
	b.awaitText("#summary-0", "mean 1.5 ")
	b.visit("#dice?e=3d6&dialect=klingon")
	b.wantText("#message", "unknown dialect")
}

func TestAMistakeIsMarkedInItsPlace(t *testing.T) {
	b := openTab(t, "#dice")
	b.set("#expression-0", "1d6[é🎲] + $ + 2")
	b.awaitText("#summary-0 mark", "$")
	if got := eval[string](b, `document.querySelector("#summary-0 mark").previousSibling.data`); got != "1d6[é🎲] + " {
		t.Errorf("the mark comes after %q", got)
	}
	b.wantText("#chart", "3d6") // the other expression is still charted
}

func TestARollShowsEachDie(t *testing.T) {
	b := openTab(t, "#dice?e=")
	b.typeIn("#expression-0", "4d6kh3"+kb.Enter)
	b.awaitText("#rolls", "4d6kh3")
	if dice, dropped := b.count("#rolls .die"), b.count("#rolls .dropped"); dice != 4 || dropped != 1 {
		t.Errorf("there are %d dice with %d dropped, want 4 with 1", dice, dropped)
	}
	if pips, total := b.count("#rolls .kept circle"), eval[int](b, `Number(document.querySelector(".total").textContent)`); pips != total {
		t.Errorf("the kept dice have %d pips, and the total is %d", pips, total)
	}
}

func TestALabelStaysText(t *testing.T) {
	b := openTab(t, "#dice")
	b.set("#expression-0", "1d6["+hostile+"]")
	b.set("#expression-1", hostile)
	b.settle()
	b.click("#roll")
	b.awaitText("#rolls", "1d6")
	b.wantHostileAsText("#chart", "#table", "#rolls")
}

func TestANewExpressionCancelsTheCountInHand(t *testing.T) {
	b := openTab(t, "#dice?e=1d6")
	// Both edits are made at once, so the first count is in hand however slow the machine is.
	eval[bool](b, `(() => {
		const terminate = Worker.prototype.terminate;
		Worker.prototype.terminate = function () { window.cancelled = true; terminate.call(this) };
		const field = document.querySelector("#expression-0");
		return ["300d100kh150", "2d4"].every((text) => {
			field.value = text;
			return field.dispatchEvent(new Event("input", {bubbles: true}));
		});
	})()`)
	b.awaitText("#chart", "2d4")
	if !eval[bool](b, `window.cancelled === true`) {
		t.Error("the long count was left to finish")
	}
}

func TestVariablesAndQueriesGetFieldsAndTheLinkKeepsTheirValues(t *testing.T) {
	b := openTab(t, "#dice?e=")
	b.set("#expression-0", "1d20 + @abilities.str.mod + @prof")
	b.awaitText("#summary-0", "fill in abilities.str.mod and prof")
	b.typeIn(`[name="@abilities.str.mod"]`, "-1") // the box keeps the focus from key to key
	b.typeIn(`[name="@prof"]`, "1d4")
	b.awaitText("#summary-0", "mean 12 ")
	b.wantText("#summary-0 .read", "[prof]")

	b.set("#expression-0", "1d20+?{Bonus|0}+@{prof}")
	b.awaitText("#summary-0", "Read it as Roll20")
	b.click("#summary-0 button")
	b.typeIn(`[name="?Bonus"]`, "5")
	b.typeIn("#target", "29")
	b.await(`location.hash.includes("target=29")`)
	b.reload()
	b.wantText("#summary-0", "mean 18 ")
	b.wantText("#chances tbody", "1.25% 1/80") // a 20 and a 4
}

func TestAPastedButtonGivesEachOfItsRolls(t *testing.T) {
	b := openTab(t, "#dice?e=")
	b.set("#expression-0", "&{template:default} {{name=@{who}}}\n"+
		"/em swings: [[1d20+@{str}+?{Cover|None,0|Half,-2}]] for [[1d8+@{str}]]")
	b.awaitText("#summary-0", "fill in who and str")
	b.click("#zeros")
	b.set(`[name="?Cover"]`, "Half")
	b.awaitText("#summary-0", "mean 8.5 ")
	b.wantText("#summary-0", "mean 4.5 ")
	b.click("#roll")
	b.awaitText("#rolls", "swings")
	if rolls := b.count("#rolls .roll"); rolls != 2 {
		t.Errorf("it shows %d rolls, want 2", rolls)
	}
}

func TestARepeatedRollShowsEachTotal(t *testing.T) {
	b := openTab(t, "#dice?e=6%234d6kh3")
	b.click("#roll")
	b.awaitText("#rolls", "in all")
	pips := eval[string](b, `[...document.querySelectorAll("#rolls .term")].map((term) => term.querySelectorAll(".kept circle").length).join(", ")`)
	if totals := b.text(".totals"); totals != pips || b.count("#rolls .term") != 6 {
		t.Errorf("the totals are %s, and the dice show %s", totals, pips)
	}
}

func TestOldFiguresDoNotStandUnderANewExpression(t *testing.T) {
	b := openTab(t, "#dice?e=3d6&target=10")
	b.click("#roll")
	b.awaitText("#rolls", "3d6")
	b.set("#expression-0", "2d8+")
	b.awaitText("#summary-0", "expected")
	if old := "#chart svg, #table td, #chances td, .figures, .roll"; b.has(old) {
		t.Errorf("the page still shows %q", b.text(old))
	}
}
