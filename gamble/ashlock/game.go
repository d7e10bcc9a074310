package ashlock

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// Rand is a source of chance, such as dice.Seeded(1) or a *rand.Rand.
type Rand = interface{ IntN(n int) int }

// NoSeat is a spectator, the winner of a tie, and whose turn it is once a game is over.
const NoSeat = seats.None

// What each player starts with (A1).
const (
	startingResources = 10
	handSize          = 7
)

// A Game is the whole state of a game between seats 0 and 1, secrets included,
// so give players only a [View]. It is an immutable value that compares with ==.
// The zero Game is one that was never dealt: it is over and has no moves.
type Game struct {
	stock deck.Deck[Card] // the cards left to draw
	sides [2]side
	table
}

// A table is the part of a game that everyone can see.
type table struct {
	shown pile   // discarded face up
	last  battle // how the last round ended
	rules Rules
	clock clock
}

// Start shuffles [Deck] and deals a game.
func (rules Rules) Start(r Rand) (Game, error) {
	rules, err := rules.tidy()
	if err != nil {
		return Game{}, err
	}
	if r == nil {
		return Game{}, fault.NoRand(ErrInvalid)
	}
	return rules.deal(Deck().Shuffle(r)), nil
}

// Deal is [Rules.Start] from the 46 cards of [Deck] in an order of your own. They
// are dealt from the top, one to each seat in turn, the first to seat 0.
func (rules Rules) Deal(cards deck.Deck[Card]) (Game, error) {
	rules, err := rules.tidy()
	if err != nil {
		return Game{}, err
	}
	if err := checkComplete(cards); err != nil {
		return Game{}, err
	}
	return rules.deal(cards), nil
}

func checkComplete(cards deck.Deck[Card]) error {
	if cards.Len() != deckSize {
		return fault.New(ErrInvalid, "the game needs %d cards, not %d", deckSize, cards.Len())
	}
	for _, c := range &bestFirst {
		if want, got := allCards.count(c), cards.Count(c); got != want {
			return fault.New(ErrInvalid, "the game needs %d of %v, not %d", want, c, got)
		}
	}
	return nil
}

func (rules Rules) deal(cards deck.Deck[Card]) Game {
	g := Game{stock: cards, table: table{rules: rules, clock: clock{round: 1}}}
	g.sides[0].resources, g.sides[1].resources = startingResources, startingResources
	g.refill(0)
	return g
}

// Turn returns the seat that moves next; ok is false once the game is over.
func (g Game) Turn() (seat int, ok bool) { return g.clock.turn() }

// Step returns the number of moves made. Every round is 14 moves whatever the
// players choose, so it is safe to show to anyone.
func (g Game) Step() int { return g.clock.step() }

// AppendMoves appends all the legal moves, of which there are at most 22, in a
// fixed order. They are for the mover's eyes only.
func (g Game) AppendMoves(dst []Move) []Move {
	next := g.clock.next()
	if next.phase == GameOver {
		return dst
	}
	return g.sides[next.seat].appendMoves(dst, &g.rules, next.phase)
}

// Apply makes a move for the seat whose turn it is, and allocates nothing. A move
// that is refused returns g and an error that matches [ErrIllegal], whose words
// are for the mover only.
//
// To learn what the move did, call [View.Events] on a view of the new game.
// Chance is used in [LorePhase] and [ReadPhase]; in the others r may be nil, and in
// those two a nil r is an error that matches [ErrInvalid].
func (g Game) Apply(r Rand, m Move) (Game, error) {
	next := g.clock.next()
	if err := g.check(&g.sides[max(next.seat, 0)], m); err != nil {
		return g, err
	}
	if r == nil && (next.phase == LorePhase || next.phase == ReadPhase) {
		return g, fault.NoRand(ErrInvalid)
	}
	g.sides[next.seat].apply(r, &g.rules, next.seat, m)
	g.clock.moves++
	// Seat 1 always chooses last, so its move resolves what both have chosen.
	switch next {
	case slot{1, ReadPhase}:
		g.read(r, 0)
		g.read(r, 1)
	case slot{1, StandPhase}:
		g.settle()
	}
	return g, nil
}

