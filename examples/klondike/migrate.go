package main

import (
	"context"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/match"
)

// A foeV1 is the foe of a version 1 save, who thought with a generator of its own in each round.
type foeV1 struct {
	*oldHand
	roundSeed func() uint64
	thinking  map[uint64]*dice.Generator // by the round's seed
}

func (f foeV1) Choose(ctx context.Context, _ gamble.Rand, v gamble.KlondikeView) (gamble.KlondikeMove, error) {
	const seatKey = 0x13198a2e03707344 // bot.Play's, for seat 1
	seed := f.roundSeed()
	if f.thinking[seed] == nil {
		f.thinking[seed] = dice.Seeded(seed ^ seatKey)
	}
	return f.oldHand.Choose(ctx, f.thinking[seed], v)
}

func migrate(player *oldHand, roundSeed func() uint64) func(*table.Game[gamble.KlondikeView], table.Replay) error {
	return func(g *table.Game[gamble.KlondikeView], _ table.Replay) error {
		foe := match.NewAgent(foeV1{player, roundSeed, map[uint64]*dice.Generator{}})
		g.Agent = func(int) match.Agent { return foe }
		return nil
	}
}
