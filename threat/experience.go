package threat

import "github.com/houserules/houserules/internal/text"

// XP is a hero's experience.
type XP int

// The awards that depend on nothing else (T25); see also [Level.XP] and [Length.XP].
const (
	refreshXP XP = 3 // for each refresh of the referee's deck
	deedXP    XP = 1 // for an amazing deed
)

// maxXP is the most experience that a hero keeps.
const maxXP XP = 1_000_000_000

// levelCosts gives the price of each level up to a top one; the last price has no end (T26).
var levelCosts = [...]struct {
	price XP
	upTo  int
}{{price: 5, upTo: 4}, {price: 10, upTo: 7}, {price: 15, upTo: unlimited}}

// Level returns the level of a hero with this much experience, from 1 up (T26).
func (x XP) Level() int {
	level, _ := x.progress()
	return level
}

// ToNextLevel returns how much more experience the next level needs.
func (x XP) ToNextLevel() XP {
	_, wanting := x.progress()
	return wanting
}

func (x XP) progress() (level int, wanting XP) {
	level, left := 1, max(x, 0)
	for _, band := range levelCosts {
		bought := min(int(left/band.price), band.upTo-level)
		level, left = level+bought, left-XP(bought)*band.price
		if level < band.upTo {
			wanting = band.price - left
			break
		}
	}
	return level, wanting
}

// TalentsAt returns how many Talents a hero of this level may have (T27).
func TalentsAt(level int) int { return 3 + (max(level, 1)-1)/2 }

// A Length is how far an Adventure went, which decides its award (T25). The zero
// Length is none.
type Length uint8

// The lengths of an Adventure.
const (
	Unfinished Length = iota + 1
	Short
	Medium
	Long
)

var lengths = text.Enum[Length]{
	Kind: ErrInvalid, Noun: "length",
	Words: []string{Unfinished: "unfinished", Short: "short", Medium: "medium", Long: "long"},
}

// XP returns what each hero earns for an Adventure of this length: 2, 3 or 4, and
// nothing if it is unfinished.
func (l Length) XP() XP {
	if !lengths.Valid(l) {
		return 0
	}
	return [...]XP{Short: 2, Medium: 3, Long: 4}[l]
}

// String returns the length's name, such as "short".
func (l Length) String() string { return lengths.String(l) }

// MarshalText returns the length's name.
func (l Length) MarshalText() ([]byte, error) { return lengths.Marshal(l) }

// UnmarshalText reads a length's name in any case.
func (l *Length) UnmarshalText(word []byte) error { return lengths.Unmarshal(l, word) }
