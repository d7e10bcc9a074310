package threat_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

var (
	bless = threat.Trick{Name: "Bless", Boon: 3}
	brace = threat.Trick{Name: "Brace", Cost: 1, Armour: 2}
	sweep = threat.Trick{Name: "Sweep", Targets: 3}
	study = threat.Trick{Name: "Study", Draw: 2}
)

func gifted(talents ...threat.Talent) threat.Hero { return threat.Hero{Talents: talents} }

// use has someone use a Trick that stands alone.
func (tb *table) use(by, trick, target string) threat.Result {
	tb.t.Helper()
	return tb.do(tb.UseTrick(tb.r, by, target, withTrick("", trick)))
}

func TestT39_AWeaknessLowersAPlayButNotBelowZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := anyValue.Draw(t, "value")
		weak, strong := rapid.IntRange(-20, -1).Draw(t, "weakness"), rapid.IntRange(0, 20).Draw(t, "strength")
		club := suited(deck.Clubs, value)
		ann := gifted(threat.Talent{Name: "Weak", Bonus: weak}, threat.Talent{Name: "Strong", Bonus: strong})
		w := setup{hand: club.String(), ann: ann}.deal(t).worth(annAttacks, threat.Play{Cards: club})
		want := max(value+weak+strong, 0)
		testkit.Equal(t, []int{w.Bonus, w.Value, w.High}, []int{weak + strong, want, want})
		testkit.Equal(t, testkit.Must(threat.Rules{}.Oppose(threat.Effort{Cards: club, Bonus: weak + strong}, threat.Effort{})).Attack, w)
	})
	tb := setup{hand: "9C", ann: knowing(threat.Trick{Name: "Wild swing", Bonus: -2, Damage: 4})}.deal(t)
	says(t, tb.worth(annAttacks, withTrick("9C", "Wild swing")), "9♣ -2 (worth 7; a hit does 4 more)")
	testkit.Equal(t, tb.exchange(annAttacks, withTrick("9C", "Wild swing"), none).Damage, 7-4+4)
}

func TestT40_ArmourLessensAHitToNoLessThanOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		armour, tag := rapid.IntRange(-20, 20).Draw(t, "armour"), rapid.SampledFrom([]string{"", "fire", "ice"}).Draw(t, "tag")
		tb := setup{ann: gifted(threat.Talent{Name: "Ward", Tag: "fire", Armour: armour})}.deal(t)
		want := 5
		if tag == "fire" {
			want = max(5-armour, 1)
		}
		testkit.Equal(t, tb.exchange(threat.Attack{By: "Ogre", Target: "Ann", Tag: tag}, none, none).Damage, want)
		outcome := testkit.Must(threat.Rules{}.Oppose(threat.Effort{Cards: cards("5C")}, threat.Effort{Armour: armour}))
		testkit.Equal(t, outcome.Damage, max(5-armour, 1))
	})
	ann := threat.Hero{Talents: []threat.Talent{{Name: "Mail", Armour: 1}}, Tricks: []threat.Trick{brace}}
	tb := setup{hand: "9H 2D 3S 4C BJ", ann: ann}.deal(t)
	testkit.Equal(t, tb.do(tb.Hurt("Ann", 4)).Damage, 4)
	testkit.Equal(t, tb.exchange(ogreAttacks, none, play("9H")).Damage, 0)
	tb.refuses(threat.ErrIllegal, `"Brace" adds nothing to attacks`)(tb.Attack(tb.r, annAttacks, withTrick("4C", "Brace")))
	tb.do(tb.Attack(tb.r, ogreAttacks, none))
	testkit.Equal(t, labels(testkit.Must(tb.DefenceMenu("Ann")))[:2], []string{"no cards: worth 0", "Brace, paying 2♦: worth 0"})
	says(t, tb.do(tb.Defend(tb.r, "Ann", withTrick("", "Brace"))),
		"Ann used Brace, for 1 card. Ann made no defence (armour 3). Ann took 2 damage (41 cards left in the deck).")
}

