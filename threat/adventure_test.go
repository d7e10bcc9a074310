package threat_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

// A walk plays an Adventure by any legal steps, and keeps its own account of the XP.
type walk struct {
	table
	pick   func(n int) int
	log    []string
	earned map[string]threat.XP
	met    int

	// With rich set, the foes have every kind of Trick. The walk counts the uses of Tricks, by user and Trick.
	rich bool
	used map[[2]string]int
}

func startWalk(t testkit.T, rules threat.Rules, r threat.Rand, pick func(int) int) *walk {
	leech := threat.Trick{Name: "Leech", Cost: 1, Bonus: 1, Heal: 2, HinderAttacks: true}
	arm := threat.Talent{Name: "Arm", Suit: deck.Clubs, Damage: 1}
	a := testkit.Must(rules.Start(r,
		threat.Hero{Name: "Ann", XP: 14, Talents: []threat.Talent{arm}, Tricks: []threat.Trick{leech}},
		threat.Hero{Name: "Bo", XP: 90, Tricks: []threat.Trick{mend, trip}},
	))
	return resume(t, a, r, pick)
}

// richTricks have the effects of T39 to T44 between them.
var richTricks = []threat.Trick{
	{Name: "Sweep", Cost: 1, Bonus: -1, Targets: 3, HinderDefences: true, Uses: 3},
	{Name: "Bind", Armour: 2, HinderAttacks: true, Boon: 1},
	{Name: "Rally", Cost: 1, Heal: 2, Boon: 3, Draw: 3, Uses: 2},
	{Name: "Study", Draw: 2},
}

func startRichWalk(t testkit.T, rules threat.Rules, r threat.Rand) *walk {
	frail := threat.Talent{Name: "Frail", Suit: deck.Hearts, Bonus: -4, Armour: -1}
	a := testkit.Must(rules.Start(r,
		threat.Hero{Name: "Ann", Talents: []threat.Talent{frail}, Tricks: richTricks},
		threat.Hero{Name: "Bo", XP: 90, Talents: []threat.Talent{{Name: "Mail", Armour: 2}}, Tricks: richTricks},
	))
	w := resume(t, a, r, r.IntN)
	w.rich = true
	return w
}

func resume(t testkit.T, a threat.Adventure, r threat.Rand, pick func(int) int) *walk {
	w := &walk{table: table{a, t, r}, pick: pick, earned: map[string]threat.XP{}, used: map[[2]string]int{}}
	for _, h := range a.View("").Heroes() {
		w.earned[h.Name] = h.Earned
	}
	return w
}

// keep works out the XP from the tables before and after a step, and not from its events.
func (w *walk) keep(next threat.Adventure, result threat.Result, err error) {
	before, after := w.View(""), next.View("")
	w.log = append(w.log, w.do(next, result, err).String())
	var xp threat.XP
	for _, f := range before.Foes() {
		if now, ok := after.Foe(f.Name); ok && now.Down() && !f.Down() {
			xp += map[threat.Level]threat.XP{threat.Major: 2, threat.Extreme: 5}[f.Level]
		}
	}
	if after.Referee().Discards < before.Referee().Discards {
		xp += 3
	}
	w.award(before, xp)
	for _, e := range result.Events {
		if e.Kind == threat.TrickUsed {
			w.used[[2]string{e.Who, e.Trick}]++
		}
		if e.Kind == threat.Defended {
			testkit.Equal(w.t, result.Damage > 0, !e.Success) // whatever the armour
		}
	}
}

// checkEffects checks everyone's boon, hand and uses of Tricks.
func (w *walk) checkEffects() {
	check := func(name string, tricks []threat.Trick, used map[string]int, boon, hand int) {
		for _, trick := range tricks {
			if times := w.used[[2]string{name, trick.Name}]; trick.Uses > 0 {
				testkit.Equal(w.t, []int{used[trick.Name], min(times, trick.Uses)}, []int{times, times})
			}
		}
		testkit.Equal(w.t, boon <= 3 && hand <= 10, true)
	}
	v := w.View("")
	for _, h := range v.Heroes() {
		check(h.Name, h.Tricks, h.Used, h.Boon, h.Cards.Hand)
	}
	for _, f := range v.Foes() {
		check(f.Name, f.Tricks, f.Used, f.Boon, v.Referee().Hand)
	}
}

// othersFor returns further targets for an attack with Sweep.
func (w *walk) othersFor(at threat.Attack, p threat.Play) (others []string) {
	if p.Trick != "Sweep" {
		return nil
	}
	for range 2 {
		if name := w.someone(); name != at.By && name != at.Target && !slices.Contains(others, name) {
			others = append(others, name)
		}
	}
	return others
}

func (w *walk) award(v threat.View, xp threat.XP) {
	for _, h := range v.Heroes() {
		if h.Condition != threat.Dead {
			w.earned[h.Name] += xp
		}
	}
}

// someone returns anybody who is alive, or "".
func (w *walk) someone() string {
	var names []string
	for _, h := range w.Party() {
		names = append(names, h.Name)
	}
	for _, f := range w.View("").Foes() {
		if !f.Down() {
			names = append(names, f.Name)
		}
	}
	if names == nil {
		return ""
	}
	return names[w.pick(len(names))]
}

func (w *walk) suit() deck.Suit { return deck.Suit(1 + w.pick(4)) }

// choose makes one of a menu's plays, all of which must be legal.
func (w *walk) choose(menu threat.Menu, step func(threat.Play) (threat.Adventure, threat.Result, error)) {
	if len(menu) > 0 {
		w.keep(step(menu[w.pick(len(menu))].Play))
	}
}

