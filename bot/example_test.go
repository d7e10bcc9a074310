package bot_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

func ExampleTournament() {
	ctx := context.Background()
	start := func(r bot.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{}.Start(r, 20, 20)
	}
	result, err := bot.Tournament(ctx, start, bot.TournamentOptions{Games: 1000, Seed: 1},
		bot.Func("player", strategy.KlondikePlayer{}.Choose),
		bot.Random[gamble.KlondikeView]())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	// Output:
	// agent   seat  games  wins  draws  losses  score (95%)                share (95%)
	// player  both  1000   589   49     362     +0.862 (+0.705 to +1.019)  61.4% (59.0 to 63.5)
	//         0     500    311   23     166     +0.774 (+0.483 to +1.065)  64.5% (60.3 to 68.5)
	//         1     500    278   26     196     +0.950 (+0.625 to +1.275)  58.2% (53.9 to 62.3)
	// random  both  1000   362   49     589     -0.862 (-1.019 to -0.705)  38.6% (36.5 to 41.0)
	//         0     500    196   26     278     -0.950 (-1.275 to -0.625)  41.8% (37.7 to 46.1)
	//         1     500    166   23     311     -0.774 (-1.065 to -0.483)  35.5% (31.5 to 39.7)
}

// A game for one takes one agent.
func ExampleTournament_blackjack() {
	start := func(r bot.Rand) (gamble.BlackjackRound, error) {
		return gamble.Blackjack{}.Start(r, gamble.Bet{Ante: 1})
	}
	timid := bot.Pure("timid", func(gamble.BlackjackView) gamble.BlackjackMove { return gamble.BlackjackStand })
	result, err := bot.Tournament(context.Background(), start, bot.TournamentOptions{Games: 10_000}, timid)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("never taking a card scores", result.Standings[0].Overall.Score)
	// Output:
	// never taking a card scores -0.1695 (-0.1889 to -0.15)
}

func ExamplePlay() {
	ctx := context.Background()
	start := func(r bot.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{Quick: true}.Start(r, 5, 5)
	}
	player := bot.Func("player", strategy.KlondikePlayer{}.Choose)

	narrate := func(round gamble.KlondikeRound) {
		for _, event := range round.View(gamble.NoSeat).Events() {
			fmt.Println(event)
		}
	}
	end, record, err := bot.Play(ctx, start, 7, narrate, player, player)
	if err != nil {
		log.Fatal(err)
	}
	saved, _ := json.Marshal(record)
	fmt.Printf("%s scores %v\n", saved, end.Score(gamble.RogueSeat))
	// Output:
	// Both sides put up 1 point.
	// The rogue rolls in secret.
	// The foe rolls in secret.
	// The rogue bets 1 point.
	// The foe calls, putting in 1 point.
	// The rogue shows [4 4 5 4 3]: three of a kind, fours, with a five and a three.
	// The foe shows [1 5 6 4 4]: one pair, fours, with a six, a five and a one.
	// The rogue takes the pot and wins 2 points with the better hand.
	// {"seed":"7","moves":["bet","call"]} scores 2
}

func ExampleReplay() {
	start := func(r bot.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{Quick: true}.Start(r, 5, 5)
	}
	var record bot.Record[gamble.KlondikeMove]
	if err := json.Unmarshal([]byte(`{"seed":"7","moves":["bet","raise","check"]}`), &record); err != nil {
		log.Fatal(err)
	}
	round, err := bot.Replay(start, record, nil)
	fmt.Println(round.Step(), "moves made;", err)
	// Output:
	// 2 moves made; bot: move 3 of the record, "check", is illegal: cannot check: there is a bet to answer, so call, raise or fold
}

// A chat bot must answer in time, and a search that is cut short still has a move.
func ExampleSearch() {
	round, err := gamble.Klondike{Quick: true}.Start(dice.Seeded(5), 5, 5)
	if err != nil {
		log.Fatal(err)
	}
	view := round.View(gamble.RogueSeat)

	search := bot.Search[gamble.KlondikeView](bot.SearchOptions{Budget: bot.Budget{Playouts: 2000}})
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	move, err := search.Choose(ctx, dice.Seeded(1), view)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		log.Fatal(err)
	}
	fmt.Println(view.Dice(gamble.RogueSeat), move)
	// Output:
	// [4 4 4 3 6] bet
}

// A copycat bets or raises if the other side did last, and otherwise checks or calls.
type copycat struct{ bold bool }

func (c *copycat) Observe(v gamble.KlondikeView) {
	for _, e := range v.Events() {
		if e.Move != 0 && e.Seat != v.Seat() {
			c.bold = e.Move == gamble.KlondikeBet || e.Move == gamble.KlondikeRaise
		}
	}
}

func (c *copycat) Choose(_ context.Context, _ bot.Rand, v gamble.KlondikeView) (gamble.KlondikeMove, error) {
	moves := v.AppendMoves(nil)
	if c.bold && moves[1] != gamble.KlondikeFold {
		return moves[1], nil
	}
	return moves[0], nil
}

func ExampleLeague() {
	ctx := context.Background()
	start := func(r bot.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{}.Start(r, 20, 20)
	}
	agent := bot.WithMemory("copycat", func(int) bot.Player[gamble.KlondikeView, gamble.KlondikeMove] {
		return &copycat{}
	})
	league, err := bot.League(ctx, start, bot.TournamentOptions{Games: 1000, Seed: 1},
		agent,
		bot.Func("player", strategy.KlondikePlayer{}.Choose),
		bot.Random[gamble.KlondikeView]())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(league)
	// Output:
	// rank  agent    games  wins  draws  losses  score (95%)                share (95%)
	// 1     player   2000   1026  139    835     +1.256 (+1.134 to +1.379)  54.8% (53.4 to 56.0)
	// 2     copycat  2000   1209  145    646     +0.022 (-0.121 to +0.166)  64.1% (62.8 to 65.1)
	// 3     random   2000   571   104    1325    -1.279 (-1.421 to -1.137)  31.1% (29.6 to 32.9)
}
