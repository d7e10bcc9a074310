package septimus_test

import (
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

func TestAFightUsesTheHostsTableOfReactions(t *testing.T) {
	r := dice.Seeded(1)
	// Units in the Generic column flee on 3 to 6.
	timid := morale.Rules{Reactions: morale.Table{Generic: morale.Column{Fight: 1, Freeze: 1, Flee: 4}}}
	fight, err := septimus.Rules{Morale: timid}.Start(r, septimus.Lair())
	testkit.RoundTrip(t, testkit.Must(fight, err))

	all := morale.Column{Flee: 6}
	timid.Reactions = morale.Table{Generic: all, Offensive: all, Defensive: all, Flexible: all}
	rolled := 0
	for range 5 {
		fight = testkit.Must(septimus.Rules{Morale: timid}.Start(r, septimus.Lair()))
		for seat, ok := fight.Turn(); ok; seat, ok = fight.Turn() {
			fight = testkit.Must(fight.Apply(r, septimus.Opponent{}.Choose(r, fight.View(seat))))
			for _, e := range fight.View(seat).Events() {
				// A figure that is out of command rolls a die for its act, even when it is under orders.
				if e.Kind == septimus.Reacted && e.Roll.Pool() > 0 && e.State != morale.OutOfCommand {
					rolled++
					testkit.Equal(t, e.Order, morale.Flee)
				}
			}
		}
	}
	testkit.Equal(t, rolled > 0, true)

	timid.Reactions.Generic.Flee = 5
	testkit.Refused(t, septimus.Rules{Morale: timid}.Validate(), septimus.ErrInvalid, "six faces")
}
