package ashlock

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/save"
)

// saveVersion is the version of the saves that this release writes.
const saveVersion = 1

type savedGame struct {
	Version   int             `json:"version"`
	Rules     Rules           `json:"rules"`
	Round     uint8           `json:"round"`
	Phase     Phase           `json:"phase"`
	Turn      int             `json:"turn"`
	Deck      deck.Deck[Card] `json:"deck"`
	Discards  deck.Deck[Card] `json:"discards"`
	Seats     []savedSide     `json:"seats"`
	LastRound []savedForce    `json:"last_round,omitempty"`
}

type savedSide struct {
	Resources      int8            `json:"resources"`
	Hand           deck.Deck[Card] `json:"hand"`
	UnseenDiscards deck.Deck[Card] `json:"unseen_discards,omitzero"`
	Rattled        bool            `json:"rattled,omitzero"`
	Inspired       bool            `json:"inspired,omitzero"`
	savedBid
	BoldBonus int8      `json:"bold_bonus,omitzero"`
	Lore      savedLore `json:"lore,omitzero"`
	Reads     bool      `json:"reads,omitzero"`
	ReadBonus int8      `json:"read_bonus,omitzero"`
	Hint      Hint      `json:"hint,omitzero"`
	Named     Type      `json:"named,omitzero"`
	Misread   bool      `json:"misread,omitzero"`
}

type savedBid struct {
	Deployment deck.Deck[Card] `json:"deployment,omitzero"`
	Claim      Mix             `json:"claim,omitzero"`
	Commitment int8            `json:"commitment,omitzero"`
	Folds      bool            `json:"folds,omitzero"`
}

type savedLore struct {
	Move  Move `json:"move"`
	Die   int8 `json:"die"`
	Bonus int8 `json:"bonus,omitzero"`
}

type savedForce struct {
	Resources int8 `json:"resources"`
	savedBid
	Reinforcements deck.Deck[Card] `json:"reinforcements,omitzero"`
	Drew           int8            `json:"drew,omitzero"`
}

// MarshalJSON saves the whole game, secrets included. The zero Game is null.
func (g Game) MarshalJSON() ([]byte, error) {
	if g.clock.round == 0 {
		return []byte("null"), nil
	}
	next := g.clock.next()
	w := savedGame{
		Version: saveVersion, Rules: g.rules, Round: g.clock.round, Phase: next.phase, Turn: next.seat,
		Deck: g.stock, Discards: g.shown.deck(),
	}
	for seat, s := range g.sides {
		w.Seats = append(w.Seats, savedSide{
			Resources: s.resources, Hand: s.hand.deck(), UnseenDiscards: s.buried.deck(), Rattled: s.rattled, Inspired: s.inspired,
			savedBid: s.saved(), BoldBonus: s.boldBonus, Lore: savedLore{Move(s.lore.move), s.lore.die, s.lore.bonus},
			Reads: s.reads, ReadBonus: s.readBonus, Hint: s.reading.hint, Named: s.reading.named, Misread: s.misread,
		})
		if f := g.last[seat]; g.clock.finished() > 0 {
			w.LastRound = append(w.LastRound, savedForce{f.held, f.saved(), f.joined.deck(), f.drew})
		}
	}
	return json.Marshal(w)
}

func (b *bid) saved() savedBid { return savedBid{b.cards.deck(), b.claim, b.committed, b.folds} }

// UnmarshalJSON loads a save of up to 1 MiB. One that is damaged, or that breaks
// the rules, is an error that matches [ErrInvalid] and leaves the game unchanged.
func (g *Game) UnmarshalJSON(data []byte) error {
	type pairs struct {
		Rules struct{ Names, Skills save.Pair }
	}
	return save.LoadPairs[pairs](save.Format{Kind: ErrInvalid, Version: saveVersion}, g, data, savedGame.restore)
}

func (w savedGame) restore() (Game, error) {
	moves := slices.Index(schedule[:], slot{w.Turn, w.Phase})
	if moves < 0 || w.Round == 0 {
		return Game{}, errors.New("it needs a round, a phase and a turn that a game has")
	}
	rules, err := w.Rules.tidy()
	g := Game{stock: w.Deck, table: table{rules: rules, clock: clock{w.Round, uint8(moves)}}}
	if err := cmp.Or(err, w.checkShape(g.clock)); err != nil {
		return Game{}, err
	}
	g.shown = pileOf(w.Discards)
	for seat, s := range w.Seats {
		g.sides[seat] = side{
			hand: pileOf(s.Hand), buried: pileOf(s.UnseenDiscards), resources: s.Resources, rattled: s.Rattled, inspired: s.Inspired,
			play: play{
				bid: s.restore(), boldBonus: s.BoldBonus, lore: loreRoll{uint8(s.Lore.Move), s.Lore.Die, s.Lore.Bonus},
				reads: s.Reads, readBonus: s.ReadBonus, reading: reading{s.Hint, s.Named}, misread: s.Misread,
			},
		}
	}
	for seat, f := range w.LastRound {
		g.last[seat] = force{bid: f.restore(), held: f.Resources, joined: armyOf(f.Reinforcements.Cards()...), drew: f.Drew}
	}
	return g, g.validate()
}

func (b savedBid) restore() bid {
	return bid{armyOf(b.Deployment.Cards()...), b.Claim, b.Commitment, b.Folds}
}

// checkShape refuses what would not fit into a Game.
func (w savedGame) checkShape(c clock) error {
	if len(w.Seats) != 2 {
		return fmt.Errorf("it needs 2 seats, not %d", len(w.Seats))
	}
	if want := 2 * min(c.finished(), 1); len(w.LastRound) != want {
		return fmt.Errorf("its last round needs %d seats, not %d", want, len(w.LastRound))
	}
	cards, longest := w.Deck.Concat(w.Discards), 0
	for _, s := range w.Seats {
		cards = cards.Concat(s.Hand).Concat(s.UnseenDiscards).Concat(s.Deployment)
		longest = max(longest, s.Deployment.Len())
		if s.Lore != (savedLore{}) && (s.Lore.Move < RecallStratagems || s.Lore.Move > CountDeck) {
			return fmt.Errorf("%v is not a Lore check", s.Lore.Move)
		}
	}
	for _, f := range w.LastRound {
		longest = max(longest, f.Deployment.Len(), f.Reinforcements.Len())
	}
	if longest > maxArmy {
		return fmt.Errorf("an army has at most %d cards, not %d", maxArmy, longest)
	}
	return checkComplete(cards)
}
