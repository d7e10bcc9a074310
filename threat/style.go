package threat

// The shipped players look one play ahead. They score each play that is open, take
// off a price for each card that it spends, and make the best. The styles differ mainly
// in that price and in whom they attack. The scores are worked out in style_score.go.

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Player chooses moves for any seat of a [Game]. It has the methods of a bot.Agent, so the two
// are interchangeable. [Scenario.Pace] calls a Player from several goroutines, and repeats for a
// seed only if the Player takes all its chance from r.
type Player interface {
	// Name is what results and errors call the Player.
	Name() string
	// Choose returns a move for the seat whose view is v, on that seat's turn.
	Choose(ctx context.Context, r Rand, v View) (Move, error)
}

func checkPlayer(p Player) error {
	if p == nil {
		return fault.New(ErrInvalid, "a player is nil: use a Style, such as threat.Thrifty")
	}
	if style, ok := p.(Style); ok {
		return styles.Check(style)
	}
	return nil
}

// A Style is a shipped [Player], and any Style can take any seat: use [Thrifty] if you have no
// preference. As the referee it runs the encounters in order, and ends the Adventure after the last
// or after one that is not won. It uses no chance, and knows only what its seat may see. The zero
// Style is none.
type Style uint8

// The styles. The [guide] says more of how each chooses.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/threat.md#the-shipped-players
const (
	Thrifty  Style = iota + 1 // spends a card only if it deals or saves more than a point of damage
	AllOut                    // spends any cards for the strongest play
	Gentle                    // spends only the cards that a play needs, and attacks whoever has the most left
	Harsh                     // spends any cards, and attacks whoever has the least left, even a disabled hero
	Cautious                  // is Thrifty, but keeps its good cards back: it attacks with the cheapest play that could hit
)

var styles = text.Enum[Style]{
	Kind: ErrInvalid, Noun: "style",
	Words: []string{Thrifty: "thrifty", AllOut: "all-out", Gentle: "gentle", Harsh: "harsh", Cautious: "cautious"},
}

// gentlePrice is what a card is worth to [Gentle]: more than any play can score.
const gentlePrice = 1 << 20

// Name returns the style's name, as String does.
func (s Style) Name() string { return s.String() }

// String returns the style's name, such as "all-out".
func (s Style) String() string { return styles.String(s) }

// MarshalText returns the style's name.
func (s Style) MarshalText() ([]byte, error) { return styles.Marshal(s) }

// UnmarshalText reads a style's name in any case.
func (s *Style) UnmarshalText(word []byte) error { return styles.Unmarshal(s, word) }

// cardPrice returns the score that the style gives up to keep one card.
func (s Style) cardPrice() int {
	switch s {
	case Thrifty, Cautious:
		return pointScore
	case Gentle:
		return gentlePrice
	}
	return 0
}

// Choose returns the style's move for the seat whose view is v. It needs neither the context nor
// any chance, and fails only if it is not that seat's turn.
func (s Style) Choose(_ context.Context, _ Rand, v View) (Move, error) {
	if err := cmp.Or(styles.Check(s), refusal("choose", v.checkTurn())); err != nil {
		return Move{}, err
	}
	return s.choose(&v.game), nil
}

// choose returns the move of the seat whose turn it is, and reads no other seat's cards.
func (s Style) choose(g *Game) Move {
	switch g.phase() {
	case defending:
		return s.defend(g)
	case attempting, contesting:
		return s.attempt(g)
	case acting:
		return s.act(g)
	case ruling:
		return Move{verb: passVerb}
	}
	if !g.lost && g.begun < len(g.plan.encounters) {
		return Move{verb: beginVerb}
	}
	return Move{verb: endVerb}
}

// defend makes the play that loses least, counting the damage and the cards. A contest does no
// damage, so there it makes the cheapest play that holds.
func (s Style) defend(g *Game) Move {
	q := g.question(0)
	if g.table.waiting.attack.Harmless {
		choice, _ := q.menu().Cheapest() // or else no cards
		return g.playMove(choice.Play)
	}
	best := newBestPlay(q.who)
	q.eachChoice(func(choice Choice, trick *Trick) {
		cards := choice.Cost
		if s == Gentle && choice.Worth.Missing > 0 {
			cards += maxHand + 1 // any whole defence is better than a short one
		}
		best.consider(choice.Play.Cards, trick, -pointScore*choice.Damage-s.cardPrice()*cards)
	})
	return g.playMove(best.play())
}

