package threat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// An Attack is one hero or foe against another. Only the two names are needed: with no Suit it is
// the attacker's [UsualAttack], unless it is Harmless.
type Attack struct {
	By     string `json:"by"`
	Target string `json:"target"`

	// The suits that the attack and its defence call for: by default clubs and hearts.
	Suit        deck.Suit `json:"suit,omitzero"`
	DefenceSuit deck.Suit `json:"defence_suit,omitzero"`

	// The sources of difficulty that the host rules on, such as darkness: 1 is
	// Difficult. The Adventure adds those from Tricks and from playing off suit.
	Difficulty        int `json:"difficulty,omitzero"`
	DefenceDifficulty int `json:"defence_difficulty,omitzero"`

	Tag      string `json:"tag,omitzero"`      // the host's word for it, which either side's [Talent] may name
	Harmless bool   `json:"harmless,omitzero"` // a contest, such as a lie: a hit does no damage
}

// Validate returns an error if a suit, a difficulty or the tag is not valid.
func (at Attack) Validate() error {
	_, err := at.clean()
	return err
}

// clean returns a valid copy with its suits filled in.
func (at Attack) clean() (Attack, error) {
	var err error
	at.Tag, err = cleanTag(at.Tag)
	at.Suit, at.DefenceSuit = withDefaults(at.Suit, at.DefenceSuit)
	return at, cmp.Or(
		err, checkSuit(at.Suit), checkSuit(at.DefenceSuit), checkDifficulty(at.Difficulty), checkDifficulty(at.DefenceDifficulty))
}

// A UsualAttack is the part of an [Attack] that goes with a hero or a foe, such as a
// rogue's dagger or a dragon's breath. The zero value is clubs against hearts, with no tag.
type UsualAttack struct {
	Suit        deck.Suit `json:"suit,omitzero"`
	DefenceSuit deck.Suit `json:"defence_suit,omitzero"`
	Tag         string    `json:"tag,omitzero"`
}

func (u UsualAttack) clean() (UsualAttack, error) {
	var err error
	u.Tag, err = cleanTag(u.Tag)
	if err = cmp.Or(err, checkSuit(u.Suit), checkSuit(u.DefenceSuit)); err != nil {
		return UsualAttack{}, fault.Wrap(ErrInvalid, err, "the usual attack")
	}
	return u, nil
}

// A pendingAttack is an attack that has been made and not yet answered.
type pendingAttack struct {
	attack Attack   // its Target defends next
	others []string // the targets who defend after that (T42)
	trick  string
	worth  Worth

	// The attacker's boon and hindrance when the attack was made. Loading needs them
	// to work out its Worth again.
	boon, hindered int
}

func (p pendingAttack) exists() bool { return p.attack.Target != "" }

// afterDefence returns the attack as it waits for its next target, or zero if there is none.
func (p pendingAttack) afterDefence() pendingAttack {
	if len(p.others) == 0 {
		return pendingAttack{}
	}
	p.attack.Target, p.others = p.others[0], append([]string(nil), p.others[1:]...)
	return p
}

// Attack makes the play for an attack, which then waits for [Adventure.Defend]. Until then no other
// step is allowed, and the Adventure can be saved.
//
// If the play's [Trick] allows several Targets, name the others last. Each of them defends in that
// order, after the attack's own target (T42).
func (a Adventure) Attack(r Rand, at Attack, p Play, others ...string) (Adventure, Result, error) {
	return a.take("attack", func(c *change) error { return c.attack(r, at, p, others) })
}

func (c *change) attack(r Rand, at Attack, p Play, others []string) error {
	x, err := c.next.openExchange(at)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return err
	}
	call := x.attackCall()
	ans, err := call.answer(p)
	if err != nil {
		return err
	}
	more, err := c.next.otherTargets(x, ans.trick, others)
	if err != nil {
		return err
	}
	c.next.waiting = x.pending(ans.trick, ans.worth, more)
	made := Event{Kind: Attacked, Who: x.attacker.name, Target: x.defender.name, Worth: ans.worth}
	if x.attack.Harmless {
		made.Kind = Challenged
	}
	events := append(make([]Event, 0, 1), made)
	for _, other := range more {
		made.Target = other.name
		events = append(events, made)
	}
	c.play(r, x.attacker, ans, events...)
	c.hinder(x.defender, ans.trick)
	for _, other := range more {
		c.hinder(other, ans.trick)
	}
	c.benefit(r, x.attacker, ans.trick)
	return nil
}

// otherTargets checks those whom an attack strikes besides its first target.
func (a *Adventure) otherTargets(x exchange, trick Trick, names []string) ([]actor, error) {
	if most := max(trick.Targets, 1); len(names) >= most {
		return nil, fault.New(ErrIllegal, "the play can strike %s, not %d", text.Count(most, "target", "targets"), len(names)+1)
	}
	var others []actor
	for _, name := range names {
		other, err := a.findAlive(name)
		if err = cmp.Or(err, checkOpponents(x.attacker, other)); err != nil {
			return nil, err
		}
		if other.name == x.defender.name || slices.ContainsFunc(others, func(o actor) bool { return o.name == other.name }) {
			return nil, fault.New(ErrIllegal, "%s is a target twice", text.Quote(other.name))
		}
		others = append(others, other)
	}
	return others, nil
}

func (x exchange) pending(trick Trick, w Worth, others []actor) pendingAttack {
	p := pendingAttack{attack: x.attack, trick: trick.Name, worth: w, boon: x.attacker.boon, hindered: x.attacker.hindered.Attacks}
	for _, other := range others {
		p.others = append(p.others, other.name)
	}
	return p
}

// mayHaveReturned reports whether the cards of a waiting attack may have left the discards, through
// healing or a refresh. The referee may have played on since one, if an earlier target was a foe.
func (a *Adventure) mayHaveReturned(attacker actor, trick Trick) bool {
	if attacker.isFoe {
		return a.referee.left() == deckSize || trick.Targets > 1
	}
	return trick.Heal > 0
}
