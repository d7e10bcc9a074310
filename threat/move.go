package threat

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Move is what one seat does in a [Game]. Get one from [View.ParseMove], [View.AppendMoves] or
// [View.Move]. Moves compare with ==, and the zero Move is none.
//
// Its own text gives numbers in place of names, so that it fits a chat button: "attack #4 7C trick
// 1" attacks the fourth at the table with the first of the attacker's Tricks.
type Move struct {
	verb    verb
	targets string // a byte for each hero or foe that it names, which is their number at the table

	cards, pay deck.Deck[deck.Card]
	trick      int // its place among the actor's Tricks, from 1

	amount            int // points, a target number, or a foe's place in the file
	suit, defenceSuit deck.Suit
	difficulty        int
	kind              Kind // of the plays that are made Difficult
	tag               string
}

// maxMoveText is the most bytes in a listed move.
const maxMoveText = 40

type verb uint8

const (
	attackVerb verb = iota + 1
	defendVerb
	useVerb
	tryVerb
	passVerb
	askVerb

	// The rest are the referee's own.
	beginVerb
	fightVerb
	taskVerb
	contestVerb
	hinderVerb
	bringVerb
	dismissVerb
	hurtVerb
	healVerb
	restoreVerb
	rewardVerb
	endVerb
)

var verbs = text.Enum[verb]{
	Kind: ErrInvalid, Noun: "move",
	Words: []string{
		attackVerb: "attack", defendVerb: "defend", useVerb: "use", tryVerb: "try", passVerb: "pass", askVerb: "ask",
		beginVerb: "begin", fightVerb: "fight", taskVerb: "task", contestVerb: "contest", hinderVerb: "difficult",
		bringVerb: "bring", dismissVerb: "dismiss", hurtVerb: "hurt", healVerb: "heal", restoreVerb: "restore",
		rewardVerb: "reward", endVerb: "end",
	},
	Aliases: map[string]verb{
		"hit": attackVerb, "strike": attackVerb, "block": defendVerb, "parry": defendVerb, "dodge": defendVerb, "defence": defendVerb,
		"defense": defendVerb, "cast": useVerb, "attempt": tryVerb, "skip": passVerb, "wait": passVerb,
		"next": beginVerb, "start": beginVerb, "set": taskVerb, "hinder": hinderVerb, "make": hinderVerb,
		"damage": hurtVerb, "deed": rewardVerb,
	},
}

func (v verb) isReferees() bool { return v >= beginVerb }

func (v verb) isTest() bool { return v == taskVerb || v == contestVerb }

// action returns the words for a move that is refused, to follow "cannot".
func (v verb) action() string {
	switch v {
	case 0:
		return "move"
	case useVerb:
		return "use a Trick"
	case taskVerb, contestVerb:
		return "set a " + verbs.String(v)
	case hinderVerb:
		return "make that Difficult"
	case bringVerb:
		return "bring on a foe"
	}
	return verbs.String(v)
}

func packTargets(numbers ...int) string {
	packed := make([]byte, 0, maxHeroes+MaxFoes)
	for _, n := range numbers {
		packed = append(packed, byte(n))
	}
	return string(packed)
}

// Cards returns the cards that the move plays, without any that pay for a Trick.
func (m Move) Cards() deck.Deck[deck.Card] { return m.cards }

// Target returns the number at the table of the first hero or foe that the move names, or 0.
func (m Move) Target() int { return m.target(0) }

// target returns the number of the move's target at this place, or 0 if it has none.
func (m Move) target(i int) int {
	if i >= len(m.targets) {
		return 0
	}
	return int(m.targets[i])
}

// playBy returns the move's cards and Trick as a Play by this actor.
func (m Move) playBy(who *actor) (Play, error) {
	p := Play{Cards: m.cards, Pay: m.pay}
	if m.trick > len(who.tricks) {
		return Play{}, fault.New(ErrInvalid, "%s has %s", text.Quote(who.name), text.Count(len(who.tricks), "Trick", "Tricks"))
	}
	if m.trick > 0 {
		p.Trick = who.tricks[m.trick-1].Name
	}
	return p, nil
}

// sortedCards returns the cards in the order of a new deck, so that one play is one Move.
func sortedCards(cards deck.Deck[deck.Card]) deck.Deck[deck.Card] {
	if cards.Len() < 2 {
		return cards
	}
	return cards.Sort()
}

// String returns text such as "defend 8H 9H" or "task #2 spades 9", which UnmarshalText reads.
func (m Move) String() string {
	if m.verb == 0 {
		return "no move"
	}
	words := m.appendTargets(append(make([]string, 0, 8), verbs.String(m.verb)))
	words = appendCards(words, m.cards)
	if m.trick > 0 {
		words = append(words, "trick", strconv.Itoa(m.trick))
	}
	if m.pay.Len() > 0 {
		words = appendCards(append(words, "pay"), m.pay)
	}
	for _, suit := range [...]deck.Suit{m.suit, m.defenceSuit} {
		if suit != 0 {
			words = append(words, suit.String())
		}
	}
	if m.amount > 0 {
		words = append(words, strconv.Itoa(m.amount))
	}
	if m.kind != 0 {
		words = append(words, m.kind.String())
	}
	for range m.difficulty {
		words = append(words, "difficult")
	}
	if m.tag != "" {
		words = append(words, "tag", m.tag)
	}
	return strings.Join(words, " ")
}

// appendTargets writes each target as "#4", and a run of three or more as "#4-9".
func (m Move) appendTargets(words []string) []string {
	for i := 0; i < len(m.targets); i++ {
		word, run := "#"+strconv.Itoa(m.target(i)), 1
		for m.target(i+run) == m.target(i)+run {
			run++
		}
		if run >= 3 {
			i += run - 1
			word += "-" + strconv.Itoa(m.target(i))
		}
		words = append(words, word)
	}
	return words
}

func appendCards(words []string, cards deck.Deck[deck.Card]) []string {
	for card := range cards.All() {
		code, _ := card.MarshalText() // a move's cards are valid
		words = append(words, string(code))
	}
	return words
}

// MarshalText returns the move's String, and refuses the zero Move.
func (m Move) MarshalText() ([]byte, error) {
	if err := verbs.Check(m.verb); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a move's own text. To read names too, use [View.ParseMove].
func (m *Move) UnmarshalText(typed []byte) error {
	p, err := parse(nil, string(typed))
	if err = cmp.Or(err, p.checkComplete()); err != nil {
		return err
	}
	*m = p.move
	return nil
}
