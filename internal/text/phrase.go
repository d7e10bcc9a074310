package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxQuote keeps an error short however much was typed.
const maxQuote = 40

// Quote quotes a user's text for an error, cutting it short if it is long.
func Quote(s string) string { return strconv.Quote(Shorten(s, maxQuote)) }

// Shorten cuts s to n characters and an ellipsis, if it has more.
func Shorten(s string, n int) string {
	count := 0
	for i := range s {
		if count == n {
			return s[:i] + "…"
		}
		count++
	}
	return s
}

// MaxLabel is the most characters in a move's label, which is about what a chat button shows.
const MaxLabel = 38

// Fit cuts s to at most n characters, of which the last is then an ellipsis. However small n is,
// it keeps the first two.
func Fit(s string, n int) string {
	if utf8.RuneCountInString(s) <= n {
		return s
	}
	return Shorten(s, max(n-1, 2))
}

// Strings returns the String of each item.
func Strings[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}

// Count returns n with the noun that agrees with it: "1 die", "3 dice".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// List joins words with commas and a last conjunction: "a, b or c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Capital returns a phrase with its first letter as it is written at the start of a sentence.
func Capital(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	if title := unicode.ToTitle(first); title != first {
		return string(title) + phrase[size:]
	}
	return phrase
}

// Format is the body of the Format method of a state with secrets. It prints what a spectator
// sees for every verb, since %#v and %d would otherwise print the state's fields.
func Format(f fmt.State, verb rune, public string) {
	if verb != 'q' {
		verb = 's'
	}
	_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), public)
}
