package gamble

import (
	"errors"
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

var blackjackSeatNames = [...]string{RogueSeat: "the rogue", FoeSeat: "the dealer"}

// SeatName returns "the rogue" or "the dealer", and "" for any other seat.
func (BlackjackView) SeatName(seat int) string {
	if !seats.Valid(seat) {
		return ""
	}
	return blackjackSeatNames[seat]
}

// ParseMove reads a move as [BlackjackMove.UnmarshalText] does. It need not be legal.
func (BlackjackView) ParseMove(typed string) (BlackjackMove, error) {
	var m BlackjackMove
	err := blackjackMoves.Unmarshal(&m, []byte(typed))
	return m, err
}

// Check returns nil if this seat may make the move, and otherwise the reason why not. A view
// cannot tell whether a shoe of real cards will need [BlackjackRound.AddCards].
func (v BlackjackView) Check(m BlackjackMove) error {
	switch {
	case v.Allows(m):
		return nil
	case v.seat != RogueSeat && !v.table.over():
		return fault.Cannot(ErrIllegal, m.String(), errors.New("it is the rogue's turn"))
	}
	return v.table.refusal(m)
}

// Prompt says what this seat is asked, or whom it waits for, or how each bet ended and why.
func (v BlackjackView) Prompt() string {
	active, playing := v.Active()
	switch {
	case v.table.count == 0:
		return "No round has been dealt."
	case !playing:
		return v.summary()
	case v.seat != RogueSeat:
		return "Waiting for the rogue to play."
	}
	return fmt.Sprintf("You have %s%s, and the dealer shows %v. Get nearer to 21 than the dealer without going over.",
		v.Hands()[active].Count(), onHand(v.handNumber(active)), v.UpCard())
}

// summary tells how each bet of a finished round ended, and adds them up if there are several.
func (v *BlackjackView) summary() string {
	bets := v.handResults()
	if pair, ok := v.PairBet(); ok {
		bets = append(bets, pair)
	}
	var sentences []string
	for _, bet := range bets {
		sentences = append(sentences, bet.String())
	}
	switch net := v.table.net(); {
	case len(bets) == 1:
	case net == 0:
		sentences = append(sentences, "In all, the rogue breaks even.")
	default:
		sentences = append(sentences, fmt.Sprintf("In all, the rogue %s.", blackjackVerdict(net)))
	}
	return strings.Join(sentences, " ")
}

// Label returns the text for a move's button, such as "Hit".
func (BlackjackView) Label(m BlackjackMove) string { return text.Capital(m.String()) }

// Note says what a move does, costs or risks. It is "" unless this seat may make the move.
func (v BlackjackView) Note(m BlackjackMove) string {
	if !v.Allows(m) {
		return ""
	}
	total, _ := v.Total()
	switch m {
	case BlackjackHit:
		return "Take a card. " + v.risk()
	case BlackjackStand:
		return fmt.Sprintf("Stop at %d. The dealer draws to 17 or more, and loses by going over 21.", total)
	case BlackjackDouble:
		return fmt.Sprintf("Stake %d more and take one last card. %s", v.table.ante, v.risk())
	}
	if blackjack.ValueOf(v.table.hands[v.table.active].first) == blackjack.Ace {
		return fmt.Sprintf("Stake %d more to make two hands. Each ace gets only one more card.", v.table.ante)
	}
	return fmt.Sprintf("Stake %d more to play each card as a hand of its own.", v.table.ante)
}

// risk says how many of the unseen cards would bust the hand to be played.
func (v *BlackjackView) risk() string {
	total, unseen, busts := v.table.hands[v.table.active].total, v.Unseen(), 0
	for card := range unseen.All() {
		if total.Add(blackjack.ValueOf(card)).Bust() {
			busts++
		}
	}
	if busts == 0 {
		return "It cannot take you over 21."
	}
	return fmt.Sprintf("%d of the %d unseen cards would take you over 21, and lose.", busts, unseen.Len())
}

// Group returns "", since blackjack has too few moves to need a submenu.
func (BlackjackView) Group(BlackjackMove) string { return "" }
