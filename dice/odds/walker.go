package odds

// The walker takes a rule through the tree of its draws, depth first. Each run replays
// a path, and any draw beyond the path is added with its first branch. Then the last
// draw moves to its next branch: two coins go 0 0, 0 1, 1 0, 1 1.
//
// Chances are whole weights over one total. A draw divides its run's weight among
// its branches. When that would leave a fraction, the total and all weights so far
// are first multiplied up, which happens only a few times in a count.
//
// A helper such as Part counts its own rule in a nested walk, and then is a single draw
// among its results (table.go). Unordered dice and cards are a single draw too (multiset.go).

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"

	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// A walker is the Rand that a rule is counted with.
type walker struct {
	budget
	*walk             // of the innermost rule that is being counted
	walks     []*walk // one for each level of Part, kept for their memory
	depth     int
	binomials [][]*big.Int // binomials[n][k], as far as they have been needed
	memos     map[any]memo // by memoKey
	sides     big.Int      // scratch
	remainder big.Int      // scratch

	order      order
	unordered  counting.Unordered
	sorts      bool // the rule has called Unordered
	reordering bool // a run is being repeated with its dice in another order

	inPlace bool // each Part and Memo is run as in play

	ctx          context.Context
	facts        *facts // nil if the count is not checked
	helpers      helpers
	merges       bool // some draw has been a choice, and not a plain die
	helpersInRow bool // some run has called two different helpers
	runsMade     int
	checkWork    int64     // the part of the work that went on checks
	repeats      allowance // for repeating runs
	recounts     allowance // for counting Memos again, and for other orders
	rechecking   bool      // a check is under way
}

// A walk is the state of the count of one rule.
type walk struct {
	path      []draw
	at        int                                   // the place in path of this run's next draw
	runs      int                                   // made, or known to be needed
	start     big.Int                               // the weight of a run before its first draw
	factor    big.Int                               // by which the total has been multiplied
	results   interface{ scale(*budget, *big.Int) } // the rule's tally, whatever its type
	blank     any                                   // the blankTally of the last rule at this level
	site      uint64                                // the key of a run before its first draw
	built     bool                                  // a helper was counted during this run
	repeating bool                                  // this run has been made before, so it cannot add a draw
	inHelper  bool                                  // a helper of this run is being counted, so the run itself cannot draw
	abandoned bool                                  // this run is in a loop that never ends
	uneven    bool                                  // a probe has seen runs of different lengths
	probed    bool                                  // there has been a probe
	random    *rand.PCG                             // during a probe only
}

// A draw is a place where the runs of a rule branch.
type draw struct {
	sides            int    // of a plain die; otherwise zero
	choice           choice // nil for a plain die
	branch, branches int
	key              uint64  // of the place in the rule after this draw; see facts
	breadth          float64 // the product of the branches of the draws up to this one
	unit             big.Int // the weight of one way for this draw to fall
	weighted         big.Int // unit times the choice's ways
	bytes            int64   // held in the budget while the draw is on the path
}

// A choice is a draw whose branches are not equally likely.
type choice interface {
	next()               // moves to the next branch
	ways() *big.Int      // in which this branch can come up
	fingerprint() uint64 // of this branch
}

func newWalker(ctx context.Context, o order, f *facts) *walker {
	w := &walker{ctx: ctx, order: o, facts: f, repeats: repeatWork, recounts: recountWork}
	w.begin(ctx, w.adviceOnWork)
	w.unordered.Counter = w
	return w
}

// walkerOf returns the walker behind r, or nil if the rule is being played.
func walkerOf(r Rand) *walker {
	w, _ := behind(r).(*walker)
	return w
}

// enter starts the count of a rule, inside any that is under way.
func (w *walker) enter() *walk {
	if w.depth == maxDraws {
		w.Stop(tooBig(fmt.Sprintf("the rule's parts are more than %d deep, and may never end", maxDraws), adviceEndless))
	}
	if w.depth == len(w.walks) {
		w.walks = append(w.walks, new(walk))
	}
	w.walk = w.walks[w.depth]
	w.depth++
	w.runs, w.probed, w.uneven = 0, false, false
	w.factor.SetInt64(1)
	return w.walk
}

func (w *walker) leave() {
	w.results = nil
	w.depth--
	if w.depth > 0 {
		w.walk = w.walks[w.depth-1]
	}
}

func (w *walker) IntN(n int) int {
	k := w.walk
	if k.at >= len(k.path) || k.path[k.at].sides != n || n == 0 {
		w.addDie(n)
	}
	k.at++
	return k.path[k.at-1].branch
}

// addDie is for a die that is not the next draw on the path, which must therefore end here.
func (w *walker) addDie(sides int) {
	if w.at < len(w.path) {
		w.Stop(errDiffers)
	}
	if sides < 1 {
		w.Stop(fault.New(ErrInvalid, "the rule rolls a die with %d sides", sides))
	}
	w.facts.note(w.key(), mix(rollsDie, uint64(sides)))
	w.weigh(w.push(sides, sides, nil), w.sides.SetInt64(int64(sides)))
}

