package skirmish

import (
	"cmp"
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/save"
)

// gameVersion is the version of a saved Game that this release writes.
const gameVersion = 2

type savedGame struct {
	Version  int                   `json:"version"`
	Rules    Rules                 `json:"rules"`
	Scenario Scenario              `json:"scenario"`
	Step     int                   `json:"step"`
	Turn     int                   `json:"turn"`
	Phase    Phase                 `json:"phase"`
	Seat     int                   `json:"active_seat"`
	Active   ModelID               `json:"active_model,omitzero"`
	Actions  int                   `json:"actions,omitzero"`
	Combat   Combat                `json:"combat,omitzero"`
	Players  []savedPlayer         `json:"players"`
	Models   []savedModel          `json:"models"` // in order of ID
	Stock    deck.Deck[deck.Tarot] `json:"deck"`
	Discards deck.Deck[deck.Tarot] `json:"discards"`
	Events   []savedEvent          `json:"events,omitempty"`
}

type savedPlayer struct {
	Chips      int                   `json:"chips"`
	Bonus      int                   `json:"bonus,omitzero"`
	Hand       deck.Deck[deck.Tarot] `json:"hand"`
	Objectives []ObjectiveID         `json:"objectives,omitempty"`
}

type savedModel struct {
	At     Point `json:"at"`
	Wounds int   `json:"wounds"`
	Ready  bool  `json:"ready,omitzero"`
}

// MarshalJSON saves the battle whole, with its scenario and its hidden cards.
// The zero Game is null.
func (g Game) MarshalJSON() ([]byte, error) {
	if g.field == nil {
		return []byte("null"), nil
	}
	s := savedGame{
		Version: gameVersion, Rules: g.field.rules, Scenario: g.field.scenario,
		Step: g.step, Turn: g.turn, Phase: g.phase, Seat: g.seat, Active: g.active, Actions: g.actions, Combat: g.combat,
		Stock: g.stock, Discards: g.played, Events: convertEvents[savedEvent](g.events),
	}
	for _, p := range g.players {
		s.Players = append(s.Players, savedPlayer{Chips: p.chips, Bonus: p.bonus, Hand: p.hand})
	}
	for i, seat := range g.holders {
		if seat != NoSeat {
			s.Players[seat].Objectives = append(s.Players[seat].Objectives, ObjectiveID(i+1))
		}
	}
	for _, f := range g.figures {
		s.Models = append(s.Models, savedModel{f.base.At, f.wounds, f.ready})
	}
	return json.Marshal(s)
}

// UnmarshalJSON loads a save of at most 1 MiB, and refuses one that could not be
// played on. On an error the game is unchanged.
func (g *Game) UnmarshalJSON(data []byte) error {
	return save.LoadPairs[savedPairs](save.Format{Kind: ErrInvalid, Version: gameVersion}, g, data, restoreGame)
}

// savedPairs marks the lists of two in a saved game or melee.
type savedPairs struct {
	Bids   save.Pair
	Combat struct{ Bids save.Pair }
	Events []struct{ Result struct{ Tally save.Pair } }
}

func restoreGame(s savedGame) (Game, error) {
	events := convertEvents[Event](s.Events)
	s.upgrade(events)
	f, err := newField(s.Rules, s.Scenario)
	if err != nil {
		return Game{}, err
	}
	g := f.setUp()
	g.progress = progress{s.Step, s.Turn, s.Phase, s.Seat, s.Active, s.Actions, s.Combat}
	g.stock, g.played, g.events = s.Stock, s.Discards, events
	if err := cmp.Or(g.restoreModels(s.Models), g.restorePlayers(s.Players)); err != nil {
		return Game{}, err
	}
	if err := g.checkProgress(); err != nil {
		return Game{}, err
	}
	return g, checkEvents(g.events, g.named)
}

