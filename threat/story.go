package threat

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// unknownEvent is the sentence of an event whose kind is none of ours.
const unknownEvent = "Nothing happened."

// String tells the event in a sentence. It is in the past tense, which suits a name such as
// "Goblins" as well as "Ogre".
func (e Event) String() string {
	return cmp.Or(e.courseSentence(), e.playSentence(), e.effectSentence(), unknownEvent)
}

// courseSentence tells of the course of the Adventure: its fights, tasks and experience.
func (e Event) courseSentence() string {
	switch e.Kind {
	case fightBegan:
		if e.Title == "" {
			return "A fight began."
		}
		return "A fight began: " + e.Title + "."
	case roundBegan:
		return fmt.Sprintf("Round %d began.", e.Amount)
	case roundEnded:
		return "The round ended."
	case fightEnded:
		return e.fightSentence()
	case foeMet:
		return e.Who + " appeared."
	case foeDismissed:
		return e.Who + " left."
	case taskSet:
		return fmt.Sprintf("The referee set %s a task: reach %d with %s in %v.", e.Who, e.Against, countCards(e.Amount), e.Suit)
	case contestSet:
		return fmt.Sprintf("The referee set %s a contest against %s, with %s in %v.", e.Who, e.Target, countCards(e.Amount), e.Suit)
	case xpEarned:
		return fmt.Sprintf("%s earned %d XP.", cmp.Or(e.Who, "Each hero"), e.Amount)
	case adventureEnded:
		return "The Adventure ended."
	case xpHandedOut:
		return fmt.Sprintf("%s received %d XP in all.", e.Who, e.Amount)
	case levelReached:
		return fmt.Sprintf("%s reached level %d.", e.Who, e.Amount)
	}
	return ""
}

func (e Event) fightSentence() string {
	switch {
	case e.Success:
		return fmt.Sprintf("The heroes won the fight in %s.", text.Count(e.Amount, "round", "rounds"))
	case e.Left == 0:
		return "The heroes lost the fight, since none had a deck left."
	}
	return fmt.Sprintf("The fight was given up after %d rounds.", e.Amount)
}

// playSentence tells what someone chose to do.
func (e Event) playSentence() string {
	switch e.Kind {
	case attempted:
		return fmt.Sprintf("%s played %v to reach %d, and %s.", e.Who, e.Worth, e.Against, either(e.Success, "succeeded", "failed"))
	case attacked:
		return fmt.Sprintf("%s attacked %s with %v.", e.Who, e.Target, e.Worth)
	case challenged:
		return fmt.Sprintf("%s challenged %s with %v.", e.Who, e.Target, e.Worth)
	case defended:
		return e.defenceSentence()
	case passed:
		return e.Who + " passed."
	case rulingAsked:
		return e.Who + " asked the referee for a ruling."
	case rulingDeclined:
		return "The referee made no ruling."
	case trickUsed:
		sentence := e.Who + " used " + e.Trick
		if e.Target != "" && e.Target != e.Who {
			sentence += " on " + e.Target
		}
		if e.Amount > 0 {
			sentence += ", for " + countCards(e.Amount)
		}
		return sentence + "."
	}
	return ""
}

func (e Event) defenceSentence() string {
	switch {
	case e.Success:
		return fmt.Sprintf("%s defended with %v, and held.", e.Who, e.Worth)
	case e.Worth.Cards.Len() == 0 && e.Worth.Rating == 0:
		return fmt.Sprintf("%s made no defence%s.", e.Who, e.Worth.armourRemark())
	}
	return fmt.Sprintf("%s defended with %v, which did not beat %d%s.", e.Who, e.Worth, e.Against, e.Worth.armourRemark())
}

func (w Worth) armourRemark() string {
	if w.Armour == 0 {
		return ""
	}
	return fmt.Sprintf(" (armour %d)", w.Armour)
}

// effectSentence tells what came of a play, or of the referee's ruling.
func (e Event) effectSentence() string {
	left := fmt.Sprintf("%d left", e.Left)
	if e.Seat != RefereeSeat {
		left = countCards(e.Left) + " left in the deck"
	}
	switch e.Kind {
	case foeDefeated:
		return e.Who + " went down."
	case attacksHindered:
		return "Attacks by " + e.Who + " became Difficult for the round: each takes one more card."
	case defencesHindered:
		return "Defences by " + e.Who + " became Difficult for the round: each takes one more card."
	case damaged:
		return fmt.Sprintf("%s took %d damage (%s).", e.Who, e.Amount, left)
	case healed:
		return fmt.Sprintf("%s healed %s (%s).", e.Who, text.Count(e.Amount, "point", "points"), left)
	case restored:
		return e.Who + " got back a whole deck."
	case heroDisabled:
		return e.Who + " became disabled: a hero with no deck can only defend."
	case heroDied:
		return e.Who + " died, with no cards left."
	case heroRecovered:
		return e.Who + " recovered."
	case refreshed:
		return "The referee ran out of cards, and shuffled a new deck."
	case boonGranted:
		return fmt.Sprintf("%s gained %+d on the next play.", e.Who, e.Amount)
	case cardsDrawn:
		return fmt.Sprintf("%s drew %s.", e.Who, text.Count(e.Amount, "extra card", "extra cards"))
	}
	return ""
}

func countCards(n int) string { return text.Count(n, "card", "cards") }

func either[T string | int](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
