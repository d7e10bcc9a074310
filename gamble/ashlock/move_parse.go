package ashlock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// UnmarshalText reads a move's text, or a shorter form of it: "deploy 7",
// "add 9 3", "claim siege siege", "recall". On an error the move is unchanged.
func (m *Move) UnmarshalText(typed []byte) error {
	move, err := parseMove(string(typed))
	if err == nil {
		*m = move
	}
	return err
}

// movesByText has every move that can be legal, so that reading a listed move is one look-up.
var movesByText = sync.OnceValue(func() map[string]Move {
	all := []Move{Pass, RecallStratagems, PredictDeployment, CountDeck, Read, Stand, Fold, Add()}
	for i, c := range bestFirst {
		all = append(all, Deploy(c), Add(c))
		for _, worse := range bestFirst[i:] {
			all = append(all, Add(c, worse))
		}
	}
	for _, mix := range slices.Concat(mixesOf[1:]...) {
		all = append(all, Claim(mix))
	}
	for n := range 2 * startingResources {
		all = append(all, Commit(n))
	}
	byText := make(map[string]Move, len(all))
	for _, m := range all {
		byText[m.String()] = m
	}
	return byText
})

func parseMove(typed string) (Move, error) {
	if m, ok := movesByText()[typed]; ok {
		return m, nil
	}
	m, err := parseWords(typed)
	if err := cmp.Or(err, m.validate()); err != nil {
		return 0, err
	}
	return m, nil
}

func parseWords(typed string) (Move, error) {
	if plain, ok := plainMoves.Find(typed); ok {
		return Move(plain), nil
	}
	verb, details, _ := strings.Cut(strings.Join(listWords(typed), " "), " ")
	switch verb {
	case "deploy":
		cards, err := parseCards(details)
		if err == nil && len(cards) != 1 {
			err = fault.New(ErrInvalid, `deploy takes one card, as in "deploy 7": add any others with the next move`)
		}
		return Deploy(armyOf(cards...)[0]), err
	case "add":
		cards, err := parseCards(details)
		return Add(cards...), err
	case "claim":
		var mix Mix
		err := mix.UnmarshalText([]byte(details))
		return Claim(mix), err
	case "commit":
		n, err := strconv.Atoi(details)
		if err != nil {
			return 0, fault.New(ErrInvalid, `commit takes a number, as in "commit 3", not %s`, text.Quote(details))
		}
		return Commit(n), nil
	}
	return 0, fault.New(ErrInvalid, "unknown move %s: use deploy, add, claim, commit, %s",
		text.Quote(typed), text.List(plainMoves.Words[Pass:], "or"))
}

func parseCards(list string) ([]Card, error) {
	if list == nothing || list == "none" {
		return nil, nil
	}
	var cards deck.Deck[Card]
	if err := cards.UnmarshalText([]byte(list)); err != nil {
		return nil, fault.New(ErrInvalid, "%s", fault.Reason(err))
	}
	return cards.Cards(), nil
}
