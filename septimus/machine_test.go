package septimus_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// melee is a cramped fight with every kind of figure on each side, so that random play meets every
// rule.
func melee() septimus.Scenario {
	s := scenario(nil, nil)
	s.Field = septimus.Field{Width: 7, Depth: 5}
	for seat, tag := range []string{"A", "B"} {
		x := 2 + seat
		s.Sides[seat].Figures = side(
			figure{Name: "Cleric " + tag, At: at(x, 1), Named: true, Wounds: 5, Tactics: 6, Cleric: septimus.Cleric{Ruling: invoke.Mars}},
			figure{Name: "Rogue " + tag, At: at(x, 2), Wounds: 5, Tactics: 4, Coins: 3, Rogue: true, Player: true, Agreed: seat == 0},
			figure{Name: "Mob " + tag, At: at(x, 3), Troops: 4, Range: 3 * seat, Coins: 2, Leader: "Cleric " + tag, Firearm: seat == 1},
			figure{Name: "Knight " + tag, At: at(6*seat, 4), Wounds: 3, Tactics: 3, Mounted: true, Warrior: true, Wizard: true},
		)
	}
	s.Sides[0].Figures[0].PlayedBy, s.Sides[0].Figures[1].PlayedBy = "Pat", "Sam"
	s.Sides[0].Figures[1].Goods, s.Sides[1].Figures[2].Goods = goods(key), goods(key, rope, key)
	s.Sides[1].Figures[0].WoundsTaken = 1
	return s
}

// A ledger follows a fight by its events alone, to compare with its figures.
type ledger struct {
	wounds, tactics map[id]int
	tokens          [2]int
	played          map[id]int // cards, lasting aces included
}

func (l *ledger) follow(t *rapid.T, before, after septimus.View) {
	pieces := after.Pieces()
	for _, p := range pieces {
		if _, known := l.wounds[p.ID]; !known {
			l.wounds[p.ID], l.tactics[p.ID] = p.Figure.Troops*p.Figure.Wounds-p.Figure.WoundsTaken, p.Figure.Tactics
		}
	}
	freshPhase := false
	for _, e := range after.Events() {
		switch e.Kind {
		case septimus.Wounded:
			l.wounds[e.Figure] -= e.Amount
		case septimus.Healed:
			l.wounds[e.Figure] += e.Amount
		case septimus.Boosted, septimus.SpellCast, septimus.SecondWind:
			l.tactics[e.Figure]--
		case septimus.Attacked:
			l.tactics[e.Figure] -= either(e.Crushing, 1, 0)
		case septimus.TokenSpent:
			l.tactics[e.Figure]++
			l.tokens[pieces[e.Figure-1].Side]--
		case septimus.Played:
			l.tactics[e.Figure]--
			l.played[e.Figure]++
			if !e.Passed {
				l.tokens[1-pieces[e.Figure-1].Side]++
			}
			if cards, _ := before.Cards(e.Figure); cards.Aces.Contains(e.Card) {
				l.played[e.Figure]--
			}
		case septimus.Settled:
			l.tactics[e.Figure] -= e.Lost // no listed wager offers wounds
		case septimus.PhaseBegan:
			freshPhase = true
		}
	}

	coins, initiative, load, places := 0, 0, 0, map[hex]bool{}
	for _, p := range pieces {
		testkit.Equal(t, [2]int{p.Wounds, p.Tactics}, [2]int{l.wounds[p.ID], l.tactics[p.ID]})
		testkit.Equal(t, p.Fate == septimus.Fallen, p.Wounds == 0)
		coins, initiative = coins+p.Coins-p.Figure.Coins, initiative+p.Initiative-p.Figure.Initiative
		load += int(p.Goods.Load() - p.Figure.Goods.Load())
		cards, isCleric := after.Cards(p.ID)
		if isCleric {
			testkit.Equal(t, [2]int{cards.Left, cards.Spent.Len()}, [2]int{7 - l.played[p.ID], l.played[p.ID]})
		}
		if freshPhase || p.Fate != septimus.Standing { // nothing outlives its phase or its figure
			testkit.Equal(t, after.Status(p.ID), invoke.Status{})
			testkit.Equal(t, cards.Aspects.Len()+cards.Aces.Len(), 0)
			testkit.Equal(t, p.Summoner != 0 && p.Fate == septimus.Standing, false)
		}
		if p.Fate == septimus.Standing {
			testkit.Equal(t, places[p.At], false)
			places[p.At] = true
		}
	}
	testkit.Equal(t, [3]int{coins, initiative, load}, [3]int{})
	for seat, want := range l.tokens {
		_, tokens := after.Side(seat)
		testkit.Equal(t, tokens, want)
	}
}

// byKind picks a kind of move evenly and then a move of it, since most moves are hexes
// to go to. It leaves the field only if it must.
func byKind(r septimus.Rand, v septimus.View) septimus.Move {
	moves := v.AppendMoves(nil)
	var kinds []septimus.MoveKind
	for _, m := range moves {
		if !slices.Contains(kinds, m.Kind) && (m.Kind != septimus.LeaveMove || len(moves) == 1) {
			kinds = append(kinds, m.Kind)
		}
	}
	kind := kinds[r.IntN(len(kinds))]
	moves = slices.DeleteFunc(moves, func(m septimus.Move) bool { return m.Kind != kind })
	return moves[r.IntN(len(moves))]
}

