package chat_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/threat"
)

// button returns the command of the one with a label.
func (r *room) button(m chat.Message, label string) string {
	r.Helper()
	i := slices.IndexFunc(m.Buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) })
	if i < 0 {
		r.Fatalf("no button %q among %v", label, m.Buttons)
	}
	return m.Buttons[i].Command
}

// state returns that of any game.
func state[S any](r *room, id int) S {
	var save struct{ State S }
	r.check(json.Unmarshal(r.tableRecord(id).Match, &save))
	return save.State
}

func TestMembersChooseTheirRoles(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "cards Gandalf", `no role "gandalf"`)
	table := r.public("Ann", r.button(r.private("Ann", "cards", "Whom"), "the referee"), "Ann (the referee)").Public
	r.private("Ann", "join Wren", "both sides")
	r.private("Bob", "join", "Whom will you play?")
	r.private("Bob", "start 1", "who has joined")
	r.private("Bob", "join Wren, Gandalf", "no role")
	r.public("Bob", "join cards #1 WREN, isolde", "Bob (Wren), Bob (Isolde)")
	r.private("Cy", r.button(table, "Wren"), "Bob has taken Wren")
	r.private("Bob", "cards Brand", "already in cards #1")
	r.public("Bob", r.button(table, "Leave"), "Bob leaves")
	r.public("Cy", r.button(table, "Wren"), "Cy (Wren)")
	r.public("Cy", r.button(table, "Start"), "Ann (the referee), Bot (Brand), Cy (Wren), Bot (Isolde)")
	for _, who := range []string{"Ann", "Bob", "Cy"} {
		for _, button := range table.Buttons {
			r.private(who, button.Command, "cards #1")
		}
	}
	r.public("Bob", "cards Brand bot", "Bot (the referee), Bob (Brand)", "The ford")
}

func TestAnAdventureIsPlayedToItsEndAndEachHandReachesOnlyItsSeat(t *testing.T) {
	for _, seats := range [][]string{{"Ann", "Bob", "Cy", "Di"}, {"", "Bob", "Ann", "Bob"}, {"Ann", "", "", ""}} {
		r, verb := newRoom(t, 1), "cards "
		for seat, role := range []string{"referee", "Brand", "Wren", "Isolde"} {
			if seats[seat] != "" {
				r.public(seats[seat], verb+role, "cards #1")
				verb = "join "
			}
		}
		last := r.say("Ann", "start")
		for r.tableRecord(1).Match != nil {
			game := saved[threat.Game](r)
			seat, _ := game.Turn()
			move, err := threat.Thrifty.Choose(t.Context(), dice.Seeded(1), game.View(seat))
			r.check(err)
			if hand := game.View(seat).Hand(); hand.Len() > 0 && game.Step()%5 == 0 {
				r.private(seats[seat], "show", fmt.Sprint("Your hand: ", hand))
			}
			last = r.public(seats[seat], move.String(), "cards #1")
			others := last.Public.String()
			if game.Step()%5 == 0 {
				others += r.private("Eve", "show 1").String()
			}
			if strings.Contains(others, "Your hand") {
				t.Fatalf("others see:\n%s", others)
			}
			if next := last.Public.Notify; next.ID != "" { // so the mover must see a hand of their own
				own := saved[threat.Game](r).View(slices.Index(seats, seats[seat])).String()
				r.has(last.Private, own)
			}
		}
		r.has(last.Private, "last move")
		r.private("Ann", "games", "Nothing is being played")
	}
}

func TestTheRefereesMenusHoldEveryMoveOnce(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "cards referee bot")
	for _, line := range []string{"show", "begin"} {
		panel := r.say("Ann", line).Private
		var want []string
		for _, move := range saved[threat.Game](r).AppendMoves(nil) {
			want = append(want, move.String())
		}
		got := r.pressable("Ann", panel)
		if slices.Sort(got); len(want) <= 25 || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("the buttons make %q, want %q", got, want)
		}
	}
}

func TestHeroesMeetTheChannelsFoes(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "cards foes referee bot", "no foe to meet")
	r.say("Ann", "foe add Troll, major, 7C 2D 4H 3S")
	r.say("Ann", "foe hurt Troll 3")
	r.has(r.public("Ann", "cards foes referee bot", "cards #1").Private, "encounter 1 of 1, Troll")
	r.public("Ann", "bring troll", "Troll")
	r.has(r.public("Ann", "fight", "Round 1").Private, "Troll (major") // which is also a group of commands
	r.private("Bob", "fight", "fight wound")
}

func TestHeroesGoOnWithTheirExperience(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "cards next", "no survivors")
	r.say("Ann", "cards referee bot")
	r.public("Ann", "reward wren", "Wren")
	earned := r.public("Ann", "end", "cards #1").Public
	r.say("Ann", r.button(r.private("Ann", r.button(earned, "Go on with 3 survivors")), "the referee"))
	r.say("Ann", "start")
	if got, was := state[threat.Game](r, 2).Party()[1], threat.SampleScenario().Party[1]; got.XP <= was.XP {
		t.Errorf("%s goes on with %v, and began with %v", got.Name, got.XP, was.XP)
	}
}

