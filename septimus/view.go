package septimus

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// A View is all that one seat knows of a fight: everything but the other side's
// hands of cards, and a gamble's hidden cards and dice. It is immutable. The zero
// View is of the zero Fight.
type View struct {
	// fight has stand-ins for its secrets, which follow from what the seat knows.
	// No method shows a stand-in.
	fight Fight
	seat  int
}

// View returns what a seat knows. The seats of one side know the same (F20). Any number that is
// no seat of this fight is a spectator, who sees no hand.
func (f Fight) View(seat int) View {
	if !f.started() {
		return View{}
	}
	seat = either(f.roster.sideOf(seat) != NoSeat, seat, NoSeat)
	return View{fight: f.guess(nil, seat), seat: seat}
}

// guess returns the fight with all that a seat cannot see drawn afresh (F20). With no r, it draws
// the same stand-ins every time.
func (f Fight) guess(r Rand, seat int) Fight {
	side := f.roster.sideOf(seat)
	hidden := func(cl cleric) bool { return f.roster.at(cl.ID).Side != side }
	if slices.ContainsFunc(f.clerics, hidden) {
		f.clerics = slices.Clone(f.clerics)
	}
	for i := range f.clerics {
		if cl := &f.clerics[i]; hidden(*cl) {
			unseen, _ := deck.Standard().Remove(cl.Magic.Spent().Cards()...) // none of these can fail
			if r != nil {
				unseen = unseen.Shuffle(r)
			}
			hand, _, _ := unseen.Draw(cl.Magic.Hand().Len())
			cl.Magic, _ = cl.Magic.WithHand(hand)
		}
	}
	if r == nil {
		r = lowestDice{}
	}
	switch t := &f.table; {
	case !t.open():
	case t.Wager.Game == Blackjack:
		t.Blackjack = t.Blackjack.View(f.gambleSeat(seat)).Sample(r)
	default:
		t.Klondike = t.Klondike.View(f.gambleSeat(seat)).Sample(r)
	}
	return f
}

// Sample returns a fight that looks the same from this seat, with the cards and dice
// that it cannot see drawn at random. If r is nil, it returns the zero Fight.
func (v View) Sample(r Rand) Fight {
	if r == nil {
		return Fight{}
	}
	return v.fight.guess(r, v.seat)
}

// Equal reports whether two views are of one seat and show the same.
func (v View) Equal(other View) bool { return v.seat == other.seat && v.fight.Equal(other.fight) }

// Seat returns whose view this is, or [NoSeat] for a spectator's.
func (v View) Seat() int { return v.seat }

// Turn returns the seat that is to move. Once the fight is over, it returns [NoSeat] and false.
func (v View) Turn() (seat int, ok bool) { return v.fight.Turn() }

func (v *View) myTurn() bool { return v.fight.playing() && v.fight.actor().Seat == v.seat }

// Actor returns the figure for which the next move is made: the one whose turn it is,
// or its foe when that must bid in a gamble. Once the fight is over it is zero.
func (v View) Actor() ID {
	if !v.fight.playing() {
		return 0
	}
	return v.fight.actor().ID
}

// AppendMoves appends what [Fight.AppendMoves] does if it is this seat's turn, and otherwise nothing.
func (v View) AppendMoves(dst []Move) []Move {
	if !v.myTurn() {
		return dst
	}
	return v.fight.appendMoves(dst)
}

// Check returns nil if this seat may make a move now, and otherwise the reason why
// not, as [Fight.Apply] gives it.
func (v View) Check(m Move) error {
	if v.fight.playing() && !v.myTurn() && m.validate() == nil {
		return illegal("cannot %v: it is not your turn", m)
	}
	return v.fight.check(m)
}

// Events returns what the last move did, or at first how the fight began, in a new slice.
func (v View) Events() []Event { return slices.Clone(v.fight.events) }

// Step returns the number of moves made, counting each act of the referee as one.
func (v View) Step() int { return v.fight.step }

// Round returns the number of the round, from 1 and counting on through the phases.
func (v View) Round() int { return v.fight.round }

// Clock returns the phase, and how far it has run.
func (v View) Clock() morale.Clock { return v.fight.clock }

// Result returns how the fight ended; ok is false until it has.
func (v View) Result() (res Result, ok bool) { return v.fight.result(), v.fight.over }

// Rules returns the options that the fight began with.
func (v View) Rules() Rules { return v.fight.rules }

// Field returns the size of the field.
func (v View) Field() Field { return v.fight.field }

// Side returns the name of a seat's side, and the tokens that it has to spend.
func (v View) Side(seat int) (name string, tokens int) {
	side := v.fight.roster.sideOf(seat)
	if side == NoSeat {
		return "", 0
	}
	return v.fight.sides[side], v.fight.tokens(side)
}

// SeatName returns the name of a seat's player, or for seats 0 and 1 that of the side. It is "" for
// a spectator.
func (v View) SeatName(seat int) string {
	if p := v.fight.roster.playedFrom(seat); p != nil {
		return p.Figure.PlayedBy
	}
	name, _ := v.Side(seat)
	return name
}

