package skirmish

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A Fighter is a model in a [Melee], with what its player has to fight with.
type Fighter struct {
	Model  Model                 `json:"model"`
	Damage int                   `json:"damage,omitzero"` // the wounds that it has lost
	Chips  int                   `json:"chips,omitzero"`  // left for this turn
	Bonus  int                   `json:"bonus,omitzero"`  // chips won for the next turn (S14)
	Hand   deck.Deck[deck.Tarot] `json:"hand,omitzero"`   // at most 20 cards
}

// WoundsLeft returns zero once the model is removed.
func (f Fighter) WoundsLeft() int { return f.Model.Wounds - f.Damage }

// Validate returns an error unless the model is valid, the numbers in range and the cards distinct.
func (f Fighter) Validate() error {
	return cmp.Or(
		f.Model.Validate(),
		inRange("damage", f.Damage, 0, f.Model.Wounds),
		inRange("chips", f.Chips, 0, maxChipsHeld),
		inRange("the bonus", f.Bonus, 0, maxChipsHeld),
		inRange("the number of cards in hand", f.Hand.Len(), 0, maxHand),
		checkDistinct(f.Hand),
	)
}

func checkDistinct(cards deck.Deck[deck.Tarot]) error {
	for card := range cards.All() {
		if err := checkCard(card); err != nil {
			return err
		}
		if cards.Count(card) > 1 {
			return invalid("%v is there twice, and the deck has only one", card)
		}
	}
	return nil
}

// A Melee is a close combat with no table (S5 to S15), for people who push real
// miniatures. Its seats are [Attacker] and [Defender], and its models are 1 and 2.
// It is immutable. Keep it from the players: [Melee.Fighter] and its JSON show the hands,
// though its events and its String do not. The zero Melee is over.
type Melee struct {
	bout bout
	step int
}

// StartMelee begins a close combat between two models that both have wounds left.
func StartMelee(attacker, defender Fighter) (Melee, error) {
	m, err := newMelee(attacker, defender)
	if err != nil {
		return Melee{}, err
	}
	if err := m.checkStanding(); err != nil {
		return Melee{}, err
	}
	m.bout.phase = Bidding
	m.bout.playForced(nil) // only bids of nothing can be forced yet, and they roll no dice
	fillNames(m.bout.events, m.named)
	return m, nil
}

func newMelee(attacker, defender Fighter) (Melee, error) {
	err := cmp.Or(
		about("the attacker", attacker.Validate()),
		about("the defender", defender.Validate()),
	)
	if err == nil {
		err = checkDistinct(attacker.Hand.Concat(defender.Hand))
	}
	attacker.Model, _ = attacker.Model.tidy()
	defender.Model, _ = defender.Model.tidy()
	return Melee{bout: bout{Combat: Combat{Attacker: 1, Defender: 2}, fighters: [2]Fighter{attacker, defender}}}, err
}

func (m Melee) checkStanding() error {
	for seat, f := range m.bout.fighters {
		if f.WoundsLeft() == 0 {
			return invalid("%s has no wounds left", f.Model.Name)
		}
		if err := inRange("the bonus", f.Bonus, 0, maxChipsHeld-bounty(m.bout.fighters[1-seat].Model)); err != nil {
			return err
		}
	}
	return nil
}

// Turn returns the seat that is to move. Once the melee is over, it returns [NoSeat] and false.
func (m Melee) Turn() (seat int, ok bool) { return m.bout.phase.turn(Attacker) }

// AppendMoves appends every legal move.
func (m Melee) AppendMoves(dst []Move) []Move { return m.bout.appendMoves(dst) }

// Apply makes a move, and then any that leave no choice (S29). On an error,
// which matches [ErrIllegal] if the move is at fault, it returns m.
func (m Melee) Apply(r Rand, move Move) (Melee, error) {
	if err := m.bout.phase.check(move); err != nil {
		return m, err
	}
	if err := cmp.Or(m.bout.check(move), checkRand(r)); err != nil {
		return m, err
	}
	m.step++
	m.bout.events = nil
	m.bout.apply(r, move)
	m.bout.playForced(r)
	fillNames(m.bout.events, m.named)
	return m, nil
}

