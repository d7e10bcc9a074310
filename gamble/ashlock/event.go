package ashlock

import "github.com/houserules/houserules/internal/text"

// An EventKind says what happened, and so which fields of an [Event] are set.
type EventKind uint8

// The kinds of event, in the order of a round.
const (
	Placed     EventKind = iota + 1 // secret: Seat put Cards face down
	Deployed                        // Seat has Amount cards face down
	Dared                           // secret: Seat's bold claim needs a check of DC Amount, whose result no one is told
	Claimed                         // Seat claimed Mix and committed Amount
	Recalled                        // secret: Seat made a Check to recall stratagems (A21)
	Predicted                       // secret: Seat made a Check to predict, and if it passed learnt Mixes (A22)
	Counted                         // secret: Seat made a Check to count the deck, and if it passed learnt Types (A23)
	Sensed                          // secret: Seat's read gave a Hint, a Type or neither
	Misread                         // secret: Seat knows that it was misread
	Folded                          // Seat folded
	Matched                         // Seat topped its commitment up by Amount
	Revealed                        // Seat showed Cards
	Reinforced                      // Cards joined Seat's army
	Ambushed                        // Seat's Cards count for nothing
	Compared                        // the armies' values are Totals
	Bluffed                         // Seat's claim of Mix was false
	Caught                          // Seat paid less than the Amount that its cards cost
	Won                             // Seat won Amount for a Reason, which left Resources; after a reveal, also Totals
	Tied                            // the commitments returned for a Reason; also Resources and Totals, as for Won
	Rattled                         // Seat has -1 on its next check
	Drew                            // Seat drew Amount cards
	Ended                           // Seat, or NoSeat, won the game with Resources, and it ended for a Reason
)

var eventWords = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{
		Placed: "placed", Deployed: "deployed", Dared: "dared", Claimed: "claimed", Recalled: "recalled",
		Predicted: "predicted", Counted: "counted", Sensed: "sensed", Misread: "misread", Folded: "folded",
		Matched: "matched", Revealed: "revealed", Reinforced: "reinforced", Ambushed: "ambushed", Compared: "compared",
		Bluffed: "bluffed", Caught: "caught", Won: "won", Tied: "tied", Rattled: "rattled", Drew: "drew", Ended: "ended",
	},
}

// String returns the kind's name, such as "revealed".
func (k EventKind) String() string { return eventWords.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventWords.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(word []byte) error { return eventWords.Unmarshal(k, word) }

// An Event is one thing that a seat saw happen. Every view has the same events,
// except for those that are Secret.
type Event struct {
	Kind      EventKind    `json:"kind"`
	Seat      int          `json:"seat"`            // whom it is about, or NoSeat
	Names     [2]string    `json:"names,omitzero"`  // as in [Rules]
	Secret    bool         `json:"secret,omitzero"` // whether only Seat was told
	Amount    int          `json:"amount,omitzero"`
	Reason    Reason       `json:"reason,omitzero"`
	Doubled   bool         `json:"doubled,omitzero"`   // whether the loser owed double (A12, A13)
	Resources [2]int       `json:"resources,omitzero"` // by seat
	Totals    []int        `json:"totals,omitempty"`   // the values of the armies, by seat
	Cards     []Card       `json:"cards,omitempty"`
	Mix       Mix          `json:"mix,omitzero"`
	Hint      Hint         `json:"hint,omitzero"`
	Type      Type         `json:"type,omitzero"`
	Check     Check        `json:"check,omitzero"`
	Mixes     []Odds[Mix]  `json:"mixes,omitempty"` // likeliest first
	Types     []Odds[Type] `json:"types,omitempty"`
}
