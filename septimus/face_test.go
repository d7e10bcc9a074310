package septimus_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func says(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Errorf("%s\nlacks %q", got, phrase)
		}
	}
}

func jsonOf[T any](v T) string { return string(testkit.Must(json.Marshal(v))) }

func TestThePromptAsksOneSeatAndTellsTheOthersToWait(t *testing.T) {
	tb := begin(t, "7C", side(mara), side(bob))
	says(t, tb.View(0).Prompt(), "Mara (1) is to", "play a card", "to win")
	says(t, tb.View(1).Prompt(), "Waiting for Us", "Mara (1)")
	testkit.Equal(t, tb.seen().Prompt(), tb.View(1).Prompt())
	testkit.Equal(t, strings.Contains(tb.View(0).String(), "is to"), false)
	says(t, tb.then(tb.Remove(rolls(5), 2)).View(1).Prompt(), "Victory goes to Us")
	says(t, busy(t).View(1).Prompt(), "Bob (3)", "Klondike", "deals Bob a wound")
}

func TestANoteGivesTheDiceTheChanceAndTheCost(t *testing.T) {
	hero := with(mara, func(f *figure) { f.Primacies.Cardinal, f.Damage, f.Rogue = 1, 3, true })
	knight := with(bob, func(f *figure) { f.Dodge, f.Soak = 5, 1 })
	tb := begin(t, "7C JC", side(hero), side(knight, dan))
	for typed, want := range map[string][]string{
		"attack 2":               {"2 dice", "5 or more", "56%", "deals 2 wounds"},
		"play 7C 2":              {"Smite for 3 wounds", "1 tactics point", "3 dice", "2 sixes", "7%", "token"},
		"play 2H 1":              {"Mara is unhurt"},
		"play 7C 1":              {"Mara is on your side"},
		"play JC aspect foes":    {"takes in Bob.", "(0%)"},
		"move 8,10":              {"3 hexes from Bob", "free attack from Bob"},
		"backstab 2 blackjack 2": {"2 tactics points", "deals Bob a wound"},
	} {
		says(t, tb.View(0).Note(move(typed)), want...)
		testkit.Equal(t, tb.View(1).Note(move(typed)), "")
	}
	says(t, tb.do("play JC summons").until(1).View(0).Note(move("dispel 4 2")), "smites Bob for 1 wound")
	says(t, tb.do("boost").View(0).Note(move("attack 2")), "3 dice", "70%")
	testkit.Equal(t, tb.do("evade").View(0).Note(move("move 8,10")), "Ends 3 hexes from Bob.")
}

func TestASmiteIsListedAtTheFoesFirstAndAHealAtTheFriends(t *testing.T) {
	moves := begin(t, "7C", side(mara), side(bob)).View(0).AppendMoves(nil)
	for first, second := range map[string]string{"play 7C 2": "play 7C 1", "play 2H 1": "play 2H 2"} {
		if i := slices.Index(moves, move(first)); i < 0 || i > slices.Index(moves, move(second)) {
			t.Errorf("%q is not listed before %q", first, second)
		}
	}
}

func TestACardsNoteIsTheSameInAnyTurn(t *testing.T) {
	tb := begin(t, "7C", side(mara), side(bob))
	waiting := tb.until(2).View(0)
	for card, want := range map[deck.Card][]string{
		deck.Seven.Of(deck.Clubs):   {"Smite for 3 wounds", "1 tactics point", "TN 7"},
		deck.Four.Of(deck.Spades):   {"Slide 2 hexes", "orders", "TN 4"},
		deck.King.Of(deck.Diamonds): {"aura", "summon", "TN 10"},
		deck.Ace.Of(deck.Hearts):    {"Heal 1 wound", "1 tactics point."},
	} {
		says(t, waiting.CardNote(1, card), want...)
		testkit.Equal(t, waiting.CardNote(2, card), "")
	}
	testkit.Equal(t, waiting.CardNote(1, 0), "")
}

func TestASpadesMovesAndTheHexesComeInGroups(t *testing.T) {
	f := testkit.Must(septimus.Rules{}.Start(dice.Seeded(1), lair()))
	seat, _ := f.Turn()
	for _, m := range f.AppendMoves(nil) {
		testkit.Equal(t, f.View(seat).Group(m) != "", m.Kind == septimus.TravelMove || m.Kind == septimus.GambleMove)
	}
	v := begin(t, "7S", side(mara), side(with(bob, func(f *figure) { f.At = at(14, 10) }))).View(0)
	for typed, want := range map[string]string{
		"play 7S flee 2": "Play 7♠ flee", "play 7S slide 1": "Play 7♠ slide", "end": "",
		"move 13,10": "Move within reach of a foe", "move 11,10": "Move toward the foe", "move 9,10": "Move elsewhere",
	} {
		testkit.Equal(t, v.Group(move(typed)), want)
	}
}

