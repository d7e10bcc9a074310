package skirmish

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/text"
)

// An EventKind says what an [Event] tells of. The zero EventKind is none.
type EventKind uint8

// The kinds of event, with the fields that each sets besides Seat and Name. From
// Activated to Parted they set Model, and from Engaged to Parted also Target.
const (
	TurnBegan   EventKind = iota + 1 // Turn and Roll; the seat goes first
	Reshuffled                       // Cards, when the seat came to draw
	Refilled                         // Chips now held, and Cards drawn
	Activated                        // an activation began
	Moved                            // From, To and Rise
	Claimed                          // Objective
	Rested                           // an activation was ended early
	Engaged                          // close combat began
	Fired                            // a shot began
	Staked                           // Chips were bid, perhaps none
	Played                           // Play, and Roll if it is one
	Tied                             // Exchange, as in the next three; nobody won the trick
	Parried                          // the model won the trick, but had bid nothing
	Glanced                          // the model won the trick, but the target's armour held
	Wounded                          // Wounds that the target lost
	Removed                          // the target, which brings Chips for the next turn
	Parted                           // both bid nothing
	BattleEnded                      // Result; the seat is the winner, or NoSeat
	LedFaceDown                      // Model and Target; a Played event shows the card when it is answered
)

var eventKinds = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "event",
	Words: []string{
		TurnBegan: "turn began", "reshuffled", "refilled", "activated", "moved", "claimed", "rested", "engaged", "fired",
		"staked", "played", "tied", "parried", "glanced", "wounded", "removed", "parted", "battle ended", "led face down",
	},
}

// String returns the kind in words, such as "turn began".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText returns the kind in words.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's words.
func (k *EventKind) UnmarshalText(words []byte) error { return eventKinds.Unmarshal(k, words) }

// An Event is one thing that a move did. No event holds a secret, so every seat
// sees the same ones.
type Event struct {
	Kind       EventKind   `json:"kind"`
	Seat       int         `json:"seat"`
	Model      ModelID     `json:"model,omitzero"`
	Name       string      `json:"name,omitzero"` // of the model, or else of the seat's force
	Target     ModelID     `json:"target,omitzero"`
	Objective  ObjectiveID `json:"objective,omitzero"`
	TargetName string      `json:"target_name,omitzero"` // of the target or the objective
	From       Point       `json:"from,omitzero"`
	To         Point       `json:"to,omitzero"`
	Rise       int         `json:"rise,omitzero"` // negative going down
	Turn       int         `json:"turn,omitzero"`
	Chips      int         `json:"chips,omitzero"`
	Cards      int         `json:"cards,omitzero"`
	Wounds     int         `json:"wounds,omitzero"`
	Play       Play        `json:"play,omitzero"`
	Roll       dice.Roll   `json:"roll,omitzero"`
	Exchange   Exchange    `json:"exchange,omitzero"`
	Result     Result      `json:"result,omitzero"`
}

// String returns a sentence, such as "Grub rolls [6 5] = 11."
func (e Event) String() string {
	switch e.Kind {
	case TurnBegan:
		return fmt.Sprintf("Turn %d begins: a roll of %d gives the first activation to %s.", e.Turn, e.Roll.Sum(), e.Name)
	case Reshuffled:
		return fmt.Sprintf("The deck runs out, and %d discards are reshuffled.", e.Cards)
	case Refilled:
		if e.Cards == 0 {
			return fmt.Sprintf("The new turn brings %s to %s.", countChips(e.Chips), e.Name)
		}
		return fmt.Sprintf("The new turn brings %s and %s to %s.", countChips(e.Chips), countCards(e.Cards), e.Name)
	case Activated:
		return e.Name + " is activated."
	case Moved:
		return fmt.Sprintf("%s %s from %v to %v.", e.Name, e.movePhrase(), e.From, e.To)
	case Claimed:
		return fmt.Sprintf("%s claims %s.", e.Name, e.TargetName)
	case Rested:
		return e.Name + " stops."
	case Engaged:
		return fmt.Sprintf("%s faces %s in close combat.", e.Name, e.TargetName)
	case Fired:
		return fmt.Sprintf("%s shoots at %s.", e.Name, e.TargetName)
	case Staked:
		return fmt.Sprintf("%s bids %s.", e.Name, sizeOfBid(e.Chips))
	case Played:
		return fmt.Sprintf("%s %s.", e.Name, e.playPhrase())
	case LedFaceDown:
		return e.Name + " leads a card face down."
	case Tied:
		return fmt.Sprintf("The trick is tied%s, and nobody is hurt.", e.why())
	case Parried:
		return fmt.Sprintf("%s wins the trick%s, but bid nothing, so nobody is hurt.", e.Name, e.why())
	case Glanced:
		return fmt.Sprintf("%s wins the trick%s, but the armour of %s holds%s.", e.Name, e.why(), e.TargetName, e.armour())
	case Wounded:
		return fmt.Sprintf("%s wins the trick%s, and deals %s to %s.", e.Name, e.why(), countWounds(e.Wounds), e.TargetName)
	case Removed:
		if e.Chips == 0 {
			return e.TargetName + " is removed."
		}
		return fmt.Sprintf("%s is removed, and %s wins %s for the next turn.", e.TargetName, e.Name, countChips(e.Chips))
	case Parted:
		return "With no bids, the combat ends."
	case BattleEnded:
		return e.Result.String()
	}
	return "Nothing happens."
}

