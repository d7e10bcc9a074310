package threat

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// A Result is what one step of an [Adventure] did. It tells of no hidden card, so
// it can be shown to everyone.
type Result struct {
	Success bool    `json:"success"` // the task was met or the defence held; false for other steps
	Damage  int     `json:"damage"`  // dealt in this step
	Events  []Event `json:"events"`
}

// String tells the events in order, on one line.
func (r Result) String() string { return strings.Join(sentences(r.Events), " ") }

// An Event is one thing that happened. Its Kind says which other fields are set.
type Event struct {
	Kind    EventKind
	Who     string // a hero or a foe
	Seat    int    // that plays for Who
	Target  string
	Trick   string
	Title   string    // of an encounter
	Suit    deck.Suit // that a task or a contest calls for
	Worth   Worth
	Against int
	Success bool
	Amount  int
	Left    int // a hero's deck, or [Foe.Left]
}

// An EventKind is what an [Event] is about. These are the kinds, with the fields that they set:
//
//	"fight began"        Title, unless it is no encounter of the file
//	"round began"        its number as Amount
//	"round ended"        none; only [Adventure.EndRound] has it
//	"fight ended"        Success if it was won, the Amount of rounds, the heroes Left able
//	"foe met"            Who; also "foe dismissed" and "foe defeated"
//	"task set"           Who, Suit, Against the target number, the Amount of cards that it takes
//	"contest set"        Who, Target, Suit, the Amount of cards that it takes
//	"attempted"          Who, Worth, Against the target number, Success
//	"attacked"           Who, Target, Worth; "challenged" in a contest
//	"defended"           Who, the attacker as Target, Worth, Against the attack's value, Success
//	"passed"             Who
//	"ruling asked"       Who
//	"ruling declined"    none
//	"trick used"         Who, Trick, the Amount of cards paid, and a Target if it stood alone
//	"attacks hindered"   Who; also "defences hindered"
//	"damaged"            Who, Amount, Left; also "healed"
//	"restored"           Who
//	"boon granted"       Who, the Amount that their next play will gain
//	"cards drawn"        Who, Amount; a foe's cards go to the referee
//	"hero disabled"      Who; also "hero died" and "hero recovered"
//	"refreshed"          none; it is the referee's deck
//	"xp earned"          Amount, and Who unless it is every living hero
//	"adventure ended"    none
//	"xp handed out"      Who, the Amount for the whole Adventure
//	"level reached"      Who, the level as Amount
type EventKind string

const (
	fightBegan       EventKind = "fight began"
	roundBegan       EventKind = "round began"
	fightEnded       EventKind = "fight ended"
	taskSet          EventKind = "task set"
	contestSet       EventKind = "contest set"
	challenged       EventKind = "challenged"
	passed           EventKind = "passed"
	rulingAsked      EventKind = "ruling asked"
	rulingDeclined   EventKind = "ruling declined"
	foeMet           EventKind = "foe met"
	foeDismissed     EventKind = "foe dismissed"
	foeDefeated      EventKind = "foe defeated"
	attempted        EventKind = "attempted"
	attacked         EventKind = "attacked"
	defended         EventKind = "defended"
	trickUsed        EventKind = "trick used"
	attacksHindered  EventKind = "attacks hindered"
	defencesHindered EventKind = "defences hindered"
	damaged          EventKind = "damaged"
	healed           EventKind = "healed"
	restored         EventKind = "restored"
	heroDisabled     EventKind = "hero disabled"
	heroDied         EventKind = "hero died"
	heroRecovered    EventKind = "hero recovered"
	refreshed        EventKind = "refreshed"
	roundEnded       EventKind = "round ended"
	xpEarned         EventKind = "xp earned"
	adventureEnded   EventKind = "adventure ended"
	xpHandedOut      EventKind = "xp handed out"
	levelReached     EventKind = "level reached"
	boonGranted      EventKind = "boon granted"
	cardsDrawn       EventKind = "cards drawn"
)

// An eventJSON is an Event's JSON. A pointer is set if its kind of event has that fact, even a
// zero.
type eventJSON struct {
	Kind    EventKind   `json:"kind"`
	Seat    *int        `json:"seat,omitzero"`
	Who     string      `json:"who,omitzero"`
	Target  string      `json:"target,omitzero"`
	Trick   string      `json:"trick,omitzero"`
	Title   string      `json:"title,omitzero"`
	Suit    deck.Suit   `json:"suit,omitzero"`
	Cards   []deck.Card `json:"cards,omitzero"`
	Worth   *Worth      `json:"worth,omitzero"`
	Against *int        `json:"against,omitzero"`
	Success *bool       `json:"success,omitzero"`
	Amount  *int        `json:"amount,omitzero"`
	Left    *int        `json:"left,omitzero"`
}

// MarshalJSON writes the kind and the fields that it sets. The cards played are a list, "cards".
func (e Event) MarshalJSON() ([]byte, error) {
	j := eventJSON{Kind: e.Kind, Who: e.Who, Target: e.Target, Trick: e.Trick, Title: e.Title, Suit: e.Suit}
	is := func(kinds ...EventKind) bool { return slices.Contains(kinds, e.Kind) }
	if e.Who != "" || e.Seat != 0 {
		j.Seat = &e.Seat
	}
	if e.Worth != (Worth{}) || is(attempted, attacked, challenged, defended) {
		j.Cards, j.Worth = e.Worth.Cards.Cards(), &e.Worth
		e.Worth.Cards = deck.Deck[deck.Card]{}
	}
	if e.Against != 0 || is(taskSet, attempted, defended) {
		j.Against = &e.Against
	}
	if e.Success || is(attempted, defended, fightEnded) {
		j.Success = &e.Success
	}
	if e.Amount != 0 || is(fightEnded, trickUsed, damaged, healed, cardsDrawn, xpHandedOut) {
		j.Amount = &e.Amount
	}
	if e.Left != 0 || is(damaged, healed, fightEnded) {
		j.Left = &e.Left
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Event) UnmarshalJSON(data []byte) error {
	var j eventJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return fault.Wrap(ErrInvalid, err, "cannot read an event")
	}
	*e = Event{
		Kind: j.Kind, Who: j.Who, Seat: orZero(j.Seat), Target: j.Target, Trick: j.Trick, Title: j.Title, Suit: j.Suit,
		Worth: orZero(j.Worth), Against: orZero(j.Against), Success: orZero(j.Success), Amount: orZero(j.Amount), Left: orZero(j.Left),
	}
	e.Worth.Cards = e.Worth.Cards.Add(j.Cards...)
	return nil
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
