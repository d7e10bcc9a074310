package gamble

import (
	"encoding/json"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

// klondikeVersion is the version of the saves that this release writes.
const klondikeVersion = 1

// klondikeSave is how a round began, its moves and its dice. Loading plays the
// moves again, so whatever loads is a round that the rules can reach.
type klondikeSave struct {
	Version     int            `json:"version"`
	Rules       Klondike       `json:"rules"`
	RoguePoints int            `json:"rogue_points"`
	FoePoints   int            `json:"foe_points"`
	RogueDice   []int          `json:"rogue_dice"`
	FoeDice     []int          `json:"foe_dice"`
	SharedDice  []int          `json:"shared_dice,omitempty"`
	Moves       []KlondikeMove `json:"moves,omitempty"`
}

// MarshalJSON saves the whole round, hidden dice included. The zero round is null.
func (s KlondikeRound) MarshalJSON() ([]byte, error) {
	b := &s.bidding
	if b.phase == klondikeUnstarted {
		return []byte("null"), nil
	}
	return json.Marshal(klondikeSave{
		Version: klondikeVersion, Rules: b.rules, RoguePoints: b.points[RogueSeat], FoePoints: b.points[FoeSeat],
		RogueDice: s.hidden[RogueSeat].faces(), FoeDice: s.hidden[FoeSeat].faces(), SharedDice: s.shared.faces(),
		Moves: b.moves[:b.step],
	})
}

// UnmarshalJSON loads a save of at most 1 MiB. One that play could not have
// reached matches [ErrInvalid], and leaves the round unchanged.
func (s *KlondikeRound) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: klondikeVersion}, s, data, klondikeSave.restore)
}

func (w klondikeSave) restore() (s KlondikeRound, err error) {
	points := [2]int{RogueSeat: w.RoguePoints, FoeSeat: w.FoePoints}
	if err := w.Rules.checkStart(points); err != nil {
		return s, err
	}
	s.bidding = w.Rules.open(points)
	for i, m := range w.Moves {
		if !s.bidding.allows(m) {
			return s, fault.Wrap(ErrInvalid, s.bidding.refusal(m), "move %d", i+1)
		}
		s.bidding.play(m)
	}
	for seat, faces := range [][]int{RogueSeat: w.RogueDice, FoeSeat: w.FoeDice} {
		if s.hidden[seat], err = loadKlondikeDice("the "+sideNames[seat], faces, w.Rules.HiddenDice()); err != nil {
			return s, err
		}
	}
	s.shared, err = loadKlondikeDice("the table", w.SharedDice, s.bidding.sharedDice())
	return s, err
}

func loadKlondikeDice(holder string, faces []int, want int) (d klondikeDice, err error) {
	if len(faces) != want {
		return d, fault.New(ErrInvalid, "%s should have %v, not %d", holder, dice.Pool(want), len(faces))
	}
	for i, face := range faces {
		if err := checkD6Face(face); err != nil {
			return d, err
		}
		d[i] = uint8(face)
	}
	return d, nil
}
