package threat

import "github.com/houserules/houserules/deck"

// Sample returns a game that has this view, with the decks' order and the other hands dealt at
// random. It remembers no card that was played, except those of an attack that waits. With a
// nil r, it returns the zero Game.
func (v View) Sample(r Rand) Game {
	if r == nil {
		return Game{}
	}
	g := v.game
	if g.phase() == over {
		return g
	}
	g.table = g.table.clone()
	for owner := range g.Seats() {
		cards := g.table.pilesAt(owner)
		if owner == v.seat {
			cards.stock = cards.stock.Shuffle(r)
			continue
		}
		hand, rest := split(without(deck.WithJokers(), v.game.table.knownDiscards(owner)).Shuffle(r), cards.hand.Len())
		cards.stock, _ = split(rest, cards.stock.Len())
		cards.hand = hand
	}
	return g
}

// knownDiscards returns the cards of the waiting attack, if they must be among a seat's discards.
func (a *Adventure) knownDiscards(seat int) (cards deck.Deck[deck.Card]) {
	if !a.waiting.exists() {
		return cards
	}
	attacker := a.actor(a.numberOf(a.waiting.attack.By))
	trick, _ := attacker.trick(a.waiting.trick) // checked when it was made or loaded
	if attacker.seat() != seat || a.mayHaveReturned(attacker, trick) {
		return cards
	}
	return a.waiting.worth.Cards
}
