package morale_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func played(b morale.Battle, events []morale.Event, err error) (morale.Battle, []morale.Event) {
	return testkit.Must(b, err), events
}

// outline gives each event in a few words.
func outline(_ morale.Battle, events []morale.Event, err error) []string {
	var lines []string
	for _, e := range testkit.Must(events, err) {
		if e.Kind == morale.Checked {
			lines = append(lines, fmt.Sprintf("%s: %v%s", e.Unit, e.Cause, suffix(e.Other)))
		} else {
			lines = append(lines, e.Kind.String()+suffix(e.Unit))
		}
	}
	return lines
}

func suffix(name string) string {
	if name == "" {
		return ""
	}
	return " " + name
}

func battleOf(units ...morale.Unit) morale.Battle {
	return testkit.Must(morale.Battle{}.With(units...))
}

// edit returns the battle with some change to its units.
func edit(b morale.Battle, change func([]morale.Unit)) morale.Battle {
	units := b.Units()
	change(units)
	return testkit.Must(b.With(units...))
}

func warband() morale.Battle {
	goblins := morale.Morale{Habitat: morale.Underground, Doctrine: morale.Flexible}
	chief := morale.Morale{Tier: 1, Spirit: 2, Cardinal: 1, Fixed: 2, Mutable: 3}
	return battleOf(
		morale.Unit{Name: "chief", Named: true, Fire: 5, Rhetoric: 1, Morale: chief},
		morale.Unit{Name: "spears", Morale: goblins, Leader: "chief", Distance: 5, ThreatTier: 1, Sees: []string{"archers", "knight"}},
		morale.Unit{Name: "archers", Morale: goblins, Leader: "chief", Distance: 6, Sees: []string{"spears"}},
		morale.Unit{Name: "knight", Side: 1, Agreed: true, Morale: morale.Morale{Player: true, Spirit: 1, SpiritDamage: 1}},
	)
}

func TestM9_CausesOfACheck(t *testing.T) {
	b, pass := warband(), always(6)
	newPhase := []string{"phase began", "chief: new phase", "spears: new phase", "archers: new phase", "knight: new phase"}
	testkit.Equal(t, outline(morale.Rules{}.Start(pass, b.Units()...)), newPhase)
	testkit.Equal(t, outline(b.NextPhase(pass)), newPhase)
	testkit.Equal(t, outline(b.EndRound(testkit.NoRand(t))), nil)
	testkit.Equal(t, outline(b.Leave(pass, "chief")),
		[]string{"left chief", "spears: leader lost chief", "archers: leader lost chief"})
	testkit.Equal(t, outline(b.Fall(testkit.NoRand(t), "spears")), []string{"fell spears"})
	for _, cause := range []morale.Cause{morale.FrighteningAttack, morale.CriticalHit, morale.Panic, morale.Referee} {
		testkit.Equal(t, outline(b.Check(pass, cause, "knight", "spears")),
			[]string{"knight: " + cause.String(), "spears: " + cause.String()})
	}
	b.Clock.Elapsed = 4
	testkit.Equal(t, outline(b.EndRound(pass)), newPhase)
}

func TestM10_DarknessAndBrightLight(t *testing.T) {
	testkit.Equal(t, outline(warband().CheckAll(always(6), morale.Darkness)), []string{"chief: darkness", "knight: darkness"})
	testkit.Equal(t, outline(warband().CheckAll(always(6), morale.BrightLight)),
		[]string{"spears: bright light", "archers: bright light"})
}

func TestM11_EachCauseIsItsOwnCheck(t *testing.T) {
	b, _ := played(warband().Fall(always(1), "chief"))
	testkit.Equal(t, b.Units()[1].Morale.State, morale.OutOfCommand)
	b, _ = played(warband().Fall(always(2), "chief"))
	testkit.Equal(t, b.Units()[1].Morale.State, morale.OutOfCommunications)
}

func TestM22_ABattleHealsAUnitByName(t *testing.T) {
	b := warband()
	b = edit(b, func(u []morale.Unit) { u[1].Morale.State = morale.OutOfControl })
	for hits, want := range []string{"still out of control", "now out of command", "now out of communications"} {
		next, events := played(b.Heal("SPEARS", hits))
		testkit.Equal(t, fmt.Sprint(events), "[Healing for spears: "+want+".]")
		testkit.Equal(t, next.Units()[1].Morale, testkit.Must(b.Units()[1].Morale.Heal(hits)))
		testkit.RoundTrip(t, events)
	}
}

func TestM26_LeadersChecksComeBeforeThePhaseRoll(t *testing.T) {
	b := warband()
	b.Clock.Elapsed = 2
	b = edit(b, func(u []morale.Unit) { u[2].Morale.State = morale.OutOfCommand })
	next, events, err := b.Fall(always(3), "chief")
	testkit.Equal(t, outline(next, events, err), []string{
		"fell chief", "spears: leader lost chief", "archers: leader lost chief", "spears: panic archers",
		"phase rolled chief", "phase began", "spears: new phase", "archers: new phase", "knight: new phase", "archers: panic spears",
	})
	testkit.Equal(t, next.Clock, morale.Clock{Phase: morale.Fixed})
	testkit.Equal(t, []morale.Quality{events[4].Phase, events[5].Phase}, []morale.Quality{morale.Cardinal, morale.Fixed})
}

