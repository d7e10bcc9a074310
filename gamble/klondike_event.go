package gamble

import (
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A KlondikeEventKind says what a [KlondikeEvent] is, and so which of its fields are set.
type KlondikeEventKind uint8

// The kinds of event, with the fields that each sets.
const (
	KlondikeBlinds KlondikeEventKind = iota + 1 // both sides put up Points
	KlondikeRolled                              // Seat rolls in secret; Dice, in its own view only
	KlondikeMoved                               // Seat makes Move, which adds Points to the pot
	KlondikeShared                              // Dice join the shared dice
	KlondikeShown                               // Seat shows Dice, which make Hand
	KlondikeWon                                 // Seat takes the pot, gaining Points, by a fold if Folded and else with a hand of Rank
	KlondikeTied                                // each side takes back Points
)

var klondikeEventKinds = text.Enum[KlondikeEventKind]{
	Kind: ErrInvalid, Noun: "event",
	Words: []string{
		KlondikeBlinds: "blinds", KlondikeRolled: "rolled", KlondikeMoved: "moved", KlondikeShared: "shared",
		KlondikeShown: "shown", KlondikeWon: "won", KlondikeTied: "tied",
	},
}

// String returns the kind's word, such as "moved".
func (k KlondikeEventKind) String() string { return klondikeEventKinds.String(k) }

// MarshalText returns the kind's word.
func (k KlondikeEventKind) MarshalText() ([]byte, error) { return klondikeEventKinds.Marshal(k) }

// UnmarshalText reads a kind's word.
func (k *KlondikeEventKind) UnmarshalText(word []byte) error {
	return klondikeEventKinds.Unmarshal(k, word)
}

// A KlondikeEvent is one thing that happened in a round, as a seat saw it.
type KlondikeEvent struct {
	Kind   KlondikeEventKind `json:"kind"`
	Seat   int               `json:"seat"` // [NoSeat] if the event is neither side's
	Move   KlondikeMove      `json:"move,omitzero"`
	Points int               `json:"amount"`
	Dice   []int             `json:"dice,omitempty"`
	Hand   KlondikeHand      `json:"hand,omitzero"`
	Rank   KlondikeRank      `json:"rank,omitzero"`   // of Hand
	Folded bool              `json:"folded,omitzero"` // whether the other side folded
}

// String returns a sentence, such as "The foe raises, putting in 2 points."
func (e KlondikeEvent) String() string {
	who, points := "Nobody", countPoints(e.Points)
	if seats.Valid(e.Seat) {
		who = "The " + sideNames[e.Seat]
	}
	switch e.Kind {
	case KlondikeBlinds:
		return fmt.Sprintf("Both sides put up %s.", points)
	case KlondikeRolled:
		if len(e.Dice) == 0 {
			return who + " rolls in secret."
		}
		return fmt.Sprintf("%s rolls %v in secret.", who, e.Dice)
	case KlondikeMoved:
		switch e.Move {
		case KlondikeBet:
			return fmt.Sprintf("%s bets %s.", who, points)
		case KlondikeCall, KlondikeRaise:
			return fmt.Sprintf("%s %vs, putting in %s.", who, e.Move, points)
		}
		return fmt.Sprintf("%s %vs.", who, e.Move)
	case KlondikeShared:
		if len(e.Dice) == 1 {
			return fmt.Sprintf("The next shared die is %v.", e.Dice)
		}
		return fmt.Sprintf("The shared dice fall %v.", e.Dice)
	case KlondikeShown:
		return fmt.Sprintf("%s shows %v: %v.", who, e.Dice, e.Hand)
	case KlondikeWon:
		if e.Folded && seats.Valid(e.Seat) {
			return fmt.Sprintf("%s takes the pot and wins %s, since the %s folded.", who, points, sideNames[1-e.Seat])
		}
		if e.Rank == 0 { // as in one that was stored in the first form
			return fmt.Sprintf("%s takes the pot and wins %s.", who, points)
		}
		return fmt.Sprintf("%s takes the pot and wins %s with the better hand.", who, points)
	case KlondikeTied:
		return fmt.Sprintf("The hands tie, and each side takes back %s.", points)
	}
	return "Nothing happens."
}

// Events returns what the last move did, or before any move, how the round
// began. A side's own view of that has its hidden dice: narrate to everyone from
// a spectator's.
func (v KlondikeView) Events() []KlondikeEvent { return v.replay(false) }

// History returns the [KlondikeView.Events] of every step so far, in order.
func (v KlondikeView) History() []KlondikeEvent { return v.replay(true) }

// replay plays the bidding again, and returns the events of all its steps or only of the last.
func (v KlondikeView) replay(all bool) []KlondikeEvent {
	now := &v.known.bidding
	if now.phase == klondikeUnstarted {
		return nil
	}
	events := []KlondikeEvent{{Kind: KlondikeBlinds, Seat: NoSeat, Points: now.rules.Blind}}
	for seat := range sideNames {
		rolled := KlondikeEvent{Kind: KlondikeRolled, Seat: seat}
		if seat == v.seat {
			rolled.Dice = v.Dice(seat)
		}
		events = append(events, rolled)
	}
	b, shared := now.rules.open(now.points), v.Shared()
	events = appendShared(events, shared[:b.sharedDice()])
	for _, m := range now.moves[:now.step] {
		if !all {
			events = events[:0]
		}
		events = append(events, KlondikeEvent{Kind: KlondikeMoved, Seat: int(b.turn), Move: m, Points: b.cost(m)})
		out := b.sharedDice()
		b.play(m)
		events = appendShared(events, shared[out:b.sharedDice()])
	}
	return v.appendEnding(events)
}

func appendShared(events []KlondikeEvent, faces []int) []KlondikeEvent {
	if len(faces) == 0 {
		return events
	}
	return append(events, KlondikeEvent{Kind: KlondikeShared, Seat: NoSeat, Dice: slices.Clip(faces)})
}

func (v KlondikeView) appendEnding(events []KlondikeEvent) []KlondikeEvent {
	switch v.known.bidding.phase {
	case klondikeOpen:
		return events
	case klondikeShowdown:
		for seat := range sideNames {
			hand := v.known.hand(seat)
			events = append(events, KlondikeEvent{Kind: KlondikeShown, Seat: seat, Dice: v.Dice(seat), Hand: hand, Rank: hand.Rank()})
		}
	}
	return append(events, v.result())
}

// result returns the last event of a round that is over.
func (v *KlondikeView) result() KlondikeEvent {
	if winner := v.known.winner(); winner != NoSeat {
		won := KlondikeEvent{Kind: KlondikeWon, Seat: winner, Points: int(v.known.Score(winner)), Folded: v.Folded(1 - winner)}
		if !won.Folded {
			won.Rank = v.known.hand(winner).Rank()
		}
		return won
	}
	return KlondikeEvent{Kind: KlondikeTied, Seat: NoSeat, Points: v.Staked(RogueSeat)}
}
