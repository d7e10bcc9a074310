package invoke

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
)

// maxCreatures is the most creatures that can be under shields, orders and auras
// at once, and the most targets of one play.
const maxCreatures = 500

// An identity is a creature's name as it is shown, and as it is compared.
type identity struct{ name, key string }

func identify(given string) (identity, error) {
	given, err := name.Clean(ErrInvalid, "a creature's name", given)
	return identity{name: given, key: name.Fold(given)}, err
}

// A creatureState is the lasting effects on one creature.
type creatureState struct {
	identity
	shield int
	order  Order
	auras  deck.Deck[deck.Card] // the kings that have chosen it
	slid   bool                 // by the king of spades, in this round
}

func (m creatureState) empty() bool { return m == creatureState{identity: m.identity} }

func (m creatureState) String() string {
	var parts []string
	if m.shield != 0 {
		parts = append(parts, fmt.Sprintf("shield %d", m.shield))
	}
	if m.order != 0 {
		parts = append(parts, "must "+m.order.String())
	}
	if m.auras.Len() > 0 {
		parts = append(parts, "chosen by "+m.auras.String())
	}
	return strings.Join(parts, ", ")
}

// find returns the state of the creature with this folded name, or nil. Encounters
// share the slice, so only a change, which has its own copy, may write through it.
func (e *Encounter) find(key string) *creatureState {
	for i := range e.creatures {
		if e.creatures[i].key == key {
			return &e.creatures[i]
		}
	}
	return nil
}

// findOrAdd returns a creature's state, adding an empty one if it has none.
func (ch *change) findOrAdd(id identity) *creatureState {
	if m := ch.find(id.key); m != nil {
		return m
	}
	ch.creatures = append(ch.creatures, creatureState{identity: id})
	return &ch.creatures[len(ch.creatures)-1]
}

// checkCreatureLimit refuses a change that leaves more creatures affected than a save may hold.
func (ch *change) checkCreatureLimit() error {
	ch.creatures = slices.DeleteFunc(ch.creatures, creatureState.empty)
	if len(ch.creatures) > maxCreatures {
		return fault.New(ErrIllegal, "at most %d creatures can be under shields, orders and auras at once", maxCreatures)
	}
	return nil
}
