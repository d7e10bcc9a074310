package septimus

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// saveVersion is the version of the saves that this release writes.
const saveVersion = 2

type savedFight struct {
	Version   int          `json:"version"`
	Rules     savedRules   `json:"rules"`
	Name      string       `json:"name"`
	Field     Field        `json:"field"`
	Sides     []string     `json:"sides"`
	Tokens    [2]int       `json:"tokens,omitzero"`
	Fallen    [2][]string  `json:"fallen,omitzero"`
	Clock     morale.Clock `json:"clock"`
	Round     int          `json:"round"`
	Step      int          `json:"step"`
	Over      bool         `json:"over,omitzero"`
	Turn      turn         `json:"turn,omitzero"`
	Waiting   []ID         `json:"waiting,omitempty"`
	Slides    []slide      `json:"slides,omitempty"`
	Gamble    table        `json:"gamble,omitzero"`
	Figures   roster       `json:"figures"`
	Clerics   []cleric     `json:"clerics,omitempty"`
	Sightings []sighting   `json:"sightings,omitempty"`
	Events    []Event      `json:"events,omitempty"`
}

// maxSave is the most bytes in a save, and more than any fight can need. One move can
// bring some 4,600 checks, as each of 59 friends sees each of the others break and
// regenerating clerics break twice. With 302 dice and the longest names, a check takes
// 2.2 KB. All but the events comes to less than 6 MiB, given maxClerics and maxGoods.
const maxSave = 16 << 20

// MarshalJSON saves the whole fight, with every hand, any gamble under way and the
// last move's events, so it is not for players' eyes. The zero Fight is null.
func (f Fight) MarshalJSON() ([]byte, error) {
	if !f.started() {
		return json.Marshal(nil)
	}
	return json.Marshal(savedFight{
		Version: saveVersion, Rules: savedRules{f.rules, &f.rules.HalfPoint},
		Name: f.name, Field: f.field, Sides: f.sides[:], Tokens: f.brought, Fallen: f.fallen,
		Clock: f.clock, Round: f.round, Step: f.step, Over: f.over, Turn: f.turn, Waiting: f.waiting, Slides: f.slides,
		Gamble: f.table, Figures: f.roster, Clerics: f.clerics, Sightings: f.sightings, Events: f.events,
	})
}

// UnmarshalJSON loads a save of up to 16 MiB, which no fight can pass. A damaged one,
// or one of a newer version, is an [ErrInvalid] and leaves the fight as it was.
func (f *Fight) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: saveVersion, Limit: maxSave}, f, data, savedFight.restore)
}

func (w savedFight) restore() (Fight, error) {
	if len(w.Sides) != 2 {
		return Fight{}, invalid("a fight needs 2 sides, not %d", len(w.Sides))
	}
	if slices.ContainsFunc(w.Figures, func(p piece) bool { return p.Figure == nil }) {
		return Fight{}, invalid("a figure's name and numbers are missing")
	}
	f := Fight{
		state: state{
			rules: w.Rules.Rules, name: w.Name, field: w.Field, sides: [2]string(w.Sides), brought: w.Tokens,
			clock: w.Clock, round: w.Round, step: w.Step, over: w.Over, turn: w.Turn, table: w.Gamble,
		},
		roster: w.Figures, clerics: w.Clerics, waiting: w.Waiting, slides: w.Slides, sightings: w.Sightings, events: w.Events,
		fallen: w.Fallen, memo: new(pathMemo),
	}
	f.rules.HalfPoint = orZero(w.Rules.HalfPoint)
	if w.Version == 1 {
		f.migrate(w.Rules)
	}
	// Each check relies on those before it.
	for _, check := range []func() error{f.checkSetting, f.checkRoster, f.checkClerics, f.checkTurn, f.checkTable} {
		if err := check(); err != nil {
			return Fight{}, err
		}
	}
	return f, nil
}

func (f *Fight) checkSetting() error {
	l := sheet.Limits{Kind: ErrInvalid, Err: cmp.Or(f.rules.Validate(), f.field.validate(), f.clock.Validate())}
	_, err := name.Clean(ErrInvalid, "the scenario's name", f.name)
	l.Add(err)
	for i, given := range f.sides {
		_, err := Side{Name: given, Tokens: f.brought[i], Fallen: f.fallen[i]}.tidy()
		l.Add(err)
	}
	l.Range("the round", f.round, f.clock.Round(), f.rules.rounds())
	l.Range("the step", f.step, 0, math.MaxInt32/2)
	l.Range("the number of figures", len(f.roster), 2, maxFigures)
	if f.clock.Rules != f.rules.Morale {
		l.Add(invalid("the clock has other rules than the fight"))
	}
	for _, e := range f.events {
		l.Add(eventKinds.Check(e.Kind)) // a null in the list has none
	}
	return l.Err
}

