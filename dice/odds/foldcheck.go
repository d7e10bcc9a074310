package odds

import "slices"

// A foldCall is a call of a fold's step, and its result.
type foldCall[S any] struct {
	state, next S
	face        int
	counts      []int
}

// playFold plays a fold. A count has too many calls of step to keep facts on them. In their place,
// the play makes its calls again in the opposite order, which must not change their results.
func playFold[S comparable](p *player, r Rand, f fold[S]) S {
	return playHelper(p, func(site uint64) (S, uint64) {
		f = f.sealed(&p.Meter)
		p.Charge(f.setupWork())
		f.sources = slices.Clone(f.sources)
		for i, s := range f.sources {
			if s.rule != nil {
				f.sources[i].rule = func(r Rand) (int, error) {
					face, _ := playRun(p, mix(site, uint64(i)), func() (int, error) { return s.rule(r) })
					return face, nil
				}
			}
		}
		const usual = 12 // faces
		calls, counts := make([]foldCall[S], 0, usual), make([]int, 0, usual*f.width)
		step := f.step
		f.step = func(state S, face int, shown []int) S {
			p.Charge(1)
			if p.facts == nil || f.ours {
				return step(state, face, shown)
			}
			counts = append(counts, shown...)
			next := step(state, face, shown)
			calls = append(calls, foldCall[S]{state, next, face, counts[len(counts)-len(shown):]})
			return next
		}
		p.expect(mix(site, foldsPools), f.poolsHash())
		end, err := f.play(foldDice{p}, r)
		p.fail(err)
		hash := fingerprint(end)
		for _, c := range slices.Backward(calls) {
			p.Charge(1)
			if next := step(c.state, c.face, c.counts); !alike(next, c.next, f.compares) {
				p.Stop(p.cause)
			}
		}
		return end, hash
	})
}

// foldDice are a player's draws for the Dice and Cards of a fold, of which a count has no facts.
type foldDice struct{ p *player }

func (d foldDice) IntN(n int) int { return d.p.draw(n) }
