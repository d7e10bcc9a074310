package bottest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/seats"
)

// playOutOneIn is how seldom a sample is played to its end.
const playOutOneIn = 8

// evidence is what the games so far have shown about a seat.
type evidence struct {
	plays       bool            // it has had a turn
	guesses     bool            // two of its samples differed
	guessesHand [seats.Max]bool // and that other seat could tell them apart
}

// checkView checks one view of a state, and samples of it.
func (c *checker[S, V, M, E]) checkView(s S, seat int) error {
	v := s.View(seat)
	turn, playing := s.Turn()
	if got, ok := v.Turn(); ok != playing || playing && got != turn {
		return fmt.Errorf("the view's Turn is (%d, %v), and the state's is (%d, %v)", got, ok, turn, playing)
	}
	var want []M
	if turn == seat {
		want = s.AppendMoves(nil)
	}
	if got, err := list(v.AppendMoves); err != nil {
		return fmt.Errorf("the view's %w", err)
	} else if !slices.Equal(got, want) {
		return fmt.Errorf("the view lists the moves %q, and should list %q", got, want)
	}
	if _, err := json.Marshal(v); err != nil {
		return fmt.Errorf("the view does not marshal: %w", err)
	}
	if seat == spectator && !v.Equal(s.View(len(c.seats))) {
		return fmt.Errorf("View(-1) and View(%d) differ, but both are a spectator's", len(c.seats))
	}

	seen := takeSnapshot(v, len(c.seats))
	seed := c.seed()
	sample := v.Sample(dice.Seeded(seed))
	another := v.Sample(c.chance)
	// A snapshot is costly, so unless Equal sees a change the viewers take turns at a second.
	if viewers := c.viewers(); seat == viewers[c.examined%len(viewers)] || !v.Equal(s.View(seat)) {
		if diff := seen.differs(takeSnapshot(v, len(c.seats))); diff != "" {
			return fmt.Errorf("the view has changed, perhaps through a shared slice or map: %s", diff)
		}
	}
	if !v.Sample(dice.Seeded(seed)).Equal(sample) {
		return errors.New("one seed gave two samples: all chance must come from the Rand")
	}
	if seat != spectator && !sample.Equal(another) {
		e := &c.seats[seat]
		e.guesses = true
		for other := range c.seats {
			e.guessesHand[other] = e.guessesHand[other] || !sample.View(other).Equal(another.View(other))
		}
	}
	if err := c.checkLeaks(s, sample, seat, seen); err != nil {
		return err
	}
	if err := c.checkWording(v, sample.View(seat)); err != nil {
		return err
	}
	return c.checkPlayable(sample)
}

// checkLeaks checks that a seat cannot tell the true state from a sample.
func (c *checker[S, V, M, E]) checkLeaks(s, sample S, seat int, seen snapshot) error {
	v, guessed := s.View(seat), sample.View(seat)
	if diff := seen.differs(takeSnapshot(guessed, len(c.seats))); diff != "" {
		return fmt.Errorf("a sample has another view, so the view leaks or Sample forgets: %s", diff)
	}
	if !guessed.Equal(v) {
		return errors.New("a sample's view shows the same but is not Equal, so the view holds a secret or Sample forgets")
	}
	seed := c.seed()
	if !guessed.Sample(dice.Seeded(seed)).Equal(v.Sample(dice.Seeded(seed))) {
		return errors.New("two Equal views give different samples for one seed, so Sample uses what is hidden")
	}
	if !sample.View(spectator).Equal(s.View(spectator)) {
		return errors.New("a spectator can tell a sample from the true state, and so sees what this seat does not")
	}
	turn, playing := s.Turn()
	if got, ok := sample.Turn(); ok != playing || playing && got != turn || sample.Step() != s.Step() {
		return errors.New("a sample has another Turn or Step than the true state")
	}
	moves := v.AppendMoves(nil)
	if len(moves) == 0 {
		return nil
	}
	if got := sample.AppendMoves(nil); !slices.Equal(got, moves) {
		return fmt.Errorf("the moves depend on what is hidden: %q, but in a sample %q", moves, got)
	}
	for _, m := range c.unlisted(moves) {
		_, err := s.Apply(c.chance, m)
		if _, other := sample.Apply(c.chance, m); fmt.Sprint(err) != fmt.Sprint(other) {
			return fmt.Errorf("the answer to %q depends on what is hidden:%s", m, contrast(fmt.Sprint(err), fmt.Sprint(other)))
		}
	}
	return nil
}

// checkPlayable checks that a sample is a state like any other.
func (c *checker[S, V, M, E]) checkPlayable(sample S) error {
	save, err := json.Marshal(sample)
	if err != nil {
		return fmt.Errorf("a sample does not save: %w", err)
	}
	if _, err := load(save, sample); err != nil {
		return fmt.Errorf("a sample %w", err)
	}
	playOut := c.chance.IntN(playOutOneIn) == 0
	if !playOut {
		return nil
	}
	from := func(bot.Rand) (S, error) { return sample, nil }
	random := slices.Repeat(c.agents[:1], len(c.seats))
	if _, _, err := bot.Play(context.Background(), from, c.seed(), nil, random...); err != nil {
		return fmt.Errorf("a sample does not play to the end: %w", err)
	}
	return nil
}

// checkVariety checks, after all the games, that they hid what the options claim.
func (c *checker[S, V, M, E]) checkVariety() error {
	guesses := slices.ContainsFunc(c.seats, func(e evidence) bool { return e.guesses })
	switch {
	case c.opts.Hidden == Nothing && guesses:
		return errors.New("samples vary, but Options.Hidden says that nothing is hidden")
	case c.opts.Hidden == Something && !guesses:
		return errors.New("samples never vary, so views know the true state (if that is meant, set Options.Hidden to Nothing)")
	case c.opts.Hidden != Hands:
		return nil
	}
	for seat, e := range c.seats {
		if e.plays && !e.guesses {
			return fmt.Errorf("seat %d's samples never vary, so its view knows the true state "+
				"(if that is meant, set Options.Hidden to Something or Nothing)", seat)
		}
		for other := range c.seats {
			if other != seat && e.plays && c.seats[other].plays && !e.guessesHand[other] {
				return fmt.Errorf("seat %d's samples never vary what seat %d knows, so its view knows that hand "+
					"(if that is meant, set Options.Hidden to Something)", seat, other)
			}
		}
	}
	return nil
}
