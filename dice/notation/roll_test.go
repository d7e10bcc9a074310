package notation_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/internal/testkit"
)

func rolled(text string, faces ...int) notation.Result {
	return testkit.Must(dice.Try(faces, notation.MustParse(text).Roll))
}

func TestRollOnGivenFaces(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  string
	}{
		{"1d20 + 5", []int{7}, "1d20 [7] + 5 = 12"},
		{"1d6+1d4", []int{6, 4}, "1d6 [6] + 1d4 [4] = 10"},
		{"1D20+4 perception", []int{20}, "1d20 [20] + 4 = 24 # perception"},
		{"0d6", nil, "0d6 [] = 0"},
		{"3dF", []int{1, 2, 3}, "3dF [-1 0 1] = 0"},
		{"2+3*4-10-1", nil, "2 + 3 * 4 - 10 - 1 = 3"},
		{"7/2*2", nil, "7 / 2 * 2 = 6"},
		{"-1d8/2", []int{7}, "-1d8 [7] / 2 = -4"},
		{"{7/-2,-7/-2,-6/2,1/-2,-1/2,1/2}", nil, "{7 / -2, -7 / -2, -6 / 2, 1 / -2, -1 / 2, 1 / 2} = -6"},
		{"2d6kh3", []int{1, 2}, "2d6kh3 [1 2] = 3"},
		{"2d6dl5", []int{1, 2}, "2d6dl5 [(1) (2)] = 0"},
		{"3d6kh2dl1", []int{4, 2, 2}, "3d6kh2dl1 [4 (2) (2)] = 4"},
		{"5d6dh1dl1", []int{2, 5, 2, 5, 3}, "5d6dh1dl1 [2 5 (2) (5) 3] = 10"},
		{"2d6r1r2", []int{1, 2, 2, 1, 3, 4}, "2d6rr1rr2 [(1) (2) (1) 3 (2) 4] = 7"},
		{"1d6ro1ro2", []int{1, 2}, "1d6ro1ro2 [(1) 2] = 2"},
		{"2d6kh1ro<3", []int{1, 2, 1}, "2d6kh1ro<=2 [(1) (2) 1] = 1"},
		{"2d6!+1d4", []int{6, 6, 6, 2, 3, 4}, "2d6! [6! 6! 2 6! 3] + 1d4 [4] = 27"},
		{"2d6kl1!", []int{6, 6, 1}, "2d6kl1! [6! 1 (6)] = 7"},
		{"1d6xo", []int{6, 6}, "1d6xo [6! 6] = 12"},
		{"2d6!!kh1", []int{6, 6, 6, 2, 3}, "2d6!!kh1 [6!+6!+2→14 (6!+3→9)] = 14"},
		{"1d6!!ro>6", []int{6, 2, 3}, "1d6!!ro>=7 [(6!+2→8) 3] = 3"},
		{"1d6!p", []int{6, 6, 1}, "1d6!p [6! 6!→5 1→0] = 11"},
		{"3d6min2max5", []int{1, 3, 6}, "3d6min2max5 [1→2 3 6→5] = 10"},
		{"2d6kh1min4", []int{1, 3}, "2d6kh1min4 [(1) 3→4] = 4"},
		{"2d10!>7cs>7", []int{8, 10, 5, 3}, "2d10!>=8cs>=8 [8!* 5 10!* 3] = 2"},
		{"4d10>=8f1", []int{1, 8, 1, 7}, "4d10>=8f1 [1f 8* 1f 7] = -1"},
		{"2d10>=8kl1", []int{9, 8}, "2d10kl1>=8 [(9) 8*] = 1"},
		{"1d20+5>=15", []int{10}, "1d20 [10] + 5 >= 15 = 1"},
		{"(2d6)>7", []int{3, 4}, "(2d6 [3 4]) > 7 = 0"},
		{"{1<1,1<2,1<=1,2<=1,1=1,1=2,2>1,1>=2}", nil, "{1 < 1, 1 < 2, 1 <= 1, 2 <= 1, 1 = 1, 1 = 2, 2 > 1, 1 >= 2} = 4"},
		{"(2d8kh1,1d6)kl1[a]+1[b]", []int{1, 5, 2}, "{(2d8kh1 [(1) 5]), 1d6 [2]}kl1[a] + 1[b] = 3"},
	} {
		result := rolled(c.text, c.faces...)
		testkit.Equal(t, result.String(), c.want)
		testkit.Equal(t, testkit.Must(dice.Try(c.faces, result.Expr().RollTotal)), result.Total())
	}
}

