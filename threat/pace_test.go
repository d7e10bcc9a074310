package threat_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func pace(t *testing.T, s threat.Scenario, opts threat.PaceOptions) threat.Pacing {
	t.Helper()
	return testkit.Must(s.Pace(t.Context(), opts))
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// samples holds what happened in each run that reached an encounter.
type samples struct{ cost, won, disabled, died, rounds, xp, left []float64 }

func (s *samples) add(before, after threat.View, result threat.FightResult) {
	has := func(kinds ...threat.EventKind) bool {
		return slices.ContainsFunc(result.Events, func(e threat.Event) bool { return slices.Contains(kinds, e.Kind) })
	}
	one := map[bool]float64{true: 1}
	var xp float64
	for i, h := range after.Heroes() {
		xp += float64(h.Earned-before.Heroes()[i].Earned) / float64(len(after.Heroes()))
	}
	s.cost, s.xp = append(s.cost, shareLeft(before)-shareLeft(after)), append(s.xp, xp)
	s.won, s.rounds = append(s.won, one[result.Won]), append(s.rounds, float64(result.Rounds))
	s.disabled, s.died = append(s.disabled, one[has(threat.HeroDisabled, threat.HeroDied)]), append(s.died, one[has(threat.HeroDied)])
}

func shareLeft(v threat.View) (share float64) {
	for _, h := range v.Heroes() {
		share += float64(h.Cards.Deck+h.Cards.Hand) / 54 / float64(len(v.Heroes()))
	}
	return share
}

func average(values []float64) (mean float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	return mean
}

func TestT48_PacingIsWhatPlayingTheFightsInOrderComesTo(t *testing.T) {
	const runs = 60
	s := pinnedScenario(t)
	s.Party, s.Length = s.Party[:2], threat.Long // so that some runs end at the keep
	s.Encounters = append(s.Encounters, s.Encounters[0])
	want := make([]samples, len(s.Encounters))
	lineups := testkit.Must(s.Lineups())
	var xp float64
	for run := range uint64(runs) {
		r := dice.Seeded(dice.Seeded(7).Uint64() + run)
		tb, length := &table{testkit.Must(s.Rules.Start(r, s.Party...)), t, r}, s.Length
		for i, lineup := range lineups {
			if before := tb.View(""); length != threat.Unfinished {
				tb.do(tb.Meet(lineup...))
				result := tb.fight(threat.Thrifty, threat.Harsh)
				want[i].add(before, tb.View(""), result)
				if !result.Won {
					length = threat.Unfinished
				}
			}
			want[i].left = append(want[i].left, shareLeft(tb.View("")))
		}
		tb.do(tb.End(length))
		for i, h := range tb.View("").Heroes() {
			xp += float64(h.XP-s.Party[i].XP) / 2 / runs
		}
	}

	got := pace(t, s, threat.PaceOptions{Runs: runs, Seed: 7}).Referees[1]
	for i, f := range got.Fights {
		w := want[i]
		testkit.Equal(t, f.Fought, len(w.cost))
		for what, c := range map[string]struct {
			got  threat.Estimate
			want []float64
		}{
			"cost": {f.Cost, w.cost}, "won": {f.Won, w.won}, "disabled": {f.Disabled, w.disabled}, "died": {f.Died, w.died},
			"rounds": {f.Rounds, w.rounds}, "XP": {f.XP, w.xp}, "left": {f.Left, w.left},
		} {
			near(t, f.Name+": "+what, c.got.Mean, average(c.want))
			testkit.Equal(t, c.got.Low <= c.got.Mean && c.got.Mean <= c.got.High, true)
		}
		near(t, "the heroes' cards left", (f.LeftByHero[0].Mean+f.LeftByHero[1].Mean)/2, f.Left.Mean)
		slices.Sort(w.left)
		near(t, "the 10th percentile", f.LeftSpread.Low, w.left[6])
		near(t, "the 90th percentile", f.LeftSpread.High, w.left[53])
		near(t, "the 10th percentile of the cost", f.CostSpread.Low, slices.Sorted(slices.Values(w.cost))[f.Fought/10])
	}
	last := got.Fights[3]
	testkit.Equal(t, 1 < last.Fought && last.Fought < runs, true)
	near(t, "the whole cost", got.Whole.Cost.Mean, 1-last.Left.Mean)
	near(t, "the chance of finishing", got.Whole.Won.Mean, last.Won.Mean*float64(last.Fought)/runs)
	near(t, "the whole XP", got.Whole.XP.Mean, xp)
}

func TestASeedGivesOnePacingOnAnyNumberOfCores(t *testing.T) {
	s := pinnedScenario(t)
	var calls []int
	want := pace(t, s, threat.PaceOptions{Runs: 20, Seed: 1, Workers: 1})
	got := pace(t, s, threat.PaceOptions{Runs: 20, Seed: 1, Workers: 5, Progress: func(done, total int) { calls = append(calls, done, total) }})
	testkit.Equal(t, got, want)
	testkit.Equal(t, []int{len(calls), calls[0], calls[38], calls[39]}, []int{40, 1, 20, 20})
	testkit.Equal(t, pace(t, s, threat.PaceOptions{Runs: 20, Seed: 2}).String() == want.String(), false)
	testkit.RoundTrip(t, want)
}

func TestAPacingSaysHowManyRunsEachFigureRestsOn(t *testing.T) {
	s := setup{foe: ofLevel(threat.Major)}.scenario()
	s.Party, s.Foes[0].Ratings = s.Party[:1], ratings("JC 2D 9H 3S")
	p := pace(t, s, threat.PaceOptions{Runs: 200, Seed: 1, Referees: []threat.Player{threat.Harsh}})
	first := p.Referees[0].Fights[0]
	testkit.Equal(t, []any{first.Reached, first.Few}, []any{"200 of 200 runs", false})
	last := p.Referees[0].Fights[1]
	if last.Fought == 0 || !last.Few {
		t.Fatalf("a few runs should reach the second fight:\n%v", p)
	}
	testkit.Equal(t, last.Reached, fmt.Sprint(last.Fought, " of 200 runs, too few to rely on"))
	contains(t, p.String(), fmt.Sprint(last.Fought, " of 200 (too few)"))
}

func TestAPacingCarriesTheAdvice(t *testing.T) {
	s := parse(adventureFile)
	p := pace(t, s, threat.PaceOptions{Runs: 1})
	testkit.Equal(t, p.Advice, s.Advice())
	contains(t, p.String(), p.Advice[0])
}

func TestNoChanceIsRoundedToNoneOrAll(t *testing.T) {
	for share, want := range map[float64]string{
		0: "0.0%", 1e-9: "<0.1%", 0.0004: "<0.1%", 0.002: "0.2%", 0.5: "50.0%", 0.9996: ">99.9%", 1: "100.0%", -0.0001: ">-0.1%",
	} {
		testkit.Equal(t, threat.Percent(share), want)
	}
	p := pace(t, parse(adventureFile), threat.PaceOptions{Runs: 1})
	p.Referees[0].Whole.Died = threat.Estimate{Mean: 0.0002, High: 0.0004}
	contains(t, p.String(), "<0.1% (0.0 to <0.1)")
}

func TestAFileWithNoFoesToFightCannotBePaced(t *testing.T) {
	for _, foes := range []string{``, `{"name": "Rat", "level": "fodder", "ratings": "1C 1D 1H 1S", "damage_taken": 1}`} {
		s := parse(`{"party": [{"name": "Ann"}], "foes": [` + foes + `]}`)
		testkit.Refused(t, errOf(s.Pace(t.Context(), threat.PaceOptions{})), threat.ErrInvalid, `no "foes" to fight`)
	}
}

func TestTwoRunsAreEnoughForAnInterval(t *testing.T) {
	for runs, wide := range map[int]bool{1: false, 2: true} {
		cost := pace(t, pinnedScenario(t), threat.PaceOptions{Runs: runs, Seed: 1}).Referees[0].Whole.Cost
		testkit.Equal(t, cost.Low < cost.High, wide)
	}
}

func TestAPacingPrintsThoughOneRefereeHasFewerFights(t *testing.T) {
	p := pace(t, pinnedScenario(t), threat.PaceOptions{Runs: 2})
	last := p.Referees[0].Fights[len(p.Referees[0].Fights)-1]
	p.Referees[1].Fights = p.Referees[1].Fights[:1]
	testkit.Equal(t, strings.Contains(p.String(), last.Name), true)
}

func TestPacingStopsWithTheRunsSoFar(t *testing.T) {
	s := parse(adventureFile)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := s.Pace(ctx, threat.PaceOptions{Runs: 1e9, Workers: 1, Progress: func(done, _ int) {
		if done == 5 {
			cancel()
		}
	}})
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, got, pace(t, s, threat.PaceOptions{Runs: 5}))

	got, err = s.Pace(ctx, threat.PaceOptions{})
	testkit.Refused(t, err, context.Canceled)
	says(t, got, "no adventures")
	testkit.RoundTrip(t, got)

	ctx, cancel = context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	testkit.Refused(t, errOf(s.Pace(ctx, threat.PaceOptions{Runs: 1e9})), context.DeadlineExceeded)
}

