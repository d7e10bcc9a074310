package gamble_test

import (
	"cmp"
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func klondikeHand(faces ...int) gamble.KlondikeHand {
	return testkit.Must(gamble.BestKlondikeHand(faces...))
}

func klondikeFaces(n int) *rapid.Generator[[]int] { return rapid.SliceOfN(rapid.IntRange(1, 6), n, n) }

// klondikeSlowKey ranks a hand the obvious way (G19): the sizes of the sets, largest first,
// and then their faces. The greater key is the better hand.
func klondikeSlowKey(five []int) []int {
	count := map[int]int{}
	for _, face := range five {
		count[face]++
	}
	faces := slices.SortedFunc(slices.Values(five), func(a, b int) int { return cmp.Or(count[b]-count[a], b-a) })
	var key []int
	for _, face := range faces {
		key = append(key, count[face])
	}
	return append(key, faces...)
}

// klondikeSlowBest finds the best hand by trying every five of the dice (G21).
func klondikeSlowBest(faces []int) []int {
	if len(faces) == 5 {
		return klondikeSlowKey(faces)
	}
	var best []int
	for i := range faces {
		if key := klondikeSlowBest(slices.Concat(faces[:i], faces[i+1:])); slices.Compare(key, best) > 0 {
			best = key
		}
	}
	return best
}

// klondikeFalls visits each way that n dice can lie, with the number of ordered rolls that give it.
func klondikeFalls(n int, visit func(faces []int, rolls int64)) {
	var grow func(faces []int, run int, rolls int64)
	grow = func(faces []int, run int, rolls int64) {
		if len(faces) == n {
			visit(faces, rolls)
			return
		}
		last, size := 0, int64(len(faces)+1)
		if len(faces) > 0 {
			last = faces[len(faces)-1]
			grow(append(faces, last), run+1, rolls*size/int64(run+1))
		}
		for face := last + 1; face <= 6; face++ {
			grow(append(faces, face), 1, rolls*size)
		}
	}
	grow(nil, 0, 1)
}

type klondikeCount struct {
	Rolls    int64 `json:"rolls"`
	Distinct int   `json:"distinct_strengths"`
}

type klondikeFigures struct {
	Five     map[gamble.KlondikeRank]klondikeCount `json:"five_dice"`
	Seven    map[gamble.KlondikeRank]klondikeCount `json:"best_five_of_seven"`
	Distinct int                                   `json:"distinct_strengths_of_five"`
	QuickTie string                                `json:"quick_tie"`
	TexasTie string                                `json:"texas_tie"`
}

func klondikeReference(t *testing.T) (figures klondikeFigures) {
	t.Helper()
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/klondike.json")), &figures); err != nil {
		t.Fatal(err)
	}
	return figures
}

func klondikeCensus(dice int) map[gamble.KlondikeRank]klondikeCount {
	rolls := map[gamble.KlondikeHand]int64{}
	klondikeFalls(dice, func(faces []int, n int64) { rolls[klondikeHand(faces...)] += n })
	census := map[gamble.KlondikeRank]klondikeCount{gamble.NoPair: {}}
	for hand, n := range rolls {
		so := census[hand.Rank()]
		census[hand.Rank()] = klondikeCount{so.Rolls + n, so.Distinct + 1}
	}
	return census
}

func TestG19_HandsRankBySetsThenFaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := klondikeFaces(5).Draw(t, "a"), klondikeFaces(5).Draw(t, "b")
		want := slices.Compare(klondikeSlowKey(a), klondikeSlowKey(b))
		testkit.Equal(t, klondikeHand(a...).Compare(klondikeHand(b...)), want)
		testkit.Equal(t, klondikeHand(a...).Equal(klondikeHand(b...)), want == 0)
		testkit.Equal(t, klondikeHand(a...).Faces(), klondikeSlowKey(a)[5:])
	})
}

func TestG19_LadderOfNames(t *testing.T) {
	below := gamble.KlondikeHand{}
	for _, c := range []struct {
		faces []int
		rank  gamble.KlondikeRank
		name  string
	}{
		{[]int{1, 2, 3, 4, 5}, gamble.NoPair, "nothing but a five, a four, a three, a two and a one"},
		{[]int{2, 3, 4, 5, 6}, gamble.NoPair, "nothing but a six, a five, a four, a three and a two"},
		{[]int{1, 2, 3, 4, 1}, gamble.OnePair, "one pair, ones, with a four, a three and a two"},
		{[]int{5, 4, 5, 4, 6}, gamble.TwoPairs, "two pairs, fives and fours, with a six"},
		{[]int{1, 1, 6, 6, 2}, gamble.TwoPairs, "two pairs, sixes and ones, with a two"},
		{[]int{3, 3, 3, 1, 6}, gamble.ThreeOfAKind, "three of a kind, threes, with a six and a one"},
		{[]int{2, 6, 2, 6, 2}, gamble.FullHouse, "full house, twos over sixes"},
		{[]int{5, 5, 5, 2, 2}, gamble.FullHouse, "full house, fives over twos"},
		{[]int{1, 1, 2, 1, 1}, gamble.FourOfAKind, "four of a kind, ones, with a two"},
		{[]int{1, 1, 1, 1, 1}, gamble.FiveOfAKind, "five of a kind, ones"},
	} {
		hand := klondikeHand(c.faces...)
		testkit.Equal(t, hand.Rank(), c.rank)
		testkit.Equal(t, hand.String(), c.name)
		testkit.Equal(t, hand.Compare(below), 1)
		testkit.Equal(t, hand.Rank() >= below.Rank(), true)
		below = hand
	}
	testkit.Equal(t, gamble.KlondikeHand{}.String(), "no hand")
}

