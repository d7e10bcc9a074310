package bot_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
)

const mostSeats = 16

// A feast is a game for any number. Each seat in turn picks 1, 2 or 3, and scores
// by pay, which need not sum to zero. Its view notes whose it is, and hides nothing.
type feast struct {
	seats, made, viewer int
	picks               [mostSeats]take
	pay                 func(picks []take, seat int) float64
}

func (f feast) Seats() int                    { return f.seats }
func (f feast) Turn() (int, bool)             { return f.made, f.made < f.seats }
func (f feast) Step() int                     { return f.made }
func (f feast) AppendMoves(dst []take) []take { return append(dst, 1, 2, 3) }
func (f feast) View(seat int) feast           { f.viewer = seat; return f }
func (f feast) Sample(bot.Rand) feast         { return f }
func (f feast) Score(seat int) float64        { return f.pay(f.picks[:f.seats], seat) }

func (f feast) Apply(_ bot.Rand, m take) (feast, error) {
	f.picks[f.made] = m
	f.made++
	return f, nil
}

// feastFor starts a feast at which a seat scores ten times its pick, plus its number.
func feastFor(seats int) func(bot.Rand) (feast, error) {
	return func(bot.Rand) (feast, error) {
		return feast{seats: seats, pay: func(picks []take, seat int) float64 { return float64(10*int(picks[seat]) + seat) }}, nil
	}
}

// pickers returns agents that always pick 1, 2, 3, 1 and so on.
func pickers(n int) (agents []bot.Agent[feast, take]) {
	for i := range n {
		agents = append(agents, bot.Pure(fmt.Sprint("picker ", i), func(feast) take { return take(1 + i%3) }))
	}
	return agents
}

func TestEveryAgentHasEverySeatEquallyOften(t *testing.T) {
	for seats := 3; seats <= mostSeats; seats++ {
		result := testkit.Must(bot.Tournament(t.Context(), feastFor(seats), options{Games: 5 * seats}, pickers(seats)...))
		for i, s := range result.Standings {
			pick := float64(10 * (1 + i%3))
			testkit.Equal(t, s.Overall.Score.Mean, pick+float64(seats-1)/2)
			for seat := range seats {
				testkit.Equal(t, s.Seat(seat).Games, 5)
				testkit.Equal(t, s.Seat(seat).Score.Mean, pick+float64(seat))
			}
			testkit.Equal(t, []bot.Tally{s.Seat(-1), s.Seat(seats)}, make([]bot.Tally, 2))
		}
		testkit.RoundTrip(t, result)
	}
}

func TestResultsOfThreeSeatsPrint(t *testing.T) {
	rotated := testkit.Must(bot.Tournament(t.Context(), feastFor(3), options{}, pickers(3)...))
	testkit.Equal(t, rotated.Standings[0].Overall.Games, 1002)
	fixed := testkit.Must(bot.Tournament(t.Context(), feastFor(3), options{Games: 4, FixedSeats: true}, pickers(3)...))
	testkit.Golden(t, "seats.golden", fmt.Sprintf("%v\n\n%v\n", rotated, fixed))
}

func TestAStoredResultOfThreeSeatsOpens(t *testing.T) {
	var stored bot.Result
	testkit.Equal(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/v1/result.json")), &stored), nil)
	testkit.Equal(t, stored, testkit.Must(bot.Tournament(t.Context(), feastFor(3), options{Games: 6}, pickers(3)...)))
	tooMany := `{"by_seat": [{}` + strings.Repeat(",{}", mostSeats) + `]}`
	testkit.Refused(t, json.Unmarshal([]byte(tooMany), new(bot.Standing)), bot.ErrInvalid, "not 17")
}

func TestEachSeatHasAStreamOfItsOwnThatASeedFixes(t *testing.T) {
	var draws []int
	noter := bot.Func("noter", func(r bot.Rand, _ feast) take { draws = append(draws, r.IntN(1e6)); return 1 })
	_, _, err := bot.Play(t.Context(), feastFor(mostSeats), 1, nil, slices.Repeat([]bot.Agent[feast, take]{noter}, mostSeats)...)
	testkit.Equal(t, err, nil)
	testkit.Equal(t, draws[:8], []int{375789, 101642, 965577, 366644, 532516, 528817, 252985, 364701})
	slices.Sort(draws)
	testkit.Equal(t, len(slices.Compact(draws)), mostSeats)
}

func TestSeatsAndAgentsMustAgree(t *testing.T) {
	for phrase, c := range map[string]struct{ seats, agents, games int }{
		"has 3 seats, so it takes 3 agents, not 2":        {3, 2, 0},
		"has 3 seats, so it takes 3 agents, not 4":        {3, 4, 0},
		"Seats method, which allows up to 16":             {16, 17, 0},
		"number of seats must be from 2 to 16, not 1":     {1, 1, 0},
		"number of seats must be from 2 to 16, not 17":    {17, 16, 0},
		"must be a multiple of 3 and at least 6, not 100": {3, 3, 100},
		"must be a multiple of 3 and at least 6, not 3":   {3, 3, 3},
	} {
		_, err := bot.Tournament(t.Context(), feastFor(c.seats), options{Games: c.games}, pickers(c.agents)...)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
	}
}

func TestTwoSeatsCannotBothWin(t *testing.T) {
	_, err := bot.Tournament(t.Context(), feastFor(2), options{}, pickers(2)...)
	testkit.Refused(t, err, bot.ErrInvalid, "bot: seed ", "sum to zero, but are 10 and 21")

	rounded := func(bot.Rand) (feast, error) {
		return feast{seats: 2, pay: func(_ []take, seat int) float64 { return []float64{0.30000000000000004, -0.3}[seat] }}, nil
	}
	testkit.Must(bot.Tournament(t.Context(), rounded, options{Games: 4}, pickers(2)...))
}

// Seat 0 gets 5 for a pick of 1. For a pick of 2 it gets 9, or nothing if the
// others both pick 1. So it should pick 2 unless 1 is what pays the others.
func TestSearchTakesEachSeatToPlayForItself(t *testing.T) {
	for liked, want := range map[take]take{3: 2, 1: 1} {
		f := feast{seats: 3, pay: func(picks []take, seat int) float64 {
			switch {
			case seat > 0 && picks[seat] == liked:
				return 1e-3
			case seat == 0 && picks[0] == 1:
				return 5
			case seat == 0 && picks[0] == 2 && !slices.Equal(picks[1:], []take{1, 1}):
				return 9
			}
			return 0
		}}
		agent := bot.Search[feast](bot.SearchOptions{Budget: bot.Budget{Playouts: 5000}})
		testkit.Equal(t, testkit.Must(agent.Choose(t.Context(), dice.Seeded(1), f)), want)
	}
}

func TestSearchRefusesASeatThatTheGameLacks(t *testing.T) {
	_, err := search(5).Choose(t.Context(), dice.Seeded(1), nim{Pile: 9, Seat: 2})
	testkit.Refused(t, err, bot.ErrInvalid, "has 2 seats, yet has a turn for seat 2")
	_, err = bot.Search[feast](bot.SearchOptions{}).Choose(t.Context(), dice.Seeded(1), feast{seats: 17})
	testkit.Refused(t, err, bot.ErrInvalid, "from 2 to 16, not 17")
}
