package threat

import (
	"maps"
	"math"
	"slices"

	"github.com/houserules/houserules/internal/stats"
)

// A fightRecord is what one fight came to, or one whole adventure.
type fightRecord struct {
	won, disabled, died bool
	rounds              int
	cost                int              // the cards that the party lost, less those healed
	xp                  int              // of all the heroes together
	left                [maxHeroes]uint8 // each hero's cards afterwards
}

// An adventureRecord is what one adventure came to.
type adventureRecord struct {
	fights []fightRecord // as far as the party got
	xp     int           // handed out at the end, to all the heroes together
}

// startRecord notes the party's cards and experience before a fight.
func startRecord(a *Adventure) (r fightRecord) {
	for i := range a.heroes {
		r.cost += a.heroes[i].cards.left()
		r.xp -= int(a.heroes[i].earned)
	}
	return r
}

func (r *fightRecord) observe(events []Event) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case HeroDied:
			r.died, r.disabled = true, true
		case HeroDisabled:
			r.disabled = true
		case FightEnded:
			r.won, r.rounds = e.Success, e.Amount
		}
	}
}

// finish notes how the party's cards and experience have changed in the fight.
func (r *fightRecord) finish(a *Adventure) {
	for i := range a.heroes {
		h := &a.heroes[i]
		r.cost -= h.cards.left()
		r.xp += int(h.earned)
		r.left[i] = uint8(h.cards.left())
	}
}

// followedBy returns the record of both fights together, but for their XP.
func (r fightRecord) followedBy(next fightRecord) fightRecord {
	next.disabled, next.died = r.disabled || next.disabled, r.died || next.died
	next.rounds, next.cost = r.rounds+next.rounds, r.cost+next.cost
	return next
}

// adventureTotals sums the adventures of one referee.
type adventureTotals struct {
	start  fightRecord // of an adventure with no fights
	fights []fightTotals
	whole  fightTotals
}

func newAdventureTotals(heroes, encounters int) adventureTotals {
	t := adventureTotals{start: fightRecord{won: true}, whole: newFightTotals(heroes)}
	for i := range heroes {
		t.start.left[i] = deckSize
	}
	for range encounters {
		t.fights = append(t.fights, newFightTotals(heroes))
	}
	return t
}

func (t *adventureTotals) add(adventure adventureRecord) {
	soFar := t.start
	for i := range t.fights {
		if i < len(adventure.fights) {
			t.fights[i].addFight(adventure.fights[i])
			soFar = soFar.followedBy(adventure.fights[i])
		}
		t.fights[i].addCardsLeft(soFar)
	}
	soFar.xp = adventure.xp
	t.whole.addFight(soFar)
	t.whole.addCardsLeft(soFar)
}

// fightTotals sums the records of one encounter.
type fightTotals struct {
	won, disabled, died, left stats.Rate
	cost, rounds, xp          mean
	leftByHero                []stats.Rate
	costs, lefts              histogram
}

func newFightTotals(heroes int) fightTotals {
	return fightTotals{leftByHero: make([]stats.Rate, heroes), costs: histogram{}, lefts: histogram{}}
}

func (t *fightTotals) fought() int { return t.rounds.Len() }

func (t *fightTotals) heroes() int { return len(t.leftByHero) }

func (t *fightTotals) addFight(r fightRecord) {
	t.won.Add(oneIf(r.won))
	t.disabled.Add(oneIf(r.disabled))
	t.died.Add(oneIf(r.died))
	t.rounds.add(float64(r.rounds))
	t.xp.add(float64(r.xp) / float64(t.heroes()))
	t.cost.add(float64(r.cost) / float64(t.heroes()*deckSize))
	t.costs[r.cost]++
}

func (t *fightTotals) addCardsLeft(r fightRecord) {
	all := 0
	for i := range t.leftByHero {
		t.leftByHero[i].Add(int(r.left[i]))
		all += int(r.left[i])
	}
	t.left.Add(all)
	t.lefts[all]++
}

func oneIf(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func (t *fightTotals) report(name string, runs int) FightPacing {
	cards := t.heroes() * deckSize
	p := FightPacing{
		Name: name, Fought: t.fought(), Reached: reached(t.fought(), runs), Few: t.fought() < fewRuns,
		Won: rateEstimate(t.won, 1), Disabled: rateEstimate(t.disabled, 1), Died: rateEstimate(t.died, 1),
		Cost: t.cost.estimate(-1, 1), CostSpread: t.costs.spread(cards),
		Rounds: t.rounds.estimate(0, math.Inf(1)), XP: t.xp.estimate(0, math.Inf(1)),
		Left: rateEstimate(t.left, cards), LeftSpread: t.lefts.spread(cards),
	}
	for _, left := range t.leftByHero {
		p.LeftByHero = append(p.LeftByHero, rateEstimate(left, deckSize))
	}
	return p
}

func rateEstimate(r stats.Rate, most int) Estimate {
	if r.N == 0 {
		return Estimate{}
	}
	return r.Estimate(most)
}

// A mean is a [stats.Mean] that also has an estimate from fewer than two observations.
type mean struct {
	stats.Mean
	last float64
}

func (m *mean) add(x float64) {
	m.Add(x)
	m.last = x
}

// estimate keeps the interval within the least and the most that an observation can be.
func (m *mean) estimate(least, most float64) Estimate {
	if m.Len() < 2 {
		return Estimate{Mean: m.last, Low: m.last, High: m.last}
	}
	e := m.Estimate()
	e.Low, e.High = max(e.Low, least), min(e.High, most)
	return e
}

// A histogram counts how often each number of cards has come up.
type histogram map[int]int

// spread returns the 10th and 90th percentiles, as shares of this number of cards.
func (h histogram) spread(cards int) Spread {
	total := 0
	for _, count := range h {
		total += count
	}
	tenth := total / 10
	return Spread{float64(h.nth(tenth)) / float64(cards), float64(h.nth(total-1-tenth)) / float64(cards)}
}

// nth returns the observation that has n others before it in order, or 0 if there is none.
func (h histogram) nth(n int) int {
	for _, value := range slices.Sorted(maps.Keys(h)) {
		if n < h[value] {
			return value
		}
		n -= h[value]
	}
	return 0
}
