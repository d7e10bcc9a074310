package skirmish

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// A MoveKind tells the sorts of [Move] apart. The zero MoveKind is none.
type MoveKind uint8

// The kinds of move, each with the function that makes one and its text.
const (
	ActivateMove MoveKind = iota + 1 // [Activate]: "activate 3"
	TravelMove                       // [MoveTo]: "move 310,420"
	ShootMove                        // [Shoot]: "shoot 7"
	ClaimMove                        // [Claim]: "claim B"
	EndMove                          // [End]: "end"
	FightMove                        // [Fight]: "fight 7"
	BidMove                          // [Bid]: "bid 2"
	CardMove                         // [PlayCard]: "play The Star"
	RollMove                         // [Roll]: "roll"
)

var moveKinds = text.Enum[MoveKind]{
	Kind: ErrInvalid, Noun: "move",
	Words:   []string{ActivateMove: "activate", "move", "shoot", "claim", "end", "fight", "bid", "play", "roll"},
	Aliases: map[string]MoveKind{"go": TravelMove, "attack": FightMove, "done": EndMove, "lead": CardMove},
}

// String returns the word that such a move starts with.
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText returns the word that such a move starts with.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads the word that such a move starts with.
func (k *MoveKind) UnmarshalText(word []byte) error { return moveKinds.Unmarshal(k, word) }

// A Move is one choice by one player. Moves are comparable, and their text is at
// most 40 bytes, so it has numbers for models; [View.Label] gives the names.
// The zero Move is never legal.
type Move struct {
	kind MoveKind
	n    int // the model, objective, chips or card
	to   Point
}

// Activate starts the activation of one of your models (S18).
func Activate(model ModelID) Move { return Move{kind: ActivateMove, n: int(model)} }

// MoveTo moves the active model's centre to a point, climbing if need be (S25 to S28).
func MoveTo(p Point) Move { return Move{kind: TravelMove, to: p} }

// Shoot has the active model shoot at a foe (S21).
func Shoot(target ModelID) Move { return Move{kind: ShootMove, n: int(target)} }

// Claim has the active model activate an objective (S22).
func Claim(objective ObjectiveID) Move { return Move{kind: ClaimMove, n: int(objective)} }

// End ends the activation early (S19).
func End() Move { return Move{kind: EndMove} }

// Fight picks one of several foes in contact (S20).
func Fight(foe ModelID) Move { return Move{kind: FightMove, n: int(foe)} }

// Bid spends chips on the next exchange (S5).
func Bid(chips int) Move { return Move{kind: BidMove, n: chips} }

// PlayCard leads or answers with a card from the hand (S3, S10).
func PlayCard(card deck.Tarot) Move { return Move{kind: CardMove, n: int(card)} }

// Roll leads or answers with the model's dice (S8).
func Roll() Move { return Move{kind: RollMove} }

// Kind returns the sort of move.
func (m Move) Kind() MoveKind { return m.kind }

// Model returns the model to activate, shoot or fight, or else zero.
func (m Move) Model() ModelID {
	return ModelID(cmp.Or(m.number(ActivateMove), m.number(ShootMove), m.number(FightMove)))
}

// To returns where to move, or else the zero Point.
func (m Move) To() Point { return m.to }

// Objective returns the objective to claim, or else zero.
func (m Move) Objective() ObjectiveID { return ObjectiveID(m.number(ClaimMove)) }

// Chips returns the size of a bid, or else zero.
func (m Move) Chips() int { return m.number(BidMove) }

// Card returns the card to play, or else zero.
func (m Move) Card() deck.Tarot { return deck.Tarot(m.number(CardMove)) }

func (m Move) number(kind MoveKind) int {
	if m.kind != kind {
		return 0
	}
	return m.n
}

// Equal reports whether m == other, for cmp.Diff.
func (m Move) Equal(other Move) bool { return m == other }

// maxInMove keeps a move's text short and its arithmetic safe.
const maxInMove = 99_999

func (m Move) validate() error {
	switch m.kind {
	case ActivateMove, ShootMove, FightMove:
		return inRange("a model's number", m.n, 1, maxInMove)
	case TravelMove:
		return cmp.Or(inRange("x", m.to.X, -maxInMove, maxInMove), inRange("y", m.to.Y, -maxInMove, maxInMove))
	case ClaimMove:
		return inRange("an objective's number", m.n, 1, maxObjectives)
	case BidMove:
		return inRange("a bid", m.n, 0, maxInMove)
	case CardMove:
		return checkCard(m.Card())
	case EndMove, RollMove:
		return nil
	}
	return invalid("the move is empty")
}

// String returns the move's text, such as "move 310,420".
func (m Move) String() string {
	switch m.kind {
	case 0:
		return "no move"
	case EndMove, RollMove:
		return m.kind.String()
	case TravelMove:
		return fmt.Sprint(m.kind, " ", m.to)
	case ClaimMove:
		return fmt.Sprint(m.kind, " ", m.Objective())
	case CardMove:
		return fmt.Sprint(m.kind, " ", m.Card())
	}
	return fmt.Sprint(m.kind, " ", m.n)
}

// MarshalText returns the move's text.
func (m Move) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}
