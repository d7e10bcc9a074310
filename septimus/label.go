package septimus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
)

// Label returns a move in words for a menu or a button, in at most 38 characters:
// "Attack Grukk", "7♣ smite Bow band". A name that is too long is cut short, after
// its figure's number.
func (v View) Label(m Move) string {
	ro := v.fight.roster
	ids := m.targets()
	if m.validate() != nil || slices.ContainsFunc(append(ids, m.Summons), func(id ID) bool { return int(id) > len(ro) }) {
		return text.Shorten(m.String(), text.MaxLabel-1)
	}
	if g, _ := v.Gamble(); m.Kind == KlondikeMove {
		return g.Klondike.Label(m.Klondike)
	}
	before, after := m.phrase()
	var names, numbers []string
	for _, id := range ids {
		names, numbers = append(names, ro.at(id).name()), append(numbers, strconv.Itoa(int(id)))
	}
	who, room := strings.Join(names, ", "), text.MaxLabel-utf8.RuneCountInString(before+after)
	if utf8.RuneCountInString(who) > room {
		who = strings.Join(numbers, ", ")
		if len(ids) == 1 {
			who += " " + names[0]
		}
	}
	return text.Fit(before+text.Fit(who, room)+after, text.MaxLabel)
}

// phrase returns the words that go before and after the names of a move's targets.
func (m Move) phrase() (before, after string) {
	verb, _, _ := strings.Cut(m.String(), " ")
	verb = text.Capital(verb)
	group := either(m.Group != 0, m.Group.String(), "")
	switch m.Kind {
	case TravelMove:
		return "Move to " + m.To.String(), ""
	case LeaveMove:
		return "Leave the field", ""
	case CrushMove:
		return "Crushing blow at ", ""
	case SpellMove:
		return "Cast a spell at ", ""
	case SecondWindMove:
		return "Take a second wind", ""
	case BraceMove:
		return "Brace against a charge", ""
	case AgreeMove:
		return "Agree to follow morale checks", ""
	case IgnoreMove:
		return "Ignore morale checks", ""
	case AttackMove, RallyMove:
		return verb + " ", ""
	case DirectMove:
		return "Direct ", " to " + m.Order.String()
	case GambleMove:
		return verb + " ", ": " + m.Wager.terms()
	case BoostMove:
		return "Boost: a tactics point for a die", ""
	case TokenMove:
		return "Take a token as a tactics point", ""
	case PlayMove:
		return cardPhrase(m.Card) + either(m.Target != 0 || m.Group != 0, " ", ""), group
	case AuraMove:
		return fmt.Sprintf("%v aura afresh on ", deck.King.Of(m.Suit)), either(m.Target == 0, cmp.Or(group, "nobody"), "")
	case DispelMove:
		return fmt.Sprintf("Dispel %d on ", m.Summons), either(m.Order != 0, ": "+m.Order.String(), "")
	case SlideMove:
		return "Slide ", " to " + m.To.String()
	case EndMove:
		return "End the turn", ""
	}
	return verb, ""
}

// cardPhrase says in a word or two what a card does, such as "7♣ smite".
func cardPhrase(m invoke.Move) string {
	effect := [...]string{deck.Clubs: "smite", deck.Diamonds: "shield", deck.Hearts: "heal", deck.Spades: "slide"}[m.Card.Suit()]
	switch {
	case m.Form == invoke.AsSummons:
		effect = "summons"
	case m.Card.Rank() == deck.Queen:
		effect = "aspect"
	case m.Card.Rank() == deck.King:
		effect = "aura on"
	case m.Order != 0:
		effect = m.Order.String() + ":"
	}
	return m.Card.String() + " " + effect
}

// Group returns the title of the submenu for a move that is one of very many, such as "Move toward
// the foe" or "Play 7♠ flee", and otherwise "". A group's moves need not be listed together.
func (v View) Group(m Move) string {
	f := &v.fight
	if !f.playing() || m.validate() != nil {
		return ""
	}
	switch m.Kind {
	case TravelMove:
		return f.travelGroup(m.To)
	case GambleMove:
		return "Wager: " + techniqueVerbs[m.Wager.Technique]
	case SpellMove:
		return "Cast a spell"
	case DirectMove:
		return "Direct a follower"
	case PlayMove:
		if m.Card.Card.Rank().IsFace() {
			return "Play " + m.Card.Card.String()
		}
		return "Play " + strings.TrimSuffix(cardPhrase(m.Card), ":")
	case AuraMove:
		return "Choose for an aura"
	case DispelMove:
		return either(m.Order == 0, "Dispel a summons", "Dispel for an order to "+m.Order.String())
	case SlideMove:
		return "Slide"
	}
	return ""
}

func (f *Fight) travelGroup(to Hex) string {
	p := f.active()
	switch foes := f.roster.foes(p); {
	case gap(to, foes) <= p.reach():
		return "Move within reach of a foe"
	case gap(to, foes) < gap(p.At, foes):
		return "Move toward the foe"
	}
	return "Move elsewhere"
}
