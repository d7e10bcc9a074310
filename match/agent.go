package match

import (
	"context"
	"errors"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/text"
)

// An Agent is a [bot.Agent] without its type parameters, so that one map can hold the agents of
// different games. Make one with [NewAgent].
type Agent struct {
	name   string
	choose func(ctx context.Context, r Rand, m Match, seat int) (move string, err error)
}

// NewAgent wraps an agent for a match. A [bot.MemoryAgent] gets a new player for each move, which
// is first shown the seat's views so far, so its memory survives a save and follows an undo.
func NewAgent[V any, M gameMove](agent bot.Agent[V, M]) Agent {
	if agent == nil {
		return Agent{}
	}
	return Agent{agent.Name(), func(ctx context.Context, r Rand, m Match, seat int) (string, error) {
		v, ok := View[V](m, seat)
		if !ok {
			return "", fault.New(ErrInvalid, "it plays another game, whose view is a %T", v)
		}
		choose := agent.Choose
		if agent, ok := agent.(bot.MemoryAgent[V, M]); ok {
			player := agent.NewPlayer(seat)
			if player == nil {
				return "", fault.New(ErrInvalid, "its new player is nil")
			}
			for _, g := range m.past() {
				player.Observe(g.view(seat).(V))
			}
			choose = player.Choose
		}
		move, err := choose(ctx, r, v)
		if err != nil {
			return "", err
		}
		return move.String(), nil
	}}
}

// Choose returns the move that an agent would make for the seat that is to move, and draws on r
// only for the agent's thinking. Use it for a hint, or to think without holding a lock: if the
// match has moved on by the time of [Match.Play], the move is refused as stale.
func (m Match) Choose(ctx context.Context, r Rand, agent Agent) (move string, err error) {
	seat, playing := m.Turn()
	switch {
	case m.now == nil:
		return "", errNotStarted
	case !playing:
		return "", ErrOver
	case agent.choose == nil:
		return "", fault.New(ErrInvalid, "there is no agent: make one with NewAgent")
	case r == nil:
		return "", fault.NoRand(ErrInvalid)
	}
	move, err = agent.choose(ctx, r, m, seat)
	if err != nil && !errors.Is(err, ctx.Err()) {
		return "", fault.Wrap(ErrAgent, err, "agent %s failed in seat %d", text.Quote(agent.name), seat)
	}
	return move, err
}

// Advance has the agents move for their seats, which are the map's keys, until the match is over or
// a seat without one is to move. On an error, the match has the moves that were made before it.
//
// An agent that needs chance has a generator that is seeded from r for each move. So however long
// it thinks the game draws the same, and after an undo it makes the same choice again.
func (m Match) Advance(ctx context.Context, r Rand, agents map[int]Agent) (Match, error) {
	for {
		seat, _ := m.Turn()
		agent, ok := agents[seat]
		if !ok || seat == Spectator {
			return m, nil
		}
		if r == nil {
			return m, fault.NoRand(ErrInvalid)
		}
		if err := interrupt.Err(ctx); err != nil {
			return m, err
		}
		if err := m.checkStep(m.Step()); err != nil {
			return m, err
		}
		t := &tape{source: r, spare: m.spare}
		move, err := m.Choose(ctx, &thinking{tape: t}, agent)
		if err != nil {
			return m, err
		}
		if m, err = m.play(t, seat, move); err != nil {
			return m, &illegalMoveError{agent.name, seat, err}
		}
	}
}

// thinking is an agent's chance for one move. It takes its seed from the tape when it is first
// used.
type thinking struct {
	tape      *tape
	generator *dice.Generator
}

// seedDie is a size of die that no game rolls, so the tape keeps seeds apart from the game's draws.
const seedDie = 2_147_483_629

func (t *thinking) IntN(n int) int {
	if t.generator == nil {
		t.generator = dice.Seeded(uint64(t.tape.IntN(seedDie))<<32 | uint64(t.tape.IntN(seedDie)))
	}
	return t.generator.IntN(n)
}

// An illegalMoveError leaves the move and the game's reason out of its text, since either might
// name the agent's cards. The reason is there to unwrap.
type illegalMoveError struct {
	agent  string
	seat   int
	reason error
}

func (e *illegalMoveError) Error() string {
	return fmt.Sprintf("match: agent %s chose an illegal move in seat %d", text.Quote(e.agent), e.seat)
}

func (e *illegalMoveError) Unwrap() error { return e.reason }

func (e *illegalMoveError) Is(target error) bool { return target == ErrAgent }
