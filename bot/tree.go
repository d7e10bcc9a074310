package bot

import (
	"math"
	"math/bits"

	"github.com/houserules/houserules/internal/seats"
)

// exploration weighs a move's uncertainty against its mean score, in units of the
// spread between the best and worst scores seen.
const exploration = 0.5

// maxNodes is the size at which a tree stops growing, so that a long search needs no more memory.
const maxNodes = 1 << 20

// A tree holds what one search has learnt about sequences of moves, pooled over
// all the states that it sampled. Its memory is reused from search to search.
type tree[M comparable] struct {
	seat      int // the searcher's
	nodes     []node
	children  map[edge[M]]int // indexes into nodes
	low, high seatScores      // the extremes of each seat's scores so far

	choices []M   // the moves at the root
	moves   []M   // the moves in the state being played
	path    []int // the nodes of the playout being played, from the root
}

// An edge names its seat because chance may decide whose turn follows a move.
type edge[M comparable] struct {
	parent, seat int
	move         M
}

type node struct {
	seat    int // whose move it is, and so whose scores are in the total
	visits  int
	offered int // how often the move was legal, which differs between samples
	total   float64
}

const root = 0

func newTree[M comparable]() *tree[M] { return &tree[M]{children: map[edge[M]]int{}} }

func (t *tree[M]) reset(seat int) {
	t.seat = seat
	t.nodes = append(t.nodes[:0], node{})
	t.path = append(t.path[:0], root)
	for seat := range seats.Max {
		t.low[seat], t.high[seat] = math.Inf(1), math.Inf(-1)
	}
	clear(t.children)
}

// descend extends the path by one of t.moves: one that has never been tried if
// there is any, and else the one with the highest upper bound for the seat.
// It reports whether the move was already in the tree.
func (t *tree[M]) descend(r Rand, seat int) (move M, known bool) {
	parent := t.path[len(t.path)-1]
	best, bestBound := 0, 0.0
	untried := t.moves[:0]
	for _, m := range t.moves {
		child, ok := t.children[edge[M]{parent, seat, m}]
		if !ok {
			untried = append(untried, m)
			continue
		}
		t.nodes[child].offered++
		if bound := t.upperBound(t.nodes[child]); best == 0 || bound > bestBound {
			move, best, bestBound = m, child, bound
		}
	}
	if len(untried) > 0 {
		move, best = untried[r.IntN(len(untried))], len(t.nodes)
		if best == maxNodes {
			return move, false
		}
		t.children[edge[M]{parent, seat, move}] = best
		t.nodes = append(t.nodes, node{seat: seat, offered: 1})
	}
	t.path = append(t.path, best)
	return move, len(untried) == 0
}

// upperBound is the upper confidence bound UCB1, made the same on every platform:
// the logarithm is a count of bits, and the conversion forbids a fused multiply-add.
func (t *tree[M]) upperBound(n node) float64 {
	mean := n.total / float64(n.visits)
	spread := t.high[n.seat] - t.low[n.seat]
	uncertainty := math.Sqrt(float64(bits.Len(uint(n.offered))) / float64(n.visits))
	// While all scores are alike any spread will do, so long as the moves take turns.
	if spread == 0 {
		return uncertainty
	}
	return mean + float64(exploration*spread*uncertainty)
}

// backPropagate adds its own seat's score to each node of the path, and returns to the root.
func (t *tree[M]) backPropagate(scores []float64) {
	for seat, score := range scores {
		t.low[seat], t.high[seat] = min(t.low[seat], score), max(t.high[seat], score)
	}
	for _, i := range t.path {
		t.nodes[i].visits++
		t.nodes[i].total += scores[t.nodes[i].seat]
	}
	t.path = t.path[:1]
}

// best returns the choice that was visited most, and of those the one that scored most.
func (t *tree[M]) best() M {
	move, best := t.choices[0], node{}
	for _, m := range t.choices {
		child, ok := t.children[edge[M]{root, t.seat, m}]
		if n := t.nodes[child]; ok && (n.visits > best.visits || n.visits == best.visits && n.total > best.total) {
			move, best = m, n
		}
	}
	return move
}
