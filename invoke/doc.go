// Package invoke is a cleric's card magic, played from a hand of seven cards. A
// card's effect, or boon, always works. The cleric then rolls for its cost, and on
// a failure the referee gains a token to spend on the opposition.
//
// An [Encounter] owns the hand, the costs and everything that lasts. The host
// program owns creatures, wounds and the map: it names targets and gives their
// distance from the cleric, in hexes.
//
//	e, err := invoke.Rules{}.Start(r, invoke.Cleric{Name: "Mara", Tactics: 5})
//	smite := invoke.Move{Card: deck.Seven.Of(deck.Clubs)} // if it is among e.Moves()
//	e, result, err := e.Play(r, smite, invoke.Target{Name: "ogre"})
//	for _, event := range result.Events {
//		switch event.Kind {
//		case invoke.Smitten:
//			wounds[event.Target] += event.Amount
//		}
//	}
//
// A host needs few calls:
//
//   - [Encounter.Moves] and [Encounter.Preview] for a menu, and [Encounter.Play];
//   - [Encounter.Status] for what affects a creature now;
//   - [Encounter.EndTurn], [Encounter.EndRound] and [Encounter.EndPhase] as time passes;
//   - [Encounter.Slay] when a creature dies, and [Encounter.Dispel] to give up a summons.
//
// Of the events that these return, the host must apply [Healed], [Smitten] and
// [Slid], and place or remove a figure on [Summoned] and [Vanished]. The rest are
// for narration: stacking and expiry are already in Status.
//
// No method changes its receiver, and on an error each returns the old encounter
// without having rolled. An encounter saves as JSON at any point. The save has the hand, which
// printing and logging never show.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/invoke.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/invoke.md
package invoke
