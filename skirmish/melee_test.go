package skirmish_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// fighters returns the pair of the worked example, with these hands.
func fighters(heros, henchmans string) (a, d skirmish.Fighter) {
	return skirmish.Fighter{Model: hero("Hero", 0, 0), Chips: 10, Hand: cards(heros)},
		skirmish.Fighter{Model: henchman("Henchman", 0, 0), Chips: 10, Hand: cards(henchmans)}
}

func melee(a, d skirmish.Fighter) skirmish.Melee { return testkit.Must(skirmish.StartMelee(a, d)) }

func TestS3_OnlyHeroesPlayCards(t *testing.T) {
	a, d := fighters("star, two of cups", "world")
	testkit.Equal(t, [2]bool{a.Model.Hero(), d.Model.Hero()}, [2]bool{true, false})
	m := play(melee(a, d), "bid 1; bid 1")
	testkit.Equal(t, listed(m), "roll; play The Star; play Two of Cups")
	testkit.Equal(t, join(roll(m, "roll", 1, 2, 3, 3, 3).Events(), " "),
		"Hero rolls [1 2 3] = 6 in swords. Henchman rolls [3 3] = 6. The trick is tied (both have 6), and nobody is hurt.")
	after := roll(m, "play star", 6, 6) // the World stays in the hand
	testkit.Equal(t, [2]hand{after.Fighter(0).Hand, after.Fighter(1).Hand}, [2]hand{cards("two of cups"), cards("world")})
}

func TestS5_AttackerBidsThenDefenderWithinTheirMeans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var f [2]skirmish.Fighter
		f[0], f[1] = fighters("star", "")
		for i := range f {
			f[i].Chips, f[i].Model.MaxBid = rapid.IntRange(1, 25).Draw(t, "chips"), rapid.IntRange(1, 20).Draw(t, "largest")
		}
		m := melee(f[0], f[1])
		for seat := range f {
			most := min(f[seat].Chips, f[seat].Model.MaxBid)
			var want []move
			for n := range most + 1 {
				want = append(want, skirmish.Bid(n))
			}
			turn, ok := m.Turn()
			testkit.Equal(t, fmt.Sprint(turn, ok), fmt.Sprint(seat, true))
			testkit.Equal(t, m.AppendMoves(nil), want)
			reason := fmt.Sprintf("the largest bid of %s is %d", f[seat].Model.Name, most)
			if most < f[seat].Model.MaxBid {
				reason = fmt.Sprintf("you have only %d chip", most)
			}
			refuse(t, m, fmt.Sprint("bid ", most+1), fmt.Sprintf("cannot bid %d: %s", most+1, reason))
			m = play(m, fmt.Sprint("bid ", most))
		}
	})
}

func TestS6_TwoBidsOfNothingEndTheCombat(t *testing.T) {
	m := melee(fighters("star", ""))
	for bids, want := range map[string]skirmish.Phase{
		"bid 0; bid 0": skirmish.Over, "bid 1; bid 0": skirmish.Leading, "bid 0; bid 1": skirmish.Leading,
	} {
		testkit.Equal(t, play(m, bids).Phase(), want)
	}
	over := play(m, "bid 0; bid 0")
	seat, ok := over.Turn()
	_, fighting := over.Combat()
	testkit.Equal(t, fmt.Sprint(seat, ok, fighting, over.Step(), over.AppendMoves(nil)), "-1 false false 2 []")
	testkit.Equal(t, over.Events()[1],
		skirmish.Event{Kind: skirmish.Parted, Model: 1, Name: "Hero", Target: 2, TargetName: "Henchman"})
	refuse(t, over, "bid 1", "cannot bid 1: the fighting is over")

	side := skirmish.Side{Play: skirmish.Play{Total: 7}}
	o, err := skirmish.Exchange{Attacker: side, Defender: side}.Resolve()
	testkit.Refused(t, err, skirmish.ErrIllegal, "both bid nothing")
	testkit.Equal(t, o.Winner, nobody)
}

func TestS7_ChipsAreSpentWinOrLose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, second := rapid.IntRange(1, 3).Draw(t, "first"), rapid.IntRange(0, 2).Draw(t, "second")
		m := play(melee(fighters("star", "")), fmt.Sprintf("bid %d; bid %d", first, second))
		m = testkit.Must(m.Apply(testkit.Rand(t), skirmish.Roll()))
		testkit.Equal(t, [2]int{m.Fighter(0).Chips, m.Fighter(1).Chips}, [2]int{10 - first, 10 - second})
	})
}

