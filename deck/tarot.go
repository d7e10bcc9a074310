package deck

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Tarot is a tarot card: a trump, the [Fool], or a suited card made with
// [TarotRank.Of]. The zero Tarot is no card. The valid cards are 1 to 78: the
// trumps by number, the Fool at 22, then each suit by rank, from the Ace of Cups at 23.
type Tarot uint8

// The 21 trumps, each equal to its number, and the Fool, which is no trump.
const (
	Magician Tarot = iota + 1
	HighPriestess
	Empress
	Emperor
	Hierophant
	Lovers
	Chariot
	Strength
	Hermit
	WheelOfFortune
	Justice
	HangedMan
	Death
	Temperance
	Devil
	Tower
	Star
	Moon
	Sun
	Judgement
	World
	Fool
)

const (
	tarotSuitLen = Tarot(TarotKing)
	lastTarot    = Fool + 4*tarotSuitLen
)

var arcana = text.Enum[Tarot]{
	Words: []string{
		Magician: "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant",
		"The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man",
		"Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement",
		"The World", "The Fool",
	},
	Aliases: map[string]Tarot{"judgment": Judgement},
}

// Valid reports whether t is one of the 78 cards.
func (t Tarot) Valid() bool { return Magician <= t && t <= lastTarot }

// Trump returns a trump's number, 1 to 21, or zero for any other card.
func (t Tarot) Trump() int {
	if t > World {
		return 0
	}
	return int(t)
}

// Suit returns the card's suit, or zero for a trump or the Fool.
func (t Tarot) Suit() TarotSuit {
	if !t.suited() {
		return 0
	}
	return Cups + TarotSuit((t-Fool-1)/tarotSuitLen)
}

// Rank returns the card's rank, or zero for a trump or the Fool.
func (t Tarot) Rank() TarotRank {
	if !t.suited() {
		return 0
	}
	return TarotAce + TarotRank((t-Fool-1)%tarotSuitLen)
}

func (t Tarot) suited() bool { return Fool < t && t <= lastTarot }

// String returns the card's name: "Page of Cups", "The Star".
func (t Tarot) String() string {
	switch {
	case t.suited():
		return text.Capital(t.Rank().String()) + " of " + text.Capital(t.Suit().String())
	case t.Valid():
		return arcana.Words[t]
	}
	return fmt.Sprintf("tarot(%d)", uint8(t))
}

// MarshalText returns the card's name.
func (t Tarot) MarshalText() ([]byte, error) {
	if !t.Valid() {
		return nil, fault.New(ErrInvalid, "there is no tarot card %d", uint8(t))
	}
	return []byte(t.String()), nil
}

// MarshalJSON writes the card's name as a string, or null for the zero Tarot, as [Card] does.
func (t Tarot) MarshalJSON() ([]byte, error) { return cardJSON(t) }

// UnmarshalText reads a card as [ParseTarotCard] does.
func (t *Tarot) UnmarshalText(name []byte) error {
	card, err := ParseTarotCard(string(name))
	if err == nil {
		*t = card
	}
	return err
}

// ParseTarotCard reads one tarot card in any case: "Page of Cups", "3 of
// pentacles", "The Star" or "star".
func ParseTarotCard(name string) (Tarot, error) {
	s := strings.TrimPrefix(text.Fold(name), "the ")
	if rankWord, suitWord, ok := cutRank(s); ok {
		rank, okRank := findWord(&tarotRanks, rankWord)
		suit, okSuit := findWord(&tarotSuits, suitWord)
		if okRank && okSuit {
			return rank.Of(suit), nil
		}
	}
	for _, spelling := range [...]string{name, s, "the " + s} {
		if t, ok := arcana.Find(spelling); ok {
			return t, nil
		}
	}
	return 0, fault.New(ErrInvalid, `unknown tarot card %s: write it like "Page of Cups" or "The Star"`, text.Quote(name))
}
