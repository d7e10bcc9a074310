package dice

import (
	"encoding/hex"
	"fmt"
	"log/slog"
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Generator is a repeatable [Rand]: one seed gives the same draws on every
// platform and in every release. It saves and loads as text, and a copy carries
// on from the same point. The zero Generator is usable.
//
// It is not safe for concurrent use, and a player who sees enough of its draws
// can predict the rest; for live play use [Unpredictable].
type Generator struct {
	pcg rand.PCG
}

// Seeded returns a new generator. Seeds that are close give unrelated draws.
func Seeded(seed uint64) *Generator {
	g := seeded(seed) // a call of its own, so that Seeded is inlined and need not allocate
	return &g
}

func seeded(seed uint64) Generator {
	return Generator{*rand.NewPCG(splitMix(seed, 1), splitMix(seed, 2))}
}

// splitMix returns the nth output of SplitMix64, which spreads a seed's bits. The constants are
// that algorithm's.
func splitMix(seed, n uint64) uint64 {
	z := seed + n*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, each equally likely. Like every [Rand]
// it panics unless n is positive; [Die.Roll] checks a size that a user gave.
func (g *Generator) IntN(n int) int {
	if n <= 0 {
		panic("dice: IntN needs a positive number")
	}
	// Lemire's method. It is written out so that no release of Go can change it.
	bound := uint64(n)
	for {
		value, low := bits.Mul64(g.pcg.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(value)
		}
	}
}

// Uint64 returns 64 random bits, which makes a Generator a math/rand/v2 Source.
func (g *Generator) Uint64() uint64 { return g.pcg.Uint64() }

// Equal reports whether two generators will give the same draws.
func (g Generator) Equal(other Generator) bool { return g == other }

// String leaves out the state, from which a reader could predict every draw.
func (g Generator) String() string { return "a seeded generator" }

// Format prints what String returns, whatever the verb.
func (g Generator) Format(f fmt.State, verb rune) { text.Format(f, verb, g.String()) }

// LogValue logs what String returns.
func (g Generator) LogValue() slog.Value { return slog.StringValue(g.String()) }

const statePrefix = "pcg:"

// MarshalText returns the generator's state: "pcg:" and 32 hexadecimal digits.
func (g Generator) MarshalText() ([]byte, error) {
	state, err := g.pcg.MarshalBinary()
	return hex.AppendEncode([]byte(statePrefix), state[len(statePrefix):]), err
}

// UnmarshalText restores a state from MarshalText. On an error the generator is
// unchanged.
func (g *Generator) UnmarshalText(saved []byte) error {
	digits, ok := strings.CutPrefix(text.Fold(string(saved)), statePrefix)
	state, err := hex.AppendDecode([]byte(statePrefix), []byte(digits))
	if ok && err == nil {
		err = g.pcg.UnmarshalBinary(state)
	}
	if !ok || err != nil {
		return fault.New(ErrInvalid, `damaged save: a generator is "pcg:" and 32 hexadecimal digits, not %s`, text.Quote(string(saved)))
	}
	return nil
}
