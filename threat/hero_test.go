package threat_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestT8_AHeroShufflesFiftyFourDrawsFiveAndRefills(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		a := testkit.Must(threat.Rules{}.Start(dice.Seeded(seed), threat.Hero{Name: "Ann"}, threat.Hero{Name: "Bo"}))
		r := dice.Seeded(seed)
		for _, p := range allPiles(a) {
			testkit.Equal(t, p.Hand.Len(), 5)
			testkit.Equal(t, p.Hand.Concat(p.Deck), deck.WithJokers().Shuffle(r))
		}
	})
	tb := setup{hand: "9C 8S 7S 6H 5H KD QD"}.deal(t)
	tb.do(tb.Attack(tb.r, annAttacks, play("8S 7S")))
	testkit.Equal(t, tb.View("Ann").Hand(), cards("9C 6H 5H KD QD"))
	testkit.Equal(t, tb.View("Ann").Discards(), cards("7S 8S"))
	testkit.Equal(t, tb.hero("Ann").Cards, threat.Counts{Deck: 47, Hand: 5, Discards: 2})
}

func TestT9_DamageTakesTheTopOfTheDeckAndThenTheLowestInHand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.OneOf(rapid.IntRange(0, 49), rapid.IntRange(48, 56)).Draw(t, "points")
		tb := setup{hand: "AC 3S KD 3H RJ"}.deal(t)
		was := allPiles(tb.Adventure)[0]
		testkit.Equal(t, tb.do(tb.Hurt("Ann", points)).Damage, points)
		now := allPiles(tb.Adventure)[0]
		testkit.Equal(t, now.Deck, deck.Of(was.Deck.Cards()[min(points, 49):]...))
		lost := cards("3H 3S KD AC RJ").Cards()[:min(max(points-49, 0), 5)]
		testkit.Equal(t, now.Hand, testkit.Must(was.Hand.Remove(lost...)))
	})
}

func TestT10_AnEmptyDeckDisablesAndAnEmptyHandKills(t *testing.T) {
	tb := setup{hand: "9C 8H 7H 6H 5H", ann: threat.Hero{Tricks: []threat.Trick{{Name: "Mend", Heal: 1}}}}.deal(t)
	tb.do(tb.Hurt("Ann", 48))
	testkit.Equal(t, tb.hero("Ann").Condition, threat.Able)
	says(t, tb.do(tb.Hurt("Ann", 1)), "Ann took 1 damage (0 cards left in the deck). Ann became disabled: a hero with no deck can only defend.")
	says(t, tb.hero("Ann"), "Ann (level 1, 0 XP): deck 0, hand 5, disabled")
	disabled := tb.refuses(threat.ErrIllegal, `"Ann" is disabled, and can only defend`)
	tb.refuses(threat.ErrInvalid, "nobody here")(tb.Attack(tb.r, threat.Attack{By: "Zed", Target: "Ogre"}, none))
	disabled(tb.Attack(tb.r, annAttacks, play("9C")))
	disabled(tb.Attempt(tb.r, annClimbs, play("9C")))
	disabled(tb.UseTrick(tb.r, "Ann", "Ann", threat.Play{Trick: "Mend"}))
	testkit.Equal(t, tb.exchange(ogreAttacks, none, play("8H")).Success, true)
	tb.do(tb.Hurt("Ann", 3))
	testkit.Equal(t, tb.hero("Ann").Condition, threat.Disabled)
	says(t, tb.do(tb.Hurt("Ann", 1)), "Ann took 1 damage (0 cards left in the deck). Ann died, with no cards left.")
	says(t, tb.hero("Ann"), "Ann (level 1, 0 XP): dead")
	tb.refuses(threat.ErrIllegal, `threat: cannot attack: "Ann" is dead`)(tb.Attack(tb.r, annAttacks, none))
}

