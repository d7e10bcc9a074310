package septimus_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func names(figures []figure) (all []string) {
	for _, f := range figures {
		all = append(all, f.Name)
	}
	return all
}

func goods(items ...gamble.Item) septimus.Goods { return testkit.Must(septimus.GoodsOf(items...)) }

var (
	key  = gamble.Item{Name: "a key", Load: gamble.Sixth}
	rope = gamble.Item{Name: "a rope", Load: 3 * gamble.Sixth}
)

func TestF27_ASideCarriesIntoItsNextFight(t *testing.T) {
	for seed := range uint64(30) {
		r := dice.Seeded(seed)
		end := playOut(r, testkit.Must(startMelee(r)), func(septimus.Fight) {})
		for number := range 2 {
			kept := testkit.Must(septimus.ParseSide(testkit.Must(json.Marshal(end.Survivors(number)))))
			testkit.Equal(t, kept, end.Survivors(number))
			next, err := melee().With(number, kept)
			if len(kept.Figures) == 0 {
				testkit.Refused(t, err, septimus.ErrInvalid, "nobody")
				continue
			}
			next = testkit.Must(septimus.ParseScenario(testkit.Must(json.Marshal(testkit.Must(next, err)))))
			before, after := end.View(0), testkit.Must(septimus.Rules{}.Start(rolls(6), next)).View(0)
			for _, was := range before.Pieces() {
				if was.Side != number {
					continue
				}
				found, err := after.Find(was.Figure.Name)
				testkit.Equal(t, err != nil, was.Fate == septimus.Fallen || was.Summoner != 0)
				if is, ok := after.Piece(found); ok {
					testkit.Equal(t, []any{is.Wounds, is.Tactics, is.Coins, is.Goods.Items(), is.Initiative, is.State.Shaken(), after.SeatName(is.Seat)},
						[]any{was.Wounds, was.Tactics, was.Coins, was.Goods.Items(), was.Figure.Initiative, false, before.SeatName(was.Seat)})
				}
			}
			for side := range 2 {
				testkit.Equal(t, table{end, t}.tokens(side), table{after.Sample(r), t}.tokens(side))
			}
			testkit.Equal(t, slices.ContainsFunc(after.Events(), func(e septimus.Event) bool { return e.Kind == septimus.Wounded }), false)
		}
	}
}

func TestF27_TokensCountOnceWhenBothSidesCarry(t *testing.T) {
	tb := begin(t, "9C", side(mara), side(bob)).do("play 9C 2", 1)
	next := testkit.Must(scenario(side(mara), side(bob)).With(0, tb.Survivors(0)))
	next = testkit.Must(next.With(1, tb.Survivors(1)))
	tb = tb.then(septimus.Rules{}.Start(rolls(6), next))
	testkit.Equal(t, []int{tb.tokens(0), tb.tokens(1)}, []int{0, 1})
	testkit.RoundTrip(t, tb.Fight)
	tb = tb.until(2).do("token")
	testkit.Equal(t, []int{tb.tokens(1), tb.piece(2).Tactics, tb.Survivors(0).FoeTokens}, []int{0, 1, 0})
}

func TestF27_TheFallenStayFallenAndAlliesStay(t *testing.T) {
	chief := with(ann, func(f *figure) { f.PlayedBy = "Pat" })
	squire := figure{Name: "Squire", At: at(9, 10), Leader: "Ann", Hates: "Bob"}
	guide := figure{Name: "Guide", At: at(1, 1), Leader: "ann"}
	tb := begin(t, "", side(chief, squire), side(bob))
	tb = tb.then(tb.Wound(rolls(6), 1, 9))
	for range 2 { // the second fight has no Ann to lose, and the third must still leave her out
		next := testkit.Must(scenario(side(chief, guide), side(with(dan, func(f *figure) { f.Hates = "Ann" }))).With(0, tb.Survivors(0)))
		testkit.Equal(t, names(next.Sides[0].Figures), []string{"Guide", "Squire"})
		tb = tb.then(septimus.Rules{}.Start(rolls(6), next))
		testkit.Equal(t, []any{tb.piece(2).At, tb.piece(2).Figure.PlayedBy, tb.piece(2).Figure.Hates}, []any{chief.At, "Pat", ""})
		testkit.RoundTrip(t, tb.Fight)
	}
	namesake := tb.then(tb.Add(rolls(6), 1, figure{Name: "Ann"}))
	testkit.Equal(t, namesake.Survivors(0).Fallen, []string{"Ann"})
	testkit.Equal(t, tb.then(tb.Add(rolls(6), 0, figure{Name: "Ann"})).Survivors(0).Fallen, nil)
}

