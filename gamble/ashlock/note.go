package ashlock

import (
	"fmt"
	"slices"
	"strings"
)

// specialEffects say what each special does (A17 to A19).
var specialEffects = [typeLimit]string{
	Ambush:            "At the reveal, the enemy's best unit counts for nothing.",
	FalseIntelligence: "Whatever a read tells the enemy about you this round is wrong.",
	Reinforcements:    "At the reveal, the top card of the deck, if any, joins your army free.",
}

// Cost returns the least that a player must commit for these cards, or be caught at a reveal (A12).
func (v View) Cost(cards ...Card) int {
	total := 0
	for _, c := range cards {
		total += v.rules.cost(c.Type())
	}
	return total
}

// CardNote says what a card is worth, what it costs and, for a special, what it does.
func (v View) CardNote(c Card) string {
	if c.Type() == 0 {
		return ""
	}
	return sentences(fmt.Sprintf("Worth %d, and costs %d.", c.Value(), v.Cost(c)), specialEffects[c.Type()])
}

// Caught reports whether m is a legal [Commit] or [Stand] after which a reveal would catch this
// seat paying less than its cards cost (A12), or a [Claim] that allows no other commitment. It is
// for a warning beside the move.
func (v View) Caught(m Move) bool {
	if m.verb() != claimVerb && m.verb() != commitVerb && m != Stand || v.Check(m) != nil {
		return false
	}
	own := v.after(m)
	if m.verb() == claimVerb {
		_, most := own.commitRange(&v.rules, own.resources)
		return most < v.rules.armyCost(own.cards)
	}
	return own.caught(&v.rules)
}

// after returns this seat's side as it would be after a legal move that rolls no die.
func (v *View) after(m Move) side {
	own := v.own
	own.apply(nil, &v.rules, v.Seat(), m)
	return own
}

// Note says what a move costs, risks or achieves, such as "Too little: your cards cost 6, so a
// reveal loses you 10 and the game." It is "" unless this seat may make the move.
func (v View) Note(m Move) string {
	if v.Check(m) != nil {
		return ""
	}
	other := v.SeatName(1 - v.Seat())
	switch m.verb() {
	case deployVerb:
		return sentences(v.CardNote(m.army()[0]), v.unaffordable(v.after(m).cards))
	case addVerb:
		return v.addNote(m)
	case claimVerb:
		return v.claimNote(v.after(m))
	case commitVerb:
		return v.revealNote(v.after(m), 0)
	case RecallStratagems:
		return v.loreChance(m) + " of +1 on your next Perception or Deception check, such as a read."
	case PredictDeployment:
		return fmt.Sprintf("%s to learn which armies %s's commitment could pay for.", v.loreChance(m), other)
	case CountDeck:
		return v.loreChance(m) + " to learn the odds of each type of card being left in the deck."
	case Read:
		bonus := v.own.spendBonus()
		passes := chance(func(die int) Grade { return v.rules.readGrade(v.Seat(), die, bonus, false) })
		return fmt.Sprintf("%s to pass a secret roll for a clue. Hesitant means bluffing, but a clue can be wrong.", passes)
	case Stand:
		return v.standNote()
	case Fold:
		return fmt.Sprintf("Show no cards, and lose %s, unless %s folds too.", v.lossOf(int(v.own.committed)), other)
	}
	return "Make no check."
}

func (v *View) addNote(m Move) string {
	all, added := v.after(m).cards, m.army()
	note := []string{fmt.Sprintf("Your army will be worth %d, and cost %d.", all.value(), v.rules.armyCost(all)), v.unaffordable(all)}
	for _, c := range slices.Compact(added.cards()) {
		note = append(note, specialEffects[c.Type()])
	}
	return sentences(note...)
}

// unaffordable warns of an army that this seat cannot pay for.
func (v *View) unaffordable(a army) string {
	if v.rules.armyCost(a) <= int(v.own.resources) {
		return ""
	}
	return fmt.Sprintf("You have only %d, so a reveal would catch you.", v.own.resources)
}

func (v *View) claimNote(own side) string {
	least, most := own.commitRange(&v.rules, own.resources)
	kind, commit, risk, bold := "The truth.", fmt.Sprintf("You must commit %d.", most), "", ""
	if least < most {
		commit = fmt.Sprintf("You may commit %d to %d.", least, most)
	}
	if own.bluffs() {
		kind, risk = "A bluff.", "Losing the reveal costs you double."
	} else if slices.ContainsFunc(own.cards.cards(), func(c Card) bool { return !c.Type().IsUnit() }) {
		kind = "The truth, since a special counts as a scout."
	}
	if cost := v.rules.armyCost(own.cards); most < cost {
		risk = fmt.Sprintf("Your cards cost %d, so a reveal would catch you.", cost)
	}
	if dc := own.boldDC(&v.rules); dc > 0 {
		bold = fmt.Sprintf("It is bold: fail a Deception check of DC %d, and any read of you passes.", dc)
	}
	return sentences(kind, commit, risk, bold)
}

// revealNote says what a side would lose at a reveal, against a commitment that is 0 if hidden.
func (v *View) revealNote(own side, against int8) string {
	f := force{bid: own.bid, held: own.resources}
	loss := v.lossOf(f.loss(&v.rules, against))
	if v.rules.MatchToStand && against == 0 && f.loss(&v.rules, 0) < int(f.held) {
		loss += " or more" // the other seat's commitment may need matching (A25)
	}
	switch {
	case f.caught(&v.rules):
		return fmt.Sprintf("Too little: your cards cost %d, so a reveal loses you %s.", v.rules.armyCost(f.cards), loss)
	case f.bluffs():
		return fmt.Sprintf("Your cards are paid for. A bluffer pays double, so losing the reveal costs you %s.", loss)
	}
	return fmt.Sprintf("Your cards are paid for. Losing the reveal costs you %s.", loss)
}

func (v *View) standNote() string {
	against := v.sides[1-v.seat].committed
	risk := v.revealNote(v.own, against)
	if v.own.caught(&v.rules) {
		return fmt.Sprintf("%s You escape only if %s folds or is caught too.", risk, v.SeatName(1-v.Seat()))
	}
	f, matched := force{bid: v.own.bid, held: v.own.resources}, ""
	if more := f.topUp(&v.rules, against); more > 0 {
		matched = fmt.Sprintf("You must commit %d more.", more)
	}
	return sentences(fmt.Sprintf("Your army is worth %d.", f.cards.value()), matched, risk)
}

// lossOf names a loss of resources, and says so if it would end the game (A16).
func (v *View) lossOf(n int) string {
	if n == int(v.own.resources) {
		return fmt.Sprintf("%d and the game", n)
	}
	return fmt.Sprint(n)
}

func (v *View) loreChance(m Move) string {
	own := v.own
	bonus := own.spendRattle()
	return chance(func(die int) Grade { return loreRoll{uint8(m), int8(die), bonus}.check(&v.rules, v.Seat()).Grade })
}

// chance says how often a d20 passes a check, such as "30% chance".
func chance(grade func(die int) Grade) string {
	passes := 0
	for die := 1; die <= d20; die++ {
		if grade(die) >= Success {
			passes++
		}
	}
	return fmt.Sprintf("%d%% chance", 100*passes/d20)
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}
