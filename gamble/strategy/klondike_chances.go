package strategy

import (
	"fmt"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/fault"
)

// Chances counts the equally likely ways that the unseen dice can fall, by how
// the hands then compare. The exact chance to win is Win over [Chances.Rolls].
type Chances struct {
	Win  int `json:"win"`
	Tie  int `json:"tie"`
	Lose int `json:"lose"`
}

// KlondikeChances returns a seat's exact chances if all the dice are rolled and
// the hands shown, in either game and at any stage. A spectator gets the rogue's.
// It goes by the dice alone, and reads nothing into the bidding or a fold.
func KlondikeChances(v gamble.KlondikeView) (Chances, error) {
	if v.Pot() == 0 {
		return Chances{}, fault.New(ErrInvalid, "there are no chances: no round of Klondike has started")
	}
	seat := v.Seat()
	if seat == gamble.NoSeat {
		seat = gamble.RogueSeat
	}
	table, shared := handTableFor(v.Rules()), v.Shared()
	mine, theirs := table.holdings(v.Dice(seat)), table.holdings(v.Dice(1-seat))
	var c Chances
	out := diceSetOf(shared)
	for _, rest := range combinations()[v.Rules().SharedDice()-len(shared)] {
		hands := table.hands[out+rest.dice]
		for _, my := range mine {
			var ways [3]int // by the result of Compare
			for _, their := range theirs {
				ways[1+hands[my.index].Compare(hands[their.index])] += their.rolls
			}
			rolls := rest.rolls * my.rolls
			c.Lose += rolls * ways[0]
			c.Tie += rolls * ways[1]
			c.Win += rolls * ways[2]
		}
	}
	return c, nil
}

// Rolls returns the number of ways in all.
func (c Chances) Rolls() int { return c.Win + c.Tie + c.Lose }

// Share returns the part of the pot that the seat can expect, from 0 to 1: the
// chance to win, and half the chance to tie.
func (c Chances) Share() float64 { return c.part(2*c.Win+c.Tie) / 2 }

// String returns text such as "win 76.1%, tie 3.4%, lose 20.5%". Only what is
// certain or impossible reads as 100% or 0%.
func (c Chances) String() string {
	return fmt.Sprintf("win %s, tie %s, lose %s", c.percent(c.Win), c.percent(c.Tie), c.percent(c.Lose))
}

func (c Chances) part(ways int) float64 {
	if c.Rolls() == 0 {
		return 0
	}
	return float64(ways) / float64(c.Rolls())
}

func (c Chances) percent(ways int) string {
	switch s := fmt.Sprintf("%.1f%%", 100*c.part(ways)); {
	case ways == 0:
		return "0%"
	case ways == c.Rolls():
		return "100%"
	case s == "0.0%":
		return "under 0.1%"
	case s == "100.0%":
		return "over 99.9%"
	default:
		return s
	}
}
