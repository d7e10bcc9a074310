package invoke_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

func aspect(rank deck.Rank, suit deck.Suit) string { return rank.Of(suit).String() + " aspect" }

// untouched fails the test if any aspect shows.
func untouched(t *testing.T, e invoke.Encounter) {
	t.Helper()
	testkit.Equal(t, e.Aspects().Len()+e.Aces().Len(), 0)
	testkit.Equal(t, status(e, "Mara", 0), invoke.Status{})
	for suit, score := range scores {
		testkit.Equal(t, e.Score(invoke.ElementOf(suit)), score)
	}
}

func TestI20_AspectsLastThePhaseAndASummonsGivesNone(t *testing.T) {
	for face := range deck.Standard().All() {
		if !face.Rank().IsFace() {
			continue
		}
		e := dealt(invoke.Rules{}, mara, face)
		summons, _ := played(e.Play(always(6), invoke.Move{Card: face, Form: invoke.AsSummons}))
		untouched(t, summons)

		targets := at("Mara")
		if face.Rank() == deck.Queen {
			targets = nil
		}
		e, _ = played(e.Play(always(6), invoke.Move{Card: face, Form: invoke.AsAspect}, targets...))
		e = after(e.EndRound())
		testkit.Equal(t, e.Aspects(), deck.Of(face))
		testkit.Equal(t, e.Summonses(), nil)
		untouched(t, after(e.EndPhase()))
	}
}

func TestI21_NovaReachesAsFarAsTheScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		suit, distance := rapid.SampledFrom(suits).Draw(t, "suit"), draw(t, "distance", 0, 8)
		e, text := dealt(invoke.Rules{}, mara, deck.Jack.Of(suit)), aspect(deck.Jack, suit)
		targets := append(at("a", "b", "c", "d"), invoke.Target{Name: "far", Distance: distance})
		if distance > scores[suit] {
			phrase := fmt.Sprintf(`"far" is %d hexes away, and it reaches %d hexes`, distance, scores[suit])
			refusedPlay(t, e, text, targets, invoke.ErrIllegal, phrase)
			return
		}
		for i, got := range boon(e, text, targets...)[:5] {
			testkit.Equal(t, got, invoke.Event{Kind: kinds[suit], Card: deck.Jack.Of(suit), Target: targets[i].Name, Amount: 1})
		}
	})
}

func TestI21_SurgeIsANumberCardOfFour(t *testing.T) {
	e := dealt(invoke.Rules{Surge: true}, mara, card("JC"), card("JS"))
	testkit.Equal(t, boon(e, "JC aspect", invoke.Target{Name: "ogre", Distance: 50})[0].Amount, 4)
	refusedPlay(t, e, "JC aspect", shares(3, 2), invoke.ErrIllegal, "its effect is 4")
	refusedPlay(t, e, "JS aspect flee", at("a", "b", "c", "d", "e"), invoke.ErrIllegal, "at most 4 targets")
}

func TestI22_JackGrantsALastingAce(t *testing.T) {
	for _, rules := range []invoke.Rules{{}, {Surge: true}} {
		e := dealt(rules, mara, card("JD"))
		refusedPlay(t, e, "AD", at("Bran"), invoke.ErrNotHeld, "")
		e = round(round(round(e, "JD aspect", "Tam"), "AD", "Bran"), "AD", "Bran")
		testkit.Equal(t, status(e, "Bran", 0).Dodge, 2)
		testkit.Equal(t, e.Cleric().Tactics, mara.Tactics-3)
		testkit.Equal(t, e.Aces(), deck.MustParse("AD"))
		refusedPlay(t, e, "AH", at("Bran"), invoke.ErrNotHeld, "")
		refusedPlay(t, after(e.EndPhase()), "AD", at("Bran"), invoke.ErrNotHeld, "")
	}
}

func TestI26_LastingAceSparesTheRealOne(t *testing.T) {
	e := round(round(holding("JH AH"), "JH aspect"), "AH", "Bran")
	testkit.Equal(t, len(movesOf(e, card("AH"))), 1)
	testkit.Equal(t, after(e.EndPhase()).Hand().Contains(card("AH")), true)
}

func TestI23_KingsAuras(t *testing.T) {
	for suit, gift := range map[deck.Suit]invoke.Status{
		deck.Hearts: {DamageSaveDice: 1}, deck.Clubs: {AttackDice: 1}, deck.Diamonds: {Dodge: 1}, deck.Spades: {Slide: 1},
	} {
		e, text := dealt(invoke.Rules{}, mara, deck.King.Of(suit)), aspect(deck.King, suit)
		refusedPlay(t, e, text, []invoke.Target{{Name: "Bran", Distance: scores[suit] + 1}}, invoke.ErrIllegal, "hexes away")
		e = round(e, text, "Bran")
		testkit.Equal(t, status(e, "Bran", scores[suit]), gift)
		testkit.Equal(t, status(e, "Bran", scores[suit]+1), invoke.Status{})
		testkit.Equal(t, status(e, "ogre", 1), invoke.Status{})
	}
	e := round(round(round(holding("KD KC 4D"), "KD aspect", "Bran"), "KC aspect", "Bran"), "4D", "Bran")
	testkit.Equal(t, status(e, "Bran", 2), invoke.Status{Dodge: 3, AttackDice: 1})
}

