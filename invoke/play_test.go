package invoke_test

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

func draw(t *rapid.T, what string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, what) }

func anyElements(t *rapid.T, lo, hi int) invoke.Elements {
	return invoke.Elements{
		Fire: draw(t, "fire", lo, hi), Earth: draw(t, "earth", lo, hi), Water: draw(t, "water", lo, hi), Air: draw(t, "air", lo, hi),
	}
}

func anyCleric(t *rapid.T) invoke.Cleric {
	return invoke.Cleric{
		Name: "Mara", Tier: draw(t, "tier", 0, 3), Tactics: draw(t, "tactics", 1, 12), Tokens: draw(t, "tokens", 0, 3),
		Scores: anyElements(t, 1, 7), Primacies: anyElements(t, 0, 3), Primary: invoke.Element(draw(t, "primary", 0, 4)),
		Ruling: invoke.Planet(draw(t, "ruling", 0, 7)), Archetypal: invoke.Planet(draw(t, "archetypal", 0, 7)),
	}
}

// anyPlay deals a hand with any card on top, and plays that in any form.
func anyPlay(t *rapid.T, rules invoke.Rules, c invoke.Cleric) (before, next invoke.Encounter, result invoke.Result) {
	top := rapid.SampledFrom(deck.Standard().Cards()).Draw(t, "card")
	before = dealt(rules, c, top)
	m := rapid.SampledFrom(movesOf(before, top)).Draw(t, "move")
	next, result = played(before.Play(testkit.Rand(t), m, fewestTargets(before, m)...))
	return before, next, result
}

func movesOf(e invoke.Encounter, card deck.Card) (moves []invoke.Move) {
	for _, m := range e.Moves() {
		if m.Card == card {
			moves = append(moves, m)
		}
	}
	return moves
}

func fewestTargets(e invoke.Encounter, m invoke.Move) []invoke.Target {
	return at("ogre")[:testkit.Must(e.Preview(m)).Reach.MinTargets]
}

func TestI1_SevenCardsFromAShuffledDeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		e := testkit.Must(invoke.Rules{}.Start(dice.Seeded(seed), mara))
		testkit.Equal(t, e.Hand().Cards(), deck.Standard().Shuffle(dice.Seeded(seed)).Cards()[:7])
		testkit.Equal(t, []int{e.Phase(), e.Round(), e.Step()}, []int{1, 1, 0})
	})
	testkit.Equal(t, after(round(holding("2C"), "2C", "ogre").EndPhase()).Hand().Len(), 6)
	for cards, phrase := range map[string]string{
		"RJ 2C 3C 4C 5C 6C 7C": "not red joker", "2C 2C 3C 4C 5C 6C 7C": "2♣ is there twice", "2C 3C 4C 5C 6C 7C": "cannot deal",
	} {
		_, err := invoke.Rules{}.Deal(deck.MustParse(cards), mara)
		testkit.Refused(t, err, invoke.ErrInvalid, phrase)
	}
}

func TestI2_OneCardARoundForOnePoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, next, result := anyPlay(t, invoke.Rules{}, anyCleric(t))
		testkit.Equal(t, next.Cleric().Tactics, before.Cleric().Tactics-1)
		testkit.Equal(t, next.Hand().Cards(), before.Hand().Cards()[1:])
		testkit.Equal(t, len(result.Events) > 0, true)
		testkit.Equal(t, next.Moves(), nil)
		refusedPlay(t, next, next.Hand().Cards()[0].String(), at("ogre"), invoke.ErrIllegal, "already played a card this round")
	})
	last := round(dealt(invoke.Rules{}, invoke.Cleric{Tactics: 1}), "2C", "ogre")
	for _, kind := range []error{invoke.ErrTooFewPoints, invoke.ErrIllegal} {
		refusedPlay(t, last, "3C", at("ogre"), kind, "invoke: cannot play the 3♣: the cleric has no tactics points")
	}
	for _, kind := range []error{invoke.ErrNotHeld, invoke.ErrIllegal} {
		refusedPlay(t, holding("2C"), "9H", at("ogre"), kind, "invoke: cannot play the 9♥: the cleric does not hold it")
	}
}

func TestI6_TNIsTheCardsNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, _, result := anyPlay(t, invoke.Rules{}, mara)
		testkit.Equal(t, result.TN, min(int(result.Move.Card.Rank()), 10))
	})
}

