package notation

import (
	"sort"
	"strings"
	"unicode"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

const zeroWidthSpace = '\u200b'

// Markdown is [Result.String] for a chat message: the total and successes are
// bold, failures italic, and what was dropped is struck out. Labels and the
// comment stay text: they cannot change the formatting or mention anyone.
//
// It is at most maxLen bytes long, so it fits however a service counts characters.
// Long lists of dice and long texts are cut short first, and then the expression.
// The total is never cut, even if it alone is longer than maxLen.
func (r Result) Markdown(maxLen int) string {
	if r.expr.tree.Root == nil {
		return ""
	}
	o := r.outcome()
	body, tail := r.explain(o, &markdown, interval.Inf)
	if len(body.text)+len(tail) > maxLen {
		tooMuch := sort.Search(min(maxLen, len(body.text)+len(tail)), func(detail int) bool {
			body, tail := r.explain(o, &markdown, detail)
			return len(body.text)+len(tail) > maxLen
		})
		body, tail = r.explain(o, &markdown, max(tooMuch-1, 0))
	}
	if len(body.text)+len(tail) <= maxLen {
		return string(body.text) + tail
	}
	total := r.total.String()
	bold := markdown.total.around(total)
	tail = ellipsis + " = " + bold
	switch n := sort.Search(len(body.breaks), func(i int) bool { return body.breaks[i]+len(tail) > maxLen }); {
	case n > 0:
		return string(body.text[:body.breaks[n-1]]) + tail
	case len(bold) <= maxLen:
		return bold
	}
	return total
}

var markdown = style{
	dice: marks{" (", ")"}, label: marks{`\[`, `\]`}, dropped: marks{"~~", "~~"},
	success: marks{"**", "**"}, failure: marks{"_", "_"}, total: marks{"**", "**"},
	extra: "★", comma: ", ", signs: strings.NewReplacer("**", "^", "*", "×", "[]", ""), comment: " — ",
	escape: escapeMarkdown,
}

func escapeMarkdown(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.Is(unicode.Bidi_Control, r) { // it could turn the total around
			continue
		}
		if strings.ContainsRune("\\`*_~|[]()<>#:&$^", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		if r == '@' || r == '<' { // a backslash does not stop a mention
			b.WriteRune(zeroWidthSpace)
		}
	}
	return b.String()
}