func TestI23_SpadesAuraMovesEachCreatureOnceARound(t *testing.T) {
	e := holding("KS")
	refused(t, e, invoke.ErrIllegal, "the K♠ has no aura now")(e.Slide("ogre", 1))
	e = round(e, "KS aspect", "ogre", "Bran")
	refused(t, e, invoke.ErrIllegal, "7 hexes away")(e.Slide("ogre", 7))
	refused(t, e, invoke.ErrIllegal, `"Tam" is not chosen`)(e.Slide("Tam", 1))
	testkit.Equal(t, events(e.Slide("ogre", 6)), []invoke.Event{{Kind: invoke.Slid, Card: card("KS"), Target: "ogre", Amount: 1}})
	e = after(e.Slide("ogre", 6))
	refused(t, e, invoke.ErrIllegal, "already moved")(e.Slide("ogre", 1))
	testkit.Equal(t, []int{status(e, "ogre", 1).Slide, status(e, "Bran", 1).Slide}, []int{0, 1})
	testkit.Equal(t, status(after(e.EndRound()), "ogre", 1).Slide, 1)
}

func TestI29_AuraIsChosenAfresh(t *testing.T) {
	e := round(round(holding("KS KC"), "KS aspect", "ogre"), "KC aspect", "ogre")
	refused(t, e, invoke.ErrIllegal, "the K♥ has no aura now")(e.SetAura(deck.Hearts))
	refused(t, e, invoke.ErrInvalid, "there is no suit(0)")(e.SetAura(0))
	refused(t, e, invoke.ErrIllegal, "3 hexes away")(e.SetAura(deck.Clubs, invoke.Target{Name: "Bran", Distance: 3}))
	next := after(e.SetAura(deck.Clubs, at("Bran")...))
	testkit.Equal(t, next.Cleric(), e.Cleric())
	testkit.Equal(t, status(next, "ogre", 0), invoke.Status{Slide: 1})
	testkit.Equal(t, status(next, "Bran", 0), invoke.Status{AttackDice: 1})

	e = after(after(after(next.Slide("ogre", 0)).SetAura(deck.Spades)).SetAura(deck.Spades, at("ogre")...))
	refused(t, e, invoke.ErrIllegal, "already moved")(e.Slide("ogre", 0))
}

func TestI24_QueenRaisesTheScoreToTheCostRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, suit := anyCleric(t), rapid.SampledFrom(suits).Draw(t, "suit")
		e := dealt(invoke.Rules{}, c, deck.Queen.Of(suit))
		e, result := played(e.Play(testkit.Rand(t), move(aspect(deck.Queen, suit))))
		for _, other := range suits {
			want := c.Scores.Of(invoke.ElementOf(other))
			if other == suit {
				want = max(want, result.Roll.Value())
				testkit.Equal(t, amounts(result.Events), []int{want})
			}
			testkit.Equal(t, e.Score(invoke.ElementOf(other)), want)
			testkit.Equal(t, testkit.Must(e.Preview(move(aspect(deck.Jack, other)))).Reach.Radius, want)
		}
		testkit.Equal(t, testkit.Must(e.Preview(result.Move)).Pool, result.Roll.Pool())
	})
	// Four sixes make 9, and an aura that is already up grows with the score.
	e, _ := played(round(holding("KS QS"), "KS aspect", "ogre").Play(always(6), move("QS aspect")))
	testkit.Equal(t, []int{status(e, "ogre", 9).Slide, status(e, "ogre", 10).Slide}, []int{1, 0})
}

func TestI25_QueensGifts(t *testing.T) {
	for suit, gift := range map[deck.Suit]invoke.Status{
		deck.Hearts: {Regeneration: 1}, deck.Clubs: {Damage: 1}, deck.Diamonds: {Soak: 1},
		deck.Spades: {Speed: 1, OpportunityDodge: 1, EvasionDice: 1},
	} {
		e := round(dealt(invoke.Rules{}, mara, deck.Queen.Of(suit)), aspect(deck.Queen, suit))
		testkit.Equal(t, status(e, "mara", 0), gift)
		testkit.Equal(t, status(e, "Bran", 0), invoke.Status{})
		var healing []invoke.Event
		if suit == deck.Hearts {
			healing = []invoke.Event{{Kind: invoke.Healed, Card: card("QH"), Target: "Mara", Amount: 1}}
		}
		testkit.Equal(t, events(e.EndRound()), healing)
	}
}

func TestI32_HigherOfSheetAndQueenCounts(t *testing.T) {
	e, _ := played(holding("QD").Play(always(5), move("QD aspect")))
	for sheet, want := range []int{5, 5, 5, 5, 5, 5, 6, 7} {
		c := e.Cleric()
		c.Scores.Earth = sheet
		testkit.Equal(t, testkit.Must(e.SetCleric(c)).Score(invoke.Earth), want)
	}
}
