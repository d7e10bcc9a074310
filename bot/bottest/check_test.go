package bottest_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/testkit"
)

// What Check must say of each flaw.
var verdicts = map[string]string{
	"cannot start":          "no table",
	"never ends":            "not over after 100000 moves",
	"deals by other chance": "the same seed and moves gave another game",
	"steps by two":          "one move took Step from 0 to 2",
	"both win":              "sum to zero, but are 1 and 1",
	"both win after 12":     `after ["left" "left"`,
	"both win after 13":     "after 13 moves that end",
	"loses everything":      "must be finite",
	"wins everything":       "must be finite",
	"all states are equal":  "Equal to the one before",

	"changes the old state":  "an old state has changed",
	"appends in place":       "an old state has changed",
	"view hands out its log": "the view has changed",
	"hands out its list":     "share no slice",

	"does not save":                "the state does not save",
	"does not load":                "the state does not load from its save: smudged",
	"save loses a field":           "the state is not Equal to what loads",
	"save loses what a seat knows": "saving and loading changes the view of seat 0",
	"save loses what a move does":  `saving and loading changes what "roll" does`,

	"lists nothing":             "lists no moves",
	"lists a bogus move":        `move "bogus"`,
	"lists a move twice":        `"left" is listed twice`,
	"lists in any order":        "", // whichever check meets it first
	"lists moves after the end": `ok of false, but the moves are ["stay"]`,
	"overwrites dst":            "the state's AppendMoves does not append",
	"scribbles on dst":          "does not append",
	"pads dst":                  "does not append",
	"takes any move":            "accepted but not listed",
	"plays on after the end":    "accepted after the end",
	"refusal loses the state":   "did not return the old state",
	"refusal draws":             "drew on the Rand",
	"refusal panics":            "panic: bad move",

	"two moves share a text":   `two moves have the text "twin 1"`,
	"a move has no text":       `"" has 0`,
	"a text of 41 bytes":       "from 1 to 40 bytes",
	"a move marshals oddly":    `"alias" marshals as "other"`,
	"a move does not marshal":  "no ink",
	"a move is not read":       `"unreadable" does not read back: smudged`,
	"a move reads back as one": `"misread" reads back as "stay"`,

	"view has another turn":   "the view's Turn is (1, true), and the state's is (0, true)",
	"view never ends":         "the view's Turn is (0, true), and the state's is (0, false)",
	"view lists out of turn":  `seat 1: the view lists the moves ["left" "right"], and should list []`,
	"view overwrites dst":     "the view's AppendMoves does not append",
	"view does not marshal":   "the view does not marshal",
	"spectators differ":       "both are a spectator's",
	"an accessor panics":      "divide by zero",
	"Equal ignores the bonus": "the view is Equal but shows something else",

	"text leaks":                "the view leaks or Sample forgets: String gives",
	"a long text leaks":         "the view leaks or Sample forgets: String gives",
	"a length leaks":            "the view leaks or Sample forgets: Size gives",
	"JSON leaks":                "the view leaks or Sample forgets: JSON gives",
	"an event's field leaks":    "the view leaks or Sample forgets: Events gives",
	"an event's words leak":     "the view leaks or Sample forgets: Events gives",
	"an accessor leaks":         "the view leaks or Sample forgets: Whisper gives",
	"an accessor by seat leaks": "the view leaks or Sample forgets: Die(1) gives",
	"an iterator leaks":         "the view leaks or Sample forgets: Dice gives",
	"an iterator's keys leak":   "the view leaks or Sample forgets: Pairs gives",
	"Equal leaks":               "the view holds a secret",
	"refusal tells the prize":   "depends on what is hidden",
	"step tells the prize":      "another Turn or Step",
	"shows a spectator a hand":  "sees what this seat does not",
	"shows all hands":           "seat 0's samples never vary what seat 1 knows",
	"shows seat 0's hand":       "seat 1's samples never vary what seat 0 knows",
	"hides nothing":             "seat 0's samples never vary, so",

	"samples the true state":                 "Sample uses what is hidden",
	"samples one true die":                   "Sample uses what is hidden",
	"samples the true prize":                 "Sample uses what is hidden",
	"samples the true prize late":            "Sample uses what is hidden",
	"samples the true pick":                  "Sample uses what is hidden",
	"samples lean to the truth":              "Sample uses what is hidden",
	"a spectator samples the true pick":      "a spectator: with move",
	"never samples a prize of six":           `samples never have "6" in state.Prize`,
	"samples one guess":                      "samples never vary",
	"samples by other chance":                "one seed gave two samples",
	"samples any prize but the true one":     "two Equal views give different samples",
	"samples the true prize from a big shoe": "with draw 405 changed",
	"fails on a rare deal":                   "misdeal",
	"sample has another turn":                "another Turn or Step",
	"sample never ends":                      "another Turn or Step",
	"sample lists other moves":               "the moves depend on what is hidden",
	"sample is stuck":                        "a sample does not play to the end",
	"sample forgets":                         "Sample forgets",
	"sample does not save":                   "a sample does not save",
	"sample does not load":                   "a sample does not load",
}

