package skirmish

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/text"
)

// Label words a move for a button, with names in place of numbers, in at most 38 characters:
// "Shoot Grub", "Head for the well", or "Charge Grub +1 at 310,420" for a move into close combat
// with Grub and one more foe. [View.ParseMove] reads back the label of a listed move.
func (v View) Label(m Move) string {
	g := &v.game
	switch {
	case m.Card().Valid():
		return "Play " + cardName(m.Card())
	case m == End():
		return "End the activation"
	case m == Roll():
		return "Roll the dice"
	case m.kind == BidMove:
		return "Bid " + sizeOfBid(m.Chips())
	case m.kind == TravelMove && g.check(m) == nil:
		return g.travelLabel(m)
	}
	words := g.describe(m)
	if g.subject(m) != "" {
		// Two long names may start alike, and a name may read as another's number.
		if read, _ := v.parseTyped(words); read != m || !fitsLabel(words) {
			words = g.numbered(m)
		}
	}
	return shorten(text.Capital(words), text.MaxLabel)
}

// travelLabel words a legal move to a place. A label that is cut short keeps the place, and so
// stays different from the others.
func (g *Game) travelLabel(m Move) string {
	s, listed := g.suggested(m)
	place := " at " + m.to.String()
	if n, foe := g.contacts(s.end); n > 0 {
		if s.purpose == toFoe && g.meets(s.end, ModelID(s.subject)) {
			foe = ModelID(s.subject)
		}
		if n > 1 {
			place = fmt.Sprintf(" +%d%s", n-1, place)
		}
		return shorten("Charge "+g.model(foe).Name, text.MaxLabel-len(place)) + place
	}
	if !listed {
		return "Move to " + m.to.String()
	}
	words := purposeWords[s.purpose] + g.aim(s)
	if fitsLabel(words) && !g.ambiguous(s) {
		return words
	}
	return shorten(words, text.MaxLabel-len(place)) + place
}

var purposeWords = [...]string{
	toObjective: "Head for ", toFoe: "Close in on ", toHeight: "Head for the top of ",
	toCover: "Seek cover behind ", fromFoe: "Back away from ",
}

// aim returns the name of what a suggestion heads for or away from.
func (g *Game) aim(s suggestion) string {
	switch s.purpose {
	case toObjective:
		return g.objectiveName(ObjectiveID(s.subject))
	case toHeight, toCover:
		return g.field.terrain.name(s.subject)
	}
	return g.model(ModelID(s.subject)).Name
}

// ambiguous reports whether a suggestion aims at a block that shares its name with another.
func (g *Game) ambiguous(s suggestion) bool {
	if s.purpose != toHeight && s.purpose != toCover {
		return false
	}
	for i := range g.field.terrain {
		if i != s.subject && strings.EqualFold(g.field.terrain.name(i), g.aim(s)) {
			return true
		}
	}
	return false
}

// Group returns "Places to go" for a move to a place, since those are many, and otherwise "".
func (View) Group(m Move) string {
	if m.kind == TravelMove {
		return "Places to go"
	}
	return ""
}

// subject returns the name of the model or objective that a move is about, or "".
func (g *Game) subject(m Move) string {
	switch {
	case g.has(m.Model()):
		return g.model(m.Model()).Name
	case g.field != nil && g.hasObjective(m.Objective()):
		return g.objectiveName(m.Objective())
	}
	return ""
}

// describe words a move with names in place of numbers, such as "shoot Grub".
func (g *Game) describe(m Move) string {
	if m.kind == TravelMove {
		return "move to " + m.to.String()
	}
	if subject := g.subject(m); subject != "" {
		return m.kind.String() + " " + subject
	}
	return m.String()
}

// numbered words a move with both number and name, such as "shoot 7 (Grub)".
func (g *Game) numbered(m Move) string { return fmt.Sprintf("%v (%s)", m, g.subject(m)) }

func fitsLabel(words string) bool { return utf8.RuneCountInString(words) <= text.MaxLabel }

func shorten(words string, limit int) string {
	if runes := []rune(words); len(runes) > limit {
		return strings.TrimSpace(string(runes[:limit-1])) + "…"
	}
	return words
}
