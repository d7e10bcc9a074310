package games

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
)

// A game is all that differs from one of the page's games to the next.
type game struct {
	about About
	// seats returns the person's seats, which are of one side. The opponent plays all the others.
	// If it is nil, the person has seat 0.
	seats func(match.Match, Setup) []int
	start func(dice.Rand, Setup) (match.Match, error)
	load  func(save []byte) (match.Match, error)
	// startV1 is start for a record of version 1, if a rule or a scenario has changed since.
	startV1  func(dice.Rand, Setup) (match.Match, error)
	opponent func(seed uint64) match.Agent // nil if no other seat ever moves
	headings []string                      // the kinds of event that begin a part of the log
	look     look
}

// A look draws a game from a seat's view. Its one implementation is [viewed].
type look interface {
	drawTable(m match.Match, seat int, past history) Table
	offerHint(ctx context.Context, r dice.Rand, m match.Match, seat int) (Offer, error)
	offerAt(m match.Match, seat int, spot Spot) Offer
}

// viewed is the look of a game whose view is a V. It keeps the state from the code that draws.
type viewed[V any] struct {
	table func(V, history) Table
	hint  func(context.Context, dice.Rand, V) (Offer, error)
	point func(V, Spot) Offer // nil if there is nothing to point at
}

func (l viewed[V]) drawTable(m match.Match, seat int, past history) Table {
	v, _ := match.View[V](m, seat)
	return l.table(v, past)
}

func (l viewed[V]) offerHint(ctx context.Context, r dice.Rand, m match.Match, seat int) (Offer, error) {
	v, _ := match.View[V](m, seat)
	return l.hint(ctx, r, v)
}

func (l viewed[V]) offerAt(m match.Match, seat int, spot Spot) Offer {
	if v, ok := match.View[V](m, seat); ok && l.point != nil {
		return l.point(v, spot)
	}
	return Offer{}
}

type move interface {
	comparable
	fmt.Stringer
}

// A view has the part of every game's view that the page needs.
type view[M move] interface {
	Step() int
	Check(M) error
	Label(M) string
	Note(M) string
	Group(M) string
}

// buttons returns a button for each of the moves that is legal, whether or not a frame lists it.
func buttons[M move](v view[M], moves ...M) []match.Move {
	var legal []match.Move
	for _, m := range moves {
		if v.Check(m) == nil {
			legal = append(legal, match.Move{Text: m.String(), Label: v.Label(m), Note: v.Note(m), Group: v.Group(m)})
		}
	}
	return legal
}

// seeded makes an opponent that thinks with a generator of its own, so that the cards and dice of a
// seed do not depend on it.
func seeded[V view[M], M move](choose func(dice.Rand, V) M) func(seed uint64) match.Agent {
	return func(seed uint64) match.Agent {
		return match.NewAgent(bot.Pure("opponent", func(v V) M { return choose(thinking(seed, v.Step()), v) }))
	}
}

// thinking is the chance for a choice or a hint at one step of a game.
func thinking(seed uint64, step int) dice.Rand { return dice.Seeded(^seed + uint64(step)) }

// opponentsHint makes a hint of the move that the opponent would choose.
func opponentsHint[V view[M], M move](choose func(dice.Rand, V) M) func(context.Context, dice.Rand, V) (Offer, error) {
	return func(_ context.Context, r dice.Rand, v V) (Offer, error) {
		return Offer{Text: "In your place, your opponent would play:", Moves: buttons(v, choose(r, v))}, nil
	}
}
