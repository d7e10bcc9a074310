package deck_test

import (
	"encoding"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
)

func TestC7_CardsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"AS as A♠ A♠️ A♤ ＡＳ": "A♠ A♠ A♠ A♠ A♠ A♠", "10h Th 10 of hearts": "10♥ 10♥ 10♥",
		"The Ace of Spades": "A♠", "K ♦ deuce clubs": "K♦ 2♣", "\ufeff AS,,\u200b;": "A♠", "": "",
		"rj Black Joker AS": "red joker, black joker, A♠",
	} {
		testkit.Equal(t, testkit.Must(deck.Parse(typed)).String(), want)
	}
	for typed, want := range map[string]string{
		"Page of Cups": "Page of Cups", "The Star; star; STAR": "The Star, The Star, The Star",
		"3 of pentacles\nace of batons\n10 staves": "Three of Coins, Ace of Wands, Ten of Wands",
		"judgment the strength fool":               "Judgement, Strength, The Fool",
		"sun the wheel of fortune hanged-man":      "The Sun, Wheel of Fortune, The Hanged Man",
	} {
		testkit.Equal(t, testkit.Must(deck.ParseTarot(typed)).String(), want)
	}
	for i, word := range strings.Fields("1 2 3 4 5 6 7 8 9 10") {
		testkit.Equal(t, testkit.Must(deck.ParseTarotCard(word+" of cups")), deck.TarotRank(i+1).Of(deck.Cups))
	}
}

func TestC7_UnknownWordIsQuoted(t *testing.T) {
	for typed, quoted := range map[string]string{
		"AS 11H KD": `"11H"`, "1S": `"1S"`, "AS, ace of spdes": `"ace of spdes"`, "AS zz": `"zz"`, "-2S": `"-2S"`,
		"tens": `"tens"`, "aces": `"aces"`, "A": `"A"`, "AS joker": "either joker", "\xff": `"\xff"`, "b c d e f": `"b c d e"`,
		strings.Repeat("x", 999): `xx…"`,
	} {
		d, err := deck.Parse(typed)
		testkit.Refused(t, err, deck.ErrInvalid, quoted)
		testkit.Equal(t, d.Len(), 0)
	}
	for _, typed := range []string{"Page of Mugs", "Jack of Cups", "the", "15 of cups"} {
		_, err := deck.ParseTarot("star, " + typed)
		testkit.Refused(t, err, deck.ErrInvalid, `"`+typed+`"`)
	}
}

func TestTextLimit(t *testing.T) {
	testkit.Equal(t, testkit.Must(deck.Parse("AS"+strings.Repeat(" ", 65534))).Len(), 1)
	_, err := deck.Parse("AS" + strings.Repeat(" ", 65535))
	testkit.Refused(t, err, deck.ErrInvalid, "65536")
	_, err = deck.Of(slices.Repeat(deck.Standard().Cards(), 500)...).MarshalText()
	testkit.Refused(t, err, deck.ErrInvalid, "65536")
}

func TestMustParsePanicsOnBadText(t *testing.T) {
	defer func() {
		err, _ := recover().(error)
		testkit.Refused(t, err, deck.ErrInvalid)
	}()
	deck.MustParse("zz")
}

type table struct {
	Card      deck.Card
	Rank      deck.Rank
	Suit      deck.Suit
	Hand      deck.Deck[deck.Card]
	Tarot     deck.Tarot
	TarotRank deck.TarotRank
	TarotSuit deck.TarotSuit
	Spread    deck.Deck[deck.Tarot]
}

func sampleTable() table {
	return table{
		deck.RedJoker, deck.Queen, deck.Hearts, deck.MustParse("AS 10H BJ"),
		deck.Star, deck.TarotPage, deck.Coins, deck.Of(deck.Fool, deck.TarotAce.Of(deck.Cups)),
	}
}

