package match_test

import (
	"encoding"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/threat"
)

func startBlackjack(r bot.Rand) (gamble.BlackjackRound, error) {
	return gamble.Blackjack{}.Start(r, gamble.Bet{Ante: 1, Reserve: 9})
}

func startKlondike(r bot.Rand) (gamble.KlondikeRound, error) { return gamble.Klondike{}.Start(r, 9, 9) }
func startSkirmish(r bot.Rand) (skirmish.Game, error) {
	return skirmish.Rules{}.Start(r, skirmish.Duel())
}
func startSeptimus(r bot.Rand) (septimus.Fight, error) {
	return septimus.Rules{}.Start(r, septimus.Lair())
}

func TestEveryGameThroughAMatch(t *testing.T) {
	t.Run("blackjack", machine(startBlackjack, 1))
	t.Run("Klondike", machine(startKlondike, 1))
	t.Run("Ashlock", machine(ashlock.Rules{}.Start, 1))
	t.Run("skirmish", machine(startSkirmish, 5))
	t.Run("Septimus", machine(startSeptimus, 10))
	t.Run("CARDS", machine(threat.SampleScenario().Start, 5))
}

// A face is a view with all the methods that the library's games share.
type face[S, V any, M comparable, E fmt.Stringer] interface {
	bottest.View[S, V, M, E]
	ParseMove(string) (M, error)
	Check(M) error
	Prompt() string
	Label(M) string
	Note(M) string
	Group(M) string
	SeatName(int) string
}

type movePointer[M bottest.Move] interface {
	*M
	encoding.TextUnmarshaler
}

// A model is a match beside the plain states and logs that it should agree with.
type model[S bottest.State[S, V, M], V face[S, V, M, E], M bottest.Move, E fmt.Stringer, P movePointer[M]] struct {
	m        match.Match
	line     []S
	moves    []M              // moves[i] was made in line[i]
	logs     map[int][]string // by seat
	met      []M              // moves that were listed at some time
	resigned bool
}

// machine returns the test of one game. A slow game plays only one case in oneIn.
func machine[S bottest.State[S, V, M], V face[S, V, M, E], M bottest.Move, E fmt.Stringer, P movePointer[M]](
	start func(bot.Rand) (S, error), oneIn int,
) func(*testing.T) {
	return rapid.MakeCheck(func(t *rapid.T) {
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		if r.IntN(oneIn) != 0 {
			return
		}
		first := testkit.Must(start(r))
		x := &model[S, V, M, E, P]{m: match.New[S, V, M, E, P](first), line: []S{first}, logs: map[int][]string{}, met: make([]M, 1)}
		x.tell(func(seat int) []E { return first.View(seat).Events() })
		t.Repeat(map[string]func(*rapid.T){
			"": x.check, "play": x.play, "play on": x.playOn, "refuse": x.refuse, "undo": x.undo, "reload": x.reload, "resign": x.resign,
		})
	})
}

func (x *model[S, V, M, E, P]) now() S { return x.line[len(x.line)-1] }

func (x *model[S, V, M, E, P]) tell(events func(seat int) []E) {
	for seat := match.Spectator; seat < x.m.Seats(); seat++ {
		for _, e := range events(seat) {
			x.logs[seat] = append(x.logs[seat], fmt.Sprint(x.m.Step(), " ", e.String(), jsonOf(e)))
		}
	}
}

// announced adds the match's own last event to every log.
func (x *model[S, V, M, E, P]) announced(t *rapid.T) {
	events := x.m.Frame(match.Spectator, x.m.Step()).Events
	testkit.Equal(t, len(events), 1)
	for seat := match.Spectator; seat < x.m.Seats(); seat++ {
		x.logs[seat] = append(x.logs[seat], fmt.Sprint(x.m.Step(), " ", events[0].Text, string(events[0].Data)))
	}
}

func (x *model[S, V, M, E, P]) play(t *rapid.T) {
	seat, playing := x.m.Turn()
	if !playing {
		return
	}
	listed := x.now().AppendMoves(nil)
	move := listed[rapid.IntRange(0, len(listed)-1).Draw(t, "move")]
	x.m = testkit.Must(x.m.Play(dice.Seeded(rapid.Uint64().Draw(t, "dice")), seat, x.m.Step(), move.String()))
	next, _ := match.State[S](x.m)
	testkit.Equal(t, next.Step(), x.now().Step()+1)
	x.line, x.moves, x.met = append(x.line, next), append(x.moves, move), append(x.met, listed...)
	x.tell(func(seat int) []E { return next.View(seat).Events() })
}

func (x *model[S, V, M, E, P]) playOn(t *rapid.T) {
	for range 8 {
		x.play(t)
	}
}

