package skirmish

import (
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// UnmarshalText reads a move's text, in any case and spacing. It also takes forms
// such as "move to (310, 420)", "shoot at 7", "bid nothing" and a card's bare
// name; [View.ParseMove] takes the names of models too. On an error the move is unchanged.
func (m *Move) UnmarshalText(typed []byte) error {
	move, err := parseMove(string(typed))
	if err == nil {
		err = move.validate()
	}
	if err == nil {
		*m = move
	}
	return err
}

var moveForms = [...]string{
	ActivateMove: `"activate 3", with the model's number`,
	TravelMove:   `"move 310,420", in whole millimetres`,
	ShootMove:    `"shoot 7", with the model's number`,
	ClaimMove:    `"claim B", with the objective's letter`,
	EndMove:      `"end"`,
	FightMove:    `"fight 7", with the model's number`,
	BidMove:      `"bid 2"`,
	RollMove:     `"roll"`,
}

func parseMove(typed string) (Move, error) {
	kind, rest, err := cutVerb(typed)
	switch {
	case err != nil:
		if card, notCard := parseCard(typed); notCard == nil {
			return PlayCard(card), nil
		}
		return Move{}, err
	case kind == CardMove:
		card, err := parseCard(rest)
		return PlayCard(card), about("cannot read the card", err)
	case kind == BidMove:
		rest = strings.TrimSuffix(strings.TrimSuffix(rest, " chips"), " chip")
	}
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" ,()#", r) })
	if len(words) > 1 && (words[0] == "to" || words[0] == "at") {
		words = words[1:]
	}
	m, ok := parseDetails(kind, words)
	if !ok {
		return Move{}, invalid("cannot read %s: write it like %s", text.Quote(typed), moveForms[kind])
	}
	return m, nil
}

// cutVerb reads a move's first word, and folds the rest.
func cutVerb(typed string) (kind MoveKind, rest string, err error) {
	verb, rest, _ := strings.Cut(name.Fold(typed), " ")
	err = kind.UnmarshalText([]byte(verb))
	return kind, rest, err
}

// parseCard also reads a trump with its number, as cardName writes it.
func parseCard(typed string) (deck.Tarot, error) {
	if given, _, numbered := strings.Cut(typed, "("); numbered {
		if card, err := deck.ParseTarotCard(given); err == nil && name.Fold(cardName(card)) == name.Fold(typed) {
			return card, nil
		}
	}
	return deck.ParseTarotCard(typed)
}

func parseDetails(kind MoveKind, words []string) (m Move, ok bool) {
	switch {
	case kind == EndMove || kind == RollMove:
		return Move{kind: kind}, len(words) == 0
	case kind == TravelMove && len(words) == 2:
		x, errX := strconv.Atoi(words[0])
		y, errY := strconv.Atoi(words[1])
		return MoveTo(Point{x, y}), errX == nil && errY == nil
	case kind == TravelMove || len(words) != 1:
		return Move{}, false
	case kind == ClaimMove:
		var id ObjectiveID
		err := id.UnmarshalText([]byte(words[0]))
		return Claim(id), err == nil
	case kind == BidMove && words[0] == "nothing":
		return Bid(0), true
	}
	n, err := strconv.Atoi(words[0])
	return Move{kind: kind, n: n}, err == nil
}
