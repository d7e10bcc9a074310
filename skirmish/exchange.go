package skirmish

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/deck"
)

// An Exchange is one trick with its bids, for players who keep their own chips,
// cards and wounds. In a shot the defender bids nothing.
type Exchange struct {
	Attacker Side `json:"attacker"`
	Defender Side `json:"defender"` // needs no play if the Fool is led
}

// A Side is what one model brings to an [Exchange].
type Side struct {
	Play   Play `json:"play,omitzero"`
	Bid    int  `json:"bid,omitzero"`
	Armour int  `json:"armour,omitzero"`
}

// An Outcome is what came of an [Exchange].
type Outcome struct {
	Exchange Exchange `json:"exchange"`
	Winner   int      `json:"winner"` // Attacker, Defender or NoSeat
	Wounds   int      `json:"wounds"` // that the winner deals
}

// Validate returns an error unless the plays are possible and the numbers in range.
func (e Exchange) Validate() error {
	answer := e.Defender.Play
	answered := answer != Play{} || e.Attacker.Play.Card != deck.Fool
	err := cmp.Or(about("the attacker", e.Attacker.check(true)), about("the defender", e.Defender.check(answered)))
	if err == nil && answer.Card != 0 && answer == e.Attacker.Play {
		return invalid("both sides play %v, and the deck has only one", answer)
	}
	return err
}

func (s Side) check(played bool) error {
	err := cmp.Or(inRange("the bid", s.Bid, 0, maxBid), inRange("armour", s.Armour, 0, maxArmour))
	if err == nil && played {
		return s.Play.Validate()
	}
	return err
}

// Resolve decides the trick and the wounds (S9 to S13). If both bids are
// nothing there is no exchange (S6), and the error matches [ErrIllegal].
func (e Exchange) Resolve() (Outcome, error) {
	if err := e.Validate(); err != nil {
		return Outcome{Winner: NoSeat}, err
	}
	if endsCombat(e.Attacker.Bid, e.Defender.Bid) {
		return Outcome{Winner: NoSeat}, illegal("both bid nothing, so the combat ends with no exchange")
	}
	return e.resolve(), nil
}

// endsCombat reports whether two bids end a combat (S6).
func endsCombat(first, second int) bool { return first == 0 && second == 0 }

func (e Exchange) resolve() Outcome {
	o := Outcome{Exchange: e}
	o.Winner, _ = trick(e.Attacker.Play, e.Defender.Play)
	if winner, loser := o.sides(); o.Winner != NoSeat {
		o.Wounds = winner.Play.wounds(winner.Bid, loser.Armour)
	}
	return o
}

// wounds returns what a winning play deals (S13).
func (p Play) wounds(bid, armour int) int {
	if p.Value() > armour {
		return bid
	}
	return 0
}

func (o Outcome) sides() (winner, loser Side) {
	if o.Winner == Defender {
		return o.Exchange.Defender, o.Exchange.Attacker
	}
	return o.Exchange.Attacker, o.Exchange.Defender
}

// why says what decided the trick, such as "10 beats 3".
func (o Outcome) why() string {
	winner, loser := o.sides()
	switch _, why := trick(o.Exchange.Attacker.Play, o.Exchange.Defender.Play); {
	case why == byFool:
		return "the Fool always ties"
	case why == byTrump && loser.Play.Card == 0:
		return "a trump beats any roll"
	case why == byTrump:
		return "a trump beats any suit"
	case why == bySuit:
		return fmt.Sprintf("%v were led, so %v lose", winner.Play.suit(), loser.Play.suit())
	case o.Winner == NoSeat:
		return fmt.Sprint("both have ", winner.Play.Value())
	}
	return fmt.Sprint(winner.Play.Value(), " beats ", loser.Play.Value())
}

// kind returns how the exchange ended: Tied, Wounded, Parried or Glanced.
func (o Outcome) kind() EventKind {
	switch winner, _ := o.sides(); {
	case o.Winner == NoSeat:
		return Tied
	case o.Wounds > 0:
		return Wounded
	case winner.Bid == 0:
		return Parried
	}
	return Glanced
}

// String returns text such as "The Star meets a roll of 8: the attacker wins and deals 2 wounds".
func (o Outcome) String() string {
	meeting := fmt.Sprintf("%v meets %v", o.Exchange.Attacker.Play, o.Exchange.Defender.Play)
	wins := meeting + ": the attacker wins"
	if o.Winner == Defender {
		wins = meeting + ": the defender wins"
	}
	switch winner, loser := o.sides(); o.kind() {
	case Tied:
		return meeting + ": a tie"
	case Parried:
		return wins + " but bid nothing"
	case Glanced:
		return fmt.Sprintf("%s but %d does not exceed armour %d", wins, winner.Play.Value(), loser.Armour)
	default:
		return wins + " and deals " + countWounds(o.Wounds)
	}
}
