package threat

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/text"
)

// saveVersion is the version of the saves that this release writes.
const saveVersion = 2

// maxSaveSize has room for the largest Adventure.
const maxSaveSize = 2 << 20

type savedAdventure struct {
	Version  int          `json:"version"`
	Rules    Rules        `json:"rules"`
	Step     int          `json:"step"`
	Downtime bool         `json:"downtime,omitzero"`
	Heroes   []savedHero  `json:"heroes"`
	Foes     []savedFoe   `json:"foes,omitempty"`
	Referee  savedPiles   `json:"referee"`
	Pending  *savedAttack `json:"pending,omitzero"`

	FellingBlows bool `json:"felling_blows,omitzero"`
}

type savedHero struct {
	Hero
	Cards  savedPiles `json:"cards"`
	Earned XP         `json:"earned,omitzero"`
	savedEffects
}

type savedFoe struct {
	Foe
	savedEffects
}

type savedEffects struct {
	Hindered Hindrance      `json:"hindered,omitzero"`
	Boon     int            `json:"boon,omitzero"`
	Used     map[string]int `json:"used,omitempty"`
}

type savedPiles struct {
	Deck     deck.Deck[deck.Card] `json:"deck"`
	Hand     deck.Deck[deck.Card] `json:"hand"`
	Discards deck.Deck[deck.Card] `json:"discards"`
	Extra    int                  `json:"extra,omitzero"` // the cards beyond a full hand (T43)
}

// A savedAttack leaves out the Worth, which is worked out again on loading.
type savedAttack struct {
	Attack Attack               `json:"attack"`
	Cards  deck.Deck[deck.Card] `json:"cards"`
	Trick  string               `json:"trick,omitzero"`
	Others []string             `json:"others,omitempty"`
	Boon   int                  `json:"boon,omitzero"`

	// HinderedSince counts the hindrances that earlier targets' defences have put on the attacker.
	HinderedSince int `json:"hindered_since,omitzero"`
}

// MarshalJSON saves the whole Adventure, every hand and deck included. The zero
// Adventure is null.
func (a Adventure) MarshalJSON() ([]byte, error) {
	if a.heroes == nil {
		return []byte("null"), nil
	}
	return json.Marshal(a.saved())
}

func (a *Adventure) saved() savedAdventure {
	s := savedAdventure{
		Version: saveVersion, Rules: a.rules, Step: a.step, Downtime: a.downtime, Referee: a.referee.saved(),
		FellingBlows: a.fellingBlows,
	}
	for _, h := range a.heroes {
		s.Heroes = append(s.Heroes, savedHero{h.Hero, h.cards.saved(), h.earned, h.savedEffects()})
	}
	for _, f := range a.foes {
		s.Foes = append(s.Foes, savedFoe{f.Foe, f.savedEffects()})
	}
	if p := a.waiting; p.exists() {
		attacker, _ := a.find(p.attack.By) // checked when the attack was made or loaded
		s.Pending = &savedAttack{p.attack, p.worth.Cards, p.trick, p.others, p.boon, attacker.hindered.Attacks - p.hindered}
	}
	return s
}

// UnmarshalJSON loads a save of up to 2 MiB, and refuses one that could not be played
// on. On an error the Adventure is unchanged.
func (a *Adventure) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: saveVersion, Limit: maxSaveSize}, a, data, savedAdventure.restore)
}

func (s savedAdventure) restore() (Adventure, error) {
	s.migrate()
	party := make([]Hero, len(s.Heroes))
	for i, h := range s.Heroes {
		party[i] = h.Hero
	}
	a, err := s.Rules.gather(party)
	if err = cmp.Or(err, fault.Range(ErrInvalid, "the step", s.Step, 0, maxStep-1)); err != nil {
		return Adventure{}, err
	}
	a.step, a.downtime, a.fellingBlows = s.Step, s.Downtime, s.FellingBlows
	for i, saved := range s.Heroes {
		if err := saved.restore(&a.heroes[i], s.Downtime); err != nil {
			return Adventure{}, fault.Wrap(ErrInvalid, err, "%s", text.Quote(a.heroes[i].Name))
		}
	}
	for _, saved := range s.Foes {
		f, err := saved.clean()
		if err != nil {
			return Adventure{}, err
		}
		effects, err := saved.restore(f.Tricks)
		if err != nil {
			return Adventure{}, fault.Wrap(ErrInvalid, err, "%s", text.Quote(f.Name))
		}
		a.foes = append(a.foes, foe{f, effects})
	}
	if a.referee, err = s.Referee.restore(baseHand, s.Downtime); err != nil {
		return Adventure{}, fault.Wrap(ErrInvalid, err, "the referee")
	}
	switch {
	case a.referee.left() == 0:
		return Adventure{}, fault.New(ErrInvalid, "the referee has no cards left")
	case s.Downtime && (a.foes != nil || s.Pending != nil):
		return Adventure{}, fault.New(ErrInvalid, "there is a fight in Downtime")
	case s.Pending != nil:
		if a.waiting, err = s.Pending.restore(&a); err != nil {
			return Adventure{}, fault.Wrap(ErrInvalid, err, "the pending attack")
		}
	}
	return a, a.checkTable()
}

