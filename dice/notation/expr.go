package notation

import "github.com/houserules/houserules/dice/notation/internal/syntax"

// An Expr is a parsed expression. It is immutable, so it can be rolled any number
// of times and shared between goroutines. The zero Expr prints as "" and gives
// an error when it is rolled. Compare with [Expr.Equal].
type Expr struct {
	_      [0]func() // == would compare pointers
	tree   syntax.Tree
	limits *limits
}

// String shows how the text was read, in a form that parses back to the same
// expression: "4D6 r1 + @str" prints as "4d6rr1+3[str]".
// A platform's expression prints as its text with the variables and answers filled in,
// after the name of its dialect: "roll20: 3d6>4+2".
func (e Expr) String() string { return e.tree.String() }

// Comment returns the free text after the expression, on one line, or "".
func (e Expr) Comment() string { return e.tree.Comment }

// Equal reports whether two expressions print alike. Their limits may differ.
func (e Expr) Equal(other Expr) bool { return e.String() == other.String() }