func TestS8_TheAttackerLeadsFaceUp(t *testing.T) {
	a, d := fighters("ace of cups, king of cups", "two of cups")
	d.Model = hero("Rival", 0, 0)
	m := play(melee(a, d), "bid 1; bid 2")
	refuse(t, m, "bid 1", "it is time to lead a card or roll")
	m = play(m, "ace of cups") // low, on purpose
	c, ok := m.Combat()
	seat, _ := m.Turn()
	testkit.Equal(t, c, skirmish.Combat{Attacker: 1, Defender: 2, Bids: [2]int{1, 2}, Lead: card("ace of cups")})
	testkit.Equal(t, fmt.Sprint(ok, seat, m.Phase()), "true 1 answering")
	testkit.Equal(t, join(play(m, "two of cups").Events(), " "),
		"Rival plays the Two of Cups. Rival wins the trick (2 beats 1), but the armour of Hero holds (2 is not above 6).")
}

func TestS14_RemovalBringsHalfTheModelsWounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, d := fighters("star", "")
		a.Bonus, d.Model.Wounds = rapid.IntRange(0, 3).Draw(t, "bonus"), rapid.IntRange(1, 100).Draw(t, "wounds")
		left := rapid.IntRange(1, min(4, d.Model.Wounds)).Draw(t, "left")
		d.Damage = d.Model.Wounds - left
		m := play(melee(a, d), "bid 3; bid 0; star")
		want := [3]int{0, a.Bonus + d.Model.Wounds/2, int(skirmish.Over)}
		if left == 4 {
			want = [3]int{1, a.Bonus, int(skirmish.Bidding)}
		}
		testkit.Equal(t, [3]int{m.Fighter(defender).WoundsLeft(), m.Fighter(attacker).Bonus, int(m.Phase())}, want)
	})
}

func TestS14_TheBonusLastsOneTurnAndADefenderCanWinIt(t *testing.T) {
	g := start(field(models(henchman("A", 100, 100), henchman("B", 500, 100)), models(hero("C", 150, 100))))
	g = play(g, "activate 1; bid 1; bid 2; wheel of fortune")
	testkit.Equal(t, told(g), "C plays Wheel of Fortune, trump 10. C wins the trick (a trump beats any roll), and deals 2 wounds to A. "+
		"A is removed, and C wins 1 chip for the next turn.")
	testkit.Equal(t, table(g).Player(1), skirmish.Player{Name: "Blue", Chips: 8, Bonus: 1, Cards: 4, Models: 1, WoundsDealt: 2})
	g = play(g, "activate 3; end; activate 2; end")
	testkit.Equal(t, [2]int{table(g).Player(0).Chips, table(g).Player(1).Chips}, [2]int{10, 11})
	refuse(t, g, "activate 1", "cannot activate A: that model has been removed")
	g = play(g, "activate 2; end; activate 3; end")
	testkit.Equal(t, table(g).Player(1).Chips, 10)
}

func TestS15_OtherwiseTheyBidAgain(t *testing.T) {
	m := play(melee(fighters("star", "")), "bid 1; bid 2; star")
	c, _ := m.Combat()
	seat, _ := m.Turn()
	testkit.Equal(t, c, skirmish.Combat{Attacker: 1, Defender: 2})
	testkit.Equal(t, fmt.Sprint(seat, m.Phase(), m.Fighter(defender).Damage), "0 bidding 1")
}

func TestS16_WorkedExample(t *testing.T) {
	s := field(models(hero("Hero", 100, 100)), models(henchman("Henchman", 150, 100), henchman("Far", 900, 700)))
	g := play(deal(skirmish.Rules{}, s, "page of cups, star"), "activate 1; bid 3; bid 2")
	g = roll(g, "page of cups", 5, 6)
	testkit.Equal(t, told(g), "Hero plays the Page of Cups. Henchman rolls [5 6] = 11. The trick is tied (both have 11), and nobody is hurt.")
	g = roll(play(g, "bid 2; bid 0"), "the star", 4, 4)
	testkit.Equal(t, told(g), "Hero plays The Star, trump 17. Henchman rolls [4 4] = 8. "+
		"Hero wins the trick (a trump beats any roll), and deals 2 wounds to Henchman. Henchman is removed, and Hero wins 1 chip for the next turn.")
	testkit.Equal(t, [3]int{table(g).Player(0).Chips, table(g).Player(1).Chips, piece(g, 2).Wounds}, [3]int{5, 8, 0})
	g = play(g, "activate 3; end")
	testkit.Equal(t, [2]int{table(g).Player(0).Chips, table(g).Player(1).Chips}, [2]int{11, 10})
}

