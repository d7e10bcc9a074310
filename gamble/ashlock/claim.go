package ashlock

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Mix is one to three unit types in no order: what a player claims to have
// deployed. Two mixes are == if they have the same types. The zero Mix is empty.
type Mix struct {
	// counts has two bits for each unit type, so that a Mix fits in a Move. From the
	// left they count siege, cavalry, infantry and scouts: 0b00_01_00_10 is one
	// cavalry and two scouts.
	counts uint8
}

// MixOf returns the mix of the types, in which a special counts as a scout. It is
// empty, which no one may claim, if one is not a type or there are over three.
func MixOf(types ...Type) Mix {
	var m Mix
	for i, t := range types {
		if i == maxArmy || !typeWords.Valid(t) {
			return Mix{}
		}
		m = m.with(t)
	}
	return m
}

func (m Mix) with(t Type) Mix {
	if !t.IsUnit() {
		t = Scout
	}
	return Mix{m.counts + 1<<(2*(t-Scout))}
}

func (m Mix) count(t Type) int { return int(m.counts >> (2 * (t - Scout)) & 3) }

// tier returns the best type, which is that of the highest pair of bits in use.
func (m Mix) tier() Type { return Type(bits.Len8(m.counts)+1) / 2 }

// Len returns the number of cards that the mix describes.
func (m Mix) Len() int { return m.count(Scout) + m.count(Infantry) + m.count(Cavalry) + m.count(Siege) }

// Types returns a type for each card, the highest first, in a new slice.
func (m Mix) Types() []Type {
	var types []Type
	for t := Siege; t >= Scout; t-- {
		for range m.count(t) {
			types = append(types, t)
		}
	}
	return types
}

// Equal reports whether m == other, for cmp.Diff.
func (m Mix) Equal(other Mix) bool { return m == other }

// mixesOf lists the mixes of each length, the highest first.
var mixesOf = func() (byLen [maxArmy + 1][]Mix) {
	for counts := uint8(0xff); counts > 0; counts-- {
		if m := (Mix{counts}); m.Len() <= maxArmy {
			byLen[m.Len()] = append(byLen[m.Len()], m)
		}
	}
	return byLen
}()

const nothing = "nothing"

// String names the types, such as "cavalry and infantry" or "two scouts".
func (m Mix) String() string {
	if m == (Mix{}) {
		return nothing
	}
	var parts []string
	for _, t := range slices.Compact(m.Types()) {
		part := [...]string{2: "two ", 3: "three "}[m.count(t)] + t.String()
		if t == Scout && m.count(t) > 1 {
			part += "s"
		}
		parts = append(parts, part)
	}
	return text.List(parts, "and")
}

// MarshalText returns the mix's String.
func (m Mix) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

var numberWords = map[string]int{"a": 1, "an": 1, "one": 1, "1": 1, "two": 2, "2": 2, "three": 3, "3": 3}

// UnmarshalText reads unit types in any order, each with a number before it or
// not: "scout scout siege", "siege and 2 scouts". On an error the mix is unchanged.
func (m *Mix) UnmarshalText(list []byte) error {
	words := listWords(string(list))
	if slices.Equal(words, []string{nothing}) {
		words = nil
	}
	var read Mix
	for ; len(words) > 0; words = words[1:] {
		copies := 1
		if n, ok := numberWords[words[0]]; ok && len(words) > 1 {
			copies, words = n, words[1:]
		}
		t, _ := typeWords.Find(words[0])
		if !t.IsUnit() {
			return fault.New(ErrInvalid, "%s is not a unit type: use scout, infantry, cavalry or siege", text.Quote(words[0]))
		}
		if read.Len()+copies > maxArmy {
			return fault.New(ErrInvalid, "%s is more than %d units", text.Quote(string(list)), maxArmy)
		}
		for range copies {
			read = read.with(t)
		}
	}
	*m = read
	return nil
}

// listWords splits typed text into words, without what only joins a list.
func listWords(list string) []string {
	words := strings.FieldsFunc(text.Fold(list), func(r rune) bool { return strings.ContainsRune(" ,;:+&、", r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "and" })
}
