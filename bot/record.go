package bot

import (
	"fmt"
	"log/slog"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A Record is all that [Replay] needs to play a game again, given the same
// rules. It holds every seat's secrets, so show it only once the game is over.
//
// In JSON the seed is in quotes, since many readers would round so large a number.
type Record[M comparable] struct {
	Seed  uint64 `json:"seed,string"`
	Moves []M    `json:"moves"`
}

// Validate returns an error if there are more than 100,000 moves. Only
// [Replay] can tell whether they are legal.
func (r Record[M]) Validate() error {
	return fault.Range(ErrInvalid, "the number of moves in a record", len(r.Moves), 0, seats.MaxSteps)
}

// String counts the moves. It leaves out the seed, which gives away every hand, and the moves,
// some of which may be secret.
func (r Record[M]) String() string { return "a record of " + text.Count(len(r.Moves), "move", "moves") }

// Format prints what String returns, whatever the verb.
func (r Record[M]) Format(f fmt.State, verb rune) { text.Format(f, verb, r.String()) }

// LogValue logs what String returns.
func (r Record[M]) LogValue() slog.Value { return slog.StringValue(r.String()) }

// Replay makes the moves of a record and returns the state that they lead to,
// which is in mid-game if the record stops there. It calls watch as [Play] does.
// If a move is refused, it returns the state before that move.
func Replay[S State[S, V, M], V any, M comparable](start func(Rand) (S, error), record Record[M], watch func(S)) (S, error) {
	var none S
	if start == nil {
		return none, errNoStart()
	}
	if err := record.Validate(); err != nil {
		return none, err
	}
	t := table[S, V, M]{start: start, watch: watch}
	s, err := t.deal(record.Seed)
	if err != nil {
		return s, err
	}
	for i, move := range record.Moves {
		next, err := s.Apply(&t.chance, move)
		if err != nil {
			return s, fault.Wrap(ErrIllegal, err, "move %d of the record, %s, is illegal", i+1, quote(move))
		}
		s = next
		t.show(s)
	}
	return s, nil
}
