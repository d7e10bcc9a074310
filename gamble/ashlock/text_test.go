package ashlock_test

import (
	"encoding"
	"fmt"
	"testing"

	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func TestEveryMoveHasAShortTextThatReadsBack(t *testing.T) {
	moves := 0
	for m := range move(5 << 16) {
		if m>>8&0xff > 15 { // no card is so high, and the other details are a byte
			continue
		}
		text, err := m.MarshalText()
		if err != nil {
			testkit.Equal(t, m.Cards().Len()+m.Mix().Len() == 0, true)
			continue
		}
		if m.Amount() <= 20 {
			moves++
			testkit.Equal(t, parse[move](string(text)), m)
			testkit.Equal(t, len(text) <= 40, true)
		}
	}
	const plain, deploys, adds, claims, commits = 7, 13, 1 + 13 + 13*14/2, 4 + 10 + 20, 21
	testkit.Equal(t, moves, plain+deploys+adds+claims+commits)
	testkit.Equal(t, move(99).String(), "move(99)")
	testkit.Equal(t, ashlock.Commit(-1).Amount(), 0)
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"  Deploy   7 ":                         "deploy cavalry 7",
		"ＤＥＰＬＯＹ　１０":                             "deploy siege 10",
		"deploy: Cavalry 7":                     "deploy cavalry 7",
		"deploy false-intelligence":             "deploy false intel",
		"add":                                   "add nothing",
		"add none":                              "add nothing",
		"add 1 and 10":                          "add siege 10, scout 1",
		"add reinforcement + ambush":            "add ambush, reinforcements",
		"add false intelligence false intel":    "add false intel, false intel",
		"add ambush, scout 1":                   "add scout 1, ambush",
		"claim infantry and cavalry":            "claim cavalry and infantry",
		"claim scout,scout,siege":               "claim siege and two scouts",
		"claim 3 scouts":                        "claim three scouts",
		"claim a scout & 2 sieges":              "claim two siege and scout",
		"claim one scout, an infantry, 1 siege": "claim siege, infantry and scout",
		"COMMIT 03":                             "commit 3",
		"\ufeffFold\r\n":                        "fold",
		"skip":                                  "pass",
		"recall":                                "recall stratagems",
		"predict":                               "predict deployment",
		"count_deck":                            "count deck",
	} {
		testkit.Equal(t, parse[move](typed).String(), want)
	}
}

func TestBadMoveTextsSayWhy(t *testing.T) {
	for typed, why := range map[string]string{
		"":                       `unknown move "": use deploy, add, claim, commit, pass, recall stratagems,`,
		"charge":                 `unknown move "charge"`,
		"deploy":                 "deploy takes one card",
		"deploy 9 8":             "add any others with the next move",
		"deploy 11":              `ashlock: unknown card "11"`,
		"deploy 0":               `unknown card "0"`,
		"deploy scout 7":         `unknown card "scout"`,
		"add 9 8 7":              "add takes up to two cards",
		"add dragon":             `unknown card "dragon"`,
		"claim":                  "claim takes one to three unit types",
		"claim ambush":           `"ambush" is not a unit type`,
		"claim infantry 3":       `"3" is not a unit type`,
		"claim 2 scouts 2 siege": "more than 3 units",
		"commit":                 "commit takes a number",
		"commit all":             `not "all"`,
		"commit -1":              "that a player could hold",
	} {
		m := ashlock.Stand
		testkit.Refused(t, m.UnmarshalText([]byte(typed)), ashlock.ErrInvalid, why)
		testkit.Equal(t, m, ashlock.Stand)
	}
}

func TestMixes(t *testing.T) {
	m := ashlock.MixOf(ashlock.Ambush, ashlock.Siege, ashlock.Scout)
	testkit.Equal(t, m.Types(), []ashlock.Type{ashlock.Siege, ashlock.Scout, ashlock.Scout})
	testkit.Equal(t, m.Equal(mix{}), false)
	testkit.RoundTrip(t, m)
	testkit.RoundTrip(t, mix{})
	testkit.Equal(t, ashlock.MixOf(ashlock.Siege, 0), mix{})
	testkit.Equal(t, ashlock.MixOf(ashlock.Siege, ashlock.Siege, ashlock.Scout, ashlock.Scout), mix{})
}

// checkWords checks an enum whose values count from 1.
func checkWords[T interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}](t *testing.T, want string) {
	var values []T
	for v := range T(255) {
		if _, err := v.MarshalText(); err == nil {
			testkit.RoundTrip(t, v)
			values = append(values, v)
			testkit.Equal(t, int(v), len(values))
		}
	}
	testkit.Equal(t, fmt.Sprint(values), "["+want+"]")
}

func TestWords(t *testing.T) {
	checkWords[ashlock.Type](t, "scout infantry cavalry siege ambush false intelligence reinforcements")
	checkWords[ashlock.Card](t, "scout 1 scout 2 infantry 3 infantry 4 infantry 5 cavalry 6 cavalry 7 cavalry 8 siege 9 siege 10 "+
		"ambush false intelligence reinforcements")
	checkWords[ashlock.Phase](t, "deploy add claim commit lore read stand game over")
	checkWords[ashlock.Hint](t, "confident hesitant")
	checkWords[ashlock.Reason](t, "fold totals ambush caught no resources no cards")
	checkWords[ashlock.Grade](t, "critical failure failure success critical success")
	checkWords[ashlock.EventKind](t, "placed deployed dared claimed recalled predicted counted sensed misread folded matched "+
		"revealed reinforced ambushed compared bluffed caught won tied rattled drew ended")
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"deploy cavalry 7", "add 9, false intel", "claim two scouts and siege", "commit 3", "recall"} {
		f.Add(seed)
	}
	states := playRounds(everything, 1)[0].states
	f.Fuzz(func(t *testing.T, typed string) {
		var m move
		if err := m.UnmarshalText([]byte(typed)); err != nil {
			testkit.Refused(t, err, ashlock.ErrInvalid)
			return
		}
		testkit.RoundTrip(t, m)
		for _, g := range states {
			if next, err := g.Apply(lowest{}, m); err == nil {
				testkit.RoundTrip(t, next)
			}
		}
	})
}

// lowest is a source of chance that always draws 0.
type lowest struct{}

func (lowest) IntN(int) int { return 0 }
