package threat

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

const (
	// maxDifficulty is the most sources of difficulty that are counted. No hand can
	// meet that many.
	maxDifficulty = 10
	// maxTN is the highest target number, and the most that an [Effort] can add.
	maxTN = 1000
)

// An Effort is one side's play, for use without an [Adventure]: the host keeps the
// hands, and adds up the bonuses.
type Effort struct {
	Suit       deck.Suit            `json:"suit,omitzero"`       // called for; by default clubs attack and hearts defend
	Difficulty int                  `json:"difficulty,omitzero"` // 1 if it is Difficult, and 1 more for each further source
	Cards      deck.Deck[deck.Card] `json:"cards,omitzero"`
	Ratings    Ratings              `json:"ratings,omitzero"` // a foe's, which stand in for one card; zero for a hero
	Bonus      int                  `json:"bonus,omitzero"`   // added to the value
	Damage     int                  `json:"damage,omitzero"`  // added to a hit
	Armour     int                  `json:"armour,omitzero"`  // taken off a hit, for a defence
}

// Validate returns an error if a field is out of range, or a card is repeated.
func (e Effort) Validate() error {
	return cmp.Or(
		checkSuit(e.Suit), checkDifficulty(e.Difficulty), checkCards(e.Cards),
		fault.Range(ErrInvalid, "the bonus", e.Bonus, -maxTN, maxTN),
		fault.Range(ErrInvalid, "the added damage", e.Damage, 0, maxTN),
		fault.Range(ErrInvalid, "the armour", e.Armour, -maxTN, maxTN),
	)
}

func checkDifficulty(n int) error {
	return fault.Range(ErrInvalid, "the difficulty", n, 0, maxDifficulty)
}

// Meets reports whether the effort succeeds at a task with this target number (T3).
// A task has no default suit. Cards that cannot be played are refused with [ErrIllegal].
func (e Effort) Meets(tn int) (bool, error) {
	if err := cmp.Or(e.Validate(), checkTask(e.Suit, tn)); err != nil {
		return false, err
	}
	w, err := e.worth(Tasks)
	return w.meets(tn), err
}

// An Outcome is how an attack fared against a defence.
type Outcome struct {
	Attack  Worth `json:"attack"`
	Defence Worth `json:"defence"`
	Hit     bool  `json:"hit"`
	Damage  int   `json:"damage"`
}

// String returns text such as "3♣ (worth 3) against 2♥ (worth 2): a hit for 1 damage".
func (o Outcome) String() string {
	verdict := "a miss"
	if o.Hit {
		verdict = fmt.Sprintf("a hit for %d damage", o.Damage)
	}
	return fmt.Sprintf("%v against %v: %s", o.Attack, o.Defence, verdict)
}

// Oppose settles one attack against one defence (T4 to T7). Cards that cannot be
// played are refused with [ErrIllegal].
func (rules Rules) Oppose(attack, defence Effort) (Outcome, error) {
	attack.Suit, defence.Suit = withDefaults(attack.Suit, defence.Suit)
	if err := cmp.Or(attack.Validate(), defence.Validate()); err != nil {
		return Outcome{}, err
	}
	attackWorth, err := attack.worth(Attacks)
	if err != nil {
		return Outcome{}, fault.Wrap(ErrIllegal, err, "cannot attack")
	}
	defenceWorth, err := defence.worth(Defences)
	if err != nil {
		return Outcome{}, fault.Wrap(ErrIllegal, err, "cannot defend")
	}
	return rules.settle(attackWorth, defenceWorth, !attack.Ratings.IsZero() && defence.Ratings.IsZero()), nil
}

// withDefaults fills in the suits of an attack and its defence (T2).
func withDefaults(attack, defence deck.Suit) (deck.Suit, deck.Suit) {
	return cmp.Or(attack, deck.Clubs), cmp.Or(defence, deck.Hearts)
}

// settle decides whether an attack hits, and for how much damage (T4, T5, T40).
func (rules Rules) settle(attack, defence Worth, foeAgainstHero bool) Outcome {
	o := Outcome{Attack: attack, Defence: defence, Hit: attack.Value > defence.Value}
	if attack.Value == defence.Value {
		o.Hit = !rules.HeroWinsTies || !foeAgainstHero
	}
	if o.Hit {
		o.Damage = max(attack.High-defence.Value, 1) + attack.Damage
		o.Damage = max(o.Damage-defence.Armour, 1)
	}
	return o
}

// needs returns how many cards the effort takes if it is played in this suit (T6, T7).
func (e Effort) needs(played deck.Suit) int {
	if played != e.Suit {
		return e.Difficulty + 2
	}
	return e.Difficulty + 1
}

// weigh returns the Worth of the cards before any modifier; ok is false if they cannot be played.
// It builds no error, since a menu tries many plays.
func (e Effort) weigh(kind Kind) (w Worth, ok bool) {
	suit, ok := suitPlayed(e.Cards, e.Suit)
	w = Worth{Cards: e.Cards, Suit: suit, Missing: e.needs(suit) - e.Cards.Len(), Value: maxValue}
	if w.Missing > 0 && !e.Ratings.IsZero() {
		w.Rating = e.Ratings.In(suit)
		w.Missing, w.Value = w.Missing-1, w.Rating
	}
	if !ok || w.Missing < 0 || w.Missing > 0 && kind != Defences {
		return Worth{}, false
	}
	high := w.Rating
	for card := range e.Cards.All() {
		w.Value, high = min(w.Value, Value(card)), max(high, Value(card))
	}
	if w.Missing > 0 {
		w.Value = 0
	}
	if kind == Attacks {
		w.High = high
	}
	return w, true
}

// worth is like weigh, but adds the modifiers, and says why the cards cannot be played.
func (e Effort) worth(kind Kind) (Worth, error) {
	w, ok := e.weigh(kind)
	if !ok {
		return Worth{}, e.refusal()
	}
	return w.modified(kind, modifier{e.Bonus, e.Damage, e.Armour}), nil
}

// refusal says why weigh turned the cards down.
func (e Effort) refusal() error {
	suit, ok := suitPlayed(e.Cards, e.Suit)
	if !ok {
		return fault.New(ErrIllegal, "the cards of a play must be of one suit, and %v are not", e.Cards)
	}
	needs := text.Count(e.needs(suit), "card", "cards")
	if suit != e.Suit {
		needs += fmt.Sprintf(" in %v, since it calls for %v", suit, e.Suit)
	}
	has := fmt.Sprint(e.Cards.Len())
	if !e.Ratings.IsZero() && e.Cards.Len() < e.needs(suit) {
		has += " and a rating"
	}
	return fault.New(ErrIllegal, "that takes %s, and the play has %s", needs, has)
}
