// Package morale decides when troops lose their nerve, and what they do then.
//
// A unit's [Morale] is a small value. [Morale.Check] rolls its dice in a
// [Situation], and each failure moves it a step down a ladder of four states:
//
//	goblins := morale.Morale{Cardinal: 1}
//	goblins, result, err := goblins.Check(r, morale.Situation{ThreatTier: 1})
//	fmt.Println(result) // morale: 2 dice [4 2], best 4, against TN 6: fails, now out of communications
//
// Once a round, [Morale.React] gives the unit's [Conduct]: whom it attacks, where
// it runs and what it may still do. [Morale.Direct], [Morale.Rally] and
// [Morale.Heal] bring it back.
//
// A [Battle] does the bookkeeping for many named units. Tell it what happened (a
// round ended, a leader fell, the lights went out) and it keeps the [Clock], makes
// every check that is due, spreads the panic, and returns each [Event] in order.
// [Battle.ReactAll] gives a round's conduct for all of them.
// [Command] batches weak troops into figures beforehand.
//
// The host program owns the map: it supplies distances, in hexes, and says who
// sees whom. A primacy is a number of dice, and a score runs from 1 to 7. A TN is
// the target number of a roll, which follows from tiers by [dice.UsualTN].
//
// No method changes its receiver, and on an error each returns the old value
// without having rolled. Every type goes through encoding/json; call Validate on
// what you load.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/morale.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/morale.md
package morale