func (g *Game) restoreModels(saved []savedModel) error {
	if len(saved) != len(g.figures) {
		return invalid("the scenario has %d models, not %d", len(g.figures), len(saved))
	}
	var placed []Piece
	for i, s := range saved {
		id := ModelID(i + 1)
		*g.figure(id) = figure{g.field.place(g.figure(id).base, s.At), s.Wounds, s.Ready}
		p, others := g.piece(id), placed
		if s.Wounds == 0 {
			others = nil // the fallen take no room
		} else {
			placed = append(placed, p)
		}
		err := cmp.Or(inRange("wounds", s.Wounds, 0, p.Model.Wounds), g.field.scenario.Table.checkPlace(p, others))
		if s.Wounds == 0 && s.Ready {
			err = invalid("it is removed, but ready")
		}
		if err != nil {
			return about(entry("model", i, p.Model.Name), err)
		}
	}
	return nil
}

func (g *Game) restorePlayers(saved []savedPlayer) error {
	if len(saved) != len(g.players) {
		return invalid("a battle has 2 players, not %d", len(saved))
	}
	for seat, s := range saved {
		g.players[seat] = playerState{s.Chips, s.Bonus, s.Hand.Sort()}
		for _, id := range s.Objectives {
			if !g.hasObjective(id) || g.holders[id-1] != NoSeat {
				return invalid("objective %v is unknown, or held twice", id)
			}
			g.holders[id-1] = int8(seat)
		}
		won := g.bounties(seat)
		err := cmp.Or(
			inRange("the bonus", s.Bonus, 0, won),
			inRange("chips", s.Chips, 0, g.field.rules.Chips+won-s.Bonus),
			inRange("the number of cards in hand", s.Hand.Len(), 0, g.field.rules.HandSize),
		)
		if err != nil {
			return about(entry("player", seat, ""), err)
		}
	}
	return checkWholeDeck(g.stock.Concat(g.played).Concat(g.combat.faceDownCard()).Concat(saved[0].Hand).Concat(saved[1].Hand))
}

// bounties returns all the chips that a seat has won by removing models.
func (g *Game) bounties(seat int) (chips int) {
	for i, f := range g.figures {
		if f.wounds == 0 && g.field.seatOf(ModelID(i+1)) != seat {
			chips += bounty(g.field.models[i])
		}
	}
	return chips
}

func (g *Game) checkProgress() error {
	err := cmp.Or(
		inRange("the step", g.step, 0, maxStep),
		inRange("the turn", g.turn, 1, g.field.rules.Turns),
		inRange("the active seat", g.seat, 0, 1),
		inRange("the number of actions", g.actions, 0, actionsEach),
	)
	switch {
	case err != nil:
		return err
	case !g.phaseFits():
		return invalid("the models do not fit the phase, %v", g.phase)
	case !g.phase.inCombat():
		return nil
	case g.combat.Lead.Card != 0 && !g.combat.FaceDown && !g.played.Contains(g.combat.Lead.Card):
		return invalid("the lead is not among the discards")
	}
	b := g.bout()
	return b.validate()
}

// engaged reports whether the active model is in contact with a foe.
func (g *Game) engaged() bool {
	n, _ := g.contacts(g.figure(g.active).base)
	return n > 0
}

func (g *Game) phaseFits() bool {
	idle := progress{step: g.step, turn: g.turn}
	switch {
	case g.phase == Over:
		played := g.turn == g.field.rules.Turns && !g.anyReady(0) && !g.anyReady(1)
		return g.progress == idle && (played || g.wipedOut()) && g.models(0)+g.models(1) > 0
	case g.wipedOut() || g.phase.inCombat() == (g.combat == Combat{}):
		return false
	case g.phase == Activating:
		return g.active == 0 && g.actions == 0 && g.anyReady(g.seat)
	case g.checkStanding(g.active) != nil || g.field.seatOf(g.active) != g.seat || g.figure(g.active).ready:
		return false
	case !g.field.rules.BreakAway && g.actions > 0 && g.engaged():
		return false
	case g.phase == Acting:
		return g.actions > 0
	case g.phase == Engaging:
		n, _ := g.contacts(g.figure(g.active).base)
		return n > 1
	case g.combat.Attacker != g.active:
		return false
	case g.combat.Shot:
		return g.checkAim(g.combat.Defender) == nil
	}
	// Once chips are bid, a melee has used up the activation.
	return g.checkFight(g.combat.Defender) == nil && (g.actions == 0 || g.combat.Bids == [2]int{})
}
