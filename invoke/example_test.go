package invoke_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

func ExampleRules_Start() {
	cleric := invoke.Cleric{Name: "Mara", Tactics: 5, Ruling: invoke.Moon, Primacies: invoke.Elements{Fire: 2}}
	e, err := invoke.Rules{}.Start(dice.Seeded(1), cleric)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e)
	for _, m := range e.Moves()[:4] {
		preview, _ := e.Preview(m)
		fmt.Println(preview)
	}
	// Output:
	// Phase 1, round 1. Mara has 7 cards and 5 tactics points; the referee has 0 tokens.
	// 10H: heal 3 wounds, split at will. Cost: 3 dice against TN 10, never free.
	// QH summons: summon the nymph specialist (Water, Mutable 2, 3 wounds). Cost: 3 dice against TN 10, never free.
	// QH aspect: raise the Water score of 4 to the cost roll; regenerates 1 wound a round. Cost: 3 dice against TN 10, never free.
	// 3C: smite for 1 wound. Cost: 3 dice against TN 3, free 26/27 of the time.
}

// Smite 3 is split as 2 + 1.
func ExampleEncounter_Play() {
	e, _ := invoke.Rules{}.Deal(deck.MustParse("7C 2H 5D 9S JC QH KD"), invoke.Cleric{Tactics: 5, Ruling: invoke.Sun})
	smite := invoke.Move{Card: deck.Seven.Of(deck.Clubs)}
	targets := []invoke.Target{{Name: "ogre", Share: 2}, {Name: "worg", Share: 1}}

	e, result, err := e.Play(dice.Seeded(1), smite, targets...)
	if err != nil {
		log.Fatal(err)
	}
	wounds := map[string]int{}
	for _, event := range result.Events {
		if event.Kind == invoke.Smitten {
			wounds[event.Target] += event.Amount
		}
	}
	fmt.Println(result)
	fmt.Println(wounds)
	fmt.Println(e.Ready())
	// Output:
	// The 7♣ smites ogre for 2 wounds. The 7♣ smites worg for 1 wound. Cost: 3 dice [5 5 1], best 5, against TN 7: the referee gains a token.
	// map[ogre:2 worg:1]
	// invoke: the cleric has already played a card this round
}

// Dispelling a salamander smites for 1.
func ExampleEncounter_Dispel() {
	e, _ := invoke.Rules{}.Deal(deck.MustParse("7C 2H 5D 9S JC QH KD"), invoke.Cleric{Tactics: 5})
	e, _, _ = e.Play(dice.Seeded(1), invoke.Move{Card: deck.Jack.Of(deck.Clubs), Form: invoke.AsSummons})
	fmt.Println(e.Summonses())

	_, events, err := e.Dispel("salamander striker", 0, invoke.Target{Name: "ogre"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(events)
	// Output:
	// [salamander striker (Fire, Cardinal 2, 2 wounds)]
	// [The salamander striker vanishes. The J♣ smites ogre for 1 wound.]
}

func ExampleEncounter_Status() {
	e, _ := invoke.Rules{}.Deal(deck.MustParse("7C 2H 5D 9S JC QH KD"), invoke.Cleric{Tactics: 5})
	aura := invoke.Move{Card: deck.King.Of(deck.Diamonds), Form: invoke.AsAspect}
	e, _, _ = e.Play(dice.Seeded(1), aura, invoke.Target{Name: "Bran", Distance: 1})

	fmt.Println(e.Status("Bran", 4))
	fmt.Println(e.Status("Bran", 5))
	e, _, _ = e.EndPhase()
	fmt.Println(e.Status("Bran", 4))
	// Output:
	// +1 Dodge <nil>
	// unaffected <nil>
	// unaffected <nil>
}

func ExampleOrder() {
	for _, order := range []invoke.Order{invoke.Fight, invoke.Freeze, invoke.Flee} {
		_, conduct, _ := morale.Morale{Compelled: morale.Reaction(order)}.React(dice.Seeded(1))
		fmt.Printf("%v: %v\n", order, conduct.Act)
	}
	// Output:
	// fight: attack
	// freeze: hold
	// flee: fall back
}
