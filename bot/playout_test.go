package bot_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/testkit"
)

// A menu is a game, and its own view, in which the seats pick numbers from 0 in a
// given order. Each sample draws a secret and each move rolls a die.
type menu struct {
	order       []int // the seat that makes each pick
	width       int   // how many numbers there are
	picks       []int
	secret, die int // from 0 to 999
	score       func(m menu, seat int) float64
	refuses     func(m menu, pick int) bool // may be nil
}

type menuOptions = bot.PlayoutOptions[menu, menu, int]

var errPick = errors.New("menu: not that one")

func (m menu) Seats() int             { return max(slices.Max(m.order)+1, 2) }
func (m menu) Step() int              { return len(m.picks) }
func (m menu) View(int) menu          { return m }
func (m menu) Score(seat int) float64 { return m.score(m, seat) }
func (m menu) Sample(r bot.Rand) menu { m.secret = r.IntN(1000); return m }
func (m menu) allows(pick int) bool   { return m.refuses == nil || !m.refuses(m, pick) }

func (m menu) Turn() (int, bool) {
	if len(m.picks) == len(m.order) {
		return -1, false
	}
	return m.order[len(m.picks)], true
}

func (m menu) AppendMoves(dst []int) []int {
	for pick := range m.width {
		if m.allows(pick) {
			dst = append(dst, pick)
		}
	}
	return dst
}

func (m menu) Apply(r bot.Rand, pick int) (menu, error) {
	if !m.allows(pick) {
		return m, errPick
	}
	m.picks, m.die = append(slices.Clip(m.picks), pick), r.IntN(1000)
	return m, nil
}

// onePick is a menu of a single pick.
func onePick(width int, score func(pick int, m menu) float64) menu {
	return menu{order: []int{0}, width: width, score: func(m menu, _ int) float64 { return score(m.picks[0], m) }}
}

func pickOf(t *testing.T, opts menuOptions, seed uint64, m menu) int {
	t.Helper()
	pick, err := bot.PlayoutSearch(opts).Choose(t.Context(), dice.Seeded(seed), m)
	if err != nil {
		t.Fatal(err)
	}
	return pick
}

func alwaysPick(pick int) func(bot.Rand, menu) int { return func(bot.Rand, menu) int { return pick } }

func TestPlayoutsFollowThePolicy(t *testing.T) {
	// Against perfect play only one move wins, so a playout of each move finds it.
	agent := bot.PlayoutSearch(bot.PlayoutOptions[nim, nim, take]{
		Budget: bot.Budget{Playouts: 3},
		Policy: func(_ bot.Rand, n nim) take { return take(max(n.Pile%4, 1)) },
		Moves:  func(_ bot.Rand, n nim) []take { return n.AppendMoves(nil) },
	})
	for _, pile := range []int{5, 6, 7, 101, 102, 103} {
		for seat := range 2 {
			n := nim{Pile: pile, Seat: seat, Prize: 1}
			if got := testkit.Must(agent.Choose(t.Context(), dice.Seeded(1), n)); int(got) != pile%4 {
				t.Errorf("in %+v it plays %v", n, got)
			}
		}
	}
}

func TestPlayoutsServeTheSeatToMove(t *testing.T) {
	for seat := range seats.Max {
		// Each seat likes its own number best. The last seat's random pick adds noise.
		m := menu{order: []int{seat, seats.Max - 1}, width: seats.Max, score: func(m menu, seat int) float64 {
			return float64(m.picks[1]) - math.Abs(float64(m.picks[0]-seat))
		}}
		testkit.Equal(t, pickOf(t, menuOptions{}, 1, m), seat)
	}
}

func TestEveryMoveMeetsTheSameLuck(t *testing.T) {
	// The secret, the die and the policy's pick each outweigh the move's own worth.
	m := menu{order: []int{0, 1}, width: 10, score: func(m menu, _ int) float64 {
		return float64(100*(m.secret+m.die+m.picks[1]) + m.picks[0])
	}}
	for seed := range uint64(20) {
		testkit.Equal(t, pickOf(t, menuOptions{Budget: bot.Budget{Playouts: 10}}, seed, m), 9)
	}
}

