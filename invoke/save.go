package invoke

import (
	"cmp"
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// saveVersion is the version of the saves that this release writes.
const saveVersion = 2

type savedEncounter struct {
	Version    int                  `json:"version"`
	Rules      savedRules           `json:"rules,omitzero"`
	Cleric     Cleric               `json:"cleric"`
	CostBySuit bool                 `json:"cost_by_suit,omitzero"`
	Phase      int                  `json:"phase"`
	Round      int                  `json:"round"`
	Step       int                  `json:"step"`
	Played     bool                 `json:"played_this_round,omitzero"`
	Hand       deck.Deck[deck.Card] `json:"hand"`
	Spent      deck.Deck[deck.Card] `json:"spent,omitzero"`
	Summonses  deck.Deck[deck.Card] `json:"summonses,omitzero"`
	Aspects    deck.Deck[deck.Card] `json:"aspects,omitzero"`
	QueenRolls Elements             `json:"queen_rolls,omitzero"`
	Creatures  []savedCreature      `json:"creatures,omitzero"`
}

type savedCreature struct {
	Name   string               `json:"name"`
	Shield int                  `json:"shield,omitzero"`
	Order  Order                `json:"order,omitzero"`
	Auras  deck.Deck[deck.Card] `json:"auras,omitzero"`
	Slid   bool                 `json:"slid_this_round,omitzero"`
}

// MarshalJSON saves the whole encounter, the hand included. The zero Encounter is null.
func (e Encounter) MarshalJSON() ([]byte, error) {
	if e.checkStarted() != nil {
		return json.Marshal(nil)
	}
	w := savedEncounter{
		Version: saveVersion, Rules: savedRules{Rules: e.rules}, Cleric: e.cleric, CostBySuit: e.costBySuit,
		Phase: e.phase, Round: e.round, Step: e.step, Played: e.played,
		Hand: e.hand, Spent: e.spent, Summonses: e.summonses, Aspects: e.aspects, QueenRolls: e.queenRolls,
	}
	for _, m := range e.creatures {
		w.Creatures = append(w.Creatures, savedCreature{Name: m.name, Shield: m.shield, Order: m.order, Auras: m.auras, Slid: m.slid})
	}
	return json.Marshal(w)
}

// UnmarshalJSON loads a save of up to 1 MiB. A damaged one, or one of a newer
// version, is an [ErrInvalid] and leaves the encounter as it was.
func (e *Encounter) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: saveVersion}, e, data, savedEncounter.restore)
}

func (w savedEncounter) restore() (Encounter, error) {
	if w.Version == 1 {
		w.migrate()
	}
	cleric, err := w.Rules.checkCleric(w.Cleric)
	if err := cmp.Or(err, w.checkCounts(), w.checkCards()); err != nil {
		return Encounter{}, err
	}
	e := Encounter{state: state{
		rules: w.Rules.Rules, cleric: cleric, costBySuit: w.CostBySuit,
		phase: w.Phase, round: w.Round, step: w.Step, played: w.Played,
		hand: w.Hand, spent: w.Spent, summonses: w.Summonses, aspects: w.Aspects, queenRolls: w.QueenRolls,
	}}
	for _, saved := range w.Creatures {
		m, err := w.restoreCreature(saved)
		if err != nil {
			return Encounter{}, fault.Wrap(ErrInvalid, err, "creature %s", text.Quote(saved.Name))
		}
		if e.find(m.key) != nil {
			return Encounter{}, fault.New(ErrInvalid, "two creatures are named %s", text.Quote(m.name))
		}
		e.creatures = append(e.creatures, m)
	}
	return e, nil
}

func (w savedEncounter) checkCounts() error {
	l := sheet.Limits{Kind: ErrInvalid}
	l.Range("the step", w.Step, 0, sheet.MaxActions)
	l.Range("the round", w.Round, 1, w.Step+1)
	l.Range("the phase", w.Phase, 1, w.Step+1)
	l.Range("the number of creatures", len(w.Creatures), 0, maxCreatures)
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		queen, lo, hi := deck.Queen.Of(suit), 0, 0
		if w.Aspects.Contains(queen) {
			lo, hi = 1, dice.MaxPool
		}
		l.Range("the roll for the "+queen.String(), w.QueenRolls.Of(ElementOf(suit)), lo, hi)
	}
	return l.Err
}

func (w savedEncounter) checkCards() error {
	dealt, inForce := w.Hand.Concat(w.Spent), w.Summonses.Concat(w.Aspects)
	if dealt.Len() != sheet.HandSize {
		return fault.New(ErrInvalid, "the hand and the spent cards must come to %d, not %d", sheet.HandSize, dealt.Len())
	}
	for card := range inForce.All() {
		if !card.Rank().IsFace() || !w.Spent.Contains(card) {
			return fault.New(ErrInvalid, "the %v is in force, but is not a spent face card", card)
		}
	}
	return cmp.Or(checkCards(dealt), checkCards(inForce))
}

func (w savedEncounter) restoreCreature(saved savedCreature) (creatureState, error) {
	id, err := identify(saved.Name)
	m := creatureState{identity: id, shield: saved.Shield, order: saved.Order, auras: saved.Auras.Sort(), slid: saved.Slid}
	l := sheet.Limits{Kind: ErrInvalid, Err: err}
	l.Range("its shield", m.shield, 0, surgeEffect*w.Step) // no action adds more
	for king := range m.auras.All() {
		if king.Rank() != deck.King || !w.Aspects.Contains(king) {
			return m, fault.New(ErrInvalid, "the %v has no aura", king)
		}
	}
	if m.slid && !w.Aspects.Contains(deck.King.Of(deck.Spades)) {
		l.Add(fault.New(ErrInvalid, "there is no aura that could have slid it"))
	}
	if m.empty() {
		l.Add(fault.New(ErrInvalid, "nothing affects it"))
	}
	return m, cmp.Or(l.Err, checkCards(m.auras))
}
