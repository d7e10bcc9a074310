package septimus

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/morale"
)

// A Fight is a whole fight, secrets included, so show a player only its
// [Fight.View]. It is immutable: each move returns a new one. Make one with
// [Rules.Start]; the zero Fight takes no moves.
type Fight struct {
	state
	roster    roster
	clerics   []cleric
	waiting   []ID        // the figures that have yet to take this round's turn, in order
	slides    []slide     // that a card has granted, and its cleric has yet to make
	sightings []sighting  // of friends out of control
	fallen    [2][]string // the names of those that each side lost before this fight
	events    []Event     // of the last move
	memo      *pathMemo   // which advance replaces at each position
}

// state is the part of a fight that compares with ==.
type state struct {
	rules Rules
	name  string
	field Field
	sides [2]string

	brought [2]int // the tokens that each side began with, and has not spent
	clock   morale.Clock
	round   int // counting on through the phases; zero until the fight starts
	step    int
	over    bool
	turn    turn
	table   table
}

func (f *Fight) started() bool { return f.round > 0 }

func (f *Fight) playing() bool { return f.started() && !f.over }

// active returns the figure whose turn it is. There is one while the fight is playing.
func (f *Fight) active() *piece { return f.roster.at(f.turn.Active) }

// actor returns the figure for which the next move is made.
func (f *Fight) actor() *piece {
	if seat, _ := f.table.Klondike.Turn(); seat == gamble.FoeSeat {
		return f.roster.at(f.table.Foe)
	}
	return f.active()
}

// Turn returns the seat that is to move. Once the fight is over, it returns [NoSeat] and false.
func (f Fight) Turn() (seat int, ok bool) {
	if !f.playing() {
		return NoSeat, false
	}
	return f.actor().Seat, true
}

// Step returns the number of moves made, counting each act of the referee as one.
func (f Fight) Step() int { return f.step }

// Apply makes a move for the seat whose turn it is, and plays on to the next choice.
// A move that is refused returns the fight as it was, and an error that matches [ErrIllegal].
func (f Fight) Apply(r Rand, m Move) (Fight, error) {
	if err := f.check(m); err != nil {
		return f, err
	}
	return f.apply(r, func(c *change) { c.do(m) })
}

// Equal reports whether two fights are the same in every respect.
func (f Fight) Equal(other Fight) bool {
	return f.state == other.state && slices.EqualFunc(f.roster, other.roster, samePiece) &&
		slices.EqualFunc(f.clerics, other.clerics, cleric.equal) &&
		slices.Equal(f.waiting, other.waiting) && slices.Equal(f.slides, other.slides) &&
		slices.Equal(f.sightings, other.sightings) && slices.Equal(f.events, other.events) &&
		slices.EqualFunc(f.fallen[:], other.fallen[:], slices.Equal)
}

// String returns a spectator's view, so printing a fight gives nothing away.
func (f Fight) String() string { return f.View(NoSeat).String() }

// Format prints what [Fight.String] does for every verb.
func (f Fight) Format(s fmt.State, verb rune) { text.Format(s, verb, f.String()) }

// LogValue has package slog log what [Fight.String] returns, and not the save.
func (f Fight) LogValue() slog.Value { return slog.StringValue(f.String()) }
