package skirmish

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
)

// A View is all that one seat knows of a battle: everything but the other hand, a card that the
// other has led face down, and the order of the deck. It is immutable. The zero View is of the zero
// Game.
type View struct {
	game  Game // with the hidden cards taken out
	seat  int
	cards [2]int // the size of each hand
}

// A Piece is a model as it stands in a battle.
type Piece struct {
	ID     ModelID `json:"id"`
	Seat   int     `json:"seat"`
	Model  Model   `json:"model"`  // as the scenario gives it
	Base   Base    `json:"base"`   // where it is now, or where it fell
	Wounds int     `json:"wounds"` // left; zero once it is removed
	Ready  bool    `json:"ready"`  // it has yet to be activated in this turn
}

// A Marker is an objective as it stands in a battle.
type Marker struct {
	ID     ObjectiveID `json:"id"`
	Name   string      `json:"name"`
	Base   Base        `json:"base"`   // a point, with its height
	Holder int         `json:"holder"` // a seat, or NoSeat
}

// View returns what a seat knows. Any seat but 0 and 1 is a spectator, who sees no hand.
func (g Game) View(seat int) View {
	if g.field == nil {
		return View{}
	}
	if !seats.Valid(seat) {
		seat = NoSeat
	}
	v := View{game: g, seat: seat}
	v.game.stock = deck.Deck[deck.Tarot]{}
	if g.combat.FaceDown && seat != g.seat {
		v.game.combat.Lead = Play{}
	}
	for s, p := range g.players {
		v.cards[s] = p.hand.Len()
		if s != seat {
			v.game.players[s].hand = deck.Deck[deck.Tarot]{}
		}
	}
	return v
}

// Seat returns whose view this is, or [NoSeat] for a spectator's.
func (v View) Seat() int { return v.seat }

// Turn returns the seat that is to move. Once the battle is over, it returns [NoSeat] and false.
func (v View) Turn() (seat int, ok bool) { return v.game.Turn() }

func (v View) myTurn() bool {
	seat, ok := v.Turn()
	return ok && seat == v.seat
}

// AppendMoves appends what [Game.AppendMoves] does if it is this seat's turn, and otherwise
// nothing.
func (v View) AppendMoves(dst []Move) []Move {
	if !v.myTurn() {
		return dst
	}
	return v.game.AppendMoves(dst)
}

// Check returns nil if this seat may make a move now, and otherwise the reason
// why not, as [Game.Apply] gives it.
func (v View) Check(m Move) error {
	if v.game.phase != Over && !v.myTurn() && m.validate() == nil {
		return illegal("cannot %v: it is not your turn", m)
	}
	return v.game.check(m)
}

// CheckMove returns how many actions it would take a model to move to a point,
// 1 or 2, whoever's turn it is. If it could not, the error matches [ErrIllegal].
func (v View) CheckMove(id ModelID, to Point) (actions int, err error) {
	if err := MoveTo(to).validate(); err != nil {
		return 0, fault.Cannot(ErrIllegal, "move there", err)
	}
	if err := v.game.checkStanding(id); err != nil {
		return 0, err
	}
	return v.game.checkTravel(id, to, actionsEach)
}

// Events returns what the last move did, or at first the start of the first turn, in a new slice.
func (v View) Events() []Event { return slices.Clone(v.game.events) }

// Sample returns a battle that looks the same from this seat, with the cards that
// it cannot see dealt at random. It draws no conclusions from earlier play. If r
// is nil, it returns the zero Game.
func (v View) Sample(r Rand) Game {
	g := v.game
	if g.field == nil || r == nil {
		return Game{}
	}
	g.stock = v.unseen().Shuffle(r)
	if g.combat.FaceDown && v.seat != g.seat {
		var lead deck.Deck[deck.Tarot]
		lead, g.stock, _ = g.stock.Draw(1) // it is among the unseen cards
		g.combat.Lead = Play{Card: lead.Cards()[0]}
	}
	for seat := range g.players {
		if seat != v.seat {
			var hand deck.Deck[deck.Tarot]
			hand, g.stock, _ = g.stock.Draw(v.cards[seat]) // every hand is among the unseen cards
			g.players[seat].hand = hand.Sort()
		}
	}
	return g
}

