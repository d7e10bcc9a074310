package gamble

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/text"
)

// A BlackjackEventKind says what a [BlackjackEvent] is about.
type BlackjackEventKind uint8

// The kinds of event, each with the fields that it sets.
const (
	BlackjackShuffled     BlackjackEventKind = iota + 1 // the round is the first from its shoe
	BlackjackDealt                                      // Cards, Hand, and Points: the ante
	BlackjackDealerShowed                               // Cards, Hand: the up card
	BlackjackPairDecided                                // Cards, and Points: what the pair bet won or lost
	BlackjackDealerPeeked                               // the dealer looked, and has no blackjack
	BlackjackMoved                                      // Move, HandNumber, and Points: any further stake
	BlackjackDrew                                       // Cards, Hand, HandNumber: a card for the rogue
	BlackjackDealerTurned                               // Cards, Hand: the hidden card
	BlackjackDealerDrew                                 // Cards, Hand
	BlackjackHandDecided                                // Hand, HandNumber, Dealer, and Points: what it won or lost
)

var blackjackEventKinds = text.Enum[BlackjackEventKind]{
	Kind: ErrInvalid, Noun: "kind of event",
	Words: []string{
		BlackjackShuffled: "shuffled", "dealt", "dealer showed", "pair decided", "dealer peeked",
		"moved", "drew", "dealer turned", "dealer drew", "hand decided",
	},
}

// String returns the kind in words, such as "dealer drew".
func (k BlackjackEventKind) String() string { return blackjackEventKinds.String(k) }

// MarshalText returns the kind in words.
func (k BlackjackEventKind) MarshalText() ([]byte, error) { return blackjackEventKinds.Marshal(k) }

// UnmarshalText reads a kind's words.
func (k *BlackjackEventKind) UnmarshalText(word []byte) error {
	return blackjackEventKinds.Unmarshal(k, word)
}

// A BlackjackEvent is one thing that happened at the table.
type BlackjackEvent struct {
	Kind       BlackjackEventKind `json:"kind"`
	Seat       int                `json:"seat"` // [NoSeat] for the shuffle
	Move       BlackjackMove      `json:"move,omitzero"`
	Cards      []deck.Card        `json:"cards,omitempty"`      // those that the event is about
	Hand       BlackjackHand      `json:"hand,omitzero"`        // as it stood just after the event
	HandNumber int                `json:"hand_number,omitzero"` // which split hand, from 1; zero before any split
	Dealer     BlackjackHand      `json:"dealer,omitzero"`      // what Hand was judged against
	Points     float64            `json:"amount"`               // exact, and below zero for a loss
}

// String returns a sentence, such as "The rogue draws 5♣: 8♠ 8♦ 5♣ (21)."
func (e BlackjackEvent) String() string {
	cards, where := deck.Of(e.Cards...), onHand(e.HandNumber)
	switch e.Kind {
	case BlackjackShuffled:
		return "The shoe is freshly shuffled."
	case BlackjackDealt:
		return fmt.Sprintf("The rogue stakes %s and is dealt %v.", blackjackPoints(e.Points), e.Hand)
	case BlackjackDealerShowed:
		return fmt.Sprintf("The dealer shows %v.", cards)
	case BlackjackPairDecided:
		if len(e.Cards) == 0 { // as in one that was stored in the first form
			return fmt.Sprintf("The pair bet %s.", blackjackVerdict(e.Points))
		}
		return fmt.Sprintf("The pair bet %s: %v is %s.", blackjackVerdict(e.Points), cards, e.pair())
	case BlackjackDealerPeeked:
		return "The dealer peeks and has no blackjack."
	case BlackjackMoved:
		if e.Points > 0 {
			return fmt.Sprintf("The rogue %vs%s for another %s.", e.Move, where, blackjackPoints(e.Points))
		}
		return fmt.Sprintf("The rogue %vs%s.", e.Move, where)
	case BlackjackDrew:
		return fmt.Sprintf("The rogue draws %v%s: %v.", cards, where, e.Hand)
	case BlackjackDealerTurned:
		return fmt.Sprintf("The dealer turns over %v: %v.", cards, e.Hand)
	case BlackjackDealerDrew:
		return fmt.Sprintf("The dealer draws %v: %v.", cards, e.Hand)
	case BlackjackHandDecided:
		if len(e.Dealer.Cards) == 0 { // as in one that was stored in the first form
			return fmt.Sprintf("The rogue %s%s.", blackjackVerdict(e.Points), where)
		}
		return fmt.Sprintf("The rogue %s%s: %s.", blackjackVerdict(e.Points), where, e.reason())
	}
	return "Nothing happens."
}

// pair says what the first two cards were to the pair bet (G16).
func (e BlackjackEvent) pair() string {
	switch {
	case e.Points <= 0:
		return "no pair"
	case len(e.Cards) == 2 && e.Cards[0] == e.Cards[1]:
		return "a suited pair"
	}
	return "a pair"
}

