package notation

import (
	"encoding/json"
	"errors"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

const (
	resultVersion = 1
	// maxResultSize has room for the longest expression and a million faces of ten digits.
	maxResultSize = 32 << 20
	// printedGrowth is how many times longer or deeper than its text an expression may print.
	printedGrowth = 10
)

// A save does not hold its Parser's limits. It is read under the usual ones, or if it needs more,
// under the highest that any Parser could have had.
var (
	usualLoader   = Parser{MaxLength: printedGrowth * defaultLength}
	highestLoader = Parser{
		MaxLength: printedGrowth * mostLength, MaxNesting: printedGrowth * mostNesting, MaxSides: mostSides, MaxDice: mostDice,
	}
)

// load parses a printed expression, and returns what use makes of it.
func load[T any](printed string, use func(Expr) (T, error)) (loaded T, err error) {
	for _, p := range [...]Parser{usualLoader, highestLoader} {
		l := p.limits()
		o := p.options(l)
		o.Saved = true
		var e Expr
		if e, err = parse(printed, o, l); err == nil {
			loaded, err = use(e)
		}
		if !errors.Is(err, ErrTooBig) {
			break
		}
	}
	return loaded, err
}

// MarshalText returns the text of [Expr.String], which holds the values of any variables but not
// the limits.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads whatever MarshalText wrote, from any [Parser]. The expression has the default
// limits, or the highest if its text is past those, so read a stranger's text with [Parse] instead.
// A text that Parse refuses as ambiguous keeps the meaning that it was saved with.
// Empty text gives the zero Expr. On an error the expression is unchanged.
func (e *Expr) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*e = Expr{}
		return nil
	}
	loaded, err := load(string(text), func(e Expr) (Expr, error) { return e, nil })
	if err == nil {
		*e = loaded
	}
	return err
}

type savedResult struct {
	Version int    `json:"version"`
	Expr    string `json:"expr"`
	Faces   []int  `json:"faces"`
	Total   int    `json:"total"`
}

// MarshalJSON saves the expression, the total, and the faces in the order drawn, as [dice.Try]
// takes them. For a report of each die, marshal [Result.Terms].
func (r Result) MarshalJSON() ([]byte, error) {
	if r.expr.tree.Root == nil {
		return []byte("null"), nil
	}
	return json.Marshal(savedResult{resultVersion, r.expr.String(), append([]int{}, r.draws...), r.Total()})
}

// UnmarshalJSON loads whatever MarshalJSON saved, from any [Parser], and checks that the faces give
// the total. On an error the result is unchanged.
func (r *Result) UnmarshalJSON(data []byte) error {
	format := save.Format{Kind: ErrInvalid, Version: resultVersion, Limit: maxResultSize}
	return save.Load(format, r, data, func(saved savedResult) (Result, error) {
		loaded, err := load(saved.Expr, func(e Expr) (Result, error) { return dice.Try(saved.Faces, e.Roll) })
		if err == nil && loaded.Total() != saved.Total {
			err = fault.New(ErrInvalid, "the faces come to %d, not %d", loaded.Total(), saved.Total)
		}
		return loaded, err
	})
}
