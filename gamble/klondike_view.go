package gamble

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/seats"
)

// A KlondikeView is what one seat knows of a round. It does not hold the dice
// that the seat has not seen. Views are comparable, and the zero KlondikeView is
// of a round that has not started.
type KlondikeView struct {
	known KlondikeRound
	seat  int
}

// View returns what a seat knows. For any seat but [RogueSeat] and [FoeSeat] it
// is a spectator's, which is safe to show to all.
func (s KlondikeRound) View(seat int) KlondikeView {
	if !seats.Valid(seat) {
		seat = NoSeat
	}
	for side := range s.hidden {
		if side != seat && s.bidding.phase != klondikeShowdown {
			s.hidden[side] = klondikeDice{}
		}
	}
	return KlondikeView{known: s, seat: seat}
}

// Seat returns whose view it is, or [NoSeat] for a spectator's.
func (v KlondikeView) Seat() int { return v.seat }

// Rules returns the table's rules, with the defaults filled in.
func (v KlondikeView) Rules() Klondike { return v.known.bidding.rules }

// Turn returns the seat that must bid, or [NoSeat] and false once the round is over.
func (v KlondikeView) Turn() (seat int, ok bool) { return v.known.Turn() }

// Step returns the number of moves made.
func (v KlondikeView) Step() int { return v.known.Step() }

// AppendMoves appends the legal moves if it is this seat's turn.
func (v KlondikeView) AppendMoves(dst []KlondikeMove) []KlondikeMove {
	if v.seat != int(v.known.bidding.turn) {
		return dst
	}
	return v.known.bidding.appendMoves(dst)
}

// Cost returns the points that a move would add to the pot, for the seat whose
// turn it is. A move that is not legal costs nothing.
func (v KlondikeView) Cost(m KlondikeMove) int {
	if !v.known.bidding.allows(m) {
		return 0
	}
	return v.known.bidding.cost(m)
}

// Staked returns the points that a side has put in the pot.
func (v KlondikeView) Staked(seat int) int {
	if !seats.Valid(seat) {
		return 0
	}
	return v.known.bidding.staked[seat]
}

// Reserve returns the points that a side came with and has not staked.
func (v KlondikeView) Reserve(seat int) int {
	if !seats.Valid(seat) {
		return 0
	}
	return v.known.bidding.points[seat] - v.Staked(seat)
}

// Folded reports whether a side ended the round by folding.
func (v KlondikeView) Folded(seat int) bool {
	return v.known.bidding.phase == klondikeFolded && seat == int(v.known.bidding.turn)
}

// Pot returns the points that both sides have staked.
func (v KlondikeView) Pot() int { return v.Staked(RogueSeat) + v.Staked(FoeSeat) }

// Dice returns a side's hidden dice in a new slice, or nil if this seat has not seen them.
func (v KlondikeView) Dice(seat int) []int {
	if !seats.Valid(seat) {
		return nil
	}
	return v.known.hidden[seat].faces()
}

// Shared returns the shared dice so far, in the order rolled, in a new slice.
func (v KlondikeView) Shared() []int { return v.known.shared.faces() }

// Hand returns a side's best hand so far. It returns false if this seat has not
// seen that side's dice, or if with the shared dice they are fewer than five.
func (v KlondikeView) Hand(seat int) (KlondikeHand, bool) {
	if !seats.Valid(seat) || v.known.hidden[seat] == (klondikeDice{}) {
		return KlondikeHand{}, false
	}
	hand := v.known.hand(seat)
	return hand, hand != KlondikeHand{}
}

// Sample returns a round that this seat could be in, by rolling the hidden dice
// that it has not seen. It reads nothing into the bidding. If r is nil, it
// returns the zero round.
func (v KlondikeView) Sample(r Rand) KlondikeRound {
	if r == nil || v.known.bidding.phase == klondikeUnstarted {
		return KlondikeRound{}
	}
	v.known.rollMissing(r)
	return v.known
}

// Unordered returns the view with the dice of each roll in ascending order. Their
// order makes no difference to play, and package bot/solve uses this method to
// treat all orders of a hand as one.
func (v KlondikeView) Unordered() KlondikeView {
	for seat := range v.known.hidden {
		slices.Sort(v.known.hidden[seat][:v.Rules().HiddenDice()])
	}
	slices.Sort(v.known.shared[:texasShared[1]]) // the later shared dice come singly
	return v
}

// Equal reports whether v == other, for cmp.Diff.
func (v KlondikeView) Equal(other KlondikeView) bool { return v == other }

// String shows the table in a few lines:
//
//	Texas Klondike, pot 3, shared dice [5 2 2]
//	rogue: staked 1 with 4 left, dice [5 5]: full house, fives over twos
//	foe: staked 2 with 7 left, dice hidden
func (v KlondikeView) String() string {
	if v.known.bidding.phase == klondikeUnstarted {
		return "No round of Klondike has started."
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s, pot %d", v.Rules().name(), v.Pot())
	if shared := v.Shared(); shared != nil {
		fmt.Fprintf(&b, ", shared dice %v", shared)
	}
	for seat, name := range sideNames {
		fmt.Fprintf(&b, "\n%s: staked %d with %d left, dice ", name, v.Staked(seat), v.Reserve(seat))
		if hand, ok := v.Hand(seat); ok {
			fmt.Fprintf(&b, "%v: %v", v.Dice(seat), hand)
		} else if faces := v.Dice(seat); faces != nil {
			fmt.Fprint(&b, faces)
		} else {
			b.WriteString("hidden")
		}
		if v.Folded(seat) {
			b.WriteString("; folded")
		}
	}
	return b.String()
}
