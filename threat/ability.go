package threat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

const (
	// maxAbilities is the most Talents, and the most Tricks, of one hero or foe.
	maxAbilities = 16
	// maxBonus is the most that one Talent or Trick adds to a value, to damage or to armour.
	maxBonus = 20

	maxDraw = 5
	maxUses = 100
)

// A Talent adds to every play that fits its Suit, Kind and Tag (T18, T30). Any of
// the three that is left out sets no limit. One that adds nothing is only a name.
type Talent struct {
	Name   string    `json:"name"`
	Suit   deck.Suit `json:"suit,omitzero"` // the suit that is played
	Kind   Kind      `json:"kind,omitzero"`
	Tag    string    `json:"tag,omitzero"`    // the host's word on a [Task] or an [Attack], such as "locks" or "fire"
	Bonus  int       `json:"bonus,omitzero"`  // added to the play's value; below zero it is a weakness (T39)
	Damage int       `json:"damage,omitzero"` // added to a hit
	Armour int       `json:"armour,omitzero"` // taken off a hit that its owner suffers; below zero it adds to the hit (T40)
}

// A Trick is used by choice, and may cost cards (T18, T31, T32).
//
// One with a Bonus, Damage, Armour or several Targets joins a [Play]; it then hinders
// the opponent, and its healing, boon and cards go to its user. Any other is used
// alone, as a turn of its own, and all its effects fall on one target.
type Trick struct {
	Name           string `json:"name"`
	Cost           int    `json:"cost,omitzero"`            // cards discarded from the hand, up to 5
	Kind           Kind   `json:"kind,omitzero"`            // the plays that it can join; zero for any
	Bonus          int    `json:"bonus,omitzero"`           // added to the play's value; it may be below zero (T39)
	Damage         int    `json:"damage,omitzero"`          // added to a hit
	HinderAttacks  bool   `json:"hinder_attacks,omitzero"`  // makes them Difficult for the round
	HinderDefences bool   `json:"hinder_defences,omitzero"` // likewise
	Heal           int    `json:"heal,omitzero"`            // points healed, up to 54
	Teamwork       bool   `json:"teamwork,omitzero"`        // counts only in [Foe.Advice]
	Mighty         bool   `json:"mighty,omitzero"`          // likewise
	Armour         int    `json:"armour,omitzero"`          // taken off the hit, if the defence that it joins fails (T40)
	Boon           int    `json:"boon,omitzero"`            // added to the next play of whoever receives it (T41)
	Targets        int    `json:"targets,omitzero"`         // the most that [Adventure.Attack] can strike with it, up to 24 (T42)
	Draw           int    `json:"draw,omitzero"`            // extra cards drawn into the hand, up to 5 (T43)
	Uses           int    `json:"uses,omitzero"`            // the most in one Adventure, up to 100; zero for no limit (T44)
}

// Validate returns an error unless the Talent can be played with.
func (t Talent) Validate() error {
	_, err := t.clean()
	return err
}

// Validate returns an error unless the Trick can be played with.
func (t Trick) Validate() error {
	_, err := t.clean()
	return err
}

func (t Talent) clean() (Talent, error) {
	var err error
	if t.Name, err = name.Clean(ErrInvalid, "a Talent's name", t.Name); err != nil {
		return Talent{}, err
	}
	t.Tag, err = cleanTag(t.Tag)
	err = cmp.Or(
		err, checkSuit(t.Suit), checkAdds(t.Kind, t.Bonus, t.Damage, t.Armour),
		fault.Range(ErrInvalid, "its armour", t.Armour, -maxBonus, maxBonus),
	)
	if err != nil {
		return Talent{}, fault.Wrap(ErrInvalid, err, "the Talent %s", text.Quote(t.Name))
	}
	return t, nil
}

