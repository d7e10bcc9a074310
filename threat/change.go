package threat

import (
	"math"
	"slices"
)

// maxStep is where the count of steps starts again, so that it fits any int.
const maxStep = math.MaxInt32

// usualEvents is room for the events of most steps: a play, its damage and a defeat.
const usualEvents = 3

// conditionEvents gives the event for a hero who has just entered each condition.
var conditionEvents = [...]EventKind{Able: HeroRecovered, Disabled: HeroDisabled, Dead: HeroDied}

// A change carries out one step, in place, on an Adventure that nobody else holds. Each of its
// steps makes all its checks before it draws any chance.
type change struct {
	next   *Adventure
	before [maxHeroes]Condition // as the heroes were when the step began
	result Result
}

// clone returns a copy that a change may alter.
func (a *Adventure) clone() Adventure {
	next := *a
	next.heroes, next.foes = slices.Clone(a.heroes), slices.Clone(a.foes)
	return next
}

// begin starts a step, whose events are appended to the slice.
func (a *Adventure) begin(events []Event) change {
	c := change{next: a, result: Result{Events: events}}
	for i := range a.heroes {
		c.before[i] = a.heroes[i].cards.condition()
	}
	a.step = (a.step + 1) % maxStep
	return c
}

// take returns the Adventure after one step. If the step is refused it returns the same
// Adventure, with an error that matches ErrIllegal and the reason.
func (a Adventure) take(action string, step func(*change) error) (Adventure, Result, error) {
	next := a.clone()
	c := next.begin(make([]Event, 0, usualEvents))
	if err := step(&c); err != nil {
		return a, Result{}, refusal(action, err)
	}
	c.recordConditions()
	return next, c.result, nil
}

// recordConditions tells of each hero whose condition has changed. It comes last, since one step
// can empty a deck and heal it again.
func (c *change) recordConditions() {
	for i := range c.next.heroes {
		h := &c.next.heroes[i]
		if now := h.cards.condition(); now != c.before[i] {
			c.record(Event{Kind: conditionEvents[now], Who: h.Name})
		}
	}
}

// record adds an event, with the seat of whoever it is about.
func (c *change) record(e Event) {
	for i := range c.next.heroes {
		if c.next.heroes[i].Name == e.Who {
			e.Seat = i + 1
		}
	}
	c.result.Events = append(c.result.Events, e)
}
