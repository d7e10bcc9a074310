package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/internal/textfile"
)

const (
	saveVersion = 2
	maxSaveMiB  = 65 // a match saves in at most 64
)

// A savedGame is the file that "save" writes.
type savedGame struct {
	Version int               `json:"version"`
	Name    string            `json:"game"`
	Flags   map[string]string `json:"flags"`  // the seed among them
	Rounds  []savedRound      `json:"rounds"` // the last is in play
	Since   int               `json:"since"`  // the step from which to tell its story again
	savedV1
}

type savedRound struct {
	Match json.RawMessage `json:"match"`
	Dice  dice.Generator  `json:"dice"`
	Kept  json.RawMessage `json:"kept,omitempty"`
}

// round returns the round in play.
func (s *session[V]) round() (r savedRound, err error) {
	r.Dice = s.dice
	if r.Match, err = json.Marshal(s.match); err == nil && s.game.Kept != nil {
		r.Kept, err = json.Marshal(s.game.Kept)
	}
	return r, err
}

// enter puts the last of the rounds in play. On an error, nothing has changed.
func (s *session[V]) enter(rounds []savedRound) error {
	last := rounds[len(rounds)-1]
	m, err := s.game.Load(last.Match)
	if err != nil {
		return err
	}
	if s.game.Kept != nil {
		// A new value, since JSON would leave the old one's fields wherever the save omits a zero.
		kept := reflect.New(reflect.TypeOf(s.game.Kept).Elem())
		err := json.Unmarshal(last.Kept, kept.Interface())
		if err := cmp.Or(err, kept.Interface().(Stakes).Validate()); err != nil {
			return fmt.Errorf("what it keeps between rounds is damaged: %w", err)
		}
		reflect.ValueOf(s.game.Kept).Elem().Set(kept.Elem())
	}
	s.match, s.dice, s.earlier = m, last.Dice, rounds[:len(rounds)-1]
	return nil
}

// restore goes on from the save that -resume names.
func (s *session[V]) restore() error {
	if s.saved.Version == 1 {
		return s.migrate()
	}
	s.since = s.saved.Since
	return s.enter(s.saved.Rounds)
}

// load reads a save of this table's game.
func (t *Table) load(name string) (saved savedGame, _ error) {
	data, err := files.Read(name, maxSaveMiB)
	if err != nil {
		return saved, err
	}
	text, err := textfile.Decode(data)
	if err == nil {
		err = files.DecodeJSON([]byte(text), &saved)
	}
	switch {
	case saved.Version > saveVersion:
		return saved, fmt.Errorf("%s is of version %d, and this program reads up to version %d", name, saved.Version, saveVersion)
	case err != nil:
		return saved, fmt.Errorf("%s is not a saved game: %w", name, err)
	case saved.Version < 1 || saved.Name == "" || saved.Flags["seed"] == "":
		return saved, fmt.Errorf("%s is not a saved game: it needs a version, a game and a seed", name)
	case saved.Name != t.name:
		return saved, fmt.Errorf("%s is a game of %q, not of %q", name, saved.Name, t.name)
	case saved.Version == 1 && saved.Moves == nil, saved.Version > 1 && len(saved.Rounds) == 0:
		return saved, fmt.Errorf("%s is damaged: the game is missing from it", name)
	}
	return saved, nil
}

// restoreFlags reads the save that -resume names, and sets the flags as they were.
func (t *Table) restoreFlags() (err error) {
	if t.saved, err = t.load(t.resume); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(t.saved.Flags)) {
		value, f := t.saved.Flags[name], t.console.Flags.Lookup(name)
		switch {
		case f == nil && t.saved.Version == 1: // for the game's Migrate to read
		case f == nil || slices.Contains(t.unsaved, name):
			return fmt.Errorf("a save cannot set -%s", name)
		case t.console.Given(name) && name == "seats": // other people may take over
		case t.console.Given(name) && f.Value.String() != value:
			return fmt.Errorf("the saved game has another -%s, so leave that flag out", name)
		default:
			if err := t.console.Flags.Set(name, value); err != nil {
				return fmt.Errorf("the saved flag -%s=%s: %w", name, value, err)
			}
		}
	}
	return nil
}

// save writes the game to a file, and returns what to tell the person. It overwrites only a save,
// and one of another seed or other flags only if the person named it.
func (s *session[V]) save(name string) string {
	flags := map[string]string{}
	s.console.Flags.VisitAll(func(f *flag.Flag) {
		if !slices.Contains(s.unsaved, f.Name) {
			flags[f.Name] = f.Value.String()
		}
	})
	chosen := cmp.Or(name, s.resume)
	name = cmp.Or(chosen, s.name+"-save.json")
	switch old, err := s.load(name); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Sprintf("Not saved, so as not to overwrite another file: %v", err)
	case chosen == "" && !maps.Equal(old.Flags, flags):
		return fmt.Sprintf(`Not saved: %s holds another game. Type "save" and a new name, or that one to overwrite it.`, name)
	}
	if err := s.write(name, flags); err != nil {
		return fmt.Sprintf("Not saved: %v", err)
	}
	return fmt.Sprintf("Saved. Go on later with -resume %q", name)
}

func (s *session[V]) write(name string, flags map[string]string) error {
	now, err := s.round()
	if err != nil {
		return err
	}
	rounds := append(slices.Clip(s.earlier), now)
	return files.ReplaceJSON(name, savedGame{Version: saveVersion, Name: s.name, Flags: flags, Rounds: rounds, Since: s.since})
}