// refuse tries any move that was ever listed, from any seat and at any step.
func (x *model[S, V, M, E, P]) refuse(t *rapid.T) {
	move := rapid.SampledFrom(x.met).Draw(t, "move")
	seat, step := rapid.IntRange(-2, x.m.Seats()).Draw(t, "seat"), x.m.Step()-rapid.IntRange(0, 1).Draw(t, "lag")
	turn, playing := x.m.Turn()
	after, err := x.m.Play(dice.Seeded(1), seat, step, move.String())
	switch {
	case step != x.m.Step():
		testkit.Refused(t, err, match.ErrStale)
	case !playing || seat != turn:
		testkit.Refused(t, err, match.ErrNotYourTurn)
	default:
		v := x.now().View(seat)
		guessed := match.New[S, V, M, E, P](v.Sample(dice.Seeded(1)))
		testkit.Equal(t, fmt.Sprint(guessed.Check(seat, move.String())), fmt.Sprint(err))
		testkit.Equal(t, fmt.Sprint(v.Check(move)), fmt.Sprint(errOf(x.now().Apply(dice.Seeded(1), move))))
	}
	if err != nil {
		testkit.Equal(t, after.Step(), x.m.Step())
	}
}

// undo takes a seat's move back, and checks that the same moves would lead to the same game.
func (x *model[S, V, M, E, P]) undo(t *rapid.T) {
	seat, last := rapid.IntRange(0, x.m.Seats()-1).Draw(t, "seat"), -1
	for i := range x.moves {
		if mover, _ := x.line[i].Turn(); mover == seat && !x.resigned {
			last = i
		}
	}
	testkit.Equal(t, x.m.CanUndo(seat), last >= 0)
	back, err := x.m.Undo(seat, x.m.Step())
	if last < 0 {
		testkit.Refused(t, err, match.ErrNoUndo)
		return
	}
	x.m = testkit.Must(back, err)
	for _, move := range x.moves[last:] {
		back = play(back, testkit.NoRand(t), move.String())
	}
	again, _ := match.State[S](back)
	testkit.Equal(t, again, x.now())
	x.line, x.moves = x.line[:last+1], x.moves[:last]
	x.announced(t)
}

func (x *model[S, V, M, E, P]) reload(*rapid.T) {
	x.m = testkit.Must(match.Load[S, V, M, E, P](testkit.Must(json.Marshal(x.m))))
}

func (x *model[S, V, M, E, P]) resign(t *rapid.T) {
	seat, playing := x.m.Turn()
	if !playing || rapid.IntRange(0, 19).Draw(t, "despair") != 13 {
		return
	}
	x.m, x.resigned = testkit.Must(x.m.Resign(seat)), true
	scores := x.m.Frame(seat, x.m.Step()).Scores
	if len(scores) != x.m.Seats() || scores[seat] > 0 {
		t.Fatalf("seat %d resigned, and the scores are %v", seat, scores)
	}
	x.announced(t)
}

// check compares one viewer's frame with the model, and with that of a state that it cannot tell
// from the true one.
func (x *model[S, V, M, E, P]) check(t *rapid.T) {
	state, _ := match.State[S](x.m)
	testkit.Equal(t, state, x.now())
	seat := rapid.IntRange(match.Spectator, x.m.Seats()-1).Draw(t, "viewer")
	f := x.m.Frame(seat, 0)
	var log []string
	for _, e := range f.Events {
		log = append(log, fmt.Sprint(e.Step, " ", e.Text, string(e.Data)))
	}
	testkit.Equal(t, log, x.logs[seat])
	if x.resigned {
		return
	}
	guessed := match.New[S, V, M, E, P](state.View(seat).Sample(dice.Seeded(1))).Frame(seat, 0)
	guessed.Step, guessed.Events = f.Step, f.Events
	testkit.Equal(t, jsonOf(guessed), jsonOf(f))
	checkFace(t, f, x.m.Seats())
}

// checkFace checks what the frames of all the library's games have in common.
func checkFace(t *rapid.T, f match.Frame, seats int) {
	var view struct {
		Seat    *int
		ToMove  *int `json:"to_move"`
		Players []struct{ Name string }
	}
	testkit.Equal(t, json.Unmarshal(f.View, &view), nil)
	testkit.Equal(t, []*int{view.Seat, view.ToMove}, []*int{&f.Seat, f.ToMove})
	if len(view.Players) != seats || slices.Contains(view.Players, struct{ Name string }{}) || f.Prompt == "" {
		t.Fatalf("the frame lacks a prompt, or a name for each seat: %s", jsonOf(f))
	}
	for _, move := range f.Moves {
		if n := utf8.RuneCountInString(move.Label); n < 1 || n > 38 {
			t.Fatalf("the label of %q does not fit a button: %q", move.Text, move.Label)
		}
	}
	for _, e := range f.Events {
		var data struct{ Kind string }
		if err := json.Unmarshal(e.Data, &data); err != nil || data.Kind == "" || e.Text == "" {
			t.Fatalf("an event lacks its kind or its sentence: %s", jsonOf(e))
		}
	}
}
