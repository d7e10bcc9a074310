package gamble

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// A viewJSON has the keys with which the JSON of both games' views starts.
type viewJSON[Player, Rules any] struct {
	Seat    int       `json:"seat"`
	Step    int       `json:"step"`
	ToMove  *int      `json:"to_move"`
	Players [2]Player `json:"players"`
	Rules   Rules     `json:"rules"`
}

// A resultJSON is how a round ended.
type resultJSON struct {
	Winner int     `json:"winner"` // NoSeat if neither side gained
	Amount float64 `json:"amount"` // the winner's net gain
}

// resultOf returns the result of a finished round in which the rogue gained net.
func resultOf(net float64) *resultJSON {
	switch {
	case net > 0:
		return &resultJSON{RogueSeat, net}
	case net < 0:
		return &resultJSON{FoeSeat, -net}
	}
	return &resultJSON{Winner: NoSeat}
}

// MarshalJSON writes the view for a client to show. Its keys are seat, step, to_move, players
// (each with name and hands), rules, result once the round is over, bet, reserve, active (the
// index of the hand to be played), pair_bet if one was made, and discards. The zero view is null.
func (v BlackjackView) MarshalJSON() ([]byte, error) {
	if v.table.count == 0 {
		return []byte("null"), nil
	}
	type player struct {
		Name  string          `json:"name"`
		Hands []BlackjackHand `json:"hands"`
	}
	out := struct {
		viewJSON[player, Blackjack]
		Result   *resultJSON     `json:"result,omitzero"`
		Bet      Bet             `json:"bet"`
		Reserve  int             `json:"reserve"`
		Active   *int            `json:"active,omitzero"`
		PairBet  *BlackjackEvent `json:"pair_bet,omitzero"`
		Discards []deck.Card     `json:"discards"`
	}{Bet: v.Bet(), Reserve: v.Reserve(), Discards: append([]deck.Card{}, v.discards.Cards()...)}
	out.Seat, out.Step, out.Rules = v.Seat(), v.Step(), v.Rules()
	out.Players = [2]player{{v.SeatName(RogueSeat), v.Hands()}, {v.SeatName(FoeSeat), []BlackjackHand{v.Dealer()}}}
	if hand, playing := v.Active(); playing {
		out.ToMove, out.Active = new(RogueSeat), &hand
	} else {
		out.Result = resultOf(v.table.net())
	}
	if pair, ok := v.PairBet(); ok {
		out.PairBet = &pair
	}
	return json.Marshal(out)
}

// UnmarshalJSON returns an error that matches [ErrInvalid], since a view does not load.
func (*BlackjackView) UnmarshalJSON([]byte) error { return viewDoesNotLoad("BlackjackRound") }

// MarshalJSON writes the view for a client to show. Its keys are seat, step, to_move, players
// (each with name, staked, reserve and folded, and with dice, hand and rank as far as this seat
// knows them), rules, result once the round is over, pot and shared_dice. The zero view is null.
func (v KlondikeView) MarshalJSON() ([]byte, error) {
	if v.known.bidding.phase == klondikeUnstarted {
		return []byte("null"), nil
	}
	type player struct {
		Name    string       `json:"name"`
		Staked  int          `json:"staked"`
		Reserve int          `json:"reserve"`
		Folded  bool         `json:"folded"`
		Dice    []int        `json:"dice,omitempty"`
		Hand    KlondikeHand `json:"hand,omitzero"`
		Rank    KlondikeRank `json:"rank,omitzero"`
	}
	out := struct {
		viewJSON[player, Klondike]
		Result *resultJSON `json:"result,omitzero"`
		Pot    int         `json:"pot"`
		Shared []int       `json:"shared_dice"`
	}{Pot: v.Pot(), Shared: append([]int{}, v.Shared()...)}
	out.Seat, out.Step, out.Rules = v.Seat(), v.Step(), v.Rules()
	for seat := range out.Players {
		hand, _ := v.Hand(seat)
		out.Players[seat] = player{v.SeatName(seat), v.Staked(seat), v.Reserve(seat), v.Folded(seat), v.Dice(seat), hand, hand.Rank()}
	}
	if seat, open := v.Turn(); open {
		out.ToMove = &seat
	} else {
		out.Result = resultOf(v.known.Score(RogueSeat))
	}
	return json.Marshal(out)
}

// UnmarshalJSON returns an error that matches [ErrInvalid], since a view does not load.
func (*KlondikeView) UnmarshalJSON([]byte) error { return viewDoesNotLoad("KlondikeRound") }

func viewDoesNotLoad(round string) error {
	return fault.New(ErrInvalid, "a view does not load from JSON: save and load the %s, and take its View", round)
}
