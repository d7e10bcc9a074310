package threat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserules/houserules/deck"
)

// A Menu lists the plays that are open to a hero or the referee, cheapest first (T37).
// It gives their hand away, so it is for them alone. It may be empty.
//
// Each Trick is paid for with the lowest cards, and a defence that would waste cards
// by being short is left out. So is a Trick that has no uses left, or would do nothing.
type Menu []Choice

// A Choice is a legal play and what would come of it. An attack is judged against
// the defence that its target makes with no cards: a foe's rating, or nothing.
type Choice struct {
	Play    Play  `json:"play"`
	Worth   Worth `json:"worth,omitzero"`
	Cost    int   `json:"cost"`    // the cards that it plays and pays
	Success bool  `json:"success"` // the task is met, the attack hits or the defence holds
	Damage  int   `json:"damage"`  // dealt by an attack, or taken after a defence
}

// String returns a label for the choice, such as "7♣, Cleave, paying 2♥: worth 9".
func (c Choice) String() string {
	if c.Worth == (Worth{}) {
		return c.Play.String()
	}
	return fmt.Sprintf("%v: worth %d", c.Play, c.Worth.Value)
}

// Cheapest returns the first choice that succeeds; ok is false if none does.
func (m Menu) Cheapest() (choice Choice, ok bool) {
	i := slices.IndexFunc(m, func(c Choice) bool { return c.Success })
	if i < 0 {
		return Choice{}, false
	}
	return m[i], true
}

// strongest returns the choice that is worth most, then does most damage, and then costs least. The
// menu must not be empty.
func (m Menu) strongest() Choice {
	return slices.MaxFunc(m, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(a.Worth.Value, b.Worth.Value), cmp.Compare(a.Damage, b.Damage))
	})
}

// with returns the choices that use the Trick of this name, or for "" those that use none.
func (m Menu) with(trick string) Menu {
	return slices.DeleteFunc(slices.Clone(m), func(c Choice) bool { return c.Play.Trick != trick })
}

// TaskMenu lists the plays for [Adventure.Attempt], and is refused when that would be.
func (a Adventure) TaskMenu(t Task) (Menu, error) {
	q, err := a.taskQuestion(t)
	return q.menu(), refusal("attempt that", err)
}

// AttackMenu lists the plays for [Adventure.Attack], and is refused when that would be.
func (a Adventure) AttackMenu(at Attack) (Menu, error) {
	q, err := a.attackQuestion(at)
	return q.menu(), refusal("attack", err)
}

// DefenceMenu lists the plays for [Adventure.Defend], and is refused when that would be.
// The first is always the zero Play.
func (a Adventure) DefenceMenu(by string) (Menu, error) {
	q, err := a.defenceQuestion(by)
	return q.menu(), refusal("defend", err)
}

// TrickMenu lists the plays for [Adventure.UseTrick], and is refused when that would be.
// They all succeed.
func (a Adventure) TrickMenu(by, target string) (Menu, error) {
	user, subject, err := a.trickParties(by, target)
	if err != nil {
		return nil, refusal("use a Trick", err)
	}
	var menu Menu
	for _, trick := range user.tricks {
		if a.canUseAlone(user, subject, trick) {
			menu = append(menu, Choice{Play: user.paying(deck.Deck[deck.Card]{}, trick), Cost: trick.Cost, Success: true})
		}
	}
	return menu.sorted(), nil
}

// menu lists the plays that answer the question, or none for the zero question.
func (q *question) menu() Menu {
	if q.table == nil {
		return nil
	}
	menu := make(Menu, 0, usualChoices) // on the stack, so that only the result is allocated
	q.eachChoice(func(choice Choice, trick *Trick) {
		choice.Play = q.who.paying(choice.Play.Cards, *trick)
		menu = append(menu, choice)
	})
	return menu.sorted()
}

// usualChoices is enough room for most menus.
const usualChoices = 24

// sorted returns a copy with the cheapest first (T37), or nil for no choices. It sorts
// their indexes, since a Choice is slow to move.
func (m Menu) sorted() Menu {
	type key struct{ price, index int }
	keys := make([]key, 0, usualChoices)
	for i := range m {
		keys = append(keys, key{m[i].Play.price(), i})
	}
	slices.SortStableFunc(keys, func(a, b key) int { return cmp.Compare(a.price, b.price) })
	sorted := slices.Grow(Menu(nil), len(m))
	for _, k := range keys {
		sorted = append(sorted, m[k.index])
	}
	return sorted
}

// price ranks plays by the number of cards that they spend, and then by their total (T37).
func (p Play) price() int {
	const perCard = maxHand * maxValue // no total is more
	return perCard*(p.Cards.Len()+p.Pay.Len()) + total(p.Cards) + total(p.Pay)
}

func total(cards deck.Deck[deck.Card]) int {
	sum := 0
	for card := range cards.All() {
		sum += Value(card)
	}
	return sum
}
