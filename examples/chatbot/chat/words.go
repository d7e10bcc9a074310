package chat

import (
	"encoding"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/houserules/houserules"
)

// tidy puts a user's text on one line with single spaces, and drops what could
// steer a terminal or turn the words around it backwards.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\uFEFF'
	}), " ")
}

// cutWords returns what follows some whole words at the start of a tidy line.
func cutWords(line, words string) (rest string, ok bool) {
	if len(line) < len(words) || !strings.EqualFold(line[:len(words)], words) {
		return "", false
	}
	if rest = line[len(words):]; rest == "" {
		return "", true
	}
	return strings.CutPrefix(rest, " ")
}

// clauses splits text at its commas, so that a name can have spaces. It returns
// the first, which may be empty, and those of the others that are not.
func clauses(text string) (first string, rest []string) {
	first, text, _ = strings.Cut(text, ",")
	for clause := range strings.SplitSeq(text, ",") {
		if clause = strings.TrimSpace(clause); clause != "" {
			rest = append(rest, clause)
		}
	}
	return strings.TrimSpace(first), rest
}

func versus(names []string) string {
	if len(names) == 2 {
		return names[0] + " against " + names[1]
	}
	return strings.Join(names, ", ")
}

func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// number reads a whole number. What range is allowed is for the library to say.
func number(word string) (int, error) {
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		return 0, refuse("I need a whole number of up to nine digits, not %s.", quote(word))
	}
	return int(n), nil
}

// nameAndNumber reads text such as "Orc 2, 5" or "Orc 2 5".
func nameAndNumber(text string) (name string, n int, ok bool) {
	cut := strings.LastIndexAny(text, ", ") + 1
	n, err := number(text[cut:])
	name = strings.TrimRight(text[:cut], ", ")
	return name, n, err == nil && name != ""
}

// settings reads clauses such as "spirit 2" into the fields of a struct.
type settings map[string]func(value string) error

// settingPattern matches any clause, as a name such as "wounds" or "fire score" and the rest.
var settingPattern = regexp.MustCompile(`(?i)^([^ =:]*(?: score\b)?)[ =:]*(.*)$`)

func (s settings) read(list []string) error {
	given := map[string]bool{}
	for _, clause := range list {
		found := settingPattern.FindStringSubmatch(clause)
		name := strings.ToLower(found[1])
		switch {
		case s[name] == nil:
			return refuse("There is no setting %s. Choose from: %s.", quote(found[1]), s)
		case given[name]:
			return refuse("The setting %q is given twice.", name)
		}
		given[name] = true
		if err := s[name](found[2]); err != nil {
			return refuse("For %q: %s", name, houserules.Reason(err))
		}
	}
	return nil
}

func (s settings) String() string { return strings.Join(slices.Sorted(maps.Keys(s)), ", ") }

func setNumber(field *int) func(string) error {
	return func(value string) (err error) {
		*field, err = number(value)
		return err
	}
}

// setPositive is for a field in which the library would take 0 to mean its default.
func setPositive(field *int) func(string) error {
	return func(value string) (err error) {
		if *field, err = number(value); err == nil && *field < 1 {
			return refuse("I need 1 or more, not %d.", *field)
		}
		return err
	}
}

func setWord(field encoding.TextUnmarshaler) func(string) error {
	return func(value string) error { return field.UnmarshalText([]byte(value)) }
}

func setText(field *string) func(string) error {
	return func(value string) error {
		*field = value
		return nil
	}
}

func setSwitch(field *bool) func(string) error {
	return func(value string) error {
		*field = value == "" || strings.EqualFold(value, "yes")
		if !*field && !strings.EqualFold(value, "no") {
			return refuse("I need yes or no, not %s.", quote(value))
		}
		return nil
	}
}
