package septimus

import (
	"math"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/seats"
)

// This file is the bridge to package gamble (F15).

// A table is the gamble under way, whose rogue is the active figure. One of its two
// rounds is in play. The zero table is none. Its fields are exported for the save.
type table struct {
	Foe       ID                    `json:"foe"`
	Wager     Wager                 `json:"wager"`
	Blackjack gamble.BlackjackRound `json:"blackjack,omitzero"`
	Klondike  gamble.KlondikeRound  `json:"klondike,omitzero"`
}

func (t *table) open() bool { return t.Foe != 0 }

// inPlay reports whether the round waits for a move.
func (t *table) inPlay() bool {
	_, blackjack := t.Blackjack.Turn()
	_, klondike := t.Klondike.Turn()
	return blackjack || klondike
}

// asPurse returns what a rogue can stake. Its hit points are its wounds (F1).
func (p *piece) asPurse(w Wager) gamble.Purse {
	return gamble.Purse{Tactics: p.Tactics, HitPoints: p.Wounds, Offered: w.Offer}
}

// asFoe returns what a rogue can win from a figure.
func (p *piece) asFoe() gamble.Foe {
	metal := gamble.Coin(min(p.Figure.Tier, int(gamble.Gold)))
	return gamble.Foe{HitPoints: p.Wounds, Coins: p.Coins, Coin: metal, Goods: p.Goods.Items(), Initiative: p.Initiative}
}

// room returns the most points that the active figure can take away by a technique. For goods, that
// is the sixths of a stone by which it is short of its load limit (F36).
func (f *Fight) room(technique gamble.Technique) int {
	switch p := f.active(); technique {
	case gamble.PickGoods:
		return max(0, min(int(f.loadLimit(p)-p.Goods.Load()), maxGoods-len(p.Goods.Items())))
	case gamble.PickCoins:
		return maxHoard - p.Coins
	}
	return math.MaxInt
}

// gambleSeat returns the place at the table from which one of the fight's seats sees it.
func (f *Fight) gambleSeat(seat int) int {
	side := f.roster.sideOf(seat)
	if !f.table.open() || side == NoSeat {
		return gamble.NoSeat
	}
	return either(side == f.active().Side, gamble.RogueSeat, gamble.FoeSeat)
}

// fightSeat returns the fight's seat for a place at the table.
func (f *Fight) fightSeat(place int) int {
	if !seats.Valid(place) {
		return NoSeat
	}
	return f.roster.at(either(place == gamble.RogueSeat, f.turn.Active, f.table.Foe)).Seat
}

// deal opens a round between the active figure and a foe, and changes nothing in the fight.
func (f *Fight) deal(r Rand, foe *piece, w Wager) (t table, err error) {
	t = table{Foe: foe.ID, Wager: w}
	purse := f.active().asPurse(w)
	if w.Game == Blackjack {
		bet, err := purse.Bet(w.Stake, w.Pair)
		if err == nil {
			t.Blackjack, err = f.rules.Blackjack.Start(r, bet)
		}
		return t, err
	}
	klondike := f.rules.Klondike
	klondike.Quick, klondike.Blind = w.Game == QuickKlondike, w.Stake
	t.Klondike, err = klondike.Start(r, purse.Points(), min(foe.asFoe().Points(w.Technique), f.room(w.Technique)))
	return t, err
}

func (f *Fight) checkGamble(foe *piece, w Wager) error {
	p := f.active()
	switch {
	case !p.Figure.Rogue:
		return illegal("%s no rogue", p.does("is"))
	case foe.Side == p.Side:
		return errNoFoe(foe, p)
	case w.Technique != gamble.Quicksilver && p.distance(foe) > 1:
		return errTooFar(foe, p, "and only quicksilver reaches past the next hex")
	case !p.free() && (!p.keepsHead() || !slices.Contains(f.attackable(), foe)):
		return f.forbidden("gamble against " + foe.name())
	case w.Technique == gamble.PickGoods && foe.Goods == Goods{}:
		return illegal("%s no goods", foe.does("has"))
	case w.Technique == gamble.PickGoods && int(foe.Goods.lightest()) > f.room(w.Technique):
		return illegal("%s %v of a limit of %v, and can take nothing that %s", p.does("carries"), p.Goods.Load(), f.loadLimit(p), foe.does("has"))
	}
	_, err := f.deal(lowestDice{}, foe, w)
	return about(ErrIllegal, p.name(), err)
}

func (c *change) gamble(foe *piece, w Wager) {
	t, err := c.deal(c.r, foe, w)
	c.keep(err)
	c.table = t
	c.record(c.table.event(Gambled, c.turn.Active), "%s against %s at %s: each point won %s.",
		c.active().does("wagers"), foe.name(), gameNames[w.Game], w.prize(foe))
	c.followTable()
}

