package gamble

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Purse is what a rogue can stake (G1). A round sets its stakes aside within
// itself, so keep the purse as it is until [Terms.Settle] returns the new one.
// Each field is from 0 to [MaxStake].
type Purse struct {
	Tactics   int `json:"tactics"`          // tactics points, which go first
	HitPoints int `json:"hit_points"`       // all that the rogue has; the last is never staked
	Offered   int `json:"offered,omitzero"` // how many of them the rogue will stake; it falls as they are lost
}

// Validate returns an error that names a field that is out of range.
func (p Purse) Validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the rogue's tactics points", p.Tactics, 0, MaxStake),
		fault.Range(ErrInvalid, "the rogue's hit points", p.HitPoints, 0, MaxStake),
		fault.Range(ErrInvalid, "the hit points on offer", p.Offered, 0, MaxStake),
	)
}

// Points returns the most that the rogue can stake on a round, up to [MaxStake],
// for [Klondike.Start]. A purse that is not valid has none.
func (p Purse) Points() int {
	if p.Validate() != nil {
		return 0
	}
	return min(p.Tactics+p.onOffer(), MaxStake)
}

// onOffer returns the hit points that can be staked: never the last one.
func (p Purse) onOffer() int { return min(p.Offered, max(p.HitPoints-1, 0)) }

// Bet returns a blackjack bet with the rest of the purse in reserve for doubles
// and splits. pair is the side bet, or 0 for none. A bet that the purse cannot
// cover matches [ErrTooFewPoints].
func (p Purse) Bet(ante, pair int) (Bet, error) {
	if err := cmp.Or(p.Validate(), Bet{Ante: ante, Pair: pair}.Validate()); err != nil {
		return Bet{}, err
	}
	if err := p.cover("bet", ante+pair); err != nil {
		return Bet{}, err
	}
	return Bet{Ante: ante, Pair: pair, Reserve: p.Points() - ante - pair}, nil
}

// Boost spends tactics points in the usual way, on one more die each for a check.
func (p Purse) Boost(pool dice.Pool, points int) (Purse, dice.Pool, error) {
	if err := cmp.Or(
		p.Validate(),
		fault.Range(ErrInvalid, "the number of dice in a pool", int(pool), 0, dice.MaxPool-1),
		fault.Range(ErrInvalid, "the number of dice to buy", points, 1, dice.MaxPool-int(pool)),
	); err != nil {
		return p, pool, err
	}
	if points > p.Tactics {
		short := fault.New(ErrTooFewPoints, "that needs %s and the rogue has %d", countTactics(points), p.Tactics)
		return p, pool, fault.Cannot(ErrIllegal, "buy "+dice.Pool(points).String(), short)
	}
	p.Tactics -= points
	return p, pool + dice.Pool(points), nil
}

// String returns text such as "3 tactics points and 8 hit points, 2 of them on offer".
func (p Purse) String() string {
	s := countTactics(p.Tactics) + " and " + countHitPoints(p.HitPoints)
	if offered := p.onOffer(); offered > 0 {
		s += fmt.Sprintf(", %d of them on offer", offered)
	}
	return s
}

// cover returns an error unless the purse holds the points that an action stakes (G2).
func (p Purse) cover(action string, points int) error {
	if points <= p.Points() {
		return nil
	}
	short := fault.New(ErrTooFewPoints, "that stakes %s and the rogue can stake %d", countPoints(points), p.Points())
	return fault.Cannot(ErrIllegal, action, short)
}

// lose takes points that the purse covers, tactics points first.
func (p Purse) lose(points int) Purse {
	wounds := max(points-p.Tactics, 0)
	return Purse{Tactics: p.Tactics - (points - wounds), HitPoints: p.HitPoints - wounds, Offered: p.Offered - wounds}
}

func countPoints(n int) string    { return text.Count(n, "point", "points") }
func countTactics(n int) string   { return text.Count(n, "tactics point", "tactics points") }
func countHitPoints(n int) string { return text.Count(n, "hit point", "hit points") }
