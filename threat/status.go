package threat

import (
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// Counts are the sizes of the piles of a hero or the referee. They add up to 54.
type Counts struct {
	Deck     int `json:"deck"`
	Hand     int `json:"hand"`
	Discards int `json:"discards"`
}

func (p piles) counts() Counts { return Counts{p.stock.Len(), p.hand.Len(), deckSize - p.left()} }

// String returns text such as "deck 45, hand 5".
func (c Counts) String() string { return fmt.Sprintf("deck %d, hand %d", c.Deck, c.Hand) }

// A HeroStatus is what everyone can see of a hero.
type HeroStatus struct {
	Hero
	Condition Condition      `json:"condition"`
	Cards     Counts         `json:"cards"`
	Earned    XP             `json:"earned,omitzero"` // in this Adventure, and not yet handed out
	Hindered  Hindrance      `json:"hindered,omitzero"`
	Boon      int            `json:"boon,omitzero"`  // added to the next play
	Used      map[string]int `json:"used,omitempty"` // how often each Trick with a limit has been used, by name
}

// String returns text such as "Mira (level 1, 0 XP): deck 45, hand 5, 2 XP earned".
func (h HeroStatus) String() string {
	if h.Condition == Dead {
		return fmt.Sprintf("%v: dead", h.Hero)
	}
	line := fmt.Sprintf("%v: %v", h.Hero, h.Cards)
	if h.Condition == Disabled {
		line += ", disabled"
	}
	if h.Earned > 0 {
		line += fmt.Sprintf(", %d XP earned", h.Earned)
	}
	return line + effects{h.Hindered, h.Boon, h.Used}.remark(h.Tricks)
}

// A FoeStatus is what everyone can see of a foe.
type FoeStatus struct {
	Foe
	Hindered Hindrance      `json:"hindered,omitzero"`
	Boon     int            `json:"boon,omitzero"`  // added to the next play
	Used     map[string]int `json:"used,omitempty"` // how often each Trick with a limit has been used, by name
}

// String is [Foe.String] with a standing foe's hindrance, boon and uses of Tricks.
func (f FoeStatus) String() string {
	if f.Down() {
		return f.Foe.String()
	}
	return f.Foe.String() + effects{f.Hindered, f.Boon, f.Used}.remark(f.Tricks)
}

// Pending is an attack that waits for its defence.
type Pending struct {
	Attack Attack `json:"attack"` // with its suits filled in
	Worth  Worth  `json:"worth"`
	Needs  int    `json:"needs"`           // the cards that a defence takes in the suit called for; a rating counts as one
	Others int    `json:"others,omitzero"` // how many more targets defend after this one (T42)
}

// String returns text such as "Ogre attacked Brand with 7♣ (worth 7). The defence takes 1 card in
// hearts."
func (p Pending) String() string {
	made := Event{Kind: Attacked, Who: p.Attack.By, Target: p.Attack.Target, Worth: p.Worth}
	if p.Attack.Harmless {
		made.Kind = Challenged
	}
	return fmt.Sprintf("%v The defence takes %s in %v.", made, text.Count(p.Needs, "card", "cards"), p.Attack.DefenceSuit)
}
