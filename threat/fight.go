package threat

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/text"
)

// maxRounds is when a fight that is going nowhere is given up (T47).
const maxRounds = 100

// A FightResult is what came of [Adventure.Fight]. It tells of no hidden card.
type FightResult struct {
	Won    bool    `json:"won"` // every foe is down
	Rounds int     `json:"rounds"`
	Events []Event `json:"events"`
}

// String tells the events in order, with a line for each play.
func (f FightResult) String() string {
	var lines []string
	first := 0 // of the events on the line
	for i, e := range f.Events {
		if i == len(f.Events)-1 || startsLine(e, f.Events[i+1]) {
			lines, first = append(lines, Result{Events: f.Events[first : i+1]}.String()), i+1
		}
	}
	return strings.Join(lines, "\n")
}

// startsLine reports whether an event begins another play, or ends the round.
func startsLine(previous, e Event) bool {
	if e.Kind == Attacked || e.Kind == Defended {
		joinedByTrick := previous.Kind == TrickUsed && previous.Target == ""
		return !joinedByTrick
	}
	return e.Kind == TrickUsed || e.Kind == RoundEnded
}

// Fight plays rounds against the foes at the table until they are all down, no hero
// is able, or 100 rounds have passed (T46, T47). One player chooses for every hero,
// and the other for every foe.
//
// Any reserves join in order, at the start of each round, as far as there is room
// among the [MaxFoes] that can stand at once (T49). They too must go down for the fight
// to be won. Those that never join are not in the Adventure that is returned.
//
// If a player chooses what is not allowed, Fight returns the Adventure as it was before
// the fight, with an error that matches [ErrIllegal]. Chance has been used by then.
func (a Adventure) Fight(r Rand, heroes, referee Player, reserves ...Foe) (Adventure, FightResult, error) {
	reserves, err := a.cleanReserves(reserves)
	if err != nil {
		return a, FightResult{}, fault.Cannot(ErrIllegal, "fight", err)
	}
	var events []Event
	f := fight{
		table: a, reserves: reserves, r: r, heroes: heroes, referee: referee,
		observe: func(e []Event) { events = append(events, e...) },
	}
	if err := f.play(context.Background()); err != nil {
		return a, FightResult{}, err
	}
	return f.table, FightResult{Won: f.won(), Rounds: f.rounds, Events: events}, nil
}

// cleanReserves returns valid copies of foes that could all join this table.
func (a Adventure) cleanReserves(given []Foe) ([]Foe, error) {
	reserves, err := cleanStanding(given)
	if err != nil {
		return nil, err
	}
	everyone := a.begin()
	everyone.meet(reserves)
	return reserves, everyone.next.checkNames()
}

// A fight is the host of one fight: it keeps the order of turns, and takes the steps
// that the players choose.
type fight struct {
	table           Adventure
	reserves        []Foe // those that have yet to join
	r               Rand
	heroes, referee Player
	observe         func([]Event) // is told the events of each step
	rounds          int
}

func (f *fight) play(ctx context.Context) error {
	err := cmp.Or(f.table.checkFree(), checkRand(f.r), checkPlayer(f.heroes), checkPlayer(f.referee))
	if err == nil && f.won() {
		err = fault.New(ErrIllegal, "no foe is standing: use Adventure.Meet")
	}
	if err != nil {
		return fault.Cannot(ErrIllegal, "fight", err)
	}
	for !f.won() && f.table.anyHeroAble() && f.rounds < maxRounds {
		f.rounds++
		f.callReserves()
		if err := f.playRound(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (f *fight) won() bool { return f.table.foesStanding() == 0 && len(f.reserves) == 0 }

// callReserves brings in as many of the reserves as there is room for (T49).
func (f *fight) callReserves() {
	n := min(len(f.reserves), MaxFoes-f.table.foesStanding())
	if n > 0 {
		c := f.table.begin()
		c.meet(f.reserves[:n])
		f.table, f.reserves = c.next, f.reserves[n:]
		f.observe(c.result.Events)
	}
}

func (a Adventure) anyHeroAble() bool {
	return slices.ContainsFunc(a.heroes, func(h hero) bool { return h.cards.condition() == Able })
}

func (a Adventure) foesStanding() int {
	standing := 0
	for i := range a.foes {
		if !a.foes[i].Down() {
			standing++
		}
	}
	return standing
}

// playRound draws one name after another, and gives each a turn if they can still act (T46).
func (f *fight) playRound(ctx context.Context) error {
	waiting := f.table.names(make([]string, 0, maxHeroes+MaxFoes))
	for len(waiting) > 0 && f.table.foesStanding() > 0 && f.table.anyHeroAble() {
		i := f.r.IntN(len(waiting))
		who, _ := f.table.find(waiting[i]) // nobody leaves the table during a fight
		waiting = slices.Delete(waiting, i, i+1)
		if !f.table.canAct(who) {
			continue
		}
		if err := cmp.Or(f.takeTurn(who), interrupt.Err(ctx)); err != nil {
			return err
		}
	}
	return f.keep(f.table.EndRound())
}

func (a Adventure) canAct(who actor) bool {
	if who.isFoe {
		return !a.foes[who.index].Down()
	}
	return a.heroes[who.index].cards.condition() == Able
}

// takeTurn carries out someone's action, and the defences that it calls for.
func (f *fight) takeTurn(who actor) error {
	if err := f.act(who, f.playerOf(who).Act(f.r, Turn{f.table, who})); err != nil {
		return f.blame(who, err)
	}
	for f.table.waiting.exists() {
		target, _ := f.table.find(f.table.waiting.attack.Target) // checked when the attack was made
		defence := f.playerOf(target).Defend(f.r, Turn{f.table, target})
		if err := f.keep(f.table.Defend(f.r, target.name, defence)); err != nil {
			return f.blame(target, err)
		}
	}
	return nil
}

func (f *fight) act(who actor, action Action) error {
	trick, err := who.trick(action.Play.Trick)
	switch {
	case err != nil:
		return err
	case action.Target == "" && len(action.Others) == 0 && action.Play == Play{}:
		return nil
	case trick.Name == "" || !trick.alone():
		return f.keep(f.table.Attack(f.r, who.attackOn(action.Target), action.Play, action.Others...))
	case len(action.Others) > 0:
		return fault.New(ErrIllegal, "%s has only one target", text.Quote(trick.Name))
	}
	return f.keep(f.table.UseTrick(f.r, who.name, action.Target, action.Play))
}

func (f *fight) playerOf(who actor) Player {
	if who.isFoe {
		return f.referee
	}
	return f.heroes
}

// blame names the player whose choice was refused.
func (f *fight) blame(who actor, err error) error {
	return fault.Wrap(ErrIllegal, err, "in round %d, the player %s chose badly for %s",
		f.rounds, text.Quote(f.playerOf(who).Name()), text.Quote(who.name))
}

// keep goes on from the Adventure that a step returns.
func (f *fight) keep(next Adventure, result Result, err error) error {
	f.table = next
	f.observe(result.Events)
	return err
}
