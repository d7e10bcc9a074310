// Package strategy gives best play and exact odds for the games of package gamble.
// Like a player, it sees only views.
//
// # Blackjack
//
// [Blackjack] analyses any table that the rules allow, and returns a plan:
//
//	plan, err := strategy.Blackjack(table)
//	round, err := table.Play(r, bet, plan.Choose)
//
// The plan also gives the value of each move ([BlackjackPlan.Hint] for a view,
// [BlackjackPlan.Values] for any cards), a chart to print, and the house's edge: at
// best ([BlackjackPlan.HouseEdge]) or for a real bet from a small purse
// ([BlackjackPlan.HouseEdgeAt]). Nothing is simulated, and the arithmetic that it
// analyses is the very code that the game plays by.
//
// # Klondike
//
// [KlondikeChances] counts the ways to win, tie and lose from any view.
// [QuickKlondike] solves Quick Klondike, and its plan plays an equilibrium from
// either seat. [KlondikePlayer] is a sound opponent at any table, Texas included.
//
// Every Choose method is safe to share between goroutines, and becomes an agent
// through bot.Pure or bot.Func.
//
// The [guide] starts with a complete program, and has the figures and the methods.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/strategy.md
package strategy
