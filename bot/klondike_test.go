package bot_test

import (
	"encoding/json"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func klondike(quick bool) func(bot.Rand) (gamble.KlondikeRound, error) {
	return func(r bot.Rand) (gamble.KlondikeRound, error) { return gamble.Klondike{Quick: quick}.Start(r, 20, 20) }
}

var (
	texas          = klondike(false)
	klondikeRandom = bot.Random[gamble.KlondikeView]()
)

func klondikeSearch(playouts int) bot.Agent[gamble.KlondikeView, gamble.KlondikeMove] {
	return bot.Search[gamble.KlondikeView](bot.SearchOptions{Budget: bot.Budget{Playouts: playouts}})
}

func TestSearchBeatsRandomAtBothKlondikes(t *testing.T) {
	for _, quick := range []bool{false, true} {
		result := testkit.Must(bot.Tournament(t.Context(), klondike(quick), options{Games: 400}, klondikeSearch(50), klondikeRandom))
		if score := result.Standings[0].Overall.Score; score.Low <= 0 {
			t.Errorf("quick %v: the search scores only %v", quick, score)
		}
	}
}

func TestWarmSearchAllocatesNothingAtKlondike(t *testing.T) {
	ctx, r, agent := t.Context(), dice.Seeded(1), klondikeSearch(1000)
	view := testkit.Must(texas(r)).View(gamble.RogueSeat)
	testkit.Equal(t, fewestAllocs(func() { _, _ = agent.Choose(ctx, r, view) }), 0)
}

func TestARecordOfVersion1ReplaysForGood(t *testing.T) {
	end, record, err := bot.Play(t.Context(), texas, 1<<63+1, nil, klondikeSearch(50), klondikeSearch(50))
	testkit.Equal(t, err, nil)
	testkit.Equal(t, testkit.Must(bot.Replay(texas, testkit.SavedV1(t, "record", record), nil)), end)
	for damaged := range testkit.Damaged(testkit.RoundTrip(t, record)) {
		replayAnything(t, damaged)
	}
}

// replayAnything checks that what loads replays, as far as its moves are legal.
func replayAnything(t *testing.T, data []byte) {
	var record bot.Record[gamble.KlondikeMove]
	if json.Unmarshal(data, &record) != nil || record.Validate() != nil {
		return
	}
	end, err := bot.Replay(texas, record, nil)
	if end.Step() < len(record.Moves) {
		testkit.Refused(t, err, bot.ErrIllegal)
	} else {
		testkit.Equal(t, err, nil)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(`{"seed":"7","moves":["bet","raise","call","check","bet","fold"]}`))
	f.Add([]byte(`{"seed":"18446744073709551615","moves":[null]}`))
	f.Fuzz(replayAnything)
}

// One operation is a move chosen by 1,000 playouts, from the start of Texas Klondike.
func BenchmarkSearchKlondike(b *testing.B) {
	r, agent := dice.Seeded(1), klondikeSearch(1000)
	view := testkit.Must(texas(r)).View(gamble.RogueSeat)
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(agent.Choose(b.Context(), r, view))
	}
}

// One operation is 10,000 games of Texas Klondike between random agents, on all cores.
func BenchmarkTournamentKlondike(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(bot.Tournament(b.Context(), texas, options{Games: 10_000}, klondikeRandom, klondikeRandom))
	}
}
