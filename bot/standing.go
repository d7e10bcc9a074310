package bot

import (
	"encoding/json"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/seats"
)

// A Standing is how one agent did, over all its games and in each seat. Its JSON lists the seats
// under "by_seat".
type Standing struct {
	Name    string
	Overall Tally
	bySeat  [seats.Max]Tally
}

// Seat returns how the agent did in one seat, or the zero Tally if it never had that seat.
func (s Standing) Seat(seat int) Tally {
	if seat < 0 || seat >= len(s.bySeat) {
		return Tally{}
	}
	return s.bySeat[seat]
}

// Equal reports whether s == other, for cmp.Diff.
func (s Standing) Equal(other Standing) bool { return s == other }

func (s Standing) seatsHad() (had []int) {
	for seat, tally := range s.bySeat {
		if tally.Games > 0 {
			had = append(had, seat)
		}
	}
	return had
}

type savedStanding struct {
	Name    string  `json:"name"`
	Overall Tally   `json:"overall"`
	BySeat  []Tally `json:"by_seat"`
}

// MarshalJSON lists seats 0 and 1, and any further ones as far as the last that the agent had.
func (s Standing) MarshalJSON() ([]byte, error) {
	listed := 2
	for _, seat := range s.seatsHad() {
		listed = max(listed, seat+1)
	}
	return json.Marshal(savedStanding{s.Name, s.Overall, s.bySeat[:listed]})
}

// UnmarshalJSON reads what MarshalJSON writes. On an error the standing is unchanged.
func (s *Standing) UnmarshalJSON(data []byte) error {
	return save.LoadPart(ErrInvalid, s, data, func(stored storedStanding) (Standing, error) {
		saved := stored.migrate()
		loaded := Standing{Name: saved.Name, Overall: saved.Overall}
		copy(loaded.bySeat[:], saved.BySeat)
		return loaded, fault.Range(ErrInvalid, "the number of seats", len(saved.BySeat), 0, seats.Max)
	})
}
