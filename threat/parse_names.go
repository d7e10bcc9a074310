package threat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// joiningHyphen matches a hyphen between two words, and not one in "#4-9" or "-3".
var joiningHyphen = regexp.MustCompile(`([\pL'])-`)

// wordsOf returns the folded words of a move or a name, without the punctuation round them.
func wordsOf(s string) []string {
	s = joiningHyphen.ReplaceAllString(strings.ReplaceAll(name.Fold(s), "’", "'"), "$1 ")
	words := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(" ,;:、", r) })
	for i, word := range words {
		words[i] = strings.Trim(word, `."'!“”‘`)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// plainLetters spells the Latin letters that Unicode does not split into a letter and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "æ", "ae", "œ", "oe", "ß", "ss")

// unaccented returns a word without the accents of Latin, Greek and Cyrillic letters.
func unaccented(word string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' { // the block of combining accents
			return -1
		}
		return r
	}, plainLetters.Replace(norm.NFD.String(word))))
}

// A candidate is something that a move can name.
type candidate struct {
	name  string
	words []string
	whole bool // only the whole name will do, since a slip would be costly or of no use

	// One of these is set.
	target, trick, fileFoe int
}

// wholeName returns the candidate with the longest name that the words start with, and its length.
// The name's spaces may be left out, as in "wolf2".
func wholeName(candidates []candidate, words []string) (best candidate, length int) {
	var joined candidate
	for _, c := range candidates {
		if n := len(c.words); n > length && n <= len(words) && slices.Equal(c.words, words[:n]) {
			best, length = c, n
		} else if length == 0 && len(words) > 0 && words[0] == strings.Join(c.words, "") {
			joined = c
		}
	}
	if length == 0 && joined.name != "" {
		return joined, 1
	}
	return best, length
}

// partOfName returns the candidates that fit the most of the words, and how many that is. A word
// fits the start of any word of a name, with or without accents and a final "'s".
func partOfName(candidates []candidate, words []string) (best []candidate, length int) {
	for _, c := range candidates {
		n := 0
		for _, word := range c.words {
			if !c.whole && n < len(words) && strings.HasPrefix(unaccented(word), unaccented(strings.TrimSuffix(words[n], "'s"))) {
				n++
			}
		}
		if n > length {
			best, length = nil, n
		}
		if n == length && n > 0 {
			best = append(best, c)
		}
	}
	return best, length
}

func namesOf(candidates []candidate) (names []string) {
	const most = 12
	for _, c := range candidates {
		if !c.whole && len(names) < most {
			names = append(names, c.name)
		}
	}
	return names
}

// candidates returns what the move could still name.
func (p *parser) candidates() (all []candidate) {
	if p.view == nil {
		return nil
	}
	g, m := &p.view.game, p.move
	if m.verb == bringVerb && m.amount == 0 {
		for i, f := range g.plan.foes {
			all = append(all, candidate{name: f.Name, fileFoe: i + 1})
		}
	}
	for number := 1; p.wantsTarget() && number <= g.table.headcount(); number++ {
		isFriend := (number > len(g.table.heroes)) == (p.view.seat == RefereeSeat)
		whole := g.table.condition(number) == Dead || isFriend && m.verb == attackVerb
		all = append(all, candidate{name: g.table.nameOf(number), whole: whole, target: number})
	}
	if who, ok := p.view.own(); ok && m.verb == useVerb {
		for _, self := range []string{"me", "myself", "self"} {
			all = append(all, candidate{name: self, whole: true, target: who.number})
		}
	}
	if m.verb < passVerb && m.trick == 0 {
		for i, trick := range p.view.tricks() {
			all = append(all, candidate{name: trick.Name, trick: i + 1})
		}
	}
	for i := range all {
		all[i].words = wordsOf(all[i].name)
	}
	return all
}

