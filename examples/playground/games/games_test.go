package games_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/playground/games"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
)

var names = []games.Name{"blackjack", "klondike", "ashlock", "skirmish", "septimus"}

// A session stands in for the page and its worker.
type session struct {
	t      testing.TB
	name   games.Name
	host   games.Host
	stored string
	screen games.Screen
}

func start(t testing.TB, name games.Name, variant string, seed int) *session {
	s := &session{t: t, name: name}
	s.must(games.Request{Action: games.New, Setup: &games.Setup{Name: variant}, Seed: fmt.Sprint(seed)})
	return s
}

func (s *session) try(req games.Request) (games.Reply, error) {
	req.Name, req.Revision = s.name, s.screen.Revision
	reply, store, err := s.host.Do(s.t.Context(), req, s.stored)
	if store != "" {
		s.stored = store
	}
	if reply.Screen != nil {
		s.screen = *reply.Screen
	}
	return reply, err
}

func (s *session) must(req games.Request) games.Reply {
	s.t.Helper()
	reply, err := s.try(req)
	if err != nil {
		s.t.Fatalf("%s, %+v: %v\nstored: %s", s.name, req, err, s.stored)
	}
	return reply
}

func (s *session) play(m match.Move) {
	s.t.Helper()
	s.must(games.Request{Action: games.Play, Move: m.Text})
}

func (s *session) hint() match.Move {
	s.t.Helper()
	return s.must(games.Request{Action: games.Hint}).Offer.Moves[0]
}

// wantCardsToOfferListedMoves checks the texts by which the page finds a card's moves.
func (s *session) wantCardsToOfferListedMoves() {
	s.t.Helper()
	texts := slices.Collect(maps.Keys(s.screen.Selections))
	for _, row := range slices.Concat(s.screen.Rows, s.screen.Hands) {
		for _, card := range row.Cards {
			texts = append(texts, card.Moves...)
		}
	}
	for _, text := range texts {
		if !slices.ContainsFunc(s.screen.Moves, func(m match.Move) bool { return m.Text == text }) {
			s.t.Fatalf("a card offers %q, which is not among %v", text, s.screen.Moves)
		}
	}
}

func (s *session) wantScreen(want games.Screen) {
	s.t.Helper()
	want.Revision = s.screen.Revision
	if !reflect.DeepEqual(s.screen, want) {
		s.t.Fatalf("%s shows\n%+v\nwant\n%+v", s.name, s.screen, want)
	}
}

