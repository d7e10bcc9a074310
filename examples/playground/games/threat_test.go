package games_test

import (
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/playground/games"
)

func TestThePersonPlaysOneHeroToTheAdventuresEnd(t *testing.T) {
	const alone = `{"party": [{"name": "Una"}], "foes": [{"name": "Troll", "level": "extreme", "ratings": "13C 13D 13H 13S"}]}`
	for hero, setup := range map[string]games.Setup{
		"Isolde": {Name: "As Isolde"},
		"Una":    {Name: "alone.json", File: []byte(alone)},
	} {
		s := &session{t: t, name: "cards"}
		s.must(games.Request{Action: games.New, Setup: &setup, Seed: "1"})
		for s.screen.Outcome == "" {
			if !strings.Contains(s.screen.Prompt, hero) {
				t.Fatalf("%s is asked: %s", hero, s.screen.Prompt)
			}
			s.wantCardsToOfferListedMoves()
			s.play(s.hint())
		}
		if lost := s.screen.Outcome == games.Lost; lost != (hero == "Una") {
			t.Errorf("for %s the outcome is %q: %s", hero, s.screen.Outcome, s.screen.Prompt)
		}
	}
}

func TestAClickOnAFoeOffersOnlyWhatIsAimedAtIt(t *testing.T) {
	s, offered := start(t, "cards", "As Wren", 1), 0
	for s.screen.Outcome == "" {
		for _, foe := range s.screen.Sides[1].Pieces {
			offer := s.must(games.Request{Action: games.Point, Spot: games.Spot{Piece: foe.ID}}).Offer
			first, _, _ := strings.Cut(foe.Name, " ")
			for _, m := range offer.Moves {
				if offered++; !strings.HasPrefix(offer.Text, foe.Name) || !strings.Contains(m.Label, first) {
					t.Errorf("a click on %s says %q, and offers %q", foe.Name, offer.Text, m.Label)
				}
			}
		}
		s.play(s.hint())
	}
	if offered == 0 {
		t.Error("nothing was offered")
	}
}
