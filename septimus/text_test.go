package septimus_test

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func TestParseMove(t *testing.T) {
	v := begin(t, "7C", side(mara), side(with(bob, func(f *figure) { f.Name = "King" }), with(dan, func(f *figure) { f.Name = "The Goblins 2" }))).View(0)
	for typed, want := range map[string]string{
		"Move to (3, 4)":                          "move 3,4",
		"SHOOT at king":                           "attack 2",
		"attack the goblins 2":                    "attack 3",
		"ａｔｔａｃｋ #2":                               "attack 2",
		"direct King to flee":                     "direct 2 flee",
		"play 7 of clubs on King, King and Mara":  "play 7C 2 2 1",
		"play king of clubs as an aspect on King": "play KC aspect 2",
		"play 7♠ flee The Goblins 2":              "play 7S flee 3",
		"play JH aspect all":                      "play JH aspect everyone",
		"7♣ smite King":                           "play 7C 2",
		"backstab King at blackjack 2 pair 1":     "backstab 2 blackjack 2+1",
		"pickpocket King texas klondike 2":        "pickpocket 2 texas 2",
		"slide king to 3,4":                       "slide 2 3,4",
		"pick goods King blackjack 1":             "pilfer 2 blackjack 1",
		"Second Wind":                             "second wind",
		"cast at King":                            "spell 2",
		"double down":                             "double",
		"end turn":                                "end",
	} {
		testkit.Equal(t, testkit.Must(v.ParseMove(typed)).String(), want)
	}
	for typed, why := range map[string]string{
		"":                       "a move starts with",
		"dance":                  "a move starts with",
		"attack Kong":            `"kong" is no figure; a figure goes by its number or its whole name`,
		"attack 2 3":             `write it like "attack 7"`,
		"move 3":                 `write it like "move 3,4"`,
		"move -1,4":              "column must be from 0",
		"play KC 2":              "play it as a summons or as an aspect",
		"play 7C 1 1 1 1 1 1 1":  "at most six targets",
		"play 7C 0":              "cannot read",
		"backstab 2 quick 1+1":   "only blackjack has a pair bet",
		"favours 2 blackjack 1":  "but not win favours",
		"backstab 2 blackjack 0": "the stake must be from 1",
	} {
		_, err := v.ParseMove(typed)
		testkit.Refused(t, err, septimus.ErrInvalid, why)
	}
}

func TestANameIsNeverMisread(t *testing.T) {
	v := begin(t, "", side(ann), side(figure{Name: "The 3", At: dan.At}, figure{Name: "Flee", At: bob.At})).View(0)
	for typed, want := range map[string]string{"attack the 3": "attack 2", "attack flee": "attack 3", "play 7S flee 1": "play 7S flee 1"} {
		testkit.Equal(t, testkit.Must(v.ParseMove(typed)).String(), want)
	}
}

func TestANameReadsWithEitherApostrophe(t *testing.T) {
	v := begin(t, "", side(ann), side(figure{Name: "O'Dell", At: bob.At}, figure{Name: "D’Arcy", At: dan.At})).View(0)
	for typed, want := range map[string]string{"attack O’Dell": "attack 2", "attack d'arcy": "attack 3"} {
		testkit.Equal(t, testkit.Must(v.ParseMove(typed)).String(), want)
	}
}

func TestAFigureInText(t *testing.T) {
	testkit.Equal(t, figure{Name: "Imp"}.String(), "Imp: 1 wound, Dodge 4, damage 1, Speed 4")
	testkit.Equal(t, lair().Sides[1].Figures[4].String(), "Bow band: 4 troops of 1 wound, Dodge 4, damage 1, Speed 4, range 5, 4 coins, led by Grukk")
	testkit.Equal(t, lair().Sides[0].Figures[0].String(), "Mara: tier 1, 5 wounds, Dodge 5, damage 1, Speed 4, +1 die in the Fixed phase, +2 dice for morale, 4 coins, named, cleric")
}

func TestTheLongestMovesFitAButton(t *testing.T) {
	for _, longest := range []string{"quicksilver 60 blackjack 99+99 offer 99", "play JS aspect freeze 55 56 57 58 59 60"} {
		testkit.Equal(t, move(longest).String(), longest)
		testkit.Equal(t, len(longest) <= 40, true)
	}
	v := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.Name = strings.Repeat("Ö", 64) }))).View(0)
	testkit.Equal(t, v.Label(move("attack 2")), "Attack 2 "+strings.Repeat("Ö", 28)+"…")
	testkit.Equal(t, v.Label(move("backstab 2 blackjack 2")), "Backstab 2 "+strings.Repeat("Ö", 13)+"…: blackjack 2")

	stray := septimus.Move{Kind: septimus.EndMove, Target: 2}
	testkit.Refused(t, v.Check(stray), septimus.ErrInvalid, "does not use")
	testkit.Refused(t, begin(t, "", side(ann), side(bob)).View(1).Check(move("end")), septimus.ErrIllegal, "not your turn")
}

func TestWords(t *testing.T) {
	testkit.Words(t, septimus.Standing, septimus.ErrInvalid, "standing, fallen, departed, dismissed")
	testkit.Words(t, septimus.Blackjack, septimus.ErrInvalid, "blackjack, texas, quick")
	testkit.Words(t, septimus.Group(0), septimus.ErrInvalid, "none, friends, foes, everyone")
	testkit.Equal(t, []string{septimus.EndMove.String(), septimus.FightEnded.String()}, []string{"end", "fight ended"})
}

func TestAViewInText(t *testing.T) {
	tb := busy(t)
	lair := testkit.Must(startLair(dice.Seeded(1))).View(0)
	testkit.Golden(t, "view.golden", strings.Join([]string{tb.View(0).String(), tb.View(1).String(), lair.Map(), ""}, "\n\n"))
}

func TestThePictureMapsClicksAndKeepsNamesAsText(t *testing.T) {
	const hostile = `<script>"&`
	tb := begin(t, "KH", side(mara), side(with(bob, func(f *figure) { f.Name = hostile }))).do("play KH aspect friends").shake(2, 1)
	var words strings.Builder
	marked := map[string]int{}
	for decoder := xml.NewDecoder(strings.NewReader(tb.View(0).SVG())); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch token := testkit.Must(token, err).(type) {
		case xml.CharData:
			words.Write(token)
		case xml.StartElement:
			for _, a := range token.Attr {
				marked[a.Name.Local]++
				marked[a.Name.Local+"="+a.Value]++
			}
		}
	}
	testkit.Equal(t, []int{marked["data-hex"], marked["data-hex=11,10"], marked["data-figure=2"], marked["data-aura=hearts"]}, []int{30*21 + 2, 2, 2, 1})
	testkit.Equal(t, strings.Contains(words.String(), hostile+": 9/9 wounds, shaken (out of communications)"), true)
	testkit.Equal(t, tb.View(0).SVG(), tb.View(1).SVG())
}