func TestTermsHoldEveryDie(t *testing.T) {
	result := rolled("-{3d6r1!!dl1cs>5f2[fire], (9[gift], 1dF)}kl1[hit]*2", 1, 6, 2, 2, 3, 3)
	testkit.Equal(t, result.Terms(), []notation.Term{
		{Text: "3d6rr1!!dl1>=6f2", Label: "fire", Sides: 6, Total: 0, Dice: []notation.Die{
			{Face: 1, Value: 1, Fate: notation.Rerolled},
			{Face: 2, Value: 2, Added: true, Failure: true},
			{Face: 6, Value: 9, Exploded: true, Success: true},
			{Face: 3, Value: 3, Fate: notation.Compounded, Added: true},
			{Face: 2, Value: 2, Fate: notation.Dropped},
		}},
		{Text: "9", Label: "gift", Total: 9, Dropped: true},
		{Text: "1dF", Label: "hit", Sides: 3, Total: 1, Dropped: true, Dice: []notation.Die{{Face: 1, Value: 1}}},
		{Text: "2", Total: 2},
	})
	testkit.SavedV1(t, "terms", result.Terms())
	testkit.Equal(t, fmt.Sprint(notation.Kept, notation.Compounded), "kept compounded")
}

func TestRollStopsAtTheLimitOnDice(t *testing.T) {
	for _, text := range []string{"1d6!+1d4", "1d6!!+1d4", "1d6r6+1d4"} {
		e := testkit.Must(notation.Parser{MaxDice: 4}.Parse(text))
		testkit.Must(dice.Try([]int{6, 6, 1, 1}, e.Roll))
		result, err := dice.Try([]int{6, 6, 6}, e.Roll)
		testkit.Refused(t, err, notation.ErrTooBig, "too many dice: the limit is 4")
		testkit.Equal(t, result, notation.Result{})
	}
	_, err := notation.MustParse("100d1000000!>1").RollTotal(dice.Seeded(1))
	testkit.Refused(t, err, notation.ErrTooBig, "the limit is 10000")
}

func TestRollNeverWraps(t *testing.T) {
	third := math.MaxInt/3 + 1
	for _, text := range []string{
		fmt.Sprint("1d2!*", third), fmt.Sprint("-1d2!*", third), fmt.Sprint("1d2!+", largestInt-2), fmt.Sprint("-1d2!-", largestInt-2),
		fmt.Sprint("{1d2!,", largestInt-2, "}"), fmt.Sprint("1d2!min", 2*third),
	} {
		e := notation.MustParse(text)
		testkit.Must(dice.Try([]int{1}, e.RollTotal))
		_, err := dice.Try([]int{2, 1}, e.RollTotal)
		testkit.Refused(t, err, notation.ErrTooBig, fmt.Sprint("numbers get too big: the limit is ±", largestInt))
		_, err = e.Odds(t.Context())
		testkit.Refused(t, err, notation.ErrTooBig)
	}
	for _, format := range []string{"2d2min%d!!>1", "3d2min%d!!>1kh2", "3d2min%d!!>1dh1kh9ro1"} {
		_, err := notation.MustParse(fmt.Sprintf(format, math.MaxInt/2-3)).Odds(t.Context())
		testkit.Refused(t, err, notation.ErrTooBig)
	}
	testkit.Equal(t, rolled(fmt.Sprint("-1+", largestInt)).Total(), largestInt-1)
	testkit.Equal(t, rolled(fmt.Sprint("1-", largestInt)).Total(), 1-largestInt)
}

func TestDivisorThatComesToZero(t *testing.T) {
	e := notation.MustParse("6/(1d3-2)+1d4")
	testkit.Equal(t, testkit.Must(dice.Try([]int{1, 4}, e.RollTotal)), -2)
	_, err := dice.Try([]int{2}, e.RollTotal)
	testkit.Refused(t, err, notation.ErrInvalid, "divide by zero")
	_, err = e.Odds(t.Context())
	testkit.Refused(t, err, notation.ErrInvalid, "divide by zero")
}

