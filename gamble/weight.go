package gamble

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Load is a weight in sixths of a stone (G8), from 0 to 100,000 stone.
type Load int

// The units of a load, as in 7*Stone + Sixth.
const (
	Sixth Load = 1
	Stone Load = 6
)

const (
	maxLoad       = 100_000 * Stone
	poundsInStone = 14
	maxPounds     = int(maxLoad/Stone) * poundsInStone
	maxLoadText   = 64
)

// Pounds returns a weight in pounds as a load, rounded up to the sixth of a stone.
func Pounds(pounds int) (Load, error) {
	if err := fault.Range(ErrInvalid, "a weight in pounds", pounds, 0, maxPounds); err != nil {
		return 0, err
	}
	return loadOfPounds(big.NewRat(int64(pounds), 1)), nil
}

func loadOfPounds(pounds *big.Rat) Load {
	sixths := new(big.Rat).Mul(pounds, big.NewRat(int64(Stone), poundsInStone))
	load := Load(new(big.Int).Quo(sixths.Num(), sixths.Denom()).Int64())
	if !sixths.IsInt() {
		load++
	}
	return load
}

// LoadLimit returns the most that a bearer with this Earth score can carry. A
// greater load slows them and risks lasting harm, which the host decides.
func LoadLimit(earth int) (Load, error) {
	if err := fault.Range(ErrInvalid, "an Earth score", earth, 0, int(maxLoad/Stone)); err != nil {
		return 0, err
	}
	return Load(earth) * Stone, nil
}

var sixthNames = [Stone]string{1: "1/6", "1/3", "1/2", "2/3", "5/6"}

// String returns the load in stones, such as "7 1/6 stone" or "1/3 stone".
func (l Load) String() string {
	switch {
	case l < 0:
		return fmt.Sprintf("%d/%d stone", int(l), int(Stone))
	case l%Stone == 0:
		return strconv.Itoa(int(l/Stone)) + " stone"
	case l < Stone:
		return sixthNames[l] + " stone"
	}
	return fmt.Sprintf("%d %s stone", int(l/Stone), sixthNames[l%Stone])
}

// MarshalText returns the load in stones.
func (l Load) MarshalText() ([]byte, error) {
	if l < 0 || l > maxLoad {
		return nil, fault.New(ErrInvalid, "a load must be from 0 to %v, not %v", maxLoad, l)
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads up to 64 bytes: stones to the sixth ("7 1/6 stone", "1½ st",
// "0.5 stone"), or pounds, which round up ("100 pounds", "2.5 lb"). On an error
// the load is unchanged.
func (l *Load) UnmarshalText(weight []byte) error {
	quoted := text.Quote(string(weight))
	if len(weight) > maxLoadText {
		return fault.New(ErrInvalid, "the load %s is longer than %d bytes", quoted, maxLoadText)
	}
	clean := strings.TrimSuffix(text.Fold(fractionSigns.Replace(string(weight))), ".")
	number := strings.TrimRightFunc(clean, unicode.IsLetter)
	unit, known := poundsInUnit[clean[len(number):]]
	amount, ok := parseMixedNumber(number)
	if !known || !ok {
		return fault.New(ErrInvalid, `cannot read the load %s: write it like "7 1/6 stone" or "100 pounds"`, quoted)
	}
	pounds := new(big.Rat).Mul(amount, big.NewRat(unit, 1))
	if pounds.Cmp(big.NewRat(int64(maxPounds), 1)) > 0 {
		return fault.New(ErrInvalid, "the load %s is more than %v", quoted, maxLoad)
	}
	if unit == poundsInStone && !amount.Mul(amount, big.NewRat(int64(Stone), 1)).IsInt() {
		return fault.New(ErrInvalid, "the load %s is not a whole number of sixths of a stone", quoted)
	}
	*l = loadOfPounds(pounds)
	return nil
}

var (
	fractionSigns = strings.NewReplacer(
		"⅙", " 1/6", "⅓", " 1/3", "½", " 1/2", "⅔", " 2/3", "⅚", " 5/6", "¼", " 1/4", "¾", " 3/4",
	)
	poundsInUnit = map[string]int64{
		"stone": poundsInStone, "stones": poundsInStone, "st": poundsInStone, "pound": 1, "pounds": 1, "lb": 1, "lbs": 1,
	}
)

// mixedNumber matches "7", "2.5", "1/6" or "7 1/6". It keeps signs, exponents and
// other bases away from big.Rat.
var mixedNumber = regexp.MustCompile(`^(?:([\d.]+)|(?:(\d+) )?([\d.]+)/([\d.]+))$`)

func parseMixedNumber(s string) (*big.Rat, bool) {
	m := mixedNumber.FindStringSubmatch(strings.Join(strings.Fields(s), " "))
	if m == nil {
		return nil, false
	}
	whole, wholeOK := new(big.Rat).SetString(cmp.Or(m[1], m[2], "0"))
	above, aboveOK := new(big.Rat).SetString(cmp.Or(m[3], "0"))
	below, belowOK := new(big.Rat).SetString(cmp.Or(m[4], "1"))
	if !wholeOK || !aboveOK || !belowOK || below.Sign() == 0 {
		return nil, false
	}
	return whole.Add(whole, above.Quo(above, below)), true
}
