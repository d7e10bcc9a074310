// Package name cleans and compares the names that users give to things, in any
// script. It is apart from package text because it needs golang.org/x/text,
// which deck and dice must not build.
package name

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// maxLength is the most characters in a name.
const maxLength = 64

// Fold returns the form in which names are compared. It is [text.Fold] in
// Unicode's composed form (NFC), since macOS often stores accents apart.
func Fold(s string) string {
	if plain(s) {
		return strings.ToLower(s)
	}
	// Compose before folding too: "I" and a dot must fold as "İ" does.
	return norm.NFC.String(text.Fold(norm.NFC.String(s)))
}

// Clean returns a name with its spaces tidied and its accents composed. A name
// that is blank, too long or not printable gets an error that matches kind and
// speaks of what, such as "a foe's name".
func Clean(kind error, what, name string) (string, error) {
	if len(name) <= maxLength && plain(name) {
		return name, nil
	}
	clean := Compose(strings.Join(strings.Fields(strings.Map(dropDirection, name)), " "))
	switch {
	case !utf8.ValidString(name) || strings.ContainsFunc(clean, unprintable):
		return "", fault.New(kind, "%s has a character that cannot be printed: %s", what, text.Quote(name))
	case text.Fold(clean) == "":
		return "", fault.New(kind, "%s is missing", what)
	case utf8.RuneCountInString(clean) > maxLength:
		return "", fault.New(kind, "%s is longer than %d characters: %s", what, maxLength, text.Quote(name))
	}
	return clean, nil
}

// plain reports whether s is words of printable ASCII with single spaces between them. Most names
// are, and they need no cleaning.
func plain(s string) bool {
	last := byte(' ')
	for _, b := range []byte(s) {
		if b < ' ' || b > '~' || b == ' ' && last == ' ' {
			return false
		}
		last = b
	}
	return last != ' '
}

// Compose returns a name in Unicode's composed form (NFC). That form splits a few
// letters in two, such as Hindi's "ज़", so a name that it would make too long is left as it is.
func Compose(name string) string {
	composed := norm.NFC.String(name)
	if utf8.RuneCountInString(composed) > maxLength {
		return name
	}
	return composed
}

// dropDirection drops the marks of writing direction, which would reverse the
// rest of any sentence that the name is put in.
func dropDirection(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

func unprintable(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Noncharacter_Code_Point)
}
