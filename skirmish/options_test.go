package skirmish_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func toeToToe() scenario { return field(models(hero("A", 100, 100)), models(hero("B", 150, 100))) }

func TestS35_OnlyWithBreakAwayMayAModelActAfterTwoBidsOfNothing(t *testing.T) {
	const opening = "activate 1; bid 0; bid 0"
	free := play(startLoose(toeToToe()), opening)
	testkit.Equal(t, [2]int{actionsLeft(free), actionsLeft(play(free, "move 100,250"))}, [2]int{2, 1})
	for _, bids := range []string{"bid 1; bid 0", "bid 0; bid 1"} {
		testkit.Equal(t, listed(play(startLoose(toeToToe()), "activate 1;"+bids+"; roll; roll; bid 0; bid 0")), "activate 2")
	}
	testkit.Equal(t, listed(play(start(toeToToe()), opening)), "activate 2")

	rapid.Check(t, func(t *rapid.T) {
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		g := testkit.Must(skirmish.Rules{Chips: 2, Turns: 2}.Start(r, anyScenario(r)))
		finish(r, g, randomly, func(_ game, m move, after game) {
			for _, e := range table(after).Events() {
				if e.Kind == skirmish.Parted && actionsLeft(after) > 0 {
					t.Fatalf("after %v the model may still act: %s", m, told(after))
				}
			}
		})
	})
}

// ledFaceDown deals the first two cards to seat 0 and the next two to seat 1, and leads the first.
func ledFaceDown(top string) game {
	lead, _, _ := strings.Cut(top, ",")
	return play(deal(skirmish.Rules{FaceDownLead: true, HandSize: 2}, toeToToe(), top), "activate 1; bid 2; bid 1; "+lead)
}

func TestS36_AFaceDownLeadIsHiddenAndAnyCardAnswersIt(t *testing.T) {
	const rest = ", sun, two of cups, three of swords"
	known := ledFaceDown("king of cups" + rest)
	rapid.Check(t, func(t *rapid.T) {
		lead := rapid.SampledFrom(testkit.Must(deck.TarotDeck().Remove(cards(rest[1:]).Cards()...)).Cards()).Draw(t, "lead")
		g := ledFaceDown(lead.String() + rest)
		for _, seat := range []int{1, nobody} {
			testkit.Equal(t, g.View(seat), known.View(seat))
			testkit.Equal(t, g.View(seat).Sample(dice.Seeded(1)), known.View(seat).Sample(dice.Seeded(1)))
		}
		own, _ := g.View(0).Sample(dice.Seeded(1)).View(0).Combat()
		testkit.Equal(t, own.Lead.Card, lead)
		testkit.Equal(t, told(g), "A leads a card face down.")
		testkit.Equal(t, listed(g), "roll; play Two of Cups; play Three of Swords")
		testkit.Equal(t, reload(g), g)
		testkit.Equal(t, table(play(g, "three of swords")).Discards(), deck.Of(lead, card("three of swords").Card))
	})
	testkit.Equal(t, told(play(known, "three of swords")),
		"A plays the King of Cups. B plays the Three of Swords. A wins the trick (cups were led, so swords lose), and deals 2 wounds to B.")
	testkit.Equal(t, told(play(ledFaceDown("fool"+rest), "two of cups")),
		"A plays The Fool. B plays the Two of Cups. The trick is tied (the Fool always ties), and nobody is hurt.")

	guesses := map[skirmish.Play]bool{}
	for seed := range 50 {
		c, _ := known.View(1).Sample(dice.Seeded(uint64(seed))).View(0).Combat()
		guesses[c.Lead] = true
	}
	if len(guesses) < 20 {
		t.Errorf("50 samples guess at only %d leads", len(guesses))
	}
}

func TestS36_ARollIsStillLedInTheOpen(t *testing.T) {
	rules := skirmish.Rules{FaceDownLead: true, HandSize: 2}
	g := play(deal(rules, toeToToe(), "sun, moon, two of cups, three of swords"), "activate 1; bid 2; bid 1; roll")
	testkit.Equal(t, listed(g), "roll; play Three of Swords")
}

func TestASaveWithTheOptionsLoadsAndMustFitThem(t *testing.T) {
	rules := skirmish.Rules{FaceDownLead: true}
	bidding := play(deal(rules, toeToToe(), "star"), "activate 1")
	led := testkit.SavedV1(t, "face-down", play(bidding, "bid 2; bid 1; star"))
	for _, c := range []struct {
		g              game
		old, new, want string
	}{
		{led, `,"face_down_lead":true`, "", "face down when it should be face up"},
		{led, `,"face_down":true`, "", "all 78"},
		{bidding, `"active_model":1`, `"active_model":1,"actions":2`, "do not fit the phase"},
	} {
		damaged := strings.Replace(string(testkit.Must(json.Marshal(c.g))), c.old, c.new, 1)
		testkit.Refused(t, json.Unmarshal([]byte(damaged), new(game)), skirmish.ErrInvalid, c.want)
	}
}
