package bot_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/testkit"
)

func TestASavedRecordReplaysTheSameStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var played, replayed []nim
		seed := rapid.Uint64().Draw(t, "seed")
		end, record, err := bot.Play(t.Context(), anyPile, seed, func(n nim) { played = append(played, n) }, random, search(3))
		testkit.Equal(t, err, nil)
		testkit.Equal(t, end.Pile, 0)
		testkit.Equal(t, len(played), len(record.Moves)+1)
		for step, n := range played {
			testkit.Equal(t, n.Step(), step)
		}

		var loaded bot.Record[take]
		testkit.Equal(t, json.Unmarshal(testkit.RoundTrip(t, record), &loaded), nil)
		testkit.Equal(t, testkit.Must(bot.Replay(anyPile, loaded, func(n nim) { replayed = append(replayed, n) })), end)
		testkit.Equal(t, replayed, played)

		stop := rapid.IntRange(0, len(record.Moves)).Draw(t, "stop")
		loaded.Moves = loaded.Moves[:stop]
		testkit.Equal(t, testkit.Must(bot.Replay(anyPile, loaded, nil)), played[stop])
	})
}

func TestTheTableDrawsOnTheSeedWhateverTheAgentsDraw(t *testing.T) {
	r := dice.Seeded(4)
	want := testkit.Must(anyPile(r))
	for want.Pile > 0 {
		want = testkit.Must(want.Apply(r, 1))
	}
	fidget := bot.Func("fidget", func(r bot.Rand, _ nim) take { return take(1 + r.IntN(1000)/1000) })
	got, _, err := bot.Play(t.Context(), anyPile, 4, nil, fidget, fidget)
	testkit.Equal(t, err, nil)
	testkit.Equal(t, got, want)
}

func TestEachSeatHasItsOwnStream(t *testing.T) {
	// firstDraws returns what the table and each seat draw first, if seat 0 draws so often.
	firstDraws := func(seed uint64, often int) []int {
		draws := []int{dice.Seeded(seed).IntN(1e9)}
		agent := bot.Func("noter", func(r bot.Rand, _ nim) take {
			draws = append(draws, r.IntN(1e9))
			for range often {
				r.IntN(6)
			}
			return 1
		})
		_, _, err := bot.Play(t.Context(), from(nim{Pile: 2}), seed, nil, agent, agent)
		testkit.Equal(t, err, nil)
		return draws
	}
	testkit.Equal(t, firstDraws(0, 9), firstDraws(0, 0))
	all := slices.Concat(firstDraws(0, 0), firstDraws(1, 0), firstDraws(2, 0))
	slices.Sort(all)
	testkit.Equal(t, len(slices.Compact(all)), 9)
}

func TestAnIllegalMoveNamesTheAgentTheMoveAndTheSeed(t *testing.T) {
	greedy := bot.Pure("greedy", func(nim) take { return 4 })
	end, record, err := bot.Play(t.Context(), from(nim{Pile: 9}), 77, nil, slow, greedy)
	testkit.Refused(t, err, bot.ErrIllegal,
		`bot: agent "greedy" made the illegal move "take 4" in seat 1, at move 2 of seed 77: nim: take one to three`)
	testkit.Refused(t, err, errTake)
	testkit.Equal(t, end.Pile, 8)
	testkit.Equal(t, record, bot.Record[take]{Seed: 77, Moves: []take{1}})
}

type quitter struct{}

var errQuit = errors.New("gone home")

func (quitter) Name() string                                        { return "quitter" }
func (quitter) Choose(context.Context, bot.Rand, nim) (take, error) { return 0, errQuit }

func TestAnAgentsErrorEndsTheGame(t *testing.T) {
	_, _, err := bot.Play(t.Context(), anyPile, 3, nil, quitter{})
	testkit.Refused(t, err, errQuit, `bot: agent "quitter" failed in seat 0, at move 1 of seed 3: gone home`)
	testkit.Equal(t, errors.Is(err, bot.ErrIllegal), false)
	testkit.Equal(t, errors.Is(err, bot.ErrInvalid), false)
}

func TestPlayStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	end, record, err := bot.Play(ctx, anyPile, 3, func(n nim) {
		if n.Step() == 2 {
			stop()
		}
	}, slow, slow)
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, []int{end.Step(), len(record.Moves)}, []int{2, 2})
}

func TestAStopInMidSearchIsNotBlamedOnTheAgent(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	start := func(bot.Rand) (spied, error) { return spied{nim{Pile: 9}, stop}, nil }
	agent := bot.Search[spy](bot.SearchOptions{})
	_, _, err := bot.Play(ctx, start, 1, nil, agent, agent)
	testkit.Equal(t, err.Error(), "context canceled")
}

func TestAGameMayLastMaxStepsAndNoMore(t *testing.T) {
	longest := from(nim{Pile: seats.MaxSteps})
	end, record, err := bot.Play(t.Context(), longest, 5, nil, slow, slow)
	testkit.Equal(t, err, nil)
	testkit.Equal(t, testkit.Must(bot.Replay(longest, record, nil)), end)

	record.Moves = append(record.Moves, 1)
	_, err = bot.Replay(longest, record, nil)
	testkit.Refused(t, err, bot.ErrInvalid, "moves in a record must be from 0 to 100000, not 100001")

	_, _, err = bot.Play(t.Context(), from(nim{Pile: seats.MaxSteps + 1}), 5, nil, slow, slow)
	testkit.Refused(t, err, bot.ErrEndless, "bot: seed 5: the game is not over after 100000 moves")
}

func TestPlayRefusesABadTable(t *testing.T) {
	broken := func(bot.Rand) (nim, error) { return nim{}, errQuit }
	type agents = []bot.Agent[nim, take]
	for phrase, c := range map[string]struct {
		start  func(bot.Rand) (nim, error)
		agents agents
	}{
		"starts the game is nil":                      {nil, agents{slow, slow}},
		"number of agents must be from 1 to 2, not 0": {anyPile, nil},
		"number of agents must be from 1 to 2, not 3": {anyPile, agents{slow, slow, slow}},
		"the agent for seat 1 is nil":                 {anyPile, agents{slow, nil}},
		"has a turn for seat 1, which has no agent":   {anyPile, agents{slow}},
		"has a turn for seat -1, which has no agent":  {from(nim{Pile: 1, Seat: -1}), agents{slow}},
		"cannot start the game of seed 8: gone home":  {broken, agents{slow}},
	} {
		_, record, err := bot.Play(t.Context(), c.start, 8, nil, c.agents...)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
		testkit.Equal(t, record.Seed, 8)
	}
	_, err := bot.Replay(broken, bot.Record[take]{}, nil)
	testkit.Refused(t, err, errQuit, "cannot start")
	_, err = bot.Replay[nim](nil, bot.Record[take]{}, nil)
	testkit.Refused(t, err, bot.ErrInvalid, "starts the game is nil")
}

func TestReplayStopsBeforeAnIllegalMove(t *testing.T) {
	end, err := bot.Replay(from(nim{Pile: 4}), bot.Record[take]{Moves: []take{3, 2, 1}}, nil)
	testkit.Refused(t, err, bot.ErrIllegal, `bot: move 2 of the record, "take 2", is illegal: nim: take one to three`)
	testkit.Equal(t, end.Pile, 1)
}

func TestARecordKeepsItsSeedExactInJSON(t *testing.T) {
	saved := testkit.RoundTrip(t, bot.Record[string]{Seed: math.MaxUint64, Moves: []string{"bet", "fold"}})
	testkit.Equal(t, string(saved), `{"seed":"18446744073709551615","moves":["bet","fold"]}`)
}

func TestARecordPrintsNeitherItsSeedNorItsMoves(t *testing.T) {
	record := bot.Record[take]{Seed: 77, Moves: []take{1, 3}}
	testkit.Equal(t, record.String(), "a record of 2 moves")
	testkit.Discreet(t, record)
}
