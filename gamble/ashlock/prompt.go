package ashlock

import (
	"errors"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// SeatName returns a player's name from [Rules.Names], and "" for any seat but 0 and 1.
func (v View) SeatName(seat int) string {
	if !seats.Valid(seat) {
		return ""
	}
	return namesOr(v.rules.Names)[seat]
}

// ParseMove reads a move as [Move.UnmarshalText] does. It need not be legal.
func (View) ParseMove(typed string) (Move, error) { return parseMove(typed) }

// Check returns nil if this seat may make the move, and otherwise the reason why not.
func (v View) Check(m Move) error {
	if seat, playing := v.Turn(); playing && seat != v.Seat() {
		return fault.Cannot(ErrIllegal, m.String(), errors.New("it is "+v.SeatName(seat)+"'s turn"))
	}
	return v.check(&v.own, m)
}

// Prompt says what this seat is asked, or whom it waits for, or how the game ended and why.
func (v View) Prompt() string {
	next := v.clock.next()
	switch {
	case v.clock.round == 0:
		return "No game has been dealt."
	case next.phase == GameOver:
		return v.named(v.ending()).String()
	case next.seat != v.Seat():
		return fmt.Sprintf("Waiting for %s to %s.", v.SeatName(next.seat), tasks[next.phase])
	}
	switch other := v.SeatName(1 - next.seat); next.phase {
	case DeployPhase:
		return "Put a card face down to start your army. The higher army wins the round, but you must stake what its cards cost."
	case AddPhase:
		return [...]string{
			"Add nothing: each card needs a resource, and you have no more.",
			"Add one more card to your army, or nothing.",
			"Add one or two more cards to your army, or nothing.",
		}[v.own.room()]
	case ClaimPhase:
		return fmt.Sprintf("Tell %s what you have deployed, truly or not.", other)
	case CommitPhase:
		return fmt.Sprintf("Commit resources to your claim. Your cards cost %d, and paying less is caught at a reveal.",
			v.rules.armyCost(v.own.cards))
	case LorePhase:
		return "Make a Games Lore check, or pass. A check is a roll of a d20, and costs no resources."
	case ReadPhase:
		return fmt.Sprintf("Try to read whether %s is bluffing, or pass.", other)
	default:
		return "Stand to reveal both armies, or fold. The winner takes what the loser committed, and the richer player wins the game."
	}
}

// Label returns the text for a move's button, such as "Commit 3".
func (View) Label(m Move) string { return text.Capital(m.String()) }

// Group returns the submenu for a move that is one of many: "Bluff" for a false claim, and "Add
// two cards". For any other move it returns "".
func (v View) Group(m Move) string {
	switch {
	case m.verb() == claimVerb && m.Mix() != v.Truth():
		return "Bluff"
	case m.verb() == addVerb && m.army().size() == 2:
		return "Add two cards"
	}
	return ""
}
