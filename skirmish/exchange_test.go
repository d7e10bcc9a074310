package skirmish_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

const (
	attacker = skirmish.Attacker
	defender = skirmish.Defender
	nobody   = skirmish.NoSeat
)

func winner(lead, answer skirmish.Play) int {
	e := skirmish.Exchange{Attacker: skirmish.Side{Play: lead, Bid: 1}, Defender: skirmish.Side{Play: answer}}
	return testkit.Must(e.Resolve()).Winner
}

func higher(lead, answer int) int {
	switch {
	case lead == answer:
		return nobody
	case lead > answer:
		return attacker
	}
	return defender
}

func TestS1_CardValues(t *testing.T) {
	for name, want := range map[string]int{
		"ace of cups": 1, "ten of coins": 10, "page of wands": 11, "knight of swords": 12, "queen of cups": 13,
		"king of coins": 14, "magician": 1, "star": 17, "world": 21, "fool": 0,
	} {
		testkit.Equal(t, card(name).Value(), want)
	}
	sum := 0
	for c := range deck.TarotDeck().All() {
		sum += skirmish.Play{Card: c}.Value()
	}
	testkit.Equal(t, sum, 4*(14*15/2)+21*22/2)

	g := testkit.Must(skirmish.Rules{}.Start(fixed(1), skirmish.Duel()))
	testkit.Equal(t, g.View(0).Hand(), cards("magician, high priestess, empress, emperor, hierophant"))
	testkit.Equal(t, g.View(1).Hand(), cards("lovers, chariot, strength, hermit, wheel of fortune"))
}

func TestS2_DiceAreSummed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces := rapid.SliceOfN(rapid.IntRange(1, 6), 1, 10).Draw(t, "faces")
		a, d := fighters("", "king of cups")
		a.Model, d.Model = henchman("A", 0, 0), hero("D", 0, 0)
		a.Model.Dice = len(faces)
		sum := 0
		for _, face := range faces {
			sum += face
		}
		c, _ := roll(play(melee(a, d), "bid 1"), "bid 0", faces...).Combat()
		testkit.Equal(t, c.Lead, skirmish.Play{Total: sum})
	})
}

func TestS9_TrumpsThenTheLedSuit(t *testing.T) {
	for lead := range deck.TarotDeck().All() {
		for answer := range deck.TarotDeck().All() {
			if lead == answer || lead == deck.Fool || answer == deck.Fool {
				continue
			}
			want := attacker
			if answer.Trump() > lead.Trump() || answer.Suit() == lead.Suit() && answer.Rank() > lead.Rank() {
				want = defender
			}
			if got := winner(skirmish.Play{Card: lead}, skirmish.Play{Card: answer}); got != want {
				t.Fatalf("%v against %v: seat %d wins, want %d", lead, answer, got, want)
			}
		}
	}
}

func anyPlay() *rapid.Generator[skirmish.Play] {
	return rapid.Custom(func(t *rapid.T) skirmish.Play {
		if rapid.Bool().Draw(t, "card") {
			return skirmish.Play{Card: deck.Tarot(rapid.IntRange(1, 78).Draw(t, "card"))}
		}
		return skirmish.Play{Total: rapid.IntRange(1, 18).Draw(t, "total"),
			Suit: deck.TarotSuit(rapid.IntRange(0, 4).Draw(t, "suit"))}
	})
}

func TestS10_FollowSuitElseTrumpElseAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lead := anyPlay().Filter(func(p skirmish.Play) bool { return p.Card != deck.Fool }).Draw(t, "lead")
		rest, _ := deck.TarotDeck().Remove(lead.Card)
		held, _, _ := rest.Shuffle(testkit.Rand(t)).Draw(rapid.IntRange(0, 8).Draw(t, "size"))
		suit := max(lead.Suit, lead.Card.Suit())
		duties := []func(deck.Tarot) bool{
			func(c deck.Tarot) bool { return suit != 0 && c.Suit() == suit },
			func(c deck.Tarot) bool { return lead.Card.Trump() > 0 && c.Trump() > lead.Card.Trump() },
			func(c deck.Tarot) bool { return (lead.Card != 0 || suit != 0) && c.Trump() > 0 },
		}
		want := held.Cards()
		for _, meets := range duties {
			if slices.ContainsFunc(want, meets) {
				want = slices.DeleteFunc(want, func(c deck.Tarot) bool { return !meets(c) && c != deck.Fool })
				break
			}
		}
		testkit.Equal(t, lead.Answers(held), deck.Of(want...))
	})
}

