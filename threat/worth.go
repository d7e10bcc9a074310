package threat

import (
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// A Worth is what a play came to, and why.
type Worth struct {
	Cards   deck.Deck[deck.Card] `json:"cards,omitzero"`
	Suit    deck.Suit            `json:"suit,omitzero"`    // the suit that was played
	Rating  int                  `json:"rating,omitzero"`  // the foe's rating, if it counted as a card
	Missing int                  `json:"missing,omitzero"` // how many cards a defence lacked; with any, it is worth 0
	Bonus   int                  `json:"bonus,omitzero"`   // from Talents, a Trick, a boon and a gang
	Value   int                  `json:"value"`            // the lowest card and the bonus: decides success
	High    int                  `json:"high,omitzero"`    // an attack's highest card and the bonus: decides damage
	Damage  int                  `json:"damage,omitzero"`  // what Talents and a Trick add to a hit
	Armour  int                  `json:"armour,omitzero"`  // what a defender's Talents and Trick take off a hit
}

// A modifier is what Talents, a Trick, a boon and a gang add to a play.
type modifier struct{ bonus, damage, armour int }

func (m modifier) plus(other modifier) modifier {
	return modifier{m.bonus + other.bonus, m.damage + other.damage, m.armour + other.armour}
}

// modified applies the sum of a play's modifiers. The bonus counts only if the play has
// all its cards (T30), and takes no card below 0 (T39).
func (w Worth) modified(kind Kind, m modifier) Worth {
	if w.Missing == 0 {
		w.Bonus, w.Value = m.bonus, max(w.Value+m.bonus, 0)
	}
	switch kind {
	case Attacks:
		w.High, w.Damage = max(w.High+m.bonus, 0), m.damage
	case Defences:
		w.Armour = m.armour
	}
	return w
}

func (w Worth) meets(tn int) bool { return w.Value >= tn }

// String returns text such as "7♣ +2 (worth 9)" or "2♥ and a rating of 4♥ (worth 2)".
func (w Worth) String() string {
	var parts []string
	for card := range w.Cards.All() {
		parts = append(parts, card.String())
	}
	if w.Rating != 0 {
		parts = append(parts, fmt.Sprintf("a rating of %d%s", w.Rating, w.Suit.Symbol()))
	}
	if len(parts) == 0 {
		return "nothing"
	}
	played := text.List(parts, "and")
	switch {
	case w.Missing > 0:
		played += ", " + text.Count(w.Missing, "card", "cards") + " short"
	case w.Bonus != 0:
		played += fmt.Sprintf(" %+d", w.Bonus)
	}
	worth := fmt.Sprint("worth ", w.Value)
	if w.High > w.Value {
		worth += fmt.Sprintf(", or %d for damage", w.High)
	}
	if w.Damage > 0 {
		worth += fmt.Sprintf("; a hit does %d more", w.Damage)
	}
	return played + " (" + worth + ")"
}
