package bot

import (
	"cmp"
	"encoding/json"
)

// A storedStanding is a standing from any release. One may list the seats from 2 on apart.
type storedStanding struct {
	savedStanding
	LaterSeats []Tally `json:"later_seats"`
}

func (s storedStanding) migrate() savedStanding {
	s.BySeat = append(s.BySeat, s.LaterSeats...)
	return s.savedStanding
}

// UnmarshalJSON reads options as any release wrote them. The first form gives its playouts as
// "iterations".
func (o *SearchOptions) UnmarshalJSON(data []byte) error {
	type plain SearchOptions
	in := struct {
		plain
		Iterations int `json:"iterations"`
	}{plain: plain(*o)}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*o = SearchOptions(in.plain)
	o.Budget.Playouts = cmp.Or(in.Iterations, o.Budget.Playouts)
	return nil
}
