package gamble

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// maxGoods is the most items that a [Foe] can carry.
const maxGoods = 1000

// A Foe is what a rogue can win. Only the fields that the [Technique] draws on
// need be set. Each number is from 0 to [MaxStake], but Initiative is a modifier
// and may be as far below zero (G31).
type Foe struct {
	HitPoints  int    `json:"hit_points,omitzero"` // for Backstab
	Coins      int    `json:"coins,omitzero"`      // for PickCoins
	Coin       Coin   `json:"coin,omitzero"`       // what those are made of
	Goods      []Item `json:"goods,omitempty"`     // for PickGoods; up to 1,000
	Initiative int    `json:"initiative,omitzero"` // for Quicksilver
	Favours    int    `json:"favours,omitzero"`    // for WinFavours: how many the referee will stake
}

// Validate returns an error that names a field or an item that is not valid.
func (f Foe) Validate() error {
	if err := cmp.Or(
		fault.Range(ErrInvalid, "the foe's hit points", f.HitPoints, 0, MaxStake),
		fault.Range(ErrInvalid, "the foe's coins", f.Coins, 0, MaxStake),
		coinMetals.Check(f.Coin),
		fault.Range(ErrInvalid, "the number of the foe's goods", len(f.Goods), 0, maxGoods),
		fault.Range(ErrInvalid, "the foe's initiative", f.Initiative, -MaxStake, MaxStake),
		fault.Range(ErrInvalid, "the favours at stake", f.Favours, 0, MaxStake),
	); err != nil {
		return err
	}
	for i, item := range f.Goods {
		if err := item.Validate(); err != nil {
			return fault.Wrap(ErrInvalid, err, "item %d of the foe's goods", i+1)
		}
	}
	return nil
}

// Points returns the most that the foe can lose to a technique, up to
// [MaxStake], for [Klondike.Start]. It is 0 unless foe and technique are valid.
func (f Foe) Points(t Technique) int {
	if f.Validate() != nil {
		return 0
	}
	if t == PickGoods {
		return min(int(weighGoods(f.Goods)), MaxStake)
	}
	if fund, floor := f.fund(t); fund != nil {
		return min(*fund-floor, MaxStake)
	}
	return 0
}

// fund returns the number that a technique draws on, and how low it can go.
func (f *Foe) fund(t Technique) (fund *int, floor int) {
	switch t {
	case Backstab:
		return &f.HitPoints, 0
	case PickCoins:
		return &f.Coins, 0
	case Quicksilver:
		return &f.Initiative, -MaxStake
	case WinFavours:
		return &f.Favours, 0
	}
	return nil, 0
}

// pay returns the foe once it has paid what it can of the points owed (G3).
func (f Foe) pay(r Rand, t Technique, owed int) (poorer Foe, paid int, taken []Item) {
	f.Goods = slices.Clone(f.Goods)
	if t == PickGoods {
		f.Goods, taken = pickGoods(r, f.Goods, Load(owed)*Sixth)
		return f, int(weighGoods(taken)), taken
	}
	fund, floor := f.fund(t)
	paid = min(owed, *fund-floor)
	*fund -= paid
	return f, paid, nil
}

// An Item is one of a foe's goods.
type Item struct {
	Name string `json:"name"`
	Load Load   `json:"load"` // at least a [Sixth]
}

// Validate returns an error if the item has no good name or weight.
func (i Item) Validate() error {
	if _, err := name.Clean(ErrInvalid, "an item's name", i.Name); err != nil {
		return err
	}
	if i.Load < Sixth || i.Load > maxLoad {
		return fault.New(ErrInvalid, "%s must weigh from %v to %v, not %v", text.Quote(i.Name), Sixth, maxLoad, i.Load)
	}
	return nil
}

// String returns text such as "a brass key (1/6 stone)".
func (i Item) String() string {
	clean, err := name.Clean(ErrInvalid, "", i.Name)
	if err != nil {
		clean = text.Quote(i.Name)
	}
	return fmt.Sprintf("%s (%v)", clean, i.Load)
}

func weighGoods(goods []Item) Load {
	var total Load
	for _, item := range goods {
		total += item.Load
	}
	return total
}

// pickGoods draws evenly among the goods that still fit the allowance, until
// none does (G30). It changes the slice that it is given.
func pickGoods(r Rand, goods []Item, allowance Load) (left, taken []Item) {
	var fit []int
	for {
		fit = fit[:0]
		for i, item := range goods {
			if item.Load <= allowance {
				fit = append(fit, i)
			}
		}
		if len(fit) == 0 {
			break
		}
		i := fit[r.IntN(len(fit))]
		taken, allowance = append(taken, goods[i]), allowance-goods[i].Load
		goods = slices.Delete(goods, i, i+1)
	}
	if len(goods) == 0 {
		return nil, taken // as it will load from a save
	}
	return goods, taken
}

// A Coin is the metal that fits a foe's tier (G5). The zero Coin is copper.
type Coin uint8

// The coins, from the lowest tier up.
const (
	Copper Coin = iota
	Silver
	Gold
)

var coinMetals = text.Enum[Coin]{
	Kind: ErrInvalid, Noun: "coin", Words: []string{Copper: "copper", Silver: "silver", Gold: "gold"},
}

// String returns the metal's name, such as "silver".
func (c Coin) String() string { return coinMetals.String(c) }

// MarshalText returns the metal's name.
func (c Coin) MarshalText() ([]byte, error) { return coinMetals.Marshal(c) }

// UnmarshalText reads a metal's name.
func (c *Coin) UnmarshalText(word []byte) error { return coinMetals.Unmarshal(c, word) }
