package threat

// Scores are in half points of damage.
const (
	pointScore  = 2
	hinderScore = 2 * pointScore  // for making someone's attacks, or defences, Difficult
	drawScore   = pointScore / 2  // for an extra card in the hand
	reviveScore = 10 * pointScore // for giving a disabled hero a deck again
	missScore   = 0               // for an attack that cannot hit, which at least changes the hand
)

// lowDeck is the size of deck at which a hero is worth a turn of healing, and should draw no extra
// cards.
const lowDeck = 15

// A figure is what the shipped players note about a living hero or foe. Everyone can see it all.
type figure struct {
	number   int
	left     int  // the damage that would kill it
	healable int  // the most that it can be healed
	low      bool // a hero with a small deck, or a foe with half its damage or more
	disabled bool
	boon     int
}

// sides returns the living on one side and on the other, in the table's order. It appends to all.
func (a *Adventure) sides(all []figure, referee bool) (allies, enemies []figure) {
	for i := range a.heroes {
		if h := &a.heroes[i]; h.cards.condition() != Dead {
			all = append(all, figure{
				number: i + 1, left: h.cards.left(), healable: deckSize - h.cards.left(),
				low: h.cards.stock.Len() <= lowDeck, disabled: h.cards.condition() == Disabled, boon: h.boon,
			})
		}
	}
	heroes := len(all)
	for i := range a.foes {
		f := &a.foes[i]
		if left := f.Left(); left > 0 {
			all = append(all, figure{
				number: len(a.heroes) + i + 1, left: left, healable: f.Damage - f.heal(f.Damage).Damage,
				low: left <= f.Damage, boon: f.boon,
			})
		}
	}
	if referee {
		return all[heroes:], all[:heroes]
	}
	return all[:heroes], all[heroes:]
}

// attackScore gives half its weight to the damage against no cards, and half to the
// attack's value and added damage, which count against any defence. It takes every
// target to defend as the first does.
func attackScore(choice Choice, trick Trick, targets []figure) int {
	if !choice.Success {
		return missScore
	}
	score := 0
	for _, target := range targets {
		score += min(choice.Damage, target.left) + choice.Worth.Value + choice.Worth.Damage + hindrances(trick)*hinderScore
	}
	return score
}

// hindrances counts the kinds of play that a Trick makes Difficult.
func hindrances(trick Trick) int {
	h := Hindrance{}.after(trick)
	return h.Attacks + h.Defences
}

// benefitScore scores the healing, the boon and the cards that a Trick gives the figure.
func (f figure) benefitScore(trick Trick) int {
	score := pointScore * (min(trick.Heal, f.healable) + max(trick.Boon-f.boon, 0))
	if !f.low {
		score += drawScore * trick.Draw
	}
	return score
}

// helpScore scores a Trick that takes a whole turn, used on an ally. Healing is kept
// until the ally is low, and is then worth double.
func (f figure) helpScore(trick Trick) int {
	healing := min(trick.Heal, f.healable)
	trick.Heal = 0
	score := f.benefitScore(trick) - hindrances(trick)*hinderScore
	if f.low {
		score += 2 * pointScore * healing
	}
	if f.disabled && healing > 0 {
		score += reviveScore
	}
	return score
}

// hindranceScore scores a Trick that takes a whole turn, used on an enemy.
func (f figure) hindranceScore(trick Trick) int {
	return hindrances(trick)*hinderScore - f.benefitScore(trick)
}