// try keeps a step unless it is refused, which must lose nothing.
func (w *walk) try(next threat.Adventure, result threat.Result, err error) {
	if err != nil {
		w.refuses(threat.ErrIllegal)(next, result, err)
		return
	}
	w.keep(next, result, nil)
}

func (w *walk) meet() {
	foe := ofLevel(threat.Level(1 + w.pick(5)))
	if foe.Level == threat.Fodder {
		foe = gang(1 + w.pick(20))
	}
	w.met++
	foe.Name = fmt.Sprint(foe.Name, " ", w.met)
	foe.Tricks = []threat.Trick{{Name: "Smash", Cost: 4, Damage: 2}, {Name: "Roar", Cost: 5, HinderAttacks: true}}
	if w.rich {
		foe.Tricks = append(foe.Tricks, richTricks...)
	}
	w.try(w.Meet(foe))
}

func (w *walk) step() {
	if pending, ok := w.View("").Pending(); ok {
		by := pending.Attack.Target
		menu := testkit.Must(w.DefenceMenu(by))
		w.choose(menu, func(p threat.Play) (threat.Adventure, threat.Result, error) { return w.Defend(w.r, by, p) })
		return
	}
	by, target := w.someone(), w.someone()
	switch n := w.pick(24); {
	case n < 9:
		at := threat.Attack{By: by, Target: target, Suit: w.suit(), Difficulty: w.pick(2)}
		menu, _ := w.AttackMenu(at)
		w.choose(menu, func(p threat.Play) (threat.Adventure, threat.Result, error) {
			return w.Attack(w.r, at, p, w.othersFor(at, p)...)
		})
	case n < 11:
		task := threat.Task{By: by, Suit: w.suit(), TN: 1 + w.pick(14)}
		menu, _ := w.TaskMenu(task)
		w.choose(menu, func(p threat.Play) (threat.Adventure, threat.Result, error) { return w.Attempt(w.r, task, p) })
	case n < 15:
		menu, _ := w.TrickMenu(by, target)
		w.choose(menu, func(p threat.Play) (threat.Adventure, threat.Result, error) { return w.UseTrick(w.r, by, target, p) })
	case n < 17:
		w.meet()
	case n < 19:
		w.try(w.Hurt(by, w.pick(30)))
	case n == 19:
		w.try(w.Heal(w.r, by, w.pick(9)))
	case n == 20:
		w.try(w.Restore(w.r, by))
	case n == 21:
		w.try(w.Dismiss(by))
	case n == 22:
		w.keep(w.EndRound())
	default:
		w.keep(w.AwardDeed())
		w.award(w.View(""), 1)
	}
}

func (w *walk) attackWaits() bool {
	_, waits := w.View("").Pending()
	return waits
}

// finish ends the Adventure, and checks what is handed out.
func (w *walk) finish() {
	for w.attackWaits() {
		w.step()
	}
	before := w.View("")
	w.award(before, 4)
	w.log = append(w.log, w.do(w.End(threat.Long)).String())
	for _, h := range before.Heroes() {
		testkit.Equal(w.t, w.hero(h.Name).XP, min(h.XP+w.earned[h.Name], 1_000_000_000))
	}
}

func (w *walk) checkDecks() {
	for _, p := range allPiles(w.Adventure) {
		testkit.Equal(w.t, p.Deck.Concat(p.Hand).Concat(p.Discards).Sort(), deck.WithJokers())
	}
}

func TestWholeAdventuresKeepTheirCardsAndAddUpTheirXP(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := threat.Rules{HeroWinsTies: rapid.Bool().Draw(t, "ties"), GrowingHand: rapid.Bool().Draw(t, "growing")}
		r := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		w := startWalk(t, rules, r, r.IntN)
		if rapid.Bool().Draw(t, "rich") {
			w = startRichWalk(t, rules, r)
		}
		w.meet()
		t.Repeat(map[string]func(*rapid.T){
			"step": func(*rapid.T) { w.step() },
			"a few steps": func(*rapid.T) {
				for range 5 {
					w.step()
				}
			},
			"refuse": func(t *rapid.T) {
				w.refuses(threat.ErrIllegal)(w.Attack(testkit.NoRand(t), annAttacks, none))
			},
			"": func(t *rapid.T) {
				for _, h := range w.View("").Heroes() {
					testkit.Equal(t, h.Earned, w.earned[h.Name])
				}
				w.checkEffects()
				if w.Step()%4 == 0 {
					w.checkDecks()
				}
			},
		})
		w.checkDecks()
		testkit.RoundTrip(t, w.Adventure)
		w.finish()
		w.checkDecks()
		testkit.RoundTrip(t, w.Adventure)
	})
}

func transcript(t testkit.T, a threat.Adventure, steps int) string {
	r := dice.Seeded(2)
	w := resume(t, a, r, r.IntN)
	for range steps {
		w.step()
	}
	w.finish()
	return strings.Join(w.log, "\n") + "\n" + w.String() + "\n"
}

func TestASeedGivesTheSameAdventureForGood(t *testing.T) {
	testkit.Golden(t, "seed1.golden", transcript(t, startWalk(t, threat.Rules{}, dice.Seeded(1), nil).Adventure, 200))
}

func TestAnAdventureIsSafeToShare(t *testing.T) {
	a := midFight(t).Adventure
	var got [4]string
	var wg sync.WaitGroup
	for i := range got {
		wg.Go(func() { got[i] = transcript(t, a, 40) })
	}
	wg.Wait()
	testkit.Equal(t, slices.Compact(got[:]), []string{transcript(t, midFight(t).Adventure, 40)})
}
