package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
)

// An Enum holds the words of an enumerated type, so that the type's String,
// MarshalText and UnmarshalText are a line each.
type Enum[T ~uint8 | ~int] struct {
	Kind    error        // the sentinel that errors match
	Noun    string       // what a value is called: "suit"
	Words   []string     // by value; "" where a value has no meaning
	Aliases map[string]T // other spellings, in lower case with no spaces
}

// Valid reports whether v has a word.
func (e *Enum[T]) Valid(v T) bool {
	return int(v) >= 0 && int(v) < len(e.Words) && e.Words[v] != ""
}

// Check returns an error unless v has a word.
func (e *Enum[T]) Check(v T) error {
	if e.Valid(v) {
		return nil
	}
	return fault.New(e.Kind, "there is no %s %d: use %s", e.Noun, int(v), e.choices())
}

// String returns v's word, or text such as "suit(9)" if it has none.
func (e *Enum[T]) String(v T) string {
	if e.Valid(v) {
		return e.Words[v]
	}
	return fmt.Sprintf("%s(%d)", e.Noun, int(v))
}

// Marshal returns v's word, or an error if it has none.
func (e *Enum[T]) Marshal(v T) ([]byte, error) {
	if err := e.Check(v); err != nil {
		return nil, err
	}
	return []byte(e.Words[v]), nil
}

// Find returns the value that s names, whatever its case, spaces, hyphens and
// underscores.
func (e *Enum[T]) Find(s string) (T, bool) {
	if i := slices.Index(e.Words, s); i >= 0 && s != "" {
		return T(i), true
	}
	key := squash(Fold(s))
	for i, word := range e.Words {
		if word != "" && strings.EqualFold(squash(word), key) {
			return T(i), true
		}
	}
	v, ok := e.Aliases[key]
	return v, ok
}

// Unmarshal sets *v to the value that word names, or leaves it alone and
// returns an error that quotes the word and lists the choices.
func (e *Enum[T]) Unmarshal(v *T, word []byte) error {
	found, ok := e.Find(string(word))
	if !ok {
		return fault.New(e.Kind, "unknown %s %s: use %s", e.Noun, Quote(string(word)), e.choices())
	}
	*v = found
	return nil
}

func (e *Enum[T]) choices() string {
	return List(slices.DeleteFunc(slices.Clone(e.Words), func(w string) bool { return w == "" }), "or")
}

func squash(s string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, s)
}
