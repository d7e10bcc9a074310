package odds

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/rand/v2"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/parallel"
)

const (
	defaultSamples = 10_000
	maxSamples     = 100_000_000
	// maxSampleDraws is the most draws in one run of a sampled rule.
	maxSampleDraws = 100_000_000
	// maxBlock is the most runs that a worker takes at a time. Short jobs have
	// smaller blocks, so that a slow rule is still spread over all cores.
	maxBlock = 16
)

// SampleOptions sets up a [Sample]. The zero value makes 10,000 runs on all cores.
type SampleOptions struct {
	// Runs is how many times to play the rule, from 2 to 100 million. Zero means 10,000.
	Runs int `json:"runs,omitzero"`
	// Seed picks the draws. One seed and number of runs always give one result.
	Seed uint64 `json:"seed,omitzero,string"`
	// Workers is how many runs are made at once, up to 1,024. Zero means one for each
	// core. It makes no difference to the result.
	Workers int `json:"workers,omitzero"`
	// Progress, unless nil, is told every few runs how many are done. The calls come
	// one at a time, and hold up the workers.
	Progress func(done, total int) `json:"-"`
}

// Validate returns an error if an option is out of range.
func (o SampleOptions) Validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the number of runs", cmp.Or(o.Runs, defaultSamples), 2, maxSamples),
		fault.Range(ErrInvalid, "the number of workers", o.Workers, 0, parallel.MaxWorkers),
	)
}

// Sample plays a rule many times on random draws, to estimate odds that are too big for
// [Of], such as those of a whole game. It calls rule from several goroutines.
//
// It stops at the first run that fails, panics or makes 100 million draws, when the
// distinct results outgrow the budget of memory, or when the context ends. It then
// returns the error with the runs before that.
func Sample[T comparable](ctx context.Context, rule func(Rand) (T, error), opts SampleOptions) (Samples[T], error) {
	if rule == nil {
		return Samples[T]{}, errNoRule()
	}
	if err := opts.Validate(); err != nil {
		return Samples[T]{}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	runs := cmp.Or(opts.Runs, defaultSamples)
	block := min(1+runs/parallel.MaxWorkers, maxBlock)
	var (
		s     Samples[T]
		bytes int64
		size  = newSizer[T]()
	)
	trials := parallel.Trials[[]T]{
		Count: (runs + block - 1) / block, Workers: opts.Workers, Kind: ErrInvalid,
		Name: func(int) string { return "the sampled rule" },
		NewWorker: func() func(int) ([]T, error) {
			r := newSampler(ctx)
			return func(i int) ([]T, error) {
				r.seed(opts.Seed, i)
				return sampleBlock(r, rule, min(block, runs-i*block))
			}
		},
		Collect: func(outcomes []T) {
			if bytes > maxBytes {
				cancel()
				return
			}
			for _, outcome := range outcomes {
				bytes += s.add(outcome, &size)
			}
		},
	}
	if opts.Progress != nil {
		trials.Progress = func(done int) { opts.Progress(min(done*block, runs), runs) }
	}
	err := trials.Run(ctx)
	if bytes > maxBytes {
		err = fault.New(ErrTooBig, "the rule's results take too much memory: return only what is needed, so that equal results merge")
	}
	return s, err
}

// A sampler is the Rand that a rule is sampled with. It can stop a rule that never ends.
type sampler struct {
	ctx    context.Context
	source *rand.ChaCha8
	random *rand.Rand
	draws  int // in this run
	err    error
}

func newSampler(ctx context.Context) *sampler {
	source := new(rand.ChaCha8)
	return &sampler{ctx: ctx, source: source, random: rand.New(source)}
}

// seed starts the draws of one block of runs.
func (r *sampler) seed(seed uint64, block int) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(block))
	r.source.Seed(key)
}

func (r *sampler) IntN(n int) int {
	const drawsPerPoll = 1024
	r.draws++
	if r.draws%drawsPerPoll == 0 {
		r.err = interrupt.Err(r.ctx)
	}
	if r.draws > maxSampleDraws {
		r.err = fault.New(ErrTooBig, "the rule makes more than %d draws in one run, and may never end", maxSampleDraws)
	}
	if r.err != nil {
		panic(r.err)
	}
	return r.random.IntN(n)
}

// sampleBlock returns the results of n runs.
func sampleBlock[T any](r *sampler, rule func(Rand) (T, error), n int) (outcomes []T, err error) {
	defer func() {
		if r.err != nil {
			_ = recover() // the sampler's own panic
			outcomes, err = nil, r.err
		}
	}()
	outcomes = make([]T, n)
	for i := 0; i < n && err == nil; i++ {
		r.draws = 0
		outcomes[i], err = rule(r)
	}
	return outcomes, err
}
