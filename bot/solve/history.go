package solve

import "fmt"

// none stands for no history, move or information set.
const none = -1

// A history is all that one seat has seen and done up to some state. It is a
// shorter history, the seat's move if it was its turn, and the view that followed.
type history[V any] struct {
	before  place
	view    V
	infoset int    // if it is now the seat's turn
	digest  string // which a loaded plan has in place of the view
}

// A place is a history, and the index of the move that the seat then made.
type place struct{ history, move int }

// outset is the place of a seat that has seen nothing yet.
var outset = place{none, none}

// A historyTree numbers the histories of one seat.
type historyTree[V any] struct {
	all    []history[V]
	keys   keyMaker[V]
	byKey  map[branch[key]]int
	byText map[branch[string]][]int // only for views with an Equal method

	byDigest map[branch[string]]int // only in a loaded plan, which has no other index
}

// A branch is a place, and something that identifies the view that follows it.
type branch[K comparable] struct {
	from place
	view K
}

// The optional methods of a view, which the package's documentation describes.
type (
	equaler[V any]   interface{ Equal(other V) bool }
	unorderer[V any] interface{ Unordered() V }
)

func newHistoryTree[V any]() *historyTree[V] {
	return &historyTree[V]{keys: newKeyMaker[V](), byKey: map[branch[key]]int{}, byText: map[branch[string]][]int{}}
}

// find returns the history in which a view follows a place, or none. It changes
// nothing, so goroutines can share a finished tree.
func (t *historyTree[V]) find(from place, v V) int {
	if t.byDigest != nil {
		digest, _ := digestOf(unordered(v)) // A view that has none was not saved.
		if h, ok := t.byDigest[branch[string]{from, digest}]; ok {
			return h
		}
		return none
	}
	if h, ok := t.byKey[t.branch(from, v)]; ok {
		return h
	}
	return t.findAlike(from, unordered(v))
}

// findAlike is find for a view that is already unordered. It heeds an Equal method.
func (t *historyTree[V]) findAlike(from place, v V) int {
	if h, ok := t.byKey[t.branch(from, v)]; ok {
		return h
	}
	if view, ok := any(v).(equaler[V]); ok {
		for _, h := range t.byText[textBranch(from, v)] {
			if view.Equal(t.all[h].view) {
				return h
			}
		}
	}
	return none
}

// add is like find, but adds the history if it is new.
func (t *historyTree[V]) add(from place, v V) int {
	asShown := t.branch(from, v)
	if h, ok := t.byKey[asShown]; ok {
		return h
	}
	v = unordered(v)
	h := t.findAlike(from, v)
	if h == none {
		h = len(t.all)
		t.all = append(t.all, history[V]{before: from, view: v, infoset: none})
		t.byKey[t.branch(from, v)] = h
		if _, ok := any(v).(equaler[V]); ok {
			b := textBranch(from, v)
			t.byText[b] = append(t.byText[b], h)
		}
	}
	t.byKey[asShown] = h
	return h
}

// addDigest is add for a view of which only the digest is known.
func (t *historyTree[V]) addDigest(from place, digest string) int {
	if t.byDigest == nil {
		t.byDigest = map[branch[string]]int{}
	}
	b := branch[string]{from, digest}
	if _, ok := t.byDigest[b]; !ok {
		t.byDigest[b] = len(t.all)
		t.all = append(t.all, history[V]{before: from, digest: digest, infoset: none})
	}
	return t.byDigest[b]
}

// intact reports whether every view still holds what it did when it was added.
func (t *historyTree[V]) intact() bool {
	if t.keys.flat {
		return true
	}
	for h, entry := range t.all {
		if now, ok := t.byKey[t.branch(entry.before, entry.view)]; !ok || now != h {
			return false
		}
	}
	return true
}

func (t *historyTree[V]) branch(from place, v V) branch[key] {
	k, _ := t.keys.key(v)
	return branch[key]{from, k}
}

// textBranch narrows down the views that may be Equal to v: they print as it does.
func textBranch[V any](from place, v V) branch[string] {
	if view, ok := any(v).(fmt.Stringer); ok {
		return branch[string]{from, view.String()}
	}
	return branch[string]{from: from}
}

func unordered[V any](v V) V {
	if view, ok := any(v).(unorderer[V]); ok {
		return view.Unordered()
	}
	return v
}
