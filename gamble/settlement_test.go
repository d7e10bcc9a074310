package gamble_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

var settlePurse = gamble.Purse{Tactics: 3, HitPoints: 8, Offered: 2}

func settleGoods() []gamble.Item {
	return []gamble.Item{
		{Name: "a key", Load: gamble.Sixth}, {Name: "an anvil", Load: 7 * gamble.Stone},
		{Name: "a dagger", Load: 2 * gamble.Sixth}, {Name: "a ring", Load: gamble.Sixth},
	}
}

func settleMust(terms gamble.Terms, r gamble.Rand, p gamble.Purse, f gamble.Foe, o gamble.Outcome) (
	gamble.Purse, gamble.Foe, gamble.Settlement,
) {
	p, f, s, err := terms.Settle(r, p, f, o)
	return p, f, testkit.Must(s, err)
}

// settleWin settles a winning stake of 2, and checks that the purse stays as it was.
func settleWin(t testkit.T, r gamble.Rand, technique gamble.Technique, foe gamble.Foe, won int) (gamble.Foe, gamble.Settlement) {
	t.Helper()
	purse, foe, s := settleMust(gamble.Terms{Technique: technique}, r, settlePurse, foe, gamble.Outcome{Staked: 2, Won: won})
	testkit.Equal(t, purse, settlePurse)
	return foe, s
}

func TestG3_BetsAreNotNettedAndAFoePaysNoMoreThanItHas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		purse := settleAnyPurse(t, 1)
		o := gamble.Outcome{Staked: rapid.IntRange(1, purse.Points()).Draw(t, "staked")}
		if o.Lost = rapid.IntRange(0, o.Staked).Draw(t, "lost"); o.Lost < o.Staked {
			o.Won = rapid.IntRange(0, 15).Draw(t, "won")
		}
		has := rapid.IntRange(0, 15).Draw(t, "has")
		paid := min(has, o.Won)
		for technique, foeWith := range map[gamble.Technique]func(int) gamble.Foe{
			gamble.Backstab:   func(n int) gamble.Foe { return gamble.Foe{HitPoints: n, Coins: 99, Favours: 99} },
			gamble.PickCoins:  func(n int) gamble.Foe { return gamble.Foe{HitPoints: 99, Coins: n, Favours: 99} },
			gamble.WinFavours: func(n int) gamble.Foe { return gamble.Foe{HitPoints: 99, Coins: 99, Favours: n} },
		} {
			left, foe, s := settleMust(gamble.Terms{Technique: technique}, testkit.NoRand(t), purse, foeWith(has), o)
			testkit.Equal(t, foeWith(has).Points(technique), has)
			testkit.Equal(t, left.Points(), purse.Points()-o.Lost)
			testkit.Equal(t, foe, foeWith(has-paid))
			testkit.Equal(t, []int{s.Kept, s.Owed, s.Paid}, []int{o.Staked - o.Lost, o.Won, paid})
		}
	})
}

func TestG3_ALostHandAndAWonPairBetAreBothSettled(t *testing.T) {
	round := testkit.Must(gamble.Blackjack{}.Deal(testkit.Must(deck.Parse("8S KH 8D QH")), testkit.Must(settlePurse.Bet(4, 1))))
	round = testkit.Must(round.Apply(nil, gamble.BlackjackStand))
	purse, foe, s := settleMust(gamble.Terms{}, nil, settlePurse, gamble.Foe{HitPoints: 7}, testkit.Must(round.Outcome()))
	testkit.Equal(t, purse, gamble.Purse{HitPoints: 7, Offered: 1})
	testkit.Equal(t, foe, gamble.Foe{})
	testkit.Equal(t, s.String(), "The rogue loses 3 tactics points and 1 hit point, keeps 1 point and "+
		"backstabs the foe for 7 hit points; the foe owes 10 points and can pay 7.")
}

func TestG4_BackstabCostsTheFoeHitPoints(t *testing.T) {
	foe, s := settleWin(t, nil, gamble.Backstab, gamble.Foe{HitPoints: 9, Coin: gamble.Gold}, 2)
	testkit.Equal(t, foe, gamble.Foe{HitPoints: 7, Coin: gamble.Gold})
	testkit.Equal(t, s, gamble.Settlement{Technique: gamble.Backstab, Kept: 2, Owed: 2, Paid: 2})
	testkit.Equal(t, s.String(), "The rogue keeps 2 points and backstabs the foe for 2 hit points.")
}

