package septimus

import (
	"encoding"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// A MoveKind says what a [Move] does, and so which of its fields are set.
type MoveKind uint8

// The kinds of move, each with an example of its text.
const (
	TravelMove     MoveKind = iota + 1 // "move 3,4": go To a hex
	LeaveMove                          // "leave": go off the edge of the field
	AttackMove                         // "attack 7": attack Target
	EvadeMove                          // "evade": try to move without giving opportunity attacks
	DirectMove                         // "direct 7 fight": give Target, a shaken follower, an Order
	RallyMove                          // "rally 7": rally Target
	GambleMove                         // "backstab 7 blackjack 2": make a Wager against Target
	BoostMove                          // "boost": spend a tactics point on a die for the next roll
	TokenMove                          // "token": take one of the side's tokens as a tactics point
	PlayMove                           // "play 7C 8 8 9": play Card at Target and Also, or at a Group
	AuraMove                           // "aura hearts friends": choose those afresh for the king of a Suit
	DispelMove                         // "dispel 14 7": give up Summons for its effect on Target, with any Order
	SlideMove                          // "slide 7 3,4": slide Target To a hex, after a spade or by the king's aura
	BlackjackMove                      // "hit": a move in a round of Blackjack
	KlondikeMove                       // "raise": a move in a round of Klondike
	CrushMove                          // "crush 7": spend a tactics point on a warrior's crushing blow at Target
	SpellMove                          // "spell 7": spend a tactics point on a wizard's spell at Target
	SecondWindMove                     // "second wind": spend a tactics point to heal
	ParryMove                          // "parry": be harder to hit until the next turn
	BraceMove                          // "brace": stand ready for a charge until the next turn
	AgreeMove                          // "agree": follow the results of a player character's morale checks
	IgnoreMove                         // "ignore": be free to ignore them
	EndMove                            // "end": end the figure's turn
)

var moveKinds = text.Enum[MoveKind]{
	Kind: ErrInvalid, Noun: "kind of move",
	Words: []string{
		TravelMove: "move", "leave", "attack", "evade", "direct", "rally", "gamble", "boost", "token",
		"play", "aura", "dispel", "slide", "blackjack", "klondike",
		"crush", "spell", "second wind", "parry", "brace", "agree", "ignore", "end",
	},
	Aliases: map[string]MoveKind{
		"go": TravelMove, "shoot": AttackMove, "fire": AttackMove, "charge": AttackMove, "follow": AgreeMove, "done": EndMove,
		"cast": SpellMove, "castspell": SpellMove, "crushingblow": CrushMove,
	},
}

// String returns the kind's word, such as "attack".
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText returns the kind's word.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads a kind's word.
func (k *MoveKind) UnmarshalText(word []byte) error { return moveKinds.Unmarshal(k, word) }

// isAction reports whether such a move is always the one action of a turn (F6).
func (k MoveKind) isAction() bool {
	return slices.Contains([]MoveKind{
		AttackMove, EvadeMove, DirectMove, RallyMove, GambleMove, CrushMove, SpellMove, SecondWindMove, ParryMove, BraceMove,
	}, k)
}

// A Move is one step of a turn, made for the figure that [View.Actor] names. Set only
// the fields that its Kind uses. Its text is at most 40 bytes, and reads back.
type Move struct {
	Kind   MoveKind
	Target ID  // the figure that the move is aimed at
	To     Hex // where a figure goes or is slid

	// Card is the card that a cleric plays, and how.
	Card invoke.Move
	// Also lists a card's further targets, with any zeros last. A lone target gets the whole
	// effect. Otherwise each entry is a share of 1, so 8, 8, 9 splits 3 as 2 and 1.
	Also [5]ID
	// Group takes the place of Target and Also for a card that covers an area around the
	// cleric: a jack's nova (I21) or a king's aura (I23).
	Group Group

	Suit    deck.Suit       // of the king whose aura is given new targets
	Summons ID              // the summoned figure to dispel
	Order   morale.Reaction // what Target is told to do, by a leader or by a dispelled summons of spades

	Wager     Wager                // starts a gamble
	Blackjack gamble.BlackjackMove // plays on in a gamble at blackjack
	Klondike  gamble.KlondikeMove  // plays on in a gamble at Klondike
}

// targets returns Target and Also, as far as they are set.
func (m Move) targets() []ID {
	ids := append([]ID{m.Target}, m.Also[:]...)
	if end := slices.Index(ids, 0); end >= 0 {
		return ids[:end]
	}
	return ids
}

// withTargets returns the move aimed at up to six figures.
func (m Move) withTargets(ids []ID) Move {
	if len(ids) > 0 {
		m.Target = ids[0]
		copy(m.Also[:], ids[1:])
	}
	return m
}

// used returns the move with only the fields that its kind uses.
func (m Move) used() Move {
	u := Move{Kind: m.Kind}
	switch m.Kind {
	case TravelMove:
		u.To = m.To
	case AttackMove, CrushMove, SpellMove, RallyMove:
		u.Target = m.Target
	case DirectMove:
		u.Target, u.Order = m.Target, m.Order
	case GambleMove:
		u.Target, u.Wager = m.Target, m.Wager
	case PlayMove:
		u.Card = m.Card
	case AuraMove:
		u.Suit = m.Suit
	case DispelMove:
		u.Summons, u.Target, u.Order = m.Summons, m.Target, m.Order
	case SlideMove:
		u.Target, u.To = m.Target, m.To
	case BlackjackMove:
		u.Blackjack = m.Blackjack
	case KlondikeMove:
		u.Klondike = m.Klondike
	}
	if m.Kind == PlayMove || m.Kind == AuraMove {
		u.Group = m.Group
		if m.Group == 0 {
			u = u.withTargets(m.targets())
		}
	}
	return u
}

// validate returns an error unless some fight could take the move.
func (m Move) validate() error {
	l := sheet.Limits{Kind: ErrInvalid, Err: moveKinds.Check(m.Kind)}
	if m != m.used() {
		l.Add(invalid("it sets a field that a move of the kind %q does not use", m.Kind))
	}
	l.Range("a hex's column", m.To.X, 0, maxLength-1)
	l.Range("a hex's row", m.To.Y, 0, maxLength-1)
	l.Add(groups.Check(m.Group))
	ids := m.targets()
	needsText := func(word encoding.TextMarshaler) {
		_, err := word.MarshalText()
		l.Add(about(ErrInvalid, "bad move", err))
	}
	switch m.Kind {
	case AttackMove, CrushMove, SpellMove, RallyMove, SlideMove:
		ids = []ID{m.Target}
	case DirectMove:
		ids = []ID{m.Target}
		if m.Order == 0 {
			l.Add(invalid("directing needs an order to fight, freeze or flee"))
		}
		needsText(m.Order)
	case DispelMove:
		ids = []ID{m.Target, m.Summons}
		needsText(m.Order)
	case GambleMove:
		ids = []ID{m.Target}
		l.Add(m.Wager.validate())
	case PlayMove:
		needsText(m.Card)
	case AuraMove:
		needsText(m.Suit)
	case BlackjackMove:
		needsText(m.Blackjack)
	case KlondikeMove:
		needsText(m.Klondike)
	}
	for _, id := range ids {
		l.Range("a figure's number", int(id), 1, maxFigures)
	}
	return l.Err
}

// String returns the move's text, as [MoveKind] shows it.
func (m Move) String() string {
	words := []any{m.Kind}
	switch m.Kind {
	case GambleMove:
		words = []any{techniqueVerbs[m.Wager.Technique]}
	case PlayMove:
		words = append(words, m.Card)
	case AuraMove:
		words = append(words, m.Suit)
	case DispelMove:
		words = append(words, m.Summons)
	case BlackjackMove:
		return m.Blackjack.String()
	case KlondikeMove:
		return m.Klondike.String()
	}
	for _, id := range m.targets() {
		words = append(words, id)
	}
	switch {
	case m.Kind == TravelMove, m.Kind == SlideMove:
		words = append(words, m.To)
	case m.Kind == GambleMove:
		words = append(words, m.Wager.terms())
	case m.Group != 0:
		words = append(words, m.Group)
	case m.Order != 0:
		words = append(words, m.Order)
	}
	return strings.TrimSpace(fmt.Sprintln(words...))
}

// MarshalText returns the text of a well-formed move.
func (m Move) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// A Group stands for all the figures of some kind within the area of a cleric's card:
// a jack's nova or a king's aura. The zero Group is none.
type Group uint8

// The groups.
const (
	Friends Group = iota + 1 // the cleric among them
	Foes
	Everyone
)

var groups = text.Enum[Group]{
	Kind: ErrInvalid, Noun: "group", Words: []string{"none", "friends", "foes", "everyone"},
	Aliases: map[string]Group{"allies": Friends, "enemies": Foes, "all": Everyone},
}

// String returns the group's name.
func (g Group) String() string { return groups.String(g) }

// MarshalText returns the group's name.
func (g Group) MarshalText() ([]byte, error) { return groups.Marshal(g) }

// UnmarshalText reads a group's name.
func (g *Group) UnmarshalText(word []byte) error { return groups.Unmarshal(g, word) }
