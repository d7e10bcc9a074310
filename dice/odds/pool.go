package odds

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// The limits of a [Fold].
const (
	// maxPool is the most dice in a call of [Dice] or [Rolls], and the most cards in a hand.
	maxPool = 1000
	// maxFaces is the most whole numbers from the lowest face to the highest.
	maxFaces = 10_000
)

// A Pool is some dice or cards that a [Fold] has yet to roll or deal. It is
// immutable. A bad argument in making one is an error of the Fold that is given it.
type Pool struct {
	sources []source
	mixed   bool    // all its hands share one count
	helpers helpers // that took a function of the rule's to make it
	err     error
}

// A source is dice of one kind, or a deck. It has one of sides, rule and isDeck.
type source struct {
	hands  []int // the size of each; dice are one hand
	sides  int
	rule   func(Rand) (int, error)
	isDeck bool
	cards  []int // the face of each
	known  span  // the faces that it can show, unless it has a rule
}

// Dice returns a pool of n dice, from 0 to 1,000, such as Dice(10, dice.D10). Each is one draw.
func Dice[D ~int](n int, sides D) Pool {
	return Pool{
		sources: []source{{hands: []int{n}, sides: int(sides), known: span{}.with(1, int(sides))}},
		err:     cmp.Or(checkDice(n), fault.Range(ErrInvalid, "the number of sides", int(sides), 1, maxFaces)),
	}
}

// Rolls returns a pool of n dice that are each a run of rule, whose result is the
// face: a die with odd numbers on it, one that explodes, or 4d6 less the lowest.
// The rule must meet the conditions of [Part].
func Rolls(n int, rule func(Rand) (int, error)) Pool {
	if rule == nil {
		return Pool{err: errNoRule()}
	}
	return Pool{sources: []source{{hands: []int{n}, rule: rule}}, helpers: usesRolls, err: checkDice(n)}
}

func checkDice(n int) error { return fault.Range(ErrInvalid, "the number of dice", n, 0, maxPool) }

// Cards returns hands of the given sizes, dealt at random from one deck with the
// draws of Deck.Pick for each in turn. The function face gives a card's number, such
// as its rank. The cards may be of any type. A [Fold] gets a count for each hand.
func Cards[C any](cards []C, face func(C) int, hands ...int) Pool {
	if face == nil || len(hands) == 0 {
		return Pool{err: fault.New(ErrInvalid, "a pool of cards needs a function for their faces, and the size of a hand")}
	}
	for _, n := range hands {
		if err := fault.Range(ErrInvalid, "the number of cards in a hand", n, 0, maxPool); err != nil {
			return Pool{err: err}
		}
	}
	if n := sum(hands); n > len(cards) {
		return Pool{err: fault.New(ErrInvalid, "cannot deal %d from a deck of %d", n, len(cards))}
	}
	faces := make([]int, len(cards))
	for i, card := range cards {
		faces[i] = face(card)
	}
	return Pool{sources: []source{{hands: slices.Clone(hands), isDeck: true, cards: faces, known: span{}.with(faces...)}}}
}

// Mixed returns the pools as one, for which a [Fold] gets a single count:
// Mixed(Dice(2, dice.D8), Dice(1, dice.D6)) is a pool of three dice.
func Mixed(pools ...Pool) Pool {
	mixed := Pool{mixed: true}
	for _, p := range pools {
		mixed.sources = append(mixed.sources, p.sources...)
		mixed.helpers |= p.helpers
		mixed.err = cmp.Or(mixed.err, p.err)
	}
	return mixed
}

// renumbered returns the pool with other numbers on its faces. It makes the same draws.
func (p Pool) renumbered(number func(face int) int) Pool {
	p.sources = slices.Clone(p.sources)
	for i, s := range p.sources {
		to := source{hands: s.hands, isDeck: s.isDeck}
		if s.isDeck {
			for _, face := range s.cards {
				to.cards = append(to.cards, number(face))
			}
			to.known = span{}.with(to.cards...)
		} else {
			to.rule = func(r Rand) (int, error) {
				face, err := s.rollOne(r, r)
				if err != nil {
					return 0, err
				}
				return number(face), nil
			}
		}
		p.sources[i] = to
	}
	return p
}

// rollOne rolls a die: a plain one on dice, or a rule on r.
func (s source) rollOne(dice, r Rand) (int, error) {
	if s.rule != nil {
		return s.rule(r)
	}
	return dice.IntN(s.sides) + 1, nil
}

// A layout is the pools of a fold, with the place of each hand among the counts.
type layout struct {
	sources []source
	columns []int // for each hand of each source in turn
	width   int   // the number of counts
	known   span  // the faces that are known without running a rule
}

// A die is a die that has been rolled, or a card that has been dealt.
type die struct{ face, column int }

// roll rolls or deals every hand in turn. It draws Dice and Cards from dice, and gives r to Rolls.
func (l layout) roll(dice, r Rand) ([]die, error) {
	size := 0
	for _, s := range l.sources {
		size += sum(s.hands)
	}
	shown, columns := make([]die, 0, size), l.columns
	for _, s := range l.sources {
		rest := slices.Clone(s.cards)
		for i, n := range s.hands {
			var picked []int
			if s.isDeck {
				picked, rest = counting.Pick(dice, rest, n)
				n = 0
			}
			for _, face := range picked {
				shown = append(shown, die{face, columns[i]})
			}
			for range n {
				face, err := s.rollOne(dice, r)
				if err != nil {
					return nil, err
				}
				shown = append(shown, die{face, columns[i]})
			}
		}
		columns = columns[len(s.hands):]
	}
	return shown, nil
}

// poolsHash returns a hash of the pools, but for the rules of any Rolls.
func (l layout) poolsHash() (hash uint64) {
	for _, s := range l.sources {
		hash = mixAll(mixAll(mix(hash, uint64(s.sides)), s.hands), s.cards)
	}
	return hash
}

// setupWork returns the work that a check pays for making the pools.
func (l layout) setupWork() (work int64) {
	for _, s := range l.sources {
		work += 16 + int64(len(s.cards))/2
	}
	return work
}

func checkPools(pools []Pool) error {
	var known span
	for _, p := range pools {
		if p.err != nil {
			return p.err
		}
		if len(p.sources) == 0 {
			return fault.New(ErrInvalid, "a pool is empty: make it with Dice, Rolls or Cards")
		}
		for _, s := range p.sources {
			known = known.join(s.known)
		}
	}
	if len(pools) == 0 {
		return fault.New(ErrInvalid, "there is no pool to fold")
	}
	return known.check()
}

func newLayout(pools []Pool) layout {
	var l layout
	for _, p := range pools {
		for _, s := range p.sources {
			l.sources = append(l.sources, s)
			l.known = l.known.join(s.known)
			for range s.hands {
				l.columns = append(l.columns, l.width)
				if !p.mixed {
					l.width++
				}
			}
		}
		if p.mixed {
			l.width++
		}
	}
	return l
}
