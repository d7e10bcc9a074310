package threat_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestT14_AFoeCountsAsPlayingItsRating(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.SliceOfN(rapid.IntRange(1, 14), 4, 4).Draw(t, "ratings")
		foe := ogre()
		foe.Ratings = testkit.Must(threat.NewRatings(v[0], v[1], v[2], v[3]))
		tb := setup{foe: foe}.deal(t)
		for i, suit := range []deck.Suit{deck.Clubs, deck.Diamonds, deck.Hearts, deck.Spades} {
			got := tb.worth(threat.Attack{By: "Ogre", Target: "Ann", Suit: suit}, none)
			testkit.Equal(t, got, threat.Worth{Suit: suit, Rating: v[i], Value: v[i], High: v[i]})
		}
		testkit.RoundTrip(t, foe)
	})
	testkit.Refused(t, errOf(threat.NewRatings(0, 3, 3, 3)), threat.ErrInvalid, "clubs must be from 1 to 14, not 0")
	testkit.Refused(t, errOf(threat.NewRatings(3, 3, 3, 15)), threat.ErrInvalid, "spades must be from 1 to 14, not 15")

	tb := setup{foe: threat.Foe{Name: "Human", Level: threat.Minor, Ratings: ratings("3C 3D 3H 3S")}}.deal(t)
	says(t, tb.worth(threat.Attack{By: "Human", Target: "Ann"}, none), "a rating of 3♣ (worth 3)")
	says(t, tb.do(tb.Attempt(tb.r, threat.Task{By: "Human", Suit: deck.Diamonds, TN: 3}, none)),
		"Human played a rating of 3♦ (worth 3) to reach 3, and succeeded.")
}

func TestT15_AFoeGoesDownAtItsLevelsFigure(t *testing.T) {
	for level, figure := range map[threat.Level]int{
		threat.Fodder: 1, threat.Minor: 5, threat.Moderate: 10, threat.Major: 20, threat.Extreme: 40,
	} {
		testkit.Equal(t, level.DownAt(), figure)
		rapid.Check(t, func(t *rapid.T) {
			foe, total := ofLevel(level), 0
			foe.Gang = rapid.IntRange(0, 1).Draw(t, "alone")
			for total < figure {
				testkit.Equal(t, []int{foe.Left(), foe.Members()}, []int{figure - total, 1})
				testkit.Equal(t, foe.Down(), false)
				points := rapid.IntRange(1, 20).Draw(t, "points")
				foe, total = testkit.Must(foe.Hurt(points)), total+points
			}
			testkit.Equal(t, []int{foe.Damage, foe.Left(), foe.Members()}, []int{figure, 0, 0})
			testkit.Equal(t, foe.Down(), true)
		})
	}
	testkit.Equal(t, threat.Level(0).DownAt(), 0)
	testkit.Equal(t, threat.Foe{Level: threat.Minor, Damage: 9}.Down(), true)
	says(t, testkit.Must(ogre().Hurt(1)), "Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 1 of 10 damage")
	says(t, testkit.Must(ogre().Hurt(10)), "Ogre (moderate, 5♣ 2♦ 4♥ 3♠): down")
}

func TestT16_AGangIsOneFoeAndEachPointKillsAMember(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, value := rapid.IntRange(2, 20).Draw(t, "size"), rapid.IntRange(4, 14).Draw(t, "value")
		held := suited(deck.Clubs, value)
		tb := setup{hand: held.String(), foe: gang(size)}.deal(t)
		tb.exchange(threat.Attack{By: "Ann", Target: "Goblins"}, threat.Play{Cards: held}, none)
		testkit.Equal(t, tb.foe().Members(), max(size-(value-3), 0))
		testkit.Equal(t, tb.foe().Down(), value-3 >= size)
	})
	says(t, testkit.Must(gang(8).Hurt(6)), "Goblins (fodder, 3♣ 2♦ 3♥ 4♠): 2 of 8 standing, +1 to attacks in clubs")
	says(t, testkit.Must(gang(8).Hurt(7)), "Goblins (fodder, 3♣ 2♦ 3♥ 4♠): 1 of 8 standing")
}

