package threat

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// Ratings are the cards that a foe counts as playing, one in each suit, each from
// 1 to 14 (T14). They compare with ==. The zero Ratings are none, as for
// a hero.
type Ratings struct {
	bySuit [deck.Spades + 1]uint8
}

// NewRatings returns the ratings with these four values.
func NewRatings(clubs, diamonds, hearts, spades int) (Ratings, error) {
	var r Ratings
	for i, value := range []int{clubs, diamonds, hearts, spades} {
		if err := r.set(deck.Clubs+deck.Suit(i), value); err != nil {
			return Ratings{}, err
		}
	}
	return r, nil
}

// ParseRatings reads four ratings in any order or case, with letters or suit
// symbols: "5C 2D 4H 3S", "4♥, 5♣, 3♠, 2♦". A suit may stand apart or be spelt out,
// as in "5 clubs". J, Q, K and A stand for 11 to 14.
func ParseRatings(list string) (Ratings, error) {
	var r Ratings
	for _, word := range ratingWords(list) {
		suit, value, err := parseRating(word)
		if err != nil {
			return Ratings{}, err
		}
		if r.In(suit) != 0 {
			return Ratings{}, fault.New(ErrInvalid, "the ratings %s give %v twice", text.Quote(list), suit)
		}
		if err := r.set(suit, value); err != nil {
			return Ratings{}, err
		}
	}
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		if r.In(suit) == 0 {
			return Ratings{}, fault.New(ErrInvalid, `the ratings %s lack %v: give all four, like "5C 2D 4H 3S"`, text.Quote(list), suit)
		}
	}
	return r, nil
}

// MustParseRatings is [ParseRatings] for text that is known to be good. It panics
// on an error.
func MustParseRatings(list string) Ratings {
	r, err := ParseRatings(list)
	if err != nil {
		panic(err)
	}
	return r
}

// ratingWords returns a word for each rating, though "5♣2♦" has no space and "5 clubs" has one.
func ratingWords(list string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(text.Fold(list), func(r rune) bool { return strings.ContainsRune(" ,;/、", r) }) {
		var named deck.Suit
		if len(words) > 0 && named.UnmarshalText([]byte(field)) == nil {
			words[len(words)-1] += named.Symbol()
			continue
		}
		for _, suit := range "cdhs♣♦♥♠" {
			field = strings.ReplaceAll(field, string(suit), string(suit)+" ")
		}
		words = append(words, strings.Fields(field)...)
	}
	return words
}

func parseRating(word string) (suit deck.Suit, value int, err error) {
	if card, err := deck.ParseCard(word); err == nil && !card.IsJoker() {
		return card.Suit(), Value(card), nil
	}
	_, size := utf8.DecodeLastRuneInString(word)
	number, symbol := word[:len(word)-size], word[len(word)-size:]
	value, err = strconv.Atoi(number)
	if err != nil || suit.UnmarshalText([]byte(symbol)) != nil {
		return 0, 0, fault.New(ErrInvalid, `unknown rating %s: write a number and then its suit, like "5C" or "5♣"`,
			text.Quote(word))
	}
	return suit, value, nil
}

func (r *Ratings) set(suit deck.Suit, value int) error {
	if err := fault.Range(ErrInvalid, "the rating in "+suit.String(), value, 1, maxValue); err != nil {
		return err
	}
	r.bySuit[suit] = uint8(value)
	return nil
}

// In returns the rating in a suit, or 0 if there is none.
func (r Ratings) In(suit deck.Suit) int {
	if !suit.Valid() {
		return 0
	}
	return int(r.bySuit[suit])
}

// IsZero reports whether r is the zero Ratings.
func (r Ratings) IsZero() bool { return r == Ratings{} }

// Equal reports whether r == other, for cmp.Diff and its like.
func (r Ratings) Equal(other Ratings) bool { return r == other }

// String returns text such as "5♣ 2♦ 4♥ 3♠".
func (r Ratings) String() string {
	if r.IsZero() {
		return "no ratings"
	}
	return r.format("%d♣ %d♦ %d♥ %d♠")
}

// MarshalText returns text such as "5C 2D 4H 3S". It fails for the zero Ratings.
func (r Ratings) MarshalText() ([]byte, error) {
	if r.IsZero() {
		return nil, fault.New(ErrInvalid, "there are no ratings to write")
	}
	return []byte(r.format("%dC %dD %dH %dS")), nil
}

// UnmarshalText reads ratings as [ParseRatings] does. On an error r is unchanged.
func (r *Ratings) UnmarshalText(list []byte) error {
	read, err := ParseRatings(string(list))
	if err == nil {
		*r = read
	}
	return err
}

func (r Ratings) format(layout string) string {
	return fmt.Sprintf(layout, r.In(deck.Clubs), r.In(deck.Diamonds), r.In(deck.Hearts), r.In(deck.Spades))
}
