package ashlock_test

import (
	"encoding"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

type (
	cards = deck.Deck[ashlock.Card]
	mix   = ashlock.Mix
	move  = ashlock.Move
)

func parse[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](text string) T {
	var v T
	err := P(&v).UnmarshalText([]byte(text))
	return testkit.Must(v, err)
}

// deal starts a game in which the hands have the given cards, filled up to seven
// with the lowest that are left, and the deck has the given top.
func deal(rules ashlock.Rules, hand0, hand1, top string) ashlock.Game {
	hands, next := [2]cards{parse[cards](hand0), parse[cards](hand1)}, parse[cards](top)
	rest := testkit.Must(ashlock.Deck().Remove(hands[0].Concat(hands[1]).Concat(next).Cards()...))
	var order cards
	for i := range 14 {
		card, ok := hands[i%2].At(i / 2)
		if !ok {
			card, rest, _ = rest.DrawOne()
		}
		order = order.Add(card)
	}
	return testkit.Must(rules.Deal(order.Concat(next).Concat(rest)))
}

// apply makes moves that are separated by semicolons.
func apply(r dice.Rand, g ashlock.Game, script string) (ashlock.Game, error) {
	for text := range strings.SplitSeq(script, ";") {
		var err error
		if g, err = g.Apply(r, parse[move](text)); err != nil {
			return g, err
		}
	}
	return g, nil
}

// play makes moves that roll exactly the given faces.
func play(g ashlock.Game, script string, faces ...int) ashlock.Game {
	return testkit.Must(dice.Try(faces, func(r dice.Rand) (ashlock.Game, error) { return apply(r, g, script) }))
}

// A bid is a seat's cards, claim and commitment. An empty claim is the truth.
type bid struct {
	cards, claim string
	commit       int
}

// bidding plays a round as far as the Lore checks.
func bidding(g ashlock.Game, bids ...bid) ashlock.Game {
	for _, b := range bids {
		army := parse[cards](b.cards).Cards()
		g = testkit.Must(testkit.Must(g.Apply(nil, ashlock.Deploy(army[0]))).Apply(nil, ashlock.Add(army[1:]...)))
	}
	for seat, b := range bids {
		claim := g.View(seat).Truth()
		if b.claim != "" {
			claim = parse[mix](b.claim)
		}
		g = testkit.Must(testkit.Must(g.Apply(nil, ashlock.Claim(claim))).Apply(nil, ashlock.Commit(b.commit)))
	}
	return g
}

// face deals each seat the cards of its bid, and plays as far as the Lore checks.
func face(rules ashlock.Rules, a, b bid) ashlock.Game {
	return bidding(deal(rules, a.cards, b.cards, ""), a, b)
}

const (
	noChecks  = "pass; pass; pass; pass"
	bothStand = noChecks + "; stand; stand"
)

// stock returns the deck, which only a save shows.
func stock(g ashlock.Game) cards {
	var saved struct{ Deck cards }
	err := json.Unmarshal(testkit.Must(json.Marshal(g)), &saved)
	return testkit.Must(saved.Deck, err)
}

func resources(g ashlock.Game) [2]int { return [2]int{g.View(0).Resources(0), g.View(0).Resources(1)} }

func told(events []ashlock.Event) string {
	var lines []string
	for _, e := range events {
		lines = append(lines, e.String())
	}
	return strings.Join(lines, "\n")
}

// find returns the event of a kind about a seat, or a zero one.
func find(events []ashlock.Event, kind ashlock.EventKind, seat int) ashlock.Event {
	for _, e := range events {
		if e.Kind == kind && e.Seat == seat {
			return e
		}
	}
	return ashlock.Event{}
}

func anyRules(t *rapid.T) ashlock.Rules {
	rules := ashlock.Rules{BoldClaims: rapid.Bool().Draw(t, "bold"), MatchToStand: rapid.Bool().Draw(t, "match")}
	if rapid.IntRange(0, 2).Draw(t, "steep") == 2 {
		c := rapid.SliceOfN(rapid.IntRange(0, 4), 4, 4).Draw(t, "costs")
		rules.Costs = ashlock.Costs{Scout: c[0], Infantry: c[1], Cavalry: c[2], Siege: c[3]}
	}
	for seat := range rules.Skills {
		s := rapid.SliceOfN(rapid.IntRange(-8, 15), 3, 3).Draw(t, "skills")
		rules.Skills[seat] = ashlock.Skills{Perception: s[0], Deception: s[1], Lore: s[2]}
	}
	return rules
}

// lively plays at random, but often honestly, so that games last and reach reveals.
func lively(r dice.Rand, g ashlock.Game) move {
	seat, _ := g.Turn()
	if v := g.View(seat); v.Phase() != ashlock.LorePhase && v.Phase() != ashlock.ReadPhase && r.IntN(2) == 0 {
		return ashlock.Honest{}.Choose(r, v)
	}
	moves := g.AppendMoves(nil)
	return moves[r.IntN(len(moves))]
}

// A round is the record of one, against which a test states its rule.
type round struct {
	rules  ashlock.Rules
	states []ashlock.Game // before each of the 14 moves, and after the last
	cards  [2][]ashlock.Card
	claim  [2]mix
	commit [2]int
	folds  [2]bool
	held   [2]int
}

func (r round) end() ashlock.Game { return r.states[14] }

func (r round) events() []ashlock.Event { return r.end().View(ashlock.NoSeat).Events() }

func (r round) revealed() bool { return !r.folds[0] && !r.folds[1] }

func (r round) gain(seat int) int { return resources(r.end())[seat] - r.held[seat] }

func (r round) cost(seat int) int { return r.end().View(seat).Cost(r.cards[seat]...) }

func (r round) caught(seat int) bool { return r.commit[seat] < r.cost(seat) }

func (r round) bluffs(seat int) bool { return isBluff(r.cards[seat], r.claim[seat]) }

func (r round) totals() []int { return find(r.events(), ashlock.Compared, ashlock.NoSeat).Totals }

// outfought reports whether the seat lost a reveal on the totals.
func (r round) outfought(seat int) bool {
	return r.revealed() && !r.caught(0) && !r.caught(1) && r.totals()[seat] < r.totals()[1-seat]
}

func (r round) topUp(seat int) int { return find(r.events(), ashlock.Matched, seat).Amount }

func typesOf(army []ashlock.Card) []ashlock.Type {
	var types []ashlock.Type
	for _, c := range army {
		types = append(types, c.Type())
	}
	return types
}

func isBluff(army []ashlock.Card, claim mix) bool {
	played := typesOf(army)
	for i, t := range played {
		if t > ashlock.Siege {
			played[i] = ashlock.Scout
		}
	}
	return !slices.Equal(slices.Sorted(slices.Values(played)), slices.Sorted(slices.Values(claim.Types())))
}

// playRounds plays a lively game to its end.
func playRounds(rules ashlock.Rules, seed uint64) []round {
	r := dice.Seeded(seed)
	g := testkit.Must(rules.Start(r))
	var rounds []round
	for _, ok := g.Turn(); ok; _, ok = g.Turn() {
		record := round{rules: rules, held: resources(g), states: []ashlock.Game{g}}
		for range 14 {
			seat, _ := g.Turn()
			m := lively(r, g)
			record.cards[seat] = append(record.cards[seat], m.Cards().Cards()...)
			record.commit[seat] += m.Amount()
			record.folds[seat] = m == ashlock.Fold
			if m.Mix().Len() > 0 {
				record.claim[seat] = m.Mix()
			}
			g = testkit.Must(g.Apply(r, m))
			record.states = append(record.states, g)
		}
		rounds = append(rounds, record)
	}
	return rounds
}

// everyRound checks a property of each seat in each round of games under any rules.
func everyRound(t *testing.T, property func(t *rapid.T, r round, seat int)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		for _, r := range playRounds(anyRules(t), rapid.Uint64().Draw(t, "seed")) {
			property(t, r, 0)
			property(t, r, 1)
		}
	})
}