func TestF27_ASideRemembersItsFallenWhenOthersArrive(t *testing.T) {
	s := scenario(side(ann), side(bob))
	s.Sides[0].Fallen = []string{"Tom"}
	for _, arrivals := range []septimus.Side{{}, {Fallen: []string{"Una", "tom"}}, {Figures: side(dan)}} {
		s = testkit.Must(s.With(0, arrivals))
	}
	testkit.Equal(t, s.Sides[0].Fallen, []string{"Tom", "Una"})
}

func TestF27_ArrivalsStandNearTheirSide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := scenario(side(with(ann, func(f *figure) { f.At = at(draw(t, "x", 0, 20), draw(t, "y", 0, 20)) })), side(dan))
		camp, arrivals := s.Sides[0].Figures[0].At, side(with(ann, func(f *figure) { f.Name, f.WoundsTaken = "ANN", 2 }))
		for _, name := range []string{"Bea", "Cy", "Di", "Ed"}[:draw(t, "strangers", 0, 4)] {
			arrivals = append(arrivals, figure{Name: name, At: dan.At})
		}
		figures := testkit.Must(s.With(0, septimus.Side{Figures: arrivals})).Sides[0].Figures
		testkit.Equal(t, []any{len(figures), figures[0].At, figures[0].WoundsTaken}, []any{len(arrivals), camp, 2})
		for _, f := range figures {
			testkit.Equal(t, f.At.Distance(camp) <= 2, true)
		}
		testkit.Equal(t, s.Sides[0].Figures[0].WoundsTaken, 0)
	})
	alone := testkit.Must(scenario(nil, side(dan)).With(0, septimus.Side{Figures: side(ann, bob)})).Sides[0].Figures
	testkit.Equal(t, []int{alone[0].At.X, alone[0].At.Distance(alone[1].At)}, []int{0, 1})
}

func TestWithRefusesWhatCannotBePlayed(t *testing.T) {
	s := scenario(side(figure{Name: "Ann"}), side(figure{Name: "Bob", At: at(1, 0)}))
	s.Field = septimus.Field{Width: 3, Depth: 1}
	for why, arrivals := range map[string]septimus.Side{
		"no free hex":        {Figures: side(dan, fox)},
		"the other side has": {Figures: side(bob)},
		"two arrivals":       {Figures: side(ann, ann)},
		"wounds taken":       {Figures: side(with(ann, func(f *figure) { f.WoundsTaken = 9 }))},
		"tokens":             {Tokens: -1},
		"nobody":             {Fallen: []string{"Ann"}},
	} {
		same, err := s.With(0, arrivals)
		testkit.Refused(t, err, septimus.ErrInvalid, why)
		testkit.Equal(t, same, s)
	}
	_, err := s.With(2, septimus.Side{})
	testkit.Refused(t, err, septimus.ErrInvalid, "the side")
	_, err = septimus.Scenario{}.With(0, septimus.Side{})
	testkit.Refused(t, err, septimus.ErrInvalid, "sides")
	testkit.Equal(t, septimus.Fight{}.Survivors(0), septimus.Side{})
}

func TestGoodsReadBackAndRefuseABadItem(t *testing.T) {
	testkit.Equal(t, goods(key, rope).Items(), []gamble.Item{key, rope})
	testkit.Equal(t, goods(key, rope).Load(), 4*gamble.Sixth)
	testkit.RoundTrip(t, goods(key, rope))
	_, err := septimus.ParseSide([]byte(`{"name": "Us", "figures": [{"name": "Ann", "goods": [{"name": "air"}]}]}`))
	testkit.Refused(t, err, septimus.ErrInvalid, "Ann", "must weigh")
}
