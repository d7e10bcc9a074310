// Package gamble lets a rogue settle an action by gambling against the referee,
// who plays for the foe. The games are blackjack and Klondike, a poker of dice.
//
// A gamble has three steps. Agree the [Terms], which say what the rogue stands
// to win. Play a round with the points in a [Purse]. Then settle its [Outcome]:
//
//	terms := gamble.Terms{Technique: gamble.Backstab}
//	round, err := gamble.Klondike{}.Start(r, purse.Points(), foe.Points(terms.Technique))
//	round, err = round.Apply(r, gamble.KlondikeBet) // and so on, until Turn says it is over
//	outcome, err := round.Outcome()
//	purse, foe, settlement, err := terms.Settle(r, purse, foe, outcome)
//
// # Blackjack
//
// A [Blackjack] is a table's rules, and [Purse.Bet] makes the [Bet]. Use
// [Blackjack.Play] for a whole round with a function that chooses, [Blackjack.Start]
// to go move by move, or [Blackjack.Deal] for real cards. The dealer has no choices.
//
// # Klondike
//
// A [Klondike] is the rules of Texas Klondike (two hidden dice each, five shared,
// four rounds of bidding) or Quick Klondike (five hidden dice, one round). Both
// seats bid: [RogueSeat] and [FoeSeat]. [BestKlondikeHand] ranks and names any dice.
//
// # Rounds and views
//
// A round is an immutable value: Apply returns the next one, or the same one and
// an error that a bot can show as it is. A round holds hidden cards or dice, and
// saves whole as JSON. Give players only its View, which prints the table,
// prompts for a move, lists, explains and reads the moves, and has Events to narrate.
// Both games fit packages bot and match.
//
// Package strategy has best play and exact chances.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/gamble.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/gamble.md
package gamble
