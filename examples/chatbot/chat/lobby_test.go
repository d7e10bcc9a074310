package chat_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/gamble"
)

func TestAChallengeIsForOneMember(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "ashlock @Ann", "yourself")
	r.private("Ann", "ashlock Bob", "Write it like this", "ashlock @Bob")
	if got := r.public("Ann", "ashlock @Bob", "Ann challenges Bob").Public.Notify; got != person("Bob") {
		t.Errorf("alerted %v", got)
	}
	r.private("Ann", "join 1", "yourself")
	r.private("Cy", "join 1", "No seat is open to you", "challenges Bob")
	r.private("Cy", "join", "no seat")
	r.private("Cy", "resign 1", "not in")
	r.private("Cy", "show #1", "Ann challenges Bob")
	r.private("Ann", "ashlock bot", "already in ashlock #1")
	r.public("Bob", "resign 1", "Bob declines")
	r.private("Bob", "join 1", "is over")
	r.public("Ann", "ashlock", "open for anyone")
	r.public("Ann", "resign", "Ann withdraws ashlock #2")
}

func TestAChallengeIsAnsweredInTheWordsOfItsButtons(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "ashlock @Bob")
	r.private("Cy", "decline", "no seat")
	r.public("Bob", "Decline", "Bob declines ashlock #1")
	r.say("Ann", "ashlock @Bob")
	r.say("Ann", "skirmish")
	r.public("Ann", r.private("Ann", "decline", "Which game?").Buttons[1].Command, "Ann withdraws skirmish #3")
	r.public("Bob", "Accept", "ashlock #2: Ann against Bob")
	r.private("Bob", "decline", "no seat")
}

func TestAChallengesButtonsDoNothingOncePlayHasBegun(t *testing.T) {
	for _, line := range []string{"ashlock", "ashlock @Bob"} {
		r := newRoom(t, 1)
		buttons := r.say("Ann", line).Public.Buttons
		r.say("Bob", "join")
		for _, who := range []string{"Ann", "Bob", "Cy"} {
			for _, button := range buttons {
				r.private(who, button.Command, "ashlock #1")
			}
		}
		r.private("Bob", "show", "Your hand")
	}
}

func TestPlayAgainNamesItsStake(t *testing.T) {
	r := newRoom(t, 1)
	r.public("Ann", "blackjack 5, 1", "stakes 5 points", "pair bet")
	again := r.say("Ann", "resign").Public.Buttons[0]
	if again.Label != "Play again: blackjack 5, 1" {
		t.Errorf("the button says %q", again.Label)
	}
	r.public("Bob", again.Command, "Bob (the rogue)", "stakes 5 points")
}

func TestAChannelHasSeveralGames(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "ashlock")
	r.say("Cy", "ashlock @Bob")
	r.say("Cy", "skirmish")
	r.private("Di", "join", "Which game?", "ashlock #1: Ann, with a seat open", "skirmish #3")
	r.public("Bob", "join ashlock #1", "ashlock #1: Ann against Bob")
	r.private("Di", "join 1", "taken")
	r.private("Bob", "join 2", "already in ashlock #1")
	r.public("Bob", "resign 2", "declines")
	r.public("Bob", "join skirmish", "skirmish #3")
	r.private("Di", "games", "ashlock #1: Ann against Bob", "skirmish #3: Cy against Bob")
	if board := r.private("Di", "show 3"); !board.Parts[1].Fixed {
		t.Errorf("a watcher gets no map:\n%v", board)
	}
	r.public("Bob", "resign ashlock", "Bob resigned", "Well played, Ann") // though it is Ann's turn
	r.public("Ann", "ashlock", "ashlock #4")
	for i := range 20 {
		r.say(fmt.Sprint("P", i), "ashlock")
	}
	if list := r.private("Di", "games", "There may be more", "#24"); len(list.Buttons) != 20 {
		t.Errorf("listed %d games", len(list.Buttons))
	}
}

func (r *room) setPurse(points int) {
	r.update(func(tx *store.Tx) error { return store.Put(tx, "den/purse/ann", gamble.Purse{Tactics: points}) })
}

func TestAPurseIsOnOneTableAtATime(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "blackjack 21", "can stake 20")
	r.say("Ann", "klondike")
	r.private("Ann", "blackjack 20", "on the table in klondike #1")
	r.private("Ann", "rest", "Only an empty purse")
	r.public("Ann", "purse", "20 points", "on the table")
	r.public("Bob", "blackjack 20", "stakes 20 points")
}

func TestAnEmptyPurseIsRefilled(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "rest", "you have 20 points")
	r.setPurse(0)
	offer := r.private("Ann", "blackjack", "empty")
	r.public("Ann", offer.Buttons[0].Command, "20 points again")
	r.public("Ann", "purse", "Ann has 20 points")
}

func TestAFullPurseStaysValid(t *testing.T) {
	r := newRoom(t, 1)
	for range 20 {
		r.setPurse(gamble.MaxStake - 1)
		r.say("Ann", "blackjack 1000")
		r.say("Ann", "stand")
		if r.public("Ann", "purse", "Ann has").Public.String() == "Ann has 1000000 points." {
			return
		}
	}
	t.Error("no win filled the purse")
}

func TestWalkingAwayIsStanding(t *testing.T) {
	for seed := range uint64(5) {
		purse := func(ending string) string {
			r := newRoom(t, seed)
			r.say("Ann", "blackjack 4")
			r.say("Ann", ending)
			return r.say("Ann", "purse").Public.String()
		}
		if left, stood := purse("resign"), purse("stand"); left != stood {
			t.Errorf("seed %d: %q, but by standing %q", seed, left, stood)
		}
	}
}

func TestAChallengeIsFoundAmongManyGames(t *testing.T) {
	for _, start := range []string{"ashlock easy", "ashlock", "ashlock @Cy"} {
		r := newRoom(t, 1)
		for i := range 29 {
			r.say(fmt.Sprint("P", i), start)
		}
		r.say("Ann", "ashlock @Bob")
		r.public("Bob", "decline", "Bob declines ashlock #30")
		r.say("Ann", "ashlock @Bob")
		r.say("Di", "skirmish @Eve")
		r.public("Bob", "join", "ashlock #31: Ann against Bob")
		r.public("Eve", "join", "skirmish #32: Di (House Aubry) against Eve")
	}
}
