package notation

import (
	"regexp"
	"sort"
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/text"
)

// A MessageResult is how a [Message] was rolled. It is immutable. The zero MessageResult has no
// rolls and prints as "".
type MessageResult struct {
	message Message
	results []Result
	reused  map[*syntax.Reuse]fraction.Fraction // the total that each $[[0]] shows
}

// A LabeledResult is one roll of a message.
type LabeledResult struct {
	// Label is the key of the template's field, Foundry's {label}, or else the roll's comment.
	Label  string `json:"label,omitzero"`
	Result Result `json:"result"`
}

// Rolls returns the result of each of [Message.Exprs].
func (r MessageResult) Rolls() []LabeledResult {
	var rolls []LabeledResult
	for i, result := range r.results {
		rolls = append(rolls, LabeledResult{r.message.parsed.Rolls[i].Label, result})
	}
	return rolls
}

// Whisper is the [Message.Whisper] of the message that was rolled.
func (r MessageResult) Whisper() (to []string, ok bool) { return r.message.Whisper() }

// String returns the message as plain text, with a line for each field of a template. An inline
// roll shows its total and then its dice, and any other is its [Result.String]:
//
//	swings: 17 (1d20 [12] + 5) for 3 (1d8 [3])
func (r MessageResult) String() string {
	return strings.Join(r.pieces(r.outcomes(), &plainText, interval.Inf, interval.Inf), "")
}

// Markdown is [MessageResult.String] for a chat message, written as [Result.Markdown] is. The
// message's own words stay text: they cannot change the formatting or mention anyone.
//
// It is at most maxLen bytes long. Long lists of dice are cut short first, then all the dice
// go, then the words are shortened, and last the end of the message gives way to an ellipsis.
func (r MessageResult) Markdown(maxLen int) string {
	if parsed := r.message.parsed; len(parsed.Lines) == 1 && len(parsed.Lines[0]) == 1 && len(r.results) == 1 && !parsed.Rolls[0].Inline {
		return r.results[0].Markdown(maxLen)
	}
	outcomes := r.outcomes()
	write := func(detail, room int) string { return strings.Join(r.pieces(outcomes, &markdown, detail, room), "") }
	whole := write(interval.Inf, interval.Inf)
	if len(whole) <= maxLen {
		return whole
	}
	// most returns the greatest n for which the text fits, or -1.
	most := func(with func(n int) string) int {
		if len(with(0)) > maxLen {
			return -1
		}
		return sort.Search(min(maxLen, len(whole)), func(n int) bool { return len(with(n+1)) > maxLen })
	}
	if detail := most(func(n int) string { return write(n, interval.Inf) }); detail > 0 {
		return write(detail, interval.Inf)
	}
	const leastRoom = 8
	if room := most(func(n int) string { return write(totalsOnly, leastRoom+n) }); room >= 0 {
		return write(totalsOnly, leastRoom+room)
	}
	var b strings.Builder
	for _, piece := range r.pieces(outcomes, &markdown, totalsOnly, leastRoom) {
		if b.Len()+len(piece)+len(ellipsis) > maxLen {
			break
		}
		b.WriteString(piece)
	}
	if maxLen < len(ellipsis) {
		return ""
	}
	return b.String() + ellipsis
}

func (r MessageResult) outcomes() (outcomes []*roller.Outcome) {
	for _, result := range r.results {
		outcomes = append(outcomes, result.outcome())
	}
	return outcomes
}

// reusedTotals returns the total of each reuse whose roll is known.
func (r MessageResult) reusedTotals() map[*syntax.Reuse]fraction.Fraction {
	reuses := r.message.parsed.Reuses
	if reuses == nil {
		return nil
	}
	rolled := map[syntax.Node]fraction.Fraction{}
	for queue := r.outcomes(); len(queue) > 0; queue = append(queue[1:], queue[0].Parts...) {
		rolled[queue[0].Node] = queue[0].Total
	}
	totals := map[*syntax.Reuse]fraction.Fraction{}
	for _, reuse := range reuses {
		if total, ok := reuse.Total(rolled); ok {
			totals[reuse] = total
		}
	}
	return totals
}

// totalsOnly is the detail at which a roll shows no dice.
const totalsOnly = -1

// pieces writes the message with at most detail dice for a term, and at most room characters
// for the words between two rolls.
func (r MessageResult) pieces(outcomes []*roller.Outcome, s *style, detail, room int) []string {
	return r.message.pieces(func(part syntax.Part, startsLine bool) string {
		if total, ok := r.reused[part.Reuse]; ok {
			return s.total.around(total.String())
		}
		words := text.Shorten(part.Text, room)
		if s == &markdown {
			return markdownWords(words, startsLine)
		}
		return words
	}, func(i int) string {
		result := r.results[i]
		total := s.total.around(result.total.String())
		if detail == totalsOnly {
			return total
		}
		body, tail := result.explain(outcomes[i], s, detail)
		if !r.message.parsed.Rolls[i].Inline {
			return string(body.text) + tail
		}
		if how := string(body.text) + body.commentOf(result); how != result.total.String() {
			return total + " (" + how + ")"
		}
		return total
	})
}

// listMark matches the start of a line that Markdown would take for a list, a rule or a heading.
var listMark = regexp.MustCompile(`^(\d*)([-+=.])`)

// markdownWords escapes the words of a message. A colon before a space starts no link or emoji.
func markdownWords(words string, startsLine bool) string {
	words = strings.ReplaceAll(escapeMarkdown(words), `\: `, ": ")
	if startsLine {
		return listMark.ReplaceAllString(words, `$1\$2`)
	}
	return words
}
