package match_test

import (
	"errors"
	"fmt"
	"slices"

	"github.com/houserules/houserules/match"
)

// A pig is a user's own game for any number, with only what package bottest asks for. Each seat in
// turn rolls a die of its choice and adds it to a total that only it can see. The highest wins.
type pig struct {
	Totals []int `json:"totals"`
	Moves  int   `json:"moves"`
	Length int   `json:"length"`
	Face   int   `json:"face"`  // the last one rolled
	Bonus  int   `json:"bonus"` // added to each face
}

func newPig(seats, length int) pig { return pig{Totals: make([]int, seats), Length: length} }

func (p pig) Seats() int { return len(p.Totals) }
func (p pig) Step() int  { return p.Moves }
func (p pig) Turn() (int, bool) {
	return p.Moves % max(p.Seats(), 1), p.Moves < p.Length && p.Seats() > 0
}

func (p pig) Equal(other pig) bool { return fmt.Sprint(p) == fmt.Sprint(other) }

func (p pig) Score(seat int) float64 {
	if p.Totals[seat] == slices.Max(p.Totals) {
		return 1
	}
	return 0
}

func (p pig) AppendMoves(dst []die) []die {
	if _, ok := p.Turn(); !ok {
		return dst
	}
	return append(dst, "d6", "d1000", "both")
}

var errNoDie = errors.New("pig: there is no such die")

func (p pig) Apply(r match.Rand, d die) (pig, error) {
	seat, _ := p.Turn()
	if !slices.Contains(p.AppendMoves(nil), d) {
		return p, errNoDie
	}
	p.Face = p.Bonus
	for _, sides := range map[die][]int{"d6": {6}, "d1000": {1000}, "both": {1000, 6}}[d] {
		p.Face += 1 + r.IntN(sides)
	}
	p.Totals = slices.Clone(p.Totals)
	p.Totals[seat] += p.Face
	p.Moves++
	return p, nil
}

type pigView struct {
	Seat  int `json:"seat"`
	Known pig `json:"known"`
}

func (p pig) View(seat int) pigView {
	if seat < 0 || seat >= p.Seats() {
		seat = -1
	}
	own := make([]int, p.Seats())
	if seat >= 0 {
		own[seat] = p.Totals[seat]
	}
	if p.Moves == 0 || seat != (p.Moves-1)%max(p.Seats(), 1) {
		p.Face = 0
	}
	p.Totals = own
	return pigView{seat, p}
}

func (v pigView) Turn() (int, bool)     { return v.Known.Turn() }
func (v pigView) String() string        { return fmt.Sprint(v.Known) }
func (v pigView) Sample(match.Rand) pig { return v.Known }

func (v pigView) AppendMoves(dst []die) []die {
	if seat, _ := v.Turn(); seat != v.Seat {
		return dst
	}
	return v.Known.AppendMoves(dst)
}

func (v pigView) Events() []rolled {
	if v.Known.Moves == 0 {
		return nil
	}
	return []rolled{{v.Known.Face}}
}

type rolled struct {
	Face int `json:"face"` // 0 to all but the seat that rolled
}

func (e rolled) String() string { return fmt.Sprint("rolled ", e.Face) }

type die string

func (d die) String() string { return string(d) }

func (d *die) UnmarshalText(text []byte) error {
	*d = die(text)
	return nil
}
