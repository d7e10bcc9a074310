package skirmish_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func mentions(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, want := range phrases {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
}

func note(g game, text string) string { return g.View(toMove(g)).Note(parse(text)) }

func TestStatesPrintAndLogNoSecrets(t *testing.T) {
	testkit.Discreet(t, midBattle())
	testkit.Discreet(t, midMelee())
	g := ledFaceDown("king of cups, sun, moon, star")
	shown := fmt.Sprintf("%v %#v %v %#v %v", g, g, midMelee(), midMelee(), table(g).Prompt())
	for _, secret := range []string{"Cups", "Sun", "Moon", "Star"} {
		if strings.Contains(shown, secret) {
			t.Errorf("%s shows in %s", secret, shown)
		}
	}
}

func TestThePromptAsksOneSeatAndNamesItToTheRest(t *testing.T) {
	r := dice.Seeded(1)
	end := finish(r, testkit.Must(skirmish.Rules{Turns: 3}.Start(r, skirmish.Duel())), opponents, func(g game, m move, _ game) {
		seat := toMove(g)
		mover, other := g.View(seat), g.View(1-seat)
		mentions(t, other.Prompt(), "Waiting for "+other.SeatName(seat))
		testkit.Equal(t, table(g).Prompt(), other.Prompt())
		testkit.Equal(t, strings.Contains(mover.Prompt(), "Waiting"), false)
		testkit.Equal(t, strings.Contains(mover.String(), mover.Prompt()), false)
		testkit.Equal(t, other.Note(m), "")
		for _, m := range mover.AppendMoves(nil) {
			testkit.Equal(t, mover.Note(m) != "", true)
			testkit.Equal(t, mover.Group(m) != "", m.Kind() == skirmish.TravelMove)
		}
	})
	mentions(t, end.View(0).Prompt(), "Victory")
}

func TestThePromptSaysWhyThereIsNoShot(t *testing.T) {
	prompt := func(foe model, terrain ...skirmish.Block) string {
		s := field(models(gunner("A", 100, 100)), append(farFoe(), foe), terrain...)
		return play(start(s), "activate 1").View(0).Prompt()
	}
	mentions(t, prompt(hero("B", 400, 100)), "nearest foe, B", "275 mm and the shot reaches 240")
	mentions(t, prompt(hero("B", 300, 100), block(200, 50, 10, 100, 40)), "block 1 is in the way")
	testkit.Equal(t, strings.Contains(prompt(hero("B", 300, 100)), "cannot"), false)
}

func TestATricksEventSaysWhyItWasWon(t *testing.T) {
	for _, c := range []struct{ lead, answer, bids, says, why string }{
		{"king of cups", "two of cups", "bid 2; bid 1", "(14 beats 2), and deals 2 wounds", "value"},
		{"king of cups", "magician", "bid 2; bid 1", "(a trump beats any suit), but the armour of A holds (1 is not above 6)", "trump"},
		{"ten of cups", "king of wands", "bid 0; bid 1", "(cups were led, so wands lose), but bid nothing", "suit"},
		{"star", "fool", "bid 2; bid 1", "(the Fool always ties)", "fool"},
	} {
		g := deal(skirmish.Rules{HandSize: 1}, toeToToe(), c.lead+","+c.answer)
		g = play(g, fmt.Sprintf("activate 1; %s; %s; %s", c.bids, c.lead, c.answer))
		mentions(t, told(reload(g)), c.says)
		mentions(t, string(testkit.Must(json.Marshal(table(g).Events()))), `"why":"`+c.why+`"`)
	}
}

func TestANoteGivesTheStakesAndTheOdds(t *testing.T) {
	s := field(models(hero("A", 100, 100)), models(henchman("B", 150, 100)))
	g := play(deal(skirmish.Rules{HandSize: 3}, s, "seven of cups, three of cups, king of cups"), "activate 1")
	mentions(t, note(g, "bid 3"), "armour of 4", "loses 2 of its 2 wounds", "7 chips")
	g = play(g, "bid 2; bid 1")
	mentions(t, note(g, "seven of cups"), "42 times in 100") // 15 of the 36 rolls are below 7
	mentions(t, note(g, "three of cups"), "3 times in 100", "cannot wound")
	mentions(t, note(g, "king of cups"), "sure to win")
	testkit.Equal(t, note(g, "star"), "")

	g = deal(skirmish.Rules{HandSize: 2}, toeToToe(), "ten of swords, sun, two of swords, king of swords")
	g = play(g, "activate 1; bid 2; bid 1; ten of swords")
	mentions(t, note(g, "two of swords"), "Loses", "B loses 2 of its 5 wounds")
	mentions(t, note(g, "king of swords"), "Wins", "A loses 1 of its 5 wounds")
	mentions(t, note(g, "roll"), "50 times in 100")
}

func TestAnEventsJSONHasItsFacts(t *testing.T) {
	g := play(deal(skirmish.Rules{HandSize: 1}, toeToToe(), "star"), "activate 1; bid 2")
	for _, c := range []struct {
		g    game
		want string
	}{
		{start(toeToToe()), `{"kind":"turn began","seat":0,"name":"Red","round":1,"dice":[1]}`},
		{start(toeToToe()), `{"kind":"refilled","seat":1,"name":"Blue","amount":10,"count":5}`},
		{play(g, "bid 0"), `"target_name":"A","amount":0}`},
		{play(g, "bid 0; star"), `"value":17,"cards":["The Star"]}`},
		{play(g, "bid 0; roll"), `"value":3,"dice":[1,1,1],"suit":"swords"}`},
	} {
		mentions(t, string(testkit.Must(json.Marshal(table(c.g).Events()))), c.want)
	}
}

func TestEveryEventReadsBack(t *testing.T) {
	r := dice.Seeded(1)
	g := testkit.Must(skirmish.Rules{HandSize: 20, FaceDownLead: true}.Start(r, skirmish.Ruin()))
	finish(r, g, opponents, func(_ game, _ move, after game) { testkit.RoundTrip(t, table(after).Events()) })

	var stored skirmish.Event
	testkit.Equal(t, json.Unmarshal([]byte(`{"kind":"refilled","seat":1,"name":"Blue","chips":10,"cards":5}`), &stored), nil)
	testkit.Equal(t, stored, table(start(toeToToe())).Events()[2])
	testkit.Refused(t, json.Unmarshal([]byte(`{"kind":"played","cards":["star","sun"]}`), &stored), skirmish.ErrInvalid, "cards played")
}
