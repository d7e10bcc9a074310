package expert

import (
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/skirmish"
)

const (
	skirmishPlayouts = 100
	skirmishMargin   = 1.5
	// fullTurns is how many turns at the end of a battle are played out in full.
	fullTurns = 2

	// What the cut-off counts, besides wounds.
	modelWorth     = 2   // in wounds, for still standing
	objectiveWorth = 0.1 // where a win is 1
)

// Skirmish returns an agent named "expert" that plays the skirmish, in any scenario.
// It finds its way round walls and fights by rules of thumb, unless playouts show
// another move to be clearly better. The zero budget is 100 playouts a move.
func Skirmish(budget bot.Budget) bot.Agent[skirmish.View, skirmish.Move] {
	return bot.PlayoutSearch(bot.PlayoutOptions[skirmish.Game, skirmish.View, skirmish.Move]{
		Name:   name,
		Budget: orPlayouts(budget, skirmishPlayouts),
		Policy: quickMove,
		Moves:  skirmishMoves,
		Cutoff: skirmishCutoff,
		Margin: skirmishMargin,
	})
}

// skirmishMoves puts first the move to beat, which may not be among those listed. Outside a combat
// it is that of the game's own opponent.
func skirmishMoves(r bot.Rand, v skirmish.View) []skirmish.Move {
	choose := skirmish.Opponent{}.Choose
	if _, fighting := v.Combat(); fighting {
		choose = quickMove
	}
	favourite := choose(r, v)
	others := slices.DeleteFunc(v.AppendMoves(nil), favourite.Equal)
	return slices.Insert(others, 0, favourite)
}

// skirmishCutoff stops at the end of the turn, unless the battle is nearly over. It
// scores a seat by its lead in strength, as a fraction of both sides', and in objectives.
func skirmishCutoff(from skirmish.View, g skirmish.Game) (score float64, stop bool) {
	seat := from.Seat()
	v := g.View(seat)
	if v.Round() == from.Round() || from.Round() > from.Rules().Turns-fullTurns {
		return 0, false
	}
	var strength [2]int
	for _, p := range v.Pieces() {
		if p.Wounds > 0 {
			strength[p.Seat] += p.Wounds + modelWorth
		}
	}
	score = float64(strength[seat]-strength[1-seat]) / float64(strength[0]+strength[1])
	objectives := v.Player(seat).Objectives - v.Player(1-seat).Objectives
	// The conversion forbids a fused multiply-add, which only some platforms would use.
	score += float64(objectiveWorth * float64(objectives))
	return min(max(score, -1), 1), true
}
