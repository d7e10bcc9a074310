package notation_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
)

func Example() {
	e, err := notation.Parse("4d6kh3+2 # strength")
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := e.Roll(dice.Seeded(1))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result)
	fmt.Println(result.Markdown(2000))
	// Output:
	// 4d6kh3 [5 5 (1) 3] + 2 = 15 # strength
	// 4d6kh3 (5, 5, ~~1~~, 3) + 2 = **15** — strength
}

func ExampleParser() {
	p := notation.Parser{Variables: map[string]int{"str": 3}, MaxDice: 100}
	fmt.Println(p.Parse("D20 + @STR to hit"))
	_, err := p.Parse("101d6")
	fmt.Println(err)
	// Output:
	// 1d20+3[STR] # to hit <nil>
	// notation: "101d6", character 1: that is too many dice: the limit is 100
}

func ExampleParseError_Caret() {
	_, err := notation.Parse("2d6>=7")
	if slip, ok := errors.AsType[*notation.ParseError](err); ok {
		fmt.Println(slip.Caret(), slip.Reason)
	}
	// Output:
	// 2d6>=7
	//    ^ no die can count: to compare the total, write (2d6)>=7
}

func ExampleExpr_Odds() {
	d, err := notation.MustParse("2d20kh1+5").Odds(context.Background())
	fmt.Println(odds.AtLeast(d, 15), odds.Mean(d), err)
	// Output: 319/400 753/40 <nil>
}

func ExampleExpr_Max() {
	fmt.Println(notation.MustParse("3d6!kh2").Max())
	fmt.Println(notation.MustParse("3d6kh2!").Max())
	// Output:
	// 12 true
	// 0 false
}

// Dice that were rolled at the table go through dice.Try.
func ExampleExpr_Roll_realDice() {
	fmt.Println(dice.Try([]int{8, 10, 5, 3}, notation.MustParse("2d10!>7cs>7").Roll))
	// Output: 2d10!>=8cs>=8 [8!* 5 10!* 3] = 2 <nil>
}

func ExampleResult_Terms() {
	result, err := notation.MustParse("2d6kh1[fire]+1d4[cold]").Roll(dice.Seeded(2))
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, term := range result.Terms() {
		fmt.Println(term.Total, term.Label)
		for _, die := range term.Dice {
			fmt.Println(" ", die.Face, die.Fate)
		}
	}
	// Output:
	// 6 fire
	//   4 dropped
	//   6 kept
	// 1 cold
	//   1 kept
}

func ExampleParser_Queries() {
	p := notation.Parser{
		Dialect:   notation.Roll20,
		Variables: map[string]int{"dex": 3},
		Formulas:  map[string]string{"dagger": "1d4+@{dex}"},
	}
	const formula = "(@{dagger} + ?{Sneak attack|No,0|Yes,2d6}) / 2 resisted"
	queries, err := p.Queries(formula)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(queries[0].Prompt, queries[0].Options) // a bot would ask its user
	p.Answers = map[string]string{queries[0].Prompt: "yes"}
	e, err := p.Parse(formula)
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := dice.Try([]int{2, 5, 1}, e.Roll)
	fmt.Println(result, err)
	// Output:
	// Sneak attack [No Yes]
	// (1d4 [2] + 3 + 2d6 [5 1]) / 2 = 5.5 # resisted <nil>
}

func ExampleParser_ParseMessage() {
	p := notation.Parser{Dialect: notation.Roll20, Variables: map[string]int{"dex": 3}}
	m, err := p.ParseMessage("/w gm &{template:default} {{name=Dagger}} {{Attack=[[1d20+@{dex}]]}} {{Damage=[[1d4/2]]}}")
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := dice.Try([]int{12, 3}, m.Roll)
	fmt.Println(result, err)
	fmt.Println(result.Whisper())
	for _, roll := range result.Rolls() {
		fmt.Println(roll.Label, roll.Result.Float64())
	}
	// Output:
	// (To gm)
	// name: Dagger
	// Attack: 15 (1d20 [12] + 3)
	// Damage: 1.5 (1d4 [3] / 2) <nil>
	// [gm] true
	// Attack 15
	// Damage 1.5
}
