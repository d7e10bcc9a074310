// Package threat plays the CARDS game: heroes whose deck is their hit points,
// against foes with four fixed ratings and the referee's hand to help them.
//
// An [Adventure] keeps a party, its foes and everyone's cards, and adds up the
// experience. It is an immutable value that saves as JSON at any point. Each step
// returns the next Adventure and a [Result] that tells what happened; the host
// decides whose turn it is. An attack is two steps, because the defender chooses
// after seeing it:
//
//	a, err := threat.Rules{}.Start(r, threat.Hero{Name: "Brand"})
//	a, result, err := a.Meet(ogre)
//	a, result, err = a.Attack(r, threat.Attack{By: "Ogre", Target: "Brand"}, threat.Play{})
//	menu, err := a.DefenceMenu("Brand")
//	choice, _ := menu.Cheapest() // or else the zero Play: no defence
//	a, result, err = a.Defend(r, "Brand", choice.Play)
//
// Heroes and foes also [Adventure.Attempt] tasks and [Adventure.UseTrick], each with
// its [Menu] of plays. The referee has [Adventure.EndRound], [Adventure.Hurt],
// [Adventure.Heal], [Adventure.Restore], [Adventure.Dismiss] and [Adventure.AwardDeed].
// [Adventure.End] begins Downtime. Players are shown a [View], which hides the other
// hands and the order of every deck.
//
// A [Talent] or a [Trick] is data that the host defines, in code or in an adventure file.
//
// [Adventure.Fight] plays a whole fight between two players: each a shipped [Style],
// or a [Player] of your own. To learn whether a party can take some fights, read an
// adventure file with [ParseScenario], and call [Scenario.Pace].
// [Pacing an adventure] has the file's format, and explains the result.
//
// The pieces also work alone, for a table with real cards: [Rules.Oppose] settles one
// attack, [Effort.Meets] one task, [Foe.Hurt] keeps a foe's damage, and [gangBonus]
// and [XP.Level] look up their tables.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/threat.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/threat.md
// [Pacing an adventure]: https://github.com/houserules/houserules/blob/main/docs/pacing.md
package threat
