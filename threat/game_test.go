package threat_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

// A game is a Game under test.
type game struct {
	threat.Game
	t testkit.T
	r threat.Rand
}

// inOrder is chance that gives turns in the table's order: the heroes, and then the foes.
type inOrder struct{}

func (inOrder) IntN(int) int { return 0 }

// scenario returns Ann and Bo's adventure: the setup's foe, and then three goblins.
func (s setup) scenario() threat.Scenario {
	s.ann.Name = "Ann"
	if s.foe.Name == "" {
		s.foe = ogre()
	}
	return threat.Scenario{Rules: s.rules, Party: []threat.Hero{s.ann, {Name: "Bo"}}, Foes: []threat.Foe{s.foe, gang(3)}}
}

// start deals the setup's game, with turns in the table's order, and makes some moves.
func (s setup) start(t testkit.T, moves ...string) *game {
	t.Helper()
	g := &game{testkit.Must(s.scenario().Deal(stacked(s.referee), stacked(s.hand), stacked(""))), t, inOrder{}}
	g.do(moves...)
	return g
}

func start(t testkit.T, s threat.Scenario, seed uint64) *game {
	r := dice.Seeded(seed)
	return &game{testkit.Must(s.Start(r)), t, r}
}

func (g *game) seat() int {
	seat, _ := g.Turn()
	return seat
}

// mover returns the view of the seat to move.
func (g *game) mover() threat.View { return g.View(g.seat()) }

func (g *game) move(typed string) threat.Move {
	g.t.Helper()
	m, err := g.mover().ParseMove(typed)
	if err != nil {
		g.t.Fatalf("%q: %v, at:\n%v", typed, err, g.Game)
	}
	return m
}

func (g *game) apply(m threat.Move) {
	g.t.Helper()
	next, err := g.Apply(g.r, m)
	if err != nil {
		g.t.Fatalf("%q: %v, at:\n%v", m, err, g.Game)
	}
	g.Game = next
}

// do types moves for whoever's turn it is, and returns the story of the last.
func (g *game) do(moves ...string) string {
	g.t.Helper()
	for _, typed := range moves {
		g.apply(g.move(typed))
	}
	return threat.Result{Events: g.View(-1).Events()}.String()
}

// refuses checks that a typed move is refused for this reason, and costs nothing.
func (g *game) refuses(typed string, phrases ...string) {
	g.t.Helper()
	m, err := g.mover().ParseMove(typed)
	if err != nil {
		testkit.Refused(g.t, err, err, phrases...)
		return
	}
	next, err := g.Apply(testkit.NoRand(g.t), m)
	testkit.Refused(g.t, err, threat.ErrIllegal, phrases...)
	testkit.Equal(g.t, next, g.Game)
	testkit.Equal(g.t, fmt.Sprint(g.mover().Check(m)), err.Error())
}

func (g *game) choice(p threat.Player) threat.Move {
	return testkit.Must(p.Choose(nil, g.r, g.mover())) //nolint:staticcheck // no player here needs a context
}

// playOut has a player take every seat to the end, and returns the events.
func (g *game) playOut(p threat.Player) (events []threat.Event) {
	for g.seat() >= 0 {
		g.apply(g.choice(p))
		events = append(events, g.View(-1).Events()...)
	}
	return events
}

func contains(t testkit.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Fatalf("%q is missing from:\n%s", phrase, got)
		}
	}
}

func TestTheGameKeepsThePromisesOfPackageBot(t *testing.T) {
	s := threat.SampleScenario()
	s.Party, s.Encounters = s.Party[1:], s.Encounters[1:2]
	testkit.Equal(t, bottest.Check(s.Start, bottest.Options{Games: 3, Stride: 6, Continuous: true}, threat.Thrifty, threat.Harsh), nil)

	s = parse(adventureFile) // one hero makes two seats, whose scores must sum to zero
	testkit.Equal(t, bottest.Check(s.Start, bottest.Options{Games: 3, Stride: 4, Continuous: true}, threat.Gentle), nil)
}

