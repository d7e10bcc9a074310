package threat_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

var anyStyle = rapid.SampledFrom([]threat.Style{threat.Thrifty, threat.AllOut, threat.Gentle, threat.Harsh, threat.Cautious})

// A script is a player made of functions. Without them, it does nothing and makes no defence.
type script struct {
	act    func(threat.Turn) threat.Action
	defend func(threat.Turn) threat.Play
}

func (script) Name() string { return "script" }

func (s script) Act(_ threat.Rand, t threat.Turn) threat.Action {
	if s.act == nil {
		return threat.Action{}
	}
	return s.act(t)
}

func (s script) Defend(_ threat.Rand, t threat.Turn) threat.Play {
	if s.defend == nil {
		return none
	}
	return s.defend(t)
}

func always(action threat.Action) script {
	return script{act: func(threat.Turn) threat.Action { return action }}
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

// firstChoice returns what a style does with someone's first turn, if nobody else acts.
func (tb *table) firstChoice(style threat.Style, who string) threat.Action {
	var chosen []threat.Action
	watch := script{act: func(t threat.Turn) threat.Action {
		if t.Who() == who {
			chosen = append(chosen, style.Act(nil, t))
			return threat.Action{Target: "nobody"} // ends the fight
		}
		return threat.Action{}
	}}
	_, _, _ = tb.Fight(tb.r, watch, watch)
	return chosen[0]
}

func TestT46_EveryoneWhoCanActsOnceARoundInARandomOrder(t *testing.T) {
	tb := setup{}.deal(t)
	tb.do(tb.Meet(gang(3), threat.Foe{Name: "Rat", Level: threat.Fodder, Ratings: ogre().Ratings}))
	tb.do(tb.Hurt("Rat", 1))
	tb.do(tb.Hurt("Bo", 49))
	var turns []string
	watch := script{act: func(t threat.Turn) threat.Action {
		turns = append(turns, t.Who())
		return threat.Action{}
	}}
	tb.fight(watch, watch)
	orders := map[string]bool{}
	for round := range slices.Chunk(turns, 3) {
		testkit.Equal(t, slices.Sorted(slices.Values(round)), []string{"Ann", "Goblins", "Ogre"})
		orders[fmt.Sprint(round)] = true
	}
	testkit.Equal(t, len(orders), 6)
}

func TestT46_AnAttackInAFightIsTheActorsUsualOne(t *testing.T) {
	foe := ogre()
	foe.Attack = threat.UsualAttack{Suit: deck.Spades, DefenceSuit: deck.Diamonds, Tag: " fire "}
	var attacks []threat.Attack
	heroes := script{defend: func(t threat.Turn) threat.Play {
		pending, _ := t.View().Pending()
		attacks = append(attacks, pending.Attack)
		return none
	}}
	setup{foe: foe}.deal(t).fight(heroes, threat.Gentle)
	testkit.Equal(t, attacks[0], threat.Attack{By: "Ogre", Target: "Ann", Suit: deck.Spades, DefenceSuit: deck.Diamonds, Tag: "fire"})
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
		ends := slices.DeleteFunc(result.Events, func(e threat.Event) bool { return e.Kind != threat.RoundEnded })
		testkit.Equal(t, []bool{result.Won, standing && able && result.Rounds < 100}, []bool{!standing, false})
		testkit.Equal(t, len(ends), result.Rounds)
		testkit.RoundTrip(t, tb.Adventure)
	})
	stalled := setup{}.deal(t).fight(script{}, script{})
	testkit.Equal(t, []int{stalled.Rounds, len(stalled.Events)}, []int{100, 100})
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
		end, result, err := testkit.Must(threat.Rules{}.Start(r, archer)).Fight(r, threat.Thrifty, script{}, rats...)
		testkit.Equal(t, err, nil)

		met, down, roundBegun := 0, 0, false
		for _, e := range result.Events {
			switch {
			case e.Kind == threat.FoeMet:
				testkit.Equal(t, []any{e.Who, roundBegun}, []any{rats[met].Name, false})
				met++
			case !roundBegun:
				testkit.Equal(t, met, min(len(rats), down+threat.MaxFoes))
			}
			if e.Kind == threat.FoeDefeated {
				down++
			}
			roundBegun = e.Kind != threat.FoeMet && e.Kind != threat.RoundEnded
		}
		testkit.Equal(t, []any{result.Won, down}, []any{true, len(rats)})
		testkit.RoundTrip(t, end)
	})

	tb := setup{}.deal(t)
	for phrase, reserve := range map[string]threat.Foe{`are named "Ogre"`: ogre(), "level": {Name: "Rat"}} {
		_, _, err := tb.Fight(testkit.NoRand(t), threat.Thrifty, threat.Harsh, reserve)
		testkit.Refused(t, err, threat.ErrIllegal, phrase)
	}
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
	refused(tb.r, always(threat.Action{Target: "Ogre", Play: play("KS")}), threat.Harsh, `in round 1, the player "script" chose badly for "Ann"`, "K♠")
	refused(tb.r, always(threat.Action{Play: withTrick("", "Hex")}), threat.Harsh, `no Trick named "Hex"`)
	refused(tb.r, always(threat.Action{Target: "Ogre", Others: []string{"Ann"}, Play: withTrick("", "Trip")}), threat.Harsh, "only one target")
	refused(tb.r, script{defend: func(threat.Turn) threat.Play { return play("KS") }}, threat.Harsh, `for "Ann": cannot defend`)
	tb.do(tb.Hurt("Ogre", 10))
	refused(testkit.NoRand(t), threat.Thrifty, threat.Harsh, "no foe is standing")
	tb.do(tb.End(threat.Short))
	refused(testkit.NoRand(t), threat.Thrifty, threat.Harsh, "Downtime")
}

