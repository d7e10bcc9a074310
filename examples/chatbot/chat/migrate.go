package chat

import (
	"encoding/json"
	"fmt"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/threat"
)

// upgrade converts a table from version 1 or 2 of the file. It had two seats, and the game's own
// state once the second was taken. A match starts at its state's step, so old buttons work.
func (t *table) upgrade(state json.RawMessage) (err error) {
	if t.Level == "routes" && t.Game == skirmishGame { // the skirmish has one opponent, which finds routes
		t.Level = easy
	}
	switch {
	case state == nil && !t.hasRoles():
		t.Players[1].Awaited = true
	case t.Game == blackjack:
		t.Match, err = resume(match.New[gamble.BlackjackRound], state)
	case t.Game == klondike:
		t.Match, err = resume(match.New[gamble.KlondikeRound], state)
	case t.Game == ashlockGame:
		t.Match, err = resume(match.New[ashlock.Game], state)
	case t.Game == skirmishGame:
		t.Match, err = resume(match.New[skirmish.Game], state)
	case t.Game == septimusGame:
		t.Match, err = resume(match.New[septimus.Fight], state)
	}
	return err
}

func resume[S any](host func(S) match.Match, saved []byte) (match.Match, error) {
	var state S
	err := json.Unmarshal(saved, &state)
	return host(state), err
}

// A bestiary is a channel's foes, which may be from version 1 of the file.
type bestiary struct{ threat.Bestiary }

// UnmarshalJSON numbers the later of two foes whose names differ only in how Unicode spells them,
// such as "ゴ" in one character and in two. Version 1 of the file could hold both.
func (b *bestiary) UnmarshalJSON(data []byte) error {
	if err := store.Decode(data, &b.Bestiary); err != nil {
		return err
	}
	for i, foe := range b.Foes {
		twin, err := threat.Bestiary{Foes: b.Foes[:i]}.Find(foe.Name)
		for n := 2; err == nil && twin.Name != foe.Name; n++ {
			numbered := fmt.Sprintf("%.59s (%d)", foe.Name, n) // a name has at most 64 characters
			if _, err = b.Find(numbered); err != nil {
				b.Foes[i].Name = numbered
			}
		}
	}
	return b.Validate()
}
