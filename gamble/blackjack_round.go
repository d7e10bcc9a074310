package gamble

import (
	"fmt"
	"log/slog"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A BlackjackRound is one round of blackjack, with the shoe that it is dealt from.
// It is an immutable value, and compares with ==. The rogue has [RogueSeat]; the
// dealer, in [FoeSeat], has no choices to make.
//
// The zero BlackjackRound has not been dealt: it takes no moves and has no outcome.
type BlackjackRound struct {
	shoe     deck.Deck[deck.Card] // the discards, this round's cards, then those to come
	discards uint16               // how many cards earlier rounds used
	table    blackjackTable
}

// Turn returns [RogueSeat], or [NoSeat] and false once the round is over.
func (s BlackjackRound) Turn() (seat int, ok bool) { return s.table.turn() }

// AppendMoves appends the legal moves to dst, in the order hit, stand, double, split.
func (s BlackjackRound) AppendMoves(dst []BlackjackMove) []BlackjackMove {
	return s.table.appendMoves(dst)
}

// Step returns the number of moves made in this round.
func (s BlackjackRound) Step() int { return int(s.table.step) }

// Apply makes a move and deals on until the rogue has another choice or the round
// is over. A refused move leaves the round as it was, with an error that matches
// [ErrIllegal]. That also matches [ErrTooFewPoints] if the reserve is too small, or
// [deck.ErrTooFewCards] if a shoe of real cards needs [BlackjackRound.AddCards].
//
// Only a running shoe that is dealt to its very last card uses r, to shuffle the
// discards (G27). With real cards, pass nil.
func (s BlackjackRound) Apply(r Rand, m BlackjackMove) (BlackjackRound, error) {
	err := s.apply(r, m)
	return s, err
}

// Finish plays the rest of the round, asking choose for each move. If one is
// refused, it returns the round as it stood before that move, and the reason.
func (s BlackjackRound) Finish(r Rand, choose func(BlackjackView) BlackjackMove) (BlackjackRound, error) {
	if choose == nil {
		return s, blackjackNoChooser()
	}
	if s.table.count == 0 {
		return s, blackjackNotDealt("play")
	}
	v := BlackjackView{seat: RogueSeat} // filled in place, since View would copy the round twice more
	for !s.table.over() {
		v.discards, v.drawn = s.shown()
		v.table = s.table
		if err := s.apply(r, choose(v)); err != nil {
			return s, err
		}
	}
	return s, nil
}

func blackjackNoChooser() error {
	return fault.New(ErrInvalid, "playing a round needs a function that chooses the moves, and got nil")
}

// Next deals another round from what this one left of the shoe, first shuffling
// all the cards if [BlackjackRound.ShuffleDue]; only that uses r. This round must
// be over. With real cards, add the next four first, or call [Blackjack.Deal]
// when the real shoe has been shuffled.
func (s BlackjackRound) Next(r Rand, bet Bet) (BlackjackRound, error) {
	if err := s.checkOver("deal the next round"); err != nil {
		return s, err
	}
	if err := bet.Validate(); err != nil {
		return s, err
	}
	shoe, used := s.shoe, s.used()
	if s.table.rules.shuffleDue(used) {
		if r == nil {
			return s, fault.Wrap(ErrInvalid, fault.NoRand(ErrInvalid), "the shoe is due for a shuffle")
		}
		shoe, used = s.table.rules.fullShoe().Shuffle(r), 0
	}
	if err := blackjackCanDeal(shoe.Len() - used); err != nil {
		return s, err
	}
	s.deal(s.table.rules, shoe, used, bet)
	return s, nil
}

// Outcome returns what the round comes to, pair bet included, ready to be settled.
// Until the round is over it returns an error that matches [ErrIllegal].
func (s BlackjackRound) Outcome() (Outcome, error) {
	if err := s.checkOver("settle"); err != nil {
		return Outcome{}, err
	}
	return s.table.outcome(), nil
}

func (s *BlackjackRound) checkOver(action string) error {
	switch {
	case s.table.count == 0:
		return blackjackNotDealt(action)
	case !s.table.over():
		return fault.New(ErrIllegal, "cannot %s: this round is not over", action)
	}
	return nil
}

// Score returns a side's exact net in points, pair bet and half point included. It
// is zero until the round is over, and for any other seat.
func (s BlackjackRound) Score(seat int) float64 {
	if !s.table.over() || !seats.Valid(seat) {
		return 0
	}
	return zeroSum(s.table.net())[seat]
}

// ResignScores returns each seat's score if a seat gives up now (G33), or nil for any other seat.
// The rogue loses every hand, or the dealer loses to every hand that is not bust, and the pair bet
// stands as it fell. Once the round is over they are its scores.
func (s BlackjackRound) ResignScores(seat int) []float64 {
	if !seats.Valid(seat) {
		return nil
	}
	t := &s.table
	net := t.net()
	if !t.over() {
		net = float64(t.pairNet())
		for i := range t.count {
			if h := &t.hands[i]; seat == RogueSeat || h.total.Bust() {
				net -= float64(t.stake(h))
			} else {
				net += float64(t.stake(h))
			}
		}
	}
	scores := zeroSum(net)
	return scores[:]
}

// View returns what a seat knows. Everyone sees the same cards (G26), but only
// the rogue's view lists moves.
func (s BlackjackRound) View(seat int) BlackjackView {
	if !seats.Valid(seat) {
		seat = NoSeat
	}
	discards, drawn := s.shown()
	return BlackjackView{discards: discards, drawn: drawn, table: s.table, seat: int8(seat)}
}

// shown returns the parts of the shoe on either side of this round's deal.
func (s *BlackjackRound) shown() (discards, drawn deck.Deck[deck.Card]) {
	discards, rest, _ := s.shoe.Draw(int(s.discards))
	_, rest, _ = rest.Draw(blackjackDealSize)
	drawn, _, _ = rest.Draw(int(s.table.drawn))
	return discards, drawn
}

// String shows the round as a spectator sees it, so it gives nothing away.
func (s BlackjackRound) String() string { return s.View(NoSeat).String() }

// Format prints [BlackjackRound.String] for every verb, so that not even %#v shows a secret.
func (s BlackjackRound) Format(f fmt.State, verb rune) { text.Format(f, verb, s.String()) }

// LogValue gives [BlackjackRound.String] to package slog, which would otherwise log the whole save.
func (s BlackjackRound) LogValue() slog.Value { return slog.StringValue(s.String()) }

// Equal reports whether s == other, for cmp.Diff.
func (s BlackjackRound) Equal(other BlackjackRound) bool { return s == other }

// A BlackjackMove is what the rogue does with a hand. The zero value is no move.
type BlackjackMove uint8

// The moves, in the order that they are listed.
const (
	BlackjackHit    BlackjackMove = iota + 1 // take a card (G11)
	BlackjackStand                           // take no more (G11)
	BlackjackDouble                          // stake another ante and take one last card (G12)
	BlackjackSplit                           // stake another ante and make two hands of a pair (G13)
)

var blackjackMoves = text.Enum[BlackjackMove]{
	Kind: ErrInvalid, Noun: "move",
	Words: []string{BlackjackHit: "hit", "stand", "double", "split"},
	Aliases: map[string]BlackjackMove{
		"h": BlackjackHit, "hitme": BlackjackHit, "twist": BlackjackHit,
		"s": BlackjackStand, "stay": BlackjackStand, "stick": BlackjackStand,
		"d": BlackjackDouble, "doubledown": BlackjackDouble,
		"p": BlackjackSplit,
	},
}

// String returns "hit", "stand", "double" or "split".
func (m BlackjackMove) String() string { return blackjackMoves.String(m) }

// MarshalText returns the move's word.
func (m BlackjackMove) MarshalText() ([]byte, error) { return blackjackMoves.Marshal(m) }

// UnmarshalText reads a move's word, a common name for it such as "stay" or
// "double down", or its letter on a strategy chart: H, S, D or P.
func (m *BlackjackMove) UnmarshalText(word []byte) error { return blackjackMoves.Unmarshal(m, word) }
