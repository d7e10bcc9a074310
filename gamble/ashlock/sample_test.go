package ashlock_test

import (
	"encoding/json"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func TestASampleIsAGameThatTheSeatCouldBeIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rounds := playRounds(anyRules(t), rapid.Uint64().Draw(t, "seed"))
		g := rounds[len(rounds)-1].states[14-rapid.IntRange(0, 14).Draw(t, "moves left")]
		for _, seat := range []int{0, 1, ashlock.NoSeat} {
			sample := g.View(seat).Sample(testkit.Rand(t))
			testkit.Equal(t, sample.View(seat), g.View(seat))
			testkit.RoundTrip(t, sample)
		}
	})
	testkit.Equal(t, midGame().View(0).Sample(nil), ashlock.Game{})
}

// percent returns in how many of 100 samples of seat 0's view the test holds of seat 1's.
func percent(g ashlock.Game, test func(ashlock.View) bool) int {
	r, n := dice.Seeded(1), 0
	for range 100 {
		if test(g.View(0).Sample(r).View(1)) {
			n++
		}
	}
	return n
}

func truthful(v ashlock.View) bool { return v.Truth() == v.Claim(1) }

func holds(c ashlock.Type) func(ashlock.View) bool {
	return func(v ashlock.View) bool {
		for card := range v.Deployment().All() {
			if card.Type() == c {
				return true
			}
		}
		return false
	}
}

func TestSamplesFitWhatWasClaimedPaidAndHinted(t *testing.T) {
	own := bid{"1", "", 1}
	keen := ashlock.Rules{Skills: [2]ashlock.Skills{{Perception: 5}}}
	lie := face(keen, own, bid{"3 4", "two siege", 4})
	cheap := face(keen, own, bid{"3 4", "two siege", 2})
	paysEnough := func(v ashlock.View) bool { return costOf(keen, v.Truth().Types()...) <= 2 }
	for _, c := range []struct {
		what        string
		got, lo, hi int
	}{
		// At random, 1 pair in 26 would be two siege.
		{"a claim that is paid for is true", percent(lie, truthful), 45, 70},
		{"a claim that is not paid for is true", percent(cheap, truthful), 0, 0},
		{"a cheap liar paid enough", percent(cheap, paysEnough), 42, 68},
		{"a hesitant player is truthful", percent(play(lie, reads[0], 10), truthful), 2, 25},
		{"a confident player is truthful", percent(play(lie, reads[0], 1), truthful), 80, 98},
		{"a named type was played", percent(play(lie, reads[0], 20, 1), holds(ashlock.Infantry)), 80, 99},
		{"a type was named falsely", percent(play(lie, reads[0], 20, 1), holds(ashlock.FalseIntelligence)), 1, 25},
	} {
		if c.got < c.lo || c.got > c.hi {
			t.Errorf("%s in %d samples, want %d to %d", c.what, c.got, c.lo, c.hi)
		}
	}
}

// firstDraw is a source of chance whose first draw falls at a share of its range.
type firstDraw struct {
	share float64
	rest  dice.Rand
}

func (d *firstDraw) IntN(n int) int {
	if d.rest == nil {
		d.rest = dice.Seeded(1)
		return int(d.share * float64(n))
	}
	return d.rest.IntN(n)
}

// bluffChance measures how often seat 0 samples a bluff, when seat 1 can have only
// two deployments. The first draw picks between them, so bisection finds it exactly.
func bluffChance(g ashlock.Game) float64 {
	bluffs := func(share float64) bool { return !truthful(g.View(0).Sample(&firstDraw{share: share}).View(1)) }
	lo, hi, first := 0.0, 1.0, bluffs(0)
	for range 30 {
		if mid := (lo + hi) / 2; bluffs(mid) == first {
			lo = mid
		} else {
			hi = mid
		}
	}
	if first {
		return lo
	}
	return 1 - lo
}

func TestSamplesWeighAReadByItsExactOdds(t *testing.T) {
	rules := ashlock.Rules{BoldClaims: true, Skills: [2]ashlock.Skills{{Perception: 3}, {Deception: 8}}}
	for _, c := range []struct {
		lie, told string
		faces     []int // of a read of the lie
	}{
		{"3", "hesitant", []int{1, 1}}, {"3", "confident", []int{20, 1}}, {"3", "nothing", []int{20, 10}},
		{"ambush", "hesitant", []int{1, 1}}, {"false intel", "confident", []int{1, 1}},
		{"false intel", "cavalry", []int{20, 20, 1}},
	} {
		g := longTie(rules, "6, 6, "+c.lie+", "+c.lie)
		lying := bidding(g, bid{"6", "", 2}, bid{c.lie, "cavalry", 2})
		chance := func(g ashlock.Game) (sum float64) {
			for outcome, p := range readOdds(t, g, 0) {
				if rat, ok := new(big.Rat).SetString(p); ok && strings.HasSuffix(outcome, c.told) {
					f, _ := rat.Float64()
					sum += f
				}
			}
			return sum
		}
		// Before the read, the truth is 32 times as likely as a lie that is paid for.
		ifLie, ifTrue := chance(lying), 32*chance(bidding(g, bid{"6", "", 2}, bid{"6", "", 2}))
		if got, want := bluffChance(play(lying, reads[0], c.faces...)), ifLie/(ifLie+ifTrue); math.Abs(got-want) > 1e-6 {
			t.Errorf("%v: a bluff is sampled with chance %v, want %v", c, got, want)
		}
	}
}

func TestASampledFalseHintMayAlsoBeAMisread(t *testing.T) {
	// Seat 1 overpays, so it has the False Intelligence. Of the 11 rolls that give a hint, 1 is a misread.
	g := bidding(longTie(ashlock.Rules{}, "6, 6, false intel, false intel"), bid{"6", "", 2}, bid{"false intel", "cavalry", 3})
	if got := percent(play(g, reads[0], 15), ashlock.View.Misread); got < 3 || got > 18 {
		t.Fatalf("a misread in %d samples of 100, want about 9", got)
	}
}

func TestASampleRemembersAFreshRattle(t *testing.T) {
	testkit.Equal(t, percent(secondRound(), ashlock.View.Rattled), 100)
	testkit.Equal(t, secondRound().View(1).Sample(dice.Seeded(1)).View(0).Rattled(), false)
	testkit.Equal(t, percent(afterFold(), ashlock.View.Rattled), 0)
}

func TestASpectatorsSampleLeavesCardsForBothBids(t *testing.T) {
	// Only these four cards are unseen. Seat 1 overpays, so seat 0 cannot have both infantry.
	g := longTie(ashlock.Rules{}, "1 1 3 3")
	g = bidding(g, bid{"1 3", "two siege", 2}, bid{"1 3", "two scouts", 3})
	for seed := range uint64(50) {
		testkit.RoundTrip(t, g.View(ashlock.NoSeat).Sample(dice.Seeded(seed)))
	}
}

func TestAReadingThatNoDieGivesStillSamples(t *testing.T) {
	g := play(face(ashlock.Rules{}, bid{"1", "", 1}, bid{"9", "", 2}), reads[0], 5)
	if err := json.Unmarshal(edit(t, g, `"rules":{}`, `"rules":{"skills":[{"perception":50},{}]}`), &g); err != nil {
		t.Fatal(err)
	}
	playOn(t, g)
}