func TestT24_TheDesignersOgreThroughMoves(t *testing.T) {
	s := threat.Scenario{Party: []threat.Hero{{Name: "Warrior", Tricks: []threat.Trick{trip}}, {Name: "Wizard"}}, Foes: []threat.Foe{ogre()}}
	g := &game{testkit.Must(s.Deal(stacked("5D 9C 7C 5S 2H"), stacked("8H 7H"), stacked("3C"))), t, inOrder{}}
	g.do("begin", "pass", "pass")
	testkit.Equal(t, g.do("attack warrior 7C"), "Ogre attacked Warrior with 7♣ (worth 7).")
	contains(t, g.mover().Prompt(), "worth 8 or more holds")
	contains(t, g.mover().Note(g.move("defend 7H")), "takes 1 damage")
	contains(t, g.do("defend 8H"), "and held.", "Round 2 began.")
	contains(t, g.do("use trip on ogre"), "Defences by Ogre became Difficult")
	contains(t, g.do("attack ogre 3C", "defend 2H"), "2♥ and a rating of 4♥ (worth 2)", "Ogre took 1 damage (9 left).")
}

func TestAnAttacksNoteGivesTheCardThatSetsItsDamage(t *testing.T) {
	g := setup{hand: "9H KH 7C 3S 4D"}.start(t, "begin")
	contains(t, g.mover().Note(g.move("attack ogre 7C")), "Worth 7: ")
	contains(t, g.mover().Note(g.move("attack ogre 9H KH")), "Worth 9 to hit and 13 for damage")
}

func TestATrickThatOnlyAddsTargetsIsNotListedAgainstALoneFoe(t *testing.T) {
	tricks := []threat.Trick{{Name: "Sweep", Cost: 1, Targets: 2}, {Name: "Whirl", Cost: 1, Targets: 2, Bonus: 1}}
	for foes, want := range map[int]bool{1: false, 2: true} {
		s := threat.Scenario{Party: []threat.Hero{{Name: "Ann", Tricks: tricks}}, Foes: []threat.Foe{ogre(), gang(3)}}
		s.Encounters = []threat.Encounter{{Foes: []string{"Ogre", "Goblins"}[:foes]}}
		g := &game{testkit.Must(s.Deal(stacked(""), stacked("7C 2H 3S 4D 5D"))), t, inOrder{}}
		g.do("begin")
		var labels string
		for _, m := range g.AppendMoves(nil) {
			labels += g.mover().Label(m)
		}
		contains(t, labels, "Whirl")
		testkit.Equal(t, strings.Contains(labels, "Sweep"), want)
	}
}

func anyScenario(t *rapid.T) threat.Scenario {
	s := setup{ann: knowing(anyTrick(t, "C"), anyTrick(t, "D")), foe: ofLevel(threat.Level(rapid.IntRange(1, 5).Draw(t, "level")))}.scenario()
	s.Rules.HeroWinsTies = rapid.Bool().Draw(t, "ties")
	s.Foes[0].Tricks = []threat.Trick{anyTrick(t, "A"), anyTrick(t, "B")}
	s.Foes[1].Tricks, s.Foes[1].Gang = s.Foes[0].Tricks, rapid.IntRange(1, 60).Draw(t, "gang")
	s.Encounters = []threat.Encounter{{Foes: []string{"Goblins"}}, {Foes: []string{"Ogre", "Goblins", "Goblins"}}}
	return s
}

// A machine plays one whole Adventure, going on from a save after every move.
type machine struct {
	*game
	cards []int // what each hero should hold in deck and hand, by the events alone
	met   []threat.Move
}

