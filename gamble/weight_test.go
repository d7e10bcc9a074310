package gamble_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func loadFrom(weight string) (load gamble.Load, err error) {
	err = load.UnmarshalText([]byte(weight))
	return load, err
}

func TestG8_PoundsRoundUpToTheSixthOfAStone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pounds := rapid.IntRange(0, 1_400_000).Draw(t, "pounds")
		load := testkit.Must(gamble.Pounds(pounds))
		testkit.Equal(t, load, gamble.Load((6*pounds+13)/14))
		testkit.Equal(t, testkit.Must(loadFrom(fmt.Sprint(pounds, " pounds"))), load)
		testkit.RoundTrip(t, load)
	})
	testkit.Equal(t, testkit.Must(gamble.Pounds(1_400_000)), 100_000*gamble.Stone)
	for _, pounds := range []int{-1, 1_400_001} {
		_, err := gamble.Pounds(pounds)
		testkit.Refused(t, err, gamble.ErrInvalid, "from 0 to 1400000")
	}
}

func TestG8_LimitIsEarthInStones(t *testing.T) {
	for _, earth := range []int{0, 1, 7, 100_000} {
		testkit.Equal(t, testkit.Must(gamble.LoadLimit(earth)).String(), fmt.Sprint(earth, " stone"))
	}
	for _, earth := range []int{-1, 100_001} {
		_, err := gamble.LoadLimit(earth)
		testkit.Refused(t, err, gamble.ErrInvalid, "an Earth score")
	}
	load := testkit.Must(gamble.Pounds(100))
	testkit.Equal(t, load.String(), "7 1/6 stone")
	testkit.Equal(t, load-testkit.Must(gamble.LoadLimit(7)), gamble.Sixth)
}

func TestLoadPrints(t *testing.T) {
	for load, want := range []string{"0", "1/6", "1/3", "1/2", "2/3", "5/6", "1", "1 1/6"} {
		testkit.Equal(t, string(testkit.RoundTrip(t, gamble.Load(load))), `"`+want+` stone"`)
	}
	testkit.RoundTrip(t, 100_000*gamble.Stone)
	for load, want := range map[gamble.Load]string{-1: "not -1/6 stone", 100_000*gamble.Stone + 1: "not 100000 1/6 stone"} {
		_, err := load.MarshalText()
		testkit.Refused(t, err, gamble.ErrInvalid, want)
	}
}

var loadSpellings = map[string]gamble.Load{
	" 7  1/6 Stones ": 43, "1½ st": 9, "⅓ stone": 2, "2st.": 12, "0.5 stone": 3, ".5 stone": 3, "2/6 stone": 2, "010/06 stone": 10,
	"1 LB": 1, "2.4 lbs": 2, "2 1/3 pounds": 1, "¼ pound": 1, "0 lb": 0, "7\u00a0stone": 42,
	strings.Repeat("0", 57) + "1 stone": 6,
}

func TestLoadReadsWhatPeopleType(t *testing.T) {
	for weight, want := range loadSpellings {
		testkit.Equal(t, testkit.Must(loadFrom(weight)), want)
	}
	for _, weight := range []string{"70 pound", "70 pounds", "70 lb", "70 lbs"} {
		testkit.Equal(t, testkit.Must(loadFrom(weight)), 5*gamble.Stone)
	}
	for _, weight := range []string{"70 stone", "70 stones", "70 st"} {
		testkit.Equal(t, testkit.Must(loadFrom(weight)), 70*gamble.Stone)
	}
	for want, weights := range map[string][]string{
		"write it like": {
			"", "7", "stone", "3 kg", "-1 stone", "1e9 stone", "0x10 lb", "1/0 stone", "1/ stone", "/2 stone", "1 2 stone", "1,5 stone",
			"1.5 1/2 stone", "1/2 1/2 stone", "x 1/2 stone", "1 x/2 stone", "1 1/2 1/2 stone", "1.2.3 lb", "1 stone 3 pounds",
		},
		"whole number of sixths":    {"1/4 stone", "0.33 stone"},
		"is more than 100000 stone": {"100000 1/6 stone", "1400001 lb", "99999999999999999999999 stone"},
		"longer than 64 bytes":      {strings.Repeat("0", 58) + "1 stone"},
	} {
		for _, weight := range weights {
			load := gamble.Stone
			testkit.Refused(t, load.UnmarshalText([]byte(weight)), gamble.ErrInvalid, want)
			testkit.Equal(t, load, gamble.Stone)
		}
	}
}

func FuzzParseLoad(f *testing.F) {
	for _, weight := range []string{"7 1/6 stone", "1½ st", "2.4 lbs", "1/0 stone"} {
		f.Add(weight)
	}
	f.Fuzz(func(t *testing.T, weight string) {
		load, err := loadFrom(weight)
		if err != nil {
			testkit.Refused(t, err, gamble.ErrInvalid)
		}
		testkit.RoundTrip(t, load)
	})
}
