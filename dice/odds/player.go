package odds

import (
	"cmp"
	"context"
	"errors"

	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/meter"
)

// A player is the Rand with which a rule is played to check its count. The helpers play as they do
// on any Rand, and tell it where they are. It makes the same keys as the walker did, and stops the
// play if the rule does something other than what the count saw.
type player struct {
	meter.Meter[int64]
	ctx   context.Context
	dice  styledRand
	facts *facts   // nil if the play is compared with nothing
	key   uint64   // of the place in the rule
	trail uint64   // a hash of the sides of all draws so far, and of what helpers took and gave
	cause mismatch // of any difference at this place

	memos       map[any]memo        // the count's
	memoResults map[memoPlay]uint64 // of all plays so far
	memoCalls   uint64              // in this play

	order     order
	unordered counting.Unordered
	sorts     bool // the rule has called Unordered
}

// Played is how a play went.
type played struct {
	ended         bool
	trail, result uint64
}

// errCutShort stops a play that has taken its share of the work.
var errCutShort = errors.New("odds: the play was cut short")

func newPlayer(ctx context.Context, o order) *player {
	p := &player{ctx: ctx, order: o}
	p.unordered.Counter = p
	return p
}

// playerOf returns the player behind r, or nil if there is none.
func playerOf(r Rand) *player {
	p, _ := behind(r).(*player)
	return p
}

// play makes one play, of at most limit work. It is no error to be cut short.
func (p *player) play(s style, limit int64, rule func(*player) uint64) (played, error) {
	p.Meter = meter.New(p.ctx, meter.Limits[int64]{MaxWork: limit, PollEvery: pollEvery, TooLong: func() error { return errCutShort }})
	p.dice.start(s)
	p.trail, p.cause, p.memoCalls = 0, errDiffers, 0
	result, err := p.finish(rule)
	if err == errCutShort { //nolint:errorlint // It is never wrapped.
		return played{trail: p.trail}, nil
	}
	return played{err == nil, p.trail, result}, err
}

func (p *player) finish(rule func(*player) uint64) (result uint64, err error) {
	defer func() {
		if recover() != nil { // the meter's, or one of the rule's own that the count did not meet
			err = cmp.Or[error](p.Err(), p.cause)
		}
	}()
	p.Charge(runWork)
	return rule(p), nil
}

// expect stops the play if the count saw the rule do something else at this key.
func (p *player) expect(key, next uint64) {
	if p.facts.contradict(key, next) {
		p.Stop(p.cause)
	}
}

// IntN is part of [counting.Counter].
func (p *player) IntN(n int) int {
	if n < 1 {
		p.Stop(p.cause)
	}
	p.expect(p.key, mix(rollsDie, uint64(n)))
	face := p.draw(n)
	p.key = mix(p.key, uint64(face))
	return face
}

func (p *player) draw(n int) int {
	p.Charge(1)
	face := p.dice.IntN(n)
	p.trail = mix(p.trail, uint64(n))
	return face
}

// RollCounts is part of [counting.Counter].
func (p *player) RollCounts(n, sides int) []int {
	counts := make([]int, sides)
	for range n {
		counts[p.draw(sides)]++
	}
	return p.drew(n, nil, counts)
}

// PickCounts is part of [counting.Counter].
func (p *player) PickCounts(n int, held []int) []int {
	if len(held) == 0 {
		return nil
	}
	counts, cards := make([]int, len(held)), sum(held)
	for i := range n {
		kind, place := 0, p.draw(cards-i)
		for ; place >= held[kind]-counts[kind]; kind++ {
			place -= held[kind] - counts[kind]
		}
		counts[kind]++
	}
	return p.drew(n, held, counts)
}

func (p *player) drew(n int, held, counts []int) []int {
	p.Charge(multisetWork(len(counts), held))
	p.expect(p.key, multisetFact(n, len(counts), held))
	p.key = mix(p.key, mixAll(0, counts))
	return counts
}

// playRun plays a rule that the count ran at this site: the whole rule, a Part, a step or a die.
// It also returns the fingerprint of the result. An error ends the play, as it would end a count.
func playRun[T any](p *player, site uint64, rule func() (T, error)) (T, uint64) {
	p.key = site
	result, err := rule()
	p.fail(err)
	hash := fingerprint(result)
	p.expect(p.key, hash)
	return result, hash
}

// fail stops the play if the rule has an error, which the count did not meet, or if the rule has
// recovered from being stopped.
func (p *player) fail(err error) {
	p.Check(p.Err())
	if err == nil {
		return
	}
	p.Check(interrupt.Err(p.ctx))
	if errors.Is(err, errChanged) {
		p.Stop(err)
	}
	p.Stop(p.cause)
}

// playHelper plays a helper, and moves on to the place that its result leads to. It is to a play
// what choose is to a count.
func playHelper[T any](p *player, helper func(site uint64) (T, uint64)) T {
	p.Charge(runWork)
	key := p.key
	p.expect(key, callsHelper)
	result, hash := helper(mix(key, callsHelper))
	p.key, p.trail = mix(key, hash), mix(p.trail, hash)
	return result
}
