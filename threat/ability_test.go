package threat_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

var (
	cleave = threat.Trick{Name: "Cleave", Cost: 2, Damage: 3}
	focus  = threat.Trick{Name: "Focus", Cost: 1, Bonus: 1}
	trip   = threat.Trick{Name: "Trip", HinderDefences: true}
	glare  = threat.Trick{Name: "Glare", Cost: 1, HinderAttacks: true}
	mend   = threat.Trick{Name: "Mend", Cost: 1, Heal: 3}
)

func knowing(tricks ...threat.Trick) threat.Hero { return threat.Hero{Tricks: tricks} }

func TestT18_TalentsAndTricksTakeEffect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.IntRange(1, 4), 4, 4).Draw(t, "numbers")
		talent := threat.Talent{Name: "Strong", Bonus: n[0], Damage: n[1]}
		trick := threat.Trick{Name: "Heave", Cost: rapid.IntRange(0, 4).Draw(t, "cost"), Bonus: n[2], Damage: n[3]}
		foe := ogreWith(trick)
		foe.Talents = []threat.Talent{talent}
		tb := setup{hand: "9C", ann: threat.Hero{Talents: foe.Talents, Tricks: foe.Tricks}, foe: foe}.deal(t)
		all := n[0] + n[1] + n[2] + n[3]
		testkit.Equal(t, tb.exchange(ogreAttacks, withTrick("", "heave"), none).Damage, 5+all)
		testkit.Equal(t, tb.exchange(annAttacks, withTrick("9C", "Heave"), none).Damage, 9+all-(4+n[0]))
		testkit.Equal(t, tb.hero("Ann").Cards.Discards, 5+all+1+trick.Cost)
	})
	tb := setup{ann: knowing(mend, trip, glare)}.deal(t)
	tb.do(tb.Hurt("Bo", 10))
	use := func(trick, target string) threat.Result {
		return tb.do(tb.UseTrick(tb.r, "Ann", target, withTrick("", trick)))
	}
	says(t, use("Mend", "Bo"), "Ann used Mend on Bo, for 1 card. Bo healed 3 points (42 cards left in the deck).")
	says(t, use("Trip", "Ogre"), "Ann used Trip on Ogre. Defences by Ogre became Difficult for the round: each takes one more card.")
	says(t, use("Glare", "Ogre"), "Ann used Glare on Ogre, for 1 card. Attacks by Ogre became Difficult for the round: each takes one more card.")
	says(t, tb.foe(), "Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 0 of 10 damage, attacks need 1 more card, defences need 1 more card")
	tb.refuses(threat.ErrIllegal, "takes 2 cards, and the play has 0 and a rating")(tb.Attack(tb.r, ogreAttacks, none))
	testkit.Equal(t, tb.exchange(annAttacks, play("5C"), none).Damage, 5)
}

func TestT30_ATalentFitsTheSuitPlayedTheKindAndTheTag(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		talent := threat.Talent{
			Name: "Gift", Bonus: 2,
			Suit: rapid.SampledFrom([]deck.Suit{0, deck.Spades, deck.Clubs}).Draw(t, "suit"),
			Kind: threat.Kind(rapid.IntRange(0, 3).Draw(t, "kind")),
			Tag:  rapid.SampledFrom([]string{"", " FIRE", "ice"}).Draw(t, "tag"),
		}
		always := threat.Talent{Name: "Luck", Bonus: 1}
		tb := setup{hand: "2S 3S 4S 5S 6S 7S", ann: threat.Hero{Talents: []threat.Talent{talent, always}}}.deal(t)
		task := tb.do(tb.Attempt(tb.r, threat.Task{By: "Ann", Suit: deck.Clubs, TN: 5, Tag: "fire"}, play("2S 3S")))
		attack := tb.worth(threat.Attack{By: "Ann", Target: "Ogre", Tag: "Fire"}, play("4S 5S"))
		defence := tb.exchange(threat.Attack{By: "Ogre", Target: "Ann", Tag: "fire"}, none, play("6S 7S"))
		for kind, w := range map[threat.Kind]threat.Worth{
			threat.Tasks: task.Events[0].Worth, threat.Attacks: attack, threat.Defences: defence.Events[0].Worth,
		} {
			want := 1
			if talent.Suit != deck.Clubs && talent.Tag != "ice" && (talent.Kind == 0 || talent.Kind == kind) {
				want = 3
			}
			testkit.Equal(t, w.Bonus, want)
		}
	})
	ann := threat.Hero{Talents: []threat.Talent{{Name: "Shield", Kind: threat.Defences, Bonus: 9}, {Name: "Arm", Damage: 2}}}
	tb := setup{hand: "4C 2C", ann: ann}.deal(t)
	testkit.Equal(t, tb.exchange(ogreAttacks, none, none).Damage, 5)
	testkit.Equal(t, tb.exchange(annAttacks, play("4C"), none).Damage, 1+2)
	testkit.Equal(t, tb.exchange(annAttacks, play("2C"), none).Damage, 0)
}

