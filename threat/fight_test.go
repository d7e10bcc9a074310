package threat_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

var anyStyle = rapid.SampledFrom([]threat.Style{threat.Thrifty, threat.AllOut, threat.Gentle, threat.Harsh, threat.Cautious})

// A script is a player made of a function. Where that returns "", it passes or makes no defence.
type script func(threat.View) string

var idle = always("")

func always(typed string) script { return func(threat.View) string { return typed } }

func (script) Name() string { return "script" }

func (s script) Choose(_ context.Context, _ threat.Rand, v threat.View) (threat.Move, error) {
	return v.ParseMove(cmp.Or(s(v), "pass"))
}

func (tb *table) fight(heroes, referee threat.Player) threat.FightResult {
	tb.t.Helper()
	next, result, err := tb.Fight(tb.r, heroes, referee)
	if err != nil {
		tb.t.Fatalf("%v, from:\n%v", err, tb.Adventure)
	}
	tb.Adventure = next
	return result
}

func TestT46_EveryoneWhoCanActsOnceARoundInARandomOrder(t *testing.T) {
	tb := setup{}.deal(t)
	tb.do(tb.Meet(gang(3), threat.Foe{Name: "Rat", Level: threat.Fodder, Ratings: ogre().Ratings}))
	tb.do(tb.Hurt("Rat", 1))
	tb.do(tb.Hurt("Bo", 49))
	var turns []string
	watch := script(func(v threat.View) string {
		turns = append(turns, v.Who())
		return ""
	})
	tb.fight(watch, watch)
	orders := map[string]bool{}
	for round := range slices.Chunk(turns, 3) {
		testkit.Equal(t, slices.Sorted(slices.Values(round)), []string{"Ann", "Goblins", "Ogre"})
		orders[fmt.Sprint(round)] = true
	}
	testkit.Equal(t, len(orders), 6)
}

func TestT46_AnAttackIsTheActorsUsualOneUnlessItNamesASuit(t *testing.T) {
	foe := ogre()
	foe.Attack = threat.UsualAttack{Suit: deck.Spades, DefenceSuit: deck.Diamonds, Tag: " fire "}
	usual := threat.Attack{By: "Ogre", Target: "Ann", Suit: deck.Spades, DefenceSuit: deck.Diamonds, Tag: "fire"}
	pending, _ := setup{foe: foe}.start(t, "begin", "pass", "pass", "attack ann").View(-1).Pending()
	testkit.Equal(t, pending.Attack, usual)

	kick := threat.Attack{By: "Ogre", Target: "Ann", Suit: deck.Clubs, DefenceSuit: deck.Hearts}
	for given, want := range map[threat.Attack]threat.Attack{ogreAttacks: usual, {By: "Ogre", Target: "Ann", Suit: deck.Clubs}: kick} {
		tb := setup{foe: foe}.deal(t)
		tb.do(tb.Attack(tb.r, given, none))
		pending, _ = tb.View("").Pending()
		testkit.Equal(t, pending.Attack, want)
	}
}

func anyTrick(t *rapid.T, name string) threat.Trick {
	some := func(what string, least, most int) int {
		return rapid.OneOf(rapid.Just(0), rapid.Just(0), rapid.IntRange(least, most)).Draw(t, what)
	}
	return threat.Trick{
		Name: name, Cost: some("cost", 0, 5), Bonus: some("bonus", -3, 3), Damage: some("damage", 0, 3), Armour: some("armour", 0, 3),
		HinderAttacks: some("hinder attacks", 0, 1) == 1, HinderDefences: some("hinder defences", 0, 1) == 1,
		Heal: some("heal", 0, 5), Boon: some("boon", 0, 20), Targets: some("targets", 0, 4), Draw: some("draw", 0, 5), Uses: some("uses", 0, 2),
	}
}

