package threat

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/text"
)

// gameVersion is the version of the saves of a Game that this release writes.
const gameVersion = 1

const (
	// maxPlanSize has room for the plan of any adventure file, even if every character is escaped.
	maxPlanSize = 12 << 20
	// maxGameSize has room for the largest plan, Adventure and events.
	maxGameSize = maxPlanSize + 2*maxSaveSize
)

type savedGame struct {
	Version int       `json:"version"`
	Table   Adventure `json:"table"`
	Plan    Scenario  `json:"plan"` // with no party and no rules, which the table has
	Begun   int       `json:"begun,omitzero"`
	Joined  int       `json:"joined,omitzero"`
	Round   int       `json:"round,omitzero"`
	Acting  string    `json:"acting,omitzero"`
	YetToGo []string  `json:"yet_to_go,omitempty"`
	Asking  bool      `json:"asking,omitzero"`
	Extra   bool      `json:"extra,omitzero"`
	Lost    bool      `json:"lost,omitzero"`
	Ending  ending    `json:"ending,omitzero"`
	Task    Task      `json:"task,omitzero"`
	Contest Attack    `json:"contest,omitzero"`
	Events  []Event   `json:"events,omitempty"`
}

func (p plan) saved() Scenario {
	return Scenario{Length: p.length, Foes: append([]Foe{}, p.foes...), Encounters: p.encounters}
}

// checkSize refuses a plan that is too big to load again, which only a program can make.
func (p plan) checkSize() error {
	data, err := json.Marshal(p.saved())
	if len(data) > maxPlanSize {
		return fault.New(ErrInvalid, "its foes and encounters take more than %d MiB", maxPlanSize>>20)
	}
	return err
}

// MarshalJSON saves the whole game, with every hand and deck and the encounters to come. The zero
// Game is null.
func (g Game) MarshalJSON() ([]byte, error) {
	if g.table.heroes == nil {
		return []byte("null"), nil
	}
	s := savedGame{
		Version: gameVersion, Table: g.table, Plan: g.plan.saved(), Begun: g.begun, Joined: g.joined, Round: g.round,
		YetToGo: g.namesYetToGo(Dead), Asking: g.asking, Extra: g.extra, Lost: g.lost,
		Ending: g.ending, Task: g.task, Contest: g.contest, Events: g.events,
	}
	if g.acting > 0 {
		s.Acting = g.table.nameOf(g.acting)
	}
	return json.Marshal(s)
}

// UnmarshalJSON loads a save of up to 16 MiB, and refuses one that could not be played on. On an
// error the Game is unchanged.
func (g *Game) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: gameVersion, Limit: maxGameSize}, g, data, savedGame.restore)
}

func (s savedGame) restore() (Game, error) {
	if s.Table.heroes == nil || s.Plan.Party != nil || s.Plan.Rules != (Rules{}) {
		return Game{}, fault.New(ErrInvalid, "the party and the rules belong to the table")
	}
	s.Plan.Party = s.Table.everyHero()
	p, err := s.Plan.plan()
	if err = cmp.Or(err, fault.Range(ErrInvalid, "the number of encounters begun", s.Begun, 0, len(p.encounters))); err != nil {
		return Game{}, err
	}
	g := Game{table: s.Table, plan: p, task: s.Task, contest: s.Contest, events: append([]Event(nil), s.Events...)}
	g.course = course{
		begun: s.Begun, round: s.Round, acting: g.table.numberOf(s.Acting),
		asking: s.Asking, extra: s.Extra, lost: s.Lost, ending: s.Ending,
	}
	err = cmp.Or(
		fault.Range(ErrInvalid, "the number of foes that have joined", s.Joined, 0, len(g.reserves())),
		fault.Range(ErrInvalid, "the round", s.Round, 0, maxRounds),
	)
	g.joined = s.Joined
	for _, name := range s.YetToGo {
		number := g.table.numberOf(name)
		if number == 0 || number == g.acting || g.yetToGo&(1<<number) != 0 {
			err = fault.New(ErrInvalid, "%s cannot be waiting for a turn", text.Quote(name))
		}
		g.yetToGo |= 1 << number
	}
	if g.acting == 0 && s.Acting != "" {
		err = fault.New(ErrInvalid, "%s has the turn, and is not at the table", text.Quote(s.Acting))
	}
	if slices.ContainsFunc(g.events, func(e Event) bool { return e.Kind == 0 }) {
		err = fault.New(ErrInvalid, "an event has no kind")
	}
	if err != nil {
		return Game{}, err
	}
	return g, cmp.Or(g.checkCourse(), g.checkTests())
}

// checkCourse returns an error unless a loaded game is at a point where play could have left it.
func (g *Game) checkCourse() error {
	a := &g.table
	switch {
	case a.downtime != (g.ending != ""), !slices.Contains([]ending{"", finished, defeated, abandoned}, g.ending):
		return fault.New(ErrInvalid, "a game has one of the three endings in Downtime, and none before")
	case g.round == 0 && (g.acting > 0 || g.yetToGo != 0), g.round > 0 && (g.lost || a.downtime):
		return fault.New(ErrInvalid, "there are turns outside a fight")
	case g.lost && (a.downtime || g.won()):
		return fault.New(ErrInvalid, "a fight was lost to no foes")
	case g.round == 0 && !g.lost && !a.downtime && len(g.reserves()) > 0:
		return fault.New(ErrInvalid, "foes wait to join a fight that was won")
	case g.asking && (g.phase() != ruling || g.round == 0 || g.acting > len(a.heroes)):
		return fault.New(ErrInvalid, "only a hero whose turn it is can have asked for a ruling")
	case (g.phase() == acting || g.asking) && (g.acting == 0 || a.condition(g.acting) != Able || a.foesStanding() == 0 || a.heroesAble() == 0):
		return fault.New(ErrInvalid, "nobody can take the turn")
	}
	return nil
}

// checkTests returns an error unless any task or contest of a loaded game can be tried.
func (g *Game) checkTests() error {
	if g.task != (Task{}) {
		if _, err := g.table.taskCall(g.task); err != nil || g.table.numberOf(g.task.By) == 0 || g.contest != (Attack{}) {
			return fault.New(ErrInvalid, "the task cannot be tried")
		}
	}
	if g.contest != (Attack{}) {
		if x, err := g.table.openExchange(g.contest); err != nil || x.attack != g.contest || !g.contest.Harmless {
			return fault.New(ErrInvalid, "the contest cannot be tried")
		}
	}
	return nil
}
