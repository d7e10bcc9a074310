package morale

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
)

const (
	maxRounds          = 1_000_000 // in a phase
	defaultPhaseRounds = 5
)

// Rules holds the options. The zero Rules is the default game.
type Rules struct {
	// PhaseRounds is the length of the first two phases. Zero means 5.
	PhaseRounds int `json:"phase_rounds,omitzero"`
	// Doctrine is for every unit that has none of its own. Zero leaves it to their qualities.
	Doctrine Doctrine `json:"doctrine,omitzero"`
	// Reactions replaces columns of the designer's table of reactions.
	Reactions Table `json:"reactions,omitzero"`
}

// Validate returns an error if an option is out of range.
func (rules Rules) Validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the number of rounds in a phase", rules.phaseRounds(), 1, maxRounds),
		doctrines.Check(rules.Doctrine),
		rules.Reactions.validate(),
	)
}

func (rules Rules) phaseRounds() int { return cmp.Or(rules.PhaseRounds, defaultPhaseRounds) }

// A Clock counts a battle's rounds and phases. The zero Clock is at the first
// round of the first phase, by the default rules.
type Clock struct {
	Rules   Rules   `json:"rules,omitzero"`
	Phase   Quality `json:"phase"`
	Elapsed int     `json:"elapsed"` // the rounds of this phase that have ended
}

// Validate returns an error unless a battle could have reached this time.
func (c Clock) Validate() error {
	length := c.Rules.phaseRounds()
	if c.Phase == Mutable {
		length = maxRounds
	}
	return cmp.Or(
		c.Rules.Validate(),
		qualities.Check(c.Phase),
		fault.Range(ErrInvalid, "the number of rounds elapsed in the phase", c.Elapsed, 0, length-1),
	)
}

// Round returns the number of the round within this phase, from 1.
func (c Clock) Round() int { return c.Elapsed + 1 }

// String returns the time, such as "round 2 of the Fixed phase".
func (c Clock) String() string { return fmt.Sprintf("round %d of the %v phase", c.Round(), c.Phase) }

// EndRound returns the clock at the next round, and whether that begins a phase.
func (c Clock) EndRound() (next Clock, newPhase bool, err error) {
	switch err := c.Validate(); {
	case err != nil:
		return c, false, err
	case c.Phase != Mutable && c.Round() == c.Rules.phaseRounds():
		return c.advance(), true, nil
	case c.Round() == maxRounds:
		return c, false, fault.New(ErrIllegal, "cannot end the round: a phase has at most %d rounds", maxRounds)
	}
	c.Elapsed++
	return c, false, nil
}

// NextPhase starts the next phase outright. The third phase has no next.
func (c Clock) NextPhase() (Clock, error) {
	if err := c.Validate(); err != nil {
		return c, err
	}
	if c.Phase == Mutable {
		return c, fault.New(ErrIllegal, "cannot start a new phase: the %v phase lasts to the end of the battle", c.Phase)
	}
	return c.advance(), nil
}

// Fall rolls to see whether a named figure's fall begins a new phase. In the
// third phase it rolls nothing and returns the zero PhaseRoll.
func (c Clock) Fall(r Rand) (Clock, PhaseRoll, error) {
	if err := c.Validate(); err != nil || c.Phase == Mutable {
		return c, PhaseRoll{}, err
	}
	face, err := d6(r)
	if err != nil {
		return c, PhaseRoll{}, err
	}
	roll := PhaseRoll{Face: face, Round: c.Round(), NewPhase: face <= c.Round()}
	if roll.NewPhase {
		c = c.advance()
	}
	return c, roll, nil
}

func (c Clock) advance() Clock { return Clock{Rules: c.Rules, Phase: c.Phase + 1} }

// A PhaseRoll is the die that is rolled when a named figure goes down.
type PhaseRoll struct {
	Face     int  `json:"face"`  // zero if no roll was made
	Round    int  `json:"round"` // the highest face that begins a phase
	NewPhase bool `json:"new_phase"`
}

// String returns the die and what came of it, such as "d6 [2] in round 3: the phase ends".
func (p PhaseRoll) String() string {
	switch {
	case p.Face == 0:
		return "no roll: the phase goes on"
	case p.NewPhase:
		return fmt.Sprintf("d6 [%d] in round %d: the phase ends", p.Face, p.Round)
	}
	return fmt.Sprintf("d6 [%d] in round %d: the phase goes on", p.Face, p.Round)
}

func d6(r Rand) (int, error) {
	if r == nil {
		return 0, fault.NoRand(ErrInvalid)
	}
	return dice.D6.Roll(r)
}
