// Package septimus plays a whole fight on a field of hexes. It joins the checks of
// package morale, the cleric's cards of package invoke and the rogue's wagers of
// package gamble into one value, with one roster, one clock and one save.
//
//	r := dice.Seeded(1)
//	fight, err := septimus.Rules{}.Start(r, septimus.Lair())
//	for seat, ok := fight.Turn(); ok && err == nil; seat, ok = fight.Turn() {
//		fight, err = fight.Apply(r, septimus.Opponent{}.Choose(r, fight.View(seat)))
//		for _, event := range fight.View(septimus.NoSeat).Events() {
//			fmt.Println(event)
//		}
//	}
//
// A [Scenario] lists each side's figures; write one in Go, or in JSON for
// [ParseScenario]. A [Fight] fits packages bot and match. It has a seat for each side, and one
// for each player that a figure names. Each [Move] is one step of one figure's turn. The fight then
// runs on by itself, through morale checks, reactions and the ends of rounds, until a player has a
// choice. [Fight.Survivors] and [Scenario.With] carry a side into its next fight.
//
// Show a player only a [View]. It lists, checks, reads and explains moves, tells the last move's
// events, and draws the field as text or as SVG. Printing or logging a Fight shows no secret.
//
// A referee can also act between moves, with [Fight.Wound], [Fight.Heal],
// [Fight.Place], [Fight.Add], [Fight.Remove], [Fight.CallCheck] and
// [Fight.NextPhase]. A host with combat rules of its own reports their results that way.
//
// A primacy is the number of dice that a trait adds to a roll, and a TN is the roll's
// target number. The ladder is the four steps of [morale.State], and a figure below the
// top one is shaken. A side gains a token, which it can spend as a tactics point, when
// an enemy cleric fails the check for the cost of a card.
//
// No method changes its receiver, and on an error each returns the old fight without
// having rolled.
//
// The [guide] starts with a complete program. The [rule page] states the rules by number,
// and has the text of each move and the format of a scenario.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/septimus.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/septimus.md
package septimus
