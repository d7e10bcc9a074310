package gamble

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Settlement is what changed hands after a round. Coins, goods, initiative
// and favours are the rogue's gain, for the host to add to its own records.
type Settlement struct {
	Technique     Technique `json:"technique"`
	Kept          int       `json:"kept"`              // staked points that came back to the rogue
	LostTactics   int       `json:"lost_tactics"`      // tactics points that did not
	LostHitPoints int       `json:"lost_hit_points"`   // hit points that did not
	HalfDie       int       `json:"half_die,omitzero"` // the d6 for a half point, or 0 if none was rolled
	Owed          int       `json:"owed"`              // the winnings, in whole points
	Paid          int       `json:"paid"`              // those that the foe could pay; the Technique says what each one is
	Coin          Coin      `json:"coin,omitzero"`     // for PickCoins, the metal
	Goods         []Item    `json:"goods,omitempty"`   // for PickGoods, the items in the order taken
}

// Settle pays out a finished round of either game (G3 to G7), and returns the
// new purse and foe. Give it the purse as it was before the round: it takes the
// lost stakes itself. If the purse no longer covers all that was staked, the
// error matches [ErrTooFewPoints].
//
// r rolls the d6 for a blackjack's half point, if there is one, and then draws each item of
// [PickGoods]. It may be nil where neither can happen, as after a backstab at Klondike.
func (t Terms) Settle(r Rand, p Purse, f Foe, o Outcome) (Purse, Foe, Settlement, error) {
	if err := cmp.Or(t.Validate(), p.Validate(), f.Validate(), o.Validate(), p.cover("settle the round", o.Staked)); err != nil {
		return p, f, Settlement{}, err
	}
	rolls := o.HalfPoint && t.HalfPoint == RollHalf
	if r == nil && (rolls || t.Technique == PickGoods) {
		return p, f, Settlement{}, fault.NoRand(ErrInvalid)
	}
	left := p.lose(o.Lost)
	s := Settlement{
		Technique: t.Technique, Kept: o.Staked - o.Lost, Owed: o.Won,
		LostTactics: p.Tactics - left.Tactics, LostHitPoints: p.HitPoints - left.HitPoints,
	}
	if rolls {
		s.HalfDie, _ = dice.D6.Roll(r) // r is not nil
	}
	if o.HalfPoint && t.HalfPoint == PayHalf || s.HalfDie >= halfPaidFrom {
		s.Owed++
	}
	if t.Technique == PickCoins {
		s.Coin = f.Coin
	}
	f, s.Paid, s.Goods = f.pay(r, t.Technique, s.Owed)
	return left, f, s, nil
}

// String returns a sentence, such as "The rogue keeps 2 points and backstabs the
// foe for 2 hit points." A half point's die gets one more.
func (s Settlement) String() string {
	var lost, deeds []string
	if s.LostTactics > 0 {
		lost = append(lost, countTactics(s.LostTactics))
	}
	if s.LostHitPoints > 0 {
		lost = append(lost, countHitPoints(s.LostHitPoints))
	}
	if lost != nil {
		deeds = append(deeds, "loses "+strings.Join(lost, " and "))
	}
	if s.Kept > 0 {
		deeds = append(deeds, "keeps "+countPoints(s.Kept))
	}
	if s.Paid > 0 {
		deeds = append(deeds, s.gain())
	}
	sentence := "The rogue " + cmp.Or(text.List(deeds, "and"), "stakes nothing")
	if s.Paid < s.Owed {
		sentence += fmt.Sprintf("; the foe owes %s and can pay %d", countPoints(s.Owed), s.Paid)
		if s.Technique == PickGoods {
			sentence += ", with no item left that is light enough"
		}
	}
	switch {
	case s.HalfDie >= halfPaidFrom:
		sentence += fmt.Sprintf(". The half point counts, on a d6 of %d", s.HalfDie)
	case s.HalfDie > 0:
		sentence += fmt.Sprintf(". The half point is dropped, on a d6 of %d", s.HalfDie)
	}
	return sentence + "."
}

func (s Settlement) gain() string {
	switch s.Technique {
	case Backstab:
		return "backstabs the foe for " + countHitPoints(s.Paid)
	case PickCoins:
		return "lifts " + text.Count(s.Paid, s.Coin.String()+" coin", s.Coin.String()+" coins")
	case PickGoods:
		names := make([]string, len(s.Goods))
		for i, item := range s.Goods {
			names[i] = item.String()
		}
		return "lifts " + text.List(names, "and")
	case Quicksilver:
		return fmt.Sprintf("shifts the initiative, %+d to the foe and %+d to the rogue", -s.Paid, s.Paid)
	}
	return "wins " + text.Count(s.Paid, "favour", "favours")
}
