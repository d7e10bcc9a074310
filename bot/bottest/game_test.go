package bottest_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserules/houserules/bot"
)

// A game has one of each thing that can be hidden: a hand of two dice for each
// seat, a secret pick of one of them, and a prize that nobody sees. After the
// picks each seat may roll a public bonus. It is sound but for its Flaw, which the
// code below names where it strikes.
type game struct {
	Flaw  string
	Hands [2][2]int
	Prize int
	Bonus int
	Log   []move

	unsaved int
}

const length = 4

// lengths are those of the games that do not last four moves.
var lengths = map[string]int{"both win after 12": 12, "both win after 13": 13, "is long": 100}

func starter(flaw string) func(bot.Rand) (game, error) {
	return func(r bot.Rand) (game, error) {
		g := game{Flaw: flaw, Log: make([]move, 0, 2*length)}
		switch flaw {
		case "uses no chance", "draws once, on the first move":
			r = lowest{}
		case "shuffles a big shoe", "samples the true prize from a big shoe":
			for n := 400 + 600*flag(flaw == "shuffles a big shoe"); n > 0; n-- {
				r.IntN(n)
			}
		case "fails on a rare deal":
			if r.IntN(2) == 0 {
				return g, errors.New("misdeal")
			}
		}
		g.Hands = [2][2]int{{roll(r), roll(r)}, {roll(r), roll(r)}}
		g.Prize = roll(r)
		note("start", g)
		switch flaw {
		case "is over at once":
			g.Log = []move{"left", "left", "stay", "stay"}
		case "cannot start":
			return g, errors.New("no table")
		case "deals by other chance":
			g.Prize = 1 + rand.IntN(1<<30)
		case "save loses a field", "save loses what a seat knows", "save loses what a move does":
			g.unsaved = 1
		}
		return g, nil
	}
}

func roll(r bot.Rand) int { return 1 + r.IntN(6) }

// guessed reports whether this is a sample of a game with this flaw.
func (g game) guessed(flaw string) bool { return g.Flaw == flaw && g.unsaved == sampled }

const sampled = 2

func (g game) Turn() (seat int, ok bool) {
	seat, ok = len(g.Log)%2, len(g.Log) < cmp.Or(lengths[g.Flaw], length)
	switch {
	case g.Flaw == "never ends", g.guessed("sample never ends"):
		ok = true
	case g.guessed("sample has another turn"):
		seat = 1 - seat
	case g.Flaw == "is for one", g.Flaw == "is for one, and the house is blind":
		seat = 0
	case g.Flaw == "names any seat at the end" && !ok:
		seat = g.Prize
	}
	return seat, ok
}