func TestPlayoutsKeepToTheBudgetAndFavourGoodMoves(t *testing.T) {
	for _, width := range []int{2, 3, 9, 40} {
		for _, budget := range []int{0, 1, 2, 7, 40, 41, 333} {
			played, total := make([]int, width), 0
			m := onePick(width, func(pick int, _ menu) float64 { played[pick]++; total++; return float64(pick) })
			got := pickOf(t, menuOptions{Budget: bot.Budget{Playouts: budget}}, 1, m)
			if budget == 0 {
				budget = 1000
			}
			if want := min(width, budget) - 1; got != want || total > budget || total < budget-width {
				t.Errorf("with %d moves and %d playouts it played %d and picked %d, want %d", width, budget, total, got, want)
			}
			if budget == 1000 && width > 3 && played[width-1] < 4*played[1] {
				t.Errorf("of %d moves the best had %d playouts, and the worst rival %d", width, played[width-1], played[1])
			}
		}
	}
}

func TestCutoffScoresAnUnfinishedGame(t *testing.T) {
	m := menu{order: []int{0, 1, 0, 1, 0}, width: 5, picks: []int{0}, score: func(menu, int) float64 { return math.NaN() }}
	opts := menuOptions{Cutoff: func(from, s menu) (float64, bool) {
		return -math.Abs(float64(s.picks[1] - 3)), s.Step() == from.Step()+2
	}}
	testkit.Equal(t, pickOf(t, opts, 1, m), 3)
}

func TestMarginKeepsTheFavouriteUnlessARivalClearlyLeads(t *testing.T) {
	// Move 0 gains 3 and -1 by turns. Over four samples that is a mean of 1, with
	// a standard error of 2/sqrt(3), so it leads by 0.866 standard errors.
	for margin, want := range map[float64]int{0: 0, 0.86: 0, 0.87: 1, 5: 1} {
		gain := -1.0
		m := onePick(2, func(pick int, _ menu) float64 {
			if pick == 1 {
				return 0
			}
			gain = 2 - gain
			return gain
		})
		if got := pickOf(t, menuOptions{Budget: bot.Budget{Playouts: 8}, Policy: alwaysPick(1), Margin: margin}, 1, m); got != want {
			t.Errorf("with a margin of %v it picks %d, want %d", margin, got, want)
		}
	}
	level := onePick(5, func(int, menu) float64 { return 1 })
	testkit.Equal(t, pickOf(t, menuOptions{Policy: alwaysPick(3)}, 1, level), 3)

	rising := onePick(2, func(pick int, _ menu) float64 { return float64(pick) })
	testkit.Equal(t, pickOf(t, menuOptions{Budget: bot.Budget{Playouts: 2}, Margin: 1}, 1, rising), 0) // one sample proves nothing
}

func TestMovesNarrowTheSearch(t *testing.T) {
	rising := onePick(9, func(pick int, _ menu) float64 { return float64(pick) })
	only := func(picks ...int) menuOptions { return menuOptions{Moves: func(bot.Rand, menu) []int { return picks }} }
	testkit.Equal(t, pickOf(t, only(2, 5, 4), 1, rising), 5)
	testkit.Equal(t, pickOf(t, only(2, 50), 1, rising), 50) // legal, though not listed
	testkit.Equal(t, pickOf(t, only(), 1, rising), 8)
	testkit.Equal(t, testkit.Must(bot.PlayoutSearch(only(2)).Choose(t.Context(), testkit.NoRand(t), rising)), 2)
}

func TestPairsFindTwoMovesThatOnlyWorkTogether(t *testing.T) {
	score := func(m menu, _ int) float64 { return map[[2]int]float64{{1, 0}: 1, {2, 2}: 10}[[2]int(m.picks)] }
	m := menu{order: []int{0, 0}, width: 3, score: score}
	testkit.Equal(t, pickOf(t, menuOptions{Policy: alwaysPick(0)}, 1, m), 1)
	pairs := menuOptions{Policy: alwaysPick(0), Pairs: true}
	testkit.Equal(t, pickOf(t, pairs, 1, m), 2)

	// Where the die forbids the second move, the policy moves instead.
	refused := 0
	m.refuses = func(m menu, pick int) bool {
		forbidden := m.Step() == 1 && pick == 2 && m.die < 100
		if forbidden {
			refused++
		}
		return forbidden
	}
	testkit.Equal(t, pickOf(t, pairs, 1, m), 2)
	testkit.Equal(t, refused > 0, true)

	// It never picks the other seat's move.
	testkit.Equal(t, pickOf(t, pairs, 1, menu{order: []int{0, 1}, width: 3, score: score}), 1)
}