func (x *machine) make(m threat.Move) {
	x.apply(m)
	var loaded threat.Game
	testkit.Equal(x.t, json.Unmarshal(testkit.Must(json.Marshal(x.Game)), &loaded), nil)
	testkit.Equal(x.t, loaded.Equal(x.Game), true)
	x.Game = loaded

	played := false // an attack on several targets has an event for each
	for _, e := range x.View(-1).Events() {
		switch left := &x.cards[e.Seat]; e.Kind {
		case threat.Attacked, threat.Challenged, threat.Defended, threat.Attempted:
			if !played {
				*left, played = *left-e.Worth.Cards.Len(), true
			}
		case threat.TrickUsed, threat.Damaged:
			*left = max(*left-e.Amount, 0)
		case threat.Healed:
			*left += e.Amount
		case threat.Restored, threat.XPHandedOut:
			*left = 54
		}
	}
	for i, h := range x.View(-1).Heroes() {
		own := x.View(i + 1)
		testkit.Equal(x.t, h.Cards.Deck+own.Hand().Len(), x.cards[i+1])
		testkit.Equal(x.t, own.Discards().Len(), 54-x.cards[i+1])
		testkit.Equal(x.t, slices.ContainsFunc(own.Hand().Cards(), own.Discards().Contains), false)
	}
	referee := x.View(threat.RefereeSeat)
	testkit.Equal(x.t, referee.Referee().Deck+referee.Hand().Len()+referee.Discards().Len(), 54)
}

func TestWholeAdventuresSaveAtEveryStepAndTheCardsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		if dice.Seeded(seed).IntN(3) != 0 {
			return // which keeps the test quick
		}
		x := &machine{game: start(t, anyScenario(t), seed), cards: []int{0, 54, 54}, met: make([]threat.Move, 2)}
		testkit.Equal(t, x.met[1].UnmarshalText([]byte("ask")), nil)
		ifPlaying := func(step func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				if x.seat() >= 0 {
					step(t)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"listed": ifPlaying(func(t *rapid.T) {
				listed := x.AppendMoves(nil)
				x.met = append(x.met, listed...)
				m := rapid.SampledFrom(listed).Draw(t, "move")
				testkit.Equal(t, x.move(m.String()) == m, true)
				testkit.Equal(t, x.mover().Note(m) != "", true)
				x.make(m)
			}),
			"ask": ifPlaying(func(*rapid.T) {
				if ask := x.met[1]; x.mover().Check(ask) == nil {
					x.make(ask)
				}
			}),
			"styled": ifPlaying(func(t *rapid.T) { x.make(x.choice(anyStyle.Draw(t, "style"))) }),
			"stale": ifPlaying(func(t *rapid.T) {
				m := rapid.SampledFrom(x.met).Draw(t, "move")
				if x.mover().Check(m) == nil {
					x.make(m)
					return
				}
				same, err := x.Apply(testkit.NoRand(t), m)
				testkit.Refused(t, err, threat.ErrIllegal)
				testkit.Equal(t, same.Equal(x.Game), true)
			}),
		})
		for x.seat() >= 0 {
			x.make(x.choice(threat.AllOut))
		}
	})
}

func TestT50_TheRefereeRulesBetweenFightsAndOnAFoesTurn(t *testing.T) {
	g := setup{}.start(t)
	testkit.Equal(t, g.do("hurt ann 7"), "Ann took 7 damage (42 cards left in the deck).")
	contains(t, g.do("heal ann 2"), "44 cards left")
	contains(t, g.do("restore ann"), "whole deck")
	testkit.Equal(t, g.do("reward bo"), "Bo earned 1 XP.")
	g.refuses("attack ann", "no fight is under way")
	g.refuses("fight", "no foe is standing")

	g.do("begin")
	g.refuses("heal ann 2", "only the referee")
	g.do("pass", "pass")
	g.refuses("begin", "a fight is under way")
	for _, ruling := range []string{"reward", "hurt bo 1", "difficult ann defences", "bring ogre"} {
		g.do(ruling)
		testkit.Equal(t, g.mover().Who(), "Ogre")
	}
	g.do("attack ann")
	contains(t, g.mover().Prompt(), "Play 2 cards in hearts")
	contains(t, g.do("defend"), "Round 2 began.") // the second ogre had no turn in round 1
	g.do("pass", "pass", "dismiss ogre")
	testkit.Equal(t, g.mover().Who(), "Ogre 2")
	testkit.Equal(t, g.View(-1).Heroes()[0].Hindered, threat.Hindrance{})
	contains(t, g.do("hurt ogre 2 10"), "Ogre 2 went down.", "The heroes won the fight in 2 rounds.")
}

