package games

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/textfile"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
)

// scenariosV1 holds the built-in scenarios that records of version 1 were played on. Never edit them.
//
//go:embed v1/*.json
var scenariosV1 embed.FS

// migrateV1 finishes opening a record of version 1, which has a list of moves in place of a match.
// It makes them again, under the options and the scenario that they were made with.
func (s *session) migrateV1(ctx context.Context, stored string) error {
	var old struct {
		Moves []string `json:"moves"` // of both seats
	}
	if err := json.Unmarshal([]byte(stored), &old); err != nil {
		return fmt.Errorf("it is damaged (%w)", err)
	}
	s.Setup.File = textfile.MigrateV1(s.Setup.File)
	start := s.game.startV1
	if start == nil {
		start = s.game.start
	}
	if err := s.begin(start); err != nil {
		return err
	}
	for i, move := range old.Moves {
		seat, _ := s.match.Turn()
		if err := s.play(seat, move); err != nil {
			return fmt.Errorf("move %d: %s", i+1, houserules.Reason(err))
		}
	}
	// If the replaced game does not open, its text is kept as it is, and undo gives the reason.
	if before, err := s.game.open(ctx, s.Replaced); err == nil && before.unsaved {
		if s.Replaced, err = before.text(); err != nil {
			return err
		}
	}
	s.unsaved = true
	return s.answer(ctx)
}

// scenarioV1 returns the file that a setup was played on.
func scenarioV1(setup Setup) []byte {
	if setup.File != nil {
		return setup.File
	}
	names := map[string]string{"The ruin": "ruin", "The duel": "duel", "The toll tower": "toll-tower", "The lair": "lair"}
	file, _ := scenariosV1.ReadFile("v1/" + names[setup.Name] + ".json") // begin has checked the name
	return file
}

func startSkirmishV1(r dice.Rand, setup Setup) (match.Match, error) {
	return startSkirmish(r, skirmish.Rules{BreakAway: true}, Setup{File: scenarioV1(setup)})
}

func startSeptimusV1(r dice.Rand, setup Setup) (match.Match, error) {
	rules := septimus.Rules{Basic: true, HalfPoint: gamble.DropHalf, Morale: morale.Rules{Doctrine: morale.Generic}}
	return startSeptimus(r, rules, Setup{File: scenarioV1(setup)})
}
