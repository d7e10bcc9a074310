package septimus_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

var (
	warrior = with(ann, func(f *figure) { f.Warrior, f.Tactics = true, 1 })
	wizard  = with(ann, func(f *figure) { f.Wizard, f.Tactics = true, 1 })
)

func TestF33_ACrushingBlowDealsTwoMore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		damage, soak, face := draw(t, "damage", 1, 4), draw(t, "soak", 0, 5), draw(t, "face", 1, 6)
		tb := begin(t, "", side(with(warrior, func(f *figure) { f.Damage = damage })), side(with(bob, func(f *figure) { f.Soak = soak })))
		tb = tb.do("crush 2", face)
		testkit.Equal(t, []int{tb.piece(1).Tactics, 9 - tb.piece(2).Wounds}, []int{0, either(face >= 4, max(1, damage+2-soak), 0)})
		tb.refuses("attack 2", "already taken")
		tb.until(1).refuses("crush 2", "no tactics points")
	})
	begin(t, "", side(fox), side(bob)).refuses("crush 2", "no warrior")
	begin(t, "", side(with(warrior, func(f *figure) { f.Range = 20 })), side(dan)).refuses("crush 2", "reaches the next hex")
}

func TestF34_ASpellNeverMisses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		air, distance := draw(t, "air", 0, 5), draw(t, "distance", 1, 8)
		target := figure{Name: "Knight", At: at(10+distance, 10), Named: true, Wounds: 9, Dodge: 9, Soak: 9}
		tb := begin(t, "", side(with(wizard, func(f *figure) { f.Primacies.Air = air })), side(target))
		if distance > 6 {
			tb.refuses("spell 2", "a spell reaches 6")
			return
		}
		tb = tb.then(tb.Apply(testkit.NoRand(t), move("spell 2")))
		testkit.Equal(t, []int{tb.piece(1).Tactics, 9 - tb.piece(2).Wounds}, []int{0, max(2, air)})
		tb.until(1).refuses("spell 2", "no tactics points")
	})
	begin(t, "", side(fox), side(bob)).refuses("spell 2", "no wizard")
	begin(t, "", side(wizard, bob), side(dan)).refuses("spell 2", "no foe")
	begin(t, "", side(wizard), side(bob)).shake(1, 1).until(1, 5).refuses("spell 2", "fall back")
}

func TestF35_ASecondWindHealsAndSteadies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wounds, steps := draw(t, "wounds", 2, 9), draw(t, "steps", 0, 3)
		taken := draw(t, "taken", 1, wounds-1)
		hero := with(ann, func(f *figure) { f.Wounds, f.WoundsTaken, f.Tactics, f.Player = wounds, taken, 2, true })
		tb := begin(t, "", side(hero), side(bob)).shake(1, steps).do("second wind")
		healed, p := min(taken, wounds/2), tb.piece(1)
		testkit.Equal(t, []int{p.Wounds, p.Tactics, int(p.State)}, []int{wounds - taken + healed, 1, max(0, steps-healed)})
		tb.refuses("attack 2", "already taken")
		tb.until(1).refuses("second wind", "already had")
	})
	begin(t, "", side(fox), side(bob)).refuses("second wind", "unhurt")

	// A figure that has to hold can take one, and is then free to move.
	holding := begin(t, "", side(with(fox, func(f *figure) { f.WoundsTaken = 1 })), side(dan)).shake(1, 1).until(1, 3)
	testkit.Equal(t, holding.piece(1).Conduct.Act, morale.Hold)
	testkit.Equal(t, holding.do("second wind").do("move 9,10").piece(1).At, at(9, 10))
}

