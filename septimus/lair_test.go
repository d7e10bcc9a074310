package septimus_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

func TestF21_TheLair(t *testing.T) {
	party, goblins := lair().Sides[0].Figures, lair().Sides[1].Figures
	testkit.Equal(t, []any{len(party), party[0].Cleric.Ruling, party[1].Rogue, party[3].Leader, party[4].Leader},
		[]any{5, invoke.Sun, true, party[2].Name, party[2].Name})
	var sizes []int
	for _, f := range goblins[1:] {
		testkit.Equal(t, f.Leader, goblins[0].Name)
		sizes = append(sizes, f.Troops)
	}
	testkit.Equal(t, goblins[0].Named, true)
	testkit.Equal(t, sizes, testkit.Must(morale.Command{Modifier: 3, Weak: 16, Important: 3, Size: 4}.Batch()))
}

var lairFights = flag.Int("fights", 100, "how many fights the tests of the lair's balance play")

func TestTheLairIsAFairFight(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint64(*lairFights) {
		r, happened := dice.Seeded(seed), map[string]bool{}
		end := playOut(r, testkit.Must(startLair(r)), func(f septimus.Fight) {
			v := f.View(septimus.NoSeat)
			for _, e := range v.Events() {
				p, _ := v.Piece(e.Figure)
				happened[e.Kind.String()] = true
				happened["frightened"] = happened["frightened"] || e.Cause == morale.FrighteningAttack
				happened["crushed"] = happened["crushed"] || e.Crushing
				// A goblin's own nerve, and no cleric's order, kept it from fighting.
				if e.Kind == septimus.Reacted && p.Side == 1 && !strings.Contains(e.Text, "ordered to") && e.Order != morale.Fight {
					happened["nerve"] = true
				}
			}
		})
		happened["party won"], happened["second phase"] = end.Score(0) > 0, end.View(0).Clock().Phase > morale.Cardinal
		for what, did := range happened {
			if did {
				counts[what]++
			}
		}
	}
	t.Logf("of %d fights: %v", *lairFights, counts)
	for what, want := range map[string][2]int{
		"party won": {50, 85}, "second phase": {60, 100}, "nerve": {60, 100},
		"played": {90, 100}, "healed": {20, 100}, "rallied": {20, 100}, "settled": {60, 100},
		"frightened": {60, 100}, "crushed": {60, 100}, "braced": {60, 100}, "second wind": {20, 100},
	} {
		if got := 100 * counts[what] / *lairFights; got < want[0] || got > want[1] {
			t.Errorf("%s: %d%% of fights, want %d%% to %d%%", what, got, want[0], want[1])
		}
	}
}

var shipped = bot.Func("opponent", septimus.Opponent{}.Choose)

func TestTheOpponentBeatsRandomFromEitherSide(t *testing.T) {
	for seat := range 2 {
		agents := []bot.Agent[septimus.View, septimus.Move]{bot.Random[septimus.View](), bot.Random[septimus.View]()}
		agents[seat] = shipped
		fights, wins := *lairFights/4, 0
		for seed := range uint64(fights) {
			end, _, err := bot.Play(t.Context(), startLair, seed, nil, agents...)
			if testkit.Must(end, err).Score(seat) > 0 {
				wins++
			}
		}
		t.Logf("seat %d wins %d of %d", seat, wins, fights)
		if wins < fights*8/10 {
			t.Errorf("from seat %d it wins only %d of %d", seat, wins, fights)
		}
	}
}

func BenchmarkLair(b *testing.B) {
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		r := dice.Seeded(seed)
		playOut(r, testkit.Must(startLair(r)), func(septimus.Fight) {})
	}
}

// BenchmarkMove makes the same move early and late in a fight.
func BenchmarkMove(b *testing.B) {
	for _, round := range []int{1, 29} {
		b.Run(fmt.Sprint("round ", round), func(b *testing.B) {
			tb := begin(b, "", side(mara), side(bob))
			for tb.seen().Round() < round {
				tb = tb.until(1)
			}
			r, attack := dice.Seeded(1), move("attack 2")
			for b.Loop() {
				testkit.Must(tb.Apply(r, attack))
			}
		})
	}
}
