// Septimus narrates a whole fight, with morale, a cleric and a rogue, between two copies of the
// shipped opponent, or lets you play the first side.
//
//	go run ./examples/septimus -seed 1 -svg pictures
//	go run ./examples/septimus -play
//	go run ./examples/septimus -scenario my-fight.json -seats Ann,Ben
package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
)

const help = `In its turn a figure may move and take one action, in either order. The first side's figures are (1),
(2) and so on, and + marks where this one can go. Pick from the menu, or type a move, with figures by name or number:
  move 6,5          attack Grukk       evade        rally Odo       direct Odo fight       end
  parry             brace              agree        ignore (whether a player character follows its morale)
  boost             one more die on the figure's next roll, for a tactics point
  crush Grukk       spell Grukk        second wind  each for the action and a tactics point
  play 7C 7 7 8     a cleric's card; name a figure once for each point, or just once for all of them
  play 5S flee 7 8  play KH aspect friends          play JD summons
  backstab 7 blackjack 2        pickpocket 7 texas 1      pilfer 6 blackjack 1      quicksilver 7 quick 1 offer 2`

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	var pictures table.Pictures
	name := c.Flags.String("scenario", "lair", "lair, or a JSON `file`")
	c.Flags.StringVar(&pictures.Dir, "svg", "", "write a picture of each round, and of the end, into this `directory`")
	t, err := table.Open(c, "septimus", "play the first side yourself", "svg")
	if err != nil {
		return err
	}
	return table.Play(t, table.Game[septimus.View]{
		Start: func(r *dice.Generator) (match.Match, error) {
			scenario, err := load(*name)
			if err != nil {
				return match.Match{}, err
			}
			fight, err := septimus.Rules{}.Start(r, scenario)
			return match.New(fight), err
		},
		Load:  match.Load[septimus.Fight],
		Agent: func(int) match.Agent { return match.NewAgent(bot.Func("opponent", septimus.Opponent{}.Choose)) },
		Own:   firstSide,
		Help:  help, Intro: roster, Draw: draw, Migrate: migrate,
		Indent: map[string]string{septimus.RoundBegan.String(): "\n", septimus.FightEnded.String(): "\n"},
		Watch: func(m match.Match) error {
			v, _ := match.View[septimus.View](m, match.Spectator)
			if _, playing := m.Turn(); !playing {
				return pictures.Write("end.svg", v.SVG)
			}
			return pictures.Write(fmt.Sprintf("round-%d.svg", v.Round()), v.SVG)
		},
	})
}

func load(name string) (septimus.Scenario, error) {
	if strings.EqualFold(name, "lair") {
		return septimus.Lair(), nil
	}
	data, err := files.Read(name, 2)
	if err != nil {
		return septimus.Scenario{}, fmt.Errorf("-scenario is lair or a file: %w", err)
	}
	return septimus.ParseScenario(data)
}

// firstSide returns the seats of the first side, which has one more for each player that it names.
func firstSide(m match.Match) []int {
	v, _ := match.View[septimus.View](m, match.Spectator)
	seats := []int{0}
	for _, p := range v.Pieces() {
		if p.Side == 0 && !slices.Contains(seats, p.Seat) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

// roster lists every figure's numbers, which the view's text leaves out since they do not change.
func roster(v septimus.View) string {
	var list strings.Builder
	for _, p := range v.Pieces() {
		fmt.Fprintf(&list, "%3d %v\n", p.ID, p.Figure)
	}
	return list.String()
}

func draw(v septimus.View) string {
	if len(v.Reach(v.Actor())) > 0 {
		return fmt.Sprintf("%s\n%v\nTo move to a hex marked +, type its place, such as \"move 6,5\".", v.Map(), v)
	}
	return fmt.Sprintf("%s\n%v", v.Map(), v)
}
