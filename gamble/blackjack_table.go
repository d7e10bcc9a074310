package gamble

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A blackjackTable is what lies face up, which a round and its views share. The
// dealer's hidden card stays in the shoe until it is turned over, so a view that
// copies the table has nothing to hide. Every move copies it, so it is kept small.
type blackjackTable struct {
	ante, pair, reserve int32 // reserve is what is left of the bet's
	hands               [blackjack.MaxHands]blackjackSpot
	dealer              blackjackSpot
	second              deck.Card // the rogue's second card of the deal, wherever splits have put it
	rules               blackjackRules
	count               uint8 // hands in use; zero if nothing was dealt
	active              uint8 // the hand to be played; count once the round is over
	drawn               uint8 // cards taken since the deal
	step                uint8
	lastMove            BlackjackMove
	lastHand            uint8 // where lastMove was made
}

// A blackjackSpot is one hand. Hands are played one at a time, so all its cards
// after the second lie together among those drawn since the deal.
type blackjackSpot struct {
	first, second deck.Card // second is zero while it is face down or still to come
	from, extra   uint8     // where the further cards start, and how many they are
	total         blackjack.Total
	splits        uint8 // how often the hand in this place was split
	doubled       bool
}

func (h *blackjackSpot) open(first deck.Card) {
	h.first, h.second, h.total = first, 0, blackjack.Total{}.Add(blackjack.ValueOf(first))
}

func (h *blackjackSpot) setSecond(card deck.Card) {
	h.second, h.total = card, h.total.Add(blackjack.ValueOf(card))
}

func (h *blackjackSpot) natural() bool {
	return blackjack.Natural(blackjack.ValueOf(h.first), blackjack.ValueOf(h.second))
}

func (t *blackjackTable) over() bool { return t.active == t.count }

func (t *blackjackTable) turn() (seat int, ok bool) {
	if t.over() {
		return NoSeat, false
	}
	return RogueSeat, true
}

// natural reports whether the rogue has a blackjack, which no split hand is (G13).
func (t *blackjackTable) natural() bool { return t.count == 1 && t.hands[0].natural() }

// finished reports whether a hand has two cards or more and takes no further move.
func (t *blackjackTable) finished(h *blackjackSpot) bool {
	return h.doubled || blackjack.Finished(h.total, blackjack.ValueOf(h.first), int(t.count))
}

// opening returns the rogue's two cards of the deal.
func (t *blackjackTable) opening() (first, second deck.Card) { return t.hands[0].first, t.second }

func (t *blackjackTable) stake(h *blackjackSpot) int {
	if h.doubled {
		return 2 * int(t.ante)
	}
	return int(t.ante)
}

func (t *blackjackTable) bet() Bet {
	reserve := int(t.reserve - t.ante) // the first ante was never part of it
	for i := range t.count {
		reserve += t.stake(&t.hands[i])
	}
	return Bet{Ante: int(t.ante), Pair: int(t.pair), Reserve: reserve}
}

// A blackjackObstacle is why a move is not allowed. It is a code and not an error
// so that listing moves allocates nothing.
type blackjackObstacle uint8

const (
	blackjackAllowed blackjackObstacle = iota
	blackjackNoSuchMove
	blackjackRoundOver
	blackjackNotTwoCards
	blackjackAfterSplit
	blackjackUnequal
	blackjackNoMoreHands
	blackjackTooPoor
)

// obstacle returns what rules out a move, or blackjackAllowed.
func (t *blackjackTable) obstacle(m BlackjackMove) blackjackObstacle {
	if t.over() {
		return blackjackRoundOver
	}
	switch h := &t.hands[t.active]; {
	case m == BlackjackHit, m == BlackjackStand:
		return blackjackAllowed
	case m != BlackjackDouble && m != BlackjackSplit:
		return blackjackNoSuchMove
	case h.extra > 0:
		return blackjackNotTwoCards
	case m == BlackjackDouble && !t.rules.MayDouble(int(t.count)):
		return blackjackAfterSplit
	case m == BlackjackSplit && !blackjack.Splittable(blackjack.ValueOf(h.first), blackjack.ValueOf(h.second)):
		return blackjackUnequal
	case m == BlackjackSplit && !t.rules.MaySplit(int(t.count)):
		return blackjackNoMoreHands
	case t.reserve < t.ante:
		return blackjackTooPoor
	}
	return blackjackAllowed
}

// refusal returns the error for a move that is not allowed.
func (t *blackjackTable) refusal(m BlackjackMove) error {
	if err := blackjackMoves.Check(m); err != nil {
		return fault.Cannot(ErrIllegal, "move", err)
	}
	if t.count == 0 {
		return blackjackNotDealt(m.String())
	}
	switch t.obstacle(m) {
	case blackjackNotTwoCards:
		return fault.New(ErrIllegal, "cannot %v: that is only for a hand's first two cards", m)
	case blackjackAfterSplit:
		return fault.New(ErrIllegal, "cannot double: this table allows no double after a split")
	case blackjackUnequal:
		h := t.hands[t.active]
		return fault.New(ErrIllegal, "cannot split: %v and %v are not of equal value", h.first, h.second)
	case blackjackNoMoreHands:
		return fault.New(ErrIllegal, "cannot split: this table allows at most %d hands", t.count)
	case blackjackTooPoor:
		needs := text.Count(int(t.ante), "more point", "more points")
		return fault.Cannot(ErrIllegal, m.String(), fault.New(ErrTooFewPoints, "that needs %s and you have %d", needs, t.reserve))
	}
	return fault.New(ErrIllegal, "cannot %v: the round is over", m)
}

func blackjackNotDealt(action string) error {
	return fault.New(ErrIllegal, "cannot %s: no round has been dealt", action)
}

func (t *blackjackTable) appendMoves(dst []BlackjackMove) []BlackjackMove {
	for m := BlackjackHit; m <= BlackjackSplit; m++ {
		if t.obstacle(m) == blackjackAllowed {
			dst = append(dst, m)
		}
	}
	return dst
}

// payout judges one of the rogue's hands once the round is over.
func (t *blackjackTable) payout(h *blackjackSpot) blackjack.Payout {
	if rogue, dealer := t.natural(), t.dealer.natural(); rogue || dealer {
		return blackjack.Naturals(rogue, dealer)
	}
	return blackjack.Showdown(h.total, t.dealer.total)
}

// pairNet returns the points that the pair bet wins, or less than zero if it loses.
func (t *blackjackTable) pairNet() int { return int(t.pair) * blackjack.PairBet(t.opening()) }

// net returns the rogue's exact gain from all the bets of a round that is over.
func (t *blackjackTable) net() float64 {
	halves := 0
	if t.pair > 0 {
		halves = 2 * t.pairNet()
	}
	for i := range t.count {
		halves += int(t.payout(&t.hands[i])) * t.stake(&t.hands[i])
	}
	return float64(halves) / 2
}

// outcome adds up the bets of a round that is over, without netting them (G3).
func (t *blackjackTable) outcome() Outcome {
	o := Outcome{Staked: int(t.pair)}
	if t.pair > 0 {
		net := t.pairNet()
		o.Won, o.Lost = max(net, 0), max(-net, 0)
	}
	for i := range t.count {
		h := &t.hands[i]
		stake := t.stake(h)
		o.Staked += stake
		if payout := t.payout(h); payout == blackjack.Lose {
			o.Lost += stake
		} else {
			won, half := payout.Times(stake)
			o.Won, o.HalfPoint = o.Won+won, half // only a lone hand can be a blackjack
		}
	}
	return o
}