func (t Trick) clean() (Trick, error) {
	var err error
	if t.Name, err = name.Clean(ErrInvalid, "a Trick's name", t.Name); err != nil {
		return Trick{}, err
	}
	switch {
	case t.Kind != 0 && t.alone():
		err = fault.New(ErrInvalid, "it adds nothing to a play, so it is used alone and has no kind")
	case t.Targets > 1 && !t.Kind.covers(Attacks):
		err = fault.New(ErrInvalid, "it is for %v, which have no targets", t.Kind)
	}
	err = cmp.Or(
		checkAdds(t.Kind, t.Bonus, t.Damage, t.Armour), err,
		fault.Range(ErrInvalid, "its cost", t.Cost, 0, baseHand),
		fault.Range(ErrInvalid, "its healing", t.Heal, 0, deckSize),
		fault.Range(ErrInvalid, "its armour", t.Armour, 0, maxBonus),
		fault.Range(ErrInvalid, "its boon", t.Boon, 0, maxBonus),
		fault.Range(ErrInvalid, "the number of its targets", t.Targets, 0, MaxFoes),
		fault.Range(ErrInvalid, "the number of cards that it draws", t.Draw, 0, maxDraw),
		fault.Range(ErrInvalid, "the number of its uses", t.Uses, 0, maxUses),
	)
	if err != nil {
		return Trick{}, fault.Wrap(ErrInvalid, err, "the Trick %s", text.Quote(t.Name))
	}
	return t, nil
}

func checkAdds(kind Kind, bonus, damage, armour int) error {
	switch {
	case kind != 0 && !kinds.Valid(kind):
		return kinds.Check(kind)
	case damage != 0 && !kind.covers(Attacks):
		return fault.New(ErrInvalid, "it is for %v, which do no damage", kind)
	case armour != 0 && !kind.covers(Defences):
		return fault.New(ErrInvalid, "it is for %v, and armour counts only in defences", kind)
	}
	return cmp.Or(
		fault.Range(ErrInvalid, "its bonus", bonus, -maxBonus, maxBonus),
		fault.Range(ErrInvalid, "its damage", damage, 0, maxBonus),
	)
}

// fits reports whether the Talent counts in an action of this kind and tag, if the right suit is
// played.
func (t Talent) fits(kind Kind, tag string) bool {
	return t.Kind.covers(kind) && (t.Tag == "" || t.Tag == tag || tag != "" && name.Fold(t.Tag) == name.Fold(tag))
}

// alone reports whether the Trick is used by itself, and not as part of a play.
func (t Trick) alone() bool { return t.Bonus == 0 && t.Damage == 0 && t.Armour == 0 && t.Targets <= 1 }

// joins reports whether the Trick changes a play of this kind.
func (t Trick) joins(kind Kind) bool {
	return t.Kind.covers(kind) &&
		(t.Bonus != 0 || kind == Attacks && (t.Damage > 0 || t.Targets > 1) || kind == Defences && t.Armour > 0)
}

// cleanAbilities returns valid copies with tidy names, or nil for none.
func cleanAbilities(talents []Talent, tricks []Trick) ([]Talent, []Trick, error) {
	talents, tricks = slices.Clone(talents), slices.Clone(tricks)
	separateAbilities(talents, tricks)
	talents, talentErr := cleanEach("Talents", talents, Talent.clean, func(t Talent) string { return t.Name })
	tricks, trickErr := cleanEach("Tricks", tricks, Trick.clean, func(t Trick) string { return t.Name })
	return talents, tricks, cmp.Or(talentErr, trickErr)
}

func cleanEach[T Talent | Trick](plural string, list []T, clean func(T) (T, error), nameOf func(T) string) ([]T, error) {
	if err := fault.Range(ErrInvalid, "the number of "+plural, len(list), 0, maxAbilities); err != nil {
		return nil, err
	}
	var cleaned []T
	for _, ability := range list {
		ability, err := clean(ability)
		if err != nil {
			return nil, err
		}
		cleaned = append(cleaned, ability)
	}
	return cleaned, checkDistinct(plural, cleaned, nameOf)
}
