package match_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
)

var randomPig = match.NewAgent(bot.Random[pigView]())

func TestAgentsMoveUntilAPersonMust(t *testing.T) {
	r, agents := dice.Unpredictable(), map[int]match.Agent{1: randomPig, 2: randomPig, 3: randomPig}
	m := testkit.Must(play(match.New(newPig(4, 6)), r, "d6").Advance(t.Context(), r, agents))
	testkit.Equal(t, m.Step(), 4)

	again := play(reload(testkit.Must(m.Undo(0, 4))), r, "d6")
	testkit.Equal(t, pigOf(testkit.Must(again.Advance(t.Context(), r, agents))), pigOf(m))

	agents[0] = randomPig
	testkit.Equal(t, testkit.Must(m.Advance(t.Context(), r, agents)).Frame(0, 0).ToMove, nil)
}

func TestThinkingDoesNotChangeTheDice(t *testing.T) {
	after := func(thoughts int) pig {
		agent := match.NewAgent(bot.Func("thinker", func(r bot.Rand, _ pigView) die {
			for range thoughts {
				r.IntN(6)
			}
			return "both"
		}))
		return pigOf(testkit.Must(match.New(newPig(2, 6)).Advance(t.Context(), dice.Seeded(1), map[int]match.Agent{0: agent, 1: agent})))
	}
	testkit.Equal(t, after(1), after(100))
}

// A diarist notes the number of moves in each view that it is shown.
type diarist struct{ seen *[]int }

func (d diarist) Observe(v pigView) { *d.seen = append(*d.seen, v.Known.Moves) }

func (diarist) Choose(context.Context, bot.Rand, pigView) (die, error) { return "d6", nil }

func TestAnAgentRemembersAcrossASaveAndAnUndo(t *testing.T) {
	m, want := match.New(newPig(2, 200)), []int{0}
	for len(want) <= 140 {
		m, want = play(m, dice.Unpredictable(), "d6"), append(want, len(want))
	}
	m = reload(testkit.Must(play(m, dice.Unpredictable(), "d6").Undo(0, 141)))
	var seen []int
	agent := bot.WithMemory("diarist", func(int) bot.Player[pigView, die] { return diarist{&seen} })
	testkit.Equal(t, testkit.Must(m.Choose(t.Context(), dice.Seeded(1), match.NewAgent(agent))), "d6")
	testkit.Equal(t, seen, want)
}

func TestAFailingAgentLosesNoMove(t *testing.T) {
	advance := func(ctx context.Context, second match.Agent) error {
		m, err := match.New(newPig(2, 6)).Advance(ctx, dice.Seeded(1), map[int]match.Agent{0: randomPig, 1: second})
		testkit.Equal(t, m.Step(), 1)
		return err
	}
	err := advance(t.Context(), match.NewAgent(bot.Pure("cheat", func(pigView) die { return "secret" })))
	testkit.Refused(t, err, match.ErrAgent, "cheat", "seat 1")
	testkit.Equal(t, errors.Is(err, errNoDie) && !strings.Contains(err.Error(), "secret"), true)
	testkit.Refused(t, advance(t.Context(), match.NewAgent(bot.Random[ashlock.View]())), match.ErrInvalid, "another game")
	testkit.Refused(t, advance(t.Context(), match.Agent{}), match.ErrInvalid, "NewAgent")

	ctx, cancel := context.WithCancel(t.Context())
	quitter := match.NewAgent(bot.Pure("quitter", func(pigView) die { cancel(); return "d6" }))
	m, err := match.New(newPig(2, 6)).Advance(ctx, dice.Seeded(1), map[int]match.Agent{0: quitter, 1: quitter})
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, m.Step(), 1)
}