func anyBattle(t *rapid.T) morale.Battle {
	units := make([]morale.Unit, draw(t, "units", 1, 7))
	for i := range units {
		units[i] = morale.Unit{Name: strconv.Itoa(i), Side: draw(t, "side", 0, 4) / 4, Gone: draw(t, "gone", 0, 9) == 9}
		units[i].Morale.State = ladder[draw(t, "step", 1, 3)]
		for _, seen := range rapid.SliceOfN(rapid.IntRange(0, len(units)-1), 0, 6).Draw(t, "sees") {
			units[i].Sees = append(units[i].Sees, strconv.Itoa(seen))
		}
	}
	return battleOf(units...)
}

func TestM18_EachBreakTroublesEachFriendWhoSeesItOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBattle(t)
		next, events := played(b.CheckAll(testkit.Rand(t), morale.Referee))
		got, want := map[[2]string]int{}, map[[2]string]int{}
		for _, e := range events {
			if e.Cause == morale.Panic {
				got[[2]string{e.Unit, e.Other}]++
			}
		}
		for i, seen := range b.Units() {
			broke := seen.Morale.State != morale.OutOfControl && next.Units()[i].Morale.State == morale.OutOfControl
			for j, u := range b.Units() {
				if broke && i != j && !u.Gone && u.Side == seen.Side && slices.Contains(u.Sees, seen.Name) {
					want[[2]string{u.Name, seen.Name}] = 1
				}
			}
		}
		testkit.Equal(t, got, want)
	})
}

func TestM18_PanicRunsRoundARing(t *testing.T) {
	b, events := played(brittleRing(200).Spread(always(6), "0"))
	testkit.Equal(t, len(events), 2000)
	testkit.Equal(t, slices.ContainsFunc(b.Units(), func(u morale.Unit) bool { return u.Morale.State != morale.OutOfControl }), false)
}

func TestM25_BreaksAreSeenEarliestFirst(t *testing.T) {
	brittle := morale.Morale{State: morale.OutOfCommand}
	b := battleOf(
		morale.Unit{Name: "a", Morale: brittle, Sees: []string{"d"}},
		morale.Unit{Name: "b", Morale: brittle},
		morale.Unit{Name: "gone", Sees: []string{"b"}, Gone: true},
		morale.Unit{Name: "d", Morale: brittle, Sees: []string{"a", "b"}},
		morale.Unit{Name: "e", Sees: []string{"b"}},
	)
	testkit.Equal(t, outline(b.Check(always(1), morale.Referee, "b", "a")),
		[]string{"b: referee", "a: referee", "d: panic b", "e: panic b", "d: panic a", "a: panic d"})
}

func TestM29_OptionalBreakSpreadsOnlyIfFollowed(t *testing.T) {
	b := battleOf(
		morale.Unit{Name: "knight", Morale: morale.Morale{Player: true, State: morale.OutOfCommand}},
		morale.Unit{Name: "squire", Sees: []string{"knight"}},
	)
	broken, events, err := b.Check(always(1), morale.Referee, "knight")
	testkit.Equal(t, outline(broken, events, err), []string{"knight: referee"})
	testkit.Equal(t, outline(broken.Spread(always(1), "knight")), []string{"squire: panic knight"})
	b = edit(b, func(u []morale.Unit) { u[0].Agreed = true })
	testkit.Equal(t, outline(b.Check(always(1), morale.Referee, "knight")), []string{"knight: referee", "squire: panic knight"})
}

func TestBattleSituation(t *testing.T) {
	b := warband()
	b.Clock.Phase = morale.Fixed
	testkit.Equal(t, testkit.Must(b.Situation("spears")), morale.Situation{
		ThreatTier: 1, Phase: morale.Fixed, Distance: 5,
		Leader: &morale.Leader{Spirit: 2, Cardinal: 1, Fixed: 2, Mutable: 3, Fire: 5, Rhetoric: 1},
	})
	testkit.Equal(t, testkit.Must(b.Situation("knight")), morale.Situation{Phase: morale.Fixed, Agreed: true})
}

func TestNamesMatchAsTyped(t *testing.T) {
	b := battleOf(morale.Unit{Name: "Worg  Riders", Leader: " "}, morale.Unit{Name: "Éa", Leader: "worg riders"})
	testkit.Equal(t, testkit.Must(b.Unit(" WORG riders\u200b")).Name, "Worg  Riders")
	testkit.Equal(t, testkit.Must(b.Unit("e\u0301a")).Name, "Éa")
}

func TestNothingDoneToACopyChangesABattle(t *testing.T) {
	given := warband().Units()
	b := battleOf(given...)
	given[1].Name, given[1].Sees[0] = "changed", "changed"
	b.Units()[1].Sees[0] = "changed"
	testkit.Must(b.Unit("spears")).Sees[0] = "changed"
	edit(b, func(u []morale.Unit) { u[1].Gone = true })
	played(b.Fall(always(1), "chief"))
	testkit.Equal(t, b, warband())
}

