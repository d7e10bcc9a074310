package guide_test

import (
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
)

// reply rolls one message. An error is written for the player, so it is a reply too.
func reply(r dice.Rand, parser notation.Parser, text string) (markdown string, private bool) {
	message, err := parser.ParseMessage(text)
	if err != nil {
		return err.Error(), true
	}
	result, err := message.Roll(r)
	if err != nil {
		return err.Error(), true
	}
	_, private = message.Whisper()
	return result.Markdown(2000), private // the most bytes that the chat allows
}

func Example_notation() {
	r := dice.Seeded(1) // Use dice.Unpredictable() for live play.
	parser := notation.Parser{
		Dialect:   notation.Roll20,
		Variables: map[string]int{"dex": 3}, // from the player's character sheet
	}
	for _, text := range []string{
		"/r 4d6kh3",           // four six-sided dice, keeping the highest three
		"1d20+@{dex} stealth", // a variable and a comment
		"&{template:default} {{Attack=[[1d20+?{Bonus|2}]]}} {{Damage=[[1d8/2]]}}", // a pasted button
		"/gmroll 5d10>8", // how many of five dice show 8 or more
		"/r 1d20+@{luck}",
	} {
		markdown, private := reply(r, parser, text)
		if private {
			fmt.Print("Privately: ")
		}
		fmt.Println(markdown)
	}
	// Output:
	// 4d6kh3 (5, 5, ~~1~~, 3) = **13**
	// 1d20 (5) + 3 = **8** — stealth
	// Attack: **15** (1d20 (13) + 2)
	// Damage: **1** (1d8 (2) / 2)
	// Privately: \(To gm\) 5d10>8 (3, 6, **9**, **10**, **10**) = **3**
	// Privately: notation: "/r 1d20+@{luck}", character 9: there is no variable "luck"
}