func TestT31_ATrickIsPaidFromTheHandAndJoinsAPlayOrStandsAlone(t *testing.T) {
	parry := threat.Trick{Name: "Parry", Kind: threat.Defences, Bonus: 2}
	start := setup{hand: "9C 2S AH 2D KS", ann: knowing(cleave, focus, mend, parry, threat.Trick{Name: "All", Cost: 5, Bonus: 9})}
	tb, r := start.deal(t), testkit.NoRand(t)
	says(t, tb.do(tb.Attack(r, annAttacks, withTrick("9C", "Cleave"))),
		"Ann used Cleave, for 2 cards. Ann attacked Ogre with 9♣ (worth 9; a hit does 3 more).")
	testkit.Equal(t, tb.View("Ann").Discards(), cards("9C 2D 2S"))

	tb = start.deal(t)
	paying := func(list, trick, pay string) threat.Play {
		return threat.Play{Cards: cards(list), Trick: trick, Pay: cards(pay)}
	}
	tb.refuses(threat.ErrIllegal, `"Cleave" costs 2 cards, and "Ann" pays 1`)(tb.Attack(r, annAttacks, paying("9C", "Cleave", "AH")))
	tb.refuses(threat.ErrIllegal, "costs 1 card", "pays 2")(tb.Attack(r, annAttacks, paying("9C", "Focus", "AH KS")))
	tb.refuses(threat.ErrIllegal, "costs 5 cards", "pays 4")(tb.Attack(r, annAttacks, withTrick("9C", "All")))
	tb.refuses(threat.ErrInvalid, "9♣ is there twice")(tb.Attack(r, annAttacks, paying("9C", "Focus", "9C")))
	tb.refuses(threat.ErrInvalid, "names no Trick")(tb.Attack(r, annAttacks, paying("9C", "", "AH")))
	tb.refuses(threat.ErrNotHeld, "does not hold the 3♥")(tb.Attack(r, annAttacks, paying("9C", "Focus", "3H")))
	tb.refuses(threat.ErrInvalid, `no Trick named "Clave"`)(tb.Attack(r, annAttacks, withTrick("9C", "Clave")))
	tb.refuses(threat.ErrIllegal, `"Parry" adds nothing to attacks`)(tb.Attack(r, annAttacks, withTrick("9C", "Parry")))
	tb.refuses(threat.ErrIllegal, `"Mend" adds nothing to attacks`)(tb.Attack(r, annAttacks, withTrick("9C", "Mend")))
	tb.refuses(threat.ErrIllegal, `"Cleave" adds nothing to tasks`)(tb.Attempt(r, annClimbs, withTrick("9C", "Cleave")))
	tb.refuses(threat.ErrIllegal, "must be part of one")(tb.UseTrick(r, "Ann", "Bo", withTrick("", "Cleave")))
	tb.refuses(threat.ErrIllegal, "plays no cards")(tb.UseTrick(r, "Ann", "Bo", withTrick("9C", "Mend")))
	tb.refuses(threat.ErrInvalid, "names none")(tb.UseTrick(r, "Ann", "Bo", none))
	result := tb.do(tb.Attempt(r, threat.Task{By: "Ann", Suit: deck.Clubs, TN: 10}, paying("9C", "Focus", "KS")))
	testkit.Equal(t, result.Success, true)
	testkit.Equal(t, tb.View("Ann").Discards(), cards("9C KS"))
}

func TestT31_ATrickInAPlayHindersTheOpponentAndHealsItsUser(t *testing.T) {
	leech := threat.Trick{Name: "Leech", Bonus: 1, HinderAttacks: true, HinderDefences: true, Heal: 1}
	tb := setup{hand: "2C 9H", ann: knowing(leech, threat.Trick{Name: "Sip", Heal: 1})}.deal(t)
	tb.do(tb.Hurt("Ann", 5))
	says(t, tb.exchange(ogreAttacks, none, withTrick("9H", "Leech")), "Ann used Leech. Ann defended with 9♥ +1 (worth 10), and held. "+
		"Attacks by Ogre became Difficult for the round: each takes one more card. Defences by Ogre became Difficult for the round: each takes one more card. Ann healed 1 point (44 cards left in the deck).")
	tb.do(tb.EndRound())
	testkit.Equal(t, tb.exchange(annAttacks, withTrick("2C", "Leech"), none).Damage, 3)
	says(t, tb.do(tb.UseTrick(tb.r, "Ann", "Ann", withTrick("", "Sip"))), "Ann used Sip. Ann healed 1 point (45 cards left in the deck).")
}