func startMelee(r septimus.Rand) (septimus.Fight, error) {
	return septimus.Rules{Rounds: 4, Morale: morale.Rules{PhaseRounds: 2}}.Start(r, melee())
}

func TestWholeFightsAddUpAndSaveAtEveryStep(t *testing.T) {
	// A save and a load at each step take most of the time, so this plays fewer fights than rapid would.
	checks := flag.Lookup("rapid.checks").Value
	usual := checks.String()
	testkit.Equal(t, checks.Set(strconv.Itoa(max(1, testkit.Must(strconv.Atoi(usual))/5))), nil)
	defer func() { testkit.Equal(t, checks.Set(usual), nil) }()

	rapid.Check(t, func(t *rapid.T) {
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		f := testkit.Must(startMelee(r))
		l := ledger{wounds: map[id]int{}, tactics: map[id]int{}, played: map[id]int{}}
		l.follow(t, septimus.View{}, f.View(0))
		step := func(next septimus.Fight, err error) {
			if err != nil {
				testkit.Refused(t, err, septimus.ErrIllegal)
				testkit.Equal(t, next, f)
				return
			}
			l.follow(t, f.View(0), next.View(0))
			testkit.Equal(t, json.Unmarshal(testkit.Must(json.Marshal(next)), &f), nil)
			testkit.Equal(t, f.Equal(next), true)
		}
		play := func(choose func(septimus.Rand, septimus.View) septimus.Move) {
			if seat, ok := f.Turn(); ok {
				step(testkit.Must(f.Apply(r, choose(r, f.View(seat)))), nil)
			}
		}
		anyone := func(t *rapid.T) id { return id(draw(t, "figure", 1, 10)) }
		anywhere := func(t *rapid.T) hex { return at(draw(t, "x", 0, 7), draw(t, "y", 0, 4)) }
		t.Repeat(map[string]func(*rapid.T){
			"move":     func(*rapid.T) { play(byKind) },
			"opponent": func(*rapid.T) { play(septimus.Opponent{}.Choose) },
			"referee": func(t *rapid.T) {
				switch draw(t, "power", 0, 6) {
				case 0:
					step(f.CallCheck(r, morale.Referee, anyone(t)))
				case 1:
					step(f.Heal(r, anyone(t), 2))
				case 2:
					step(f.Place(r, anyone(t), anywhere(t)))
				case 3:
					step(f.Wound(r, anyone(t), 2))
				case 4:
					step(f.Add(r, draw(t, "seat", 0, 1), figure{Name: fmt.Sprint("Extra ", f.Step()), At: anywhere(t)}))
				case 5:
					step(f.Remove(r, anyone(t)))
				case 6:
					step(f.NextPhase(r))
				}
			},
		})
		for _, ok := f.Turn(); ok; _, ok = f.Turn() {
			play(byKind)
		}
		if next, err := melee().With(0, f.Survivors(0)); len(f.Survivors(0).Figures) > 0 {
			testkit.Must(septimus.Rules{}.Start(r, testkit.Must(next, err)))
		}
	})
}

func TestAFightFitsPackageBot(t *testing.T) {
	opts := bottest.Options{Games: 2, Stride: 25, Continuous: true, Hidden: bottest.Something} // the seats of a side know the same
	if err := bottest.Check(startMelee, opts, shipped, bot.Func("by kind", byKind)); err != nil {
		t.Fatal(err)
	}
}

func TestEveryListedMoveIsLegalAndReadsBack(t *testing.T) {
	const kinds = int(septimus.EndMove-septimus.TravelMove) + 1
	met := map[septimus.MoveKind]bool{}
	for seed := uint64(0); seed < 30 || seed < 300 && len(met) < kinds; seed++ { // some kinds are rare
		r := dice.Seeded(seed)
		f := testkit.Must(startMelee(r))
		for seat, ok := f.Turn(); ok; seat, ok = f.Turn() {
			v := f.View(seat)
			for _, m := range v.AppendMoves(nil) {
				if met[m.Kind] && r.IntN(30) > 0 {
					continue
				}
				met[m.Kind] = true
				label := v.Label(m)
				fromLabel, err := v.ParseMove(label)
				if v.Check(m) != nil || move(m.String()) != m || utf8.RuneCountInString(label) > 38 || fromLabel != m {
					t.Fatalf("%q: Check says %v; its label %q reads as %q, %v", m, v.Check(m), label, fromLabel, err)
				}
				if note := v.Note(m); strings.Contains(note, "%!") || note == "" && m.Kind != septimus.EndMove {
					t.Fatalf("%q has the note %q", m, note)
				}
			}
			f = testkit.Must(f.Apply(r, byKind(r, v)))
		}
	}
	for kind := septimus.TravelMove; kind <= septimus.EndMove; kind++ {
		if !met[kind] {
			t.Errorf("no move of the kind %q was ever listed", kind)
		}
	}
}