func TestMinAndMax(t *testing.T) {
	for text, want := range map[string][2]any{
		"1D20+4 perception": {5, 24}, "-1": {-1, -1}, "-1d4": {-4, -1}, "1d20+-5": {-4, 15}, "1d6 − 1": {0, 5},
		"1d6!": {1, nil}, "-1d6!": {nil, -1}, "1d6!-1d6!": {nil, nil}, "0*1d6!": {0, 0}, "0d6!": {0, 0}, "1d6!/2": {0, nil},
		"1d6!/-2": {nil, -1}, "6/1d6!": {0, 6}, "-6/1d6!": {-6, -1}, "1d6!kl1": {1, 5}, "3d6!kh2": {2, 12}, "3d6!dl1": {2, nil},
		"1d6r6!": {1, 5}, "1d6!!r>6": {1, 6}, "4dF!<0": {nil, 4}, "12/(3*1d4-7)": {-12, 6}, "(2*1d6)=7": {0, 0},
		"(2d6!cs=1)*2=3": {0, 0}, "1d6!!cs<500": {0, 1},

		// The odds of these are out of reach, so the ends come from the tree alone.
		"9000d1000": {9000, 9e6}, "4000d1000!p": {4000, nil}, "4000d1000!1": {8000, nil}, "4000d1000xo1": {8000, 4004000},
		"9000d1000r1r2r>998r998": {27000, 8973000}, "9000d1000ro1": {9000, 9e6}, "9000d1000min5max9kh5000dl1": {24995, 44991},
		"4000d1000!!<3": {12000, nil}, "4000d1000!kh3000": {3000, 3e6}, "4000d1000xodl1": {3999, 7999000},
		"4000d1000!dl1": {3999, nil}, "4000d1000!pkh3000": {0, 3e6}, "9000d1000r<500cs>=500": {9000, 9000},
		"9000d1000cs>1f1": {-9000, 9000}, "9000d1000cs=5f>0": {-9000, 0}, "9000d1000cs>0f>999": {0, 9000}, "4000d1000!cs=5": {0, 4000},
		"4000d1000!dl1cs>5": {0, nil}, "4000d1000max9min9!!<20": {116000, nil}, "4000d1000min1000xocs>999": {4000, 8000},
		"9000d1000cs<5f<1":      {0, 9000},
		"{9000d1000,5,-1d4}dh1": {1, 4}, "9000d1000/(1d5-3)": {-9e6, 9e6}, "9000d1000/(1d3-4)": {-9e6, -3000},
		"(9000d1000)>=9000": {1, 1}, "(9000d1000)>9000": {0, 1}, "(9000d1000)<9000": {0, 0}, "(1d4-2)*9000d1000": {-9e6, 18e6},
	} {
		if got := ends(notation.MustParse(text)); fmt.Sprint(got) != fmt.Sprint(whole(want)) {
			t.Errorf("%s has the ends %v, want %v", text, got, want)
		}
	}
	if least, ok := notation.MustParse("-1d6!").Min(); least != 0 || ok {
		t.Errorf("got %d, %v for no end", least, ok)
	}
}

// whole turns text such as 9e6 into an int.
func whole(both [2]any) [2]any {
	for i, v := range both {
		if f, ok := v.(float64); ok {
			both[i] = int(f)
		}
	}
	return both
}

func TestSeedGivesTheSameRollsForGood(t *testing.T) {
	var transcript strings.Builder
	r := dice.Seeded(1)
	for _, text := range []string{
		"4d6kh3+2", "d%-4dF", "8d4r1r2ro4", "6d4!kh4!!", "6d4!p>2dl1xo1", "6d4kl3!>2cs>2f1", "{2d4!,3d4min2,1d20}dh1*1d4/2", "20d2!!kh3",
	} {
		for range 3 {
			fmt.Fprintln(&transcript, testkit.Must(notation.MustParse(text).Roll(r)))
		}
	}
	testkit.Golden(t, "rolls.golden", transcript.String())
}

func TestAllocations(t *testing.T) {
	r := dice.Seeded(1)
	for _, text := range []string{"8d6", "1000d6>4", "16d6kh3min2", "{4d6ro1,2d6xo}kh1*2"} {
		e := notation.MustParse(text)
		testkit.Equal(t, testing.AllocsPerRun(20, func() { testkit.Must(e.RollTotal(r)) }), 0)
	}
	for text, most := range map[string]float64{"1d20+5": 2, "4d6kh3": 3} {
		if n := testing.AllocsPerRun(20, func() { testkit.Must(notation.MustParse(text).Roll(r)) }); n > most {
			t.Errorf("%s takes %v allocations, want at most %v", text, n, most)
		}
	}
}
