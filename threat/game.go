package threat

import (
	"cmp"
	"fmt"
	"log/slog"
	"reflect"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

const (
	// RefereeSeat is the referee's seat in a [Game]. The heroes follow it, in the party's order.
	RefereeSeat = 0
	// NoSeat is a spectator, and whose turn it is once a Game is over.
	NoSeat = seats.None
)

// A Game is a whole Adventure played in turns: the encounters of a [Scenario] in order, whatever
// tasks the referee sets, and the end with its experience. It has the shape of a game, so packages
// match and bot take it as it is. It comes from [Scenario.Start].
//
// It is immutable, and saves as JSON at any point. It knows every hand, so show players a [View].
type Game struct {
	table Adventure
	plan  plan
	course
	task    Task    // zero unless one waits for its play
	contest Attack  // likewise
	events  []Event // of the last move
}

// A plan is what a Game keeps of its Scenario. It never changes.
type plan struct {
	length     Length
	foes       []Foe
	encounters []Encounter
	lineups    [][]Foe // the foes of each encounter, numbered where a name is repeated
}

// A course is how far a Game has come.
type course struct {
	begun   int    // the encounters that have begun
	joined  int    // the foes of the last of them that have come to the table (T49)
	round   int    // 0 between fights
	acting  int    // the number of whoever has the turn; 0 once it is used
	yetToGo uint64 // bit n is set if number n is still to have a turn in this round
	asking  bool   // the hero whose turn it is has asked the referee for a ruling
	extra   bool   // the last fight to begin is no encounter of the file
	lost    bool   // the last fight was not won, and its foes remain
	ending  ending
}

// A phase is what a Game waits for.
type phase string

const (
	between    phase = "between" // the referee's move, outside a fight
	acting     phase = "turn"
	defending  phase = "defence"
	attempting phase = "task"
	contesting phase = "contest"
	ruling     phase = "ruling" // the referee's answer to a hero who has asked
	over       phase = "over"
)

// Start begins a Game for the Scenario's party, with the referee to move. It shuffles as
// [Rules.Start] does.
func (s Scenario) Start(r Rand) (Game, error) {
	g, err := s.game()
	if err = cmp.Or(err, checkRand(r), g.plan.checkSize()); err != nil {
		return Game{}, fault.Cannot(ErrInvalid, "start the adventure", err)
	}
	g.table = g.table.shuffle(r)
	return g, nil
}

// Deal is [Scenario.Start] from decks that are already in order, as in [Rules.Deal]: the referee's,
// and then one for each hero.
func (s Scenario) Deal(referee deck.Deck[deck.Card], heroes ...deck.Deck[deck.Card]) (Game, error) {
	g, err := s.game()
	if err = cmp.Or(err, g.plan.checkSize()); err == nil {
		g.table, err = s.Rules.Deal(referee, heroes, g.table.everyHero()...)
	}
	if err != nil {
		return Game{}, fault.Cannot(ErrInvalid, "start the adventure", err)
	}
	return g, nil
}

// game returns the Scenario's Game, in which nobody has cards yet.
func (s Scenario) game() (Game, error) {
	p, err := s.plan()
	if err != nil {
		return Game{}, err
	}
	if len(s.Party) == 0 {
		return Game{}, fault.New(ErrInvalid, `it has no "party"`)
	}
	table, err := s.Rules.gather(s.Party)
	return Game{table: table, plan: p}, err
}

// plan returns what a Game keeps of the Scenario.
func (s Scenario) plan() (plan, error) {
	s, lineups, err := s.clean()
	return plan{s.Length, s.Foes, s.Encounters, lineups}, err
}

// Seats returns the number of seats: the referee's, and one for each hero.
func (g Game) Seats() int { return 1 + len(g.table.heroes) }

// FindSeat returns the seat of the hero with this name, or [RefereeSeat] for "referee". Case does
// not matter, and a part of a name will do if it fits only one hero.
func (g Game) FindSeat(name string) (int, error) { return g.table.findSeat(name) }

// Step returns the number of moves made.
func (g Game) Step() int { return g.table.step }

// Turn returns the seat to move. Once the Adventure has ended, ok is false.
func (g Game) Turn() (seat int, ok bool) { return g.turn() }

func (g *Game) turn() (seat int, ok bool) {
	switch number := g.asked(); {
	case g.phase() == over:
		return NoSeat, false
	case number <= len(g.table.heroes):
		return number, true // if nobody must play it is 0, the referee's
	}
	return RefereeSeat, true
}

func (g *Game) phase() phase {
	switch {
	case g.table.heroes == nil || g.table.downtime:
		return over
	case g.table.waiting.exists():
		return defending
	case g.task.By != "":
		return attempting
	case g.contest.By != "":
		return contesting
	case g.asking:
		return ruling
	case g.round > 0:
		return acting
	}
	return between
}

// asked returns the number of the hero or foe who must play, or 0 if nobody must.
func (g *Game) asked() int {
	if name := cmp.Or(g.table.waiting.attack.Target, g.task.By, g.contest.By); name != "" {
		return g.table.numberOf(name)
	}
	return either(g.asking, 0, g.acting)
}

// question returns what the seat to move is asked to play for. On a turn in a fight, that is an
// attack on the target with this number. It is the zero question if there is no such play.
func (g *Game) question(target int) (q question) {
	switch a := &g.table; g.phase() {
	case defending:
		q, _ = a.defenceQuestion(a.waiting.attack.Target)
	case attempting:
		q, _ = a.taskQuestion(g.task)
	case contesting:
		q, _ = a.attackQuestion(g.contest)
	case acting:
		q, _ = a.attackQuestion(g.usualAttack(target))
	}
	return q
}

// usualAttack returns the attack by whoever has the turn on the target with this number (T46).
func (g *Game) usualAttack(target int) Attack {
	return Attack{By: g.table.nameOf(g.acting), Target: g.table.nameOf(target)}
}

// Party returns the living heroes. Once the Adventure has ended they have its experience, and are
// ready to be the next [Scenario]'s Party. As JSON they are an adventure file's "party".
func (g Game) Party() []Hero { return g.table.Party() }

// Equal reports whether two games are in the same state.
func (g Game) Equal(other Game) bool { return reflect.DeepEqual(g, other) }

// String describes the table as a spectator sees it.
func (g Game) String() string { return g.View(NoSeat).String() }

// Format prints what String returns, whatever the verb.
func (g Game) Format(f fmt.State, verb rune) { text.Format(f, verb, g.String()) }

// LogValue logs what String returns.
func (g Game) LogValue() slog.Value { return slog.StringValue(g.String()) }
