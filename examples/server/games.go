package main

import (
	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/threat"
)

// A game is all that the server knows of one. To host another, add it to games.
type game struct {
	start func(match.Rand) (match.Match, error)
	load  func([]byte) (match.Match, error)
	agent match.Agent
}

var games = map[string]game{
	"ashlock": {func(r match.Rand) (match.Match, error) {
		first, err := ashlock.Rules{}.Start(r)
		return match.New(first), err
	}, match.Load[ashlock.Game], match.NewAgent(bot.Func("opponent", ashlock.Opponent{}.Choose))},

	"cards": {func(r match.Rand) (match.Match, error) {
		first, err := threat.SampleScenario().Start(r)
		return match.New(first), err
	}, match.Load[threat.Game], match.NewAgent(threat.Thrifty)},

	"klondike": {func(r match.Rand) (match.Match, error) {
		first, err := gamble.Klondike{}.Start(r, 10, 10)
		return match.New(first), err
	}, match.Load[gamble.KlondikeRound], match.NewAgent(bot.Func("player", strategy.KlondikePlayer{}.Choose))},

	"septimus": {func(r match.Rand) (match.Match, error) {
		first, err := septimus.Rules{}.Start(r, septimus.Lair())
		return match.New(first), err
	}, match.Load[septimus.Fight], match.NewAgent(bot.Func("opponent", septimus.Opponent{}.Choose))},

	"skirmish": {func(r match.Rand) (match.Match, error) {
		first, err := skirmish.Rules{}.Start(r, skirmish.Ruin())
		return match.New(first), err
	}, match.Load[skirmish.Game], match.NewAgent(bot.Func("opponent", skirmish.Opponent{}.Choose))},
}
