package septimus

import (
	"encoding"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
)

// moveForms shows how each kind of move is written, for an error.
var moveForms = map[MoveKind]string{
	TravelMove: `"move 3,4"`, LeaveMove: `"leave"`, AttackMove: `"attack 7"`, EvadeMove: `"evade"`,
	DirectMove: `"direct 7 fight", or with freeze or flee`, RallyMove: `"rally 7"`,
	GambleMove: `"backstab 7 blackjack 2", "pickpocket 7 texas 1", "pilfer 7 blackjack 1" or "quicksilver 7 quick 1 offer 2"`,
	BoostMove:  `"boost"`, TokenMove: `"token"`,
	PlayMove: `"play 7C 8", "play 7S flee 8 9", "play KH aspect friends" or "play JD summons", with at most six targets`,
	AuraMove: `"aura hearts friends" or "aura clubs 2 3"`, DispelMove: `"dispel 14 7", with the summons first`,
	SlideMove: `"slide 7 3,4"`, BlackjackMove: `"hit"`, KlondikeMove: `"bet"`, EndMove: `"end"`,
	CrushMove: `"crush 7"`, SpellMove: `"spell 7"`, SecondWindMove: `"second wind"`,
	ParryMove: `"parry"`, BraceMove: `"brace"`, AgreeMove: `"agree"`, IgnoreMove: `"ignore"`,
}

// fillers are the words that a typed move may have between its parts.
var fillers = []string{"to", "at", "on", "the", "and", "for", "with", "turn"}

var punctuation = strings.NewReplacer(",", " ", ":", " ", "(", " ", ")", " ", "#", " ", "+", " pair ", "’", "'")

// splitWords folds a typed move or a name, and splits it at spaces and punctuation.
func splitWords(typed string) []string { return strings.Fields(punctuation.Replace(name.Fold(typed))) }

// nameKey returns a figure's name as a move reads it. No two figures may share one.
func nameKey(given string) string { return strings.Join(splitWords(given), " ") }

// isWord reports whether a word is anything but a number.
func isWord(word string) bool {
	_, err := strconv.Atoi(word)
	return err != nil
}

// UnmarshalText reads a move's text, in any case and spacing, and forms such as
// "move to (3, 4)". [View.ParseMove] takes the names of figures too. On an error the move is unchanged.
func (m *Move) UnmarshalText(typed []byte) error {
	move, err := parseMove(string(typed), splitWords(string(typed)))
	if err == nil {
		*m = move
	}
	return err
}

// ParseMove reads what [Move.UnmarshalText] does, with figures by name or by number:
// "attack Grukk", "play 7C Bow band". It also reads what [View.Label] writes of a
// listed move. Whether the move is legal is for [View.Check] to say.
func (v View) ParseMove(typed string) (Move, error) {
	words := splitWords(typed)
	plain, errPlain := parseMove(typed, words)
	if errPlain == nil && slices.Equal(splitWords(plain.String()), words) {
		return plain, nil // a move's own text means that move, whatever the figures are called
	}
	for _, m := range v.AppendMoves(nil) {
		if slices.Equal(splitWords(v.Label(m)), words) {
			return m, nil
		}
	}
	named, err := parseMove(typed, v.fight.roster.numberNames(words))
	if err != nil && errPlain == nil {
		return plain, nil
	}
	return named, err
}

// Find returns the figure with a name or a number, read as a move reads it. The figure may have
// left the field.
func (v View) Find(typed string) (ID, error) {
	key := nameKey(typed)
	for _, p := range v.fight.roster {
		if key == nameKey(p.name()) || key == strconv.Itoa(int(p.ID)) {
			return p.ID, nil
		}
	}
	return 0, invalid("there is no figure %s in this fight", text.Quote(typed))
}

// numberNames replaces the names of figures in a move with their numbers. It works
// back from the end, longest name first. In a play it stops at the card, so that a
// figure called King is not found in "king of clubs".
func (ro roster) numberNames(words []string) []string {
	names := make([][]string, len(ro))
	for i := range ro {
		names[i] = splitWords(ro[i].name())
	}
	words = slices.Clone(words)
	for end := len(words); end > 1; end-- {
		id, length := 0, 0
		for i, n := range names {
			if length < len(n) && len(n) < end && slices.Equal(words[end-len(n):end], n) {
				id, length = i+1, len(n)
			}
		}
		switch last := words[end-1]; {
		case id != 0:
			words = slices.Replace(words, end-length, end, strconv.Itoa(id))
			end -= length - 1
		case words[0] == PlayMove.String() && isWord(last) && !slices.Contains(fillers, last):
			return words
		}
	}
	return words
}

