package discord

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/houserules/houserules/examples/chatbot/chat"
)

const (
	fence = "```"
	// zeroWidth is a space that breaks up a mention, which a backslash does not.
	zeroWidth = "\u200b"
	// maxLine is the most runes in a line, so that one fits a post however it is escaped.
	maxLine = 600
)

var (
	// markup is formatting, a quote or heading, a link or an emoji's name.
	markup = regexp.MustCompile("[\\\\`*_~|\\[\\]<>#:]")
	// listMark starts an item of a list, or small print.
	listMark = regexp.MustCompile(`^(\s*\d*)([-+.])`)
	// finish breaks up mentions, and unescapes a colon before a space, which is no markup.
	finish = strings.NewReplacer("@", "@"+zeroWidth, "<", "<"+zeroWidth, `\: `, ": ")
)

// escape makes a line of text read as it is written.
func escape(line string) string {
	line = markup.ReplaceAllString(line, `\$0`)
	return finish.Replace(listMark.ReplaceAllString(line, `$1\$2`))
}

// markdown returns the contents of as many posts as the parts need.
func markdown(parts []chat.Part) []string {
	var p pages
	for _, part := range parts {
		if part.Markdown != "" {
			p.add(part.Markdown, false)
			continue
		}
		for line := range strings.SplitSeq(part.Text, "\n") {
			for piece := range slices.Chunk([]rune(line), maxLine) {
				if part.Fixed {
					p.add(strings.ReplaceAll(string(piece), "`", "'"), true) // nothing can be escaped in a code block
				} else {
					p.add(escape(string(piece)), false)
				}
			}
		}
	}
	p.turn()
	return p.full
}

// pages gathers lines into posts, and closes a code block at the end of each.
type pages struct {
	full   []string
	page   string // the one that is being filled
	inCode bool
}

func (p *pages) add(line string, code bool) {
	const fences = 2 * len(fence+"\n")
	if length(p.page+line)+fences > maxContent {
		p.turn()
	}
	if code != p.inCode {
		p.inCode = code
		p.page += fence + "\n"
	}
	p.page += line + "\n"
}

func (p *pages) turn() {
	if p.inCode {
		p.page += fence
	}
	if p.page != "" {
		*p = pages{full: append(p.full, strings.TrimSuffix(p.page, "\n"))}
	}
}

// length counts in UTF-16, which is never less than a count of characters.
func length(s string) int { return len(utf16.Encode([]rune(s))) }

// shorten ends a text that is too long with "…". Half of a surrogate pair decodes as U+FFFD.
func shorten(s string, most int) string {
	if units := utf16.Encode([]rune(s)); len(units) > most {
		return strings.TrimSuffix(string(utf16.Decode(units[:most-1])), "\uFFFD") + "…"
	}
	return s
}
