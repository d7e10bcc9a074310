// Package bottest checks that a game keeps the promises that packages bot and
// match rely on. It is one call in a test:
//
//	if err := bottest.Check(rules.Start, bottest.Options{}); err != nil {
//		t.Fatal(err)
//	}
//
// [Check] plays games at random, and finds out whether:
//
//   - games end, a seed repeats its game, steps count moves, and the number of seats holds;
//   - scores are finite, and sum to zero if there are two seats;
//   - listed moves apply, and others are refused with the state and the dice untouched;
//   - each move has its own text of at most 40 bytes, which reads back, by ParseMove too;
//   - a view has the state's turn, and its moves only for the seat to move;
//   - every state saves as JSON, and loads as one that looks and plays the same;
//   - nothing changes an old state or view, not even writing to a slice that it returned;
//   - a sample has the view that it came from, saves, and plays on;
//   - samples vary, and can deal whatever the game deals;
//   - nothing that a seat is shown depends on what is hidden from it.
//
// # Leaks
//
// A seat is shown its view's text, JSON, moves and events, the reasons why its
// moves are refused, and whatever the view's methods return, of those that take
// nothing or one int. If the view has ParseMove, Check, Label, Note or Group, the
// seat is also shown what those say of a move. All of that must be the same in
// every sample of the view.
//
// That alone would trust Sample, so Check also plays each game again with one
// random number or one move changed. For as long as a seat is shown the same in both
// games, it must get the same samples in both. Sample may therefore weight its
// guesses by anything that the seat has been shown, and by nothing else.
//
// Nor may Sample rule out what can happen. Check compares the first moves of up to
// a thousand deals with their samples, and reports a card, face or other word of a
// save that is often hidden there and that no sample ever guesses. It stops after
// reading 10 MB of saves, or 30 KB for each of [Options.Games] if that is set.
//
// Check cannot read the rules. If a view shows one card too many and Sample
// agrees that the card is known, that is just another game. [Options.Hidden]
// catches a seat that sees a whole hand; a test of the rule must catch the rest.
//
// # Further reading
//
// The [guide] starts with a whole game that passes, and says which options suit yours.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/bot.md
package bottest
