package houserules_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

// These tests count the library's own games, from the code that plays them.

func heartAndFace(r odds.Rand) (bool, error) {
	const heart, face = 1, 2 // a card's kind is the sum of those that it is
	hand, err := deck.Standard().Counts(r, 7, 4, func(c deck.Card) (kind int) {
		if c.Suit() == deck.Hearts {
			kind += heart
		}
		if c.Rank().IsFace() {
			kind += face
		}
		return kind
	})
	if err != nil {
		return false, err
	}
	return hand[heart+face] > 0 || hand[heart] > 0 && hand[face] > 0, nil
}

func TestOddsOfAHeartAndAFaceCard(t *testing.T) {
	testkit.Equal(t, testkit.Must(odds.Of(t.Context(), heartAndFace)).P(true).FloatString(5), "0.76089")
}

func TestOddsOfAMoraleCheckWithTwentyDice(t *testing.T) {
	unit, situation := morale.Morale{Spirit: 10, Cardinal: 9}, morale.Situation{ThreatTier: 4}
	passes := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (bool, error) {
		_, result, err := unit.Check(odds.Unordered(r), situation)
		return result.Passed, err
	}))
	pool, tn, _ := unit.Pool(situation)
	testkit.Equal(t, int(pool), 20)
	testkit.Equal(t, passes.P(true).String(), testkit.Must(pool.Chance(tn)).String())
}

var (
	figures = []morale.Morale{{}, {Spirit: 1, Fixed: 2}, {Spirit: 2, Cardinal: 3}, {Spirit: 3, Mutable: 4}}
	phases  = []morale.Quality{morale.Cardinal, morale.Fixed, morale.Mutable}
)

func allShaken(r odds.Rand) (bool, error) {
	for _, figure := range figures {
		shaken, err := odds.Part(r, func(r odds.Rand) (bool, error) { return shakenByThreePhases(r, figure) })
		if err != nil || !shaken {
			return false, err
		}
	}
	return true, nil
}

func shakenByThreePhases(r odds.Rand, m morale.Morale) (shaken bool, err error) {
	for _, phase := range phases {
		m, err = odds.Part(r, func(r odds.Rand) (morale.Morale, error) {
			next, _, err := m.Check(odds.Unordered(r), morale.Situation{ThreatTier: 1, Phase: phase})
			return next, err
		})
		if err != nil {
			return false, err
		}
	}
	return m.State.Shaken(), nil
}

func TestOddsThatFourFiguresAllEndShaken(t *testing.T) {
	want := big.NewRat(1, 1)
	for _, figure := range figures {
		steady := big.NewRat(1, 1)
		for _, phase := range phases {
			pool, tn, _ := figure.Pool(morale.Situation{ThreatTier: 1, Phase: phase})
			steady.Mul(steady, testkit.Must(pool.Chance(tn)))
		}
		want.Mul(want, steady.Sub(big.NewRat(1, 1), steady))
	}
	testkit.Equal(t, testkit.Must(odds.Of(t.Context(), allShaken)).P(true).String(), want.String())
}

// texasScore plays a whole round of Texas Klondike in which nobody bets.
func texasScore(r odds.Rand) (float64, error) {
	r = odds.Unordered(r)
	round, err := gamble.Klondike{}.Start(r, 10, 10)
	for _, open := round.Turn(); open && err == nil; _, open = round.Turn() {
		round, err = round.Apply(r, gamble.KlondikeCheck)
	}
	return round.Score(gamble.RogueSeat), err
}

func TestOddsOfATieAtTexasKlondike(t *testing.T) {
	testkit.Equal(t, testkit.Must(odds.Of(t.Context(), texasScore)).P(0).String(), "3769/31104")
}

func TestAKlondikeDealHasTooManyOrdersToCount(t *testing.T) {
	deal := func(r odds.Rand) (gamble.KlondikeRound, error) { return gamble.Klondike{Quick: true}.Start(r, 10, 10) }
	_, err := odds.Of(t.Context(), deal)
	testkit.Refused(t, err, odds.ErrTooBig, "Unordered")
	// A round remembers the order of its dice, so only what follows from it can be counted as Unordered.
	_, err = odds.Of(t.Context(), func(r odds.Rand) (gamble.KlondikeRound, error) { return deal(odds.Unordered(r)) })
	testkit.Refused(t, err, odds.ErrInvalid, "order of the dice")
}

// routed makes a line of wavering units check their morale, each in sight of the one
// before. It returns how many break, by that check or in the panic that follows.
func routed(r odds.Rand, units int) (int, error) {
	var line []morale.Unit
	for i := range units {
		unit := morale.Unit{Name: fmt.Sprint("unit ", i), Morale: morale.Morale{State: morale.OutOfCommand}}
		if i > 0 {
			unit.Sees = []string{line[i-1].Name}
		}
		line = append(line, unit)
	}
	battle, err := morale.Battle{}.With(line...)
	if err != nil {
		return 0, err
	}
	battle, _, err = battle.CheckAll(r, morale.Referee)
	broken := 0
	for _, unit := range battle.Units() {
		if unit.Morale.State == morale.OutOfControl {
			broken++
		}
	}
	return broken, err
}

func TestASampledBattleHoldsItsExactOdds(t *testing.T) {
	panics := func(r odds.Rand) (int, error) { return routed(r, 3) }
	exact := testkit.Must(odds.Of(t.Context(), panics))
	sampled := testkit.Must(odds.Sample(t.Context(), panics, odds.SampleOptions{Seed: 1}))
	// A check fails 2/3 of the time, and a unit that gets a second one in the panic 8/9 of the time.
	testkit.Equal(t, fmt.Sprint(exact.P(0), exact.P(3)), "1/27 128/243")
	for broken, chance := range exact.Floats() {
		if e := sampled.P(broken); chance < e.Low || chance > e.High {
			t.Errorf("%d units break with the chance %v, but the estimate is %v", broken, chance, e)
		}
	}
}

func Example_sample() {
	battle := func(r odds.Rand) (int, error) { return routed(r, 12) }
	broken, err := odds.Sample(context.Background(), battle, odds.SampleOptions{Runs: 2000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(broken.Chance(func(units int) bool { return units >= 10 }))
	// Output: 0.6915 (0.6709 to 0.7114)
}

func BenchmarkOddsOfTexasKlondike(b *testing.B) {
	for b.Loop() {
		testkit.Must(odds.Of(b.Context(), texasScore))
	}
}
