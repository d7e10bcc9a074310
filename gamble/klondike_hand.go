package gamble

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/text"
)

const (
	klondikeHandSize = 5
	klondikeMostDice = klondikeHandSize + klondikeTexasHidden
	klondikeFaceBits = 3
)

// A KlondikeHand is five dice, ranked by their sets of like faces (G19). Two hands are == if they
// tie. The zero KlondikeHand is no hand, and loses to any.
type KlondikeHand struct {
	// strength is the rank and then the five faces in the order that they decide, an
	// octal digit each, so that the better hand is the greater number. Fives over
	// twos is FullHouse<<15 | 0o55522.
	strength uint32
}

// BestKlondikeHand returns the best hand that five, six or seven dice hold.
func BestKlondikeHand(faces ...int) (KlondikeHand, error) {
	if err := fault.Range(ErrInvalid, "the number of dice for a hand", len(faces), klondikeHandSize, klondikeMostDice); err != nil {
		return KlondikeHand{}, err
	}
	var counts faceCounts
	for _, face := range faces {
		if err := checkD6Face(face); err != nil {
			return KlondikeHand{}, err
		}
		counts[face]++
	}
	return counts.best(), nil
}

func checkD6Face(face int) error {
	return fault.Range(ErrInvalid, "a die's face", face, 1, int(dice.D6))
}

// faceCounts holds how many dice show each face. Entry 0 is ignored.
type faceCounts [dice.D6 + 1]int

// best takes the largest set that fits, the higher of two as large, until it has
// five dice. That is both the best hand (G21) and the order in which its faces
// decide (G19). With too few dice it returns the zero hand.
func (c faceCounts) best() KlondikeHand {
	var faces uint32
	var sets [klondikeHandSize]int
	for i, room := 0, klondikeHandSize; room > 0; i++ {
		pick, size := 0, 0
		for face := int(dice.D6); face >= 1; face-- {
			if n := min(c[face], room); n > size {
				pick, size = face, n
			}
		}
		if size == 0 {
			return KlondikeHand{}
		}
		for range size {
			faces = faces<<klondikeFaceBits | uint32(pick)
		}
		c[pick], sets[i], room = 0, size, room-size
	}
	return KlondikeHand{uint32(rankBySets[sets[0]][sets[1]])<<(klondikeFaceBits*klondikeHandSize) | faces}
}

// Rank returns the kind of hand.
func (h KlondikeHand) Rank() KlondikeRank {
	return KlondikeRank(h.strength >> (klondikeFaceBits * klondikeHandSize))
}

// Faces returns the five dice in the order that they decide, such as
// [5 5 5 2 2], in a new slice.
func (h KlondikeHand) Faces() []int {
	if h.strength == 0 {
		return nil
	}
	faces := make([]int, klondikeHandSize)
	for i := range slices.Backward(faces) {
		faces[i] = int(h.strength % (1 << klondikeFaceBits))
		h.strength >>= klondikeFaceBits
	}
	return faces
}

// Compare returns +1 if h beats other, -1 if it loses, and 0 for a tie.
func (h KlondikeHand) Compare(other KlondikeHand) int { return cmp.Compare(h.strength, other.strength) }

// Equal reports whether h == other, for cmp.Diff.
func (h KlondikeHand) Equal(other KlondikeHand) bool { return h == other }

var (
	spareDieNames = [...]string{1: "a one", "a two", "a three", "a four", "a five", "a six"}
	diceSetNames  = [...]string{1: "ones", "twos", "threes", "fours", "fives", "sixes"}
)

// String names the hand in full, so that only hands that tie read alike: "full
// house, fives over twos", or "two pairs, sixes and fours, with a five".
func (h KlondikeHand) String() string {
	var sets, spares []string
	faces := h.Faces()
	for i, face := range faces {
		switch {
		case slices.Index(faces, face) < i: // named already
		case slices.Contains(faces[i+1:], face):
			sets = append(sets, diceSetNames[face])
		default:
			spares = append(spares, spareDieNames[face])
		}
	}
	switch rank := h.Rank(); rank {
	case 0:
		return "no hand"
	case NoPair:
		return fmt.Sprintf("%v but %s", rank, text.List(spares, "and"))
	case FullHouse, FiveOfAKind:
		return fmt.Sprintf("%v, %s", rank, text.List(sets, "over"))
	default:
		return fmt.Sprintf("%v, %s, with %s", rank, text.List(sets, "and"), text.List(spares, "and"))
	}
}

// MarshalJSON returns the list of faces, such as [5,5,5,2,2], or null for no hand.
func (h KlondikeHand) MarshalJSON() ([]byte, error) { return json.Marshal(h.Faces()) }

// UnmarshalJSON reads a list of five faces in any order, from at most 1 MiB. On
// an error the hand is unchanged.
func (h *KlondikeHand) UnmarshalJSON(data []byte) error {
	return save.LoadPart(ErrInvalid, h, data, func(faces []int) (KlondikeHand, error) {
		if _, err := loadKlondikeDice("a hand", faces, klondikeHandSize); err != nil {
			return KlondikeHand{}, err
		}
		return BestKlondikeHand(faces...)
	})
}

// A KlondikeRank is a kind of hand; a greater rank beats a lesser. The zero
// KlondikeRank is that of no hand.
type KlondikeRank uint8

// The ranks, from worst to best (G19). There are no straights.
const (
	NoPair KlondikeRank = iota + 1 // prints as "nothing"
	OnePair
	TwoPairs
	ThreeOfAKind
	FullHouse
	FourOfAKind
	FiveOfAKind
)

var klondikeRanks = text.Enum[KlondikeRank]{
	Kind: ErrInvalid, Noun: "rank",
	Words: []string{
		NoPair: "nothing", OnePair: "one pair", TwoPairs: "two pairs", ThreeOfAKind: "three of a kind",
		FullHouse: "full house", FourOfAKind: "four of a kind", FiveOfAKind: "five of a kind",
	},
	Aliases: map[string]KlondikeRank{"nopair": NoPair, "pair": OnePair, "twopair": TwoPairs},
}

// rankBySets gives the rank, by the sizes of a hand's two largest sets of like dice (G19).
var rankBySets = [klondikeHandSize + 1][3]KlondikeRank{
	5: {0: FiveOfAKind},
	4: {1: FourOfAKind},
	3: {2: FullHouse, 1: ThreeOfAKind},
	2: {2: TwoPairs, 1: OnePair},
	1: {1: NoPair},
}

// String returns the rank's name, such as "full house".
func (k KlondikeRank) String() string { return klondikeRanks.String(k) }

// MarshalText returns the rank's name.
func (k KlondikeRank) MarshalText() ([]byte, error) { return klondikeRanks.Marshal(k) }

// UnmarshalText reads a rank's name.
func (k *KlondikeRank) UnmarshalText(word []byte) error { return klondikeRanks.Unmarshal(k, word) }
