package solve

import (
	"context"
	"reflect"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// An outcome is one of the states that a deal or a move can give.
type outcome[S any] struct {
	state  S
	chance float64
}

// A chanceCounter lists the outcomes of deals and moves, by package odds.
type chanceCounter[S bot.State[S, V, M], V any, M comparable] struct {
	keys      keyMaker[S]
	unordered bool // the game ignores the order of its dice
	maxStates int
	trial     trialRand
}

// A trialRand notes whether it has been drawn on.
type trialRand struct {
	dice.Generator
	drawn bool
}

func (r *trialRand) IntN(n int) int {
	r.drawn = true
	return r.Generator.IntN(n)
}

func newChanceCounter[S bot.State[S, V, M], V any, M comparable](maxStates int) *chanceCounter[S, V, M] {
	return &chanceCounter[S, V, M]{
		keys: newKeyMaker[S](), maxStates: maxStates, trial: trialRand{Generator: *dice.Seeded(1)},
		unordered: reflect.TypeFor[V]().Implements(reflect.TypeFor[unorderer[V]]()),
	}
}

// count returns the different states that a rule can give, with their chances. States
// may not be comparable, so it numbers them and has package odds count the numbers.
func (c *chanceCounter[S, V, M]) count(ctx context.Context, rule func(bot.Rand) (S, error)) ([]outcome[S], error) {
	var outcomes []outcome[S]
	var keys []key
	var moves []M
	states := 0 // the outcomes, and one for each of their moves
	numbers := map[key]int{}
	number := func(r bot.Rand) (int, error) {
		if c.unordered {
			r = odds.Unordered(r)
		}
		s, err := rule(r)
		if err != nil {
			return none, err
		}
		k, exact := c.keys.key(s)
		if n, ok := numbers[k]; ok && exact {
			return n, nil
		}
		moves = movesOf(moves[:0], s)
		states += 1 + len(moves)
		if states > c.maxStates {
			return none, fault.New(ErrTooBig, "the first %d of them already lead to more than the budget of %d states; "+
				"sort each hand and keep no shuffled deck, so that more of them are equal, or raise Options.MaxStates", len(outcomes)+1, c.maxStates)
		}
		numbers[k] = len(outcomes)
		outcomes, keys = append(outcomes, outcome[S]{state: s}), append(keys, k)
		return len(outcomes) - 1, nil
	}
	dist, err := odds.Of(counting.Unchecked(ctx), number) // checkRepeats does the checking
	if err != nil {
		return nil, err
	}
	if dist.Remainder().Sign() != 0 {
		return nil, fault.New(ErrInvalid, "its draws can go on for ever")
	}
	counted := make([]outcome[S], 0, dist.Len())
	for n, chance := range dist.All() {
		if now, _ := c.keys.key(outcomes[n].state); now != keys[n] {
			return nil, errShared("state")
		}
		outcomes[n].chance, _ = chance.Float64()
		counted = append(counted, outcomes[n])
	}
	return counted, nil
}

// movesOf appends a state's moves, unless the game is over.
func movesOf[S bot.State[S, V, M], V any, M comparable](dst []M, s S) []M {
	if _, ok := s.Turn(); !ok {
		return dst
	}
	return s.AppendMoves(dst)
}

func errShared(what string) error {
	return fault.New(ErrInvalid, "an old %s has changed, so the game writes to a slice or map that it shares: "+
		"copy it before changing it or appending to it", what)
}
