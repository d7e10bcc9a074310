package morale

import (
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
)

// maxTroops is the most troops of either sort in a [Command].
const maxTroops = 1_000_000

// A Command is the troops of one leader or player character, before they are
// batched into figures.
type Command struct {
	Modifier  int `json:"modifier,omitzero"`  // the commander's, from -3 to 3
	Weak      int `json:"weak,omitzero"`      // troops that may be batched
	Important int `json:"important,omitzero"` // troops that check singly
	// Size is the number of weak troops in a figure. Zero spreads them over as many
	// figures as the commander can lead.
	Size int `json:"size,omitzero"`
}

// Validate returns an error if a field is out of range.
func (c Command) Validate() error {
	l := sheet.Limits{Kind: ErrInvalid}
	l.Range("the commander's modifier", c.Modifier,
		sheet.MinScore-sheet.BaseScore, sheet.MaxScore-sheet.BaseScore)
	l.Range("the number of weak troops", c.Weak, 0, maxTroops)
	l.Range("the number of important troops", c.Important, 0, maxTroops)
	l.Range("the size of a figure", c.Size, 0, maxTroops)
	return l.Err
}

// maxFigures returns the most figures that the commander can lead: 4 plus the modifier.
func (c Command) maxFigures() int { return sheet.BaseScore + c.Modifier }

// Batch returns the number of troops in each figure. The weak troops come first,
// and then a figure of one for each important one. With a Size, every figure of weak
// troops has that many but the last, which has the rest. Without, they are spread
// evenly over all the figures that the important ones leave. Troops that cannot fit
// are an [ErrIllegal].
func (c Command) Batch() ([]int, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	fewest := min(c.Weak, 1) // figures of weak troops
	if c.Size > 0 {
		fewest = (c.Weak + c.Size - 1) / c.Size
	}
	if need := c.Important + fewest; need > c.maxFigures() {
		return nil, fault.New(ErrIllegal, "cannot batch the troops: they need %d figures and the commander can lead %d",
			need, c.maxFigures())
	}
	return append(c.weakFigures(), slices.Repeat([]int{1}, c.Important)...), nil
}

// weakFigures returns the size of each figure of weak troops (M32).
func (c Command) weakFigures() []int {
	if c.Size > 0 {
		sizes := []int{}
		for left := c.Weak; left > 0; left -= c.Size {
			sizes = append(sizes, min(left, c.Size))
		}
		return sizes
	}
	sizes := make([]int, min(c.Weak, c.maxFigures()-c.Important))
	for i := range sizes {
		sizes[i] = c.Weak / len(sizes)
		if i < c.Weak%len(sizes) {
			sizes[i]++
		}
	}
	return sizes
}