func TestT10_NoFoeFellsAFreshHeroWithOneBlow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gods := gang(rapid.IntRange(1, 1_000_000).Draw(t, "gang"))
		gods.Ratings = ratings("14C 14D 14H 14S")
		gods.Talents = []threat.Talent{{Name: "Wrath", Bonus: rapid.IntRange(0, 20).Draw(t, "bonus"), Damage: 20}}
		ann := threat.Hero{XP: threat.XP(rapid.IntRange(0, 90).Draw(t, "xp")), Tricks: []threat.Trick{anyTrick(t, "A")}}
		tb := setup{rules: threat.Rules{GrowingHand: true}, ann: ann, foe: gods}.deal(t)
		tb.do(tb.Attack(tb.r, threat.Attack{By: "Goblins", Target: "Ann"}, none))
		choice := rapid.SampledFrom(testkit.Must(tb.DefenceMenu("Ann"))).Draw(t, "defence")
		testkit.Equal(t, tb.do(tb.Defend(tb.r, "Ann", choice.Play)).Damage, choice.Damage)
		testkit.Equal(t, tb.hero("Ann").Condition, threat.Able)
	})

	god := ogre()
	god.Talents = []threat.Talent{{Name: "Wrath", Bonus: 20, Damage: 20}, {Name: "Doom", Damage: 20}}
	blow := func(tb *table) int { return tb.exchange(ogreAttacks, none, none).Damage }
	testkit.Equal(t, blow(setup{foe: god}.deal(t)), 48)
	scratched := setup{foe: god}.deal(t)
	scratched.do(scratched.Hurt("Ann", 1))
	testkit.Equal(t, blow(scratched), 65)

	// An Adventure from a version 1 save goes on under the rule that it began with.
	old := setup{foe: god}.deal(t)
	v1 := strings.Replace(string(testkit.Must(json.Marshal(old.Adventure))), `"version":2`, `"version":1`, 1)
	testkit.Equal(t, old.UnmarshalJSON([]byte(v1)), nil)
	testkit.RoundTrip(t, old.Adventure)
	testkit.Equal(t, blow(old), 65)
}

func TestT11_EachPointHealedShufflesARandomDiscardBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		damage, points := rapid.IntRange(0, 49).Draw(t, "damage"), rapid.IntRange(0, 60).Draw(t, "points")
		tb := setup{}.deal(t)
		tb.do(tb.Hurt("Ann", damage))
		tb.do(tb.EndRound()) // a rest
		hand, healed := tb.View("Ann").Hand(), min(points, damage)
		result := tb.do(tb.Heal(testkit.Rand(t), "Ann", points))
		testkit.Equal(t, result.Events[0], threat.Event{Kind: threat.Healed, Who: "Ann", Seat: 1, Amount: healed, Left: 49 - damage + healed})
		testkit.Equal(t, tb.View("Ann").Hand(), hand)
		testkit.Equal(t, tb.View("Ann").Discards().Len(), damage-healed)
	})
}

func TestT11_EveryDiscardAndEveryPlaceIsEquallyLikely(t *testing.T) {
	tb := setup{}.deal(t)
	tb.do(tb.Hurt("Ann", 47))
	dist := testkit.Must(odds.Of(context.Background(), func(r odds.Rand) (pile, error) {
		next, _, err := tb.Heal(r, "Ann", 1)
		return allPiles(next)[0].Deck, err
	}))
	testkit.Equal(t, dist.Len(), 47*3)
	for _, p := range dist.All() {
		testkit.Equal(t, p.String(), "1/141")
	}
}

func TestT11_HealingFillsTheHandFirst(t *testing.T) {
	tb := setup{}.deal(t)
	tb.do(tb.Hurt("Ann", 51))
	says(t, tb.do(tb.Heal(tb.r, "Ann", 2)), "Ann healed 2 points (0 cards left in the deck).")
	says(t, tb.do(tb.Heal(tb.r, "Ann", 1)), "Ann healed 1 point (1 card left in the deck). Ann recovered.")
}

func TestT12_RestorationGivesBackTheWholeDeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb := setup{}.deal(t)
		tb.do(tb.Hurt("Ann", rapid.IntRange(0, 53).Draw(t, "damage")))
		ended := *tb
		ended.do(ended.End(threat.Short))
		testkit.Equal(t, ended.hero("Ann").Cards, threat.Counts{Deck: 54})

		says(t, tb.do(tb.Restore(dice.Seeded(7), "Ann")).Events[0], "Ann got back a whole deck.")
		now := allPiles(tb.Adventure)[0]
		testkit.Equal(t, now.Hand.Len(), 5)
		testkit.Equal(t, now.Hand.Concat(now.Deck), deck.WithJokers().Shuffle(dice.Seeded(7)))
	})
}

// everyStep tries each step but a defence, as it would be legal at a fresh table.
func everyStep(a threat.Adventure, r threat.Rand, check func(threat.Adventure, threat.Result, error)) {
	check(a.Attempt(r, ogreClimbs, none))
	check(a.Attack(r, ogreAttacks, none))
	check(a.UseTrick(r, "Ogre", "Ann", threat.Play{Trick: "Glare"}))
	check(a.Heal(r, "Ann", 1))
	check(a.Restore(r, "Ann"))
	check(a.Hurt("Ann", 1))
	check(a.Meet(gang(2)))
	check(a.Dismiss("Ogre"))
	check(a.AwardDeed())
	check(a.EndRound())
	check(a.End(threat.Short))
}

