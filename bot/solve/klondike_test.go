//go:build !race

package solve_test

import (
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/solve"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/internal/testkit"
)

// The value is package strategy's. The walk of 1.3 million states is on one
// goroutine, and would take the race detector half a minute.
func TestQuickKlondike(t *testing.T) {
	start := quickKlondike(gamble.Klondike{})
	var last solve.Progress
	plan := testkit.Must(solve.Game(t.Context(), start, solve.Options{Progress: func(p solve.Progress) { last = p }}))
	testkit.Equal(t, last.States, 21*252*252)
	testkit.Equal(t, plan.Infosets(), 8*252)
	near(t, "the value", plan.Value(), -0.061755, 5e-7)

	// It was solved with its dice in order, and must play them as they fall.
	result := testkit.Must(bot.Tournament(t.Context(), start, bot.TournamentOptions{}, plan.Agent(), bot.Random[gamble.KlondikeView]()))
	testkit.Equal(t, result.Standings[0].Overall.Score.Low > 0, true)

	// Its views have an Equal method, so a save knows them by what they show.
	loaded := reloaded(t, plan).Agent()
	testkit.Equal(t, testkit.Must(bot.Tournament(t.Context(), start, bot.TournamentOptions{}, loaded, bot.Random[gamble.KlondikeView]())), result)
}

func TestTheExploitabilityOfTheKlondikePlayer(t *testing.T) {
	player := bot.Func("player", strategy.KlondikePlayer{}.Choose)
	loss := testkit.Must(solve.Exploitability(t.Context(), quickKlondike(gamble.Klondike{}), solve.Options{}, player))
	near(t, "the exploitability", loss, 0.231, 0.0005)
}
