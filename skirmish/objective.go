package skirmish

import (
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// An Objective is a point that a model can claim (S22). It lies on the highest
// block under it.
type Objective struct {
	Name string `json:"name"`
	At   Point  `json:"at"`
}

// An ObjectiveID is an objective's number: from 1, in the scenario's order. It is
// written as a letter, so that it is not taken for a model's. Zero is no objective.
type ObjectiveID int

func (id ObjectiveID) valid() bool { return 1 <= id && id <= maxObjectives }

// String returns the objective's letter: "A" for the first.
func (id ObjectiveID) String() string {
	if !id.valid() {
		return fmt.Sprintf("objective(%d)", int(id))
	}
	return string(rune('A' + id - 1))
}

// MarshalText returns the objective's letter.
func (id ObjectiveID) MarshalText() ([]byte, error) {
	if !id.valid() {
		return nil, invalid("there is no objective %d", int(id))
	}
	return []byte(id.String()), nil
}

// UnmarshalText reads an objective's letter, in either case.
func (id *ObjectiveID) UnmarshalText(letter []byte) error {
	s := text.Fold(string(letter))
	if len(s) != 1 || s[0] < 'a' || s[0] > 'z' {
		return invalid("unknown objective %s: use a letter from A to Z", text.Quote(string(letter)))
	}
	*id = ObjectiveID(s[0]-'a') + 1
	return nil
}