// longGame plays a card a round and folds both seats, until the stop or the end.
func longGame(seed uint64, stop func(ashlock.Game) bool) ashlock.Game {
	r := dice.Seeded(seed)
	g := testkit.Must(ashlock.Rules{}.Start(r))
	for seat, ok := g.Turn(); ok && !stop(g); seat, ok = g.Turn() {
		m := g.AppendMoves(nil)[0]
		if g.View(seat).Phase() == ashlock.StandPhase {
			m = ashlock.Fold
		}
		g = testkit.Must(g.Apply(r, m))
	}
	return g
}

func never(ashlock.Game) bool { return false }

// longTie plays equal cards in the open until only the given ones are left, dealt
// to the seats in turn. Taking them from the deck must leave pairs.
func longTie(rules ashlock.Rules, last string) ashlock.Game {
	kept := parse[cards](last)
	early := parse[cards]("reinforcements, reinforcements") // played last, when the deck is empty
	rest := testkit.Must(ashlock.Deck().Remove(kept.Concat(early).Cards()...))
	g := testkit.Must(rules.Deal(rest.Concat(early).Concat(kept)))
	plan := rest.Concat(early).Cards()
	for ; len(plan) > 0; plan = plan[2:] {
		g = honestly(play(g, "deploy "+plan[0].String()+"; add nothing; deploy "+plan[1].String()+"; add nothing"), 10)
	}
	return g
}

// costOf returns what a card of each type costs, together.
func costOf(rules ashlock.Rules, types ...ashlock.Type) int {
	example := map[ashlock.Type]ashlock.Card{}
	for c := range ashlock.Deck().All() {
		example[c.Type()] = c
	}
	v, cost := testkit.Must(rules.Deal(ashlock.Deck())).View(ashlock.NoSeat), 0
	for _, t := range types {
		cost += v.Cost(example[t])
	}
	return cost
}
