package skirmish

import (
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
)

// A Combat is the state of a melee or a shot that is under way.
type Combat struct {
	Attacker ModelID `json:"attacker"`
	Defender ModelID `json:"defender"`
	Shot     bool    `json:"shot,omitzero"`
	Bids     [2]int  `json:"bids"`          // so far in this exchange, the attacker's first
	Lead     Play    `json:"lead,omitzero"` // once it is made
	// FaceDown means that the lead is a hidden card (S36). Only the attacker's view then has it in
	// Lead.
	FaceDown bool `json:"face_down,omitzero"`
}

// faceDownCard returns the lead if it is face down and known, and otherwise no card.
func (c Combat) faceDownCard() deck.Deck[deck.Tarot] {
	if !c.FaceDown || c.Lead.Card == 0 {
		return deck.Deck[deck.Tarot]{}
	}
	return deck.Of(c.Lead.Card)
}

// A bout is a combat with its hidden state, and runs its bids and tricks (S5 to S15, S21).
// A Game and a Melee both use it. A role, Attacker or Defender, indexes its fighters.
type bout struct {
	Combat
	phase     Phase
	hidesLead bool // Rules.FaceDownLead
	fighters  [2]Fighter
	events    []Event
}

// bidRange returns the least and the most that a side may bid.
func (b *bout) bidRange(role int) (lo, hi int) {
	f := &b.fighters[role]
	hi = min(f.Model.MaxBid, f.Chips)
	switch {
	case !b.Shot:
		return 0, hi
	case role == Attacker:
		return 1, hi
	}
	return 0, 0
}

// playable returns the cards that the side to choose may play.
func (b *bout) playable() deck.Deck[deck.Tarot] {
	f := &b.fighters[b.phase.role()]
	switch {
	case !f.Model.Hero():
		return deck.Deck[deck.Tarot]{}
	case b.FaceDown:
		return f.Hand
	}
	return b.Lead.Answers(f.Hand)
}

func (b *bout) appendMoves(dst []Move) []Move {
	switch b.phase {
	case Bidding, Counterbidding:
		lo, hi := b.bidRange(b.phase.role())
		for chips := lo; chips <= hi; chips++ {
			dst = append(dst, Bid(chips))
		}
	case Leading, Answering:
		dst = append(dst, Roll())
		for card := range b.playable().All() {
			dst = append(dst, PlayCard(card))
		}
	}
	return dst
}

// check says why a bid or a card is not allowed. The move must already fit the phase.
func (b *bout) check(m Move) error {
	var err error
	switch m.kind {
	case BidMove:
		err = b.checkBid(m.Chips())
	case CardMove:
		err = b.checkCard(m.Card())
	}
	if err != nil {
		return fault.Cannot(ErrIllegal, m.String(), err)
	}
	return nil
}

func (b *bout) checkBid(chips int) error {
	f := &b.fighters[b.phase.role()]
	switch lo, hi := b.bidRange(b.phase.role()); {
	case chips < lo:
		return illegal("a shot needs a bid of at least %d", lo)
	case chips <= hi:
		return nil
	case f.Chips < f.Model.MaxBid:
		return illegal("you have only %s left", countChips(f.Chips))
	}
	return illegal("the largest bid of %s is %d", f.Model.Name, f.Model.MaxBid)
}

func (b *bout) checkCard(card deck.Tarot) error {
	f := &b.fighters[b.phase.role()]
	switch {
	case !f.Model.Hero():
		return illegal("%s can only roll", f.Model.Name)
	case !f.Hand.Contains(card):
		return illegal("it is not in your hand")
	case b.playable().Contains(card):
		return nil
	}
	owed := "a trump"
	switch b.Lead.owed(f.Hand) {
	case follow:
		owed = fmt.Sprint("a card of ", b.Lead.suit())
	case overtrump:
		owed = "a higher trump"
	}
	return illegal("you hold %s, so you must answer %v with one, or roll", owed, b.Lead)
}

// forced returns the move of a side that both players can see has no choice (S29).
func (b *bout) forced() (Move, bool) {
	role := b.phase.role()
	switch f := &b.fighters[role]; b.phase {
	case Bidding, Counterbidding:
		lo, hi := b.bidRange(role)
		return Bid(lo), lo == hi
	case Leading, Answering:
		return Roll(), !f.Model.Hero() || f.Hand.Len() == 0
	}
	return Move{}, false
}

// playForced makes forced moves until somebody has a choice.
func (b *bout) playForced(r Rand) {
	for m, ok := b.forced(); ok; m, ok = b.forced() {
		b.apply(r, m)
	}
}

