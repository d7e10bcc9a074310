package syntax

import (
	"regexp"
	"strings"
	"sync"

	"github.com/houserules/houserules/internal/text"
)

// instructions are words that tell how to roll. In a comment they would be ignored, and
// the total would be wrong. Each needs enough around it not to be an ordinary remark:
// "keep highest" and "plus 3" are instructions, and "keep watch" is not.
var instructions = sync.OnceValue(func() []instruction {
	return []instruction{
		{words(`adv|advantage|dis|disadv|disadvantage`), "2d20kh1 for advantage, or 2d20kl1 for disadvantage"},
		{words(`(keep|drop|take|pick|discard|remove|ignor)\w* (the )?(` + anEnd + `|` + aNumber + `)|^(highest|lowest)|` + anEnd + ` ` + aNumber),
			"4d6kh3 to keep the highest three, or 4d6dl1 to drop the lowest"},
		{words(`^(plus|minus|halved|doubled|half$|and \d+$)|(plus|minus|add|subtract|less|times|(multiplied|divided) by) ` + aNumber), "1d8+3, 1d8-3, 1d8*3 or 1d8/3"},
		{words(`re-?roll\w* ((the|any|all|on|a|below|under) )*(` + anEnd + `|` + aNumber + `)`), "2d6r1 to reroll ones, or 2d6ro1 to do so once"},
		{words(`explod(e|es|ing)( (on|dice|` + aNumber + `)|$)`), "3d6! to explode the top face"},
		{words(`(minimum|maximum|min|max) (of )?` + aNumber + `$`), "1d6min2 to clamp each die, or max(1d6,2) for the total"},
		{words(`^count(ing)? ` + aNumber), "6d10>=8 to count the dice that show 8 or more"},
		{words(`^twice$|^` + aNumber + ` times$`), "6#4d6 to roll six times"},
	}
})

// An instruction is a pattern of words, with the notation that does what they say.
type instruction struct {
	words *regexp.Regexp
	hint  string
}

const (
	aNumber = `(\d+('?s)?|(one|two|three|four|five|seven|eight|nine|ten)s?|six(es)?)`
	anEnd   = `(high|low|highest|lowest|higher|lower|best|worst|top|bottom)`
)

func words(pattern string) *regexp.Regexp { return regexp.MustCompile(`\b(` + pattern + `)\b`) }

// checkInstructions refuses a comment with no "#" that says how to roll, as in "4d6 drop lowest".
func (p *parser) checkInstructions() {
	comment, _, _ := strings.Cut(text.Fold(p.text[p.at:]), "#")
	comment = strings.Trim(comment, ` ()"'.,`)
	for _, instruction := range instructions() {
		if found := instruction.words.FindString(comment); found != "" {
			p.fail(ErrInvalid, p.at, `%s would only be a comment: write something like %s, or "#" before a comment`, text.Quote(found), instruction.hint)
			return
		}
	}
}
