package gamble_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func klondikeMidRound() gamble.KlondikeRound {
	return klondikePlay(gamble.Klondike{Blind: 2}, 9, 12, "bet call check bet", 5, 5, 6, 1, 5, 2, 2)
}

// klondikePlayOut fails the test unless a round saves, plays to its end and settles.
func klondikePlayOut(t *testing.T, s gamble.KlondikeRound) gamble.Outcome {
	t.Helper()
	testkit.RoundTrip(t, s)
	r := dice.Seeded(1)
	for moves := s.AppendMoves(nil); moves != nil; moves = s.AppendMoves(nil) {
		s = testkit.Must(s.Apply(r, moves[0]))
	}
	outcome := testkit.Must(s.Outcome())
	if err := outcome.Validate(); err != nil || s.String() == "" {
		t.Fatalf("%v ends badly: %v", s, err)
	}
	return outcome
}

func TestKlondikeSavedV1(t *testing.T) {
	texas := testkit.SavedV1(t, "klondike_texas", klondikeMidRound())
	testkit.Equal(t, klondikePlayOut(t, texas), gamble.Outcome{Staked: 4, Won: 4})
	quick := testkit.SavedV1(t, "klondike_quick", klondikeQuick(gamble.Klondike{MaxBets: 2, BetSize: 3}, 6, 12, "bet raise"))
	testkit.Equal(t, klondikePlayOut(t, quick), gamble.Outcome{Staked: 6, Won: 6})
}

func TestKlondikeEveryStateSaves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range klondikeAnyRound(t).states {
			testkit.RoundTrip(t, s)
		}
	})
}

func klondikeCheckLoad(t *testing.T, data []byte) {
	t.Helper()
	s := klondikeMidRound()
	if err := s.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, gamble.ErrInvalid)
		testkit.Equal(t, s, klondikeMidRound())
	}
	klondikePlayOut(t, s)
}

func TestKlondikeDamagedSaves(t *testing.T) {
	good := testkit.RoundTrip(t, klondikeMidRound())
	for data := range testkit.Damaged(good) {
		klondikeCheckLoad(t, data)
	}
	for _, c := range [][3]string{
		{`"check"`, `"call"`, "damaged save: move 3: cannot call: there is no bet to answer"},
		{`"rogue_points":9`, `"rogue_points":1`, "cannot put up the blind"},
		{`"rogue_dice":[5,5]`, `"rogue_dice":[5]`, "the rogue should have 2 dice, not 1"},
		{`"foe_dice":[6,1]`, `"foe_dice":[6,7]`, "a die's face must be from 1 to 6, not 7"},
		{`[5,2,2]`, `[5,2,2,1]`, "the table should have 3 dice, not 4"},
	} {
		err := json.Unmarshal([]byte(strings.Replace(string(good), c[0], c[1], 1)), new(gamble.KlondikeRound))
		testkit.Refused(t, err, gamble.ErrInvalid, c[2])
	}
	testkit.Refused(t, json.Unmarshal([]byte(`{"version":2}`), new(gamble.KlondikeRound)), errors.ErrUnsupported, "version 2")
}

func FuzzKlondikeLoad(f *testing.F) {
	f.Add(testkit.Must(json.Marshal(klondikeMidRound())))
	f.Add(testkit.Must(json.Marshal(klondikeQuick(gamble.Klondike{BetSize: 2}, 4, 9, "check bet raise call"))))
	f.Add([]byte("[5,2,5,2,5]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		klondikeCheckLoad(t, data)
		var hand gamble.KlondikeHand
		if hand.UnmarshalJSON(data) == nil {
			testkit.RoundTrip(t, hand)
		}
	})
}

// klondikeCheckWords checks that an enum's values, from first, have exactly these words.
func klondikeCheckWords[E interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}, P interface {
	*E
	encoding.TextUnmarshaler
}](t *testing.T, first E, words ...string) {
	t.Helper()
	for i, word := range words {
		var read E
		value := first + E(i)
		testkit.Equal(t, value.String(), word)
		testkit.Equal(t, string(testkit.Must(value.MarshalText())), word)
		testkit.Equal(t, P(&read).UnmarshalText([]byte(" "+strings.ToUpper(word))), nil)
		testkit.Equal(t, read, value)
	}
	_, err := (first + E(len(words))).MarshalText()
	testkit.Refused(t, err, gamble.ErrInvalid, words...)
	testkit.Refused(t, P(&first).UnmarshalText([]byte("pass")), gamble.ErrInvalid, `"pass"`)
}

func TestKlondikeAndSettlingWords(t *testing.T) {
	klondikeCheckWords(t, gamble.KlondikeMove(1), "check", "bet", "call", "raise", "fold")
	klondikeCheckWords(t, gamble.KlondikeRank(1),
		"nothing", "one pair", "two pairs", "three of a kind", "full house", "four of a kind", "five of a kind")
	klondikeCheckWords(t, gamble.KlondikeEventKind(1), "blinds", "rolled", "moved", "shared", "shown", "won", "tied")
	klondikeCheckWords(t, gamble.Technique(0), "backstab", "pick coins", "pick goods", "quicksilver", "win favours")
	klondikeCheckWords(t, gamble.Rounding(0), "roll", "drop", "pay")
	klondikeCheckWords(t, gamble.Coin(0), "copper", "silver", "gold")

	var techniques []gamble.Technique
	testkit.Equal(t, json.Unmarshal([]byte(`["Pick Pockets", "goods", "favors", "back-stab"]`), &techniques), nil)
	testkit.Equal(t, techniques, []gamble.Technique{gamble.PickCoins, gamble.PickGoods, gamble.WinFavours, gamble.Backstab})
}

func TestKlondikeAndSettlingNeverPanic(t *testing.T) {
	mid := klondikeMidRound()
	testkit.Probe(t,
		gamble.Klondike{}, mid, mid.View(0), gamble.KlondikeBet, gamble.FullHouse, gamble.KlondikeWon,
		klondikeHand(1, 2, 3, 4, 5), gamble.BestKlondikeHand, gamble.KlondikeEvent{Kind: gamble.KlondikeShown},
		settlePurse, gamble.Foe{Goods: settleGoods()}, gamble.Item{}, gamble.Gold, gamble.Stone, gamble.Pounds, gamble.LoadLimit,
		gamble.Terms{}, gamble.PickGoods, gamble.RollHalf, gamble.Outcome{}, gamble.Settlement{Paid: 1},
	)
}
