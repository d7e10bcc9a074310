package morale

import "github.com/houserules/houserules/internal/text"

// A Cause is a reason for a check. The zero Cause is [Referee].
type Cause uint8

// The causes. A unit checks once for each that affects it.
const (
	Referee           Cause = iota // the referee says so
	NewPhase                       // a phase starts
	LeaderLost                     // its leader falls or leaves
	FrighteningAttack              // it suffers one, such as a cavalry charge or gunfire
	CriticalHit                    // it takes one
	Panic                          // it sees a nearby unit of its side out of control
	Darkness                       // sudden, and only for surface dwellers
	BrightLight                    // sudden, and only for underground dwellers
)

var causes = text.Enum[Cause]{
	Kind: ErrInvalid, Noun: "cause",
	Words: []string{
		"referee", "new phase", "leader lost", "frightening attack", "critical hit", "panic", "darkness", "bright light",
	},
}

// String returns the cause's name.
func (c Cause) String() string { return causes.String(c) }

// MarshalText returns the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return causes.Marshal(c) }

// UnmarshalText reads a cause's name.
func (c *Cause) UnmarshalText(word []byte) error { return causes.Unmarshal(c, word) }

// A Habitat is where a unit is at home, which decides whether darkness or bright
// light troubles it.
type Habitat uint8

// The habitats.
const (
	Surface Habitat = iota
	Underground
)

var habitats = text.Enum[Habitat]{Kind: ErrInvalid, Noun: "habitat", Words: []string{"surface", "underground"}}

// String returns the habitat's name.
func (h Habitat) String() string { return habitats.String(h) }

// MarshalText returns the habitat's name.
func (h Habitat) MarshalText() ([]byte, error) { return habitats.Marshal(h) }

// UnmarshalText reads a habitat's name.
func (h *Habitat) UnmarshalText(word []byte) error { return habitats.Unmarshal(h, word) }

// mustCheck reports whether a cause makes this unit check.
func (m Morale) mustCheck(c Cause) bool {
	switch c {
	case Darkness:
		return m.Habitat == Surface
	case BrightLight:
		return m.Habitat == Underground
	default:
		return causes.Valid(c)
	}
}
