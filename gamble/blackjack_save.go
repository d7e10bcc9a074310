package gamble

import (
	"encoding/json"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

// blackjackVersion is the version of the saves that this release writes.
const blackjackVersion = 1

// A blackjackSave is the cards and the moves. Loading plays them again, so what
// loads is a round that the rules can reach.
type blackjackSave struct {
	Version  int                  `json:"version"`
	Rules    Blackjack            `json:"rules"`
	Bet      Bet                  `json:"bet"`
	Discards deck.Deck[deck.Card] `json:"discards"` // from earlier rounds
	Dealt    deck.Deck[deck.Card] `json:"dealt"`    // in this round, in order
	Shoe     deck.Deck[deck.Card] `json:"shoe"`     // still to come
	Moves    []BlackjackMove      `json:"moves"`
}

// MarshalJSON saves the whole round, the hidden card and the shoe included, so it
// is not for players' eyes. The zero round is null.
func (s BlackjackRound) MarshalJSON() ([]byte, error) {
	if s.table.count == 0 {
		return []byte("null"), nil
	}
	used, shoe, _ := s.shoe.Draw(s.used())
	discards, dealt, _ := used.Draw(int(s.discards))
	return json.Marshal(blackjackSave{
		Version: blackjackVersion, Rules: s.table.rules.unpack(), Bet: s.table.bet(),
		Discards: discards, Dealt: dealt, Shoe: shoe, Moves: s.table.history(),
	})
}

// UnmarshalJSON loads a save of at most 1 MiB. If it is damaged or of a newer
// version, the error matches [ErrInvalid] and the round is unchanged.
func (s *BlackjackRound) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: blackjackVersion}, s, data, blackjackSave.restore)
}

func (w blackjackSave) restore() (BlackjackRound, error) {
	s, err := w.Rules.dealAfter(w.Discards.Len(), w.Discards.Concat(w.Dealt).Concat(w.Shoe), w.Bet)
	if err != nil {
		return s, err
	}
	if s.table.rules.shuffleDue(w.Discards.Len()) {
		return s, fault.New(ErrInvalid, "after %d discards the shoe would have been shuffled", w.Discards.Len())
	}
	for _, m := range w.Moves {
		if err := s.apply(nil, m); err != nil {
			return s, err
		}
	}
	if dealt := s.used() - w.Discards.Len(); dealt != w.Dealt.Len() {
		return s, fault.New(ErrInvalid, "its moves take %d cards, but %d were dealt", dealt, w.Dealt.Len())
	}
	return s, nil
}

// history works out the moves that were made from the hands as they now lie.
func (t *blackjackTable) history() []BlackjackMove {
	moves := make([]BlackjackMove, 0, t.step)
	for i := range t.count {
		h := &t.hands[i]
		moves = append(moves, slices.Repeat([]BlackjackMove{BlackjackSplit}, int(h.splits))...)
		if h.doubled {
			moves = append(moves, BlackjackDouble)
		} else {
			moves = append(moves, slices.Repeat([]BlackjackMove{BlackjackHit}, int(h.extra))...)
		}
		if i < t.active && !t.finished(h) && !t.dealer.natural() {
			moves = append(moves, BlackjackStand)
		}
	}
	return moves
}
