package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/septimus"
)

const ford = `{
  "name": "The ford",
  "field": {"width": 7, "depth": 3},
  "sides": [
    {"name": "the Pilgrims", "figures": [
      {"name": "Ida", "at": {"x": 1, "y": 1}, "named": true, "wounds": 4, "tactics": 3, "cleric": {"ruling": "Sun"}},
      {"name": "Guards", "at": {"x": 2, "y": 1}, "troops": 3, "leader": "Ida"}
    ]},
    {"name": "the Raiders", "figures": [
      {"name": "Troll", "at": {"x": 5, "y": 1}, "tier": 1, "wounds": 4, "damage": 2, "primacies": {"cardinal": 2}}
    ]}
  ]
}`

func Example_septimus() {
	scenario, err := septimus.ParseScenario([]byte(ford))
	if err != nil {
		log.Fatal(err)
	}
	r := dice.Seeded(38) // Use dice.Unpredictable() for live play.
	fight, err := septimus.Rules{}.Start(r, scenario)
	if err != nil {
		log.Fatal(err)
	}

	// A spectator's view holds no secrets. Its events are those since the last move.
	narrate := func() {
		for _, event := range fight.View(septimus.NoSeat).Events() {
			fmt.Println(event)
		}
	}
	narrate()
	for seat, ok := fight.Turn(); ok; seat, ok = fight.Turn() {
		move := septimus.Opponent{}.Choose(r, fight.View(seat))
		if fight, err = fight.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		narrate()
	}
	// Output:
	// Round 1.
	// The Cardinal phase begins, and everyone checks morale. A roll's highest die must reach its target number (TN). A figure that fails is shaken, and may fight, freeze or flee on its own.
	// Check for Ida (new phase): 1 die [2] = 2 against TN 6: fails, now out of communications.
	// Check for Guards (new phase): 2 dice [5 6] = 6 against TN 6: passes, still in communications.
	// Check for Troll (new phase): 3 dice [2 4 4] = 4 against TN 5: fails, now out of communications.
	// Reaction for Ida: freeze [4]: it holds and seeks no melee; it fights on if engaged, and may parry, brace, shoot or take cover.
	// Ida plays the 9♣. Cost: 3 dice [6 6 1] = 7 against TN 9: fails, so a token (worth a tactics point) goes to the Raiders.
	// The 9♣ smites Troll for 3 wounds.
	// Troll takes 3 wounds, and has 1 left.
	// Guards moves to 4,1.
	// Guards attacks Troll: 2 dice [1 5] = 5 against Dodge 4: a hit.
	// Troll takes 1 wound, and has 0 left.
	// Troll falls.
	// Victory goes to the Pilgrims.
}
