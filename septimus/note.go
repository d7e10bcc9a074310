package septimus

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
)

// Note says what a move would cost, risk or achieve, in words for a newcomer and with the chance
// of any roll. It is "" for a move that this seat cannot make now.
func (v View) Note(m Move) string {
	if v.Check(m) != nil {
		return ""
	}
	f := &v.fight
	p := f.active()
	switch m.Kind {
	case TravelMove, LeaveMove:
		return f.travelNote(m)
	case AttackMove, CrushMove:
		return f.attackNote(m)
	case SpellMove:
		target := f.roster.at(m.Target)
		return fmt.Sprintf("Uses the action and 1 tactics point. It never misses, and deals %s with no save; %s %d left.",
			countWounds(p.spellWounds()), target.does("has"), target.Wounds)
	case SecondWindMove:
		return fmt.Sprintf("Uses the action and 1 tactics point, once a fight. Heals %s. Each wound healed also restores a step of morale.", countWounds(p.windWounds()))
	case ParryMove:
		return fmt.Sprintf("Uses the action. Until %s next turn, a blow from the next hex must roll %d higher to hit.", p.its(), parryDodge)
	case BraceMove:
		return fmt.Sprintf("Uses the action, and ends all movement. Until %s next turn, %s first, for free, at the first foe to charge.", p.its(), p.it("strikes"))
	case AgreeMove, IgnoreMove:
		return p.choiceNote()
	case EvadeMove:
		return "Uses the action. " + rollNote(f.evasion(p)) + " On a pass, foes get no free attack as " + p.it("moves") + " away."
	case DirectMove, RallyMove:
		return f.steadyNote(m)
	case GambleMove:
		foe := f.roster.at(m.Target)
		if m.Wager.Technique == gamble.PickGoods {
			return fmt.Sprintf("%s %s %v, and %s room for %v.", m.Wager.note(foe), foe.does("has"), foe.Goods, p.does("has"), gamble.Load(f.room(gamble.PickGoods)))
		}
		return m.Wager.note(foe)
	case BlackjackMove, KlondikeMove:
		g, _ := v.Gamble()
		return f.nameGamblers(cmp.Or(g.Blackjack.Note(m.Blackjack), g.Klondike.Note(m.Klondike)))
	case BoostMove:
		return fmt.Sprintf("Spends a tactics point (%s %d). The next roll has one more die, and the best counts.", p.it("has"), p.Tactics)
	case TokenMove:
		return "Your side won a token when a foe's card failed its cost roll. It becomes a tactics point for " + p.name() + "."
	case PlayMove:
		return f.playNote(m)
	case AuraMove:
		return "Free, once a turn. The aura helps only those chosen." + f.groupNote(m, f.activeCleric().Magic.Reach(auraCard(m.Suit)))
	case DispelMove:
		return f.dispelNote(m)
	case SlideMove:
		return f.placeNote(f.roster.at(m.Target), m.To)
	default:
		return either(f.turn.Acted || len(f.attackable()) == 0, "", "Gives up this turn's attack.")
	}
}

// rollNote explains a pool against a target number, with its chance of passing.
func rollNote(pool dice.Pool, tn int) string {
	anyDie := either(pool > 1, " on any die", "")
	need := fmt.Sprintf("a %d or more%s", tn, anyDie)
	switch six := int(dice.D6); {
	case tn == six:
		need = "a 6" + anyDie
	case tn-six >= int(pool):
		return fmt.Sprintf("Rolls %v, which cannot reach %d (0%%).", pool, tn)
	case tn > six:
		need = fmt.Sprintf("%d sixes to reach %d", tn-six+1, tn)
	}
	chance, _ := pool.Chance(tn) // the pool is one that the fight could roll
	p, _ := chance.Float64()
	percent := math.Round(100 * p)
	if !chance.IsInt() {
		percent = min(max(percent, 1), 99) // only a certainty reads as one
	}
	return fmt.Sprintf("Rolls %v and needs %s (%.0f%%).", pool, need, percent)
}

func (f *Fight) attackNote(m Move) string {
	p, target, b := f.active(), f.roster.at(m.Target), f.blowFor(m)
	s := fmt.Sprintf("%s A hit deals %s%s; %s %d left.", rollNote(f.attackRoll(p, target, b)), countWounds(f.damage(p, target, b)),
		either(target.Figure.Named, ", or 1 less on a save", ""), target.does("has"), target.Wounds)
	if b.charge && target.Braced {
		s += fmt.Sprintf(" %s braced, and will strike first.", target.does("is"))
	}
	if b.frightens(p) {
		s += fmt.Sprintf(" Hit or miss, %s must check morale.", target.name())
	}
	return either(b.crushing, "Costs 1 tactics point. ", "") + s
}

// choiceNote explains what follows if a player character changes whether it follows its morale.
func (p *piece) choiceNote() string {
	if !p.Agreed {
		return "Free. If a later check fails, " + p.it("must") + " fight, freeze or flee as the dice say, with one more die on attacks."
	}
	return "Free. Any later check that fails may be ignored." + either(p.Bound, " Until then, the last failed check still binds.", "")
}