func TestT51_ATaskOrAContestIsAnsweredAtOnceAndTakesNoTurn(t *testing.T) {
	locks := threat.Hero{Talents: []threat.Talent{{Name: "Picks", Tag: "Thieves' locks", Bonus: 2}}}
	g := setup{ann: locks, hand: "7S 9S 4D 8D KS", referee: "9D"}.start(t, "task ann spades 9 tag thieves' locks")
	testkit.Equal(t, g.seat(), 1)
	g.refuses("attack bo 7S", "must first answer the task")
	contains(t, g.do("try 7S"), "(worth 9) to reach 9, and succeeded.")
	contains(t, g.do("task ann finesse 9 difficult"), "reach 9 with 2 cards in spades")
	g.refuses("try KS", "takes 2 cards")
	testkit.Equal(t, g.do("pass"), "Ann passed.")
	g.refuses("task ann spades 9 tag lokcs", `has the tag "lokcs"`)

	g.do("begin", "pass", "pass", "contest ann ogre diamonds", "8D")
	testkit.Equal(t, g.seat(), threat.RefereeSeat)
	g.refuses("hurt ann 1", "must first answer the attack")
	contains(t, g.do("defend"), "did not beat 8", "Ann won the contest against Ogre.")
	testkit.Equal(t, g.View(-1).Foes()[0].Damage, 0)
	contains(t, g.do("task ogre diamonds 9", "try 9D"), "succeeded")
	contains(t, g.mover().Prompt(), "Take a turn for Ogre")
}

func TestT51_AContestOutsideAFightDoesNoHarmAndLeavesNoHindrance(t *testing.T) {
	ann := threat.Hero{
		Talents: []threat.Talent{{Name: "Strong", Damage: 1, Armour: 1}},
		Tricks:  []threat.Trick{cleave, {Name: "Feint", Bonus: 1, HinderDefences: true}},
	}
	g := setup{ann: ann, hand: "7S 9S 4D 8D KS"}.start(t, "contest ann bo diamonds")
	testkit.Equal(t, slices.ContainsFunc(g.mover().Menu(""), func(c threat.Choice) bool { return c.Play.Trick == cleave.Name }), false)
	contains(t, g.do("7S 9S feint"), "7♠ and 9♠ +1 (worth 8).", "Defences by Bo became Difficult")
	testkit.Equal(t, g.do("defend"), "Bo made no defence. Ann won the contest against Bo.")
	testkit.Equal(t, g.View(-1).Heroes()[1].Hindered, threat.Hindrance{})

	g.do("bring ogre", "contest ogre ann diamonds", "try")
	testkit.Equal(t, g.do("8D"), "Ann defended with 8♦ (worth 8), and held. Ann won the contest against Ogre.")
	g.do("task ann hearts 5 difficult difficult difficult difficult difficult")
	g.refuses("try", "the hand lacks the cards for that: it takes 6 cards in hearts")
}

