package septimus

import (
	"fmt"
	"math"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/text"
)

// This file tells a wager by the names of its two figures. At blackjack the foe is the dealer.

// nameGamblers puts the figures' names in a prompt, a note or a table from package gamble.
func (f *Fight) nameGamblers(s string) string {
	var pairs []string
	add := func(role string, p *piece) {
		for _, the := range []string{"The " + role, "the " + role} {
			for _, verb := range []string{"has", "shows", "draws"} {
				pairs = append(pairs, the+" "+verb, p.does(verb))
			}
			pairs = append(pairs, the, p.name())
		}
		pairs = append(pairs, role+":", p.name()+either(role == "dealer", ", as dealer:", ":"))
	}
	foe := f.roster.at(f.table.Foe)
	add("rogue", f.active())
	add("foe", foe)
	add("dealer", foe)
	pairs = append(pairs, "and loses by", "and "+foe.verb("loses")+" by")
	return strings.NewReplacer(pairs...).Replace(s)
}

func countPoints(n float64) string { return fmt.Sprint(n, either(n == 1, " point", " points")) }

func tellBlackjack(e gamble.BlackjackEvent, rogue, foe *piece) string {
	cards, where := deck.Of(e.Cards...), ""
	if e.HandNumber != 0 {
		where = fmt.Sprint(" on hand ", e.HandNumber)
	}
	switch e.Kind {
	case gamble.BlackjackDealt:
		return fmt.Sprintf("%s %s and %s dealt %v.", rogue.does("stakes"), countPoints(e.Points), rogue.verb("is"), e.Hand)
	case gamble.BlackjackDealerShowed:
		return fmt.Sprintf("%s, as dealer, %s %v.", foe.name(), foe.verb("shows"), cards)
	case gamble.BlackjackDealerPeeked:
		return fmt.Sprintf("%s and %s no blackjack.", foe.does("peeks"), foe.verb("has"))
	case gamble.BlackjackMoved:
		return rogue.does(e.Move.String()+"s") + where + either(e.Points > 0, " for "+countPoints(e.Points)+" more", "") + "."
	case gamble.BlackjackDrew:
		return fmt.Sprintf("%s %v%s: %v.", rogue.does("draws"), cards, where, e.Hand)
	case gamble.BlackjackDealerTurned:
		return fmt.Sprintf("%s over %v: %v.", foe.does("turns"), cards, e.Hand)
	case gamble.BlackjackDealerDrew:
		return fmt.Sprintf("%s %v: %v.", foe.does("draws"), cards, e.Hand)
	case gamble.BlackjackHandDecided:
		verdict := rogue.does(either(e.Points > 0, "wins", "loses")) + " " + countPoints(math.Abs(e.Points))
		if e.Hand.Bust {
			return verdict + where + ", for going over 21."
		}
		return fmt.Sprintf("%s%s, with %s against %s.", either(e.Points == 0, rogue.does("ties"), verdict), where, tellHand(e.Hand), tellHand(e.Dealer))
	}
	return e.String() // of the pair bet, which names nobody
}

func tellHand(h gamble.BlackjackHand) string {
	return either(h.Blackjack, "a blackjack", fmt.Sprint(h.Total, either(h.Bust, ", which is over 21", "")))
}

func tellKlondike(e gamble.KlondikeEvent, rogue, foe *piece) string {
	p, other, points := rogue, foe, countPoints(float64(e.Points))
	if e.Seat == gamble.FoeSeat {
		p, other = foe, rogue
	}
	switch e.Kind {
	case gamble.KlondikeRolled:
		return p.does("rolls") + " in secret."
	case gamble.KlondikeMoved:
		return p.does(e.Move.String()+"s") + either(e.Points > 0, ", putting in "+points, "") + "."
	case gamble.KlondikeShown:
		return fmt.Sprintf("%s %v: %v.", p.does("shows"), e.Dice, e.Hand)
	case gamble.KlondikeWon:
		return fmt.Sprintf("%s the pot and %s %s, %s.", p.does("takes"), p.verb("wins"), points,
			either(e.Folded, "since "+other.name()+" folded", "with the better hand"))
	}
	return e.String() // of the blinds, the shared dice or a tie, which name nobody
}

// tellSettlement says what changed hands. If limited, the rogue won more than it could carry.
func tellSettlement(s gamble.Settlement, rogue, foe *piece, limited bool) string {
	var deeds []string
	add := func(applies bool, verb, what string) {
		if applies {
			deeds = append(deeds, rogue.verb(verb)+" "+what)
		}
	}
	add(s.LostTactics > 0, "loses", countTactics(s.LostTactics))
	add(s.LostHitPoints > 0, "pays", "with "+countWounds(s.LostHitPoints))
	add(s.Kept > 0, "keeps", "a stake of "+countPoints(float64(s.Kept)))
	switch paid := s.Paid > 0; s.Technique {
	case gamble.Backstab:
		add(paid, "backstabs", foe.name()+" for "+countWounds(s.Paid))
	case gamble.PickCoins:
		add(paid, "lifts", text.Count(s.Paid, s.Coin.String()+" coin", s.Coin.String()+" coins")+" from "+foe.name())
	case gamble.PickGoods:
		goods, _ := GoodsOf(s.Goods...) // they were among the foe's
		add(paid, "lifts", goods.String()+" from "+foe.name())
	default:
		add(paid, "takes", countPoints(float64(s.Paid))+" of initiative from "+foe.name())
	}
	sentence := rogue.name() + " " + text.List(deeds, "and") + "."
	switch {
	case s.Paid < s.Owed && s.Technique == gamble.PickGoods:
		sentence += fmt.Sprintf(" %s nothing %slight enough.", foe.does("has"), either(s.Paid > 0, "else ", ""))
	case s.Paid < s.Owed:
		sentence += fmt.Sprintf(" %s no more to lose.", foe.does("has"))
	case limited:
		sentence += fmt.Sprintf(" %s can carry no more.", rogue.name())
	}
	if s.HalfDie > 0 {
		sentence += fmt.Sprintf(" The half point, which counts on a d6 of 4 or more, rolled %d.", s.HalfDie)
	}
	return sentence
}
