package skirmish

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// String lists the forces, the objectives and this seat's hand. Package diagram draws the table.
func (v View) String() string {
	g := &v.game
	if g.field == nil {
		return "no battle"
	}
	lines := []string{fmt.Sprintf("%s, turn %d of %d", g.field.scenario.Name, g.turn, g.field.rules.Turns)}
	for seat := range g.players {
		lines = append(lines, v.Player(seat).line())
		for id := range g.standing(seat) {
			lines = append(lines, g.piece(id).line())
		}
	}
	for _, m := range v.Markers() {
		held := "free"
		if m.Holder != NoSeat {
			held = "held by " + v.Player(m.Holder).Name
		}
		lines = append(lines, fmt.Sprintf("Objective %v, %s, %s: %s", m.ID, m.Name, m.Base.place(), held))
	}
	if hand := v.Hand(); hand.Len() > 0 {
		lines = append(lines, "Your hand: "+listCards(hand))
	}
	if lead := g.combat.faceDownCard(); lead.Len() > 0 {
		lines = append(lines, "Your lead, face down: "+listCards(lead))
	}
	return strings.Join(lines, "\n")
}

func (p Player) line() string {
	bonus := ""
	if p.Bonus > 0 {
		bonus = fmt.Sprintf(" (%d extra next turn)", p.Bonus)
	}
	return fmt.Sprintf("%s: %s%s, %s, %s dealt",
		p.Name, countChips(p.Chips), bonus, countCards(p.Cards), countWounds(p.WoundsDealt))
}

// String gives the model's name and numbers, such as
// "Grub: 1 of 2 wounds left, armour 4, rolls 2d6 and bids up to 2 chips".
func (p Piece) String() string {
	m := p.Model
	words := fmt.Sprintf("%s: %d of %s left, armour %d, rolls %s and bids up to %s",
		m.Name, p.Wounds, countWounds(m.Wounds), m.Armour, m.dice(), countChips(m.MaxBid))
	if m.Ranged.Range > 0 {
		words += fmt.Sprintf("; shoots %s with %s and bids up to %d",
			text.Count(m.Ranged.Range, "card length", "card lengths"), m.shooting().dice(), m.Ranged.MaxBid)
	}
	return words
}

func (p Piece) line() string {
	m := p.Model
	line := fmt.Sprintf("%3d %s %s: wounds %d/%d, armour %d, %s, bid %d",
		p.ID, m.Name, p.Base.place(), p.Wounds, m.Wounds, m.Armour, m.dice(), m.MaxBid)
	if m.Ranged.Range > 0 {
		line += fmt.Sprintf("; range %d, %s, bid %d", m.Ranged.Range, m.shooting().dice(), m.Ranged.MaxBid)
	}
	if p.Ready {
		line += "; ready"
	}
	return line
}

func (m Model) dice() string {
	if m.Hero() {
		return fmt.Sprintf("%dd6 %v", m.Dice, m.Suit)
	}
	return fmt.Sprintf("%dd6", m.Dice)
}

func (b Base) place() string {
	if b.Height > 0 {
		return fmt.Sprintf("at %v, %d mm up", b.At, b.Height)
	}
	return fmt.Sprint("at ", b.At)
}

func listCards(hand deck.Deck[deck.Tarot]) string {
	var cards []string
	for card := range hand.All() {
		cards = append(cards, cardName(card))
	}
	return strings.Join(cards, ", ")
}

// cardName gives a trump its number, which few players know by heart.
func cardName(card deck.Tarot) string {
	if card.Trump() > 0 {
		return fmt.Sprintf("%v (trump %d)", card, card.Trump())
	}
	return card.String()
}
