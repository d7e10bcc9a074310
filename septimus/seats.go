package septimus

import (
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// firstPlayer is the seat of the first player that a figure names. The sides have those before it.
const firstPlayer = 2

// Seats returns the number of seats: one for each side, and then one for each name in a
// [Figure.PlayedBy], in the order first given. A side's own seat moves the figures that no player
// does, so it may never have a turn.
func (f Fight) Seats() int {
	count := firstPlayer
	for i := range f.roster {
		count = max(count, f.roster[i].Seat+1)
	}
	return count
}

// Score returns 1 for each seat of the winning side and -1 for each of the losing one. It is 0 for
// a tie, and until the fight is over.
func (f Fight) Score(seat int) float64 { return seats.Score(f.roster.sideOf(seat), f.result().Winner) }

// ResignScores returns each seat's score if a seat resigns now, or nil for any other number. A seat
// resigns for its whole side. Once the fight is over they are its scores.
func (f Fight) ResignScores(seat int) []float64 {
	side := f.roster.sideOf(seat)
	if side == NoSeat {
		return nil
	}
	winner := f.result().Winner
	if f.playing() {
		winner = 1 - side
	}
	scores := make([]float64, f.Seats())
	for i := range scores {
		scores[i] = seats.Score(f.roster.sideOf(i), winner)
	}
	return scores
}

// playedFrom returns the first figure that names a seat's player, or nil if the seat is no player's.
func (ro roster) playedFrom(seat int) *piece {
	for i := range ro {
		if p := &ro[i]; p.Seat == seat && p.Figure.PlayedBy != "" {
			return p
		}
	}
	return nil
}

// sideOf returns the side of a seat, or NoSeat if there is no such seat.
func (ro roster) sideOf(seat int) int {
	if seats.Valid(seat) {
		return seat
	}
	if p := ro.playedFrom(seat); p != nil {
		return p.Side
	}
	return NoSeat
}

// tidyPlayers spells each player's name as it was first given, and checks that each has one side.
func (ro roster) tidyPlayers() error {
	first := map[string]*piece{}
	for i := range ro {
		p := &ro[i]
		if p.Figure.PlayedBy == "" {
			continue
		}
		key := name.Fold(p.Figure.PlayedBy)
		switch other := first[key]; {
		case other == nil:
			first[key] = p
		case other.Side != p.Side:
			return invalid("%s cannot play both %s and %s, who are on different sides",
				text.Quote(p.Figure.PlayedBy), text.Quote(other.name()), text.Quote(p.name()))
		default:
			p.Figure.PlayedBy = other.Figure.PlayedBy
		}
	}
	return fault.Range(ErrInvalid, "the number of players", len(first), 0, seats.Max-firstPlayer)
}

// assignSeats gives each figure of a tidy roster the seat of its player, or else of its side (F26).
func (ro roster) assignSeats() {
	seatOf := map[string]int{}
	for i := range ro {
		if player := ro[i].Figure.PlayedBy; player != "" && seatOf[player] == 0 {
			seatOf[player] = firstPlayer + len(seatOf)
		}
	}
	for i := range ro {
		ro[i].Seat = max(ro[i].Side, seatOf[ro.playerOf(&ro[i])])
	}
}

// playerOf returns the player that a figure names, or else the nearest leader above it, or "".
func (ro roster) playerOf(p *piece) string {
	for range ro { // which ends a ring of leaders
		if p.Figure.PlayedBy != "" || p.Figure.Leader == "" {
			break
		}
		p = ro.named(p.Figure.Leader)
	}
	return p.Figure.PlayedBy
}
