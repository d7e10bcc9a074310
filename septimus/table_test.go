package septimus_test

import (
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// This file has what the tests share: loaded dice, small fights and ways to read them.

type (
	figure = septimus.Figure
	hex    = septimus.Hex
	id     = septimus.ID
)

// loaded shows its faces in order, and then the last for ever.
type loaded struct{ faces []int }

func rolls(faces ...int) *loaded { return &loaded{faces} }

func (l *loaded) IntN(n int) int {
	face := l.faces[0]
	if len(l.faces) > 1 {
		l.faces = l.faces[1:]
	}
	return min(face, n) - 1
}

func at(x, y int) hex { return hex{X: x, Y: y} }

func scenario(party, foes []figure) septimus.Scenario {
	return septimus.Scenario{
		Name: "Test", Field: septimus.Field{Width: 30, Depth: 21},
		Sides: []septimus.Side{{Name: "Us", Figures: party}, {Name: "Them", Figures: foes}},
	}
}

func side(figures ...figure) []figure { return figures }

// A table is a fight under test. Its methods fail the test on any error.
type table struct {
	septimus.Fight
	t testkit.T
}

// begin starts a fight in which nobody's nerve fails. Any clerics hold the cards given, and low hearts besides.
func begin(t testkit.T, cards string, party, foes []figure) table {
	return beginWith(t, septimus.Rules{}, cards, party, foes)
}

func beginWith(t testkit.T, rules septimus.Rules, cards string, party, foes []figure) table {
	hand := deck.MustParse(cards)
	spare := deck.MustParse("AH 2H 3H 4H 5H 6H 8H")
	return table{testkit.Must(rules.Deal(rolls(6), hand.Concat(spare), scenario(party, foes))), t}
}

func (tb table) then(f septimus.Fight, err error) table {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("%v, in:\n%v", err, tb.Fight)
	}
	return table{f, tb.t}
}

func move(typed string) (m septimus.Move) {
	err := m.UnmarshalText([]byte(typed))
	return testkit.Must(m, err)
}

// do makes one move, with dice that show these faces, or else 5s.
func (tb table) do(typed string, faces ...int) table {
	tb.t.Helper()
	if len(faces) == 0 {
		faces = []int{5}
	}
	return tb.then(tb.Apply(rolls(faces...), move(typed)))
}

// refuses fails the test unless a move is refused for this reason, with nothing rolled or changed.
func (tb table) refuses(typed, why string) {
	tb.t.Helper()
	after, err := tb.Apply(testkit.NoRand(tb.t), move(typed))
	testkit.Refused(tb.t, err, septimus.ErrIllegal, why)
	testkit.Equal(tb.t, after, tb.Fight)
}

// until ends turns, at least one, until it is a figure's.
func (tb table) until(next id, faces ...int) table {
	for tb = tb.do("end", faces...); tb.actor() != next; {
		tb = tb.do("end", faces...)
	}
	return tb
}

// shake moves a figure down the ladder.
func (tb table) shake(who id, steps int) table {
	for range steps {
		tb = tb.then(tb.CallCheck(rolls(1, 5), morale.Referee, who))
	}
	return tb
}

func (tb table) seen() septimus.View           { return tb.View(septimus.NoSeat) }
func (tb table) actor() id                     { return tb.seen().Actor() }
func (tb table) piece(which id) septimus.Piece { return tb.seen().Pieces()[which-1] }

func (tb table) tokens(seat int) int {
	_, tokens := tb.seen().Side(seat)
	return tokens
}

// all returns the last move's events of one kind.
func (tb table) all(kind septimus.EventKind) []septimus.Event {
	return slices.DeleteFunc(tb.seen().Events(), func(e septimus.Event) bool { return e.Kind != kind })
}

// one returns the last move's only event of a kind.
func (tb table) one(kind septimus.EventKind) septimus.Event {
	tb.t.Helper()
	events := tb.all(kind)
	if len(events) != 1 {
		tb.t.Fatalf("want one %q event among %q", kind, tb.seen().Events())
	}
	return events[0]
}

func (tb table) pool(kind septimus.EventKind) int {
	tb.t.Helper()
	return int(tb.one(kind).Roll.Pool())
}

// checked returns who checked morale in the last move, for one cause.
func (tb table) checked(cause morale.Cause) (who []id) {
	for _, e := range tb.all(septimus.Checked) {
		if e.Cause == cause {
			who = append(who, e.Figure)
		}
	}
	return who
}

func (tb table) menu() string { return fmt.Sprint(tb.AppendMoves(nil)) }

// The usual figures: ann and bob stand side by side, and dan far away.
var (
	ann  = figure{Name: "Ann", At: at(10, 10), Wounds: 9}
	bob  = figure{Name: "Bob", At: at(11, 10), Wounds: 9}
	dan  = figure{Name: "Dan", At: at(25, 10), Wounds: 9}
	mara = with(ann, func(f *figure) { f.Name, f.Tactics, f.Cleric.Ruling = "Mara", 5, invoke.Sun })
	fox  = with(ann, func(f *figure) { f.Name, f.Tactics, f.Rogue = "Fox", 4, true })
)

func with(f figure, change func(*figure)) figure {
	change(&f)
	return f
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func draw(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

func startLair(r septimus.Rand) (septimus.Fight, error) { return septimus.Rules{}.Start(r, lair()) }

var lair = sync.OnceValue(septimus.Lair)

// playOut has the shipped opponent play both sides, and shows each position to watch.
func playOut(r septimus.Rand, f septimus.Fight, watch func(septimus.Fight)) septimus.Fight {
	for {
		watch(f)
		seat, ok := f.Turn()
		if !ok {
			return f
		}
		f = testkit.Must(f.Apply(r, septimus.Opponent{}.Choose(r, f.View(seat))))
	}
}