func TestT54_AHeroMayAskForOneRulingAndKeepsTheTurn(t *testing.T) {
	g := setup{hand: "9S"}.start(t, "begin")
	testkit.Equal(t, g.do("ask to swing from the chandelier"), "Ann asked the referee for a ruling.")
	testkit.Equal(t, g.seat(), threat.RefereeSeat)
	testkit.RoundTrip(t, g.Game)
	g.refuses("attack ann", "must first make a ruling")
	contains(t, g.do("set Ann a task of 9 in spades", "9S"), "succeeded")
	contains(t, g.mover().Prompt(), "Take a turn for Ann")

	g.do("ask")
	g.apply(g.choice(threat.Harsh))
	contains(t, g.do(), "made no ruling")
	g.do("ask", "hurt ann 50")
	testkit.Equal(t, g.mover().Who(), "Bo") // since Ann is disabled
	g.do("pass")
	g.refuses("ask", "only a hero asks")
}

func TestT52_AFightThatIsNotWonBarsTheNextEncounter(t *testing.T) {
	g := setup{}.start(t, "begin", "pass", "pass", "hurt ann 49")
	contains(t, g.do("hurt bo 49"), "The heroes lost the fight")
	g.refuses("begin", "was not won")
	g.refuses("fight", "no hero is able")
	says(t, g.choice(threat.Thrifty), "end")

	rescued := *g
	contains(t, rescued.do("restore ann", "fight"), "A fight began. Round 1 began.")
	contains(t, g.do("dismiss ogre", "heal bo 9", "begin"), "A fight began: Goblins.")

	// A foe that is brought on between fights waits for one.
	g = setup{}.start(t, "bring ogre")
	contains(t, g.mover().Prompt(), "Begin encounter 1")
	contains(t, g.do("begin"), "Ogre 2 appeared.")
}

func TestT53_TheHeroesWinOrLoseTogether(t *testing.T) {
	scores := func(g *game) []float64 { return []float64{g.Score(0), g.Score(1), g.Score(2), g.Score(3)} }
	won := setup{}.start(t, "hurt bo 54")
	won.playOut(threat.Gentle)
	testkit.Equal(t, scores(won), []float64{-1, 1, 1, 0})
	testkit.Equal(t, won.Party(), []threat.Hero{{Name: "Ann", XP: 2}})
	won.refuses("pass", "has ended")

	early := setup{}.start(t, "reward", "end")
	testkit.Equal(t, scores(early), []float64{0, 0, 0, 0})
	testkit.Equal(t, early.Party()[0].XP, 1)
	testkit.Equal(t, scores(setup{}.start(t, "hurt ann 50", "hurt bo 50", "end")), []float64{1, -1, -1, 0})

	g := setup{}.start(t)
	testkit.Equal(t, [][]float64{g.ResignScores(0), g.ResignScores(2)}, [][]float64{{-1, 1, 1}, {1, -1, -1}})
	testkit.Equal(t, [][]float64{g.ResignScores(threat.NoSeat), g.ResignScores(3)}, [][]float64{nil, nil})
	g.do("end")
	testkit.Equal(t, g.ResignScores(2), []float64{0, 0, 0})
}

func TestTheFirstListedMovePlaysAFileToItsEnd(t *testing.T) {
	g := start(t, threat.SampleScenario(), 1)
	var begun []string
	for g.seat() >= 0 {
		if m := g.AppendMoves(nil)[0]; g.mover().Who() == "" {
			begun = append(begun, g.mover().Label(m))
			g.apply(m)
		} else {
			g.apply(g.choice(threat.Thrifty))
		}
	}
	testkit.Equal(t, begun, []string{"Begin: The ford", "Begin: The bridge", "Begin: The keep", "End the Adventure"})
}

func TestThePartyComesOutReadyForTheNextFile(t *testing.T) {
	g := start(t, threat.SampleScenario(), 1)
	g.playOut(threat.Gentle)
	var view struct {
		Result struct{ Party json.RawMessage }
	}
	testkit.Equal(t, json.Unmarshal(testkit.Must(json.Marshal(g.View(-1))), &view), nil)
	next := parse(`{"foes": [], "party": ` + string(view.Result.Party) + `}`)
	testkit.Equal(t, next.Party, g.Party())
	testkit.Equal(t, []int{g.Party()[0].XP.Level(), len(next.Party)}, []int{3, 3})
	testkit.Equal(t, start(t, next, 1).Seats(), 4)
}