// nameWords returns the words that a name could take. It leaves a number that the move needs, so
// "hurt wolf 2" hurts Wolf and "hurt wolf 2 2" hurts Wolf 2, and it leaves the 2 of "2 of clubs".
func (p *parser) nameWords() []string {
	end := len(p.words)
	for i := len(p.words) - 1; i > 0; i-- {
		isNeeded := end == len(p.words) && p.endsInNumber() && p.move.amount == 0 && smallNumber(p.words[i]) > 0
		isRank := i+2 < len(p.words) && p.words[i+1] == "of" && suitNamed(p.words[i+2]) != 0 && smallNumber(p.words[i]) > 0
		if isNeeded || isRank {
			end = i
		}
	}
	return p.words[:end]
}

func (p *parser) readWholeName() bool {
	c, length := wholeName(p.candidates(), p.nameWords())
	p.take(c, length)
	return length > 0
}

func (p *parser) readPartOfName() error {
	candidates := p.candidates()
	words := p.nameWords()
	if i := slices.IndexFunc(words[1:], p.isCardOrSuit); i >= 0 {
		words = words[:1+i] // or "skörn th" would take the ten of hearts for "the"
	}
	fits, length := partOfName(candidates, words)
	word := text.Quote(p.words[0])
	switch {
	case len(fits) == 1:
		p.take(fits[0], length)
		return nil
	case len(fits) > 1:
		return fault.New(ErrInvalid, "%s could be %s", word, text.List(namesOf(fits), "or"))
	case p.endsInNumber() && strings.Trim(p.words[0], "-0123456789") == "":
		return p.errUsage(fmt.Sprint("it takes one number, from 1 to ", either(p.move.verb == taskVerb, maxTN, maxDamage)))
	case p.lacksFoe():
		return fault.New(ErrInvalid, "cannot find %s: no foe is at the table", word)
	case len(namesOf(candidates)) == 0:
		return p.errUsage("cannot read " + word)
	}
	return p.errUsage(fmt.Sprintf("cannot read %s (the names are %s)", word, text.List(namesOf(candidates), "and")))
}

// lacksFoe reports whether the move has yet to name the foe that it needs, and there is none.
func (p *parser) lacksFoe() bool {
	if p.view == nil || len(p.view.game.table.foes) > 0 || p.move.targets != "" {
		return false
	}
	return p.move.verb == attackVerb || p.move.verb == dismissVerb
}

// isCardOrSuit reports whether a word is a card, or a suit that the move still lacks.
func (p *parser) isCardOrSuit(word string) bool {
	_, err := deck.ParseCard(word)
	return err == nil || p.move.verb.isTest() && p.move.suit == 0 && len(word) > 1 && suitNamed(word) != 0
}

// startsWithTrick reports whether the words start with the whole name of one of the seat's Tricks.
func (p *parser) startsWithTrick() bool {
	_, length := wholeName(p.candidates(), p.words) // a move with no verb can name nothing else
	return length > 0
}

// take puts the candidate in the move, and passes over the words that named it.
func (p *parser) take(c candidate, length int) {
	switch {
	case c.target > 0:
		p.move.targets += packTargets(c.target)
	case c.trick > 0:
		p.move.trick = c.trick
	case c.fileFoe > 0:
		p.move.amount = c.fileFoe
	}
	p.skip(length)
}

// findSeat returns the seat of a hero or the referee, from a name or a part of one.
func (a *Adventure) findSeat(given string) (int, error) {
	var all []candidate
	for i := range a.heroes {
		all = append(all, candidate{name: a.heroes[i].Name, words: wordsOf(a.heroes[i].Name), target: i + 1})
	}
	if i := indexNamed(all, given, func(c candidate) string { return c.name }); i >= 0 {
		return i + 1, nil
	}
	all = append(all, candidate{name: "the referee", words: []string{"the", "referee"}, target: RefereeSeat})
	words := wordsOf(given)
	if fits, length := partOfName(all, words); len(fits) == 1 && length == len(words) {
		return fits[0].target, nil
	}
	names := append(namesOf(all[:len(a.heroes)]), "the referee")
	return NoSeat, fault.New(ErrInvalid, "%s is not the name of one seat: use %s", text.Quote(given), text.List(names, "or"))
}