func TestTheStylesAttackDifferently(t *testing.T) {
	tb := setup{hand: "4C 9C 2H 3D 5S", referee: "KC 2H 3D 4S 6C", ann: knowing(threat.Trick{Name: "Cleave", Cost: 2, Damage: 1})}.deal(t)
	tb.do(tb.Hurt("Bo", 50))
	testkit.Equal(t, tb.firstChoice(threat.Thrifty, "Ann"), threat.Action{Target: "Ogre", Play: play("9C")})
	testkit.Equal(t, tb.firstChoice(threat.AllOut, "Ann").Play.String(), "9♣, Cleave, paying 2♥ 3♦")
	testkit.Equal(t, tb.firstChoice(threat.Cautious, "Ann"), threat.Action{Target: "Ogre", Play: play("4C")})
	testkit.Equal(t, tb.firstChoice(threat.Gentle, "Ogre"), threat.Action{Target: "Ann"})
	testkit.Equal(t, tb.firstChoice(threat.Harsh, "Ogre"), threat.Action{Target: "Bo", Play: play("KC")})
}

func TestTheStylesDefendDifferently(t *testing.T) {
	for style, want := range map[threat.Style]string{threat.Thrifty: "5♥", threat.AllOut: "9♠ K♠", threat.Gentle: "5♥"} {
		var chosen []threat.Play
		heroes := script{defend: func(t threat.Turn) threat.Play {
			chosen = append(chosen, style.Defend(nil, t))
			return none
		}}
		setup{hand: "5H 9S KS 2C 3D"}.deal(t).fight(heroes, threat.Gentle)
		says(t, chosen[0], want)
	}
	// A gentle referee holds back a king, until a hindered foe needs a second card.
	for trick, want := range map[string]string{"": "Ogre defended with a rating of 4♥", "Feint": "Ogre defended with K♥ and a rating of 4♥"} {
		tb := setup{hand: "AC", referee: "KH 2C 3C 2D 2S", ann: knowing(threat.Trick{Name: "Feint", Damage: 1, HinderDefences: true})}.deal(t)
		tb.do(tb.Hurt("Bo", 54))
		heroes := always(threat.Action{Target: "Ogre", Play: withTrick("AC", trick)})
		testkit.Equal(t, strings.Contains(tb.fight(heroes, threat.Gentle).String(), want), true)
	}
}