func TestAViewKnowsItsSeatRoundAndRules(t *testing.T) {
	s := threat.SampleScenario()
	s.Rules.GrowingHand = true
	g := start(t, s, 1)
	testkit.Equal(t, []int{g.View(2).Seat(), g.View(99).Seat(), threat.View{}.Seat()}, []int{2, threat.NoSeat, threat.NoSeat})
	testkit.Equal(t, g.View(2).Rules(), s.Rules)
	testkit.Equal(t, g.View(2).Round(), 0)
	g.do("begin")
	testkit.Equal(t, g.View(2).Round(), 1)
	testkit.Equal(t, g.View(2).Sample(nil), threat.Game{})
}

func TestASeatIsFoundByName(t *testing.T) {
	g := start(t, threat.Scenario{Foes: []threat.Foe{}, Party: []threat.Hero{{Name: "Ann"}, {Name: "Annie Östberg"}, {Name: "Annika"}}}, 1)
	for name, want := range map[string]int{"referee": 0, "The Referee": 0, " ANN ": 1, "annie": 2, "ostberg": 2, "annik": 3} {
		testkit.Equal(t, testkit.Must(g.FindSeat(name)), want)
	}
	for _, name := range []string{"", "anni", "Ogre", "annie smith"} {
		testkit.Refused(t, errOf(g.FindSeat(name)), threat.ErrInvalid, "Ann, Annie Östberg, Annika or the referee")
	}
}

func TestAFullTableWithLongNamesFitsItsButtons(t *testing.T) {
	long := func(what string, i int) string { return fmt.Sprint(strings.Repeat("ö", 50), what, i) }
	s := threat.Scenario{Foes: []threat.Foe{ogre()}}
	s.Foes[0].Name, s.Foes[0].Tricks = long("foe", 0), []threat.Trick{{Name: long("trick", 0), Targets: 24}, {Name: long("trick", 1), Heal: 1}}
	s.Encounters = []threat.Encounter{{Foes: slices.Repeat([]string{s.Foes[0].Name}, 30)}}
	for i := range 12 {
		s.Party = append(s.Party, threat.Hero{Name: long("hero", i), Tricks: s.Foes[0].Tricks})
	}
	g := start(t, s, 1)
	for range 40 {
		v, seen := g.mover(), map[string]bool{}
		for _, m := range v.AppendMoves(nil) {
			label, group := v.Label(m), v.Group(m)
			if len(m.String()) > 40 || len([]rune(label)) > 38 || len([]rune(group)) > 38 || seen[group+label] {
				t.Fatalf("%q, with the label %q in %q, is too long or like another", m, label, group)
			}
			seen[group+label] = true
		}
		g.apply(g.choice(threat.Gentle))
	}
}

func TestAGameAndItsViewsKeepTheirSecrets(t *testing.T) {
	g := setup{hand: "9C"}.start(t, "begin")
	testkit.Discreet(t, g.Game)
	testkit.Equal(t, g.View(-1).Hand(), deck.Deck[deck.Card]{})

	// The encounters to come are the referee's to know.
	var bring threat.Move
	testkit.Equal(t, bring.UnmarshalText([]byte("bring 2")), nil)
	v := g.View(1)
	shown := fmt.Sprint(v, v.Prompt(), v.Label(bring), v.Note(bring), v.Check(bring), errOf(v.ParseMove("bring x")), string(testkit.Must(json.Marshal(v))))
	testkit.Equal(t, strings.Contains(shown, "Goblins"), false)
	testkit.Refused(t, g.View(2).Check(g.move("attack ogre 9C")), threat.ErrIllegal, "it is the turn of Ann")
}

