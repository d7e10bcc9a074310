package odds_test

// Each rule here answers a question in testdata/questions.json. They are ordinary
// functions, which play when they are given dice.Seeded or dice.Unpredictable.

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
)

// A handful of dice: Die.Counts.

func blades(r odds.Rand) (string, error) {
	counts, err := dice.D6.Counts(r, 4) // counts[5] is the number of sixes
	switch {
	case err != nil:
		return "", err
	case counts[5] >= 2:
		return "critical", nil
	case counts[5] == 1:
		return "full", nil
	case counts[3]+counts[4] > 0:
		return "mixed", nil
	}
	return "bad", nil
}

func yahtzee(r odds.Rand) (string, error) {
	counts, err := dice.D6.Counts(r, 5)
	run, longest := 0, 0
	for _, n := range counts {
		run = extend(run, n)
		longest = max(longest, run)
	}
	switch has := func(n int) bool { return slices.Contains(counts, n) }; {
	case has(5):
		return "five alike", err
	case has(4):
		return "four alike", err
	case has(3) && has(2):
		return "full house", err
	case longest == 5:
		return "large straight", err
	case longest == 4:
		return "small straight", err
	case has(3):
		return "three alike", err
	}
	return "nothing", err
}

// extend returns the length of a run of faces after one that n dice show.
func extend(run, n int) int {
	if n == 0 {
		return 0
	}
	return run + 1
}

// A hand of cards: Deck.Counts.

type spell uint8

const (
	land spell = iota
	twoDrop
	other
)

func (s spell) String() string { return [...]string{"land", "two-drop", "other"}[s] }

var library = deck.Of(slices.Concat(
	slices.Repeat([]spell{land}, 24), slices.Repeat([]spell{twoDrop}, 8), slices.Repeat([]spell{other}, 28))...)

func goodOpening(r odds.Rand) (bool, error) {
	hand, err := library.Counts(r, 7, 3, func(s spell) int { return int(s) })
	if err != nil {
		return false, err
	}
	return 2 <= hand[land] && hand[land] <= 4 && hand[twoDrop] > 0, nil
}

// shape returns the lengths of the suits in a hand of n cards, longest first.
func shape(r odds.Rand, n int) ([4]int, error) {
	suits, err := deck.Standard().Counts(r, n, 4, func(c deck.Card) int { return int(c.Suit() - deck.Clubs) })
	if err != nil {
		return [4]int{}, err
	}
	slices.Sort(suits)
	slices.Reverse(suits)
	return [4]int(suits), nil
}

// Big pools: the ready-made calls, and Fold.

func widestSet(r odds.Rand, n int) (int, error) { return odds.LargestSet(r, odds.Dice(n, dice.D10)) }

func pairs(r odds.Rand) (int, error) {
	return odds.Fold(r, 0, func(pairs, _ int, counts []int) int { return pairs + counts[0]/2 }, odds.Dice(12, dice.D10))
}

func cthulhuTech(r odds.Rand) (int, error) {
	type score struct{ best, run int }
	s, err := odds.Fold(r, score{}, func(s score, face int, counts []int) score {
		s.best, s.run = max(s.best, face*counts[0]), extend(s.run, counts[0])
		if s.run >= 3 {
			s.best = max(s.best, s.run*face+s.run*(s.run-1)/2)
		}
		return s
	}, odds.Dice(10, dice.D10))
	return s.best, err
}

func bestTenOfTwenty(r odds.Rand) (int, error) { return odds.Highest(r, 10, odds.Dice(20, dice.D20)) }

// cortex adds the two highest of five dice, and ignores ones.
func cortex(r odds.Rand) (int, error) {
	type kept struct{ dice, sum int }
	k, err := odds.Fold(r, kept{}, func(k kept, face int, counts []int) kept {
		if face == 1 {
			return kept{sum: k.sum}
		}
		take := min(counts[0], 2-k.dice)
		return kept{k.dice + take, k.sum + take*face}
	}, odds.Mixed(odds.Dice(1, dice.D12), odds.Dice(1, dice.D10), odds.Dice(2, dice.D8), odds.Dice(1, dice.D6)))
	return k.sum, err
}

