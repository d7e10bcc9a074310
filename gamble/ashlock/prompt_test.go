package ashlock_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func mentions(t testkit.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q does not mention %q", text, phrase)
		}
	}
}

func TestAViewChecksAndExplainsTheMovesThatApplyTakes(t *testing.T) {
	others := []move{0, ashlock.Deploy(7), ashlock.Add(9, 9), ashlock.Claim(ashlock.MixOf(ashlock.Siege)), ashlock.Commit(4), ashlock.Pass}
	rapid.Check(t, func(t *rapid.T) {
		r, _ := anyRound(t)
		g := rapid.SampledFrom(r.states).Draw(t, "state")
		turn, playing := g.Turn()
		for _, m := range g.AppendMoves(slices.Clone(others)) {
			_, err := g.Apply(lowest{}, m)
			for _, v := range []ashlock.View{g.View(0), g.View(1), g.View(ashlock.NoSeat)} {
				if playing && v.Seat() != turn {
					testkit.Refused(t, v.Check(m), ashlock.ErrIllegal, v.SeatName(turn)+"'s turn")
				} else {
					testkit.Equal(t, fmt.Sprint(v.Check(m)), fmt.Sprint(err))
				}
				testkit.Equal(t, v.Note(m) != "", v.Check(m) == nil)
				if err == nil {
					testkit.Equal(t, testkit.Must(v.ParseMove(m.String())), m)
					testkit.Equal(t, testkit.Must(v.ParseMove(v.Label(m))), m)
					testkit.Equal(t, len(v.Label(m)) <= 38, true)
				}
			}
		}
	})
}

func TestNotesForetellWhatARevealCosts(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		committing, standing := r.states[5+2*seat].View(seat), r.states[12+seat].View(seat)
		testkit.Equal(t, committing.Caught(ashlock.Commit(r.commit[seat])), r.caught(seat))
		testkit.Equal(t, standing.Caught(ashlock.Stand), r.caught(seat))
		testkit.Equal(t, standing.Caught(ashlock.Fold), false)
		claiming := r.states[4+2*seat].View(seat)
		canPay := slices.ContainsFunc(committing.AppendMoves(nil), func(m ashlock.Move) bool { return !committing.Caught(m) })
		testkit.Equal(t, claiming.Caught(ashlock.Claim(committing.Claim(seat))), !canPay)
		if lost := -r.gain(seat); lost > 0 {
			want, note := fmt.Sprintf(" %d", lost), standing.Note(ashlock.Fold)
			if r.revealed() {
				want, note = fmt.Sprintf("you %d", lost), standing.Note(ashlock.Stand)
			}
			mentions(t, note, want)
			testkit.Equal(t, strings.Contains(note, "and the game"), lost == r.held[seat])
		}
	})
}

func TestANewcomerIsWarnedBeforeLosingWithTheBetterArmy(t *testing.T) {
	g := play(deal(ashlock.Rules{}, "9 8 7", "5", ""), "deploy 9; add 8 7; deploy 5; add nothing")
	scouts := parse[move]("claim three scouts")
	mentions(t, g.View(0).Note(scouts), "bluff", "3 to 5", "cost 6", "catch you")
	testkit.Equal(t, []string{g.View(0).Group(scouts), g.View(0).Group(ashlock.Claim(g.View(0).Truth()))}, []string{"Bluff", ""})
	g = play(g, scouts.String())
	mentions(t, g.View(0).Note(ashlock.Commit(3)), "cost 6", "loses you 10 and the game")
	end := play(g, "commit 3; claim infantry; commit 1; "+bothStand).View(0)
	result, _ := end.RoundResult()
	mentions(t, result.String(), "Blue wins 10", "Red paid too little", "double")
	mentions(t, end.Prompt(), "Blue wins the game", "Red has no resources")
}

