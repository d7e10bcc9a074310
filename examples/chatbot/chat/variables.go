package chat

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

// maxVariables is the most that a member keeps in a channel.
const maxVariables = 100

func variablesTopic() topic {
	return topic{
		name: "var", summary: "your own variables, for formulas from a character sheet",
		lesson: "A variable holds a number or dice, and is yours alone in this channel. Use it as in: roll 1d20+@str. " +
			"In Roll20's dialect write @{str}; Avrae's has no variables. To set several, put ; between them. " +
			`For an attribute that is empty, give "".`,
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

// onVariables gives a command all the sender's variables as text, and saves what it makes of them.
func onVariables(apply func(c *call, own map[string]string) error) func(*call) error {
	return func(c *call) error {
		saved, own := store.GetOr(c.tx, c.variablesKey(), variables{}), map[string]string{}
		maps.Copy(own, saved.Formulas)
		for name, n := range saved.Numbers {
			own[name] = strconv.Itoa(n)
		}
		c.reject(apply(c, own))
		saved = variables{Numbers: map[string]int{}, Formulas: own}
		for name, value := range own {
			if n := 0; setNumber(&n)(value) == nil {
				saved.Numbers[name] = n
				delete(saved.Formulas, name)
			}
		}
		return store.Put(c.tx, c.variablesKey(), saved)
	}
}

// assignment matches text such as "str 3", "@{str} = 3" or "abilities.str.mod: 3".
var assignment = regexp.MustCompile(`^@?\{?([\pL_][\pL\pM\pN_.-]{0,63})\}?(?: ?[=:] ?| )([^=: ].*)$`)

// runsOn matches a value that is followed by another variable, as in "3, dex=2" or "1d8 dex 2".
var runsOn = regexp.MustCompile(`^[^({\[#]*(,| [\pL_]{3}[\pL_.]*[ =:]+[-+]?\d)`)

// setVariables does not parse a formula: it may use a variable that is yet to be set,
// or be only a piece of one, such as "d8". A roll that uses it says what is wrong.
func setVariables(c *call, own map[string]string) error {
	for clause := range strings.SplitSeq(strings.Trim(c.args, "; "), ";") {
		found := assignment.FindStringSubmatch(strings.TrimSpace(clause))
		if found == nil {
			return c.misused()
		}
		name, value := strings.ToLower(found[1]), found[2]
		if runsOn.MatchString(value) {
			return refuse("%s looks like more than one value. To set several variables, put ; between them.", quote(value))
		}
		own[name] = strings.Trim(value, `"`)
		c.Private.say("%s = %s", name, value)
	}
	if len(own) > maxVariables {
		return refuse("You have room for %d variables in a channel. Make some with: var remove", maxVariables)
	}
	return nil
}

func listVariables(c *call, own map[string]string) error {
	if len(own) == 0 {
		return refuse("You have no variables here. Try: var set str 3")
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		c.Private.say("%s = %s", name, own[name])
	}
	return nil
}

func removeVariable(c *call, own map[string]string) error {
	name := strings.ToLower(strings.Trim(c.args, "@{}"))
	if _, ok := own[name]; !ok {
		return refuse("You have no variable %s. Try: var list", quote(name))
	}
	delete(own, name)
	c.Private.say("%s is forgotten.", name)
	return nil
}
