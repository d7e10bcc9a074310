package threat

import (
	"cmp"

	"github.com/houserules/houserules/internal/text"
)

// A Hindrance counts the Tricks that have made someone's attacks and defences
// Difficult in this round.
type Hindrance struct {
	Attacks  int `json:"attacks,omitzero"`
	Defences int `json:"defences,omitzero"`
}

// after returns the hindrance with what a Trick adds to it (T32).
func (h Hindrance) after(trick Trick) Hindrance {
	if trick.HinderAttacks {
		h.Attacks = min(h.Attacks+1, maxDifficulty)
	}
	if trick.HinderDefences {
		h.Defences = min(h.Defences+1, maxDifficulty)
	}
	return h
}

// hinder puts a Trick's hindrances on someone.
func (c *change) hinder(who actor, trick Trick) {
	c.effectsOn(who).hindered = who.hindered.after(trick)
	if trick.HinderAttacks {
		c.record(Event{Kind: AttacksHindered, Who: who.name})
	}
	if trick.HinderDefences {
		c.record(Event{Kind: DefencesHindered, Who: who.name})
	}
}

// EndRound ends the round, and with it whatever Tricks have made Difficult.
func (a Adventure) EndRound() (Adventure, Result, error) {
	return a.take("end the round", func(c *change) error {
		c.next.liftHindrances()
		c.record(Event{Kind: RoundEnded})
		return a.checkFree()
	})
}

func (a *Adventure) liftHindrances() {
	for i := range a.heroes {
		a.heroes[i].hindered = Hindrance{}
	}
	for i := range a.foes {
		a.foes[i].hindered = Hindrance{}
	}
}

func (h Hindrance) remark() string {
	var remark string
	if h.Attacks > 0 {
		remark += ", attacks need " + text.Count(h.Attacks, "more card", "more cards")
	}
	if h.Defences > 0 {
		remark += ", defences need " + text.Count(h.Defences, "more card", "more cards")
	}
	return remark
}

func (h Hindrance) check() error {
	return cmp.Or(checkDifficulty(h.Attacks), checkDifficulty(h.Defences))
}
