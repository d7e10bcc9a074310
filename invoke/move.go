package invoke

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A Form is the way in which a card is played.
type Form uint8

// The forms. A number card has the first, and a face card either of the others.
const (
	AsNumber Form = iota
	AsSummons
	AsAspect
)

var forms = text.Enum[Form]{
	Kind: ErrInvalid, Noun: "form",
	Words:   []string{"number", "summons", "aspect"},
	Aliases: map[string]Form{"summon": AsSummons},
}

// String returns the form's name.
func (f Form) String() string { return forms.String(f) }

// MarshalText returns the form's name.
func (f Form) MarshalText() ([]byte, error) { return forms.Marshal(f) }

// UnmarshalText reads a form's name.
func (f *Form) UnmarshalText(word []byte) error { return forms.Unmarshal(f, word) }

// A Move is a card and the way to play it. Its text has forms such as "5H",
// "7S slide", "7S flee", "KC summons" or "JS aspect freeze".
type Move struct {
	Card deck.Card
	Form Form
	// Order is for a number spade, or the jack of spades as an aspect. With no
	// order, those slide their targets.
	Order Order
}

const slideWord = "slide"

// Validate returns an error unless some hand could play the move.
func (m Move) Validate() error {
	if err := cmp.Or(checkCard(m.Card), forms.Check(m.Form), orders.Check(m.Order)); err != nil {
		return err
	}
	switch face := m.Card.Rank().IsFace(); {
	case face && m.Form == AsNumber:
		return fault.New(ErrInvalid, "the %v is a face card: play it as a summons or as an aspect", m.Card)
	case !face && m.Form != AsNumber:
		return fault.New(ErrInvalid, "the %v is a number card: only a face card is a summons or an aspect", m.Card)
	case m.Order != 0 && !m.commands():
		return m.cannotCommand()
	}
	return nil
}

// commands reports whether the move has a spade's choice of a slide or an order.
func (m Move) commands() bool {
	return m.Card.Suit() == deck.Spades && (m.Form == AsNumber || m.isAspect(deck.Jack))
}

func (m Move) cannotCommand() error {
	return fault.New(ErrInvalid,
		"the %v cannot slide or give orders: that takes a number spade, or the jack of spades as an aspect", m.Card)
}

func (m Move) isAspect(rank deck.Rank) bool { return m.Form == AsAspect && m.Card.Rank() == rank }

// appendMoves appends every way to play a card.
func appendMoves(dst []Move, card deck.Card) []Move {
	m := Move{Card: card}
	if card.Rank().IsFace() {
		dst = append(dst, Move{Card: card, Form: AsSummons})
		m.Form = AsAspect
	}
	dst = append(dst, m)
	if m.commands() {
		for order := Fight; order <= Flee; order++ {
			dst = append(dst, Move{Card: card, Form: m.Form, Order: order})
		}
	}
	return dst
}

// String returns the move's text, which is at most 40 bytes.
func (m Move) String() string {
	s := m.Card.String()
	if ascii, err := m.Card.MarshalText(); err == nil {
		s = string(ascii)
	}
	if m.Form != AsNumber {
		s += " " + m.Form.String()
	}
	if m.Order != 0 {
		return s + " " + m.Order.String()
	}
	if m.commands() {
		return s + " " + slideWord
	}
	return s
}

// MarshalText returns the text of a valid move.
func (m Move) MarshalText() ([]byte, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a card as [deck.ParseCard] does, then a face card's form,
// then a spade's order or "slide", which is the default. It also reads forms such
// as "king of clubs as a summons". On an error the move is unchanged.
func (m *Move) UnmarshalText(line []byte) error {
	var move Move
	rest, slides := strings.CutSuffix(name.Fold(string(line)), " "+slideWord)
	if !slides {
		rest, move.Order, _ = cutLast(rest, orders.Find)
	}
	rest, form, hasForm := cutLast(rest, forms.Find)
	if hasForm {
		move.Form, rest = form, formLink.ReplaceAllString(rest, "")
	}
	var err error
	if move.Card, err = deck.ParseCard(rest); err != nil {
		return fault.New(ErrInvalid, `unknown move %s: write it like "5H", "7S slide", "7S flee", "KC summons" or "QD aspect"`,
			text.Quote(string(line)))
	}
	if err := move.Validate(); err != nil {
		return err
	}
	if slides && !move.commands() {
		return move.cannotCommand()
	}
	*m = move
	return nil
}

// formLink matches the "as a" of "king of clubs as a summons". It spares a first
// word, since "as" is also the ace of spades.
var formLink = regexp.MustCompile(`( as)?( an?)?$`)

// cutLast takes the last of several words off, if find knows it.
func cutLast[T any](words string, find func(string) (T, bool)) (rest string, value T, ok bool) {
	if i := strings.LastIndex(words, " "); i >= 0 {
		if found, ok := find(words[i+1:]); ok {
			return words[:i], found, true
		}
	}
	return words, value, false
}