// reason says why a hand won, lost or tied (G15).
func (e BlackjackEvent) reason() string {
	switch hand, dealer := e.Hand, e.Dealer; {
	case hand.Bust:
		return fmt.Sprintf("%d is over 21", hand.Total)
	case hand.Blackjack && dealer.Blackjack:
		return "both have a blackjack"
	case hand.Blackjack:
		return "a blackjack pays 3 to 2"
	case dealer.Blackjack:
		return "the dealer has a blackjack"
	case dealer.Bust:
		return fmt.Sprintf("the dealer's %d is over 21", dealer.Total)
	default:
		return fmt.Sprintf("%d against the dealer's %d", hand.Total, dealer.Total)
	}
}

func onHand(number int) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprintf(" on hand %d", number)
}

func blackjackVerdict(net float64) string {
	switch {
	case net > 0:
		return "wins " + blackjackPoints(net)
	case net < 0:
		return "loses " + blackjackPoints(math.Abs(net))
	}
	return "ties"
}

func blackjackPoints(n float64) string {
	if n == 1 {
		return "1 point"
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " points"
}

// Events returns what the last move did, or the deal if there has been none.
func (v BlackjackView) Events() []BlackjackEvent {
	var events []BlackjackEvent
	switch {
	case v.table.count == 0:
		return nil
	case v.table.step == 0:
		events = v.dealEvents()
	default:
		events = v.moveEvents()
	}
	if v.table.over() {
		events = append(events, v.endEvents()...)
	}
	return events
}

// PairBet returns the event that decided the pair bet at the deal, or false if none was made.
func (v BlackjackView) PairBet() (BlackjackEvent, bool) {
	if v.table.pair == 0 {
		return BlackjackEvent{}, false
	}
	first, second := v.table.opening()
	return BlackjackEvent{Kind: BlackjackPairDecided, Cards: []deck.Card{first, second}, Points: float64(v.table.pairNet())}, true
}

func (v *BlackjackView) dealEvents() (events []BlackjackEvent) {
	if v.discards.Len() == 0 {
		events = append(events, BlackjackEvent{Kind: BlackjackShuffled, Seat: NoSeat})
	}
	hand, up := v.Hands()[0], []deck.Card{v.UpCard()}
	hand.Result = 0
	events = append(events,
		BlackjackEvent{Kind: BlackjackDealt, Cards: slices.Clone(hand.Cards), Hand: hand, Points: float64(hand.Stake)},
		BlackjackEvent{Kind: BlackjackDealerShowed, Seat: FoeSeat, Cards: up, Hand: blackjackCount(up, false)},
	)
	if pair, ok := v.PairBet(); ok {
		events = append(events, pair)
	}
	if blackjack.Peeks(blackjack.ValueOf(v.UpCard())) && !v.table.over() {
		events = append(events, BlackjackEvent{Kind: BlackjackDealerPeeked, Seat: FoeSeat})
	}
	return events
}

// moveEvents returns the last move and the cards that it drew. It gave one card to its own hand,
// unless it was a stand, and one to each later hand that play has reached.
func (v *BlackjackView) moveEvents() []BlackjackEvent {
	t := &v.table
	moved := BlackjackEvent{Kind: BlackjackMoved, Move: t.lastMove, HandNumber: v.handNumber(int(t.lastHand))}
	if t.lastMove == BlackjackDouble || t.lastMove == BlackjackSplit {
		moved.Points = float64(t.ante)
	}
	if t.step == 1 {
		moved.HandNumber = 0
	}
	events := []BlackjackEvent{moved}
	first := int(t.lastHand)
	if t.lastMove == BlackjackStand {
		first++
	}
	for i, hand := range v.Hands() {
		if first <= i && i <= int(t.active) {
			drawn := []deck.Card{hand.Cards[len(hand.Cards)-1]}
			hand.Result = 0
			events = append(events, BlackjackEvent{Kind: BlackjackDrew, Cards: drawn, Hand: hand, HandNumber: v.handNumber(i)})
		}
	}
	return events
}

func (v *BlackjackView) endEvents() (events []BlackjackEvent) {
	dealer, kind := v.Dealer().Cards, BlackjackDealerTurned
	for i := 1; i < len(dealer); i++ {
		hand := blackjackCount(dealer[:i+1], false)
		events = append(events, BlackjackEvent{Kind: kind, Seat: FoeSeat, Cards: []deck.Card{dealer[i]}, Hand: hand})
		kind = BlackjackDealerDrew
	}
	return append(events, v.handResults()...)
}

// handResults returns how each of the rogue's hands ended, in a round that is over.
func (v *BlackjackView) handResults() (events []BlackjackEvent) {
	for i, hand := range v.Hands() {
		events = append(events, BlackjackEvent{
			Kind: BlackjackHandDecided, Hand: hand, HandNumber: v.handNumber(i), Dealer: v.Dealer(),
			Points: v.table.payout(&v.table.hands[i]).Stakes() * float64(hand.Stake),
		})
	}
	return events
}

func (v *BlackjackView) handNumber(index int) int {
	if v.table.count == 1 {
		return 0
	}
	return index + 1
}
