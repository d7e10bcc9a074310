package solve

import (
	"context"
	"slices"
	"sync"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
)

// Agent returns an agent named "solved" that plays the plan from either seat. It is
// a [bot.MemoryAgent], and safe to share.
//
// Outside package bot's games, either get a player from its NewPlayer, or call its own
// Choose. That has no memory, so it returns an error if the view could follow more than
// one history. Either returns an error for a view that the solved game cannot reach.
func (p *Plan[V, M]) Agent() bot.Agent[V, M] {
	return &planAgent[V, M]{plan: p, index: sync.OnceValue(p.indexViews)}
}

type planAgent[V any, M comparable] struct {
	plan  *Plan[V, M]
	index func() viewIndex[V]
}

func (*planAgent[V, M]) Name() string { return "solved" }

func (a *planAgent[V, M]) NewPlayer(seat int) bot.Player[V, M] {
	return &player[V, M]{plan: a.plan, seat: seat, at: outset, lost: a.plan.empty() || !seats.Valid(seat)}
}

func (a *planAgent[V, M]) Choose(_ context.Context, r bot.Rand, v V) (move M, err error) {
	index := a.index()
	found := index.views.find(outset, v)
	switch {
	case found == none:
		return move, errNotCovered()
	case len(index.infosets[found]) > 1:
		return move, fault.New(ErrInvalid, "the plan's move depends on what came before this view, so it needs memory: "+
			"play it with package bot, or through the NewPlayer method of a bot.MemoryAgent")
	}
	at := index.infosets[found][0]
	move, _, err = a.plan.choose(r, v, at.seat, at.set)
	return move, err
}

// choose picks a move at the information set whose view is v, and also returns its index.
func (p *Plan[V, M]) choose(r bot.Rand, v V, seat, set int) (move M, index int, err error) {
	moves := p.tree.choices[seat][set].moves
	if view, ok := any(v).(interface{ AppendMoves(dst []M) []M }); ok && !slices.Equal(view.AppendMoves(nil), moves) {
		return move, none, errNotCovered()
	}
	if index, err = pick(r, p.chances(seat, set)); err != nil {
		return move, none, err
	}
	return moves[index], index, nil
}

// A viewIndex finds information sets by their last view alone.
type viewIndex[V any] struct {
	views    *historyTree[V] // in which every view follows the outset
	infosets map[int][]seatInfoset
}

type seatInfoset struct{ seat, set int }

func (p *Plan[V, M]) indexViews() viewIndex[V] {
	index := viewIndex[V]{newHistoryTree[V](), map[int][]seatInfoset{}}
	if p.empty() {
		return index
	}
	for seat, choices := range p.tree.choices {
		for set, c := range choices {
			var h int
			if last := p.tree.histories[seat].all[c.history]; last.digest != "" {
				h = index.views.addDigest(outset, last.digest)
			} else {
				h = index.views.add(outset, last.view)
			}
			index.infosets[h] = append(index.infosets[h], seatInfoset{seat, set})
		}
	}
	return index
}

// A player follows one seat's history through the plan's tree.
type player[V any, M comparable] struct {
	plan *Plan[V, M]
	seat int
	at   place
	lost bool // the game has left the tree, as it does at its end
}

func (p *player[V, M]) Observe(v V) {
	if !p.lost {
		p.at = place{p.plan.tree.histories[p.seat].find(p.at, v), none}
		p.lost = p.at.history == none
	}
}

func (p *player[V, M]) Choose(_ context.Context, r bot.Rand, v V) (move M, err error) {
	if p.lost || p.at == outset {
		return move, errNotCovered()
	}
	set := p.plan.tree.histories[p.seat].all[p.at.history].infoset
	if set == none {
		return move, errNotCovered()
	}
	move, p.at.move, err = p.plan.choose(r, v, p.seat, set)
	return move, err
}

func errNotCovered() error {
	return fault.New(ErrInvalid, "the plan has no move here: it is not this seat's turn, "+
		"or this is not the game that was solved, or a view was missed")
}
