package septimus_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func playedBy(player string, f figure) figure {
	f.PlayedBy = player
	return f
}

func TestF26_APlayerMovesAFigureItsFollowersAndItsSummonses(t *testing.T) {
	page := figure{Name: "Page", At: at(1, 1), Leader: "Squire"}
	squire := figure{Name: "Squire", At: at(2, 1), Leader: "Mara"}
	guest := figure{Name: "Guest", At: at(3, 1), Leader: "Mara", PlayedBy: "Sam"}
	twin := figure{Name: "Twin", At: at(4, 1), PlayedBy: " pat "}
	mule := figure{Name: "Mule", At: at(5, 1)}
	tb := begin(t, "JD", side(playedBy("Pat", mara), page, squire, guest, twin, mule), side(playedBy("Kim", bob), dan))
	testkit.Equal(t, tb.View(3).Check(move("end")) != nil, true)
	tb = tb.do("play JD summons")
	testkit.Equal(t, tb.one(septimus.Summoned).Seat, 2)

	var movers, seatNames []string
	for range 9 {
		seat, _ := tb.Turn()
		movers = append(movers, tb.seen().SeatName(seat))
		tb = tb.do("end")
	}
	for seat := range tb.Seats() + 1 {
		seatNames = append(seatNames, tb.seen().SeatName(seat))
	}
	testkit.Equal(t, movers, []string{"Pat", "Pat", "Pat", "Pat", "Sam", "Pat", "Us", "Kim", "Them"})
	testkit.Equal(t, seatNames, []string{"Us", "Them", "Pat", "Sam", "Kim", ""})
	for seat, sees := range []bool{true, false, true, true, false, false} {
		cards, _ := tb.View(seat).Cards(1)
		testkit.Equal(t, cards.Hand.Len() > 0, sees)
	}
	testkit.RoundTrip(t, tb.Fight)
}

func TestF26_APlayerScoresAsTheirSideDoes(t *testing.T) {
	tb := begin(t, "", side(playedBy("Pat", ann)), side(playedBy("Kim", bob)))
	testkit.Equal(t, tb.ResignScores(2), []float64{-1, 1, -1, 1})
	testkit.Equal(t, tb.ResignScores(1), []float64{1, -1, 1, -1})
	testkit.Equal(t, tb.ResignScores(4), nil)
	tb = tb.then(tb.Remove(rolls(6), 2))
	for seat, want := range []float64{1, -1, 1, -1, 0} {
		testkit.Equal(t, tb.Score(seat), want)
	}
	testkit.Equal(t, begin(t, "", side(ann), side(bob)).Seats(), 2)
}

func TestF26_TheFoesPlayerBidsInAWager(t *testing.T) {
	tb := begin(t, "", side(playedBy("Pat", fox)), side(playedBy("Kim", bob))).do("backstab 2 texas 1")
	bidders := map[int]bool{}
	for _, open := tb.seen().Gamble(); open; _, open = tb.seen().Gamble() {
		seat, _ := tb.Turn()
		bidders[seat] = true
		tb = tb.do(either(tb.View(seat).Check(move("check")) == nil, "check", "call"))
	}
	testkit.Equal(t, bidders, map[int]bool{2: true, 3: true})
}

func TestF26_SeatsAreFixedAtTheStart(t *testing.T) {
	tb := begin(t, "", side(playedBy("Pat", ann)), side(bob))
	_, err := tb.Add(rolls(6), 0, playedBy("Sam", dan))
	testkit.Refused(t, err, septimus.ErrIllegal, "Sam has no seat")
	testkit.Equal(t, tb.then(tb.Add(rolls(6), 0, playedBy("PAT", dan))).piece(3).Seat, 2)

	testkit.Refused(t, scenario(side(playedBy("Pat", ann)), side(playedBy("pat", bob))).Validate(), septimus.ErrInvalid, "different sides")
	testkit.Refused(t, scenario(side(playedBy("us", ann)), side(bob)).Validate(), septimus.ErrInvalid, "name of a side")
	var crowd []figure
	for i := range 15 {
		crowd = append(crowd, figure{Name: fmt.Sprint("Hero ", i), At: at(i, 0), PlayedBy: fmt.Sprint("Player ", i)})
	}
	testkit.Refused(t, scenario(crowd, side(bob)).Validate(), septimus.ErrInvalid, "number of players")
	ring := side(with(ann, func(f *figure) { f.Leader = "Dan" }), with(dan, func(f *figure) { f.Leader = "Ann" }))
	testkit.Equal(t, begin(t, "", ring, side(bob)).piece(1).Seat, 0)
}
