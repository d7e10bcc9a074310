package gamble

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
)

// A BlackjackView is what one seat knows of a round: the bets and every card shown
// since the shuffle, but neither the dealer's hidden card nor the order of the shoe.
// It compares with ==. The zero BlackjackView is of a round that has not been dealt.
//
// Total, Cards, UpCard, Reserve and Allows are all that most agents need, and
// allocate nothing.
type BlackjackView struct {
	discards deck.Deck[deck.Card] // the cards of earlier rounds
	drawn    deck.Deck[deck.Card] // this round's, after the deal
	table    blackjackTable
	seat     int8
}

// Seat returns whose view it is, or [NoSeat] for a spectator's.
func (v BlackjackView) Seat() int { return int(v.seat) }

// Turn returns [RogueSeat], or [NoSeat] and false once the round is over.
func (v BlackjackView) Turn() (seat int, ok bool) { return v.table.turn() }

// Step returns the number of moves made in this round.
func (v BlackjackView) Step() int { return int(v.table.step) }

// AppendMoves appends the legal moves to dst if this is the rogue's view.
func (v BlackjackView) AppendMoves(dst []BlackjackMove) []BlackjackMove {
	if v.seat != RogueSeat {
		return dst
	}
	return v.table.appendMoves(dst)
}

// Allows reports whether [BlackjackView.AppendMoves] lists m.
func (v BlackjackView) Allows(m BlackjackMove) bool {
	return v.seat == RogueSeat && v.table.obstacle(m) == blackjackAllowed
}

// Rules returns the table's rules, with the defaults filled in.
func (v BlackjackView) Rules() Blackjack { return v.table.rules.unpack() }

// Bet returns the bet as it was made.
func (v BlackjackView) Bet() Bet { return v.table.bet() }

// Reserve returns the points that are still left for doubles and splits.
func (v BlackjackView) Reserve() int { return int(v.table.reserve) }

// UpCard returns the card that the dealer was dealt face up.
func (v BlackjackView) UpCard() deck.Card { return v.table.dealer.first }

// Active returns the index in [BlackjackView.Hands] of the hand to be played; ok is
// false once the round is over.
func (v BlackjackView) Active() (hand int, ok bool) {
	if v.table.over() {
		return 0, false
	}
	return int(v.table.active), true
}

// Total returns the best count of the hand to be played, and whether an ace is
// counting 11 in it. Once the round is over it returns zero.
func (v BlackjackView) Total() (total int, soft bool) {
	if v.table.over() {
		return 0, false
	}
	t := v.table.hands[v.table.active].total
	return t.Points(), t.Soft()
}

// Cards yields the cards of the hand to be played, and none once the round is over.
func (v BlackjackView) Cards() iter.Seq[deck.Card] {
	h := new(blackjackSpot)
	if !v.table.over() {
		h = &v.table.hands[v.table.active]
	}
	return h.cards(v.drawn)
}

func (h *blackjackSpot) cards(drawn deck.Deck[deck.Card]) iter.Seq[deck.Card] {
	return func(yield func(deck.Card) bool) {
		if h.first == 0 || !yield(h.first) || h.second == 0 || !yield(h.second) {
			return
		}
		for i := range h.extra {
			if card, _ := drawn.At(int(h.from + i)); !yield(card) {
				return
			}
		}
	}
}

// Hands returns the rogue's hands in the order of play: one, or more after a split.
// A split hand has only one card until its turn comes.
func (v BlackjackView) Hands() []BlackjackHand {
	t := &v.table
	hands := make([]BlackjackHand, t.count)
	for i := range hands {
		h := &t.hands[i]
		hands[i] = blackjackCount(slices.Collect(h.cards(v.drawn)), t.count > 1)
		hands[i].Stake = t.stake(h)
		if t.over() {
			hands[i].Result = blackjackResultOf(int(t.payout(h)))
		}
	}
	return hands
}

// Dealer returns the dealer's hand, which is only the up card until the round is over.
func (v BlackjackView) Dealer() BlackjackHand {
	return blackjackCount(slices.Collect(v.table.dealer.cards(v.drawn)), false)
}

// Unseen returns, in sorted order, the table's decks less every card shown since
// the shuffle. Until the round is over, one of them is the dealer's hidden card.
func (v BlackjackView) Unseen() deck.Deck[deck.Card] {
	var shown [deck.BlackJoker]uint8
	for card := range v.discards.Concat(v.drawn).All() {
		shown[card]++
	}
	for _, card := range v.deal() {
		shown[card]++
	}
	unseen := make([]deck.Card, 0, v.table.rules.shoeSize())
	for card := range deck.Standard().All() {
		for range v.table.rules.decks - shown[card] {
			unseen = append(unseen, card)
		}
	}
	return deck.Of(unseen...)
}

// deal returns the four cards of the deal, with zero for a hole card that is hidden.
func (v *BlackjackView) deal() (cards [blackjackDealSize]deck.Card) {
	cards[blackjackFirstCard], cards[blackjackSecondCard] = v.table.opening()
	cards[blackjackUpCard], cards[blackjackHoleCard] = v.table.dealer.first, v.table.dealer.second
	return cards
}

// Sample returns a round that this seat could be in: the hidden card and a full
// shoe are drawn from [BlackjackView.Unseen], and a dealer who has peeked has no
// blackjack. If r is nil, it returns the zero round.
func (v BlackjackView) Sample(r Rand) BlackjackRound {
	if v.table.count == 0 || r == nil {
		return BlackjackRound{}
	}
	deal, unseen := v.deal(), v.Unseen()
	if !v.table.over() {
		holes := slices.DeleteFunc(unseen.Cards(), v.table.dealerBlackjackWith)
		deal[blackjackHoleCard] = holes[r.IntN(len(holes))]
		unseen, _ = unseen.Remove(deal[blackjackHoleCard])
	}
	shoe := v.discards.Add(deal[:]...).Concat(v.drawn).Concat(unseen.Shuffle(r))
	return BlackjackRound{shoe: shoe, discards: uint16(v.discards.Len()), table: v.table}
}

// Equal reports whether v == other, for cmp.Diff.
func (v BlackjackView) Equal(other BlackjackView) bool { return v == other }

// String shows the table, a line for each hand:
//
//	dealer: 6♥ and a hidden card
//	rogue: 8♠ 3♦ (11), stake 2, to play
//	reserve: 4 points
func (v BlackjackView) String() string {
	t := &v.table
	if t.count == 0 {
		return "no round has been dealt"
	}
	lines := []string{fmt.Sprintf("dealer: %v and a hidden card", v.UpCard())}
	if t.over() {
		lines[0] = "dealer: " + v.Dealer().String()
	}
	for i, h := range v.Hands() {
		name, state := "rogue", ""
		if t.count > 1 {
			name = fmt.Sprintf("hand %d", i+1)
		}
		if t.over() {
			state = ", " + h.Result.String()
		} else if i == int(t.active) {
			state = ", to play"
		}
		lines = append(lines, fmt.Sprintf("%s: %v, stake %d%s", name, h, h.Stake, state))
	}
	if net := t.pairNet(); t.pair > 0 {
		lines = append(lines, fmt.Sprintf("pair bet: stake %d, %v %d", t.pair, blackjackResultOf(net), max(net, -net)))
	}
	if !t.over() {
		lines = append(lines, "reserve: "+countPoints(v.Reserve()))
	}
	return strings.Join(lines, "\n")
}
