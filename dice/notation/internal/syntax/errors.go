package syntax

import (
	"errors"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/internal/fault"
)

// Package notation exports these two sentinels, and says what they mean.
var (
	ErrInvalid = errors.New("notation: invalid input")
	ErrTooBig  = errors.New("notation: too big")
)

// An Error says where and why a text was refused.
type Error struct {
	Offset int // in bytes
	Reason string
	Kind   error // ErrInvalid or ErrTooBig

	inPaste bool // whether the place is in the value of a variable or a query
}

const (
	divisionByZero  = "cannot divide by zero"
	fractionalPower = "a power must be a whole number, so that the total is exact"
	selfReference   = "the variable %s refers to itself"
	oneCount        = "dice take one count of successes and then one of failures, as in %s"
	numberTooBig    = "the numbers get too big: the limit is ±%d"
)

// NeverEnds is the reason to refuse dice that always roll again.
const NeverEnds = "this would never end, since every face of the die rolls again"

// TooManyDice returns the error for a roll that has passed the limit.
func TooManyDice(limit int) error {
	return fault.New(ErrTooBig, "rerolls and explosions came to too many dice: the limit is %d", limit)
}

func checkFinite(x fraction.Fraction) error {
	if !x.IsFinite() {
		return Overflow()
	}
	return nil
}

// Overflow returns the error for a total that does not fit an int.
func Overflow() error { return fault.New(ErrTooBig, numberTooBig, interval.Max) }