func TestAStyleUsesATrickWhenItIsWorthATurn(t *testing.T) {
	const poorHand = "2C 3C 2H 2D 2S"
	tb := setup{hand: poorHand, ann: knowing(mend)}.deal(t)
	tb.do(tb.Hurt("Bo", 20))
	testkit.Equal(t, tb.firstChoice(threat.Thrifty, "Ann").Target, "Ogre")
	tb.do(tb.Hurt("Bo", 20))
	testkit.Equal(t, tb.firstChoice(threat.Thrifty, "Ann"), threat.Action{Target: "Bo", Play: threat.Play{Trick: "Mend", Pay: cards("2C")}})

	testkit.Equal(t, setup{hand: poorHand, ann: knowing(trip)}.deal(t).firstChoice(threat.Thrifty, "Ann"),
		threat.Action{Target: "Ogre", Play: withTrick("", "Trip")})
	testkit.Equal(t, setup{hand: poorHand, ann: knowing(bless)}.deal(t).firstChoice(threat.Thrifty, "Ann").Play.Trick, "Bless")
	testkit.Equal(t, setup{hand: "KC", ann: knowing(bless, trip)}.deal(t).firstChoice(threat.Thrifty, "Ann").Play.Trick, "")
	testkit.Equal(t, setup{foe: ogreWith(sweep)}.deal(t).firstChoice(threat.Gentle, "Ogre"),
		threat.Action{Target: "Ann", Others: []string{"Bo"}, Play: withTrick("", "Sweep")})
}

func TestAPlayerSeesOnlyItsOwnView(t *testing.T) {
	// Two tables differ in Ann's and the referee's cards, but for the hand of whoever
	// chooses. In one fight they have a turn, and in another Bo attacks them.
	rapid.Check(t, func(t *rapid.T) {
		r, style := dice.Seeded(rapid.Uint64().Draw(t, "seed")), anyStyle.Draw(t, "style")
		who := rapid.SampledFrom([]string{"Ann", "Ogre"}).Draw(t, "who")
		hand, _, _ := deck.WithJokers().Shuffle(r).Draw(5)
		shown := func() (seen []string) {
			decks := map[string]string{"Ann": deck.WithJokers().Shuffle(r).String(), "Ogre": deck.WithJokers().Shuffle(r).String()}
			decks[who] = hand.Concat(testkit.Must(deck.WithJokers().Remove(hand.Cards()...)).Shuffle(r)).String()
			tb := setup{hand: decks["Ann"], referee: decks["Ogre"], ann: knowing(cleave, trip), foe: ogreWith(cleave, trip)}.deal(t)
			note := func(turn threat.Turn, choice any) {
				testkit.Equal(t, turn.View().Hand(), hand)
				seen = append(seen, fmt.Sprintf("%+v", turn), string(testkit.Must(json.Marshal(turn.View()))),
					fmt.Sprint(turn.AttackMenu("Bo"), turn.TrickMenu("Bo"), turn.DefenceMenu(), choice))
			}
			acting := script{act: func(turn threat.Turn) threat.Action {
				if turn.Who() != who {
					return threat.Action{}
				}
				note(turn, style.Act(nil, turn))
				return threat.Action{Target: "nobody"} // ends the fight
			}}
			defending := script{
				act: func(turn threat.Turn) threat.Action {
					if turn.Who() != "Bo" {
						return threat.Action{}
					}
					return threat.Action{Target: who, Play: turn.AttackMenu(who)[0].Play}
				},
				defend: func(turn threat.Turn) threat.Play {
					note(turn, style.Defend(nil, turn))
					return withTrick("", "none such") // ends the fight
				},
			}
			for _, watch := range []script{acting, defending} {
				_, _, _ = tb.Fight(tb.r, watch, watch)
			}
			return seen
		}
		first := shown()
		testkit.Equal(t, len(first), 6)
		testkit.Equal(t, shown(), first)
	})
}

func TestStylesPrintAndReadBack(t *testing.T) {
	testkit.Words(t, threat.Thrifty, threat.ErrInvalid, "thrifty, all-out, gentle, harsh, cautious")
}
