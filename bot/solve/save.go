package solve

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

const (
	planVersion = 1
	maxPlanSize = 256 << 20
	digestBytes = 12
)

type savedPlan[M comparable] struct {
	Version        int                 `json:"version"`
	Value          float64             `json:"value"`
	Exploitability float64             `json:"exploitability"`
	Seats          [][]savedHistory[M] `json:"seats"`
}

// A savedHistory has moves and chances if it is the seat's turn.
type savedHistory[M comparable] struct {
	After   int       `json:"after"` // the index of the history that it follows, or -1
	Made    int       `json:"made"`  // the index of the move that the seat made there, or -1
	View    string    `json:"view"`  // its digest
	Moves   []M       `json:"moves,omitempty"`
	Chances []float64 `json:"chances,omitempty"`
}

// digestOf identifies a view by all that it holds. One with an Equal method may hold secrets, so it
// is known by what its String and MarshalJSON methods show.
func digestOf[V any](v V) (string, error) {
	var shown []byte
	if _, ok := any(v).(equaler[V]); ok {
		if view, ok := any(v).(json.Marshaler); ok {
			shown, _ = view.MarshalJSON() // If that fails, the text may still tell the views apart.
		}
		shown = append(shown, textBranch(outset, v).view...)
	} else {
		k, exact := encodedKey(v)
		if !exact {
			return "", fault.New(ErrInvalid, "a view holds a function: give the view Equal and String methods")
		}
		shown = fmt.Append(nil, k)
	}
	sum := sha256.Sum256(shown)
	return hex.EncodeToString(sum[:digestBytes]), nil
}

// MarshalJSON saves the plan, in up to 256 MiB. It returns an error if the save would not load as
// the same plan, as when the moves have unexported fields and no MarshalText. The zero Plan is
// null.
func (p Plan[V, M]) MarshalJSON() ([]byte, error) {
	if p.empty() {
		return []byte("null"), nil
	}
	data, err := p.marshal()
	if err != nil {
		return nil, fault.Wrap(ErrInvalid, err, "cannot save the plan")
	}
	return data, nil
}

func (p *Plan[V, M]) marshal() (data []byte, err error) {
	saved := savedPlan[M]{planVersion, p.value, p.exploitability, make([][]savedHistory[M], 2)}
	for seat := range saved.Seats {
		if saved.Seats[seat], err = p.savedSeat(seat); err != nil {
			return nil, err
		}
	}
	if data, err = json.Marshal(saved); err == nil && len(data) > maxPlanSize {
		err = save.TooBig(maxPlanSize)
	}
	return data, err
}

func (p *Plan[V, M]) savedSeat(seat int) ([]savedHistory[M], error) {
	saved, digests := []savedHistory[M]{}, newHistoryTree[V]()
	for i, h := range p.tree.histories[seat].all {
		s := savedHistory[M]{After: h.before.history, Made: h.before.move, View: h.digest}
		var err error
		if s.View == "" {
			s.View, err = digestOf(h.view)
		}
		if err == nil && digests.addDigest(h.before, s.View) != i {
			err = fault.New(ErrInvalid, "two views are not Equal, yet print alike: have String show all that Equal compares")
		}
		if err == nil && h.infoset != none {
			s.Moves, s.Chances = p.tree.choices[seat][h.infoset].moves, p.chances(seat, h.infoset)
			err = checkMovesLoad(s.Moves)
		}
		if err != nil {
			return nil, err
		}
		saved = append(saved, s)
	}
	return saved, nil
}

func checkMovesLoad[M comparable](moves []M) error {
	var loaded []M
	data, err := json.Marshal(moves)
	if err != nil || json.Unmarshal(data, &loaded) != nil || !slices.Equal(loaded, moves) {
		return fault.New(ErrInvalid, "the moves %v do not come back from JSON: give them MarshalText and UnmarshalText methods", moves)
	}
	return nil
}

// UnmarshalJSON loads what MarshalJSON saved. On an error the plan is unchanged.
func (p *Plan[V, M]) UnmarshalJSON(data []byte) error {
	format := save.Format{Kind: ErrInvalid, Version: planVersion, Limit: maxPlanSize}
	return save.Load(format, p, data, func(saved savedPlan[M]) (Plan[V, M], error) {
		loaded := Plan[V, M]{tree: &tree[V, M]{sequenceForm: newSequenceForm()}, value: saved.Value, exploitability: saved.Exploitability}
		if len(saved.Seats) != 2 {
			return loaded, fault.New(ErrInvalid, "a plan has 2 seats, not %d", len(saved.Seats))
		}
		for seat, histories := range saved.Seats {
			loaded.tree.histories[seat], loaded.strategy[seat] = newHistoryTree[V](), []float64{0} // for the sequence of no moves
			for i, h := range histories {
				if err := loaded.restore(seat, histories[:i], h); err != nil {
					return loaded, fault.Wrap(ErrInvalid, err, "entry %d of seat %d", i, seat)
				}
			}
		}
		return loaded, nil
	})
}

// restore adds a history to a seat that has the earlier ones.
func (p *Plan[V, M]) restore(seat int, earlier []savedHistory[M], h savedHistory[M]) error {
	total := 0.0
	for _, chance := range h.Chances {
		total += chance
	}
	histories := p.tree.histories[seat]
	switch {
	case h.After < none || h.After >= len(earlier) || h.Made < none,
		h.Made != none && (h.After == none || h.Made >= len(earlier[h.After].Moves)):
		return fault.New(ErrInvalid, "it follows no earlier entry")
	case len(h.View) != 2*digestBytes || histories.addDigest(place{h.After, h.Made}, h.View) != len(earlier):
		return fault.New(ErrInvalid, "its view is damaged or repeated")
	case len(h.Moves) == 0 && len(h.Chances) == 0:
		return nil
	case len(h.Chances) != len(h.Moves) || slices.Min(h.Chances) < 0 || math.Abs(total-1) > 1e-6:
		return fault.New(ErrInvalid, "it needs a chance for each move, and they must add up to 1")
	}
	histories.all[len(earlier)].infoset = p.tree.addInfoset(seat, 0, len(h.Moves))
	p.tree.choices[seat] = append(p.tree.choices[seat], choice[M]{len(earlier), h.Moves})
	p.strategy[seat] = append(p.strategy[seat], h.Chances...)
	return nil
}
