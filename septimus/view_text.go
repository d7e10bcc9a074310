package septimus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// String returns the table in a few lines: the time, each side's figures, the cards that this
// seat knows, and any wager. The field is in [View.Map], and the question in [View.Prompt].
func (v View) String() string {
	f := &v.fight
	if !f.started() {
		return "no fight"
	}
	lines := []string{f.heading()}
	for side, name := range f.sides {
		lines = append(lines, fmt.Sprintf("%s, with %s:", name, text.Count(f.tokens(side), "token", "tokens")))
		for _, p := range f.roster.where(func(p *piece) bool { return p.Side == side }) {
			player := either(p.Seat != side, " ("+v.SeatName(p.Seat)+")", "")
			lines = append(lines, fmt.Sprintf("%3d %s%s at %v: %s", p.ID, p.name(), player, p.At, f.condition(p)))
			if cards, ok := v.Cards(p.ID); ok {
				lines = append(lines, "    "+cards.describe())
			}
		}
	}
	if g, ok := v.Gamble(); ok {
		lines = append(lines, fmt.Sprintf("%s against %s:", f.active().does("wagers"), f.roster.at(g.Foe).name()),
			f.nameGamblers(either(g.Wager.Game == Blackjack, g.Blackjack.String, g.Klondike.String)()))
	}
	return strings.Join(lines, "\n")
}

func (f *Fight) heading() string {
	return fmt.Sprintf("%s, round %d of %d, in the %v phase", f.name, f.round, f.rules.rounds(), f.clock.Phase)
}

// Condition lists a figure's wounds and whatever else is out of the ordinary, such as
// "3/5 wounds, 2 tactics points, +1 Dodge". It is "" if the fight never had that figure.
func (v View) Condition(id ID) string {
	if !v.fight.roster.has(id) {
		return ""
	}
	return v.fight.condition(v.fight.roster.at(id))
}

func (f *Fight) condition(p *piece) string {
	parts := []string{fmt.Sprintf("%d/%d wounds", p.Wounds, p.Figure.fullWounds())}
	add := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	status := f.status(p)
	add(p.Tactics > 0, countTactics(p.Tactics))
	add(p.Boosted, "+1 die on the next roll")
	add(p.Parrying, "parrying")
	add(p.Braced, "braced")
	add(p.State.Shaken(), "shaken ("+p.State.String()+")")
	add(p.Agreed, "follows morale")
	add(p.Goods != p.Figure.Goods, "carries "+p.Goods.String())
	add(f.overloaded(p), "overloaded")
	add(status != invoke.Status{}, status.String())
	return strings.Join(parts, ", ")
}

// String returns the figure's name and the numbers that it fights with, such as
// "Ogre: tier 1, 8 wounds, Dodge 4, Soak 1, damage 2, Speed 4, 9 coins, named".
func (fig Figure) String() string {
	fig = fig.withDefaults()
	var parts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(fig.Tier != 0, "tier %d", fig.Tier)
	add(fig.Troops != 1, "%d troops of %s", fig.Troops, countWounds(fig.Wounds))
	add(fig.Troops == 1, "%s", countWounds(fig.Wounds))
	add(fig.WoundsTaken != 0, "%d taken", fig.WoundsTaken)
	add(true, "Dodge %d", fig.Dodge)
	add(fig.Soak != 0, "Soak %d", fig.Soak)
	add(true, "damage %d, Speed %d", fig.Damage, fig.Speed)
	add(fig.Range != 0, "range %d", fig.Range)
	for phase := morale.Cardinal; phase <= morale.Mutable; phase++ {
		add(fig.Primacies.in(phase) != 0, "+%v in the %v phase", dice.Pool(fig.Primacies.in(phase)), phase)
	}
	add(fig.Primacies.Spirit != 0, "+%v for morale", dice.Pool(fig.Primacies.Spirit))
	add(fig.Coins != 0, "%s", text.Count(fig.Coins, "coin", "coins"))
	add(fig.Goods != Goods{}, "carries %v", fig.Goods)
	add(fig.Named, "named")
	add(fig.isCleric(), "cleric")
	add(fig.Rogue, "rogue")
	add(fig.Warrior, "warrior")
	add(fig.Wizard, "wizard")
	add(fig.Mounted, "mounted")
	add(fig.Firearm, "firearm")
	add(fig.Leader != "", "led by %s", fig.Leader)
	add(fig.PlayedBy != "", "played by %s", fig.PlayedBy)
	return fig.Name + ": " + strings.Join(parts, ", ")
}

func (c Cards) describe() string {
	s := "holds " + either(c.Hand.Len() > 0, c.Hand.String(), text.Count(c.Left, "card", "cards"))
	if c.Aces.Len() > 0 {
		s += ", and for this phase " + c.Aces.String()
	}
	if c.Aspects.Len() > 0 {
		s += "; aspects " + c.Aspects.String()
	}
	return s
}

// Map returns the field in ASCII, for a terminal or a code block. Columns and rows
// are numbered as in moves. Side 0's figures are shown by number as (1), side 1's as
// [6], and the hexes that the figure to move can reach as +. The zero View gives "".
func (v View) Map() string {
	f := &v.fight
	if !f.started() {
		return ""
	}
	reach := v.Reach(f.mover())
	header := "   "
	for x := range f.field.Width {
		header += fmt.Sprintf("%2d  ", x)
	}
	lines := []string{strings.TrimRight(header, " ")}
	for y := range f.field.Depth {
		line := fmt.Sprintf("%2d %s", y, either(y%2 == 1, "  ", ""))
		for x := range f.field.Width {
			mark := either(slices.Contains(reach, Hex{x, y}), " +", " .")
			if p := f.roster.occupant(Hex{x, y}); p != nil {
				mark = fmt.Sprintf(either(p.Side == 0, "(%d)", "[%d]"), p.ID)
			}
			line += fmt.Sprintf("%-4s", mark)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}

// mover returns the figure whose place the next move may change.
func (f *Fight) mover() ID {
	if len(f.slides) > 0 {
		return f.slides[0].Figure
	}
	return f.turn.Active
}
