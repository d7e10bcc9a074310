package games_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/playground/games"
	"github.com/houserules/houserules/match"
)

// ambush has players on both sides. The person's seats are 0, 2 and 3.
const ambush = `{"name": "The ambush", "field": {"width": 9, "depth": 5}, "sides": [
	{"name": "the Watch", "figures": [
		{"name": "Ida", "at": {"x": 1, "y": 2}, "played_by": "Pat", "named": true, "player": true,
			"rogue": true, "tactics": 9, "initiative": 9, "wounds": 9},
		{"name": "Jory", "at": {"x": 0, "y": 1}, "played_by": "Sam", "mounted": true, "speed": 6, "wounds": 6},
		{"name": "Kit", "at": {"x": 0, "y": 3}, "wounds": 6}]},
	{"name": "the Outlaws", "figures": [
		{"name": "Lark", "at": {"x": 2, "y": 2}, "played_by": "Lee", "tactics": 5, "wounds": 9},
		{"name": "Moss", "at": {"x": 8, "y": 2}, "mounted": true, "speed": 6, "wounds": 3}]}]}`

func startAmbush(t *testing.T, seed int) *session {
	s := &session{t: t, name: "septimus"}
	s.must(games.Request{Action: games.New, Setup: &games.Setup{Name: "ambush.json", File: []byte(ambush)}, Seed: fmt.Sprint(seed)})
	return s
}

func TestThePersonPlaysEverySeatOfTheFirstSideAndNoOther(t *testing.T) {
	s, movers := startAmbush(t, 1), map[int]bool{}
	for moves := 0; s.screen.Outcome == ""; moves++ {
		seat, _ := s.host.Match().Turn()
		movers[seat] = true
		before, move := s.screen, s.hint()
		s.play(move)
		if moves < 20 {
			s.host = games.Host{} // as after a reload
			s.must(games.Request{Action: games.Undo})
			s.wantScreen(before)
			s.play(move)
		}
	}
	if want := map[int]bool{0: true, 2: true, 3: true}; !reflect.DeepEqual(movers, want) {
		t.Errorf("the person moved for the seats %v, want %v", movers, want)
	}
	if won := strings.Contains(s.screen.Prompt, "to the Watch"); won != (s.screen.Outcome == games.Won) {
		t.Errorf("the outcome is %q, and the prompt %q", s.screen.Outcome, s.screen.Prompt)
	}
}

func TestAWagersCardsAndDiceStayOnTheTableAsItIsSettled(t *testing.T) {
	for game, calm := range map[string][]string{"blackjack": {"stand"}, "texas": {"check", "call"}} {
		s := startAmbush(t, 2)
		s.play(match.Move{Text: "backstab Lark " + game + " 1"})
		var before []games.Row
		for {
			i := slices.IndexFunc(s.screen.Moves, func(m match.Move) bool { return slices.Contains(calm, m.Text) })
			if i < 0 {
				break
			}
			before = s.screen.Rows
			s.play(s.screen.Moves[i])
		}
		if len(before) < 2 {
			t.Fatalf("%s was not played: %s", game, s.screen.Prompt)
		}
		for _, was := range before {
			i := slices.IndexFunc(s.screen.Rows, func(r games.Row) bool { return r.Title == was.Title })
			if i < 0 || !reveals(s.screen.Rows[i], was) {
				t.Errorf("at %s, the row %+v is not in %+v", game, was, s.screen.Rows)
			}
		}
	}
}

// reveals reports whether a row has all that an earlier one showed, and has turned over the rest.
func reveals(row, earlier games.Row) bool {
	for i, card := range earlier.Cards {
		if i >= len(row.Cards) || row.Cards[i].Name == "" || card.Name != "" && card.Name != row.Cards[i].Name {
			return false
		}
	}
	for i, face := range earlier.Dice {
		if i >= len(row.Dice) || row.Dice[i] == 0 || face != 0 && face != row.Dice[i] {
			return false
		}
	}
	return true
}
