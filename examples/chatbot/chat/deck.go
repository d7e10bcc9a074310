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
		c.reject(apply(c, &p))
		return store.Put(c.tx, c.key("deck"), p)
	}
}

func shuffleDeck(c *call, p *piles) error {
	cards := deck.Standard()
	if c.args != "" {
		c.need(strings.EqualFold(c.args, "jokers"))
		cards = deck.WithJokers()
	}
	*p = piles{Stock: cards.Shuffle(c.rand)}
	c.Public.say("%s gathers all %d cards and shuffles.", c.From.Name, cards.Len())
	return nil
}

// draw takes the number of cards that the command asks for.
func (c *call) draw(p *piles) (drawn deck.Deck[deck.Card]) {
	var n int
	err := setPositive(&n)(cmp.Or(c.args, "1"))
	c.reject(err)
	if drawn, p.Stock, err = p.Stock.Draw(n); err != nil {
		c.reject(advise(err, "To gather the cards, type: deck shuffle"))
	}
	return drawn
}

func drawCards(c *call, p *piles) error {
	drawn := c.draw(p)
	c.Public.say("%s draws %v, leaving %d.", c.From.Name, drawn, p.Stock.Len())
	return nil
}

func takeCards(c *call, p *piles) error {
	drawn := c.draw(p)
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
	c.reject(err)
	c.need(cards.Len() > 0)
	p.Hands[c.From.ID], err = p.Hands[c.From.ID].Remove(cards.Cards()...)
	c.reject(err)
	c.Public.say("%s plays %v.", c.From.Name, cards)
	return showCards(c, p)
}
