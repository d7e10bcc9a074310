package notation

import (
	"cmp"

	"github.com/houserules/houserules/dice/notation/internal/exact"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/fault"
)

const (
	defaultLength        = 2000
	defaultMessageLength = 10_000
	defaultNesting       = 32
	defaultSides         = 1_000_000
	defaultDice          = 10_000
	defaultMillis        = 2000
	defaultMegabytes     = 256

	mostLength  = 100_000
	mostNesting = 1000
	mostSides   = 1_000_000_000
	mostDice    = 1_000_000
)

// A Parser holds the dialect, variables and limits with which text is read. The zero
// Parser has the standard dialect, no variables and the default limits, which suit text from strangers.
// A limit that is zero is at its default.
type Parser struct {
	// Dialect says whose notation to read.
	Dialect Dialect `json:"dialect,omitzero"`

	// Variables gives the value of each @name. Letter case does not matter, unless
	// two names differ in nothing else. The values are copied when a text is parsed.
	Variables map[string]int `json:"variables,omitzero"`
	// Formulas gives the variables that hold notation, such as "1d8+@str". The standard
	// dialect reads one as if it stood in parentheses, and Roll20 and Foundry paste it in
	// as text. One that refers to itself is an error, and all count toward MaxLength.
	Formulas map[string]string `json:"formulas,omitzero"`
	// Answers gives the answer to each of Roll20's queries, by its prompt: any text, or
	// one of the labels of a list. A query with no answer takes its default.
	Answers map[string]string `json:"answers,omitzero"`

	// MaxLength is the most characters in a text, up to 100,000. By default a formula may
	// have 2,000, and a message 10,000.
	MaxLength int `json:"max_length,omitzero"`
	// MaxNesting is the most brackets within each other: 32, or up to 1,000.
	MaxNesting int `json:"max_nesting,omitzero"`
	// MaxSides is the most sides on a die: 1,000,000, or up to 1,000,000,000.
	MaxSides int `json:"max_sides,omitzero"`
	// MaxDice is the most dice in one roll or message, rerolls and explosions included:
	// 10,000, or up to 1,000,000.
	MaxDice int `json:"max_dice,omitzero"`

	// MaxOddsMillis is the most work for [Expr.Odds], in milliseconds on a typical
	// core: 2,000, or up to 3,600,000. Work is counted in steps, not by a clock,
	// so an expression fits on every machine or on none.
	MaxOddsMillis int `json:"max_odds_millis,omitzero"`
	// MaxOddsMegabytes is the most memory for [Expr.Odds]: 256, or up to 16,384.
	MaxOddsMegabytes int `json:"max_odds_megabytes,omitzero"`
}

// Validate returns an error if the dialect is unknown or a limit is out of range.
func (p Parser) Validate() error {
	return cmp.Or(
		dialects.Check(p.Dialect),
		fault.Range(ErrInvalid, "MaxLength", p.MaxLength, 0, mostLength),
		fault.Range(ErrInvalid, "MaxNesting", p.MaxNesting, 0, mostNesting),
		fault.Range(ErrInvalid, "MaxSides", p.MaxSides, 0, mostSides),
		fault.Range(ErrInvalid, "MaxDice", p.MaxDice, 0, mostDice),
		fault.Range(ErrInvalid, "MaxOddsMillis", p.MaxOddsMillis, 0, 3_600_000),
		fault.Range(ErrInvalid, "MaxOddsMegabytes", p.MaxOddsMegabytes, 0, 16_384),
	)
}

// Parse reads an expression, which keeps the parser's limits for its rolls and
// odds. If the fault is in the text, the error is a [*ParseError]. For text that may hold
// several rolls or prose, or a command such as /gmroll whose secrecy matters, use
// [Parser.ParseMessage].
func (p Parser) Parse(text string) (Expr, error) {
	if err := p.Validate(); err != nil {
		return Expr{}, err
	}
	l := p.limits()
	return parse(text, p.options(l), l)
}

// Parse reads an expression such as "4d6kh3+2", with no variables and the default
// limits of a [Parser]. Any error is a [*ParseError].
func Parse(text string) (Expr, error) { return parse(text, defaultOptions, defaultLimits) }

// MustParse is [Parse] for text that is part of the program. It panics on an error.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

// limits are a Parser's, with the defaults filled in. Nothing changes them.
type limits struct {
	syntax.Limits
	budget exact.Budget
}

var (
	defaultLimits  = Parser{}.limits()
	defaultOptions = Parser{}.options(defaultLimits)
)

func (p Parser) options(l *limits) *syntax.Options {
	return &syntax.Options{
		Dialect: syntax.Dialect(p.Dialect), Variables: p.Variables, Formulas: p.Formulas, Answers: p.Answers, Limits: &l.Limits,
	}
}

func (p Parser) limits() *limits {
	return &limits{
		Limits: syntax.Limits{
			Length:        cmp.Or(p.MaxLength, defaultLength),
			MessageLength: cmp.Or(p.MaxLength, defaultMessageLength),
			Nesting:       cmp.Or(p.MaxNesting, defaultNesting),
			Sides:         cmp.Or(p.MaxSides, defaultSides),
			Dice:          cmp.Or(p.MaxDice, defaultDice),
		},
		budget: exact.Budget{Millis: cmp.Or(p.MaxOddsMillis, defaultMillis), Megabytes: cmp.Or(p.MaxOddsMegabytes, defaultMegabytes)},
	}
}

func parse(text string, o *syntax.Options, l *limits) (Expr, error) {
	tree, err := syntax.Parse(text, o)
	if err != nil {
		return Expr{}, newParseError(text, err)
	}
	return Expr{tree: tree, limits: l}, nil
}