func TestPacingTakesAUsersPlayersAndReportsTheirFaults(t *testing.T) {
	s := parse(adventureFile)
	idle := pace(t, s, threat.PaceOptions{Runs: 1, Heroes: idle, Referees: []threat.Player{idle}})
	testkit.Equal(t, []string{idle.Heroes, idle.Referees[0].Referee}, []string{"script", "script"})
	testkit.Equal(t, idle.Referees[0].Fights[0].Rounds, threat.Estimate{Mean: 100, Low: 100, High: 100})
	testkit.Equal(t, idle.Referees[0].Fights[1].Fought, 0)
	testkit.Equal(t, strings.Contains(string(testkit.Must(json.Marshal(idle))), "null"), false)

	for phrase, opts := range map[string]threat.PaceOptions{
		"runs must be from 1 to 1000000000, not -1": {Runs: -1},
		"workers must be from 0 to 1024":            {Workers: -1},
		"referees must be from 1 to 8, not 9":       {Referees: make([]threat.Player, 9)},
		"a player is nil":                           {Referees: []threat.Player{nil}},
		"no style 9":                                {Heroes: threat.Style(9)},
		"panic in the adventure of seed":            {Heroes: script(func(threat.View) string { panic("oops") })},
	} {
		testkit.Refused(t, errOf(s.Pace(t.Context(), opts)), threat.ErrInvalid, phrase)
	}
	_, err := s.Pace(t.Context(), threat.PaceOptions{Heroes: always("attack wolf")})
	testkit.Refused(t, err, threat.ErrIllegal, "the adventure of seed", `encounter 1, "The den": in round 1, the player "script" chose badly`)
}

