package houserules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

// checkSentinels checks which of a game's two sentinels each kind of error matches.
// The disallowed move is well formed, but not legal as the first of the game.
func checkSentinels[S bot.State[S, V, M], V any, M comparable](
	t *testing.T, invalid, illegal error, start, startBadly func(bot.Rand) (S, error), disallowed M,
) {
	r := dice.Seeded(1)
	first := testkit.Must(start(r))
	legal := first.AppendMoves(nil)[0]
	last := first
	for moves := last.AppendMoves(nil); len(moves) > 0; moves = last.AppendMoves(nil) {
		last = testkit.Must(last.Apply(r, moves[r.IntN(len(moves))]))
	}
	var unstarted S
	var malformed M
	errOf := func(_ S, err error) error { return err }
	for _, c := range []struct {
		name             string
		err              error
		invalid, illegal bool
	}{
		{"a bad option", errOf(startBadly(r)), true, false},
		{"a nil Rand", errOf(start(nil)), true, false},
		{"a disallowed move", errOf(first.Apply(r, disallowed)), false, true},
		{"a move before the start", errOf(unstarted.Apply(r, legal)), false, true},
		{"a move after the end", errOf(last.Apply(r, legal)), false, true},
		{"a malformed move", errOf(first.Apply(r, malformed)), true, true},
		{"a malformed move before the start", errOf(unstarted.Apply(r, malformed)), true, true},
		{"a malformed move after the end", errOf(last.Apply(r, malformed)), true, true},
	} {
		if got := errors.Is(c.err, invalid); got != c.invalid {
			t.Errorf("%s gives %q: matching ErrInvalid is %v, want %v", c.name, c.err, got, c.invalid)
		}
		if got := errors.Is(c.err, illegal); got != c.illegal {
			t.Errorf("%s gives %q: matching ErrIllegal is %v, want %v", c.name, c.err, got, c.illegal)
		}
	}
}

func TestEveryGameMatchesTheSameSentinels(t *testing.T) {
	t.Run("blackjack", func(t *testing.T) {
		at := func(table gamble.Blackjack) func(bot.Rand) (gamble.BlackjackRound, error) {
			return func(r bot.Rand) (gamble.BlackjackRound, error) { return table.Start(r, gamble.Bet{Ante: 1}) }
		}
		checkSentinels(t, gamble.ErrInvalid, gamble.ErrIllegal, at(gamble.Blackjack{}), at(gamble.Blackjack{Decks: -1}), gamble.BlackjackDouble)
	})
	t.Run("Klondike", func(t *testing.T) {
		at := func(table gamble.Klondike) func(bot.Rand) (gamble.KlondikeRound, error) {
			return func(r bot.Rand) (gamble.KlondikeRound, error) { return table.Start(r, 9, 9) }
		}
		checkSentinels(t, gamble.ErrInvalid, gamble.ErrIllegal, at(gamble.Klondike{}), at(gamble.Klondike{Blind: -1}), gamble.KlondikeCall)
	})
	t.Run("Ashlock", func(t *testing.T) {
		bad := ashlock.Rules{Costs: ashlock.Costs{Scout: -1}}
		checkSentinels(t, ashlock.ErrInvalid, ashlock.ErrIllegal, ashlock.Rules{}.Start, bad.Start, ashlock.Fold)
	})
}

func TestReasonLeavesOutThePackage(t *testing.T) {
	_, tooFew := dice.Try(nil, dice.D6.Roll)
	testkit.Equal(t, houserules.Reason(tooFew), "die 1 is missing: roll a d6")
	for _, err := range []error{ashlock.Rules{Costs: ashlock.Costs{Scout: -1}}.Validate(), gamble.Blackjack{Decks: -1}.Validate()} {
		_, sentence, _ := strings.Cut(err.Error(), ": ")
		testkit.Equal(t, houserules.Reason(err), sentence)
	}
	for _, foreign := range []error{errors.New("disk: full"), fmt.Errorf("saving: %w", errors.New("disk: full"))} {
		testkit.Equal(t, houserules.Reason(foreign), foreign.Error())
	}
	testkit.Equal(t, houserules.Reason(nil), "")
}