func TestWhateverIsOfferedCanBePlayedUndoneAndShownAgain(t *testing.T) {
	for _, name := range games.Names() {
		about, err := games.Describe(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, variant := range about.Variants {
			t.Run(string(name)+"/"+variant, func(t *testing.T) {
				r, s := dice.Seeded(1), start(t, name, variant, 2)
				for moves := 0; s.screen.Outcome == "" && moves < 20; moves++ {
					buttons := s.screen.Moves
					if about.Example != "" && moves%2 == 1 {
						spot := games.Spot{Piece: r.IntN(14), Objective: "A"}
						if offer := s.must(games.Request{Action: games.Point, Spot: spot}).Offer; offer.Moves != nil {
							buttons = offer.Moves
						}
					}
					s.wantCardsToOfferListedMoves()
					before, button := s.screen, buttons[r.IntN(len(buttons))]
					s.play(button)
					after := s.screen
					s.must(games.Request{Action: games.Undo})
					s.wantScreen(before)
					s.play(button)        // the same dice fall again
					s.host = games.Host{} // as after a reload
					s.must(games.Request{Action: games.Show})
					s.wantScreen(after)
				}
			})
		}
	}
}

func TestTheScreenHoldsNoHiddenCard(t *testing.T) {
	for seed := range 20 {
		// A round from one deck, in which the dealer's second card is face down.
		s := start(t, "blackjack", "Ante only", seed)
		round, err := gamble.Blackjack{}.Start(dice.Seeded(uint64(seed)), gamble.Bet{Ante: 2, Reserve: 8})
		if err != nil {
			t.Fatal(err)
		}
		shown, err := json.Marshal(s.screen)
		if err != nil {
			t.Fatal(err)
		}
		view := round.View(gamble.RogueSeat)
		if !strings.Contains(string(shown), view.UpCard().Name()) {
			t.Fatalf("seed %d: the dealer's %v is not in %s", seed, view.UpCard(), shown)
		}
		for card := range view.Unseen().All() {
			if strings.Contains(string(shown), card.Name()) || strings.Contains(string(shown), card.String()) {
				t.Errorf("seed %d: the unseen %v is in %s", seed, card, shown)
			}
		}
	}
}

func TestTheLogHoldsNoSecretOfTheOpponent(t *testing.T) {
	s := start(t, "ashlock", "The usual rules", 1)
	for range 7 {
		s.play(s.screen.Moves[0])
	}
	log := fmt.Sprint(s.screen.Log)
	if !strings.Contains(log, "Blue puts") || strings.Contains(log, "Red puts") {
		t.Errorf("the log should have Blue's %v events and not Red's: %s", ashlock.Placed, log)
	}
}

func TestAnAnsweredTrickShowsBothPlaysAndWhyItWasWon(t *testing.T) {
	s := start(t, "skirmish", "The duel", 2)
	for s.screen.Outcome == "" {
		led := s.screen.Rows
		s.play(s.hint())
		if len(led) != 1 || len(s.screen.Rows) != 3 {
			continue
		}
		if rows := s.screen.Rows; !reflect.DeepEqual(rows[0], led[0]) || !strings.Contains(rows[2].Text, "trick") {
			t.Errorf("the answer to %+v leaves %+v", led, rows)
		}
		return
	}
	t.Error("no lead was answered")
}

func TestUndoBringsBackAGameLeftForANewOne(t *testing.T) {
	s := start(t, "ashlock", "The usual rules", 1)
	s.play(s.screen.Moves[0])
	left := s.screen
	s.must(games.Request{Action: games.New})
	s.must(games.Request{Action: games.New})
	s.must(games.Request{Action: games.Undo})
	s.wantScreen(left)
}

func TestAMoveFromAnOldScreenIsNotMade(t *testing.T) {
	s := start(t, "klondike", "Texas Klondike", 2)
	otherTab := *s
	s.play(match.Move{Text: "bet"})
	otherTab.stored = s.stored
	reply := otherTab.must(games.Request{Action: games.Play, Move: "bet"})
	otherTab.wantScreen(s.screen)
	if reply.Notice == "" || otherTab.stored != s.stored {
		t.Errorf("the notice is %q, and the game became %s", reply.Notice, otherTab.stored)
	}
}

func TestARefusalSaysWhyAndStoresNothing(t *testing.T) {
	good := start(t, "skirmish", "The duel", 1).stored
	show := games.Request{Action: games.Show}
	for _, c := range []struct {
		req          games.Request
		stored, want string
	}{
		{show, "junk", "the stored game cannot be opened"},
		{show, "{}", "it has no version"},
		{show, `{"version": 3, "match": 1}`, "from a newer playground"},
		{show, `{"version": 2}`, "cannot be opened"},
		{show, `{"version": 1, "setup": {"name": "The moon"}}`, `no variant "The moon"`},
		{show, `{"version": 1, "setup": {"name": "The duel"}, "moves": ["bid 3"]}`, "move 1: "},
		{games.Request{Action: games.Play, Move: "shoot 99"}, good, "99"},
		{games.Request{Action: games.Undo}, good, "no move to take back"},
		{games.Request{Action: games.New, Seed: "-1"}, good, "whole number"},
		{games.Request{Action: games.New, Setup: &games.Setup{Name: "empty.json", File: []byte{}}}, good, "cannot read the scenario"},
		{games.Request{Action: "dance"}, good, `no action "dance"`},
	} {
		c.req.Name, c.req.Revision = "skirmish", 1
		_, store, err := new(games.Host).Do(t.Context(), c.req, c.stored)
		if err == nil || !strings.Contains(err.Error(), c.want) || store != "" {
			t.Errorf("%+v on %s: got %v and %q to store, want an error with %q", c.req, c.stored, err, store, c.want)
		}
	}
}

func TestALinkOpensItsOwnGameAndKeepsTheOneInPlay(t *testing.T) {
	link := games.Request{Action: games.Show, Seed: "5"}
	s := start(t, "ashlock", "With bold claims", 1)
	s.play(s.screen.Moves[0])
	left := s.screen
	if s.must(link).Notice == "" {
		t.Error("the game was replaced without a word")
	}
	want := start(t, "ashlock", "The usual rules", 5).screen
	want.CanUndo = true
	s.wantScreen(want)

	s.play(s.screen.Moves[0])
	want = s.screen
	s.must(link) // as after a reload
	s.wantScreen(want)
	s.must(games.Request{Action: games.Undo})
	s.must(games.Request{Action: games.Undo})
	s.wantScreen(left)
}

func FuzzStoredGame(f *testing.F) {
	for i, name := range names {
		stored, _, _ := strings.Cut(string(readFile(f, "testdata/v1/"+string(name)+".txt")), "\n")
		f.Add(uint8(i), stored)
		s := session{t: f, name: name, stored: stored}
		s.must(games.Request{Action: games.Show})
		f.Add(uint8(i), s.stored) // in the present version
	}
	f.Fuzz(func(t *testing.T, i uint8, stored string) {
		s := session{t: t, name: names[int(i)%len(names)], stored: stored}
		if _, err := s.try(games.Request{Action: games.Show}); err == nil && s.screen.Prompt == "" {
			t.Errorf("%s opens with no prompt", stored)
		}
		s.must(games.Request{Action: games.New, Seed: "1"}) // whatever is stored, the player can start again
	})
}