func (g game) Step() int {
	switch g.Flaw {
	case "steps by two":
		return 2 * len(g.Log)
	case "step tells the prize":
		return len(g.Log) + g.Prize
	}
	return len(g.Log) + g.Bonus*flag(g.Flaw == "never ends")
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (g game) legal() []move {
	switch _, ok := g.Turn(); {
	case !ok:
		return nil
	case len(g.Log) < 2:
		return []move{"left", "right"}
	case g.Flaw == "uses no chance", g.Flaw == "draws once, on the first move",
		g.Flaw == "rolls only on a high die" && g.Hands[len(g.Log)%2][0] < 4:
		return []move{"stay"}
	}
	return []move{"stay", "roll"}
}

var sharedMoves = map[int][]move{}

func (g game) AppendMoves(dst []move) []move {
	moves := g.legal()
	switch odd, isOdd := oddMoves[g.Flaw]; {
	case g.Flaw == "lists moves after the end" && moves == nil:
		moves = []move{"stay"}
	case moves == nil:
	case isOdd:
		moves = append(moves, odd...)
	case g.Flaw == "lists a move twice":
		moves = append(moves, moves[0])
	case g.Flaw == "lists in any order" && rand.IntN(2) == 0, g.guessed("sample lists other moves"):
		slices.Reverse(moves)
	case g.Flaw == "scribbles on dst" && len(dst) > 0:
		dst[0] = "x"
	case g.Flaw == "pads dst" && len(dst) > 0:
		dst = append(dst, "")
	case g.Flaw == "overwrites dst":
		dst = dst[:0]
	case g.Flaw == "hands out its list" && dst == nil:
		sharedMoves[len(g.Log)] = moves
		return moves
	case g.Flaw == "hands out its list" && sharedMoves[len(g.Log)] != nil:
		moves = sharedMoves[len(g.Log)]
	case g.Flaw == "lists nothing" && len(g.Log) == 3:
		moves = nil
	}
	return append(dst, moves...)
}

func (g game) Apply(r bot.Rand, m move) (game, error) {
	note("apply", g, m)
	if !g.accepts(m) || g.guessed("sample is stuck") {
		switch g.Flaw {
		case "refusal loses the state":
			g = game{}
		case "refusal draws":
			roll(r)
		case "refusal tells the prize":
			return g, fmt.Errorf("not for a prize of %d", g.Prize)
		case "refusal panics":
			panic("bad move")
		}
		return g, errors.New("not now")
	}
	switch g.Flaw {
	case "never ends":
		g.Bonus++
		return g, nil
	case "appends in place":
	case "changes the old state":
		if len(g.Log) > 0 {
			g.Log[0] = "x" + g.Log[0]
		}
		fallthrough
	default:
		g.Log = slices.Clip(g.Log)
	}
	if m == "roll" || g.Flaw == "draws once, on the first move" && len(g.Log) == 0 {
		g.Bonus += roll(r) + g.unsaved*flag(g.Flaw == "save loses what a move does")
	}
	g.Log = append(g.Log, m)
	return g, nil
}

func (g game) accepts(m move) bool {
	_, playing := g.Turn()
	return slices.Contains(g.legal(), m) ||
		playing && m != "bogus" && slices.Contains(oddMoves[g.Flaw], m) ||
		playing && g.Flaw == "takes any move" ||
		!playing && g.Flaw == "plays on after the end"
}

func (g game) Score(seat int) float64 {
	score := float64(g.Prize * (g.Hands[seat][0] - g.Hands[1-seat][0]))
	switch g.Flaw {
	case "both win", "both win after 12", "both win after 13":
		return 1
	case "loses everything":
		return math.Inf(2*seat - 1)
	case "wins everything":
		return math.Inf(1 - 2*seat)
	}
	return score
}

func (g game) Equal(o game) bool {
	return g.Flaw == "all states are equal" ||
		g.Flaw == o.Flaw && g.Hands == o.Hands && g.Prize == o.Prize && g.Bonus == o.Bonus && slices.Equal(g.Log, o.Log) &&
			(g.unsaved == o.unsaved || g.Flaw != "save loses a field")
}

type plainGame game

func (g game) MarshalJSON() ([]byte, error) {
	if g.Flaw == "does not save" && len(g.Log) == 3 || g.Prize == unsavablePrize {
		return nil, errors.New("no ink")
	}
	return json.Marshal(plainGame(g))
}

const unsavablePrize = -1

func (g *game) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*plainGame)(g)); err != nil {
		return err
	}
	if g.Flaw == "does not load" && len(g.Log) == 3 || g.Prize == 0 {
		return errors.New("smudged")
	}
	return nil
}

// A move's text is itself, but for the odd ones below.
type move string

var oddMoves = map[string][]move{
	"has eight moves":          {"a", "b", "c", "d"},
	"has nine moves":           {"a", "b", "c", "d", "e"},
	"lists a bogus move":       {"bogus"},
	"two moves share a text":   {"twin 1", "twin 2"},
	"a move has no text":       {"mute"},
	"a text of 40 bytes":       {"0123456789012345678901234567890123456789"},
	"a text of 41 bytes":       {"01234567890123456789012345678901234567890"},
	"a move has two texts":     {"4♣"},
	"a move marshals oddly":    {"alias"},
	"a move does not marshal":  {"unwritable"},
	"a move is not read":       {"unreadable"},
	"a move reads back as one": {"misread"},
}

func (m move) String() string {
	switch m {
	case "twin 2":
		return "twin 1"
	case "mute":
		return ""
	}
	return string(m)
}

func (m move) MarshalText() ([]byte, error) {
	switch m {
	case "alias":
		return []byte("other"), nil
	case "4♣":
		return []byte("4C"), nil
	case "unwritable":
		return nil, errors.New("no ink")
	}
	return []byte(m), nil
}

func (m *move) UnmarshalText(text []byte) error {
	switch *m = move(text); *m {
	case "unreadable":
		return errors.New("smudged")
	case "4C":
		*m = "4♣"
	case "misread":
		*m = "stay"
	}
	return nil
}
