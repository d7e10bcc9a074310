package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// Play runs one game between agents, given in the order of their seats, and
// returns its last state and its record. Every seat needs an agent, except that a
// game for one takes one.
//
// The game uses dice.Seeded(seed), for start and then for every move. Each
// seat has a stream of its own, so an agent's thinking never changes the cards.
//
// Unless watch is nil it is called with the first state and after each move. To
// narrate, print the events of a view of that state.
//
// On an error, the state and the record are those of the game so far.
func Play[S State[S, V, M], V any, M comparable](
	ctx context.Context, start func(Rand) (S, error), seed uint64, watch func(S), agents ...Agent[V, M],
) (S, Record[M], error) {
	if err := checkTable(start, agents); err != nil {
		var none S
		return none, Record[M]{Seed: seed}, err
	}
	t := table[S, V, M]{start: start, watch: watch}
	end, err := t.play(ctx, seed, agents)
	return end, Record[M]{Seed: seed, Moves: t.moves}, err
}

func checkTable[S, V any, M comparable](start func(Rand) (S, error), agents []Agent[V, M]) error {
	if start == nil {
		return errNoStart()
	}
	if seat := slices.Index(agents, nil); seat >= 0 {
		return fault.New(ErrInvalid, "the agent for seat %d is nil", seat)
	}
	if len(agents) == 0 || len(agents) > seats.Max {
		return errAgentCount(len(agents))
	}
	return nil
}

func errAgentCount(n int) error {
	return fault.New(ErrInvalid,
		"the number of agents must be from 1 to 2, not %d, unless the game's state has a Seats method, which allows up to %d", n, seats.Max)
}

func errEmptySeat(seed uint64, seat int) error {
	hint := ""
	if seat >= 2 {
		hint = "; a game with more than two seats must say how many, by a Seats method on its state"
	}
	return fault.New(ErrInvalid, "%s has a turn for seat %d, which has no agent%s", gameName(seed), seat, hint)
}

func errNoStart() error { return fault.New(ErrInvalid, "the function that starts the game is nil") }

// seatKeys are XORed with a game's seed to give each seat a seed of its own. They
// are arbitrary (digits of pi), but changing them would change every seed's games.
var seatKeys = [seats.Max]uint64{
	0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89,
	0x452821e638d01377, 0xbe5466cf34e90c6c, 0xc0ac29b7c97c50dd, 0x3f84d5b5b5470917,
	0x9216d5d98979fb1b, 0xd1310ba698dfb5ac, 0x2ffd72dbd01adfb7, 0xb8e1afed6a267e96,
	0xba7c9045f12c7f99, 0x24a19947b3916cf7, 0x0801f2e2858efc16, 0x636920d871574e69,
}

// A table plays one game after another in the same memory.
type table[S State[S, V, M], V any, M comparable] struct {
	start   func(Rand) (S, error)
	watch   func(S)
	chance  dice.Generator
	streams [seats.Max]dice.Generator // each seat's own chance
	players [seats.Max]Player[V, M]   // nil for an agent without memory
	moves   []M
}

func (t *table[S, V, M]) deal(seed uint64) (S, error) {
	t.chance = *dice.Seeded(seed)
	s, err := t.start(&t.chance)
	if err != nil {
		return s, fault.Wrap(ErrInvalid, err, "cannot start the game of seed %d", seed)
	}
	t.show(s)
	return s, nil
}

func (t *table[S, V, M]) show(s S) {
	if t.watch != nil {
		t.watch(s)
	}
}

func (t *table[S, V, M]) play(ctx context.Context, seed uint64, agents []Agent[V, M]) (S, error) {
	t.moves = t.moves[:0]
	s, err := t.deal(seed)
	if err != nil {
		return s, err
	}
	if err := t.seatAgents(s, seed, agents); err != nil {
		return s, err
	}
	for {
		t.showPlayers(s, len(agents))
		seat, ok := s.Turn()
		if !ok {
			return s, nil
		}
		switch err := interrupt.Err(ctx); {
		case err != nil:
			return s, err
		case len(t.moves) == seats.MaxSteps:
			return s, fault.Wrap(ErrEndless, errEndless(), "seed %d", seed)
		case seat < 0 || seat >= len(agents):
			return s, errEmptySeat(seed, seat)
		}
		agent := agents[seat]
		move, err := t.choose(ctx, agent, seat, s.View(seat))
		if err != nil {
			if errors.Is(err, ctx.Err()) {
				return s, ctx.Err() // which is no fault of the agent's
			}
			return s, fault.Wrap(errCause, err, "agent %s failed %s", text.Quote(agent.Name()), t.place(seed, seat))
		}
		next, err := s.Apply(&t.chance, move)
		if err != nil {
			return s, fault.Wrap(ErrIllegal, err, "agent %s made the illegal move %s %s",
				text.Quote(agent.Name()), quote(move), t.place(seed, seat))
		}
		s, t.moves = next, append(t.moves, move)
		t.show(s)
	}
}

// seatAgents checks that the agents fill the seats of a new game, and gives each its
// stream of chance and, if it has memory, a new player.
func (t *table[S, V, M]) seatAgents(first S, seed uint64, agents []Agent[V, M]) error {
	switch n, err := seatCount(first); {
	case err != nil:
		return err
	case n == 2 && len(agents) > n:
		return errAgentCount(len(agents))
	case n > 2 && len(agents) != n:
		return fault.New(ErrInvalid, "the game has %d seats, so it takes %d agents, not %d", n, n, len(agents))
	}
	for seat, agent := range agents {
		t.streams[seat] = *dice.Seeded(seed ^ seatKeys[seat])
		t.players[seat] = nil
		if agent, ok := agent.(MemoryAgent[V, M]); ok {
			t.players[seat] = agent.NewPlayer(seat)
			if t.players[seat] == nil {
				return errNoPlayer(agent.Name())
			}
		}
	}
	return nil
}

// showPlayers shows its own view to each player in the first n seats.
func (t *table[S, V, M]) showPlayers(s S, n int) {
	for seat, player := range t.players[:n] {
		if player != nil {
			player.Observe(s.View(seat))
		}
	}
}

func (t *table[S, V, M]) choose(ctx context.Context, agent Agent[V, M], seat int, v V) (M, error) {
	if player := t.players[seat]; player != nil {
		return player.Choose(ctx, &t.streams[seat], v)
	}
	return agent.Choose(ctx, &t.streams[seat], v)
}

// place says where a game stands, in enough detail for Play to get there again.
func (t *table[S, V, M]) place(seed uint64, seat int) string {
	return fmt.Sprintf("in seat %d, at move %d of seed %d", seat, len(t.moves)+1, seed)
}

func quote[M comparable](move M) string { return text.Quote(fmt.Sprint(move)) }
