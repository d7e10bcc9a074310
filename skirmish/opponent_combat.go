package skirmish

import "github.com/houserules/houserules/deck"

// This file has the opponent's judgement of bids, cards and rolls. It asks the
// rules themselves what each pair of plays would do.

// judgeCombat judges starting a combat, by its first exchange with the likeliest bids.
func (e *evaluator) judgeCombat(attacker, defender ModelID, shot bool) utility {
	c := Combat{Attacker: attacker, Defender: defender, Shot: shot}
	u, known := e.judged[c]
	if !known {
		b := e.boutOf(c, Leading)
		b.Bids = [2]int{b.likelyBid(Attacker), b.likelyBid(Defender)}
		u = e.bestPlay(&b) - e.chipCost()*utility(b.Bids[Attacker])
		e.judged[c] = u
	}
	return u
}

// chipCost is the price of a chip: high while models that could lead with it are yet to act.
func (e *evaluator) chipCost() utility {
	wanted := 0
	for id, f := range e.standing(e.me) {
		if m := e.model(id); f.ready && m.Hero() {
			wanted += 3 * m.MaxBid
		} else if f.ready {
			wanted++
		}
	}
	return min(100+400*utility(wanted)/utility(e.players[e.me].chips+1), 500)
}

// likelyBid is as much as a side may bid, short of overkill.
func (b *bout) likelyBid(role int) int {
	_, hi := b.bidRange(role)
	return min(hi, b.fighters[1-role].WoundsLeft())
}

func (e *evaluator) judgeBid(chips int) utility {
	if chips == 0 && e.shunsCombat() {
		return 2 * objectiveUtility // it breaks away if the foe bids nothing too
	}
	b := e.bout()
	role := b.phase.role()
	b.Bids[role] = chips
	if role == Attacker {
		b.Bids[Defender] = b.likelyBid(Defender)
	}
	if endsCombat(b.Bids[Attacker], b.Bids[Defender]) {
		return e.judgeNoBids()
	}
	cost := e.chipCost() * utility(chips)
	if role == Attacker {
		b.phase = Leading
		return e.bestPlay(&b) - cost
	}
	b.phase = Answering
	return e.expectLead(&b) - cost
}

// judgeNoBids judges letting a combat end, which may leave the active model free to claim, or to go
// on its way.
func (e *evaluator) judgeNoBids() utility {
	switch {
	case e.errand != nil && e.errand.urgent():
		return objectiveUtility
	case e.actions == 0 || !e.canClaim(e.figure(e.active).base):
		return 0
	case e.seat == e.me:
		return objectiveUtility
	}
	return -objectiveUtility
}

// bestPlay judges the best lead, or the best answer to the bout's lead.
func (e *evaluator) bestPlay(b *bout) utility {
	best := e.judgePlay(b, 0)
	for card := range b.playable().All() {
		best = max(best, e.judgePlay(b, card))
	}
	return best
}

// judgePlay judges leading or answering with a card, or with the dice if it is zero.
func (e *evaluator) judgePlay(b *bout, card deck.Tarot) utility {
	judge := func(mine Play) utility {
		switch {
		case b.FaceDown:
			mean, _ := e.meanOverLeads(0, func(lead Play) utility { return -b.gain(lead, mine) })
			return mean
		case b.phase == Answering:
			return -b.gain(b.Lead, mine)
		}
		return e.expectAnswer(b, mine)
	}
	if card == 0 {
		return meanOverRolls(b.fighters[b.phase.role()].Model, judge)
	}
	return judge(Play{Card: card}) - cardCost(card)
}

// cardCost is the price of playing a card now: what it might have done in a later trick.
func cardCost(card deck.Tarot) utility {
	play := Play{Card: card}
	switch {
	case card == deck.Fool:
		return 300
	case play.isTrump():
		return 200 + 20*utility(play.Value())
	}
	return 20 * utility(play.Value()-7) // a low card is better spent, to make room
}

// expectAnswer judges a lead. A hero is taken to answer with the best of its dice
// and its unseen cards, as if any of them were allowed.
func (e *evaluator) expectAnswer(b *bout, lead Play) utility {
	foe := b.fighters[Defender].Model
	rolled := meanOverRolls(foe, func(answer Play) utility { return b.gain(lead, answer) })
	if !foe.Hero() {
		return rolled
	}
	var sum, better utility
	for card := range e.unseen.All() {
		if u := b.gain(lead, Play{Card: card}); u < rolled {
			sum, better = sum+u, better+1
		}
	}
	if better == 0 {
		return rolled
	}
	// none is the chance that the foe holds none of the better cards, in 65,536ths.
	const certain = 65_536
	none, all := utility(certain), utility(e.unseen.Len())
	for i := range utility(e.theirCards) {
		none = none * max(0, all-better-i) / (all - i)
	}
	return (none*rolled + (certain-none)*sum/better) / certain
}

// expectLead judges having to answer. A hero is taken to roll half the time, and
// otherwise to lead one of the unseen cards that could wound.
func (e *evaluator) expectLead(b *bout) utility {
	judge := func(lead Play) utility {
		b.Lead = lead
		return e.bestPlay(b)
	}
	foe := b.fighters[Attacker].Model
	rolled := meanOverRolls(foe, judge)
	if !foe.Hero() || e.theirCards == 0 {
		return rolled
	}
	led, ok := e.meanOverLeads(b.fighters[Defender].Model.Armour, judge)
	if !ok {
		return rolled
	}
	return (rolled + led) / 2
}

// meanOverLeads returns the mean of judge over the unseen cards that are above a value; ok is false
// if none is.
func (e *evaluator) meanOverLeads(above int, judge func(Play) utility) (mean utility, ok bool) {
	var sum, n utility
	for card := range e.unseen.All() {
		if lead := (Play{Card: card}); lead.Value() > above {
			sum, n = sum+judge(lead), n+1
		}
	}
	return sum / max(n, 1), n > 0
}

// gain returns the utility of a trick to the attacker.
func (b *bout) gain(lead, answer Play) utility {
	switch winner, _ := trick(lead, answer); winner {
	case Attacker:
		return b.harm(Attacker, lead)
	case Defender:
		return -b.harm(Defender, answer)
	}
	return 0
}

func (b *bout) harm(winner int, with Play) utility {
	loser := &b.fighters[1-winner]
	wounds, left := with.wounds(b.Bids[winner], loser.Model.Armour), loser.WoundsLeft()
	if wounds >= left {
		return woundUtility*utility(left) + removalUtility
	}
	return woundUtility * utility(wounds)
}

// meanOverRolls returns the mean of judge over a model's rolls.
func meanOverRolls(m Model, judge func(Play) utility) utility {
	var ways [maxDice*dieSides + 1]int32 // to roll each total
	ways[0] = 1
	for n := 1; n <= m.Dice; n++ {
		for total := n * dieSides; total >= 0; total-- {
			ways[total] = 0
			for face := 1; face <= min(dieSides, total); face++ {
				ways[total] += ways[total-face]
			}
		}
	}
	var sum, all utility
	for total := m.Dice; total <= m.Dice*dieSides; total++ {
		sum += utility(ways[total]) * judge(Play{Total: total, Suit: m.Suit})
		all += utility(ways[total])
	}
	return sum / all
}
