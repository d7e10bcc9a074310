package threat_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestT19_TheRefereeHoldsFiveAndRefills(t *testing.T) {
	tb := setup{referee: "5D 9C 7C 5S 2H KD"}.deal(t)
	testkit.Equal(t, tb.View("").Referee(), threat.Counts{Deck: 49, Hand: 5})
	tb.do(tb.Attack(tb.r, ogreAttacks, play("7C")))
	testkit.Equal(t, tb.RefereeView().Hand(), cards("5D 9C 5S 2H KD"))
	testkit.Equal(t, tb.View("").Referee(), threat.Counts{Deck: 48, Hand: 5, Discards: 1})
}

func TestT20_ACardMayReplaceTheRatingEvenALowerOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := anyValue.Draw(t, "value")
		club, heart := suited(deck.Clubs, value), suited(deck.Hearts, value)
		tb := setup{hand: "AC", referee: club.Concat(heart).String()}.deal(t)
		testkit.Equal(t, tb.exchange(ogreAttacks, threat.Play{Cards: club}, none).Damage, value)
		testkit.Equal(t, tb.exchange(annAttacks, play("AC"), threat.Play{Cards: heart}).Damage, max(14-value, 1))
	})
}

func TestT21_TheRatingCountsAsOneCardOfItsOwnSuit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		suit, difficulty := anySuit.Draw(t, "suit"), rapid.IntRange(1, 3).Draw(t, "difficulty")
		needs, rating := difficulty+2, map[deck.Suit]int{deck.Clubs: 5, deck.Diamonds: 2, deck.Hearts: 4, deck.Spades: 3}[suit]
		if suit == deck.Clubs {
			needs--
		}
		values := someValues(needs).Draw(t, "values")
		tb := setup{referee: suited(suit, values...).String()}.deal(t)
		attack := threat.Attack{By: "Ogre", Target: "Ann", Difficulty: difficulty}

		all := tb.worth(attack, threat.Play{Cards: suited(suit, values...)})
		testkit.Equal(t, []int{all.Rating, all.Value, all.High}, []int{0, slices.Min(values), slices.Max(values)})
		rest := tb.worth(attack, threat.Play{Cards: suited(suit, values[1:]...)})
		values[0] = rating
		testkit.Equal(t, []int{rest.Rating, rest.Value, rest.High}, []int{rating, slices.Min(values), slices.Max(values)})
		tb.refuses(threat.ErrIllegal, "and a rating")(tb.Attack(tb.r, attack, threat.Play{Cards: suited(suit, values[2:]...)}))
	})
}

func TestT22_TheRefereeDiscardsOnlyForTricks(t *testing.T) {
	tb := setup{hand: "KC", referee: "5D 9C 7C 5S 2H", foe: ogreWith(cleave)}.deal(t)
	testkit.Equal(t, tb.exchange(annAttacks, play("KC"), none).Damage, 9)
	testkit.Equal(t, tb.RefereeView().Discards(), pile{})
	tb.exchange(ogreAttacks, withTrick("", "Cleave"), none)
	testkit.Equal(t, tb.RefereeView().Discards(), cards("5D 2H"))
}

func TestT23_TheRefereePlaysOutTheHandAndThenRefreshes(t *testing.T) {
	tb := setup{}.deal(t)
	for range 2 {
		tb.r = testkit.NoRand(t)
		tb.burn(49)
		for held := 5; held > 1; held-- {
			testkit.Equal(t, tb.View("").Referee(), threat.Counts{Hand: held, Discards: 54 - held})
			tb.burn(1)
		}
		testkit.RoundTrip(t, tb.Adventure)
		tb.r = dice.Seeded(3)
		says(t, threat.Result{Events: tb.burn(1).Events[1:]}, "The referee ran out of cards, and shuffled a new deck. Each hero earned 3 XP.")
		now := allPiles(tb.Adventure)[2]
		testkit.Equal(t, now.Hand.Len(), 5)
		testkit.Equal(t, now.Hand.Concat(now.Deck), deck.WithJokers().Shuffle(dice.Seeded(3)))
	}
}

func TestT24_TheOgreFight(t *testing.T) {
	r := testkit.NoRand(t)
	a := testkit.Must(threat.Rules{}.Deal(stacked("5D 9C 7C 5S 2H"), []pile{stacked("7H 8H 2D 3D 4D"), stacked("3C")},
		threat.Hero{Name: "Warrior", Tricks: []threat.Trick{trip}}, threat.Hero{Name: "Wizard"}))
	tb := &table{a, t, r}
	tb.do(tb.Meet(ogre()))
	testkit.Equal(t, tb.RefereeView().Hand(), cards("5♦ 9♣ 7♣ 5♠ 2♥"))

	says(t, tb.do(tb.Attack(r, threat.Attack{By: "Ogre", Target: "Warrior"}, play("7C"))), "Ogre attacked Warrior with 7♣ (worth 7).")
	_, tied, _ := tb.Defend(r, "Warrior", play("7H"))
	testkit.Equal(t, tied.Damage, 1)
	needed, _ := testkit.Must(tb.DefenceMenu("Warrior")).Cheapest()
	testkit.Equal(t, needed.Play, play("8H"))
	says(t, tb.do(tb.Defend(r, "Warrior", needed.Play)), "Warrior defended with 8♥ (worth 8), and held.")

	tb.do(tb.UseTrick(r, "Warrior", "Ogre", threat.Play{Trick: "Trip"}))
	says(t, tb.exchange(threat.Attack{By: "Wizard", Target: "Ogre"}, play("3C"), play("2H")),
		"Ogre defended with 2♥ and a rating of 4♥ (worth 2), which did not beat 3. Ogre took 1 damage (9 left).")
	testkit.Equal(t, tb.foe().Damage, 1)
	testkit.Equal(t, tb.RefereeView().Discards(), cards("7C 2H"))
}

