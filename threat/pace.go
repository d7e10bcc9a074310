package threat

import (
	"cmp"
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/parallel"
)

const (
	defaultRuns = 1000
	maxRuns     = 1_000_000_000
	maxReferees = 8
	usualFights = 8
)

// PaceOptions shape [Scenario.Pace]. The zero value is the default.
type PaceOptions struct {
	// Runs is how many adventures to play with each referee, up to a billion. Zero
	// means 1,000.
	Runs int `json:"runs,omitzero"`
	// Seed picks the shuffles. Every referee starts from the same ones.
	Seed uint64 `json:"seed,omitzero,string"`
	// Heroes plays the party. Nil means [Thrifty].
	Heroes Player `json:"-"`
	// Referees are up to 8 players of the foes, to compare. None means [Gentle] and [Harsh].
	Referees []Player `json:"-"`
	// Workers is how many runs are played at once, up to 1,024. Zero means one for
	// each core. It makes no difference to the result.
	Workers int `json:"workers,omitzero"`
	// Progress, unless nil, is told after each run how many are done. The calls come
	// one at a time, and hold up the workers.
	Progress func(done, total int) `json:"-"`
}

// Validate returns an error if an option is out of range, or a referee is nil.
func (o PaceOptions) Validate() error {
	o = o.withDefaults()
	err := cmp.Or(
		fault.Range(ErrInvalid, "the number of runs", o.Runs, 1, maxRuns),
		fault.Range(ErrInvalid, "the number of referees", len(o.Referees), 1, maxReferees),
		fault.Range(ErrInvalid, "the number of workers", o.Workers, 0, parallel.MaxWorkers),
		checkPlayer(o.Heroes),
	)
	for _, referee := range o.Referees {
		err = cmp.Or(err, checkPlayer(referee))
	}
	return err
}

func (o PaceOptions) withDefaults() PaceOptions {
	o.Runs = cmp.Or(o.Runs, defaultRuns)
	if o.Heroes == nil {
		o.Heroes = Thrifty
	}
	if len(o.Referees) == 0 {
		o.Referees = []Player{Gentle, Harsh}
	}
	return o
}

// Pace plays the Scenario many times with each referee, and measures what every fight costs the
// party. Each run is a [Game] in which the players choose only during fights, and which ends at the
// first that is not won. A seed gives one result on any number of cores, and memory does not grow
// with the number of runs.
//
// It stops when the context ends, or when a player chooses badly or panics. It then
// returns the error together with the result of the runs before that.
func (s Scenario) Pace(ctx context.Context, opts PaceOptions) (Pacing, error) {
	first, err := s.game()
	if err == nil && len(first.plan.encounters) == 0 {
		err = fault.New(ErrInvalid, `it has no "foes" to fight`)
	}
	if err = cmp.Or(err, opts.Validate()); err != nil {
		return Pacing{}, fault.Cannot(ErrInvalid, "pace the adventure", err)
	}
	opts = opts.withDefaults()
	p := pacer{first, opts}
	totals := make([]adventureTotals, len(opts.Referees))
	for i := range totals {
		totals[i] = newAdventureTotals(len(first.table.heroes), len(first.plan.encounters))
	}
	firstSeed := dice.Seeded(opts.Seed).Uint64() // runs are numbered from a random place, so that close seeds share none
	runs := parallel.Trials[[]adventureRecord]{
		Count: opts.Runs, Workers: opts.Workers, Kind: ErrInvalid,
		Name: func(i int) string { return fmt.Sprint("the adventure of seed ", firstSeed+uint64(i)) },
		NewWorker: func() func(int) ([]adventureRecord, error) {
			return func(i int) ([]adventureRecord, error) { return p.playRun(ctx, firstSeed+uint64(i)) }
		},
		Collect: func(records []adventureRecord) {
			for i, record := range records {
				totals[i].add(record)
			}
		},
	}
	if opts.Progress != nil {
		runs.Progress = func(done int) { opts.Progress(done, opts.Runs) }
	}
	err = runs.Run(ctx)
	pacing := p.report(totals)
	pacing.Advice = append([]string{}, s.Advice()...)
	return pacing, err
}

// A pacer plays a valid Scenario.
type pacer struct {
	first Game // with no cards yet
	opts  PaceOptions
}

// playRun plays one adventure with each referee, from the same seed.
func (p *pacer) playRun(ctx context.Context, seed uint64) ([]adventureRecord, error) {
	records := make([]adventureRecord, len(p.opts.Referees))
	for i, referee := range p.opts.Referees {
		var err error
		records[i], err = p.playAdventure(ctx, seed, referee)
		if err != nil {
			return nil, err
		}
	}
	return records, nil
}

// playAdventure fights the encounters in order, until one is not won (T48).
func (p *pacer) playAdventure(ctx context.Context, seed uint64, referee Player) (adventureRecord, error) {
	r := dice.Seeded(seed)
	run := autoplay{game: p.first, r: r, heroes: p.opts.Heroes, referee: referee}
	g := &run.game
	g.table = g.table.shuffle(r)
	adventure := adventureRecord{fights: make([]fightRecord, 0, min(len(g.plan.encounters), usualFights))}
	for i := 0; i < len(g.plan.encounters) && !g.lost; i++ {
		record := startRecord(&g.table)
		run.observe = record.observe
		if err := run.fight(ctx, beginVerb); err != nil {
			place := g.plan.encounters[i].place(i)
			return adventureRecord{}, cmp.Or(ctx.Err(), fault.Wrap(ErrIllegal, err, "the adventure of seed %d, %s", seed, place))
		}
		record.finish(&g.table)
		adventure.fights = append(adventure.fights, record)
	}
	err := g.apply(r, Move{verb: endVerb})
	for i := range g.table.heroes {
		adventure.xp += int(g.table.heroes[i].XP - p.first.table.heroes[i].XP)
	}
	return adventure, err
}

func (p *pacer) report(totals []adventureTotals) Pacing {
	pacing := Pacing{Runs: totals[0].whole.fought(), Heroes: p.opts.Heroes.Name()}
	for _, h := range p.first.table.heroes {
		pacing.Party = append(pacing.Party, h.Name)
	}
	for i, referee := range p.opts.Referees {
		column := RefereePacing{Referee: referee.Name(), Whole: totals[i].whole.report("Whole adventure", pacing.Runs), Fights: []FightPacing{}}
		for j, e := range p.first.plan.encounters {
			column.Fights = append(column.Fights, totals[i].fights[j].report(e.Name, pacing.Runs))
		}
		pacing.Referees = append(pacing.Referees, column)
	}
	return pacing
}
