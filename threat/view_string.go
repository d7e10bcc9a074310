package threat

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/text"
)

// String describes the table: the fight, a line for each hero and foe with the number that a move
// can call them by, and then the viewer's own abilities and hand.
func (v View) String() string {
	g := &v.game
	if g.table.heroes == nil {
		return "no Adventure"
	}
	var lines []string
	if g.round > 0 {
		lines = append(lines, g.heading())
	}
	for _, h := range v.Heroes() {
		lines = append(lines, fmt.Sprintf("#%d %v", g.table.numberOf(h.Name), h))
	}
	if v.Downtime() {
		return strings.Join(append(lines, "It is Downtime."), "\n")
	}
	for _, f := range v.Foes() {
		lines = append(lines, fmt.Sprintf("#%d %v", g.table.numberOf(f.Name), f))
	}
	if n := len(g.reserves()); n > 0 {
		lines = append(lines, text.Count(n, "more foe waits", "more foes wait")+" to join.")
	}
	lines = append(lines, fmt.Sprintf("The referee: %v", v.Referee()))
	if p, ok := v.Pending(); ok {
		lines = append(lines, p.String())
	}
	if who, ok := v.own(); ok {
		lines = append(lines, strings.Join(who.abilities(), "\n  "))
	}
	if v.Hand().Len() > 0 {
		lines = append(lines, fmt.Sprintf("Your hand: %v", v.Hand()))
	}
	return strings.Join(lines, "\n")
}

// heading returns text such as "The ford (encounter 1 of 3), round 2. Yet to go: Wren."
func (g *Game) heading() string {
	heading := fmt.Sprintf("Round %d.", g.round)
	if g.title() != "" {
		heading = fmt.Sprintf("%s (encounter %d of %d), round %d.", g.title(), g.begun, len(g.plan.encounters), g.round)
	}
	if names := g.namesYetToGo(Able); len(names) > 0 {
		heading += " Yet to go: " + text.List(names, "and") + "."
	}
	return heading
}

// title returns the name of the last fight to begin, or "" unless it is an encounter of the file.
func (g *Game) title() string {
	if g.begun == 0 || g.extra {
		return ""
	}
	return g.plan.encounters[g.begun-1].Name
}

// namesYetToGo returns those who have had no turn in this round, and whose condition is no worse.
func (g *Game) namesYetToGo(worst Condition) (names []string) {
	for number := 1; number <= g.table.headcount(); number++ {
		if g.yetToGo&(1<<number) != 0 && g.table.condition(number) <= worst {
			names = append(names, g.table.nameOf(number))
		}
	}
	return names
}

// abilities returns a sentence for the actor's usual attack, and one for each Talent and Trick.
func (who actor) abilities() []string {
	suit, defence := withDefaults(who.attack.Suit, who.attack.DefenceSuit)
	usual := fmt.Sprintf("Attacks by %s call for %v, against %v", who.name, suit, defence)
	if who.attack.Tag != "" {
		usual += fmt.Sprintf(`, and are tagged "%s"`, who.attack.Tag)
	}
	all := []string{usual + "."}
	return append(append(all, text.Strings(who.talents)...), text.Strings(who.tricks)...)
}