func TestPacingKeepsNoMoreMemoryForMoreRuns(t *testing.T) {
	const batch = 4096 // the runs that are kept before they are summed
	s := parse(`{"party": [{"name": "Ann"}], "foes": [{"name": "Rat", "level": "fodder", "ratings": "1C 1D 1H 1S"}]}`)
	var live []int64
	pace(t, s, threat.PaceOptions{Runs: 2 * batch, Workers: 1, Referees: []threat.Player{threat.Gentle}, Progress: func(done, _ int) {
		if done%batch == 0 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live = append(live, int64(stats.HeapAlloc))
		}
	}})
	if grown := live[1] - live[0]; grown > 4*batch {
		t.Errorf("%d more runs kept %d more bytes", batch, grown)
	}
}

func TestTheDesignersClaimsHold(t *testing.T) {
	s := parse(string(testkit.Must(os.ReadFile("../examples/threat/major.json"))))
	testkit.Equal(t, []int{len(s.Party), s.Party[0].XP.Level(), len(s.Foes), int(s.Foes[0].Level)}, []int{1, 1, 1, int(threat.Major)})
	says(t, s.Foes[0].Advice(), "")
	got := pace(t, s, threat.PaceOptions{Runs: 200})
	gentle, harsh := got.Referees[0].Whole, got.Referees[1].Whole
	if gentle.Won.Low < 0.7 || harsh.Won.Low < 0.7 {
		t.Errorf("a fresh hero should usually beat a Major foe:\n%v", got)
	}
	if harsh.Cost.Low < 0.4 || harsh.Cost.High > 2.0/3 {
		t.Errorf("a harsh referee's Major foe should cost about half a deck:\n%v", got)
	}
}

func TestTheFilesInTheManualLoad(t *testing.T) {
	blocks := strings.Split(string(testkit.Must(os.ReadFile("../docs/guide/threat.md"))), "```json")[1:]
	testkit.Equal(t, len(blocks), 1)
	file, _, _ := strings.Cut(blocks[0], "```")
	testkit.Equal(t, pace(t, parse(file), threat.PaceOptions{Runs: 2}).Runs, 2)
}