func TestG19_CountsMatchTheReference(t *testing.T) {
	want := klondikeReference(t)
	testkit.Equal(t, klondikeCensus(5), want.Five)
	names := map[string]bool{}
	klondikeFalls(5, func(faces []int, _ int64) { names[klondikeHand(faces...).String()] = true })
	testkit.Equal(t, len(names), want.Distinct)
}

func TestG21_BestFiveOfSeven(t *testing.T) {
	testkit.Equal(t, klondikeCensus(7), klondikeReference(t).Seven)
	for _, dice := range []int{6, 7} {
		klondikeFalls(dice, func(faces []int, _ int64) {
			if got, want := klondikeHand(faces...).Faces(), klondikeSlowBest(faces)[5:]; !slices.Equal(got, want) {
				t.Fatalf("the best of %v is %v, not %v", faces, want, got)
			}
		})
	}
}

func TestG21_WorkedExamplesAndSpareDice(t *testing.T) {
	testkit.Equal(t, klondikeHand(5, 5, 5, 2, 2, 2, 6).String(), "full house, fives over twos")
	testkit.Equal(t, klondikeHand(6, 6, 4, 4, 5, 2, 2), klondikeHand(6, 6, 4, 4, 5, 1, 3))
	// Of three pairs, the lowest can still give the spare die.
	testkit.Equal(t, klondikeHand(6, 6, 4, 4, 3, 3, 1).Faces(), []int{6, 6, 4, 4, 3})
	testkit.Equal(t, klondikeHand(6, 6, 4, 4, 3, 3, 5).Faces(), []int{6, 6, 4, 4, 5})
	testkit.Equal(t, klondikeHand(2, 2, 2, 2, 1, 1, 3).Faces(), []int{2, 2, 2, 2, 3})
	testkit.Equal(t, klondikeHand(1, 1, 1, 5, 5, 6, 6).Faces(), []int{1, 1, 1, 6, 6})
}

func TestKlondikeTieRatesMatchTheReference(t *testing.T) {
	rate := func(rules gamble.Klondike) string {
		var ties, all int64
		klondikeFalls(rules.SharedDice(), func(shared []int, boards int64) {
			rolls, total := map[gamble.KlondikeHand]int64{}, int64(0)
			klondikeFalls(rules.HiddenDice(), func(hidden []int, n int64) {
				rolls[klondikeHand(slices.Concat(hidden, shared)...)] += n
				total += n
			})
			for _, n := range rolls {
				ties += boards * n * n
			}
			all += boards * total * total
		})
		return big.NewRat(ties, all).String()
	}
	want := klondikeReference(t)
	testkit.Equal(t, rate(gamble.Klondike{Quick: true}), want.QuickTie)
	testkit.Equal(t, rate(gamble.Klondike{}), want.TexasTie)
}

func TestKlondikeHandRefusesBadDice(t *testing.T) {
	for phrase, faces := range map[string][]int{
		"from 5 to 7, not 4": {1, 2, 3, 4},
		"from 5 to 7, not 8": {1, 2, 3, 4, 5, 6, 1, 2},
		"from 1 to 6, not 0": {1, 2, 3, 4, 0},
		"from 1 to 6, not 7": {7, 2, 3, 4, 5},
	} {
		_, err := gamble.BestKlondikeHand(faces...)
		testkit.Refused(t, err, gamble.ErrInvalid, phrase)
	}
}

func TestKlondikeHandSaves(t *testing.T) {
	hand := klondikeHand(2, 5, 2, 5, 5)
	testkit.Equal(t, string(testkit.RoundTrip(t, hand)), "[5,5,5,2,2]")
	testkit.Equal(t, string(testkit.RoundTrip(t, gamble.KlondikeHand{})), "null")
	testkit.Refused(t, json.Unmarshal([]byte("[1,2,3,4,5,6]"), &hand), gamble.ErrInvalid, "a hand should have 5 dice, not 6")
	testkit.Equal(t, hand, klondikeHand(5, 5, 5, 2, 2))
}
