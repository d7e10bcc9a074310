package gamble

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// SeatName returns "the rogue" or "the foe", and "" for any other seat.
func (KlondikeView) SeatName(seat int) string {
	if !seats.Valid(seat) {
		return ""
	}
	return "the " + sideNames[seat]
}

// ParseMove reads a move's word, such as "raise", which need not be legal. It also reads the word
// with its size, as in "bet 1" or "raise by 1", if that is the size that the table allows.
func (v KlondikeView) ParseMove(typed string) (KlondikeMove, error) {
	if m, ok := klondikeMoves.Find(typed); ok {
		return m, nil
	}
	word, rest, _ := strings.Cut(text.Fold(typed), " ")
	m, known := klondikeMoves.Find(word)
	rest = strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(rest, "by "), " points"), " point")
	n, err := strconv.Atoi(rest)
	switch size := v.size(m); {
	case !known || err != nil || m == KlondikeCheck || m == KlondikeFold:
		return 0, klondikeMoves.Unmarshal(&m, []byte(typed))
	case size > 0 && n != size:
		return 0, fault.New(ErrInvalid, "a %v here is %s, not %d", m, countPoints(size), n)
	}
	return m, nil
}

// size returns the points that a legal bet or call puts in, or that a raise adds to a call.
func (v *KlondikeView) size(m KlondikeMove) int {
	if m == KlondikeRaise && v.known.bidding.allows(m) {
		return v.Cost(m) - v.Cost(KlondikeCall)
	}
	return v.Cost(m)
}

// Check returns nil if this seat may make the move, and otherwise the reason why not.
func (v KlondikeView) Check(m KlondikeMove) error {
	if seat, open := v.Turn(); open && seat != v.seat {
		return fault.New(ErrIllegal, "cannot %v: it is %s's turn", m, v.SeatName(seat))
	}
	if !v.known.bidding.allows(m) {
		return v.known.bidding.refusal(m)
	}
	return nil
}

// Prompt says what this seat is asked, or whom it waits for, or how the round ended and why.
func (v KlondikeView) Prompt() string {
	b := &v.known.bidding
	seat, open := v.Turn()
	switch {
	case b.phase == klondikeUnstarted:
		return "No round of Klondike has started."
	case b.phase == klondikeShowdown:
		return fmt.Sprintf("The rogue has %v. The foe has %v. %v", v.known.hand(RogueSeat), v.known.hand(FoeSeat), v.result())
	case !open:
		return v.result().String()
	case seat != v.seat:
		return fmt.Sprintf("Waiting for %s to %s.", v.SeatName(seat), b.choices())
	case b.bets > 0:
		return fmt.Sprintf("%s has staked %s more than you: %s.", text.Capital(v.SeatName(1-seat)), countPoints(b.owed()), b.choices())
	}
	toCome := ""
	if n := b.rules.SharedDice() - b.sharedDice(); n > 0 {
		toCome = fmt.Sprintf(", with %s to come", text.Count(n, "shared die", "shared dice"))
	}
	return fmt.Sprintf("Check or bet%s. The best five dice take the pot of %d: the more alike, the better.", toCome, v.Pot())
}

// Label returns the text for a move's button, such as "Check", "Call 1" or "Raise by 1".
func (v KlondikeView) Label(m KlondikeMove) string {
	switch size := v.size(m); {
	case size == 0:
		return text.Capital(m.String())
	case m == KlondikeRaise:
		return fmt.Sprintf("Raise by %d", size)
	default:
		return fmt.Sprintf("%s %d", text.Capital(m.String()), size)
	}
}

// Note says what a move costs and what follows. It is "" unless this seat may make the move.
func (v KlondikeView) Note(m KlondikeMove) string {
	if v.Check(m) != nil {
		return ""
	}
	after, other, cost := v.known.bidding, v.SeatName(1-v.seat), countPoints(v.Cost(m))
	after.play(m)
	var next string
	switch {
	case after.phase == klondikeFolded:
		return fmt.Sprintf("Give up the pot, and lose the %s that you have staked.", countPoints(v.Staked(v.seat)))
	case after.phase == klondikeShowdown:
		next = "The hands are then shown."
	case after.stage > v.known.bidding.stage:
		next = "The next shared roll follows."
	default:
		next = fmt.Sprintf("%s may then %s.", text.Capital(other), after.choices())
	}
	switch m {
	case KlondikeCheck:
		return "Stay in at no cost. " + next
	case KlondikeCall:
		return fmt.Sprintf("Put in %s to match %s. %s", cost, other, next)
	case KlondikeRaise:
		return fmt.Sprintf("Put in %s, to match %s and bet again. %s", cost, other, next)
	}
	return fmt.Sprintf("Put in %s. %s", cost, next)
}

// Group returns "", since Klondike has too few moves to need a submenu.
func (KlondikeView) Group(KlondikeMove) string { return "" }
