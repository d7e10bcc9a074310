package guide_test

import (
	"bufio"
	"fmt"
	"log"
	"strings"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
)

func Example_match() {
	// For live play, read os.Stdin and use dice.Unpredictable().
	typed := bufio.NewScanner(strings.NewReader("stand\ndeploy siege 9\nadd nothing\n"))
	r := dice.Seeded(3)
	first, err := ashlock.Rules{}.Start(r)
	if err != nil {
		log.Fatal(err)
	}
	m := match.New(first)
	unread := make([]int, m.Seats()) // for each seat, the first step that it has not been told of
	for seat, ok := m.Turn(); ok; seat, ok = m.Turn() {
		frame := m.Frame(seat, unread[seat])
		unread[seat] = frame.Step + 1
		for _, event := range frame.Events {
			fmt.Printf("to %d: %s\n", seat, event.Text)
		}
		fmt.Printf("to %d: %s (%d moves, such as %q)\n", seat, frame.Prompt, len(frame.Moves), frame.Moves[0].Text)
		if !typed.Scan() {
			return
		}
		if m, err = m.Play(r, seat, frame.Step, typed.Text()); err != nil {
			fmt.Printf("to %d: %s\n", seat, houserules.Reason(err))
		}
	}
	fmt.Println("Scores:", m.Frame(match.Spectator, 0).Scores)
	// Output:
	// to 0: Put a card face down to start your army. The higher army wins the round, but you must stake what its cards cost. (6 moves, such as "deploy siege 9")
	// to 0: cannot stand: it is time to deploy a first card
	// to 0: Put a card face down to start your army. The higher army wins the round, but you must stake what its cards cost. (6 moves, such as "deploy siege 9")
	// to 0: Red puts siege 9 face down.
	// to 0: Add one or two more cards to your army, or nothing. (17 moves, such as "add nothing")
	// to 1: Put a card face down to start your army. The higher army wins the round, but you must stake what its cards cost. (5 moves, such as "deploy cavalry 8")
}
