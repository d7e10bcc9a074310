package invoke

import (
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// An EventKind says what an [Event] is, and so which of its fields are set.
type EventKind uint8

// The kinds of event. The host must apply the first five; the others only tell
// what the encounter is keeping track of.
const (
	Healed   EventKind = iota + 1 // Card heals Target of Amount wounds
	Smitten                       // Card deals Target Amount wounds, and never misses
	Slid                          // Card moves Target Amount hexes, as the cleric likes
	Summoned                      // Card summons Target: see [Encounter.Summons]
	Vanished                      // Target, the summons of Card, is slain, dispelled or expired

	Shielded    // Card adds Amount to Target's Dodge
	Ordered     // Card gives Target an Order
	AceGranted  // Card, a jack, grants Target the ace of its suit
	AuraRaised  // Card, a king, raises an aura of Amount hexes around Target
	Chosen      // Target is chosen for the aura of Card
	Transformed // Card, a queen, leaves Target with a score of Amount in its element
	SavePassed  // Target throws off its Order, with a Roll against a TN
	SaveFailed  // Target still obeys its Order, after a Roll against a TN
	ShieldEnded // Target loses Amount Dodge
	OrderEnded  // Target's Order lapses
	AspectEnded // Target loses the aspect of Card
)

var eventKinds = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{
		Healed: "healed", "smitten", "slid", "summoned", "vanished",
		"shielded", "ordered", "ace granted", "aura raised", "chosen", "transformed",
		"save passed", "save failed", "shield ended", "order ended", "aspect ended",
	},
}

// String returns the kind's name.
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(word []byte) error { return eventKinds.Unmarshal(k, word) }

// An Event is one thing that happened to one creature.
type Event struct {
	Kind   EventKind `json:"kind"`
	Card   deck.Card `json:"card,omitzero"`
	Order  Order     `json:"order,omitzero"`
	Target string    `json:"target"`
	Amount int       `json:"amount,omitzero"`
	Roll   dice.Roll `json:"roll,omitzero"`
	TN     int       `json:"tn,omitzero"`
}

// String tells the event in a sentence, such as "The 7♣ smites ogre for 3 wounds."
func (e Event) String() string {
	switch e.Kind {
	case Healed:
		return fmt.Sprintf("The %v heals %s of %s.", e.Card, e.Target, countWounds(e.Amount))
	case Smitten:
		return fmt.Sprintf("The %v smites %s for %s.", e.Card, e.Target, countWounds(e.Amount))
	case Slid:
		return fmt.Sprintf("The %v slides %s %s.", e.Card, e.Target, countHexes(e.Amount))
	case Summoned:
		return fmt.Sprintf("The %v summons the %s.", e.Card, e.Target)
	case Vanished:
		return fmt.Sprintf("The %s vanishes.", e.Target)
	case Shielded:
		return fmt.Sprintf("The %v shields %s for +%d Dodge.", e.Card, e.Target, e.Amount)
	case Ordered:
		return fmt.Sprintf("The %v orders %s to %v.", e.Card, e.Target, e.Order)
	case AceGranted:
		return fmt.Sprintf("The %v grants %s the %v until the phase ends.", e.Card, e.Target, deck.Ace.Of(e.Card.Suit()))
	case AuraRaised:
		return fmt.Sprintf("The %v raises an aura of %s around %s.", e.Card, countHexes(e.Amount), e.Target)
	case Chosen:
		return fmt.Sprintf("The aura of the %v takes in %s.", e.Card, e.Target)
	case Transformed:
		return fmt.Sprintf("The %v transforms %s, whose %v score is %d.", e.Card, e.Target, ElementOf(e.Card.Suit()), e.Amount)
	case SavePassed:
		return fmt.Sprintf("Save for %s: %s: passes, and need no longer %v.", e.Target, sheet.Against(e.Roll, "TN", e.TN), e.Order)
	case SaveFailed:
		return fmt.Sprintf("Save for %s: %s: fails, and must still %v.", e.Target, sheet.Against(e.Roll, "TN", e.TN), e.Order)
	case ShieldEnded:
		return fmt.Sprintf("The shield of +%d Dodge on %s ends.", e.Amount, e.Target)
	case OrderEnded:
		return fmt.Sprintf("The order for %s to %v lapses.", e.Target, e.Order)
	case AspectEnded:
		return fmt.Sprintf("The aspect of the %v leaves %s.", e.Card, e.Target)
	default:
		return e.Kind.String()
	}
}