// attempt makes the cheapest play that meets a task, or the strongest in a contest that it can win.
// Otherwise it gives up and keeps its cards.
func (s Style) attempt(g *Game) Move {
	q := g.question(0)
	menu := q.menu()
	best, ok := menu.Cheapest()
	if !ok {
		return Move{verb: passVerb}
	}
	if g.phase() == contesting && s != Gentle && s != Cautious {
		best = menu.strongest()
	}
	return g.playMove(best.Play)
}

// act takes a turn in a fight: the attack, or the Trick that stands alone, with the best score.
func (s Style) act(g *Game) Move {
	who := g.table.actor(g.acting)
	allies, enemies := g.table.sides(make([]figure, 0, usualFigures), who.isFoe)
	enemies = s.rank(enemies) // there is one, or the fight would be over
	self := allies[slices.IndexFunc(allies, func(f figure) bool { return f.number == who.number })]
	struck := func(trick *Trick) []figure { return enemies[:min(max(trick.Targets, 1), len(enemies))] }

	q, best := g.question(enemies[0].number), newBestPlay(who)
	consider := func(choice Choice, trick *Trick) {
		score := attackScore(choice, *trick, struck(trick)) + self.benefitScore(*trick)
		best.consider(choice.Play.Cards, trick, score-s.cardPrice()*choice.Cost)
	}
	var cheapest Choice
	if s == Cautious {
		cheapest, _ = q.menu().Cheapest()
	}
	if cheapest.Success {
		trick, _ := who.trick(cheapest.Play.Trick) // it is on the menu
		consider(cheapest, &trick)
	} else {
		q.eachChoice(consider)
	}

	move := Move{verb: passVerb}
	if best.trick != nil {
		targets := make([]int, 0, usualFigures)
		for _, f := range struck(best.trick) {
			targets = append(targets, f.number)
		}
		move = g.playMove(best.play(), targets...)
	}
	considerTricks := func(target figure, score func(figure, Trick) int) {
		for _, trick := range who.tricks {
			if !trick.alone() {
				continue
			}
			gain := score(target, trick)
			net := gain - s.cardPrice()*trick.Cost
			if gain > 0 && net > best.score && g.table.canUseAlone(who, g.table.actor(target.number), trick) {
				move, best.score = g.playMove(Play{Trick: trick.Name}, target.number), net
			}
		}
	}
	considerTricks(enemies[0], figure.hindranceScore)
	for _, ally := range allies {
		considerTricks(ally, figure.helpScore)
	}
	return move
}

// usualFigures is room for the heroes and foes of most fights.
const usualFigures = 12

// rank returns the enemies that the style will attack, in the order that it prefers.
func (s Style) rank(enemies []figure) []figure {
	if s != Harsh {
		enemies = slices.DeleteFunc(enemies, func(f figure) bool { return f.disabled })
	}
	slices.SortStableFunc(enemies, func(a, b figure) int {
		if s == Gentle {
			return cmp.Compare(b.left, a.left)
		}
		return cmp.Compare(a.left, b.left)
	})
	return enemies
}

// A bestPlay is the play with the highest score so far. Of equals it is the cheapest (T37).
type bestPlay struct {
	hand, cards deck.Deck[deck.Card]
	trick       *Trick // nil until a play has been considered
	score       int
}

func newBestPlay(who actor) bestPlay { return bestPlay{hand: who.hand, score: math.MinInt} }

func (b *bestPlay) consider(cards deck.Deck[deck.Card], trick *Trick, score int) {
	if score > b.score || score == b.score && b.price(cards, trick) < b.price(b.cards, b.trick) {
		b.cards, b.trick, b.score = cards, trick, score
	}
}

func (b *bestPlay) price(cards deck.Deck[deck.Card], trick *Trick) int {
	return actor{hand: b.hand}.paying(cards, *trick).price()
}

func (b *bestPlay) play() Play { return Play{Cards: b.cards, Trick: b.trick.Name} }
