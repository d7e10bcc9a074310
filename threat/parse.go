package threat

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// maxTyped is the most bytes of a typed move. It has room for every name at a full table.
const maxTyped = 10_000

// fillers are words that people put between the parts of a move.
var fillers = []string{"with", "using", "use", "on", "at", "and", "the", "a", "to", "for", "in", "by", "against", "vs", "+", "my"}

// idleWords are what people add to each kind of move without changing it.
var idleWords = map[verb][]string{
	attackVerb:  {"rating", "its"},
	defendVerb:  {"rating", "its", "nothing", "none", "no", "cards"},
	tryVerb:     {"rating", "its"},
	passVerb:    {"turn"},
	beginVerb:   {"next", "encounter", "fight"},
	taskVerb:    {"tn", "task", "of"},
	contestVerb: {"contest", "of", "between"},
	bringVerb:   {"an", "another"},
	hinderVerb:  {"it", "difficult"},
	hurtVerb:    {"damage", "points", "point"},
	healVerb:    {"damage", "points", "point"},
	rewardVerb:  {"all", "everyone", "party", "deed"},
	endVerb:     {"adventure"},
}

// suitMeanings are the suits by what they stand for (T2).
var suitMeanings = [...]string{Force: "force", Intellect: "intellect", Fortitude: "fortitude", Finesse: "finesse"}

// ParseMove reads a move as a person would type it, such as "attack ogre 7C", "defend 8H 9H" or
// "use Mend on Brand", and also any Move's own text. Case and the order of the parts do not matter,
// and a part of a name will do if it fits only one. [View.Check] says whether the move is allowed.
// The [guide] lists every move.
//
// [guide]: https://github.com/houserules/houserules/blob/main/docs/guide/threat.md#moves
func (v View) ParseMove(typed string) (Move, error) {
	p, err := parse(&v, typed)
	if err != nil {
		return Move{}, err
	}
	p.complete()
	if err := p.checkComplete(); err != nil {
		return Move{}, err
	}
	return p.move, nil
}

// A parser reads the words of one move.
type parser struct {
	view   *View // nil to read only a move's own text
	words  []string
	move   Move
	paying bool // further cards pay for the Trick
}

func parse(v *View, typed string) (parser, error) {
	if len(typed) > maxTyped {
		return parser{}, fault.New(ErrInvalid, "that is too long to be a move")
	}
	p := parser{view: v, words: wordsOf(typed)}
	err := p.readVerb()
	for err == nil && len(p.words) > 0 {
		err = p.readPart()
	}
	p.move.cards, p.move.pay = sortedCards(p.move.cards), sortedCards(p.move.pay)
	if p.move.verb == contestVerb {
		p.move.defenceSuit = cmp.Or(p.move.defenceSuit, p.move.suit)
	}
	return p, err
}

func (p *parser) skip(n int) { p.words = p.words[n:] }

// readVerb reads the first word. Cards alone, or after "play", are whatever play is asked for, and
// a Trick's name alone uses it.
func (p *parser) readVerb() error {
	if len(p.words) > 1 && p.words[0] == "i" {
		p.skip(1)
	}
	if len(p.words) == 0 {
		return fault.New(ErrInvalid, "the move is empty")
	}
	word := p.words[0]
	known, ok := verbs.Find(word)
	forbidden := ok && known.isReferees() && p.view != nil && p.view.seat != RefereeSeat
	switch _, cardWords := p.peekCard(); {
	case known == endVerb && slices.Contains(p.words, "turn"):
		p.move.verb = passVerb
		p.skip(1)
	case (!ok || forbidden) && cardWords == 0 && p.startsWithTrick():
		p.move.verb = useVerb
	case forbidden:
		return refusal(known.action(), errRefereeOnly)
	case ok:
		p.move.verb = known
		p.skip(1)
		if word == "set" && slices.Contains(p.words, "contest") {
			p.move.verb = contestVerb
		}
		if known == askVerb {
			p.words = nil // the rest is for the referee to read, and not for the rules
		}
	case p.view != nil && (word == "play" || cardWords > 0):
		p.move.verb = p.view.game.playVerb()
		if word == "play" {
			p.skip(1)
		}
	default:
		choices := verbs.Words[attackVerb:beginVerb]
		if p.view == nil || p.view.seat == RefereeSeat {
			choices = verbs.Words[attackVerb:]
		}
		return fault.New(ErrInvalid, "unknown move %s: start with %s", text.Quote(word), text.List(choices, "or"))
	}
	return nil
}

// playVerb returns the verb of the play that is asked for now.
func (g *Game) playVerb() verb {
	switch g.phase() {
	case defending:
		return defendVerb
	case attempting, contesting:
		return tryVerb
	}
	return attackVerb
}

// readPart reads the next part of the move. A whole name comes before any other meaning of a word
// while the move still lacks a name, and a part of a name comes last.
func (p *parser) readPart() error {
	word := p.words[0]
	if word[0] == '#' && p.wantsTarget() {
		return p.readNumbers()
	}
	lacksName := p.move.targets == "" && p.wantsTarget()
	if lacksName && p.readWholeName() || p.readKeyword() || !lacksName && p.readWholeName() {
		return nil
	}
	if slices.Contains(fillers, word) || slices.Contains(idleWords[p.move.verb], word) {
		p.skip(1)
		return nil
	}
	return p.readPartOfName()
}