// check returns an error unless the side whose turn it is can make the move.
func (t *table) check(mover *side, m Move) error {
	if err := m.validate(); err != nil {
		return fault.Cannot(ErrIllegal, "make that move", err)
	}
	var reason error
	switch phase := t.clock.next().phase; {
	case t.clock.round == 0:
		reason = errors.New("no game has been dealt")
	case phase == GameOver:
		reason = errors.New("the game is over")
	default:
		reason = mover.checkMove(&t.rules, phase, m)
	}
	if reason != nil {
		return fault.Cannot(ErrIllegal, m.String(), reason)
	}
	return nil
}

// Score returns 1 for the seat that won, -1 for the seat that lost, and 0 for a
// draw, a game that is not over or a spectator.
func (g Game) Score(seat int) float64 {
	if _, playing := g.Turn(); playing {
		return 0
	}
	return seats.Score(seat, seats.Leader(g.sides[0].resources, g.sides[1].resources))
}

// Equal reports whether g == other, for cmp.Diff.
func (g Game) Equal(other Game) bool { return g == other }

// String describes the game as a spectator sees it, so that a log leaks nothing.
func (g Game) String() string { return g.View(NoSeat).String() }

// Format prints [Game.String] for every verb, so that not even %#v shows a secret.
func (g Game) Format(f fmt.State, verb rune) { text.Format(f, verb, g.String()) }

// LogValue gives [Game.String] to package slog, which would otherwise log the whole save.
func (g Game) LogValue() slog.Value { return slog.StringValue(g.String()) }

// settle ends a round: it pays, discards, draws, and opens the next if there is one.
func (g *Game) settle() {
	first := firstDrawer(int(g.clock.round))
	g.last = battle{{bid: g.sides[0].bid, held: g.sides[0].resources}, {bid: g.sides[1].bid, held: g.sides[1].resources}}
	if !g.last.folded() {
		g.stock = g.last.reinforce(g.stock, first)
	}
	result := g.last.judge(&g.rules)
	for seat := range g.sides {
		s, f := &g.sides[seat], &g.last[seat]
		s.resources += int8(result.gain(seat))
		s.rattled = s.rattled || result.rattles && seat != result.winner
		s.play = play{}
		if g.last.folded() {
			s.buried += f.cards.pile()
			f.cards = army{}
		}
		g.shown += f.cards.pile() + f.joined.pile()
	}
	if !g.bankrupt() {
		drew := g.refill(first)
		g.last[0].drew, g.last[1].drew = drew[0], drew[1]
	}
	if !g.ends() {
		g.clock = clock{round: g.clock.round + 1}
	}
}

// refill deals one card to each seat in turn until both hands are full or the
// deck is empty (A15). It returns how many cards each seat drew.
func (g *Game) refill(first int) (drew [2]int8) {
	short := [2]int{handSize - g.sides[0].hand.size(), handSize - g.sides[1].hand.size()}
	for seat := first; short != [2]int{} && g.stock.Len() > 0; seat = 1 - seat {
		if short[seat] > 0 {
			var card Card
			card, g.stock, _ = g.stock.DrawOne() // the loop saw that there is one
			g.sides[seat].hand += one(card)
			short[seat]--
			drew[seat]++
		}
	}
	return drew
}

func (g *Game) bankrupt() bool { return g.sides[0].resources == 0 || g.sides[1].resources == 0 }

// ends reports whether a player is out of resources or cards, which ends the game (A16).
func (g *Game) ends() bool {
	return g.bankrupt() || g.sides[0].atRoundStart() == 0 || g.sides[1].atRoundStart() == 0
}

// atRoundStart returns the hand as it was before any card was put face down.
func (s *side) atRoundStart() pile { return s.hand + s.cards.pile() }
