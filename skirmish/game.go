package skirmish

import (
	"cmp"
	"fmt"
	"iter"
	"log/slog"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A Game is a battle, with all its secrets; players get a [View]. It is immutable.
// Seat 0 has the scenario's first force. The zero Game is over, and has no table.
type Game struct {
	field   *field
	figures []figure            // by ID, from 0
	holders [maxObjectives]int8 // the seat that holds each objective, or NoSeat
	players [2]playerState
	stock   deck.Deck[deck.Tarot]
	played  deck.Deck[deck.Tarot] // the discards, oldest first; a card is among them once it is face up
	progress
	events []Event
}

// progress is where a battle has got to.
type progress struct {
	step, turn int
	phase      Phase
	seat       int     // the active player
	active     ModelID // zero between activations
	actions    int     // that the active model has left
	combat     Combat  // zero unless one is under way
}

// A figure is the part of a model that changes.
type figure struct {
	base   Base
	wounds int
	ready  bool // it has yet to be activated in this turn
}

func (g *Game) has(id ModelID) bool       { return 1 <= id && int(id) <= len(g.figures) }
func (g *Game) figure(id ModelID) *figure { return &g.figures[id-1] }
func (g *Game) model(id ModelID) *Model   { return &g.field.models[id-1] }

// standing yields a seat's models that have not been removed.
func (g *Game) standing(seat int) iter.Seq2[ModelID, *figure] {
	return func(yield func(ModelID, *figure) bool) {
		first, last := g.field.force(seat)
		for id := first; id <= last; id++ {
			if f := g.figure(id); f.wounds > 0 && !yield(id, f) {
				return
			}
		}
	}
}

// Turn returns the seat that is to move. Once the battle is over, it returns [NoSeat] and false.
func (g Game) Turn() (seat int, ok bool) { return g.phase.turn(g.seat) }

// Step returns the number of moves made.
func (g Game) Step() int { return g.step }

// AppendMoves appends at most 25 legal moves, in a fixed order. Of the places to move to it lists
// a useful few: the next stop on the way to objectives and foes, high ground, cover, and a retreat.
// In a big battle it also lists only the first models to activate or fight, and the nearest targets
// and objectives. [Game.Apply] takes any legal move.
func (g Game) AppendMoves(dst []Move) []Move {
	limit := len(dst) + maxMoves
	switch g.phase {
	case Over:
	case Activating:
		for id, f := range g.standing(g.seat) {
			if f.ready && len(dst) < limit {
				dst = append(dst, Activate(id))
			}
		}
	case Engaging:
		for id := range g.foesInContact(g.active, g.figure(g.active).base) {
			if len(dst) < limit {
				dst = append(dst, Fight(id))
			}
		}
	case Acting:
		dst = g.appendActions(dst, byRoute)
	default:
		b := g.bout()
		dst = b.appendMoves(dst)
	}
	return dst
}

// Apply makes a move for the seat whose turn it is, and then any that leave no
// choice (S29). On an error it returns g, and has not used r. The error matches
// [ErrIllegal] if the move is at fault, and says what stopped it and by how much.
func (g Game) Apply(r Rand, m Move) (Game, error) {
	if err := cmp.Or(g.check(m), checkRand(r)); err != nil {
		return g, err
	}
	g.step++
	g.figures, g.events = slices.Clone(g.figures), nil
	switch m.kind {
	case ActivateMove:
		g.activate(r, m.Model())
	case TravelMove:
		g.travel(r, m.to)
	case ShootMove:
		g.actions--
		g.attack(r, m.Model(), true)
	case ClaimMove:
		g.claim(r, m.Objective())
	case EndMove:
		g.log(Event{Kind: Rested, Model: g.active})
		g.endActivation(r)
	case FightMove:
		g.attack(r, m.Model(), false)
	default:
		g.applyInCombat(r, m)
	}
	fillNames(g.events, g.named)
	return g, nil
}

// Score returns +1 for the winner and -1 for the loser. It is 0 for a draw, for
// any other seat, and until the battle is over.
func (g Game) Score(seat int) float64 {
	result, _ := g.result()
	return seats.Score(seat, result.Winner)
}

// String returns what a spectator sees.
func (g Game) String() string { return g.View(NoSeat).String() }

// Format prints what a spectator sees under every verb, so that no secret shows.
func (g Game) Format(f fmt.State, verb rune) { text.Format(f, verb, g.String()) }

// LogValue logs what a spectator sees, so that no secret shows.
func (g Game) LogValue() slog.Value { return slog.StringValue(g.String()) }

// Equal reports whether two battles are in the same state, hidden cards included.
func (g Game) Equal(other Game) bool {
	if g.field == nil || other.field == nil {
		return g.field == other.field
	}
	return g.progress == other.progress && g.players == other.players && g.holders == other.holders &&
		g.stock == other.stock && g.played == other.played &&
		slices.Equal(g.figures, other.figures) && slices.Equal(g.events, other.events) &&
		g.field.rules == other.field.rules && g.field.scenario.equal(other.field.scenario)
}

func (g *Game) log(e Event) { g.events = append(g.events, e) }

// named returns an event with the seat, names and result that follow from its IDs.
func (g *Game) named(e Event) Event {
	e.Name, e.TargetName, e.Result = "", "", Result{}
	switch {
	case e.Kind == BattleEnded:
		e.Result, _ = g.result()
		e.Seat, e.Name = e.Result.Winner, e.Result.Name
	case g.has(e.Model):
		e.Seat, e.Name = g.field.seatOf(e.Model), g.model(e.Model).Name
	case e.Model == 0 && seats.Valid(e.Seat):
		e.Name = g.field.scenario.Forces[e.Seat].Name
	}
	if g.has(e.Target) {
		e.TargetName = g.model(e.Target).Name
	} else if g.hasObjective(e.Objective) {
		e.TargetName = g.objectiveName(e.Objective)
	}
	return e
}

func (g *Game) hasObjective(id ObjectiveID) bool { return 1 <= id && int(id) <= len(g.field.goals) }

func (g *Game) objectiveName(id ObjectiveID) string { return g.field.scenario.Objectives[id-1].Name }
