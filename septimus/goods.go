package septimus

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/text"
)

// Goods are the items that a figure carries. They are immutable and compare with ==. The zero
// Goods are none. In JSON they are a list, such as [{"name": "a key", "load": "1/6 stone"}].
type Goods struct {
	lines string // for each item, its load in sixths of a stone, a space and its name
	load  gamble.Load
}

// GoodsOf returns up to 100 items as goods. Each needs a name and a load.
func GoodsOf(items ...gamble.Item) (Goods, error) {
	if err := fault.Range(ErrInvalid, "the number of goods", len(items), 0, maxGoods); err != nil {
		return Goods{}, err
	}
	var g Goods
	for _, item := range items {
		if err := item.Validate(); err != nil {
			return Goods{}, about(ErrInvalid, "the goods", err)
		}
		clean, _ := name.Clean(ErrInvalid, "", item.Name) // the item is valid
		g.lines += strconv.Itoa(int(item.Load)) + " " + clean + "\n"
		g.load += item.Load
	}
	return g, nil
}

// Items returns the goods in a new slice.
func (g Goods) Items() []gamble.Item {
	var items []gamble.Item
	for line := range strings.Lines(g.lines) {
		sixths, called, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		load, _ := strconv.Atoi(sixths) // GoodsOf wrote it
		items = append(items, gamble.Item{Name: called, Load: gamble.Load(load)})
	}
	return items
}

// Load returns what the goods weigh together.
func (g Goods) Load() gamble.Load { return g.load }

// lightest returns the load of the lightest item, or 0 if there is none.
func (g Goods) lightest() gamble.Load {
	items := least(g.Items(), func(item gamble.Item) int { return int(item.Load) })
	if len(items) == 0 {
		return 0
	}
	return items[0].Load
}

// Equal reports whether two lists of goods are the same.
func (g Goods) Equal(other Goods) bool { return g == other }

// String lists the goods, such as "a key (1/6 stone) and a rope (1/2 stone)", or says "nothing".
func (g Goods) String() string {
	var names []string
	for _, item := range g.Items() {
		names = append(names, item.String())
	}
	return either(names == nil, "nothing", text.List(names, "and"))
}

// MarshalJSON writes the list of items.
func (g Goods) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]gamble.Item{}, g.Items()...))
}

// UnmarshalJSON reads a list that [GoodsOf] would take.
func (g *Goods) UnmarshalJSON(data []byte) error {
	return save.LoadPart(ErrInvalid, g, data, func(items []gamble.Item) (Goods, error) { return GoodsOf(items...) })
}
