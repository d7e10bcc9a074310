package games

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules"
)

func capitalise(words string) string {
	if words == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

// count returns a number with its noun, such as "1 chip" or "3 chips".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// refusal words an error of the library as a sentence.
func refusal(err error) string { return capitalise(houserules.Reason(err)) + "." }

// seatTitle heads a seat's cards or dice, with the name that the game's sentences give it.
func seatTitle(name string, own bool) string {
	if own {
		return "You, " + name
	}
	return capitalise(name)
}