func (s savedHero) restore(h *hero, downtime bool) error {
	if downtime && (s.Earned != 0 || s.Hindered != Hindrance{} || s.Boon != 0 || len(s.Used) > 0) {
		return fault.New(ErrInvalid, "nothing is earned, and no Trick has an effect, in Downtime")
	}
	cards, cardsErr := s.Cards.restore(h.cards.size, downtime)
	effects, effectsErr := s.savedEffects.restore(h.Tricks)
	h.cards, h.earned, h.effects = cards, s.Earned, effects
	return cmp.Or(cardsErr, effectsErr, fault.Range(ErrInvalid, "the XP earned", int(s.Earned), 0, int(maxXP-h.XP)))
}

func (e effects) savedEffects() savedEffects { return savedEffects{e.hindered, e.boon, e.used} }

func (s savedEffects) restore(tricks []Trick) (effects, error) {
	e := effects{hindered: s.Hindered, boon: s.Boon}
	for _, name := range slices.Sorted(maps.Keys(s.Used)) {
		i := slices.IndexFunc(tricks, func(t Trick) bool { return t.Name == name && t.Uses > 0 })
		if i < 0 {
			return effects{}, fault.New(ErrInvalid, "there is no Trick named %s with a limit on its uses", text.Quote(name))
		}
		if err := fault.Range(ErrInvalid, "the uses of "+text.Quote(name), s.Used[name], 1, tricks[i].Uses); err != nil {
			return effects{}, err
		}
		e.used = s.Used
	}
	return e, cmp.Or(s.Hindered.check(), checkBoon(s.Boon))
}

func checkBoon(boon int) error { return fault.Range(ErrInvalid, "the boon", boon, 0, maxBonus) }

func (p piles) saved() savedPiles {
	return savedPiles{p.stock, p.hand, p.discards(), max(p.hand.Len()-p.size, 0)}
}

func (s savedPiles) restore(handSize int, downtime bool) (piles, error) {
	p := piles{s.Deck, s.Hand, handSize}
	err := cmp.Or(
		checkWhole(s.Deck.Concat(s.Hand).Concat(s.Discards)),
		fault.Range(ErrInvalid, "the number of extra cards", s.Extra, 0, maxHand-handSize),
	)
	if err != nil {
		return piles{}, err
	}
	switch {
	case downtime && p != unshuffled(handSize) && p.left() > 0:
		return piles{}, fault.New(ErrInvalid, "in Downtime a deck is whole and in order")
	case !downtime && (p.saved().Extra != s.Extra || p != p.refill()):
		return piles{}, fault.New(ErrInvalid, "the hand has %s, and a full one has %d", text.Count(p.hand.Len(), "card", "cards"), handSize+s.Extra)
	}
	return p, nil
}

func (s savedAttack) restore(a *Adventure) (pendingAttack, error) {
	x, err := a.exchangeOf(s.Attack, a.findAlive) // the attack may have emptied a hero's deck
	if err != nil {
		return pendingAttack{}, err
	}
	trick, err := x.attacker.trick(s.Trick)
	hindrances := fault.Range(ErrInvalid, "the hindrance since it was made", s.HinderedSince, 0, x.attacker.hindered.Attacks)
	if err = cmp.Or(err, checkCards(s.Cards), checkBoon(s.Boon), hindrances); err != nil {
		return pendingAttack{}, err
	}
	others, err := a.otherTargets(x, trick, s.Others)
	if err != nil {
		return pendingAttack{}, err
	}
	discards := a.pilesOf(x.attacker).discards()
	if _, err := discards.Remove(s.Cards.Cards()...); err != nil && !a.mayHaveReturned(x.attacker, trick) {
		return pendingAttack{}, fault.New(ErrInvalid, "its cards, %v, are not among the discards", s.Cards)
	}
	x.attacker.boon = s.Boon
	x.attacker.hindered.Attacks -= s.HinderedSince
	call := x.attackCall()
	w, err := call.worth(s.Cards, trick)
	return x.pending(trick, w, others), err
}