// wantsTarget reports whether the move can name one more hero or foe.
func (p *parser) wantsTarget() bool {
	most := 0
	switch p.move.verb {
	case attackVerb, useVerb, rewardVerb:
		most = maxHeroes + MaxFoes
	case contestVerb:
		most = 2
	case taskVerb, hinderVerb, dismissVerb, hurtVerb, healVerb, restoreVerb:
		most = 1
	}
	return len(p.move.targets) < most
}

// readNumbers reads "#4" or "#4-9".
func (p *parser) readNumbers() error {
	from, to, isRun := strings.Cut(p.words[0][1:], "-")
	first, last := smallNumber(from), smallNumber(either(isRun, to, from))
	if first == 0 || last < first || last > maxHeroes+MaxFoes {
		return fault.New(ErrInvalid, "there is no %s at the table", text.Quote(p.words[0]))
	}
	for n := first; n <= last; n++ {
		if !p.wantsTarget() {
			return p.errUsage("that names too many")
		}
		p.move.targets += packTargets(n)
	}
	p.skip(1)
	return nil
}

// smallNumber returns the number that a word is, or 0 unless it is from 1 to a million.
func smallNumber(word string) int {
	if word == "" || word[0] < '0' || word[0] > '9' {
		return 0
	}
	if n, err := strconv.Atoi(word); err == nil && n <= maxDamage {
		return n
	}
	return 0
}

// readKeyword reads a part that is not a name, and reports whether there was one.
func (p *parser) readKeyword() bool {
	if p.move.verb.isReferees() {
		return p.readRefereesKeyword()
	}
	m := &p.move
	card, length := p.peekCard()
	switch word := p.words[0]; {
	case m.verb == passVerb:
		return false
	case length > 0 && p.paying:
		m.pay = m.pay.Add(card)
	case length > 0:
		m.cards = m.cards.Add(card)
	case word == "pay" || word == "paying" || word == "discard" || word == "discarding":
		p.paying, length = true, 1
	case word == "trick" && m.trick == 0 && len(p.words) > 1 && smallNumber(p.words[1]) > 0:
		m.trick, length = smallNumber(p.words[1]), 2
	}
	p.skip(length)
	return length > 0
}

// peekCard returns the card that the next words name, and how many words that takes, or 0.
func (p *parser) peekCard() (card deck.Card, length int) {
	length = 1
	switch {
	case len(p.words) > 1 && p.words[0] != "a" && len(p.words[1]) > 1 && suitNamed(p.words[1]) != 0:
		if card, err := deck.ParseCard(p.words[0] + " of " + p.words[1]); err == nil {
			return card, 2
		}
	case len(p.words) > 2 && p.words[1] == "of":
		length = 3
	case len(p.words) > 1 && (p.words[0] == "red" || p.words[0] == "black"):
		length = 2
	case p.words[0] == "joker" && p.view != nil:
		if p.view.Hand().Contains(deck.BlackJoker) && !p.move.cards.Concat(p.move.pay).Contains(deck.BlackJoker) {
			return deck.BlackJoker, 1
		}
		return deck.RedJoker, 1
	case len(p.words[0]) > len("10♣"):
		return 0, 0
	}
	card, err := deck.ParseCard(strings.Join(p.words[:length], " "))
	if err != nil {
		return 0, 0
	}
	return card, length
}

func (p *parser) readRefereesKeyword() bool {
	m, word := &p.move, p.words[0]
	isTest := m.verb.isTest()
	kind, _ := kinds.Find(word)
	switch suit := suitNamed(word); {
	case smallNumber(word) > 0 && m.amount == 0 && (p.endsInNumber() || m.verb == bringVerb):
		m.amount = smallNumber(word)
	case isTest && suit != 0 && m.suit == 0:
		m.suit = suit
	case m.verb == contestVerb && suit != 0 && m.defenceSuit == 0:
		m.defenceSuit = suit
	case isTest && word == "difficult" && m.difficulty < maxDifficulty:
		m.difficulty++
	case m.verb == beginVerb && p.namesNextEncounter(word):
	case isTest && word == "tag" && len(p.words) > 1:
		m.tag, p.words = strings.Join(p.words[1:], " "), p.words[:1]
	case m.verb == hinderVerb && m.kind == 0 && (kind == Attacks || kind == Defences):
		m.kind = kind
	default:
		return false
	}
	p.skip(1)
	return true
}

// namesNextEncounter reports whether a word is the next encounter's number, or part of its name.
func (p *parser) namesNextEncounter(word string) bool {
	if p.view == nil || p.view.game.begun == len(p.view.game.plan.encounters) {
		return false
	}
	g := &p.view.game
	return smallNumber(word) == g.begun+1 || slices.Contains(wordsOf(g.plan.encounters[g.begun].Name), word)
}

// endsInNumber reports whether the move needs a number besides a name.
func (p *parser) endsInNumber() bool {
	return p.move.verb == taskVerb || p.move.verb == hurtVerb || p.move.verb == healVerb
}

func suitNamed(word string) (suit deck.Suit) {
	if i := slices.Index(suitMeanings[:], word); i > 0 {
		return deck.Suit(i)
	}
	_ = suit.UnmarshalText([]byte(word)) // any other word is no suit
	return suit
}
