package main

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

// An oldHand is an agent who plays the best that package strategy has for a table.
type oldHand struct {
	plan   *strategy.QuickKlondikePlan // the last one solved
	points [2]int                      // each seat's, in that plan
}

func (*oldHand) Name() string { return "old hand" }

func (h *oldHand) Choose(_ context.Context, r gamble.Rand, v gamble.KlondikeView) (gamble.KlondikeMove, error) {
	if !v.Rules().Quick {
		return strategy.KlondikePlayer{}.Choose(r, v), nil
	}
	if points := [2]int{v.Staked(0) + v.Reserve(0), v.Staked(1) + v.Reserve(1)}; points != h.points {
		plan, err := strategy.QuickKlondike(v.Rules(), points[0], points[1])
		if err != nil {
			return 0, err
		}
		h.plan, h.points = plan, points
	}
	return h.plan.Choose(r, v), nil
}

func (h *oldHand) hint(v gamble.KlondikeView) (string, error) {
	chances, err := strategy.KlondikeChances(v)
	if err != nil {
		return "", err
	}
	advice, err := h.Choose(context.Background(), dice.Seeded(0), v)
	return fmt.Sprintf("Against unknown dice you %v. An old hand would %v.", chances, advice), err
}