func parseMove(typed string, words []string) (Move, error) {
	var m Move
	whole := []byte(strings.Join(words, " "))
	switch {
	case m.Blackjack.UnmarshalText(whole) == nil:
		return Move{Kind: BlackjackMove, Blackjack: m.Blackjack}, nil
	case m.Klondike.UnmarshalText(whole) == nil:
		return Move{Kind: KlondikeMove, Klondike: m.Klondike}, nil
	}
	s := scanner{words: slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(fillers, w) })}
	switch verb := []byte(s.verb()); {
	case string(verb) == techniqueVerbs[gamble.PickGoods]:
		m.Kind, m.Wager.Technique = GambleMove, gamble.PickGoods
	case m.Wager.Technique.UnmarshalText(verb) == nil:
		m.Kind = GambleMove
	case m.Kind.UnmarshalText(verb) != nil:
		return Move{}, invalid("cannot read %s: a move starts with move, attack, parry, brace, evade, leave, direct, rally, boost, token, "+
			"second wind, crush, spell, play, aura, dispel, slide, backstab, pickpocket, pilfer, quicksilver, agree, ignore or end", text.Quote(typed))
	case m.Kind == GambleMove, m.Kind == BlackjackMove, m.Kind == KlondikeMove:
		s.failed = true // these kinds are written by their techniques and their own moves
	}
	m = s.details(m)
	if s.failed || len(s.words) > 0 {
		return Move{}, s.explain(typed, m.Kind)
	}
	return m, m.validate()
}

// A scanner reads the words of a move from the front, and notes any that does not fit.
type scanner struct {
	words   []string
	failed  bool
	unknown string // the first word that stood where a figure should
}

// explain returns the error for a move of a known kind that could not be read.
func (s *scanner) explain(typed string, kind MoveKind) error {
	const naming = "a figure goes by its number or its whole name"
	switch {
	case s.unknown != "":
		return invalid("cannot read %s: %s is no figure; %s", text.Quote(typed), text.Quote(s.unknown), naming)
	case kind == PlayMove, kind == AuraMove: // a word that is no figure is read as part of the card
		return invalid("cannot read %s: write it like %s; %s", text.Quote(typed), moveForms[kind], naming)
	}
	return invalid("cannot read %s: write it like %s", text.Quote(typed), moveForms[kind])
}

func (s *scanner) next() string {
	if len(s.words) == 0 {
		s.failed = true
		return ""
	}
	word := s.words[0]
	s.words = s.words[1:]
	return word
}

// verb reads the first word of a move, or the first two of a phrase such as "second wind".
func (s *scanner) verb() string {
	word := s.next()
	if word == "second" || word == "pick" || word == "crushing" || word == "cast" && len(s.words) > 0 && s.words[0] == "spell" {
		word += " " + s.next()
	}
	return word
}

func (s *scanner) number() int {
	n, err := strconv.Atoi(s.next())
	s.failed = s.failed || err != nil
	return n
}

func (s *scanner) id() ID {
	if !s.failed && len(s.words) > 0 && isWord(s.words[0]) {
		s.unknown = s.words[0]
	}
	return ID(s.number())
}

func (s *scanner) hex() Hex { return Hex{s.number(), s.number()} }

// read reads a number of words as one value, such as a card or an order.
func (s *scanner) read(into encoding.TextUnmarshaler, words int) {
	words = min(words, len(s.words))
	err := into.UnmarshalText([]byte(strings.Join(s.words[:words], " ")))
	s.words, s.failed = s.words[words:], s.failed || err != nil
}

// optional reads a keyword and the number after it, if that keyword is next.
func (s *scanner) optional(keyword string) int {
	if len(s.words) == 0 || s.words[0] != keyword {
		return 0
	}
	s.next()
	return s.number()
}

// details reads what follows a move's verb.
func (s *scanner) details(m Move) Move {
	switch m.Kind {
	case TravelMove:
		m.To = s.hex()
	case AttackMove, CrushMove, SpellMove, RallyMove:
		m.Target = s.id()
	case DirectMove:
		m.Target = s.id()
		s.read(&m.Order, 1)
	case GambleMove:
		m.Target = s.id()
		s.read(&m.Wager.Game, max(1, slices.IndexFunc(s.words, func(w string) bool { return !isWord(w) })))
		m.Wager.Stake, m.Wager.Pair, m.Wager.Offer = s.number(), s.optional("pair"), s.optional("offer")
	case PlayMove:
		m = s.cardTargets(m)
		m.Card = s.card()
	case AuraMove:
		m = s.cardTargets(m)
		s.read(&m.Suit, 1)
	case DispelMove:
		m.Summons, m.Target = s.id(), s.id()
		if len(s.words) > 0 {
			s.read(&m.Order, 1)
		}
	case SlideMove:
		m.Target, m.To = s.id(), s.hex()
	}
	return m
}

// card reads all the words that are left as a card and the way to play it.
func (s *scanner) card() (m invoke.Move) {
	if bare, err := deck.ParseCard(strings.Join(s.words, " ")); err == nil {
		s.words = nil
		return invoke.Move{Card: bare} // if it is a face card, validation says what it lacks
	}
	s.read(&m, len(s.words))
	return m
}

// cardTargets reads a group or some figures from the end, since a card's name may have any number of words.
func (s *scanner) cardTargets(m Move) Move {
	end := len(s.words)
	if end > 0 && m.Group.UnmarshalText([]byte(s.words[end-1])) == nil {
		s.words = s.words[:end-1]
		return m
	}
	for end > 0 && !isWord(s.words[end-1]) {
		end--
	}
	var ids []ID
	for numbers := (scanner{words: s.words[end:]}); len(numbers.words) > 0; {
		ids = append(ids, numbers.id())
	}
	s.words, s.failed = s.words[:end], s.failed || len(ids) > 1+len(m.Also) || slices.Contains(ids, 0)
	return m.withTargets(ids)
}
