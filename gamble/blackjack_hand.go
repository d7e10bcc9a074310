package gamble

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/text"
)

// A BlackjackHand is the face-up cards of one hand, and what they come to (G9).
type BlackjackHand struct {
	Cards     []deck.Card     `json:"cards"`
	Total     int             `json:"total"`              // the best count
	Soft      bool            `json:"soft,omitzero"`      // an ace is counting 11
	Bust      bool            `json:"bust,omitzero"`      // the total is over 21
	Blackjack bool            `json:"blackjack,omitzero"` // 21 in the two cards of the deal
	Stake     int             `json:"stake,omitzero"`     // zero for the dealer
	Result    BlackjackResult `json:"result,omitzero"`    // zero for the dealer, and until the round is over
}

// Count returns what the cards come to, as a player would say it: "12", "soft 17", "24, bust" or
// "blackjack".
func (h BlackjackHand) Count() string {
	switch {
	case h.Blackjack:
		return "blackjack"
	case h.Bust:
		return fmt.Sprintf("%d, bust", h.Total)
	case h.Soft:
		return fmt.Sprintf("soft %d", h.Total)
	}
	return strconv.Itoa(h.Total)
}

// String returns the cards and their count, such as "A♠ 6♦ (soft 17)".
func (h BlackjackHand) String() string {
	if len(h.Cards) == 0 {
		return "no cards"
	}
	return fmt.Sprintf("%v (%s)", deck.Of(h.Cards...), h.Count())
}

// blackjackCount counts some cards. Only the cards of the deal can be a blackjack,
// and a split hand's are not.
func blackjackCount(cards []deck.Card, split bool) BlackjackHand {
	var total blackjack.Total
	for _, card := range cards {
		total = total.Add(blackjack.ValueOf(card))
	}
	return BlackjackHand{
		Cards: slices.Clone(cards), Total: total.Points(), Soft: total.Soft(), Bust: total.Bust(),
		Blackjack: !split && len(cards) == 2 && blackjack.Natural(blackjack.ValueOf(cards[0]), blackjack.ValueOf(cards[1])),
	}
}

// A BlackjackResult is how a bet ended for the rogue. The zero value is undecided.
type BlackjackResult uint8

// The results.
const (
	BlackjackLost BlackjackResult = iota + 1
	BlackjackTied
	BlackjackWon
)

var blackjackResults = text.Enum[BlackjackResult]{
	Kind: ErrInvalid, Noun: "result",
	Words: []string{"undecided", "lost", "tied", "won"},
}

// blackjackResultOf names a payout or a net by its sign.
func blackjackResultOf(net int) BlackjackResult {
	switch {
	case net < 0:
		return BlackjackLost
	case net > 0:
		return BlackjackWon
	}
	return BlackjackTied
}

// String returns "undecided", "lost", "tied" or "won".
func (r BlackjackResult) String() string { return blackjackResults.String(r) }

// MarshalText returns the result's word.
func (r BlackjackResult) MarshalText() ([]byte, error) { return blackjackResults.Marshal(r) }

// UnmarshalText reads a result's word.
func (r *BlackjackResult) UnmarshalText(word []byte) error {
	return blackjackResults.Unmarshal(r, word)
}