// why returns what decided a trick, in brackets. An event from a version 1 save does not know.
func (e Event) why() string {
	if e.Exchange == (Exchange{}) {
		return ""
	}
	return " (" + e.Exchange.resolve().why() + ")"
}

// armour returns why the loser's armour held, as why does.
func (e Event) armour() string {
	if e.Exchange == (Exchange{}) {
		return ""
	}
	winner, loser := e.Exchange.resolve().sides()
	return fmt.Sprintf(" (%d is not above %d)", winner.Play.Value(), loser.Armour)
}

func (e Event) movePhrase() string {
	switch {
	case e.Rise > 0:
		return fmt.Sprintf("climbs %d mm", e.Rise)
	case e.Rise < 0:
		return fmt.Sprintf("drops %d mm", -e.Rise)
	}
	return "moves"
}

func (e Event) playPhrase() string {
	switch p := e.Play; {
	case p.isTrump():
		return fmt.Sprintf("plays %v, trump %d", p, p.Value())
	case p.Card == deck.Fool:
		return "plays The Fool"
	case p.Card != 0:
		return fmt.Sprintf("plays the %v", p)
	case p.Suit != 0:
		return fmt.Sprintf("rolls %v = %d in %v", e.Roll.Faces(), p.Total, p.Suit)
	}
	return fmt.Sprintf("rolls %v = %d", e.Roll.Faces(), e.Play.Total)
}

func countActions(n int) string    { return text.Count(n, "action", "actions") }
func countObjectives(n int) string { return text.Count(n, "objective", "objectives") }
func countCards(n int) string      { return text.Count(n, "card", "cards") }
func countChips(n int) string      { return text.Count(n, "chip", "chips") }
func countWounds(n int) string     { return text.Count(n, "wound", "wounds") }

func sizeOfBid(chips int) string {
	if chips == 0 {
		return "nothing"
	}
	return countChips(chips)
}

// fillNames replaces each event by what named makes of it.
func fillNames(events []Event, named func(Event) Event) {
	for i, e := range events {
		events[i] = named(e)
	}
}

// maxEvents is well above what one move can do.
const maxEvents = 32

// checkEvents returns an error unless loaded events are complete, and refer to things that exist.
func checkEvents(events []Event, named func(Event) Event) error {
	for i, e := range events {
		if err := eventKinds.Check(e.Kind); err != nil {
			return err
		}
		needsTarget := e.Kind == Claimed || e.Kind == LedFaceDown || Engaged <= e.Kind && e.Kind <= Parted
		needsModel := needsTarget || Activated <= e.Kind && e.Kind <= Rested
		if e != named(e) || needsModel != (e.Model != 0) || needsTarget != (e.TargetName != "") ||
			e.Name == "" && e.Result.Reason != Drawn {
			return invalid("event %d does not fit the rest", i+1)
		}
		if e.Exchange != (Exchange{}) {
			if o, err := e.Exchange.Resolve(); err != nil || o.kind() != e.Kind {
				return invalid("the exchange of event %d does not fit the rest", i+1)
			}
		}
		if e.Kind == Played {
			if err := e.Play.Validate(); err != nil {
				return err
			}
		}
		if err := cmp.Or(inRange("chips", e.Chips, 0, maxChipsHeld), inRange("wounds", e.Wounds, 0, maxWounds)); err != nil {
			return err
		}
	}
	return inRange("the number of events", len(events), 0, maxEvents)
}
