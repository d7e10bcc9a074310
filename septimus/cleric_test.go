package septimus_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

func TestF13_ACardActsOnTheFiguresAtOnce(t *testing.T) {
	tb := begin(t, "7C 7H 7S JC", side(mara), side(bob, dan))
	split := tb.do("play 7C 2 2 3")
	testkit.Equal(t, [3]int{split.piece(1).Tactics, split.piece(2).Wounds, split.piece(3).Wounds}, [3]int{4, 7, 8})
	split.refuses("play 7H 1", "already played a card this round")
	testkit.Equal(t, split.do("attack 2").do("move 10,9").actor(), 1) // the card took neither the move nor the action

	hurt := tb.then(tb.Wound(rolls(5), 3, 2)).shake(3, 3).do("play 7H 3")
	testkit.Equal(t, []any{hurt.piece(3).Wounds, hurt.piece(3).State}, []any{9, morale.OutOfCommunications})

	nova := tb.do("play JC aspect foes")
	testkit.Equal(t, [2]int{nova.piece(2).Wounds, nova.piece(3).Wounds}, [2]int{8, 9})
	tb.refuses("play JC aspect 3", "15 hexes away, and it reaches 4")
	tb.refuses("play 9C 2", "does not hold it")
	tb.refuses("play 7C foes", "only a nova or an aura")
	tb.refuses("play 7C 2 2 3 3", "the shares total 4")
	tb.refuses("play 7C 9", "there is no figure 9")

	for face, passed := range map[int]bool{1: false, 6: true} {
		testkit.Equal(t, tb.do("play 7S freeze 2").do("end").do("end", face).one(septimus.Saved).Passed, passed)
	}

	// The primary element's dice count for any suit.
	fiery := with(mara, func(f *figure) { f.Primacies.Fire, f.Cleric.Primary = 3, invoke.Fire })
	testkit.Equal(t, begin(t, "7D", side(fiery), side(bob)).do("play 7D 1").pool(septimus.Played), 4)

	// Three sixes raise Fire to 8, which reaches a follower 8 hexes away.
	tb = begin(t, "QC", side(mara, figure{Name: "Cy", At: at(2, 10), Leader: "Mara"}), side(dan))
	testkit.Equal(t, tb.shake(2, 1).pool(septimus.Checked), 1)
	testkit.Equal(t, tb.do("play QC aspect", 6).shake(2, 1).pool(septimus.Checked), 2)
}

func TestEveryFieldOfAStatusChangesAnOutcome(t *testing.T) {
	wounds := func(who id) func(table) int { return func(tb table) int { return tb.piece(who).Wounds } }
	hitBy := func(faces ...int) func(table) int {
		return func(tb table) int { return wounds(1)(tb.do("end").do("attack 1", faces...)) }
	}
	cases := map[string]struct {
		card, play    string
		outcome       func(table) int
		without, with int
	}{
		"Order":            {"7S", "freeze 2", func(tb table) int { return len(tb.do("end").seen().Reach(2)) }, 58, 0},
		"Dodge":            {"7D", "1", hitBy(5, 1), 5, 8},
		"DamageSaveDice":   {"KH", "aspect 1", hitBy(5, 1, 5), 5, 6},
		"AttackDice":       {"KC", "aspect 1", func(tb table) int { return wounds(2)(tb.do("attack 2", 1, 5)) }, 9, 8},
		"Slide":            {"KS", "aspect 2", func(tb table) int { return strings.Count(tb.menu(), "slide 2") }, 0, 5},
		"Regeneration":     {"QH", "aspect", func(tb table) int { return wounds(1)(tb.until(1)) }, 8, 9},
		"Damage":           {"QC", "aspect", func(tb table) int { return wounds(2)(tb.do("attack 2")) }, 8, 7},
		"Soak":             {"QD", "aspect", hitBy(5, 1), 5, 6},
		"Speed":            {"QS", "aspect", func(tb table) int { return strings.Count(tb.menu(), "move 5,10") }, 0, 1},
		"OpportunityDodge": {"QS", "aspect", func(tb table) int { return wounds(1)(tb.do("move 6,10", 4, 1)) }, 5, 8},
		"EvasionDice":      {"QS", "aspect", func(tb table) int { return wounds(1)(tb.do("evade", 1, 5).do("move 6,10", 5, 1)) }, 5, 8},
	}
	for field := range reflect.TypeFor[invoke.Status]().Fields() {
		t.Run(field.Name, func(t *testing.T) {
			c, ok := cases[field.Name]
			if !ok {
				t.Fatal("no outcome is tested for this field")
			}
			tb := begin(t, c.card, side(with(mara, func(f *figure) { f.Named = true })), side(with(bob, func(f *figure) { f.Damage = 3 })))
			tb = tb.then(tb.Wound(rolls(5), 1, 1))
			testkit.Equal(t, [2]int{c.outcome(tb), c.outcome(tb.do("play " + c.card + " " + c.play))}, [2]int{c.without, c.with})
		})
	}
}