func TestT47_AFightEndsWhenASideIsBeatenOrAfter100Rounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		foe := ofLevel(threat.Level(rapid.IntRange(1, 5).Draw(t, "level")))
		foe.Tricks = []threat.Trick{anyTrick(t, "A"), anyTrick(t, "B")}
		goblins := gang(rapid.IntRange(1, 60).Draw(t, "gang"))
		goblins.Tricks = foe.Tricks
		tb := setup{ann: knowing(anyTrick(t, "C"), anyTrick(t, "D")), foe: foe}.deal(t)
		tb.r = dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		tb.do(tb.Meet(goblins))
		result := tb.fight(anyStyle.Draw(t, "heroes"), anyStyle.Draw(t, "referee"))

		v := tb.View("")
		standing := slices.ContainsFunc(v.Foes(), func(f threat.FoeStatus) bool { return !f.Down() })
		able := slices.ContainsFunc(v.Heroes(), func(h threat.HeroStatus) bool { return h.Condition == threat.Able })
		rounds := slices.DeleteFunc(result.Events, func(e threat.Event) bool { return e.Kind != threat.RoundBegan })
		testkit.Equal(t, []bool{result.Won, standing && able && result.Rounds < 100}, []bool{!standing, false})
		testkit.Equal(t, len(rounds), result.Rounds)
		testkit.RoundTrip(t, tb.Adventure)
	})
	stalled := setup{}.deal(t).fight(idle, idle)
	testkit.Equal(t, stalled.Rounds, 100)
	contains(t, stalled.String(), "given up after 100 rounds")
	testkit.Equal(t, stalled.Won, false)
}

func TestT49_ReservesJoinInOrderAtTheStartOfARoundAsThereIsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rats []threat.Foe
		for i := range rapid.IntRange(1, 2*threat.MaxFoes).Draw(t, "rats") {
			rats = append(rats, threat.Foe{Name: fmt.Sprint("Rat ", i), Level: threat.Fodder, Ratings: threat.MustParseRatings("1C 1D 1H 1S")})
		}
		volley := threat.Trick{Name: "Volley", Targets: rapid.IntRange(4, threat.MaxFoes).Draw(t, "targets")}
		archer := threat.Hero{Name: "Ann", Tricks: []threat.Trick{volley}}
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		end, result, err := testkit.Must(threat.Rules{}.Start(r, archer)).Fight(r, threat.Thrifty, idle, rats...)
		testkit.Equal(t, err, nil)

		met, down := 0, 0
		for i, e := range result.Events {
			switch e.Kind {
			case threat.FoeMet:
				next := result.Events[i+1].Kind
				testkit.Equal(t, []any{e.Who, next == threat.FoeMet || next == threat.RoundBegan}, []any{rats[met].Name, true})
				met++
			case threat.RoundBegan:
				testkit.Equal(t, met, min(len(rats), down+threat.MaxFoes))
			case threat.FoeDefeated:
				down++
			}
		}
		testkit.Equal(t, []any{result.Won, down}, []any{true, len(rats)})
		testkit.RoundTrip(t, end)
	})

	tb := setup{}.deal(t)
	_, _, err := tb.Fight(testkit.NoRand(t), threat.Thrifty, threat.Harsh, threat.Foe{Name: "Rat"})
	testkit.Refused(t, err, threat.ErrIllegal, "level")
	_, result, _ := tb.Fight(tb.r, threat.Thrifty, threat.Harsh, ogre())
	contains(t, result.String(), "Ogre 2 appeared.")
}

func TestAFightThatCannotBePlayedLosesNothing(t *testing.T) {
	tb := setup{ann: knowing(trip)}.deal(t)
	refused := func(r threat.Rand, heroes, referee threat.Player, phrases ...string) {
		t.Helper()
		next, result, err := tb.Fight(r, heroes, referee)
		testkit.Refused(t, err, threat.ErrIllegal, phrases...)
		testkit.Equal(t, next, tb.Adventure)
		testkit.Equal(t, result, threat.FightResult{})
	}
	refused(nil, threat.Thrifty, threat.Harsh, "source of chance")
	refused(testkit.NoRand(t), nil, threat.Harsh, "a player is nil")
	refused(testkit.NoRand(t), threat.Thrifty, threat.Style(0), "there is no style 0")
	tb.do(tb.Hurt("Bo", 54))
	refused(tb.r, always("attack ogre KS"), threat.Gentle, `in round 1, the player "script" chose badly for "Ann"`)
	refused(tb.r, threat.Thrifty, always("end"), "may not end the Adventure")
	tb.do(tb.Hurt("Ogre", 10))
	refused(testkit.NoRand(t), threat.Thrifty, threat.Harsh, "no foe is standing")
	tb.do(tb.End(threat.Short))
	refused(testkit.NoRand(t), threat.Thrifty, threat.Harsh, "Downtime")
}

