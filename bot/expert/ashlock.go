package expert

import (
	"cmp"
	"context"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/gamble/ashlock"
)

const (
	ashlockPlayouts = 600
	// ashlockRounds is the length of a playout, counting the round under way.
	ashlockRounds = 2
	movesPerRound = 14 // every round has the same moves (A26)

	strongArmy   = 21  // the least value of three cards that thrifty play deploys
	leastAdded   = 4   // the least worth of a card that the search adds to an army
	ordinaryCard = 5   // a card is worth keeping for its value above this
	specialWorth = 6   // the value that an Ambush or Reinforcements stands for
	pointWorth   = 0.3 // in resources, of each point that is worth keeping
)

// Ashlock returns an agent named "expert" that plays Ashlock under any rules. It
// tries each army that it could deploy, and judges it by the resources and the good
// cards that it holds two rounds later. It does not bluff. The zero budget is 600
// playouts a move.
func Ashlock(budget bot.Budget) bot.Agent[ashlock.View, ashlock.Move] {
	return ashlockExpert{orPlayouts(budget, ashlockPlayouts)}
}

type ashlockExpert struct{ budget bot.Budget }

func (ashlockExpert) Name() string { return name }

// Choose imagines that its own seat will go on playing thriftily. It does not know the
// other's style, so it imagines that half of the time they lead their best card in any hand.
func (e ashlockExpert) Choose(ctx context.Context, r bot.Rand, own ashlock.View) (ashlock.Move, error) {
	return bot.PlayoutSearch(bot.PlayoutOptions[ashlock.Game, ashlock.View, ashlock.Move]{
		Budget: e.budget,
		Policy: func(r bot.Rand, v ashlock.View) ashlock.Move {
			if v.Seat() != own.Seat() && v.Phase() == ashlock.DeployPhase && r.IntN(2) == 0 {
				return ashlock.Honest{}.Choose(r, v)
			}
			return thrifty(r, v)
		},
		Cutoff: ashlockCutoff,
		Moves:  ashlockMoves,
		Pairs:  true, // an army is a Deploy and an Add
	}).Choose(ctx, r, own)
}

// thrifty plays as [ashlock.Honest] does, but with a weak hand it gives up the
// round cheaply, by deploying its worst card alone.
func thrifty(r bot.Rand, v ashlock.View) ashlock.Move {
	switch v.Phase() {
	case ashlock.DeployPhase:
		hand, value := v.Hand().Cards(), 0 // the best card is first
		for _, c := range hand[:min(3, len(hand))] {
			value += c.Value()
		}
		if value < strongArmy && v.Resources(v.Seat()) > 1 {
			return ashlock.Deploy(slices.MinFunc(hand, func(a, b ashlock.Card) int { return cmp.Compare(worth(a), worth(b)) }))
		}
	case ashlock.AddPhase:
		if best, _ := v.Hand().At(0); outranksDeployed(v, best) {
			return ashlock.Add()
		}
	}
	return ashlock.Honest{}.Choose(r, v)
}

// outranksDeployed reports whether a card has more value than the first that the seat deployed.
func outranksDeployed(v ashlock.View, c ashlock.Card) bool {
	first, _ := v.Deployment().At(0)
	return c.Value() > first.Value()
}

func worth(c ashlock.Card) int {
	if c == ashlock.AmbushCard || c == ashlock.ReinforcementsCard {
		return specialWorth
	}
	return c.Value()
}

// ashlockCutoff scores a seat by its lead in resources and good cards, as a fraction of all the
// resources.
func ashlockCutoff(from ashlock.View, g ashlock.Game) (score float64, stop bool) {
	if g.Step()/movesPerRound < from.Step()/movesPerRound+ashlockRounds {
		return 0, false
	}
	seat := from.Seat()
	own := g.View(seat)
	ours, theirs := own.Resources(seat), own.Resources(1-seat)
	points := pointsInHand(own) - pointsInHand(g.View(1-seat))
	// A resource that one seat gains the other loses, so it counts twice in the lead.
	// The conversion forbids a fused multiply-add, which only some platforms would use.
	lead := float64(ours-theirs) + float64(2*pointWorth*float64(points))
	return min(max(lead/float64(ours+theirs), -1), 1), true
}

func pointsInHand(v ashlock.View) (points int) {
	for c := range v.Hand().All() {
		points += max(worth(c)-ordinaryCard, 0)
	}
	return points
}

// ashlockMoves searches only deployments. The rest of a round is left to the
// truthful opponent, except that the expert stands whenever that costs nothing: a
// fold would hide the other seat's cards, and later samples would deal them again.
func ashlockMoves(r bot.Rand, v ashlock.View) []ashlock.Move {
	switch phase := v.Phase(); {
	case phase == ashlock.DeployPhase:
		return nil // all of them
	case phase == ashlock.AddPhase:
		moves := []ashlock.Move{thrifty(r, v)}
		for _, m := range v.AppendMoves(nil) {
			if m != moves[0] && worthAdding(v, m) {
				moves = append(moves, m)
			}
		}
		return moves
	case phase == ashlock.StandPhase && standsFreely(v):
		return []ashlock.Move{ashlock.Stand}
	}
	return []ashlock.Move{ashlock.Opponent{Truthful: true}.Choose(r, v)}
}

// worthAdding reports whether to search a move that adds cards. None may outrank the
// first, so that an army is not searched again for each order of its cards. None may
// be weak, so that the playouts go to the armies that could be best.
func worthAdding(v ashlock.View, m ashlock.Move) bool {
	return !slices.ContainsFunc(m.Cards().Cards(), func(c ashlock.Card) bool {
		return outranksDeployed(v, c) || worth(c) < leastAdded
	})
}

// standsFreely reports whether losing at the reveal would cost no more than folding:
// the seat told the truth, paid in full, and has no larger commitment to match.
func standsFreely(v ashlock.View) bool {
	seat, rules := v.Seat(), v.Rules()
	cost := v.Cost(v.Deployment().Cards()...)
	mustMatch := rules.MatchToStand && v.Commitment(1-seat) > v.Commitment(seat)
	return v.Claim(seat) == v.Truth() && v.Commitment(seat) >= cost && !mustMatch
}
