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

// An exchange is a valid attack with the two who take part in it.
type exchange struct {
	attack             Attack
	attacker, defender actor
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

// Defend answers the waiting attack for its target, who must be named, and deals any
// damage. The result's Success says whether the defence held.
func (a Adventure) Defend(r Rand, by string, p Play) (Adventure, Result, error) {
	return a.take("defend", func(c *change) error { return c.defend(r, by, p) })
}

func (c *change) defend(r Rand, by string, p Play) error {
	a := c.next
	x, err := a.waitingExchange(by)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return err
	}
	call := x.defenceCall()
	ans, err := call.answer(p)
	if err != nil {
		return err
	}
	outcome := a.settle(&x, a.waiting.worth, ans.worth, ans.worth.Cards.Len()+ans.trick.Cost+ans.trick.Draw)
	c.next.waiting, c.result.Success = a.waiting.afterDefence(), !outcome.Hit
	c.play(r, x.defender, ans, Event{
		Kind: Defended, Who: x.defender.name, Target: x.attacker.name,
		Worth: ans.worth, Against: outcome.Attack.Value, Success: !outcome.Hit,
	})
	if x.attack.Harmless {
		winner, loser := x.defender.name, x.attacker.name
		if outcome.Hit {
			winner, loser = loser, winner
		}
		c.record(Event{Kind: ContestWon, Who: winner, Target: loser})
	}
	c.hinder(x.attacker, ans.trick)
	c.benefit(r, x.defender, ans.trick)
	if outcome.Damage > 0 {
		c.hurt(x.defender, outcome.Damage)
	}
	return nil
}

// openExchange checks an attack that is about to be made.
func (a *Adventure) openExchange(at Attack) (exchange, error) {
	if err := a.checkFree(); err != nil {
		return exchange{}, err
	}
	return a.exchangeOf(at, a.findAble)
}

// waitingExchange returns the attack that the named defender has to answer.
func (a *Adventure) waitingExchange(by string) (exchange, error) {
	if err := a.checkOpen(); err != nil {
		return exchange{}, err
	}
	defender, err := a.find(by)
	if err != nil {
		return exchange{}, err
	}
	if defender.name != a.waiting.attack.Target {
		return exchange{}, fault.New(ErrIllegal, "nobody is attacking %s", text.Quote(defender.name))
	}
	attacker, err := a.find(a.waiting.attack.By)
	return exchange{a.waiting.attack, attacker, defender}, err
}

func (a *Adventure) exchangeOf(at Attack, findAttacker func(string) (actor, error)) (x exchange, err error) {
	if x.attacker, err = findAttacker(at.By); err != nil {
		return exchange{}, err
	}
	if usual := x.attacker.attack; at.Suit == 0 && !at.Harmless {
		at.Suit, at.DefenceSuit, at.Tag = usual.Suit, cmp.Or(at.DefenceSuit, usual.DefenceSuit), cmp.Or(at.Tag, usual.Tag)
	}
	if x.attack, err = at.clean(); err != nil {
		return exchange{}, err
	}
	if x.defender, err = a.findAlive(at.Target); err != nil {
		return exchange{}, err
	}
	x.attack.By, x.attack.Target = x.attacker.name, x.defender.name
	return x, checkOpponents(x.attacker, x.defender)
}

func checkOpponents(attacker, target actor) error {
	if attacker.name == target.name {
		return fault.New(ErrIllegal, "%s is both attacker and target", text.Quote(attacker.name))
	}
	return nil
}

func (x exchange) attackCall() call {
	c := x.attacker.call(Attacks, x.attack.Suit, x.attack.Difficulty+x.attacker.hindered.Attacks, x.attack.Tag)
	c.harmless = x.attack.Harmless
	return c
}

func (x exchange) defenceCall() call {
	c := x.defender.call(Defences, x.attack.DefenceSuit, x.attack.DefenceDifficulty+x.defender.hindered.Defences, x.attack.Tag)
	c.harmless = x.attack.Harmless
	return c
}

// settle decides an exchange, in which the defence takes up to drawn cards from the defender's
// deck.
func (a *Adventure) settle(x *exchange, attack, defence Worth, drawn int) Outcome {
	foeAgainstHero := x.attacker.isFoe && !x.defender.isFoe
	outcome := a.rules.settle(attack, defence, foeAgainstHero)
	if x.attack.Harmless {
		outcome.Damage = 0
	}
	if foeAgainstHero && !a.fellingBlows {
		// No foe fells a hero with a full deck in one blow (T10).
		if cards := a.heroes[x.defender.index].cards; cards.left() == deckSize {
			outcome.Damage = min(outcome.Damage, cards.stock.Len()-drawn-1)
		}
	}
	return outcome
}

// mayHaveReturned reports whether the cards of a waiting attack may have left the discards, through
// healing or a refresh. The referee may have played on since one, if an earlier target was a foe.
func (a *Adventure) mayHaveReturned(attacker actor, trick Trick) bool {
	if attacker.isFoe {
		return a.referee.left() == deckSize || trick.Targets > 1
	}
	return trick.Heal > 0
}