var brief = bottest.Options{Games: 6}

// The golden file has the reports in full, for a person to judge.
func TestEveryFlawIsCaught(t *testing.T) {
	var reports strings.Builder
	for _, flaw := range slices.Sorted(maps.Keys(verdicts)) {
		t.Run(flaw, func(t *testing.T) {
			err := bottest.Check(starter(flaw), brief)
			testkit.Refused(t, err, bottest.ErrFaulty, verdicts[flaw])
			if unrepeatable := flaw == "lists in any order"; !unrepeatable {
				report, _, _ := strings.Cut(err.Error(), "\n\ngoroutine")
				fmt.Fprintf(&reports, "# %s\n%s\n\n", flaw, report)
			}
		})
	}
	testkit.Golden(t, "reports.golden", reports.String())
}

// A sample that keeps a little of the truth looks right by itself, so only a twin
// of the game can expose it. That must not take a lucky seed.
func TestACheatingSampleIsCaughtOnAnySeed(t *testing.T) {
	for _, flaw := range []string{"samples one true die", "samples the true pick", "samples the true prize late"} {
		for seed := range uint64(10) {
			err := bottest.Check(starter(flaw), bottest.Options{Seed: 1000 * seed})
			testkit.Refused(t, err, bottest.ErrFaulty, "Sample uses what is hidden")
		}
	}
}

func TestOptionsExcuseOnlyWhatTheySay(t *testing.T) {
	for flaw, c := range map[string]struct {
		opts    bottest.Options
		verdict string
	}{
		"":                       {bottest.Options{Games: 2, Hidden: bottest.Nothing}, "samples vary, but"},
		"hides nothing":          {bottest.Options{Games: 2, Hidden: bottest.Something}, "samples never vary"},
		"samples the true state": {bottest.Options{Hidden: bottest.Nothing}, "Sample uses what is hidden"},
		"plays on after the end": {bottest.Options{Continuous: true}, "accepted after the end"},
		"does not load":          {bottest.Options{Games: 1, Stride: seats.MaxSteps}, "does not load"},
		"view never ends":        {bottest.Options{Games: 1, Stride: seats.MaxSteps}, "the view's Turn"},
		"lists a move twice":     {bottest.Options{Games: 1, Stride: seats.MaxSteps}, "at the start"},
	} {
		testkit.Refused(t, bottest.Check(starter(flaw), c.opts), bottest.ErrFaulty, c.verdict)
	}
}

func TestAnErrorSaysHowToGetThere(t *testing.T) {
	testkit.Refused(t, bottest.Check(starter("text leaks"), bottest.Options{Seed: 7}), bottest.ErrFaulty,
		"bottest: seed 7, at the start: seat 0: ")
	first := bot.Pure("first", func(v view) move { return v.AppendMoves(nil)[0] })
	testkit.Refused(t, bottest.Check(starter("does not load"), bottest.Options{Seed: 7}, first), bottest.ErrFaulty,
		`bottest: seed 7, after ["left" "left" "stay"]: the state`)
	testkit.Refused(t, bottest.Check(starter("never ends"), brief), bot.ErrEndless, "seed 0, after 100000 moves that end [")
}

func TestAgentsTakeSeats(t *testing.T) {
	wild := func(m move) bot.Agent[view, move] { return bot.Pure("wild", func(view) move { return m }) }
	err := bottest.Check(starter(""), brief, wild("fly"))
	testkit.Refused(t, err, bottest.ErrFaulty, `agent "wild" made the illegal move "fly"`)
	testkit.Equal(t, errors.Is(err, bot.ErrIllegal), true)

	err = bottest.Check(starter("takes any move"), bottest.Options{Continuous: true}, wild("alias"))
	testkit.Refused(t, err, bottest.ErrFaulty, `"alias" marshals as "other"`)
}

func TestBadInputIsRefused(t *testing.T) {
	for phrase, opts := range map[string]bottest.Options{
		"games must be from 0 to 1000000, not -1":      {Games: -1},
		"games must be from 0 to 1000000, not 1000001": {Games: 1_000_001},
		"stride must be from 0 to 100000, not -1":      {Stride: -1},
		"stride must be from 0 to 100000, not 2147":    {Stride: math.MaxInt32},
		"kind of hiding": {Hidden: 3},
	} {
		testkit.Refused(t, bottest.Check(starter(""), opts), bottest.ErrInvalid, phrase)
	}
	testkit.Refused(t, bottest.Check[game](nil, brief), bottest.ErrInvalid, "starts the game is nil")
	testkit.Refused(t, bottest.Check(starter(""), brief, nil), bottest.ErrInvalid, "an agent is nil")
	testkit.Probe(t, bottest.Options{}, bottest.Nothing)
}

func TestOptionsSaveWithWords(t *testing.T) {
	saved := testkit.RoundTrip(t, bottest.Options{Seed: 3, Hidden: bottest.Something})
	testkit.Equal(t, string(saved), `{"seed":"3","hidden":"something"}`)
	testkit.Equal(t, bottest.Hands.String()+" "+bottest.Nothing.String(), "hands nothing")
}
