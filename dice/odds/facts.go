package odds

import "math"

// Facts are what a count saw, for plays to be compared with. A fact has a key, which is a hash of
// a place in a rule with all that was drawn on the way there, and says what the rule did next: it
// made this draw, called a helper, or returned this result.
//
// They are in a hash table with linear probing, which is several times as quick as a map. A big
// count keeps only the facts with the lowest keys, which are a fair sample.
type facts struct {
	slots   []fact
	count   int
	highest uint64 // of the keys that are kept
}

type fact struct{ key, next uint64 }

const (
	fewestFactSlots = 1 << 7
	usualFactSlots  = 1 << 13 // enough for all the facts of four d6

	// ambiguous is what came next at two places that have one key. That happens when a rule tells
	// apart two pointers whose contents are equal.
	ambiguous = 0
)

// topSite is the key of a whole rule before its first draw. It is arbitrary, and low enough to be
// kept.
const topSite = 0x2545f4914f6c

// What a rule can do next, other than return.
const (
	rollsDie = iota + 1<<32
	drawsMultiset
	callsHelper
	endsLoop
	foldsPools
)

func newFacts() *facts {
	return &facts{slots: make([]fact, fewestFactSlots), highest: math.MaxUint64}
}

// keeps reports whether a fact with this key would be kept. Nil facts keep none.
func (f *facts) keeps(key uint64) bool { return f != nil && key-1 < f.highest }

func (f *facts) note(key, next uint64) {
	if !f.keeps(key) {
		return
	}
	switch slot := f.slot(key); {
	case slot.key == 0:
		*slot = fact{key, next}
		if f.count++; f.count > len(f.slots)/2 {
			f.makeRoom()
		}
	case slot.next != next:
		slot.next = ambiguous
	}
}

// contradict reports whether the count is known to have seen something else come next.
func (f *facts) contradict(key, next uint64) bool {
	if !f.keeps(key) {
		return false
	}
	known := f.slot(key).next
	return known != ambiguous && known != next
}

func (f *facts) slot(key uint64) *fact {
	for at := key; ; at++ {
		if slot := &f.slots[at&uint64(len(f.slots)-1)]; slot.key == key || slot.key == 0 {
			return slot
		}
	}
}

// makeRoom grows the table, or once that is large, keeps a quarter of its facts. In a long count it
// does both, so that the facts grow with the cube root of the runs.
func (f *facts) makeRoom() {
	old, size := f.slots, len(f.slots)
	switch {
	case size < usualFactSlots:
		size *= 8
	case f.highest > math.MaxUint64/16:
		f.highest /= 4
	default:
		f.highest, size = f.highest/4, 2*size
	}
	f.slots, f.count = make([]fact, size), 0
	for _, known := range old {
		if f.keeps(known.key) {
			*f.slot(known.key) = known
			f.count++
		}
	}
}
