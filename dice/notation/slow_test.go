package notation_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice/notation"
)

// This file states the notation a second time, in the slowest and most obvious way.

type slowTest struct {
	sign string
	n    int
}

func (c slowTest) String() string { return fmt.Sprint(c.sign, c.n) }

func (c slowTest) met(v int) bool {
	return strings.Contains(c.sign, "=") && v == c.n || strings.Contains(c.sign, "<") && v < c.n ||
		strings.Contains(c.sign, ">") && v > c.n
}

type slowModifier struct {
	word string
	slowTest
}

type slowTerm struct {
	count            int
	faces            []int
	modifiers        []slowModifier
	success, failure slowTest // with no sign if there is none
}

func (s slowTerm) String() string {
	text := fmt.Sprintf("%dd%d", s.count, len(s.faces))
	if s.faces[0] < 0 {
		text = fmt.Sprintf("%ddF", s.count)
	}
	for _, m := range s.modifiers {
		text += m.word + m.String()
	}
	if s.success.sign != "" {
		text += "cs" + s.success.String()
	}
	if s.failure.sign != "" {
		text += "f" + s.failure.String()
	}
	return text
}

var (
	endingWords = []string{"kh", "kl", "dh", "dl", "min", "max", "ro", "xo"}
	allWords    = append([]string{"rr", "!", "!!", "!p", "!", "kh"}, endingWords...)
)

// slowTerms makes terms that parse, with at most the given dice, sides and modifiers.
func slowTerms(words []string, dice, sides, modifiers int) *rapid.Generator[slowTerm] {
	return rapid.Custom(func(t *rapid.T) slowTerm { return drawTerm(t, words, dice, sides, modifiers) }).Filter(slowTerm.parses)
}

func (s slowTerm) parses() bool {
	_, err := notation.Parse(s.String())
	return err == nil
}

func drawTerm(t *rapid.T, words []string, dice, sides, modifiers int) slowTerm {
	s := slowTerm{count: rapid.IntRange(-1, dice).Draw(t, "count"), faces: []int{-1, 0, 1}}
	if s.count < 0 {
		s.count = 2
	}
	if n := rapid.IntRange(1, sides).Draw(t, "sides"); n > 1 {
		s.faces = nil
		for face := range n {
			s.faces = append(s.faces, face+1)
		}
	}
	test := func() slowTest {
		sign := rapid.SampledFrom([]string{"=", "=", ">=", "<", "<=", ">"}).Draw(t, "sign")
		return slowTest{sign, s.faces[len(s.faces)-1] - rapid.IntRange(-1, len(s.faces)).Draw(t, "face")}
	}
	for range rapid.IntRange(0, modifiers).Draw(t, "modifiers") {
		m := slowModifier{rapid.SampledFrom(words).Draw(t, "word"), test()}
		switch last := len(s.modifiers) - 1; {
		case m.word[0] == 'k', m.word[0] == 'd':
			m.slowTest = slowTest{n: (1 + rapid.IntRange(0, 3).Draw(t, "n")) % 4}
		case m.word[0] == 'm':
			m.sign = ""
		case m.word[0] == 'r' && last >= 0 && s.modifiers[last].word == m.word:
			continue // it would join the one before
		}
		s.modifiers = append(s.modifiers, m)
	}
	if rapid.IntRange(0, 3).Draw(t, "counts") == 3 {
		if s.success = test(); rapid.Bool().Draw(t, "fails") {
			s.failure = test()
		}
	}
	return s
}

// texts makes expressions around such terms.
func texts(terms *rapid.Generator[slowTerm], depth int) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string { return drawText(t, terms, depth) })
}

func drawText(t *rapid.T, terms *rapid.Generator[slowTerm], depth int) string {
	part := func() string { return drawText(t, terms, depth-1) }
	one := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	switch shape := rapid.IntRange(0, 7).Draw(t, "shape"); {
	case shape == 7:
		return one("0", "1", "2", "3", "-2", "5[five]")
	case shape == 0 || depth == 0:
		return terms.Draw(t, "term").String()
	case shape <= 2:
		return part() + one("+", "-", "*", "/", "+-") + part()
	case shape == 3:
		return "((" + part() + ")" + one("=", "<", "<=", ">", ">=") + part() + ")"
	case shape == 4:
		return "-(" + part() + ")"
	}
	first := part()
	members := first + "," + one(first, first+",2", part()) + one("", ",1d2")
	return "{" + members + "}" + one("kh1", "kl1", "dl1", "dh1dl1", "kh2", "", "kh0")
}

