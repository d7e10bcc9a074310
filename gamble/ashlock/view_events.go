package ashlock

import "github.com/houserules/houserules/internal/seats"

// Apply records no events. They are worked out here from a view, so they cannot
// tell a seat more than it knows.

// Events returns what the last move did, as this seat saw it, in a new slice. A
// move that stays hidden has none for the other seat. Its maker gets one at once only
// for placing cards, a bold claim or a lore check; the rest are told when they are shown.
func (v View) Events() []Event {
	made := v.clock.made()
	if len(made) == 0 { // the last move, if any, ended a round
		return v.LastRound()
	}
	return v.allNamed(v.appendEvents(nil, made[len(made)-1]))
}

// thisRound returns the events of the round so far.
func (v *View) thisRound() []Event {
	var events []Event
	for _, s := range v.clock.made() {
		events = v.appendEvents(events, s)
	}
	return v.allNamed(events)
}

// named gives an event the players' names.
func (v *View) named(e Event) Event {
	e.Names = v.rules.Names
	return e
}

func (v *View) allNamed(events []Event) []Event {
	for i, e := range events {
		events[i] = v.named(e)
	}
	return events
}

// appendEvents appends what one move of this round told this seat: the details, if
// it was its own, and then both seats' choices, if it was the move that shows them.
func (v *View) appendEvents(dst []Event, s slot) []Event {
	if s.seat == v.Seat() {
		dst = v.appendOwn(dst, s.phase)
	}
	switch s {
	case slot{1, AddPhase}:
		for seat, f := range v.sides {
			dst = append(dst, Event{Kind: Deployed, Seat: seat, Amount: int(f.deployed)})
		}
	case slot{1, CommitPhase}:
		for seat, f := range v.sides {
			dst = append(dst, Event{Kind: Claimed, Seat: seat, Mix: f.claim, Amount: int(f.committed)})
		}
	case slot{1, ReadPhase}:
		if v.own.reads {
			dst = append(dst, v.secret(Event{Kind: Sensed, Hint: v.own.reading.hint, Type: v.own.reading.named}))
		}
		if v.own.misread {
			dst = append(dst, v.secret(Event{Kind: Misread}))
		}
	}
	return dst
}

// appendOwn appends what this seat's own move of a phase told it.
func (v *View) appendOwn(dst []Event, p Phase) []Event {
	cards := v.own.cards
	switch dc := v.own.boldDC(&v.rules); {
	case p == DeployPhase:
		return append(dst, v.secret(Event{Kind: Placed, Cards: []Card{cards[0]}}))
	case p == AddPhase && cards.size() > 1:
		return append(dst, v.secret(Event{Kind: Placed, Cards: cards.cards()[1:]}))
	case p == ClaimPhase && dc > 0:
		return append(dst, v.secret(Event{Kind: Dared, Amount: dc}))
	case p == LorePhase && v.own.lore != loreRoll{}:
		return append(dst, v.secret(v.loreEvent()))
	}
	return dst
}

// secret marks an event as told only to this seat.
func (v *View) secret(e Event) Event {
	e.Seat, e.Secret = v.Seat(), true
	return e
}

var loreKinds = [...]EventKind{RecallStratagems: Recalled, PredictDeployment: Predicted, CountDeck: Counted}

func (v *View) loreEvent() Event {
	e := Event{Kind: loreKinds[v.own.lore.move], Check: v.own.lore.check(&v.rules, v.Seat())}
	switch other := v.sides[1-v.seat]; {
	case e.Check.Grade < Success:
	case e.Kind == Predicted:
		e.Mixes = predict(&v.rules, v.unseen(), int(other.deployed), int(other.committed))
	case e.Kind == Counted:
		e.Types = countDeck(v.unseen(), v.DeckSize())
	}
	return e
}

// LastRound returns how the last round ended, from the folds or the reveal on. The
// events are the same for every seat, and there are none in the first round.
func (v View) LastRound() []Event {
	if v.clock.finished() == 0 {
		return nil
	}
	result := v.last.judge(&v.rules)
	var events []Event
	if !v.last.folded() {
		events = v.revealEvents(&result)
	}
	for seat, f := range v.last {
		if f.folds {
			events = append(events, Event{Kind: Folded, Seat: seat})
		}
	}
	events = append(events, v.payment(&result))
	if v.Phase() == GameOver {
		return v.allNamed(append(events, v.ending()))
	}
	if result.rattles {
		events = append(events, Event{Kind: Rattled, Seat: 1 - result.winner})
	}
	for seat, f := range v.last {
		if f.drew > 0 {
			events = append(events, Event{Kind: Drew, Seat: seat, Amount: int(f.drew)})
		}
	}
	return v.allNamed(events)
}

// RoundResult returns the [Won] or [Tied] event of the last round, which says what decided it. In
// the first round it returns false.
func (v View) RoundResult() (Event, bool) {
	if v.clock.finished() == 0 {
		return Event{}, false
	}
	result := v.last.judge(&v.rules)
	return v.named(v.payment(&result)), true
}

func (v *View) payment(result *verdict) Event {
	e := Event{Kind: Tied, Seat: result.winner, Amount: result.paid, Reason: ByFold, Resources: v.bothResources()}
	if result.winner != NoSeat {
		e.Kind = Won
	}
	if v.last.folded() {
		return e
	}
	e.Totals = []int{result.totals[0], result.totals[1]}
	unambushed := seats.Leader(result.totals[0]+result.ambushed[0].value(), result.totals[1]+result.ambushed[1].value())
	switch {
	case result.caught[0] || result.caught[1]:
		e.Reason = ByCatch
	case unambushed != result.winner:
		e.Reason = ByAmbush
	default:
		e.Reason = ByTotals
	}
	e.Doubled = e.Kind == Won && (e.Reason == ByCatch || v.last[1-result.winner].bluffs())
	return e
}

func (v *View) revealEvents(result *verdict) []Event {
	var events []Event
	showCards := func(kind EventKind, armies [2]army) {
		for seat, a := range armies {
			if a.size() > 0 {
				events = append(events, Event{Kind: kind, Seat: seat, Cards: a.cards()})
			}
		}
	}
	for seat, more := range result.topUp {
		if more > 0 {
			events = append(events, Event{Kind: Matched, Seat: seat, Amount: more})
		}
	}
	showCards(Revealed, [2]army{v.last[0].cards, v.last[1].cards})
	showCards(Reinforced, [2]army{v.last[0].joined, v.last[1].joined})
	showCards(Ambushed, result.ambushed)
	events = append(events, Event{Kind: Compared, Seat: NoSeat, Totals: []int{result.totals[0], result.totals[1]}})
	for seat, f := range v.last {
		if f.bluffs() {
			events = append(events, Event{Kind: Bluffed, Seat: seat, Mix: f.claim})
		}
		if result.caught[seat] {
			events = append(events, Event{Kind: Caught, Seat: seat, Amount: v.rules.armyCost(f.cards)})
		}
	}
	return events
}

func (v *View) ending() Event {
	e := Event{Kind: Ended, Seat: seats.Leader(v.sides[0].resources, v.sides[1].resources), Reason: ByCards, Resources: v.bothResources()}
	if min(e.Resources[0], e.Resources[1]) == 0 {
		e.Reason = ByResources
	}
	return e
}

func (v *View) bothResources() [2]int { return [2]int{v.Resources(0), v.Resources(1)} }
