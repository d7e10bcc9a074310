package threat

import (
	"fmt"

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

// sentences returns the String of each item.
func sentences[T fmt.Stringer](list []T) []string {
	all := make([]string, len(list))
	for i, item := range list {
		all[i] = item.String()
	}
	return all
}

// sentence lists what a Talent or a Trick does, between its name and an ending.
func sentence(subject string, does []string, ending string) string {
	if len(does) == 0 {
		return subject + " has no effect on the cards" + ending + "."
	}
	return subject + " " + text.List(does, "and") + ending + "."
}