func TestT31_OnePointOfDamageIsEnoughToJoinAnAttack(t *testing.T) {
	tb := setup{foe: ogreWith(threat.Trick{Name: "Nick", Damage: 1})}.deal(t)
	testkit.Equal(t, tb.exchange(ogreAttacks, withTrick("", "Nick"), none).Damage, 6)
}

func TestT32_EachHindranceIsASourceOfDifficultyUntilTheRoundEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		uses := rapid.IntRange(0, 12).Draw(t, "uses")
		hex := threat.Trick{Name: "Hex", HinderAttacks: true, HinderDefences: true}
		tb := setup{hand: "9C", foe: ogreWith(hex)}.deal(t)
		for range uses {
			tb.do(tb.UseTrick(tb.r, "Ogre", "Ann", withTrick("", "Hex")))
		}
		counted := min(uses, 10)
		testkit.Equal(t, tb.hero("Ann").Hindered, threat.Hindrance{Attacks: counted, Defences: counted})
		testkit.Equal(t, tb.hero("Bo").Hindered, threat.Hindrance{})
		tb.do(tb.Attack(tb.r, threat.Attack{By: "Ogre", Target: "Ann", DefenceDifficulty: 1}, none))
		pending, _ := tb.View("").Pending()
		testkit.Equal(t, pending.Needs, 1+min(uses+1, 10))
		tb.do(tb.Defend(tb.r, "Ann", none))
		tb.do(tb.UseTrick(tb.r, "Ogre", "Ogre", withTrick("", "Hex")))
		testkit.Equal(t, tb.do(tb.Attempt(tb.r, ogreClimbs, none)).Success, true)

		says(t, tb.do(tb.EndRound()), "The round ended.")
		testkit.Equal(t, []threat.Hindrance{tb.hero("Ann").Hindered, tb.foe().Hindered}, make([]threat.Hindrance, 2))
	})
}

func TestBadAbilitiesAreRefused(t *testing.T) {
	for phrase, bad := range map[string]interface{ Validate() error }{
		"threat: a Trick's name is missing":    threat.Trick{},
		"a Talent's name is missing":           threat.Talent{},
		`the Talent "A": there is no suit 5`:   threat.Talent{Name: "A", Suit: 5},
		"no kind of play 4":                    threat.Talent{Name: "A", Kind: 4},
		"the tag is missing":                   threat.Talent{Name: "A", Tag: " "},
		"bonus must be from -20 to 20, not 21": threat.Talent{Name: "A", Bonus: 21},
		"damage must be from 0 to 20, not -1":  threat.Trick{Name: "A", Damage: -1},
		"for defences, which do no damage":     threat.Talent{Name: "A", Kind: threat.Defences, Damage: 1},
		"used alone and has no kind":           threat.Trick{Name: "A", Kind: threat.Tasks, Heal: 1},
		"it is used alone":                     threat.Trick{Name: "A", Kind: threat.Attacks, Heal: 1, Targets: 1},
		"cost must be from 0 to 5, not 6":      threat.Trick{Name: "A", Cost: 6},
		"healing must be from 0 to 54, not 55": threat.Trick{Name: "A", Heal: 55},
		"armour counts only in defences":       threat.Talent{Name: "A", Kind: threat.Attacks, Armour: 1},
		"armour must be from 0 to 20":          threat.Trick{Name: "A", Armour: -1},
		"boon must be from 0 to 20":            threat.Trick{Name: "A", Boon: 21},
		"targets must be from 0 to 24":         threat.Trick{Name: "A", Targets: 25},
		"which have no targets":                threat.Trick{Name: "A", Kind: threat.Tasks, Targets: 2},
		"draws must be from 0 to 5":            threat.Trick{Name: "A", Draw: 6},
		"uses must be from 0 to 100":           threat.Trick{Name: "A", Uses: -1},
		"no suit 7":                            threat.Attack{Suit: 7},
		"no suit 8":                            threat.Attack{DefenceSuit: 8},
		"not -2":                               threat.Attack{Difficulty: -2},
		"not -3":                               threat.Attack{DefenceDifficulty: -3},
		"not -4":                               threat.Task{Suit: deck.Clubs, TN: 1, Difficulty: -4},
		"tag has a character":                  threat.Task{Suit: deck.Clubs, TN: 1, Tag: "\x00"},
		"tag is longer":                        threat.Attack{Tag: strings.Repeat("x", 65)},
	} {
		testkit.Refused(t, bad.Validate(), threat.ErrInvalid, phrase)
	}
}
