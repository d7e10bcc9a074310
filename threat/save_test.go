package threat_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

// midFight has an attack waiting, with a Trick, a hindrance, damage and XP.
func midFight(t testkit.T) *table {
	foe := ogreWith(cleave)
	foe.Name, foe.Talents = "Ögre", []threat.Talent{{Name: "Hide", Kind: threat.Defences, Tag: "blade", Bonus: 1}}
	tb := setup{
		rules: threat.Rules{HeroWinsTies: true, GrowingHand: true}, hand: "9C 8H", referee: "7C",
		ann: threat.Hero{XP: 15, Tricks: []threat.Trick{trip}}, foe: foe,
	}.deal(t)
	tb.do(tb.Meet(gang(6)))
	tb.do(tb.Hurt("Bo", 50))
	tb.do(tb.AwardDeed("Ann"))
	tb.do(tb.UseTrick(tb.r, "Ann", "Ögre", withTrick("", "Trip")))
	tb.exchange(threat.Attack{By: "Ann", Target: "Goblins"}, play("2C"), play("2C"))
	tb.do(tb.Attack(tb.r, threat.Attack{By: "Ögre", Target: "Ann", Tag: "club"}, withTrick("7C", "Cleave")))
	return tb
}

// savedV1 loads an Adventure under way, which must equal want but for the rule that it keeps (T10).
func savedV1(t *testing.T, name string, want threat.Adventure) threat.Adventure {
	t.Helper()
	data := strings.Replace(string(testkit.Must(json.Marshal(want))), "{", `{"felling_blows":true,`, 1)
	testkit.Equal(t, json.Unmarshal([]byte(data), &want), nil)
	return testkit.SavedV1(t, name, want)
}

func TestVersion1SavesLoadAndPlayOn(t *testing.T) {
	tb := midFight(t)
	tb.Adventure = savedV1(t, "adventure", tb.Adventure)
	says(t, tb.do(tb.Defend(tb.r, "Ann", none)), "Ann made no defence. Ann took 10 damage (37 cards left in the deck).")
	foe := testkit.SavedV1(t, "foe", testkit.Must(tb.foe().Hurt(4)))
	testkit.Equal(t, testkit.Must(foe.Hurt(5)).Left(), 1)

	tb.do(tb.Hurt("Bo", 4))
	tb.do(tb.End(threat.Medium))
	hero := testkit.SavedV1(t, "hero", testkit.SavedV1(t, "downtime", tb.Adventure).Party()[0])
	says(t, testkit.Must(tb.Rules().Start(tb.r, hero)).View("").Heroes()[0], "Ann (level 4, 19 XP): deck 48, hand 6")
	testkit.Equal(t, string(testkit.RoundTrip(t, threat.Adventure{})), "null")
}

func TestEveryWaitingAttackSavesAndLoads(t *testing.T) {
	leech := threat.Trick{Name: "Leech", Bonus: 1, Heal: 1}
	for _, prepare := range []func(*table){
		func(tb *table) { tb.do(tb.Attack(tb.r, annAttacks, withTrick("2C", "Leech"))) }, // its card is back in the deck
		func(tb *table) { // the attacker is now disabled
			tb.do(tb.Hurt("Ann", 48))
			tb.do(tb.Attack(tb.r, annAttacks, play("2C")))
		},
		func(tb *table) { // its card is in a refreshed deck
			tb.burn(53)
			tb.do(tb.Attack(tb.r, ogreAttacks, play("RJ")))
		},
	} {
		tb := setup{ann: knowing(leech)}.deal(t)
		prepare(tb)
		testkit.RoundTrip(t, tb.Adventure)
	}
	r := dice.Seeded(5)
	for _, w := range []*walk{startWalk(t, threat.Rules{GrowingHand: true}, r, r.IntN), startRichWalk(t, threat.Rules{}, r)} {
		for range 150 {
			w.step()
			testkit.RoundTrip(t, w.Adventure)
		}
	}
}

// loadsOrIsRefused checks that a save is refused, leaving the old value, or plays on to the end.
func loadsOrIsRefused(t testkit.T, old threat.Adventure, data []byte) {
	a := old
	if err := a.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, threat.ErrInvalid)
		testkit.Equal(t, a.Equal(old), true)
		return
	}
	testkit.RoundTrip(t, a)
	if !a.View("").Downtime() {
		transcript(t, a, 2)
	}
}

func TestDamagedSavesAreRefusedOrPlayOn(t *testing.T) {
	old := setup{}.deal(t).Adventure
	for _, name := range []string{"adventure", "downtime", "effects"} {
		for data := range testkit.Damaged(testkit.Must(os.ReadFile("testdata/v1/" + name + ".json"))) {
			loadsOrIsRefused(t, old, data)
		}
	}
}