func TestEachMemberOfAFightMovesTheirOwnFigures(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus Brand")
	r.say("Bob", "join mara finch")
	r.private("Bob", "join Grukk", "both sides")
	r.say("Cy", "join Worg rider B")
	r.say("Di", "join the Goblins")
	r.say("Di", "start")
	owners := map[string]string{"Brand": "Ann", "Odo": "Ann", "Wyn": "Ann", "Mara": "Bob", "Finch": "Bob", "Worg rider B": "Cy"}
	moved := map[string]bool{}
	for v := saved[septimus.Fight](r).View(0); v.Round() == 1; v = saved[septimus.Fight](r).View(0) {
		actor, _ := v.Piece(v.Actor())
		owner, owned := owners[actor.Figure.Name]
		if !owned {
			owner = "Di"
		}
		move := fmt.Sprint("do ", septimus.Opponent{}.Choose(dice.Seeded(1), saved[septimus.Fight](r).View(actor.Seat)))
		for _, who := range []string{"Ann", "Bob", "Cy", "Di"} {
			if who != owner {
				r.private(who, move, "not your turn")
			}
		}
		if moved[owner] = true; r.say(owner, move).Private.Empty() || saved[septimus.Fight](r).Step() == v.Step() {
			t.Fatalf("%s cannot %s:\n%s", owner, move, r.lastHeard())
		}
	}
	if !moved["Ann"] || !moved["Bob"] || !moved["Cy"] || !moved["Di"] {
		t.Errorf("only these moved: %v", moved)
	}
	cards, _ := saved[septimus.Fight](r).View(0).Cards(1)
	r.private("Bob", "show", cards.Hand.String())
	if seen := r.private("Cy", "show").String() + r.private("Di", "show").String(); strings.ContainsAny(seen, "♣♦♥♠") {
		t.Errorf("the goblins see:\n%s", seen)
	}
}

func TestAGroupPlaysOnWithoutAMemberWhoLeaves(t *testing.T) {
	r := newRestartingRoom(t)
	r.say("Ann", "septimus Finch")
	r.say("Bob", "join Mara")
	r.say("Bob", "start")
	if next := r.public("Ann", "resign", "Ann leaves septimus #1", "Finch").Public.Notify; next != person("Bob") {
		t.Errorf("the turn passes to %v", next)
	}
	r.private("Ann", "do 1 end", "not in septimus #1")
	r.public("Ann", "septimus bot", "septimus #2")
	r.public("Bob", "resign", " resigned")
	r.private("Ann", "show", "septimus #2")
}

func TestTheSurvivorsOfAFightGoOnToAnother(t *testing.T) {
	r := newRestartingRoom(t)
	r.say("Ann", "septimus Finch")
	r.say("Bob", "join Brand")
	r.say("Bob", "start")
	r.public("Ann", "fight wound Mara 2", "Mara takes")
	r.public("Ann", "fight wound Brand 20", "Brand")
	var last chat.Reply
	for _, p := range saved[septimus.Fight](r).View(0).Pieces() {
		if p.Side == 1 && r.tableRecord(1).Match != nil {
			last = r.say("Ann", fmt.Sprint("fight remove ", p.ID))
		}
	}
	r.has(last.Public, "Well played, Ann", "Well played, Bob")
	onward := r.button(last.Public, "Go on with 4 survivors")
	r.private("Cy", onward, "no survivors")
	r.private("Bob", onward+" Brand", `no role "brand"`)
	r.say("Bob", r.button(r.private("Bob", onward), "Odo"))
	r.say("Ann", "join Finch")
	r.public("Ann", "start", "Bot (the Goblins), Ann, Bob")
	r.private("Ann", "show", "Finch (Ann)", "Odo (Bob)")
	v := state[septimus.Fight](r, 2).View(0)
	if mara, _ := v.Piece(1); mara.Wounds != 3 || len(v.Pieces()) != 12 {
		t.Errorf("want Mara with 3 wounds left, no Brand and new goblins:\n%v", v)
	}
}

func TestTheBotTakesASeatThatNobodyWants(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "skirmish @Bob")
	r.private("Bob", "start", "who has joined")
	r.public("Ann", "start", "against Bot")
}

func TestASavedGameHasNoLog(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus bot")
	for range 5 {
		r.say("Ann", "end")
	}
	var save struct{ Log, History []json.RawMessage }
	if r.check(json.Unmarshal(r.tableRecord(1).Match, &save)); len(save.Log) > 1 || len(save.History) > 1 {
		t.Errorf("it has %d steps of log and %d of history", len(save.Log), len(save.History))
	}
}

func TestTheBotDoesNotFloodAChannelWhenItPlaysOnAlone(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus Odo bot")
	told := r.public("Ann", "fight remove Odo", "I leave out", "Victory").Public
	if len(told.Parts) > 110 {
		t.Errorf("the channel gets %d lines", len(told.Parts))
	}
}

func TestRolesAreNamedAsPeopleNameThem(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "cards as the referee")
	r.say("Ann", "septimus Mara")
	r.button(r.private("Bob", "join Wren, Gandalf", "no role"), "Wren")
	r.private("Bob", "join cards as", "Whom will you play?")
	r.private("Bob", "join cards Wern", `no role "wern"`)
	r.public("Bob", "join as Wren and Isolde", "cards #1", "Bob (Wren), Bob (Isolde)")
	r.public("Bob", "join Finch", "septimus #2")
	r.private("Cy", "join Brand", "Which game?")
}

func TestMembersWhoseNamesClashKeepTheirOwnFigures(t *testing.T) {
	for _, name := range []string{"Ann", "ANN", "the Party", "", strings.Repeat("x", 70)} {
		r := newRoom(t, 1)
		twin := func(line string) chat.Reply {
			return r.bot.Handle(t.Context(), chat.Request{Channel: "den", From: chat.User{ID: "twin", Name: name}, Text: line})
		}
		r.say("Ann", "septimus Mara, Odo")
		twin("join Finch")
		if next := r.say("Ann", "start").Public.Notify; next.ID != "twin" {
			t.Fatalf("with %q, Finch's turn goes to %v", name, next)
		}
		r.private("Ann", "end", "not your turn")
		if reply := twin("end"); reply.Public.Empty() {
			t.Errorf("%q cannot move Finch: %v", name, reply.Private)
		}
	}
}
