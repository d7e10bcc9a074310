package expert

import (
	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/skirmish"
)

// quickMove plays by rules of thumb. The game's own opponent plans routes and weighs every card
// and roll, which is too slow for playouts.
func quickMove(_ bot.Rand, v skirmish.View) skirmish.Move {
	moves := v.AppendMoves(make([]skirmish.Move, 0, 16))
	switch v.Phase() {
	case skirmish.Bidding:
		f := fightIn(v)
		return bid(moves, f.Shot || f.attacker.Model.Dice >= f.defender.Model.Dice, f.defender)
	case skirmish.Counterbidding: // whoever leads usually wins, so it takes more dice to be worth a chip
		f := fightIn(v)
		return bid(moves, f.defender.Model.Dice > f.attacker.Model.Dice, f.attacker)
	case skirmish.Leading:
		return bestCard(moves, fightIn(v).leadWorth)
	case skirmish.Answering:
		return bestCard(moves, fightIn(v).answerWorth)
	case skirmish.Acting:
		return quickAction(v, moves)
	}
	return moves[0] // it activates its models, and picks its foes, in order
}

// A fight is a combat that is under way, with its two models.
type fight struct {
	skirmish.Combat
	attacker, defender skirmish.Piece
}

func fightIn(v skirmish.View) (f fight) {
	f.Combat, _ = v.Combat()
	f.attacker, _ = v.Piece(f.Attacker)
	f.defender, _ = v.Piece(f.Defender)
	return f
}

// bid returns the lowest bid, or for a model that is likely to win, the highest
// that wastes no chips on the foe. The bids are listed lowest first.
func bid(bids []skirmish.Move, likelyToWin bool, foe skirmish.Piece) skirmish.Move {
	best := bids[0]
	for _, m := range bids {
		if likelyToWin && m.Chips() <= foe.Wounds {
			best = m
		}
	}
	return best
}

// bestCard plays the card that is worth most, or rolls if none is worth more than zero.
func bestCard(moves []skirmish.Move, worth func(skirmish.Play) int) skirmish.Move {
	best, most := skirmish.Roll(), 0
	for _, m := range moves {
		if m.Kind() != skirmish.CardMove {
			continue
		}
		if w := worth(skirmish.Play{Card: m.Card()}); w > most {
			best, most = m, w
		}
	}
	return best
}

const (
	goodRoll   = 11 // what a card must beat to be led in place of a hero's dice
	trumpWorth = 10 // on top of its value
	lowCard    = 8  // a suited card below this is better spent, to make room in the hand

	// An answer is worth one of these, less its value, so that the lowest card that does the job is
	// played.
	woundingWorth = 200
	savingWorth   = 100
)

// leadWorth favours high cards, and trumps above all, if they could wound.
func (f fight) leadWorth(lead skirmish.Play) int {
	if !f.couldWound(lead) {
		return 0
	}
	if lead.Card.Trump() > 0 {
		return lead.Value() + trumpWorth - goodRoll
	}
	return lead.Value() - goodRoll
}

// answerWorth favours a card that wounds, and then one that saves a wound. If the
// lead is harmless, it throws away a low card.
func (f fight) answerWorth(answer skirmish.Play) int {
	outcome := f.resolve(f.Lead, answer)
	threatened := f.couldWound(f.Lead)
	switch {
	case outcome.Winner == skirmish.Defender && outcome.Wounds > 0:
		return woundingWorth - answer.Value()
	case threatened && outcome.Winner != skirmish.Attacker:
		return savingWorth - answer.Value()
	case !threatened && answer.Card.Trump() == 0 && answer.Card != deck.Fool:
		return lowCard - answer.Value()
	}
	return 0
}

// couldWound reports whether a lead would wound if it met the worst of answers.
func (f fight) couldWound(lead skirmish.Play) bool {
	return f.resolve(lead, skirmish.Play{Total: 1}).Wounds > 0
}

// resolve asks the rules what two plays would do, with the bids that have been made.
func (f fight) resolve(lead, answer skirmish.Play) skirmish.Outcome {
	outcome, _ := skirmish.Exchange{ // a game's own bids and plays are valid
		Attacker: skirmish.Side{Play: lead, Bid: f.Bids[skirmish.Attacker], Armour: f.attacker.Model.Armour},
		Defender: skirmish.Side{Play: answer, Bid: f.Bids[skirmish.Defender], Armour: f.defender.Model.Armour},
	}.Resolve()
	return outcome
}
