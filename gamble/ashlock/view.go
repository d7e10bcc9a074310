package ashlock

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/seats"
)

// A View is all that one seat knows of a game. It holds nothing else, so no method
// of it can leak. It is an immutable value that compares with ==. The zero View is
// of a game that was never dealt.
//
// Methods that take a seat return zero for any number but 0 and 1. A spectator's
// view has no cards, reads or modifiers of its own.
type View struct {
	own side // zero for a spectator
	table
	sides    [2]publicSide
	deckSize int8
	seated   bool // false for a spectator
	seat     int8
}

// A publicSide is what a view shows of a side: numbers of cards, but never the cards.
type publicSide struct {
	resources, inHand, deployed, buried int8
	claim                               Mix
	committed                           int8
}

// View returns what a seat knows. For any number but 0 and 1 it is a spectator's.
func (g Game) View(seat int) View {
	if g.clock.round == 0 {
		return View{}
	}
	v := View{table: g.table, deckSize: int8(g.stock.Len())}
	if seats.Valid(seat) {
		v.own, v.seat, v.seated = g.sides[seat], int8(seat), true
	}
	// The other seat's choices stay hidden until both seats have made them.
	bothDeployed, bothClaimed := g.clock.bothPlayed(AddPhase), g.clock.bothPlayed(CommitPhase)
	for i := range g.sides {
		s, public := &g.sides[i], &v.sides[i]
		public.resources, public.buried = s.resources, int8(s.buried.size())
		if i == seat || bothDeployed {
			public.deployed = int8(s.cards.size())
		}
		public.inHand = int8(s.atRoundStart().size()) - public.deployed
		if i == seat || bothClaimed {
			public.claim, public.committed = s.claim, s.committed
		}
	}
	return v
}

// Seat returns whose view this is: 0, 1, or [NoSeat] for a spectator.
func (v View) Seat() int {
	if !v.seated {
		return NoSeat
	}
	return int(v.seat)
}

// Turn returns the seat that moves next; ok is false once the game is over.
func (v View) Turn() (seat int, ok bool) { return v.clock.turn() }

// Step returns the number of moves made, as [Game.Step] does.
func (v View) Step() int { return v.clock.step() }

// AppendMoves appends the legal moves if it is this seat's turn, and else none.
func (v View) AppendMoves(dst []Move) []Move { return v.own.appendMoves(dst, &v.rules, v.task()) }

// task returns the phase if it is this seat's turn, and else 0.
func (v *View) task() Phase {
	if next := v.clock.next(); v.seated && next.seat == int(v.seat) {
		return next.phase
	}
	return 0
}

// Rules returns the rules of the game. Both players' skills are public.
func (v View) Rules() Rules { return v.rules }

// Round returns the number of the round, from 1; once the game is over, of the last.
func (v View) Round() int { return int(v.clock.round) }

// Phase returns the kind of move that the game waits for.
func (v View) Phase() Phase { return v.clock.next().phase }

// DeckSize returns the number of cards left to draw.
func (v View) DeckSize() int { return int(v.deckSize) }

func (v *View) side(seat int) publicSide {
	if !seats.Valid(seat) {
		return publicSide{}
	}
	return v.sides[seat]
}

// Resources returns what a seat holds, with what it has committed in this round.
func (v View) Resources(seat int) int { return int(v.side(seat).resources) }

// HandSize returns the number of cards in a seat's hand. Another seat's includes
// its face-down cards until both have deployed.
func (v View) HandSize(seat int) int { return int(v.side(seat).inHand) }

// DeploymentSize returns the number of cards that a seat has face down. Another
// seat's is 0 until both have deployed.
func (v View) DeploymentSize(seat int) int { return int(v.side(seat).deployed) }

// Claim returns a seat's claim. Another seat's is empty until both have committed.
func (v View) Claim(seat int) Mix { return v.side(seat).claim }

// Commitment returns what a seat has committed. Another seat's is 0 until both have.
func (v View) Commitment(seat int) int { return int(v.side(seat).committed) }

// Hand returns this seat's hand, best card first.
func (v View) Hand() deck.Deck[Card] { return v.own.hand.deck() }

// Deployment returns this seat's face-down cards.
func (v View) Deployment() deck.Deck[Card] { return v.own.cards.deck() }

// Truth returns the one claim of this seat's deployment that is not a bluff.
func (v View) Truth() Mix { return v.own.cards.truth() }

// Unseen returns the cards that this seat has never held or been shown, best
// first. They are in the deck, with another player, or discarded after a fold.
func (v View) Unseen() deck.Deck[Card] { return v.unseen().deck() }

func (v *View) unseen() pile { return v.own.unseen(v.shown) }

// Reading returns what this seat's read told it in this round: a hint, the type
// of one card, or neither. Either may be wrong.
func (v View) Reading() (hint Hint, named Type) { return v.own.reading.hint, v.own.reading.named }

// Misread reports whether the other player misread this seat in this round.
func (v View) Misread() bool { return v.own.misread }

// Rattled reports whether this seat has -1 on its next check (A14).
func (v View) Rattled() bool { return v.own.rattled }

// Inspired reports whether this seat has +1 on its next Deception or Perception
// check (A21).
func (v View) Inspired() bool { return v.own.inspired }

// Equal reports whether v == other, for cmp.Diff.
func (v View) Equal(other View) bool { return v == other }