func TestT17_AGangGainsOneAtEachDoubling(t *testing.T) {
	for members, want := range map[int]int{-1: 0, 0: 0, 1: 0, 2: 1, 3: 1, 4: 2, 7: 2, 8: 3, 15: 3, 16: 4} {
		testkit.Equal(t, threat.GangBonus(members), want)
	}
	rapid.Check(t, func(t *rapid.T) {
		living, dead, bonus := rapid.IntRange(1, 5000).Draw(t, "living"), rapid.IntRange(1, 5000).Draw(t, "dead"), 0
		for n := 2; n <= living; n *= 2 {
			bonus++
		}
		tb := setup{referee: "9C 9S", foe: gang(living + dead)}.deal(t)
		tb.do(tb.Hurt("Goblins", dead))
		attack := threat.Attack{By: "Goblins", Target: "Ann"}
		testkit.Equal(t, tb.worth(attack, none).Value, 3+bonus)
		testkit.Equal(t, tb.worth(attack, play("9C")).Value, 9+bonus)
		testkit.Equal(t, tb.worth(attack, play("9S")).Bonus, 0)
		testkit.Equal(t, tb.do(tb.Attempt(tb.r, threat.Task{By: "Goblins", Suit: deck.Clubs, TN: 4}, none)).Success, false)
	})
}

func TestT34_TheFallenStayDown(t *testing.T) {
	r := testkit.NoRand(t)
	hurt := testkit.Must(ogre().Hurt(4))
	testkit.Equal(t, []int{testkit.Must(hurt.Heal(3)).Damage, testkit.Must(hurt.Heal(9)).Damage}, []int{1, 0})
	down := testkit.Must(hurt.Hurt(6))
	testkit.Refused(t, errOf(down.Heal(1)), threat.ErrIllegal, `"Ogre" is down`)
	testkit.Refused(t, errOf(down.Hurt(1)), threat.ErrIllegal, `"Ogre" is down`)
	testkit.Refused(t, errOf(gang(2).Heal(1)), threat.ErrIllegal, "stay dead")

	goblins := gang(5)
	goblins.Damage, goblins.Tricks = 2, []threat.Trick{
		{Name: "Bandage", Heal: 2}, {Name: "Nap", Heal: 2, HinderAttacks: true}, {Name: "Doze", Heal: 2, HinderDefences: true}, {Name: "Hide"},
	}
	tb := setup{foe: hurt}.deal(t)
	tb.do(tb.Meet(goblins))
	says(t, tb.do(tb.Heal(r, "Ogre", 3)), "Ogre healed 3 points (9 left).")
	tb.refuses(threat.ErrIllegal, "stay dead")(tb.Heal(r, "Goblins", 1))
	tb.refuses(threat.ErrIllegal, "stay dead")(tb.UseTrick(r, "Goblins", "Goblins", threat.Play{Trick: "Bandage"}))
	testkit.Equal(t, labels(testkit.Must(tb.TrickMenu("Goblins", "Goblins"))), []string{"Nap", "Doze", "Hide"})
	says(t, tb.do(tb.UseTrick(r, "Goblins", "Goblins", threat.Play{Trick: "Nap"})),
		"Goblins used Nap. Attacks by Goblins became Difficult for the round: each takes one more card. Goblins healed 0 points (3 left).")
	tb.do(tb.EndRound())

	tb.do(tb.Hurt("Ogre", 9))
	tb.do(tb.Hurt("Ann", 54))
	isDown, isDead := tb.refuses(threat.ErrIllegal, `"Ogre" is down`), tb.refuses(threat.ErrIllegal, `"Ann" is dead`)
	isDown(tb.Attack(r, threat.Attack{By: "Ogre", Target: "Bo"}, none))
	isDown(tb.Attack(r, threat.Attack{By: "Bo", Target: "Ogre"}, play("2C")))
	isDown(tb.Heal(r, "Ogre", 1))
	isDown(tb.Meet(down))
	isDead(tb.Heal(r, "Ann", 1))
	isDead(tb.Restore(r, "Ann"))
	isDead(tb.UseTrick(r, "Goblins", "Ann", threat.Play{Trick: "Bandage"}))

	says(t, tb.do(tb.Meet(ogre())), "Ogre appeared.")
	testkit.Equal(t, tb.View("").Foes(), []threat.FoeStatus{{Foe: goblins}, {Foe: ogre()}})
	tb.do(tb.End(threat.Short))
	testkit.Equal(t, tb.Party(), []threat.Hero{{Name: "Bo", XP: 2}})
}