func TestT13_DowntimeHandsOutXPAndPlaysNoCards(t *testing.T) {
	tb := setup{ann: threat.Hero{XP: 2}, foe: ogreWith(threat.Trick{Name: "Glare", HinderAttacks: true})}.deal(t)
	tb.do(tb.UseTrick(tb.r, "Ogre", "Ann", threat.Play{Trick: "Glare"}))
	tb.do(tb.AwardDeed())
	testkit.Equal(t, tb.Party(), []threat.Hero{{Name: "Ann", XP: 2}, {Name: "Bo"}})
	says(t, tb.do(tb.End(threat.Short)),
		"The Adventure ended. Each hero earned 2 XP. Ann received 3 XP in all. Ann reached level 2. Bo received 3 XP in all.")
	testkit.Equal(t, tb.Party(), []threat.Hero{{Name: "Ann", XP: 5}, {Name: "Bo", XP: 3}})
	says(t, tb, "#1 Ann (level 2, 5 XP): deck 54, hand 0\n#2 Bo (level 1, 3 XP): deck 54, hand 0\nIt is Downtime.")

	refused := tb.refuses(threat.ErrIllegal, "it is Downtime")
	everyStep(tb.Adventure, testkit.NoRand(t), refused)
	refused(tb.Defend(tb.r, "Ann", none))

	next := testkit.Must(tb.Rules().Start(tb.r, tb.Party()...))
	says(t, next.View("").Heroes()[0], "Ann (level 2, 5 XP): deck 49, hand 5")
}

func TestT25_EachHeroEarnsForFoesRefreshesLengthAndDeeds(t *testing.T) {
	earned := func(tb *table) []threat.XP { return []threat.XP{tb.hero("Ann").Earned, tb.hero("Bo").Earned} }
	for level, want := range map[threat.Level]threat.XP{
		threat.Fodder: 0, threat.Minor: 0, threat.Moderate: 0, threat.Major: 2, threat.Extreme: 5,
	} {
		tb := setup{foe: ofLevel(level)}.deal(t)
		result := tb.do(tb.Hurt("Ogre", 40))
		testkit.Equal(t, earned(tb), []threat.XP{want, want})
		testkit.Equal(t, strings.Contains(result.String(), "XP"), want > 0)
	}
	for length, want := range map[threat.Length]threat.XP{threat.Unfinished: 0, threat.Short: 2, threat.Medium: 3, threat.Long: 4} {
		tb := setup{}.deal(t)
		tb.burn(3)
		tb.do(tb.End(length)) // its shuffle is no refresh
		testkit.Equal(t, tb.Party(), []threat.Hero{{Name: "Ann", XP: want}, {Name: "Bo", XP: want}})
	}
	tb := setup{}.deal(t)
	tb.burn(54)
	testkit.Equal(t, earned(tb), []threat.XP{3, 3})
	tb.do(tb.AwardDeed())
	testkit.Equal(t, earned(tb), []threat.XP{4, 4})
	testkit.Equal(t, []threat.XP{threat.Level(9).XP(), threat.Length(9).XP()}, []threat.XP{0, 0})
}

func TestT26_LevelsCostFiveThenTenThenFifteen(t *testing.T) {
	reached := []threat.XP{5, 10, 15, 25, 35, 45, 60, 75, 90, 105, 120}
	for i, xp := range reached {
		testkit.Equal(t, []int{(xp - 1).Level(), xp.Level()}, []int{i + 1, i + 2})
	}
	rapid.Check(t, func(t *rapid.T) {
		xp := threat.XP(rapid.OneOf(rapid.IntRange(0, 130), rapid.IntRange(0, 1e9)).Draw(t, "xp"))
		next := xp + xp.ToNextLevel()
		testkit.Equal(t, []int{(next - 1).Level(), next.Level()}, []int{xp.Level(), xp.Level() + 1})
		if xp >= 45 {
			testkit.Equal(t, xp.Level(), 7+int(xp-45)/15)
		}
	})
	testkit.Equal(t, []int{threat.XP(-40).Level(), int(threat.XP(-40).ToNextLevel())}, []int{1, 5})
}

func talents(n int) (list []threat.Talent) {
	for i := range n {
		list = append(list, threat.Talent{Name: fmt.Sprint("Talent ", i)})
	}
	return list
}

