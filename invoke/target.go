package invoke

import (
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// A Target is a creature that a card is aimed at: friend, foe, a summons or the
// cleric. Names of up to 64 characters match whatever their case and spacing.
type Target struct {
	Name string `json:"name"`
	// Share is its part of an effect that is split. It may be zero where there is no
	// choice: a lone target gets the whole effect, as many targets as the effect get 1
	// each, and orders, novas and auras are not split.
	Share int `json:"share,omitzero"`
	// Distance is the number of hexes from the cleric. Only novas and auras use it.
	Distance int `json:"distance,omitzero"`
}

// Validate returns an error if the name is not valid or a number is out of range.
func (t Target) Validate() error {
	_, err := t.recipient()
	return err
}

// A recipient is a target that has been validated.
type recipient struct {
	identity
	share, distance int
}

func (t Target) recipient() (recipient, error) {
	id, err := identify(t.Name)
	l := sheet.Limits{Kind: ErrInvalid, Err: err}
	l.Range("a share", t.Share, 0, maxPoints)
	l.Distance("a distance", t.Distance)
	return recipient{identity: id, share: t.Share, distance: t.Distance}, l.Err
}

// A Reach is what targets a move takes.
type Reach struct {
	MinTargets int `json:"min_targets"`
	MaxTargets int `json:"max_targets"`
	// Split is the effect that the targets share, or zero if they take no shares.
	Split int `json:"split,omitzero"`
	// Radius is the most hexes from the cleric to a target, or zero for any distance.
	Radius int `json:"radius,omitzero"`
}

// effectReach returns the reach of an effect, whose points are shared out or else each give one order.
func effectReach(effect int, order Order) Reach {
	reach := Reach{MinTargets: 1, MaxTargets: effect}
	if order == 0 {
		reach.Split = effect
	}
	return reach
}

// checkTargets checks targets against a reach, and returns them with their shares.
func (e Encounter) checkTargets(reach Reach, targets []Target) ([]recipient, error) {
	switch n := len(targets); {
	case n < reach.MinTargets:
		return nil, fault.New(ErrIllegal, "it needs a target")
	case n > 0 && reach.MaxTargets == 0:
		return nil, fault.New(ErrIllegal, "it takes no targets")
	case n > reach.MaxTargets:
		return nil, fault.New(ErrIllegal, "it takes at most %s, not %d", text.Count(reach.MaxTargets, "target", "targets"), n)
	}
	recipients := make([]recipient, 0, len(targets))
	for _, t := range targets {
		to, err := t.recipient()
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(recipients, func(other recipient) bool { return other.key == to.key }):
			return nil, fault.New(ErrIllegal, "%s is a target twice", text.Quote(to.name))
		case reach.Radius != 0 && !e.within(reach.Radius, to):
			return nil, fault.New(ErrIllegal, "%s is %d hexes away, and it reaches %s",
				text.Quote(to.name), to.distance, countHexes(reach.Radius))
		}
		recipients = append(recipients, to)
	}
	return recipients, assignShares(reach.Split, recipients)
}

func (e Encounter) within(radius int, to recipient) bool {
	return to.distance <= radius || e.isCleric(to.key)
}

// assignShares fills in the shares that were left zero, and checks that they total at most split (I4).
func assignShares(split int, recipients []recipient) error {
	total := 0
	for i, to := range recipients {
		switch {
		case split == 0 && to.share > 1:
			return fault.New(ErrIllegal, "it is not split, so %s cannot have a share of %d", text.Quote(to.name), to.share)
		case split == 0:
			recipients[i].share = 1
		case to.share == 0 && len(recipients) == 1:
			recipients[i].share = split
		case to.share == 0 && len(recipients) == split:
			recipients[i].share = 1
			total++
		case to.share == 0:
			return fault.New(ErrIllegal, "%s needs a share of at least 1", text.Quote(to.name))
		default:
			total += to.share
		}
	}
	if total > split {
		return fault.New(ErrIllegal, "the shares total %d, and its effect is %d", total, split)
	}
	return nil
}
