// Package ashlock plays Ashlock, a card game of deployment and bluff for two.
//
// In each round both players put one to three cards face down, claim what they
// are (truly or not), commit resources, try to read each other, and fold or
// stand. The higher army wins what was committed; a liar who loses pays double,
// and so does anyone caught paying too little. The game ends when a player has
// no resources or no cards, and the richer player wins.
//
// A [Game] is an immutable value that holds every secret. Give each player only
// their [View], and post a spectator's events for all to see:
//
//	game, err := ashlock.Rules{}.Start(r)
//	for seat, ok := game.Turn(); ok; seat, ok = game.Turn() {
//		move := ashlock.Opponent{}.Choose(r, game.View(seat))
//		game, err = game.Apply(r, move)
//		fmt.Println(game.View(ashlock.NoSeat).Events())
//	}
//
// A seat makes the same seven moves in every round, one for each [Phase].
// [View.ParseMove] reads the left column, and the right one is Go:
//
//	deploy cavalry 7        Deploy(7)
//	add scout 2             Add(2), or Add() for no more cards
//	claim two cavalry       Claim(MixOf(Cavalry, Cavalry))
//	commit 4                Commit(4)
//	recall stratagems       RecallStratagems, PredictDeployment, CountDeck or Pass
//	read                    Read or Pass
//	stand                   Stand or Fold
//
// Choices that players at a table would make together are made in turn, and stay
// hidden until both have made them. No move is ever skipped, even when there is
// only one to choose, so neither the turn nor [Game.Step] gives anything away. A
// move's text and its error are for the mover only.
//
// [View.Prompt] says what a seat is asked, and [View.Note] what a move costs or risks.
//
// [Rules] has the players' names, skills and options. [Opponent] plays well,
// [Honest] is the baseline for agents of your own, and [View.Sample] deals the
// hidden cards for a search. A Game saves and loads as JSON.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/ashlock.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/ashlock.md
package ashlock
