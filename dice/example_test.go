package dice_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
)

func ExamplePool_Roll() {
	roll, err := dice.Pool(3).Roll(dice.Seeded(1))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(roll, roll.Passes(5))
	// Output: 3 dice [5 5 1], best 5 true
}

func ExamplePool_Chance() {
	tn, _ := dice.UsualTN(0, 2) // a commoner against a hill giant
	chance, _ := dice.Pool(3).Chance(tn)
	fmt.Println(tn, chance)
	// Output: 7 2/27
}

func ExampleDie_Roll() {
	fmt.Println(dice.D20.Roll(dice.Seeded(1)))
	// Output: 14 <nil>
}

func ExampleTry() {
	faces := []int{6, 2}
	_, err := dice.Try(faces, dice.Pool(3).Roll)
	if need, ok := errors.AsType[*dice.FaceError](err); ok && need.Missing {
		fmt.Println("please roll a", need.Die)
		faces = append(faces, 6) // what the player answers
	}
	fmt.Println(dice.Try(faces, dice.Pool(3).Roll))
	// Output:
	// please roll a d6
	// 3 dice [6 2 6], best 6, plus 1 for the extra six <nil>
}

func ExampleRecorder() {
	shuffle := func(r dice.Rand) (deck.Deck[deck.Card], error) { return deck.Standard().Shuffle(r), nil }

	recorder := dice.NewRecorder(dice.Unpredictable())
	live, _ := shuffle(recorder)
	replayed, _ := dice.Try(recorder.Faces(), shuffle)
	fmt.Println(replayed == live)
	// Output: true
}

func ExampleGenerator_MarshalText() {
	r := dice.Seeded(1)
	saved, _ := json.Marshal(r)

	var loaded dice.Generator
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.IntN(1000) == r.IntN(1000))
	// Output: true
}