// Piece returns a figure; ok is false if the fight never had one of that number.
func (v View) Piece(id ID) (p Piece, ok bool) {
	if !v.fight.roster.has(id) {
		return Piece{}, false
	}
	return v.fight.roster.at(id).public(), true
}

// Pieces returns every figure in order of ID, those that are gone too, in a new slice.
func (v View) Pieces() []Piece {
	pieces := make([]Piece, len(v.fight.roster))
	for i := range pieces {
		pieces[i] = v.fight.roster[i].public()
	}
	return pieces
}

// Status returns what the clerics' magic does to a figure now.
func (v View) Status(id ID) invoke.Status {
	if !v.fight.roster.has(id) {
		return invoke.Status{}
	}
	return v.fight.status(v.fight.roster.at(id))
}

// Route returns the way that the figure whose turn it is would take to a hex, from
// its own hex to that one, in a new slice. It is nil if the figure cannot go there now.
func (v View) Route(to Hex) []Hex {
	f, m := &v.fight, Move{Kind: TravelMove, To: to}
	if f.check(m) != nil {
		return nil
	}
	return f.pathFor(m, f.travelPaths()).hexes()
}

// Reach returns the hexes that a figure can go to, in a new slice. For the figure
// whose turn it is, or one that is being slid, they are those that are legal now.
// For any other they are those within one move.
func (v View) Reach(id ID) []Hex {
	switch f := &v.fight; {
	case !f.playing() || f.roster.checkStanding(id) != nil:
		return nil
	case len(f.slides) > 0 && f.slides[0].Figure == id:
		return f.slidePlaces(f.slides[0])
	case id != f.turn.Active:
		return f.field.ends(f.paths(f.roster.at(id), f.speed(f.roster.at(id))))
	case f.table.open() || len(f.slides) > 0:
		return nil
	default:
		return f.field.ends(f.travelPaths())
	}
}

// Approach returns the shortest of this seat's moves that end nearest to a figure. If no move
// would bring it any nearer, ok is false.
func (v View) Approach(id ID) (m Move, ok bool) {
	f := &v.fight
	if !v.myTurn() || f.roster.checkStanding(id) != nil {
		return Move{}, false
	}
	goal := f.roster.at(id)
	best := least(v.Reach(f.turn.Active), goal.At.Distance) // Reach lists the nearest hexes first
	if len(best) == 0 || len(f.slides) > 0 || goal.At.Distance(best[0]) >= goal.distance(f.active()) {
		return Move{}, false
	}
	return Move{Kind: TravelMove, To: best[0]}, true
}

// Cards are a cleric's cards, as one seat knows them.
type Cards struct {
	Left    int                  // how many are in the hand
	Hand    deck.Deck[deck.Card] // which, if the cleric is of this seat's side
	Spent   deck.Deck[deck.Card] // oldest first
	Aces    deck.Deck[deck.Card] // that jacks have granted until the phase ends
	Aspects deck.Deck[deck.Card] // the face cards that are in force
	// Scores are the cleric's now, and so the radius of the nova and the aura of each element.
	Scores invoke.Elements
}

// Cards returns a cleric's cards; ok is false if the figure is no cleric.
func (v View) Cards(id ID) (cards Cards, ok bool) {
	cl := v.fight.clericOf(id)
	if cl == nil {
		return Cards{}, false
	}
	m := cl.Magic
	cards = Cards{Left: m.Hand().Len(), Spent: m.Spent(), Aces: m.Aces(), Aspects: m.Aspects(), Scores: invoke.Elements{
		Fire: m.Score(invoke.Fire), Earth: m.Score(invoke.Earth), Water: m.Score(invoke.Water), Air: m.Score(invoke.Air),
	}}
	if v.fight.roster.at(id).Side == v.fight.roster.sideOf(v.seat) {
		cards.Hand = m.Hand()
	}
	return cards, true
}

// A Gamble is a round that is under way, as one seat sees it. Of the two views, only
// that of the wager's game is set.
type Gamble struct {
	Rogue     ID                   `json:"rogue"`
	Foe       ID                   `json:"foe"`
	Wager     Wager                `json:"wager"`
	Blackjack gamble.BlackjackView `json:"blackjack,omitzero"`
	Klondike  gamble.KlondikeView  `json:"klondike,omitzero"`
}

// Gamble returns the gamble that is under way; ok is false if there is none.
func (v View) Gamble() (g Gamble, ok bool) {
	t, seat := &v.fight.table, v.fight.gambleSeat(v.seat)
	if !t.open() {
		return Gamble{}, false
	}
	g = Gamble{Rogue: v.fight.turn.Active, Foe: t.Foe, Wager: t.Wager}
	if t.Wager.Game == Blackjack {
		g.Blackjack = t.Blackjack.View(seat)
	} else {
		g.Klondike = t.Klondike.View(seat)
	}
	return g, true
}