func TestWithReplacesByNameOrAdds(t *testing.T) {
	b := testkit.Must(warband().With(morale.Unit{Name: "wolves", Leader: "chief"}, morale.Unit{Name: "SPEARS", Gone: true}))
	testkit.Equal(t, []any{len(b.Units()), b.Units()[1], b.Units()[4].Name}, []any{5, morale.Unit{Name: "SPEARS", Gone: true}, "wolves"})
	_, err := b.With(morale.Unit{Name: "chief"}, morale.Unit{Name: "Chief"})
	testkit.Refused(t, err, morale.ErrInvalid, "two units are named")
}

func TestBattleRefusals(t *testing.T) {
	b, r := warband(), testkit.NoRand(t)
	b = edit(b, func(u []morale.Unit) { u[2].Gone = true })
	b.Clock.Phase = morale.Mutable
	refused := func(kind error, phrase string) func(morale.Battle, []morale.Event, error) {
		return func(next morale.Battle, events []morale.Event, err error) {
			t.Helper()
			testkit.Refused(t, err, kind, phrase)
			testkit.Equal(t, next, b)
			testkit.Equal(t, events, nil)
		}
	}
	refused(morale.ErrInvalid, `no unit named "orcs"`)(b.Check(r, morale.Referee, "spears", "orcs"))
	refused(morale.ErrInvalid, `"spears" is named twice`)(b.Check(r, morale.Referee, "spears", "chief", "SPEARS"))
	refused(morale.ErrInvalid, "0 or more, not -1")(b.Heal("spears", -1))
	refused(morale.ErrIllegal, `"archers" has already fallen or left`)(b.Heal("archers", 1))
	refused(morale.ErrInvalid, "no cause 8")(b.CheckAll(r, 8))
	refused(morale.ErrInvalid, "source of chance")(b.EndRound(nil))
	refused(morale.ErrIllegal, `"archers" has already fallen or left`)(b.Fall(r, "archers"))
	refused(morale.ErrIllegal, "it is in communications, not out of control")(b.Spread(r, "spears"))
	refused(morale.ErrIllegal, "lasts to the end")(b.NextPhase(r))
	refused(morale.ErrIllegal, "not shaken")(b.Rally(r, "spears"))
	_, err := b.Unit("orcs")
	testkit.Refused(t, err, morale.ErrInvalid, "orcs")
	_, err = b.Situation("orcs")
	testkit.Refused(t, err, morale.ErrInvalid, "orcs")
}

func TestInvalidBattles(t *testing.T) {
	for phrase, units := range map[string][]morale.Unit{
		"a unit's name is missing":                    {{}},
		`two units are named "A"`:                     {{Name: "a"}, {Name: "A"}},
		`unit "a": there is no unit named "b"`:        {{Name: "a", Leader: "b"}},
		`unit "a": there is no unit named "c"`:        {{Name: "a", Sees: []string{"c"}}},
		`unit "a": its leader "b" is on another side`: {{Name: "a", Leader: "b"}, {Name: "b", Side: 1}},
		`unit "a": the leader's Fire score`:           {{Name: "a", Fire: 1001}},
		`unit "a": the Spirit primacy`:                {{Name: "a", Morale: morale.Morale{Spirit: -1}}},
		"from 0 to 100000, not 10000":                 make([]morale.Unit, 100_001),
	} {
		b, errWith := warband().With(units...)
		testkit.Equal(t, b, warband())
		started, _, errStart := morale.Rules{}.Start(testkit.NoRand(t), units...)
		for _, err := range []error{errWith, errStart} {
			testkit.Refused(t, err, morale.ErrInvalid, phrase)
		}
		testkit.Equal(t, started, morale.Battle{})
	}
}

func TestReactAllRollsAsReactDoes(t *testing.T) {
	b := brittleRing(20)
	b = edit(b, func(u []morale.Unit) {
		u[3].Gone, u[4].Morale.Order, u[5].Morale.Compelled = true, morale.Fight, morale.Flee
	})
	all, conducts, err := b.ReactAll(dice.Seeded(1))
	testkit.Equal(t, err, nil)
	r := dice.Seeded(1)
	for i, u := range b.Units() {
		var want morale.Conduct
		if !u.Gone {
			b, want, err = b.React(r, u.Name)
		}
		testkit.Equal(t, conducts[i], testkit.Must(want, err))
	}
	testkit.Equal(t, all, b)
}

func TestM32_FiguresOfOneSize(t *testing.T) {
	testkit.Equal(t, testkit.Must(morale.Command{Modifier: 3, Weak: 16, Size: 4}.Batch()), []int{4, 4, 4, 4})
	testkit.Equal(t, testkit.Must(morale.Command{Weak: 10, Important: 1, Size: 4}.Batch()), []int{4, 4, 2, 1})
	testkit.Equal(t, testkit.Must(morale.Command{Weak: 16, Size: 4}.Batch()), []int{4, 4, 4, 4})
	_, err := morale.Command{Weak: 17, Size: 4}.Batch()
	testkit.Refused(t, err, morale.ErrIllegal, "need 5 figures", "can lead 4")
}
