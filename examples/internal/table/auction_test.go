package table_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
)

// An auction is a game for three, who each bid twice. A bid scores itself times a secret roll.
type auction struct {
	Sides, Steps int
	Totals       [3]int
	Last         event
}

// A bid is a move of the auction. Zero passes.
type bid int

type event struct {
	Seat, Roll int
	Bid        bid
}

type view struct {
	game auction
	seat int
}

var names = []string{"Ann", "Bob", "the Count"}

func (a auction) Seats() int                  { return 3 }
func (a auction) Turn() (int, bool)           { return a.Steps % 3, a.Steps < 6 }
func (a auction) AppendMoves(dst []bid) []bid { return append(dst, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11) }
func (a auction) Score(seat int) float64      { return float64(a.Totals[seat]) }
func (a auction) Step() int                   { return a.Steps }
func (a auction) View(seat int) view          { return view{a, seat} }
func (a auction) Equal(b auction) bool        { return a == b }

func (a auction) Apply(r match.Rand, b bid) (auction, error) {
	if b > 11 {
		return a, errors.New("too much")
	}
	a.Last = event{a.Steps % 3, 1 + r.IntN(a.Sides), b}
	a.Totals[a.Last.Seat] += int(b) * a.Last.Roll
	a.Steps++
	return a, nil
}

func (b bid) String() string {
	if b == 0 {
		return "pass"
	}
	return fmt.Sprint("bid ", int(b))
}

func (b bid) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

func (b *bid) UnmarshalText(words []byte) error {
	if string(words) == "pass" {
		return nil
	}
	_, err := fmt.Sscanf(string(words), "bid %d", (*int)(b))
	return err
}

func (e event) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s: %v, rolling %d", names[e.Seat], e.Bid, e.Roll), ", rolling 0")
}

func (v view) String() string              { return fmt.Sprint("step ", v.game.Steps) }
func (v view) SeatName(seat int) string    { return names[seat] }
func (v view) AppendMoves(dst []bid) []bid { return v.game.AppendMoves(dst) }
func (v view) Group(b bid) string          { return map[bool]string{true: "Bid high"}[b > 3] }
func (v view) Note(b bid) string           { return map[bid]string{11: "That is the most."}[b] }

func (v view) Events() []event {
	e := v.game.Last
	if v.game.Steps == 0 {
		return nil
	} else if e.Seat != v.seat {
		e.Roll = 0
	}
	return []event{e}
}

// winnings are kept over two auctions.
type winnings struct {
	Rounds int    `json:"rounds,omitzero"`
	Totals [3]int `json:"totals,omitzero"`
}

func (w *winnings) Validate() error {
	if w.Rounds < 0 {
		return errors.New("too few rounds")
	}
	return nil
}

func run(c *demo.Console) error {
	sides := c.Flags.Int("sides", 1000, "of the die")
	t, err := table.Open(c, "auction", "play")
	if err != nil {
		return err
	}
	if *sides < 1 {
		return errors.New("a die needs a side")
	}
	w := &winnings{}
	return table.Play(t, table.Game[view]{
		Start: func(*dice.Generator) (match.Match, error) { return match.New(auction{Sides: *sides}), nil },
		Load:  match.Load[auction],
		Agent: func(int) match.Agent {
			return match.NewAgent(bot.Func("any", func(r bot.Rand, _ view) bid { return bid(2 + r.IntN(8)) }))
		},
		Kept: w,
		Next: func(_ *dice.Generator, over match.Match) (match.Match, bool, error) {
			a, _ := match.State[auction](over)
			for seat, total := range a.Totals {
				w.Totals[seat] += total
			}
			if w.Rounds++; w.Rounds == 2 {
				c.Println("ends on", w.Totals)
			}
			return match.New(auction{Sides: *sides}), w.Rounds < 2, nil
		},
		Help: "Bid high.", Intro: func(view) string { return fmt.Sprint("Round ", w.Rounds+1) },
		Map: func(v view) string { return v.String() + " of 6" },
	})
}
