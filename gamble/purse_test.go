package gamble_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func settleAnyPurse(t *rapid.T, leastTactics int) gamble.Purse {
	return gamble.Purse{
		Tactics:   rapid.IntRange(leastTactics, 5).Draw(t, "tactics"),
		HitPoints: rapid.IntRange(0, 8).Draw(t, "hit points"),
		Offered:   rapid.IntRange(0, 8).Draw(t, "offered"),
	}
}

// settleLoseOne loses one point (G1). It returns false if there is none to stake.
func settleLoseOne(p gamble.Purse) (gamble.Purse, bool) {
	switch {
	case p.Tactics > 0:
		p.Tactics--
	case p.Offered > 0 && p.HitPoints > 1:
		p.Offered--
		p.HitPoints--
	default:
		return p, false
	}
	return p, true
}

func TestG1_TacticsGoFirstThenOfferedHitPointsButNeverTheLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		purse := settleAnyPurse(t, 0)
		lost := 0
		for want, ok := settleLoseOne(purse); ok; want, ok = settleLoseOne(want) {
			lost++
			got, _, s := settleMust(gamble.Terms{}, nil, purse, gamble.Foe{}, gamble.Outcome{Staked: lost, Lost: lost})
			testkit.Equal(t, got, want)
			testkit.Equal(t, s, gamble.Settlement{LostTactics: purse.Tactics - want.Tactics, LostHitPoints: purse.HitPoints - want.HitPoints})
		}
		testkit.Equal(t, purse.Points(), lost)
	})
}

func TestG1_ATacticsPointBuysADie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		purse, pool := settleAnyPurse(t, 0), dice.Pool(rapid.IntRange(0, 9).Draw(t, "pool"))
		points := rapid.IntRange(1, 6).Draw(t, "points")
		left, boosted, err := purse.Boost(pool, points)
		if points > purse.Tactics {
			testkit.Refused(t, err, gamble.ErrTooFewPoints, "cannot buy", "tactics point")
			testkit.Refused(t, err, gamble.ErrIllegal)
			points = 0
		} else {
			testkit.Equal(t, err, nil)
		}
		purse.Tactics -= points
		testkit.Equal(t, left, purse)
		testkit.Equal(t, boosted, pool+dice.Pool(points))
	})
	for want, c := range map[string][2]int{
		"from 1 to 997, not 0": {3, 0}, "from 1 to 1, not 2": {999, 2},
		"from 0 to 999, not 1000": {1000, 1}, "from 0 to 999, not -1": {-1, 1},
	} {
		_, _, err := settlePurse.Boost(dice.Pool(c[0]), c[1])
		testkit.Refused(t, err, gamble.ErrInvalid, want)
	}
}

func TestG2_StakesAreAboveZeroSetAsideAndCovered(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		purse := settleAnyPurse(t, 0)
		ante, pair := rapid.IntRange(-1, 8).Draw(t, "ante"), rapid.IntRange(-1, 3).Draw(t, "pair")
		switch bet, err := purse.Bet(ante, pair); {
		case ante < 1 || pair < 0:
			testkit.Refused(t, err, gamble.ErrInvalid)
		case ante+pair > purse.Points():
			testkit.Refused(t, err, gamble.ErrTooFewPoints, "cannot bet: that stakes")
			testkit.Refused(t, err, gamble.ErrIllegal)
		default:
			testkit.Equal(t, bet, gamble.Bet{Ante: ante, Pair: pair, Reserve: purse.Points() - ante - pair})
		}
	})
	testkit.Equal(t, klondikeQuick(gamble.Klondike{}, 5, 9, "bet").View(0).Reserve(gamble.RogueSeat), 3)

	// A purse that was spent elsewhere in the meantime cannot collect.
	_, _, _, err := gamble.Terms{}.Settle(nil, gamble.Purse{Tactics: 1}, gamble.Foe{}, gamble.Outcome{Staked: 2, Won: 2})
	testkit.Refused(t, err, gamble.ErrTooFewPoints, "cannot settle the round: that stakes 2 points and the rogue can stake 1")
}

func TestPurseLimits(t *testing.T) {
	const most = gamble.MaxStake
	testkit.Equal(t, gamble.Purse{Tactics: most, HitPoints: most, Offered: most}.Points(), most)
	for _, bad := range []int{-1, most + 1} {
		for want, purse := range map[string]gamble.Purse{
			"tactics points":     {Tactics: bad, HitPoints: 5, Offered: 2},
			"rogue's hit points": {Tactics: 5, HitPoints: bad},
			"on offer":           {Tactics: 5, Offered: bad},
		} {
			testkit.Refused(t, purse.Validate(), gamble.ErrInvalid, want)
			testkit.Equal(t, purse.Points(), 0)
			_, err := purse.Bet(1, 0)
			testkit.Refused(t, err, gamble.ErrInvalid, want)
			_, _, err = purse.Boost(1, 1)
			testkit.Refused(t, err, gamble.ErrInvalid, want)
		}
	}
}

func TestPursePrints(t *testing.T) {
	testkit.Equal(t, gamble.Purse{Tactics: 1, HitPoints: 1, Offered: 3}.String(), "1 tactics point and 1 hit point")
	testkit.Equal(t, gamble.Purse{Tactics: 3, HitPoints: 2, Offered: 9}.String(), "3 tactics points and 2 hit points, 1 of them on offer")
}
