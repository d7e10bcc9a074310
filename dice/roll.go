package dice

import (
	"encoding/json"
	"math/bits"
	"strconv"
	"strings"

	"github.com/houserules/houserules/internal/save"
)

// A Roll packs its first 20 faces into a uint64, so that a usual roll allocates
// nothing. Each face is one octal digit, the first lowest: [6 2 1] is 0o126. No face
// is 0, so the number of digits is the number of dice.
const (
	faceBits   = 3
	packedDice = 20
)

// A Roll is how a [Pool] fell. Two rolls are == if they have the same faces in
// the same order. The zero Roll has no dice and a value of 0.
type Roll struct {
	first uint64 // the first packedDice faces
	rest  string // any others, a byte each
	value int
}

// Value returns the highest die, plus one for each six after the first.
func (r Roll) Value() int { return r.value }

// Passes reports whether the roll's value is at least the target number.
func (r Roll) Passes(tn int) bool { return r.value >= tn }

// Pool returns the number of dice that were rolled.
func (r Roll) Pool() Pool { return Pool((bits.Len64(r.first)+faceBits-1)/faceBits + len(r.rest)) }

// Faces returns the faces in the order rolled, in a new slice.
func (r Roll) Faces() []int { return r.appendFaces(make([]int, 0, r.Pool())) }

// Sum returns the total of the faces.
func (r Roll) Sum() int {
	sum := 0
	for _, face := range r.appendFaces(make([]int, 0, packedDice)) {
		sum += face
	}
	return sum
}

func (r Roll) appendFaces(faces []int) []int {
	for packed := r.first; packed != 0; packed >>= faceBits {
		faces = append(faces, int(packed%(1<<faceBits)))
	}
	for i := range len(r.rest) {
		faces = append(faces, int(r.rest[i]))
	}
	return faces
}

// Equal reports whether r == other, for cmp.Diff.
func (r Roll) Equal(other Roll) bool { return r == other }

// String returns the dice and how they give the value: "1 die [4]", "3 dice [5 2 1], best 5" or
// "3 dice [6 2 6], best 6, plus 1 for the extra six".
func (r Roll) String() string {
	faces := make([]string, r.Pool())
	for i, face := range r.Faces() {
		faces[i] = strconv.Itoa(face)
	}
	s := r.Pool().String() + " [" + strings.Join(faces, " ") + "]"
	switch extra := r.value - int(D6); {
	case extra > 1:
		return s + ", best 6, plus " + strconv.Itoa(extra) + " for the extra sixes"
	case extra == 1:
		return s + ", best 6, plus 1 for the extra six"
	case len(faces) > 1:
		return s + ", best " + strconv.Itoa(r.value)
	}
	return s
}

// MarshalJSON returns the list of faces, such as [6,2,1].
func (r Roll) MarshalJSON() ([]byte, error) { return json.Marshal(r.Faces()) }

// UnmarshalJSON reads a list of up to [MaxPool] faces. On an error the roll is
// unchanged.
func (r *Roll) UnmarshalJSON(data []byte) error {
	return save.LoadPart(ErrInvalid, r, data, func(faces []int) (Roll, error) {
		if len(faces) == 0 {
			return Roll{}, nil
		}
		return Try(faces, Pool(len(faces)).Roll)
	})
}
