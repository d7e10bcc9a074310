package match

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/internal/seats"
)

// The shape of a game, as package bottest describes it, less what a match has no use for.
type (
	gameState[S, V any, M comparable] interface {
		bot.State[S, V, M]
		Equal(other S) bool
	}
	gameView[M comparable, E fmt.Stringer] interface {
		fmt.Stringer
		AppendMoves(dst []M) []M
		Events() []E
	}
	gameMove interface {
		comparable
		fmt.Stringer
	}
	movePointer[M gameMove] interface {
		*M
		encoding.TextUnmarshaler
	}
)

// A game is a state without its type parameters. Its one implementation is [typed].
type game interface {
	json.Marshaler
	turn() (seat int, ok bool)
	step() int
	score(seat int) float64
	state() any
	view(seat int) fmt.Stringer
	moves(seat int) []Move
	events(seat int) []told
	// lastMove returns the text of the move that led here, if one did.
	lastMove() string
	equal(other game) bool

	// These return another state of the same game.
	play(r Rand, text string) (game, error)
	with(state any) (game, bool)
	load(save []byte) (game, error)
}

// A typed is a state S, whose views are V, moves M and events E.
type typed[S gameState[S, V, M], V gameView[M, E], M gameMove, E fmt.Stringer, P movePointer[M]] struct {
	s    S
	move M // the one that led to s
}

func (g *typed[S, V, M, E, P]) turn() (int, bool)            { return g.s.Turn() }
func (g *typed[S, V, M, E, P]) step() int                    { return g.s.Step() }
func (g *typed[S, V, M, E, P]) score(seat int) float64       { return g.s.Score(seat) }
func (g *typed[S, V, M, E, P]) state() any                   { return g.s }
func (g *typed[S, V, M, E, P]) view(seat int) fmt.Stringer   { return g.s.View(seat) }
func (g *typed[S, V, M, E, P]) lastMove() string             { return g.move.String() }
func (g *typed[S, V, M, E, P]) equal(other game) bool        { return g.s.Equal(other.state().(S)) }
func (g *typed[S, V, M, E, P]) MarshalJSON() ([]byte, error) { return json.Marshal(g.s) }

func (g *typed[S, V, M, E, P]) play(r Rand, text string) (_ game, err error) {
	type parser interface{ ParseMove(string) (M, error) }
	next := new(typed[S, V, M, E, P])
	seat, _ := g.s.Turn()
	if p, ok := g.view(seat).(parser); ok {
		next.move, err = p.ParseMove(text)
	} else {
		err = P(&next.move).UnmarshalText([]byte(text))
	}
	if err == nil {
		next.s, err = g.s.Apply(r, next.move)
	}
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (g *typed[S, V, M, E, P]) with(state any) (game, bool) {
	s, ok := state.(S)
	return &typed[S, V, M, E, P]{s: s}, ok
}

func (g *typed[S, V, M, E, P]) load(save []byte) (game, error) {
	if len(save) == 0 || string(save) == "null" {
		return nil, errors.New("it has no state")
	}
	loaded := new(typed[S, V, M, E, P])
	dec := json.NewDecoder(bytes.NewReader(save))
	dec.DisallowUnknownFields() // or the save of another game might load as this one's zero value
	if err := dec.Decode(&loaded.s); err != nil {
		return nil, err
	}
	return loaded, nil
}

func (g *typed[S, V, M, E, P]) moves(seat int) []Move {
	v := g.view(seat)
	labels, _ := v.(interface{ Label(M) string })
	groups, _ := v.(interface{ Group(M) string })
	notes, _ := v.(interface{ Note(M) string })
	listed := v.(V).AppendMoves(nil)
	moves := make([]Move, len(listed))
	for i, m := range listed {
		moves[i].Text = m.String()
		moves[i].Label = moves[i].Text
		if labels != nil {
			moves[i].Label = labels.Label(m)
		}
		if groups != nil {
			moves[i].Group = groups.Group(m)
		}
		if notes != nil {
			moves[i].Note = notes.Note(m)
		}
	}
	return moves
}

func (g *typed[S, V, M, E, P]) events(seat int) []told {
	var all []told
	for _, e := range g.s.View(seat).Events() {
		all = append(all, told{e.String(), marshal(e)})
	}
	return all
}

// marshal returns the JSON of a view or an event. A frame has no error to return, so a value that
// does not marshal, which package bottest reports, becomes an object that says why.
func marshal(value fmt.Stringer) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		data, _ = json.Marshal(map[string]string{"error": err.Error()})
	}
	return data
}

// countSeats returns what the state's Seats method does, or two if it has none.
func countSeats(g game) int {
	n, _ := seats.Count(ErrInvalid, g.state()) // Only package bot needs a limit.
	return n
}

func seatName(g game, seat int) string {
	if v, ok := g.view(Spectator).(interface{ SeatName(int) string }); ok {
		return v.SeatName(seat)
	}
	return fmt.Sprint("Seat ", seat)
}
