// Blackjack has a rogue backstab an ogre, a round of cards for each blow, from one running shoe.
// The best plan plays, or you do with -play.
package main

import (
	"errors"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/match"
)

const help = `Beat the dealer's total without passing 21. Hit takes a card, and stand takes no more.
Double stakes as much again on one last card. Split plays a pair as two hands.`

// patience is the most rounds before the ogre turns round.
const patience = 6

// An ambush is all that lasts from round to round.
type ambush struct {
	Round int            `json:"round"`
	Purse gamble.Purse   `json:"purse"`
	Ogre  gamble.Foe     `json:"foe"`
	Dice  dice.Generator `json:"dice"` // seeds each round, and rolls for half points
}

func (a *ambush) Validate() error { return errors.Join(a.Purse.Validate(), a.Ogre.Validate()) }

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	var rules gamble.Blackjack
	c.Flags.IntVar(&rules.Decks, "decks", 1, "the `number` of decks in the shoe")
	ante := c.Flags.Int("ante", 2, "the `points` to stake on each round")
	pair := c.Flags.Int("pair", 0, "the `points` to stake on being dealt a pair")
	chart := c.Flags.Bool("chart", false, "print the plan's chart first")
	t, err := table.Open(c, "blackjack", "play the rogue's hands yourself", "chart")
	if err != nil {
		return err
	}
	plan, err := strategy.Blackjack(rules)
	if err != nil {
		return err
	}
	if *chart {
		c.Println(plan.Chart())
	} else {
		c.Printf("The table: %v.\n", plan)
	}

	a := &ambush{Purse: gamble.Purse{Tactics: 6, HitPoints: 7, Offered: 2}, Ogre: gamble.Foe{HitPoints: 7}, Dice: *dice.Seeded(c.Seed)}
	deal := func(r *dice.Generator, from func(gamble.Rand, gamble.Bet) (gamble.BlackjackRound, error)) (match.Match, error) {
		bet, err := a.Purse.Bet(*ante, *pair)
		if err != nil {
			return match.Match{}, err
		}
		a.Round++
		*r = *dice.Seeded(a.Dice.Uint64())
		round, err := from(r, bet)
		return match.New(round), err
	}
	return table.Play(t, table.Game[gamble.BlackjackView]{
		Start: func(r *dice.Generator) (match.Match, error) { return deal(r, rules.Start) },
		Load:  match.Load[gamble.BlackjackRound],
		Agent: func(int) match.Agent { return match.NewAgent(bot.Pure("plan", plan.Choose)) },
		Kept:  a,
		Next: func(r *dice.Generator, over match.Match) (next match.Match, more bool, err error) {
			round, _ := match.State[gamble.BlackjackRound](over)
			if more, err = a.settle(c, round, *ante+*pair); more {
				next, err = deal(r, round.Next) // on from the same shoe
			}
			return next, more, err
		},
		Help: help,
		Intro: func(gamble.BlackjackView) string {
			return fmt.Sprintf("Round %d. The rogue has %v. Ogre's hit points: %d.", a.Round, a.Purse, a.Ogre.HitPoints)
		},
		Hint: func(v gamble.BlackjackView) (string, error) {
			hint, err := plan.Hint(v)
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Best is to %v. Mean winnings, in antes: %v.", hint[0].Move, hint), nil
		},
	})
}

// settle turns a round's winnings into wounds, and reports whether the rogue can stake again.
func (a *ambush) settle(c *demo.Console, round gamble.BlackjackRound, stake int) (more bool, err error) {
	outcome, err := round.Outcome()
	if err != nil {
		return false, err
	}
	var settlement gamble.Settlement
	terms := gamble.Terms{Technique: gamble.Backstab}
	if a.Purse, a.Ogre, settlement, err = terms.Settle(&a.Dice, a.Purse, a.Ogre, outcome); err != nil {
		return false, err
	}
	c.Println(settlement)
	switch {
	case a.Ogre.HitPoints == 0:
		c.Printf("\nThe ogre falls. The rogue has %v.\n", a.Purse)
	case a.Round >= patience || a.Purse.Points() < stake:
		c.Printf("\nThe ogre turns round, and the rogue runs, with %v.\n", a.Purse)
	default:
		return true, nil
	}
	return false, nil
}
