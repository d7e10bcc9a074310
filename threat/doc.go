// Package threat plays the CARDS game: heroes whose deck is their hit points, against foes with
// four fixed ratings and the referee's hand to help them.
//
// A [Game] is a whole adventure in turns, with a seat for the referee and one for each hero. It has
// the shape of a game, so packages match and bot take it as it is:
//
//	s, err := threat.ParseScenario(file) // or threat.SampleScenario()
//	g, err := s.Start(r)
//	seat, _ := g.Turn()
//	m, err := g.View(seat).ParseMove("begin") // then "attack ogre 7C", "defend 8H" and so on
//	g, err = g.Apply(r, m)
//
// A [View] is what one seat may see, and reads, lists and explains its moves. A [Style] such as
// [Thrifty] plays any seat. At the end, [Game.Party] returns the heroes for their next adventure.
// A [Talent] or a [Trick] is data, in an adventure file or in code.
//
// [Scenario.Pace] plays an adventure many times, to tell whether a party can take it.
//
// An [Adventure] is the table beneath a Game, with no order of turns, for a host that keeps its
// own. For a table with real cards, [Rules.Oppose] settles one attack, [Effort.Meets] one task,
// [Foe.Hurt] keeps a foe's damage, and [GangBonus] and [XP.Level] look up their tables.
//
// The [guide] starts with a complete program, and the [rule page] states the rules by number.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/threat.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/threat.md
package threat
