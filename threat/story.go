package threat

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// String tells the event in a sentence. It is in the past tense, which suits a name such as
// "Goblins" as well as "Ogre".
func (e Event) String() string {
	return cmp.Or(e.courseSentence(), e.playSentence(), e.effectSentence(), "Nothing happened.")
}

// courseSentence tells of the course of the Adventure: its fights, tasks and experience.
func (e Event) courseSentence() string {
	switch e.Kind {
	case FightBegan:
		if e.Title == "" {
			return "A fight began."
		}
		return "A fight began: " + e.Title + "."
	case RoundBegan:
		return fmt.Sprintf("Round %d began.", e.Amount)
	case RoundEnded:
		return "The round ended."
	case FightEnded:
		return e.fightSentence()
	case FoeMet:
		return e.Who + " appeared."
	case FoeDismissed:
		return e.Who + " left."
	case TaskSet:
		return fmt.Sprintf("The referee set %s a task: reach %d with %s in %v.", e.Who, e.Against, countCards(e.Amount), e.Suit)
	case ContestSet:
		return fmt.Sprintf("The referee set %s a contest against %s, with %s in %v.", e.Who, e.Target, countCards(e.Amount), e.Suit)
	case XPEarned:
		return fmt.Sprintf("%s earned %d XP.", cmp.Or(e.Who, "Each hero"), e.Amount)
	case AdventureEnded:
		return "The Adventure ended."
	case XPHandedOut:
		return fmt.Sprintf("%s received %d XP in all.", e.Who, e.Amount)
	case LevelReached:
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
	case Attempted:
		return fmt.Sprintf("%s played %v to reach %d, and %s.", e.Who, e.Worth, e.Against, either(e.Success, "succeeded", "failed"))
	case Attacked:
		return fmt.Sprintf("%s attacked %s with %v.", e.Who, e.Target, e.Worth)
	case Challenged:
		return fmt.Sprintf("%s challenged %s with %v.", e.Who, e.Target, e.Worth)
	case Defended:
		return e.defenceSentence()
	case ContestWon:
		return fmt.Sprintf("%s won the contest against %s.", e.Who, e.Target)
	case Passed:
		return e.Who + " passed."
	case RulingAsked:
		return e.Who + " asked the referee for a ruling."
	case RulingDeclined:
		return "The referee made no ruling."
	case TrickUsed:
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
	case FoeDefeated:
		return e.Who + " went down."
	case AttacksHindered:
		return "Attacks by " + e.Who + " became Difficult for the round: each takes one more card."
	case DefencesHindered:
		return "Defences by " + e.Who + " became Difficult for the round: each takes one more card."
	case Damaged:
		return fmt.Sprintf("%s took %d damage (%s).", e.Who, e.Amount, left)
	case Healed:
		return fmt.Sprintf("%s healed %s (%s).", e.Who, text.Count(e.Amount, "point", "points"), left)
	case Restored:
		return e.Who + " got back a whole deck."
	case HeroDisabled:
		return e.Who + " became disabled: a hero with no deck can only defend."
	case HeroDied:
		return e.Who + " died, with no cards left."
	case HeroRecovered:
		return e.Who + " recovered."
	case Refreshed:
		return "The referee ran out of cards, and shuffled a new deck."
	case BoonGranted:
		return fmt.Sprintf("%s gained %+d on the next play.", e.Who, e.Amount)
	case CardsDrawn:
		return fmt.Sprintf("%s drew %s.", e.Who, text.Count(e.Amount, "extra card", "extra cards"))
	}
	return ""
}