// midGame has a foe's attack waiting in the first of two encounters.
func midGame(t testkit.T) *game {
	return setup{ann: knowing(trip), foe: ogreWith(cleave), referee: "7C"}.start(t, "begin", "use trip", "pass", "bring goblins", "attack ann 7C with cleave")
}

func TestAVersion1GameLoadsAndPlaysOn(t *testing.T) {
	g := midGame(t)
	g.Game = testkit.SavedV1(t, "game", g.Game)
	contains(t, g.do("defend"), "Ann took 10 damage")
	testkit.Equal(t, string(testkit.RoundTrip(t, threat.Game{})), "null")
}

func gameLoadsOrIsRefused(t testkit.T, data []byte) {
	g := &game{t: t, r: dice.Seeded(1)}
	if err := g.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, threat.ErrInvalid)
		testkit.Equal(t, g.Game, threat.Game{})
		return
	}
	testkit.RoundTrip(t, g.Game)
	v := g.mover()
	testkit.Equal(t, v.Prompt() != "" && v.String() != "" && json.Valid(testkit.Must(json.Marshal(v))), true)
	g.playOut(threat.AllOut)
}

func someSaves(t testkit.T) (saves [][]byte) {
	for _, g := range []*game{
		midGame(t), setup{}.start(t, "begin", "ask"), setup{}.start(t, "task ann clubs 5"), setup{}.start(t, "end"),
		setup{}.start(t, "begin", "pass", "pass", "contest ann ogre hearts"),
	} {
		saves = append(saves, testkit.Must(json.Marshal(g.Game)))
	}
	return saves
}

func TestDamagedGamesAreRefusedOrPlayOn(t *testing.T) {
	for _, save := range someSaves(t) {
		for data := range testkit.Damaged(save) {
			gameLoadsOrIsRefused(t, data)
		}
	}
}

func TestLoadingAGameSaysWhatIsWrong(t *testing.T) {
	fresh, fighting, tasked := setup{}.start(t), setup{}.start(t, "begin"), setup{}.start(t, "task ann clubs 5")
	for _, c := range []struct {
		g                *game
		from, to, phrase string
	}{
		{fresh, `"version":1`, `"version":2`, "version 2"},
		{fresh, `"plan":`, `"ending":"finished","plan":`, "none before"},
		{fresh, `"plan":`, `"lost":true,"plan":`, "lost to no foes"},
		{fresh, `"plan":`, `"begun":1,"plan":`, "a fight that was won"},
		{fresh, `"plan":`, `"asking":true,"plan":`, "asked for a ruling"},
		{fighting, `"round":1`, `"round":0`, "outside a fight"},
		{fighting, `"acting":"Ann"`, `"acting":"Bo"`, `"Bo" cannot be waiting`},
		{fighting, `"acting":"Ann"`, `"acting":"Zed"`, "not at the table"},
		{fighting, `"acting":"Ann",`, ``, "nobody can take the turn"},
		{fighting, `"foe met"`, `"foe eaten"`, `unknown kind of event "foe eaten"`},
		{fighting, `"kind":"foe met",`, ``, "an event has no kind"},
		{tasked, `"tn":5`, `"tn":0`, "the task cannot be tried"},
	} {
		data := strings.Replace(string(testkit.Must(json.Marshal(c.g.Game))), c.from, c.to, 1)
		testkit.Refused(t, new(threat.Game).UnmarshalJSON([]byte(data)), threat.ErrInvalid, c.phrase)
	}
}

func FuzzLoadGame(f *testing.F) {
	for _, save := range someSaves(f) {
		f.Add(save)
	}
	f.Fuzz(func(t *testing.T, data []byte) { gameLoadsOrIsRefused(t, data) })
}

func TestNoMethodOfAGamePanics(t *testing.T) {
	g := midGame(t)
	testkit.Probe(t, g.Game, g.mover(), g.View(-1), setup{}.start(t).mover(), setup{}.start(t, "begin").mover(),
		setup{}.start(t, "begin", "ask").mover(), g.move("defend"))
}
