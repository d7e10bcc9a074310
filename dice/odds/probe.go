package odds

import "math/rand/v2"

// probe refuses at once what would take the whole budget to refuse, such as a shuffle.
// It makes a few runs on random branches. On average, the breadth of such a run is the
// number of runs in the whole count (Knuth, "Estimating the efficiency of backtrack
// programs", 1975). So for a rule within the budget, the product of breadth/maxRuns
// over these runs has under one chance in 2^43 of ever reaching 2^43.
func (w *walker) probe(run func()) {
	const enoughEvidence, maxProbes = 1 << 43, 64
	k := w.walk
	path, runs := k.path, k.runs
	k.path, k.probed, k.random = nil, true, rand.NewPCG(1, 1)
	for n, evidence := 0, 1.0; n < maxProbes && evidence >= 1; n++ {
		k.at, k.runs = 0, 0
		run()
		k.uneven = k.uneven || len(k.path) != len(path)
		evidence *= k.breadth() / maxRuns
		if evidence >= enoughEvidence {
			w.Stop(w.errTooMany())
		}
		for len(k.path) > 0 {
			w.pop()
		}
	}
	k.path, k.runs, k.random = path, runs, nil
}