func TestG5_APointIsACoinOrASixthOfAStone(t *testing.T) {
	foe, s := settleWin(t, nil, gamble.PickCoins, gamble.Foe{Coins: 5, Coin: gamble.Silver}, 2)
	testkit.Equal(t, foe, gamble.Foe{Coins: 3, Coin: gamble.Silver})
	testkit.Equal(t, s.String(), "The rogue keeps 2 points and lifts 2 silver coins.")

	rapid.Check(t, func(t *rapid.T) {
		var goods []gamble.Item
		total := 0
		for i, sixths := range rapid.SliceOfN(rapid.IntRange(1, 6), 0, 8).Draw(t, "loads") {
			goods, total = append(goods, gamble.Item{Name: fmt.Sprint(i), Load: gamble.Load(sixths)}), total+sixths
		}
		before, won := gamble.Foe{Goods: slices.Clone(goods)}, rapid.IntRange(0, 20).Draw(t, "won")
		testkit.Equal(t, before.Points(gamble.PickGoods), total)
		foe, s := settleWin(t, testkit.Rand(t), gamble.PickGoods, before, won)
		testkit.Equal(t, before.Goods, goods)
		testkit.RoundTrip(t, foe)
		testkit.Equal(t, s.Paid, total-foe.Points(gamble.PickGoods))
		testkit.Equal(t, s.Paid <= won, true)
		testkit.Equal(t, slices.ContainsFunc(foe.Goods, func(i gamble.Item) bool { return int(i.Load) <= won-s.Paid }), false)
		both := slices.Values(slices.Concat(foe.Goods, s.Goods))
		testkit.Equal(t, slices.SortedFunc(both, func(a, b gamble.Item) int { return strings.Compare(a.Name, b.Name) }), goods)
	})
}

func TestG30_GoodsAreDrawnEvenlyAmongThoseThatFit(t *testing.T) {
	d := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (string, error) {
		_, s := settleWin(t, r, gamble.PickGoods, gamble.Foe{Goods: settleGoods()}, 2)
		return s.String(), nil
	}))
	got := map[string]string{}
	for sentence, chance := range d.All() {
		got[strings.TrimPrefix(sentence, "The rogue keeps 2 points and lifts ")] = chance.String()
	}
	testkit.Equal(t, got, map[string]string{
		"a dagger (1/3 stone).":                     "1/3",
		"a key (1/6 stone) and a ring (1/6 stone).": "1/3",
		"a ring (1/6 stone) and a key (1/6 stone).": "1/3",
	})
	_, s := settleWin(t, testkit.NoRand(t), gamble.PickGoods, gamble.Foe{Goods: settleGoods()[1:2]}, 2)
	testkit.Equal(t, s.String(),
		"The rogue keeps 2 points; the foe owes 2 points and can pay 0, with no item left that is light enough.")
}

func TestG6_QuicksilverMovesInitiative(t *testing.T) {
	foe, s := settleWin(t, nil, gamble.Quicksilver, gamble.Foe{}, 2)
	testkit.Equal(t, []int{foe.Initiative, s.Paid}, []int{-2, +2})
	testkit.Equal(t, s.String(), "The rogue keeps 2 points and shifts the initiative, -2 to the foe and +2 to the rogue.")
}

func TestG31_InitiativeDoesNotRunOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		initiative, won := rapid.IntRange(-9, 9).Draw(t, "initiative"), rapid.IntRange(0, 30).Draw(t, "won")
		foe, s := settleWin(t, nil, gamble.Quicksilver, gamble.Foe{Initiative: initiative}, won)
		testkit.Equal(t, []int{foe.Initiative, s.Paid}, []int{initiative - won, won})
	})
	testkit.Equal(t, gamble.Foe{Initiative: 5}.Points(gamble.Quicksilver), gamble.MaxStake)
	foe, s := settleWin(t, nil, gamble.Quicksilver, gamble.Foe{Initiative: 1 - gamble.MaxStake}, 2)
	testkit.Equal(t, []int{foe.Initiative, s.Paid}, []int{-gamble.MaxStake, 1})
	testkit.Equal(t, foe.Validate(), nil)
}