func (f *Fight) checkRoster() error {
	saved := slices.Clone(f.roster)
	l := sheet.Limits{Kind: ErrInvalid, Err: f.roster.tidy(f.field)}
	for i := range f.roster {
		p := &f.roster[i]
		p.setKey()
		l.Add(about(ErrInvalid, "figure "+text.Quote(p.name()), p.checkRecord(ID(i+1), saved[i].Seat)))
	}
	for _, s := range f.sightings {
		if !f.roster.has(s.Watcher) || !f.roster.has(s.Broken) || f.roster.at(s.Broken).State != morale.OutOfControl {
			l.Add(invalid("figure %d cannot have seen figure %d out of control", s.Watcher, s.Broken))
		}
	}
	return l.Err
}

func (p *piece) checkRecord(id ID, savedSeat int) error {
	l := sheet.Limits{Kind: ErrInvalid, Err: p.morale().Validate()}
	l.Range("its number", int(p.ID), int(id), int(id))
	l.Range("its side", p.Side, 0, 1)
	l.Range("its seat", savedSeat, p.Seat, p.Seat)
	l.Range("its wounds", p.Wounds, either(p.Fate == Fallen, 0, 1), either(p.Fate == Fallen, 0, p.Figure.fullWounds()))
	l.Range("its initiative", p.Initiative, -gamble.MaxStake, gamble.MaxStake)
	l.Range("its tactics points", p.Tactics, 0, maxHoard)
	l.Range("its coins", p.Coins, 0, maxHoard)
	l.Range("its summoner", int(p.Summoner), 0, int(id)-1)
	if p.Agreed && !p.Figure.Player {
		l.Add(invalid("only a player character can agree to follow its morale"))
	}
	l.Primacy("the bonus dice of its conduct", p.Conduct.BonusDice)
	return l.Err
}

// checkClerics checks that the encounters are those of the roster's clerics and summonses.
func (f *Fight) checkClerics() error {
	matched := 0
	for i := range f.roster {
		p := &f.roster[i]
		if p.Summoner != 0 && f.clericOf(p.Summoner) == nil {
			return invalid("%s was summoned by no cleric", text.Quote(p.name()))
		}
		if !p.Figure.isCleric() {
			continue
		}
		if cl := f.clericOf(p.ID); cl == nil || !f.fitsFigure(cl, p) {
			return invalid("the cards of %s are missing, or do not fit its figure or its summonses", text.Quote(p.name()))
		}
		matched++
	}
	return fault.Range(ErrInvalid, "the number of clerics", len(f.clerics), matched, matched)
}

func (f *Fight) fitsFigure(cl *cleric, p *piece) bool {
	saved, want := cl.Magic.Cleric(), p.Figure.asCleric(p.key)
	want.Tactics, want.Tokens = saved.Tactics, min(saved.Tokens, maxHoard)
	summoned := f.roster.where(func(s *piece) bool { return s.Summoner == p.ID })
	return saved == want && cl.Magic.Rules() == f.rules.Invoke && cl.Magic.Step() < sheet.MaxActions/2 &&
		slices.EqualFunc(summoned, cl.Magic.Summonses(), func(s *piece, kind invoke.Summons) bool { return s.SummonedAs == kind.Name })
}

func (f *Fight) checkTurn() error {
	if f.over {
		ended := f.decided() || f.round == f.rules.rounds()
		if !ended || f.turn != (turn{}) || f.table != (table{}) || len(f.waiting)+len(f.slides) > 0 {
			return invalid("the fight is marked as over, but has not ended")
		}
		return nil
	}
	l := sheet.Limits{Kind: ErrInvalid, Err: f.roster.checkStanding(f.turn.Active)}
	if f.decided() {
		l.Add(invalid("a side has no figure left, but the fight is not over"))
	}
	for i, id := range f.waiting {
		if !f.roster.has(id) || id == f.turn.Active || slices.Contains(f.waiting[:i], id) {
			return invalid("figure %d cannot be waiting for its turn", id)
		}
	}
	for _, s := range f.slides {
		l.Add(f.roster.checkStanding(s.Figure))
		l.Range("the length of a slide", s.Hexes, 1, maxSpeed)
	}
	return l.Err
}

// checkTable checks that a gamble is one that its two figures could have begun, and is still in play.
func (f *Fight) checkTable() error {
	t := &f.table
	if *t == (table{}) {
		return nil
	}
	if err := cmp.Or(f.roster.checkStanding(t.Foe), t.Wager.validate()); err != nil {
		return err
	}
	foe := f.roster.at(t.Foe)
	fresh, err := f.deal(lowestDice{}, foe, t.Wager)
	if err != nil || !t.inPlay() || len(f.slides) > 0 || foe.Side == f.active().Side || t.opening() != fresh.opening() {
		return invalid("the gamble does not fit its rogue, its foe and its wager")
	}
	return nil
}

// An opening is the rules and the stakes with which a round began.
type opening struct {
	blackjack gamble.Blackjack
	bet       gamble.Bet
	klondike  gamble.Klondike
	points    [2]int
}

func (t *table) opening() opening {
	b, k := t.Blackjack.View(gamble.NoSeat), t.Klondike.View(gamble.NoSeat)
	o := opening{blackjack: b.Rules(), bet: b.Bet(), klondike: k.Rules()}
	for seat := range o.points {
		o.points[seat] = k.Staked(seat) + k.Reserve(seat)
	}
	return o
}
