package games_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/examples/playground/games"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
)

// A fixture is a game that the first playground stored, with what that playground showed of it.
type fixture struct {
	Game      games.Name
	Stored    string
	Setup     string
	Shows     position
	AfterUndo *position `json:"after_undo"`
}

type position struct {
	Outcome games.Outcome
	Tally   games.Tally
	Facts   []string
}

func readFile(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readFixture(t testing.TB, path string) (f fixture) {
	if err := json.Unmarshal(readFile(t, path), &f); err != nil {
		t.Fatal(err)
	}
	return f
}

// factsOf lists the hands, points, places and wounds in a view.
func factsOf(view fmt.Stringer) (facts []string) {
	add := func(format string, args ...any) { facts = append(facts, fmt.Sprintf(format, args...)) }
	switch v := view.(type) {
	case gamble.BlackjackView:
		add("dealer %v", deck.Of(v.Dealer().Cards...))
		for _, h := range v.Hands() {
			add("hand %v, stake %d", deck.Of(h.Cards...), h.Stake)
		}
	case gamble.KlondikeView:
		add("dice %v, shared %v, staked %d and %d", v.Dice(0), v.Shared(), v.Staked(0), v.Staked(1))
	case ashlock.View:
		add("round %d, hand %v, deployed %v, resources %d and %d", v.Round(), v.Hand(), v.Deployment(), v.Resources(0), v.Resources(1))
	case skirmish.View:
		id, actions := v.Active()
		add("turn %d, hand %v, chips %d and %d, model %d has %d actions", v.Round(), v.Hand(), v.Player(0).Chips, v.Player(1).Chips, id, actions)
		for _, p := range v.Pieces() {
			add("%s at %d,%d, wounds %d", p.Model.Name, p.Base.At.X, p.Base.At.Y, p.Wounds)
		}
	case septimus.View:
		add("round %d, figure %d to move", v.Round(), v.Actor())
		for _, p := range v.Pieces() {
			cards, _ := v.Cards(p.ID)
			add("%s at %d,%d, wounds %d, tactics %d, coins %d, %v, hand [%v]", p.Figure.Name, p.At.X, p.At.Y, p.Wounds, p.Tactics, p.Coins, p.State, cards.Hand)
		}
	}
	return facts
}

func (s *session) wantPosition(want position) {
	s.t.Helper()
	view, _ := match.View[fmt.Stringer](s.host.Match(), 0)
	if got := (position{s.screen.Outcome, s.screen.Tally, factsOf(view)}); !reflect.DeepEqual(got, want) {
		s.t.Fatalf("the position is\n%+v\nwant\n%+v", got, want)
	}
}

func TestAGameOfVersion1OpensWhereItWasLeft(t *testing.T) {
	paths, _ := filepath.Glob("testdata/v1/*.json")
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			f := readFixture(t, path)
			s := session{t: t, name: f.Game, stored: f.Stored}
			for range 2 { // first as it was stored, and then as it was converted
				s.host = games.Host{}
				s.must(games.Request{Action: games.Show})
				s.wantPosition(f.Shows)
			}
			if s.screen.Setup != f.Setup || s.screen.CanUndo != (f.AfterUndo != nil) || s.stored == f.Stored {
				t.Fatalf("the setup is %q and CanUndo is %t, in %.200s", s.screen.Setup, s.screen.CanUndo, s.stored)
			}
			if f.AfterUndo != nil {
				s.must(games.Request{Action: games.Undo})
				s.wantPosition(*f.AfterUndo)
			}
			s.must(games.Request{Action: games.New}) // from the same file, if it had one
		})
	}
}

func TestASeedGivesTheGameThatItGaveInVersion1(t *testing.T) {
	for _, name := range []string{"blackjack-split", "klondike-texas", "ashlock-usual", "ashlock-bold"} {
		f := readFixture(t, "testdata/v1/"+name+".json")
		var old struct {
			Seed  int `json:"seed,string"`
			Moves []string
		}
		if err := json.Unmarshal([]byte(f.Stored), &old); err != nil {
			t.Fatal(err)
		}
		s := start(t, f.Game, f.Setup, old.Seed)
		for step := s.host.Match().Step(); step < len(old.Moves); step = s.host.Match().Step() {
			s.play(match.Move{Text: old.Moves[step]})
		}
		s.wantPosition(f.Shows)
	}
}