func TestF14_ASummonsIsAFigure(t *testing.T) {
	swift := with(dan, func(f *figure) { f.Initiative = 1 })
	tb := begin(t, "JC", side(with(mara, func(f *figure) { f.Initiative = 2 })), side(swift)).do("play JC summons")
	s := tb.piece(3)
	testkit.Equal(t, []any{s.Figure.Name, s.Seat, s.Figure.Leader, s.At, s.Wounds, s.Figure.Primacies.Cardinal},
		[]any{"salamander striker", 0, "Mara", at(11, 10), 2, 2})
	testkit.Equal(t, tb.do("end").actor(), 3)
	testkit.Equal(t, tb.until(1).do("end").actor(), 3)

	dispelled := tb.do("dispel 3 2")
	testkit.Equal(t, []any{dispelled.piece(3).Fate, dispelled.piece(2).Wounds}, []any{septimus.Dismissed, 8})
	slain := tb.then(tb.Wound(rolls(5), 3, 2))
	testkit.Equal(t, []any{slain.piece(3).Fate, slain.piece(2).Wounds}, []any{septimus.Fallen, 9})
	slain.refuses("dispel 3 2", "there is no summons")

	namesakes := side(figure{Name: "Salamander Striker", At: at(20, 10)}, figure{Name: "salamander striker 2", At: dan.At})
	testkit.Equal(t, begin(t, "JC", side(mara), namesakes).do("play JC summons").piece(4).Figure.Name, "salamander striker 3")

	cornered := with(mara, func(f *figure) { f.At = at(0, 0) })
	begin(t, "JC", side(cornered), side(figure{Name: "A", At: at(1, 0)}, figure{Name: "B", At: at(0, 1)})).refuses("play JC summons", "no room")
}

func TestF24_APhasesMagicEndsBeforeTheNextOnesChecks(t *testing.T) {
	tb := begin(t, "QC JC", side(mara, figure{Name: "Cy", At: at(2, 10), Leader: "Mara"}), side(dan))
	tb = tb.do("play QC aspect", 6).until(1).do("play JC summons")
	tb = tb.then(tb.NextPhase(rolls(5)))
	testkit.Equal(t, []any{tb.checked(morale.NewPhase), tb.piece(4).Fate}, []any{[]id{1, 2, 3}, septimus.Dismissed})
	testkit.Equal(t, tb.all(septimus.Checked)[1].Roll.Pool(), 1) // Cy is outside the radius again
}

func TestF25_SlidesAurasAndSeveralClerics(t *testing.T) {
	tb := begin(t, "7S KS", side(mara), side(bob, dan))
	sliding := tb.do("play 7S slide 2 2 3")
	sliding.refuses("end", "must first say where Bob slides")
	sliding.refuses("slide 2 14,10", "who can go 2")
	sliding = sliding.do("slide 2 13,10").do("slide 3 25,10")
	testkit.Equal(t, sliding.one(septimus.Moved).Text, "Dan stays at 25,10.")
	testkit.Equal(t, []hex{sliding.piece(2).At, sliding.piece(3).At}, []hex{at(13, 10), dan.At})

	aura := tb.do("play KS aspect friends")
	aura.refuses("slide 2 12,10", "not chosen")
	aura = aura.do("aura spades foes").do("slide 2 12,10")
	aura.refuses("slide 2 13,10", "already moved")
	aura.refuses("aura spades friends", "already chosen afresh")

	rival := with(mara, func(f *figure) { f.Name, f.At = "Rival", dan.At })
	tb = begin(t, "7D JC AC 2C 3C 4C 5C 4D JC", side(mara), side(rival))
	tb = tb.do("play 7D 1").do("end").do("play 4D 1").do("end")
	testkit.Equal(t, tb.seen().Status(1).Dodge, 5)
	tb = tb.do("play JC summons").until(2).do("play JC summons")
	testkit.Equal(t, tb.piece(4).Figure.Name, "salamander striker 2")
	tb = tb.do("dispel 4 3")
	testkit.Equal(t, []any{tb.piece(3).Wounds, tb.piece(4).Fate}, []any{1, septimus.Dismissed})
}

