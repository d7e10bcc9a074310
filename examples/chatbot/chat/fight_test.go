package chat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/septimus"
)

// pressable opens every menu and page of a panel, and returns the moves that its buttons make.
func (r *room) pressable(who string, panel chat.Message) (moves []string) {
	if len(panel.Buttons) > 25 {
		r.Errorf("%d buttons do not fit one message", len(panel.Buttons))
	}
	for _, button := range panel.Buttons {
		if words := strings.SplitN(button.Command, " ", 4); words[0] == "press" {
			moves = append(moves, words[3])
		} else if button.Label != "Back" {
			moves = append(moves, r.pressable(who, r.private(who, button.Command))...)
		}
	}
	return moves
}

func TestAFightsMenusHoldEveryMoveOnce(t *testing.T) {
	r, most := newRoom(t, 1), 0
	panel := r.say("Ann", "septimus bot").Private
	for range 12 {
		fight := saved[septimus.Fight](r)
		var want []string
		for _, move := range fight.AppendMoves(nil) {
			want = append(want, move.String())
		}
		if got := r.pressable("Ann", panel); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("the buttons make %q, want %q", got, want)
		}
		most = max(most, len(want))
		panel = r.say("Ann", fmt.Sprint("do ", septimus.Opponent{}.Choose(dice.Seeded(1), fight.View(0)))).Private
	}
	if most < 100 {
		t.Errorf("no turn had more than %d moves", most)
	}
}

func TestAClericsHandAndItsMenusAreForItsSideAlone(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus @Bob")
	seen := r.say("Bob", "join").Public.String()
	for fight := saved[septimus.Fight](r); fight.View(0).Actor() != 1; fight = saved[septimus.Fight](r) {
		seat, _ := fight.Turn()
		seen += r.say([]string{"Ann", "Bob"}[seat], "end").Public.String()
	}
	cards, _ := saved[septimus.Fight](r).View(0).Cards(1)
	buttons := r.private("Ann", "show").Buttons
	menu := buttons[slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, "Play ") })].Command
	r.private("Ann", menu, cards.Hand.String(), "Cost")
	for _, who := range []string{"Bob", "Cy"} {
		panel := r.private(who, menu, "holds 7 cards")
		seen += fmt.Sprint(panel, panel.Buttons)
	}
	if strings.ContainsAny(seen, "♣♦♥♠") {
		t.Errorf("others see:\n%s", seen)
	}
}

func TestOneClockServesMoraleAndTheCleric(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus bot")
	for saved[septimus.Fight](r).View(0).Actor() != 1 {
		r.say("Ann", "end")
	}
	r.public("Ann", "play QH aspect", "Q♥")
	r.private("Ann", "show", "aspects Q♥")
	after := r.public("Ann", "fight phase", "The Fixed phase begins", "Check for Grukk (new phase)").Private
	if r.has(after, "Fixed phase"); strings.Contains(after.String(), "aspects") {
		t.Errorf("the aspect outlived its phase:\n%v", after)
	}
}

func TestARefereeStepsIntoAFight(t *testing.T) {
	r := newRestartingRoom(t)
	r.say("Ann", "septimus @Bob")
	r.private("Ann", "fight phase", "no fight that is under way")
	r.say("Bob", "join")
	r.private("Cy", "fight wound #1 Brand 1", "no referee")
	stale := r.public("Ann", "fight wound brand 2", "Brand takes 2 wounds").Private.Buttons[0]
	r.say("Cy", "referee me")
	r.private("Ann", "fight heal Brand 2", "Only the referee")
	r.private("Cy", "fight heal Brand 1", "put its number first")
	r.private("Cy", "fight heal #1 Nobody 1", `no figure "Nobody"`)
	r.private("Cy", "fight add #1 Ogre, side 2", "column and row")
	r.has(r.public("Cy", "fight heal #1 3 1", "Cy, as referee", "Brand").Private, "Brand at 4,5: 5/6 wounds", "holds 7 cards")
	r.private("Ann", stale.Command, "out of date")
	r.public("Cy", "fight place #1 Worg rider A 0,1", "Worg rider A is placed at 0,1")
	r.public("Cy", "fight add #1 Ogre, side 2, column 7, row 0, wounds 4", "Ogre joins the Goblins at 7,0")
	r.public("Cy", "fight check #1 Grukk, bright light", "Check for Grukk (bright light)")
	r.public("Cy", "fight check #1 all, bright light", "Check for Bow band (bright light)")
	for _, name := range []string{"Odo", "Wyn", "Mara", "Brand"} {
		r.public("Cy", "fight remove #1 "+name, name)
	}
	r.public("Cy", "fight remove #1 Finch", "Well played, Bob")
	r.private("Ann", "games", "Nothing is being played")
}