func neonCity(r odds.Rand) (int, error) {
	return odds.Fold(r, 0, func(result, face int, counts []int) int {
		left := counts[0] - counts[1] // action dice less danger dice
		switch {
		case result > 0 || left <= 0:
			return result
		case face == 6:
			return face + left - 1
		}
		return face
	}, odds.Dice(11, dice.D6), odds.Dice(11, dice.D6))
}

// Dice that are a rule: Rolls.

func rollAndKeep(r odds.Rand) (bool, error) {
	const target = 40
	exploding := func(r odds.Rand) (int, error) {
		total := 0
		for total%10 == 0 && total < target { // past the target, more makes no difference
			face, err := dice.D10.Roll(r)
			if err != nil {
				return 0, err
			}
			total += face
		}
		return total, nil
	}
	total, err := odds.Highest(r, 5, odds.Rolls(10, exploding))
	return total >= target, err
}

func abilityScore(r odds.Rand) (int, error) { return odds.Highest(r, 3, odds.Dice(4, dice.D6)) }

func dominates(r odds.Rand) (bool, error) {
	// A dominates if, at every score, it has as many that high as B has.
	const behind = -1
	lead, err := odds.Fold(r, 0, func(lead, _ int, counts []int) int {
		if lead == behind {
			return behind
		}
		return max(lead+counts[0]-counts[1], behind)
	}, odds.Rolls(6, abilityScore), odds.Rolls(6, abilityScore))
	return lead != behind, err
}

var totalOfScores = odds.Memo(func(r odds.Rand, n int) (int, error) { return odds.Sum(r, odds.Rolls(n, abilityScore)) })

func totalAtLeast(r odds.Rand) (bool, error) {
	a, errA := totalOfScores(r, 6)
	b, errB := totalOfScores(r, 6)
	return a >= b, cmp.Or(errA, errB)
}

// Ranks and suits together: Cards.

var clubs, _, _ = deck.Standard().Draw(13)

func aceHigh(c deck.Card) int {
	if c.Rank() == deck.Ace {
		return 14
	}
	return int(c.Rank())
}

// poker deals the lengths of the suits, and then the ranks within each suit.
func poker(r odds.Rand, n int) (string, error) {
	lengths, err := odds.Part(r, func(r odds.Rand) ([4]int, error) { return shape(r, n) })
	if err != nil {
		return "", err
	}
	var suits []odds.Pool
	for _, length := range lengths {
		suits = append(suits, odds.Cards(clubs.Cards(), aceHigh, length))
	}
	flush := lengths[0] >= 5
	h, err := odds.Fold(r, pokerHand{}, func(h pokerHand, rank int, counts []int) pokerHand {
		set := int8(counts[0] + counts[1])
		h.largest, h.second = max(h.largest, set), max(h.second, min(h.largest, set))
		h.anySuit = h.anySuit.next(rank, counts[0]+counts[1])
		if flush {
			h.longSuit = h.longSuit.next(rank, counts[0])
		}
		return h
	}, suits[0], odds.Mixed(suits[1:]...))
	return h.category(flush), err
}

type pokerHand struct {
	largest, second   int8 // sets of equal rank
	anySuit, longSuit straight
}

// A straight is the run of ranks so far. Once it has five, it stays.
type straight struct {
	run int8
	ace bool
}

func (s straight) next(rank, cards int) straight {
	run := extend(int(s.run), cards)
	if s.run == 5 || run == 5 || run == 4 && rank == 2 && s.ace {
		return straight{run: 5}
	}
	return straight{int8(run), s.ace || rank == 14 && cards > 0}
}

func (h pokerHand) category(flush bool) string {
	switch {
	case h.longSuit.run == 5:
		return "straight flush"
	case h.largest == 4:
		return "four of a kind"
	case h.largest == 3 && h.second >= 2:
		return "full house"
	case flush:
		return "flush"
	case h.anySuit.run == 5:
		return "straight"
	case h.largest == 3:
		return "three of a kind"
	case h.second == 2:
		return "two pair"
	case h.largest == 2:
		return "pair"
	}
	return "high card"
}

