package skirmish_test

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// This file sets tables up for the other tests.

type (
	game  = skirmish.Game
	move  = skirmish.Move
	model = skirmish.Model
	point = skirmish.Point
	hand  = deck.Deck[deck.Tarot]
)

// The limits that the rule page states.
const (
	maxLength     = 10_000
	maxModels     = 100
	maxBlocks     = 500
	maxObjectives = 26
	maxMoves      = 25
)

// fixed is a source of chance whose every die shows this face, or its highest.
type fixed int

func (f fixed) IntN(n int) int { return min(int(f), n) - 1 }

func at(x, y int) point { return point{X: x, Y: y} }

func cards(list string) hand { return testkit.Must(deck.ParseTarot(list)) }

func card(name string) skirmish.Play {
	return skirmish.Play{Card: testkit.Must(deck.ParseTarotCard(name))}
}

func hero(name string, x, y int) model {
	return model{Name: name, At: at(x, y), Wounds: 5, Armour: 6, MaxBid: 3, Dice: 3, Suit: deck.Swords}
}

func henchman(name string, x, y int) model {
	return model{Name: name, At: at(x, y), Wounds: 2, Armour: 4, MaxBid: 2, Dice: 2}
}

func gunner(name string, x, y int) model {
	m := henchman(name, x, y)
	m.Ranged = skirmish.Ranged{Range: 2, MaxBid: 3, Dice: 4}
	return m
}

func block(x, y, width, depth, height int) skirmish.Block {
	return skirmish.Block{At: at(x, y), Width: width, Depth: depth, Height: height}
}

func models(m ...model) []model { return m }

// field is a table of 1000 by 800 mm.
func field(red, blue []model, terrain ...skirmish.Block) skirmish.Scenario {
	return skirmish.Scenario{
		Name: "Test", Table: skirmish.Table{Width: 1000, Depth: 800}, Terrain: terrain,
		Forces: []skirmish.Force{{Name: "Red", Models: red}, {Name: "Blue", Models: blue}},
	}
}

// farFoe is a force that takes no part.
func farFoe() []model { return models(henchman("Far", 980, 780)) }

func withObjectives(s skirmish.Scenario, places ...point) skirmish.Scenario {
	for i, p := range places {
		s.Objectives = append(s.Objectives, skirmish.Objective{Name: fmt.Sprint("flag ", i+1), At: p})
	}
	return s
}

// deal starts a battle with these cards on top of the deck and seat 0 to go first.
func deal(rules skirmish.Rules, s skirmish.Scenario, top string) game {
	stock := cards(top).Concat(testkit.Must(deck.TarotDeck().Remove(cards(top).Cards()...)))
	return testkit.Must(rules.Deal(fixed(1), stock, s))
}

func start(s skirmish.Scenario) game { return deal(skirmish.Rules{}, s, "") }

// startLoose starts a battle in which models may break away.
func startLoose(s skirmish.Scenario) game { return deal(skirmish.Rules{BreakAway: true}, s, "") }

func parse(text string) (m move) {
	if err := m.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return m
}

// A state is a Game or a Melee.
type state[S any] interface {
	Apply(skirmish.Rand, move) (S, error)
	Equal(S) bool
}

// play makes moves that are separated by semicolons. Every die shows 1.
func play[S state[S]](s S, moves string) S {
	for text := range strings.SplitSeq(moves, ";") {
		s = testkit.Must(s.Apply(fixed(1), parse(text)))
	}
	return s
}

// roll makes one move, which must roll exactly these faces.
func roll[S state[S]](s S, text string, faces ...int) S {
	return testkit.Must(dice.Try(faces, func(r dice.Rand) (S, error) { return s.Apply(r, parse(text)) }))
}

// refuse checks that a move is illegal for the reason given, changes nothing and rolls nothing.
func refuse[S state[S]](t testkit.T, s S, text, reason string) {
	t.Helper()
	after, err := s.Apply(testkit.NoRand(t), parse(text))
	testkit.Refused(t, err, skirmish.ErrIllegal, reason)
	if !after.Equal(s) {
		t.Fatalf("%s was refused, but changed the state", text)
	}
}

func table(g game) skirmish.View { return g.View(skirmish.NoSeat) }

func piece(g game, id skirmish.ModelID) skirmish.Piece {
	p, _ := table(g).Piece(id)
	return p
}

func actionsLeft(g game) int {
	_, actions := table(g).Active()
	return actions
}

func toMove(g game) int {
	seat, _ := g.Turn()
	return seat
}

func join[T fmt.Stringer](items []T, separator string) string {
	var words []string
	for _, item := range items {
		words = append(words, item.String())
	}
	return strings.Join(words, separator)
}

func told(g game) string { return join(table(g).Events(), " ") }

func listed(s interface{ AppendMoves([]move) []move }) string { return join(s.AppendMoves(nil), "; ") }

type chooser = func(skirmish.Rand, skirmish.View) move

func anyMove(r skirmish.Rand, v skirmish.View) move {
	moves := v.AppendMoves(nil)
	return moves[r.IntN(len(moves))]
}

// finish plays a battle to its end, showing watch each move if it is not nil.
func finish(r skirmish.Rand, g game, seats [2]chooser, watch func(before game, m move, after game)) game {
	for seat, ok := g.Turn(); ok; seat, ok = g.Turn() {
		m := seats[seat](r, g.View(seat))
		next := testkit.Must(g.Apply(r, m))
		if watch != nil {
			watch(g, m, next)
		}
		g = next
	}
	return g
}

var (
	randomly  = [2]chooser{anyMove, anyMove}
	opponents = [2]chooser{skirmish.Opponent{}.Choose, skirmish.Opponent{}.Choose}
)