func TestT41_ABoonRaisesTheNextPlayAndDoesNotStack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, second := rapid.IntRange(1, 20).Draw(t, "first"), rapid.IntRange(1, 20).Draw(t, "second")
		tb := setup{ann: knowing(threat.Trick{Name: "A", Boon: first}, threat.Trick{Name: "B", Boon: second})}.deal(t)
		tb.use("Ann", "A", "Bo")
		tb.use("Ann", "B", "Bo")
		tb.do(tb.EndRound())
		testkit.Equal(t, tb.exchange(threat.Attack{By: "Ogre", Target: "Bo"}, none, none).Damage, 5) // no cards, so no play
		for i, want := range []int{max(first, second), 0} {
			testkit.Equal(t, tb.hero("Bo").Boon, want)
			tb.do(tb.Attack(tb.r, threat.Attack{By: "Bo", Target: "Ann", Harmless: true}, threat.Play{Cards: suited(deck.Clubs, 2+i)}))
			testkit.RoundTrip(t, tb.Adventure)
			testkit.Equal(t, tb.do(tb.Defend(tb.r, "Ann", none)).Events[0].Against, 2+i+want)
		}
	})
	tb := setup{hand: "9C", ann: knowing(bless, threat.Trick{Name: "Flow", Bonus: 1, Boon: 2})}.deal(t)
	says(t, tb.use("Ann", "Bless", "Ogre"), "Ann used Bless on Ogre. Ogre gained +3 on the next play.")
	says(t, tb.foe(), "Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 0 of 10 damage, +3 on the next play")
	tb.use("Ann", "Bless", "Ann")
	testkit.Equal(t, tb.exchange(annAttacks, withTrick("9C", "Flow"), none).Damage, 9+3+1-(4+3))
	testkit.Equal(t, []int{tb.hero("Ann").Boon, tb.foe().Boon}, []int{2, 0})
	tb.do(tb.End(threat.Short))
	testkit.Equal(t, tb.hero("Ann").Boon, 0)
}

func TestT42_OnePlayStrikesSeveralWhoDefendInTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		targets := rapid.Permutation([]string{"Ogre", "Bo", "Goblins"}).Draw(t, "order")[:rapid.IntRange(1, 3).Draw(t, "count")]
		tb := setup{hand: "9C", ann: knowing(sweep)}.deal(t)
		tb.do(tb.Meet(gang(20)))
		made := tb.do(tb.Attack(tb.r, threat.Attack{By: "Ann", Target: targets[0]}, withTrick("9C", "Sweep"), targets[1:]...))
		testkit.Equal(t, []int{len(made.Events), tb.hero("Ann").Cards.Discards}, []int{1 + len(targets), 1})
		for i, target := range targets {
			pending, _ := tb.View("").Pending()
			testkit.Equal(t, pending.Others, len(targets)-1-i)
			tb.refuses(threat.ErrIllegal, fmt.Sprintf("%q must first answer", target))(tb.EndRound())
			testkit.RoundTrip(t, tb.Adventure)
			testkit.Equal(t, tb.do(tb.Defend(tb.r, target, none)).Damage, 9-map[string]int{"Ogre": 4, "Goblins": 3}[target])
		}
		tb.do(tb.EndRound())
	})
	tb, p := setup{hand: "9C", ann: knowing(sweep)}.deal(t), withTrick("9C", "Sweep")
	tb.refuses(threat.ErrIllegal, "can strike 1 target, not 2")(tb.Attack(tb.r, annAttacks, play("9C"), "Bo"))
	tb.refuses(threat.ErrIllegal, "can strike 3 targets, not 4")(tb.Attack(tb.r, annAttacks, p, "Bo", "Bo", "Bo"))
	tb.refuses(threat.ErrIllegal, `"Ogre" is a target twice`)(tb.Attack(tb.r, annAttacks, p, "OGRE"))
	tb.refuses(threat.ErrIllegal, `"Bo" is a target twice`)(tb.Attack(tb.r, annAttacks, p, "Bo", "bo"))
	tb.refuses(threat.ErrIllegal, "both attacker and target")(tb.Attack(tb.r, annAttacks, p, "Ann"))
	tb.refuses(threat.ErrInvalid, `nobody here is named "Zed"`)(tb.Attack(tb.r, annAttacks, p, "Zed"))
}

func TestT42_AnAttackKeepsItsWorthWhateverTheFirstDefenceDoes(t *testing.T) {
	breath := threat.Trick{Name: "Breath", Targets: 2, HinderAttacks: true}
	tb := setup{hand: "9H", ann: knowing(threat.Trick{Name: "Bind", Bonus: 1, HinderAttacks: true}), foe: ogreWith(breath)}.deal(t)
	tb.do(tb.Attack(tb.r, ogreAttacks, withTrick("", "Breath"), "Bo"))
	testkit.Equal(t, []int{tb.hero("Ann").Hindered.Attacks, tb.hero("Bo").Hindered.Attacks}, []int{1, 1})
	tb.do(tb.Defend(tb.r, "Ann", withTrick("9H", "Bind")))
	testkit.RoundTrip(t, tb.Adventure)
	testkit.Equal(t, tb.do(tb.Defend(tb.r, "Bo", none)).Damage, 5)
}

