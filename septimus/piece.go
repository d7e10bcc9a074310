package septimus

import (
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/morale"
)

// An ID is a figure's number in a fight: from 1 in the scenario's order, and then in
// order of arrival. The zero ID is nobody.
type ID int

// A Piece is a figure as it stands in a fight. For what a cleric's cards add to its
// numbers, see [View.Status].
type Piece struct {
	ID     ID     `json:"id"`
	Side   int    `json:"side"`   // 0 or 1
	Seat   int    `json:"seat"`   // that moves it: its player's, or else its side's
	Figure Figure `json:"figure"` // as it entered the fight, with its defaults filled in
	Fate   Fate   `json:"fate"`

	At         Hex   `json:"at"`     // where it is, or where it last was
	Wounds     int   `json:"wounds"` // left, of all its troops together
	Initiative int   `json:"initiative"`
	Tactics    int   `json:"tactics"`
	Coins      int   `json:"coins"`
	Goods      Goods `json:"goods,omitzero"`

	// State is its step on the ladder of morale.
	State morale.State `json:"state"`
	// Conduct limits what it may do until its next turn. It is zero if nothing does.
	Conduct morale.Conduct `json:"conduct,omitzero"`
	// Boosted says that it has bought one more die for its next roll.
	Boosted bool `json:"boosted,omitzero"`
	// Parrying and Braced say how it is defending itself until its next turn.
	Parrying bool `json:"parrying,omitzero"`
	Braced   bool `json:"braced,omitzero"`
	// Agreed says that its player will follow the result of its next morale check.
	Agreed bool `json:"agreed,omitzero"`
	// SecondWindUsed says that it has had its one second wind of the fight.
	SecondWindUsed bool `json:"second_wind_used,omitzero"`
	// Summoner is the cleric that summoned it, if one did.
	Summoner ID `json:"summoner,omitzero"`
}

// A Fate says whether a figure is still in the fight, and if not, why.
type Fate uint8

// The fates.
const (
	Standing  Fate = iota // it is on the field
	Fallen                // it has no wounds left
	Departed              // it moved off the edge, or the referee removed it
	Dismissed             // it was a summons, and was dispelled or outlived its phase
)

var fates = text.Enum[Fate]{Kind: ErrInvalid, Noun: "fate", Words: []string{"standing", "fallen", "departed", "dismissed"}}

// String returns the fate's name.
func (ft Fate) String() string { return fates.String(ft) }

// MarshalText returns the fate's name.
func (ft Fate) MarshalText() ([]byte, error) { return fates.Marshal(ft) }

// UnmarshalText reads a fate's name.
func (ft *Fate) UnmarshalText(word []byte) error { return fates.Unmarshal(ft, word) }

// A piece is the one record of a figure (F1). Every move copies every piece, so it is a Piece that
// shares its Figure, which never changes. Its fields are exported for the save.
type piece struct {
	ID     ID      `json:"id"`
	Side   int     `json:"side"`
	Seat   int     `json:"seat"`
	Figure *Figure `json:"figure"`

	At         Hex    `json:"at"`
	Wounds     int    `json:"wounds"`
	Initiative int    `json:"initiative"`
	Tactics    int    `json:"tactics"`
	Coins      int    `json:"coins"`
	Goods      Goods  `json:"goods,omitzero"`
	Summoner   ID     `json:"summoner,omitzero"`
	SummonedAs string `json:"summoned_as,omitzero"` // its name in its summoner's encounter
	key        string // a name for it that no summons can have, such as "Grukk #6"

	Conduct  morale.Conduct  `json:"conduct,omitzero"`
	Fate     Fate            `json:"fate"`
	State    morale.State    `json:"state"`
	Bound    bool            `json:"bound,omitzero"`    // as in morale.Morale
	Directed morale.Reaction `json:"directed,omitzero"` // its leader's order for its next turn

	Boosted        bool `json:"boosted,omitzero"`
	Parrying       bool `json:"parrying,omitzero"`
	Braced         bool `json:"braced,omitzero"`
	Agreed         bool `json:"agreed,omitzero"`
	SecondWindUsed bool `json:"second_wind_used,omitzero"`
	Struck         bool `json:"struck,omitzero"` // it has made this round's opportunity attack
}

// public returns the figure as a view shows it.
func (p *piece) public() Piece {
	return Piece{
		ID: p.ID, Side: p.Side, Seat: p.Seat, Figure: *p.Figure, Fate: p.Fate,
		At: p.At, Wounds: p.Wounds, Initiative: p.Initiative, Tactics: p.Tactics, Coins: p.Coins, Goods: p.Goods,
		State: p.State, Conduct: p.Conduct, Boosted: p.Boosted, Parrying: p.Parrying, Braced: p.Braced,
		Agreed: p.Agreed, SecondWindUsed: p.SecondWindUsed, Summoner: p.Summoner,
	}
}

func samePiece(a, b piece) bool {
	figure := b.Figure
	b.Figure = a.Figure
	return a == b && *a.Figure == *figure
}

func (p *piece) name() string   { return p.Figure.Name }
func (p *piece) standing() bool { return p.Fate == Standing }

// troops returns how many of the figure's troops are left, counting a wounded one.
func (p *piece) troops() int { return (p.Wounds + p.Figure.Wounds - 1) / p.Figure.Wounds }

// hurt returns how many wounds the figure is short of its full number.
func (p *piece) hurt() int { return p.Figure.fullWounds() - p.Wounds }

func (p *piece) distance(other *piece) int { return p.At.Distance(other.At) }

// boost returns the dice that the figure has bought for its next roll (F11).
func (p *piece) boost() int {
	if p.Boosted {
		return 1
	}
	return 0
}

// useBoost returns those dice and uses them up.
func (p *piece) useBoost() int {
	bought := p.boost()
	p.Boosted = false
	return bought
}