func TestT27_ThreeTalentsAndOneMoreAtEachOddLevel(t *testing.T) {
	for level, want := range []int{3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8} {
		testkit.Equal(t, threat.TalentsAt(level), want)
	}
	testkit.Equal(t, threat.TalentsAt(-7), 3)
	rapid.Check(t, func(t *rapid.T) {
		xp := threat.XP(rapid.IntRange(0, 200).Draw(t, "xp"))
		most := threat.TalentsAt(xp.Level())
		testkit.Equal(t, threat.Hero{Name: "Ann", XP: xp, Talents: talents(most)}.Validate(), nil)
		testkit.Refused(t, threat.Hero{Name: "Ann", XP: xp, Talents: talents(most + 1)}.Validate(), threat.ErrInvalid, "Talents")
	})
}

func TestT28_TheHandMayGrowAtLevelsFourSevenAndTen(t *testing.T) {
	growing := threat.Rules{GrowingHand: true}
	testkit.Equal(t, growing.Validate(), nil)
	for level, want := range []int{5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8} {
		testkit.Equal(t, []int{growing.HandSize(level), threat.Rules{}.HandSize(level)}, []int{want, 5})
	}
	tb := setup{rules: growing, ann: threat.Hero{XP: 44}}.deal(t)
	tb.do(tb.Attempt(tb.r, annClimbs, play("2C")))
	testkit.Equal(t, []int{tb.hero("Ann").Cards.Hand, tb.hero("Bo").Cards.Hand, tb.View("").Referee().Hand}, []int{6, 5, 5})
	tb.do(tb.End(threat.Short))
	testkit.RoundTrip(t, tb.Adventure)
	testkit.Equal(t, testkit.Must(growing.Start(tb.r, tb.Party()...)).View("Ann").Hand().Len(), 7)
}

func TestT36_OnlyTheLivingEarnAndADeedMayBeOneHeros(t *testing.T) {
	tb := setup{foe: ofLevel(threat.Extreme)}.deal(t)
	says(t, tb.do(tb.AwardDeed("bo")), "Bo earned 1 XP.")
	tb.refuses(threat.ErrInvalid, "two heroes")(tb.AwardDeed("Bo", "BO"))
	tb.refuses(threat.ErrIllegal, "is a foe")(tb.AwardDeed("Bo", "Ogre"))
	tb.do(tb.Hurt("Bo", 54))
	tb.refuses(threat.ErrIllegal, "dead")(tb.AwardDeed("Bo"))
	says(t, tb.do(tb.Hurt("Ogre", 40)), "Ogre took 40 damage (0 left). Ogre went down. Each hero earned 5 XP.")
	says(t, tb.hero("Ann"), "Ann (level 1, 0 XP): deck 49, hand 5, 5 XP earned")
	tb.do(tb.Meet(ofLevel(threat.Major)))
	says(t, tb.do(tb.Dismiss("ogre")), "Ogre left.")
	tb.do(tb.End(threat.Unfinished))
	testkit.Equal(t, []threat.XP{tb.hero("Ann").XP, tb.hero("Bo").XP}, []threat.XP{5, 1})

	tb = setup{ann: threat.Hero{XP: 1_000_000_000 - 1}}.deal(t)
	tb.do(tb.End(threat.Long))
	testkit.Equal(t, tb.Party()[0].XP, 1_000_000_000)
}

func TestBadPartiesAreRefused(t *testing.T) {
	ann, r := threat.Hero{Name: "Ann"}, testkit.NoRand(t)
	for phrase, party := range map[string][]threat.Hero{
		"from 1 to 12, not 0":             nil,
		"a hero's name is missing":        {{}},
		`two heroes are named "ANN"`:      {ann, {Name: " ANN "}},
		"XP must be from 0 to 1000000000": {{Name: "Ann", XP: -1}},
		"a Trick's name is missing":       {{Name: "Ann", Tricks: []threat.Trick{{}}, Talents: talents(4)}},
	} {
		testkit.Refused(t, errOf(threat.Rules{}.Start(r, party...)), threat.ErrInvalid, phrase)
		testkit.Refused(t, errOf(threat.Rules{}.Deal(stacked(""), nil, party...)), threat.ErrInvalid, phrase)
	}
	whole := stacked("")
	testkit.Refused(t, errOf(threat.Rules{}.Start(nil, ann)), threat.ErrInvalid, "source of chance")
	testkit.Refused(t, errOf(threat.Rules{}.Deal(whole, nil, ann)), threat.ErrInvalid, "0 decks for 1 hero")
	testkit.Refused(t, errOf(threat.Rules{}.Deal(whole, []pile{deck.Standard()}, ann)), threat.ErrInvalid, `"Ann"`, "all 54", "has 52")
	testkit.Refused(t, errOf(threat.Rules{}.Deal(deck.Standard().Concat(cards("RJ RJ")), []pile{whole}, ann)),
		threat.ErrInvalid, "referee", "twice")
}