// These run on the fake clock of synctest, where a playout takes a millisecond.
func TestOutOfTimeIsTheBestMoveSoFar(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		budget         bot.Budget
		deadline, took time.Duration
		want           int
	}{
		"time":                    {bot.Budget{Time: 5000 * ms}, time.Hour, 5000 * ms, 7},
		"time before playouts":    {bot.Budget{Time: 100 * ms, Playouts: 500}, time.Hour, 100 * ms, 7},
		"playouts before time":    {bot.Budget{Time: time.Minute, Playouts: 200}, time.Hour, 200 * ms, 7},
		"deadline":                {bot.Budget{}, 50 * ms, 50 * ms, 7},
		"within the first sample": {bot.Budget{}, 5 * ms, 5 * ms, 2},
		"already late":            {bot.Budget{}, -ms, 0, 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), c.deadline)
			defer cancel()
			m := onePick(8, func(pick int, _ menu) float64 { time.Sleep(ms); return float64(pick) })
			began := time.Now()
			got, err := bot.PlayoutSearch(menuOptions{Budget: c.budget, Policy: alwaysPick(2)}).Choose(ctx, dice.Seeded(1), m)
			if took := time.Since(began); got != c.want || err != nil || (took-c.took).Abs() > 2*ms {
				t.Errorf("%s: got %d and error %v after %v, want %d after %v", name, got, err, took, c.want, c.took)
			}
		})
	}
}

func TestTimeIsSharedBetweenTheStages(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var played [9]int
		m := onePick(9, func(pick int, _ menu) float64 { time.Sleep(time.Millisecond); played[pick]++; return float64(pick) })
		pickOf(t, menuOptions{Budget: bot.Budget{Time: time.Second}}, 1, m)
		if played[8] < 4*played[1] {
			t.Errorf("the best move had %d playouts, and the worst rival %d", played[8], played[1])
		}
	})
}

func TestCancelingStopsInsideAPlayout(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	agent := bot.PlayoutSearch(bot.PlayoutOptions[nim, nim, take]{Policy: func(bot.Rand, nim) take {
		steps++
		if steps == 50 {
			cancel()
		}
		return 2
	}})
	got, err := agent.Choose(ctx, dice.Seeded(1), nim{Pile: 10_000})
	if got != 2 || !errors.Is(err, context.Canceled) || steps != 50 {
		t.Errorf("got %v and error %v after %d steps, want take 2 and context.Canceled after 50", got, err, steps)
	}
}

func TestPlayoutSearchExplainsWhatIsWrong(t *testing.T) {
	type options = bot.PlayoutOptions[nim, nim, take]
	game := nim{Pile: 9, Prize: 1}
	for _, c := range []struct {
		opts options
		game nim
		kind error
		says string
	}{
		{options{Budget: bot.Budget{Playouts: -1}}, game, bot.ErrInvalid, "playouts must be from 1"},
		{options{Budget: bot.Budget{Playouts: 1e9 + 1}}, game, bot.ErrInvalid, "playouts must be from 1"},
		{options{Budget: bot.Budget{Time: -time.Second}}, game, bot.ErrInvalid, "-1s"},
		{options{Margin: -1}, game, bot.ErrInvalid, "margin"},
		{options{Margin: math.NaN()}, game, bot.ErrInvalid, "margin"},
		{options{Margin: math.Inf(1)}, game, bot.ErrInvalid, "margin"},
		{options{}, nim{}, bot.ErrIllegal, "no moves"},
		{options{}, nim{Pile: 9, Flaw: "stuck"}, bot.ErrInvalid, "lists no moves"},
		{options{}, nim{Pile: 9, Flaw: "refuses"}, errTake, "take 1"},
		{options{Pairs: true}, nim{Pile: 9, Flaw: "refuses"}, errTake, "take 1"},
		{options{}, nim{Pile: 9, Prize: math.Inf(1)}, bot.ErrInvalid, "Inf"},
		{options{}, nim{Pile: 4 * seats.MaxSteps}, bot.ErrEndless, "not over"},
		{options{Policy: func(bot.Rand, nim) take { return 7 }}, game, bot.ErrIllegal, "take 7"},
		{options{Policy: func(bot.Rand, nim) take { return 3 }}, nim{Pile: 8}, bot.ErrIllegal, "take 3"},
		{options{Cutoff: func(_, _ nim) (float64, bool) { return math.NaN(), true }}, game, bot.ErrInvalid, "cut-off"},
	} {
		_, err := bot.PlayoutSearch(c.opts).Choose(t.Context(), dice.Seeded(1), c.game)
		testkit.Refused(t, err, c.kind, c.says)
	}
	_, err := bot.PlayoutSearch(options{}).Choose(t.Context(), nil, game)
	testkit.Refused(t, err, bot.ErrInvalid)
}
