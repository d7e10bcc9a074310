package threat

import (
	"cmp"
	"context"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A FightResult is what came of [Adventure.Fight]. It tells of no hidden card.
type FightResult struct {
	Won    bool    `json:"won"` // every foe is down
	Rounds int     `json:"rounds"`
	Events []Event `json:"events"`
}

// String tells the events in order, a line for each.
func (f FightResult) String() string { return strings.Join(text.Strings(f.Events), "\n") }

// Fight has two players play a whole fight against the foes at the table, in the turns of a [Game]
// (T46, T47). One chooses for every hero, and the other for the referee.
//
// Any reserves join in order, at the start of each round, as far as there is room among the
// [MaxFoes] that can stand at once (T49). Those that never join are not in the Adventure that is
// returned.
//
// If a player fails or chooses what is not allowed, Fight returns the Adventure as it was, with an
// error that matches [ErrIllegal]. Chance has been used by then. To seat people, use a Game.
func (a Adventure) Fight(r Rand, heroes, referee Player, reserves ...Foe) (Adventure, FightResult, error) {
	g, err := a.gameAgainst(reserves)
	if err = cmp.Or(a.checkFree(), checkPlayer(heroes), checkPlayer(referee), err); err != nil {
		return a, FightResult{}, refusal("fight", err)
	}
	var result FightResult
	if a.heroesAble() == 0 && !g.won() {
		return a, result, nil
	}
	run := autoplay{g, r, heroes, referee, func(events []Event) { result.Events = append(result.Events, events...) }}
	if err := run.fight(context.Background(), fightVerb); err != nil {
		return a, FightResult{}, err
	}
	end := result.Events[len(result.Events)-1]
	result.Won, result.Rounds = end.Success, end.Amount
	return run.game.table, result, nil
}

// gameAgainst returns a game at a copy of this table, which these foes wait to join.
func (a *Adventure) gameAgainst(reserves []Foe) (Game, error) {
	g := Game{table: a.clone()}
	reserves, err := cleanStanding(reserves)
	if err != nil || len(reserves) == 0 {
		return g, err
	}
	names := make([]string, len(reserves))
	for i, f := range reserves {
		names[i] = f.Name
	}
	g.plan, err = Scenario{Party: a.everyHero(), Foes: reserves, Encounters: []Encounter{{Foes: names}}}.plan()
	g.begun = 1
	return g, err
}

// An autoplay is a game that nobody else holds, in which players make the moves of each fight.
type autoplay struct {
	game            Game
	r               Rand
	heroes, referee Player
	observe         func([]Event) // is told the events of each move, and must not keep the slice
}

// fight makes the referee's move that starts a fight, and has the players go on to its end.
func (p *autoplay) fight(ctx context.Context, start verb) error {
	g := &p.game
	if err := g.apply(p.r, Move{verb: start}); err != nil {
		return err
	}
	p.observe(g.events)
	for moves := 0; g.round > 0; moves++ {
		if err := interrupt.Err(ctx); err != nil {
			return err
		}
		if moves == seats.MaxSteps {
			return fault.New(ErrIllegal, "the fight is not over after %d moves", moves)
		}
		player, round, who := p.heroes, g.round, g.table.nameOf(g.asked())
		if seat, _ := g.turn(); seat == RefereeSeat {
			player = p.referee
		}
		if err := p.move(ctx, player); err != nil {
			return fault.Wrap(ErrIllegal, err, "in round %d, the player %s chose badly for %s", round, text.Quote(player.Name()), text.Quote(who))
		}
		p.observe(g.events)
	}
	return nil
}

func (p *autoplay) move(ctx context.Context, player Player) error {
	g := &p.game
	if style, ok := player.(Style); ok {
		return g.apply(p.r, style.choose(g)) // which saves making a view
	}
	seat, _ := g.turn()
	m, err := player.Choose(ctx, p.r, g.View(seat))
	switch {
	case err != nil:
		return err
	case m.verb == endVerb:
		return fault.New(ErrIllegal, "it may not end the Adventure in a fight that the package plays")
	}
	return g.apply(p.r, m)
}
