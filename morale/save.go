package morale

import (
	"encoding/json"
	"math"

	"github.com/houserules/houserules/internal/save"
)

// A roster's limit is on its units, each of which may see any number of others.
var rosterFormat = save.Format{Kind: ErrInvalid, Version: 2, Limit: math.MaxInt}

type savedRoster struct {
	Version int    `json:"version"`
	List    []Unit `json:"list,omitempty"`
}

// MarshalJSON saves the units.
func (ro Roster) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedRoster{Version: rosterFormat.Version, List: ro.units})
}

// UnmarshalJSON loads a save of any size. A damaged one, or one of a newer version, is an
// [ErrInvalid] and leaves the roster as it was.
func (ro *Roster) UnmarshalJSON(data []byte) error {
	return save.Load(rosterFormat, ro, wrapVersion1(data), func(w savedRoster) (Roster, error) {
		if w.Version == 1 {
			migrateUnits(w.List)
		}
		return newRoster(w.List)
	})
}
