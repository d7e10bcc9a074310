// Package bot plays games: agents, searches, and tournaments between them.
//
// It knows no game. It works on any whose states and views have the methods of
// [State] and [View], as the library's do; package bottest checks that yours
// does too. A game comes in as the function that starts it, such as a rules
// value's Start method, and Go infers the type arguments from that.
//
// An [Agent] is shown a view and picks a move. It never sees the state.
//
//   - [Func] and [Pure] make an agent of a plain function, such as the Choose
//     method of a game's own opponent.
//   - [WithMemory] makes one that remembers what it has seen during a game.
//   - [Random] picks any listed move.
//   - [Search] looks ahead through states that its view could have come from.
//   - [PlayoutSearch] does so with the help of a rough player or an evaluation.
//
// [Play] runs one game and returns a [Record] for [Replay]. [Tournament] runs
// many on all cores, and says how sure their result is:
//
//	result, err := bot.Tournament(ctx, rules.Start, bot.TournamentOptions{Games: 2000},
//		bot.Func("mine", choose),
//		bot.Random[ashlock.View]())
//	fmt.Println(result)
//
// [League] ranks many agents, and [Compare] says what a house rule changes. A game may have up to
// 16 seats; see [State]. Package solve finds the best play for a small game with two.
//
// A seed gives the same games on every platform and any number of cores.
//
// The [guide] starts with a whole game of your own, and says which agent suits which game.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/bot.md
package bot
