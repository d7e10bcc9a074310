package threat_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func oppose(attack, defence threat.Effort) threat.Outcome {
	return testkit.Must(threat.Rules{}.Oppose(attack, defence))
}

func TestT1_CardsAreWorthTheirNumberAndJokersAreWild(t *testing.T) {
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		for i, rank := range strings.Fields("2 3 4 5 6 7 8 9 10 J Q K A") {
			testkit.Equal(t, threat.Value(testkit.Must(deck.ParseCard(rank+suit.Symbol()))), i+2)
		}
		for _, joker := range []string{"RJ", "BJ"} {
			w := oppose(threat.Effort{Suit: suit, Cards: cards(joker)}, threat.Effort{}).Attack
			testkit.Equal(t, w, threat.Worth{Cards: cards(joker), Suit: suit, Value: 14, High: 14})
		}
	}
	testkit.Equal(t, threat.Value(0), 0)
	pair := oppose(threat.Effort{Cards: cards("RJ 5S")}, threat.Effort{}).Attack
	testkit.Equal(t, pair, threat.Worth{Cards: cards("RJ 5S"), Suit: deck.Spades, Value: 5, High: 14})
}

func TestT2_ClubsAttackAndHeartsDefendByDefault(t *testing.T) {
	foe := threat.Effort{Ratings: ogre().Ratings}
	says(t, oppose(foe, foe), "a rating of 5♣ (worth 5) against a rating of 4♥ (worth 4): a hit for 1 damage")

	tb := setup{hand: "9S"}.deal(t)
	sneak := threat.Attack{By: "Ann", Target: "Ogre", Suit: deck.Spades, DefenceSuit: deck.Diamonds}
	testkit.Equal(t, tb.exchange(sneak, play("9S"), none).Damage, 9-2)
}

func TestT3_ATaskSucceedsWhenThePlayMeetsItsTN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		suit, value := anySuit.Draw(t, "suit"), anyValue.Draw(t, "value")
		tn := value + rapid.IntRange(-1, 2).Draw(t, "margin")
		held := suited(suit, value)
		testkit.Equal(t, testkit.Must(threat.Effort{Suit: suit, Cards: held}.Meets(tn)), value >= tn)
		tb := setup{hand: held.String()}.deal(t)
		result := tb.do(tb.Attempt(tb.r, threat.Task{By: "Ann", Suit: suit, TN: tn}, threat.Play{Cards: held}))
		testkit.Equal(t, result.Success, value >= tn)
	})
}

func TestT3_ExactOddsOfTheTopCard(t *testing.T) {
	dist := testkit.Must(odds.Of(context.Background(), func(r odds.Rand) (bool, error) {
		top, _ := deck.WithJokers().At(r.IntN(54))
		met, err := threat.Effort{Suit: deck.Spades, Cards: deck.Of(top)}.Meets(10)
		if errors.Is(err, threat.ErrIllegal) {
			return false, nil // one card off suit
		}
		return met, err
	}))
	testkit.Equal(t, dist.P(true).String(), "7/54") // ten to ace of spades, and two jokers
}

func TestT4_ATieGoesToTheAttackerOrByOptionToTheHero(t *testing.T) {
	side := func(foe bool, suit deck.Suit, value int) threat.Effort {
		if foe {
			return threat.Effort{Ratings: testkit.Must(threat.NewRatings(value, value, value, value))}
		}
		return threat.Effort{Cards: suited(suit, value)}
	}
	rapid.Check(t, func(t *rapid.T) {
		attack := rapid.IntRange(3, 13).Draw(t, "attack")
		for i := range 8 {
			option, foeAttacks, foeDefends := i&1 != 0, i&2 != 0, i&4 != 0
			tieHits := !option || !foeAttacks || foeDefends
			for defence, want := range map[int]bool{attack - 1: true, attack: tieHits, attack + 1: false} {
				o := testkit.Must(threat.Rules{HeroWinsTies: option}.Oppose(
					side(foeAttacks, deck.Clubs, attack), side(foeDefends, deck.Hearts, defence)))
				testkit.Equal(t, o.Hit, want)
			}
		}
	})
}

