package ashlock

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/text"
)

// String describes the table in a few lines, which with [View.Prompt] are enough to play from.
func (v View) String() string {
	if v.clock.round == 0 {
		return "No game has been dealt."
	}
	lines := []string{fmt.Sprintf("Round %d, with %s in the deck.", v.Round(), countCards(v.DeckSize()))}
	for seat := range v.sides {
		lines = append(lines, v.sideLine(seat))
	}
	if v.seated {
		lines = append(lines, v.ownLines()...)
	}
	return strings.Join(lines, "\n")
}

func (v *View) sideLine(seat int) string {
	f, line := v.sides[seat], v.SeatName(seat)
	if seat == v.Seat() {
		line += " (you)"
	}
	line += fmt.Sprintf(": %s, %s in hand", countResources(int(f.resources)), countCards(int(f.inHand)))
	if f.deployed > 0 {
		line += fmt.Sprintf(", %d face down", f.deployed)
	}
	if f.claim != (Mix{}) {
		line += fmt.Sprintf("; claims %v (cost %d)", f.claim, v.rules.claimCost(f.claim))
	}
	if f.committed > 0 {
		line += fmt.Sprintf(" and commits %d", f.committed)
	}
	return line + "."
}

func (v *View) ownLines() []string {
	var lines []string
	if v.own.hand != 0 {
		lines = append(lines, fmt.Sprintf("Your hand: %v.", v.Hand()))
	}
	if p := v.Phase(); p == DeployPhase || p == AddPhase {
		lines = append(lines, v.costLines()...)
	}
	if a := v.own.cards; a.size() > 0 {
		lines = append(lines, fmt.Sprintf("Face down: %v (worth %d, cost %d).", a.deck(), a.value(), v.rules.armyCost(a)))
	}
	for _, e := range v.thisRound() {
		if e.Secret && e.Kind != Placed {
			lines = append(lines, e.String())
		}
	}
	if v.Phase() == GameOver { // no check is left to make
		return lines
	}
	if v.own.rattled {
		lines = append(lines, "You are rattled: -1 on your next check.")
	}
	if v.own.inspired {
		lines = append(lines, "You have +1 on your next Deception or Perception check.")
	}
	return lines
}

// costLines say what each type costs, and what the specials that this seat holds do.
func (v *View) costLines() []string {
	cost := v.rules.cost
	lines := []string{fmt.Sprintf("A card is worth its number. A scout costs %d, infantry %d, cavalry %d, and siege %d.",
		cost(Scout), cost(Infantry), cost(Cavalry), cost(Siege))}
	for _, c := range v.own.atRoundStart().appendKinds(nil) {
		if !c.Type().IsUnit() {
			lines = append(lines, text.Capital(c.String())+": "+v.CardNote(c))
		}
	}
	return lines
}
