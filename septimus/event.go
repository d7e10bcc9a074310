package septimus

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// An EventKind says what an [Event] is, and so which of its fields are set.
type EventKind uint8

// The kinds of event. Those with a roll against a target number set Roll, TN and Passed.
const (
	RoundBegan  EventKind = iota + 1 // round number Amount began
	PhaseBegan                       // Phase began
	PhaseRolled                      // a d6 showed Amount for the fall of Figure; if Passed, a phase begins
	Moved                            // Figure set out for To, or was slid or placed there
	Evaded                           // Figure rolled to evade
	Attacked                         // Figure rolled to hit Target; see Opportunity and the marks after it
	Saved                            // Figure rolled a save against an Order, or a hit that then deals Amount
	Wounded                          // Figure lost Amount wounds, and has Wounds left
	Healed                           // Figure regained Amount wounds (0 if it was unhurt), has Wounds, and is in State
	Fell                             // Figure went down
	Left                             // Figure left the field
	Joined                           // the referee added Figure at To
	Boosted                          // Figure bought a die with a tactics point
	TokenSpent                       // Figure took a token as a tactics point
	Checked                          // Figure rolled morale for Cause, about any Target, and is in State
	Reacted                          // Figure, in State, will do Act, to follow an Order that it rolled or was given
	Directed                         // Figure rolled to direct Target, who has an Order if that Passed
	Rallied                          // Figure rolled to rally Target, who is in State
	Played                           // Figure played Card, and rolled its cost
	Enchanted                        // an Effect of Card on Figure began or ended; any wounds or movement follow
	Summoned                         // Card summoned Figure at To
	Vanished                         // Figure, the summons of Card, was dispelled or outlived its phase
	Gambled                          // Figure made a Wager against Target, or it took a Blackjack or Klondike step
	Settled                          // that Wager ended: Target paid Amount, or those Goods, and Figure Kept or Lost its stakes
	Parried                          // Figure adds Amount to its Dodge against blows
	Braced                           // Figure stands ready for a charge
	SpellCast                        // Figure spent a tactics point on a spell of Amount wounds at Target
	SecondWind                       // Figure spent a tactics point on a second wind; the healing follows
	Agreed                           // Figure will follow the results of its morale checks
	Withdrew                         // Figure will be free to ignore them
	FightEnded                       // with a Result; Seat is that of the winning side, or [NoSeat] for a tie
)

var eventKinds = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{
		RoundBegan: "round began", "phase began", "phase rolled", "moved", "evaded", "attacked", "saved",
		"wounded", "healed", "fell", "left", "joined", "boosted", "token spent",
		"checked", "reacted", "directed", "rallied",
		"played", "enchanted", "summoned", "vanished", "gambled", "settled",
		"parried", "braced", "spell cast", "second wind", "agreed", "withdrew", "fight ended",
	},
}

// String returns the kind's name.
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(word []byte) error { return eventKinds.Unmarshal(k, word) }

// An Event is one thing that happened in a fight. Every event is public. Its
// [EventKind] says which of the other fields are set, and what they mean.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the one that moves Figure, or in a wager the figure that the step is about, or
	// [NoSeat].
	Seat   int       `json:"seat"`
	Figure ID        `json:"figure,omitzero"`
	Target ID        `json:"target,omitzero"`
	To     Hex       `json:"to"`
	Amount int       `json:"amount"`
	Wounds int       `json:"wounds"`
	Roll   dice.Roll `json:"dice,omitzero"`
	TN     int       `json:"tn,omitzero"`
	Passed bool      `json:"passed"`

	Opportunity bool `json:"opportunity,omitzero"`  // the attack was a free one, on a figure moving away
	FirstStrike bool `json:"first_strike,omitzero"` // it was a braced figure's free one, on a figure that charges it
	Charge      bool `json:"charge,omitzero"`
	Gunfire     bool `json:"gunfire,omitzero"`
	Crushing    bool `json:"crushing,omitzero"` // it was a crushing blow, which cost a tactics point
	Critical    bool `json:"critical,omitzero"`

	Phase morale.Quality  `json:"phase"`
	Cause morale.Cause    `json:"cause"`
	State morale.State    `json:"state"`
	Order morale.Reaction `json:"order,omitzero"` // to fight, freeze or flee
	Act   morale.Act      `json:"act,omitzero"`

	Card   deck.Card        `json:"card,omitzero"` // that a cleric played, or that was drawn at blackjack
	Effect invoke.EventKind `json:"effect,omitzero"`

	// A step of a wager has the facts of package gamble's event. Amount is the points that it
	// staked, won or lost, and Roll is any dice that it showed.
	Wager       Wager                     `json:"wager,omitzero"`
	Blackjack   gamble.BlackjackEventKind `json:"blackjack,omitzero"`
	Klondike    gamble.KlondikeEventKind  `json:"klondike,omitzero"`
	Move        Move                      `json:"move,omitzero"`
	Cards       deck.Deck[deck.Card]      `json:"cards"`                 // a hand at blackjack
	Total       int                       `json:"total,omitzero"`        // of those cards
	DealerTotal int                       `json:"dealer_total,omitzero"` // that they were judged against
	HandNumber  int                       `json:"hand_number,omitzero"`  // which of the rogue's split hands they are
	HalfPoint   bool                      `json:"half_point,omitzero"`   // it won half a point more than Amount
	Hand        gamble.KlondikeHand       `json:"hand,omitzero"`
	Folded      bool                      `json:"folded,omitzero"` // the other side folded
	Kept        int                       `json:"kept,omitzero"`
	Lost        int                       `json:"lost,omitzero"`
	Goods       Goods                     `json:"goods,omitzero"`

	Result Result `json:"result,omitzero"`

	// Text tells the event, such as "Brand attacks Grukk: 2 dice [5 2], best 5, against Dodge 5: a
	// hit."
	Text string `json:"text"`
}

// String returns the event's Text.
func (e Event) String() string { return e.Text }

// rolled returns the event for a figure's roll against a target number.
func rolled(kind EventKind, p *piece, roll dice.Roll, tn int) Event {
	return Event{Kind: kind, Figure: p.ID, Roll: roll, TN: tn, Passed: roll.Passes(tn)}
}

// either returns yes or no, by a condition.
func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