// fixed applies a modifier that rolls nothing, keeping the order of the dice.
func (m slowModifier) fixed(dice []int) ([]int, bool) {
	dice = slices.Clone(dice)
	drop := func(n int, worst func([]int) int) {
		for ; n > 0 && len(dice) > 0; n-- {
			slices.Reverse(dice) // so that the later of equal dice goes
			i := slices.Index(dice, worst(dice))
			dice = slices.Delete(dice, i, i+1)
			slices.Reverse(dice)
		}
	}
	switch m.word {
	case "kh":
		drop(len(dice)-m.n, slices.Min)
	case "kl":
		drop(len(dice)-m.n, slices.Max)
	case "dl":
		drop(m.n, slices.Min)
	case "dh":
		drop(m.n, slices.Max)
	case "min", "max":
		for i, v := range dice {
			if m.word == "min" && v < m.n || m.word == "max" && v > m.n {
				dice[i] = m.n
			}
		}
	default:
		return nil, false
	}
	return dice, true
}

// rolled returns the dice after the last of them has set off a roll of this face,
// and whether that sets off another.
func (m slowModifier) rolled(dice []int, face int) ([]int, bool) {
	dice = slices.Clone(dice)
	switch last := &dice[len(dice)-1]; m.word {
	case "rr", "ro":
		*last = face
	case "!!":
		*last += face
	case "!p":
		dice = append(dice, face-1)
	default:
		dice = append(dice, face)
	}
	return dice, m.met(face) && !strings.HasSuffix(m.word, "o")
}

func (s slowTerm) score(dice []int) int {
	total := 0
	for _, v := range dice {
		if s.success.sign == "" {
			total += v
		}
		if s.success.met(v) {
			total++
		}
		if s.failure.met(v) {
			total--
		}
	}
	return total
}

func (s slowTerm) roll(r notation.Rand) int {
	var dice []int
	for range s.count {
		dice = append(dice, s.faces[r.IntN(len(s.faces))])
	}
	for _, m := range s.modifiers {
		next, ok := m.fixed(dice)
		for i := 0; !ok && i < len(dice); i++ {
			next = append(next, dice[i])
			for again := m.met(dice[i]); again; {
				next, again = m.rolled(next, s.faces[r.IntN(len(s.faces))])
			}
		}
		dice = next
	}
	return s.score(dice)
}

// slowHands is the chance of each list of dice, as a string of their values.
type slowHands map[string]float64

const slowZero = 1000 // the rune for a value of 0

func (h slowHands) add(dice []int, chance float64) {
	key := make([]rune, len(dice))
	for i, v := range dice {
		key[i] = rune(v + slowZero)
	}
	if last := len(key) - 1; last > 0 {
		slices.Sort(key[:last]) // the last may still be in play
	}
	h[string(key)] += chance
}

func slowDice(key string) (dice []int) {
	for _, r := range key {
		dice = append(dice, int(r)-slowZero)
	}
	return dice
}

// odds returns a lower bound of each total's chance: it leaves out every case
// whose chance is below least.
func (s slowTerm) odds(least float64) map[int]float64 {
	hands := slowHands{"": 1}
	for range s.count {
		next := slowHands{}
		for key, chance := range hands {
			for _, face := range s.faces {
				next.add(slices.Sorted(slices.Values(append(slowDice(key), face))), chance/float64(len(s.faces)))
			}
		}
		hands = next
	}
	for _, m := range s.modifiers {
		next := slowHands{}
		for key, chance := range hands {
			if dice, ok := m.fixed(slowDice(key)); ok {
				next.add(dice, chance)
				continue
			}
			done := slowHands{"": chance}
			for _, v := range slowDice(key) {
				done = s.withDie(done, v, m, least)
			}
			for key, chance := range done {
				next.add(slices.Sorted(slices.Values(slowDice(key))), chance)
			}
		}
		hands = next
	}
	totals := map[int]float64{}
	for key, chance := range hands {
		totals[s.score(slowDice(key))] += chance
	}
	return totals
}

// withDie adds to each hand a die of value v, and all that m makes of it.
func (s slowTerm) withDie(hands slowHands, v int, m slowModifier, least float64) slowHands {
	done, going := slowHands{}, slowHands{}
	for key, chance := range hands {
		going.add(append(slowDice(key), v), chance)
	}
	if !m.met(v) {
		return going
	}
	for len(going) > 0 {
		next := slowHands{}
		for key, chance := range going {
			for i := 0; i < len(s.faces) && chance >= least; i++ {
				if dice, again := m.rolled(slowDice(key), s.faces[i]); again {
					next.add(dice, chance/float64(len(s.faces)))
				} else {
					done.add(dice, chance/float64(len(s.faces)))
				}
			}
		}
		going = next
	}
	return done
}
