package bot

// A storedStanding is a standing from any release. One may list the seats from 2 on apart.
type storedStanding struct {
	savedStanding
	LaterSeats []Tally `json:"later_seats"`
}

func (s storedStanding) migrate() savedStanding {
	s.BySeat = append(s.BySeat, s.LaterSeats...)
	return s.savedStanding
}