func TestS29_StepsWithNoChoiceAreTakenAtOnce(t *testing.T) {
	a, d := fighters("", "")
	a.Chips = 0
	m := melee(a, d)
	testkit.Equal(t, fmt.Sprint(m.Phase(), " ", m.Step(), " ", join(m.Events(), " ")), "counterbidding 0 Hero bids nothing.")
	testkit.Equal(t, join(roll(m, "bid 1", 1, 1, 1, 6, 6).Events(), " "),
		"Henchman bids 1 chip. Hero rolls [1 1 1] = 3 in swords. "+
			"Henchman rolls [6 6] = 12. Henchman wins the trick (12 beats 3), and deals 1 wound to Hero. Hero bids nothing.")
	d.Chips = 0
	testkit.Equal(t, join(melee(a, d).Events(), " "), "Hero bids nothing. Henchman bids nothing. With no bids, the combat ends.")

	// A hero with any card is asked, so that a pause gives nothing away.
	a, d = fighters("star", "ace of cups")
	d.Model = hero("Rival", 0, 0)
	testkit.Equal(t, play(melee(a, d), "bid 1; bid 1; star").Phase(), skirmish.Answering)
}

func TestMeleePrintsNoHand(t *testing.T) {
	a, d := fighters("star", "world")
	a.Model.Name, d.Model = "  Hero ", hero(" Rival", 0, 0)
	m, got := melee(a, d), ""
	for _, step := range []string{"bid 2", "bid 1", "star", "world", "bid 0", "bid 0"} {
		got += m.String() + "\n\n"
		m = play(m, step)
	}
	testkit.Golden(t, "melee.golden", got+m.String()+"\n"+skirmish.Melee{}.String()+"\n")
	testkit.Equal(t, m.Fighter(2), skirmish.Fighter{})
}

func TestBadMelees(t *testing.T) {
	many, _, _ := deck.TarotDeck().Draw(21)
	for want, spoil := range map[string]func(*skirmish.Fighter){
		"wounds must be from 1 to 100":              func(f *skirmish.Fighter) { f.Model.Wounds = 0 },
		"damage must be from 0 to 5, not 6":         func(f *skirmish.Fighter) { f.Damage = 6 },
		"Hero has no wounds left":                   func(f *skirmish.Fighter) { f.Damage = 5 },
		"chips must be from 0 to 6000, not -1":      func(f *skirmish.Fighter) { f.Chips = -1 },
		"the bonus must be from 0 to 6000, not -1":  func(f *skirmish.Fighter) { f.Bonus = -1 },
		"bonus must be from 0 to 5999, not 6000":    func(f *skirmish.Fighter) { f.Bonus = 6000 },
		"cards in hand must be from 0 to 20":        func(f *skirmish.Fighter) { f.Hand = many },
		"The Star is there twice":                   func(f *skirmish.Fighter) { f.Hand = cards("star, star") },
		"The World is there twice, and the deck ha": func(f *skirmish.Fighter) { f.Hand = cards("world") },
		"there is no tarot card 0":                  func(f *skirmish.Fighter) { f.Hand = deck.Of[deck.Tarot](0) },
	} {
		bad, good := fighters("", "world")
		spoil(&bad)
		_, err := skirmish.StartMelee(bad, good)
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
		_, err = skirmish.StartMelee(good, bad)
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
	}
	a, d := fighters("star, star", "")
	_, err := skirmish.StartMelee(a, d)
	testkit.Refused(t, err, skirmish.ErrInvalid, "the attacker: The Star is there twice")
	m := melee(fighters("", ""))
	after, err := m.Apply(nil, skirmish.Bid(1))
	testkit.Refused(t, err, skirmish.ErrInvalid, "source of chance")
	testkit.Equal(t, after, m)
	refuse(t, m, "end", "it is time to bid")
}