func TestT43_ExtraCardsStayInTheHandUntilTheyArePlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw, uses, hurt := rapid.IntRange(1, 5).Draw(t, "draw"), rapid.IntRange(1, 4).Draw(t, "uses"), rapid.IntRange(0, 49).Draw(t, "hurt")
		tb := setup{ann: knowing(threat.Trick{Name: "Study", Draw: draw})}.deal(t)
		tb.do(tb.Hurt("Bo", hurt))
		for range uses {
			tb.use("Ann", "Study", "Bo")
		}
		hand := min(5+draw*uses, 10, 54-hurt)
		testkit.Equal(t, tb.hero("Bo").Cards, threat.Counts{Deck: 54 - hurt - hand, Hand: hand, Discards: hurt})
		testkit.RoundTrip(t, tb.Adventure)
	})
	tb := setup{ann: knowing(study), foe: ogreWith(study)}.deal(t)
	says(t, tb.use("Ann", "Study", "Ann"), "Ann used Study. Ann drew 2 extra cards.")
	for i, want := range []int{6, 5, 5} {
		tb.do(tb.Attempt(tb.r, annClimbs, threat.Play{Cards: suited(deck.Clubs, 2+i)}))
		testkit.Equal(t, tb.hero("Ann").Cards.Hand, want)
	}
	tb.use("Ogre", "Study", "Ogre")
	testkit.Equal(t, tb.View("").Referee(), threat.Counts{Deck: 47, Hand: 7})
}

func TestT44_ALimitedTrickRunsOutUntilTheNextAdventure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		uses := rapid.IntRange(1, 4).Draw(t, "uses")
		tricks := []threat.Trick{{Name: "Hex", HinderDefences: true, Uses: uses}, {Name: "Surge", Bonus: 1, Uses: 1}}
		tb := setup{ann: knowing(tricks...), foe: ogreWith(tricks...)}.deal(t)
		fresh := tb.Adventure
		for range uses {
			testkit.Equal(t, len(testkit.Must(tb.TrickMenu("Ann", "Bo"))), 1)
			tb.use("Ann", "Hex", "Bo")
		}
		tb.do(tb.Attempt(tb.r, annClimbs, withTrick("2C", "Surge")))
		tb.do(tb.Restore(tb.r, "Ann"))
		tb.do(tb.EndRound())
		tb.hero("Ann").Used["Hex"] = 0 // a copy
		testkit.Equal(t, tb.hero("Ann").Used, map[string]int{"Hex": uses, "Surge": 1})
		testkit.Equal(t, fresh.View("").Heroes()[0].Used, nil)
		tb.refuses(threat.ErrIllegal, `"Ann" has no uses of "Hex" left`)(tb.UseTrick(tb.r, "Ann", "Bo", withTrick("", "hex")))
		testkit.Equal(t, testkit.Must(tb.TrickMenu("Ann", "Bo")), nil)
		testkit.Equal(t, strings.Contains(fmt.Sprint(testkit.Must(tb.AttackMenu(annAttacks))), "Surge"), false)
		tb.use("Ogre", "Hex", "Bo")
		says(t, tb.foe(), fmt.Sprintf("Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 0 of 10 damage, Hex used 1 of %d", uses))
		tb.do(tb.End(threat.Short))
		tb.Adventure = testkit.Must(threat.Rules{}.Start(tb.r, tb.Party()...))
		tb.use("Ann", "Hex", "Bo")
	})
}

func TestT45_AdviceWarnsOfATrickThatCanRefillADeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trick := threat.Trick{
			Name: "Mend", Cost: rapid.IntRange(0, 5).Draw(t, "cost"), Heal: rapid.IntRange(0, 7).Draw(t, "heal"),
			Uses: rapid.IntRange(0, 1).Draw(t, "uses"),
		}
		tb := setup{ann: knowing(trick)}.deal(t)
		tb.do(tb.Hurt("Ann", 20))
		for range 20 {
			tb.Adventure, _, _ = tb.UseTrick(tb.r, "Ann", "Ann", withTrick("", "Mend")) // until it is refused
		}
		refilled := tb.hero("Ann").Cards.Discards == 0
		testkit.Equal(t, []bool{knowing(trick).Advice().Healing != "", ogreWith(trick).Advice().Healing != ""}, []bool{refilled, refilled})
	})
	says(t, knowing(mend).Advice(), `the Trick "Mend" costs 1 and heals 3, so repeating it undoes all damage: limit its uses`)
}