// bid returns the table after a move in its round.
func (t table) bid(r Rand, m Move) (table, error) {
	var err error
	switch {
	case m.Kind == BlackjackMove && t.Wager.Game == Blackjack:
		t.Blackjack, err = t.Blackjack.Apply(r, m.Blackjack)
	case m.Kind == KlondikeMove && t.Wager.Game != Blackjack:
		t.Klondike, err = t.Klondike.Apply(r, m.Klondike)
	default:
		return t, illegal("cannot %v: a round of %s must be played out first", m, either(t.Wager.Game == Blackjack, "blackjack", "Klondike"))
	}
	return t, about(ErrIllegal, "at the table", err)
}

func (c *change) bid(m Move) {
	t, err := c.table.bid(c.r, m)
	c.keep(err)
	c.table = t
	c.followTable()
}

func (t *table) event(kind EventKind, rogue ID) Event {
	return Event{Kind: kind, Figure: rogue, Target: t.Foe, Wager: t.Wager}
}

// followTable records what a spectator saw of the round's last step, and settles it if it is over.
func (c *change) followTable() {
	for _, step := range c.table.Blackjack.View(gamble.NoSeat).Events() {
		if step.Kind != gamble.BlackjackShuffled { // every round has a fresh shoe
			c.recordBlackjack(step)
		}
	}
	for _, step := range c.table.Klondike.View(gamble.NoSeat).Events() {
		c.recordKlondike(step)
	}
	if !c.table.inPlay() {
		c.settle()
	}
}

func (c *change) recordBlackjack(step gamble.BlackjackEvent) {
	e, cards := c.table.event(Gambled, c.turn.Active), step.Hand.Cards
	if cards == nil {
		cards = step.Cards // of a pair bet
	}
	e.Blackjack, e.Cards, e.Total, e.HandNumber = step.Kind, deck.Of(cards...), step.Hand.Total, step.HandNumber
	e.Amount, e.HalfPoint, e.DealerTotal = int(step.Points), step.Points != math.Trunc(step.Points), step.Dealer.Total
	if len(step.Cards) == 1 {
		e.Card = step.Cards[0]
	}
	if step.Kind == gamble.BlackjackMoved {
		e.Move = Move{Kind: BlackjackMove, Blackjack: step.Move}
	}
	c.tellFor(c.fightSeat(step.Seat), e, tellBlackjack(step, c.active(), c.roster.at(c.table.Foe)))
}

func (c *change) recordKlondike(step gamble.KlondikeEvent) {
	e := c.table.event(Gambled, c.turn.Active)
	e.Klondike, e.Amount, e.Roll, e.Hand, e.Folded = step.Kind, step.Points, shown(step.Dice...), step.Hand, step.Folded
	if step.Kind == gamble.KlondikeMoved {
		e.Move = Move{Kind: KlondikeMove, Klondike: step.Move}
	}
	c.tellFor(c.fightSeat(step.Seat), e, tellKlondike(step, c.active(), c.roster.at(c.table.Foe)))
}

// settle pays out the round on the two figures.
func (c *change) settle() {
	t := c.table
	c.table = table{}
	rogue, foe := c.active(), c.roster.at(t.Foe)
	outcome, err := either(t.Wager.Game == Blackjack, t.Blackjack.Outcome, t.Klondike.Outcome)()
	c.keep(err)
	room := c.room(t.Wager.Technique)
	limited := outcome.Won > room
	if outcome.Won >= room {
		outcome.Won, outcome.HalfPoint = room, false
	}
	terms := gamble.Terms{Technique: t.Wager.Technique, HalfPoint: c.rules.HalfPoint}
	purse, poorer, s, err := terms.Settle(c.r, rogue.asPurse(t.Wager), foe.asFoe(), outcome)
	c.keep(err)
	e := t.event(Settled, rogue.ID)
	e.Amount, e.Kept, e.Lost, e.Roll = s.Paid, s.Kept, s.LostTactics+s.LostHitPoints, shown(s.HalfDie)
	e.Goods = c.goods(s.Goods)
	c.tell(e, tellSettlement(s, rogue, foe, limited))

	rogue.Tactics = purse.Tactics
	rogue.Coins, foe.Coins = rogue.Coins+foe.Coins-poorer.Coins, poorer.Coins
	rogue.Goods, foe.Goods = c.goods(append(rogue.Goods.Items(), s.Goods...)), c.goods(poorer.Goods)
	rogue.Initiative = min(rogue.Initiative+foe.Initiative-poorer.Initiative, gamble.MaxStake)
	foe.Initiative = poorer.Initiative
	c.wound(rogue, rogue.Wounds-purse.HitPoints)
	c.wound(foe, foe.Wounds-poorer.HitPoints)
	c.removeFallen()
}

func (c *change) goods(items []gamble.Item) Goods {
	goods, err := GoodsOf(items...)
	c.keep(err)
	return goods
}
