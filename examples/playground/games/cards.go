package games

import (
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
)

func faces[C any](cards []C, face func(C) Card) []Card {
	var drawn []Card
	for _, card := range cards {
		drawn = append(drawn, face(card))
	}
	return drawn
}

func faceDown(n int) []Card { return make([]Card, n) }

func playingCard(c deck.Card) Card {
	if c.IsJoker() {
		return Card{Name: c.Name(), Symbol: "trump", Caption: "joker"}
	}
	card := Card{Name: c.Name(), Corner: strconv.Itoa(int(c.Rank())), Symbol: c.Suit().String()}
	if c.Rank().IsFace() || c.Rank() == deck.Ace {
		card.Corner = strings.ToUpper(c.Rank().String()[:1])
	}
	if c.Rank().IsFace() {
		card.Court = c.Rank().String()
	} else {
		card.Pips = int(c.Rank())
	}
	return card
}
