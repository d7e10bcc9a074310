package morale

import (
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// An EventKind says what an [Event] is, and so which of its fields are set.
type EventKind uint8

// The kinds of event.
const (
	Checked     EventKind = iota + 1 // Unit checked for Cause, with Result; Other is the unit seen to break, or the leader lost
	PhaseBegan                       // Phase began
	Fell                             // Unit went down
	Left                             // Unit left the field
	PhaseRolled                      // PhaseRoll was made for the fall of Unit
	Directed                         // Other tried to direct Unit, with Result
	Rallied                          // Other tried to rally Unit, with Result
	Healed                           // Unit healed; of Result, only From and To are set
)

var eventKinds = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{Checked: "checked", "phase began", "fell", "left", "phase rolled", "directed", "rallied", "healed"},
}

// String returns the kind's name.
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(word []byte) error { return eventKinds.Unmarshal(k, word) }

// An Event is one thing that happened in a [Battle].
type Event struct {
	Kind      EventKind `json:"kind"`
	Phase     Quality   `json:"phase"` // in which it happened
	Cause     Cause     `json:"cause,omitzero"`
	Unit      string    `json:"unit,omitzero"`
	Other     string    `json:"other,omitzero"`
	Result    Result    `json:"result,omitzero"`
	PhaseRoll PhaseRoll `json:"phase_roll,omitzero"`
}

// String tells the event, in words that suit a singular or a plural name:
// "Check for Archers (panic: Spears): 1 die [2] against TN 5: fails, now out of command."
func (e Event) String() string {
	switch e.Kind {
	case Checked:
		why := e.Cause.String()
		if e.Other != "" {
			why += ": " + e.Other
		}
		return fmt.Sprintf("Check for %s (%s): %s.", e.Unit, why, e.Result.describe())
	case PhaseBegan:
		return fmt.Sprintf("The %v phase begins.", e.Phase)
	case Fell:
		return e.Unit + " went down."
	case Left:
		return e.Unit + " left the field."
	case PhaseRolled:
		return fmt.Sprintf("Roll for the fall of %s: %v.", e.Unit, e.PhaseRoll)
	case Directed:
		return fmt.Sprintf("%s tries to direct %s: %s.", e.Other, e.Unit, e.Result.describe())
	case Rallied:
		return fmt.Sprintf("%s tries to rally %s: %s.", e.Other, e.Unit, e.Result.describe())
	case Healed:
		return fmt.Sprintf("Healing for %s: %s.", e.Unit, e.Result.outcome())
	default:
		return e.Kind.String()
	}
}
