package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
)

// A session is an open record. A copy can be played on without changing the original.
type session struct {
	record
	game    *game
	match   match.Match
	unsaved bool
}

func (s *session) do(ctx context.Context, req Request) (reply Reply, err error) {
	seed, err := chooseSeed(req.Seed)
	if err != nil && (req.Action == New || req.Action == Show) {
		return Reply{}, err
	}
	_, playing := s.match.Turn()
	switch {
	case req.Action == New, s.match.Seats() == 0:
		err = s.restart(ctx, *cmp.Or(req.Setup, &s.Setup), seed)
	case req.Action == Show && req.Seed != "" && seed != s.Seed:
		if err = s.restart(ctx, Setup{Name: s.game.about.Variants[0]}, seed); s.Replaced != "" {
			reply.Notice = "This is the link’s game. Undo brings back the one that you had not finished."
		}
	case req.Action == Show:
		return Reply{Screen: s.screen()}, nil
	case req.Revision != s.Revision:
		return Reply{Screen: s.screen(), Notice: "This game has moved on in another tab. Here it is as it stands."}, nil
	case req.Action == Undo:
		err = s.undo(ctx)
	case !playing:
		err = match.ErrOver
	case req.Action == Play:
		if err = s.play(s.seat(), req.Move); err == nil {
			err = s.answer(ctx)
		}
	case req.Action == Hint:
		offer, err := s.game.look.offerHint(ctx, thinking(s.Seed, s.match.Step()), s.match, s.seat())
		return Reply{Offer: &offer}, err
	case req.Action == Point:
		return Reply{Offer: new(s.game.look.offerAt(s.match, s.seat(), req.Spot))}, nil
	default:
		err = fmt.Errorf("%s has no action %q", s.game.about.Title, req.Action)
	}
	if err != nil {
		return Reply{}, err
	}
	s.Revision++
	s.unsaved, reply.Screen = true, s.screen()
	return reply, nil
}

// chooseSeed reads the seed from the page's address, or picks one if there is none.
func chooseSeed(text string) (uint64, error) {
	if text == "" {
		return rand.Uint64(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the seed in the address must be a whole number of up to 19 digits, not %q", text)
	}
	return seed, nil
}

// restart begins another game. If the person is in the middle of this one, it is kept for undo.
func (s *session) restart(ctx context.Context, setup Setup, seed uint64) (err error) {
	next := record{Revision: s.Revision, Setup: setup, Seed: seed, Earlier: s.tally()}
	if _, playing := s.match.Turn(); len(s.Played) == 0 {
		next.Replaced = s.Replaced
	} else if playing {
		s.Replaced = ""
		if next.Replaced, err = s.text(); err != nil {
			return err
		}
	}
	s.record = next
	if err := s.begin(s.game.start); err != nil {
		return err
	}
	return s.answer(ctx)
}

// begin deals the game of the record's setup and seed.
func (s *session) begin(start func(dice.Rand, Setup) (match.Match, error)) (err error) {
	if about := s.game.about; s.Setup.File == nil && !slices.Contains(about.Variants, s.Setup.Name) {
		return fmt.Errorf("%s has no variant %q", about.Title, s.Setup.Name)
	}
	s.Chance = *dice.Seeded(s.Seed)
	s.match, err = start(&s.Chance, s.Setup)
	return err
}

// seats returns the person's seats.
func (s *session) seats() []int {
	if s.game.seats == nil {
		return []int{0}
	}
	return s.game.seats(s.match, s.Setup)
}

// seat returns the one of the person's seats that is to move, or else the first.
func (s *session) seat() int {
	own := s.seats()
	if seat, playing := s.match.Turn(); playing && slices.Contains(own, seat) {
		return seat
	}
	return own[0]
}

func (s *session) play(seat int, move string) (err error) {
	step := s.match.Step()
	if s.match, err = s.match.Play(&s.Chance, seat, step, move); err == nil && slices.Contains(s.seats(), seat) {
		s.Played = append(slices.Clip(s.Played), played{step, seat})
	}
	return err
}

// answer has the other seats move until it is the person's turn.
func (s *session) answer(ctx context.Context) (err error) {
	agents, own := map[int]match.Agent{}, s.seats()
	for seat := range s.match.Seats() {
		if !slices.Contains(own, seat) && s.game.opponent != nil {
			agents[seat] = s.game.opponent(s.Seed)
		}
	}
	s.match, err = s.match.Advance(ctx, &s.Chance, agents)
	return err
}

// undo takes back the person's last move. Before the first, it brings back the unfinished game that
// this one replaced.
func (s *session) undo(ctx context.Context) (err error) {
	if last := len(s.Played) - 1; last >= 0 {
		s.match, err = s.match.Undo(s.Played[last].Seat, s.match.Step())
		s.Played = s.Played[:last]
		return err
	}
	if s.Replaced == "" {
		return errors.New("there is no move to take back")
	}
	before, err := s.game.open(ctx, s.Replaced)
	if err != nil {
		return fmt.Errorf("the game before this one cannot be opened: %s", houserules.Reason(err))
	}
	before.Revision = s.Revision
	*s = before
	return nil
}

func (s *session) outcome() Outcome {
	if _, playing := s.match.Turn(); playing || s.match.Seats() == 0 {
		return ""
	}
	switch score := s.match.Frame(s.seat(), s.match.Step()).Scores[s.seat()]; {
	case score > 0:
		return Won
	case score < 0:
		return Lost
	}
	return Drawn
}

// tally counts the earlier games, and this one if it is over.
func (s *session) tally() Tally {
	tally := Tally{}
	maps.Copy(tally, s.Earlier)
	if outcome := s.outcome(); outcome != "" {
		tally[outcome]++
	}
	return tally
}