func TestG7_TheRefereeStakesFavours(t *testing.T) {
	door := gamble.Foe{Favours: 3}
	round := klondikePlay(gamble.Klondike{}, 9, door.Points(gamble.WinFavours), "bet raise call", 6, 6, 1, 2, 6, 3, 3, 4, 5)
	_, door, s := settleMust(gamble.Terms{Technique: gamble.WinFavours}, nil, settlePurse, door, testkit.Must(round.Outcome()))
	testkit.Equal(t, door.Favours, 0)
	testkit.Equal(t, s.String(), "The rogue keeps 3 points and wins 3 favours.")
}

func TestG32_FavoursCanBeStakedInAnyGame(t *testing.T) {
	outcome := testkit.Must(klondikeQuick(gamble.Klondike{}, 9, 9, "check check").Outcome())
	_, _, s := settleMust(gamble.Terms{Technique: gamble.WinFavours}, nil, settlePurse, gamble.Foe{Favours: 3}, outcome)
	testkit.Equal(t, s.String(), "The rogue keeps 1 point and wins 1 favour.")
}

func TestG15_TheHalfPointIsRolledForUnlessAHouseRuleDropsOrPaysIt(t *testing.T) {
	settle := func(r gamble.Rand, rounding gamble.Rounding, half bool) gamble.Settlement {
		outcome := gamble.Outcome{Staked: 1, Won: 1, HalfPoint: half}
		_, foe, s := settleMust(gamble.Terms{HalfPoint: rounding}, r, settlePurse, gamble.Foe{HitPoints: 9}, outcome)
		testkit.Equal(t, foe.HitPoints, 9-s.Owed)
		return s
	}
	testkit.Equal(t, settle(testkit.NoRand(t), gamble.DropHalf, true).Paid, 1)
	testkit.Equal(t, settle(testkit.NoRand(t), gamble.PayHalf, true).Paid, 2)
	testkit.Equal(t, settle(testkit.NoRand(t), gamble.PayHalf, false).Paid, 1)
	testkit.Equal(t, settle(testkit.NoRand(t), gamble.RollHalf, false).Paid, 1)
	for face := 1; face <= 6; face++ {
		s := testkit.Must(dice.Try([]int{face}, func(r dice.Rand) (gamble.Settlement, error) {
			return settle(r, gamble.RollHalf, true), nil
		}))
		want := "1 hit point. The half point is dropped"
		if face >= 4 {
			want = "2 hit points. The half point counts"
		}
		testkit.Equal(t, s.String(), fmt.Sprintf("The rogue keeps 1 point and backstabs the foe for %s, on a d6 of %d.", want, face))
	}
	d := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (int, error) { return settle(r, gamble.Terms{}.HalfPoint, true).Paid, nil }))
	testkit.Equal(t, odds.Mean(d).String(), "3/2")
}

func TestSettleRefusesBadInputAndChangesNothing(t *testing.T) {
	const over = gamble.MaxStake + 1
	win, item := gamble.Outcome{Staked: 1, Won: 1}, func(name string, load gamble.Load) gamble.Foe {
		return gamble.Foe{Coins: 1, Goods: append(settleGoods(), gamble.Item{Name: name, Load: load})}
	}
	refused := func(r gamble.Rand, terms gamble.Terms, p gamble.Purse, f gamble.Foe, o gamble.Outcome, want string) {
		t.Helper()
		purse, foe, s, err := terms.Settle(r, p, f, o)
		testkit.Refused(t, err, gamble.ErrInvalid, want)
		testkit.Equal(t, purse, p)
		testkit.Equal(t, foe, f)
		testkit.Equal(t, s.String(), "The rogue stakes nothing.")
	}
	for want, foe := range map[string]gamble.Foe{
		"hit points must be from 0 to 1000000":        {HitPoints: -1},
		"coins must be from 0 to 1000000":             {Coins: over},
		"there is no coin 3":                          {Coin: 3},
		"initiative must be from -1000000 to 1000000": {Initiative: -over},
		"favours at stake must be from 0 to 1000000":  {Favours: -1},
		"goods must be from 0 to 1000, not 1001":      {Goods: make([]gamble.Item, 1001)},
		"item 5 of the foe's goods: an item's name":   item(" ", 1),
		`"air" must weigh from 1/6 stone`:             item("air", 0),
		"not 100000 1/6 stone":                        item("a hill", 100_000*gamble.Stone+1),
	} {
		refused(testkit.NoRand(t), gamble.Terms{Technique: gamble.PickGoods}, settlePurse, foe, win, want)
		testkit.Equal(t, foe.Points(gamble.PickCoins), 0)
	}
	for want, outcome := range map[string]gamble.Outcome{
		"staked must be from 1 to 20000000, not 0": {},
		"lost must be from 0 to 1, not 2":          {Staked: 1, Lost: 2},
		"won must be from 0 to 20000000, not -1":   {Staked: 1, Won: -1},
		"loses every bet":                          {Staked: 1, Lost: 1, Won: 1},
		"cannot have winnings":                     {Staked: 1, Lost: 1, HalfPoint: true},
	} {
		refused(nil, gamble.Terms{}, settlePurse, gamble.Foe{}, outcome, want)
	}
	refused(nil, gamble.Terms{}, gamble.Purse{Tactics: -1}, gamble.Foe{}, win, "tactics points")
	refused(nil, gamble.Terms{Technique: 9}, settlePurse, gamble.Foe{}, win, "there is no technique 9")
	refused(nil, gamble.Terms{HalfPoint: 9}, settlePurse, gamble.Foe{}, win, "there is no rounding 9")
	refused(nil, gamble.Terms{}, settlePurse, gamble.Foe{}, gamble.Outcome{Staked: 1, Won: 1, HalfPoint: true}, "source of chance")
	refused(nil, gamble.Terms{Technique: gamble.PickGoods}, settlePurse, gamble.Foe{}, win, "source of chance")
	testkit.Equal(t, gamble.Foe{HitPoints: 5}.Points(9), 0)
}