func TestT34_TheLastCardIsTheHerosLife(t *testing.T) {
	tb := setup{hand: "KH"}.deal(t)
	tb.do(tb.Hurt("Ann", 52))
	tb.exchange(ogreAttacks, play("2C"), play("KH"))
	tb.do(tb.Attack(tb.r, threat.Attack{By: "Ogre", Target: "Ann", DefenceSuit: deck.Clubs}, none))
	says(t, tb.do(tb.Defend(tb.r, "Ann", play("AC"))), "Ann defended with A♣ (worth 14), and held. Ann died, with no cards left.")
}

func TestT34_ATrickThatHealsSavesTheHeroWhoPlaysTheLastCard(t *testing.T) {
	tb := setup{hand: "KH", ann: knowing(threat.Trick{Name: "Leech", Bonus: 1, Heal: 1})}.deal(t)
	tb.do(tb.Hurt("Ann", 53))
	tb.exchange(threat.Attack{By: "Ogre", Target: "Ann", DefenceSuit: deck.Clubs}, none, withTrick("AC", "Leech"))
	testkit.Equal(t, tb.hero("Ann").Condition, threat.Disabled)
}

func TestT35_AdviceReadsTheTableWithinOne(t *testing.T) {
	const many = 99
	for level, want := range map[threat.Level][3][2]int{ // the best rating, Talents, Tricks
		threat.Fodder:   {{1, 6}, {0, 2}, {0, 0}},
		threat.Minor:    {{4, 6}, {2, 3}, {0, 2}},
		threat.Moderate: {{6, many}, {3, many}, {2, 4}},
		threat.Major:    {{1, many}, {4, 6}, {3, 5}},
		threat.Extreme:  {{10, many}, {5, many}, {5, many}},
	} {
		within := func(column, n int) bool { return want[column][0] <= n && n <= want[column][1] }
		for n := range 14 {
			advice := threat.Foe{
				Level: level, Ratings: testkit.Must(threat.NewRatings(1, 1, n+1, 1)),
				Talents: talents(n), Tricks: make([]threat.Trick, n),
			}.Advice()
			testkit.Equal(t, []bool{advice.Ratings == "", advice.Talents == "", advice.Tricks == ""},
				[]bool{within(0, n+1), within(1, n), within(2, n)})
		}
	}
	mighty, team := threat.Trick{Mighty: true}, threat.Trick{Teamwork: true}
	for _, c := range []struct {
		level  threat.Level
		gang   int
		tricks []threat.Trick
		fine   bool
	}{
		{threat.Extreme, 0, []threat.Trick{mighty, mighty, mighty}, true},
		{threat.Extreme, 0, []threat.Trick{mighty, mighty, {}}, false},
		{threat.Minor, 0, []threat.Trick{mighty, mighty, mighty}, false},
		{threat.Fodder, 2, []threat.Trick{team}, true},
		{threat.Fodder, 1, []threat.Trick{team}, false},
		{threat.Fodder, 2, []threat.Trick{{}}, false},
		{threat.Fodder, 2, []threat.Trick{team, team}, false},
	} {
		testkit.Equal(t, threat.Foe{Level: c.level, Gang: c.gang, Tricks: c.tricks}.Advice().Tricks == "", c.fine)
	}
	says(t, ofLevel(threat.Major).Advice(),
		"its number of Talents is 0, and major foes usually have about 5; its number of Tricks is 0, and major foes usually have 3 to 5")
	says(t, threat.Foe{Talents: talents(1)}.Advice(), "")
	testkit.Equal(t, ofLevel(threat.Major).Validate(), nil)
}

func TestRatingsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, list := range []string{
		"1C 10D 12H 14S", "14s 12h 1c 10d", "1♣ 10♦ Q♥ A♠", "1♣10♦Q♥A♠", "as12h10d1c",
		"1♣️, T♦️; q❤️ / a♤", " 1c\t10d\u00a012h\r\n14s ", "１Ｃ １０Ｄ １２Ｈ １４Ｓ",
		"1 C 10 D 12 H 14 S", "1 ♣, 10♦ Q ♥ A ♠", "1 Clubs, 10 diamonds, Q hearts, 14 spades",
	} {
		says(t, ratings(list), "1♣ 10♦ 12♥ 14♠")
	}
	for list, phrase := range map[string]string{
		"":               "lack clubs",
		"5C 2D 4H":       "lack spades",
		"5C 2D 4H 3S 6c": "give clubs twice",
		"1C 2D 4H 3S 6c": "give clubs twice",
		"15C 2D 4H 3S":   "from 1 to 14, not 15",
		"-5C 2D 4H 3S":   "not -5",
		"5X 2D 4H 3S":    `unknown rating "5x"`,
		"C5 2D 4H 3S":    `unknown rating "c"`,
		"XC 2D 4H 3S":    `unknown rating "xc"`,
		"RJ 2D 4H 3S":    `unknown rating "rj"`,
		"C 5 D 2":        `unknown rating "c"`,
		"5 2 4 3":        `unknown rating "5"`,
	} {
		kept := ogre().Ratings
		testkit.Refused(t, kept.UnmarshalText([]byte(list)), threat.ErrInvalid, phrase)
		testkit.Equal(t, kept, ogre().Ratings)
	}
	says(t, threat.Ratings{}, "no ratings")
	testkit.Equal(t, ogre().Ratings.Equal(gang(1).Ratings), false)
	testkit.Equal(t, ogre().Ratings.In(9), 0)
	testkit.Refused(t, errOf(threat.Ratings{}.MarshalText()), threat.ErrInvalid)
	defer func() { testkit.Refused(t, recover().(error), threat.ErrInvalid) }()
	ratings("5C")
}

func TestBadFoesAreRefused(t *testing.T) {
	for phrase, spoil := range map[string]func(*threat.Foe){
		"a foe's name is missing":            func(f *threat.Foe) { f.Name = " " },
		`"Ogre": a foe needs a level`:        func(f *threat.Foe) { f.Level = 0 },
		"no threat level 9":                  func(f *threat.Foe) { f.Level = 9 },
		"needs ratings":                      func(f *threat.Foe) { f.Ratings = threat.Ratings{} },
		"only fodder comes in gangs":         func(f *threat.Foe) { f.Gang = 2 },
		"gang must be from 0 to 1000000,":    func(f *threat.Foe) { f.Gang = -1 },
		"taken must be from 0 to 10, not 11": func(f *threat.Foe) { f.Damage = 11 },
		"Talents must be from 0 to 16,":      func(f *threat.Foe) { f.Talents = talents(17) },
		`two Tricks are named "a"`:           func(f *threat.Foe) { f.Tricks = []threat.Trick{{Name: "A"}, {Name: "a"}} },
	} {
		foe, tb := ogre(), setup{}.deal(t)
		spoil(&foe)
		testkit.Refused(t, foe.Validate(), threat.ErrInvalid, phrase)
		testkit.Refused(t, errOf(foe.Hurt(1)), threat.ErrInvalid, phrase)
		testkit.Refused(t, errOf(foe.Heal(1)), threat.ErrInvalid, phrase)
		testkit.Refused(t, threat.Bestiary{Foes: []threat.Foe{foe}}.Validate(), threat.ErrInvalid, phrase)
		tb.refuses(threat.ErrInvalid, phrase)(tb.Meet(gang(2), foe))
	}
	testkit.Refused(t, errOf(ogre().Hurt(-1)), threat.ErrInvalid, "from 0 to 1000000, not -1")
	testkit.Refused(t, errOf(ogre().Heal(-1)), threat.ErrInvalid, "not -1")
}
