package chat

import (
	"cmp"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/examples/chatbot/store"
)

func deckTopic() topic {
	return topic{
		name: "deck", summary: "this channel's playing cards, face up or in hidden hands",
		lesson: "Each channel has a shuffled deck. A card that is drawn stays out until the next shuffle.",
		commands: []Command{
			command("deck shuffle", "[jokers]", "", "Gather all the cards and shuffle", forReferee(onDeck(shuffleDeck))),
			command("deck draw", "[COUNT]", "2", "Draw cards face up", onDeck(drawCards)),
			command("deck take", "[COUNT]", "5", "Draw cards into your hand", onDeck(takeCards)),
			command("deck hand", "", "", "Look at your hand", onDeck(showCards)),
			command("deck play", "CARDS", "AS 10H", "Play cards from your hand", onDeck(playCards)),
		},
	}
}

// piles are a channel's cards.
type piles struct {
	Stock deck.Deck[deck.Card]            `json:"stock"`
	Hands map[string]deck.Deck[deck.Card] `json:"hands,omitempty"` // by user ID
}

// Validate returns an error if a card is in two places.
func (p piles) Validate() error {
	all := p.Stock
	for _, hand := range p.Hands {
		all = all.Concat(hand)
	}
	_, err := deck.WithJokers().Remove(all.Cards()...)
	return err
}

func onDeck(apply func(*call, *piles) error) func(*call) error {
	return func(c *call) error {
		p, ok := store.Get[piles](c.tx, c.key("deck"))
		if !ok {
			p.Stock = deck.Standard().Shuffle(c.rand)
		}
		if p.Hands == nil {
			p.Hands = map[string]deck.Deck[deck.Card]{}
		}
		if err := apply(c, &p); err != nil {
			return err
		}
		return store.Put(c.tx, c.key("deck"), p)
	}
}

func shuffleDeck(c *call, p *piles) error {
	cards := deck.Standard()
	if strings.EqualFold(c.args, "jokers") {
		cards = deck.WithJokers()
	} else if c.args != "" {
		return c.misused()
	}
	*p = piles{Stock: cards.Shuffle(c.rand)}
	c.Public.say("%s gathers all %d cards and shuffles.", c.From.Name, cards.Len())
	return nil
}

func (p *piles) draw(howMany string) (drawn deck.Deck[deck.Card], err error) {
	n, err := number(cmp.Or(howMany, "1"))
	if err != nil {
		return drawn, err
	}
	if n < 1 {
		return drawn, refuse("Draw at least one card.")
	}
	if drawn, p.Stock, err = p.Stock.Draw(n); err != nil {
		return drawn, advise(err, "To gather the cards, type: deck shuffle")
	}
	return drawn, nil
}

func drawCards(c *call, p *piles) error {
	drawn, err := p.draw(c.args)
	if err != nil {
		return err
	}
	c.Public.say("%s draws %v, leaving %d.", c.From.Name, drawn, p.Stock.Len())
	return nil
}

func takeCards(c *call, p *piles) error {
	drawn, err := p.draw(c.args)
	if err != nil {
		return err
	}
	p.Hands[c.From.ID] = p.Hands[c.From.ID].Concat(drawn)
	c.Public.say("%s takes %s, leaving %d.", c.From.Name, count(drawn.Len(), "card"), p.Stock.Len())
	return showCards(c, p)
}

func showCards(c *call, p *piles) error {
	c.Private.say("Your hand: %s", cmp.Or(p.Hands[c.From.ID].String(), "no cards"))
	return nil
}

func playCards(c *call, p *piles) error {
	cards, err := deck.Parse(c.args)
	if err != nil {
		return err
	}
	if cards.Len() == 0 {
		return c.misused()
	}
	if p.Hands[c.From.ID], err = p.Hands[c.From.ID].Remove(cards.Cards()...); err != nil {
		return err
	}
	c.Public.say("%s plays %v.", c.From.Name, cards)
	return showCards(c, p)
}
