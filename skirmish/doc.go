// Package skirmish is a two-player miniatures game in which a tarot deck gives
// the tricks and the ruler, dice give skill, and chips give effort.
//
// A battle starts from a [Scenario]: [Duel], [Ruin], [TollTower], or your own
// through [ParseScenario]. A [Game] is immutable, and each seat plays from its [View]:
//
//	game, err := skirmish.Rules{}.Start(r, skirmish.Ruin())
//	for seat, ok := game.Turn(); ok && err == nil; seat, ok = game.Turn() {
//		game, err = game.Apply(r, skirmish.Opponent{}.Choose(r, game.View(seat)))
//		for _, event := range game.View(skirmish.NoSeat).Events() {
//			fmt.Println(event)
//		}
//	}
//
// A [Move] is one small choice; [Phase] says which is due. AppendMoves lists a
// useful few of the places to go, and Apply takes any legal one, made with
// [MoveTo]. A refusal says what stopped the move, and by how much. Lengths are
// whole millimetres and every test of one is exact, so a battle replays the same
// on every platform. [View.Route] finds the way to a place, an objective or a foe.
//
// With real miniatures, use the parts alone: an [Exchange] resolves one trick,
// a [Melee] runs a whole close combat, and a [Ruler] measures with the card.
//
// Package diagram draws a view as SVG or as text.
//
// The [guide] starts with a complete program. The [rule page] states the rules by number,
// and has the text of each move and the format of a scenario.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/skirmish.md
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/skirmish.md
package skirmish
