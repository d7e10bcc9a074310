package guide_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
)

// A Move must be comparable, and have a text that reads back.
type Move string

const Stay, Fold Move = "stay", "fold"

func (m Move) String() string                   { return string(m) }
func (m Move) MarshalText() ([]byte, error)     { return []byte(m), nil }
func (m *Move) UnmarshalText(text []byte) error { *m = Move(text); return nil }

// A Game is the whole state. Its fields are exported so that it saves as JSON.
type Game struct {
	Dice  [3]int
	Made  [3]Move
	Moves int
}

func Start(r bot.Rand) (Game, error) {
	return Game{Dice: [3]int{1 + r.IntN(6), 1 + r.IntN(6), 1 + r.IntN(6)}}, nil
}

func (g Game) Seats() int                    { return 3 }
func (g Game) Turn() (seat int, ok bool)     { return g.Moves, g.Moves < 3 }
func (g Game) Step() int                     { return g.Moves }
func (g Game) Equal(other Game) bool         { return g == other }
func (g Game) AppendMoves(dst []Move) []Move { return g.View(g.Moves).AppendMoves(dst) }

func (g Game) Apply(_ bot.Rand, m Move) (Game, error) {
	if !slices.Contains(g.AppendMoves(nil), m) {
		return g, errors.New("stay or fold, once each")
	}
	g.Made[g.Moves] = m
	g.Moves++
	return g, nil
}

func (g Game) Score(seat int) float64 {
	if g.Made[seat] == Fold {
		return -1
	}
	for rival, face := range g.Dice {
		if g.Made[rival] == Stay && face > g.Dice[seat] {
			return -2
		}
	}
	return 2
}

// A View is a copy of the state with the secrets set to zero, so it cannot show them.
type View struct {
	Seat  int
	Known Game
}

func (g Game) View(seat int) View {
	if seat < 0 || seat >= g.Seats() {
		seat = match.Spectator
	}
	for owner := range g.Dice {
		if owner != seat {
			g.Dice[owner] = 0
		}
	}
	return View{seat, g}
}

func (v View) Turn() (seat int, ok bool) { return v.Known.Turn() }
func (v View) Equal(other View) bool     { return v == other }
func (v View) String() string            { return fmt.Sprint("dice ", v.Known.Dice) }

func (v View) AppendMoves(dst []Move) []Move {
	if seat, ok := v.Turn(); ok && seat == v.Seat {
		return append(dst, Stay, Fold)
	}
	return dst
}

// Sample guesses at what the seat cannot see.
func (v View) Sample(r bot.Rand) Game {
	for owner, face := range v.Known.Dice {
		if face == 0 {
			v.Known.Dice[owner] = 1 + r.IntN(6)
		}
	}
	return v.Known
}

// An Event may be of any type that prints and marshals as JSON.
type Event struct {
	Seat int
	Move Move
}

func (e Event) String() string { return fmt.Sprintf("Seat %d %ss.", e.Seat, e.Move) }

// Events returns what the last move did, as this seat saw it.
func (v View) Events() []Event {
	if last := v.Known.Moves - 1; last >= 0 {
		return []Event{{last, v.Known.Made[last]}}
	}
	return nil
}

func Example_bot() {
	if err := bottest.Check(Start, bottest.Options{}); err != nil { // This belongs in a test.
		log.Fatal(err)
	}

	r := dice.Seeded(1) // Use dice.Unpredictable() for live play.
	first, err := Start(r)
	if err != nil {
		log.Fatal(err)
	}
	m := match.New(first)
	for seat, typed := range []string{"stay", "fold"} {
		if m, err = m.Play(r, seat, m.Frame(seat, 0).Step, typed); err != nil {
			log.Fatal(err)
		}
	}
	search := match.NewAgent(bot.Search[View](bot.SearchOptions{}))
	if m, err = m.Advance(context.Background(), r, map[int]match.Agent{2: search}); err != nil {
		log.Fatal(err)
	}
	frame := m.Frame(0, 0)
	for _, event := range frame.Events {
		fmt.Println(event.Text)
	}
	fmt.Println("Scores:", frame.Scores)
	// Output:
	// Seat 0 stays.
	// Seat 1 folds.
	// Seat 2 folds.
	// Scores: [2 -1 -1]
}
