package chat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/threat"
)

// survivors are the party that one game hands to the next. The zero value means a new party.
type survivors struct {
	Side   septimus.Side `json:"side,omitzero"`
	Heroes []threat.Hero `json:"heroes,omitempty"`
}

func (s survivors) count() int { return len(s.Side.Figures) + len(s.Heroes) }

func septimusSurvivors(m match.Match) survivors {
	f, _ := match.State[septimus.Fight](m)
	return survivors{Side: f.Survivors(0)}
}

func cardsSurvivors(m match.Match) survivors {
	g, _ := match.State[threat.Game](m)
	return survivors{Heroes: g.Party()}
}

// septimusRoles are each side, which plays the figures that nobody else does, and each figure.
func septimusRoles(s survivors) (roles []player) {
	lair, _ := septimus.Lair().With(0, s.Side) // startSeptimus reports any error
	for number, side := range lair.Sides {
		roles = append(roles, player{Awaited: true, Role: side.Name, Side: number})
		for _, fig := range side.Figures {
			roles = append(roles, player{Awaited: true, Role: fig.Name, Side: number})
		}
	}
	return roles
}

// startSeptimus gives a seat of its own, under its own name, to each figure that a member took.
func startSeptimus(c *call, t table) (match.Match, error) {
	lair, badParty := septimus.Lair().With(0, t.Survivors.Side)
	for _, side := range lair.Sides {
		for i, fig := range side.Figures {
			side.Figures[i].PlayedBy = ""
			if t.holder(fig.Name).isMember() {
				side.Figures[i].PlayedBy = fig.Name
			}
		}
	}
	first, err := septimus.Rules{}.Start(c.rand, lair)
	return match.New(first), cmp.Or(badParty, err)
}

func adventure(s survivors) threat.Scenario {
	scenario := threat.SampleScenario()
	if len(s.Heroes) > 0 {
		scenario.Party = s.Heroes
	}
	return scenario
}

func cardsRoles(s survivors) []player {
	roles := []player{{Awaited: true, Role: threat.View{}.SeatName(threat.RefereeSeat), Side: 1}}
	for _, hero := range adventure(s).Party {
		roles = append(roles, player{Awaited: true, Role: hero.Name})
	}
	return roles
}

func startCards(c *call, t table) (m match.Match, err error) {
	scenario := adventure(t.Survivors)
	if t.Setup == "foes" {
		scenario.Foes, scenario.Encounters = store.GetOr(c.tx, c.key("foes"), foeList{}).Foes, nil
		if !slices.ContainsFunc(scenario.Foes, func(f threat.Foe) bool { return !f.Down() }) {
			return m, refuse("This channel has no foe to meet. See: help foe")
		}
	}
	first, err := scenario.Start(c.rand)
	return match.New(first), err
}

func (c *call) survivorsKey(u User, name gameName) store.Key {
	return c.key("survivors", u.ID, string(name))
}

// keepSurvivors saves the party of a finished game, for any of its members to lead on.
func (c *call) keepSurvivors(t table) (err error) {
	party := t.rules.survivors(t.Match)
	if party.count() > 0 {
		c.Public.offer("Go on with "+count(party.count(), "survivor"), "%s next", t.Game)
	}
	for _, u := range t.members() {
		err = cmp.Or(err, store.Put(c.tx, c.survivorsKey(u, t.Game), party))
	}
	return err
}