func TestI7_PoolIsElementAndBothPlanets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCleric(t)
		_, _, result := anyPlay(t, invoke.Rules{}, c)
		suit := result.Move.Card.Suit()
		el := invoke.ElementOf(suit)
		if c.Primary != 0 {
			el = c.Primary
		}
		p := c.Primacies
		own := map[invoke.Element]int{invoke.Fire: p.Fire, invoke.Earth: p.Earth, invoke.Water: p.Water, invoke.Air: p.Air}[el]
		testkit.Equal(t, int(result.Roll.Pool()), 1+own+c.Ruling.Dice(suit)+c.Archetypal.Dice(suit))
	})
}

func TestI8_PlanetsDice(t *testing.T) {
	for planet, want := range map[invoke.Planet][]int{
		invoke.Sun: {2, 0, 0, 0}, invoke.Moon: {0, 0, 2, 0}, invoke.Mars: {1, 0, 1, 0}, invoke.Jupiter: {1, 0, 1, 0},
		invoke.Mercury: {0, 1, 0, 1}, invoke.Venus: {0, 1, 0, 1}, invoke.Saturn: {0, 1, 0, 1}, 0: {0, 0, 0, 0}, 8: {0, 0, 0, 0},
	} {
		for i, suit := range suits {
			testkit.Equal(t, planet.Dice(suit), want[i])
		}
		testkit.Equal(t, planet.Dice(5), 0)
	}
}

func TestI9_FailureGivesTheRefereeAToken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCleric(t)
		_, next, result := anyPlay(t, invoke.Rules{}, c)
		want := c.Tokens
		if result.Roll.Value() < result.TN {
			want++
		}
		testkit.Equal(t, result.Free, want == c.Tokens)
		later := testkit.Must(invoke.Rules{}.Start(dice.Seeded(1), next.Cleric()))
		testkit.Equal(t, later.Cleric().Tokens, want)

		spend := draw(t, "spend", 1, 5)
		spent, err := later.SpendTokens(spend)
		if spend > want {
			testkit.Refused(t, err, invoke.ErrTooFewPoints, "the referee has")
			testkit.Equal(t, spent, later)
		} else {
			testkit.Equal(t, testkit.Must(spent, err).Cleric().Tokens, want-spend)
		}
	})
}

func TestStatedChanceIsThatOfThePlayItself(t *testing.T) {
	// Pools of 5 dice for clubs, which can reach TN 10, and of 1 to 3 for the rest.
	c := invoke.Cleric{Tactics: 1, Ruling: invoke.Sun, Archetypal: invoke.Mars, Primacies: invoke.Elements{Fire: 1, Air: 2}}
	for top := range deck.Standard().All() {
		e := dealt(invoke.Rules{}, c, top)
		for _, m := range movesOf(e, top) {
			targets := fewestTargets(e, m)
			d := testkit.Must(odds.Of(context.Background(), func(r odds.Rand) (int, error) {
				next, _, err := e.Play(r, m, targets...)
				return next.Cleric().Tokens, err
			}))
			testkit.Equal(t, testkit.Must(e.Preview(m)).Free.String(), d.P(0).String())
		}
	}
}

func TestI27_NewPhaseAllowsNoSecondPlay(t *testing.T) {
	e, _ := played(holding("QH").Play(always(1), move("QH aspect")))
	testkit.Equal(t, len(events(e.EndRound())), 1)
	e = after(e.EndPhase())
	testkit.Equal(t, []int{e.Phase(), e.Round(), e.Step()}, []int{2, 1, 2})
	refusedPlay(t, e, "2C", at("ogre"), invoke.ErrIllegal, "already played")
	testkit.Equal(t, after(e.EndRound()).Ready(), nil)
}

func TestAnEmptyHandSaysSo(t *testing.T) {
	e := holding("JH")
	for _, text := range []string{"2C", "3C", "4C", "5C", "6C", "7C"} {
		e = round(e, text, "ogre")
	}
	e = round(e, "JH aspect")
	testkit.Equal(t, e.Moves(), []invoke.Move{move("AH")})
	testkit.Refused(t, after(e.EndPhase()).Ready(), invoke.ErrNotHeld, "no cards left")
}