func TestF15_ARogueGambles(t *testing.T) {
	tb := begin(t, "", side(fox), side(with(bob, func(f *figure) { f.Coins = 3 }), dan))
	tb.refuses("backstab 3 blackjack 1", "only quicksilver")
	tb.refuses("backstab 2 blackjack 5", "the rogue can stake 4")
	tb.refuses("hit", "no gamble")
	begin(t, "", side(ann), side(bob)).refuses("backstab 2 quick 1", "no rogue")
	for coins, offered := range map[int]bool{0: false, 1: true} {
		menu := begin(t, "", side(fox), side(with(bob, func(f *figure) { f.Coins = coins }))).menu()
		testkit.Equal(t, strings.Contains(menu, "pickpocket"), offered)
	}

	bidding := tb.do("pickpocket 2 texas 2").do("bet")
	seat, _ := bidding.Turn()
	testkit.Equal(t, []any{seat, bidding.actor(), bidding.menu()}, []any{1, id(2), "[call fold]"})
	bidding.refuses("end", "a round of Klondike must be played out first")
	won := bidding.do("fold")
	testkit.Equal(t, [3]int{won.piece(1).Coins, won.piece(2).Coins, won.piece(1).Tactics}, [3]int{2, 1, 4})
	won.refuses("attack 2", "already taken this turn's action")

	quick := tb.do("quicksilver 3 quick 1").do("bet").do("fold")
	testkit.Equal(t, [2]int{quick.piece(1).Initiative, quick.piece(3).Initiative}, [2]int{1, -1})

	// A round of blackjack comes out as it does in package gamble alone.
	for seed := range uint64(50) {
		stand := func(gamble.BlackjackView) gamble.BlackjackMove { return gamble.BlackjackStand }
		outcome := testkit.Must(testkit.Must(gamble.Blackjack{}.Play(dice.Seeded(seed), gamble.Bet{Ante: 2, Pair: 1}, stand)).Outcome())
		after := tb.then(tb.Apply(dice.Seeded(seed), move("backstab 2 blackjack 2+1")))
		if _, open := after.seen().Gamble(); open {
			after = after.do("stand")
		}
		testkit.Equal(t, [2]int{after.piece(1).Tactics, after.piece(2).Wounds}, [2]int{4 - outcome.Lost, max(0, 9-outcome.Won)})
	}
}

func TestF20_HandsAndGamblesAreSecret(t *testing.T) {
	one, other := begin(t, "7C", side(mara), side(bob)), begin(t, "KS", side(mara), side(bob))
	rogue := begin(t, "", side(fox), side(bob))
	low, high := rogue.do("backstab 2 texas 1", 1, 1, 3), rogue.do("backstab 2 texas 1", 6, 6, 3)
	for seat, alike := range map[int]bool{0: false, 1: true, septimus.NoSeat: true} {
		for _, pair := range [][2]table{{one, other}, {low, high}} {
			a, b := pair[0].View(seat), pair[1].View(seat)
			testkit.Equal(t, a.Equal(b), alike)
			testkit.Equal(t, a.String() == b.String(), alike)
			testkit.Equal(t, bytes.Equal(testkit.Must(json.Marshal(a)), testkit.Must(json.Marshal(b))), alike)
		}
	}
	cards, _ := one.View(1).Cards(1)
	testkit.Equal(t, [2]int{cards.Left, cards.Hand.Len()}, [2]int{7, 0})
}

func TestF15_ABlackjacksHalfPointIsRolledFor(t *testing.T) {
	tb, paid := begin(t, "", side(fox), side(bob)), map[bool]int{}
	for seed := range uint64(400) {
		for _, e := range tb.then(tb.Apply(dice.Seeded(seed), move("backstab 2 blackjack 1"))).all(septimus.Settled) {
			if e.Amount > 0 { // only a blackjack wins at the deal
				paid[e.Roll.Value() >= 4] = e.Amount
			}
		}
	}
	testkit.Equal(t, paid, map[bool]int{false: 1, true: 2})
}
