package gamble

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A KlondikeRound is a round of Klondike, from the blinds to the pot. It holds
// both sides' hidden dice, so show a player only its [KlondikeRound.View].
// Rounds are comparable, and no move allocates. The zero KlondikeRound has not
// started and allows no move; [Klondike.Start] returns one that has.
type KlondikeRound struct {
	bidding klondikeBidding
	hidden  [2]klondikeDice
	shared  klondikeDice
}

// klondikeDice are faces in the order rolled, followed by zeros.
type klondikeDice [klondikeHandSize]uint8

// fill rolls whichever of the first n dice are missing. r must not be nil if any is.
func (d *klondikeDice) fill(r Rand, n int) {
	first := slices.Index(d[:n], 0)
	if first < 0 {
		return
	}
	r = counting.Pool(r, n-first, int(dice.D6))
	for i := first; i < n; i++ {
		face, _ := dice.D6.Roll(r)
		d[i] = uint8(face)
	}
}

func (d klondikeDice) faces() []int {
	if d[0] == 0 {
		return nil
	}
	faces := make([]int, 0, len(d))
	for _, face := range d {
		if face != 0 {
			faces = append(faces, int(face))
		}
	}
	return faces
}

// rollMissing rolls the dice that the round should have by now and lacks.
func (s *KlondikeRound) rollMissing(r Rand) {
	s.hidden[RogueSeat].fill(r, s.bidding.rules.HiddenDice())
	s.hidden[FoeSeat].fill(r, s.bidding.rules.HiddenDice())
	s.shared.fill(r, s.bidding.sharedDice())
}

// Turn returns the seat that must bid, or [NoSeat] and false once the round is over.
func (s KlondikeRound) Turn() (seat int, ok bool) {
	if s.bidding.phase != klondikeOpen {
		return NoSeat, false
	}
	return int(s.bidding.turn), true
}

// AppendMoves appends the legal moves: check and bet, or call, raise and fold.
func (s KlondikeRound) AppendMoves(dst []KlondikeMove) []KlondikeMove {
	return s.bidding.appendMoves(dst)
}

// Apply makes a move for the seat whose turn it is, and rolls any shared dice
// that then fall due; r is used for nothing else. An illegal move returns the
// round as it was, and an error that matches [ErrIllegal].
func (s KlondikeRound) Apply(r Rand, m KlondikeMove) (KlondikeRound, error) {
	if !s.bidding.allows(m) {
		return s, s.bidding.refusal(m)
	}
	next := s
	next.bidding.play(m)
	if due := next.bidding.sharedDice(); due != s.bidding.sharedDice() {
		if r == nil {
			return s, fault.NoRand(ErrInvalid)
		}
		next.shared.fill(r, due)
	}
	return next, nil
}

// Step returns the number of moves made.
func (s KlondikeRound) Step() int { return int(s.bidding.step) }

// Score returns the points that a seat has won, or less than zero if it has
// lost. It is zero until the round is over, and for any other seat.
func (s KlondikeRound) Score(seat int) float64 {
	winner := s.winner()
	if winner == NoSeat {
		return 0
	}
	return seats.Score(seat, winner) * float64(s.bidding.staked[1-winner])
}

// ResignScores returns each seat's score if a seat gives up now, and so loses all that it has
// staked (G33), or nil for any other seat. Once the round is over they are its scores.
func (s KlondikeRound) ResignScores(seat int) []float64 {
	if !seats.Valid(seat) {
		return nil
	}
	if s.bidding.phase == klondikeOpen {
		s.bidding.phase, s.bidding.turn = klondikeFolded, uint8(seat)
	}
	return []float64{s.Score(RogueSeat), s.Score(FoeSeat)}
}

// Outcome returns what a finished round comes to, for [Terms.Settle].
func (s KlondikeRound) Outcome() (Outcome, error) {
	switch s.bidding.phase {
	case klondikeUnstarted:
		return Outcome{}, fault.New(ErrIllegal, "there is no outcome: no round has started")
	case klondikeOpen:
		return Outcome{}, fault.New(ErrIllegal, "there is no outcome yet: the round is not over")
	}
	net := int(s.Score(RogueSeat))
	return Outcome{Staked: s.bidding.staked[RogueSeat], Lost: max(-net, 0), Won: max(net, 0)}, nil
}

// winner returns the seat that did not fold, or that showed the better hand (G25).
// It returns NoSeat for a tie, and until the round is over.
func (s *KlondikeRound) winner() int {
	switch s.bidding.phase {
	case klondikeFolded:
		return int(s.bidding.other())
	case klondikeShowdown:
		return seats.Leader(s.hand(RogueSeat).Compare(s.hand(FoeSeat)), 0)
	}
	return NoSeat
}

// hand returns a side's best hand, or the zero hand if it has under five dice.
func (s *KlondikeRound) hand(seat int) KlondikeHand {
	var counts faceCounts
	for i := range klondikeHandSize {
		counts[s.hidden[seat][i]]++
		counts[s.shared[i]]++
	}
	return counts.best()
}

// Equal reports whether s == other, for cmp.Diff.
func (s KlondikeRound) Equal(other KlondikeRound) bool { return s == other }

// String returns a spectator's view, so printing a round gives nothing away.
func (s KlondikeRound) String() string { return s.View(NoSeat).String() }

// Format prints [KlondikeRound.String] for every verb, so that not even %#v shows a secret.
func (s KlondikeRound) Format(f fmt.State, verb rune) { text.Format(f, verb, s.String()) }

// LogValue gives [KlondikeRound.String] to package slog, which would otherwise log the whole save.
func (s KlondikeRound) LogValue() slog.Value { return slog.StringValue(s.String()) }

var sideNames = [...]string{RogueSeat: "rogue", FoeSeat: "foe"}