// push adds a draw to the path. The caller then weighs it.
func (w *walker) push(sides, branches int, c choice) *draw {
	k := w.walk
	w.checkMayDraw()
	n, breadth := len(k.path), k.breadth()
	if n == maxDraws {
		w.Stop(tooBig(fmt.Sprintf("the rule makes more than %d draws in one run, and may never end", maxDraws), adviceEndless))
	}
	if n < cap(k.path) {
		k.path = k.path[:n+1] // reuses the memory of an earlier draw's weights
	} else {
		k.path = append(k.path, draw{})
	}
	w.merges = w.merges || c != nil
	d := &k.path[n]
	d.sides, d.choice, d.branch, d.branches, d.breadth, d.bytes = sides, c, 0, branches, breadth*float64(branches), 0
	w.reserve(branches - 1) // each other branch needs a run, so a huge die is refused at once
	return d
}

// checkMayDraw refuses a draw that belongs neither to a rule nor to any helper that it calls.
func (w *walker) checkMayDraw() {
	if w.repeating {
		w.Stop(errDiffers)
	}
	if w.inHelper {
		w.Stop(fault.New(ErrInvalid, "a Fold's step or a Loop's done makes a draw: draw in another pool of the Fold, or in the Loop's step"))
	}
}

// weigh divides the run's weight among all the ways in which its last draw can fall.
func (w *walker) weigh(d *draw, ways *big.Int) {
	if w.random != nil {
		d.skipTo(int(w.random.Uint64() % uint64(d.branches)))
	}
	w.label()
	if w.random != nil {
		return
	}
	before := w.weightAfter(len(w.path) - 1)
	if !divide(&d.unit, before, ways, &w.remainder) {
		w.rescale(missingFactor(&w.remainder, ways))
		d.unit.Quo(before, ways)
	}
	w.Charge(productWork(&d.unit, ways))
	d.reweigh()
}

// rescale multiplies the total and every weight, but for that of the draw being weighed.
func (w *walker) rescale(factor *big.Int) {
	w.results.scale(&w.budget, factor)
	w.factor.Mul(&w.factor, factor)
	w.start.Mul(&w.start, factor)
	for i := range len(w.path) - 1 {
		d := &w.path[i]
		d.unit.Mul(&d.unit, factor)
		if d.choice != nil {
			d.weighted.Mul(&d.weighted, factor)
		}
	}
}

func (d *draw) reweigh() {
	if d.choice != nil {
		if product := times(&d.weighted, &d.unit, d.choice.ways()); product != &d.weighted {
			d.weighted.Set(product)
		}
	}
}

func (d *draw) skipTo(branch int) {
	if d.choice != nil {
		for range branch - d.branch {
			d.choice.next()
		}
	}
	d.branch = branch
}

// key returns the key of the place that the run has reached.
func (k *walk) key() uint64 { return k.keyAfter(k.at) }

func (k *walk) keyAfter(draws int) uint64 {
	if draws == 0 {
		return k.site
	}
	return k.path[draws-1].key
}

// label sets the key of the last draw, for its present branch.
func (k *walk) label() {
	last := len(k.path) - 1
	d := &k.path[last]
	branch := uint64(d.branch)
	if d.choice != nil {
		branch = d.choice.fingerprint()
	}
	d.key = mix(k.keyAfter(last), branch)
}

// weightAfter returns the weight of the run after its first n draws.
func (k *walk) weightAfter(n int) *big.Int {
	switch {
	case n == 0:
		return &k.start
	case k.path[n-1].choice == nil:
		return &k.path[n-1].unit
	}
	return &k.path[n-1].weighted
}

func (k *walk) breadth() float64 {
	if len(k.path) == 0 {
		return 1
	}
	return k.path[len(k.path)-1].breadth
}

// replay returns the choice at the next place in the path, which must be a C.
func replay[C choice](w *walker) C {
	c, ok := w.path[w.at].choice.(C)
	if !ok {
		w.Stop(errDiffers)
	}
	w.at++
	return c
}

// reserve takes runs from the budget as soon as they are known to be needed.
func (w *walker) reserve(runs int) {
	if runs > maxRuns-w.runs {
		w.Stop(w.errTooMany())
	}
	w.runs += runs
}

// advance moves on to the next sequence of draws, if there is one.
func (w *walker) advance() bool {
	k := w.walk
	k.at = 0
	for len(k.path) > 0 {
		if last := &k.path[len(k.path)-1]; last.branch+1 < last.branches {
			last.skipTo(last.branch + 1)
			last.reweigh()
			w.label()
			return true
		}
		w.pop()
	}
	return false
}

func (w *walker) pop() {
	last := &w.path[len(w.path)-1]
	w.Release(last.bytes)
	last.choice = nil
	w.path = w.path[:len(w.path)-1]
}
