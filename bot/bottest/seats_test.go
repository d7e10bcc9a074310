package bottest_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/testkit"
)

// A party is a game for any number. It holds a shuffled deck, of which card i is
// seat i's. Each seat in turn fights or yields, and scores its own rank if it fought.
// It is sound but for its Flaw.
type party struct {
	Flaw    string
	Players int
	Cards   []card
	Log     []Move
}

type card struct{ Rank, Suit int }

func partyDeck(size int) (cards []card) {
	for i := range size {
		cards = append(cards, card{1 + i/2, i % 2})
	}
	return cards
}

func shuffle(r bot.Rand, cards []card) []card {
	for i := range cards {
		j := r.IntN(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return cards
}

func startParty(players, cards int, flaw string) func(bot.Rand) (party, error) {
	return func(r bot.Rand) (party, error) {
		return party{Flaw: flaw, Players: players, Cards: shuffle(r, partyDeck(cards))}, nil
	}
}

func (p party) Seats() int        { return p.Players + len(p.Log)*flag(p.Flaw == "gains seats") }
func (p party) Turn() (int, bool) { return len(p.Log), len(p.Log) < p.Players }
func (p party) Step() int         { return len(p.Log) }
func (p party) Equal(other party) bool {
	return p.Flaw == other.Flaw && p.Players == other.Players && slices.Equal(p.Cards, other.Cards) && slices.Equal(p.Log, other.Log)
}

func (p party) AppendMoves(dst []Move) []Move {
	if _, ok := p.Turn(); !ok {
		return dst
	}
	return append(dst, Fight, Yield)
}

func (p party) Apply(_ bot.Rand, m Move) (party, error) {
	if !slices.Contains(p.AppendMoves(nil), m) {
		return p, errors.New("not now")
	}
	p.Log = append(slices.Clip(p.Log), m)
	return p, nil
}

func (p party) Score(seat int) float64 {
	if p.Flaw == "has no last score" && seat == p.Players-1 {
		return math.NaN()
	}
	return float64(p.Cards[seat].Rank * flag(p.Log[seat] == Fight))
}

type partyView struct {
	Seat  int
	Known party
	last  int // the last seat's rank, if that is the flaw
}

func (p party) View(seat int) partyView {
	if seat < 0 || seat >= p.Players {
		seat = -1
	}
	v := partyView{Seat: seat, Known: p}
	v.Known.Cards = make([]card, len(p.Cards))
	for i, c := range p.Cards {
		if i == seat || p.Flaw == "seat 1 sees seat 2's card" && seat == 1 && i == 2 {
			v.Known.Cards[i] = c
		}
	}
	if p.Flaw == "an accessor tells of the last seat" {
		v.last = p.Cards[p.Players-1].Rank
	}
	return v
}

func (v partyView) Turn() (int, bool) { return v.Known.Turn() }
func (v partyView) String() string {
	return fmt.Sprint(v.Seat, v.Known.Cards[:v.Known.Players], v.Known.Log)
}
func (v partyView) Events() []Move         { return slices.Clone(v.Known.Log) }
func (v partyView) Equal(o partyView) bool { return v.Seat == o.Seat && v.Known.Equal(o.Known) }
func (v partyView) Rank(seat int) int      { return v.last * flag(seat == v.Known.Players-1) }

func (v partyView) AppendMoves(dst []Move) []Move {
	if seat, _ := v.Turn(); seat != v.Seat {
		return dst
	}
	return v.Known.AppendMoves(dst)
}

func (v partyView) Sample(r bot.Rand) party {
	p := v.Known
	unseen := slices.DeleteFunc(partyDeck(len(p.Cards)), func(c card) bool { return slices.Contains(p.Cards, c) })
	shuffled := unseen
	if top := (card{len(p.Cards) / 2, 1}); p.Flaw == "leaves the top card in the deck" && slices.Contains(unseen, top) {
		shuffled = unseen[:len(unseen)-1]
	}
	shuffle(r, shuffled)
	p.Cards = slices.Clone(p.Cards)
	for i, c := range p.Cards {
		if c == (card{}) {
			p.Cards[i], unseen = unseen[0], unseen[1:]
		}
	}
	return p
}

func TestGamesWithMoreSeatsPassThoughTheirScoresDoNotSumToZero(t *testing.T) {
	for _, players := range []int{3, seats.Max} {
		testkit.Equal(t, bottest.Check(startParty(players, players+7, ""), bottest.Options{Games: 2}), nil)
	}
}

func TestFlawsAtMoreSeatsAreCaught(t *testing.T) {
	for flaw, verdict := range map[string]string{
		"gains seats":                        "number of seats has changed from 4 to 5",
		"has no last score":                  "seat 3's is NaN",
		"seat 1 sees seat 2's card":          "seat 1's samples never vary what seat 2 knows",
		"an accessor tells of the last seat": "Rank(3) gives",
	} {
		testkit.Refused(t, bottest.Check(startParty(4, 10, flaw), brief), bottest.ErrFaulty, verdict)
	}
	testkit.Refused(t, bottest.Check(startParty(17, 20, ""), brief), bottest.ErrFaulty, "from 2 to 16, not 17")
	testkit.Refused(t, bottest.Check(startParty(2, 10, ""), brief), bottest.ErrFaulty, "sum to zero")
}

// Its rank and its suit are both dealt, and it is always somewhere in the list of cards.
func TestACardThatSampleNeverDealsIsCaught(t *testing.T) {
	err := bottest.Check(startParty(3, 6, "leaves the top card in the deck"), brief)
	testkit.Refused(t, err, bottest.ErrFaulty, `seat 0's samples never have {"Rank":3,"Suit":1} in View(1).Known.Cards`)
}
