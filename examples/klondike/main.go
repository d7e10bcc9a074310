// Klondike has a rogue talk the party into a thieves' den. The doorkeeper stakes favours, and each
// point that the rogue wins lets one more of them in.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/match"
)

const help = `The better hand of dice wins the pot. Check passes, and bet stakes more.
Facing a bet, call to match it, raise to stake more still, or fold to give up the pot.`

// patience is the most rounds that the doorkeeper will play.
const patience = 5

var party = []string{"the rogue", "the cleric", "the warrior", "the mule"}

// A parley is all that lasts from round to round.
type parley struct {
	Round int          `json:"round"`
	Purse gamble.Purse `json:"purse"`
	Door  gamble.Foe   `json:"foe"`
}

func (p *parley) Validate() error {
	if p.Door.Favours > len(party) {
		return errors.New("the foe has more favours than the party has members")
	}
	return errors.Join(p.Purse.Validate(), p.Door.Validate())
}

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	var rules gamble.Klondike
	c.Flags.BoolVar(&rules.Quick, "quick", false, "play Quick Klondike, not Texas")
	t, err := table.Open(c, "klondike", "bid for the rogue yourself")
	if err != nil {
		return err
	}
	c.Printf("The foe keeps the door of a thieves' den, and will dice for it: a point lets one in.\n%v.\n", rules)

	p := &parley{Purse: gamble.Purse{Tactics: 4, HitPoints: 7, Offered: 2}, Door: gamble.Foe{Favours: len(party)}}
	seed := func() uint64 { return c.Seed*patience + uint64(p.Round-1) } // of the round in play
	deal := func(r *dice.Generator) (match.Match, error) {
		p.Round++
		*r = *dice.Seeded(seed())
		round, err := rules.Start(r, p.Purse.Points(), p.Door.Favours)
		return match.New(round), err
	}
	player := &oldHand{}
	return table.Play(t, table.Game[gamble.KlondikeView]{
		Start: deal,
		Load:  match.Load[gamble.KlondikeRound],
		Agent: func(int) match.Agent { return match.NewAgent(player) },
		Kept:  p,
		Next: func(r *dice.Generator, over match.Match) (next match.Match, more bool, err error) {
			round, _ := match.State[gamble.KlondikeRound](over)
			if more, err = p.settle(c, round); more {
				next, err = deal(r)
			}
			return next, more, err
		},
		Help: help, Hint: player.hint, Migrate: migrate(player, seed),
		Intro: func(gamble.KlondikeView) string { return fmt.Sprintf("Round %d. The rogue has %v.", p.Round, p.Purse) },
	})
}

// settle turns a round's winnings into favours, and reports whether both sides will play again.
func (p *parley) settle(c *demo.Console, round gamble.KlondikeRound) (more bool, err error) {
	outcome, err := round.Outcome()
	if err != nil {
		return false, err
	}
	var settlement gamble.Settlement
	terms := gamble.Terms{Technique: gamble.WinFavours}
	if p.Purse, p.Door, settlement, err = terms.Settle(nil, p.Purse, p.Door, outcome); err != nil {
		return false, err
	}
	c.Println(settlement)
	if p.Round < patience && p.Purse.Points() > 0 && p.Door.Favours > 0 {
		return true, nil
	}
	in := len(party) - p.Door.Favours
	c.Printf("\nInside: %s.\nOutside: %s.\nThe rogue has %v.\n", names(party[:in]), names(party[in:]), p.Purse)
	return false, nil
}

func names(some []string) string { return cmp.Or(strings.Join(some, ", "), "nobody") }