// Rolling until something happens: Loop.

func craps(r odds.Rand) (bool, error) {
	type bet struct {
		point     int
		won, lost bool
	}
	b, err := odds.Loop(r, bet{}, func(b bet) bool { return b.won || b.lost }, func(r odds.Rand, b bet) (bet, error) {
		roll, err := dice.Pool(2).Roll(r)
		sum := roll.Sum()
		if b.point == 0 {
			return bet{sum, sum == 7 || sum == 11, sum <= 3 || sum == 12}, err
		}
		return bet{b.point, sum == b.point, sum == 7}, err
	})
	return b.won, err
}

func deathSaves(r odds.Rand) (string, error) {
	type saves struct {
		passed, failed int
		fate           string
	}
	s, err := odds.Loop(r, saves{}, func(s saves) bool { return s.fate != "" }, func(r odds.Rand, s saves) (saves, error) {
		face, err := dice.D20.Roll(r)
		switch {
		case face == 20:
			return saves{fate: "revived"}, err
		case face >= 10:
			s.passed++
		case face == 1:
			s.failed += 2
		default:
			s.failed++
		}
		switch {
		case s.passed == 3:
			s = saves{fate: "stable"}
		case s.failed >= 3:
			s = saves{fate: "dead"}
		}
		return s, err
	})
	return s.fate, err
}

type weapon struct {
	toHit, dice int
	die         dice.Die
	bonus       int
}

var attack = odds.Memo(func(r odds.Rand, w weapon) (int, error) {
	if face, err := dice.D20.Roll(r); err != nil || face < w.toHit {
		return 0, err
	}
	damage, err := odds.Sum(r, odds.Dice(w.dice, w.die))
	return damage + w.bonus, err
})

func duel(r odds.Rand) (bool, error) {
	type fight struct{ a, b, turn int } // hit points, and who strikes next
	f, err := odds.Loop(r, fight{30, 30, 0}, func(f fight) bool { return f.a == 0 || f.b == 0 }, func(r odds.Rand, f fight) (fight, error) {
		if f.turn == 0 {
			damage, err := attack(r, weapon{9, 1, dice.D8, 3})
			return fight{f.a, max(f.b-damage, 0), 1}, err
		}
		damage, err := attack(r, weapon{11, 2, dice.D6, 2})
		return fight{max(f.a-damage, 0), f.b, 0}, err
	})
	return f.b == 0, err
}

type armies struct{ attackers, defenders int }

// clash returns what each side loses in one round of Risk.
var clash = odds.Memo(func(r odds.Rand, rolling armies) (armies, error) {
	a, errA := dice.Pool(rolling.attackers).Roll(odds.Unordered(r))
	d, errD := dice.Pool(rolling.defenders).Roll(odds.Unordered(r))
	attack, defence := a.Faces(), d.Faces()
	slices.Sort(attack)
	slices.Sort(defence)
	var lost armies
	for i := 1; i <= min(len(attack), len(defence)); i++ {
		if attack[len(attack)-i] > defence[len(defence)-i] {
			lost.defenders++
		} else {
			lost.attackers++
		}
	}
	return lost, cmp.Or(errA, errD)
})

func risk(r odds.Rand) (bool, error) {
	over := func(s armies) bool { return s.attackers == 0 || s.defenders == 0 }
	end, err := odds.Loop(r, armies{30, 30}, over, func(r odds.Rand, s armies) (armies, error) {
		lost, err := clash(r, armies{min(s.attackers, 3), min(s.defenders, 2)})
		return armies{s.attackers - lost.attackers, s.defenders - lost.defenders}, err
	})
	return end.defenders == 0, err
}

func allFiveMatch(kept int) bool { return kept == 5 }

// rerollTheRest returns the size of the largest set. Any face will do for the dice that are kept.
func rerollTheRest(r odds.Rand, kept int) (int, error) {
	counts, err := dice.D6.Counts(r, 5-kept)
	if err != nil {
		return 0, err
	}
	counts[0] += kept
	return slices.Max(counts), nil
}