func TestS10_RefusalsNameTheDuty(t *testing.T) {
	a, d := fighters("five of cups, five of coins, justice, world", "fool, magician, hanged man, two of cups, king of wands")
	d.Model = hero("D", 0, 0)
	m := play(melee(a, d), "bid 1; bid 1")
	for _, c := range []struct{ lead, moves, wrong, reason string }{
		{"five of cups", "roll; play The Fool; play Two of Cups", "magician",
			"cannot play The Magician: you hold a card of cups, so you must answer Five of Cups with one, or roll"},
		{"five of coins", "roll; play The Fool; play The Magician; play The Hanged Man", "two of cups", "you hold a trump,"},
		{"justice", "roll; play The Fool; play The Hanged Man", "magician", "you hold a higher trump,"},
		{"world", "roll; play The Fool; play The Magician; play The Hanged Man", "king of wands", "you hold a trump,"},
		{"roll", "roll; play The Fool; play The Magician; play The Hanged Man", "star", "it is not in your hand"},
	} {
		led := play(m, c.lead)
		testkit.Equal(t, listed(led), c.moves)
		refuse(t, led, c.wrong, c.reason)
	}
}

func TestS11_DiceWithAndWithoutASuit(t *testing.T) {
	for c := range deck.TarotDeck().All() {
		for total := 1; total <= 22 && c != deck.Fool; total++ {
			played, plain, swords := skirmish.Play{Card: c}, skirmish.Play{Total: total},
				skirmish.Play{Total: total, Suit: deck.Swords}
			value := int(c.Rank())
			want := [4]int{higher(value, total), higher(total, value), attacker, attacker}
			switch {
			case c.Trump() > 0:
				want = [4]int{attacker, defender, attacker, defender}
			case c.Suit() == deck.Swords:
				want[2], want[3] = want[0], want[1]
			}
			if got := [4]int{winner(played, plain), winner(plain, played), winner(played, swords),
				winner(swords, played)}; got != want {
				t.Fatalf("%v and %d: got %v, want %v", c, total, got, want)
			}
		}
	}
	testkit.Equal(t, winner(skirmish.Play{Total: 3, Suit: deck.Cups}, skirmish.Play{Total: 18, Suit: deck.Coins}), attacker)
	testkit.Equal(t, winner(skirmish.Play{Total: 3, Suit: deck.Cups}, skirmish.Play{Total: 4}), defender)
	testkit.Equal(t, winner(skirmish.Play{Total: 3}, skirmish.Play{Total: 4, Suit: deck.Coins}), defender)
}

func TestS12_TiesAndTheFool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		other := anyPlay().Filter(func(p skirmish.Play) bool { return p.Card != deck.Fool }).Draw(t, "other")
		testkit.Equal(t, winner(other, card("fool")), nobody)
		testkit.Equal(t, winner(card("fool"), other), nobody)
		if other.Card.Trump() == 0 {
			testkit.Equal(t, winner(other, skirmish.Play{Total: other.Value()}), nobody)
		}
	})
	testkit.Equal(t, winner(card("fool"), skirmish.Play{}), nobody)
	testkit.Equal(t, card("fool").Answers(cards("star, ace of cups")).Len(), 0)

	m := roll(play(melee(fighters("fool", "")), "bid 3; bid 2"), "play fool") // no dice: no answer is made
	testkit.Equal(t, join(m.Events(), " "), "Hero plays The Fool. The trick is tied (the Fool always ties), and nobody is hurt.")
	testkit.Equal(t, m.Fighter(attacker).Damage+m.Fighter(defender).Damage, 0)
}

func TestS13_TheWinnersBidWoundsIfItsValueExceedsArmour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sides [2]skirmish.Side
		for i := range sides {
			sides[i] = skirmish.Side{
				Play: skirmish.Play{Total: rapid.IntRange(2, 8).Draw(t, "total")},
				Bid:  rapid.IntRange(1-i, 20).Draw(t, "bid"), Armour: rapid.IntRange(0, 8).Draw(t, "armour"),
			}
		}
		e := skirmish.Exchange{Attacker: sides[0], Defender: sides[1]}
		want := skirmish.Outcome{Exchange: e, Winner: higher(sides[0].Play.Total, sides[1].Play.Total)}
		if w := want.Winner; w != nobody && sides[w].Play.Total > sides[1-w].Armour {
			want.Wounds = sides[w].Bid
		}
		testkit.Equal(t, testkit.Must(e.Resolve()), want)
	})
}

