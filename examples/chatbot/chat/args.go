package chat

import (
	"cmp"
	"encoding"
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

// reject notes a reason to refuse the command, unless err is nil. So reading an argument returns no
// error: the command goes on with a zero value, and its transaction fails with the first reason.
func (c *call) reject(err error) { c.refusal = cmp.Or(c.refusal, err) }

// need rejects arguments that do not have the command's form.
func (c *call) need(ok bool) {
	if !ok {
		c.reject(c.misused())
	}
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

// nameAndWord reads text such as "Orc 2, bright light". The word may be needed or optional.
func (c *call) nameAndWord(text string, word encoding.TextUnmarshaler, needed bool) (name string) {
	name, rest := clauses(text)
	if c.need(len(rest) == 1 || len(rest) == 0 && !needed); len(rest) > 0 {
		c.reject(word.UnmarshalText([]byte(rest[0])))
	}
	return name
}

// nameAndNumber reads text such as "Orc 2, 5" or "Orc 2 5".
func (c *call) nameAndNumber(text string) (name string, n int) {
	cut := strings.LastIndexAny(text, ", ") + 1
	name = strings.TrimRight(text[:cut], ", ")
	c.need(name != "" && setNumber(&n)(text[cut:]) == nil)
	return name, n
}

// number reads a whole number. What range is allowed is for the library to say.
func (c *call) number(word string) (n int) {
	c.reject(setNumber(&n)(word))
	return n
}

// settings say how to read clauses such as "spirit 2" into the fields of a struct.
type settings map[string]func(value string) error

func (s settings) String() string { return strings.Join(slices.Sorted(maps.Keys(s)), ", ") }

// settingPattern matches any clause, as a name such as "wounds" or "fire score" and the rest.
var settingPattern = regexp.MustCompile(`(?i)^([^ =:]*(?: score\b)?)[ =:]*(.*)$`)

func (c *call) read(s settings, list []string) {
	given := map[string]bool{}
	for _, clause := range list {
		found := settingPattern.FindStringSubmatch(clause)
		name := strings.ToLower(found[1])
		if s[name] == nil {
			c.reject(refuse("There is no setting %s. Choose from: %s.", quote(found[1]), s))
		} else if given[name] {
			c.reject(refuse("The setting %q is given twice.", name))
		} else if err := s[name](found[2]); err != nil {
			c.reject(refuse("For %q: %s", name, houserules.Reason(err)))
		}
		given[name] = true
	}
}

func setNumber(field *int) func(string) error {
	return func(value string) error {
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil {
			return refuse("I need a whole number of up to nine digits, not %s.", quote(value))
		}
		*field = int(n)
		return nil
	}
}

// setPositive is for a number that must be 1 or more, such as one whose 0 would mean its default.
func setPositive(field *int) func(string) error {
	return func(value string) error {
		err := setNumber(field)(value)
		if err == nil && *field < 1 {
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
