package deck

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Card is a standard playing card or a joker; make one with [Rank.Of] or
// [ParseCard]. The zero Card is no card. Cards order by suit, then by rank, with
// the jokers last, and every valid Card is below 64.
type Card uint8

// A card's number is 16 times its suit, from clubs at 0, plus its rank. So in
// hexadecimal the first digit is the suit and the second the rank: 0x01 is the ace
// of clubs, and 0x2c the queen (12) of hearts (2). The jokers follow the last king, 0x3d.
const suitStep = 16

// The two jokers are distinct cards with no rank and no suit.
const (
	BlackJoker Card = 0x3e
	RedJoker   Card = 0x3f
)

// Valid reports whether c is one of the 52 cards or a joker.
func (c Card) Valid() bool { return c.Rank() != 0 || c.IsJoker() }

// IsJoker reports whether c is either joker.
func (c Card) IsJoker() bool { return c == BlackJoker || c == RedJoker }

// Rank returns the card's rank, or zero for a joker.
func (c Card) Rank() Rank {
	if r := Rank(c % suitStep); c < BlackJoker && r <= King {
		return r
	}
	return 0
}

// Suit returns the card's suit, or zero for a joker.
func (c Card) Suit() Suit {
	if c.Rank() == 0 {
		return 0
	}
	return Clubs + Suit(c/suitStep)
}

// String returns the card's short name: "A♠", "10♥", "red joker".
func (c Card) String() string {
	if c.Rank() == 0 {
		return c.Name()
	}
	return rankIndexes[c.Rank()] + c.Suit().Symbol()
}

// Name returns the card's name in words: "ace of spades", "red joker".
func (c Card) Name() string {
	switch {
	case c == BlackJoker:
		return "black joker"
	case c == RedJoker:
		return "red joker"
	case !c.Valid():
		return fmt.Sprintf("card(%d)", uint8(c))
	}
	return c.Rank().String() + " of " + c.Suit().String()
}

// MarshalText returns the card's short name in ASCII: "AS", "10H", and "BJ" or
// "RJ" for the jokers.
func (c Card) MarshalText() ([]byte, error) {
	switch {
	case c == BlackJoker:
		return []byte("BJ"), nil
	case c == RedJoker:
		return []byte("RJ"), nil
	case !c.Valid():
		return nil, fault.New(ErrInvalid, "there is no card %d", uint8(c))
	}
	return append([]byte(rankIndexes[c.Rank()]), "CDHS"[c.Suit()-Clubs]), nil
}

// MarshalJSON writes the card's text as a string. The zero Card is null, so that a record can have
// a place for a card that is hidden or not yet played.
func (c Card) MarshalJSON() ([]byte, error) { return cardJSON(c) }

// UnmarshalText reads a card as [ParseCard] does.
func (c *Card) UnmarshalText(name []byte) error {
	card, err := ParseCard(string(name))
	if err == nil {
		*c = card
	}
	return err
}

// ParseCard reads one card in any case: "AS", "A♠", "10h", "Th", "ace of
// spades", "red joker" or "RJ".
func ParseCard(name string) (Card, error) {
	s := strings.TrimPrefix(text.Fold(name), "the ")
	switch s {
	case "black joker", "bj":
		return BlackJoker, nil
	case "red joker", "rj":
		return RedJoker, nil
	case "joker", "jk", "🃏":
		return 0, fault.New(ErrInvalid, `%s could be either joker: say "red joker" or "black joker"`, text.Quote(name))
	}
	rankWord, suitWord, ok := cutRank(s)
	if !ok {
		_, size := utf8.DecodeLastRuneInString(s)
		rankWord, suitWord = s[:len(s)-size], s[len(s)-size:]
		// Otherwise the plural "tens" would be the ten of spades.
		if len(rankWord) > len("10") {
			rankWord = ""
		}
	}
	rank, okRank := findWord(&ranks, rankWord)
	suit, okSuit := findWord(&suits, suitWord)
	if !okRank || !okSuit {
		return 0, fault.New(ErrInvalid, `unknown card %s: write it like "AS", "10h" or "ace of spades"`, text.Quote(name))
	}
	return rank.Of(suit), nil
}

// cutRank splits "ace of spades" or "ace spades" into its rank and its suit.
func cutRank(s string) (rank, suit string, ok bool) {
	rank, suit, ok = strings.Cut(s, " ")
	return rank, strings.TrimPrefix(suit, "of "), ok
}

// findWord looks up a rank or a suit. It is stricter than e.Find, which would read "-2" as a two.
func findWord[T ~uint8](e *text.Enum[T], word string) (T, bool) {
	if v, ok := e.Aliases[word]; ok {
		return v, true
	}
	if strings.ContainsAny(word, " -_") {
		return 0, false
	}
	return e.Find(word)
}
