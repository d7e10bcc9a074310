package threat

import (
	"github.com/houserules/houserules/internal/text"
)

func countCards(n int) string { return text.Count(n, "card", "cards") }

// either returns yes if the condition holds, and otherwise no.
func either[T string | int](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// sentence lists what a Talent or a Trick does, between its name and an ending.
func sentence(subject string, does []string, ending string) string {
	if len(does) == 0 {
		return subject + " has no effect on the cards" + ending + "."
	}
	return subject + " " + text.List(does, "and") + ending + "."
}
