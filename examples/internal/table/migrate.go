package table

// A version 1 save holds no position, only the flags and the moves of a person in seat 0. It is
// converted by playing it again, in silence, with the agents making their own moves.

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/houserules/houserules/internal/textfile"
)

// savedV1 has the fields that only version 1 wrote.
type savedV1 struct {
	Moves []string          `json:"moves,omitempty"`
	Files map[string][]byte `json:"files,omitempty"` // by name, the bytes of each that the game read
}

// A Replay is what a version 1 save says of how its game began.
type Replay struct {
	Flags map[string]string
	files map[string][]byte
}

// Scenario returns, in UTF-8, the scenario that -scenario named: the save's copy of a file, or else
// a built-in one as it was at version 1, from v1/NAME.json in builtIn.
func (old Replay) Scenario(builtIn fs.FS) ([]byte, error) {
	name := old.Flags["scenario"]
	if data, ok := old.files[name]; ok {
		return textfile.MigrateV1(data), nil
	}
	data, err := fs.ReadFile(builtIn, "v1/"+strings.ToLower(name)+".json")
	if err != nil {
		return nil, fmt.Errorf("the save lacks its scenario, %q", name)
	}
	return data, nil
}

// migrate plays a version 1 save up to where it was made.
func (s *session[V]) migrate() error {
	game, screen := s.game, s.console.Out
	defer func() { s.game, s.console.Out, s.people = game, screen, nil }()
	s.game.Watch, s.console.Out, s.people = nil, io.Discard, []int{0}
	if game.Migrate != nil {
		if err := game.Migrate(&s.game, Replay{s.saved.Flags, s.saved.Files}); err != nil {
			return err
		}
	}
	if err := s.start(); err != nil {
		return err
	}
	s.introduce()
	for n, moves := 0, s.saved.Moves; ; n++ {
		switch _, playing, err := s.advance(false); {
		case err != nil:
			return err
		case !playing:
			return fmt.Errorf("the game is over after %d of the %d saved moves", n, len(moves))
		case n == len(moves):
			return nil
		}
		if err := s.choose(0, moves[n]); err != nil {
			return fmt.Errorf("saved move %d, %q, does not fit this game: %w", n+1, moves[n], err)
		}
	}
}