func TestT33_NothingHappensBetweenAnAttackAndItsDefence(t *testing.T) {
	tb, r := setup{foe: ogreWith(glare)}.deal(t), testkit.NoRand(t)
	tb.refuses(threat.ErrIllegal, `nobody is attacking "Ann"`)(tb.Defend(r, "Ann", none))
	tb.refuses(threat.ErrIllegal, "both attacker and target")(tb.Attack(r, threat.Attack{By: "Ann", Target: "ANN"}, play("2C")))
	tb.do(tb.Attack(r, threat.Attack{By: " ogre", Target: "ANN"}, none))
	everyStep(tb.Adventure, r, tb.refuses(threat.ErrIllegal, `"Ann" must first answer the attack by "Ogre"`))
	tb.refuses(threat.ErrIllegal, `nobody is attacking "Bo"`)(tb.Defend(r, "Bo", none))
	tb.do(tb.Defend(r, "ann", none))
	everyStep(tb.Adventure, tb.r, func(_ threat.Adventure, _ threat.Result, err error) { testkit.Equal(t, err, nil) })
}

func TestBadStepsAreRefusedAndLoseNothing(t *testing.T) {
	tb, r := setup{foe: ogreWith(glare)}.deal(t), testkit.NoRand(t)
	tb.refuses(threat.ErrNotHeld, `threat: cannot attack: "Ann" does not hold the K♣`)(tb.Attack(r, annAttacks, play("KC")))
	tb.refuses(threat.ErrNotHeld, "the referee does not hold the K♣")(tb.Attempt(r, ogreClimbs, play("KC")))
	tb.refuses(threat.ErrInvalid, "there twice")(tb.Attack(r, annAttacks, play("2C 2C")))
	tb.refuses(threat.ErrInvalid, "must call for a suit")(tb.Attempt(r, threat.Task{By: "Ann", TN: 1}, none))
	tb.refuses(threat.ErrInvalid, "no suit 9")(tb.Attack(r, threat.Attack{By: "Ogre", Target: "Ann", Suit: 9}, none))
	tb.refuses(threat.ErrInvalid, "not -1")(tb.Hurt("Ann", -1))
	tb.refuses(threat.ErrInvalid, "not -1")(tb.Heal(r, "Ann", -1))
	tb.refuses(threat.ErrInvalid, "no length 0")(tb.End(0))
	tb.refuses(threat.ErrIllegal, `"Ann" is a hero`)(tb.Dismiss("Ann"))
	tb.refuses(threat.ErrIllegal, `"Ogre" is a foe`)(tb.Restore(r, "Ogre"))
	tb.refuses(threat.ErrInvalid, "none were given")(tb.Meet())
	tb.refuses(threat.ErrInvalid, `two at the table are named "Ogre"`)(tb.Meet(ogre()))
	tb.refuses(threat.ErrInvalid, "from 0 to 24, not 25")(tb.Meet(slices.Repeat([]threat.Foe{ogre()}, 24)...))

	unknown := tb.refuses(threat.ErrInvalid, `nobody here is named "Orge": use Ann, Bo or Ogre`)
	unknown(tb.Attack(r, threat.Attack{By: "Ann", Target: "Orge"}, none))
	unknown(tb.Defend(r, "Orge", none))
	unknown(tb.Dismiss("Orge"))
	unknown(tb.Heal(r, "Orge", 1))
	unknown(tb.Hurt("Orge", 1))

	noRand := tb.refuses(threat.ErrInvalid, "source of chance")
	noRand(tb.Attempt(nil, ogreClimbs, none))
	noRand(tb.Attack(nil, ogreAttacks, none))
	noRand(tb.UseTrick(nil, "Ogre", "Ann", withTrick("", "Glare")))
	noRand(tb.Heal(nil, "Ann", 1))
	noRand(tb.Restore(nil, "Ann"))
	tb.do(tb.Attack(r, ogreAttacks, none))
	noRand(tb.Defend(nil, "Ann", none))

	zero := &table{t: t}
	everyStep(zero.Adventure, r, zero.refuses(threat.ErrInvalid, "has not begun"))
}