func TestTheHeaviestFoeHasMaxStake(t *testing.T) {
	foe := gamble.Foe{Goods: slices.Repeat([]gamble.Item{{Name: "a hill", Load: 100_000 * gamble.Stone}}, 1000)}
	testkit.Equal(t, foe.Points(gamble.PickGoods), gamble.MaxStake)
}

func TestSettledFoeSharesNoGoods(t *testing.T) {
	before := gamble.Foe{Goods: settleGoods()}
	after, _ := settleWin(t, nil, gamble.Backstab, before, 1)
	after.Goods[0].Name = "a forgery"
	testkit.Equal(t, before.Goods, settleGoods())
}

func TestItemPrintsOnOneLine(t *testing.T) {
	testkit.Equal(t, gamble.Item{Name: " a  brass key\n", Load: 1}.String(), "a brass key (1/6 stone)")
	testkit.Equal(t, gamble.Item{Name: "\x1b[2J"}.String(), `"\x1b[2J" (0 stone)`)
}

func TestSettlingSavedV1(t *testing.T) {
	type inputs struct {
		Terms   gamble.Terms   `json:"terms"`
		Purse   gamble.Purse   `json:"purse"`
		Foe     gamble.Foe     `json:"foe"`
		Outcome gamble.Outcome `json:"outcome"`
	}
	l := testkit.SavedV1(t, "settling", inputs{
		gamble.Terms{Technique: gamble.PickGoods, HalfPoint: gamble.RollHalf}, settlePurse,
		gamble.Foe{HitPoints: 9, Coins: 4, Coin: gamble.Silver, Goods: settleGoods(), Initiative: -1, Favours: 2},
		gamble.Outcome{Staked: 2, Lost: 1, Won: 1, HalfPoint: true},
	})
	// The half point's die comes first, and then a draw for each item.
	s := testkit.Must(dice.Try([]int{4, 3, 1}, func(r dice.Rand) (gamble.Settlement, error) {
		_, _, s, err := l.Terms.Settle(r, l.Purse, l.Foe, l.Outcome)
		return s, err
	}))
	testkit.SavedV1(t, "settlement", s)
	testkit.Equal(t, strings.HasPrefix(s.String(), "The rogue loses 1 tactics point, keeps 1 point and lifts a ring"), true)
	testkit.Equal(t, s.Goods, []gamble.Item{l.Foe.Goods[3], l.Foe.Goods[0]})

	for data := range testkit.Damaged(testkit.RoundTrip(t, l)) {
		var d inputs
		if json.Unmarshal(data, &d) != nil {
			continue
		}
		if purse, foe, _, err := d.Terms.Settle(dice.Seeded(1), d.Purse, d.Foe, d.Outcome); err == nil {
			testkit.Equal(t, []error{purse.Validate(), foe.Validate()}, []error{nil, nil})
		}
	}
}