func TestT4_TiesInAnAdventure(t *testing.T) {
	for _, option := range []bool{false, true} {
		tb := setup{rules: threat.Rules{HeroWinsTies: option}, hand: "5H 4C 3H", referee: "4C"}.deal(t)
		tb.do(tb.Meet(gang(1)))
		testkit.Equal(t, tb.Rules().HeroWinsTies, option)
		testkit.Equal(t, tb.exchange(ogreAttacks, none, play("5H")).Success, option)
		testkit.Equal(t, tb.exchange(annAttacks, play("4C"), none).Success, false)
		testkit.Equal(t, tb.exchange(threat.Attack{By: "Bo", Target: "Ann"}, play("3C"), play("3H")).Success, false)
		testkit.Equal(t, tb.exchange(threat.Attack{By: "Goblins", Target: "Ogre"}, play("4C"), none).Success, false)
	}
}

func TestT5_AHitDoesTheDifferenceAndAtLeastOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, d := anyValue.Draw(t, "attack"), anyValue.Draw(t, "defence")
		attack, want := threat.Effort{Cards: suited(deck.Clubs, a)}, 0
		if a >= d {
			want = max(a-d, 1)
		}
		testkit.Equal(t, oppose(attack, threat.Effort{Cards: suited(deck.Hearts, d)}).Damage, want)
		testkit.Equal(t, oppose(attack, threat.Effort{Bonus: 3}).Damage, a)
	})
}

func TestT6_BothCardsOfADifficultActionMustSucceed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair, other := someValues(2).Draw(t, "pair"), anyValue.Draw(t, "other")
		low, high := slices.Min(pair), slices.Max(pair)
		attack := threat.Effort{Suit: deck.Clubs, Difficulty: 1, Cards: suited(deck.Clubs, pair...)}
		testkit.Equal(t, testkit.Must(attack.Meets(other)), low >= other)

		o := oppose(attack, threat.Effort{Cards: suited(deck.Hearts, other)})
		testkit.Equal(t, o.Hit, low >= other)
		if o.Hit {
			testkit.Equal(t, o.Damage, high-other)
		}
		single := threat.Effort{Cards: suited(deck.Clubs, other)}
		testkit.Equal(t, oppose(single, threat.Effort{Difficulty: 1, Cards: suited(deck.Hearts, pair...)}).Hit, low <= other)
		testkit.Equal(t, oppose(single, threat.Effort{Difficulty: 1, Cards: suited(deck.Hearts, high)}).Damage, other)

		single.Difficulty = 1
		testkit.Refused(t, errOf(threat.Rules{}.Oppose(single, threat.Effort{})), threat.ErrIllegal,
			"threat: cannot attack: that takes 2 cards, and the play has 1")
	})
	testkit.Refused(t, errOf(threat.Rules{}.Oppose(threat.Effort{Cards: cards("5C")}, threat.Effort{Cards: cards("5H 6S")})),
		threat.ErrIllegal, "cannot defend", "one suit")
}

func TestT7_EachSourceOfDifficultyNeedsOneMoreCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		called, played := anySuit.Draw(t, "called"), anySuit.Draw(t, "played")
		difficulty := rapid.IntRange(0, 3).Draw(t, "difficulty")
		needs := 1 + difficulty
		if played != called {
			needs++
		}
		for n := 1; n <= 6; n++ {
			met, err := threat.Effort{Suit: called, Difficulty: difficulty, Cards: suited(played, []int{2, 3, 4, 5, 6, 7}[:n]...)}.Meets(1)
			testkit.Equal(t, []bool{met, err == nil}, []bool{n == needs, n == needs})
		}
	})
	tb := setup{hand: "9S 8S 7S 6H 5H"}.deal(t)
	testkit.Equal(t, tb.worth(threat.Attack{By: "Ann", Target: "Ogre", Difficulty: 1}, play("9S 8S 7S")).Value, 7)
	testkit.Equal(t, tb.exchange(threat.Attack{By: "Ogre", Target: "Ann", DefenceDifficulty: 1}, none, play("6H 5H")).Damage, 1)
}