func TestAFigureIsFoundAndApproached(t *testing.T) {
	tb := begin(t, "", side(ann), side(bob, dan))
	for _, typed := range []string{"Dan", " dAN ", "3", "#3"} {
		testkit.Equal(t, testkit.Must(tb.seen().Find(typed)), 3)
	}
	for _, typed := range []string{"", "4", "Da"} {
		_, err := tb.seen().Find(typed)
		testkit.Refused(t, err, septimus.ErrInvalid, "no figure")
	}
	m, ok := tb.View(0).Approach(3)
	testkit.Equal(t, ok && tb.View(0).Check(m) == nil, true)
	testkit.Equal(t, m.To.Distance(dan.At), 12) // Bob is in the way of one step of the four
	_, ok = tb.View(0).Approach(2)
	testkit.Equal(t, ok, false)
	_, ok = tb.View(1).Approach(3)
	testkit.Equal(t, ok, false)
}

func TestAViewsJSONHasTheCommonKeysAndListsOfCards(t *testing.T) {
	tb := begin(t, "7C", side(mara), side(bob))
	says(t, jsonOf(tb.View(0)),
		`{"seat":0,"step":0,"to_move":0,"players":[{"name":"Us","side":0,"tokens":0},{"name":"Them","side":1,"tokens":0}],"round":1,"phase":"Cardinal"`,
		`"hand":["7C","AH",`)
	testkit.Equal(t, strings.Contains(jsonOf(tb.View(1)), "7C"), false)
	says(t, jsonOf(tb.then(tb.Remove(rolls(5), 2)).seen()), `{"seat":-1,"step":1,"to_move":null`, `"result":{"winner":0`)
}

func TestAnEventsJSONKeepsAZeroThatMeansSomething(t *testing.T) {
	tb := begin(t, "", side(with(ann, func(f *figure) { f.At = at(1, 1) })), side(with(bob, func(f *figure) { f.At = at(2, 1) }), dan))
	says(t, jsonOf(tb.do("move 0,0").one(septimus.Moved)), `"seat":0`, `"to":{"x":0,"y":0}`)
	miss := jsonOf(tb.do("attack 2", 1).one(septimus.Attacked))
	says(t, miss, `"dice":[1]`, `"passed":false`)
	testkit.Equal(t, strings.Contains(miss, `"to"`), false)
	says(t, jsonOf(tb.then(tb.Wound(rolls(5), 2, 9)).one(septimus.Wounded)), `"seat":1`, `"amount":9`, `"wounds":0`)
}

func TestAWagersCardsAndDiceAreFields(t *testing.T) {
	tb := begin(t, "", side(fox), side(bob))
	tb = tb.then(tb.Apply(dice.Seeded(2), move("backstab 2 blackjack 2")))
	g, _ := tb.seen().Gamble()
	dealt, showed := tb.all(septimus.Gambled)[1], tb.all(septimus.Gambled)[2]
	testkit.Equal(t, []any{dealt.Blackjack, dealt.Seat, dealt.Amount, dealt.Cards}, []any{gamble.BlackjackDealt, 0, 2, deck.Of(g.Blackjack.Hands()[0].Cards...)})
	testkit.Equal(t, []any{showed.Seat, showed.Card}, []any{1, g.Blackjack.UpCard()})
	says(t, jsonOf(dealt), `"cards":`+jsonOf(dealt.Cards.Cards()))

	says(t, jsonOf(busy(t).do("call", 6).seen().Events()), `"seat":1`, `"move":"call"`, `"klondike":"shared"`, `"dice":[6`)
}

func TestARefereesChangeIsAStepWithItsOwnEvents(t *testing.T) {
	tb, r := begin(t, "", side(ann), side(bob, dan)).do("attack 2"), rolls(5)
	for kind, changed := range map[septimus.EventKind]table{
		septimus.Wounded: tb.then(tb.Wound(r, 2, 1)), septimus.Healed: tb.then(tb.Heal(r, 2, 1)),
		septimus.Moved: tb.then(tb.Place(r, 2, at(0, 0))), septimus.Joined: tb.then(tb.Add(r, 1, figure{Name: "Imp"})),
		septimus.Left: tb.then(tb.Remove(r, 2)), septimus.Checked: tb.shake(3, 1), septimus.PhaseBegan: tb.then(tb.NextPhase(r)),
	} {
		testkit.Equal(t, changed.Step(), tb.Step()+1)
		testkit.Equal(t, changed.seen().Events()[0].Kind, kind)
	}
}
