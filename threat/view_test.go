package threat_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestT38_AViewHidesOtherHandsAndEveryDecksOrder(t *testing.T) {
	// Two tables differ in all that Ann may not see, what is paid and lost included.
	rapid.Check(t, func(t *rapid.T) {
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		hidden := func(top string) pile {
			return cards(top).Concat(testkit.Must(deck.WithJokers().Remove(cards(top).Cards()...)).Shuffle(r))
		}
		shown := func() (seen []string) {
			a := testkit.Must(threat.Rules{}.Deal(hidden("7C"), []pile{hidden("2C 3C 4C 5C 6C"), hidden("2H")},
				threat.Hero{Name: "Ann"}, threat.Hero{Name: "Bo"}))
			tb := &table{a, t, r}
			tb.do(tb.Meet(ogreWith(cleave)))
			attack := tb.do(tb.Attack(r, threat.Attack{By: "Ogre", Target: "Bo"}, withTrick("7C", "Cleave")))
			waiting := tb.View("Ann")
			defence := tb.do(tb.Defend(r, "Bo", play("2H")))
			for _, v := range []fmt.Stringer{attack, waiting, defence, tb.View("Ann"), tb.View(""), tb.View("Ogre"), tb.View("referee")} {
				seen = append(seen, v.String(), string(testkit.Must(json.Marshal(v))))
			}
			return append(seen, tb.String())
		}
		testkit.Equal(t, shown(), shown())
	})
}

func TestAViewShowsTheTable(t *testing.T) {
	tb := setup{hand: "9C 8S 7S 6H 5H", referee: "5D 9C 7C 5S 2H KD"}.deal(t)
	tb.do(tb.AwardDeed("Bo"))
	tb.do(tb.Attack(tb.r, ogreAttacks, play("7C")))
	const public = `#1 Ann (level 1, 0 XP): deck 49, hand 5
#2 Bo (level 1, 0 XP): deck 49, hand 5, 1 XP earned
#3 Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 0 of 10 damage
The referee: deck 48, hand 5
Ogre attacked Ann with 7♣ (worth 7). The defence takes 1 card in hearts.`
	says(t, tb.View("Zed"), public)
	says(t, tb.View(" ANN"), public+"\nAttacks by Ann call for clubs, against hearts.\nYour hand: 9♣ 8♠ 7♠ 6♥ 5♥")
	says(t, tb.RefereeView(), public+"\nYour hand: 5♦ 9♣ 5♠ 2♥ K♦")
	testkit.Golden(t, "view.json", string(testkit.Must(json.MarshalIndent(tb.RefereeView(), "", "  ")))+"\n")
	testkit.Equal(t, tb.View("Ann").Step(), 3)
	testkit.Equal(t, []bool{tb.View("").Equal(tb.View("Ogre")), tb.View("").Equal(tb.View("Bo"))}, []bool{true, false})

	v := tb.View("")
	foe, isFoe := v.Foe("OGRE")
	_, annIsFoe := v.Foe("Ann")
	_, ogreIsHero := v.Hero("Ogre")
	testkit.Equal(t, foe.Foe, ogre())
	testkit.Equal(t, []bool{isFoe, annIsFoe, ogreIsHero}, []bool{true, false, false})

	tb.do(tb.Defend(tb.r, "Ann", none))
	tb.do(tb.Hurt("Ann", 46))
	testkit.Equal(t, strings.HasSuffix(tb.View("Ann").String(), "Your hand: 9♣"), true)

	var zero threat.Adventure
	says(t, zero, "no Adventure")
	testkit.Equal(t, string(testkit.Must(json.Marshal(zero.RefereeView()))), "null")
	testkit.Equal(t, []threat.View{zero.View(""), zero.RefereeView()}, make([]threat.View, 2))
}

func TestAViewDoesNotLoad(t *testing.T) {
	v := setup{}.deal(t).View("Ann")
	into := v
	testkit.Refused(t, json.Unmarshal(testkit.Must(json.Marshal(v)), &into), threat.ErrInvalid, "a view does not load")
	testkit.Equal(t, into, v)
}

func TestNoSliceIsShared(t *testing.T) {
	start := func() setup {
		foe := ogreWith(cleave)
		foe.Talents = talents(1)
		return setup{ann: threat.Hero{Talents: talents(1), Tricks: []threat.Trick{cleave}}, foe: foe}
	}
	given := start()
	tb := given.deal(t)
	v := tb.View("Ann")
	hero, _ := v.Hero("Ann")
	foe, _ := v.Foe("Ogre")
	for _, h := range []threat.Hero{given.ann, tb.Party()[0], hero.Hero, v.Heroes()[0].Hero} {
		h.Talents[0].Name, h.Tricks[0].Name = "changed", "changed"
	}
	for _, f := range []threat.Foe{given.foe, foe.Foe, v.Foes()[0].Foe} {
		f.Talents[0].Name, f.Tricks[0].Name = "changed", "changed"
	}
	testkit.Equal(t, tb.Adventure, start().deal(t).Adventure)

	b := threat.Bestiary{Foes: []threat.Foe{start().foe}}
	for _, f := range []threat.Foe{testkit.Must(b.Find("ogre")), testkit.Must(b.Foes[0].Hurt(1)), testkit.Must(b.Foes[0].Heal(1))} {
		f.Tricks[0].Name = "changed"
	}
	testkit.Equal(t, b.Foes[0], start().foe)
}

func TestEnumsPrintAndReadBack(t *testing.T) {
	words := func(values ...fmt.Stringer) string { return fmt.Sprint(values) }
	testkit.Equal(t, words(threat.Tasks, threat.Defences, threat.Unfinished, threat.Long, threat.Able, threat.Dead),
		"[tasks defences unfinished long able dead]")
	testkit.RoundTrip(t, []threat.Length{threat.Unfinished, threat.Short, threat.Medium, threat.Long})
	testkit.RoundTrip(t, []threat.Condition{threat.Able, threat.Disabled, threat.Dead})
}

func TestNothingPanics(t *testing.T) {
	tb := setup{ann: knowing(mend), foe: threat.Foe{Name: "a", Level: threat.Minor, Ratings: ogre().Ratings}}.deal(t)
	open := tb.Adventure
	tb.do(tb.Attack(tb.r, threat.Attack{By: "Ann", Target: "a"}, play("2C")))
	testkit.Probe(t, open, tb.Adventure, tb.View("Ann"), threat.Rules{}, ogre(), gang(3), ogre().Ratings, threat.Bestiary{},
		threat.Hero{}, threat.Talent{}, threat.Trick{}, threat.Advice{}, annAttacks, annClimbs, none, threat.Effort{},
		threat.Worth{}, threat.Outcome{}, threat.Menu{}, threat.Choice{}, threat.Result{}, threat.Event{}, threat.Counts{},
		threat.HeroStatus{}, threat.FoeStatus{}, threat.Pending{}, threat.XP(0), threat.Fodder, threat.Tasks, threat.Short,
		threat.Able, threat.Value, threat.TalentsAt, threat.NewRatings, threat.ParseRatings,
		threat.ParseScenario, threat.Scenario{}, threat.PaceOptions{}, threat.Pacing{}, threat.Estimate{},
		threat.FightResult{}, threat.Harsh)
}

func TestT38_AnAdventurePrintsAndLogsWhatASpectatorSees(t *testing.T) {
	a := setup{}.deal(t).Adventure
	testkit.Equal(t, a.String(), a.View("").String())
	testkit.Discreet(t, a)
}