func TestTheStylesAttackDifferently(t *testing.T) {
	s := setup{hand: "4C 9C 2H 3D 5S", referee: "KC 2H 3D 4S 6C", ann: knowing(threat.Trick{Name: "Cleave", Cost: 2, Damage: 1})}
	g := s.start(t, "hurt bo 50", "begin")
	says(t, g.choice(threat.Thrifty), "attack #3 9C")
	says(t, g.choice(threat.AllOut), "attack #3 9C trick 1")
	says(t, g.choice(threat.Cautious), "attack #3 4C")
	g.do("pass")
	says(t, g.choice(threat.Gentle), "attack #1")
	says(t, g.choice(threat.Harsh), "attack #2 KC")
}

func TestTheStylesDefendDifferently(t *testing.T) {
	g := setup{hand: "5H 9S KS 2C 3D"}.start(t, "begin", "pass", "pass", "attack ann")
	for style, want := range map[threat.Style]string{threat.Thrifty: "defend 5H", threat.AllOut: "defend 9S KS", threat.Gentle: "defend 5H"} {
		says(t, g.choice(style), want)
	}
	// A gentle referee holds back a king, until a hindered foe needs a second card.
	s := setup{hand: "AC", referee: "KH 2C 3C 2D 2S", ann: knowing(threat.Trick{Name: "Feint", Damage: 1, HinderDefences: true})}
	says(t, s.start(t, "begin", "attack AC").choice(threat.Gentle), "defend")
	says(t, s.start(t, "begin", "attack AC feint").choice(threat.Gentle), "defend KH")
}

func TestAStyleAnswersTasksAndContests(t *testing.T) {
	s := setup{hand: "5S 9S KS 2C 3D"}
	says(t, s.start(t, "task ann spades 8").choice(threat.Thrifty), "try 9S")
	says(t, s.start(t, "task ann spades 14").choice(threat.Thrifty), "pass")
	says(t, s.start(t, "bring ogre", "contest ann ogre spades").choice(threat.Thrifty), "try KS")
	says(t, s.start(t, "bring ogre", "contest ogre ann spades", "try").choice(threat.Thrifty), "defend 5S")
	testkit.Refused(t, errOf(threat.Thrifty.Choose(t.Context(), nil, s.start(t).View(1))), threat.ErrIllegal, "the turn of the referee")
}

func TestAStyleUsesATrickWhenItIsWorthATurn(t *testing.T) {
	const poorHand = "2C 3C 2H 2D 2S"
	first := func(s setup, moves ...string) string {
		g := s.start(t, append(moves, "begin")...)
		return g.mover().Label(g.choice(threat.Thrifty))
	}
	contains(t, first(setup{hand: poorHand, ann: knowing(mend)}, "hurt bo 20"), "Attack Ogre")
	testkit.Equal(t, first(setup{hand: poorHand, ann: knowing(mend)}, "hurt bo 40"), "Mend on Bo")
	testkit.Equal(t, first(setup{hand: poorHand, ann: knowing(trip)}), "Trip on Ogre")
	contains(t, first(setup{hand: poorHand, ann: knowing(bless)}), "Bless")
	contains(t, first(setup{hand: "KC", ann: knowing(bless, trip)}), "Attack Ogre")
	says(t, setup{foe: ogreWith(sweep)}.start(t, "begin", "pass", "pass").choice(threat.Gentle), "attack #1 #2 trick 1")
}

// A wrapped Style is not known for one, so it is handed views as any other player is.
type wrapped struct{ threat.Style }

func TestAStyleChoosesTheSameFromItsViewAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, heroes, referee := anyScenario(t), anyStyle.Draw(t, "heroes"), anyStyle.Draw(t, "referee")
		opts := threat.PaceOptions{Runs: 1, Workers: 1, Seed: rapid.Uint64().Draw(t, "seed"), Heroes: heroes, Referees: []threat.Player{referee}}
		direct := testkit.Must(s.Pace(t.Context(), opts))
		opts.Heroes, opts.Referees[0] = wrapped{heroes}, wrapped{referee}
		testkit.Equal(t, testkit.Must(s.Pace(t.Context(), opts)), direct)
	})
}

func TestStylesPrintAndReadBack(t *testing.T) {
	testkit.Words(t, threat.Thrifty, threat.ErrInvalid, "thrifty, all-out, gentle, harsh, cautious")
}
