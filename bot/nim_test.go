package bot_test

import (
	"errors"
	"fmt"

	"github.com/houserules/houserules/bot"
)

// nim is the tests' game, and its own view. The seats in turn take one to three
// from a pile, and whoever takes the last wins the prize from the other. The best
// move leaves a multiple of four.
type nim struct {
	Pile  int
	Seat  int // whose turn it is
	Made  int
	Prize float64
	Bonus float64 // for seat 0, whoever wins
	Solo  bool    // the turn never passes
	Rolls int     // a die rolled with each move, as a digit
	Flaw  string
}

type take int

var errTake = errors.New("nim: take one to three")

func (n nim) Turn() (int, bool)   { return n.Seat, n.Pile > 0 }
func (n nim) Step() int           { return n.Made }
func (n nim) View(int) nim        { return n }
func (n nim) Sample(bot.Rand) nim { return n }
func (m take) String() string     { return fmt.Sprint("take ", int(m)) }

func (n nim) AppendMoves(dst []take) []take {
	if n.Flaw == "stuck" && n.Made > 0 {
		return dst
	}
	for m := range min(n.Pile, 3) {
		dst = append(dst, take(m+1))
	}
	return dst
}

func (n nim) Apply(r bot.Rand, m take) (nim, error) {
	if m < 1 || int(m) > min(n.Pile, 3) || n.Flaw == "refuses" {
		return n, errTake
	}
	n.Made++
	n.Rolls = (10*n.Rolls + 1 + r.IntN(6)) % 1e8
	if n.Pile -= int(m); !n.Solo {
		n.Seat = 1 - n.Seat
	}
	return n, nil
}

func (n nim) Score(seat int) float64 {
	score := n.Bonus + n.Prize*float64(2*n.Seat-1)
	return score * float64(1-2*seat)
}

func from(n nim) func(bot.Rand) (nim, error) { return func(bot.Rand) (nim, error) { return n, nil } }

// anyPile deals a pile of 5 to 16. With best play seat 0 wins three in four.
func anyPile(r bot.Rand) (nim, error) { return nim{Pile: 5 + r.IntN(12), Prize: 1}, nil }

// lottery is a game that is over as soon as it is dealt.
func lottery(score func(bot.Rand) float64) func(bot.Rand) (nim, error) {
	return func(r bot.Rand) (nim, error) { return nim{Bonus: score(r)}, nil }
}

var (
	perfect = bot.Pure("perfect", func(n nim) take { return take(max(n.Pile%4, 1)) })
	slow    = bot.Pure("slow", func(nim) take { return 1 })
	random  = bot.Random[nim]()
)

func search(playouts int) bot.Agent[nim, take] {
	return bot.Search[nim](bot.SearchOptions{Budget: bot.Budget{Playouts: playouts}})
}
