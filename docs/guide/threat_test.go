package guide_test

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/threat"
)

func Example_threat() {
	// For live play, read os.Stdin and use dice.Unpredictable().
	typed := bufio.NewScanner(strings.NewReader("defend QH\nattack ogre KH\nattack ogre 9H KH\n"))
	r := dice.Seeded(1)
	game, err := threat.Scenario{
		Party: []threat.Hero{{Name: "Brand"}},
		Foes:  []threat.Foe{{Name: "Ogre", Level: threat.Minor, Ratings: threat.MustParseRatings("5C 2D 4H 3S")}},
	}.Start(r)
	if err != nil {
		log.Fatal(err)
	}
	brand, _ := game.FindSeat("brand")
	others := map[int]match.Agent{threat.RefereeSeat: match.NewAgent(threat.Gentle)}
	for m, unread := match.New(game), 0; ; {
		if m, err = m.Advance(context.Background(), r, others); err != nil {
			log.Fatal(err)
		}
		frame := m.Frame(brand, unread)
		unread = frame.Step + 1
		for _, event := range frame.Events {
			fmt.Println(event.Text)
		}
		fmt.Println(">", frame.Prompt)
		if frame.ToMove == nil || !typed.Scan() {
			return
		}
		if m, err = m.Play(r, brand, frame.Step, typed.Text()); err != nil {
			fmt.Println(houserules.Reason(err))
		}
	}
	// Output:
	// A fight began: Ogre.
	// Ogre appeared.
	// Round 1 began.
	// Ogre attacked Brand with a rating of 5♣ (worth 5).
	// > Defend Brand against Ogre: a play worth 6 or more holds. Play 1 card in hearts, or 2 of one other suit; the lowest counts.
	// Brand defended with Q♥ (worth 12), and held.
	// > Take a turn for Brand: attack or pass. Play 1 card in clubs, or 2 of one other suit; the lowest counts.
	// cannot attack: that takes 2 cards in hearts, since it calls for clubs, and the play has 1
	// > Take a turn for Brand: attack or pass. Play 1 card in clubs, or 2 of one other suit; the lowest counts.
	// Brand attacked Ogre with 9♥ and K♥ (worth 9, or 13 for damage).
	// Ogre defended with a rating of 4♥ (worth 4), which did not beat 9.
	// Ogre took 9 damage (0 left).
	// Ogre went down.
	// The heroes won the fight in 1 round.
	// The Adventure ended.
	// Each hero earned 2 XP.
	// Brand received 2 XP in all.
	// > The heroes won every encounter, and finished the Adventure.
}
