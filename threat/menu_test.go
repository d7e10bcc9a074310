package threat_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func labels(menu threat.Menu) (all []string) {
	for _, choice := range menu {
		all = append(all, choice.String())
	}
	return all
}

func TestT37_AMenuListsPlaysCheapestFirst(t *testing.T) {
	tb := setup{hand: "9C 4C 6S 7S 2H", ann: knowing(cleave, mend, focus, trip), referee: "2H 9H KD 3S 4C"}.deal(t)
	menu := testkit.Must(tb.TaskMenu(threat.Task{By: "Ann", Suit: deck.Clubs, TN: 10}))
	testkit.Equal(t, labels(menu), []string{
		"4♣: worth 4", "9♣: worth 9", "4♣, Focus, paying 2♥: worth 5", "9♣, Focus, paying 2♥: worth 10",
		"6♠ 7♠: worth 6", "6♠ 7♠, Focus, paying 2♥: worth 7",
	})
	cheapest, ok := menu.Cheapest()
	testkit.Equal(t, []bool{ok, cheapest == menu[3]}, []bool{true, true})
	testkit.Equal(t, []int{cheapest.Cost, cheapest.Damage}, []int{2, 0})
	_, ok = menu[:3].Cheapest()
	testkit.Equal(t, ok, false)
	testkit.RoundTrip(t, menu)

	tricks := testkit.Must(tb.TrickMenu("Ann", "Bo"))
	testkit.Equal(t, labels(tricks), []string{"Trip", "Mend, paying 2♥"})
	cheapest, _ = tricks.Cheapest()
	testkit.Equal(t, cheapest, threat.Choice{Play: threat.Play{Trick: "Trip"}, Success: true})
	testkit.Equal(t, testkit.Must(tb.AttackMenu(threat.Attack{By: "Ann", Target: "Ogre", Difficulty: 2})), nil)

	tb.do(tb.Attack(tb.r, annAttacks, play("4C")))
	testkit.Equal(t, labels(testkit.Must(tb.DefenceMenu("Ogre"))), []string{
		"no cards: worth 4", "2♥: worth 2", "3♠: worth 3", "4♣: worth 4", "9♥: worth 9", "K♦: worth 2",
	})
	testkit.Refused(t, errOf(tb.DefenceMenu("Ann")), threat.ErrIllegal, "cannot defend: nobody is attacking")
	testkit.Refused(t, errOf(tb.TaskMenu(annClimbs)), threat.ErrIllegal, "must first answer")
	testkit.Refused(t, errOf(tb.AttackMenu(annAttacks)), threat.ErrIllegal, "must first answer")
	testkit.Refused(t, errOf(tb.TrickMenu("Ann", "Bo")), threat.ErrIllegal, "must first answer")
}

func TestT37_AMenuWeighsWhatIsPaidAndLeavesOutWhatCannotBe(t *testing.T) {
	tb := setup{hand: "9C 4C 8S 7H 7D", ann: knowing(focus), foe: ogreWith(threat.Trick{Name: "Roar", Cost: 2}, glare)}.deal(t)
	tb.burn(53)
	testkit.Equal(t, labels(testkit.Must(tb.TrickMenu("Ogre", "Ann"))), []string{"Glare, paying red joker"})
	testkit.Equal(t, labels(testkit.Must(tb.AttackMenu(annAttacks)))[2:],
		[]string{"4♣, Focus, paying 7♦: worth 5", "9♣, Focus, paying 4♣: worth 10"})
}

// legalPlays tries every part of a hand with every Trick, and returns what each legal play does.
func legalPlays(hand pile, tricks []threat.Trick, try func(threat.Play) (threat.Result, error)) map[string]threat.Result {
	legal := map[string]threat.Result{}
	for mask := range 1 << hand.Len() {
		var p threat.Play
		for i, c := range hand.Sort().Cards() {
			if mask>>i&1 == 1 {
				p.Cards = p.Cards.Add(c)
			}
		}
		for _, trick := range append([]threat.Trick{{}}, tricks...) {
			p.Trick = trick.Name
			if result, err := try(p); err == nil {
				legal[p.String()] = result
			}
		}
	}
	return legal
}

func TestT37_AMenuIsTheLegalPlaysAndForetellsThem(t *testing.T) {
	tricks := []threat.Trick{{Name: "Feint", Cost: 3, Bonus: 1, HinderDefences: true}, cleave}
	r := dice.Seeded(1)
	check := func(menu threat.Menu, legal map[string]threat.Result, success func(threat.Result) bool) {
		testkit.Equal(t, len(menu), len(legal))
		for i, choice := range menu {
			result, ok := legal[threat.Play{Cards: choice.Play.Cards, Trick: choice.Play.Trick}.String()]
			testkit.Equal(t, []bool{ok, choice.Success}, []bool{true, success(result)})
			testkit.Equal(t, []int{choice.Damage, choice.Cost}, []int{result.Damage, choice.Play.Cards.Len() + choice.Play.Pay.Len()})
			testkit.Equal(t, choice.Cost >= menu[max(i-1, 0)].Cost, true)
		}
	}
	for i := range 60 {
		hand := deck.WithJokers().Shuffle(r).String()
		tb := setup{hand: hand, referee: hand, ann: knowing(tricks...), foe: ogreWith(tricks...)}.deal(t)
		attack, held := []threat.Attack{annAttacks, ogreAttacks}[i%2], tb.View("Ann").Hand()
		attack.Difficulty, attack.DefenceDifficulty = i%3, i%5/3
		check(testkit.Must(tb.AttackMenu(attack)), legalPlays(held, tricks, func(p threat.Play) (threat.Result, error) {
			next, _, err := tb.Attack(r, attack, p)
			_, result, _ := next.Defend(r, attack.Target, none)
			return result, err
		}), func(result threat.Result) bool { return !result.Success })

		menu := testkit.Must(tb.AttackMenu(attack))
		if len(menu) == 0 {
			continue
		}
		tb.do(tb.Attack(r, attack, menu[r.IntN(len(menu))].Play))
		check(testkit.Must(tb.DefenceMenu(attack.Target)), legalPlays(held, tricks, func(p threat.Play) (threat.Result, error) {
			_, result, err := tb.Defend(r, attack.Target, p)
			if p != none && strings.Contains(result.String(), "short") || strings.Contains(result.String(), "Feint") &&
				strings.Contains(result.String(), "no defence") {
				return result, errors.New("wasteful")
			}
			return result, err
		}), func(result threat.Result) bool { return result.Success })
	}
}
