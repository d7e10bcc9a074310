package threat

import (
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// A Result is what one step of an [Adventure] did. It tells of no hidden card, so
// it can be shown to everyone.
type Result struct {
	Success bool    `json:"success"` // the task was met or the defence held; false for other steps
	Damage  int     `json:"damage"`  // dealt in this step
	Events  []Event `json:"events"`
}

// String tells the events in order, on one line.
func (r Result) String() string { return strings.Join(text.Strings(r.Events), " ") }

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

// An EventKind is what an [Event] is about.
type EventKind uint8

// The kinds of event, and the fields that they set.
const (
	FoeMet           EventKind = iota + 1 // Who
	FoeDismissed                          // Who
	FoeDefeated                           // Who
	Attempted                             // Who, Worth, Against the target number, Success
	Attacked                              // Who, Target, Worth
	Defended                              // Who, the attacker as Target, Worth, Against the attack's value, Success
	TrickUsed                             // Who, Trick, the Amount of cards paid, and a Target if it stood alone
	AttacksHindered                       // Who
	DefencesHindered                      // Who
	Damaged                               // Who, Amount, Left
	Healed                                // Who, Amount, Left
	Restored                              // Who
	HeroDisabled                          // Who
	HeroDied                              // Who
	HeroRecovered                         // Who is no longer disabled
	Refreshed                             // none; it is the referee's deck
	RoundEnded                            // none; only [Adventure.EndRound] tells it
	XPEarned                              // Amount, and Who unless it is every living hero
	AdventureEnded                        // none
	XPHandedOut                           // Who, the Amount for the whole Adventure
	LevelReached                          // Who, the level as Amount
	BoonGranted                           // Who, the Amount that their next play will gain
	CardsDrawn                            // Who, Amount; a foe's cards go to the referee
	FightBegan                            // Title, if it is an encounter of the file
	RoundBegan                            // its number as Amount
	FightEnded                            // Success if it was won, the Amount of rounds, the heroes Left able
	TaskSet                               // Who, Suit, Against the target number, the Amount of cards that it takes
	ContestSet                            // Who, Target, Suit, the Amount of cards that it takes
	Challenged                            // Who, Target, Worth; it is the attack of a contest
	ContestWon                            // Who, and the loser as Target
	Passed                                // Who
	RulingAsked                           // Who
	RulingDeclined                        // none
)

var eventKinds = text.Enum[EventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{
		FoeMet: "foe met", FoeDismissed: "foe dismissed", FoeDefeated: "foe defeated",
		Attempted: "attempted", Attacked: "attacked", Defended: "defended", TrickUsed: "trick used",
		AttacksHindered: "attacks hindered", DefencesHindered: "defences hindered", Damaged: "damaged",
		Healed: "healed", Restored: "restored", HeroDisabled: "hero disabled", HeroDied: "hero died",
		HeroRecovered: "hero recovered", Refreshed: "refreshed", RoundEnded: "round ended",
		XPEarned: "xp earned", AdventureEnded: "adventure ended", XPHandedOut: "xp handed out",
		LevelReached: "level reached", BoonGranted: "boon granted", CardsDrawn: "cards drawn",
		FightBegan: "fight began", RoundBegan: "round began", FightEnded: "fight ended",
		TaskSet: "task set", ContestSet: "contest set", Challenged: "challenged", Passed: "passed",
		RulingAsked: "ruling asked", RulingDeclined: "ruling declined", ContestWon: "contest won",
	},
}

// String returns the kind's name, such as "foe met".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name in any case.
func (k *EventKind) UnmarshalText(word []byte) error { return eventKinds.Unmarshal(k, word) }
