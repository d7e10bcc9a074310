package ashlock

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/text"
)

// String returns a sentence, such as "Red claims two scouts and commits 2."
func (e Event) String() string {
	names := namesOr(e.Names)
	return e.Narrate(names[0], names[1])
}

// Narrate is [Event.String] with other names for the players, such as a chat's mentions. They go
// in as they are.
func (e Event) Narrate(seat0, seat1 string) string {
	who, other := inOrder(e.Seat, []string{seat0, seat1})
	switch e.Kind {
	case Placed:
		return fmt.Sprintf("%s puts %s face down.", who, listOf(e.Cards))
	case Deployed:
		return fmt.Sprintf("%s deploys %s.", who, countCards(e.Amount))
	case Dared:
		return fmt.Sprintf("%s makes a bold claim, and a secret Deception check against DC %d.", who, e.Amount)
	case Claimed:
		return fmt.Sprintf("%s claims %v and commits %d.", who, e.Mix, e.Amount)
	case Recalled, Predicted, Counted:
		return e.narrateLore(who, other)
	case Sensed:
		return e.narrateRead(who, other)
	case Misread:
		return fmt.Sprintf("%s can tell that %s has misread them.", who, other)
	case Folded:
		return who + " folds."
	case Matched:
		return fmt.Sprintf("%s commits %d more to stand.", who, e.Amount)
	case Revealed:
		return fmt.Sprintf("%s reveals %s.", who, listOf(e.Cards))
	case Reinforced:
		return fmt.Sprintf("%s is reinforced by %s.", who, listOf(e.Cards))
	case Ambushed:
		return fmt.Sprintf("%s loses %s to an ambush.", who, listOf(e.Cards))
	case Compared:
		ours, theirs := inOrder(e.Seat, e.Totals)
		return fmt.Sprintf("%s totals %d, and %s totals %d.", who, ours, other, theirs)
	case Bluffed:
		return fmt.Sprintf("%s was bluffing about %v.", who, e.Mix)
	case Caught:
		return fmt.Sprintf("%s is caught paying too little: those cards cost %d.", who, e.Amount)
	case Won:
		return e.narrateWin(who, other)
	case Tied:
		return e.narrateTie()
	case Rattled:
		return who + " is rattled: -1 on their next check."
	case Drew:
		return fmt.Sprintf("%s draws %s.", who, countCards(e.Amount))
	case Ended:
		return e.narrateEnd(who, other)
	}
	return e.Kind.String()
}

// inOrder returns a seat's entry of a pair and then the other seat's. Seat 0 comes first for
// NoSeat.
func inOrder[T any](seat int, pair []T) (ours, theirs T) {
	switch {
	case len(pair) != 2:
		return ours, theirs
	case seat == 1:
		return pair[1], pair[0]
	}
	return pair[0], pair[1]
}

func (e Event) narrateWin(who, other string) string {
	ours, theirs := inOrder(e.Seat, e.Totals)
	why := fmt.Sprintf("with the higher army, %d to %d", ours, theirs)
	switch e.Reason {
	case 0: // as in an event that was stored in the first form
		why = "from " + other
	case ByFold:
		why = fmt.Sprintf("since %s folded", other)
	case ByCatch:
		why = fmt.Sprintf("whatever the totals, since %s paid too little and owes double the cards' cost", other)
	case ByAmbush:
		why += " after an ambush"
	}
	if e.Doubled && e.Reason != ByCatch {
		why += fmt.Sprintf(", and %s owes double for bluffing", other)
	}
	ours, theirs = inOrder(e.Seat, e.Resources[:])
	return fmt.Sprintf("%s wins %s %s. %s has %d, and %s has %d.", who, countResources(e.Amount), why, who, ours, other, theirs)
}

func (e Event) narrateTie() string {
	total, _ := inOrder(0, e.Totals)
	why := fmt.Sprintf("both armies total %d", total)
	switch e.Reason {
	case 0: // as in an event that was stored in the first form
		why = "it is a tie"
	case ByFold:
		why = "both folded"
	case ByCatch:
		why = "both paid too little"
	case ByAmbush:
		why += " after an ambush"
	}
	return fmt.Sprintf("Nobody wins the round, since %s. Both take their resources back.", why)
}

func (e Event) narrateEnd(who, other string) string {
	switch ours, theirs := inOrder(e.Seat, e.Resources[:]); {
	case e.Seat == NoSeat:
		return fmt.Sprintf("The cards have run out, and the game is tied, %d to %d.", ours, theirs)
	case e.Reason == ByResources || e.Reason == 0 && theirs == 0:
		return fmt.Sprintf("%s wins the game, since %s has no resources left.", who, other)
	default:
		return fmt.Sprintf("The cards have run out, and %s wins the game with more resources, %d to %d.", who, ours, theirs)
	}
}

// narratedMixes keeps a prediction to a line; Event.Mixes has them all.
const narratedMixes = 5

func (e Event) narrateLore(who, other string) string {
	var learnt string
	switch {
	case e.Check.Grade < Success:
		learnt = "learns nothing from Games Lore"
	case e.Kind == Recalled:
		learnt = "recalls old stratagems, for +1 on a Deception or Perception check"
	case e.Kind == Counted:
		learnt = "reckons the odds that the deck still holds " + strings.Join(text.Strings(e.Types), ", ")
	case len(e.Mixes) == 0:
		learnt = fmt.Sprintf("reckons that %s has paid too little for any cards", other)
	default:
		mixes := text.Strings(e.Mixes)
		if rarer := len(mixes) - narratedMixes; rarer > 0 {
			mixes = append(mixes[:narratedMixes], fmt.Sprintf("%d more", rarer))
		}
		learnt = fmt.Sprintf("reckons what %s could have paid for: %s", other, strings.Join(mixes, "; "))
	}
	return fmt.Sprintf("%s %s (%v).", who, learnt, e.Check)
}

func (e Event) narrateRead(who, other string) string {
	switch {
	case e.Hint != 0:
		return fmt.Sprintf("%s reads %s, who seems %v.", who, other, e.Hint)
	case e.Type != 0:
		return fmt.Sprintf("%s reads %s, and senses a card of this type: %v.", who, other, e.Type)
	}
	return fmt.Sprintf("%s cannot read %s.", who, other)
}

func listOf(cards []Card) string { return text.List(text.Strings(cards), "and") }