func TestTalentsAndTricksPrintAsSentences(t *testing.T) {
	for want, ability := range map[string]fmt.Stringer{
		"Flight has no effect on the cards.": threat.Talent{Name: "Flight"},
		`Sword adds 2 to attacks in clubs tagged "blade".`: threat.Talent{
			Name: "Sword", Kind: threat.Attacks, Suit: deck.Clubs, Tag: "blade", Bonus: 2,
		},
		"Slow takes 2 from plays in spades.":                                              threat.Talent{Name: "Slow", Suit: deck.Spades, Bonus: -2},
		"Mail takes 1 from the damage that gets past defences.":                           threat.Talent{Name: "Mail", Armour: 1},
		`Dry adds 3 to the damage that gets past defences against attacks tagged "fire".`: threat.Talent{Name: "Dry", Tag: "fire", Armour: -3},
		"Cleave costs 2 cards and adds 3 to the damage of an attack.":                     cleave,
		"Brace costs 1 card and takes 2 from the damage that gets past a defence.":        brace,
		"Trip makes its target's defences Difficult for the round.":                       trip,
		"Sweep lets an attack strike up to 3 targets.":                                    sweep,
		"Bless adds 3 to its target's next play.":                                         bless,
		"Mend heals its target 5 points, up to 3 times in an Adventure.":                  threat.Trick{Name: "Mend", Heal: 5, Uses: 3},
		"Flow adds 1 to a task and lets its user draw 1 extra card, once in an Adventure.": threat.Trick{
			Name: "Flow", Kind: threat.Tasks, Bonus: 1, Draw: 1, Uses: 1,
		},
		"Bind adds 1 to a play and makes the opponent's attacks and defences Difficult for the round.": threat.Trick{
			Name: "Bind", Bonus: 1, HinderAttacks: true, HinderDefences: true,
		},
	} {
		says(t, ability, want)
	}
}

// midSweep has every effect of T39 to T44 in play, and an attack that waits for its second target.
func midSweep(t testkit.T) *table {
	foe := ogreWith(threat.Trick{Name: "Breath", Targets: 3, Uses: 2}, bless)
	foe.Attack = threat.UsualAttack{Suit: deck.Diamonds, DefenceSuit: deck.Spades, Tag: "fire"}
	ann := knowing(bless, study, threat.Trick{Name: "Bind", Armour: 1, HinderAttacks: true})
	ann.Talents = []threat.Talent{{Name: "Slow", Bonus: -1, Armour: 1}}
	tb := setup{ann: ann, foe: foe}.deal(t)
	tb.do(tb.Meet(gang(20)))
	tb.use("Ann", "Study", "Bo")
	tb.use("Ann", "Bless", "Bo")
	tb.use("Ogre", "Bless", "Ogre")
	tb.do(tb.Attack(tb.r, threat.Attack{By: "Ogre", Target: "Ann", Suit: deck.Clubs}, withTrick("", "Breath"), "Bo", "Goblins"))
	tb.do(tb.Defend(tb.r, "Ann", withTrick("", "Bind")))
	return tb
}

func TestASaveWithEveryEffectLoadsAndPlaysOn(t *testing.T) {
	tb := midSweep(t)
	tb.Adventure = savedV1(t, "effects", tb.Adventure)
	testkit.Equal(t, tb.do(tb.Defend(tb.r, "Bo", play("6C 7C"))).Damage, 0)
	testkit.Equal(t, tb.do(tb.Defend(tb.r, "Goblins", none)).Damage, 5+3-3)

	saved := string(testkit.Must(json.Marshal(midSweep(t).Adventure)))
	for _, c := range []struct{ from, to, phrase string }{
		{`"Breath":1`, `"Breath":3`, `the uses of "Breath" must be from 1 to 2, not 3`},
		{`"Breath":1`, `"Bless":1`, `no Trick named "Bless" with a limit`},
		{`"extra":2`, `"extra":1`, "the hand has 7 cards, and a full one has 6"},
		{`"extra":2`, `"extra":6`, "from 0 to 5, not 6"},
		{`},"boon":3`, `},"boon":21`, `"Bo": the boon must be from 0 to 20`},
		{`],"boon":3`, `],"boon":-1`, "the pending attack: the boon must be"},
		{`"hindered_since":1`, `"hindered_since":2`, "from 0 to 1, not 2"},
		{`["Goblins"]`, `["Bo"]`, "a target twice"},
	} {
		data := strings.Replace(saved, c.from, c.to, 1)
		testkit.Refused(t, new(threat.Adventure).UnmarshalJSON([]byte(data)), threat.ErrInvalid, c.phrase)
	}
}
