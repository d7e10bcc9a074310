package chat

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

// maxVariables is the most that a member keeps in a channel.
const maxVariables = 100

func variablesTopic() topic {
	return topic{
		name: "var", summary: "your own variables, for formulas from a character sheet",
		lesson: "A variable holds a number or dice, and is yours alone in this channel. Use it as in: roll 1d20+@str. " +
			"In Roll20's dialect write @{str}; Avrae's has no variables. To set several, put ; between them.",
		commands: []Command{
			command("var set", "NAME VALUE", "str 3; sword 1d8+@str", "Set variables", onVariables(setVariables)),
			command("var list", "", "", "List your variables", onVariables(listVariables)),
			command("var remove", "NAME", "sword", "Forget a variable", onVariables(removeVariable)),
		},
	}
}

// variables are a member's, as a notation.Parser takes them. A name is in lower case, in one map.
type variables struct {
	Numbers  map[string]int    `json:"numbers,omitempty"`
	Formulas map[string]string `json:"formulas,omitempty"`
}

func (c *call) variablesKey() store.Key { return c.key("variables", c.From.ID) }

func (v variables) count() int { return len(v.Numbers) + len(v.Formulas) }

func (v variables) forget(name string) {
	delete(v.Numbers, name)
	delete(v.Formulas, name)
}

func (v variables) describe(name string) string {
	if n, ok := v.Numbers[name]; ok {
		return fmt.Sprintf("%s = %d", name, n)
	}
	return name + " = " + v.Formulas[name]
}

func onVariables(apply func(*call, variables) error) func(*call) error {
	return func(c *call) error {
		saved := store.GetOr(c.tx, c.variablesKey(), variables{})
		v := variables{Numbers: map[string]int{}, Formulas: map[string]string{}}
		maps.Copy(v.Numbers, saved.Numbers)
		maps.Copy(v.Formulas, saved.Formulas)
		if err := apply(c, v); err != nil {
			return err
		}
		return store.Put(c.tx, c.variablesKey(), v)
	}
}

// assignment matches text such as "str 3", "@{str} = 3" or "abilities.str.mod: 3".
var assignment = regexp.MustCompile(`^@?\{?([\pL_][\pL\pM\pN_.-]{0,63})\}?(?: ?[=:] ?| )([^=: ].*)$`)

// runsOn matches a value that is followed by another variable, as in "3, dex=2" or "1d8 dex 2".
var runsOn = regexp.MustCompile(`^[^({\[#]*(,| [\pL_]{3}[\pL_.]*[ =:]+[-+]?\d)`)

// setVariables does not parse a formula: it may use a variable that is yet to be set,
// or be only a piece of one, such as "d8". A roll that uses it says what is wrong.
func setVariables(c *call, v variables) error {
	for clause := range strings.SplitSeq(strings.Trim(c.args, "; "), ";") {
		found := assignment.FindStringSubmatch(strings.TrimSpace(clause))
		if found == nil {
			return c.misused()
		}
		name, value := strings.ToLower(found[1]), found[2]
		if runsOn.MatchString(value) {
			return refuse("%s looks like more than one value. To set several variables, put ; between them.", quote(value))
		}
		v.forget(name)
		if n, err := number(value); err == nil {
			v.Numbers[name] = n
		} else {
			v.Formulas[name] = value
		}
		c.Private.say("%s", v.describe(name))
	}
	if v.count() > maxVariables {
		return refuse("You have room for %d variables in a channel. Make some with: var remove", maxVariables)
	}
	return nil
}

func listVariables(c *call, v variables) error {
	names := slices.AppendSeq(slices.Collect(maps.Keys(v.Numbers)), maps.Keys(v.Formulas))
	if len(names) == 0 {
		return refuse("You have no variables here. Try: var set str 3")
	}
	slices.Sort(names)
	for _, name := range names {
		c.Private.say("%s", v.describe(name))
	}
	return nil
}

func removeVariable(c *call, v variables) error {
	name, before := strings.ToLower(strings.Trim(c.args, "@{}")), v.count()
	v.forget(name)
	if v.count() == before {
		return refuse("You have no variable %s. Try: var list", quote(name))
	}
	c.Private.say("%s is forgotten.", name)
	return nil
}
