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

// seatTitles heads the person's seat, which is 0, and the other, with the names that the game's
// sentences give them.
func seatTitles(name func(seat int) string) [2]string {
	return [2]string{"You, " + name(0), capitalise(name(1))}
}