// Step returns the number of moves made.
func (m Melee) Step() int { return m.step }

// Phase returns the choice that the melee is waiting for.
func (m Melee) Phase() Phase { return m.bout.phase }

// Combat returns the bids and the lead so far; ok is false once the melee is over.
func (m Melee) Combat() (c Combat, ok bool) { return m.bout.Combat, m.bout.phase != Over }

// Fighter returns a seat's fighter as it is now, ready for its next melee, or
// the zero Fighter for any other seat.
func (m Melee) Fighter(seat int) Fighter {
	if !seats.Valid(seat) {
		return Fighter{}
	}
	return m.bout.fighters[seat]
}

// Events returns what the last move did, in a new slice.
func (m Melee) Events() []Event { return slices.Clone(m.bout.events) }

func (m Melee) named(e Event) Event {
	e.Seat = int(e.Model) - 1
	e.Name, e.TargetName = m.Fighter(e.Seat).Model.Name, m.Fighter(int(e.Target)-1).Model.Name
	return e
}

// String says how the two stand, and what is to be done next.
func (m Melee) String() string {
	if m.isZero() {
		return "no melee"
	}
	var b strings.Builder
	for _, f := range m.bout.fighters {
		fmt.Fprintf(&b, "%s: %d of %s left, %s\n", f.Model.Name, f.WoundsLeft(), countWounds(f.Model.Wounds), countChips(f.Chips))
	}
	if m.bout.phase == Over {
		return b.String() + "The melee is over."
	}
	return b.String() + m.bout.prompt()
}

// Format prints what [Melee.String] does under every verb, so that no hand shows.
func (m Melee) Format(f fmt.State, verb rune) { text.Format(f, verb, m.String()) }

// LogValue logs what [Melee.String] does, so that no hand shows.
func (m Melee) LogValue() slog.Value { return slog.StringValue(m.String()) }

// Equal reports whether two melees are in the same state.
func (m Melee) Equal(other Melee) bool {
	a, b := &m.bout, &other.bout
	return m.step == other.step && a.Combat == b.Combat && a.phase == b.phase && a.fighters == b.fighters &&
		slices.Equal(a.events, b.events)
}

func (m Melee) isZero() bool { return m.bout.Attacker == 0 }

// meleeVersion is the version of a saved Melee that this release writes.
const meleeVersion = 2

type savedMelee struct {
	Version  int          `json:"version"`
	Step     int          `json:"step"`
	Phase    Phase        `json:"phase"`
	Attacker Fighter      `json:"attacker"`
	Defender Fighter      `json:"defender"`
	Bids     [2]int       `json:"bids"`
	Lead     Play         `json:"lead,omitzero"`
	Events   []savedEvent `json:"events,omitempty"`
}

// MarshalJSON saves the melee, with both hands. The zero Melee is null.
func (m Melee) MarshalJSON() ([]byte, error) {
	if m.isZero() {
		return []byte("null"), nil
	}
	b := &m.bout
	return json.Marshal(savedMelee{meleeVersion, m.step, b.phase, b.fighters[0], b.fighters[1], b.Bids, b.Lead, convertEvents[savedEvent](b.events)})
}

// UnmarshalJSON loads a save of at most 1 MiB. On an error the melee is unchanged.
func (m *Melee) UnmarshalJSON(data []byte) error {
	return save.LoadPairs[savedPairs](save.Format{Kind: ErrInvalid, Version: meleeVersion}, m, data, restoreMelee)
}

func restoreMelee(s savedMelee) (Melee, error) {
	events := convertEvents[Event](s.Events)
	composeNames(events)
	m, err := newMelee(s.Attacker, s.Defender)
	if err != nil {
		return m, err
	}
	m.step, m.bout.phase, m.bout.Bids, m.bout.Lead, m.bout.events = s.Step, s.Phase, s.Bids, s.Lead, events
	if s.Phase != Over {
		err = cmp.Or(m.checkStanding(), m.bout.validate())
	} else if s.Bids != [2]int{} || s.Lead != (Play{}) {
		err = invalid("the melee is over, but an exchange is under way")
	}
	return m, cmp.Or(err, inRange("the step", s.Step, 0, maxStep), checkEvents(events, m.named))
}
