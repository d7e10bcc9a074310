package solve

import (
	"fmt"
	"iter"
	"slices"
)

// A Plan is a way to play both seats of a game, from [Game]. It never changes, and
// goroutines can share it. A nil or zero Plan covers no game.
//
// A Plan saves and loads as JSON, if its moves do. The save has a digest of each view and not the
// view itself, so a loaded plan plays as before, but its decisions have zero views. At a view or a
// list of moves that the solved game lacks, its agent returns an error. It cannot see a change in
// the scores or the odds alone; [Exploitability] can.
type Plan[V any, M comparable] struct {
	tree           *tree[V, M]
	strategy       [2][]float64
	value          float64
	exploitability float64
}

func (p *Plan[V, M]) empty() bool { return p == nil || p.tree == nil }

// Infosets returns the number of information sets of both seats, which are the
// decisions that [Plan.Decisions] yields.
func (p *Plan[V, M]) Infosets() int {
	if p.empty() {
		return 0
	}
	return p.tree.infosetCount()
}

// Value returns seat 0's mean score when both seats play the plan. It is within
// [Plan.Exploitability] of the true value of the game.
func (p *Plan[V, M]) Value() float64 {
	if p.empty() {
		return 0
	}
	return p.value
}

// Exploitability returns the points that a perfect opponent, who knows the plan, can
// expect to win from it over two games, one in each seat. A true equilibrium's is
// zero. OpenSpiel calls this figure NashConv, and half of it exploitability.
func (p *Plan[V, M]) Exploitability() float64 {
	if p.empty() {
		return 0
	}
	return p.exploitability
}

// String returns the plan's size, value and exploitability.
func (p *Plan[V, M]) String() string {
	if p.empty() {
		return "no plan"
	}
	return fmt.Sprintf("%d information sets, worth %+.4f a game to seat 0, exploitability %.0e", p.Infosets(), p.value, p.exploitability)
}

// A Decision is what a plan does at one information set.
type Decision[V any, M comparable] struct {
	Seat    int
	View    V         // what the seat sees now
	Seen    []V       // its earlier views: one from the start, and one after each move but the last
	Made    []M       // its own earlier moves
	Moves   []M       // its legal moves
	Chances []float64 // how often it makes each of them
}

// Decisions yields seat 0's decisions and then seat 1's, each after those that lead
// to it. The slices are new ones, but do not change anything inside a view.
//
// The chances mean little at a decision that the plan's own earlier moves avoid.
func (p *Plan[V, M]) Decisions() iter.Seq[Decision[V, M]] {
	return func(yield func(Decision[V, M]) bool) {
		if p.empty() {
			return
		}
		for seat, choices := range p.tree.choices {
			for set := range choices {
				if !yield(p.decision(seat, set)) {
					return
				}
			}
		}
	}
}

func (p *Plan[V, M]) decision(seat, set int) Decision[V, M] {
	d := Decision[V, M]{
		Seat: seat, View: p.tree.view(seat, set),
		Moves: slices.Clone(p.tree.choices[seat][set].moves), Chances: slices.Clone(p.chances(seat, set)),
	}
	for _, step := range p.tree.past(seat, set) {
		d.Seen = append(d.Seen, step.view)
		if step.moved {
			d.Made = append(d.Made, step.move)
		}
	}
	return d
}

func (p *Plan[V, M]) chances(seat, set int) []float64 {
	moves := p.tree.infosets[seat][set]
	return p.strategy[seat][moves.first:moves.end]
}