func TestF36_ARogueTakesNoMoreGoodsThanItCanCarry(t *testing.T) {
	loot, stolen := goods(key, key, rope, key, rope), 0
	rapid.Check(t, func(t *rapid.T) {
		room, r := gamble.Load(draw(t, "room", 0, 8)), dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		pack := gamble.Item{Name: "a pack", Load: 2*gamble.Stone - room}
		thief := with(fox, func(f *figure) { f.Tactics, f.Scores.Earth, f.Goods = 9, 2, goods(pack) })
		tb := begin(t, "", side(thief), side(with(bob, func(f *figure) { f.Goods = loot })))
		wager := rapid.SampledFrom([]string{"pilfer 2 blackjack 5", "pilfer 2 texas 1"}).Draw(t, "wager")
		if room == 0 {
			tb.refuses(wager, "can take nothing")
			return
		}
		tb = tb.then(tb.Apply(r, move(wager)))
		for len(tb.all(septimus.Settled)) == 0 {
			moves := tb.AppendMoves(nil)
			tb = tb.then(tb.Apply(r, moves[r.IntN(len(moves))]))
		}
		taken := tb.one(septimus.Settled).Goods
		testkit.Equal(t, taken.Load() <= room, true)
		testkit.Equal(t, tb.piece(1).Goods, goods(append([]gamble.Item{pack}, taken.Items()...)...))
		testkit.Equal(t, tb.piece(2).Goods.Load(), loot.Load()-taken.Load())
		stolen += len(taken.Items())
	})
	testkit.Equal(t, stolen > 0, true)
	carrier := begin(t, "", side(fox), side(with(bob, func(f *figure) { f.Goods = goods(rope) })))
	says(t, carrier.View(0).Note(move("pilfer 2 blackjack 3")), "Bob has a rope (1/2 stone)", "room for 4 stone")
	begin(t, "", side(fox), side(bob)).refuses("pilfer 2 blackjack 1", "no goods")
}

func TestF36_TooGreatALoadHalvesSpeed(t *testing.T) {
	for load, speed := range map[gamble.Load]int{4 * gamble.Stone: 5, 4*gamble.Stone + gamble.Sixth: 3} {
		mule := with(ann, func(f *figure) { f.Speed, f.Goods = 5, goods(gamble.Item{Name: "ore", Load: load}) })
		reach := begin(t, "", side(mule), side(dan)).seen().Reach(1)
		testkit.Equal(t, reach[len(reach)-1].Distance(ann.At), speed)
	}
}

func TestTheOpponentSpendsItsPointsAndActionsWell(t *testing.T) {
	choice := func(tb table) string { return septimus.Opponent{}.Choose(nil, tb.View(0)).String() }
	imp, near := figure{Name: "Imp", At: bob.At}, with(dan, func(f *figure) { f.At = at(15, 10) })
	dying := with(ann, func(f *figure) { f.Named, f.WoundsTaken = true, 7 })
	knight := with(ann, func(f *figure) { f.Player, f.Doctrine = true, morale.Offensive })
	mob := side(bob, figure{Name: "Cy", At: at(9, 10), Wounds: 9}, figure{Name: "Di", At: at(10, 9), Wounds: 9})
	carrier := with(bob, func(f *figure) { f.Goods = goods(rope) })
	for want, tb := range map[string]table{
		"crush 2":              begin(t, "", side(warrior), side(bob)),
		"attack 2":             begin(t, "", side(warrior), side(imp)), // a plain hit will do
		"spell 3":              begin(t, "", side(wizard), side(imp, near)),
		"second wind":          begin(t, "", side(with(dying, func(f *figure) { f.Tactics = 1 })), side(bob)),
		"parry":                begin(t, "", side(dying, dan), mob),
		"brace":                begin(t, "", side(ann), side(near)).do("move 11,10"),
		"agree":                begin(t, "", side(knight), side(bob)),
		"ignore":               begin(t, "", side(with(knight, func(f *figure) { f.Agreed, f.WoundsTaken = true, 7 })), side(bob)),
		"pilfer 2 blackjack 3": begin(t, "", side(fox), side(carrier)).shake(2, 3).do("end", 3),
	} {
		testkit.Equal(t, choice(tb), want)
	}
}