func (f *Fight) travelNote(m Move) string {
	p := f.active()
	s := "Leaves the fight for good. A side with nobody on the field loses."
	if m.Kind == TravelMove {
		s = f.placeNote(p, m.To) + either(f.turn.Moved, " A second move uses the action.", "")
	}
	hexes := f.pathFor(m, f.travelPaths()).hexes()
	attackers := f.roster.where(func(foe *piece) bool {
		return slices.ContainsFunc(hexes[:len(hexes)-1], func(h Hex) bool { return f.provokes(p, h, foe) })
	})
	if len(attackers) > 0 {
		s += " Draws a free attack from " + listNames(attackers) + "."
	}
	return s
}

// placeNote says how near to its foes a figure would be in a hex.
func (f *Fight) placeNote(p *piece, h Hex) string {
	foes := nearest(f.roster.foes(p), h)
	if distance := gap(h, foes); distance > 1 {
		return fmt.Sprintf("Ends %s from %s.", countHexes(distance), foes[0].name())
	}
	return "Ends next to " + listNames(foes) + "."
}

func (f *Fight) steadyNote(m Move) string {
	_, events, _ := f.steady(lowestDice{}, m) // the move is legal
	result, follower := events[0].Result, f.roster.at(m.Target).name()
	gain := "will recover one step of morale"
	if m.Kind == DirectMove {
		gain = fmt.Sprintf("will %v in the next turn, instead of reacting at random", m.Order)
	}
	return fmt.Sprintf("Uses the action. %s On a pass, %s %s.", rollNote(result.Roll.Pool(), result.TN), follower, gain)
}

// CardNote says in short what a card would do and cost for a cleric, in its turn or not, such as
// "Heal 2 wounds, split at will. Costs 1 tactics point, and a roll at TN 5." It is "" for a figure
// that is no cleric, or a card that no cleric plays.
func (v View) CardNote(id ID, card deck.Card) string {
	cl := v.fight.clericOf(id)
	if cl == nil {
		return ""
	}
	m, other := invoke.Move{Card: card, Form: invoke.AsNumber}, ""
	switch {
	case card.Rank().IsFace():
		m.Form, other = invoke.AsAspect, ", or summon a creature"
	case card.Suit() == deck.Spades:
		other = ", or give orders"
	}
	preview, err := cl.Magic.Preview(m)
	if err != nil {
		return ""
	}
	roll := either(preview.TN > 1, fmt.Sprintf(", and a roll at TN %d", preview.TN), "")
	return fmt.Sprintf("%s%s. Costs 1 tactics point%s.", text.Capital(preview.Text), other, roll)
}

func (f *Fight) playNote(m Move) string {
	preview, _ := f.readyMagic(f.activeCleric()).Preview(m.Card) // the move is legal
	cost := rollNote(preview.Pool, preview.TN) + " If that fails, the card still works, but the other side gains a token (a tactics point)."
	if preview.TN == 1 {
		cost = "An ace never gives the other side a token."
	}
	return fmt.Sprintf("%s.%s%s Costs 1 tactics point. %s", text.Capital(preview.Text), f.groupNote(m, preview.Reach), f.cardGloss(m), cost)
}

// cardGloss explains the terms in a card's effect, or warns of a target that it would be wasted on.
func (f *Fight) cardGloss(m Move) string {
	card := m.Card.Card
	switch {
	case m.Card.Form == invoke.AsSummons:
		return " It fights for you until the phase ends."
	case card.Rank() == deck.Queen, card.Rank() == deck.King:
		return " It lasts until the phase ends."
	case card.Suit() == deck.Diamonds:
		return " Dodge is the roll needed to hit, and a shield lasts until the phase ends."
	case m.Card.Order != 0:
		return " A target obeys until it passes a save, rolled after each of its turns."
	case m.Target == 0:
		return ""
	}
	switch p := f.roster.at(m.Target); {
	case card.Suit() == deck.Hearts && p.hurt() == 0:
		return " " + p.does("is") + " unhurt."
	case card.Suit() == deck.Hearts:
		return " Each wound healed also restores a step of morale."
	case card.Suit() == deck.Clubs && p.Side == f.active().Side:
		return " " + p.does("is") + " on your side."
	}
	return ""
}

func (f *Fight) dispelNote(m Move) string {
	_, result, _ := f.cast(lowestDice{}, f.activeCleric(), m) // the move is legal
	effect := result.Events[len(result.Events)-1]
	effect.Target = f.roster.at(m.Target).name()
	return fmt.Sprintf("Gives up %s, at no other cost. %v", f.roster.at(m.Summons).name(), effect)
}

// groupNote names the figures that a move's group takes in, if it has one.
func (f *Fight) groupNote(m Move, reach invoke.Reach) string {
	switch members := f.group(f.active(), m.Group, reach.Radius); {
	case m.Group == 0:
		return ""
	case len(members) == 0:
		return " It takes in nobody."
	default:
		return " It takes in " + listNames(members) + "."
	}
}