// A king beats any roll of two dice; a ten beats 30 in 36, ties 3 and loses 3.
func TestExchangeOddsComeFromTheMelee(t *testing.T) {
	for lead, want := range map[string]*big.Rat{"king of cups": big.NewRat(1, 1), "ten of cups": big.NewRat(30, 36)} {
		m := play(melee(fighters(lead, "")), "bid 1; bid 1")
		d := testkit.Must(odds.Of(context.Background(), func(r odds.Rand) (int, error) {
			after, err := m.Apply(r, parse(lead))
			return after.Fighter(defender).Damage, err
		}))
		testkit.Equal(t, d.P(1).String(), want.String())
	}
}

func TestOutcomesExplainThemselves(t *testing.T) {
	side := func(p skirmish.Play, bid, armour int) skirmish.Side {
		return skirmish.Side{Play: p, Bid: bid, Armour: armour}
	}
	swords := skirmish.Play{Total: 12, Suit: deck.Swords}
	for want, e := range map[string]skirmish.Exchange{
		"The Fool meets nothing: a tie": {Attacker: side(card("fool"), 1, 0)},
		"Ten of Swords meets a roll of 12 in swords: the defender wins and deals 1 wound": {
			Attacker: side(card("ten of swords"), 3, 11), Defender: side(swords, 1, 20)},
		"Ten of Swords meets a roll of 12 in swords: the defender wins but bid nothing": {
			Attacker: side(card("ten of swords"), 3, 11), Defender: side(swords, 0, 0)},
		"The Emperor meets a roll of 12 in swords: the attacker wins but 4 does not exceed armour 4": {
			Attacker: side(card("emperor"), 1, 0), Defender: side(swords, 0, 4)},
	} {
		testkit.Equal(t, testkit.Must(e.Resolve()).String(), want)
	}
}

func TestBadExchanges(t *testing.T) {
	good := skirmish.Side{Play: skirmish.Play{Total: 60}, Bid: 20, Armour: 100}
	for want, bad := range map[string]skirmish.Side{
		"a play needs a card or the total of a roll":       {},
		"a play is a card or a roll, not both":             {Play: skirmish.Play{Card: deck.Star, Total: 3}},
		"there is no tarot card 79":                        {Play: skirmish.Play{Card: 79}},
		"there is no tarot suit 5":                         {Play: skirmish.Play{Total: 3, Suit: 5}},
		"the total of a roll must be from 1 to 60, not 61": {Play: skirmish.Play{Total: 61}},
		"the bid must be from 0 to 20, not -1":             {Play: card("star"), Bid: -1},
		"armour must be from 0 to 100, not 101":            {Play: card("star"), Armour: 101},
	} {
		for who, e := range map[string]skirmish.Exchange{
			"attacker": {Attacker: bad, Defender: good}, "defender": {Attacker: good, Defender: bad},
		} {
			o, err := e.Resolve()
			testkit.Refused(t, err, skirmish.ErrInvalid, fmt.Sprintf("skirmish: the %s: %s", who, want))
			testkit.Equal(t, o, skirmish.Outcome{Winner: nobody})
		}
	}
	star, fool := skirmish.Side{Play: card("star"), Bid: 1}, skirmish.Side{Play: card("fool"), Bid: 1}
	testkit.Refused(t, skirmish.Exchange{Attacker: star, Defender: star}.Validate(), skirmish.ErrInvalid,
		"both sides play The Star")
	overbid := skirmish.Side{Play: card("star"), Bid: 21}
	testkit.Refused(t, skirmish.Exchange{Attacker: overbid, Defender: star}.Validate(), skirmish.ErrInvalid, "not 21")
	err := skirmish.Exchange{Attacker: fool, Defender: skirmish.Side{Play: skirmish.Play{Total: -1}}}.Validate()
	testkit.Refused(t, err, skirmish.ErrInvalid, "not -1")
}