func TestARoundsResultHasItsReason(t *testing.T) {
	for _, c := range []struct {
		red, blue bid
		ending    string
		want      ashlock.Event
	}{
		{bid{"9", "", 2}, bid{"3", "", 1}, "fold; stand", ashlock.Event{Seat: 1, Amount: 2, Reason: ashlock.ByFold}},
		{bid{"9", "", 2}, bid{"3", "", 1}, "fold; fold", ashlock.Event{Seat: ashlock.NoSeat, Reason: ashlock.ByFold}},
		{bid{"9", "", 2}, bid{"3", "", 1}, "stand; stand", ashlock.Event{Amount: 1, Reason: ashlock.ByTotals}},
		{bid{"9", "", 2}, bid{"3", "siege", 2}, "stand; stand", ashlock.Event{Amount: 4, Reason: ashlock.ByTotals, Doubled: true}},
		{bid{"9", "", 2}, bid{"3 ambush", "", 2}, "stand; stand", ashlock.Event{Seat: 1, Amount: 2, Reason: ashlock.ByAmbush}},
		{bid{"2", "", 1}, bid{"3 ambush", "", 2}, "stand; stand", ashlock.Event{Seat: 1, Amount: 1, Reason: ashlock.ByTotals}},
		{bid{"9", "scout", 1}, bid{"3", "", 1}, "stand; stand", ashlock.Event{Seat: 1, Amount: 4, Reason: ashlock.ByCatch, Doubled: true}},
		{bid{"9", "scout", 1}, bid{"8", "scout", 1}, "stand; stand", ashlock.Event{Seat: ashlock.NoSeat, Reason: ashlock.ByCatch}},
	} {
		e, _ := play(face(ashlock.Rules{}, c.red, c.blue), noChecks+";"+c.ending).View(1).RoundResult()
		testkit.Equal(t, ashlock.Event{Seat: e.Seat, Amount: e.Amount, Reason: e.Reason, Doubled: e.Doubled}, c.want)
	}
	_, ok := deal(ashlock.Rules{}, "", "", "").View(0).RoundResult()
	testkit.Equal(t, ok, false)
}

func TestNotesGiveTheChanceOfACheck(t *testing.T) {
	rules := ashlock.Rules{Skills: [2]ashlock.Skills{{Perception: 3, Lore: 2}, {Deception: 1}}}
	g := face(rules, bid{"9", "", 2}, bid{"3", "", 1})
	mentions(t, g.View(0).Note(ashlock.RecallStratagems), "40%")   // 13 or more
	mentions(t, play(g, "pass").View(0).Note(ashlock.Read), "65%") // 8 or more
	mentions(t, play(g, "recall", 13).View(0).Note(ashlock.Read), "70%")
}

func TestEventsLoadFromTheirJSON(t *testing.T) {
	for seed := range uint64(10) {
		for _, r := range playRounds(everything, seed) {
			for _, g := range r.states {
				testkit.RoundTrip(t, g.View(0).Events())
			}
		}
	}
	specials := play(face(ashlock.Rules{}, bid{"ambush", "", 1}, bid{"ambush", "", 1}), bothStand).View(0).Events()
	mentions(t, string(testkit.Must(json.Marshal(specials))), `"cards":["ambush"]`, `"totals":[0,0]`)
}

func TestPlayersHaveTheNamesInTheRules(t *testing.T) {
	named := strings.NewReplacer("Red", "Zoé", "Blue", "Борис")
	plain, renamed := playRounds(ashlock.Rules{}, 3), playRounds(ashlock.Rules{Names: [2]string{" Zoe\u0301 ", "Борис"}}, 3)
	for i, r := range renamed {
		for j, g := range r.states {
			v, want := g.View(1), plain[i].states[j].View(1)
			testkit.Equal(t, v.String()+v.Prompt()+told(v.Events()), named.Replace(want.String()+want.Prompt()+told(want.Events())))
		}
		testkit.RoundTrip(t, r.end())
	}
	for why, names := range map[string][2]string{
		"the name of seat 1 is missing": {"Ann", " "},
		"cannot be printed":             {"A\x00"},
		"longer than 64":                {strings.Repeat("a", 65)},
		`both players are named "ann"`:  {"ann", "ANN"},
		`both players are named "Blue"`: {"Blue"},
	} {
		_, err := ashlock.Rules{Names: names}.Start(testkit.NoRand(t))
		testkit.Refused(t, err, ashlock.ErrInvalid, why)
	}
	three := strings.Replace(string(testkit.RoundTrip(t, renamed[0].end())), `"Борис"`, `"Борис","Cy"`, 1)
	testkit.Refused(t, json.Unmarshal([]byte(three), new(ashlock.Game)), ashlock.ErrInvalid)
}

func TestAViewDoesNotLoad(t *testing.T) {
	view := testkit.Must(ashlock.Rules{}.Start(dice.Seeded(1))).View(0)
	saved := testkit.Must(json.Marshal(view))
	testkit.Refused(t, json.Unmarshal(saved, &view), ashlock.ErrInvalid, "a view does not load")
	testkit.Equal(t, testkit.Must(json.Marshal(view)), saved)
}