func (v View) unseen() deck.Deck[deck.Tarot] {
	seen := v.Hand().Concat(v.game.played).Concat(v.game.combat.faceDownCard())
	rest, _ := deck.TarotDeck().Remove(seen.Cards()...) // they are distinct
	return rest
}

// Equal reports whether two views are of one seat and show the same.
func (v View) Equal(other View) bool {
	return v.seat == other.seat && v.cards == other.cards && v.game.Equal(other.game)
}

// Step returns the number of moves made.
func (v View) Step() int { return v.game.step }

// Round returns which turn of the battle this is, from 1. The other games call theirs rounds, and
// [View.Turn] is whose move it is.
func (v View) Round() int { return v.game.turn }

// Phase returns the choice that the battle is waiting for.
func (v View) Phase() Phase { return v.game.phase }

// Active returns the active model and the actions that it has left. Between
// activations both are zero.
func (v View) Active() (id ModelID, actions int) { return v.game.active, v.game.actions }

// Combat returns the melee or shot that is under way; ok is false if there is none.
func (v View) Combat() (c Combat, ok bool) { return v.game.combat, v.game.phase.inCombat() }

// Result returns how the battle ended; ok is false until it has.
func (v View) Result() (r Result, ok bool) { return v.game.result() }

// Hand returns this seat's cards, sorted.
func (v View) Hand() deck.Deck[deck.Tarot] {
	if !seats.Valid(v.seat) {
		return deck.Deck[deck.Tarot]{}
	}
	return v.game.players[v.seat].hand
}

// Discards returns the cards played face up since the last shuffle, oldest first.
func (v View) Discards() deck.Deck[deck.Tarot] { return v.game.played }

// Player returns what is public about seat 0 or 1, and otherwise the zero Player.
func (v View) Player(seat int) Player {
	if v.game.field == nil || !seats.Valid(seat) {
		return Player{}
	}
	p := v.game.player(seat)
	p.Cards = v.cards[seat]
	return p
}

// Rules returns the battle's options, with every default filled in.
func (v View) Rules() Rules {
	if v.game.field == nil {
		return Rules{}.withDefaults()
	}
	return v.game.field.rules
}

// Scenario returns a copy of the scenario that the battle began from.
func (v View) Scenario() Scenario {
	if v.game.field == nil {
		return Scenario{}
	}
	return v.game.field.scenario.clone()
}

// Piece returns a model; ok is false if the battle never had one of that number.
func (v View) Piece(id ModelID) (p Piece, ok bool) {
	if !v.game.has(id) {
		return Piece{}, false
	}
	return v.game.piece(id), true
}

// Pieces returns every model in order of ID, removed ones too, in a new slice.
func (v View) Pieces() []Piece {
	pieces := make([]Piece, len(v.game.figures))
	for i := range pieces {
		pieces[i] = v.game.piece(ModelID(i + 1))
	}
	return pieces
}

func (g *Game) piece(id ModelID) Piece {
	f := g.figure(id)
	return Piece{ID: id, Seat: g.field.seatOf(id), Model: *g.model(id), Base: f.base, Wounds: f.wounds, Ready: f.ready}
}

// Markers returns every objective in order of ID, in a new slice.
func (v View) Markers() []Marker {
	if v.game.field == nil {
		return nil
	}
	markers := make([]Marker, len(v.game.field.goals))
	for i, goal := range v.game.field.goals {
		id := ObjectiveID(i + 1)
		markers[i] = Marker{ID: id, Name: v.game.objectiveName(id), Base: goal, Holder: int(v.game.holders[i])}
	}
	return markers
}

// Clear reports whether two points are on the table, with no block between them
// that is higher than both. Moves, shots, claims and close combat all need that.
func (v View) Clear(a, b Point) bool {
	f := v.game.field
	onTable := func(p Point) bool {
		return Base{At: p}.Validate() == nil && f.scenario.Table.overhang(Base{At: p}) == 0
	}
	return f != nil && onTable(a) && onTable(b) && f.terrain.clear(f.place(Base{}, a), f.place(Base{}, b))
}