func TestLoadingSaysWhatIsWrong(t *testing.T) {
	fight := midFight(t).Adventure
	tb := setup{}.deal(t)
	fresh := tb.Adventure
	tb.do(tb.Attack(tb.r, annAttacks, play("2C")))
	attacking := tb.Adventure
	tb.Adventure = fresh
	tb.burn(53)
	lastCard := tb.Adventure
	tb.do(tb.End(threat.Short))
	ended := tb.Adventure
	tb.Adventure = fresh
	tb.do(tb.Hurt("Ann", 54))
	tb.do(tb.End(threat.Short))
	mourning := tb.Adventure
	foe := string(testkit.Must(json.Marshal(ogre())))
	for _, c := range []struct {
		a                threat.Adventure
		from, to, phrase string
	}{
		{fresh, `"version":2`, `"version":3`, "version 3"},
		{fresh, `"step":1`, `"step":-1`, "from 0 to 2147483646, not -1"},
		{fresh, `"hand":"AC 2C`, `"hand":"AC AC`, `"Ann": the A♣ is there twice`},
		{fresh, `"hand":"AC 2C`, `"hand":"AC`, "has 53"},
		{fresh, `5C","discards":""`, `","discards":"5C"`, "the hand has 4 cards, and a full one has 5"},
		{fresh, ` RJ","hand":"`, `","hand":"RJ `, "the hand has 6 cards"},
		{fresh, `"name":"Ogre"`, `"name":"bo"`, "two at the table"},
		{lastCard, `"hand":"RJ","discards":"`, `"hand":"","discards":"RJ `, "no cards left"},
		{lastCard, `"hand":"RJ"`, `"hand":"BJ"`, "the referee: the black joker is there twice"},
		{mourning, `"hand":"","discards":"AC `, `"hand":"AC","discards":"`, "whole and in order"},
		{fight, `"earned":1`, `"earned":-1`, "from 0 to 999999985, not -1"},
		{fight, `"earned":1`, `"hindered":{"attacks":11}`, "not 11"},
		{fight, `"defences":1`, `"defences":-1`, "not -1"},
		{fight, `"cards":"7C"`, `"cards":"KC"`, "not among the discards"},
		{fight, `"cards":"7C"`, `"cards":"7C 7C"`, "twice"},
		{fight, `"cards":"7C"`, `"cards":"7C 2C"`, "takes 1 card"},
		{fight, `"trick":"Cleave"`, `"trick":"Clave"`, "no Trick named"},
		{fight, `"target":"Ann"`, `"target":"Zed"`, "nobody here"},
		{attacking, `"cards":"2C"`, `"cards":"AC"`, "not among the discards"},
		{ended, `"xp":2`, `"earned":2`, "in Downtime"},
		{ended, `"xp":2`, `"hindered":{"attacks":1}`, "in Downtime"},
		{ended, `"deck":"AC 2C`, `"deck":"2C AC`, "whole and in order"},
		{ended, `"referee"`, `"foes":[` + foe + `],"referee"`, "a fight in Downtime"},
		{ended, `"referee"`, `"pending":{"attack":{"by":"Ann","target":"Bo"}},"referee"`, "a fight in Downtime"},
	} {
		data := strings.Replace(string(testkit.Must(json.Marshal(c.a))), c.from, c.to, 1)
		testkit.Refused(t, new(threat.Adventure).UnmarshalJSON([]byte(data)), threat.ErrInvalid, c.phrase)
	}
}

func TestTheFirstAndTheLastStepLoad(t *testing.T) {
	data := testkit.RoundTrip(t, testkit.Must(threat.Rules{}.Start(dice.Seeded(1), threat.Hero{Name: "Ann"})))
	var a threat.Adventure
	testkit.Equal(t, a.UnmarshalJSON([]byte(strings.Replace(string(data), `"step":0`, `"step":2147483646`, 1))), nil)
	a, _, _ = a.EndRound()
	testkit.Equal(t, a.Step(), 0)
}

func TestTheLargestAdventureFitsItsSave(t *testing.T) {
	name := func(i int) string { return strings.Repeat("<", 62) + strconv.Itoa(10+i) } // JSON writes six bytes for each
	var hero threat.Hero
	for i := range 16 {
		hero.Talents = append(hero.Talents,
			threat.Talent{Name: name(i), Tag: name(i), Suit: deck.Diamonds, Kind: threat.Attacks, Bonus: 20, Damage: 20})
		hero.Tricks = append(hero.Tricks, threat.Trick{
			Name: name(i), Cost: 5, Kind: threat.Attacks, Bonus: 20, Damage: 20, Heal: 54,
			HinderAttacks: true, HinderDefences: true, Teamwork: true, Mighty: true, Boon: 20, Targets: 24, Draw: 5, Uses: 100,
		})
	}
	const heroes = 12
	var party []threat.Hero
	var foes []threat.Foe
	for i := range heroes + threat.MaxFoes {
		foe := ogre()
		hero.Name, hero.XP, foe.Name, foe.Talents, foe.Tricks = name(i), 1_000_000_000, name(i), hero.Talents, hero.Tricks
		hero.Attack.Tag, foe.Attack.Tag = name(i), name(i)
		party, foes = append(party, hero), append(foes, foe)
	}
	tb := &table{testkit.Must(threat.Rules{}.Start(dice.Seeded(1), party[:heroes]...)), t, nil}
	tb.do(tb.Meet(foes[heroes:]...))
	used := map[string]int{}
	for _, trick := range hero.Tricks {
		used[trick.Name] = 100
	}
	saved := strings.ReplaceAll(string(testkit.Must(json.Marshal(tb.Adventure))), `"tricks":`, `"used":`+string(testkit.Must(json.Marshal(used)))+`,"tricks":`)
	t.Log(len(saved), "bytes")
	testkit.Equal(t, json.Unmarshal([]byte(saved), new(threat.Adventure)), nil)
}

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"adventure", "downtime", "effects"} {
		f.Add(testkit.Must(os.ReadFile("testdata/v1/" + name + ".json")))
	}
	old := setup{}.deal(f).Adventure
	f.Fuzz(func(t *testing.T, data []byte) { loadsOrIsRefused(t, old, data) })
}