func TestSavedV1(t *testing.T) {
	testkit.RoundTrip(t, testkit.SavedV1(t, "cards", sampleTable()))
}

func TestDamagedSaveChangesNothing(t *testing.T) {
	for _, field := range strings.Fields("Card Rank Suit Hand Tarot TarotRank TarotSuit Spread") {
		got := sampleTable()
		testkit.Refused(t, json.Unmarshal([]byte(`{"`+field+`": "AS, zz"}`), &got), deck.ErrInvalid)
		testkit.Equal(t, got, sampleTable())
	}
}

func TestAnEmptyPlaceForACardSavesAsNull(t *testing.T) {
	type trick struct {
		Cards  [2]deck.Card
		Tarots []deck.Tarot
	}
	saved := testkit.RoundTrip(t, trick{[2]deck.Card{deck.Ace.Of(deck.Spades)}, []deck.Tarot{0, deck.Star}})
	testkit.Equal(t, string(saved), `{"Cards":["AS",null],"Tarots":[null,"The Star"]}`)
}

func TestWhatIsNoCardSaysSoAndDoesNotSave(t *testing.T) {
	for want, v := range map[string]interface {
		fmt.Stringer
		encoding.TextMarshaler
	}{
		"card(0)": deck.Rank(14).Of(deck.Clubs), "card(0) ": deck.Ace.Of(5), "card(14)": deck.Of(deck.Card(14)),
		"tarot(0)": deck.TarotRank(15).Of(deck.Cups), "tarot(0) ": deck.TarotAce.Of(5), "tarot(79)": deck.Tarot(79),
		"rank(0)": deck.Rank(0), "suit(5)": deck.Suit(5), "tarot rank(0)": deck.TarotRank(0), "tarot suit(0)": deck.TarotSuit(0),
	} {
		testkit.Equal(t, v.String(), strings.TrimSpace(want))
		_, err := v.MarshalText()
		testkit.Refused(t, err, deck.ErrInvalid)
	}
	for _, v := range []any{deck.Card(14), deck.Tarot(79), deck.Of(deck.Card(0))} {
		_, err := json.Marshal(v)
		testkit.Refused(t, err, deck.ErrInvalid)
	}
	testkit.Equal(t, deck.Suit(0).Symbol()+deck.Suit(5).Symbol(), "")
	testkit.Equal(t, deck.Rank(0).Of(deck.Spades), 0)
	testkit.Equal(t, deck.Rank(14).IsFace(), false)
}

// A spell is a user's own card, with names that run together.
type spell uint8

var spellNames = []string{"fire", "ball", "fire ball", "fire, greater", " "}

func (s spell) String() string { return spellNames[s] }

func (s *spell) UnmarshalText(name []byte) error {
	i := slices.Index(spellNames, string(name))
	if i < 0 {
		return fmt.Errorf("no spell %q", name)
	}
	*s = spell(i)
	return nil
}

type unreadable uint8

func (unreadable) String() string { return "x" }

func TestOwnCards(t *testing.T) {
	testkit.Equal(t, string(testkit.RoundTrip(t, deck.Of[spell](0, 1))), `"fire, ball"`)
	testkit.RoundTrip(t, deck.Of[spell](2, 0, 1))
	for _, s := range []spell{3, 4} {
		_, err := deck.Of(s).MarshalText()
		testkit.Refused(t, err, deck.ErrInvalid, s.String())
	}
	testkit.Refused(t, new(deck.Deck[unreadable]).UnmarshalText([]byte("x")), deck.ErrInvalid, "UnmarshalText")
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"AS 10h, red joker", "A♠️;ace of spades", "The Star, 3 of pentacles", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if d, err := deck.Parse(typed); err == nil && d.Len() < 1000 {
			testkit.RoundTrip(t, d)
		}
		if d, err := deck.ParseTarot(typed); err == nil && d.Len() < 1000 {
			testkit.RoundTrip(t, d)
		}
	})
}
