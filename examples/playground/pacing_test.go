package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestPacingFollowsTheFile(t *testing.T) {
	b := openTab(t, "#pacing")
	b.wantText("#status", "200 of 200 runs")
	if lines, dots := b.count(".pacing-chart polyline"), b.count(".pacing-chart circle"); lines != 2 || dots != 6 {
		t.Errorf("the chart has %d lines and %d dots, want two referees over three fights", lines, dots)
	}

	adventure := strings.ReplaceAll(b.adventure(), "Brand", hostile)
	b.set("#adventure", adventure)
	b.awaitText("#result", "injected")
	b.wantHostileAsText("#result")

	b.upload("bad.json", `{"party": []`)
	b.awaitText("#message", "bad.json was not opened")
	b.do(chromedp.Reload())
	b.await(`document.querySelector("#adventure")?.value === %s`, adventure)
	b.set("#adventure", strings.Replace(adventure, `"short"`, `"shrot"`, 1))
	b.awaitText("#message", "line 3")
}

func TestPacingSaysWhatItsFiguresRestOn(t *testing.T) {
	b := openTab(t, "#pacing")
	b.set("#adventure", strings.NewReplacer(
		`"foes": ["Goblins"]`, `"foes": ["Skörn the Dragon", "Skörn the Dragon"]`, // few get past these
		`"tag": "blade", "bonus": 2`, `"tag": "balde", "bonus": 2`,
	).Replace(b.adventure()))
	b.awaitText("#advice", "balde")
	b.wantText("#result .reached.few", "too few to rely on")
}

func TestTheEditorNumbersTheLineThatAnErrorNames(t *testing.T) {
	b := openTab(t, "#pacing")
	b.set("#adventure", strings.Repeat("\n", 98)+"{\n  oops")
	b.awaitText("#message", "line 100")
	if !strings.HasSuffix(b.text("#lines"), "\n99\n100") || b.has("#result table") {
		t.Errorf("the lines are numbered %q, and the figures are %q", b.text("#lines"), b.text("#result"))
	}
}
