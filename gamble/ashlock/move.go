package ashlock

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Move is one of the constants below, or comes from [Deploy], [Add], [Claim] or
// [Commit]. Equal moves are ==. Store a move as its text, not as its number.
// The zero Move is none, and [Game.Apply] refuses it.
type Move uint32

// The moves that need no details.
const (
	Pass              Move = iota + 1 // make no Lore check, or no read
	RecallStratagems                  // a Lore check for +1 on the next Deception or Perception check (A21)
	PredictDeployment                 // a Lore check for what the other player's commitment could pay for (A22)
	CountDeck                         // a Lore check for the odds of each type being left in the deck (A23)
	Read                              // try to tell whether the other player is bluffing (A8)
	Stand                             // stay in for the reveal (A11)
	Fold                              // give up the commitment and show no cards (A10)
)

// Any other move is one of these verbs, plus details in the low 16 bits, since
// Move must be a number for the moves above to be constants:
//
//	Deploy(7)    0x1_0007   the card
//	Add(9, 3)    0x2_0309   a byte for each card, the better one lowest
//	Claim(mix)   0x3_0014   the counts of a Mix, here cavalry and infantry
//	Commit(4)    0x4_0004   the resources
const (
	deployVerb Move = (iota + 1) << 16
	addVerb
	claimVerb
	commitVerb

	detailMask Move = 1<<16 - 1
	// badDetails marks a move built from bad arguments, which Apply then refuses.
	badDetails = detailMask
)

// Deploy returns the move that puts the first card face down. [Add] always follows.
func Deploy(card Card) Move { return deployVerb | Move(card) }

// Add returns the move that completes a deployment with no more cards, one or two.
func Add(cards ...Card) Move {
	switch {
	case len(cards) == 0:
		return addVerb
	case len(cards) == 1 && cards[0] != 0:
		return addVerb | Move(cards[0])
	case len(cards) != 2 || cards[0] == 0 || cards[1] == 0:
		return addVerb | badDetails
	case cards[1].before(cards[0]):
		return addPair(cards[1], cards[0])
	}
	return addPair(cards[0], cards[1])
}

func addPair(better, worse Card) Move { return addVerb | Move(better) | Move(worse)<<8 }

// Claim returns the move that announces a deployment, truly or not.
func Claim(mix Mix) Move { return claimVerb | Move(mix.counts) }

// Commit returns the move that stakes resources on the round.
func Commit(resources int) Move {
	if resources < 0 || resources > int(badDetails) {
		return commitVerb | badDetails
	}
	return commitVerb | Move(resources)
}

// verb returns a move without its details.
func (m Move) verb() Move {
	if m <= detailMask {
		return m
	}
	return m &^ detailMask
}

// army unpacks the cards of a Deploy or an Add.
func (m Move) army() army { return army{Card(m), Card(m >> 8)} }

// Cards returns the cards of a [Deploy] or an [Add], and none for any other move.
func (m Move) Cards() deck.Deck[Card] {
	if verb := m.verb(); verb != deployVerb && verb != addVerb || m.validate() != nil {
		return deck.Deck[Card]{}
	}
	return m.army().deck()
}

// Mix returns the mix of a [Claim], and an empty one for any other move.
func (m Move) Mix() Mix {
	if mix := (Mix{uint8(m)}); m == Claim(mix) && mix.Len() <= maxArmy {
		return mix
	}
	return Mix{}
}

// Amount returns the resources of a [Commit], and 0 for any other move.
func (m Move) Amount() int {
	if m.verb() != commitVerb || m&detailMask == badDetails {
		return 0
	}
	return int(m & detailMask)
}

// validate returns an error unless m is well formed, whether or not it is legal now.
func (m Move) validate() error {
	a := m.army()
	switch m.verb() {
	case Pass, RecallStratagems, PredictDeployment, CountDeck, Read, Stand, Fold:
	case deployVerb:
		if a[0].Type() == 0 || a[1] != 0 {
			return fault.New(ErrInvalid, "deploy takes one card of the game")
		}
	case addVerb:
		if max(a[0], a[1]) >= cardLimit || m != Add(a.cards()...) {
			return fault.New(ErrInvalid, "add takes up to two cards of the game")
		}
	case claimVerb:
		if m.Mix() == (Mix{}) {
			return fault.New(ErrInvalid, "claim takes one to three unit types")
		}
	case commitVerb:
		if m&detailMask == badDetails {
			return fault.New(ErrInvalid, "commit takes a number of resources that a player could hold")
		}
	default:
		return fault.New(ErrInvalid, "there is no move %d", uint32(m))
	}
	return nil
}

// plainMoves has the words of the moves that need no details.
var plainMoves = text.Enum[uint8]{
	Words: []string{
		Pass: "pass", RecallStratagems: "recall stratagems", PredictDeployment: "predict deployment", CountDeck: "count deck",
		Read: "read", Stand: "stand", Fold: "fold",
	},
	Aliases: map[string]uint8{
		"skip": uint8(Pass), "recall": uint8(RecallStratagems), "predict": uint8(PredictDeployment), "count": uint8(CountDeck),
	},
}

// String returns the move's text, of at most 40 bytes: "deploy cavalry 7",
// "add scout 2, ambush", "add nothing", "claim two scouts", "commit 3", "read".
func (m Move) String() string {
	if m.validate() != nil {
		return fmt.Sprintf("move(%d)", uint32(m))
	}
	switch m.verb() {
	case deployVerb:
		return "deploy " + shortNames(m.army())
	case addVerb:
		return "add " + shortNames(m.army())
	case claimVerb:
		return "claim " + m.Mix().String()
	case commitVerb:
		return "commit " + strconv.Itoa(m.Amount())
	}
	return plainMoves.Words[m]
}

func shortNames(a army) string {
	if a.size() == 0 {
		return nothing
	}
	return strings.ReplaceAll(a.deck().String(), FalseIntelligenceCard.String(), falseIntel)
}

// MarshalText returns the move's String.
func (m Move) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}
