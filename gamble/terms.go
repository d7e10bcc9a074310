package gamble

import (
	"cmp"

	"github.com/houserules/houserules/internal/text"
)

// Terms are what a round is played for, agreed before it starts.
type Terms struct {
	Technique Technique `json:"technique,omitzero"`
	HalfPoint Rounding  `json:"half_point"` // what becomes of a blackjack's odd half point
}

// Validate returns an error that names an unknown technique or rounding.
func (t Terms) Validate() error {
	return cmp.Or(techniques.Check(t.Technique), roundings.Check(t.HalfPoint))
}

// A Technique is what the rogue is trying to do, and so what the foe stakes.
// The zero Technique is a backstab.
type Technique uint8

// The techniques, with what each point wins.
const (
	Backstab    Technique = iota // a hit point, which the foe loses and the rogue does not gain (G4)
	PickCoins                    // a coin from the foe's pockets (G5)
	PickGoods                    // a sixth of a stone of the foe's goods, picked at random (G5)
	Quicksilver                  // a point of initiative, from the foe to the rogue (G6)
	WinFavours                   // one of whatever else the referee stakes (G7)
)

var techniques = text.Enum[Technique]{
	Kind: ErrInvalid, Noun: "technique",
	Words: []string{
		Backstab: "backstab", PickCoins: "pick coins", PickGoods: "pick goods", Quicksilver: "quicksilver", WinFavours: "win favours",
	},
	Aliases: map[string]Technique{
		"pickpockets": PickCoins, "pickpocket": PickCoins, "coins": PickCoins, "goods": PickGoods,
		"favours": WinFavours, "favour": WinFavours, "favors": WinFavours, "favor": WinFavours, "winfavors": WinFavours,
	},
}

// String returns the technique's name, such as "pick coins".
func (t Technique) String() string { return techniques.String(t) }

// MarshalText returns the technique's name.
func (t Technique) MarshalText() ([]byte, error) { return techniques.Marshal(t) }

// UnmarshalText reads a technique's name. Plain "pick pockets" is for coins.
func (t *Technique) UnmarshalText(word []byte) error { return techniques.Unmarshal(t, word) }

// A Rounding turns the half point that a blackjack can win into whole points
// (G15). The zero Rounding rolls for it.
type Rounding uint8

// The ways to treat a half point.
const (
	RollHalf Rounding = iota // it is paid on a d6 of 4 to 6, which keeps the odds true
	DropHalf                 // a house rule: it is not paid
	PayHalf                  // a house rule: it is paid as a whole point
)

// halfPaidFrom is the lowest face on which RollHalf pays.
const halfPaidFrom = 4

var roundings = text.Enum[Rounding]{
	Kind: ErrInvalid, Noun: "rounding", Words: []string{RollHalf: "roll", DropHalf: "drop", PayHalf: "pay"},
}

// String returns "roll", "drop" or "pay".
func (h Rounding) String() string { return roundings.String(h) }

// MarshalText returns the rounding's word.
func (h Rounding) MarshalText() ([]byte, error) { return roundings.Marshal(h) }

// UnmarshalText reads a rounding's word.
func (h *Rounding) UnmarshalText(word []byte) error { return roundings.Unmarshal(h, word) }