func TestT29_APlayHasExactlyTheCardsThatItNeeds(t *testing.T) {
	tb := setup{hand: "9C 8C 7S 6H 5H", referee: "9C 8C"}.deal(t)
	r := testkit.NoRand(t)
	tb.refuses(threat.ErrIllegal, "takes 1 card, and the play has 2")(tb.Attempt(r, annClimbs, play("9C 8C")))
	tb.refuses(threat.ErrIllegal, "takes 1 card, and the play has 0")(tb.Attempt(r, annClimbs, none))
	tb.refuses(threat.ErrIllegal, "takes 2 cards in spades, since it calls for clubs,")(tb.Attack(r, annAttacks, play("7S")))
	_, _, err := tb.Attack(r, ogreAttacks, play("9C 8C"))
	testkit.Equal(t, err.Error(), "threat: cannot attack: that takes 1 card, and the play has 2")
	_, _, err = tb.Attack(r, annAttacks, none)
	testkit.Equal(t, err.Error(), "threat: cannot attack: that takes 1 card, and the play has 0")

	lie := threat.Attack{By: "Ann", Target: "Ogre", Harmless: true}
	testkit.Equal(t, testkit.Must(tb.AttackMenu(lie))[0].Damage, 0)
	result := tb.exchange(lie, play("9C"), none)
	says(t, result, "Ogre defended with a rating of 4♥ (worth 4), which did not beat 9. Ann won the contest against Ogre.")
	testkit.Equal(t, []int{result.Damage, tb.foe().Damage}, []int{0, 0})

	tb.do(tb.Attack(r, ogreAttacks, none))
	tb.refuses(threat.ErrIllegal, "takes 1 card")(tb.Defend(r, "Ann", play("6H 5H")))
	says(t, tb.do(tb.Defend(r, "Ann", play("7S"))),
		"Ann defended with 7♠, 1 card short (worth 0), which did not beat 5. Ann took 5 damage (42 cards left in the deck).")
}

func TestEffortAddsItsBonuses(t *testing.T) {
	o := oppose(threat.Effort{Cards: cards("5S 9S"), Bonus: 2, Damage: 3}, threat.Effort{Cards: cards("6H"), Bonus: 1, Damage: 9})
	says(t, o, "5♠ and 9♠ +2 (worth 7, or 11 for damage; a hit does 3 more) against 6♥ +1 (worth 7): a hit for 7 damage")
	testkit.Equal(t, o.Defence, threat.Worth{Cards: cards("6H"), Suit: deck.Hearts, Bonus: 1, Value: 7})
	testkit.RoundTrip(t, o)
	says(t, oppose(threat.Effort{Cards: cards("2C")}, threat.Effort{Cards: cards("3H")}), "2♣ (worth 2) against 3♥ (worth 3): a miss")
	says(t, oppose(threat.Effort{Cards: cards("2C")}, threat.Effort{}), "2♣ (worth 2) against nothing: a hit for 2 damage")
}

func TestBadEffortsAreRefused(t *testing.T) {
	good := threat.Effort{Suit: deck.Clubs, Cards: cards("5C")}
	for phrase, bad := range map[string]threat.Effort{
		"no suit 9":         {Suit: 9},
		"no card 0":         {Cards: deck.Of[deck.Card](0)},
		"5♣ is there twice": {Cards: cards("5C 5C")},
		"difficulty must be from 0 to 10, not 11":  {Difficulty: 11},
		"bonus must be from -1000 to 1000":         {Bonus: -1001},
		"armour must be from -1000 to 1000":        {Armour: 1001},
		"damage must be from 0 to 1000, not 10000": {Damage: 10000},
	} {
		testkit.Refused(t, errOf(threat.Rules{}.Oppose(bad, good)), threat.ErrInvalid, phrase)
		testkit.Refused(t, errOf(threat.Rules{}.Oppose(good, bad)), threat.ErrInvalid, phrase)
		testkit.Refused(t, errOf(bad.Meets(5)), threat.ErrInvalid, phrase)
	}
	testkit.Refused(t, errOf(good.Meets(0)), threat.ErrInvalid, "from 1 to 1000")
	testkit.Refused(t, errOf(threat.Effort{Cards: cards("5C")}.Meets(5)), threat.ErrInvalid, "must call for a suit")
}
