package deck

import (
	"encoding"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// maxTextLen is the most bytes in a deck's text, read or written.
const maxTextLen = 1 << 16

// maxNameWords is the length of the longest name, "the wheel of fortune".
const maxNameWords = 4

// Parse reads a list of standard cards, top card first, each as [ParseCard]
// does. Commas, semicolons, line ends or spaces separate them.
func Parse(text string) (Deck[Card], error) { return parseList(text, ParseCard) }

// MustParse is [Parse] for text that is known to be good, as in a test. It
// panics on an error.
func MustParse(text string) Deck[Card] {
	d, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return d
}

// ParseTarot is [Parse] for tarot cards, each read as [ParseTarotCard] does.
func ParseTarot(text string) (Deck[Tarot], error) { return parseList(text, ParseTarotCard) }

// String lists the cards from the top down: "A♠ 10♥", "The Star, Page of Cups".
// An empty deck is "".
func (d Deck[C]) String() string {
	names := make([]string, 0, d.Len())
	for card := range d.All() {
		names = append(names, card.String())
	}
	return joinNames[C](names)
}

// MarshalText lists the cards by their MarshalText, or else by their String.
// It fails if a name is blank or holds a comma, a semicolon or a line end, or if
// the list is longer than 64 KiB, since that could not be read back.
func (d Deck[C]) MarshalText() ([]byte, error) {
	names := make([]string, 0, d.Len())
	for card := range d.All() {
		name, err := savedName(card)
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(name) == "" || strings.ContainsFunc(name, isSeparator) {
			return nil, fault.New(ErrInvalid, "cannot list a card named %s", text.Quote(name))
		}
		names = append(names, name)
	}
	list := joinNames[C](names)
	if err := checkLen(list); err != nil {
		return nil, err
	}
	return []byte(list), nil
}

// UnmarshalText reads a list as [Parse] does, with the cards' own UnmarshalText.
// On an error the deck is unchanged.
func (d *Deck[C]) UnmarshalText(list []byte) error {
	var card C
	reader, ok := any(&card).(encoding.TextUnmarshaler)
	if !ok {
		return fault.New(ErrInvalid, "cannot read cards of type %T, which has no UnmarshalText", card)
	}
	read, err := parseList(string(list), func(name string) (C, error) {
		err := reader.UnmarshalText([]byte(name))
		return card, err
	})
	if err == nil {
		*d = read
	}
	return err
}

func savedName[C Item](card C) (string, error) {
	if m, ok := any(card).(encoding.TextMarshaler); ok {
		name, err := m.MarshalText()
		return string(name), err
	}
	return card.String(), nil
}

// joinNames separates short names such as "AS" by spaces, and any others by commas.
func joinNames[C Item](names []string) string {
	_, standard := any(C(0)).(Card)
	if standard && !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, " ") }) {
		return strings.Join(names, " ")
	}
	return strings.Join(names, ", ")
}

func isSeparator(r rune) bool { return strings.ContainsRune(",;\n\r，；、", r) }

func checkLen(list string) error {
	return fault.Range(ErrInvalid, "the length in bytes of a list of cards", len(list), 0, maxTextLen)
}

func parseList[C Item](list string, parse func(string) (C, error)) (Deck[C], error) {
	if err := checkLen(list); err != nil {
		return Deck[C]{}, err
	}
	var cards []C
	for item := range strings.FieldsFuncSeq(list, isSeparator) {
		words := slices.DeleteFunc(strings.Fields(item), func(word string) bool {
			return strings.TrimFunc(word, text.Invisible) == ""
		})
		if len(words) == 0 {
			continue
		}
		if card, err := parse(strings.Join(words, " ")); err == nil {
			cards = append(cards, card)
			continue
		}
		for len(words) > 0 {
			card, used, err := parseFirst(words, parse)
			if err != nil {
				return Deck[C]{}, err
			}
			cards, words = append(cards, card), words[used:]
		}
	}
	return Of(cards...), nil
}

// parseFirst reads the card that the words begin with, and says how many it took.
func parseFirst[C Item](words []string, parse func(string) (C, error)) (card C, used int, err error) {
	for used = 1; used <= min(len(words), maxNameWords); used++ {
		if card, err = parse(strings.Join(words[:used], " ")); err == nil {
			return card, used, nil
		}
	}
	// The error should quote all of the bad name, and none of the cards after it.
	for used = 1; used < min(len(words), maxNameWords); used++ {
		if _, err := parse(words[used]); err == nil {
			break
		}
	}
	_, err = parse(strings.Join(words[:used], " "))
	return 0, 0, err
}

// cardJSON quotes the text of a [Card] or a [Tarot], in which nothing needs an escape.
func cardJSON[C interface {
	Card | Tarot
	encoding.TextMarshaler
}](card C) ([]byte, error) {
	if card == 0 {
		return []byte("null"), nil
	}
	name, err := card.MarshalText()
	if err != nil {
		return nil, err
	}
	return []byte(`"` + string(name) + `"`), nil
}
