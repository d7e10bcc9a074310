package bot

import (
	"context"
	"sync"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// An Agent plays a game whose views are V and moves M.
//
// A [Tournament] calls one agent from many goroutines, for many games at once.
// Its results repeat only if Choose depends on nothing but r and v. An agent that
// must remember earlier views is a [MemoryAgent].
type Agent[V any, M comparable] interface {
	// Name is what results and errors call the agent.
	Name() string
	// Choose returns a move for the seat whose view is v, on that seat's turn.
	Choose(ctx context.Context, r Rand, v V) (M, error)
}

// Func returns an agent that plays what choose returns.
func Func[V any, M comparable](name string, choose func(Rand, V) M) Agent[V, M] {
	return function[V, M]{name, choose}
}

// Pure is [Func] for a function that needs no chance.
func Pure[V any, M comparable](name string, choose func(V) M) Agent[V, M] {
	if choose == nil {
		return Func[V, M](name, nil)
	}
	return Func(name, func(_ Rand, v V) M { return choose(v) })
}

type function[V any, M comparable] struct {
	name   string
	choose func(Rand, V) M
}

func (f function[V, M]) Name() string { return f.name }

func (f function[V, M]) Choose(_ context.Context, r Rand, v V) (M, error) {
	if f.choose == nil {
		var none M
		return none, fault.New(ErrInvalid, "the function of agent %s is nil", text.Quote(f.name))
	}
	return f.choose(r, v), nil
}

// Random returns an agent named "random" that plays each listed move equally
// often. Give it the type of the view, and Go infers the rest:
//
//	bot.Random[gamble.KlondikeView]()
func Random[V View[S, M], S any, M comparable]() Agent[V, M] {
	return &random[V, S, M]{lists: sync.Pool{New: func() any { return new([]M) }}}
}

type random[V View[S, M], S any, M comparable] struct {
	lists sync.Pool // of *[]M
}

func (*random[V, S, M]) Name() string { return "random" }

func (a *random[V, S, M]) Choose(_ context.Context, r Rand, v V) (M, error) {
	list := a.lists.Get().(*[]M)
	defer a.lists.Put(list)
	*list = v.AppendMoves((*list)[:0])
	if err := checkChoice(r, len(*list)); err != nil {
		var none M
		return none, err
	}
	return (*list)[r.IntN(len(*list))], nil
}

// checkChoice says why an agent cannot choose among this number of moves, if it cannot.
func checkChoice(r Rand, moves int) error {
	switch {
	case r == nil:
		return fault.NoRand(ErrInvalid)
	case moves == 0:
		return fault.New(ErrIllegal, "cannot choose: this view lists no moves")
	}
	return nil
}