// apply makes a move that has been checked.
func (b *bout) apply(r Rand, m Move) {
	role := b.phase.role()
	f := &b.fighters[role]
	// The move and the model have been checked, so neither Remove nor Roll can fail.
	switch m.kind {
	case BidMove:
		b.bid(role, m.Chips())
	case CardMove:
		f.Hand, _ = f.Hand.Remove(m.Card())
		b.play(role, Event{Kind: Played, Play: Play{Card: m.Card()}})
	default:
		roll, _ := dice.Pool(f.Model.Dice).Roll(r)
		b.play(role, Event{Kind: Played, Play: Play{Total: roll.Sum(), Suit: f.Model.Suit}, Roll: roll})
	}
}

func (b *bout) bid(role, chips int) {
	b.fighters[role].Chips -= chips
	b.Bids[role] = chips
	b.log(role, Event{Kind: Staked, Chips: chips})
	switch {
	case role == Attacker && !b.Shot:
		b.phase = Counterbidding
	case endsCombat(b.Bids[Attacker], b.Bids[Defender]):
		b.log(Attacker, Event{Kind: Parted})
		b.phase = Over
	default:
		b.phase = Leading
	}
}

func (b *bout) play(role int, played Event) {
	if role == Attacker && b.hidesLead && played.Play.Card != 0 {
		b.log(role, Event{Kind: LedFaceDown})
		b.Lead, b.FaceDown, b.phase = played.Play, true, Answering
		return
	}
	if b.FaceDown {
		b.log(Attacker, Event{Kind: Played, Play: b.Lead})
	}
	b.log(role, played)
	switch {
	case role == Defender:
		b.resolve(b.Lead, played.Play)
	case played.Play.Card == deck.Fool:
		b.resolve(played.Play, Play{})
	default:
		b.Lead, b.phase = played.Play, Answering
	}
}

func (b *bout) exchange(lead, answer Play) Exchange {
	return Exchange{
		Attacker: Side{lead, b.Bids[Attacker], b.fighters[Attacker].Model.Armour},
		Defender: Side{answer, b.Bids[Defender], b.fighters[Defender].Model.Armour},
	}
}

func (b *bout) resolve(lead, answer Play) {
	outcome := b.exchange(lead, answer).resolve()
	b.Bids, b.Lead, b.FaceDown, b.phase = [2]int{}, Play{}, false, Bidding
	if b.Shot {
		b.phase = Over
	}
	role := max(outcome.Winner, Attacker) // a tie is told from the attacker's side
	winner, loser := &b.fighters[role], &b.fighters[1-role]
	wounds := min(outcome.Wounds, loser.WoundsLeft())
	loser.Damage += wounds
	b.log(role, Event{Kind: outcome.kind(), Wounds: wounds, Exchange: outcome.Exchange})
	if loser.WoundsLeft() == 0 {
		winner.Bonus += bounty(loser.Model)
		b.log(role, Event{Kind: Removed, Chips: bounty(loser.Model)})
		b.phase = Over
	}
}

// bounty returns the chips that removing a model brings (S14).
func bounty(m Model) int { return m.Wounds / 2 }

func (b *bout) log(role int, e Event) {
	ids := [2]ModelID{b.Attacker, b.Defender}
	e.Model, e.Target = ids[role], ids[1-role]
	b.events = append(b.events, e)
}

// validate returns an error unless a loaded combat is one that play could have reached.
func (b *bout) validate() error {
	// Take the exchange back to its start, and check each step that it has made.
	replay := bout{Combat: Combat{Shot: b.Shot}, phase: Bidding, fighters: b.fighters}
	for role, chips := range b.Bids {
		if err := inRange("a bid", chips, 0, maxBid); err != nil {
			return err
		}
		replay.fighters[role].Chips += chips
	}
	if lo, hi := replay.bidRange(Attacker); lo > hi {
		return invalid("the shooter has no chips")
	}
	for replay.phase != b.phase && (replay.phase == Bidding || replay.phase == Counterbidding) {
		role := replay.phase.role()
		if err := replay.checkBid(b.Bids[role]); err != nil {
			return invalid("a bid of %d is not allowed", b.Bids[role])
		}
		replay.bid(role, b.Bids[role])
	}
	if replay.phase == Leading && b.phase == Answering && b.canLead(b.Lead) {
		replay.Lead, replay.phase = b.Lead, Answering
	}
	if b.FaceDown != (b.hidesLead && b.Lead.Card != 0) {
		return invalid("the lead is face down when it should be face up, or the other way round")
	}
	if _, forced := b.forced(); forced || replay.phase != b.phase || replay.Bids != b.Bids || replay.Lead != b.Lead {
		return invalid("the bids and the lead do not fit the phase, %v", b.phase)
	}
	return nil
}

func (b *bout) canLead(p Play) bool {
	m := b.fighters[Attacker].Model
	if p.Card == 0 {
		return p.Suit == m.Suit && m.Dice <= p.Total && p.Total <= m.Dice*dieSides
	}
	held := b.fighters[Attacker].Hand.Contains(p.Card) || b.fighters[Defender].Hand.Contains(p.Card)
	return m.Hero() && p.Validate() == nil && (p.Card != deck.Fool || b.FaceDown) && !held
}
