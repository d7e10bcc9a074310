package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/septimus"
)

const ford = `{
  "name": "The ford", "field": {"width": 7, "depth": 3},
  "sides": [
    {"name": "the Pilgrims", "figures": [
      {"name": "Ida", "played_by": "Ann", "at": {"x": 1, "y": 1}, "player": true, "wounds": 4, "tactics": 3, "cleric": {"ruling": "Sun"}},
      {"name": "Rolf", "played_by": "Ben", "at": {"x": 2, "y": 1}, "player": true, "wounds": 5, "tactics": 2, "warrior": true}
    ]},
    {"name": "the Raiders", "figures": [
      {"name": "Troll", "at": {"x": 5, "y": 1}, "initiative": 1, "wounds": 4, "damage": 2, "primacies": {"cardinal": 2}}
    ]}
  ]
}`

const crypt = `{
  "name": "The crypt", "field": {"width": 5, "depth": 3},
  "sides": [
    {"name": "the Pilgrims", "figures": [{"name": "Ida", "at": {"x": 0, "y": 1}}]},
    {"name": "the Dead", "figures": [{"name": "Skeletons", "at": {"x": 4, "y": 1}, "initiative": 1, "troops": 3}]}
  ]
}`

func Example_septimus() {
	r := dice.Seeded(69) // Use dice.Unpredictable() for live play.
	var party septimus.Side
	for _, file := range []string{ford, crypt} {
		scenario, err := septimus.ParseScenario([]byte(file))
		if err != nil {
			log.Fatal(err)
		}
		if scenario, err = scenario.With(0, party); err != nil {
			log.Fatal(err)
		}
		fmt.Println("#", scenario.Name)
		fight, err := septimus.Rules{}.Start(r, scenario)
		for err == nil {
			// A spectator's view holds no secrets. Its events are those since the last move.
			for _, event := range fight.View(septimus.NoSeat).Events() {
				fmt.Println(event)
			}
			seat, ok := fight.Turn()
			if !ok {
				break
			}
			view := fight.View(seat)
			move := septimus.Opponent{}.Choose(r, view) // or view.ParseMove of what that player types
			// Seats 0 and 1 are the sides' own.
			if seat >= 2 {
				fmt.Printf("  %s> %v\n", view.SeatName(seat), move)
			}
			fight, err = fight.Apply(r, move)
		}
		if err != nil {
			log.Fatal(err)
		}
		party = fight.Survivors(0)
	}
	// Output:
	// # The ford
	// Round 1.
	// The Cardinal phase begins, and everyone checks morale. A roll's best die must reach its target number (TN). A figure that fails is shaken, and may fight, freeze or flee on its own.
	// Check for Ida (new phase): 1 die [3] against TN 5: fails, now out of communications, which the player may ignore.
	// Check for Rolf (new phase): 1 die [5] against TN 5: passes, still in communications.
	// Check for Troll (new phase): 3 dice [1 6 6], best 6, plus 1 for the extra six, against TN 5: passes, still in communications.
	// Troll moves to 3,1.
	// Troll charges Rolf: 3 dice [5 4 3], best 5, against Dodge 4: a hit.
	// Rolf takes 2 wounds, and has 3 left.
	// Ida is out of communications, rolls flee [5], and may ignore it, as a player character.
	//   Ann> play 10C 3
	// Ida plays the 10♣. Cost: 3 dice [1 6 5], best 6, against TN 10: fails, so a token (worth a tactics point) goes to the Raiders.
	// The 10♣ smites Troll for 3 wounds.
	// Troll takes 3 wounds, and has 1 left.
	//   Ann> move 3,0
	// Ida moves to 3,0.
	//   Ann> attack 3
	// Ida charges Troll: 1 die [3] against Dodge 4: a miss.
	//   Ann> end
	//   Ben> attack 3
	// Rolf attacks Troll: 1 die [5] against Dodge 4: a hit.
	// Troll takes 1 wound, and has 0 left.
	// Troll falls.
	// Victory goes to the Pilgrims. Of the Raiders, every figure fell.
	// # The crypt
	// Round 1.
	// The Cardinal phase begins, and everyone checks morale. A roll's best die must reach its target number (TN). A figure that fails is shaken, and may fight, freeze or flee on its own.
	// Check for Ida (new phase): 1 die [6] against TN 5: passes, still in communications.
	// Check for Rolf (new phase): 1 die [5] against TN 5: passes, still in communications.
	// Check for Skeletons (new phase): 1 die [5] against TN 5: passes, still in communications.
	// Skeletons move to 1,0.
	// Skeletons take a token as a tactics point.
	// Skeletons spend a tactics point on one more die.
	// Skeletons charge Rolf: 3 dice [2 6 5], best 6, against Dodge 4: a hit.
	// Rolf takes 1 wound, and has 2 left.
	//   Ann> play 10H 2
	// Ida plays the 10♥. Cost: 1 die [1] against TN 10: fails, so a token (worth a tactics point) goes to the Dead.
	// The 10♥ heals Rolf of 3 wounds.
	// Rolf regains 3 wounds, and has 5.
	//   Ann> attack 3
	// Ida attacks Skeletons: 1 die [3] against Dodge 4: a miss.
	//   Ann> end
	//   Ben> crush 3
	// Rolf spends a tactics point on a crushing blow at Skeletons: 1 die [6] against Dodge 4: a hit.
	// Skeletons take 3 wounds, and have 0 left.
	// Skeletons fall.
	// Victory goes to the Pilgrims. Of the Dead, every figure fell.
}
